//! Opens the edges that contraction added back out into the corners that they pass.

use super::graph::{Graph, Node};

pub struct Shortcuts {
    /// For each edge that is a shortcut, a node that it bypasses.
    bypassed: Vec<Option<Node>>,
    /// For each node, its number before contraction.
    corners: Vec<Node>,
}

impl Shortcuts {
    /// A bypassed node keeps its edges, so a shortcut is an edge that costs as much as two of those.
    /// `numbers` gives each corner's node, and the first `core` nodes were never bypassed.
    pub fn find(graph: &Graph, core: usize, numbers: &[Node]) -> Self {
        let mut corners = vec![0; numbers.len()];
        numbers.iter().zip(0..).for_each(|(&node, corner)| corners[node as usize] = corner);
        let mut bypassed = vec![None; graph.edge_count()];
        for node in core as Node..numbers.len() as Node {
            let edges = graph.edges(node);
            for (index, first) in edges.iter().enumerate() {
                for second in &edges[..index] {
                    if let Some((number, edge)) = graph.edge_between(first.to, second.to)
                        && edge.cost == first.cost + second.cost
                    {
                        bypassed[number] = Some(node);
                    }
                }
            }
        }
        Self { bypassed, corners }
    }

    /// Tells `visit` of each corner along a `route` of nodes, which is listed last node first.
    pub fn open_out(&self, graph: &Graph, mut route: Vec<Node>, mut visit: impl FnMut(Node)) {
        while let Some(at) = route.pop() {
            visit(self.corners[at as usize]);
            while let Some(bypassed) =
                route.last().and_then(|&next| self.bypassed[graph.edge_between(at, next)?.0])
            {
                route.push(bypassed);
            }
        }
    }
}
