//! Works out from the first lines of a text how its rows are written, and tells rows from other lines.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::aside::{bare_numbers, gives_an_end, has_word, numbers};
use super::fields::Punctuation::{self, Packed, Separated, Spaced};
use super::source::Source;
use super::symbol::{FLOORS, MARK_LETTERS, SPARE_FLOORS, unquoted, whole_number};
use super::{Fault, ReadError, ReadOptions, Symbol};
use crate::limits::MAX_ROW_BYTES;

/// The sample is this many rows, or fewer if they pass `SAMPLE_BYTES`.
const SAMPLE_ROWS: usize = 24;
const SAMPLE_BYTES: usize = 1 << 14;

pub enum Line {
    Row,
    Title,
    /// Neither skipping it nor reading it would be safe.
    Doubtful(Fault),
    Numbers {
        numbers: Vec<usize>,
        bare: bool,
    },
}

pub struct Dialect {
    pub punctuation: Punctuation,
    /// How many cells most rows have.
    pub width: usize,
    /// Whether blank cells are part of the maze, so that a line of nothing else can be a row.
    pub blank_is_floor: bool,
    /// Tabs before each packed row.
    pub indent: usize,
    /// The first line of numbers gives the size, though it is as wide as a row.
    pub has_narrow_header: bool,
    /// The characters in the sample's rows.
    familiar: BTreeSet<char>,
    named: Vec<Symbol>,
}

impl Dialect {
    pub fn detect(source: &mut Source, options: &ReadOptions) -> Result<Self, ReadError> {
        let named = [options.symbols(false), options.symbols(true)].concat();
        let mut bytes = SAMPLE_BYTES;
        loop {
            let is_whole = source.peek(bytes)?.len() < bytes;
            let head = source.peek(bytes)?;
            if head.contains(&0) {
                return Err(Fault::Binary.into());
            }
            let (rows, is_enough) = sample(head, is_whole || bytes >= MAX_ROW_BYTES / 4, &named);
            if is_whole || is_enough || bytes >= MAX_ROW_BYTES / 4 {
                return Ok(Self::of_sample(&rows, is_whole && !is_enough, named, options));
            }
            bytes *= 4;
        }
    }

    fn of_sample(lines: &[Cow<str>], is_whole: bool, named: Vec<Symbol>, options: &ReadOptions) -> Self {
        let rows = without_sizes(lines);
        let (punctuation, width) = vote(&rows, &named, options);

        let fitting: Vec<&str> =
            rows.iter().copied().filter(|row| fields(row, punctuation).len() == width).collect();
        let mut familiar = BTreeSet::new();
        for row in rows.iter().filter(|row| bare_numbers(row).is_none()).chain(&fitting) {
            let mut seen = [false; 128];
            let is_new = |&c: &char| !c.is_ascii() || !std::mem::replace(&mut seen[c as usize], true);
            familiar.extend(row.chars().filter(is_new));
        }
        familiar.extend(('1'..='9').filter(|_| options.weights));
        let has_visible_floor = familiar.iter().any(|&c| c == '.' || c == '1' || SPARE_FLOORS.contains(c));
        let has_inner_blank = fitting.iter().any(|row| match punctuation {
            Packed => row.trim().contains(' '),
            _ => fields(row.trim_end_matches([',', ';', '\t', ' ']), punctuation)
                .iter()
                .any(|field| field.is_empty()),
        });
        let header = lines.first().and_then(|line| bare_numbers(line)).filter(|_| punctuation != Packed);
        let has_narrow_header = header.is_some_and(|size| {
            let height = if is_whole { lines.len() - 1 } else { size.iter().copied().max().unwrap_or(0) };
            width == 2
                && height > 1
                && (is_whole || height >= SAMPLE_ROWS)
                && (size == [height, 2] || size == [2, height])
        });
        let indent = rows.iter().map(|row| row.bytes().take_while(|&byte| byte == b'\t').count()).min();
        Self {
            punctuation,
            width,
            blank_is_floor: punctuation != Spaced && (has_inner_blank || !has_visible_floor),
            indent: indent.filter(|_| punctuation == Packed).unwrap_or(0),
            has_narrow_header,
            familiar,
            named,
        }
    }

    /// Whether every character of `line` is one that the rows use.
    pub fn is_familiar(&self, line: &str) -> bool {
        line.trim().chars().all(|c| self.familiar.contains(&c))
    }

