//! A priority queue for totals that never fall: a radix heap.
//!
//! A cell waits in a bucket for the highest hex digit in which its total differs from the last one
//! out, and for the value of that digit. When no cell ties with the last, the lowest bucket is dealt
//! out again, round its own least total. Ties come out newest first, which sends A* straight across
//! open ground.

use crate::Cell;

/// A total, a row and a column.
type Entry = (u64, u32, u32);

pub struct Frontier {
    lowest: u64,
    tied: Vec<Entry>,
    buckets: [Vec<Entry>; 256],
    /// A bit for each bucket that holds anything.
    in_use: [u64; 4],
    /// The only entry, if there are no others. In a corridor it saves all the dealing.
    lone: Option<Entry>,
}

impl Frontier {
    pub fn new() -> Self {
        Self { lowest: 0, tied: Vec::new(), buckets: [const { Vec::new() }; _], in_use: [0; _], lone: None }
    }

    #[inline(always)]
    pub fn push(&mut self, total: u64, cell: Cell) {
        let entry = (total, cell.row as u32, cell.col as u32);
        match self.lone.take() {
            None if self.in_use.iter().all(|&word| word == 0) && self.tied.is_empty() => {
                self.lone = Some(entry)
            }
            other => other.into_iter().chain([entry]).for_each(|entry| self.deal(entry)),
        }
    }

    #[inline(always)]
    fn deal(&mut self, entry: Entry) {
        let Some(bit) = (entry.0 ^ self.lowest).checked_ilog2() else { return self.tied.push(entry) };
        let bucket = bit as usize / 4 * 16 + (entry.0 >> (bit / 4 * 4)) as usize % 16;
        self.buckets[bucket].push(entry);
        self.in_use[bucket / 64] |= 1 << (bucket % 64);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, Cell)> {
        let (total, row, col) =
            self.lone.take().or_else(|| self.tied.pop()).or_else(|| self.deal_lowest_bucket())?;
        self.lowest = total;
        Some((total, Cell::new(row as usize, col as usize)))
    }

    #[inline(always)]
    fn deal_lowest_bucket(&mut self) -> Option<Entry> {
        let word = self.in_use.iter().position(|&word| word != 0)?;
        let bucket = word * 64 + self.in_use[word].trailing_zeros() as usize;
        self.in_use[word] &= self.in_use[word] - 1;
        let mut entries = std::mem::take(&mut self.buckets[bucket]);
        let least = entries.swap_remove((0..entries.len()).min_by_key(|&index| entries[index].0)?);
        self.lowest = least.0;
        entries.drain(..).for_each(|entry| self.deal(entry));
        self.buckets[bucket] = entries;
        Some(least)
    }
}
