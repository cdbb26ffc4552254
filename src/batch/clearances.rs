//! How far each cell can see in the four straight directions, over *plain* floor that is no corner.

use crate::buffer::Buffer;
use crate::maze::BitGrid;
use crate::{Cell, Direction};

/// A longer view is looked up in hops of this many cells.
const HOP: u8 = if cfg!(test) { 7 } else { u8::MAX };

pub struct Clearances {
    /// By cell and direction, the run of plain cells that begins there. There is a margin of one cell.
    runs: Buffer<[u8; 4]>,
    stride: usize,
}

impl Clearances {
    pub fn new(plain: &BitGrid) -> Self {
        let (rows, cols, stride) = (plain.rows(), plain.cols(), plain.cols() + 2);
        let mut all = Buffer::<[u8; 4]>::zeroed((rows + 2) * stride);
        let runs = &mut *all;
        let mut extend = |row: usize, words: &[u64], col: usize, sides: [Direction; 2]| {
            let (here, is_plain) = ((row + 1) * stride + col + 1, (words[col / 64] >> (col % 64)) as u8 & 1);
            for side in sides {
                let (down, across) = side.delta();
                let beyond = runs[here.wrapping_add_signed(down * stride as isize + across)][side as usize];
                runs[here][side as usize] = (beyond.min(HOP - 1) + 1) * is_plain;
            }
        };
        for row in 0..rows {
            let words = plain.row(row);
            (0..cols).for_each(|col| extend(row, words, col, [Direction::Up, Direction::Left]));
        }
        for row in (0..rows).rev() {
            let words = plain.row(row);
            (0..cols).rev().for_each(|col| extend(row, words, col, [Direction::Down, Direction::Right]));
        }
        Self { runs: all, stride }
    }

    #[inline(always)]
    fn runs(&self, cell: Cell) -> [u8; 4] {
        self.runs[cell.row.wrapping_add(1) * self.stride + cell.col.wrapping_add(1)]
    }

    #[inline(always)]
    pub fn is_plain(&self, cell: Cell) -> bool {
        self.runs(cell) != [0; 4]
    }

    /// How many plain cells lie straight on from `cell`. Counting may stop at `limit`.
    #[inline(always)]
    pub fn look(&self, cell: Cell, side: Direction, limit: usize) -> usize {
        let mut count = 0;
        loop {
            let run = self.runs(cell.steps(side, count + 1))[side as usize % 4];
            count += usize::from(run);
            if run < HOP || count >= limit {
                return count;
            }
        }
    }
}
