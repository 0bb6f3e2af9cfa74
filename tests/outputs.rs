//! Whole outputs, decorated as programs decorate them: read exactly, or refused.

mod oracle;
mod printing;

use n_queens::{Cause, Notation, ParseOptions, parse};
use oracle::{Case, seeded};
use printing::Style;
use proptest::prelude::*;
use proptest::sample::select;

type Boards = Vec<Vec<(usize, usize)>>;

fn read(text: &str) -> Result<Boards, Cause> {
    let parsed = parse(text, ParseOptions::default()).map_err(|error| error.cause)?;
    let queens = |board: &n_queens::Board| {
        assert_eq!(board.blocked, [], "{text}");
        board.queens.iter().map(|queen| (queen.row, queen.col)).collect()
    };
    Ok(parsed.boards.iter().map(queens).collect())
}

fn squares(boards: &[Vec<usize>]) -> Boards {
    boards.iter().map(|board| board.iter().copied().enumerate().collect()).collect()
}

#[test]
fn layouts_of_real_programs_are_read() {
    let both = squares(&Case::empty(4).solutions());
    for (count, text) in [
        (2, ".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q.."),
        (2, ". Q . .    . . Q .\n. . . Q    Q . . .\nQ . . .    . . . Q\n. . Q .    . Q . ."),
        (2, "0 1 0 0   0 0 1 0\n0 0 0 1   1 0 0 0\n1 0 0 0   0 0 0 1\n0 0 1 0   0 1 0 0"),
        (1, "|   | Q |   |:::|\n|:::|   |:::| Q |\n| Q |:::|   |:::|\n|:::|   | Q |   |"),
        (1, ". Q . #\n# . # Q\nQ # . #\n# . Q ."),
        (1, "⬜♛⬜⬛\n⬛⬜⬛♛\n♛⬛⬜⬛\n⬛⬜♛⬜"),
        (2, "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]"),
        (2, "[None, 2, 4, 1, 3]\n[None, 3, 1, 4, 2]"),
        (1, "column\trow\n2\t1\n4\t2\n1\t3\n3\t4"),
        (1, "[0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0]"),
        (2, "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1"),
        (
            2,
            "┌─────────┬───┬───┬───┬───┐\n│ (index) │ 0 │ 1 │ 2 │ 3 │\n├─────────┼───┼───┼───┼───┤\n\
             │    0    │ 1 │ 3 │ 0 │ 2 │\n│    1    │ 2 │ 0 │ 3 │ 1 │\n└─────────┴───┴───┴───┴───┘",
        ),
        (2, ".Q..\n...Q\nQ...\n..Q.\n\n...\n\n..Q.\nQ...\n...Q\n.Q.."),
        (1, "r0,r1,r2,r3\n1.0E+0,3E+00,0.00E+00,2e0"),
        (2, "1 3 0 2\n...\n2 0 3 1"),
        (1, "Enter N: . Q . .\n. . . Q\nQ . . .\n. . Q ."),
        (2, "$ python3 queens.py -n 4\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n$ "),
        (1, "language Essence 1.3\nletting n be 4\nletting init be [[0,1],[1,3],\n[2,0],[3,2]]"),
    ] {
        assert_eq!(read(text), Ok(both[..count].to_vec()), "{text}");
    }
}

#[test]
fn a_stated_size_tells_a_corner_queen_from_an_unused_slot() {
    for title in ["N = 5", "Solutions for a 5x5 board:", "5-Queens"] {
        let boards = read(&format!("{title}\n[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]"));
        assert_eq!(boards, Ok(squares(&Case::empty(5).solutions()[..2])), "{title}");
    }
}

#[test]
fn what_is_no_board_is_refused_with_its_cause() {
    for (text, cause) in [
        ("[1,3,0,-2]", Cause::Negative { value: 2 }),
        ("[1, 3, 0.5, 2]", Cause::Fraction),
        ("[1, 3, oops, 2]", Cause::Stray { place: 3 }),
        ("[0, 2, 4, ..., 7, 9]", Cause::Shortened),
        ("row,col\n0,1\nn/a,3\n2,0\n3,2", Cause::Stray { place: 1 }),
        ("row,col\n0,1\n,3\n2,0\n3,2", Cause::NotAPair { length: 1 }),
        ("r0,r1,r2,r3,r4,r5", Cause::NoBoard),
        ("4 2\n5 10\n6 4\n7 40", Cause::CountTable),
        ("int dx[] = {1, 3, 0, 2};\nint main() {\n  return 0;\n}", Cause::SourceCode),
        ("try (0,0)\ntry (1,2)\nundo (1,2)\ntry (1,3)", Cause::Log),
    ] {
        assert_eq!(read(text), Err(cause), "{text}");
    }
    let (first, second) = (Notation::Pairs, Notation::List);
    let mixed = "(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2,3) (3,1)\n[0, 2, 4, 1, 3]";
    assert!(matches!(read(mixed), Err(Cause::TwoNotations { .. } | Cause::NotAPair { .. })));
    let forced = |notation| {
        parse("[1, 0]", ParseOptions { notation: Some(notation), ..ParseOptions::default() })
    };
    assert_eq!(forced(first).unwrap().boards[0].queens.len(), 1);
    assert_eq!(forced(second).unwrap().boards[0].queens.len(), 2);
    assert_eq!(forced(Notation::Fen).unwrap_err().cause, Cause::NotIn { notation: Notation::Fen });
}

