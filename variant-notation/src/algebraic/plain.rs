//! The fast path: plain SAN in ASCII, parsed inside one machine word. `parse` reads all else, and agrees with it.

use super::description::{Action, Description, Sign};
use crate::language::Capitals;
use crate::{File, Rank, Role, Square, SquareSet};

/// A text of two to eight bytes, the first in the lowest bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    bytes: u64,
    len: usize,
}

/// By byte: the squares that it leaves open as origins. Zero is "no more text", and leaves all.
static ORIGINS: [SquareSet; 256] = {
    let mut origins = [SquareSet::EMPTY; 256];
    origins[0] = SquareSet::ALL;
    let mut i = 0;
    while i < 8 {
        origins[b'a' as usize + i] = SquareSet::file(File::ALL[i]);
        origins[b'1' as usize + i] = SquareSet::rank(Rank::ALL[i]);
        i += 1;
    }
    origins
};

impl Word {
    /// `bytes` may go on past `len`.
    #[inline(always)]
    pub fn from_padded(bytes: [u8; 8], len: usize) -> Option<Self> {
        (2..=8).contains(&len).then_some(Self { bytes: u64::from_le_bytes(bytes), len })
    }

    #[inline(always)]
    pub fn new(text: &[u8]) -> Option<Self> {
        let len = Some(text.len()).filter(|len| (2..=8).contains(len))?;
        // Pairs that overlap, because a loop over so few bytes mispredicts its end.
        let pair = |at: usize| {
            let at = at.min(len - 2);
            u64::from(u16::from_le_bytes([text[at], text[at + 1]])) << (8 * at)
        };
        Some(Self { bytes: pair(0) | pair(2) | pair(4) | pair(6), len })
    }

    /// Reads `Nbxd2+` and its like from the end. Promotions and castling are rare, and left to the general parser.
    #[inline(always)]
    pub fn parse(self, capitals: &Capitals) -> Option<Description> {
        let first = self.bytes as u8;
        let piece = capitals[usize::from(if first >> 5 == 2 { first & 31 } else { 0 })];
        let is_piece = usize::from(piece.is_some());
        // The last byte is now the lowest, and the piece letter is gone.
        let mut rest = (self.bytes >> (8 * is_piece)).swap_bytes() >> (8 * (8 - self.len + is_piece));

        let mut take = |wanted: u8| {
            let found = rest as u8 == wanted;
            rest >>= 8 * u32::from(found);
            found
        };
        let (check, mate) = (take(b'+'), take(b'#'));
        let (rank, file) = ((rest as u8).wrapping_sub(b'1'), ((rest >> 8) as u8).wrapping_sub(b'a'));
        let to = Square::from_index_wrapping(usize::from(rank) * 8 + usize::from(file));
        let capture = (rest >> 16) as u8 == b'x';
        let origin = rest >> (16 + 8 * u32::from(capture));
        let named = ORIGINS[usize::from(origin as u8)];

        // A piece may name a file or a rank. A pawn names its file, and only when it captures.
        let used = is_piece + usize::from(check | mate) + 2 + usize::from(capture) + usize::from(origin != 0);
        let pawn_fits = (capture == (origin != 0)) & (!capture | (origin >= u64::from(b'a')));
        let fits =
            ((rank | file) < 8) & (used == self.len) & !named.is_empty() & (piece.is_some() | pawn_fits);
        let own_file = SquareSet::file(to.file());
        let pawn_origins = own_file ^ SquareSet::ALL.when(capture);
        fits.then_some(Description {
            origins: named & (pawn_origins | SquareSet::ALL.when(piece.is_some())),
            capture: Some(capture),
            sign: [Sign::Absent, Sign::Check, Sign::Mate, Sign::Mate]
                [usize::from(check) | usize::from(mate) << 1],
            ..Description::new(Action::Step(piece.unwrap_or(Role::Pawn), to))
        })
    }
}
