/// What a strategy can do. Whatever shows a search asks these, and never the strategy's name.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Capabilities {
    /// It goes depth first, and so has a tree and a call stack.
    pub has_tree: bool,
    /// It finds every solution, and so can prove that there is none.
    pub finds_all: bool,
    /// It tries squares that it then refuses.
    pub rejects: bool,
    /// Its steps depend on a seed.
    pub is_seeded: bool,
    /// It never puts a queen on an attacked square, so the free squares explain its steps.
    pub keeps_to_free_squares: bool,
    /// It keeps the attacked squares in bit masks.
    pub uses_masks: bool,
    /// It keeps a flag for each column and each diagonal.
    pub uses_flags: bool,
    /// It picks the next row by how many free squares each has.
    pub counts_choices: bool,
    /// How many squares it tries on an empty board of `n`, where a formula gives that.
    #[cfg_attr(feature = "bindings", serde(skip))]
    pub tried_formula: Option<fn(n: usize) -> f64>,
}

impl Capabilities {
    /// A depth-first search that visits only the free squares.
    pub(crate) const DEPTH_FIRST: Self = Self {
        has_tree: true,
        finds_all: true,
        rejects: false,
        is_seeded: false,
        keeps_to_free_squares: true,
        uses_masks: false,
        uses_flags: false,
        counts_choices: false,
        tried_formula: None,
    };
}
