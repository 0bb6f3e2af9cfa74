//! A text as the readers see it: plain characters, in numbered lines.

use super::atom::is_made_of;
use super::characters::{self, LETTER};
use super::{Cause, MAX_TEXT_BYTES, ParseError};

/// Any board may have this many queens or blocked squares.
pub const MOST_SQUARES: usize = 100_000;

/// What shells and interpreters print before a command.
const PROMPTS: [&[u8]; 7] = [b"$ ", b"% ", b">>> ", b"?- ", b"| ?- ", b"in [", b"ps "];

pub struct Text {
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: u32,
    /// Its place in the text.
    pub start: usize,
    pub bytes: &'a [u8],
}

pub fn find(text: &[u8], part: &[u8]) -> Option<usize> {
    text.windows(part.len()).position(|window| window == part)
}

pub fn contains_any(text: &[u8], parts: &[&[u8]]) -> bool {
    parts.iter().any(|part| find(text, part).is_some())
}

impl Text {
    pub fn new(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Cause::TooLong.at(0));
        }
        let mut bytes = characters::plain(text);
        for line in bytes.split_mut(|&byte| byte == b'\n') {
            let is_command = PROMPTS.iter().any(|prompt| line.starts_with(prompt));
            // A command's arguments are not output, whatever they look like.
            if is_command && line.iter().any(|byte| byte.is_ascii_alphabetic() && *byte != b'q') {
                line.fill(LETTER);
            }
            // A slash would cut a spreadsheet's missing value in two.
            for missing in [&b"#div/0!"[..], b"#n/a", b"n/a"] {
                if let Some(place) = line.contains(&b'/').then(|| find(line, missing)).flatten() {
                    line[place..][..missing.len()].fill(b' ');
                    line[place..][..3].copy_from_slice(b"nan");
                }
            }
            // `cat -e` shows the ends of lines.
            let kept = line.strip_suffix(b"$").unwrap_or(line);
            let end = kept.strip_suffix(b"^m").unwrap_or(kept).len();
            line[end..].fill(b' ');
        }
        Ok(Self { bytes })
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut next = 0;
        self.bytes[..self.bytes.len() - 1].split(|&byte| byte == b'\n').zip(1..).map(
            move |(bytes, number)| {
                let start = next;
                next += bytes.len() + 1;
                Line { number, start, bytes }
            },
        )
    }

    /// The most queens or blocked squares that one board may have. A larger solution needs six
    /// characters for each queen, so this refuses none, and keeps memory in step with the text.
    pub fn most_squares(&self) -> usize {
        MOST_SQUARES.max(self.bytes.len() / 6)
    }

    /// The first line of source code, if the text has two.
    pub fn source_code(&self) -> Option<u32> {
        let mut code = self.lines().filter(|line| is_code(line.bytes.trim_ascii()));
        code.next().filter(|_| code.next().is_some()).map(|line| line.number)
    }
}

/// A keyword alone proves nothing, since titles start with "For" and "If" too.
fn is_code(line: &[u8]) -> bool {
    let length = line.iter().take_while(|byte| byte.is_ascii_lowercase() || **byte == b'#').count();
    let (keyword, rest) = line.split_at(length);
    let has = |parts: &[&[u8]]| contains_any(rest, parts);
    let ends_block = matches!(rest.last(), Some(b':' | b'{' | b';' | b')'));
    match keyword {
        b"#include" | b"import" | b"using" | b"elif" => rest.starts_with(b" "),
        b"def" | b"function" | b"fn" | b"func" | b"void" | b"public" | b"static" => has(&[b"("]),
        b"print" | b"printf" | b"println" => rest.starts_with(b"("),
        b"console" | b"system" => rest.starts_with(b".") && has(&[b"("]),
        b"for" => ends_block && (has(&[b" in ", b" of "]) || rest.trim_ascii().starts_with(b"(")),
        b"if" | b"while" => ends_block && has(&[b"(", b"[", b"==", b"<", b">"]),
        b"int" | b"bool" | b"const" | b"let" | b"var" => {
            rest.starts_with(b" ") && has(&[b"=", b"(", b";"])
        }
        b"return" => rest.is_empty() || rest.starts_with(b" ") || rest == b";",
        _ => false,
    }
}

/// A set of line numbers.
#[derive(Default)]
pub struct LineSet(Vec<u64>);

impl LineSet {
    pub fn add(&mut self, line: u32) {
        let word = line as usize / 64;
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (line % 64);
    }

    fn word(&self, place: usize) -> u64 {
        self.0.get(place).copied().unwrap_or(0)
    }

    pub fn has(&self, line: u32) -> bool {
        self.word(line as usize / 64) >> (line % 64) & 1 == 1
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().enumerate().all(|(place, word)| word & !other.word(place) == 0)
    }

    /// The other lines of `text`, but for those that are only brackets, borders and rules.
    pub fn passed_over<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = Line<'a>> {
        text.lines()
            .filter(|line| !self.has(line.number) && !is_made_of(line.bytes, b" \t[](){},;+-|=_`"))
    }
}
