//! No text makes the readers or the checker panic, or gives a board that is not in it.
#![no_main]

use n_queens::frontend::{CheckOptions, Checker, ReadOptions};
use n_queens::{Board, Notation, ParseOptions, Parsed, parse};

/// Whether the text has what it takes to write this board. The readers share no code with this.
fn could_write(text: &str, parsed: &Parsed, board: &Board) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let numbers: Vec<usize> = numbers.collect();
    let base = parsed.base.unwrap_or(0);
    let has = |index: usize| numbers.contains(&(index + base));
    match parsed.notation {
        // Truth values, exponents, colour codes and other scripts' digits spell numbers otherwise.
        _ if text.contains(['e', 'E', '\x1b']) || !text.is_ascii() => true,
        Notation::List => board.queens.iter().all(|queen| has(queen.col)),
        Notation::Pairs => board.queens.iter().all(|queen| has(queen.row) && has(queen.col)),
        Notation::Digits => {
            board.queens.iter().all(|queen| text.contains(&(queen.col + base).to_string()))
        }
        Notation::Chess => {
            board.queens.iter().all(|queen| numbers.contains(&(board.n - queen.row)))
        }
        _ => board.n <= text.len(),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(parsed) = parse(text, ParseOptions::default()) {
        let squares = |board: &Board| [&board.queens[..], &board.blocked].concat();
        assert!(parsed.boards.iter().flat_map(squares).count() <= text.len());
        for board in &parsed.boards {
            assert!(squares(board).iter().all(|square| square.row.max(square.col) < board.n));
            assert!(could_write(text, &parsed, board));
        }
    }
    let read = ReadOptions { likely_size: Some(5), is_output: true, ..ReadOptions::default() };
    let options = CheckOptions { read, ..CheckOptions::default() };
    if let Ok(mut checker) = Checker::new(text, options) {
        (0..50).any(|_| checker.work().is_some());
    }
});