    /// What a line that is not blank is.
    pub fn classify(&self, line: &str) -> Line {
        let cells = fields(line, self.punctuation);
        let trimmed_fits = self.punctuation == Packed && line.trim_end().chars().count() == self.width;
        let fits = cells.len() == self.width || trimmed_fits;
        let has_digits = self.familiar.iter().any(char::is_ascii_digit);
        if let Some(numbers) = bare_numbers(line) {
            let is_row = has_digits
                && match self.punctuation {
                    Packed if self.is_familiar(line) => fits || self.blank_is_floor,
                    Packed => fits && numbers.len() == 1,
                    // A spreadsheet pads a header with empty cells.
                    _ => {
                        fits && (numbers.len() > 2
                            || self.width <= 3 && numbers.len() + 1 >= self.width
                            || self.is_familiar(line) && self.blank_is_floor)
                    }
                };
            return if is_row { Line::Row } else { Line::Numbers { numbers, bare: true } };
        }
        let is_wordy = has_word(line, |c| is_named(&self.named, c));
        if self.is_familiar(line) {
            return Line::Row;
        }
        // A row with a slip in it may have a word too. It is told by its length and its other cells.
        let usual = cells.iter().filter(|cell| !cell.trim().is_empty() && self.is_familiar(cell)).count();
        let unusual = cells.iter().filter(|cell| !self.is_familiar(cell)).count();
        let stands_apart =
            self.punctuation == Packed && line.trim().contains(' ') && line.split(' ').any(is_plain_word);
        let is_slip = fits && usual >= unusual && !stands_apart;
        let is_labelled = is_wordy || !fits && line.trim_start().starts_with(char::is_alphabetic);
        match () {
            () if is_slip && matches!(self.punctuation, Separated(_)) => Line::Row,
            () if is_labelled && gives_an_end(line) => {
                Line::Numbers { numbers: numbers(line).unwrap_or_default(), bare: false }
            }
            () if is_slip || !is_wordy => Line::Row,
            () if self.has_row_beside_words(line) => Line::Doubtful(Fault::WordsBesideRow),
            () => Line::Title,
        }
    }

    /// As in `0 0 1 # the top row` and `maze: 0 0 1`, but not in a banner such as `### Level ###`.
    fn has_row_beside_words(&self, line: &str) -> bool {
        let is_row = |text: &str| {
            self.width >= 3
                && self.is_familiar(text)
                && fields(text.trim(), self.punctuation).len() == self.width
        };
        let before_word = line.char_indices().find(|&(at, c)| c == ' ' && starts_with_word(&line[at + 1..]));
        let before = before_word.map(|(at, _)| line[..at].trim_end());
        let before = before.filter(|_| line.trim_end().ends_with(char::is_alphanumeric));
        let uncommented = before.and_then(|text| text.strip_suffix('#').or(text.strip_suffix("//")));
        [before, uncommented, line.rsplit_once([':', '=']).map(|parts| parts.1)]
            .into_iter()
            .flatten()
            .any(is_row)
    }

    /// Whether a first line is `,0,1,2`, `A,B,C` or `V1,V2,V3`.
    pub fn names_columns(&self, line: &str) -> bool {
        let cells = fields(line, self.punctuation);
        let names = cells.strip_prefix(&[""]).unwrap_or(&cells);
        let counts =
            |name: &dyn Fn(usize) -> String| names.iter().enumerate().all(|(col, &cell)| cell == name(col));
        let letter = |col| char::from(b'A' + (col % 26) as u8).to_string();
        self.punctuation != Packed
            && names.len() >= 3
            && (counts(&letter)
                || counts(&|col| format!("V{}", col + 1))
                || cells.len() >= 4 && counts(&|col| col.to_string()))
    }
}

fn starts_with_word(text: &str) -> bool {
    text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
}

/// The `lines` less any that look like a size or coordinates, where most do not.
fn without_sizes<'a>(lines: &'a [Cow<str>]) -> Vec<&'a str> {
    let count = |line: &str| bare_numbers(line).map(|numbers| numbers.len());
    let is_usual = |numbers| 2 * lines.iter().filter(|line| count(line) == numbers).count() > lines.len();
    let is_size = |index, line: &str| match count(line) {
        // A packed row of digits is one number too.
        Some(1) => {
            index < 2 && lines[index + 1..].iter().any(|line| line.trim().contains([' ', '\t', ',', ';']))
        }
        Some(2) => !is_usual(Some(2)) || lines.iter().any(|line| count(line).is_none()),
        _ => false,
    };
    let rows = lines.iter().enumerate().filter(|(index, line)| !is_size(*index, line));
    rows.map(|(_, line)| line.as_ref()).collect()
}

/// Letters with a space on each side, as in `### Level ###`.
fn is_plain_word(word: &str) -> bool {
    word.len() >= 3 && word.chars().all(char::is_alphabetic) && has_word(word, |_| false)
}

fn is_named(named: &[Symbol], c: char) -> bool {
    named.iter().any(|symbol| symbol.character() == Some(c))
}

