//! Coordinate pairs, in brackets or one a line.

use super::base::{Votes, coordinate, square};
use super::chess::{Listed, gather, size_of};
use super::lexed::Lexed;
use super::{Board, Notation, ParseOptions, Parsed, Reading};

fn listed(lexed: &Lexed, options: ParseOptions) -> Option<Vec<Listed>> {
    let mut boards: Vec<Listed> = Vec::new();
    let mut last_line = 0;
    let mut line_has_several = false;
    let mut is_broken = false;
    for group in &lexed.groups {
        is_broken |= group.after_break;
        let numbers = lexed.numbers_in(group);
        if numbers < 2 || (group.in_prose && numbers < 4) {
            continue;
        }
        let mut values = lexed.items(group).iter().filter_map(|&item| lexed.value(item));
        let (Some(first), Some(second), None) = (values.next(), values.next(), values.next())
        else {
            return None;
        };
        let is_partial_list = group.bracket != 0 && lexed.items(group).len() > 2;
        let are_digit_strings =
            group.bracket != b'(' && first.min(second) > 100 && lexed.groups.len() < 100;
        if is_partial_list || are_digit_strings {
            return None;
        }
        // Two queens in one row are a mistake to report, so the first row coming round again starts
        // a new board only after a break or on a new line.
        let repeats_row =
            boards.last().is_some_and(|(squares, _)| squares[0].0 == first && squares.len() > 1);
        let is_new_line = group.line != last_line;
        let starts_board = repeats_row && (is_new_line || is_broken)
            || line_has_several && is_new_line && is_broken;
        gather(&mut boards, (first, second), group.line, starts_board);
        last_line = group.line;
        line_has_several = !is_new_line;
        is_broken = false;
    }
    // `[ 1 0 ]` alone is a list.
    let is_list = matches!(&boards[..], [(squares, _)] if matches!(squares[..], [(0..=2, 0..=2)]))
        && options.size.is_none_or(|size| size == 2)
        && lexed.groups.iter().all(|group| group.bracket != b'(');
    (!boards.is_empty() && !is_list).then_some(boards)
}

/// Lone numbers that count up the rows and give each a column: `{0: 1, 1: 3, …}`, `board[0] = 1`,
/// or "Queen 1 at row 1, column 2".
fn keyed(lexed: &Lexed) -> Option<Vec<Listed>> {
    let mut numbers = Vec::new();
    for group in &lexed.groups {
        if lexed.numbers_in(group) > 2 {
            return None;
        }
        numbers.extend(lexed.items(group).iter().filter_map(|&item| lexed.value(item)));
    }
    (2..=3).find_map(|stride| {
        let squares: Vec<_> = numbers
            .chunks_exact(stride)
            .map(|entry| (entry[stride - 2], entry[stride - 1]))
            .collect();
        let first = squares.first()?.0.min(2);
        let counts_up = squares
            .iter()
            .zip(first..)
            .all(|(&(row, col), expected)| row == expected && col <= squares.len());
        let is_whole = first < 2 && squares.len() > 3 && squares.len() * stride == numbers.len();
        (is_whole && counts_up).then(|| vec![(squares, lexed.groups[0].line)])
    })
}

pub fn read(lexed: &Lexed, options: ParseOptions) -> Option<Reading> {
    let listed = keyed(lexed).or_else(|| listed(lexed, options))?;
    let largest = |squares: &[(usize, usize)]| {
        squares.iter().fold(0, |largest, &(a, b)| largest.max(a).max(b))
    };
    let mut votes = Votes::default();
    for (squares, _) in &listed {
        let has_zero = squares.iter().any(|&(a, b)| a.min(b) == 0);
        let size = options.size.or(lexed.opening_number().filter(|&size| size >= squares.len()));
        let reaches_edge = largest(squares) == squares.len() && options.size.is_none()
            || Some(largest(squares)) == size;
        votes.add(if has_zero { Some(0) } else { reaches_edge.then_some(1) });
    }
    Some(votes.decide(options, listed[0].1).and_then(|base| {
        let mut boards = Vec::new();
        for (squares, line) in &listed {
            let n =
                size_of(lexed, options, squares.len(), largest(squares).saturating_add(1) - base);
            let mut queens = Vec::new();
            for &(first, second) in squares {
                queens.push(square(
                    coordinate(first, base, n, *line)?,
                    coordinate(second, base, n, *line)?,
                    options,
                ));
            }
            boards.push(Board::new(n, queens, *line));
        }
        Ok(Parsed { boards, notation: Notation::Pairs, base: Some(base) })
    }))
}
