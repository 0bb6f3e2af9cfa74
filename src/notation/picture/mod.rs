//! Pictures of boards: character grids, LeetCode's arrays and 0/1 matrices.
//!
//! The same lines can be laid out in a few ways: with or without row numbers, stacked or side by
//! side. Each layout that the text allows is tried, and must account for every row.

mod legend;
mod rows;
mod stack;

use super::reading::{ReadOptions, Reading, Sink, Tally};
use super::text::Text;
use super::{Cause, Notation};
use legend::Survey;
use rows::{Arrangement, Layout};
use stack::Stacks;

pub fn read_grid(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let has_marks = text.bytes.iter().any(|&byte| super::atom::is_mark(byte) || byte == b'|');
    has_marks.then(|| read(text, false, options))?
}

pub fn read_matrix(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    read(text, true, options)
}

fn rank(tally: &Tally) -> impl Ord + use<> {
    (tally.faults == 0, tally.solutions, tally.full)
}

fn read(text: &Text, is_matrix: bool, options: ReadOptions) -> Option<Reading<'_>> {
    let mut best: Option<Reading> = None;
    for has_labels in [false, true] {
        let stacked = Layout { is_matrix, has_labels, arrangement: Arrangement::Stacked };
        let survey = Survey::of(text, stacked);
        let others =
            [(Arrangement::SideBySide, survey.has_gaps), (Arrangement::Flat, survey.has_flat_rows)];
        let may_have_labels = survey.has_edge_numbers;
        let other_surveys = others.into_iter().filter(|(_, is_possible)| *is_possible);
        let other_surveys = other_surveys
            .map(|(arrangement, _)| Survey::of(text, Layout { arrangement, ..stacked }));
        for reading in
            [survey].into_iter().chain(other_surveys).filter_map(|it| read_as(text, it, options))
        {
            match &mut best {
                Some(best) if rank(&reading.tally) < rank(&best.tally) => {}
                Some(best) if rank(&reading.tally) == rank(&best.tally) => {
                    if best.tally.is_perfect()
                        && best.tally.fingerprint != reading.tally.fingerprint
                    {
                        best.refusal = Some(Cause::TwoLayouts.at(best.tally.first_line as u32));
                    }
                }
                _ => best = Some(reading),
            }
        }
        if !may_have_labels || best.as_ref().is_some_and(|best| best.tally.is_perfect()) {
            break;
        }
    }
    best
}

fn read_as(text: &Text, survey: Survey, options: ReadOptions) -> Option<Reading<'_>> {
    if !survey.is_picture() {
        return None;
    }
    let notation = match survey.layout.is_matrix {
        true => Notation::Matrix,
        false if survey.is_quoted => Notation::LeetCode,
        false => Notation::Grid,
    };
    let attempt = |legend: legend::Legend, keeps_rules: bool| {
        let (layout, width) = (survey.layout, survey.width());
        let emit = move |sink: &mut dyn Sink| {
            let mut stacks =
                Stacks::new(legend, layout, width, keeps_rules, text.most_squares(), sink);
            rows::for_each(text, layout, &mut |event| stacks.add(event));
            stacks.finish();
        };
        Reading::drawn(notation, Box::new(emit))
    };
    let legend = survey.legend();
    // A line of dashes is a rule, unless the boards are whole only with it as an empty row.
    let mut reading = attempt(legend, survey.has_only_rules());
    if reading.as_ref().is_none_or(|it| it.tally.faults > 0) {
        reading = attempt(legend, true).filter(|it| it.tally.faults == 0).or(reading);
    }
    // Stars among dots are blocked squares, unless they solve the board or there are several.
    if let Some(starred) = survey.with_star_as_queen().and_then(|legend| attempt(legend, false))
        && starred.tally.faults == 0
        && (starred.tally.solutions == 1 || starred.tally.boards > 1)
    {
        return Some(starred);
    }
    reading.filter(|it| {
        it.tally.is_perfect() || options.notation.is_some() || !survey.could_be_lists(&it.tally)
    })
}
