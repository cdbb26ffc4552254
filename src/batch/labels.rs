//! Cheapest-first search over a graph, in memory that is reused from one query to the next.

use super::graph::{Edge, Graph, Heading, Node};
use crate::frontier::Frontier;

pub const UNREACHED: u64 = u64::MAX / 2;

/// The cheapest cost so far to each node, and a queue of the nodes to go on from.
pub struct Labels {
    costs: Vec<u64>,
    /// The way back from each node.
    backs: Vec<Heading>,
    /// The queue keeps a node's dearer places too, which are skipped.
    is_queued: Vec<bool>,
    pub reached: Vec<Node>,
    queue: Frontier<Node>,
}

impl Labels {
    pub fn new(nodes: usize) -> Self {
        Self {
            costs: vec![UNREACHED; nodes],
            backs: vec![Heading::default(); nodes],
            is_queued: vec![false; nodes],
            reached: Vec::new(),
            queue: Frontier::new(),
        }
    }

    pub fn clear(&mut self) {
        for node in self.reached.drain(..) {
            self.costs[node as usize] = UNREACHED;
        }
        self.queue.clear();
    }

    #[inline(always)]
    pub fn cost(&self, node: Node) -> u64 {
        self.costs[node as usize]
    }

    /// Records the cost of each of the `edges` from `node` that is the cheapest way yet, and tells `improved`.
    #[inline(always)]
    pub fn relax(&mut self, node: Option<Node>, edges: &[Edge], mut improved: impl FnMut(&mut Self, Node)) {
        let (cost, back) =
            node.map_or(Default::default(), |node| (self.cost(node), self.backs[node as usize]));
        for edge in edges.iter().filter(|edge| !edge.out.overlaps(back)) {
            let old = self.cost(edge.to);
            if cost + edge.cost < old {
                self.reached.extend((old == UNREACHED).then_some(edge.to));
                (self.costs[edge.to as usize], self.backs[edge.to as usize]) = (cost + edge.cost, edge.back);
                improved(self, edge.to);
            }
        }
    }

    /// Queues a node by its cost plus an `estimate` of the rest.
    #[inline(always)]
    pub fn enqueue(&mut self, node: Node, estimate: u64) {
        self.is_queued[node as usize] = true;
        self.queue.push(self.cost(node) + estimate, node);
    }

    /// The queued node of the lowest total, and that total.
    #[inline(always)]
    pub fn dequeue(&mut self) -> Option<(Node, u64)> {
        loop {
            let (total, node) = self.queue.pop()?;
            if std::mem::take(&mut self.is_queued[node as usize]) {
                return Some((node, total));
            }
        }
    }

    /// Dijkstra's algorithm from `entrances`, going on only from nodes that are `passable`.
    pub fn spread(&mut self, graph: &Graph, entrances: &[Edge], passable: impl Fn(Node) -> bool) {
        self.clear();
        let enqueue = |labels: &mut Self, node| {
            if passable(node) {
                labels.enqueue(node, 0);
            }
        };
        self.relax(None, entrances, enqueue);
        while let Some((node, _)) = self.dequeue() {
            self.relax(Some(node), graph.edges(node), enqueue);
        }
        self.queue.clear();
    }
}
