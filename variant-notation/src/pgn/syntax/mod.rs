//! From the text of a game to its tags, comments and tokens. Nothing here knows a position.

mod comment;
mod decode;
mod lexer;
mod semicolons;
mod tag;
mod words;

pub use comment::{Arrow, Comment, Eval, Highlight, Ink};
pub(super) use lexer::{Lexer, Token};
pub use tag::Tag;
pub(super) use tag::{POSITION_ID, START_TAGS, says_nothing};
