//! The fast path of a replay: it scans a run of right move numbers, plain SAN and short comments, for the core to play
//! in one go. It stops before anything else, and leaves that token to the interpreter.

use alloc::vec::Vec;
use core::hint::{black_box, cold_path};
use core::ops::Range;

use arrayvec::ArrayVec;
use variant_core::__private::PlainMove;

use crate::Color;
use crate::language::Capitals;
use crate::move_text::Word;
use crate::pgn::Comment;
use crate::pgn::split::{distance, find_nearby};

/// Enough that starting a run costs little, and few enough that little is scanned in vain after a faulty move.
pub(super) type Run = ArrayVec<PlainMove, 64>;

pub(super) struct FastPath<'a> {
    pub text: &'a [u8],
    pub capitals: &'a Capitals,
    pub comments: Comments,
}

/// What becomes of a comment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comments {
    Passed,
    Listed,
    /// It ends the run, so that it can be shown.
    Stopping,
}

/// What follows a run.
pub(super) enum Stop<'a> {
    /// More that the fast path may take.
    Full,
    /// This comment, which has been passed.
    Comment(Comment<'a>),
    /// A token for the interpreter, or the end.
    Other,
}

impl<'a> FastPath<'a> {
    /// Fills `run` from `at`, where `turn` is to make move `number`, and adds where each move starts to `starts`.
    /// A listed comment goes to `comments`, with the length of `starts`. Returns where it stopped, and why.
    #[inline(never)]
    pub fn scan(
        &self,
        at: usize,
        next_move: (u32, Color),
        run: &mut Run,
        starts: &mut Vec<usize>,
        comments: &mut Vec<(usize, Range<usize>)>,
    ) -> (usize, Stop<'a>) {
        let (end, stop) = self.take_tokens(at, next_move, run, starts, comments);
        // Any other move is followed by a token that was taken, and so is known to be whole.
        match starts.last() {
            Some(&last) if !run.is_empty() && may_go_on(&self.text[last..]) => {
                run.pop();
                starts.pop();
                (last, Stop::Other)
            }
            _ => (end, stop),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_tokens(
        &self,
        mut at: usize,
        (mut number, mut turn): (u32, Color),
        run: &mut Run,
        starts: &mut Vec<usize>,
        comments: &mut Vec<(usize, Range<usize>)>,
    ) -> (usize, Stop<'a>) {
        let (text, mut comment_len) = (self.text, 0);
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
                b'0'..=b'9' => match number_len(word, number, turn) {
                    Some(len) => at += len + usize::from(ahead[len & 15] == b' '),
                    None => break,
                },
                b' ' | b'\n' | b'\r' => at += 1,
                b'{' => {
                    let start = at + 1;
                    let brace =
                        find_nearby(text, start, |byte| distance(byte, b'}').min(distance(byte, b'{')));
                    let Some(brace) = brace.filter(|&brace| text[brace] == b'}') else { break };
                    // Clock comments are all as long as the last. Going on from that guess, the processor need not wait for the search.
                    if brace - start != black_box(comment_len) {
                        cold_path();
                        comment_len = brace - start;
                    }
                    let end = start + comment_len;
                    at = end + 1 + usize::from(text.get(end + 1) == Some(&b' '));
                    match self.comments {
                        Comments::Passed => {}
                        Comments::Listed => comments.push((starts.len(), start..end)),
                        Comments::Stopping => {
                            return (at, Stop::Comment(Comment::from_bytes(&text[start..end])));
                        }
                    }
                }
                _ => {
                    let len = word_len(word);
                    if !matches!(ahead[len & 7], b' ' | b'\n' | b'\r') {
                        break;
                    }
                    let word = Word::from_padded(word, len);
                    match if word.starts_drop() { None } else { word.parse(self.capitals) } {
                        _ if run.is_full() => return (at, Stop::Full),
                        Some(plain) => run.push(plain),
                        None if self.push_special(word, run) => {}
                        None => break,
                    }
                    starts.push(at);
                    (number, turn) = (number.saturating_add(turn.index() as u32), !turn);
                    at += len + 1;
                }
            }
        }
        (at.min(text.len()), Stop::Other)
    }

    /// Out of line, so that a plain move goes straight from registers into the run.
    #[inline(never)]
    fn push_special(&self, word: Word, run: &mut Run) -> bool {
        word.parse_special(self.capitals).is_some_and(|plain| run.try_push(plain).is_ok())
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
    /// By number: its digits and a dot, and how many bytes that is.
    static SPELLINGS: [(u32, u8); 256] = {
        let mut spellings = [(1, 0); 256];
        let mut number = 1;
        while number < 256 {
            let (mut rest, mut spelling) = (number as u32, (b'.' as u32, 1));
            while rest > 0 {
                spelling = (spelling.0 << 8 | (b'0' as u32 + rest % 10), spelling.1 + 1);
                rest /= 10;
            }
            spellings[number] = spelling;
            number += 1;
        }
        spellings
    };
    let &(spelling, len) = SPELLINGS.get(number as usize)?;
    let len = usize::from(len & 7);
    let [next, after_next, ..] = (word >> (8 * len)).to_le_bytes();
    match next {
        _ if word & !(!0 << (8 * len)) != spelling.into() => None,
        b'.' => (turn == Color::Black && after_next == b'.').then_some(len + 2),
        _ => Some(len),
    }
}

/// Whether the word after the one that starts the text could be the rest of its move: `e.p.`, `(e.p.)`, `ep`, `ch`,
/// `mate`, `+`, `#`, or a dash or an `x` in any script.
fn may_go_on(text: &[u8]) -> bool {
    let len = text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len());
    matches!(
        text[len..].trim_ascii_start(),
        [b'+' | b'#' | b'-' | b'x' | b'm' | 0..=b' ' | 0x80.., ..]
            | [b'e', b'.' | b'p', ..]
            | [b'(', b'e', ..]
            | [b'c', b'h', ..]
    )
}
