//! No verdict is false. Outputs are generated as programs print them, right and with one fault, and
//! a refusal is allowed for both. `cargo test --test verdicts -- --nocapture` prints how often.

mod oracle;
mod printing;

use n_queens::frontend::{CheckOptions, Checker, ReadOptions, Report, Standing};
use n_queens::{Cause, ParseError};
use oracle::{Case, is_solution, seeded};
use printing::{Output, Style, outputs};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::cell::Cell;

const CASES: u32 = 4000;

fn check_with(text: &str, read: ReadOptions) -> Result<Report, ParseError> {
    let read = ReadOptions { is_output: true, ..read };
    let mut checker = Checker::new(text, CheckOptions { read, ..CheckOptions::default() })?;
    std::iter::repeat_with(|| checker.work().map(|it| it.cloned())).flatten().next().unwrap()
}

/// As the page does, with `n` on its picker.
fn check_on_page(text: &str, n: usize) -> Result<Report, ParseError> {
    check_with(text, ReadOptions { likely_size: Some(n), ..ReadOptions::default() })
}

/// Checks an output with N given, with N on the picker, or with neither where it has boards.
fn check(output: &Output, way: usize) -> Result<Report, ParseError> {
    let n = Some(output.n);
    let (size, likely_size) = match way {
        0 => (n, None),
        1 if !output.boards.is_empty() => (None, None),
        _ => (None, n),
    };
    check_with(&output.to_string(), ReadOptions { size, likely_size, ..ReadOptions::default() })
}

