//! PGN and bare scores, read without I/O and written back.
//!
//! Reading has two stages. [`games`] (for a slice), [`stream`] (for a source) and [`Splitter`] (for chunks) find where each game
//! starts and ends, and give a [`RawGame`] whose tags can be looked at cheaply. A [`Replay`] then checks its moves,
//! shows them as [`Event`]s, or builds a [`GameTree`]. The second stage can run on other threads, or be skipped.
//!
//! ```
//! use variant_notation::pgn::{self, Replay};
//!
//! let text = b"[White \"Ada\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"Bo\"]\n\n1. e4 Ke7 *";
//! let mut replay = Replay::default();
//! let verdicts: Vec<_> = pgn::games(text).map(|game| replay.check(&game)).collect();
//!
//! assert_eq!(verdicts[0].as_ref().map(|summary| summary.plies()), Ok(4));
//! assert_eq!(verdicts[1].as_ref().unwrap_err().to_string(),
//!     "line 7, column 7: `Ke7` is illegal: Black's own man stands on e7");
//! ```

// Each folder uses only those before it: `split` finds the games, `syntax` finds their tokens, `replay` checks the
// moves, `tree` keeps a game and writes it back, and `tag_values` parses dates and ratings. `kifu` has
// shogi's own formats, and stands beside them all.
mod diagnostic;
#[cfg(feature = "east")]
mod kifu;
mod limits;
mod line;
mod location;
mod replay;
mod result;
mod split;
mod syntax;
mod tag_values;
mod tree;

pub use diagnostic::{Diagnostic, DiagnosticKind};
#[cfg(feature = "east")]
pub use kifu::{Format, ParseFormatError};
pub use limits::Limits;
pub use location::Location;
pub use replay::{
    Event, EventOf, FileLanguage, MainLine, Readings, ReadingsOf, Replay, ReplayOf, Summary, SummaryOf,
    names_chess960,
};
pub use result::GameResult;
pub use split::{Games, RawGame, Splitter, Stream, games, stream, stream_range};
pub use syntax::{Arrow, Comment, Eval, Highlight, Ink, Tag};
pub use tag_values::{Date, Period, Rating, Round, TagError, TimeControl};
pub use tree::{
    Export, ExportOf, GameTree, GameTreeOf, MatchRecord, Node, NodeId, NodeOf, Notes, TreeError,
    TreeErrorKind,
};
