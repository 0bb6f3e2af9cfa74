//! What docs/api.md shows of the crate. Its example also runs, as a documentation test.

use n_queens::{Count, Error, Puzzle, Search, Solution, State, Strategy, complete, count};

/// A change that would break a caller fails to compile here.
const _: () = {
    let _: fn(usize) -> Result<Puzzle, Error> = Puzzle::new;
    let _: fn(Puzzle) -> Result<Puzzle, Error> = |puzzle| puzzle.with_queens([(0, 0)]);
    let _: fn(&Puzzle) -> Result<Count, Error> = count;
    let _: fn(&Puzzle, u32) -> Option<Solution> = complete;
    let _: fn(&Puzzle, Strategy, u32) -> Search = Search::with_strategy;
    let _: fn(&mut Search, u64) -> State = Search::seek;
    let _: fn(Count, State) -> [u64; 2] = |count, state| [count.total, state.solutions];
};

#[test]
fn limits_are_the_documented_ones() {
    use n_queens::{MAX_COUNT_SIZE, MAX_FIND_SIZE, MAX_SIZE, MAX_TEXT_BYTES};
    let limits = [MAX_SIZE, MAX_COUNT_SIZE, MAX_FIND_SIZE, MAX_TEXT_BYTES];
    assert_eq!(limits, [32, 22, 10_000_000, 32 << 20]);
}

#[test]
fn strategies_keep_the_names_that_links_hold() {
    use Strategy::*;
    for (name, strategy) in [
        ("backtracking", Backtracking),
        ("exhaustive", Exhaustive),
        ("flags", Flags),
        ("bitmask", Bitmask),
        ("fewest-choices", FewestChoices),
        ("min-conflicts", MinConflicts),
    ] {
        assert_eq!((strategy.name(), name.parse()), (name, Ok(strategy)));
    }
    assert_eq!(Strategy::default(), Backtracking);
}

#[test]
fn notations_keep_their_documented_names() {
    let names = n_queens::Notation::ALL.map(|notation| notation.name());
    for name in ["list", "digits", "pairs", "grid", "matrix", "leetcode", "chess", "fen"] {
        assert!(names.contains(&name), "{name}");
    }
}
