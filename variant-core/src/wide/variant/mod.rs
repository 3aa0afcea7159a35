//! A board and rules, from which wide positions are made, and the catalogue that gives them their names.

mod back_ranks;
mod catalogue;
mod named;
mod set_up;
mod twin;

use alloc::sync::Arc;
use core::fmt;
use core::str::FromStr;

pub use back_ranks::BackRanks;
pub use catalogue::Catalogue;

pub(crate) use twin::Twin;

use self::named::Named;
use super::{Board, general};
use crate::{AnyBoard, Rules, VariantError};

/// A board and rules, from which positions are made. It can be any variant that has a name.
///
/// Its name is `board/rules`, and is read as that of a [narrow variant](crate::Variant) is. Parsing knows the built-in
/// names, and a [`Catalogue`] others too. Cloning it allocates nothing.
///
/// ```
/// use variant_core::wide::Variant;
///
/// let name = |text: &str| text.parse::<Variant>().map(|variant| variant.to_string());
/// assert_eq!(name("King of the Hill")?, "flat/king-of-the-hill");
/// assert_eq!(name("globe/Capablanca Chess")?, "sphere/capablanca");
/// # Ok::<(), variant_core::VariantError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Variant(pub(crate) Arm);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Arm {
    Narrow(crate::Variant),
    General(Arc<general::Rules>),
}

impl Variant {
    /// `flat/orthodox`.
    pub const CHESS: Self = Self(Arm::Narrow(crate::Variant::CHESS));

    /// Every built-in rule set on every board that it allows. On a ring board, the usual [start](Self::start) of a few small games is not valid.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        AnyBoard::all().flat_map(|shape| Named::built_in().filter_map(move |rules| rules.on(shape).ok()))
    }

    /// The names of the built-in rule sets. Unlike [`all`](Self::all), it compiles none of them.
    ///
    /// ```
    /// assert!(variant_core::wide::Variant::rules_names().any(|name| name == "shogi"));
    /// ```
    pub fn rules_names() -> impl Iterator<Item = &'static str> {
        let wide = crate::rules::described::built_in::all_wide().map(|(name, _)| name);
        crate::AnyRules::all().map(|rules| crate::Rules::name(&rules)).chain(wide)
    }

    /// The board.
    pub fn board(&self) -> Board {
        match &self.0 {
            Arm::Narrow(narrow) => narrow.wide_board(),
            Arm::General(rules) => rules.board(),
        }
    }

    /// The name of the rules, which is the second half of its own.
    pub fn rules_name(&self) -> &str {
        match &self.0 {
            Arm::Narrow(narrow) => narrow.rules().name(),
            Arm::General(rules) => rules.name(),
        }
    }

    /// Every kind of piece that each side may have, promoted ones too: White's first, and by [`Role::index`](super::Role::index).
    ///
    /// ```
    /// use variant_core::wide::Variant;
    ///
    /// let letters: String = "xiangqi".parse::<Variant>()?.pieces().map(|piece| piece.to_char()).collect();
    /// assert_eq!(letters, "ABCKNPRabcknpr");
    /// # Ok::<(), variant_core::VariantError>(())
    /// ```
    pub fn pieces(&self) -> impl Iterator<Item = super::Piece> + use<> {
        let mut pieces: alloc::vec::Vec<_> = match &self.0 {
            Arm::Narrow(narrow) => {
                super::setup::FenForm::of_narrow(narrow.rules().armies()).pieces().collect()
            }
            Arm::General(rules) => (crate::Color::ALL.into_iter())
                .flat_map(|color| rules.army(color).roles.iter().map(move |role| role.of(color)))
                .collect(),
        };
        pieces.sort_by_key(|piece| (piece.color().index(), piece.role().index()));
        pieces.into_iter()
    }

    /// Whether each player sees only a part of the board.
    pub fn has_fog(&self) -> bool {
        self.as_narrow().is_some_and(|narrow| narrow.rules().settings().has_fog())
    }

    /// Whether a turn can have several parts.
    pub fn has_long_turns(&self) -> bool {
        match &self.0 {
            Arm::Narrow(narrow) => narrow.rules().settings().has_long_turns(),
            Arm::General(rules) => rules.draft.has_duck,
        }
    }

    /// Whether a position is one of two boards, which pass their captures to each other as in Bughouse.
    pub fn has_two_boards(&self) -> bool {
        match &self.0 {
            Arm::Narrow(narrow) => narrow.rules().downcast::<crate::rules::Bughouse>().is_some(),
            Arm::General(rules) => rules.draft.two_boards,
        }
    }

    /// The narrow variant that it holds. It holds one if it was made [`From`] one, or if it fits the narrow types and is
    /// built in or from a catalogue that [prefers them](Catalogue::preferring_narrow).
    pub fn as_narrow(&self) -> Option<&crate::Variant> {
        match &self.0 {
            Arm::Narrow(narrow) => Some(narrow),
            Arm::General(_) => None,
        }
    }

    /// The value of `UCI_Variant` that makes an engine such as Fairy-Stockfish play it, if there is one. An engine knows
    /// a variant of your own once it has the description.
    #[doc(alias = "uci_variant")]
    pub fn uci_name(&self) -> Option<&str> {
        match &self.0 {
            Arm::Narrow(narrow) => narrow.uci_name(),
            Arm::General(rules) => Some(rules.name()).filter(|_| !rules.board().has_seam()),
        }
    }
}

/// Chess.
impl Default for Variant {
    fn default() -> Self {
        Self::CHESS
    }
}

impl From<crate::Variant> for Variant {
    fn from(narrow: crate::Variant) -> Self {
        Self(Arm::Narrow(narrow))
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<Self, VariantError> {
        Catalogue::new().variant(name)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.board().name(), self.rules_name())
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variant({self})")
    }
}
