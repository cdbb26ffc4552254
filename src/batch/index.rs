//! Builds the index, and answers a query from it.

use std::time::Duration;

use fearless_simd::{Simd, dispatch};
use rayon::prelude::*;

use super::Measure;
use super::contraction::{Contracted, contract};
use super::corners::{self, Corners};
use super::graph::{Edge, Graph, Node};
use super::labels::{Labels, UNREACHED};
use super::landmarks::{Bearings, Landmarks, MAX_AREA};
use crate::disjoint_sets::DisjointSets;
use crate::{Algorithm, Cell, Cost, Diagonals, Maze, Movement, Search};

/// More corners than this would take gigabytes.
const MAX_CORNERS: usize = 1 << 23;

pub struct Index<'a> {
    maze: &'a Maze,
    corners: Corners<'a>,
    /// For each corner, its node in the graph.
    numbers: Vec<Node>,
    graph: Graph,
    /// The cell and the region of each node of the core.
    core: Vec<Cell>,
    regions: Vec<Node>,
    landmarks: Landmarks,
}

struct Scratch {
    forward: Labels,
    backward: Labels,
    entrances: Vec<Edge>,
}

impl<'a> Index<'a> {
    /// Roughly how long `build` takes, or `MAX` if no index covers this search.
    pub fn build_time(maze: &Maze, search: &Search) -> Duration {
        let is_covered = match search.rules(maze).movement {
            Movement::Four => search.algorithm != Algorithm::Dfs,
            movement => search.algorithm.minimises_cost() && movement == Movement::Eight(Diagonals::BothOpen),
        };
        let grid = maze.grid();
        let area = grid.rows() as u64 * grid.cols() as u64;
        match (is_covered && !maze.is_weighted() && area < MAX_AREA).then(|| corners::find(grid).count()) {
            Some(corners @ ..MAX_CORNERS) => Duration::from_nanos(2 * area + 1000 * corners as u64),
            _ => Duration::MAX,
        }
    }

    pub fn build(maze: &'a Maze, search: &Search) -> Self {
        let corners = Corners::new(maze.grid(), Cost::of_diagonal(search.rules(maze).movement));
        let Contracted { graph, core: core_size, numbers } = contract(corners.graph());
        let mut core = vec![Cell::new(0, 0); core_size];
        for (&number, &cell) in
            numbers.iter().zip(&corners.cells).filter(|pair| (*pair.0 as usize) < core_size)
        {
            core[number as usize] = cell;
        }
        let mut sets = DisjointSets::new(core_size);
        for node in 0..core_size as Node {
            graph.edges(node).iter().for_each(|edge| _ = sets.join(node, edge.to));
        }
        let regions: Vec<Node> = (0..core_size as Node).map(|node| sets.root(node)).collect();
        let landmarks = Landmarks::place(&graph, &core, &regions, &maze.grid().area());
        Self { maze, corners, numbers, graph, core, regions, landmarks }
    }

    pub fn measure(&self, pairs: &[(Cell, Cell)]) -> Vec<Option<Measure>> {
        let labels = || Labels::new(self.numbers.len());
        let scratch = || Scratch { forward: labels(), backward: labels(), entrances: Vec::new() };
        let answer = |scratch: &mut Scratch, &(start, goal): &(Cell, Cell)| {
            let maze = self.maze;
            let units = (maze.is_open(start) && maze.is_open(goal))
                .then(|| self.cost(maze.to_grid(start), maze.to_grid(goal), scratch));
            let cost = Cost(units.filter(|&units| units < UNREACHED)? / maze.pitch() as u64);
            Some(Measure { cost, moves: cost.moves() })
        };
        pairs.par_iter().with_min_len(16).map_init(scratch, answer).collect()
    }

    fn cost(&self, start: Cell, goal: Cell, scratch: &mut Scratch) -> u64 {
        if self.corners.in_sight(start, goal) {
            return self.corners.octile(start, goal);
        }
        let Scratch { forward, backward, entrances } = scratch;
        for (cell, labels) in [(start, &mut *forward), (goal, &mut *backward)] {
            self.corners.entrances(cell, entrances);
            entrances.iter_mut().for_each(|edge| edge.to = self.numbers[edge.to as usize]);
            labels.spread(&self.graph, entrances, |node| !self.is_core(node));
        }
        let meetings = forward.reached.iter().map(|&node| forward.cost(node) + backward.cost(node));
        let best = meetings.fold(UNREACHED, u64::min);
        dispatch!(crate::vector::level(), simd => self.cross_core(simd, goal, forward, backward, best))
    }

    fn is_core(&self, node: Node) -> bool {
        (node as usize) < self.core.len()
    }

    #[inline(always)]
    fn estimate(&self, simd: impl Simd, node: Node, goal: Cell, bearings: &Bearings) -> u64 {
        self.landmarks.bound(simd, node, bearings).max(self.corners.octile(self.core[node as usize], goal))
    }

    /// A* from where `forward` climbed into the core to where `backward` did, for a cost below `best`.
    #[inline(always)]
    fn cross_core(
        &self,
        simd: impl Simd,
        goal: Cell,
        forward: &mut Labels,
        backward: &Labels,
        mut best: u64,
    ) -> u64 {
        let exits =
            || backward.reached.iter().filter(|&&node| self.is_core(node)).map(|&to| (to, backward.cost(to)));
        let Some(region) = exits().next().map(|(exit, _)| self.regions[exit as usize]) else { return best };
        let bearings = self.landmarks.of_cell(exits());
        for index in 0..forward.reached.len() {
            let node = forward.reached[index];
            if self.is_core(node) && self.regions[node as usize] == region {
                forward.enqueue(node, self.estimate(simd, node, goal, &bearings));
            }
        }
        while let Some((node, _)) = forward.dequeue().filter(|&(_, total)| total < best) {
            best = best.min(forward.cost(node) + backward.cost(node));
            forward.relax(
                Some(node),
                self.graph.edges(node),
                #[inline(always)]
                |labels, next| {
                    labels.enqueue(next, self.estimate(simd, next, goal, &bearings));
                },
            );
        }
        best
    }
}
