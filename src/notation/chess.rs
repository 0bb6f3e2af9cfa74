//! Chess squares, with a1 at the bottom left.

use super::base::coordinate;
use super::lexed::{Item, Lexed};
use super::{Board, Notation, ParseOptions, Parsed, Reading};
use crate::Square;

/// A board's squares as file and rank, both from 0, and the line it starts on.
pub type Listed = (Vec<(usize, usize)>, u32);

/// Gathers squares into boards: one a line where a line has several, else up to each break.
pub fn gather(boards: &mut Vec<Listed>, square: (usize, usize), line: u32, starts_board: bool) {
    match boards.last_mut().filter(|_| !starts_board) {
        Some((squares, _)) => squares.push(square),
        None => boards.push((vec![square], line)),
    }
}

/// The size that squares reaching to `extent` are on: the one stated, unless they fill their own.
pub fn size_of(lexed: &Lexed, options: ParseOptions, squares: usize, extent: usize) -> usize {
    let stated = lexed
        .opening_number()
        .filter(|&size| squares < extent && (extent..=crate::MAX_SIZE).contains(&size));
    options.size.or(stated).unwrap_or(extent).min(crate::MAX_FIND_SIZE)
}

pub fn read(lexed: &Lexed, options: ParseOptions) -> Option<Reading> {
    let mut listed = Vec::new();
    let mut squares = 0;
    let mut numbers = 0;
    let mut last_was_single = false;
    for group in &lexed.groups {
        let items = lexed.items(group);
        let count = items.iter().filter(|item| matches!(item, Item::Chess { .. })).count();
        numbers += lexed.numbers_in(group).saturating_sub(1);
        // In a sentence, one square alone is more likely a name such as "v2".
        if count == 0 || (count == 1 && group.in_prose) {
            continue;
        }
        let mut starts_board = count > 1 || !last_was_single || group.after_break;
        for item in items {
            if let Item::Chess { file, rank } = *item {
                gather(
                    &mut listed,
                    (file.into(), rank as usize - 1),
                    group.line,
                    std::mem::take(&mut starts_board),
                );
            }
        }
        squares += count;
        last_was_single = count == 1;
    }
    // A header such as "r0,r1,r2" has about as many squares as one of the lists under it.
    (squares > 0 && squares > numbers + usize::from(numbers > 0)).then(|| {
        let mut boards = Vec::new();
        for (squares, line) in listed {
            let extent =
                squares.iter().fold(0, |extent, &(file, rank)| extent.max(file).max(rank)) + 1;
            let n = size_of(lexed, options, squares.len(), extent);
            coordinate(extent, 1, n, line)?;
            let queens = squares.iter().map(|&(file, rank)| Square::new(n - 1 - rank, file));
            boards.push(Board::new(n, queens.collect(), line));
        }
        Ok(Parsed { boards, notation: Notation::Chess, base: None })
    })
}
