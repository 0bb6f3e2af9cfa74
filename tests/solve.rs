//! Listing solutions, symmetry and conflicts.

mod oracle;

use n_queens::frontend::{Verifier, poses};
use n_queens::{Error, Puzzle, Solutions, Square, Symmetry, conflicts, solve};
use oracle::{Case, attack, cases, figure, figures, is_solution, seeded};
use proptest::prelude::*;

#[test]
fn counts_are_the_published_ones() {
    for n in 0..=12 {
        assert_eq!(solve(n).unwrap().count() as u64, figure("total", n), "N={n}");
    }
    for n in 1..=12 {
        assert_eq!(solve(n).unwrap().unique().count() as u64, figure("unique", n), "N={n}");
    }
}

#[test]
fn first_solutions_are_the_published_ones() {
    for n in (1..=12).filter(|n| ![2, 3].contains(n)) {
        let from_one: Vec<_> =
            solve(n).unwrap().next().unwrap().iter().map(|col| col + 1).collect();
        assert_eq!(from_one, figures("first", n));
    }
}

#[test]
fn the_widest_board_uses_every_bit() {
    let puzzle = Puzzle::new(32).unwrap().with_queens([(31, 31)]).unwrap();
    let seeds = (0..16).map(|row| (row, 2 * row + 1));
    assert!(Solutions::new(&puzzle.with_queens(seeds).unwrap()).next().is_none());
    assert!(is_solution(&solve(32).unwrap().next().unwrap()));
}

#[test]
fn an_ended_iterator_stays_ended() {
    for n in 0..=4 {
        let mut solutions = solve(n).unwrap();
        assert_eq!(solutions.by_ref().collect::<Vec<_>>(), Case::empty(n).solutions());
        assert_eq!((solutions.next(), solutions.next()), (None, None));
    }
}

#[test]
fn eight_queens_fall_into_eleven_classes_of_eight_and_one_of_four() {
    let classes: Vec<_> = solve(8).unwrap().unique().map(|least| Symmetry::class(&least)).collect();
    assert_eq!(classes.iter().filter(|class| class.len() == 4).count(), 1);
    assert!(classes.iter().all(|class| class.iter().all(|(_, member)| *member >= class[0].1)));
    let mut members: Vec<_> = classes.into_iter().flatten().map(|(_, member)| member).collect();
    members.sort();
    assert_eq!(members, Case::empty(8).solutions());
}

#[test]
fn a_quarter_turn_is_clockwise() {
    let turn = Symmetry { mirrored: false, quarter_turns: 1 };
    assert_eq!(turn.apply(&[0, 2, 4, 1, 3]), [4, 1, 3, 0, 2]);
}

#[test]
fn a_class_begins_with_the_first_symmetry() {
    assert_eq!(Symmetry::class(&[0])[0].0, Symmetry::all().next().unwrap());
}

#[test]
fn a_square_is_a_row_and_a_column() {
    assert_eq!(Square::new(0, 1), Square::from((0, 1)));
    assert_eq!(Square::new(0, 1).to_string(), "(0, 1)");
}

fn verifies(n: usize, columns: &[usize]) -> bool {
    let mut verifier = Verifier::new(n);
    columns.chunks(3).for_each(|rows| verifier.add_rows(rows));
    verifier.is_solution()
}

#[test]
fn the_verifier_passes_solutions_and_nothing_else() {
    for number in 0..6usize.pow(5) {
        let board: Vec<_> = (0..5).map(|row| number / 6usize.pow(row) % 6).collect();
        let expected = board.iter().all(|&col| col < 5) && is_solution(&board);
        assert_eq!(verifies(5, &board), expected, "{board:?}");
    }
    assert!(!verifies(4, &[1, 3, 0]) && !verifies(4, &[1, 3, 0, 2, 1]));
    assert!(verifies(1000, &n_queens::find_one(1000, 0).unwrap().unwrap()));
}

#[test]
fn bad_arguments_are_named() {
    assert_eq!(solve(33).unwrap_err().to_string(), "N must be from 0 to 32, not 33");
    let off = Puzzle::new(4).unwrap().with_blocked([(1, 4)]);
    assert_eq!(off, Err(Error::OffBoard { square: Square::new(1, 4), n: 4 }));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn constrained_solutions_are_the_oracles(case in cases(8)) {
        prop_assert_eq!(Solutions::new(&case.puzzle()).collect::<Vec<_>>(), case.solutions());
    }

    #[test]
    fn unique_keeps_one_of_each_class_that_is_left(case in cases(7)) {
        let all = case.solutions();
        let is_first = |solution: &&Vec<usize>| {
            Symmetry::class(solution).iter().all(|(_, image)| image >= solution || !all.contains(image))
        };
        let expected: Vec<_> = all.iter().filter(is_first).cloned().collect();
        prop_assert_eq!(Solutions::new(&case.puzzle()).unique().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_poses_that_fit_add_up_to_all_solutions(case in cases(8), by_column in any::<bool>()) {
        let puzzle = case.puzzle();
        let classes = Solutions::new(&puzzle).unique().map(|least| poses(&puzzle, &least, by_column));
        let members = classes.flat_map(|poses| poses.into_iter().enumerate());
        let mut fitting: Vec<_> =
            members.filter(|(place, pose)| pose.fits && pose.first == *place).map(|(_, pose)| pose.solution).collect();
        fitting.sort();
        prop_assert_eq!(fitting, case.solutions());
    }

    #[test]
    fn conflicts_are_every_attacking_pair(queens in prop::collection::vec((0..9usize, 0..9usize), 0..12)) {
        let mut expected = Vec::new();
        for (i, &a) in queens.iter().enumerate() {
            let attacked = queens[i + 1..].iter().filter(|&&b| a != b && attack(a, b));
            expected.extend(attacked.map(|&b| (Square::from(a), Square::from(b))));
        }
        let squares: Vec<Square> = queens.into_iter().map(Square::from).collect();
        let found: Vec<_> = conflicts(&squares).iter().map(|pair| (pair.attacker, pair.target)).collect();
        prop_assert_eq!(found, expected);
    }
}
