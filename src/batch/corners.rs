//! The graph of wall corners, for paths that keep clear of corners.
//!
//! A cheapest path can be pulled taut, so that it bends only beside the corner of a wall. Two corners
//! are joined if the path between them is as cheap as on open ground and passes no other corner.
//! This is the simple subgoal graph of Uras, Koenig and Hernández. With a diagonal priced as two
//! straight moves, it gives 4-neighbour distances too.

use rayon::prelude::*;

use super::clearances::Clearances;
use super::graph::{Edge, Node};
use crate::maze::BitGrid;
use crate::maze::bits::low_bits;
use crate::{Cell, Cost, Diagonals, Direction, Movement};

const CLEAR_OF_CORNERS: Movement = Movement::Eight(Diagonals::BothOpen);

pub struct Corners<'a> {
    floor: &'a BitGrid,
    /// The corners, 64 cells to a word, each with how many come before it.
    ranks: Vec<(u64, Node)>,
    clearances: Clearances,
    diagonal: u64,
    pub cells: Vec<Cell>,
}

/// The floor that has a wall diagonally beside it, with floor on both sides of that diagonal.
pub fn find(floor: &BitGrid) -> BitGrid {
    BitGrid::from_rows(floor.rows(), floor.cols(), |row, words| {
        for (word, col) in words.iter_mut().zip((0..floor.cols()).step_by(64)) {
            for other_row in [row.wrapping_sub(1), row + 1] {
                for other_col in [col.wrapping_sub(1), col + 1] {
                    let sides = floor.window(other_row, col) & floor.window(row, other_col);
                    *word |= floor.window(row, col) & sides & !floor.window(other_row, other_col);
                }
            }
        }
    })
}

impl<'a> Corners<'a> {
    pub fn new(floor: &'a BitGrid, diagonal: u64) -> Self {
        let (rows, cols, corners) = (floor.rows(), floor.cols(), find(floor));
        let plain = BitGrid::from_rows(rows, cols, |row, words| {
            for ((word, open), corner) in words.iter_mut().zip(floor.row(row)).zip(corners.row(row)) {
                *word = open & !corner;
            }
        });
        let clearances = Clearances::new(&plain);
        let ranked =
            |rank: &mut Node, &word: &u64| Some((word, std::mem::replace(rank, *rank + word.count_ones())));
        let ranks = (0..rows).flat_map(|row| corners.row(row)).scan(0, ranked).collect();
        Self { floor, ranks, clearances, diagonal, cells: corners.cells().collect() }
    }

    /// For each corner, its edges.
    pub fn graph(&self) -> Vec<Vec<Edge>> {
        let edges_of = |scratch: &mut Vec<Edge>, &cell: &Cell| {
            self.scan(cell, scratch);
            scratch.clone()
        };
        self.cells.par_iter().map_init(Vec::new, edges_of).collect()
    }

    /// Sets `edges` to the ways from any floor into the graph.
    pub fn entrances(&self, cell: Cell, edges: &mut Vec<Edge>) {
        match self.node(cell) {
            Some(node) => *edges = vec![Edge::at(node)],
            None => self.scan(cell, edges),
        }
    }

    /// The cost between two cells on open ground.
    #[inline]
    pub fn octile(&self, a: Cell, b: Cell) -> u64 {
        Cost::on_open_ground(a.row.abs_diff(b.row), a.col.abs_diff(b.col), self.diagonal)
    }

    /// Whether moving diagonally and then straight leads from `at` to `goal`. If two cells need no
    /// corner between them, every cheapest way on open ground does.
    pub fn in_sight(&self, mut at: Cell, goal: Cell) -> bool {
        while at != goal {
            let toward = |from: usize, to: usize| from.wrapping_add_signed(to.cmp(&from) as isize);
            let next = Cell::new(toward(at.row, goal.row), toward(at.col, goal.col));
            if ![next, Cell::new(at.row, next.col), Cell::new(next.row, at.col)]
                .iter()
                .all(|&cell| self.floor.get(cell))
            {
                return false;
            }
            at = next;
        }
        true
    }

    #[inline(always)]
    fn node(&self, cell: Cell) -> Option<Node> {
        if cell.row >= self.floor.rows() || cell.col >= self.floor.cols() {
            return None;
        }
        let (word, rank) = self.ranks[cell.row * (self.floor.cols() / 64 + 1) + cell.col / 64];
        (word >> (cell.col % 64) & 1 == 1).then(|| rank + (word & low_bits(cell.col % 64)).count_ones())
    }

    /// Sets `edges` to the corners that `from` is joined to. Each diagonal is walked with a look
    /// along both its sides, never further than the look before.
    fn scan(&self, from: Cell, edges: &mut Vec<Edge>) {
        use Direction::{Down, Left, Right, Up};
        edges.clear();
        let mut join = |cell| {
            edges.extend(self.node(cell).map(|to| Edge::direct(from, (to, cell), self.octile(from, cell))))
        };
        let reach = Direction::STRAIGHT.map(|side| self.clearances.look(from, side, usize::MAX));
        Direction::STRAIGHT.into_iter().for_each(|side| join(from.steps(side, reach[side as usize] + 1)));
        let legal = CLEAR_OF_CORNERS.legal(self.floor.around(from));
        for (&diagonal, sides) in
            Direction::ALL[4..].iter().zip([[Down, Right], [Up, Right], [Down, Left], [Up, Left]])
        {
            let (mut at, mut limits) = (from, sides.map(|side| reach[side as usize]));
            let mut goes_on = legal.has(diagonal);
            while goes_on {
                at = at.step(diagonal);
                if !self.clearances.is_plain(at) {
                    join(at);
                    break;
                }
                for (side, limit) in sides.into_iter().zip(&mut limits) {
                    let clear = self.clearances.look(at, side, *limit);
                    if clear < *limit {
                        join(at.steps(side, clear + 1));
                        *limit = clear;
                    }
                    // This is no corner, so floor on both sides means floor on the diagonal.
                    goes_on &= clear > 0 || self.floor.get(at.step(side));
                }
            }
        }
    }
}
