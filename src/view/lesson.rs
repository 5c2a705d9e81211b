//! The words of the lessons, and the working that a learner can ask for.

use super::{
    message::{Button, Card, Message, Tone},
    puzzles::{dots, reels},
    solve,
    text::{block, letter},
};
use crate::{
    game::{lesson::Lesson, reel_method::Sums},
    puzzle::{self, Kind, Method, Position},
    request::button_id::ButtonId,
};

struct Words {
    name: &'static str,
    /// Read before the board.
    teaching: &'static str,
    /// Shown above the board.
    task: &'static str,
    /// Shown when the board is finished.
    moral: &'static str,
}

fn words(lesson: Lesson) -> Words {
    match lesson {
        Lesson::OnePress => Words {
            name: "One press",
            teaching: "Make all the reels show **the same digit**. Any digit will do.\n\n\
                Each reel has a button. A press turns every reel by **its distance from that button**: its own reel stays, \
                the neighbours move 1, the next ones 2. `B+` turns them up and `B-` down. After 9 comes 0.",
            task: "One press solves this. Find the reel whose two neighbours match. Are they one below it (press +) or one above (press -)?",
            moral: "The order of presses never matters. So a solution is just a **count for each button**, and you can work each one out.",
        },
        Lesson::Ramps => Words {
            name: "Ramps",
            teaching: "`A+` adds `0 1 2 3`, so it tilts the whole row. That makes A the button for a **ramp**, where every step is the same.\n\
                ```\n7 6 5 4   falls by 1: A+\n1 4 7 0   rises by 3: A- x3\n```\
                The count for A is **the first reel minus the second**. Reels wrap round, so a count of 7 is the same as -3: take the smaller.",
            task: "This is a ramp. Take the **first reel minus the second**, add or subtract 10 if that makes it smaller, and press A that often.",
            moral: "You never need the last button: it only undoes A.",
        },
        Lesson::Bends => Words {
            name: "Bends",
            teaching: "Most rows are not straight. A reel's **bend** is how far it stands above the average of its neighbours.\n\
                ```\n2 5 2   5 - (2+2)/2 = +3\n```\
                Each inner button straightens its own bend and no other, so **its count is its bend**.\n\n\
                A bend of 5 is as good as none, so add or subtract 5 until the count is between -2 and +2. Here +3 becomes -2.",
            task: "One inner reel is bent. For B and for C, take **its reel minus the average of its neighbours**, then add or subtract 5 until it is between -2 and +2.",
            moral: "Once no reel is bent, what is left is a ramp, and you know how to finish one of those.",
        },
        Lesson::Counting => Words {
            name: "The whole method",
            teaching: "**1.** Each inner button: its bend, between -2 and +2.\n\
                **2.** Then A: the first reel minus the second, **plus the inner counts**, between -5 and +5.\n\
                ```\nReels: 1 5 5 1\nB = 5 - (1+5)/2 = +2\nC = 5 - (5+1)/2 = +2\nA = 1 - 5 + 2 + 2 = 0\n```\
                Or simply press the inner buttons, and read A off the ramp that is left.",
            task: "Straighten **B**, then **C** (reel minus the average of its neighbours, between -2 and +2). Then flatten the ramp with **A**.",
            moral: "That solves every board in base 10, of any length. One more trick makes it par every time.",
        },
        Lesson::Fives => Words {
            name: "The trick of fives",
            teaching: "Five presses of one button do the same as five of any other. So you may move **two** counts by 5 each.\n\n\
                Work out every count before you press. If A and the biggest other count come to **more than 5 presses** together, \
                move both by 5, toward and past 0.\n\
                ```\nA+5 B-1   6 presses\nA 0 B+4   4 presses\n```",
            task: "Work out B, C and A **before pressing**. If A and the biggest other count come to more than 5 presses, move both by 5.",
            moral: "That is the whole method: you can now make par on any daily from Monday to Saturday. The last lesson is for Sundays.",
        },
        Lesson::Halves => Words {
            name: "Base 9",
            teaching: "Sunday's reels go from 0 to 8. The sums are the same, but counts wrap at **9** and end up between -4 and +4.\n\n\
                A bend may now end in a half. Move it toward and past 0 by **4.5**.\n\
                ```\n+2.5 becomes -2\n-0.5 becomes +4\n+7   becomes -2\n```\
                There is no trick of fives here: these counts are always par.",
            task: "Find the bends of B, C and D. Move a half by **4.5** and anything beyond 4 by **9**. Then flatten the ramp with A.",
            moral: "You are ready for both classic boards: `/practice` has ten reels as Saturday and nine as Sunday.",
        },
        Lesson::OneMarble => Words {
            name: "One marble",
            teaching: "Turn the dots into the **target** pattern by dropping marbles into the holes.\n\n\
                Each dot is a gate. It sends the marble **the way of its arrow**, then flips its arrow and its colour. \
                A marble that leaves by the outer side of a top corner falls straight to the gate below. You cannot take a marble back out.",
            task: "One marble solves this. The gates marked `*` must flip: drop it into the hole above the top one.",
            moral: "The order of marbles never matters. So a solution is just a **count for each hole**, and you can find it row by row.",
        },
        Lesson::TopRow => Words {
            name: "The top row",
            teaching: "A top gate flips only when a marble goes into **its own hole**.\n\n\
                So always begin the same way: drop **one marble** above each top dot that is wrong, and ignore the rows below.",
            task: "Drop **one** marble above each top gate marked `*`.",
            moral: "Here the other rows came right by themselves. Usually they need mending next.",
        },
        Lesson::Pairs => Words {
            name: "The middle row",
            teaching: "**Two marbles** in one hole leave the top row as it was. One goes each way, so they flip the middle dots that touch that hole's gate.\n\
                ```\nA A   the left dot\nB B   both dots\nC C   the right dot\n```",
            task: "The top row is right. Mend the middle with **two** marbles: A for the left dot, B for both, C for the right.",
            moral: "Singles for the top, pairs for the middle. You can guess what the bottom takes.",
        },
        Lesson::Fours => Words {
            name: "The bottom row",
            teaching: "**Four marbles** in one hole leave the top two rows as they were, and flip two bottom dots.\n\
                ```\nA x4   left and middle\nB x4   left and right\nC x4   middle and right\n```\
                By this stage either two bottom dots are wrong or none is.",
            task: "Two bottom dots are wrong. Use **four** marbles: A for left and middle, B for left and right, C for middle and right.",
            moral: "You have all three tools. Next, put them together.",
        },
        Lesson::AllRows => Words {
            name: "The whole method",
            teaching: "**1.** Top row: single marbles.\n**2.** Middle row: a pair.\n**3.** Bottom row: a four.\n\n\
                Look again after each step, because mending one row disturbs those below it.",
            task: "Mend the top with **singles**, then the middle with a **pair**, then the bottom with a **four**.",
            moral: "That solves every board, and on three holes it makes par four times out of five. One trick catches the rest.",
        },
        Lesson::Shortcut => Words {
            name: "The shortcut",
            teaching: "Eight marbles in one hole change nothing, and nor do two in every hole. So **add 2 to every count**, \
                wrapping at 8, and you have another solution. There are four, and the shortest is par.\n\
                ```\nA B C\n3 2 6   11 marbles\n5 4 0    9\n7 6 2   15\n1 0 4    5  par\n```",
            task: "Solve it by rows **on paper first**. Then add 2 to every count, wrapping at 8, three times over, and play the shortest. Show working does it with you.",
            moral: "That is par on any board. Wider ones work the same way, with more pairs and fours: try them in `/practice`.",
        },
    }
}

