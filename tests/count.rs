//! The fast engine and the finder, against the oracle, the search and the published figures.

mod oracle;

use n_queens::frontend::Counter;
use n_queens::{Count, Error, Puzzle, Search, complete, count, find_one};
use oracle::{Case, cases, figure, figures, is_solution, seeded};
use proptest::prelude::*;

fn empty(n: usize) -> Puzzle {
    Puzzle::new(n).unwrap()
}

#[test]
fn totals_and_classes_are_the_published_ones() {
    assert_eq!(count(&empty(0)), Ok(Count { total: 1, unique: Some(1) }));
    for n in 1..=17 {
        let expected = Count { total: figure("total", n), unique: Some(figure("unique", n)) };
        assert_eq!(count(&empty(n)), Ok(expected), "N={n}");
    }
}

#[test]
fn it_agrees_with_the_search_and_the_oracle() {
    for n in 0..=9 {
        let total = count(&empty(n)).unwrap().total;
        assert_eq!(total, Search::new(n).unwrap().seek(u64::MAX).solutions);
        assert_eq!(total, Case::empty(n).solutions().len() as u64);
    }
}

#[test]
fn jobs_add_up_in_any_order_and_on_any_counter() {
    for puzzle in [empty(12), empty(13), empty(11).with_blocked([(3, 4)]).unwrap()] {
        let mut counters = [Counter::new(&puzzle).unwrap(), Counter::new(&puzzle).unwrap()];
        let mut total = 0;
        for job in (0..counters[0].jobs()).rev() {
            let counter = &mut counters[job % 2];
            counter.assign(job..job + 1);
            total += std::iter::repeat_with(|| counter.work()).flatten().next().unwrap().total;
        }
        assert_eq!(total, count(&puzzle).unwrap().total);
    }
}

#[test]
fn a_given_queen_gives_the_published_share() {
    for n in 1..=11 {
        let shares = (0..n).map(|col| count(&empty(n).with_queens([(0, col)]).unwrap()).unwrap());
        assert_eq!(
            shares.map(|share| share.total as usize).collect::<Vec<_>>(),
            figures("byFirstColumn", n)
        );
    }
}

#[test]
fn limits_are_refused() {
    assert_eq!(count(&empty(23)), Err(Error::TooLarge { n: 23, max: 22 }));
    assert_eq!(find_one(10_000_001, 0), Err(Error::TooLarge { n: 10_000_001, max: 10_000_000 }));
}

#[test]
fn one_solution_is_found_at_every_size_that_has_one() {
    for (n, seed) in (0..300).chain([1000, 65_537, 1_000_000]).flat_map(|n| [(n, 0), (n, n as u32)])
    {
        match find_one(n, seed).unwrap() {
            Some(solution) => assert!(solution.len() == n && is_solution(&solution), "N={n}"),
            None => assert!(n == 2 || n == 3),
        }
    }
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    assert_eq!(find_one(1000, 7).unwrap().unwrap()[..6], [389, 17, 900, 584, 454, 253]);
    assert_eq!(find_one(8, 7).unwrap().unwrap(), [0, 5, 7, 2, 6, 3, 1, 4]);
    assert_ne!(find_one(1000, 7), find_one(1000, 8));
    assert_ne!(find_one(20, 7), find_one(20, 8));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn constrained_counts_and_verdicts_are_the_oracles(case in cases(8), seed in any::<u32>()) {
        let expected = case.solutions();
        let counted = count(&case.puzzle()).unwrap();
        prop_assert_eq!(counted.total, expected.len() as u64);
        prop_assert_eq!(counted.unique.is_some(), case.queens.is_empty() && case.blocked.is_empty());
        match complete(&case.puzzle(), seed) {
            Some(solution) => prop_assert!(expected.contains(&solution)),
            None => prop_assert!(expected.is_empty()),
        }
    }
}
