//! The ways of writing a move, and their names.

use core::str::FromStr;

use variant_core::__private::Family;

use crate::{Playable, Wording};

/// A way of writing moves. It parses from its name in lower case, with a hyphen between words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// As PGN does: `Nf3`, `exd6`, `e8=Q`, `O-O`.
    #[default]
    San,
    /// With the origin, and any pole that the move must cross: `Ng1-f3`, `e5xd6`, `Nb1-X-e1`.
    Long,
    /// As the FIDE Laws do: `0-0`, `e8Q`, `exd6 e.p.`
    Fide,
    /// SAN with figurines: `♘f3`.
    Figurine,
    /// As engines do: `g1f3`, `e7e8q`, `e1g1`. Only the letter of a dropped piece follows the language.
    Uci,
    /// As older books do, in a language that [has it](crate::Language::has_descriptive): `N-KB3`, `PxP`, `C3AR`. The text is the
    /// shortest that fits one move, whatever its check sign. Castling, drops and all the moves of a variant with its own
    /// pieces or board are written in SAN, an obstacle as `@d5`, and the null move as `Z0`.
    Descriptive,
    /// As the ICCF does: `7163`, `57581`, `5171`. A drop, castling over the seam, gating, and all the moves on a board
    /// larger than 8 × 8 are written in SAN.
    Numeric,
    /// Shogi, as engines write it: `7g7f`, `8h2b+`, `P*5e`.
    #[cfg(feature = "east")]
    Usi,
    /// Shogi, as Western books write it: `P-7f`, `Bx2b+`, `G6i-5h`.
    #[cfg(feature = "east")]
    Western,
    /// The same with a digit for the rank: `P-76`, `G69-58`.
    #[cfg(feature = "east")]
    WesternDigits,
    /// Shogi, as Japanese papers and KI2 files write it: `▲７六歩`, `△同　銀右成`.
    #[cfg(feature = "east")]
    Japanese,
    /// Shogi, as KIF files write it: `７六歩(77)`, `同　歩(23)`, `５五角打`.
    #[cfg(feature = "east")]
    Kif,
    /// Shogi, as CSA files write it: `+7776FU`.
    #[cfg(feature = "east")]
    Csa,
    /// Xiangqi, as its engines write it, with [ranks from 0](crate::Ranks): `h2e2`.
    #[cfg(feature = "east")]
    Coordinates,
    /// The same in capitals: `H2-E2`.
    #[cfg(feature = "east")]
    Iccs,
    /// Xiangqi, as its world federation writes it: `C2=5`, `H8+7`, `R+-1`.
    #[cfg(feature = "east")]
    Wxf,
    /// Xiangqi in simplified Chinese: `炮二平五`, `马８进７`.
    #[cfg(feature = "east")]
    Chinese,
    /// Xiangqi in traditional Chinese: `炮二平五`, `馬８進７`.
    #[cfg(feature = "east")]
    TraditionalChinese,
}

const NAMES: &[(&str, Form)] = &[
    ("san", Form::San),
    ("long", Form::Long),
    ("fide", Form::Fide),
    ("figurine", Form::Figurine),
    ("uci", Form::Uci),
    ("descriptive", Form::Descriptive),
    ("numeric", Form::Numeric),
    #[cfg(feature = "east")]
    ("usi", Form::Usi),
    #[cfg(feature = "east")]
    ("western", Form::Western),
    #[cfg(feature = "east")]
    ("western-digits", Form::WesternDigits),
    #[cfg(feature = "east")]
    ("japanese", Form::Japanese),
    #[cfg(feature = "east")]
    ("kif", Form::Kif),
    #[cfg(feature = "east")]
    ("csa", Form::Csa),
    #[cfg(feature = "east")]
    ("coordinates", Form::Coordinates),
    #[cfg(feature = "east")]
    ("iccs", Form::Iccs),
    #[cfg(feature = "east")]
    ("wxf", Form::Wxf),
    #[cfg(feature = "east")]
    ("chinese", Form::Chinese),
    #[cfg(feature = "east")]
    ("traditional-chinese", Form::TraditionalChinese),
];

impl Form {
    /// Whether it is meant for the position's variant. A form that is not, such as shogi's for chess, gives way to SAN.
    ///
    /// ```
    /// use variant_notation::prelude::*;
    ///
    /// assert!(Form::Descriptive.serves(&Chess::new()));
    /// ```
    pub fn serves(self, position: &impl Playable) -> bool {
        match self.family() {
            // The birds and beasts of some relatives have no characters here.
            #[cfg(feature = "east")]
            _ if matches!(self, Self::Japanese | Self::Kif | Self::Csa)
                && position.name_of(crate::wide::Role::P) != Some("pawn") =>
            {
                false
            }
            #[cfg(feature = "east")]
            _ if matches!(self, Self::Coordinates | Self::Iccs) => position.alphabet().may_count_from_zero(),
            Some(Family::Chess) => position.as_narrow().is_some(),
            family => family.is_none_or(|family| family == position.alphabet().family()),
        }
    }

    /// The games that it is meant for, unless it serves all.
    pub(crate) fn family(self) -> Option<Family> {
        match self {
            Self::San | Self::Long | Self::Fide | Self::Figurine | Self::Uci => None,
            Self::Descriptive | Self::Numeric => Some(Family::Chess),
            #[cfg(feature = "east")]
            Self::Usi | Self::Western | Self::WesternDigits | Self::Japanese | Self::Kif | Self::Csa => {
                Some(Family::Shogi)
            }
            #[cfg(feature = "east")]
            Self::Coordinates | Self::Iccs | Self::Wxf | Self::Chinese | Self::TraditionalChinese => {
                Some(Family::Xiangqi)
            }
        }
    }
}

/// A text does not name a [`Form`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the styles are {}", Wording::default().list(NAMES.iter().map(|(name, _)| name)))]
#[non_exhaustive]
pub struct ParseFormError;

/// The name that it parses from.
impl core::fmt::Display for Form {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(NAMES.iter().find(|(_, form)| form == self).map_or("", |(name, _)| name))
    }
}

impl FromStr for Form {
    type Err = ParseFormError;

    fn from_str(text: &str) -> Result<Self, ParseFormError> {
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        named.map(|&(_, form)| form).ok_or(ParseFormError)
    }
}
