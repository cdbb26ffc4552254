//! Reads pairs of ends: lines of `ROW,COL ROW,COL`, or a Moving AI scenario.

use std::io::Read;

use super::error::Position;
use super::source::Source;
use super::{Fault, ReadError};
use crate::limits::{Limit, MAX_ASIDE_BYTES};
use crate::maze::numbers_in;
use crate::{Cell, Coordinates, Maze, Notation};

/// A start and a goal, both on floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    /// The start.
    pub start: Cell,
    /// The goal.
    pub goal: Cell,
    /// The cost that a scenario gives.
    pub published_cost: Option<f64>,
    /// The line that it is on, counted from 1.
    pub line: usize,
}

/// A stream of queries about one maze.
pub struct Queries<'a> {
    source: Source<'a>,
    at: Position,
    bytes: u64,
    is_scenario: bool,
    notation: Notation,
}

impl<'a> Queries<'a> {
    /// Reads as far as is needed to tell a scenario from plain pairs, which are in `notation`.
    pub fn new(input: impl Read + 'a, notation: Notation) -> Result<Self, ReadError> {
        let mut source = Source::new(input);
        let first = source.find(0, |text| text.iter().position(|byte| !byte.is_ascii_whitespace()))?;
        let is_scenario = match first {
            Some(first) if source.window()[first] == b'v' => source.peek(first + 7)?.ends_with(b"version"),
            _ => false,
        };
        let notation = if is_scenario { Notation { xy: true, one_based: false } } else { notation };
        Ok(Self { source, at: Position::default(), bytes: 0, is_scenario, notation })
    }

    /// Whether this is a Moving AI scenario.
    pub fn is_scenario(&self) -> bool {
        self.is_scenario
    }

    /// About how much of the input has been returned as queries.
    pub fn bytes_taken(&self) -> u64 {
        self.bytes
    }

    /// How many more lines have already arrived.
    pub fn lines_waiting(&self) -> usize {
        memchr::memchr_iter(b'\n', self.source.window()).count()
    }

    /// Waits for a query, and returns it with any others that have already arrived, up to `most`.
    /// None are left when the list is empty. A bad query is an error in the list, and spoils no other.
    pub fn next_group(
        &mut self,
        maze: &Maze,
        most: usize,
    ) -> Result<Vec<Result<Query, ReadError>>, ReadError> {
        let (mut group, mut skipped) = (Vec::new(), 0);
        while group.is_empty() || group.len() < most && self.source.has_line() {
            let Some(line) = self.source.next_line()? else { break };
            let (at, text) = (self.at, String::from_utf8_lossy(line));
            self.at.line += 1;
            self.bytes += line.len() as u64 + 1;
            let text = text.trim();
            if text.is_empty() || text.starts_with('#') || self.is_scenario && text.starts_with("version") {
                skipped += line.len() + 8;
                if skipped > MAX_ASIDE_BYTES {
                    return Err(Limit::AsideText.into());
                }
                continue;
            }
            let numbers = if self.is_scenario { scenario_line(text, maze) } else { pair_line(text) };
            match numbers.and_then(|(numbers, cost)| query(numbers, cost, at.line + 1, maze, self.notation)) {
                Err(fault @ Fault::OtherMap { .. }) => return Err(fault.at(at.place(line, 0))),
                query => group.push(query.map_err(|fault| fault.at(at.place(line, 0)))),
            }
        }
        Ok(group)
    }
}

fn pair_line(text: &str) -> Result<([i64; 4], Option<f64>), Fault> {
    let numbers = numbers_in(&text.replace("->", " ")).and_then(|numbers| numbers.try_into().ok());
    Ok((numbers.ok_or(Fault::BadQuery("a query is a start and a goal, such as `0,0 2,2`"))?, None))
}

/// The fields are counted from the end, as a map's name may have spaces in it.
fn scenario_line(text: &str, maze: &Maze) -> Result<([i64; 4], Option<f64>), Fault> {
    let fields = || {
        let mut from_end = text.split_whitespace().rev();
        let cost = from_end.next()?.parse().ok().filter(|cost: &f64| cost.is_finite())?;
        let mut numbers = [0; 6];
        for number in numbers.iter_mut().rev() {
            *number = from_end.next()?.parse().ok()?;
        }
        from_end.nth(1).map(|_| (numbers, cost))
    };
    let ([width, height, ends @ ..], cost) = fields().ok_or(Fault::BadQuery(
        "a scenario line is a bucket, a map, its width and height, two ends and a cost",
    ))?;
    let (rows, cols) = (maze.rows(), maze.cols());
    if (width, height) != (cols as i64, rows as i64) {
        return Err(Fault::OtherMap { width, height, rows, cols });
    }
    Ok((ends, Some(cost)))
}

fn query(
    numbers: [i64; 4],
    published_cost: Option<f64>,
    line: usize,
    maze: &Maze,
    notation: Notation,
) -> Result<Query, Fault> {
    let end = |end, first, second| {
        let cell = notation.cell(Coordinates(first, second));
        maze.check_end(cell, notation).map(|()| cell).map_err(|cause| Fault::BadEnd { end, cause })
    };
    Ok(Query {
        start: end("start", numbers[0], numbers[1])?,
        goal: end("goal", numbers[2], numbers[3])?,
        published_cost,
        line,
    })
}
