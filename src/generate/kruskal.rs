//! Carves a perfect maze by trying every door in random order, and opening those that join two parts.

use super::dice::Dice;
use crate::buffer::Buffer;
use crate::disjoint_sets::DisjointSets;
use crate::maze::BitGrid;
use crate::{Cell, Direction};

/// Opens the rooms at odd rows and columns up to `last_room`, and a tree of doors between them.
pub fn carve(grid: &mut BitGrid, last_room: Cell, dice: &mut Dice) {
    let (rows, cols) = (last_room.row as u32 / 2 + 1, last_room.col as u32 / 2 + 1);
    let place = |room: u32| Cell::new((room / cols * 2 + 1) as usize, (room % cols * 2 + 1) as usize);
    // A door is twice the number of its room, plus one if it leads down rather than right.
    let doors = &mut *Buffer::<u32>::zeroed((2 * rows * cols - rows - cols) as usize);
    let across = (0..rows).flat_map(|row| (0..cols - 1).map(move |col| 2 * (row * cols + col)));
    let down = (0..(rows - 1) * cols).map(|room| 2 * room + 1);
    across.chain(down).enumerate().for_each(|(index, door)| doors[index] = door);
    (0..rows * cols).for_each(|room| grid.set(place(room), true));
    for last in (1..doors.len()).rev() {
        doors.swap(last, dice.below(last + 1));
    }
    let mut parts = DisjointSets::new((rows * cols) as usize);
    for &mut door in doors {
        let (room, (direction, step)) =
            (door / 2, if door % 2 == 1 { (Direction::Down, cols) } else { (Direction::Right, 1) });
        grid.set(place(room).step(direction), parts.join(room, room + step));
    }
}
