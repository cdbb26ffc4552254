//! The graph of wall corners, for paths that keep clear of corners.
//!
//! A cheapest path can be pulled taut, so that it bends only beside the corner of a wall. Two corners
//! are joined if the path between them is as cheap as on open ground and passes no other corner.
//! This is the simple subgoal graph of Uras, Koenig and Hernández. With a diagonal priced as two
//! straight moves, it gives 4-neighbour distances too.

use rayon::prelude::*;

use super::labels::{Edge, Node};
use crate::maze::BitGrid;
use crate::maze::bits::{count_ones, low_bits, ones};
use crate::{Cell, Cost, Diagonals, Direction, Movement};

const CLEAR_OF_CORNERS: Movement = Movement::Eight(Diagonals::BothOpen);

pub struct Corners<'a> {
    floor: &'a BitGrid,
    corners: BitGrid,
    /// For each word of `corners`, how many corners come before it.
    ranks: Vec<Node>,
    /// Floor that is no corner, by rows and by columns.
    plain: BitGrid,
    plain_transposed: BitGrid,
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
        let mut plain_transposed = BitGrid::new(cols, rows);
        for row in 0..rows {
            ones(plain.row(row)).for_each(|col| plain_transposed.set(Cell::new(col, row), true));
        }
        let words = (0..rows).flat_map(|row| corners.row(row).chunks(1));
        let ranks = words
            .scan(0, |rank, word| Some(std::mem::replace(rank, *rank + count_ones(word) as Node)))
            .collect();
        Self { floor, ranks, plain, plain_transposed, diagonal, cells: corners.cells().collect(), corners }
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
            Some(to) => *edges = vec![Edge { to, cost: 0 }],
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

    #[inline]
    fn node(&self, cell: Cell) -> Option<Node> {
        self.corners.get(cell).then(|| {
            let words = self.corners.row(cell.row);
            let earlier = words[cell.col / 64] & low_bits(cell.col % 64);
            self.ranks[cell.row * words.len() + cell.col / 64] + earlier.count_ones()
        })
    }

    /// Sets `edges` to the corners that `from` is joined to. Each diagonal is walked with a look
    /// along both its sides, never further than the look before.
    fn scan(&self, from: Cell, edges: &mut Vec<Edge>) {
        use Direction::{Down, Left, Right, Up};
        edges.clear();
        let mut join =
            |cell| edges.extend(self.node(cell).map(|to| Edge { to, cost: self.octile(from, cell) }));
        let reach = Direction::STRAIGHT.map(|side| self.clearance(from, side, usize::MAX));
        Direction::STRAIGHT.into_iter().for_each(|side| join(from.steps(side, reach[side as usize] + 1)));
        for (&diagonal, sides) in
            Direction::ALL[4..].iter().zip([[Down, Right], [Up, Right], [Down, Left], [Up, Left]])
        {
            let (mut at, mut limits) = (from, sides.map(|side| reach[side as usize]));
            while CLEAR_OF_CORNERS.legal(self.floor.around(at)).has(diagonal) {
                at = at.step(diagonal);
                if self.corners.get(at) {
                    join(at);
                    break;
                }
                for (side, limit) in sides.into_iter().zip(&mut limits) {
                    let clear = self.clearance(at, side, *limit);
                    if clear < *limit {
                        join(at.steps(side, clear + 1));
                        *limit = clear;
                    }
                }
            }
        }
    }

    /// How many cells of plain floor lie straight on from `cell`. Counting may stop at `limit`.
    #[inline]
    fn clearance(&self, cell: Cell, side: Direction, limit: usize) -> usize {
        let (words, from) = match side {
            Direction::Left | Direction::Right => (self.plain.row(cell.row), cell.col),
            _ => (self.plain_transposed.row(cell.col), cell.row),
        };
        let mut count = 0;
        while count < limit {
            let (run, available) = if matches!(side, Direction::Right | Direction::Down) {
                let next = from + count + 1;
                ((words[next / 64] >> (next % 64)).trailing_ones(), 64 - next % 64)
            } else if let Some(next) = from.checked_sub(count + 1) {
                ((words[next / 64] << (63 - next % 64)).leading_ones(), next % 64 + 1)
            } else {
                break;
            };
            count += run as usize;
            if (run as usize) < available {
                break;
            }
        }
        count
    }
}
