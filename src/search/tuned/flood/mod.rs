//! Breadth-first search across open ground and clutter, 64 cells of a row at a time.
//!
//! One step of a search from the goals is a few shifts of the cells reached so far. The maze is cut
//! into blocks, and each lap takes several steps in just the blocks that the edge of the flood is
//! near. A block is flooded inside a window with a margin of one cell for each step, since nothing
//! further off can reach it within the lap.
//!
//! ```text
//!   . . . . . . .      Each cell keeps its distance modulo 3, which tells which of its
//!   . +-------+ .      neighbours are closer. The walk from the start takes the first of
//!   . | block | .      those in order: the textbook path.
//!   . +-------+ .
//!   . . . . . . .
//! ```

mod blocks;
mod tags;
mod window;

use fearless_simd::dispatch;

use super::Task;
use crate::{Cell, Path};
use blocks::Blocks;
use tags::Tags;
use window::{Gain, Window};

/// Steps to a lap. As a multiple of 3, it gives each step the same tag in every lap.
const STEPS: usize = 9;
const BLOCK_COLS: usize = 64 - 2 * STEPS;
const BLOCK_ROWS: usize = 48;
const WINDOW_ROWS: usize = BLOCK_ROWS + 2 * STEPS;
/// A queue gets through this many cells in the time that one window takes.
const BREAK_EVEN: usize = if cfg!(test) { 1 } else { 75 };
/// How many windows may go by before the flood is wide enough to pay.
const GRACE: usize = 200;

/// The textbook breadth-first path, or `None` if the flood runs dry or is too thin to go on with.
pub fn search(task: &Task) -> Option<Path> {
    if task.rules.movement.minds_corners() {
        return None;
    }
    let (mut tags, mut blocks) = (Tags::new(task), Blocks::new(task));
    let (mut window, mut gains) = (Window::EMPTY, Vec::new());
    let mut credit = GRACE * BREAK_EVEN;
    while tags.get(task.start) == 0 {
        let lap = blocks.take_awake();
        gains.resize(lap.len(), Gain::NONE);
        dispatch!(crate::vector::level(), _ => {
            for (&block, gain) in lap.iter().zip(&mut gains) {
                window.flood(task, &tags, corner_of(block), gain);
            }
            // Only now, so that every window saw the flood as it was when the lap began.
            for (&block, gain) in lap.iter().zip(&gains).filter(|(_, gain)| gain.cells > 0) {
                tags.add(corner_of(block), &gain.tags);
                blocks.wake(block, gain.edge);
                credit += gain.cells;
            }
        });
        credit = credit.checked_sub(lap.len() * BREAK_EVEN).filter(|_| !lap.is_empty())?;
    }
    Some(task.walk(|at, next| tags.get(next) == (tags.get(at) + 1) % 3 + 1))
}

fn corner_of(block: Cell) -> Cell {
    Cell::new(block.row * BLOCK_ROWS, block.col * BLOCK_COLS)
}