fn styles() -> impl Strategy<Value = Style> {
    let lists =
        [["[", ", ", "]"], ["", " ", " "], ["(", ", ", ")"], ["{", ",", "}"], ["", "\t", ""]];
    let pairs = [["({r},{c})", " "], ["[{r}, {c}]", " "], ["{r},{c}", " "]];
    let marks =
        [["Q", "."], ["Q", "-"], ["1", "0"], ["♛", "·"], ["X", "_"], ["Q", "*"], ["Q", "x"]];
    prop_oneof![
        select(&Notation::ALL).prop_map(Style::Ours),
        (select(lists.to_vec()), 0..2usize).prop_map(|(parts, base)| Style::List(parts, base)),
        (select(pairs.to_vec()), 0..2usize).prop_map(|(parts, base)| Style::Squares(parts, base)),
        (select(marks.to_vec()), select(vec!["", " ", "  ", ", ", " | "]))
            .prop_map(|([queen, empty], between)| Style::Picture([queen, empty, between, "", ""])),
    ]
}

/// Some solutions of one size, or some boards with one queen in each row and column.
fn outputs() -> impl Strategy<Value = Vec<Vec<usize>>> {
    let all: Vec<_> = (4..=9).map(|n| Case::empty(n).solutions()).collect();
    let shuffled = |n| prop::collection::vec(Just(Vec::from_iter(0..n)).prop_shuffle(), 1..5);
    prop_oneof![
        select(all).prop_flat_map(|all| {
            let most = all.len().min(6);
            prop::sample::subsequence(all, 1..=most)
        }),
        (4..=10usize).prop_flat_map(shuffled),
    ]
}

const OPENINGS: [&str; 7] = [
    "",
    "\u{feff}",
    "Enter N: ",
    "N = {n}\n",
    "{n}-Queens\n=====\n",
    "$ ./a.out {n}\n",
    "N 입력: {n}\n",
];
const TITLES: [&str; 8] = [
    "",
    "",
    "Solution {k}:\n",
    "Solution {k}: ",
    "#{k}\n",
    "--- {k} ---\n",
    "{k}번째 해\n",
    "Found:\n",
];
const CLOSINGS: [&str; 6] =
    ["", "{k}\n", "Total: {k}\n", "Found {k} solutions in 0.012 s\n", "총 {k}개\n", "exit code 0"];

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_decorated_output_is_read_exactly_or_refused(
        boards in outputs(),
        style in styles(),
        (opening, title, closing) in (select(&OPENINGS), select(&TITLES), select(&CLOSINGS)),
        (gap, line_end) in (select(&["\n", "\n\n"]), select(&["\n", "\r\n", " \n", "\n    "])),
    ) {
        // These lists are also the whole output for N=4 with an unused slot 0, and are read as that.
        prop_assume!(boards != [[0, 2, 4, 1, 3], [0, 3, 1, 4, 2]]);
        let mut text = opening.replace("{n}", &boards[0].len().to_string());
        for (k, board) in (1..).zip(&boards) {
            text += &(title.replace("{k}", &k.to_string()) + &style.write(board.len(), board) + gap);
        }
        text = (text + &closing.replace("{k}", &boards.len().to_string())).replace('\n', line_end);
        match read(&text) {
            Ok(read) => prop_assert_eq!(read, squares(&boards), "{}", text),
            Err(cause) => prop_assert!(
                !boards.iter().all(|board| oracle::is_solution(board)),
                "solutions are refused as {:?}:\n{}", cause, text
            ),
        }
    }
}

#[test]
fn a_chequered_board_whose_light_squares_are_spaces_is_read_at_every_size() {
    for n in 4..=8 {
        let solutions = Case::empty(n).solutions();
        let mut text = String::new();
        for (number, solution) in (1..).zip(&solutions) {
            text += &format!("\nNo. {number}\n-----\n");
            for (row, &queen) in solution.iter().enumerate() {
                let mark =
                    |col: usize| if col == queen { 'Q' } else { ['.', ' '][(row + col) % 2] };
                text.extend((0..n).map(mark).chain(['\n']));
            }
        }
        assert_eq!(read(&text), Ok(squares(&solutions)), "N={n}");
    }
}

#[test]
fn strings_of_three_marks_are_rows_and_not_wide_squares() {
    let text = r#"[[".Q.","..Q","Q.."],["..Q","Q..",".Q."]]"#;
    assert_eq!(read(text), Ok(squares(&[vec![1, 2, 0], vec![2, 0, 1]])));
}
