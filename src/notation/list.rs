//! One number a row: lists, digit strings, and a number on each line.

use super::base::{Votes, coordinate, square};
use super::lexed::{Group, Item, Lexed};
use super::{Board, Cause, Notation, ParseError, ParseOptions, Parsed, Reading};

/// A row with no queen.
const EMPTY: usize = usize::MAX;
/// A row with no queen, written -1, as only programs that count from 0 do.
const MINUS_ONE: usize = usize::MAX - 1;

struct List {
    entries: Vec<usize>,
    line: u32,
    is_bracketed: bool,
}

fn list_of(lexed: &Lexed, group: &Group) -> List {
    let is_filler = |item: &Item| matches!(item, Item::Cells { drawn: b' ' | b'*' | b'#', .. });
    let mut items = lexed.items(group);
    while let [first, rest @ ..] = items
        && is_filler(first)
    {
        items = rest;
    }
    while let [rest @ .., last] = items
        && is_filler(last)
    {
        items = rest;
    }
    let is_dash = |item: &Item| matches!(item, Item::Cells { drawn: b'-', .. });
    let is_dashed = items.len() % 2 == 1
        && items.len() > 5
        && items.iter().enumerate().all(|(i, item)| is_dash(item) == (i % 2 == 1));
    let mut entries = Vec::new();
    for &item in items
        .iter()
        .filter(|item| !(is_dashed && is_dash(item) || matches!(item, Item::Chess { .. })))
    {
        entries.push(
            lexed
                .value(item)
                .map_or(if item == Item::Missing { MINUS_ONE } else { EMPTY }, |value| {
                    value.min(MINUS_ONE - 1)
                }),
        );
    }
    List { entries, line: group.line, is_bracketed: group.bracket != 0 }
}

/// Whether the entries are all different, and run on from 0 or from 1.
pub fn is_permutation(entries: &[usize], base: usize) -> bool {
    let mut seen = vec![false; entries.len()];
    entries.iter().all(|entry| {
        seen.get_mut(entry.wrapping_sub(base)).is_some_and(|seen| !std::mem::replace(seen, true))
    })
}

/// Lists of several numbers. Short runs of numbers in a sentence are not boards.
fn lists(lexed: &Lexed) -> Vec<List> {
    let mut lists = Vec::new();
    for group in &lexed.groups {
        let list = list_of(lexed, group);
        let has_rows = list.entries.iter().any(|&entry| entry != EMPTY) || list.is_bracketed;
        let is_digit_strings = list.entries.len() < 100
            && list.entries.iter().all(|entry| (101..MINUS_ONE).contains(entry));
        let least = if !group.in_prose { 2 } else { 4 };
        if has_rows
            && list.entries.len() >= least
            && !is_digit_strings
            && (!group.in_prose || lexed.numbers_in(group) > 1)
        {
            lists.push(list);
        }
    }
    drop_ordinals(&mut lists);
    lists
}

/// Takes the numbering off lines such as `1  2 4 1 3`, and with it any header of another length.
fn drop_ordinals(lists: &mut Vec<List>) {
    let length = lists.last().map_or(0, |last| last.entries.len());
    let mut count = 0;
    let mut boards = 0;
    for list in lists.iter().filter(|list| list.entries.len() == length) {
        count += 1;
        if list.entries[0] != count {
            return;
        }
        boards += usize::from(is_board(&list.entries[1..]) && !is_board(&list.entries));
    }
    if count > 1 && 2 * boards >= count && length > 4 {
        lists.retain_mut(|list| list.entries.len() == length && list.entries.remove(0) > 0);
    }
}

fn is_board(entries: &[usize]) -> bool {
    is_permutation(entries, 0) || is_permutation(entries, 1)
}

