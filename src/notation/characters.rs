//! Reduces any text to lower-case ASCII in which each kind of character has one spelling.

/// Stands for a letter of any other script.
pub const LETTER: u8 = b'z';

/// Characters outside ASCII, each range with the one it stands for.
const SPELLINGS: [(char, char, u8); 25] = [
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
    ('×', '×', b'x'),
    ('│', '┃', b'|'),
    ('║', '║', b'|'),
    ('─', '╿', b'+'),
];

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
            '\r' => Some(b'\n'),
            '\t' | '\n' | '!'..='~' => Some(character as u8),
            ..='\x7f' => Some(b' '),
            '！'..='～' => Some((character as u32 - '！' as u32) as u8 + b'!'),
            _ => {
                let spelling =
                    SPELLINGS.iter().find(|(first, last, _)| (*first..=*last).contains(&character));
                Some(spelling.map_or(LETTER, |spelling| spelling.2))
            }
        };
        plain.extend(byte.map(|byte| byte.to_ascii_lowercase()));
        before = character;
    }
    plain.push(b'\n');
    plain
}
