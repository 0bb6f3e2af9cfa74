//! Which lines of a program play which role in its search: the goal, the loop, the test, the marks.

use super::outline::PartKind::{Branch, Call, Condition, Exit, Function, Loop, Range, Write};
use super::outline::{Lines, Outline};
use super::run::Run;

pub struct Roles<'a> {
    outline: &'a Outline,
    /// The functions that can reach themselves.
    recursive: Vec<usize>,
    /// The call that goes on to the next row.
    call: usize,
    /// The function that makes that call.
    function: usize,
    /// The loop over the columns.
    columns: Option<usize>,
    /// The branch that sees that the board is full.
    goal: Option<usize>,
    /// The conditions that stand between a square and the call.
    guards: Vec<usize>,
}

impl<'a> Roles<'a> {
    /// `callee` is the place, among a run's functions, of the one whose calls are the choices.
    pub fn new(
        outline: &'a Outline,
        run: &Run,
        callee: usize,
        checks_on_entry: bool,
    ) -> Option<Self> {
        let recursive: Vec<_> =
            run.functions.iter().filter_map(|it| outline.function_named(&it.name)).collect();
        let caller_of = |call| outline.around(call, Function).find(|it| recursive.contains(it));
        let calls_of = |name: &str| -> Vec<_> {
            let calls = outline.all(Call).filter(|&call| outline[call].name == name);
            calls.filter_map(|call| Some((call, caller_of(call)?))).collect()
        };
        let loop_of = |&(call, caller): &(usize, usize)| {
            outline.around(call, Loop).next().filter(|&it| outline.holds(caller, it))
        };
        let calls = calls_of(&run.functions[callee].name);
        let &(call, function) = calls.iter().max_by_key(|it| loop_of(it).is_some())?;
        // A helper may stand between the loop and the call.
        let columns = loop_of(&(call, function))
            .or_else(|| calls_of(&outline[function].name).iter().find_map(loop_of));
        let mut roles =
            Self { outline, recursive, call, function, columns, goal: None, guards: Vec::new() };
        roles.goal = roles.find_goal();
        roles.guards = roles.find_guards(checks_on_entry);
        Some(roles)
    }

    fn condition_of(&self, branch: usize) -> Option<usize> {
        self.outline.inside(branch, Condition).next()
    }

    fn range(&self) -> Option<usize> {
        self.outline.inside(self.columns?, Range).next()
    }

    /// The program's own functions that a part calls, but for the recursive ones.
    fn helpers_of(&self, part: usize) -> Vec<usize> {
        let callees = self.outline.inside(part, Call).map(|call| &self.outline[call].name);
        let functions = callees.filter_map(|name| self.outline.function_named(name));
        functions.filter(|function| !self.recursive.contains(function)).collect()
    }

    /// The goal compares the depth with N, so it shares names with the call and with the loop. It
    /// comes before the loop, or else it takes the place of the last call.
    fn find_goal(&self) -> Option<usize> {
        let outline = self.outline;
        let known: Vec<_> = [Some(self.call), self.range()]
            .into_iter()
            .flatten()
            .flat_map(|part| outline.names_in(part))
            .collect();
        let is_goal = |&branch: &usize| {
            self.condition_of(branch).is_some_and(|condition| {
                self.helpers_of(condition).is_empty()
                    && outline.names_in(condition).count() <= 4
                    && outline.names_in(condition).any(|name| known.contains(&name))
            })
        };
        let searcher = self.columns.and_then(|it| outline.around(it, Function).next());
        let searcher = searcher.unwrap_or(self.function);
        let is_in_a_loop =
            |branch| outline.around(branch, Loop).any(|it| outline.holds(searcher, it));
        let before = outline.inside(searcher, Branch).filter(|&it| !is_in_a_loop(it)).find(is_goal);
        let has_other_arm = |&branch: &usize| {
            outline[branch].end > outline[self.call].end
                || (branch..self.call)
                    .any(|it| outline[it].kind == Write && !outline.holds(it, self.call))
        };
        before.or_else(|| {
            let mut around = outline.around(self.call, Branch);
            let (inner, outer) = (around.next(), around.next());
            inner.filter(|_| outer.is_some()).filter(is_goal).filter(has_other_arm)
        })
    }

    /// Where a square is tested: in the loop, unless the program calls first.
    fn scope(&self, checks_on_entry: bool) -> usize {
        let own_loop = self.columns.filter(|&it| self.outline.holds(it, self.call));
        own_loop.filter(|_| !checks_on_entry).unwrap_or(self.function)
    }

