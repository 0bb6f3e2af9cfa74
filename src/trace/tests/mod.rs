mod model;
mod recorded;

use super::judge::Judge;
use super::moments::WrongKind;
use super::outline::Lines;
use super::verdict::{Grade, Verdict};
use crate::search::Until;
use crate::{Action, Search};
use model::{Fault, Model, Output, State};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn verdict_of(judge: &mut Judge) -> Verdict {
    std::iter::repeat_with(|| judge.work()).flatten().next().unwrap()
}

fn judge(model: &Model) -> (Judge, Verdict) {
    let mut judge = Judge::new(model::outline());
    for n in [4, 5, 1, 2, 3, 6] {
        judge.add(n, model.run(n));
    }
    let verdict = verdict_of(&mut judge);
    (judge, verdict)
}

fn blame(verdict: &Verdict) -> Option<(WrongKind, Option<Lines>)> {
    let size = verdict.sizes.iter().find(|size| Some(size.n) == verdict.failing)?;
    size.wrong.as_ref().map(|wrong| (wrong.kind, wrong.lines))
}

fn models(faults: impl Strategy<Value = Option<Fault>>) -> impl Strategy<Value = Model> {
    let outputs = prop::sample::select(&[Output::Count, Output::Boards, Output::First][..]);
    let states = prop::sample::select(&[State::Array, State::Flags][..]);
    (faults, outputs, states, 0..2i64, any::<[bool; 2]>(), any::<u32>()).prop_map(
        |(fault, output, state, base, [by_column, goes_left], noise)| {
            let state = if matches!(fault, Some(Fault::NoUndo(_))) { State::Flags } else { state };
            let output = if fault == Some(Fault::StaleBoard) { Output::Boards } else { output };
            Model { fault, output, state, base, by_column, goes_left, noise }
        },
    )
}

fn faults() -> impl Strategy<Value = Option<Fault>> {
    use Fault::*;
    let plain =
        [EarlyGoal, LateGoal, LoopTooFar, LoopTooShort, LoopStartsLate, SelfCheck, StaleBoard];
    let faults = prop_oneof![
        prop::sample::select(plain.to_vec()),
        (0..3usize).prop_map(ForgottenLine),
        (0..3usize).prop_map(NoUndo),
        (0..2usize).prop_map(SkippedRow),
    ];
    faults.prop_map(Some)
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(23),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_search_with_no_fault_is_never_blamed(model in models(Just(None))) {
        let (_, verdict) = judge(&model);
        prop_assert!(verdict.passed);
        prop_assert_eq!(verdict.mistake, None);
        for size in &verdict.sizes {
            let search = size.search.as_ref().unwrap();
            prop_assert!(size.wrong.is_none());
            prop_assert_eq!((search.base as i64, search.by_column), (model.base, model.by_column));
        }
    }

    #[test]
    fn a_search_with_one_fault_is_blamed_at_that_fault(model in models(faults())) {
        let (_, verdict) = judge(&model);
        let (kind, line) = model.fault.unwrap().blame();
        // A search for one solution may find it in spite of a fault, and is then right.
        prop_assume!(!(verdict.passed && model.output == Output::First));
        prop_assert!(!verdict.passed);
        let (found, lines) = blame(&verdict).unwrap();
        prop_assert_eq!(found, kind);
        prop_assert!(lines.is_some());
        for wrong in verdict.sizes.iter().flat_map(|size| &size.wrong) {
            let holds_it = |[first, last]: Lines| (first..=last).contains(&line) && last - first < 5;
            prop_assert!(wrong.lines.is_none_or(holds_it), "{wrong:?}");
        }
    }
}

