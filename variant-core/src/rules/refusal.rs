//! A rule set's own reason against a move.

use core::fmt;

use crate::{Role, Square};

/// Why a rule set forbids a move, in its own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Refusal {
    words: &'static str,
    rival: Option<(Role, Square, Square)>,
}

impl Refusal {
    /// A refusal in these words.
    pub const fn new(words: &'static str) -> Self {
        Self { words, rival: None }
    }

    /// Names the other move that is the cause, by its man, origin and target. It need not be legal itself.
    #[must_use]
    pub const fn with_rival(self, role: Role, from: Square, to: Square) -> Self {
        Self { rival: Some((role, from, to)), ..self }
    }

    /// The rule set's words.
    pub const fn words(self) -> &'static str {
        self.words
    }

    /// The man, origin and target of the other move that is the cause.
    pub const fn rival(self) -> Option<(Role, Square, Square)> {
        self.rival
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words)?;
        self.rival.map_or(Ok(()), |(role, from, to)| write!(f, ": the {role} on {from} can go to {to}"))
    }
}
