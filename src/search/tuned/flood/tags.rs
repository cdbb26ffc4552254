//! What the flood records about each cell.

use super::{BLOCK_ROWS, STEPS, Task, WINDOW_ROWS};
use crate::Cell;
use crate::buffer::Buffer;

/// The low and the high bit of the tags in a block, placed as in its window.
pub type BlockTags = [[u64; BLOCK_ROWS]; 2];

/// Each cell's distance modulo 3, plus 1, or 0 until it is reached. The two bits are in separate
/// planes, with a margin, and a plane is strips of 64 columns, so a window's rows are side by side.
pub struct Tags {
    planes: [Buffer<u64>; 2],
    strip: usize,
}

impl Tags {
    pub fn new(task: &Task) -> Self {
        let strip = task.grid.rows() + WINDOW_ROWS;
        let planes = [(); 2].map(|()| Buffer::zeroed((task.grid.cols() / 64 + 2) * strip));
        let mut tags = Self { planes, strip };
        for goal in &task.goals {
            let (word, bit) = tags.place(Cell::new(goal.row + STEPS, goal.col + STEPS));
            tags.planes[0][word] |= 1 << bit;
        }
        tags
    }

    #[inline(always)]
    fn place(&self, with_margin: Cell) -> (usize, usize) {
        (with_margin.col / 64 * self.strip + with_margin.row, with_margin.col % 64)
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> u64 {
        let (word, bit) = self.place(Cell::new(cell.row + STEPS, cell.col + STEPS));
        self.planes[0][word] >> bit & 1 | (self.planes[1][word] >> bit & 1) << 1
    }

    /// The window round the block at `corner`.
    #[inline(always)]
    pub fn read_reached(&self, corner: Cell, window: &mut [u64; WINDOW_ROWS]) {
        let (word, bit) = self.place(corner);
        let rows = |plane: usize, strip| &self.planes[plane][word + strip * self.strip..][..WINDOW_ROWS];
        let (left, right) = ([rows(0, 0), rows(1, 0)], [rows(0, 1), rows(1, 1)]);
        for (row, reached) in window.iter_mut().enumerate() {
            *reached =
                (left[0][row] | left[1][row]) >> bit | (right[0][row] | right[1][row]) << 1 << (63 - bit);
        }
    }

    #[inline(always)]
    pub fn add(&mut self, corner: Cell, fresh: &BlockTags) {
        let (word, bit) = self.place(corner);
        for (plane, fresh) in self.planes.iter_mut().zip(fresh) {
            let (left, right) = plane[word + STEPS..].split_at_mut(self.strip);
            for ((left, right), fresh) in
                left[..BLOCK_ROWS].iter_mut().zip(&mut right[..BLOCK_ROWS]).zip(fresh)
            {
                *left |= fresh << bit;
                *right |= fresh >> 1 >> (63 - bit);
            }
        }
    }
}
