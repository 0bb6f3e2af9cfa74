use super::Square;

/// A line along which queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Running down to the right.
    Diagonal,
    /// Running down to the left.
    Antidiagonal,
}

impl Line {
    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::Antidiagonal];

    /// The line that two different squares share, if any.
    pub fn between(a: Square, b: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|line| a != b && line.through(a) == line.through(b))
    }

    /// A number that tells this line through `square` from its parallels.
    pub(crate) fn through(self, square: Square) -> u64 {
        let row = square.row as u64;
        let col = square.col as u64;
        match self {
            Self::Row => row,
            Self::Column => col,
            Self::Diagonal => col.wrapping_sub(row),
            Self::Antidiagonal => col.wrapping_add(row),
        }
    }
}

/// Two squares on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Conflict {
    /// The queen that attacks.
    #[cfg_attr(feature = "bindings", serde(rename = "a"))]
    pub attacker: Square,
    /// The square under attack.
    #[cfg_attr(feature = "bindings", serde(rename = "b"))]
    pub target: Square,
    /// The line they share.
    pub line: Line,
}

impl Conflict {
    /// The attack on `target` by the first of `queens` that reaches it.
    pub(crate) fn on(target: Square, queens: &[Square]) -> Option<Self> {
        queens.iter().find_map(|&attacker| {
            Line::between(attacker, target).map(|line| Self { attacker, target, line })
        })
    }
}

/// Every attacking pair, in the order of `queens`. A queen in between does not shield.
///
/// ```
/// use n_queens::{Line, Square, conflicts};
///
/// let pairs = conflicts(&[Square::new(0, 0), Square::new(1, 2), Square::new(3, 3)]);
/// assert_eq!(pairs.len(), 1);
/// assert_eq!(pairs[0].line, Line::Diagonal);
/// ```
pub fn conflicts(queens: &[Square]) -> Vec<Conflict> {
    Conflicts::new(queens).collect()
}

/// The attacking pairs with no queen between them, for `queens` in reading order. They cover every
/// line of attack, with at most four pairs for each queen however crowded the board is.
pub(crate) fn adjacent_conflicts(queens: &[Square]) -> impl Iterator<Item = Conflict> {
    queens.iter().enumerate().flat_map(|(place, &attacker)| {
        let mut is_reached = [false; Line::ALL.len()];
        queens[place + 1..].iter().filter_map(move |&target| {
            let line = Line::between(attacker, target)?;
            let is_first = !std::mem::replace(&mut is_reached[line as usize], true);
            is_first.then_some(Conflict { attacker, target, line })
        })
    })
}

/// The attacking pairs, found without comparing queens that share no line.
pub struct Conflicts<'a> {
    queens: &'a [Square],
    /// For each queen and each line through it, the next queen on that line, or one past the last.
    next: Vec<[usize; 4]>,
    /// The same, but past any repeats of the queen's own square.
    next_other: Vec<[usize; 4]>,
    attacker: usize,
    /// The attacker's next target on each line.
    targets: [usize; 4],
}

impl<'a> Conflicts<'a> {
    /// Stands before the first pair among `queens`.
    pub fn new(queens: &'a [Square]) -> Self {
        let mut next = vec![[queens.len(); 4]; queens.len()];
        let mut next_other = next.clone();
        for line in Line::ALL {
            let mut in_line: Vec<(u64, usize)> =
                queens.iter().map(|&queen| line.through(queen)).zip(0..).collect();
            in_line.sort_unstable();
            for pair in in_line.windows(2).rev().filter(|pair| pair[0].0 == pair[1].0) {
                let (earlier, later, line) = (pair[0].1, pair[1].1, line as usize);
                let is_repeat = queens[earlier] == queens[later];
                next[earlier][line] = later;
                next_other[earlier][line] = if is_repeat { next_other[later][line] } else { later };
            }
        }
        let targets = next.first().copied().unwrap_or_default();
        Self { queens, next, next_other, attacker: 0, targets }
    }
}

impl Iterator for Conflicts<'_> {
    type Item = Conflict;

    fn next(&mut self) -> Option<Conflict> {
        loop {
            let attacker = *self.queens.get(self.attacker)?;
            let line = Line::ALL.into_iter().min_by_key(|&line| self.targets[line as usize])?;
            let place = self.targets[line as usize];
            if let Some(&target) = self.queens.get(place) {
                let onward = if target == attacker { &self.next_other } else { &self.next };
                self.targets[line as usize] = onward[place][line as usize];
                if target != attacker {
                    return Some(Conflict { attacker, target, line });
                }
            } else {
                self.attacker += 1;
                self.targets = *self.next.get(self.attacker)?;
            }
        }
    }
}
