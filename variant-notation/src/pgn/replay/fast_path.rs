//! The fast path of a replay: a run of right move numbers, plain SAN and short comments.
//!
//! It stops before anything else, and before anything that needs a warning, and leaves that token to the interpreter.

use alloc::vec::Vec;
use core::hint::{black_box, cold_path};

use variant_core::__private::{PlainMove, Played, Script};

use super::draws::Ply;
use super::event::{Event, Visitor};
use crate::algebraic::Word;
use crate::language::Capitals;
use crate::pgn::Comment;
use crate::pgn::split::{distance, find_nearby};
use crate::{Board, Color, Position, Rules};

pub(super) struct FastPath<'a, 'f, B: Board, R: Rules> {
    text: &'a [u8],
    at: usize,
    /// The length of the move at `at`.
    move_len: usize,
    /// The length of the last comment.
    comment_len: usize,
    capitals: &'a Capitals,
    /// Takes a note of each move.
    plies: &'a mut Vec<Ply>,
    visitor: Visitor<'a, 'f, B, R>,
}

impl<'a, 'f, B: Board, R: Rules> FastPath<'a, 'f, B, R> {
    #[inline]
    pub fn new(
        text: &'a [u8],
        at: usize,
        capitals: &'a Capitals,
        plies: &'a mut Vec<Ply>,
        visitor: Visitor<'a, 'f, B, R>,
    ) -> Self {
        Self { text, at, move_len: 0, comment_len: 0, capitals, plies, visitor }
    }

    /// Where it has stopped.
    pub fn at(&self) -> usize {
        self.at.min(self.text.len())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn comment(&mut self) -> Option<()> {
        let (text, start) = (self.text, self.at + 1);
        let found = find_nearby(text, start, |byte| distance(byte, b'}').min(distance(byte, b'{')))?;
        if text[found] != b'}' {
            return None;
        }
        // Clock comments are all as long as the last. Going on from that guess, the processor need not wait for the search.
        if found - start != black_box(self.comment_len) {
            cold_path();
            self.comment_len = found - start;
        }
        let end = start + self.comment_len;
        if let Some(visitor) = &mut self.visitor {
            visitor(Event::Comment(Comment::from_bytes(&text[start..end])));
        }
        self.at = end + 1 + usize::from(text.get(end + 1) == Some(&b' '));
        Some(())
    }
}

impl<B: Board, R: Rules> Script<B, R> for FastPath<'_, '_, B, R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn peek(&mut self, number: u32, turn: Color) -> Option<PlainMove> {
        loop {
            // Sixteen bytes hold any of these tokens, and the start of the next.
            let rest = self.text.get(self.at..)?;
            let padded;
            let ahead = match rest.first_chunk::<16>() {
                Some(ahead) => ahead,
                None => {
                    padded = pad(rest);
                    &padded
                }
            };
            let word = u64::from_le_bytes(*ahead.first_chunk().unwrap_or(&[0; 8]));
            match ahead[0] {
                b'0'..=b'9' => {
                    let len = number_len(word, number, turn)?;
                    self.at += len + usize::from(ahead[len & 15] == b' ');
                }
                b' ' | b'\n' | b'\r' => self.at += 1,
                b'{' => self.comment()?,
                _ => {
                    self.move_len = word_len(word);
                    if may_go_on(ahead, self.move_len) {
                        return None;
                    }
                    let word = Word::from_padded(word, self.move_len);
                    return match word.parse(self.capitals) {
                        Some(plain) => Some(plain.into()),
                        None => word.parse_special(self.capitals),
                    };
                }
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, played: Played, positions: impl FnOnce() -> [Position<B, R>; 2]) {
        self.plies.push(Ply::new(played, self.at, self.move_len));
        if let Some(visitor) = &mut self.visitor {
            let [before, after] = &positions();
            visitor(Event::Move { before, mv: played.mv, after });
        }
        self.at += self.move_len + 1;
    }
}

/// The end of a text, filled up with line ends.
#[cold]
fn pad(tail: &[u8]) -> [u8; 16] {
    let mut padded = [b'\n'; 16];
    padded.iter_mut().zip(tail).for_each(|(slot, &byte)| *slot = byte);
    padded
}

const ONES: u64 = 0x0101_0101_0101_0101;

/// The bytes before the first that is white space or not ASCII; at most 7.
#[cfg_attr(not(debug_assertions), inline(always))]
fn word_len(word: u64) -> usize {
    let stops = (word | word.wrapping_sub(ONES * 0x21)) & (ONES * 0x80);
    (stops | 1 << 63).trailing_zeros() as usize / 8
}

/// The length of `12.`, or of Black's `12...`, if the word starts with that number and dots.
#[cfg_attr(not(debug_assertions), inline(always))]
fn number_len(word: u64, number: u32, turn: Color) -> Option<usize> {
    /// By number: its digits and a dot, and a mask for those bytes.
    static SPELLINGS: [(u32, u32); 256] = {
        let mut spellings = [(0, 0); 256];
        let mut number = 1;
        while number < 256 {
            let (mut rest, mut spelling) = (number as u32, (b'.' as u32, 0xff));
            while rest > 0 {
                spelling = (spelling.0 << 8 | (b'0' as u32 + rest % 10), spelling.1 << 8 | 0xff);
                rest /= 10;
            }
            spellings[number] = spelling;
            number += 1;
        }
        spellings
    };
    let &(spelling, mask) = SPELLINGS.get(number as usize)?;
    let len = mask.count_ones() as usize / 8;
    let [next, after_next, ..] = (word >> (8 * len)).to_le_bytes();
    match next {
        _ if word as u32 & mask != spelling => None,
        b'.' => (turn == Color::Black && after_next == b'.').then_some(len + 2),
        _ => Some(len),
    }
}

/// Whether the word of `len` bytes is not followed by white space, or the next word could be the rest of the move:
/// `e.p.`, `(e.p.)`, `ep`, `ch`, `mate`, `+`, `#`, or a dash or an `x` in any script.
#[cfg_attr(not(debug_assertions), inline(always))]
fn may_go_on(ahead: &[u8; 16], len: usize) -> bool {
    /// By byte: a bit for each such word that it could be the first byte of, and the second.
    static STARTS: [(u8, u8); 256] = {
        let mut starts = [(0, 1); 256];
        let mut byte = 0;
        while byte < 256 {
            starts[byte] = match byte as u8 {
                b'+' | b'#' | b'-' | b'x' | b'm' | 0..=b' ' | 0x80.. => (1, 1),
                b'e' => (2, 1 | 8),
                b'(' => (8, 1),
                b'.' | b'p' => (0, 1 | 2),
                b'c' => (4, 1),
                b'h' => (0, 1 | 4),
                _ => (0, 1),
            };
            byte += 1;
        }
        starts
    };
    let [space, first, second] = [0, 1, 2].map(|offset| ahead[(len & 7) + offset]);
    // After CRLF, or a space that ends a line, the next word starts later.
    let (first, second) = if first <= b'\r' {
        let &[first, second, ..] = ahead[(len & 7) + 1..].trim_ascii_start() else { return true };
        (first, second)
    } else {
        (first, second)
    };
    !matches!(space, b' ' | b'\n' | b'\r')
        || STARTS[usize::from(first)].0 & STARTS[usize::from(second)].1 != 0
}
