//! Lower bounds on the cost between two nodes, from their costs to a few far landmarks.
//!
//! If one node is 10 from a landmark and another is 70, they are at least 60 apart.

use rayon::prelude::*;

use super::labels::{Edge, Graph, Labels, Node};
use crate::maze::Rect;
use crate::{Cell, Cost};

/// One node's costs then fill a cache line.
const LANDMARKS: usize = 16;

/// The cost to each landmark, rounded down to fit.
pub type Bearings = [i32; LANDMARKS];

pub struct Landmarks {
    bearings: Vec<Bearings>,
    /// How many low bits the rounding drops.
    shift: u32,
}

impl Landmarks {
    /// Gives each region of the core its own landmarks: the nodes nearest to points round `area`.
    pub fn place(graph: &Graph, cells: &[Cell], regions: &[Node], area: &Rect) -> Self {
        let outline: Vec<Cell> = area.outline().collect();
        let mut by_region: Vec<Node> = (0..cells.len() as Node).collect();
        by_region.sort_by_key(|&node| regions[node as usize]);
        let costs_from = |landmark: usize| {
            let point = outline[landmark * outline.len() / LANDMARKS];
            let gap = |node: &&Node| {
                cells[**node as usize].row.abs_diff(point.row)
                    + cells[**node as usize].col.abs_diff(point.col)
            };
            let groups = by_region.chunk_by(|&a, &b| regions[a as usize] == regions[b as usize]);
            let sources: Vec<Edge> = groups
                .filter_map(|group| group.iter().min_by_key(gap))
                .map(|&to| Edge { to, cost: 0 })
                .collect();
            let mut labels = Labels::new(cells.len());
            labels.spread(graph, &sources, |_| true);
            (0..cells.len() as Node).map(|node| labels.cost(node)).collect()
        };
        let costs: Vec<Vec<u64>> = (0..LANDMARKS).into_par_iter().map(costs_from).collect();
        // No path is dearer than a diagonal through every cell.
        let shift =
            (area.rows.len() as u64 * area.cols.len() as u64 * Cost::DIAGONAL).ilog2().saturating_sub(28);
        let bearings = (0..cells.len())
            .map(|node| std::array::from_fn(|landmark| (costs[landmark][node] >> shift) as i32));
        Self { bearings: bearings.collect(), shift }
    }

    /// The bearings of a cell whose `ways` into the core are these.
    pub fn of_cell(&self, ways: impl Iterator<Item = Edge>) -> Bearings {
        ways.fold([i32::MAX; LANDMARKS], |best, way| {
            let extra = (way.cost >> self.shift) as i32;
            std::array::from_fn(|landmark| {
                best[landmark].min(self.bearings[way.to as usize][landmark] + extra)
            })
        })
    }

    /// No way from `node` to the cell with the bearings `goal` costs less than this.
    #[inline]
    pub fn bound(&self, node: Node, goal: &Bearings) -> u64 {
        let gap = self.bearings[node as usize]
            .iter()
            .zip(goal)
            .map(|(here, goal)| (here - goal).abs())
            .fold(0, i32::max);
        // Each of three roundings may have widened the gap.
        ((gap - 3).max(0) as u64) << self.shift
    }
}
