//! Shrinks a graph by bypassing nodes, without changing the costs between those that remain.
//!
//! A bypassed node keeps the edges that it had at the time, which all lead *up*: to nodes that
//! outlast it. Every cheapest path then has a twin of the same cost that only climbs, crosses the
//! remaining *core*, and descends. Corridors and trees vanish altogether, in a few rounds.

use super::graph::{Edge, Graph, Node};
use super::labels::UNREACHED;

/// Nodes with more neighbours take longer to bypass than they save.
const MAX_DEGREE: usize = 7;

pub struct Contracted {
    /// Upward edges, and all the edges of the core. The core's nodes are numbered first.
    pub graph: Graph,
    /// The nodes of the first graph that are in the core.
    pub core: Vec<Node>,
    /// For each node of the first graph, its number here.
    pub numbers: Vec<Node>,
}

pub fn contract(edges: Vec<Vec<Edge>>) -> Contracted {
    let count = edges.len();
    let mut shrinking = Shrinking { edges, near: vec![UNREACHED; count], shortcuts: Vec::new() };
    let (mut core, mut bypassed): (Vec<Node>, Vec<Node>) = ((0..count as Node).collect(), Vec::new());
    // Sparing the neighbours of a bypassed node for the rest of its round keeps the climbs short.
    let mut spared_in = vec![0; count];
    let mut refused_in = vec![0; count];
    let mut degree_limit = 2;
    for round in 1.. {
        let before = core.len();
        core.retain(|&node| {
            let at = node as usize;
            let has_changed = spared_in[at] >= refused_in[at];
            if spared_in[at] == round || shrinking.edges[at].len() > degree_limit || !has_changed {
                return true;
            }
            if !shrinking.bypass(node) {
                refused_in[at] = round;
                return true;
            }
            shrinking.edges[at].iter().for_each(|edge| spared_in[edge.to as usize] = round);
            bypassed.push(node);
            false
        });
        if (before - core.len()) * 16 <= before {
            if degree_limit >= MAX_DEGREE {
                break;
            }
            degree_limit = (degree_limit * 3 / 2 + 1).min(MAX_DEGREE);
        }
    }

    let order = || core.iter().chain(bypassed.iter().rev()).map(|&node| node as usize);
    let mut numbers = vec![0; count];
    order().zip(0..).for_each(|(node, number)| numbers[node] = number);
    let renumbered = |edge: &Edge| Edge { to: numbers[edge.to as usize], ..*edge };
    let graph = Graph::new(order().map(|node| shrinking.edges[node].iter().map(renumbered)));
    Contracted { graph, core, numbers }
}

struct Shrinking {
    edges: Vec<Vec<Edge>>,
    /// Scratch: the cost from one node to each of its neighbours.
    near: Vec<u64>,
    shortcuts: Vec<(Node, Edge)>,
}

impl Shrinking {
    /// Joins the neighbours of `node` to each other and drops it, unless that adds more edges than it removes.
    fn bypass(&mut self, node: Node) -> bool {
        if !self.plan_shortcuts(node) {
            return false;
        }
        for index in 0..self.edges[node as usize].len() {
            let neighbour = self.edges[node as usize][index].to;
            self.edges[neighbour as usize].retain(|edge| edge.to != node);
        }
        for &(from, shortcut) in &self.shortcuts {
            for (from, shortcut) in [(from, shortcut), (shortcut.to, shortcut.reversed(from))] {
                let edges = &mut self.edges[from as usize];
                match edges.iter_mut().find(|edge| edge.to == shortcut.to) {
                    Some(edge) => *edge = shortcut,
                    None => edges.push(shortcut),
                }
            }
        }
        true
    }

    /// Lists the pairs of neighbours that have no way as cheap, of one or two edges, round `node`.
    fn plan_shortcuts(&mut self, node: Node) -> bool {
        let around = &self.edges[node as usize];
        self.shortcuts.clear();
        for (index, first) in around.iter().enumerate().skip(1) {
            let others = || self.edges[first.to as usize].iter().filter(|edge| edge.to != node);
            others().for_each(|edge| self.near[edge.to as usize] = edge.cost);
            for second in around[..index].iter().filter(|second| !second.out.overlaps(first.out)) {
                let cost = first.cost + second.cost;
                let by_way_of = |edge: &Edge| self.near[edge.to as usize] + edge.cost <= cost;
                if self.near[second.to as usize] > cost
                    && !self.edges[second.to as usize].iter().any(by_way_of)
                {
                    self.shortcuts.push((first.to, Edge { cost, out: first.back, ..*second }));
                }
            }
            others().for_each(|edge| self.near[edge.to as usize] = UNREACHED);
            if self.shortcuts.len() > around.len() + 1 {
                return false;
            }
        }
        true
    }
}
