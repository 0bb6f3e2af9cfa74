//! What the front end asks of a search: slices, skips, the list of solutions and the tree.

mod oracle;

use n_queens::frontend::{Outcome, Timeline, Until};
use n_queens::{Action, Puzzle, Strategy, solve};
use oracle::{Event, figure, trace};

fn open(n: usize, strategy: Strategy, unique: bool) -> Timeline {
    Timeline::new(&Puzzle::new(n).unwrap(), strategy, 0, unique)
}

fn backtracking(n: usize) -> Timeline {
    open(n, Strategy::Backtracking, false)
}

#[test]
fn squares_tried_to_the_first_solution_are_the_published_ones() {
    for n in 1..=32 {
        let mut timeline = backtracking(n);
        assert!(timeline.go(u64::MAX, Until::Solution, u64::MAX));
        assert_eq!(timeline.state().tried, figure("triedToFirst", n), "N={n}");
    }
}

#[test]
fn slices_of_any_size_stop_at_each_removal_and_each_solution() {
    let events = trace(6);
    for budget in [1, 2, 7, 1000] {
        for until in [Until::Solution, Until::FewerThan(usize::MAX)] {
            let mut timeline = backtracking(6);
            for (event, index) in events.iter().zip(1..) {
                let is_stop = matches!(
                    (event, until),
                    (Event::Solution(_), Until::Solution) | (Event::Remove(_), Until::FewerThan(_))
                );
                if is_stop {
                    while !timeline.go(u64::MAX, until, budget) {}
                    assert_eq!(timeline.index(), index);
                }
            }
        }
    }
}

#[test]
fn skipping_a_branch_ends_on_the_removal_of_its_queen() {
    for start in 1..300 {
        let mut timeline = backtracking(6);
        timeline.go(start, Until::Target, u64::MAX);
        let mut path = timeline.path();
        let Some(queen) = path.pop() else { continue };
        timeline.go(u64::MAX, Until::FewerThan(path.len() + 1), u64::MAX);
        assert_eq!(timeline.state().step.unwrap().action, Action::Remove(queen));
        assert_eq!(timeline.path(), path);
    }
}

#[test]
fn any_solution_can_be_fetched_in_slices_in_any_order() {
    for unique in [false, true] {
        let all = solve(12).unwrap();
        let expected: Vec<_> = if unique { all.unique().collect() } else { all.collect() };
        let mut timeline = open(12, Strategy::Bitmask, unique);
        let summary = timeline.look_ahead(u64::MAX);
        assert_eq!((summary.solutions, summary.listed), (14_200, expected.len() as u64));
        assert_eq!(timeline.solution(summary.listed, u64::MAX), None);
        for place in (0..200).map(|i| i * 7919 % expected.len()) {
            while timeline.solution(place as u64, 500).is_none() {}
            let found = timeline.solution(place as u64, 0).unwrap().clone();
            assert_eq!(found.solution, expected[place]);
            timeline.go(found.index, Until::Target, u64::MAX);
            assert_eq!(timeline.state().step.unwrap().action, Action::Solution(found.solution));
        }
    }
}

/// The whole tree (N=4) and the window (N=6) are both checked against the oracle's trace.
#[test]
fn every_tree_node_is_true_at_every_step() {
    for n in [4, 6] {
        let events = trace(n);
        let mut timeline = backtracking(n);
        for now in 0..=events.len() {
            timeline.go(now as u64, Until::Target, u64::MAX);
            let nodes = timeline.tree();
            assert!(if n == 4 { nodes.len() == 60 } else { nodes.len() <= n * n });
            let path: Vec<_> =
                nodes.iter().filter(|node| node.on_path).map(|node| node.square).collect();
            assert_eq!(path, timeline.path());

            for node in &nodes {
                let square = (node.square.row, node.square.col);
                assert_eq!(
                    node.parent.map_or(0, |parent| nodes[parent].depth + 1),
                    node.square.row
                );
                let Some(index) =
                    node.index.map(|index| index as usize).filter(|&index| index <= now)
                else {
                    assert_eq!(node.outcome, Outcome::Untried);
                    continue;
                };
                if let Event::Reject(refused, _) = events[index - 1] {
                    assert_eq!((refused, node.outcome), (square, Outcome::Pruned));
                    continue;
                }
                assert_eq!(events[index - 1], Event::Place(square));
                let since = &events[index..now];
                let removal = since.iter().position(|event| *event == Event::Remove(square));
                let under = &since[..removal.unwrap_or(since.len())];
                let solutions =
                    under.iter().filter(|event| matches!(event, Event::Solution(_))).count();
                let tried = under
                    .iter()
                    .filter(|event| matches!(event, Event::Place(_) | Event::Reject(..)))
                    .count();
                let outcome = match (removal, solutions, tried) {
                    (_, 1, 0) => Outcome::Solution,
                    (None, ..) => Outcome::Open,
                    (_, 0, _) => Outcome::DeadEnd,
                    _ => Outcome::LedToSolution,
                };
                assert_eq!(node.outcome, outcome, "N={n}, step {now}");
                if removal.is_some() {
                    assert_eq!((node.tried, node.solutions), (tried as u64, solutions as u64));
                }
            }
        }
    }
}

#[test]
fn a_dead_end_is_the_step_before_a_queen_with_no_follower_is_taken_back() {
    for n in 0..=7 {
        let mut search = n_queens::Search::new(n).unwrap();
        let (mut expected, mut has_follower) = (Vec::new(), true);
        while let Some(step) = search.step() {
            match step.action {
                Action::Reject(..) => continue,
                Action::Remove(_) if !has_follower => expected.push(step.index - 1),
                _ => {}
            }
            has_follower = !matches!(step.action, Action::Place(_));
        }
        let mut timeline = backtracking(n);
        let found = std::iter::repeat_with(|| timeline.next_dead_end(3)).flatten();
        assert_eq!(found.map_while(|step| step).collect::<Vec<_>>(), expected, "{n}");
    }
}

#[test]
fn the_steps_on_one_square_are_found_in_order() {
    let is_wanted =
        |action: &Action| matches!(action, Action::Reject(square, _) if square.col == 3);
    let mut stepped = backtracking(6);
    let steps = std::iter::from_fn(|| stepped.step());
    let expected: Vec<_> =
        steps.filter(|step| is_wanted(&step.action)).map(|step| step.index).collect();
    let mut timeline = backtracking(6);
    let found = std::iter::repeat_with(|| timeline.next_where(is_wanted, 3)).flatten();
    assert!(expected.len() > 100);
    assert_eq!(found.map_while(|step| step).collect::<Vec<_>>(), expected);
}
