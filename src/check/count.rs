//! Finds the count in a text that has no boards.

use super::totals::{Doubts, the_one};
use crate::notation::stated::{Role, Stated, numbers_in};
use crate::notation::{Input, ReadOptions};
use crate::{Cause, MAX_SIZE, ParseError};

/// The count, and the size that it is for.
pub fn find(
    input: &Input,
    options: ReadOptions,
) -> Result<Option<(Stated, Option<usize>, Doubts)>, ParseError> {
    let text = &input.text;
    let mut numbers: Vec<_> =
        numbers_in(text, text.all()).filter(|it| it.role != Role::Mention).collect();
    let chosen = options.chosen_size().map(|n| n as u64);
    let has_total = numbers.iter().any(|it| it.role == Role::Total);
    // What was typed comes first, and is N. A prompt shares its line with the count if nothing is
    // echoed, so a number that may be either is N only if it is the chosen one or a total follows.
    if let [first, _, ..] = &mut numbers[..]
        && matches!(first.role, Role::Answer | Role::Bare | Role::Unknown)
        && (Some(first.value) == chosen
            || first.role == Role::Answer && has_total && first.value <= MAX_SIZE as u64)
    {
        first.role = Role::Size;
    }
    if let [only] = &mut numbers[..]
        && only.role == Role::Size
        && chosen.is_some_and(|n| n != only.value)
        && text.bytes[..only.at].trim_ascii_end().ends_with(b"=")
    {
        only.role = Role::Answer;
    }
    let named = the_one(text, &numbers, &[Role::Size]);
    let named = named.map_err(|error| ParseError { cause: Cause::CountTable, ..error })?;
    let size = options.size.or(named.map(|it| it.value.min(u32::MAX.into()) as usize));
    let error = input.error_message();
    let count = match the_one(text, &numbers, &[Role::Total])? {
        None => the_one(text, &numbers, &[Role::Bare, Role::Answer, Role::Unknown, Role::Unique])?,
        total => total,
    };
    let Some(count) =
        count.filter(|it| error.is_none() || matches!(it.role, Role::Total | Role::Bare))
    else {
        return error.map_or(Ok(None), Err);
    };
    let unclear = text.refuse(Cause::UnclearNumber { value: count.value }, count.at);
    // A program that has crashed may have printed no more than the N that it was given.
    let may_be_size = count.role == Role::Answer && Some(count.value) == chosen;
    let if_wrong = error.or((count.role == Role::Unique || may_be_size).then_some(unclear));
    Ok(Some((count, size.or(options.likely_size), Doubts { if_correct: error, if_wrong })))
}
