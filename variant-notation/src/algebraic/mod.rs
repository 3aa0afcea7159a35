//! Algebraic notation. Text is parsed without a position into a description, which is then resolved against one.

mod description;
mod error;
mod parse;
mod plain;
mod reader;
mod resolve;
mod style;

pub use description::Slip;
pub(crate) use description::{Description, Slips};
pub use error::{MoveError, MoveErrorKind};
pub(crate) use parse::parse;
pub(crate) use plain::Word;
pub use reader::{MoveReader, ReadMove, WrittenMove};
pub use style::{Form, ParseFormError, Style};

use crate::{Board, IllegalMove, Language, Move, MoveText, Position, Rules};

static ENGLISH_READER: MoveReader = MoveReader::new(Language::ENGLISH);
static ENGLISH_SAN: Style = Style::new(Language::ENGLISH);

/// English algebraic notation, as methods of a position. [`MoveReader`] and [`Style`] have the options.
///
/// ```
/// use variant_notation::prelude::*;
///
/// let position = Chess::new();
/// let mv = position.parse_san("Ng1-f3")?;
/// assert_eq!(position.san(mv)?, "Nf3");
/// assert_eq!(position.parse_san("Bc4").unwrap_err().to_string(),
///     "`Bc4` is illegal: the way of the bishop from f1 to c4 is blocked on e2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait San: sealed::Sealed {
    /// Reads a move in any English form. It does not check `x`, `+` or `#`: [`MoveReader::read`] reports on those.
    ///
    /// # Errors
    /// If the text is no move, or fits no legal move, or several.
    fn parse_san(&self, text: &str) -> Result<Move, MoveError>;

    /// Writes a move as PGN does, with its `+` or `#`.
    ///
    /// # Errors
    /// If the move is not legal here.
    fn san(&self, mv: Move) -> Result<MoveText, IllegalMove>;
}

mod sealed {
    pub trait Sealed {}

    impl<B, R> Sealed for crate::Position<B, R> {}
}

impl<B: Board, R: Rules> San for Position<B, R> {
    #[inline]
    fn parse_san(&self, text: &str) -> Result<Move, MoveError> {
        ENGLISH_READER.parse_among(self.armies(), text)?.resolve(self)
    }

    #[inline]
    fn san(&self, mv: Move) -> Result<MoveText, IllegalMove> {
        ENGLISH_SAN.write(self, mv)
    }
}
