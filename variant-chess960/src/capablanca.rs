//! The starts of Capablanca Random Chess.

use core::fmt;
use core::str::FromStr;

use variant_core::wide::{BackRanks, Position, Rank, Role, Square};
use variant_core::{Color, wide};

use crate::error::{Fault, TenFileFault};
use crate::numbering::KNIGHTS;
use crate::random::below;
use crate::{DrawError, StartError};

const FILES: usize = 10;
const COUNT: u16 = 48_000;

/// One of the 48,000 starts of Capablanca Random Chess, with Black mirroring White. It displays as its ten letters, and
/// parses from them in either case. `A` is the archbishop, and `C` the chancellor.
///
/// The king stands between the rooks. The bishops stand on opposite colours, and so do the queen and the archbishop.
///
/// ```
/// use variant_chess960::CapablancaStart;
/// use variant_core::wide::Variant;
///
/// let start: CapablancaStart = "NRQBBKCARN".parse()?;
/// let position = "caparandom".parse::<Variant>()?.start_from(start)?;
/// assert_eq!(position.fen(), "nrqbbkcarn/pppppppppp/10/10/10/10/PPPPPPPPPP/NRQBBKCARN w IBib - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CapablancaStart([Role; FILES]);

impl CapablancaStart {
    /// All 48,000, in an order that no later release will change.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..COUNT).map(Self::numbered)
    }

    /// Draws a start. If `source` gives every `u32` equally often, each has probability exactly 1/48,000.
    ///
    /// # Errors
    /// As [`Start::random`](crate::Start::random).
    pub fn random(source: impl FnMut() -> u32) -> Result<Self, DrawError> {
        below(COUNT, source).map(Self::numbered)
    }

    /// Draws fairly among the starts that [protect every pawn](Self::protects_every_pawn).
    ///
    /// # Errors
    /// As [`Start::random`](crate::Start::random).
    pub fn random_protected(source: impl FnMut() -> u32) -> Result<Self, DrawError> {
        let mut starts = Self::all().filter(|start| start.protects_every_pawn());
        let place = below(starts.clone().count() as u16, source)?;
        Ok(starts.nth(place.into()).expect("the place is less than the count"))
    }

    /// The start with these pieces, from the a-file to the j-file.
    ///
    /// # Errors
    /// If they are not the usual ten, or break a rule of the shuffle.
    pub fn from_back_rank(rank: [Role; FILES]) -> Result<Self, StartError> {
        check(rank).map(|()| Self(rank)).map_err(|fault| StartError(Fault::TenFiles(fault)))
    }

    /// The start that a position shows. Move counters do not matter.
    ///
    /// # Errors
    /// If White's back rank is not a start, or the position differs in any other way from the one that its variant makes
    /// of that start.
    pub fn from_position(position: &Position) -> Result<Self, StartError> {
        let mut rank = [Role::P; FILES];
        for (role, file) in rank.iter_mut().zip(wide::File::ALL) {
            let square = Square::new(file, Rank::First);
            let piece = position.piece_at(square).filter(|piece| piece.color() == Color::White);
            *role = piece.ok_or(StartError(Fault::Vacant(Color::White, square)))?.role();
        }
        let start = Self::from_back_rank(rank)?;
        match position.variant().start_from(start) {
            Ok(fresh) if fresh.repeats(position) => Ok(start),
            _ => Err(StartError(Fault::UnderWay)),
        }
    }

    /// Its pieces, from the a-file to the j-file.
    pub const fn back_rank(self) -> [Role; FILES] {
        self.0
    }

    /// Whether a piece protects each pawn on the flat board. The game's inventor, Reinhard Scharnagl, asked for this too.
    pub fn protects_every_pawn(self) -> bool {
        // By the files between a piece and the pawn.
        let protectors = ["RQCK", "BQAK", "NAC"];
        let protects = |file: usize, pawn: usize| {
            protectors
                .get(file.abs_diff(pawn))
                .is_some_and(|letters| letters.contains(self.0[file].to_char()))
        };
        (0..FILES).all(|pawn| (0..FILES).any(|file| protects(file, pawn)))
    }

    /// Each digit of the number places one piece, on one of the squares that are still open to it.
    fn numbered(number: u16) -> Self {
        let (mut number, mut rank) = (usize::from(number), [None; FILES]);
        let mut digit = |base: usize| {
            let digit = number % base;
            number /= base;
            digit
        };
        let mut put = |role, shade: Option<usize>, place| {
            let is_open = |&file: &usize| rank[file].is_none() && shade.is_none_or(|shade| file % 2 == shade);
            if let Some(file) = (0..FILES).filter(is_open).nth(place) {
                rank[file] = Some(role);
            }
        };
        let queens_shade = digit(2);
        put(Role::Q, Some(queens_shade), digit(5));
        put(Role::A, Some(1 - queens_shade), digit(5));
        put(Role::B, Some(0), digit(4));
        put(Role::B, Some(1), digit(4));
        put(Role::C, None, digit(6));
        let (first_knight, second_knight) = KNIGHTS[digit(10)];
        put(Role::N, None, second_knight);
        put(Role::N, None, first_knight);
        put(Role::K, None, 1);
        Self(rank.map(|role| role.unwrap_or(Role::R)))
    }
}

