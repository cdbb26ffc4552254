//! Proves that there is no path by walking round the wall that is in the way.
//!
//! Follow a fixed route from the start to the goal: down the column, then along the row. Where a
//! wall blocks it, keep one hand on that wall until the route is met again, further on. To come all
//! the way round instead means that the route never gets back to this side of the wall.
//!
//! ```text
//!   S . . . .        The cost is the length of the fence,
//!   v > > > v        where a search pays for the area inside it.
//!   # # # # #
//!   : . . . E
//! ```

use super::Task;
use crate::{Cell, Direction};

/// Steps allowed for each row and column. In corridors the fence is the whole maze, so it is not worth finishing.
const PATIENCE: usize = 12;

/// Whether every goal is proved to be out of reach.
pub fn separates(task: &Task) -> bool {
    let (rows, cols) = (task.grid.rows(), task.grid.cols());
    let mut steps_left = (PATIENCE * (rows + cols)).min(rows * cols / 64 + 64);
    task.goals.iter().all(|&goal| walls_off(task, goal, &mut steps_left))
}

fn walls_off(task: &Task, goal: Cell, steps_left: &mut usize) -> bool {
    let (grid, start) = (task.grid, task.start);
    let to_go = |cell: Cell| cell.row.abs_diff(goal.row) + cell.col.abs_diff(goal.col);
    let on_route = |cell: Cell| {
        (cell.col == start.col || cell.row == goal.row)
            && cell.row.abs_diff(start.row) + cell.col.abs_diff(start.col) + to_go(cell) == to_go(start)
    };
    let mut at = start;
    while at != goal {
        let onward = match at {
            Cell { row, .. } if row < goal.row => Direction::Down,
            Cell { row, .. } if row > goal.row => Direction::Up,
            Cell { col, .. } if col < goal.col => Direction::Right,
            _ => Direction::Left,
        };
        if grid.get(at.step(onward)) {
            at = at.step(onward);
            continue;
        }
        let blocked_at = at;
        let mut wall = onward;
        while !(on_route(at) && to_go(at) < to_go(blocked_at)) {
            let Some(fewer) = steps_left.checked_sub(1) else { return false };
            *steps_left = fewer;
            let ahead = clockwise(wall);
            let (next, round_corner) = (at.step(ahead), at.step(ahead).step(wall));
            if grid.get(round_corner) && (grid.get(next) || task.rules.movement.squeezes()) {
                (at, wall) = (round_corner, ahead.reverse());
            } else if grid.get(next) {
                at = next;
            } else {
                wall = ahead;
            }
            if (at, wall) == (blocked_at, onward) {
                return true;
            }
        }
    }
    false
}

fn clockwise(direction: Direction) -> Direction {
    [Direction::Left, Direction::Right, Direction::Down, Direction::Up][direction as usize % 4]
}
