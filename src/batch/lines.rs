//! The rows or the columns of a maze as one run of bits, to look along a word of cells at a time.

use crate::Direction;
use crate::maze::BitGrid;

/// The number of a cell's bit.
pub type Spot = usize;

/// Where a look ends.
#[derive(Clone, Copy)]
pub struct Stop {
    pub distance: usize,
    /// If not, it is a wall.
    pub is_corner: bool,
}

#[derive(Clone, Copy)]
struct Word {
    stops: u64,
    corners: u64,
}

/// Lines end to end, with wall all round them.
pub struct Lines {
    words: Vec<Word>,
    stride: usize,
}

impl Lines {
    /// The rows of `floor`, along which a look stops at a wall or at one of the `corners`.
    pub fn new(floor: &BitGrid, corners: &BitGrid) -> Self {
        let width = floor.row(0).len();
        let mut words = Vec::with_capacity((floor.rows() + 2) * width);
        for line in (0..floor.rows() + 2).map(|line| line.wrapping_sub(1)) {
            let pairs = floor.row(line).iter().zip(corners.row(line));
            words.extend(pairs.map(|(&open, &corners)| Word { stops: !open | corners, corners }));
        }
        Self { words, stride: 64 * width }
    }

    #[inline(always)]
    pub fn spot(&self, line: usize, place: usize) -> Spot {
        (line + 1) * self.stride + place
    }

    /// The spot that is one move `along` its line and one move `across` to the next line.
    #[inline(always)]
    pub fn diagonal_from(&self, spot: Spot, along: Direction, across: Direction) -> Spot {
        spot.wrapping_add_signed(sign(across) * self.stride as isize + sign(along))
    }

    #[inline(always)]
    pub fn is_corner(&self, spot: Spot) -> bool {
        self.words[spot / 64].corners >> (spot % 64) & 1 == 1
    }

    /// The first stop past `spot`.
    #[inline(always)]
    pub fn stop_after(&self, spot: Spot, along: Direction) -> Stop {
        let stop = self.stop_from(spot.wrapping_add_signed(sign(along)), along, usize::MAX);
        Stop { distance: stop.distance + 1, ..stop }
    }

    /// The first stop at `spot` or past it. If there is none before `limit`, it may say that a wall is there.
    #[inline(always)]
    pub fn stop_from(&self, spot: Spot, along: Direction, limit: usize) -> Stop {
        let (mut index, is_forward) = (spot / 64, sign(along) > 0);
        let distance_to = |other: Spot| if is_forward { other - spot } else { spot - other };
        let mut word = self.words[index];
        word.stops &= if is_forward { !0 << (spot % 64) } else { !0 >> (63 - spot % 64) };
        while word.stops == 0 {
            index = index.wrapping_add_signed(sign(along));
            if distance_to(index * 64 + if is_forward { 0 } else { 63 }) >= limit {
                return Stop { distance: limit, is_corner: false };
            }
            word = self.words[index];
        }
        let bit = if is_forward { word.stops.trailing_zeros() } else { word.stops.ilog2() } as usize;
        Stop { distance: distance_to(index * 64 + bit), is_corner: word.corners >> bit & 1 == 1 }
    }
}

/// Whether a straight move counts up or down.
#[inline(always)]
fn sign(side: Direction) -> isize {
    side.delta().0 + side.delta().1
}
