//! The library, used as its documentation shows. The examples in the source also run as doctests.

use std::error::Error;

use parbot::puzzle::{Board, Kind, Moves, Position, Press, Rules};

const REELS: &str = "7 0 2 4 2 4 2 5 3 base 9";
const DOTS: &str = "YBY/BB/YBY > BBY/BB/BYB";

/// Every error of the library can be passed on with `?`, also between threads.
type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

#[test]
fn the_example_on_the_front_page() -> Outcome {
    let position: Position = "7 0 2 4 2 4 2 5 3".parse()?;
    let solution = position.solve()?;
    assert_eq!(solution.par(), 10);
    assert_eq!(solution.to_string(), "D+2 E-2 F+2 G+2 H-2");

    let typed = Moves::parse("DD E'E' FF GG H'H'", position.board())?;
    assert!(position.play(&typed).is_solved());
    Ok(())
}

#[test]
fn kinds() {
    assert!(Kind::ALL.starts_with(&[Kind::Reels, Kind::Dots]) && Kind::Reels < Kind::Dots);
    assert_eq!([Kind::Reels, Kind::Dots].map(Kind::key), ["reels", "dots"]);
    assert_eq!([Kind::Reels, Kind::Dots].map(Kind::name), ["Reels", "Think-a-Dot"]);
    assert_eq!(["reels", "dots", ""].map(Kind::from_key), [Some(Kind::Reels), Some(Kind::Dots), None]);
}

#[test]
fn boards_and_presses() -> Outcome {
    let boards = [Board::reels(3, 9)?, Board::dots(4)?];
    assert_eq!((boards.map(Board::kind), boards.map(Board::buttons)), ([Kind::Reels, Kind::Dots], [3, 4]));
    assert_eq!(boards.map(|board| board.to_string()), ["3 reels, base 9", "4 holes"]);
    let printed =
        boards.map(|board| board.presses().iter().map(Press::to_string).collect::<Vec<_>>().join(" "));
    assert_eq!(printed, ["A+ B+ C+ A- B- C-", "A B C D"]);
    let reverse_b = boards[0].presses()[4];
    assert_eq!((reverse_b.button(), reverse_b.is_reverse()), (1, true));
    assert!(Board::reels(2, 9).is_err() && Board::dots(2).is_err());
    Ok(())
}

#[test]
fn the_census() -> Outcome {
    let toy = Board::dots(3)?.census();
    assert_eq!(toy.by_par(), [1, 3, 6, 10, 15, 21, 24, 24, 18, 6]);
    assert_eq!((toy.positions(), toy.gods_number()), (128, 9));
    Ok(())
}

#[test]
fn move_lists() -> Outcome {
    let toy = Board::dots(3)?;
    let moves = Moves::parse("c a a", toy)?;
    assert_eq!((moves.to_string().as_str(), moves.len()), ("C1 A2", 3));
    assert_eq!(moves.presses().iter().copied().collect::<Moves>(), moves);
    assert!(Moves::default().is_empty() && !moves.is_empty());
    assert!(Moves::parse("D", toy).is_err());
    Ok(())
}

#[test]
fn positions_and_solutions() -> Outcome {
    for (text, board, par, answer) in [
        (REELS, Board::reels(9, 9)?, 10, "D+2 E-2 F+2 G+2 H-2"),
        (DOTS, Board::dots(3)?, 5, "A1 C4"),
        ("2 1 1 1 2 base 9 nudge", Board::reels(5, 9)?.with_rules(Rules::Nudge), 3, "C-1 NC-1"),
    ] {
        let start: Position = text.parse()?;
        assert_eq!((start.to_string().as_str(), start.board(), start.kind()), (text, board, board.kind()));
        let solution = start.solve()?;
        assert_eq!((solution.par(), solution.to_string().as_str()), (par, answer));
        let end = start.play(&solution.moves());
        assert!(end.is_solved() && !start.is_solved());
        assert_eq!(solution.moves().presses().iter().copied().fold(start, Position::press), end);
    }
    assert!("0 0 1".parse::<Position>()?.solve().is_err() && "what".parse::<Position>().is_err());
    Ok(())
}

#[test]
fn the_position_of_each_puzzle() -> Outcome {
    let (Position::Reels(reels), Position::Dots(dots)) = (REELS.parse()?, DOTS.parse()?) else {
        panic!("a position was read as the wrong puzzle")
    };
    assert_eq!((reels.digits(), reels.base()), (&[7, 0, 2, 4, 2, 4, 2, 5, 3][..], 9));
    assert_eq!((dots.holes(), format!("{} > {}", dots.start(), dots.target()).as_str()), (3, DOTS));
    assert_eq!([reels.to_string(), dots.to_string()], [REELS, DOTS]);
    Ok(())
}
