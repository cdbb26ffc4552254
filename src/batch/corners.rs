//! The graph of wall corners, for paths that keep clear of corners.
//!
//! A cheapest path can be pulled taut, so that it bends only beside the corner of a wall, and only
//! *grazes* that corner: it heads neither into the wall nor straight away from it. Two corners are
//! joined if the path between them is as cheap as on open ground, grazes both, and grazes no other.
//!
//! This is the simple subgoal graph of Uras, Koenig and Hernández, less the edges that do not graze.
//! A sloping wall is a staircase of corners, so those are most of them. With a diagonal priced as two
//! straight moves, the graph gives 4-neighbour distances too.

use fearless_simd::dispatch;
use rayon::prelude::*;

use super::graph::{Edge, Node};
use super::heading::{Heading, ShortCuts};
use super::sight::Sight;
use super::slant::Slant;
use crate::maze::BitGrid;
use crate::maze::bits::low_bits;
use crate::{Cell, Cost, Direction, Movement};

pub struct Corners<'a> {
    floor: &'a BitGrid,
    movement: Movement,
    sights: [Sight<'a>; 2],
    /// The corners, 64 cells to a word, each with how many come before it.
    ranks: Vec<(u64, Node)>,
    short_cuts: Vec<ShortCuts>,
    pub cells: Vec<Cell>,
}

pub fn count(floor: &BitGrid) -> usize {
    either(&Slant::BOTH.map(|slant| slant.corners(floor))).count()
}

fn either([falling, rising]: &[BitGrid; 2]) -> BitGrid {
    falling.merged(rising, |falling, rising| falling | rising)
}

impl<'a> Corners<'a> {
    pub fn new(floor: &'a BitGrid, movement: Movement) -> Self {
        let by_slant = Slant::BOTH.map(|slant| slant.corners(floor));
        let sights = Slant::BOTH.map(|slant| Sight::new(floor, slant, &by_slant[slant as usize]));
        let corners = either(&by_slant);
        let ranked =
            |rank: &mut Node, &word: &u64| Some((word, std::mem::replace(rank, *rank + word.count_ones())));
        let ranks = (0..floor.rows()).flat_map(|row| corners.row(row)).scan(0, ranked).collect();
        let cells: Vec<Cell> = corners.cells().collect();
        let short_cuts = cells.iter().map(|&cell| ShortCuts::at(cell, floor, movement)).collect();
        Self { floor, movement, sights, ranks, short_cuts, cells }
    }

    /// For each corner, its edges.
    pub fn graph(&self) -> Vec<Vec<Edge>> {
        let edges_of = |scratch: &mut Vec<Edge>, &cell: &Cell| {
            self.scan(cell, |sight| sight.is_corner(cell), scratch);
            scratch.clone()
        };
        self.cells.par_iter().map_init(Vec::new, edges_of).collect()
    }

    /// Sets `edges` to the ways from any floor into the graph.
    pub fn entrances(&self, cell: Cell, edges: &mut Vec<Edge>) {
        self.scan(cell, |_| true, edges);
    }

    /// The cost between two cells on open ground.
    #[inline(always)]
    pub fn octile(&self, a: Cell, b: Cell) -> u64 {
        Cost::on_open_ground(a.row.abs_diff(b.row), a.col.abs_diff(b.col), Cost::of_diagonal(self.movement))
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
    fn node(&self, corner: Cell) -> Node {
        let (word, rank) = self.ranks[corner.row * (self.floor.cols() / 64 + 1) + corner.col / 64];
        rank + (word & low_bits(corner.col % 64)).count_ones()
    }

    /// Sets `edges` to the corners straight on from `from`, and those at each slant that it `takes`.
    fn scan(&self, from: Cell, takes: impl Fn(&Sight) -> bool, edges: &mut Vec<Edge>) {
        edges.clear();
        let short_cuts = ShortCuts::at(from, self.floor, self.movement);
        dispatch!(crate::vector::level(), _ => self.for_each_seen(from, takes, #[inline(always)] |corner| {
            edges.push(self.edge(from, short_cuts, corner));
        }))
    }

    #[inline(always)]
    fn for_each_seen(&self, from: Cell, takes: impl Fn(&Sight) -> bool, mut see: impl FnMut(Cell)) {
        let [falling, rising] = &self.sights;
        let reaches = [falling.reach(from), rising.reach(from)];
        for side in Direction::STRAIGHT {
            let stop = std::cmp::min_by_key(reaches[0][side as usize], reaches[1][side as usize], |stop| {
                stop.distance
            });
            if stop.is_corner {
                see(from.steps(side, stop.distance));
            }
        }
        for (sight, reach) in self.sights.iter().zip(&reaches).filter(|(sight, _)| takes(sight)) {
            sight.fan_out(from, reach, &mut see);
        }
    }

    #[inline(always)]
    fn edge(&self, from: Cell, short_cuts: ShortCuts, corner: Cell) -> Edge {
        let to = self.node(corner);
        Edge {
            to,
            cost: self.octile(from, corner),
            out: Heading::between(from, corner, short_cuts),
            back: Heading::between(corner, from, self.short_cuts[to as usize]),
        }
    }
}
