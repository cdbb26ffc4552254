//! Cheapest-first search over a graph, in memory that is reused from one query to the next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub type Node = u32;

pub const UNREACHED: u64 = u64::MAX / 2;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: Node,
    pub cost: u64,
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

    #[inline]
    pub fn edges(&self, node: Node) -> &[Edge] {
        &self.edges[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}

/// The cheapest cost so far to each node, and a queue of the nodes to go on from.
pub struct Labels {
    costs: Vec<u64>,
    /// The cost at which each node last left the queue.
    settled: Vec<u64>,
    pub reached: Vec<Node>,
    queue: BinaryHeap<Reverse<u128>>,
}

impl Labels {
    pub fn new(nodes: usize) -> Self {
        Self {
            costs: vec![UNREACHED; nodes],
            settled: vec![UNREACHED; nodes],
            reached: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    pub fn clear(&mut self) {
        for node in self.reached.drain(..) {
            (self.costs[node as usize], self.settled[node as usize]) = (UNREACHED, UNREACHED);
        }
        self.queue.clear();
    }

    #[inline]
    pub fn cost(&self, node: Node) -> u64 {
        self.costs[node as usize]
    }

    /// Records `cost`, if it is the cheapest yet.
    #[inline]
    pub fn improve(&mut self, node: Node, cost: u64) -> bool {
        let old = self.cost(node);
        if cost >= old {
            return false;
        }
        if old == UNREACHED {
            self.reached.push(node);
        }
        self.costs[node as usize] = cost;
        true
    }

    #[inline]
    pub fn enqueue(&mut self, node: Node, priority: u64) {
        self.queue.push(Reverse(u128::from(priority) << 64 | u128::from(node)));
    }

    /// The queued node of the lowest priority, and that priority.
    #[inline]
    pub fn dequeue(&mut self) -> Option<(Node, u64)> {
        loop {
            let Reverse(key) = self.queue.pop()?;
            let (node, cost) = (key as Node, self.cost(key as Node));
            if std::mem::replace(&mut self.settled[node as usize], cost) != cost {
                return Some((node, (key >> 64) as u64));
            }
        }
    }

    /// Dijkstra's algorithm from `entrances`, going on only from nodes that are `passable`.
    pub fn spread(&mut self, graph: &Graph, entrances: &[Edge], passable: impl Fn(Node) -> bool) {
        self.clear();
        let (mut edges, mut cost) = (entrances, 0);
        loop {
            for edge in edges {
                if self.improve(edge.to, cost + edge.cost) && passable(edge.to) {
                    self.enqueue(edge.to, cost + edge.cost);
                }
            }
            let Some(next) = self.dequeue() else { break };
            (edges, cost) = (graph.edges(next.0), next.1);
        }
    }
}
