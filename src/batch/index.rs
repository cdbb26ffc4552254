//! Builds the index, and answers a query from it.

use std::collections::BinaryHeap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rayon::prelude::*;

use super::Measure;
use super::contraction::{Contracted, contract};
use super::corners::{self, Corners};
use super::crossing::{Core, Crossing};
use super::graph::{Edge, Graph, Node};
use super::labels::{Labels, UNREACHED};
use super::landmarks::MAX_AREA;
use crate::{Algorithm, Cell, Cost, Diagonals, Maze, Movement, Search};

/// More corners than this would take gigabytes.
const MAX_CORNERS: usize = 1 << 23;
/// Fewer queries than this are answered before another thread would wake.
const SHARE: usize = 16;

pub struct Index<'a> {
    maze: &'a Maze,
    corners: Corners<'a>,
    /// For each corner, its node in the graph.
    numbers: Vec<Node>,
    graph: Graph,
    core: Core,
    /// Kept between calls, as making one takes far longer than a query.
    idle: Mutex<Vec<Scratch>>,
}

/// The memory that one thread answers in.
struct Scratch {
    /// From the start and from the goal.
    labels: [Labels; 2],
    entrances: Vec<Edge>,
    climbing: BinaryHeap<Node>,
    crossing: Crossing,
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
        match (is_covered && !maze.is_weighted() && area < MAX_AREA).then(|| corners::count(grid)) {
            Some(corners @ ..MAX_CORNERS) => Duration::from_nanos(area + 1000 * corners as u64),
            _ => Duration::MAX,
        }
    }

    pub fn build(maze: &'a Maze, search: &Search) -> Self {
        let corners = Corners::new(maze.grid(), search.rules(maze).movement);
        let edges = corners.graph();
        let Contracted { graph, core, numbers } = contract(edges);
        let cells = core.iter().map(|&corner| corners.cells[corner as usize]).collect();
        let core = Core::new(&graph, cells, &maze.grid().area());
        Self { maze, corners, numbers, graph, core, idle: Mutex::default() }
    }

    pub fn measure(&self, pairs: &[(Cell, Cell)]) -> Vec<Option<Measure>> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut answers = vec![None; pairs.len()];
        answers.par_chunks_mut(SHARE).zip(pairs.par_chunks(SHARE)).for_each(|(answers, pairs)| {
            let spare = idle().pop();
            let mut scratch = spare.unwrap_or_else(|| self.scratch());
            for (answer, &(start, goal)) in answers.iter_mut().zip(pairs) {
                *answer = self.answer(start, goal, &mut scratch);
            }
            idle().push(scratch);
        });
        answers
    }

    fn scratch(&self) -> Scratch {
        Scratch {
            labels: [(); 2].map(|()| Labels::new(self.numbers.len())),
            entrances: Vec::new(),
            climbing: BinaryHeap::new(),
            crossing: self.core.crossing(),
        }
    }

    fn answer(&self, start: Cell, goal: Cell, scratch: &mut Scratch) -> Option<Measure> {
        let maze = self.maze;
        let units = (maze.is_open(start) && maze.is_open(goal))
            .then(|| self.cost(maze.to_grid(start), maze.to_grid(goal), scratch));
        let cost = Cost(units.filter(|&units| units < UNREACHED)? / maze.pitch() as u64);
        Some(Measure { cost, moves: cost.moves() })
    }

    fn cost(&self, start: Cell, goal: Cell, scratch: &mut Scratch) -> u64 {
        if self.corners.in_sight(start, goal) {
            return self.corners.octile(start, goal);
        }
        let Scratch { labels, entrances, climbing, crossing } = scratch;
        for (end, labels) in [start, goal].into_iter().zip(&mut *labels) {
            self.corners.entrances(end, entrances);
            entrances.iter_mut().for_each(|edge| edge.to = self.numbers[edge.to as usize]);
            self.climb(entrances, labels, climbing);
        }
        let meetings = labels[0].reached().map(|(node, cost)| cost + labels[1].cost(node));
        let best = meetings.fold(UNREACHED, u64::min);
        self.core.cross(&self.graph, labels, crossing, |cell| self.corners.octile(cell, goal), best)
    }

    /// Labels all that is above `entrances`, as far as the core. Edges lead up to lower numbers, so
    /// the highest number that is waiting has its final cost.
    fn climb(&self, entrances: &[Edge], labels: &mut Labels, waiting: &mut BinaryHeap<Node>) {
        labels.clear();
        let (mut from, mut edges) = (None, entrances);
        loop {
            labels.relax(from, edges, |node, _, is_new| {
                if is_new && !self.core.holds(node) {
                    waiting.push(node);
                }
            });
            let Some(node) = waiting.pop() else { break };
            (from, edges) = (Some(node), self.graph.edges(node));
        }
    }
}