/// Runs a property that says whether its case was refused, and gives the share that was.
fn share_refused<S: Strategy>(
    cases: S,
    property: impl Fn(S::Value) -> Result<bool, TestCaseError>,
) -> f64 {
    let refused = Cell::new(0);
    let outcome = TestRunner::new(seeded(CASES)).run(&cases, |case| {
        refused.set(refused.get() + u32::from(property(case)?));
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
    f64::from(refused.get()) / f64::from(CASES)
}

#[test]
fn a_right_output_is_never_called_wrong() {
    let refused = share_refused((outputs(), 0..3usize), |(output, way)| {
        let report = check(&output, way);
        let Ok(report) = report else { return Ok(true) };
        let standing = if output.is_whole() { Standing::Correct } else { Standing::Partial };
        let found: Vec<_> = report.sizes.iter().map(|size| size.n).collect();
        prop_assert_eq!((report.standing, found), (standing, vec![output.n]), "\n{}", output);
        Ok(false)
    });
    println!("{:.1}% of right outputs are refused", 100.0 * refused);
    assert!(refused < 0.05, "{refused}");
}

/// Gives an output one fault. `pick` chooses where, and what takes the place of what was there.
fn corrupt(output: &mut Output, kind: usize, pick: [usize; 3]) {
    let (n, count) = (output.n, output.boards.len());
    if count == 0 || kind == 0 && output.total.is_some() {
        let total = output.total.unwrap();
        output.total = Some([total + 1, total - 1, 2 * total, 0, total * 23][pick[0] % 5]);
        return;
    }
    let (place, row) = (pick[0] % count, pick[1] % n);
    let mut board = output.boards[place].clone();
    match kind {
        0 | 1 => board[row] = (board[row] + 1 + pick[2] % (n - 1)) % n,
        // Two rows are swapped, so that it still has each column once.
        2 => {
            for other in 0..n {
                if is_solution(&board) {
                    board.swap(row, other);
                }
            }
        }
        3 => _ = board.pop(),
        4 => return output.boards.insert(place, board),
        _ => return output.boards.insert(place, (0..n).map(|col| (col + row) % n).collect()),
    }
    output.boards[place] = board;
}

#[test]
fn an_output_with_one_fault_is_never_called_correct() {
    let cases = (outputs(), 0..3usize, 0..6usize, any::<[u16; 3]>());
    let refused = share_refused(cases, |(mut output, way, kind, pick)| {
        corrupt(&mut output, kind, pick.map(usize::from));
        let Ok(report) = check(&output, way) else { return Ok(true) };
        prop_assert!(!report.correct, "\n{}", output);
        Ok(false)
    });
    println!("{:.1}% of outputs with a fault are refused", 100.0 * refused);
}

fn write_all(n: usize, style: Style, gap: &str) -> String {
    Case::empty(n).solutions().iter().map(|board| style.write(n, board) + gap).collect()
}

fn lists(n: usize) -> String {
    write_all(n, Style::List(["", " ", ""], 0), "\n")
}

fn grids(n: usize, queen: &'static str, empty: &'static str) -> String {
    write_all(n, Style::Picture([queen, empty, " ", "", ""]), "\n\n")
}

/// The solutions of N=6, two in each band of lines.
fn side_by_side(between: &'static str, gap: &str) -> String {
    let draw = |board: &Vec<usize>| Style::Picture(["Q", ".", between, "", ""]).write(6, board);
    let band = |two: &[Vec<usize>]| {
        let [left, right] = [draw(&two[0]), draw(&two[1])];
        left.lines().zip(right.lines()).map(|(a, b)| format!("{a}{gap}{b}\n")).collect::<String>()
    };
    Case::empty(6).solutions().chunks(2).map(band).collect::<Vec<_>>().join("\n")
}

fn assert_all(standing: Standing, n: usize, texts: &[&str]) {
    for text in texts {
        let report = check_on_page(text, n).unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert_eq!((report.standing, report.sizes[0].n), (standing, n), "{text}");
    }
}

#[test]
fn a_count_is_found_among_other_numbers() {
    for text in [
        "In [3]: solve(8)\nOut[3]: 92",
        "(base) ji@mac-2 hw3 % ./q\n8\n92%",
        "C:\\Users\\a1>python q.py\n92\n\nC:\\Users\\a1>",
        "92user@pc7:~$ ",
        "92\n\nProcess returned 0 (0x0)   execution time : 2.301 s",
        "[Running] python -u \"c:\\a\\q8.py\"\n92\n\n[Done] exited with code=0 in 0.12 seconds",
        "Python 3.11.7 (main, Dec  8 2023, 18:56:58) [GCC 11.4.0] on linux\n92",
        "Case #1: 92",
        "[1] 92",
        "92.0",
        "queens(8) = 92",
        "solutions=92 nodes=2057 time=0.01",
        "{\"n\": 8, \"count\": 92}",
        "Time (ms):\n13\nSolutions:\n92",
        "92 solutions (12 unique)",
        "nodes per row: [1, 8, 42, 140, 344]\nTotal: 92",
        "8개의 퀸을 놓는 방법은 92가지",
        "N=8일 때 해의 개수는 92개입니다",
        "\u{fffd}\u{fffd} \u{fffd}Է\u{fffd}: 92",
    ] {
        assert_all(Standing::Correct, 8, &[text]);
        assert_all(Standing::Wrong, 8, &[&text.replace("92", "90")]);
    }
}

#[test]
fn right_outputs_in_awkward_forms_are_correct() {
    let tall = "|   |   |   |   |   |   |\n";
    let boxed = write_all(6, Style::Picture([" Q ", "   ", "|", tall, "|"]), "\n\n");
    assert_all(
        Standing::Correct,
        6,
        &[
            &side_by_side(" ", " "),
            &side_by_side(" ", " | "),
            &side_by_side("", " "),
            &boxed.replace("|\n Q", "|\n| Q").replace("|\n  ", "|\n|  "),
            &grids(6, "*", "."),
            &grids(6, "0", "1"),
            &lists(6).replace('\n', " "),
            &format!("{}4", lists(6).replace('\n', " ")),
            &format!("Start:\n{}\n{}", ". . . . . .\n".repeat(6), grids(6, "Q", ".")),
            &format!(
                "{}{}",
                grids(6, "Q", "."),
                write_all(6, Style::List(["[", ", ", "]"], 1), "\n")
            ),
            "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4",
        ],
    );
    assert_all(
        Standing::Correct,
        4,
        &[
            "r2,r0,r1,r3\n0,1,3,2\n3,2,0,1",
            "id,r0,r1,r2,r3\n7,1,3,0,2\n9,2,0,3,1",
            "r0,r1,r2,r3,note\n1,3,0,2,first\n2,0,3,1,second",
            "{\"solutions\": [[1,3,0,2], [2,0,3,1]], \"n\": 4}",
            "1 3 0 2\n2 0 3 1\n1. Again\n2. Exit\nContinue? (1: yes, 0: no): 0",
            &grids(4, "Q", "*").replace(' ', "\t").replace("\n\n", "\t\n\n"),
            ".Q. \n . Q\nQ . \n .Q.\n\n. Q \nQ. .\n. .Q\n Q .",
            "a,b,,c,d\n1,3,,0,2\n2,0,,3,1",
            "q = [2, 4, 1, 3];\n----------\nq = [3, 1, 4, 2];\n----------\n==========",
            "1 3 0 2\ncount = 0\n2 0 3 1\ncount = 1",
            "Queen 1: 1\nQueen 2: 3\nQueen 3: 0\nQueen 4: 2\n\nQueen 1: 2\nQueen 2: 0\nQueen 3: 3\nQueen 4: 1",
        ],
    );
}

#[test]
fn the_header_of_pairs_says_which_is_the_row() {
    for text in ["c,r\n1,0\n3,1\n0,2\n2,3", "id;row;col\n1;0;1\n1;1;3\n1;2;0\n1;3;2"] {
        let queens = check_on_page(text, 4).unwrap().first.unwrap().queens;
        assert_eq!(
            queens.iter().map(|queen| queen.col).collect::<Vec<_>>(),
            [1, 3, 0, 2],
            "{text}"
        );
    }
}

#[test]
fn the_chosen_size_tells_a_corner_queen_from_an_unused_slot() {
    let text = "[0,2,4,1,3]\n[0,3,1,4,2]";
    assert_all(Standing::Partial, 5, &[text]);
    assert_all(Standing::Correct, 4, &[text]);
    assert_eq!(check_on_page(text, 8).unwrap_err().cause, Cause::UnusedSlot { n: 5 });
}

#[test]
fn wrong_boards_and_wrong_totals_are_wrong() {
    assert_all(
        Standing::Wrong,
        4,
        &[
            "*...\n.*..\n..*.\n...*",
            "1 1 1 1\n0 0 0 0\n0 0 0 0\n0 0 0 0",
            "[[], []]\nTotal: 2",
            "0123\n3210\nTotal: 2",
            "Solution 1 of 3: 1 3 0 2\nSolution 2 of 3: 2 0 3 1",
            "Total: 0\n1 3 0 2\n2 0 3 1",
            "Homework 3 - Queens\n1 3 0 2\n2 0 3 1\nTotal: 0",
            "1 3 0 2\n2 0 3 1\nTime: 3ms Count: 5",
            "Found 3 solutions:\n1 3 0 2\n2 0 3 1",
            "1 3 0 2\n2 0 3 1\n총 3개",
            "N? {0: 0, 1: 1, 2: 2, 3: 3}\n{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2, 1: 0, 2: 3, 3: 1}",
        ],
    );
    // A list that has lost a board is no sample, though its total is right.
    let all = lists(8);
    assert_all(Standing::Partial, 8, &[&format!("{}Total: 92", &all[..all.len() - 16])]);
    assert_all(Standing::Partial, 6, &["[1, 3, 5, 0, 2, 4] ... [4, 2, 0, 5, 3, 1]"]);
}

#[test]
fn what_cannot_be_told_is_refused_at_its_line_with_its_cause() {
    let four = lists(4);
    for (text, line, cause) in [
        ("Boards:\nTFFF\nFTFF\nFFTF\nFFFT\n2", 2, Cause::Unread),
        ("ABCD\nDCBA\nTotal: 2", 1, Cause::Unread),
        ("one two three four\nfour three two one\n2", 1, Cause::Unread),
        ("col 0\ncol 1\ncol 2\ncol 3\nTotal: 2", 1, Cause::Unread),
        (&grids(4, "\u{fffd}\u{fffd}", "."), 1, Cause::Undecoded),
        (&grids(4, "\u{fffd}", "\u{fffd}"), 1, Cause::Undecoded),
        (&grids(4, "?", "."), 1, Cause::Undecoded),
        ("9\x002\x00", 0, Cause::Undecoded),
        (&grids(4, "Q", " "), 1, Cause::BlankSquares),
        ("*...\n....\n....\n....\n2", 1, Cause::AmbiguousStars),
        ("/home/a/q.js:2\nReferenceError: x is not defined", 2, Cause::ErrorMessage),
        ("Enter N: 4\nSegmentation fault", 2, Cause::ErrorMessage),
        (&format!("Output\n[]\nExpected\n{four}"), 3, Cause::ExpectedOutput),
        (&format!("$ ./a.out\n{four}$ ./a.out\n{four}"), 5, Cause::UnclearBoard),
        (&format!("{four}Anzahl: 3"), 3, Cause::UnclearNumber { value: 3 }),
        (&format!("N = 5\n{four}"), 1, Cause::OtherSize { n: 5 }),
        ("N=4: 2\nN=5: 10\nN=6: 4\nN=7: 40", 1, Cause::CountTable),
        (&format!("{four}Total: None"), 3, Cause::NotACount),
        (&format!("{four}Total: five"), 3, Cause::NotACount),
        (&format!("{four}Segmentation fault"), 3, Cause::ErrorMessage),
        (&format!("{four}free(): invalid pointer"), 3, Cause::ErrorMessage),
        (&format!("{four}double free or corruption (out)"), 3, Cause::ErrorMessage),
        (&format!("{four}^C"), 3, Cause::ErrorMessage),
        (&format!("{four}Total: 2\n{}Total: 6", lists(6)), 8, Cause::UnclearNumber { value: 6 }),
        ("Initial state: 0 0 3 3\nGoal state: 1 3 0 2", 1, Cause::UnclearBoard),
        ("[I@1b6d3586\n[I@4554617c\nTotal: 2", 1, Cause::Unread),
        ("Qs = [2, 4, 1, 3|...]", 1, Cause::Shortened),
        ("2\n17", 2, Cause::TwoCounts),
        ("1,,0,2", 1, Cause::EmptyCell),
    ] {
        assert_eq!(check_on_page(text, 4).err(), Some(ParseError { line, cause }), "{text}");
    }
}
