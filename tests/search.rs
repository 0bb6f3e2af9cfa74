//! Stepping, going back and seeking, for every strategy.

mod oracle;

use n_queens::{Action, Line, Puzzle, Search, Square, State, Strategy};
use oracle::{Case, Event, attack, cases, figure, is_solution, seeded, trace};
use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};

fn open(n: usize, strategy: Strategy) -> Search {
    Search::with_strategy(&Puzzle::new(n).unwrap(), strategy, 0)
}

/// The state before the first step, and after each.
fn history(mut search: Search) -> Vec<State> {
    let mut states = vec![search.state()];
    while search.step().is_some() {
        states.push(search.state());
    }
    states
}

fn actions(states: &[State]) -> impl Iterator<Item = &Action> {
    states.iter().filter_map(|state| Some(&state.step.as_ref()?.action))
}

fn solutions(states: &[State]) -> Vec<Vec<usize>> {
    let solution = |action: &Action| match action {
        Action::Solution(solution) => Some(solution.clone()),
        _ => None,
    };
    actions(states).filter_map(solution).collect()
}

fn pair(square: Square) -> (usize, usize) {
    (square.row, square.col)
}

#[test]
fn a_search_starts_on_an_empty_board() {
    let State { n, index, step, queens, tried, placed, solutions, done, .. } =
        Search::new(4).unwrap().state();
    assert_eq!((n, step, queens, done), (4, None, Vec::new(), false));
    assert_eq!([index, tried, placed, solutions], [0; 4]);
}

#[test]
fn backtracking_takes_the_steps_of_the_textbook_recursion() {
    for n in 0..=8 {
        let states = history(Search::new(n).unwrap());
        let events = actions(&states).map(|action| match action.clone() {
            Action::Place(square) => Event::Place(pair(square)),
            Action::Reject(square, conflict) => {
                Event::Reject(pair(square), pair(conflict.attacker))
            }
            Action::Remove(square) => Event::Remove(pair(square)),
            Action::Solution(solution) => Event::Solution(solution),
            other => panic!("{other:?}"),
        });
        assert_eq!(events.collect::<Vec<_>>(), trace(n), "N={n}");
    }
}

#[test]
fn totals_are_the_documented_ones() {
    let totals = |n, strategy| {
        let end = open(n, strategy).seek(u64::MAX);
        (end.tried, end.placed, end.index)
    };
    assert_eq!(totals(0, Strategy::Backtracking), (0, 0, 1));
    assert_eq!(totals(4, Strategy::Backtracking), (60, 16, 78));
    assert_eq!(totals(8, Strategy::Backtracking), (15_720, 2_056, 17_868));
    assert_eq!(totals(4, Strategy::Bitmask), (16, 16, 34));
    assert_eq!(totals(8, Strategy::Bitmask), (2_056, 2_056, 4_204));
    assert_eq!(totals(4, Strategy::Exhaustive).0, 340);
    assert_eq!(totals(8, Strategy::Exhaustive).0, 19_173_960);
    for n in 0..=12 {
        assert_eq!(totals(n, Strategy::Backtracking).1 + 1, figure("treeNodes", n));
    }
}

#[test]
fn local_search_solves_or_says_that_it_gave_up() {
    for seed in 0..20 {
        for n in 0..=32 {
            let end = Search::with_strategy(&Puzzle::new(n).unwrap(), Strategy::MinConflicts, seed)
                .seek(u64::MAX);
            let columns: Vec<_> = end.queens.iter().map(|queen| queen.col).collect();
            assert!(end.done && columns.len() == n);
            assert_eq!(end.solutions == 1, is_solution(&columns), "N={n}, seed {seed}");
            assert_eq!(end.solutions == 0, n == 2 || n == 3, "N={n}, seed {seed}");
        }
    }
}

