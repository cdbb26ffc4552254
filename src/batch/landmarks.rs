//! Lower bounds on the cost between two nodes, from their costs to a few far landmarks.
//!
//! If one node is 10 from a landmark and another is 70, they are at least 60 apart.

use fearless_simd::{f64x4, prelude::*};
use rayon::prelude::*;

use super::graph::{Edge, Graph, Node};
use super::labels::Labels;
use crate::maze::Rect;
use crate::{Cell, Cost};

const LANDMARKS: usize = 16;
/// In a maze of more cells than this, a cost might not fit a float exactly.
pub const MAX_AREA: u64 = (1 << f64::MANTISSA_DIGITS) / Cost::DIAGONAL;

/// The cost to each landmark. Every processor can compare floats a vector at a time.
pub type Bearings = [f64; LANDMARKS];

pub struct Landmarks {
    bearings: Vec<Bearings>,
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
            let sources: Vec<Edge> =
                groups.filter_map(|group| group.iter().min_by_key(gap)).map(|&node| Edge::at(node)).collect();
            let mut labels = Labels::new(cells.len());
            labels.spread(graph, &sources, |_| true);
            (0..cells.len() as Node).map(|node| labels.cost(node)).collect()
        };
        let costs: Vec<Vec<u64>> = (0..LANDMARKS).into_par_iter().map(costs_from).collect();
        let bearings = |node: usize| std::array::from_fn(|landmark| costs[landmark][node] as f64);
        Self { bearings: (0..cells.len()).map(bearings).collect() }
    }

    /// The bearings of a cell whose `ways` into the core are these nodes, at these costs.
    pub fn of_cell(&self, ways: impl Iterator<Item = (Node, u64)>) -> Bearings {
        ways.fold([f64::MAX; LANDMARKS], |best, (node, cost)| {
            let (bearings, extra) = (&self.bearings[node as usize], cost as f64);
            std::array::from_fn(|landmark| best[landmark].min(bearings[landmark] + extra))
        })
    }

    /// No way from `node` to the cell with the bearings `goal` costs less than this.
    #[inline(always)]
    pub fn bound<S: Simd>(&self, simd: S, node: Node, goal: &Bearings) -> u64 {
        let mut gaps = f64x4::splat(simd, 0.0);
        for (here, goal) in self.bearings[node as usize].chunks_exact(4).zip(goal.chunks_exact(4)) {
            gaps = gaps.max((f64x4::from_slice(simd, here) - f64x4::from_slice(simd, goal)).abs());
        }
        gaps.reduce_max() as i64 as u64
    }
}
