//! The rules of the predict exercise against the search itself, and the questions for a test.

mod oracle;

use n_queens::frontend::{Move, Objection, Prediction, questions};
use n_queens::{Action, Search, Square, Strategy};
use oracle::{Case, attack, cases, seeded, trace};
use proptest::prelude::*;

fn attacks(queen: Square, square: Square) -> bool {
    attack((queen.row, queen.col), (square.row, square.col))
}

fn move_of(action: &Action) -> Option<Move> {
    match *action {
        Action::Place(square) => Some(Move::Place(square)),
        Action::Remove(square) => Some(Move::Remove(square)),
        _ => None,
    }
}

/// Whether an objection is true, going by what the search has done and will do with this `path`.
fn holds(case: &Case, path: &[Square], next: Move, square: Square, objection: Objection) -> bool {
    let given: Vec<_> = case.queens.iter().map(|&queen| Square::from(queen)).collect();
    let queens = [&given, path].concat();
    let is_safe = !queens.iter().any(|&queen| attacks(queen, square));
    let open_row = (0..case.n).find(|&row| queens.iter().all(|queen| queen.row != row));
    let is_after = matches!(next, Move::Place(it) if it.row == square.row && it.col < square.col);
    match objection {
        Objection::Blocked => case.blocked.contains(&(square.row, square.col)),
        Objection::Given => given.contains(&square),
        Objection::NotLast => path[..path.len() - 1].contains(&square),
        Objection::NotUsedUp(row) => {
            path.last() == Some(&square) && matches!(next, Move::Place(it) if it.row == row)
        }
        Objection::Full => open_row.is_none(),
        Objection::OtherRow(row) => open_row == Some(row) && row != square.row,
        Objection::Attacked(it) => queens.contains(&it.attacker) && attacks(it.attacker, square),
        Objection::Tried => is_safe && open_row == Some(square.row) && !is_after,
        Objection::NotFirst => is_safe && is_after,
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn only_the_searchs_own_move_is_taken_and_every_objection_is_true(case in cases(6)) {
        let mut search = Search::with_strategy(&case.puzzle(), Strategy::Backtracking, 0);
        let actions: Vec<_> = std::iter::from_fn(|| search.step()).map(|it| it.action).collect();
        let (mut path, mut tried) = (Vec::new(), None);
        for index in 0..=actions.len() {
            let prediction = Prediction::new(case.puzzle(), path.clone(), tried);
            let next = actions[index..].iter().find_map(move_of);
            prop_assert_eq!(prediction.next_move(), next);
            let Some(next @ (Move::Place(target) | Move::Remove(target))) = next else { break };
            for square in case.squares().map(Square::from) {
                match prediction.objection_to(square) {
                    None => prop_assert_eq!(square, target),
                    Some(it) => prop_assert!(square != target && holds(&case, &path, next, square, it)),
                }
            }
            tried = match actions[index] {
                Action::Place(square) => {
                    path.push(square);
                    None
                }
                Action::Reject(square, _) => Some(square),
                Action::Remove(_) => path.pop(),
                _ => None,
            };
        }
    }
}

#[test]
fn the_questions_are_those_of_a_search_and_have_the_right_answers() {
    let questions = questions();
    let asked = |n| {
        trace(n)
            .iter()
            .filter(|it| matches!(it, oracle::Event::Place(..) | oracle::Event::Reject(..)))
            .count()
    };
    assert_eq!(questions.len(), (4..=6).map(asked).sum::<usize>());
    for question in questions {
        let mut above = (0..question.square.row).map(|row| Square::new(row, question.board[row]));
        let attacker = above.find(|&queen| attacks(queen, question.square));
        assert_eq!(question.attack.map(|it| it.attacker), attacker);
    }
}
