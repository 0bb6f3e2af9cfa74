//! The report on a program's output.

mod oracle;

use n_queens::frontend::{Checker, Fault, Findings, Missing, Report};
use n_queens::{Line, Notation, ParseOptions, Square, find_one, format};
use oracle::Case;

fn check(text: &str, usual_size: usize) -> Report {
    let mut checker = Checker::new(text, ParseOptions::default(), usual_size).unwrap();
    std::iter::repeat_with(|| checker.work().cloned()).flatten().next().unwrap()
}

fn check_boards(boards: &[Vec<usize>]) -> Report {
    let grids = boards.iter().map(|board| format(board, Notation::Grid).unwrap() + "\n\n");
    check(&grids.collect::<String>(), 0)
}

fn missing(count: u64, listed: &[Vec<usize>]) -> Missing {
    Missing::Found { solutions: Findings { count, listed: listed.to_vec() } }
}

#[test]
fn a_whole_output_has_no_findings() {
    let report = check_boards(&Case::empty(8).solutions());
    assert_eq!((report.boards, report.invalid.count, report.repeated.count), (92, 0, 0));
    assert_eq!(report.missing, missing(0, &[]));
}

#[test]
fn each_planted_mistake_is_found() {
    let all = Case::empty(8).solutions();
    let mut boards = all.clone();
    boards[10] = all[3].clone();
    boards[50][7] = all[50][0];
    let report = check_boards(&boards);

    let [repeat] = &report.repeated.listed[..] else { panic!("{report:?}") };
    assert_eq!((repeat.number, repeat.fault), (11, Fault::Repeat { original: 4 }));
    let [invalid] = &report.invalid.listed[..] else { panic!("{report:?}") };
    assert_eq!((invalid.number, invalid.board.line), (51, 451));
    assert!(matches!(invalid.fault, Fault::Attack { conflict } if conflict.line == Line::Column));
    assert_eq!(report.missing, missing(2, &[all[10].clone(), all[50].clone()]));
}

#[test]
fn all_findings_are_counted_and_the_first_twenty_listed() {
    let all = Case::empty(8).solutions();
    let report = check_boards(&vec![all[0].clone(); 30]);
    assert_eq!((report.repeated.count, report.repeated.listed.len()), (29, 20));
    assert_eq!(report.missing, missing(91, &all[1..21]));
}

#[test]
fn missing_solutions_are_looked_for_only_where_that_makes_sense() {
    assert_eq!(check("2 4 1 3", 0).missing, Missing::NotAsked);
    let large = [0, 1].map(|seed| find_one(17, seed).unwrap().unwrap());
    assert_eq!(check_boards(&large).missing, Missing::TooLarge { largest: 16 });
}

#[test]
fn a_few_squares_go_on_the_usual_board_and_a_whole_board_keeps_its_size() {
    let report = check("a1 c2", 8);
    assert_eq!(report.first.queens, [Square::new(6, 2), Square::new(7, 0)]);
    assert_eq!(report.invalid.listed[0].fault, Fault::Incomplete);
    assert_eq!(check("a2 b4 c1 d3", 8).first.n, 4);
}