fn check(rank: [Role; FILES]) -> Result<(), TenFileFault> {
    let [king] = files(rank, Role::K, "king")?;
    let [queen] = files(rank, Role::Q, "queen")?;
    let [archbishop] = files(rank, Role::A, "archbishop")?;
    let [_] = files(rank, Role::C, "chancellor")?;
    let [a_rook, j_rook] = files(rank, Role::R, "rook")?;
    let [one, other] = files(rank, Role::B, "bishop")?;
    let [_, _] = files(rank, Role::N, "knight")?;
    let share_colour = |one: wide::File, other: wide::File| one.index() % 2 == other.index() % 2;
    if share_colour(one, other) {
        Err(TenFileFault::OneColor("bishops", one, other))
    } else if share_colour(queen, archbishop) {
        Err(TenFileFault::OneColor("queen and the archbishop", queen, archbishop))
    } else if !(a_rook..j_rook).contains(&king) {
        Err(TenFileFault::King(king))
    } else {
        Ok(())
    }
}

/// The files of the `N` pieces of one kind.
fn files<const N: usize>(
    rank: [Role; FILES],
    role: Role,
    name: &'static str,
) -> Result<[wide::File; N], TenFileFault> {
    let mut files =
        wide::File::ALL.into_iter().zip(rank).filter(|&(_, other)| other == role).map(|(file, _)| file);
    match files.clone().count() {
        found if found == N => Ok(core::array::from_fn(|_| files.next().unwrap_or(wide::File::A))),
        found => Err(TenFileFault::Pieces { name, needed: N, found }),
    }
}

impl From<CapablancaStart> for BackRanks {
    fn from(start: CapablancaStart) -> Self {
        Self::new(start.0, start.0)
    }
}

impl fmt::Display for CapablancaStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.0.map(|role| role.to_char() as u8);
        f.pad(str::from_utf8(&letters).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for CapablancaStart {
    type Err = StartError;

    fn from_str(text: &str) -> Result<Self, StartError> {
        let (text, mut rank) = (text.trim(), [Role::P; FILES]);
        let fail = |fault| StartError(Fault::TenFiles(fault));
        for (index, letter) in text.chars().enumerate() {
            let role = Role::from_char(letter).filter(|role| "KQRBNAC".contains(role.to_char()));
            let role = role.ok_or(fail(TenFileFault::Letter { letter, place: index + 1 }))?;
            if let Some(square) = rank.get_mut(index) {
                *square = role;
            }
        }
        if text.len() == FILES {
            Self::from_back_rank(rank)
        } else {
            Err(fail(TenFileFault::Length(text.len())))
        }
    }
}
