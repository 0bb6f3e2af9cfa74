//! Runs of the programs in tests/programs, some with a fault put in, as the page's runners gave them.

use super::{blame, verdict_of};
use crate::trace::judge::Judge;
use crate::trace::moments::WrongKind;
use crate::trace::outline::Outline;
use crate::trace::run::Run;
use crate::trace::verdict::Verdict;
use std::collections::BTreeMap;

#[derive(serde::Deserialize)]
struct Recording {
    outline: Outline,
    runs: Vec<(usize, Run)>,
}

fn verdicts() -> BTreeMap<String, Verdict> {
    let recordings: BTreeMap<String, Recording> =
        serde_json::from_str(include_str!("../../../tests/recorded-runs.json")).unwrap();
    let judged = recordings.into_iter().map(|(name, Recording { outline, runs })| {
        let mut judge = Judge::new(outline);
        runs.into_iter().for_each(|(n, run)| judge.add(n, run));
        (name, verdict_of(&mut judge))
    });
    judged.collect()
}

#[test]
fn recorded_runs_get_their_verdicts() {
    let verdicts = verdicts();
    for name in ["bits.py", "entry.js", "first-by-column.py", "half.py", "last-row.py"] {
        let Verdict { passed, sizes, .. } = &verdicts[name];
        assert!(passed, "{name}");
        assert!(sizes.iter().any(|it| it.search.as_ref().is_some_and(|it| it.steps > 0)), "{name}");
    }
    for (name, kind, lines) in [
        ("flags.py with no undo", WrongKind::Kept, [15, 15]),
        ("judge.js with a short loop", WrongKind::Skipped, [13, 13]),
        ("promising.py with a self-check", WrongKind::Refused, [1, 7]),
        ("array.py with a break", WrongKind::LeftEarly, [18, 18]),
    ] {
        assert_eq!(blame(&verdicts[name]), Some((kind, Some(lines))), "{name}");
    }
}
