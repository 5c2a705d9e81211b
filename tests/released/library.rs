//! Every released item of `parbot::puzzle`.
//!
//! Each function is called through a pointer of its released type, so a changed signature does not compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use parbot::puzzle::{
    Board, BoardError, Census, Kind, Moves, ParseError, Position, Press, Solution, Unsolvable, dots, reels,
};

const REELS: &str = "7 0 2 4 2 4 2 5 3 base 9";
const DOTS: &str = "YBY/BB/YBY > BBY/BB/BYB";

/// The traits that every released type has.
trait Value: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Value for T {}

// The compiler checks the traits of each type here.
const _: () = {
    const fn value<T: Value>() {}
    const fn printable_key<T: Value + Copy + Hash + Display>() {}
    const fn ordered_key<T: Value + Copy + Hash + Ord>() {}
    const fn list<T: Value + Default + Display + FromIterator<Press>>() {}
    const fn error<T: Value + Error>() {}
    const fn copy<T: Copy>() {}

    printable_key::<Board>();
    printable_key::<Position>();
    printable_key::<Press>();
    printable_key::<Solution>();
    printable_key::<reels::Position>();
    printable_key::<dots::Position>();
    printable_key::<dots::Pattern>();
    ordered_key::<Kind>();
    value::<Census>();
    list::<Moves>();
    error::<BoardError>();
    error::<ParseError>();
    error::<Unsolvable>();
    copy::<Unsolvable>();
};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn kinds() {
    let all: &'static [Kind] = Kind::ALL;
    let key: fn(Kind) -> &'static str = Kind::key;
    let name: fn(Kind) -> &'static str = Kind::name;
    let from_key: fn(&str) -> Option<Kind> = Kind::from_key;

    assert!(all.starts_with(&[Kind::Reels, Kind::Dots]) && Kind::Reels < Kind::Dots);
    assert_eq!([Kind::Reels, Kind::Dots].map(key), ["reels", "dots"]);
    assert_eq!([Kind::Reels, Kind::Dots].map(name), ["Reels", "Think-a-Dot"]);
    assert_eq!(["reels", "dots", ""].map(from_key), [Some(Kind::Reels), Some(Kind::Dots), None]);
}

#[test]
fn boards_and_presses() {
    let reels: fn(u8, u8) -> Result<Board, BoardError> = Board::reels;
    let dots: fn(u8) -> Result<Board, BoardError> = Board::dots;
    let kind: fn(Board) -> Kind = Board::kind;
    let buttons: fn(Board) -> u8 = Board::buttons;
    let presses: fn(Board) -> Vec<Press> = Board::presses;
    let button: fn(Press) -> u8 = Press::button;
    let is_reverse: fn(Press) -> bool = Press::is_reverse;

    let boards = [reels(3, 9).unwrap(), dots(4).unwrap()];
    assert_eq!((boards.map(kind), boards.map(buttons)), ([Kind::Reels, Kind::Dots], [3, 4]));
    assert_eq!(boards.map(|board| board.to_string()), ["3 reels, base 9", "4 holes"]);
    let printed =
        boards.map(|board| presses(board).iter().map(Press::to_string).collect::<Vec<_>>().join(" "));
    assert_eq!(printed, ["A+ B+ C+ A- B- C-", "A B C D"]);
    let reverse_b = presses(boards[0])[4];
    assert_eq!((button(reverse_b), is_reverse(reverse_b)), (1, true));
    assert!(reels(2, 9).is_err() && dots(2).is_err());
}

#[test]
fn the_census() {
    let census: fn(Board) -> Census = Board::census;
    let by_par: fn(&Census) -> &[u64] = Census::by_par;
    let positions: fn(&Census) -> u64 = Census::positions;
    let gods_number: fn(&Census) -> u32 = Census::gods_number;

    let toy = census(Board::dots(3).unwrap());
    assert_eq!(by_par(&toy), [1, 3, 6, 10, 15, 21, 24, 24, 18, 6]);
    assert_eq!((positions(&toy), gods_number(&toy)), (128, 9));
}

#[test]
fn move_lists() {
    let parse: fn(&str, Board) -> Result<Moves, ParseError> = Moves::parse;
    let presses: fn(&Moves) -> &[Press] = Moves::presses;
    let len: fn(&Moves) -> usize = Moves::len;
    let is_empty: fn(&Moves) -> bool = Moves::is_empty;

    let toy = Board::dots(3).unwrap();
    let moves = parse("c a a", toy).unwrap();
    assert_eq!((moves.to_string().as_str(), len(&moves)), ("C1 A2", 3));
    assert_eq!(presses(&moves).iter().copied().collect::<Moves>(), moves);
    assert!(is_empty(&Moves::default()) && !is_empty(&moves));
    assert!(parse("D", toy).is_err());
}

#[test]
fn positions_and_solutions() {
    let from_str: fn(&str) -> Result<Position, ParseError> = Position::from_str;
    let board: fn(Position) -> Board = Position::board;
    let kind: fn(Position) -> Kind = Position::kind;
    let is_solved: fn(Position) -> bool = Position::is_solved;
    let press: fn(Position, Press) -> Position = Position::press;
    let play: fn(Position, &Moves) -> Position = Position::play;
    let solve: fn(Position) -> Result<Solution, Unsolvable> = Position::solve;
    let par: fn(Solution) -> u32 = Solution::par;
    let moves: fn(Solution) -> Moves = Solution::moves;

    for (text, size, fewest, answer) in
        [(REELS, Board::reels(9, 9), 10, "D+2 E-2 F+2 G+2 H-2"), (DOTS, Board::dots(3), 5, "A1 C4")]
    {
        let (start, size) = (from_str(text).unwrap(), size.unwrap());
        assert_eq!((start.to_string().as_str(), board(start), kind(start)), (text, size, size.kind()));
        let solution = solve(start).unwrap();
        assert_eq!((par(solution), solution.to_string().as_str()), (fewest, answer));
        let end = play(start, &moves(solution));
        assert!(is_solved(end) && !is_solved(start));
        assert_eq!(moves(solution).presses().iter().copied().fold(start, press), end);
    }
    assert!(solve(position("0 0 1")).is_err() && from_str("what").is_err());
}

#[test]
fn the_position_of_each_puzzle() {
    let wrap_reels: fn(reels::Position) -> Position = Position::Reels;
    let digits: fn(&reels::Position) -> &[u8] = reels::Position::digits;
    let base: fn(&reels::Position) -> u8 = reels::Position::base;
    let wrap_dots: fn(dots::Position) -> Position = Position::Dots;
    let holes: fn(&dots::Position) -> u8 = dots::Position::holes;
    let start: fn(&dots::Position) -> dots::Pattern = dots::Position::start;
    let target: fn(&dots::Position) -> dots::Pattern = dots::Position::target;

    let (Position::Reels(reels), Position::Dots(dots)) = (position(REELS), position(DOTS)) else {
        panic!("a position was read as the wrong puzzle")
    };
    assert_eq!((digits(&reels), base(&reels)), (&[7, 0, 2, 4, 2, 4, 2, 5, 3][..], 9));
    assert_eq!((holes(&dots), format!("{} > {}", start(&dots), target(&dots)).as_str()), (3, DOTS));
    assert_eq!([reels.to_string(), dots.to_string()], [REELS, DOTS]);
    assert_eq!([wrap_reels(reels), wrap_dots(dots)], [REELS, DOTS].map(position));
}
