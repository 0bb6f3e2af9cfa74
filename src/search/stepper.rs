use super::{Action, Node};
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
    /// Steps until `counters.index` is `limit` or nothing is left to do. Returns early after a
    /// solution, and after a removal that leaves fewer than `floor` of its queens, in which case
    /// alone it gives true.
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

/// What a strategy knows at one moment, beyond where its queens are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Details {
    /// The queens it has placed, oldest first: its call stack.
    pub path: Vec<Square>,
    /// The row it works on next.
    pub row: Option<usize>,
    /// For each row without a queen, its free squares as a mask.
    pub free: Vec<Option<u32>>,
    /// Why the last step took a queen back.
    pub removal_reason: Option<RemovalReason>,
    /// The squares of `row` attacked along columns, diagonals and antidiagonals.
    pub masks: Option<[u32; 3]>,
    /// For each square in reading order, how many queens of other rows attack it.
    pub attacks: Option<Vec<u8>>,
    /// Whether the last move was made at random, to leave a rut.
    pub random: bool,
}

/// Why a queen was taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", content = "row", rename_all = "camelCase"))]
pub enum RemovalReason {
    /// It completed a solution.
    Solved,
    /// It left this row with no square to take.
    DeadEnd(usize),
    /// Every choice in this row has been followed up.
    Explored(usize),
}
