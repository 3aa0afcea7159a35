//! A rule set's own reason against a move.

use core::fmt;

use crate::{Armies, Color, Role, Square};

/// Why a rule set forbids a move, in its own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Refusal {
    words: &'static str,
    rival: Option<(Role, Square, Square)>,
    /// What the rival is called, if he is a fairy man.
    rival_name: Option<&'static str>,
}

impl Refusal {
    /// A refusal in these words.
    pub const fn new(words: &'static str) -> Self {
        Self { words, rival: None, rival_name: None }
    }

    /// Names the other move that is the cause, by its man, origin and target. It need not be legal itself.
    #[must_use]
    pub const fn with_rival(self, role: Role, from: Square, to: Square) -> Self {
        Self { rival: Some((role, from, to)), ..self }
    }

    /// Calls the rival by the name that he has in a side's army.
    pub(crate) fn among(self, armies: &Armies, color: Color) -> Self {
        let rival = self.rival.filter(|_| armies.is_fairy());
        Self { rival_name: rival.map(|(role, ..)| armies.name(role.of(color))), ..self }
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
        let Some((role, from, to)) = &self.rival else { return Ok(()) };
        let name: &dyn fmt::Display = self.rival_name.as_ref().map_or(role, |name| name);
        write!(f, ": the {name} on {from} can go to {to}")
    }
}