/// Numbers that stand alone: digit strings, or the rows of one board.
fn singles(lexed: &Lexed) -> Result<(Notation, Vec<List>), ParseError> {
    let mut column = List { entries: Vec::new(), line: 0, is_bracketed: false };
    let mut strings = Vec::new();
    let mut longest = 0;
    for group in &lexed.groups {
        if group.bracket == b'[' && lexed.items(group).is_empty() {
            strings
                .push((List { entries: Vec::new(), line: group.line, is_bracketed: true }, false));
        }
        for &item in lexed.items(group) {
            let entries: Vec<_> =
                lexed.digits(item).iter().map(|digit| usize::from(digit - b'0')).collect();
            if !group.in_prose || entries.len() > 3 && is_board(&entries) {
                longest = longest.max(entries.len());
                column
                    .entries
                    .extend(lexed.value(item).or((item == Item::Missing).then_some(MINUS_ONE)));
                column.line = if column.line == 0 { group.line } else { column.line };
            }
            if !entries.is_empty() {
                strings.push((
                    List { entries, line: group.line, is_bracketed: false },
                    group.in_prose,
                ));
            }
        }
    }
    // A column of numbers with three digits has at least a hundred of them.
    if longest > 1 && column.entries.len().checked_ilog10() < Some(longest as u32 - 1)
        || column.entries.is_empty()
    {
        let is_cut = |(list, in_prose): &&(List, bool)| {
            !in_prose && longest > 3 && list.entries.len() == longest - 1
        };
        if let Some((list, _)) = strings.iter().find(is_cut) {
            return Err(Cause::Length { length: longest - 1, n: longest }.at(list.line));
        }
        let whole =
            strings.into_iter().map(|(list, _)| list).filter(|list| list.entries.len() == longest);
        return Ok((if longest == 0 { Notation::List } else { Notation::Digits }, whole.collect()));
    }
    if let [size, rest @ ..] = &column.entries[..]
        && *size == rest.len()
        && *size > 1
    {
        if is_permutation(rest, 0) {
            return Err(Cause::AmbiguousSize.at(column.line));
        }
        if !rest.contains(&(size + 1)) {
            column.entries.remove(0);
        }
    }
    Ok((Notation::List, vec![column]))
}

/// From 1, a 0 is a row with no queen; so a 0 proves nothing where it is repeated or N appears.
fn vote(list: &List, n: usize, size_comes_first: bool, is_alone: bool) -> Option<usize> {
    let count = |wanted: usize| list.entries.iter().filter(|&&entry| entry == wanted).count();
    match (count(0), count(MINUS_ONE)) {
        _ if n == 0 => Some(0),
        (1, _) if count(n) > 0 && !is_alone => None,
        _ if count(n) > 0 => Some(1),
        (1, _) | (_, 1..) => Some(0),
        (2.., _) if list.is_bracketed => Some(0),
        (2.., _) if size_comes_first => Some(1),
        _ => None,
    }
}

fn boards(lexed: &Lexed, options: ParseOptions) -> Reading {
    let (notation, lists) = match lists(lexed) {
        lists if lists.is_empty() => singles(lexed)?,
        lists => (Notation::List, lists),
    };
    let size_of = |list: &List| list.entries.len().max(options.size.unwrap_or(0));
    let mut votes = Votes::default();
    for list in &lists {
        votes.add(vote(
            list,
            size_of(list),
            lexed.opening_number() == Some(size_of(list)),
            lists.len() == 1,
        ));
    }
    let first = lists.first().ok_or(Cause::NoBoard.at(0))?;
    // A program may print boards of several sizes, but then each is whole.
    let n = first.entries.len();
    if let Some(list) =
        lists.iter().find(|list| list.entries.len() != n && !is_board(&list.entries))
    {
        return Err(Cause::Length { length: list.entries.len(), n }.at(list.line));
    }
    // A number that fits neither base is the thing to report.
    let base = votes.decide(options, first.line);
    let mut boards = Vec::new();
    for list in &lists {
        let n = size_of(list);
        let base = base.unwrap_or(1);
        let mut queens = Vec::new();
        for (place, &entry) in list.entries.iter().enumerate() {
            if (base..MINUS_ONE).contains(&entry) {
                queens.push(square(place, coordinate(entry, base, n, list.line)?, options));
            }
        }
        boards.push(Board::new(n, queens, list.line));
    }
    Ok(Parsed { boards, notation, base: Some(base?) })
}

pub fn read(lexed: &Lexed, options: ParseOptions) -> Option<Reading> {
    Some(boards(lexed, options))
}
