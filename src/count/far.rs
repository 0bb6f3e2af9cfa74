//! The quarters far from the cut, each with the squares by which it finds the near quarters it fits.

use super::cut::{Key, near_rows};
use super::near::far_square;
use super::quarters::{MAX_ROWS, Quarter, Side};
use super::rank;

#[derive(Clone, Copy, Default)]
pub struct Far {
    pub key: Key,
    /// Its squares' places in a group of near quarters. One with fewer rows repeats its last.
    pub squares: [u8; MAX_ROWS - 1],
}

/// A far quarter decides four bits of a half's rank at most: its class.
const CLASSES: usize = 16;

/// The quarters over one set of columns, in the order of their classes.
struct List {
    start: u32,
    /// How many are below each class, and last how many there are.
    below: [u8; CLASSES + 1],
}

pub struct FarQuarters {
    /// For each set of columns, its place in `lists` counted from 1; 0 until it is listed.
    places: Vec<u16>,
    lists: Vec<List>,
    pub all: Vec<Far>,
}

impl FarQuarters {
    pub fn new(n: usize) -> Self {
        Self { places: vec![0; 1 << n], lists: Vec::new(), all: Vec::new() }
    }

    /// Where in `all` the quarters over `columns` start, and where those of `class` start and end.
    #[inline]
    pub fn over(&mut self, side: &Side, columns: u32, class: usize) -> [usize; 3] {
        let place = match self.places[columns as usize] {
            0 => self.list(side, columns),
            place => place,
        };
        let List { start, below } = &self.lists[usize::from(place) - 1];
        let place = |class: usize| *start as usize + usize::from(below[class.min(CLASSES)]);
        [*start as usize, place(class), place(class + 1)]
    }

    #[cold]
    fn list(&mut self, side: &Side, columns: u32) -> u16 {
        let (n, start) = (side.n, self.all.len());
        let quarters = side.quarters(near_rows(n), columns);
        let class = |quarter: &Quarter| rank::far_class(n, rank::of(quarter.key)) % CLASSES;
        // A counting sort.
        let mut below = [0; CLASSES + 1];
        quarters.iter().for_each(|quarter| below[class(quarter)] += 1);
        below.iter_mut().fold(0, |lower, count| lower + std::mem::replace(count, lower));
        self.lists.push(List { start: start as u32, below });
        self.all.resize(start + quarters.len(), Far::default());
        let last_row = n / 2 - near_rows(n) - 1;
        for quarter in &quarters {
            let squares = std::array::from_fn(|row| {
                let row = row.min(last_row);
                far_square(n, row, quarter.columns[row].into()) as u8
            });
            let place = &mut below[class(quarter)];
            self.all[start + usize::from(*place)] = Far { key: quarter.key, squares };
            *place += 1;
        }
        // There are 26,334 sets of five columns at most.
        self.places[columns as usize] = self.lists.len() as u16;
        self.lists.len() as u16
    }
}