    fn find_guards(&self, checks_on_entry: bool) -> Vec<usize> {
        let outline = self.outline;
        let scope = self.scope(checks_on_entry);
        // In a comprehension, the call is written before the loop and its condition.
        let is_comprehension = self.range().is_some_and(|range| range > self.call);
        let is_of_goal = |condition| {
            self.goal.is_some_and(|goal| {
                Some(condition) == self.condition_of(goal)
                    || outline.holds(goal, condition) && !outline.holds(goal, self.call)
            })
        };
        let conditions = outline.inside(scope, Condition);
        // `if solve(row + 1)` asks whether the search is over, and not whether a square is safe.
        let is_only_the_call = |it: usize| {
            outline.holds(it, self.call)
                && it + 1 == self.call
                && outline[it].end == outline[self.call].end
        };
        conditions
            .filter(|&it| (it < self.call || is_comprehension) && !is_of_goal(it))
            .filter(|&it| !is_only_the_call(it))
            .collect()
    }

    /// The guards, or else the range of a loop that goes through safe squares only.
    fn deciders(&self) -> Vec<usize> {
        if self.guards.is_empty() { Vec::from_iter(self.range()) } else { self.guards.clone() }
    }

    /// The statements before the call that set what the deciders read.
    fn preparations(&self) -> Vec<usize> {
        let outline = self.outline;
        let deciders = self.deciders();
        let read: Vec<_> = deciders.iter().flat_map(|&it| outline.names_in(it)).collect();
        let is_in_columns = |it| self.columns.is_some_and(|columns| outline.holds(columns, it));
        let scope = match deciders.iter().all(|&it| self.guards.contains(&it) && is_in_columns(it))
        {
            true => self.columns.unwrap_or(self.function),
            false => self.function,
        };
        let is_in_range = |write| self.range().is_some_and(|range| outline.holds(range, write));
        let is_in_goal = |write| {
            self.goal.is_some_and(|it| outline.holds(it, write) && !outline.holds(it, self.call))
        };
        // A flag that an inner loop sets stands for all of that loop.
        let statement_of = |write| {
            let loops = outline.around(write, Loop).filter(|&it| !outline.holds(it, self.call));
            loops.last().filter(|&it| outline.holds(scope, it)).unwrap_or(write)
        };
        (outline.inside(scope, Write))
            .filter(|&it| it < self.call && !outline.holds(it, self.call))
            .filter(|&it| read.contains(&outline[it].name.as_str()))
            .filter(|&it| !is_in_range(it) && !is_in_goal(it))
            .map(statement_of)
            .collect()
    }

    /// The functions that the test is made of, with those that they call.
    fn test_functions(&self) -> Vec<usize> {
        let parts = [self.deciders(), self.preparations()].concat();
        let mut functions: Vec<_> = parts.iter().flat_map(|&it| self.helpers_of(it)).collect();
        let called: Vec<_> = functions.iter().flat_map(|&it| self.helpers_of(it)).collect();
        functions.extend(called);
        functions
    }

    /// The test itself, and not the line that calls it.
    pub fn test(&self) -> Option<Lines> {
        let outline = self.outline;
        if let Some(lines) = self.late_placing() {
            return Some(lines);
        }
        let functions = self.test_functions();
        if let Some(span @ [first, last]) = outline.span(functions.iter().copied()) {
            // Functions on both sides of the search are no one stretch of lines.
            let line = outline[self.call].lines[0];
            return (!(first..=last).contains(&line)).then_some(span);
        }
        let loops = self.guards.iter().flat_map(|&guard| outline.around(guard, Loop));
        let inner_loops = loops.filter(|&it| !outline.holds(it, self.call));
        // Where nothing guards the call, what it passes on decides the next row's squares.
        let call = self.guards.is_empty().then_some(self.call);
        let parts = [self.deciders(), self.preparations()].concat();
        // A mark that is cleared even where no queen was placed makes a right test go wrong.
        let branch = outline.around(self.call, Branch).find(|&it| Some(it) != self.goal);
        let is_misplaced = |&undo: &usize| branch.is_some_and(|it| !outline.holds(it, undo));
        let undos = self.undos().into_iter().filter(is_misplaced);
        let marks_for_it = |&call: &usize| {
            let helper = outline.function_named(&outline[call].name);
            let helper = helper.filter(|it| !self.recursive.contains(it));
            let mut writes = helper.into_iter().flat_map(|it| outline.inside(it, Write));
            writes.any(|write| self.test_reads(&outline[write].name))
        };
        let markings = outline.inside(self.scope(false), Call).filter(marks_for_it);
        outline.span(parts.into_iter().chain(inner_loops).chain(call).chain(undos).chain(markings))
    }

