pub use super::backtracking::start;
use crate::search::Capabilities;

pub const CAPABILITIES: Capabilities =
    Capabilities { uses_flags: true, ..super::backtracking::CAPABILITIES };
