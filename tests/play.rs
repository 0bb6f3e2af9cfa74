//! Verdicts, counts and hints for someone who places the queens themselves, against the oracle.

mod oracle;

use n_queens::frontend::{Analysis, Assessment, Exercise, Hint, HintSearch, Verdict};
use n_queens::{Puzzle, Square};
use oracle::{Case, Pair, attack, cases, figure, seeded};
use proptest::prelude::*;

fn assess(position: &Puzzle) -> Assessment {
    let mut analysis = Analysis::new(position);
    while !analysis.work(true) {}
    analysis.assessment().clone()
}

fn hint(case: &Case, latest: Option<Pair>) -> Hint {
    let mut search = HintSearch::new(&case.puzzle(), latest.map(Square::from));
    std::iter::repeat_with(|| search.work()).flatten().next().unwrap()
}

fn given(n: usize, queens: &[Pair]) -> Case {
    Case { queens: queens.to_vec(), ..Case::empty(n) }
}

fn is_solvable(case: &Case, queens: Vec<Pair>) -> bool {
    !Case { queens, ..case.clone() }.solutions().is_empty()
}

#[test]
fn a_solved_board_is_told_its_class() {
    let queens: Vec<_> = [5, 2, 0, 6, 4, 7, 1, 3].into_iter().enumerate().collect();
    let Verdict::Solved { solution, class } = assess(&given(8, &queens).puzzle()).verdict else {
        panic!("not solved")
    };
    assert_eq!(solution, [5, 2, 0, 6, 4, 7, 1, 3]);
    assert_eq!((class.size, class.classes), (8, 12));
    let least = n_queens::solve(8).unwrap().unique().nth(class.number.unwrap() - 1);
    assert_eq!(least, Some(class.least));
}

#[test]
fn empty_boards_are_counted_up_to_seventeen_and_probed_above() {
    for n in 12..=18 {
        let Assessment { verdict, counts, .. } = assess(&Puzzle::new(n).unwrap());
        let solutions = (n <= 17).then(|| figure("total", n));
        assert_eq!(verdict, Verdict::Solvable { solutions });
        assert_eq!(counts.len(), n * n);
        assert!(counts.iter().all(|count| count.solutions > 0 && count.is_exact == (n <= 16)));
    }
}

#[test]
fn a_position_with_too_many_solutions_is_only_called_solvable() {
    let mut analysis = Analysis::new(&given(32, &[(31, 31)]).puzzle());
    while !analysis.work(false) {}
    assert_eq!(analysis.assessment().verdict, Verdict::Solvable { solutions: None });
}

#[test]
fn a_crowded_board_has_few_enough_conflicts_to_draw() {
    let full = given(32, &Case::empty(32).squares().collect::<Vec<_>>());
    assert_eq!(assess(&full.puzzle()).conflicts.len(), 2 * 32 * 31 + 2 * 31 * 31);
    assert_eq!(hint(&full, None), Hint::TakeBackFirst(Square::new(0, 1)));
}

#[test]
fn the_latest_queen_is_the_first_suspect() {
    let clash = given(8, &[(0, 1), (4, 1)]);
    assert_eq!(hint(&clash, None), Hint::TakeBack(Square::new(4, 1)));
    assert_eq!(hint(&clash, Some((0, 1))), Hint::TakeBack(Square::new(0, 1)));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_assessment_is_the_oracles(case in cases(7)) {
        let Assessment { verdict, attacked, free, counts, .. } = assess(&case.puzzle());
        let solutions = case.solutions();
        let clashes = case.queens.iter().any(|&a| case.queens.iter().any(|&b| a != b && attack(a, b)));
        let on_blocked = case.queens.iter().any(|queen| case.blocked.contains(queen));
        let is_true = match verdict {
            Verdict::Solved { solution, .. } => solutions == [solution],
            Verdict::Attack { conflict } => attack(conflict.attacker.into(), conflict.target.into()),
            Verdict::OnBlocked { square } => !clashes && case.blocked.contains(&square.into()),
            Verdict::Unsolvable => solutions.is_empty() && case.queens.is_empty(),
            Verdict::DeadEnd => solutions.is_empty() && !clashes && !on_blocked,
            Verdict::Solvable { solutions: total } => total == Some(solutions.len() as u64),
            Verdict::Unknown => false,
        };
        prop_assert!(is_true);

        let open = case.squares().filter(|square| !case.queens.contains(square) && !case.blocked.contains(square));
        let is_attacked = |square: &Square| case.queens.iter().any(|&queen| attack(queen, (*square).into()));
        prop_assert_eq!((attacked, free.clone()), open.map(Square::from).partition(is_attacked));

        let through = |square: Square| solutions.iter().filter(|solution| solution[square.row] == square.col).count();
        let expected = free.iter().map(|&square| (square, through(square) as u64, true));
        prop_assert!(counts.iter().map(|count| (count.square, count.solutions, count.is_exact)).eq(expected));
    }

    #[test]
    fn a_hint_is_true(case in cases(7), more in prop::collection::vec((0..7usize, 0..7usize), 0..3)) {
        let more = more.into_iter().map(|(row, col)| (row % case.n, col % case.n));
        let mut queens: Vec<_> = case.queens.iter().copied().chain(more).collect();
        queens.sort();
        queens.dedup();
        let case = Case { queens: queens.clone(), ..case };
        let without = |gone: Pair| queens.iter().copied().filter(|&queen| queen != gone).collect();
        let is_stuck = !is_solvable(&case, queens.clone());
        prop_assert!(match hint(&case, None) {
            Hint::Place(square) => {
                !queens.contains(&square.into())
                    && is_solvable(&case, [&queens[..], &[square.into()]].concat())
            }
            Hint::TakeBack(square) => is_stuck && is_solvable(&case, without(square.into())),
            Hint::TakeBackFirst(square) => {
                queens.contains(&square.into())
                    && queens.iter().all(|&queen| !is_solvable(&case, without(queen)))
            }
            Hint::Unsolvable => !is_solvable(&case, Vec::new()),
            Hint::Solved => !is_stuck && queens.len() == case.n,
        }, "{:?}", case);
    }
}

#[test]
fn an_exercise_keeps_its_given_queens_its_blocked_squares_and_its_size() {
    let position = |n, queens: &[(usize, usize)], blocked: (usize, usize)| {
        let puzzle = Puzzle::new(n).unwrap().with_queens(queens.iter().copied()).unwrap();
        puzzle.with_blocked([blocked]).unwrap()
    };
    let (given, own, blocked) = ((0, 1), (1, 3), (3, 3));
    let fresh = Exercise::new(position(4, &[given], blocked), "");
    assert_eq!(fresh.locked(), "b4");
    assert!(fresh.allows(&position(4, &[given, own], blocked)));
    for next in
        [position(4, &[own], blocked), position(5, &[given], blocked), position(4, &[given], own)]
    {
        assert!(!fresh.allows(&next));
    }
    let moved = Exercise::new(position(4, &[given, own], blocked), "b4");
    assert_eq!(moved.given, [given.into()]);
    assert!(moved.allows(&position(4, &[given], blocked)));
    assert_eq!(Exercise::new(position(4, &[own], blocked), "none").locked(), "none");
}