#[test]
fn a_seed_shows_the_same_search_in_every_release() {
    let end =
        Search::with_strategy(&Puzzle::new(8).unwrap(), Strategy::MinConflicts, 7).seek(u64::MAX);
    let columns: Vec<_> = end.queens.iter().map(|queen| queen.col).collect();
    assert_eq!((end.index, columns), (17, vec![3, 0, 4, 7, 1, 6, 2, 5]));
}

#[test]
fn going_back_is_exact_after_the_checkpoints_have_thinned() {
    let mut search = Search::new(12).unwrap();
    let end = search.seek(u64::MAX).index;
    for target in [end - 1, 5_000_000, 1, 7_654_321] {
        let mut fresh = Search::new(12).unwrap();
        fresh.seek(target - 1);
        assert_eq!(search.seek(target).step, fresh.step());
        assert_eq!(search.state(), fresh.state());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_equals_stepping(
        case in cases(6),
        strategy in prop::sample::select(Strategy::ALL),
        seed in any::<u32>(),
        targets in prop::collection::vec(any::<prop::sample::Index>(), 20),
    ) {
        let open = || Search::with_strategy(&case.puzzle(), strategy, seed);
        let states = history(open());
        let mut search = open();
        for target in targets {
            let index = target.index(states.len());
            prop_assert_eq!(&search.seek(index as u64), &states[index]);
            if search.step().is_some() {
                prop_assert_eq!(&search.back(), &states[index]);
            }
            prop_assert_eq!(&search.back(), &states[index.saturating_sub(1)]);
        }
        prop_assert_eq!(&search.seek(u64::MAX), states.last().unwrap());
        prop_assert_eq!(states.iter().position(|state| state.done), Some(states.len() - 1));
    }

    #[test]
    fn every_strategy_finds_the_oracles_solutions(case in cases(6), strategy in prop::sample::select(Strategy::ALL)) {
        let mut found = solutions(&history(Search::with_strategy(&case.puzzle(), strategy, 1)));
        found.sort();
        let expected = case.solutions();
        if strategy == Strategy::MinConflicts {
            prop_assert!(found.iter().all(|solution| expected.contains(solution)));
        } else {
            prop_assert_eq!(found, expected);
        }
    }

    #[test]
    fn every_rejection_names_a_real_attack(case in cases(5), exhaustive in any::<bool>()) {
        let strategy = if exhaustive { Strategy::Exhaustive } else { Strategy::Backtracking };
        for state in history(Search::with_strategy(&case.puzzle(), strategy, 0)) {
            let Some(Action::Reject(square, conflict)) = state.step.map(|step| step.action) else { continue };
            let (a, b) = (conflict.attacker, conflict.target);
            prop_assert!(state.queens.contains(&a) && (b == square || state.queens.contains(&b)));
            let is_on_line = match conflict.line {
                Line::Row => false,
                Line::Column => a.col == b.col,
                Line::Diagonal => a.row + b.col == b.row + a.col,
                Line::Antidiagonal => a.row + a.col == b.row + b.col,
            };
            prop_assert!(is_on_line);
            let earliest = state.queens.iter().find(|&&queen| attack(pair(queen), pair(square)));
            prop_assert_eq!(earliest, (b == square).then_some(&a));
        }
    }
}

#[test]
fn fewest_choices_takes_the_tightest_row_and_turns_back_at_an_empty_one() {
    let states = history(open(8, Strategy::FewestChoices));
    for moments in states.windows(2) {
        let Some(Action::Place(square)) = actions(&moments[1..]).next() else { continue };
        let queens = &moments[0].queens;
        let choices = |row| {
            (0..8).filter(|&col| queens.iter().all(|&q| !attack(pair(q), (row, col)))).count()
        };
        let open_rows = (0..8).filter(|&row| queens.iter().all(|queen| queen.row != row));
        assert_eq!(open_rows.min_by_key(|&row| choices(row)), Some(square.row));
    }
    assert_eq!(solutions(&states).len(), Case::empty(8).solutions().len());
}
