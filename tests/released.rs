//! The crate's released interface. A change that would break a caller fails to compile here.

use n_queens::*;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;

#[test]
fn calls_keep_their_signatures() {
    let _: fn(usize) -> Result<Solutions, Error> = solve;
    let _: fn(&Puzzle) -> Result<Count, Error> = count;
    let _: fn(usize, u32) -> Result<Option<Solution>, Error> = find_one;
    let _: fn(&Puzzle, u32) -> Option<Solution> = complete;
    let _: fn(&[Square]) -> Vec<Conflict> = conflicts;
    let _: fn(&str, ParseOptions) -> Result<Parsed, ParseError> = parse;
    let _: fn(&[usize], Notation) -> Result<String, Unwritable> = format;

    let _: fn(usize) -> Result<Puzzle, Error> = Puzzle::new;
    let _: fn(Puzzle, [Square; 1]) -> Result<Puzzle, Error> = Puzzle::with_queens;
    let _: fn(Puzzle, Vec<Square>) -> Result<Puzzle, Error> = Puzzle::with_blocked;
    let _: fn(&Puzzle) -> usize = Puzzle::n;
    let _: fn(&Puzzle) -> Solutions = Solutions::new;
    let _: fn(Solutions) -> Solutions = Solutions::unique;

    let _: fn(usize) -> Result<Search, Error> = Search::new;
    let _: fn(&Puzzle, Strategy, u32) -> Search = Search::with_strategy;
    let _: fn(&mut Search) -> Option<Step> = Search::step;
    let _: fn(&mut Search) -> State = Search::back;
    let _: fn(&mut Search, u64) -> State = Search::seek;
    let _: fn(&Search) -> State = Search::state;

    let _: fn(Square, Square) -> Option<Line> = Line::between;
    let _: fn(Symmetry, &[usize]) -> Solution = Symmetry::apply;
    let class: Vec<(Symmetry, Vec<usize>)> = Symmetry::class(&[0]);
    assert_eq!(class[0].0, Symmetry::all().next().unwrap());
}

#[test]
fn constants_and_names_keep_their_values() {
    const CORNER: Square = Square::new(0, 0);
    assert_eq!(CORNER, Square::from((0, 0)));
    let limits: [usize; 4] = [MAX_SIZE, MAX_COUNT_SIZE, MAX_FIND_SIZE, MAX_TEXT_BYTES];
    assert_eq!(limits, [32, 22, 10_000_000, 32 << 20]);

    let notations: [Notation; 8] = Notation::ALL;
    let names = ["list", "digits", "pairs", "grid", "matrix", "leetcode", "chess", "fen"];
    assert_eq!(notations.map(Notation::name), names);

    use Strategy::*;
    let strategies = [Backtracking, Exhaustive, Bitmask, FewestChoices, MinConflicts];
    let names = ["backtracking", "exhaustive", "bitmask", "fewest-choices", "min-conflicts"];
    assert_eq!(Strategy::ALL[..5], strategies);
    assert_eq!(strategies.map(Strategy::name), names);
    assert_eq!(names.map(|name| name.parse::<Strategy>()), strategies.map(Ok));
    assert_eq!(Strategy::default(), Backtracking);
}

/// Callers may build these, and match them without a wildcard.
#[test]
fn exhaustive_types_gain_no_field_or_variant() {
    let square = Square { row: 0, col: 1 };
    let conflict = Conflict { attacker: square, target: square, line: Line::Row };
    let _ = Step { index: 1u64, action: Action::Reject(square, conflict) };
    let _ = Symmetry { mirrored: true, quarter_turns: 1u8 };
    let _ = Count { total: 1u64, unique: Some(1u64) };
    let _ = ParseOptions { base: Some(1usize), by_column: false, ..ParseOptions::default() };
    let _ = ParseError { line: 1usize, cause: Cause::NoBoard };
    let board = Board { n: 2usize, queens: vec![square], blocked: vec![square], line: 1usize };
    let parsed = Parsed { boards: vec![board], notation: Notation::List, base: Some(0usize) };

    let (Line::Row | Line::Column | Line::Diagonal | Line::Antidiagonal) = conflict.line;
    let (Unwritable::TooLarge | Unwritable::Misread) = Unwritable::Misread;
    use Notation::*;
    let (List | Digits | Pairs | Grid | Matrix | LeetCode | Chess | Fen) = parsed.notation;
    assert_eq!(parsed.boards[0].queens[0].to_string(), "(0, 1)");
}

#[test]
fn open_types_keep_their_fields_and_variants() {
    let square = Square::default();
    let _ = [Action::Place(square), Action::Remove(square), Action::Solution(vec![0usize])];
    let _ = Action::Move { from: square, to: square };
    let _ = [Error::TooLarge { n: 1, max: 0 }, Error::OffBoard { square, n: 0 }];
    let _ = Error::UnknownStrategy(String::new());
    let _ = [Cause::TooLong, Cause::AmbiguousBase, Cause::AmbiguousSize, Cause::Unclosed];
    let _ = [Cause::OffBoard { value: 1, n: 1 }, Cause::Ragged { row: 1, length: 1, n: 2 }];
    let _ = [Cause::Length { length: 1, n: 2 }, Cause::RowCount { rows: 1, n: 2 }];

    let State { n, index, step, queens, tried, placed, solutions, done, .. } =
        Search::new(4).unwrap().state();
    assert_eq!((n, step, queens, done), (4usize, None::<Step>, Vec::<Square>::new(), false));
    assert_eq!([index, tried, placed, solutions], [0u64; 4]);
}

/// Fails to compile unless each type has all of the traits.
macro_rules! assert_implement {
    ($($type:ty),* => $($traits:tt)*) => {{
        fn implements<T: $($traits)* + Debug + Send + Sync + 'static>() {}
        $(implements::<$type>();)*
    }};
}

const _: fn() = || {
    assert_implement!(Square, Line, Conflict => Copy + Ord + Hash);
    assert_implement!(Symmetry, Strategy, Notation => Copy + Eq + Hash);
    assert_implement!(Count, ParseOptions, ParseError, Cause, Unwritable => Copy + Eq);
    assert_implement!(Puzzle, Step, Action, State, Board, Parsed, Error => Clone + Eq);
    assert_implement!(Error, ParseError, Unwritable => std::error::Error);
    assert_implement!(Square, Strategy => Display + Default);
    assert_implement!(ParseOptions => Default);
    assert_implement!(Solutions => Clone + FusedIterator<Item = Solution>);
    assert_implement!(Search => Sized);
};
