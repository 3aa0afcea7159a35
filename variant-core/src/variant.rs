//! A board and a rule set, and their names.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::format::Quoted;
use crate::{AnyBoard, AnyRules, BackRanks, Board, Cylinder, Flat, Position, Rules, SetupError, Sphere};

/// A board and a rule set: the maker of positions. Without type arguments, both are chosen at run time.
///
/// Its name is `board/rules`. Either half alone means that the other is `flat` or `orthodox`. Reading ignores case,
/// spaces, hyphens and underscores, and knows the usual aliases.
///
/// ```
/// use variant_core::Variant;
///
/// let name = |text: &str| text.parse::<Variant>().map(|variant| variant.to_string());
/// assert_eq!(name("King of the Hill")?, "flat/king-of-the-hill");
/// assert_eq!(name("ambit/U-Chess")?, "sphere/three-symbol");
/// assert_eq!(name("Chess960")?, "flat/orthodox");
/// # Ok::<(), variant_core::VariantError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant<B = AnyBoard, R = AnyRules> {
    board: B,
    rules: R,
}

impl Variant {
    /// `flat/orthodox`.
    pub const CHESS: Self = Self { board: AnyBoard::FLAT, rules: AnyRules::ORTHODOX };

    /// Every built-in rule set on every board that it allows.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let pairs = AnyBoard::all().flat_map(|board| AnyRules::all().map(move |rules| Self { board, rules }));
        pairs.filter(|variant| variant.rules.check_board(variant.board).is_ok())
    }
}

impl<B: Board, R: Rules> Variant<B, R> {
    /// Pairs a board with a rule set. Any state that `rules` holds is left behind.
    pub fn new(board: B, rules: R) -> Self {
        Self { board, rules: R::named(rules.name()).unwrap_or(rules) }
    }

    /// The board.
    pub fn board(&self) -> B {
        self.board
    }

    /// The rule set.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The usual start.
    ///
    /// # Errors
    /// If the rule set refuses the board.
    pub fn start(&self) -> Result<Position<B, R>, SetupError> {
        self.start_from(BackRanks::ORTHODOX)
    }

    /// The start with these back ranks, such as a Chess960 start.
    ///
    /// # Errors
    /// If the rule set refuses the board or the ranks.
    pub fn start_from(&self, ranks: impl Into<BackRanks>) -> Result<Position<B, R>, SetupError> {
        self.set_up_strictly(&mut self.rules.start(ranks.into()).map_err(SetupError::rule)?)
    }
}

impl<B: Board, R: Rules> fmt::Display for Variant<B, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.board.name(), self.rules.name())
    }
}

impl<B: Board, R: Rules> FromStr for Variant<B, R> {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<Self, VariantError> {
        let error = |kind, part: &str| VariantError { kind, name: part.chars().take(64).collect() };
        let (board, rules) = match name.split_once('/') {
            Some(halves) => halves,
            None if board_named(name).is_some() => (name, "orthodox"),
            None => ("flat", name),
        };
        let board = board_named(board).ok_or_else(|| error(VariantErrorKind::UnknownBoard, board))?;
        // Chess960 is a start, so `Atomic960` is atomic.
        let unshuffled = || rules.trim_end().strip_suffix("960").and_then(R::named);
        let rules = R::named(rules).or_else(unshuffled).ok_or_else(|| match AnyRules::named(rules) {
            Some(_) => error(VariantErrorKind::OtherType, name),
            None => error(VariantErrorKind::UnknownRules, rules),
        })?;
        rules.check_board(board).map_err(|words| error(VariantErrorKind::Refused(words), name))?;
        Ok(Self { board: board.cast().ok_or_else(|| error(VariantErrorKind::OtherType, name))?, rules })
    }
}

fn board_named(name: &str) -> Option<AnyBoard> {
    let aliases: [(AnyBoard, &[&str]); 3] = [
        (Flat.into(), &[]),
        (Cylinder.into(), &["ambit1", "ambit chess 1", "cylinder chess", "cylindrical"]),
        (Sphere.into(), &["ambit", "ambit2", "ambit chess", "ambit chess 2", "globe", "globe chess"]),
    ];
    aliases
        .into_iter()
        .find(|(board, aliases)| is_called(name, board.name(), aliases))
        .map(|(board, _)| board)
}

/// Whether `text` spells the name or an alias, case and separators aside.
pub(crate) fn is_called(text: &str, name: &str, aliases: &[&str]) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let is_separator = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '\u{2010}'..='\u{2015}');
        text.chars().filter(move |&c| !is_separator(c)).map(|c| c.to_ascii_lowercase())
    }
    // Most names are ruled out by their first letter.
    let first = |text: &str| text.bytes().next().filter(u8::is_ascii_alphanumeric).map(|byte| byte | 0x20);
    let wanted = first(text);
    let is_it = |known: &str| {
        (wanted.is_none() || first(known).is_none_or(|first| Some(first) == wanted))
            && letters(known).eq(letters(text))
    };
    text.eq_ignore_ascii_case(name) || is_it(name) || aliases.iter().any(|alias| is_it(alias))
}

/// Why a text does not name a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VariantErrorKind {
    /// No board has that name.
    UnknownBoard,
    /// No rule set has that name.
    UnknownRules,
    /// It is a variant, but not one that the type asked for can hold.
    OtherType,
    /// The rule set refuses the board, in these words.
    Refused(&'static str),
}

/// A text does not name a variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantError {
    kind: VariantErrorKind,
    name: String,
}

impl VariantError {
    /// What is wrong.
    pub fn kind(&self) -> VariantErrorKind {
        self.kind
    }
}

impl fmt::Display for VariantError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = Quoted(&self.name);
        match self.kind {
            VariantErrorKind::UnknownBoard => {
                write!(f, "unknown board {name}; the boards are flat, cylinder and sphere")
            }
            VariantErrorKind::UnknownRules => {
                write!(f, "unknown variant {name}; the built-in rule sets are")?;
                AnyRules::all().enumerate().try_for_each(|(i, rules)| {
                    write!(f, "{} {}", if i == 0 { "" } else { "," }, rules.name())
                })
            }
            VariantErrorKind::OtherType => write!(f, "{name} is not the variant that was expected"),
            VariantErrorKind::Refused(words) => write!(f, "{name} cannot be played: {words}"),
        }
    }
}

impl core::error::Error for VariantError {}
