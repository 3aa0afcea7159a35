//! The fast path of a replay: a run of right move numbers, plain SAN and short comments.
//!
//! It stops before anything else, and before anything that needs a warning, and leaves that token to the walk.

use alloc::vec::Vec;
use core::hint::{black_box, cold_path};

use variant_core::__private::{Cpu, Tuned, dispatch};

use super::draws::Ply;
use super::scan::{distance, find_nearby};
use super::walk::Line;
use super::{Comment, Event};
use crate::algebraic::Word;
use crate::language::Capitals;
use crate::{Board, Position, Rules};

pub(super) struct Sprint<'a> {
    pub text: &'a [u8],
    pub capitals: &'a Capitals,
    /// Takes a note of each move.
    pub plies: &'a mut Vec<Ply>,
}

/// Who is shown the events. `()` is nobody, which costs nothing.
pub(super) trait Watcher<B: Board, R: Rules> {
    fn show(&mut self, event: Event<B, R>);
}

impl<B: Board, R: Rules> Watcher<B, R> for () {
    #[inline(always)]
    fn show(&mut self, _: Event<B, R>) {}
}

impl<B: Board, R: Rules> Watcher<B, R> for &mut dyn FnMut(Event<B, R>) {
    #[inline(always)]
    fn show(&mut self, event: Event<B, R>) {
        self(event);
    }
}

impl Sprint<'_> {
    /// Runs from `at`, and returns where it stopped.
    #[inline(always)]
    pub fn run<B: Board, R: Rules>(
        self,
        at: usize,
        line: &mut Line<B, R>,
        watcher: &mut impl Watcher<B, R>,
    ) -> usize {
        let same = |position: &Position<B, R>| *position;
        let Some((position, before)) = Tuned::as_chess(&line.position).zip(Tuned::as_chess(&line.before))
        else {
            return dispatch(
                #[inline(always)]
                |cpu| self.run_as(cpu, at, line, same, watcher),
            );
        };
        // Run-time choices that come to ordinary chess are made once here, and not for each move.
        let (model, mut chess) = (line.position, Line { position, before, plies: line.plies });
        let restore = |chess: &_| Tuned::from_chess(chess, &model);
        let stop = dispatch(
            #[inline(always)]
            |cpu| self.run_as(cpu, at, &mut chess, restore, watcher),
        );
        *line =
            Line { position: restore(&chess.position), before: restore(&chess.before), plies: chess.plies };
        stop
    }

    #[inline(always)]
    fn run_as<B: Board, R: Rules, ShownB: Board, ShownR: Rules>(
        self,
        cpu: Cpu,
        mut at: usize,
        line: &mut Line<B, R>,
        shown: impl Fn(&Position<B, R>) -> Position<ShownB, ShownR>,
        watcher: &mut impl Watcher<ShownB, ShownR>,
    ) -> usize {
        let (text, plies_before) = (self.text, self.plies.len());
        // Three slots take turns as the last position, this one and the next, so nothing is copied.
        let mut slots = [line.before, line.position, line.position];
        let [before, position, after] = &mut slots;
        let (mut before, mut position, mut after) = (before, position, after);
        let mut comment_len = 0;
        while at < text.len() {
            // Sixteen bytes hold any of these tokens, and the start of the next.
            let padded;
            let ahead = match text[at..].first_chunk::<16>() {
                Some(ahead) => ahead,
                None => {
                    padded = pad(&text[at..]);
                    &padded
                }
            };
            let word = u64::from_le_bytes(*ahead.first_chunk().unwrap_or(&[0; 8]));
            match ahead[0] {
                b'0'..=b'9' => match number_len(word, position.move_number()) {
                    Some(len) => at += len + usize::from(ahead[len & 15] == b' '),
                    None => break,
                },
                b' ' | b'\n' | b'\r' => at += 1,
                b'{' => {
                    let Some(found) = find_nearby(text, at, |byte| distance(byte, b'}')) else { break };
                    // Clock comments are all as long as the last. Going on from that guess, the processor need not wait for the search.
                    if found - at != black_box(comment_len) {
                        cold_path();
                        comment_len = found - at;
                    }
                    let end = at + comment_len;
                    watcher.show(Event::Comment(Comment::from_bytes(&text[at + 1..end])));
                    at = end + 1 + usize::from(text.get(end + 1) == Some(&b' '));
                }
                _ => {
                    let len = word_len(word);
                    let Some(plain) = Word::from_padded(word, len).parse(self.capitals) else { break };
                    let step = Tuned(cpu, position).step(plain.role, plain.origins, plain.to, after);
                    let Some((mv, captures, mark)) = step else { break };
                    if captures != plain.capture || mark != plain.mark || may_go_on(ahead, len) {
                        break;
                    }
                    self.plies.push(Ply::new(position, mv, at, len));
                    watcher.show(Event::Move { before: &shown(position), mv, after: &shown(after) });
                    (before, position, after) = (position, after, before);
                    at += len + 1;
                }
            }
        }
        *line = Line {
            position: *position,
            before: *before,
            plies: line.plies + self.plies.len() - plies_before,
        };
        at.min(text.len())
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
#[inline(always)]
fn word_len(word: u64) -> usize {
    let stops = (word | word.wrapping_sub(ONES * 0x21)) & (ONES * 0x80);
    (stops | 1 << 63).trailing_zeros() as usize / 8
}

/// The length of `12.` or `12...`, if the word starts with that number and dots.
#[inline(always)]
fn number_len(word: u64, number: u32) -> Option<usize> {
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
    (word as u32 & mask == spelling).then_some(len + 2 * usize::from((word >> (8 * len)) as u16 == 0x2e2e))
}

/// Whether the word of `len` bytes is not followed by white space, or the next word could be the rest of the move:
/// `e.p.`, `ep`, `ch`, `mate`, `+`, `#`, or a dash or an `x` in any script.
#[inline(always)]
fn may_go_on(ahead: &[u8; 16], len: usize) -> bool {
    /// By byte: a bit for each such word that it could be the first byte of, and the second.
    static STARTS: [(u8, u8); 256] = {
        let mut starts = [(0, 1); 256];
        let mut byte = 0;
        while byte < 256 {
            starts[byte] = match byte as u8 {
                b'+' | b'#' | b'-' | b'x' | b'm' | 0..=b' ' | 0x80.. => (1, 1),
                b'e' => (2, 1),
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
