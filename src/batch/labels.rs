//! The cheapest known way to each node, in memory that is reused from one query to the next.

use super::graph::{Edge, Node};
use super::heading::Heading;

pub const UNREACHED: u64 = u64::MAX / 2;

pub struct Labels {
    costs: Vec<u64>,
    /// The way back from each node.
    backs: Vec<Heading>,
    reached: Vec<Node>,
}

impl Labels {
    pub fn new(nodes: usize) -> Self {
        Self { costs: vec![UNREACHED; nodes], backs: vec![Heading::default(); nodes], reached: Vec::new() }
    }

    pub fn clear(&mut self) {
        for node in self.reached.drain(..) {
            self.costs[node as usize] = UNREACHED;
        }
    }

    #[inline(always)]
    pub fn cost(&self, node: Node) -> u64 {
        self.costs[node as usize]
    }

    /// The nodes that have a cost, with that cost.
    #[inline(always)]
    pub fn reached(&self) -> impl Iterator<Item = (Node, u64)> {
        self.reached.iter().map(|&node| (node, self.cost(node)))
    }

    /// Follows the `edges` from `node`, or from the end of the path. Where one is the cheapest way
    /// yet, it tells `improved` of the node, its cost, and whether it is newly reached.
    #[inline(always)]
    pub fn relax(&mut self, node: Option<Node>, edges: &[Edge], mut improved: impl FnMut(Node, u64, bool)) {
        let (cost, back) =
            node.map_or(Default::default(), |node| (self.cost(node), self.backs[node as usize]));
        for edge in edges {
            let (old, new) = (self.cost(edge.to), cost + edge.cost);
            if new | u64::from(edge.out.overlaps(back)) << 63 < old {
                self.reached.extend((old == UNREACHED).then_some(edge.to));
                (self.costs[edge.to as usize], self.backs[edge.to as usize]) = (new, edge.back);
                improved(edge.to, new, old == UNREACHED);
            }
        }
    }
}
