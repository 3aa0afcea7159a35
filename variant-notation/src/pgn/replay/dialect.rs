//! A language, and how much of it counts.

use core::ops::Range;

use crate::Language;
use crate::algebraic::{Description, Word};
use crate::characters::decode;
use crate::language::{Alphabet, Letters};
use crate::pgn::Diagnostic;

#[derive(Clone, Copy)]
pub(super) struct Dialect<'a> {
    pub language: &'a Language,
    pub letters: Letters,
}

impl Dialect<'_> {
    /// What the move at `span` says.
    pub fn describe(
        self,
        text: &[u8],
        span: &Range<usize>,
        alphabet: Alphabet,
    ) -> Result<Description, Diagnostic> {
        let word = Word::new(&text[span.clone()]).filter(|_| !alphabet.is_fairy);
        if let Some(plain) = word.and_then(|word| word.parse(&self.language.capitals())) {
            return Ok(Description::of_step(plain));
        }
        Description::parse(&decode(&text[span.clone()]), self.language, self.letters, alphabet)
            .map_err(|error| Diagnostic::of_move(error, span.clone()))
    }
}
