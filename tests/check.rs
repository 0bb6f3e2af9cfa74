//! The report on a program's output.

mod oracle;

use n_queens::frontend::{
    CheckOptions, Checker, Example, Fault, Pattern, ReadOptions, Report, Standing,
};
use n_queens::{Cause, Line, Notation, ParseError, Square, find_one, format};
use oracle::{Case, attack};

fn check_with(text: &str, options: CheckOptions) -> Result<Report, ParseError> {
    let mut checker = Checker::new(text, options)?;
    std::iter::repeat_with(|| checker.work().map(|it| it.cloned())).flatten().next().unwrap()
}

fn check(text: &str) -> Report {
    check_with(text, CheckOptions::default()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn check_for(n: usize, text: &str) -> Report {
    let read = ReadOptions { size: Some(n), ..ReadOptions::default() };
    check_with(text, CheckOptions { read, ..CheckOptions::default() })
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn grids(boards: &[Vec<usize>]) -> String {
    boards.iter().map(|board| format(board, Notation::Grid).unwrap() + "\n\n").collect()
}

fn lists(boards: &[Vec<usize>]) -> String {
    boards.iter().map(|board| format!("{board:?}\n")).collect()
}

/// For each size: N, and the boards found, invalid, repeated and missing.
fn tallies(report: &Report) -> Vec<(usize, u64, u64, u64, Option<u64>)> {
    report.sizes.iter().map(|it| (it.n, it.found, it.invalid, it.repeated, it.missing)).collect()
}

fn names(report: &Report) -> Vec<&str> {
    report.mistakes.iter().map(|mistake| mistake.name).collect()
}

#[test]
fn a_whole_output_has_no_findings() {
    let report = check(&grids(&Case::empty(8).solutions()));
    assert!(report.correct && report.missing.is_empty() && report.mistakes.is_empty());
    assert_eq!(tallies(&report), [(8, 92, 0, 0, Some(0))]);
}

#[test]
fn each_planted_fault_is_found() {
    let all = Case::empty(8).solutions();
    let mut boards = all.clone();
    boards[10] = all[3].clone();
    boards[50][7] = all[50][0];
    let report = check(&grids(&boards));

    let [repeat] = &report.repeated[..] else { panic!("{report:?}") };
    assert_eq!((repeat.number, repeat.fault), (11, Fault::Repeat { original: 4 }));
    let [invalid] = &report.invalid[..] else { panic!("{report:?}") };
    assert_eq!((invalid.number, invalid.line), (51, 451));
    assert!(matches!(invalid.fault, Fault::Attack { conflict } if conflict.line == Line::Column));
    assert_eq!(report.missing, [all[10].clone(), all[50].clone()]);
    assert!(!report.correct && report.mistakes.is_empty());
}

#[test]
fn every_finding_is_on_one_of_the_pages() {
    let all = Case::empty(9).solutions();
    let text = grids(&vec![all[0].clone(); 130]);
    let pages: Vec<_> = (0..check(&text).pages)
        .map(|page| check_with(&text, CheckOptions { page, ..CheckOptions::default() }).unwrap())
        .collect();
    assert_eq!(tallies(&pages[1]), [(9, 130, 0, 129, Some(351))]);
    assert!(pages.iter().flat_map(|page| &page.missing).eq(&all[1..]));
    assert!(pages.iter().flat_map(|page| &page.repeated).map(|it| it.number).eq(2..=130));
}

#[test]
fn each_size_is_reported() {
    let [four, five, six] = [4, 5, 6].map(|n| Case::empty(n).solutions());
    for write in [grids, lists] {
        let report = check(&write(&[&six[..], &five[..3]].concat()));
        assert_eq!(tallies(&report), [(5, 3, 0, 0, Some(7)), (6, 4, 0, 0, Some(0))]);
        assert!(!report.correct);
        assert!(check(&write(&[&four[..], &five, &six].concat())).correct);
    }
    assert!(!check_for(5, &grids(&four)).correct);
}

#[test]
fn a_malformed_board_is_one_finding() {
    for (text, line) in [
        ("[1,3,5,0,2,4]\n[2,5,1,4,0]\n[3,0,4,1,5,2]\n[4,2,0,5,3,1]", 2),
        ("[1,3,5,0,2,4]\n[2,5,1,4,0,3]\n[3,0,4,1,5,-2]\n[4,2,0,5,3,1]", 3),
        (&grids(&Case::empty(6).solutions()).replacen(". . . Q . .", ". . . Q .", 1), 2),
    ] {
        let report = check(text);
        assert_eq!(tallies(&report), [(6, 4, 1, 0, Some(1))], "{text}");
        assert_eq!(report.invalid[0].line, line);
        assert!(matches!(report.invalid[0].fault, Fault::Malformed { .. }));
    }
}

#[test]
fn a_size_with_too_many_solutions_is_never_called_correct() {
    let report = check(&grids(&[0, 1].map(|seed| find_one(17, seed).unwrap().unwrap())));
    assert_eq!((tallies(&report), report.correct), (vec![(17, 2, 0, 0, None)], false));
}

#[test]
fn nothing_and_part_of_a_board_are_not_solutions() {
    let read = ReadOptions { likely_size: Some(8), ..ReadOptions::default() };
    let usual = CheckOptions { read, ..CheckOptions::default() };
    for text in ["[]", "0", "No solution"] {
        let report = check_with(text, usual).unwrap();
        assert_eq!((tallies(&report), report.first), (vec![(8, 0, 0, 0, Some(92))], None));
        assert!(check_for(3, text).correct);
    }
    let report = check_with("a1 c2", usual).unwrap();
    assert_eq!(report.first.unwrap().queens, [Square::new(6, 2), Square::new(7, 0)]);
    assert_eq!(report.invalid[0].fault, Fault::Incomplete { queens: 2, n: 8 });
    assert_eq!(check_with("a2 b4 c1 d3", usual).unwrap().first.unwrap().n, 4);
    assert_eq!(check_with("(0, 0)", usual).unwrap().first.unwrap().n, 8);
}

#[test]
fn a_count_is_checked() {
    for text in [
        "92",
        "92\r\n",
        "8\n92",
        "Enter N: 92",
        "Total solutions: 92",
        "Found 92 solutions for 8 queens in 0.02 s",
        "N = 8, count = 92",
        "해의 개수: 92",
        "92개\nTime: 13 ms",
    ] {
        assert!(check_for(8, text).correct, "{text}");
    }
    assert!(check("N = 12: 14,200 solutions").correct);
    assert!(check_for(1, "1").correct && check_for(10, "724").correct);
    assert_eq!(check_for(8, "352").patterns, [Pattern::OtherSize { n: 9 }]);
    assert_eq!(check_for(8, "184").patterns, [Pattern::Multiple { times: 2 }]);
    let refusal = |text| check_with(text, CheckOptions::default()).unwrap_err().cause;
    assert_eq!(refusal("92"), Cause::CountWithoutSize);
    assert_eq!(refusal("N=30: 5 solutions"), Cause::CountTooLarge { largest: 18 });
}

#[test]
fn published_faulty_counts_are_named() {
    for (name, counts) in [
        ("no-column-check", [24, 125, 796, 5635, 48042]),
        ("no-diagonal-check", [24, 120, 720, 5040, 40320]),
        ("one-diagonal", [7, 23, 83, 405, 2113]),
        ("previous-row-only", [16, 184, 2642, 45514, 911_642]),
        ("absolute-difference", [0, 4, 0, 0, 0]),
        ("last-row-unchecked", [16, 60, 240, 658, 2496]),
    ] {
        for (n, count) in (4..).zip(counts) {
            let candidates = check_for(n, &count.to_string()).candidates;
            assert_eq!(candidates.contains(&name), count > 0, "{name} at {n}");
        }
    }
    let report = check_for(8, "2113");
    assert_eq!(names(&report), ["one-diagonal"]);
    let Some(Example::LetThrough { queens, conflict }) = &report.mistakes[0].example else {
        panic!("{report:?}")
    };
    let (a, b) = (conflict.attacker, conflict.target);
    assert!(queens.contains(&a) && queens.contains(&b) && attack((a.row, a.col), (b.row, b.col)));
    assert!(check_for(8, "2114").mistakes.is_empty());
}

#[test]
fn a_size_is_suggested_that_tells_mistakes_apart() {
    let report = check_for(4, "24");
    assert_eq!(report.candidates, ["no-column-check", "no-diagonal-check"]);
    assert_eq!((report.mistakes, report.telling_size), (vec![], Some(5)));
    assert_eq!(names(&check_for(5, "125")), ["no-column-check"]);
}

#[test]
fn no_mistake_is_named_for_what_any_stub_could_print() {
    for (n, text) in (4..=8).flat_map(|n| ["0", "1", "[]", "No solution"].map(|text| (n, text))) {
        let report = check_for(n, text);
        assert!(report.mistakes.is_empty() && report.candidates.is_empty(), "{text} at {n}");
    }
    // This is what abs(row - col) gives, and also the count for N=6.
    let report = check_for(5, "4");
    assert_eq!((report.mistakes, report.patterns), (vec![], vec![Pattern::OtherSize { n: 6 }]));
}

#[test]
fn some_solutions_are_valid_but_not_all() {
    let large = [find_one(17, 0).unwrap().unwrap()];
    let all = Case::empty(6).solutions();
    for boards in [&all[..1], &all[1..2], &all[..3], &large] {
        let report = check(&lists(boards));
        assert_eq!((report.standing, report.correct), (Standing::Partial, false));
        assert_eq!(report.mistakes, []);
    }
}

/// What a learner's search prints, with `is_safe(board, col)` as its test.
fn search(n: usize, is_safe: &dyn Fn(&[usize], usize) -> bool) -> Vec<Vec<usize>> {
    (0..n).fold(vec![vec![]], |boards, _| {
        let extended = |board: Vec<usize>| {
            let safe: Vec<_> = (0..n).filter(|&col| is_safe(&board, col)).collect();
            safe.into_iter().map(move |col| [&board[..], &[col]].concat())
        };
        boards.into_iter().flat_map(extended).collect()
    })
}

#[test]
fn a_mistake_is_named_from_its_boards_and_from_no_others() {
    type Clash = fn((usize, usize), (usize, usize)) -> bool;
    let clashes: [(&str, Clash); 8] = [
        ("no-column-check", |a, b| a.0.abs_diff(b.0) == a.1.abs_diff(b.1)),
        ("no-diagonal-check", |a, b| a.1 == b.1),
        ("one-diagonal", |a, b| a.1 == b.1 || a.0 + a.1 == b.0 + b.1),
        ("one-diagonal", |a, b| a.1 == b.1 || a.0 + b.1 == b.0 + a.1),
        ("previous-row-only", |a, b| a.0 + 1 == b.0 && attack(a, b)),
        ("first-row-only", |a, b| a.0 == 0 && attack(a, b)),
        ("last-row-unchecked", |a, b| b.0 < 4 && attack(a, b)),
        ("absolute-difference", |a, b| attack(a, b) || a.0.abs_diff(a.1) == b.0.abs_diff(b.1)),
    ];
    for (name, clash) in clashes {
        let mut boards = search(5, &|board, col| {
            board.iter().enumerate().all(|(row, &other)| !clash((row, other), (board.len(), col)))
        });
        assert!(names(&check_for(5, &format!("{boards:?}"))).contains(&name), "{name}");
        assert_eq!(names(&check(&grids(&boards))), [name]);
        boards[1] = boards[0].clone();
        assert!(check(&grids(&boards)).mistakes.is_empty(), "{name}");
    }
    let all = Case::empty(6).solutions();
    for left in [vec![5; 6], vec![0; 6], all[3].clone()] {
        assert_eq!(names(&check(&lists(&vec![left; 4]))), ["shared-board"]);
    }
    assert!(names(&check_for(5, "12")).contains(&"mirror-middle-doubled"));
    assert!(names(&check_for(5, "8")).contains(&"mirror-middle-left-out"));
}

#[test]
fn a_pattern_is_given_where_no_mistake_fits() {
    let all = Case::empty(8).solutions();
    let most: Vec<_> = all.iter().filter(|solution| solution[7] != 7).cloned().collect();
    let square = Square::new(7, 7);
    assert_eq!(check(&lists(&most)).patterns, [Pattern::MissingShare { square, n: 8 }]);
    assert_eq!(check(&lists(&vec![all[5].clone(); 7])).patterns, [Pattern::AllSame]);
}

#[test]
fn lines_that_are_passed_over_are_reported() {
    let text = "Solutions\n\n1 3 0 2\nand\n2 0 3 1\nTotal: 3";
    assert_eq!(Checker::new(text, CheckOptions::default()).unwrap().take_skipped(), [1, 4]);
    assert_eq!((check(text).stated_total, check(text).correct), (Some(3), false));
}
