//! Reading boards as people paste them, and writing them back.

mod oracle;

use n_queens::frontend::{NamedSquares, read_squares, write_as_shown, write_squares};
use n_queens::{Notation, ParseOptions, Square, Unwritable, find_one, format, parse, solve};
use oracle::seeded;
use proptest::prelude::*;

/// Each board as its rows, so that a case can be checked by eye.
fn read_with(text: &str, options: ParseOptions) -> String {
    let draw = |board: &n_queens::Board| {
        let cell = |square| match (board.queens.contains(&square), board.blocked.contains(&square))
        {
            (true, _) => 'Q',
            (_, true) => '*',
            _ => '.',
        };
        let rows =
            (0..board.n).map(|row| (0..board.n).map(|col| cell(Square::new(row, col))).collect());
        rows.collect::<Vec<String>>().join("/")
    };
    match parse(text, options) {
        Ok(parsed) => parsed.boards.iter().map(draw).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

fn assert_all_read_as(expected: &str, texts: &[&str]) {
    let readings = texts.iter().map(|text| (text, read_with(text, ParseOptions::default())));
    assert_eq!(readings.filter(|(_, reading)| reading != expected).collect::<Vec<_>>(), []);
}

const FIRST: &str = ".Q../...Q/Q.../..Q.";
const BOTH: &str = ".Q../...Q/Q.../..Q. ..Q./Q.../...Q/.Q..";

#[test]
fn lists_and_digit_strings() {
    assert_all_read_as(
        FIRST,
        &[
            "[ 1 3 0 2 ]",
            "[2, 4, 1, 3]",
            "\u{feff}\r\n2 4 1 3\r\n\r\n",
            "{1;3;0;2}",
            "(1, 3, 0, 2)",
            "1,3,0,2,",
            "2\t4\t1\t3",
            "\"2\",\"4\",\"1\",\"3\"",
            "board = [1, 3, 0, 2];",
            "array([1., 3., 0., 2.])",
            "[1] 2 4 1 3",
            "1. 2 4 1 3",
            "#1 2 4 1 3",
            "1) 2 4 1 3",
            "2-4-1-3",
            "2 - 4 - 1 - 3",
            "2 -> 4 -> 1 -> 3",
            "2\n4\n1\n3",
            "4\n2\n4\n1\n3",
            "[\n  1,\n  3,\n  0,\n  2\n]",
            "2413",
            "1302",
            "N=4\n2413\n1",
            "２　４　１　３",
            "첫 번째 해: 2 4 1 3",
            "The answer is 2 4 1 3.",
            "r0,r1,r2,r3\n1,3,0,2",
            "Run of 2024-01-05 12:30\n--------\n1 3 0 2\n========\nTime: 0.003 s, 14,200 nodes",
            "Q1: 2 4 1 3",
            "Boards for N < 10 :(\n2 4 1 3",
            "1.0;3.0;0.0;2.0",
            "1.000e+00 3.000e+00 0.000e+00 2.000e+00",
        ],
    );
}

#[test]
fn pairs_and_chess_squares() {
    assert_all_read_as(
        FIRST,
        &[
            "(1,2) (2,4) (3,1) (4,3)",
            "[[0,1],[1,3],[2,0],[3,2]]",
            "4\n1 2\n2 4\n3 1\n4 3\n",
            "(3,2), (0,1), (2,0), (1,3)",
            "Queen 1: (1, 2)\nQueen 2: (2, 4)\nQueen 3: (3, 1)\nQueen 4: (4, 3)",
            "row,col\n0,1\n1,3\n\n2,0\n3,2",
            "(0,1) (1,3)\n(2,0) (3,2)",
            "a2 b4 c1 d3",
            "{0: 1, 1: 3, 2: 0, 3: 2}",
            "x[1]=2 x[2]=4 x[3]=1 x[4]=3",
            "board[0] = 1\nboard[1] = 3\nboard[2] = 0\nboard[3] = 2",
            "1행 2열\n2행 4열\n3행 1열\n4행 3열",
            "Queen 1 at row 1, column 2\nQueen 2 at row 2, column 4\nQueen 3 at row 3, column 1\nQueen 4 at row 4, column 3",
            "Qa2, Qb4, Qc1, Qd3",
            "A2\nB4\nC1\nD3",
            "Queens at a2, b4, c1, d3.",
        ],
    );
}

#[test]
fn pictures() {
    assert_all_read_as(
        FIRST,
        &[
            "Solution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n",
            ".q..\r...q\rq...\r..q.",
            ".Q.. ...Q Q... ..Q.",
            ".Q../...Q/Q.../..Q.",
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "0e+00 1e+00 0e+00 0e+00\n0 0 0 1.0\n1 0 0 0\n0 0 1. 0",
            "0100\n0001\n1000\n0010",
            "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
            "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
            "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n",
            "\tQ\n\t\t\tQ\nQ\n\t\tQ",
            ",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n",
            "1Q2/3Q/Q3/2Q1",
            "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0",
            "□■□□\n□□□■\n■□□□\n□□■□",
            "-*--\n---*\n*---\n--*-",
            "X O X X\nX X X O\nO X X X\nX X O X",
            "+ Q + +\n+ + + Q\nQ + + +\n+ + Q +",
            ". Q1 . .\n. . . Q2\nQ3 . . .\n. . Q4 .",
            ". \x1b[31mQ\x1b[0m . .\n. . . Q\nQ . . .\n. . Q .",
            "[' ', 'Q', ' ', ' ']\n[' ', ' ', ' ', 'Q']\n['Q', ' ', ' ', ' ']\n[' ', ' ', 'Q', ' ']",
            "False True False False\nFalse False False True\nTrue False False False\nFalse False True False",
            "1q2/3q/q3/2q1 w - - 0 1",
            "* Q * *\n* * * Q\nQ * * *\n* * Q *",
            "O X O O\nO O O X\nX O O O\nO O X O",
            "----\n-Q--\n---Q\nQ---\n--Q-\n----",
            "· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·",
            "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
            "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n| Q |   |   |   |\n|   |   | Q |   |\n+---+---+---+---+",
            "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .",
            "4 | . Q . .\n3 | . . . Q\n2 | Q . . .\n1 | . . Q .\n    a b c d",
            "[['.', 'Q', '.', '.'],\n ['.', '.', '.', 'Q'],\n ['Q', '.', '.', '.'],\n ['.', '.', 'Q', '.']]",
            "### Solution ###\n.Q..\n\n...Q\n\nQ...\n\n..Q.\n**********",
            "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.",
            ".;Q;.;.\n.;.;.;Q\nQ;.;.;.\n.;.;Q;.",
        ],
    );
}

#[test]
fn whole_outputs() {
    assert_all_read_as(
        BOTH,
        &[
            "Input the N : [ 1 3 0 2 ][ 2 0 3 1 ]2 is detected.",
            "2 4 1 3\n3 1 4 2\n2\n",
            "[[1,3,0,2],[2,0,3,1]]",
            "2 4 1 3; 3 1 4 2",
            "2413\n3142\n2",
            "2413 3142",
            "Solution 1 1 3 0 2\nSolution 2 2 0 3 1",
            "SOLN COLUMN\n # 1 2 3 4\n\n 1  2 4 1 3\n 2  3 1 4 2",
            "No 1: 2413\nNo 2: 3142",
            "a2 b4 c1 d3\na3 b1 c4 d2",
            "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
            ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
            "2\n(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)",
            "[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]",
            "1 2\n2 4\n3 1\n4 3\n\n1 3\n2 1\n3 4\n4 2",
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\nTotal: 10",
        ],
    );
}

#[test]
fn partial_and_wrong_boards_are_read_as_written() {
    assert_all_read_as(
        "..../...Q/..../....",
        &[
            "4\n0 4 0 0\n",
            "[-1, 3, -1, -1]",
            "[None, 3, None, None]",
            "_ 4 _ _",
            "NaN,3,#REF!,inf",
            "N = 4\nd3",
            "4/3Q/4/4",
            "----\n---Q\n----\n----",
        ],
    );
    assert_all_read_as(
        "*.../..../..*./....",
        &["*...\n....\n..*.\n....", "#... .... ..#. ....", "*3/4/2*1/4"],
    );
    assert_all_read_as("QQ../..../..../...Q", &["QQ..\n....\n....\n...Q", "(0,0) (0,1) (3,3)"]);
    assert_all_read_as("Q.../Q.../.Q../...Q", &["[0, 0, 1, 3]"]);
    assert_all_read_as(&format!("{FIRST} .Q../..Q./.Q../..Q."), &["1 3 0 2\n1 2 1 2"]);
    assert_all_read_as(
        "..../..../..../....",
        &["4/4/4/4", "....\n....\n....\n....", "[-1,-1,-1,-1]", "[None, None, None, None]"],
    );
}

#[test]
fn sparse_boards_are_not_taken_for_something_else() {
    assert_all_read_as("Q.../..../..../....", &["0 _ _ _", "[0, _, _, _]"]);
    assert_all_read_as(".../.../...", &["...\n...\n...", ". . .\n. . .\n. . .", ".../.../..."]);
    assert_all_read_as("Q../..Q/Q..", &["0 0\n1 2\n2 0"]);
    assert_all_read_as(
        "Q../Q../..Q",
        &["0,0 1,0 2,2", "[[0,0],[1,0],[2,2]]", "{0: 0, 1: 0, 2: 2}"],
    );
    let blocked = ".*....../.*.....*/**..*.../...*..../.**...../.....*.*/...**.../..*.....";
    assert_all_read_as(blocked, &[blocked, "1*6/1*5*/**2*3/3*4/1**5/5*1*/3**3/2*5"]);
    assert_all_read_as(".Q.../...Q./Q..../..Q../.Q...", &["0 1\n1 3\n2 0\n3 2\n4 1"]);
}

#[test]
fn what_is_ambiguous_or_broken_is_refused_with_its_line() {
    for (text, message) in [
        ("[1, 2, 1, 2]", "line 1: the numbers could be 0-based or 1-based"),
        ("\n(1,2) (3,1)", "line 2: the numbers could be 0-based or 1-based"),
        ("4\n1\n3\n0\n2", "line 1: the first number could be the size or a queen"),
        (".Q..\n...Q\nQ..\n..Q.", "line 3: row 3 is short"),
        (".Q...\n...Q\nQ...\n..Q.", "line 1: row 1 is long"),
        (".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..", "line 1: a board 4 wide has 3 rows"),
        ("[1, 3, 0, 9]", "line 1: 9 is off a board of 4"),
        ("1 3 0 2\n2 0 3 1\n1 4 0 2", "line 3: 4 is off a board of 4"),
        ("[1, 3, 0, 2]\n[2, 0, 1", "line 2: a bracket is never closed"),
        ("1 3 0 2\n2 0 3", "line 2: 3 numbers where the others have 4"),
        ("1 3 0 2\n2 0 3 4", "line 2: 4 is off a board of 4"),
        ("hello", "no board found"),
        ("", "no board found"),
        ("Total: 92 solutions in 2024, v2", "no board found"),
    ] {
        assert_eq!(read_with(text, ParseOptions::default()), message, "{text:?}");
    }
    assert_eq!(
        read_with(&" ".repeat((32 << 20) + 1), ParseOptions::default()),
        "the text is over 32 MB"
    );
}

#[test]
fn options_settle_what_the_text_cannot() {
    let default = ParseOptions::default();
    assert_eq!(
        read_with("[1, 2, 1, 2]", ParseOptions { base: Some(1), ..default }),
        "Q.../.Q../Q.../.Q.."
    );
    assert_eq!(read_with("3 1 4 2", ParseOptions { by_column: true, ..default }), FIRST);
    let on_four = ParseOptions { size: Some(4), ..default };
    for text in ["b4", "[[0,1]]", "(0, 1)", "[1, -1]", ".Q../..../..../...."] {
        assert_eq!(read_with(text, on_four), ".Q../..../..../....", "{text}");
    }
    assert_eq!(read_with("e1", on_four), "line 1: 5 is off a board of 4");
}

#[test]
fn a_named_square_off_the_board_is_named() {
    for name in ["r2c5", "r0c1", "e1", "a5"] {
        let off = NamedSquares::OffBoard { n: 4, name: name.into() };
        assert_eq!(read_squares(&format!("a1 {name}"), Some(4)), Some(off));
    }
    for other in ["", "r2c", "rc2", "r2c3x", "2413", "r99999999999999999999999c1", "퀸1"] {
        assert_eq!(read_squares(other, Some(4)), None, "{other}");
    }
}

#[test]
fn a_solution_is_written_as_it_is_shown() {
    let shown = |notation| write_as_shown(&[0, 2, 4, 1, 3], notation, 1, true).unwrap();
    assert_eq!(shown(Notation::List), "[ 1 3 5 2 4 ]");
    assert_eq!(shown(Notation::Pairs), "(1, 1) (2, 4) (3, 2) (4, 5) (5, 3)");
    assert_eq!(shown(Notation::Fen), "Q4/3Q1/1Q3/4Q/2Q2");
    let ten = Vec::from_iter(0..10);
    assert_eq!(write_as_shown(&ten, Notation::Digits, 0, false).unwrap(), "0123456789");
    assert_eq!(write_as_shown(&ten, Notation::Digits, 1, false), Err(Unwritable::TooLarge));
}

fn assert_reads_back(solutions: &[Vec<usize>], notation: Notation) {
    let texts: Vec<_> =
        solutions.iter().map(|solution| format(solution, notation).unwrap()).collect();
    let parsed = parse(&texts.join("\n"), ParseOptions::default())
        .unwrap_or_else(|error| panic!("{texts:?}: {error}"));
    let read = parsed
        .boards
        .iter()
        .map(|board| (board.n, board.queens.iter().map(|queen| queen.col).collect()));
    let written = solutions.iter().map(|solution| (solution.len(), solution.clone()));
    assert!(read.eq(written), "{:?}", texts[0]);
    assert!(parsed.notation == notation || solutions[0].len() < 2, "{:?}", texts[0]);
}

#[test]
fn every_solution_of_twelve_and_huge_boards_read_back() {
    for notation in Notation::ALL {
        let n = if notation == Notation::Digits { 10 } else { 12 };
        assert_reads_back(&solve(n).unwrap().collect::<Vec<_>>(), notation);
    }
    let huge = find_one(100_000, 0).unwrap().unwrap();
    for notation in [Notation::List, Notation::Pairs, Notation::Fen] {
        assert_reads_back(std::slice::from_ref(&huge), notation);
    }
    assert_eq!(format(&huge, Notation::Grid), Err(Unwritable::TooLarge));
    assert_eq!(format(&[1, 2, 1, 2], Notation::List), Err(Unwritable::Misread));
    assert_eq!(format(&[0, 0], Notation::Grid).unwrap(), "Q .\nQ .");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn parse_reads_back_what_format_writes(
        columns in prop_oneof![0..6usize, 0..=52usize].prop_flat_map(|n| Just(Vec::from_iter(0..n)).prop_shuffle()),
        notation in prop::sample::select(&Notation::ALL),
    ) {
        if notation == Notation::Digits && columns.len() > 10 {
            prop_assert_eq!(format(&columns, notation), Err(Unwritable::TooLarge));
        } else {
            assert_reads_back(&[columns], notation);
        }
    }

    #[test]
    fn named_squares_are_read_back_as_the_readers_read_them(
        (n, squares) in (1..=32usize).prop_flat_map(|n| (Just(n), prop::collection::btree_set((0..n, 0..n), 1..6))),
    ) {
        let squares: Vec<_> = squares.into_iter().map(Square::from).collect();
        let text = write_squares(n, &squares);
        let by_row: Vec<_> = squares.iter().map(|square| format!("r{}c{}", square.row + 1, square.col + 1)).collect();
        for names in [&text, &by_row.join(" ")] {
            prop_assert_eq!(read_squares(names, Some(n)), Some(NamedSquares::Squares { n, squares: squares.clone() }));
        }
        for size in [None, Some(n)] {
            let board = parse(&text, ParseOptions { size, ..ParseOptions::default() }).unwrap().boards.remove(0);
            prop_assert_eq!(read_squares(&text, size), Some(NamedSquares::Squares { n: board.n, squares: board.queens }));
        }
    }

    #[test]
    fn parse_never_panics_and_keeps_to_the_board(
        text in prop_oneof![
            any::<String>(),
            "[-0-4Qq.*x \t\n,;|/\\[\\]()\"a>]{0,60}",
            "([0-9]{1,12}|Q|\\.|-1|[a-d][1-4]|[ \n,/\\[\\]()]){0,30}",
        ],
        base in prop::option::of(0..2usize),
        by_column in any::<bool>(),
        size in prop::option::of(0..6usize),
    ) {
        if let Ok(parsed) = parse(&text, ParseOptions { base, by_column, size, notation: None }) {
            prop_assert!(!parsed.boards.is_empty());
            for board in parsed.boards {
                prop_assert!(board.queens.iter().chain(&board.blocked).all(|square| square.row.max(square.col) < board.n));
                prop_assert!(board.queens.is_sorted());
            }
        }
    }
}
