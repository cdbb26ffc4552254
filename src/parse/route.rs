//! Reads a path that someone else wrote, as cells or as moves.

use std::io::Read;

use super::error::Position;
use super::source::Source;
use super::{Fault, ReadError};
use crate::limits::{Limit, MAX_ASIDE_BYTES, MAX_CELLS};
use crate::{Cell, Coordinates, Direction, Movement, Notation, Path};

/// A path as it was written, which may be no path at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The cells for as long as each is next to the last.
    pub path: Path,
    /// The first cell that is not.
    pub jump: Option<Cell>,
}

/// Reads pairs of whole numbers in any punctuation, moves such as `UDLR` or `NSEW`, or the `path` of a
/// JSON object. Moves begin at `start`. With 8 neighbours, each word is one move.
pub fn read_route(
    input: impl Read,
    start: Cell,
    movement: Movement,
    notation: Notation,
) -> Result<Route, ReadError> {
    let mut source = Source::new(input);
    let head = source.peek(1 << 12)?;
    let key = memchr::memmem::find(head, b"\"path\"").filter(|_| head.trim_ascii_start().starts_with(b"{"));
    let at = Position::default().after(source.take(key.map_or(0, |key| key + 6)));
    let head = source.peek(1 << 12)?;
    let value =
        head.trim_ascii_start().strip_prefix(b":").filter(|_| key.is_some()).map(<[u8]>::trim_ascii_start);
    if value.is_some_and(|value| value.starts_with(b"null")) {
        return Err(Fault::BadPath("the JSON says that no path was found").into());
    }
    let ends_at = value.map(|value| if value.starts_with(b"\"") { b",}".as_slice() } else { b"\"}" });
    let value = &head
        [..ends_at.and_then(|ends| head.iter().position(|byte| ends.contains(byte))).unwrap_or(head.len())];
    let has_numbers = value.iter().any(u8::is_ascii_digit);
    let mut words = Words {
        source,
        at,
        ends_at: ends_at.filter(|_| has_numbers).unwrap_or(b"}").to_vec(),
        is_json: key.is_some(),
    };
    if has_numbers { read_cells(&mut words, notation) } else { read_moves(&mut words, start, movement) }
}

fn read_cells(words: &mut Words, notation: Notation) -> Result<Route, ReadError> {
    let (mut route, mut first_of_pair): (Option<Route>, _) = (None, None);
    words.for_each(
        |byte| byte.is_ascii_digit() || byte == b'.',
        |word, is_negative| {
            let digits = word.iter().position(|&byte| byte == b'.').unwrap_or(word.len());
            if word[digits..].iter().any(|byte| !b".0".contains(byte)) || digits > 18 {
                return Err(Fault::BadPath("this is no coordinate"));
            }
            let size = word[..digits].iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
            let number = if is_negative { -size } else { size };
            let Some(first) = first_of_pair.take().filter(|_| digits > 0) else {
                first_of_pair = (digits > 0).then_some(number);
                return Ok(());
            };
            let cell = notation.cell(Coordinates(first, number));
            match &mut route {
                None => route = Some(Route { path: Path::new(cell), jump: None }),
                Some(Route { path, jump: jump @ None }) => match path.end().direction_to(cell) {
                    Some(direction) => path.push(direction),
                    None => *jump = Some(cell),
                },
                Some(_) => {}
            }
            Ok(())
        },
    )?;
    Ok(route
        .filter(|_| first_of_pair.is_none())
        .ok_or(Fault::BadPath("the last cell has only one coordinate"))?)
}

fn read_moves(words: &mut Words, start: Cell, movement: Movement) -> Result<Route, ReadError> {
    let mut path = Path::new(start);
    words.for_each(
        |byte| byte.is_ascii_alphanumeric() || !byte.is_ascii(),
        |word, _| {
            let is_one_move =
                movement != Movement::Four || word.len() > 2 || word.eq_ignore_ascii_case(b"up");
            match Direction::from_word(word).filter(|_| is_one_move) {
                Some(direction) => path.push(direction),
                None if movement != Movement::Four && word.len() == 2 => {
                    return Err(Fault::BadPath("with 8 neighbours, each word is one move"));
                }
                None => {
                    for &letter in word {
                        let direction = Direction::from_letter(letter);
                        path.push(direction.ok_or(Fault::BadPath(
                            "a path is pairs of numbers, or moves such as UDLR or NSEW",
                        ))?);
                    }
                    if movement != Movement::Four
                        && word.windows(2).any(|pair| Direction::from_word(pair).is_some())
                    {
                        return Err(Fault::BadPath("with 8 neighbours, each word is one move"));
                    }
                }
            }
            Ok(())
        },
    )?;
    Ok(Route { path, jump: None })
}

struct Words<'a> {
    source: Source<'a>,
    at: Position,
    /// In JSON, the bytes that end the value.
    ends_at: Vec<u8>,
    is_json: bool,
}

impl Words<'_> {
    /// Calls `each` with every run of bytes that are `in_word`, and whether a minus sign leads it.
    /// A word too long to be one move or number may come in pieces.
    #[inline(always)]
    fn for_each(
        &mut self,
        in_word: impl Fn(u8) -> bool,
        mut each: impl FnMut(&[u8], bool) -> Result<(), Fault>,
    ) -> Result<(), ReadError> {
        const PIECE: usize = 1 << 16;
        let (mut since_word, mut total) = (0, 0);
        loop {
            let is_last = self.source.peek(PIECE)?.len() < PIECE;
            let mut text = self.source.window();
            let end = if self.is_json { memchr::memchr2(self.ends_at[0], b'}', text) } else { None };
            if end.is_some() || !is_last {
                // Stop where no word and no sign is cut in two.
                let tail = text.iter().rev().take(64).position(|&byte| !in_word(byte) && byte != b'-');
                text = &text[..end.unwrap_or(text.len() - tail.unwrap_or(0))];
            }
            let mut at = 0;
            since_word += text.len();
            while let Some(gap) = text[at..].iter().position(|&byte| in_word(byte)) {
                let start = at + gap;
                at = start
                    + text[start..].iter().position(|&byte| !in_word(byte)).unwrap_or(text.len() - start);
                // In `1-2` and `(0,0)-(0,1)` the dash is punctuation.
                let is_negative =
                    matches!(text[..start], [b'-'] | [.., b' ' | b',' | b'(' | b'[' | b'\n' | b'\t', b'-']);
                each(&text[start..at], is_negative).map_err(|fault| fault.at(self.at.place(text, start)))?;
                since_word = 0;
            }
            (self.at, total) = (self.at.after(text), total + text.len() as u64);
            self.source.take(text.len());
            match () {
                () if is_last || end.is_some() => return Ok(()),
                () if since_word > MAX_ASIDE_BYTES => return Err(Limit::AsideText.into()),
                () if total > MAX_CELLS * 20 => return Err(Limit::Cells.into()),
                () => {}
            }
        }
    }
}
