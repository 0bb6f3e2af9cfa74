//! The first moment at which the search of a wrong program breaks the rules, and the lines that
//! made it do so. A moment is named only if it accounts for what the program printed.

use super::marks::{Kept, kept_variables, shared_rows, unchanged};
use super::moments::{Case, Wrong, WrongKind};
use super::outline::{Lines, Outline};
use super::roles::Roles;
use super::search::Search;

/// What all sizes together show of a program. A cause that one size rules out is named at none.
pub struct Evidence<'a> {
    cases: &'a [Case<'a>],
    roles: Option<Roles<'a>>,
    /// Those that keep marks, and so make the test go wrong.
    kept_in_test: Vec<String>,
    /// All that keep marks.
    kept: Vec<Kept>,
    /// The board whose rows are one list.
    shared: Option<String>,
    /// All that the test looks in, if no queen is ever written there.
    unchanged: Vec<String>,
    /// Whether attacked queens are seen to reach the output.
    accepts: bool,
    is_last_row_unchecked: bool,
}

impl<'a> Evidence<'a> {
    /// `mistake` is the known one that gives the output of every size.
    pub fn new(cases: &'a [Case<'a>], outline: &'a Outline, mistake: Option<&str>) -> Self {
        let roles = cases.first().and_then(|Case { run, search: Search { style, .. }, .. }| {
            Roles::new(outline, run, style.reading.function, style.checks_on_entry)
        });
        let mut kept = Vec::new();
        for case in cases.iter().filter(|case| case.answer.n >= 4) {
            for variable in kept_variables(case.search, case.run) {
                if kept.iter().all(|it: &Kept| it.name != variable.name) {
                    kept.push(variable);
                }
            }
        }
        let test_reads = |name: &str| roles.as_ref().is_some_and(|roles| roles.test_reads(name));
        let in_test: Vec<_> = kept.iter().filter(|it| test_reads(&it.name)).collect();
        let may_accept = in_test.iter().any(|it| !it.holds_columns);
        let fits = mistake.is_none()
            && cases.iter().all(|case| case.fits_kept_marks(may_accept))
            && cases.iter().any(|case| !case.passed_over().is_empty() || case.accepted().is_some());
        // An old entry in an array of columns is not to blame where a real mark stays too.
        let is_blamed = |it: &&&Kept| !(may_accept && it.holds_columns);
        let blamed = in_test.iter().filter(|_| fits).filter(is_blamed);
        let kept_in_test = blamed.map(|it| it.name.clone()).collect();
        let is_read = |it: &&Case| it.run.is_whole() && it.answer.report.is_ok();
        let mut whole = cases.iter().filter(is_read).filter(|it| it.accepted().is_some());
        let accepts = whole.clone().any(|it| !it.is_right) && whole.all(Case::keeps_full_boards);
        let is_last_row_unchecked = mistake == Some("last-row-unchecked");
        let shared = cases.iter().find_map(|case| shared_rows(case.search, case.run));

