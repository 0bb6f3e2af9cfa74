//! Reduces a text to lower-case UTF-8 in which each kind of character has one spelling.

use std::ops::RangeInclusive;

/// Symbols that have no spelling in ASCII are given these control codes, in the order in which they
/// first appear, so that any of them can draw a square in one byte.
pub const SYMBOLS: RangeInclusive<u8> = 0x0e..=0x1f;

/// What a decoder leaves in place of bytes that it could not read.
pub const LOST: &str = "\u{fffd}";

fn spelling(character: char) -> Option<u8> {
    Some(match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\t' | '\n' | '!'..='~' => character as u8,
        ..='\x7f' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '‘'..='„' => b'"',
        '‐'..='―' | '−' => b'-',
        '、' => b',',
        '→' | '⇒' => b'>',
        '♕' | '♛' | '👑' => b'q',
        '·' | '•' | '∙' | '□' | '○' | '◻' | '⬜' => b'.',
        '×' => b'x',
        '│' | '┃' | '║' => b'|',
        '─'..='╿' => b'+',
        _ => return None,
    })
}

/// The result ends with a line end. Letters of other scripts stay as they are.
pub fn plain(text: &str) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len() + 1);
    let mut symbols = Vec::new();
    let mut before = ' ';
    let mut is_in_escape = false;
    for character in text.chars() {
        // A terminal's colour codes run from an escape to a letter.
        if is_in_escape || character == '\x1b' {
            is_in_escape = !character.is_ascii_alphabetic() && character != '\n';
            continue;
        }
        match (character, spelling(character)) {
            ('\n', _) if before == '\r' => {}
            ('\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}', _) => {}
            // The dash of an arrow is neither a square nor a minus sign.
            ('>', _) if before == '-' => plain.last_mut().into_iter().for_each(|it| *it = b'>'),
            // Blogs and word processors join three dots into one character.
            ('…', _) => plain.extend(b"..."),
            (_, Some(byte)) => plain.push(byte.to_ascii_lowercase()),
            ('\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}', _) => {
                if !symbols.contains(&character) && symbols.len() + 1 < SYMBOLS.len() {
                    symbols.push(character);
                }
                let place = symbols.iter().take_while(|&&known| known != character).count();
                plain.push(SYMBOLS.start() + place as u8);
            }
            _ => plain.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
        before = character;
    }
    plain.push(b'\n');
    plain
}

/// Whether a byte belongs to a letter of any script.
pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_lowercase() || !byte.is_ascii()
}

/// Whether a character can draw a square.
pub fn is_mark(byte: u8) -> bool {
    let is_sign =
        matches!(byte, b'#'..=b'&' | b'*' | b'+' | b'-' | b'.' | b'@' | b'^' | b'_' | b'~');
    is_sign || matches!(byte, b'q' | b'x' | b'o') || SYMBOLS.contains(&byte)
}
