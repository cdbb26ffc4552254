//! Writes the cells of a path.
//!
//! A path may pass through one row thousands of times, so each row and column is put into digits
//! once. A cell is then three copies of a machine word.

use std::io::{self, Write};

use super::PIECE;
use crate::{Cell, Coordinates, Notation, Path};

/// The text round each pair of numbers.
#[derive(Clone, Copy)]
pub struct Style {
    open: &'static str,
    /// One or two bytes, of which the last gives way to `finish` after the last cell.
    close: &'static str,
    finish: &'static str,
}

pub const COORDS: Style = Style { open: "(", close: ") ", finish: "\n" };
pub const CSV: Style = Style { open: "", close: "\n", finish: "\n" };
pub const JSON: Style = Style { open: "[", close: "],", finish: "" };

/// The most that a run of cells can write, with the overhang of its last copy.
const RUN_BYTES: usize = 34 * 18;

/// A number and the byte before it, which fit a word since no side has more than seven digits.
#[derive(Clone, Copy)]
struct Word {
    bytes: [u8; 8],
    len: u8,
}

impl Word {
    fn new(prefix: &str, rest: &str) -> Self {
        let mut bytes = [0; 8];
        bytes.iter_mut().zip(prefix.bytes().chain(rest.bytes())).for_each(|(slot, byte)| *slot = byte);
        Self { bytes, len: (prefix.len() + rest.len()).min(8) as u8 }
    }

    #[inline(always)]
    fn put(self, text: &mut [u8], at: usize) -> usize {
        text[at..at + 8].copy_from_slice(&self.bytes);
        at + usize::from(self.len)
    }
}

pub fn write(path: &Path, notation: Notation, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let (low, high) = extent(path);
    let (Coordinates(first_low, second_low), Coordinates(first_high, second_high)) =
        (notation.coordinates(low), notation.coordinates(high));
    let words = |prefix, low: i64, high| {
        (low..=high).map(|number| Word::new(prefix, itoa::Buffer::new().format(number))).collect()
    };
    let (firsts, seconds): (Vec<Word>, Vec<Word>) =
        (words(style.open, first_low, first_high), words(",", second_low, second_high));
    let close = Word::new(style.close, "");

    let Coordinates(first, second) = notation.coordinates(path.start());
    let (mut first, mut second) = ((first - first_low) as usize, (second - second_low) as usize);
    let mut text = vec![0; PIECE.min(18 * path.len()) + 2 * RUN_BYTES];
    let mut len = firsts[first].put(&mut text, 0);
    len = seconds[second].put(&mut text, len);
    len = close.put(&mut text, len);
    for (direction, count) in path.runs() {
        if len >= PIECE {
            out.write_all(&text[..len])?;
            len = 0;
        }
        let (down, right) = direction.delta();
        let (first_step, second_step) = if notation.xy { (right, down) } else { (down, right) };
        for _ in 0..count {
            (first, second) =
                (first.wrapping_add_signed(first_step), second.wrapping_add_signed(second_step));
            let cell = &mut text[len..len + 24];
            let after_first = firsts[first].put(cell, 0).min(8);
            let after_second = seconds[second].put(cell, after_first).min(16);
            len += close.put(cell, after_second);
        }
    }
    text.truncate(len - 1);
    text.extend(style.finish.bytes());
    out.write_all(&text)
}

/// The top left and bottom right corners of the rectangle round the path.
fn extent(path: &Path) -> (Cell, Cell) {
    let (mut at, mut low, mut high) = (path.start(), path.start(), path.start());
    for (direction, count) in path.runs() {
        at = at.steps(direction, count);
        low = Cell::new(low.row.min(at.row), low.col.min(at.col));
        high = Cell::new(high.row.max(at.row), high.col.max(at.col));
    }
    (low, high)
}
