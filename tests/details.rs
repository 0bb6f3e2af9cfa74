//! What a strategy declares about itself, and the reasons that it gives at each moment.

mod oracle;

use n_queens::frontend::{Ending, Timeline, Until};
use n_queens::{Action, Conflict, Line, Square, Strategy};
use oracle::{Case, attack, cases, seeded};
use proptest::prelude::{prop, prop_assert_eq, proptest};

fn open(case: &Case, strategy: Strategy, seed: u32) -> Timeline {
    Timeline::new(&case.puzzle(), strategy, seed, false)
}

fn at_end(case: &Case, strategy: Strategy) -> Timeline {
    let mut timeline = open(case, strategy, 0);
    timeline.go(u64::MAX, Until::Target, u64::MAX);
    timeline
}

#[test]
fn each_strategy_does_what_it_declares() {
    let case = Case::empty(6);
    for &strategy in Strategy::ALL {
        let can = strategy.capabilities();
        let actions = |seed| {
            let mut timeline = open(&case, strategy, seed);
            std::iter::from_fn(move || Some(timeline.step()?.action)).collect::<Vec<_>>()
        };
        let rejects = actions(0).iter().any(|action| matches!(action, Action::Reject(..)));
        let start = open(&case, strategy, 0);
        assert_eq!(can.rejects, rejects, "{strategy}");
        assert_eq!(can.is_seeded, actions(0) != actions(1), "{strategy}");
        assert_eq!(can.has_tree, !start.tree().is_empty(), "{strategy}");
        assert_eq!(can.uses_masks, start.details().masks.is_some(), "{strategy}");
        assert_eq!(can.finds_all, at_end(&case, strategy).state().solutions == 4, "{strategy}");
        for (n, formula) in (0..=6).filter_map(|n| Some((n, can.tried_formula?))) {
            assert_eq!(formula(n), at_end(&Case::empty(n), strategy).state().tried as f64);
        }
    }
}

#[test]
fn a_search_names_why_it_ended() {
    let given = |queens: &[_]| Case { n: 4, queens: queens.to_vec(), blocked: Vec::new() };
    let on_blocked = Case { blocked: vec![(0, 1)], ..given(&[(0, 1)]) };
    for (case, strategy, ending) in [
        (given(&[(0, 0), (1, 1)]), Strategy::Backtracking, Ending::GivenQueensBreakRules),
        (on_blocked, Strategy::MinConflicts, Ending::GivenQueensBreakRules),
        (given(&[(0, 0), (1, 2)]), Strategy::Bitmask, Ending::NoFreeSquare(2)),
        (given(&[(0, 0), (1, 2)]), Strategy::Backtracking, Ending::AllTried),
        (Case::empty(3), Strategy::Exhaustive, Ending::TinyBoard),
        (Case::empty(3), Strategy::MinConflicts, Ending::GaveUp),
        (Case::empty(8), Strategy::MinConflicts, Ending::FoundOne),
    ] {
        assert_eq!(at_end(&case, strategy).details().ending, Some(ending), "{case:?}");
    }
    assert_eq!(open(&Case::empty(4), Strategy::Bitmask, 0).details().ending, None);
}

#[test]
fn flags_takes_the_steps_of_backtracking_and_its_flags_cover_what_is_attacked() {
    let [mut flags, mut plain] = [Strategy::Flags, Strategy::Backtracking]
        .map(|strategy| open(&Case::empty(5), strategy, 0));
    while let Some(step) = flags.step() {
        assert_eq!(Some(&step), plain.step().as_ref());
        let [cols, down, up] = flags.details().flags.unwrap();
        let queens = flags.state().queens;
        for (row, col) in (queens.len()..5).flat_map(|row| (0..5).map(move |col| (row, col))) {
            let is_flagged =
                cols.contains(&col) || down.contains(&(row + 4 - col)) || up.contains(&(row + col));
            let is_attacked = queens.iter().any(|queen| attack((queen.row, queen.col), (row, col)));
            assert_eq!(is_flagged, is_attacked);
        }
    }
    assert_eq!(plain.step(), None);
}

#[test]
fn the_flags_blame_the_first_array_that_is_set() {
    let mut timeline = open(&Case::empty(6), Strategy::Flags, 0);
    while let Some(step) = timeline.step() {
        let Action::Reject(Square { row, col }, _) = step.action else { continue };
        let queens = timeline.state().queens;
        let first = if queens.iter().any(|queen| queen.col == col) {
            Line::Column
        } else if queens.iter().any(|queen| queen.row + col == row + queen.col) {
            Line::Diagonal
        } else {
            Line::Antidiagonal
        };
        let [Conflict { attacker, target, line }] = timeline.details().conflicts[..] else {
            panic!()
        };
        assert!(queens.contains(&attacker));
        assert_eq!((line, Line::between(attacker, target)), (first, Some(first)));
    }
}

#[test]
fn exhaustive_search_blames_a_shared_column_wherever_there_is_one() {
    let mut timeline = open(&Case::empty(5), Strategy::Exhaustive, 0);
    while let Some(step) = timeline.step() {
        let Action::Reject(refused, _) = step.action else { continue };
        let board = [timeline.state().queens, vec![refused]].concat();
        let shares_column = (0..5).any(|col| board.iter().all(|queen| queen.col != col));
        let [Conflict { attacker, target, line }] = timeline.details().conflicts[..] else {
            panic!()
        };
        assert!(board.contains(&attacker) && board.contains(&target));
        assert_eq!(Line::between(attacker, target), Some(line));
        assert_eq!(line == Line::Column, shares_column, "{board:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_free_squares_are_the_oracles(case in cases(5), strategy in prop::sample::select(Strategy::ALL)) {
        let mut timeline = open(&case, strategy, 0);
        while timeline.step().is_some() {
            let queens = timeline.state().queens;
            let is_free = |square: &_| {
                strategy.capabilities().keeps_to_free_squares
                    && !case.blocked.contains(square)
                    && queens.iter().all(|&queen| !attack(queen.into(), *square))
            };
            let free: Vec<Square> = case.squares().filter(is_free).map(Square::from).collect();
            prop_assert_eq!(timeline.details().free, free);
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    /// The oracle keeps a stack of rows from the steps alone, and drops a row when its call returns.
    #[test]
    fn a_square_stays_refused_while_its_row_is_open(
        case in cases(5),
        strategy in prop::sample::select(Strategy::ALL),
    ) {
        let mut timeline = open(&case, strategy, 0);
        let mut calls = vec![Vec::new()];
        while let Some(step) = timeline.step().filter(|_| strategy.capabilities().has_tree) {
            match step.action {
                Action::Place(_) => calls.push(Vec::new()),
                Action::Reject(square, _) => calls.last_mut().unwrap().push(square),
                Action::Remove(_) => drop(calls.pop()),
                _ => {}
            }
            prop_assert_eq!(timeline.details().refused, calls.concat());
        }
    }
}