        let largest = cases.last().filter(|case| case.accepted().is_some());
        let unchanged = largest.map_or(Vec::new(), |it| unchanged(it.search, it.run, test_reads));
        Self { cases, roles, kept_in_test, kept, shared, unchanged, accepts, is_last_row_unchecked }
    }

    fn lines(&self, find: impl Fn(&Roles) -> Option<Lines>) -> Option<Lines> {
        self.roles.as_ref().and_then(find)
    }

    fn kept_marks(&self, case: &Case, names: Vec<String>) -> Option<Wrong> {
        let (step, queen) = case.first_removal().filter(|_| !names.is_empty())?;
        let lines =
            self.lines(|roles| roles.marks(&names.iter().map(String::as_str).collect::<Vec<_>>()));
        let wrong = case.at_queen(WrongKind::Kept, queen);
        Some(Wrong { step, lines, variables: names, attack: None, ..wrong })
    }

    /// Whether any size has a queen in a column, counted from the nearer edge.
    fn is_column_used(&self, n: usize, col: i32) -> bool {
        let from_end = 2 * col >= n as i32 && n > 1;
        self.cases.iter().any(|Case { search: Search { tree, .. }, .. }| {
            let wanted = if from_end { col + tree.n as i32 - n as i32 } else { col };
            (n > 1 || tree.n == 1) && tree.queens().any(|it| tree[it].col == wanted)
        })
    }

    fn in_search(&self, case: &Case) -> Option<Wrong> {
        let has_guards = self.roles.as_ref().is_none_or(Roles::has_guards);
        let is_used = |col| self.is_column_used(case.answer.n, col);
        let accepted = case.accepted();
        let goal_returns = self.roles.as_ref().is_some_and(Roles::goal_returns);
        let early_goal = case.early_goal();
        let is_lossy = case.loses_solutions() && early_goal.is_none();
        let found = [
            case.off_board(),
            case.unchecked().filter(|_| self.is_last_row_unchecked),
            accepted.clone().filter(|_| self.accepts),
            early_goal,
            case.late_goal().filter(|_| goal_returns),
            case.untried(has_guards, &is_used).filter(|_| is_lossy),
        ];
        let first = found.into_iter().flatten().min_by_key(|wrong| wrong.step)?;
        // Attacked queens that are not to blame mean that the calls are not the plain search.
        let is_plain = accepted.is_none_or(|it| it.step >= first.step);
        (is_plain || first.kind == WrongKind::OffBoard).then_some(first)
    }

    fn overflow(case: &Case) -> Option<Wrong> {
        let overflow = case.run.overflow.as_ref().filter(|it| it.write)?;
        let Search { tree, events, .. } = case.search;
        // Only an array that is too short for the rows shows which queen it has no room for.
        let row = overflow.index - case.search.style.reading.base() as i64;
        let last = tree.last();
        let col = tree.untried_under(last).next().filter(|_| row == tree[last].depth as i64)?;
        let lines = Some([overflow.declared; 2]).filter(|_| overflow.declared > 0);
        let wrong = case.at(WrongKind::Overflow, events.len() as u64, tree[last].depth + 1, col);
        Some(Wrong { lines, ..wrong })
    }

    /// The first wrong moment of a size that is not right.
    pub fn first_wrong(&self, case: &Case) -> Option<Wrong> {
        if let Some(name) = &self.shared {
            let wrong = case.at_queen(WrongKind::SharedRows, case.search.tree.queens().next()?);
            let lines = self.lines(|roles| roles.making_of(name));
            return Some(Wrong { lines, variables: vec![name.clone()], ..wrong });
        }
        if !self.unchanged.is_empty() {
            let wrong = case.at_queen(WrongKind::Unstored, case.search.tree.queens().next()?);
            let lines = self.lines(|roles| roles.placing());
            return Some(Wrong { lines, variables: self.unchanged.clone(), ..wrong });
        }
        if let Some(kept) = self.kept_marks(case, self.kept_in_test.clone()) {
            return Some(kept);
        }
        let Some(wrong) = self.in_search(case) else {
            let names = self.kept.iter().map(|it| it.name.clone()).collect();
            let on_board = self.kept_marks(case, names).filter(|_| case.shows_old_queens());
            return on_board.or_else(|| Self::overflow(case));
        };
        let lines = self.lines(|roles| match wrong.kind {
            WrongKind::Accepted | WrongKind::Refused => roles.test(),
            WrongKind::Unchecked => roles.goal_and_guard(),
            WrongKind::Skipped | WrongKind::OffBoard => roles.loop_head(),
            WrongKind::LeftEarly => roles.loop_exits(),
            WrongKind::EarlyGoal | WrongKind::LateGoal => roles.goal(),
            WrongKind::Untried
            | WrongKind::Kept
            | WrongKind::Unstored
            | WrongKind::SharedRows
            | WrongKind::Overflow => None,
        });
        Some(Wrong { lines, ..wrong })
    }
}
