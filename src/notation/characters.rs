//! Reduces any text to lower-case bytes in which each kind of character has one spelling.

/// Stands for a letter of any other script.
pub const LETTER: u8 = b'z';

/// The Korean words for a row and a column, which are single letters.
pub const ROW: u8 = b'R';
pub const COLUMN: u8 = b'C';
/// Symbols with no spelling of their own become bytes from here up, and can draw squares.
pub const FIRST_SYMBOL: u8 = 0x80;

/// Characters outside ASCII, each range with the one it stands for.
const SPELLINGS: [(char, char, u8); 28] = [
    ('\u{85}', '\u{85}', b'\n'),
    ('\u{2028}', '\u{2029}', b'\n'),
    ('\u{a0}', '\u{a0}', b' '),
    ('\u{2000}', '\u{200a}', b' '),
    ('\u{202f}', '\u{202f}', b' '),
    ('\u{3000}', '\u{3000}', b' '),
    ('‘', '„', b'"'),
    ('‐', '―', b'-'),
    ('−', '−', b'-'),
    ('、', '、', b','),
    ('→', '→', b':'),
    ('♕', '♕', b'q'),
    ('♛', '♛', b'q'),
    ('👑', '👑', b'q'),
    ('●', '●', b'q'),
    ('·', '·', b'.'),
    ('•', '•', b'.'),
    ('■', '■', b'@'),
    ('□', '○', b'.'),
    ('⬛', '⬛', b'@'),
    ('⬜', '⬜', b'.'),
    ('█', '▓', b'%'),
    ('행', '행', ROW),
    ('열', '열', COLUMN),
    ('×', '×', b'x'),
    ('│', '┃', b'|'),
    ('║', '║', b'|'),
    ('─', '╿', b'+'),
];

fn spelling(character: char) -> u8 {
    let listed = SPELLINGS.iter().find(|(first, last, _)| (*first..=*last).contains(&character));
    match (listed, character) {
        (Some(&(_, _, byte)), _) => byte,
        (_, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}') => {
            FIRST_SYMBOL + (character as u32 % 127) as u8
        }
        _ => LETTER,
    }
}

pub fn plain(text: &str) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len() + 1);
    let mut before = ' ';
    let mut is_in_escape = false;
    for character in text.chars() {
        // A terminal's colour codes run from an escape to a letter.
        if is_in_escape || character == '\x1b' {
            is_in_escape = !character.is_ascii_alphabetic() && character != '\n';
            continue;
        }
        let byte = match character {
            '\n' if before == '\r' => None,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' => None,
            '>' if before == '-' => plain.pop().map(|_| b':'),
            // Blogs and word processors join three dots into one character.
            '…' => {
                plain.extend(b"..");
                Some(b'.')
            }
            '\r' => Some(b'\n'),
            '\t' | '\n' | '!'..='~' => Some(character.to_ascii_lowercase() as u8),
            ..='\x7f' => Some(b' '),
            '！'..='～' => {
                Some(((character as u32 - '！' as u32) as u8 + b'!').to_ascii_lowercase())
            }
            _ => Some(spelling(character)),
        };
        plain.extend(byte);
        before = character;
    }
    plain.push(b'\n');
    plain
}