    /// A test that is never told the column, with the line that writes the column down after it.
    fn late_placing(&self) -> Option<Lines> {
        let (outline, columns, guard) = (self.outline, self.columns?, *self.guards.first()?);

        let is_in_range = |write| self.range().is_some_and(|range| outline.holds(range, write));
        let placing = outline.inside(columns, Write).find(|&it| !is_in_range(it))?;
        let is_written = |&name: &&str| outline.names_in(placing).any(|it| it == name);
        let column = outline.names_in(self.range()?).find(is_written)?;
        let is_late = outline.holds(columns, guard)
            && (guard..self.call).contains(&placing)
            && self.test_reads(&outline[placing].name)
            && !self.test_reads(column);
        outline.span([guard, placing]).filter(|_| is_late)
    }

    /// The statements after the call that change a variable which is also changed before it.
    fn undos(&self) -> Vec<usize> {
        let outline = self.outline;
        let writes = || outline.inside(self.scope(false), Write);
        let is_marked = |name: &str| {
            writes().any(|it| outline[it].end <= self.call && outline[it].name == name)
        };
        writes().filter(|&it| it > self.call && is_marked(&outline[it].name)).collect()
    }

    /// Whether the test mentions a variable.
    pub fn test_reads(&self, name: &str) -> bool {
        let parts = [self.deciders(), self.preparations(), self.test_functions()].concat();
        let is_read_in = |part: usize| match self.outline[part].kind {
            Write => false,
            _ => self.outline.names_in(part).any(|it| it == name),
        };
        parts.into_iter().any(is_read_in)
    }

    /// From the test to the call, between which a queen is to be written down.
    pub fn placing(&self) -> Option<Lines> {
        self.outline.span(self.guards.last().copied().into_iter().chain([self.call]))
    }

    pub fn has_guards(&self) -> bool {
        !self.guards.is_empty()
    }

    pub fn loop_head(&self) -> Option<Lines> {
        self.outline.span(self.range())
    }

    /// The statements that leave the loop over the columns.
    pub fn loop_exits(&self) -> Option<Lines> {
        let (outline, columns) = (self.outline, self.columns?);
        let leaves_it = |&exit: &usize| {
            outline.around(exit, Loop).next() == Some(columns)
                && !outline.around(exit, Function).any(|it| outline.holds(columns, it))
        };
        outline.span(outline.inside(columns, Exit).filter(leaves_it))
    }

    pub fn goal(&self) -> Option<Lines> {
        self.outline.span(self.condition_of(self.goal?))
    }

    /// Whether a full board is meant to end the call before its loop.
    pub fn goal_returns(&self) -> bool {
        self.goal.is_some_and(|goal| {
            !self.outline.holds(goal, self.call) && self.outline.inside(goal, Exit).next().is_some()
        })
    }

    /// The goal, with the guard that comes too late for the last queen.
    pub fn goal_and_guard(&self) -> Option<Lines> {
        let goal = self.goal.and_then(|goal| self.condition_of(goal));
        self.outline.span(goal.into_iter().chain(self.guards.first().copied()))
    }

    /// The statements outside the search that give a variable its value.
    pub fn making_of(&self, name: &str) -> Option<Lines> {
        let outline = self.outline;
        let mut writes = outline.all(Write).filter(|&it| outline[it].name == name);
        let mut searchers = self.recursive.clone();
        searchers.extend(self.helpers_of(self.function));
        outline.span(writes.find(|&write| !searchers.iter().any(|&it| outline.holds(it, write))))
    }

    /// From where some variables are marked to where marks are cleared.
    pub fn marks(&self, names: &[&str]) -> Option<Lines> {
        let outline = self.outline;
        let writes_in = |part| {
            outline.inside(part, Write).filter(|&it| names.contains(&outline[it].name.as_str()))
        };
        let scope = self.scope(false);
        let in_helpers = || self.helpers_of(scope).into_iter().flat_map(writes_in);
        match writes_in(scope).next() {
            Some(_) => outline.span(writes_in(scope).chain(self.undos())),
            None => outline.span(in_helpers()),
        }
    }
}
