//! A graph whose edges stand for paths through a maze.

use crate::Cell;

pub type Node = u32;

/// Which of down, up, right and left a stretch of path goes, as a bit each.
#[derive(Clone, Copy, Default)]
pub struct Heading(u8);

impl Heading {
    #[inline(always)]
    fn between(from: Cell, to: Cell) -> Self {
        let ways = [to.row > from.row, to.row < from.row, to.col > from.col, to.col < from.col];
        Self(ways.into_iter().fold(0, |bits, way| bits << 1 | u8::from(way)))
    }

    /// Whether two ways out of one cell go the same way on some axis. A path that comes in by one
    /// and leaves by the other doubles back, so it is never the cheapest.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub to: Node,
    pub cost: u64,
    /// How it sets out, and how it sets out from its far end when taken backward.
    pub out: Heading,
    pub back: Heading,
}

impl Edge {
    /// An edge that bends round nothing.
    #[inline(always)]
    pub fn direct(from: Cell, (to, there): (Node, Cell), cost: u64) -> Self {
        Self { to, cost, out: Heading::between(from, there), back: Heading::between(there, from) }
    }

    /// The way to a node from itself.
    pub fn at(node: Node) -> Self {
        Self { to: node, ..Self::default() }
    }

    /// The same path, taken backward to the node that it is `from`.
    pub fn reversed(self, from: Node) -> Self {
        Self { to: from, out: self.back, back: self.out, ..self }
    }
}

/// Edges by node, end to end.
pub struct Graph {
    starts: Vec<usize>,
    edges: Vec<Edge>,
}

impl Graph {
    pub fn new(nodes: impl Iterator<Item = impl Iterator<Item = Edge>>) -> Self {
        let mut graph = Self { starts: vec![0], edges: Vec::new() };
        for edges in nodes {
            graph.edges.extend(edges);
            graph.starts.push(graph.edges.len());
        }
        graph
    }

    #[inline(always)]
    pub fn edges(&self, node: Node) -> &[Edge] {
        &self.edges[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}
