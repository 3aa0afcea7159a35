//! PGN and bare scores, read without I/O and written back.
//!
//! Reading has two stages. [`games`] (for a slice) and [`Splitter`] (for chunks of any size) find where each game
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

mod boundary;
mod comment;
mod detect;
mod diagnostic;
mod draws;
mod export;
mod lexer;
mod limits;
mod location;
mod notes;
mod raw_game;
mod recover;
mod replay;
mod result;
mod scan;
mod splitter;
mod sprint;
mod start;
mod tag;
mod tree;
mod tree_builder;
mod tree_error;
mod utf16;
mod walk;
mod words;

pub use comment::{Arrow, Comment, Eval, Highlight, Ink};
pub use diagnostic::{Diagnostic, DiagnosticKind};
pub use export::Export;
pub use limits::Limits;
pub use location::Location;
pub use notes::Notes;
pub use raw_game::RawGame;
pub use recover::Readings;
pub use replay::{Event, Replay, Summary};
pub use result::GameResult;
pub use splitter::{Games, Splitter, games};
pub use tag::Tag;
pub use tree::{GameTree, Node, NodeId};
pub use tree_error::{TreeError, TreeErrorKind};
