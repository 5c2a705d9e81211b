//! The worked examples that the lessons' pictures show. They are played, so a picture cannot break the rules.

use crate::game::lessons::Lesson;
use crate::puzzle::{Moves, Position};

/// A position, and the moves that lead to the next frame. The last frame has no moves.
pub(super) struct Frame {
    pub position: Position,
    pub moves: Moves,
}

/// The lesson's example. It is empty for a lesson whose picture shows only numbers.
pub(super) fn frames(lesson: Lesson) -> Vec<Frame> {
    let (start, steps): (&str, &[&str]) = match lesson {
        Lesson::OnePress => ("4 5 4 3 base 10", &["B+1"]),
        Lesson::Ramps => ("7 5 3 1 base 10", &["A+2"]),
        Lesson::Bends => ("2 5 4 3 base 10", &["B+2"]),
        Lesson::Counting => ("4 6 6 8 base 10", &["B+1", "C-1", "A-2"]),
        Lesson::Flat => ("2 5 4 3 base 10 nudge", &["B+2", "A-1"]),
        Lesson::Sandwich => ("2 1 1 1 2 base 10 nudge", &["NC-1", "C-1"]),
        Lesson::Hop => ("4 3 1 1 1 3 4 base 10 nudge", &["NC+1", "NE+1"]),
        Lesson::Ends => ("5 4 5 5 6 5 base 10 nudge", &["NB+1", "NE-1"]),
        Lesson::OverTheTop => ("9 6 9 2 base 10 nudge", &["B-3"]),
        Lesson::LoseToWin => ("4 3 1 1 1 3 4 base 9 nudge", &["NC+1", "NE+1"]),
        Lesson::OneMarble => ("YYY/YB/YBY", &["B1"]),
        Lesson::NudgeGates => ("YBY/BB/YBY", &["N1 N5"]),
        Lesson::TopRow => ("YBB/BB/YBY", &["A1 C1"]),
        Lesson::Pairs => ("YBYY/BYB/YBYB", &["B2", "C2"]),
        Lesson::Fours => ("YBYY/BYB/YBYB", &["B4", "D4"]),
        Lesson::AllRows => ("BBYY/BYB/YBYB", &["A1", "C2", "B4"]),
        Lesson::TopGates => ("YBY/BB/YBY", &["B2", "N8"]),
        Lesson::Follow => ("YBY/BB/YBY", &["B1", "N6"]),
        Lesson::Steering => ("YBY/BB/YBY", &["N5", "C1"]),
        Lesson::Fives | Lesson::Halves | Lesson::Shortcut => return Vec::new(),
    };
    let read = |text: &str| text.parse::<Position>().expect("an example is a valid position");
    let moves =
        |text: &str, on: Position| Moves::parse(text, on.board()).expect("an example has valid moves");
    // A Think-a-Dot example gives only its start, and its target is where its moves lead.
    let mut position = if start.contains('/') {
        let unmoved = read(&format!("{start} > {start} nudge"));
        let Position::Dots(end) = unmoved.play(&moves(&steps.join(" "), unmoved)) else { return Vec::new() };
        read(&format!("{start} > {} nudge", end.start()))
    } else {
        read(start)
    };
    let mut frames = Vec::new();
    for step in steps {
        let moves = moves(step, position);
        let next = position.play(&moves);
        frames.push(Frame { position, moves });
        position = next;
    }
    frames.push(Frame { position, moves: Moves::default() });
    frames
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Keyed;
    use crate::game::lessons::dot_method;
    use crate::puzzle::Rules;

    #[test]
    fn the_worked_examples_end_solved_or_lie_on_a_way_to_par_by_their_idea() {
        for &lesson in Lesson::ALL {
            let frames = frames(lesson);
            let [first, .., last] = frames.as_slice() else { continue };
            if lesson.rules(Rules::Classic) == Rules::Classic {
                // The example of a bend ends on a ramp, to show that the bend has gone.
                assert_eq!(last.position.is_solved(), lesson != Lesson::Bends, "{lesson:?}");
                continue;
            }
            let strokes: u32 = frames.iter().map(|frame| frame.moves.strokes()).sum();
            let [plan, rest] = [first, last].map(|frame| frame.position.plan().unwrap());
            assert_eq!(strokes + rest.moves.strokes(), plan.moves.strokes(), "{lesson:?}");
            assert!(
                lesson == Lesson::NudgeGates || Lesson::teaching(plan.idea) == lesson,
                "{lesson:?}: {plan:?}"
            );
        }
    }

    #[test]
    fn the_examples_of_rows_follow_the_taught_rule() {
        for lesson in [Lesson::TopRow, Lesson::Pairs, Lesson::Fours, Lesson::AllRows] {
            let frames = frames(lesson);
            let made: Vec<_> = frames.iter().flat_map(|frame| frame.moves.presses()).copied().collect();
            let taught = dot_method::Rows::of(frames[0].position).counts();
            assert_eq!(frames[0].position.board().tally(&made), taught, "{lesson:?}");
        }
    }
}
