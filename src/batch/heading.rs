//! Which turns a cheapest path never makes.

use crate::Direction::{self, *};
use crate::maze::BitGrid;
use crate::{Cell, Movement};

/// How a stretch of path can set out from a cell, as a bit for each [`Direction`].
///
/// A straight bit means that it goes that way on that axis. A diagonal bit means that it can begin
/// with a straight move beside that diagonal, and that the diagonal is a short cut.
#[derive(Clone, Copy, Default)]
pub struct Heading(u8);

impl Heading {
    /// The heading over open ground. `short_cuts` are the diagonal moves that can be made at `from`.
    #[inline(always)]
    pub fn between(from: Cell, to: Cell, short_cuts: ShortCuts) -> Self {
        let (down, right) = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
        let (up, left) = (-down, -right);
        let bit = |direction: Direction, is_set: bool| u8::from(is_set) << direction as u8;
        let axes = bit(Down, down > 0) | bit(Up, up > 0) | bit(Right, right > 0) | bit(Left, left > 0);
        let beside = |diagonal, one: isize, other: isize| bit(diagonal, one + other > 0 && one != other);
        let diagonals = beside(DownRight, down, right)
            | beside(UpRight, up, right)
            | beside(DownLeft, down, left)
            | beside(UpLeft, up, left);
        Self(axes | diagonals & short_cuts.0)
    }

    /// Whether a path that comes in by one of two ways out of a cell, and leaves by the other, is
    /// never the cheapest: it doubles back, or takes two sides of a square that it could cut across.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The diagonal moves from a cell that cost less than two straight ones.
#[derive(Clone, Copy)]
pub struct ShortCuts(u8);

impl ShortCuts {
    #[inline(always)]
    pub fn at(cell: Cell, floor: &BitGrid, movement: Movement) -> Self {
        let legal = movement.legal(floor.around(cell));
        Self(Direction::ALL[4..].iter().fold(0, |bits, &way| bits | u8::from(legal.has(way)) << way as u8))
    }
}