/// The first lines of `head` that may be rows, and whether there are enough to go by.
fn sample<'a>(head: &'a [u8], use_last_line: bool, named: &[Symbol]) -> (Vec<Cow<'a, str>>, bool) {
    let whole_lines =
        if use_last_line { head.len() } else { memchr::memrchr2(b'\n', b'\r', head).unwrap_or(0) };
    let lines = head[..whole_lines].split(|byte| b"\n\r".contains(byte));
    let (mut rows, mut titles, mut long_rows, mut bytes) = (Vec::new(), Vec::new(), 0, 0);
    for line in lines.filter(|line| !line.trim_ascii().is_empty()).map(String::from_utf8_lossy) {
        if has_word(&line, |c| is_named(named, c)) {
            // Rows of the user's own letters look like words, but have no spaces.
            titles.extend((titles.len() < SAMPLE_ROWS && !line.trim().contains(' ')).then_some(line));
            continue;
        }
        (long_rows, bytes) = (long_rows + usize::from(line.len() > 80), bytes + line.len());
        rows.push(line);
        if rows.len() >= SAMPLE_ROWS || long_rows >= 3 && bytes >= SAMPLE_BYTES {
            return (rows, true);
        }
    }
    let are_rows =
        |width| titles.iter().filter(|title| title.chars().count() == width).count() > rows.len().max(1);
    if !named.is_empty()
        && let Some(width) = titles.iter().map(|title| title.chars().count()).find(|&w| are_rows(w))
    {
        rows.extend(titles.into_iter().filter(|title| title.chars().count() == width));
        return (rows, !use_last_line);
    }
    (rows, false)
}

/// The punctuation under which most rows are equally wide and made of plausible cells, and that width.
fn vote(rows: &[&str], named: &[Symbol], options: &ReadOptions) -> (Punctuation, usize) {
    let is_cell = |field: &str| {
        field.chars().nth(1).is_none()
            || whole_number(field).is_some()
            || field.contains('.') && field.parse::<f64>().is_ok()
            || named.iter().any(|symbol| symbol.as_str() == field)
    };
    let tally = |punctuation| {
        let plausible = |cells: &Vec<&str>| {
            let odd = cells.iter().filter(|cell| !is_cell(cell)).count();
            punctuation == Packed || odd == 0 || odd == 1 && cells.len() > 3 && punctuation != Spaced
        };
        let widths: Vec<usize> = rows
            .iter()
            .map(|row| fields(row, punctuation))
            .filter(plausible)
            .map(|cells| cells.len())
            .collect();
        let votes = |&width: &usize| (widths.iter().filter(|&&other| other == width).count(), width);
        widths.iter().map(votes).max().unwrap_or((0, 0))
    };
    // Where space is the floor, it separates nothing.
    let has_other_floor = |row: &&str| {
        row.contains(|c: char| {
            c.is_ascii_digit() || c != ' ' && (FLOORS.contains(c) || SPARE_FLOORS.contains(c))
        }) || row.contains(['"', '\''])
            || row.split(' ').any(|word| word.len() > 1 && !MARK_LETTERS.contains(word) && is_cell(word))
    };
    let is_symbol =
        |c| [&options.wall, &options.open].into_iter().flatten().any(|flag| flag == &String::from(c));
    let (mut best, (mut most, mut width)) = (Packed, tally(Packed));
    for punctuation in [Spaced, Separated(b'\t'), Separated(b';'), Separated(b',')] {
        let is_possible = match punctuation {
            Separated(byte) => {
                !is_symbol(char::from(byte)) && rows.iter().any(|row| row.trim().contains(char::from(byte)))
            }
            _ => {
                !is_symbol(' ')
                    && !rows.iter().any(|row| row.contains("|_"))
                    && rows.iter().any(has_other_floor)
                    && rows.iter().any(|row| row.contains([' ', '\t', '-', 'e']))
            }
        };
        let (votes, cells) = if is_possible { tally(punctuation) } else { (0, 0) };
        let is_column_of_numbers =
            cells == 1 && punctuation == Spaced && rows.iter().any(|row| row.trim() == "-1");
        if votes >= most.max(1) && (cells > 1 || is_column_of_numbers) {
            (best, most, width) = (punctuation, votes, cells);
        }
    }
    (best, width)
}

fn fields(line: &str, punctuation: Punctuation) -> Vec<&str> {
    let mut fields = Vec::new();
    punctuation.split(line.as_bytes(), |range| {
        let field = &line[range];
        let bare = || std::str::from_utf8(unquoted(field.as_bytes())).unwrap_or(field);
        fields.push(if punctuation == Packed { field } else { bare() });
    });
    fields.retain(|&field| field != "\u{fe0f}");
    fields
}
