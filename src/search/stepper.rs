use super::{Action, Details, Node};
use crate::{Solution, Square};

/// The running totals of a search.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counters {
    pub index: u64,
    pub tried: u64,
    pub placed: u64,
    pub solutions: u64,
}

/// A strategy at work. It is deterministic and only goes forward.
pub(crate) trait Stepper: Send + Sync {
    /// Steps until `counters.index` is `limit` or nothing is left to do. It also stops after a
    /// solution, and after a removal that leaves fewer than `floor` of its queens. It returns true
    /// only for that removal.
    fn advance(&mut self, counters: &mut Counters, limit: u64, floor: usize) -> bool;

    fn is_done(&self) -> bool;

    fn last_action(&self) -> Option<Action>;

    /// The queens it has placed, oldest first.
    fn path(&self) -> Vec<Square>;

    /// The column of each row's queen. Meaningless for a row that has none.
    fn columns(&self) -> Solution;

    fn details(&self) -> Details;

    /// The current path with its siblings. Empty for a search that has no tree.
    fn tree_window(&self) -> Vec<Node> {
        Vec::new()
    }

    fn boxed_clone(&self) -> Box<dyn Stepper>;
}
