//! Depth-first search over tiles, a straight run at a time.
//!
//! It makes the textbook's moves, less those into dead ends that the tiles have filled: the
//! textbook search comes back out of such a dead end with nothing else changed.

use fearless_simd::dispatch;

use super::Task;
use super::tiles::{Plane, Spot, Tiles};
use crate::maze::Around;
use crate::{Diagonals, Direction, Movement, Path};

/// For each square of unvisited neighbours, the first in order.
type FirstMoves = [Option<Direction>; Around::SETS];

pub fn search(task: &Task) -> Option<Path> {
    let (movement, order) = (task.rules.movement, task.rules.order());
    // Under the other rules, a diagonal can lead on out of the mouth of a dead end.
    let fill = matches!(movement, Movement::Four | Movement::Eight(Diagonals::BothOpen));
    let mut tiles = Tiles::new(task, fill);
    let first_moves: FirstMoves = std::array::from_fn(|square| Around(square as u32).by(order).next());
    let mut stack = Path::new(task.start);
    loop {
        let top = stack.end();
        let spot = tiles.locate(top);
        Plane(&mut *tiles.unvisited).take(spot);
        if tiles.goals.binary_search(&spot).is_ok() {
            return Some(stack);
        }
        if !spot.is_on_rim() {
            dispatch!(tiles.level, _ => match movement.minds_corners() {
                true => search_off_rims(&mut tiles, &mut stack, spot, &first_moves, Some(movement)),
                false => search_off_rims(&mut tiles, &mut stack, spot, &first_moves, None),
            })?;
            continue;
        }
        let unvisited = movement.legal(task.grid.around(top)).by(order).find(|&direction| {
            let next = tiles.locate(top.step(direction));
            Plane(&*tiles.unvisited).get(next)
        });
        match unvisited {
            Some(direction) => stack.push(direction),
            None => _ = stack.pop()?,
        }
    }
}

/// Searches until the top of the stack is a goal or on a rim. `None` if the stack runs out.
#[inline(always)]
fn search_off_rims(
    tiles: &mut Tiles,
    stack: &mut Path,
    mut top: Spot,
    first_moves: &FirstMoves,
    corner_rule: Option<Movement>,
) -> Option<()> {
    let (unvisited, floor) = (&mut *tiles.unvisited, Plane(&*tiles.floor));
    let goals = top.in_same_tile(&tiles.goals);
    let first_move = |unvisited: &[u8], spot| {
        let legal = corner_rule.map_or(Around::ALL, |movement| movement.legal(floor.around(spot)));
        first_moves[(Plane(unvisited).around(spot) & legal).0 as usize]
    };
    let mut next_move = first_move(unvisited, top);
    loop {
        let Some(direction) = next_move else {
            top = top.step(stack.pop()?.reverse());
            if top.is_on_rim() {
                return Some(());
            }
            next_move = first_move(unvisited, top);
            continue;
        };
        // The processor guesses that the run goes on, so it need not wait for each answer.
        let mut count = 0;
        while next_move == Some(direction) {
            (top, count) = (top.step(direction), count + 1);
            if top.is_on_rim() || goals.binary_search(&top).is_ok() {
                stack.push_run(direction, count);
                return Some(());
            }
            next_move = first_move(unvisited, top);
            Plane(&mut *unvisited).take_around(top, Around::CENTRE);
        }
        stack.push_run(direction, count);
    }
}
