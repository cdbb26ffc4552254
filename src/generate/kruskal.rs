//! Carves a perfect maze by trying every door in random order, and opening those that join two parts.

use super::dice::Dice;
use crate::disjoint_sets::DisjointSets;
use crate::maze::BitGrid;
use crate::{Cell, Direction};

/// Opens the rooms at odd rows and columns up to `last_room`, and a tree of doors between them.
pub fn carve(grid: &mut BitGrid, last_room: Cell, dice: &mut Dice) {
    let (rows, cols) = (last_room.row as u32 / 2 + 1, last_room.col as u32 / 2 + 1);
    let place = |room: u32| Cell::new((room / cols * 2 + 1) as usize, (room % cols * 2 + 1) as usize);
    // A door is twice the number of its room, plus one if it leads down rather than right.
    let mut doors = Vec::with_capacity(2 * (rows * cols) as usize);
    for room in 0..rows * cols {
        let at = place(room);
        grid.set(at, true);
        doors.extend((at.col < last_room.col).then_some(2 * room));
        doors.extend((at.row < last_room.row).then_some(2 * room + 1));
    }
    for last in (1..doors.len()).rev() {
        doors.swap(last, dice.below(last + 1));
    }
    let mut parts = DisjointSets::new((rows * cols) as usize);
    for door in doors {
        let (room, (direction, step)) =
            (door / 2, if door % 2 == 1 { (Direction::Down, cols) } else { (Direction::Right, 1) });
        grid.set(place(room).step(direction), parts.join(room, room + step));
    }
}
