//! Boards that a search alone would not finish, and proof that cutting branches loses nothing.

mod oracle;

use n_queens::frontend::{Analysis, Finder, Verdict};
use n_queens::{Puzzle, Solutions, Square, complete, count, solve};
use oracle::{figure, is_solution, seeded};
use proptest::prelude::*;

fn blocked_where(n: usize, is_blocked: impl Fn(usize, usize) -> bool) -> Puzzle {
    let squares = (0..n * n).map(|i| (i / n, i % n));
    Puzzle::new(n).unwrap().with_blocked(squares.filter(|&(r, c)| is_blocked(r, c))).unwrap()
}

fn analysed(puzzle: &Puzzle, with_counts: bool) -> Analysis {
    let mut analysis = Analysis::new(puzzle);
    while !analysis.work(with_counts) {}
    analysis
}

#[test]
fn too_few_lines_are_seen_in_every_pose() {
    type Rule = fn(usize, usize) -> bool;
    let boards: [(usize, Rule); 8] = [
        (20, |row, _| row == 19),
        (32, |row, col| row < 27 && col > 25),
        (32, |row, col| row < 16 && col < 17),
        (32, |row, col| row < 15 && col < 15),
        (20, |row, col| row.abs_diff(col) >= 10),
        (32, |row, col| row.abs_diff(col) >= 16),
        (28, |row, col| (row + col) % 2 == 0),
        (32, |row, col| row > 19 && !(30..42).contains(&(row + col)) || row == 19 && col != 15),
    ];
    for (n, rule) in boards {
        for pose in 0..8 {
            let flip = |line: usize, bit: usize| if pose & bit == 0 { line } else { n - 1 - line };
            let puzzle = blocked_where(n, |row, col| {
                let (row, col) = (flip(row, 1), flip(col, 2));
                if pose < 4 { rule(row, col) } else { rule(col, row) }
            });
            assert_eq!(complete(&puzzle, 0), None);
            assert_eq!(Solutions::new(&puzzle).next(), None);
            assert_eq!(count(&puzzle).unwrap().total, 0);
            assert_eq!(analysed(&puzzle, true).assessment().verdict, Verdict::Unsolvable);
        }
    }
}

/// The pieces of work that an ordinary seed takes. Bounds in this unit hold for any size of piece.
fn ordinary_work() -> usize {
    let pieces = |seed| {
        let mut finder = Finder::new(32, seed).unwrap();
        (1usize..).find(|_| finder.work()).unwrap()
    };
    (0..100).map(pieces).sum::<usize>().div_ceil(100)
}

/// Even cut into fractions, the queens do not quite fit: a linear program places 31.85 of 32.
#[test]
fn boards_that_are_only_just_hopeless_are_seen_at_once() {
    for (n, side) in [(32, 15), (30, 14)] {
        let puzzle = blocked_where(n, |row, col| row < side && col < side);
        let mut finder = Finder::exact(&puzzle, 0);
        assert!((0..2 * ordinary_work()).any(|_| finder.work()), "N={n}");
        assert_eq!(finder.solution(), None);
    }
}

/// Ten queens in, these seeds enter an empty branch of 44 million queens.
#[test]
fn unlucky_seeds_leave_their_empty_branch_early() {
    let bound = 300 * ordinary_work();
    for seed in [165, 191, 282, 299, 451, 716, 897, 951] {
        let mut finder = Finder::new(32, seed).unwrap();
        assert!((0..bound).any(|_| finder.work()), "seed {seed}");
        assert!(is_solution(finder.solution().unwrap()));
    }
}

#[test]
fn play_counts_exactly_where_there_are_too_many_solutions_to_visit() {
    let puzzle = Puzzle::new(14).unwrap().with_blocked([(0, 0)]).unwrap();
    let mut through = [[0; 14]; 14];
    for solution in solve(14).unwrap().filter(|solution| solution[0] != 0) {
        (0..14).for_each(|row| through[row][solution[row]] += 1);
    }
    let analysis = analysed(&puzzle, true);
    let solutions = Some(through[0].iter().sum());
    assert_eq!(analysis.assessment().verdict, Verdict::Solvable { solutions });
    assert_eq!(analysis.assessment().counts.len(), 14 * 14 - 1);
    for count in &analysis.assessment().counts {
        let Square { row, col } = count.square;
        assert_eq!((count.solutions, count.is_exact), (through[row][col], true));
    }
    let empty = analysed(&Puzzle::new(14).unwrap(), true);
    for row in empty.assessment().counts.chunks(14) {
        assert_eq!(row.iter().map(|count| count.solutions).sum::<u64>(), figure("total", 14));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// A blocked corner leaves long stretches without a solution, where branches are cut.
    #[test]
    fn a_planted_solution_is_never_cut_off(n in 16..=22usize, seed in 0..1000u32, slack in 0..3usize) {
        let planted = n_queens::find_one(n, seed).unwrap().unwrap();
        let side = n / 2 - slack;
        let puzzle = blocked_where(n, |row, col| {
            planted[row] != col && (row < side && col < side || (row * 7 + col * 3 + seed as usize) % 5 < 2)
        });
        prop_assert!(is_solution(&complete(&puzzle, seed).unwrap()));
        if n <= 18 {
            let all: Vec<_> = Solutions::new(&puzzle).collect();
            prop_assert!(all.contains(&planted) && all.is_sorted());
            prop_assert_eq!(count(&puzzle).unwrap().total, all.len() as u64);
        }
    }
}
