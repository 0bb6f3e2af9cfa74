//! A program's search as a tree of choices, one for each row. Here a row is whichever line the
//! program fills next, and rows are numbered in the order in which it fills them.

use crate::{Line, Square};

/// The place of the empty board among the choices.
pub const ROOT: usize = 0;

#[derive(Clone, Debug)]
pub struct Choice {
    pub parent: usize,
    pub children: Vec<usize>,
    /// How many queens stand once it is made.
    pub depth: usize,
    /// It may be one past either edge of the board.
    pub col: i32,
    /// Its place among the calls. The root has none if a loop outside fills the first row.
    pub call: Option<usize>,
    /// The earliest queen above that attacks it.
    pub attacker: Option<usize>,
    /// Whether every queen down to here is on the board, and none attacks another.
    pub is_sound: bool,
}

/// The choices are in the order in which they were made.
#[derive(Clone, Debug)]
pub struct Tree {
    pub n: usize,
    pub choices: Vec<Choice>,
}

impl Tree {
    pub fn new(n: usize) -> Self {
        let root = Choice {
            parent: ROOT,
            children: Vec::new(),
            depth: 0,
            col: 0,
            call: None,
            attacker: None,
            is_sound: true,
        };
        Self { n, choices: vec![root] }
    }

    pub fn add(&mut self, parent: usize, col: i32, call: usize) -> usize {
        let place = self.choices.len();
        let attacker = self.attacker_under(parent, col);
        let is_sound = self[parent].is_sound && attacker.is_none() && self.has_column(col);
        let depth = self[parent].depth + 1;
        let (children, call) = (Vec::new(), Some(call));
        self.choices.push(Choice { parent, children, depth, col, call, attacker, is_sound });
        self.choices[parent].children.push(place);
        place
    }

    pub fn keeps_to_board(&self) -> bool {
        self.queens().all(|it| self.has_column(self[it].col))
    }

    pub fn has_column(&self, col: i32) -> bool {
        (0..self.n as i32).contains(&col)
    }

    pub fn last(&self) -> usize {
        self.choices.len() - 1
    }

    /// The places of all choices but the root.
    pub fn queens(&self) -> std::ops::Range<usize> {
        1..self.choices.len()
    }

    /// The queens from a choice up to the first.
    pub fn ancestry(&self, choice: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(choice), |&it| Some(self[it].parent))
            .take_while(|&it| it != ROOT)
    }

    /// Whether the queen of a choice stands on, or on a line with, a square at some depth.
    pub fn reaches(&self, queen: usize, depth: usize, col: i32) -> bool {
        // The columns are moved over by one, since a choice may be left of the board.
        let square = |depth, col: i32| Square::new(depth, (col + 1) as usize);
        let (a, b) = (square(self[queen].depth, self[queen].col), square(depth, col));
        a == b || Line::between(a, b).is_some()
    }

    /// The earliest queen that attacks a column of the row under a choice.
    pub fn attacker_under(&self, parent: usize, col: i32) -> Option<usize> {
        self.ancestry(parent).filter(|&it| self.reaches(it, self[parent].depth + 1, col)).last()
    }

    pub fn has_child_on(&self, parent: usize, col: i32) -> bool {
        self[parent].children.iter().any(|&child| self[child].col == col)
    }

    /// The safe columns of the next row that a choice has no child on.
    pub fn untried_under(&self, parent: usize) -> impl Iterator<Item = i32> {
        let columns = if self[parent].depth < self.n { self.n } else { 0 };
        (0..columns as i32).filter(move |&col| {
            !self.has_child_on(parent, col) && self.attacker_under(parent, col).is_none()
        })
    }

    /// Whether a choice is the root or on the last path, where a search that stops early leaves off.
    pub fn is_open(&self, choice: usize) -> bool {
        choice == ROOT || self.ancestry(self.last()).any(|it| it == choice)
    }

    pub fn depth(&self) -> usize {
        self.choices.iter().map(|choice| choice.depth).max().unwrap_or(0)
    }

    /// Whether it leaves the second half of the first row to a mirror.
    pub fn tries_half(&self) -> bool {
        let first_row = &self[ROOT].children;
        self.n > 2
            && first_row.len() >= self.n / 2
            && first_row.iter().all(|&child| 2 * self[child].col < self.n as i32)
    }
}

impl std::ops::Index<usize> for Tree {
    type Output = Choice;

    fn index(&self, place: usize) -> &Choice {
        &self.choices[place]
    }
}
