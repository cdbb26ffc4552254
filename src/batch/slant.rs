//! Which corners of walls a path can graze.

use crate::maze::BitGrid;

/// The lean of a path that is not straight: like `\` or like `/`.
#[derive(Clone, Copy)]
pub enum Slant {
    Falling,
    Rising,
}

impl Slant {
    pub const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    /// The floor that has a wall diagonally beside it, across this slant, with floor on both sides
    /// of that diagonal.
    pub fn corners(self, floor: &BitGrid) -> BitGrid {
        BitGrid::from_rows(floor.rows(), floor.cols(), |row, words| {
            for (word, col) in words.iter_mut().zip((0..floor.cols()).step_by(64)) {
                let [above, [left, here, right], below] = [
                    floor.beside(row.wrapping_sub(1), col),
                    floor.beside(row, col),
                    floor.beside(row + 1, col),
                ];
                let ([_, by_right, past_right], [past_left, by_left, _]) = match self {
                    Self::Falling => (above, below),
                    Self::Rising => (below, above),
                };
                *word = here & (right & by_right & !past_right | left & by_left & !past_left);
            }
        })
    }
}
