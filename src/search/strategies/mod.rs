//! One file a strategy. Each has `CAPABILITIES`, a `start` function and a line in the list below.

use super::Capabilities;
use super::stepper::Stepper;
use crate::{Error, Puzzle};
use std::{fmt, str::FromStr};

macro_rules! strategies {
    ($($(#[$attribute:meta])* $variant:ident = $name:literal in $file:ident,)*) => {
        $(mod $file;)*

        /// A way to search. All but [`Strategy::MinConflicts`] find every solution.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Strategy {
            $($(#[$attribute])* $variant,)*
        }

        impl Strategy {
            /// Every strategy.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in JavaScript, in attributes and in links.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// What it can do. Not part of the stable interface.
            #[doc(hidden)]
            pub fn capabilities(self) -> Capabilities {
                match self {
                    $(Self::$variant => $file::CAPABILITIES,)*
                }
            }

            pub(crate) fn start(self, puzzle: &Puzzle, seed: u32) -> Box<dyn Stepper> {
                match self {
                    $(Self::$variant => $file::start(puzzle, seed),)*
                }
            }
        }
    };
}

strategies! {
    /// Top row first, columns left to right, checking each square.
    #[default]
    Backtracking = "backtracking" in backtracking,
    /// One queen a row, checking only full boards.
    Exhaustive = "exhaustive" in exhaustive,
    /// Visits only the free squares, so it never rejects.
    Bitmask = "bitmask" in bitmask,
    /// Fills the row with the fewest free squares next.
    FewestChoices = "fewest-choices" in fewest_choices,
    /// Seeded local search that moves attacked queens until it has one solution, or gives up.
    MinConflicts = "min-conflicts" in min_conflicts,
    /// The steps of backtracking, checked against a flag for each column and each diagonal.
    Flags = "flags" in flags,
}

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = Self::ALL.iter().find(|strategy| strategy.name() == name);
        named.copied().ok_or_else(|| Error::UnknownStrategy(name.into()))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