pub(super) fn title(lesson: Lesson) -> String {
    format!("{} lesson {} · {}", lesson.kind().name(), lesson.number(), words(lesson).name)
}

pub(super) fn task(lesson: Lesson) -> &'static str {
    words(lesson).task
}

pub(super) fn moral(lesson: Lesson) -> &'static str {
    words(lesson).moral
}

pub(super) fn start_buttons() -> impl Iterator<Item = Button> {
    Kind::ALL.iter().map(|&kind| {
        Button::new(format!("Learn {}", kind.name()), ButtonId::Lesson(Lesson::course(kind)[0])).primary()
    })
}

pub fn show(lesson: Lesson) -> Message {
    let course = Lesson::course(lesson.kind());
    let mut card = Card::new(Tone::Plain, title(lesson), words(lesson).teaching).footer(format!(
        "Lesson {} of {}. Nothing here is ranked.",
        lesson.number(),
        course.len()
    ));
    card.picture = match lesson {
        Lesson::OnePress => Some(reels::one_press()),
        Lesson::OneMarble => Some(dots::one_marble()),
        _ => None,
    };
    let previous =
        lesson.number().checked_sub(2).map(|index| Button::new("Back", ButtonId::Lesson(course[index])));
    let next = lesson.next().map(|next| Button::new("Skip", ButtonId::Lesson(next)));
    Message::from(card).row(
        [Button::new("Try it", ButtonId::TryLesson(lesson)).primary()]
            .into_iter()
            .chain(previous)
            .chain(next),
    )
}

/// The lessons' method, carried out on a position.
pub(super) fn working(position: Position) -> String {
    match position {
        Position::Reels(reels) => block(reel_working(reels)),
        _ => {
            position.explain(Method::Steps).map(|explanation| solve::steps(&explanation)).unwrap_or_default()
        }
    }
}

fn reel_working(position: puzzle::reels::Position) -> String {
    let (digits, sums) = (position.digits(), Sums::of(position));
    let outcome = |raw: f64, count: i32| {
        if raw == f64::from(count) { format!("{raw}") } else { format!("{raw} -> {count}") }
    };
    let mut lines = Vec::new();
    for (index, (reels, &bend)) in digits.windows(3).zip(&sums.doubled_bends).enumerate() {
        let outcome = outcome(f64::from(bend) / 2.0, sums.counts[index + 1]);
        lines.push(format!("{} = {}-({}+{})/2 = {outcome}", letter(index + 1), reels[1], reels[0], reels[2]));
    }
    let inner: String = sums.counts[1..].iter().map(|count| format!("{count:+}")).collect();
    lines.push(format!(
        "A = {}-{} {inner} = {}",
        digits[0],
        digits[1],
        outcome(sums.raw_first.into(), sums.counts[0])
    ));
    let moves = |counts: &[i32]| {
        let pressed = counts.iter().enumerate().filter(|(_, count)| **count != 0);
        pressed.map(|(button, count)| format!(" {}{count:+}", letter(button))).collect::<String>()
    };
    lines.push(format!("So:{}", moves(&sums.counts)));
    lines.extend(sums.swapped.as_ref().map(|counts| format!("By fives:{}", moves(counts))));
    lines.join("\n")
}