#[test]
fn the_replay_of_plain_backtracking_has_the_steps_of_our_own_search() {
    let (judge, _) = judge(&Model::default());
    let mut ours =
        Search::with_strategy(&crate::Puzzle::new(6).unwrap(), crate::Strategy::Bitmask, 0);
    let mut replay = judge.timeline(6).unwrap();
    let steps: Vec<_> = std::iter::from_fn(|| ours.step()).collect();
    assert_eq!(std::iter::from_fn(|| replay.step()).collect::<Vec<_>>(), steps);

    replay.go(0, Until::Target, u64::MAX);
    replay.go(u64::MAX, Until::Solution, u64::MAX);
    assert_eq!(replay.state().step.unwrap().action, Action::Solution(vec![1, 3, 5, 0, 2, 4]));
    assert_eq!(replay.tree().iter().filter(|node| node.on_path).count(), 6);
}

#[test]
fn a_mistake_is_named_only_if_it_fits_every_size_and_the_search() {
    let mistake = |fault| judge(&Model { fault: Some(fault), ..Model::default() }).1.mistake;
    assert_eq!(mistake(Fault::ForgottenLine(0)), Some("no-column-check"));
    assert_eq!(mistake(Fault::ForgottenLine(2)), Some("one-diagonal"));
    // By symmetry, its counts are those of a last queen that is not tested.
    assert_eq!(mistake(Fault::SkippedRow(0)), None);

    let mut judge = Judge::new(model::outline());
    judge.add(5, Model { fault: Some(Fault::ForgottenLine(1)), ..Model::default() }.run(5));
    judge.add(6, Model::default().run(6));
    assert_eq!(verdict_of(&mut judge).mistake, None);
}

/// The first letter of each size's grade, from N=1, for a program with these outputs and no recursion.
fn grades(outputs: [&str; 5]) -> String {
    let mut judge = Judge::new(Default::default());
    for n in [4, 5, 1, 2, 3] {
        let output = outputs[n - 1].to_owned();
        judge.add(n, super::run::Run { output, steps: 1000, ..Default::default() });
    }
    let letter = |grade: Grade| format!("{grade:?}").to_lowercase().remove(0);
    verdict_of(&mut judge).sizes.iter().map(|size| letter(size.verdict)).collect()
}

#[test]
fn small_sizes_are_read_as_the_larger_ones_show() {
    let (four, five) = ("1 3 0 2", "0 2 4 1 3");
    assert_eq!(grades(["0", "", "None", four, five]), "rrrrr");
    assert_eq!(grades(["0", "0", "0", "2", "10"]), "wrrrr");
    assert_eq!(grades(["No solution", "No solution", "No solution", "2", "10"]), "wrrrr");
    let message = "N must be at least 4";
    assert_eq!(grades([message, message, message, "2", "10"]), "dddrr");
    assert_eq!(grades(["", "", "", "", ""]), "uuuuu");
    assert_eq!(grades(["2", "2", "2", "2", "2"]), "wwwrw");
}

#[test]
fn a_returned_list_may_not_hold_the_boards_of_an_earlier_call() {
    let mut judge = Judge::new(Default::default());
    let four = "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]";
    for (n, value) in [(4, four), (2, "[['Q']]"), (3, "[]")] {
        let value = Some(value.to_owned());
        judge.add(n, super::run::Run { value, steps: 1000, ..Default::default() });
    }
    let grades: Vec<_> = verdict_of(&mut judge).sizes.iter().map(|size| size.verdict).collect();
    assert_eq!(grades, [Grade::Wrong, Grade::Right, Grade::Right]);
}

#[test]
fn a_forged_run_is_refused() {
    let run = |call: &str| {
        super::run::Run::from_json(&format!(
            r#"{{"functions":[{{"name":"f","calls":1}}],"calls":[{call}]}}"#
        ))
    };
    let sound = r#"{"function":0,"parent":null,"line":1,"passes":0,"variables":[],"arguments":[]}"#;
    assert!(run(sound).is_some());
    for (field, forged) in [("null", "0"), (r#"n":0"#, r#"n":1"#), ("[],", "[0],"), (":1", ":-1")] {
        assert!(run(&sound.replacen(field, forged, 1)).is_none(), "{forged}");
    }
}
