//! Carves a perfect maze by a random depth-first walk.

use super::dice::Dice;
use crate::maze::BitGrid;
use crate::{Cell, Direction};

/// Opens the rooms at odd rows and columns up to `last_room`, and a tree of doors between them.
pub fn carve(grid: &mut BitGrid, last_room: Cell, dice: &mut Dice) {
    // One bit a room. The clear bits round the edge keep the walk inside.
    let mut unvisited =
        BitGrid::from_rows(last_room.row / 2 + 1, last_room.col / 2 + 1, |_, words| words.fill(!0));
    let choices: [[Direction; 4]; 512] = std::array::from_fn(|square| {
        let mut open = crate::maze::Around(square as u32).by(&Direction::STRAIGHT);
        std::array::from_fn(|_| open.next().unwrap_or(Direction::Down))
    });
    let (mut room, mut stack) = (Cell::new(0, 0), Vec::new());
    unvisited.set(room, false);
    grid.set(Cell::new(1, 1), true);
    fearless_simd::dispatch!(crate::vector::level(), _ => loop {
        let fresh = crate::Movement::Four.legal(unvisited.around(room)).0;
        if fresh == 0 {
            let Some(entered_by) = stack.pop() else { break };
            room = room.step(Direction::reverse(entered_by));
            continue;
        }
        let direction = choices[fresh as usize][dice.below(fresh.count_ones() as usize)];
        let door = Cell::new(2 * room.row + 1, 2 * room.col + 1).step(direction);
        room = room.step(direction);
        unvisited.set(room, false);
        grid.set(door, true);
        grid.set(door.step(direction), true);
        stack.push(direction);
    });
}
