use super::{MAX_TEXT_BYTES, Notation, ParseOptions, parse};
use crate::Square;
use std::fmt;

/// Why a board cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwritable {
    /// The notation has no room for a board this large.
    TooLarge,
    /// A column is off the board, or columns repeat so that the text would be read as another board.
    Misread,
}

impl fmt::Display for Unwritable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "the board is too large for this notation",
            Self::Misread => "this board would not be read back in this notation",
        })
    }
}

impl std::error::Error for Unwritable {}

/// Writes `solution[row] = col` as text that [`parse`] reads back.
///
/// ```
/// use n_queens::{Notation, format};
///
/// assert_eq!(format(&[1, 3, 0, 2], Notation::List)?, "[ 1 3 0 2 ]");
/// assert_eq!(format(&[1, 3, 0, 2], Notation::Fen)?, "1Q2/3Q/Q3/2Q1");
/// # Ok::<(), n_queens::Unwritable>(())
/// ```
pub fn format(solution: &[usize], notation: Notation) -> Result<String, Unwritable> {
    let n = solution.len();
    // Only a list can show a board with no squares.
    let notation = if n == 0 { Notation::List } else { notation };
    let ([open, between, close], largest) = match notation {
        Notation::List => (["[ ", " ", " ]"], usize::MAX),
        Notation::Digits => (["", "", ""], 10),
        Notation::Pairs => (["(", ") (", ")"], usize::MAX),
        Notation::Grid | Notation::Matrix => (["", "\n", ""], (MAX_TEXT_BYTES / 2).isqrt()),
        Notation::LeetCode => (["[\"", "\",\"", "\"]"], MAX_TEXT_BYTES.isqrt()),
        Notation::Chess => (["", " ", ""], 52),
        Notation::Fen => (["", "/", ""], usize::MAX),
    };
    if n > largest {
        return Err(Unwritable::TooLarge);
    }
    let mut text = Text(String::new());
    for (row, &col) in solution.iter().enumerate() {
        if col >= n {
            return Err(Unwritable::Misread);
        }
        text.put(if row == 0 { open } else { between });
        text.row(notation, n, Square::new(row, col));
    }
    text.put(if n == 0 { "[ ]" } else { close });
    if text.0.len() > MAX_TEXT_BYTES {
        return Err(Unwritable::TooLarge);
    }
    let is_same = |queens: &[Square]| {
        queens.iter().map(|queen| (queen.row, queen.col)).eq(solution.iter().copied().enumerate())
    };
    let reads_back = super::list::is_permutation(solution, 0)
        || parse(&text.0, ParseOptions::default())
            .is_ok_and(|parsed| parsed.boards.len() == 1 && is_same(&parsed.boards[0].queens));
    if reads_back { Ok(text.0) } else { Err(Unwritable::Misread) }
}

struct Text(String);

impl Text {
    #[inline(never)]
    fn put(&mut self, text: &str) {
        self.0.push_str(text);
    }

    fn number(&mut self, number: usize) {
        self.put(&number.to_string());
    }

    fn row(&mut self, notation: Notation, n: usize, Square { row, col }: Square) {
        let [empty, queen, between] = match notation {
            Notation::Grid => [".", "Q", " "],
            Notation::Matrix => ["0", "1", " "],
            Notation::LeetCode => [".", "Q", ""],
            Notation::List => return self.number(col),
            // From 1 where that fits, so that a spreadsheet has no leading 0 to drop.
            Notation::Digits => return self.number(col + usize::from(n < 10)),
            Notation::Pairs => {
                self.number(row);
                self.put(", ");
                return self.number(col);
            }
            Notation::Chess => {
                self.put(if col < 26 { "" } else { "a" });
                self.0.push(char::from(b'a' + (col % 26) as u8));
                return self.number(n - row);
            }
            Notation::Fen => {
                for (run, piece) in [(col, "Q"), (n - 1 - col, "")] {
                    if run > 0 {
                        self.number(run);
                    }
                    self.put(piece);
                }
                return;
            }
        };
        for place in 0..n {
            self.put(if place == 0 { "" } else { between });
            self.put(if place == col { queen } else { empty });
        }
    }
}
