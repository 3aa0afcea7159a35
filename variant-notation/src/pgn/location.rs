//! Places in the input.

use core::fmt;

/// A place in the input. It displays as `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    offset: u64,
    line: u64,
    column: u64,
    /// Whether the input was UTF-16, whose offsets differ from those of the UTF-8 that is read.
    utf16: bool,
    after_return: bool,
}

impl Location {
    pub(super) const fn start(offset: u64, utf16: bool) -> Self {
        Self { offset, line: 1, column: 1, utf16, after_return: false }
    }

    /// The same line and column at another offset.
    pub(super) const fn at_offset(self, offset: u64) -> Self {
        Self { offset, ..self }
    }

    /// The number of bytes before it.
    pub const fn offset(self) -> u64 {
        self.offset
    }

    /// Its line, from 1. LF, CRLF and a bare CR each end a line.
    pub const fn line(self) -> u64 {
        self.line
    }

    /// Its column in characters, from 1.
    pub const fn column(self) -> u64 {
        self.column
    }

    /// The place after `text`, which starts here.
    pub(super) fn after(mut self, text: &[u8]) -> Self {
        let Some((&first, &last)) = text.first().zip(text.last()) else { return self };
        let utf16_len = |&byte: &u8| [2, 0, 2, 2, 4, 0, 0, 0, 0][byte.leading_ones() as usize];
        self.offset += if self.utf16 { text.iter().map(utf16_len).sum() } else { text.len() as u64 };
        self.line +=
            u64::from(first == b'\r' || first == b'\n' && !self.after_return) + later_line_ends(text);
        self.after_return = last == b'\r';

        let line_start = text.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map(|end| end + 1);
        let last_line = &text[line_start.unwrap_or(0)..];
        // What is not UTF-8 is a character a byte. So the count does not depend on where a long line is cut.
        if line_start.is_some() {
            self.column = 1;
        }
        for run in last_line.utf8_chunks() {
            self.column += (run.valid().chars().count() + run.invalid().len()) as u64;
        }
        self
    }
}

/// The line ends that start after the first byte. Counting in bytes, block by block, lets the compiler use vectors.
fn later_line_ends(text: &[u8]) -> u64 {
    let ends_line =
        |(&before, &byte): (&u8, &u8)| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
    let blocks = text.chunks(224).zip(text[1..].chunks(224));
    blocks
        .map(|(before, bytes)| u64::from(before.iter().zip(bytes).map(ends_line).fold(0, u8::wrapping_add)))
        .sum()
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
