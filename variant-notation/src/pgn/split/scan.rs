//! Searches that usually end within a few bytes, where a call to `memchr` costs more than the search.

/// Zero if the two are equal. Searches are written in arithmetic like this, which the compiler applies to a whole
/// block at once; comparisons it would turn into a jump for each byte.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::pgn) fn distance(byte: u8, wanted: u8) -> u8 {
    byte ^ wanted
}

const BLOCK: usize = 16;

/// The first byte of a block for which `measure` is zero.
#[cfg_attr(not(debug_assertions), inline(always))]
fn find_in(block: &[u8; BLOCK], measure: impl Fn(u8) -> u8) -> Option<usize> {
    let mut marks = [0; BLOCK];
    for (mark, &byte) in marks.iter_mut().zip(block) {
        *mark = 1u8.saturating_sub(measure(byte));
    }
    core::num::NonZero::new(u128::from_le_bytes(marks)).map(|marks| marks.trailing_zeros() as usize / 8)
}

/// The first byte from `at` on for which `measure` is zero.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::pgn) fn find(text: &[u8], mut at: usize, measure: impl Fn(u8) -> u8) -> Option<usize> {
    while let Some(block) = text.get(at..)?.first_chunk() {
        if let Some(found) = find_in(block, &measure) {
            return Some(at + found);
        }
        at += BLOCK;
    }
    text[at..].iter().position(|&byte| measure(byte) == 0).map(|found| at + found)
}

/// Like [`find`], but it gives up after 64 bytes, and near the end of the text.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::pgn) fn find_nearby(text: &[u8], at: usize, measure: impl Fn(u8) -> u8) -> Option<usize> {
    let mut start = at;
    while start < at + 4 * BLOCK {
        if let Some(found) = find_in(text.get(start..)?.first_chunk()?, &measure) {
            return Some(start + found);
        }
        start += BLOCK;
    }
    None
}
