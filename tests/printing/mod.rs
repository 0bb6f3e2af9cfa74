//! Outputs as programs print them: boards in many notations, among prompts, headings, totals,
//! timings and debug lines, in English and Korean.

#![allow(dead_code)] // Each test file uses a part of it.

use crate::oracle::{Case, attack};
use n_queens::{Notation, format};
use proptest::prelude::*;
use proptest::sample::select;
use std::fmt;

/// How a program writes one board.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    Ours(Notation),
    /// The opening, the separator and the closing of a list, and its base.
    List([&'static str; 3], usize),
    /// A square with `{r}` and `{c}`, what stands between squares, and their base.
    Squares([&'static str; 2], usize),
    /// A queen, an empty square, what stands between squares, and the two ends of a row.
    Picture([&'static str; 5]),
}

impl Style {
    /// The board may have fewer than `n` rows.
    pub fn write(self, n: usize, board: &[usize]) -> String {
        let each = |item: &dyn Fn(usize, usize) -> String, between: &str| {
            let items: Vec<_> = board.iter().enumerate().map(|(i, &col)| item(i, col)).collect();
            items.join(between)
        };
        match self {
            // `format` refuses a board that repeats a column, and knows of none that lacks a row.
            Self::Ours(notation) if (0..n).all(|col| board.contains(&col)) => {
                format(board, notation).unwrap()
            }
            Self::Ours(Notation::Digits) => each(&|_, col| ((col + 1) % 10).to_string(), ""),
            Self::Ours(Notation::Chess) => {
                each(&|row, col| format!("{}{}", char::from(b'a' + col as u8), n - row), " ")
            }
            Self::Ours(Notation::LeetCode) => {
                let row = |_, col| format!("\"{}Q{}\"", ".".repeat(col), ".".repeat(n - 1 - col));
                format!("[{}]", each(&row, ","))
            }
            Self::Ours(Notation::Fen) => {
                let run = |length| if length == 0 { String::new() } else { format!("{length}") };
                each(&|_, col| format!("{}Q{}", run(col), run(n - 1 - col)), "/")
            }
            Self::Ours(notation) => panic!("no wrong board is written as {notation:?}"),
            Self::List([open, between, close], base) => {
                format!("{open}{}{close}", each(&|_, col| (col + base).to_string(), between))
            }
            Self::Squares([square, between], base) => {
                let [r, c] = ["{r}", "{c}"];
                let text = |number: usize| (number + base).to_string();
                each(&|row, col| square.replace(r, &text(row)).replace(c, &text(col)), between)
            }
            Self::Picture([queen, empty, between, open, close]) => {
                let row = |_, col| {
                    let marks: Vec<_> =
                        (0..n).map(|i| if i == col { queen } else { empty }).collect();
                    format!("{open}{}{close}", marks.join(between))
                };
                each(&row, "\n")
            }
        }
    }
}

pub fn styles() -> impl Strategy<Value = Style> {
    let ours = [Notation::Digits, Notation::Chess, Notation::LeetCode, Notation::Fen];
    let lists = vec![
        ["[", ", ", "]"],
        ["", " ", " "],
        ["(", ", ", ")"],
        ["{", ",", "}"],
        ["", "\t", ""],
        ["[ ", " ", " ]"],
        ["", "-", ""],
        ["", " -> ", ""],
        ["[", "] [", "]"],
    ];
    let squares = vec![
        ["({r},{c})", " "],
        ["[{r}, {c}]", ", "],
        ["{r},{c}", " "],
        ["{r} {c}", "\n"],
        ["({r}, {c})", "\n"],
        ["{r}: {c}", ", "],
        ["board[{r}] = {c}", "\n"],
        ["Row {r} -> Col {c}", "\n"],
        ["Queen at ({r}, {c})", "\n"],
        ["{r}행 {c}열", "\n"],
        ["R{r} F{c}", " "],
    ];
    let marks = vec![
        ["Q", "."],
        ["Q", "-"],
        ["1", "0"],
        ["♛", "·"],
        ["X", "_"],
        ["Q", "*"],
        ["*", "."],
        ["■", "□"],
        ["O", "X"],
    ];
    let frames = vec![
        ["", "", ""],
        [" ", "", ""],
        [" ", "", " "],
        ["  ", " ", ""],
        [", ", "[", "]"],
        [" | ", "| ", " |"],
    ];
    prop_oneof![
        1 => select(ours.to_vec()).prop_map(Style::Ours),
        3 => (select(lists), 0..2usize).prop_map(|(parts, base)| Style::List(parts, base)),
        2 => (select(squares), 0..2usize).prop_map(|(parts, base)| Style::Squares(parts, base)),
        3 => (select(marks), select(frames)).prop_map(|([queen, empty], [between, open, close])| {
            Style::Picture([queen, empty, between, open, close])
        }),
    ]
}

const OPENINGS: [&str; 16] = [
    "",
    "",
    "\u{feff}",
    "Enter N: ",
    "Enter the size of the board (4-12): {n}\n",
    "How many queens? ",
    "N = {n}\n",
    "{n}\n",
    "{n}-Queens\n==========\n",
    "Solving for a {n}x{n} board...\n",
    "$ ./a.out {n}\n",
    "kim@lab-3:~/hw2$ python3 queens.py\n{n}\n",
    "PS C:\\Users\\kim\\week7> java Main\n",
    "N 입력: {n}\n",
    "퀸의 개수를 입력하세요: ",
    "*** {n}x{n} 체스판 ***\n",
];
const HEADINGS: [&str; 13] = [
    "",
    "",
    "",
    "Solution {k}:\n",
    "Solution {k}: ",
    "Solution #{k}\n",
    "#{k}\n",
    "--- {k} ---\n",
    "[{k}번째 해]\n",
    "해 {k}: ",
    "Found:\n",
    "Case {k}:\n",
    "count = {k}\n",
];
const TOTALS: [&str; 11] = [
    "{t}\n",
    "Total: {t}\n",
    "Total solutions = {t}\n",
    "Found {t} solutions in 0.012 s\n",
    "Number of solutions for N={n}: {t}\n",
    "There are {t} ways to place {n} queens.\n",
    "{t} is detected.\n",
    "총 {t}개\n",
    "해의 개수: {t}\n",
    "경우의 수는 {t}가지입니다.\n",
    "Anzahl: {t}\n",
];
const CLOSINGS: [&str; 14] = [
    "",
    "",
    "",
    "Time: 13 ms\n",
    "Elapsed 0.0021 seconds, 2057 calls\n",
    "Nodes visited: 15,720\n",
    "\nProcess finished with exit code 0\n",
    "\nreal\t0m0.004s\nuser\t0m0.001s\nsys\t0m0.002s\n",
    "Finished at 2026-03-02 14:05:59\n",
    "Press any key to continue . . .\n",
    "실행 시간: 0.003초\n",
    "재귀 호출 횟수: 2057\n",
    "kim@lab-3:~/hw2$ ",
    "Queens put down: 2056\n",
];
/// Each is printed for every queen that the search places, with `{p}` for its board so far.
const LOGS: [&str; 7] = [
    "Trying row {r}, col {c}\n",
    "[DEBUG] place({r}, {c})\n",
    "r={r} c={c}\n",
    "so far: {p}\n",
    "{p}\n",
    "depth {r}\n",
    "{r}행 {c}열 시도\n",
];

#[derive(Clone)]
pub struct Output {
    pub n: usize,
    /// All solutions, the first few or none.
    pub boards: Vec<Vec<usize>>,
    /// The total that it prints, if it prints one.
    pub total: Option<usize>,
    style: Style,
    /// The opening, the heading of a board, what follows a board, the total and the closing.
    parts: [&'static str; 5],
    log: Option<&'static str>,
    line_end: &'static str,
}

impl Output {
    /// Whether it has every solution, or their number.
    pub fn is_whole(&self) -> bool {
        self.total.is_some() || self.boards.len() == Case::empty(self.n).solutions().len()
    }

    /// The debug lines that come before each solution, and after the last.
    fn logs(&self) -> Vec<String> {
        let mut logs = vec![String::new()];
        let mut waiting: Vec<_> = (0..self.n).rev().map(|col| vec![col]).collect();
        while let (Some(log), Some(board)) = (self.log, waiting.pop()) {
            let (row, col) = (board.len() - 1, board[board.len() - 1]);
            if board[..row].iter().enumerate().any(|(i, &it)| attack((i, it), (row, col))) {
                continue;
            }
            let line = log.replace("{r}", &row.to_string()).replace("{c}", &col.to_string());
            *logs.last_mut().unwrap() += &line.replace("{p}", &format!("{board:?}"));
            if board.len() == self.n {
                logs.push(String::new());
            } else {
                waiting.extend((0..self.n).rev().map(|col| [&board[..], &[col]].concat()));
            }
        }
        logs
    }
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [opening, heading, gap, total, closing] = self.parts;
        let mut logs = self.logs().into_iter();
        let mut text = opening.to_string();
        for (k, board) in (1..).zip(&self.boards) {
            text.extend(logs.next());
            text +=
                &(heading.replace("{k}", &k.to_string()) + &self.style.write(self.n, board) + gap);
        }
        text.extend(logs.filter(|_| self.total.is_some()));
        text.extend(self.total.map(|count| total.replace("{t}", &count.to_string())));
        let text = (text + closing).replace("{n}", &self.n.to_string());
        f.write_str(&text.replace('\n', self.line_end))
    }
}

impl fmt::Debug for Output {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "N={} as {:?}", self.n, self.style)
    }
}

/// Right outputs, of sizes 4 to 8.
pub fn outputs() -> impl Strategy<Value = Output> {
    let solutions: Vec<_> = (4..=8).map(|n| Case::empty(n).solutions()).collect();
    // How many boards it shows, and whether it prints the total.
    let all = usize::MAX;
    let extents = vec![(all, true), (all, true), (all, false), (0, true), (3, true), (1, false)];
    let gaps = vec!["\n", "\n\n", "\n\n", "\n------------\n"];
    let parts =
        (select(&OPENINGS), select(&HEADINGS), select(gaps), select(&TOTALS), select(&CLOSINGS));
    let log = prop::option::weighted(0.2, select(&LOGS));
    let line_ends = select(&["\n", "\n", "\r\n", " \n"]);
    (select(solutions), select(extents), styles(), parts, log, line_ends).prop_map(
        |(all, (shown, has_total), style, parts, log, line_end)| Output {
            n: all[0].len(),
            total: has_total.then_some(all.len()),
            boards: all.into_iter().take(shown).collect(),
            style,
            parts: parts.into(),
            log,
            line_end,
        },
    )
}
