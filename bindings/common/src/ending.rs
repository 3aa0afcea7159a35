//! An outcome as plain data.

use serde::Serialize;
use variant_notation::pgn::GameResult;
use variant_notation::{Color, Outcome, Wording};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Ending {
    pub winner: Option<Color>,
    /// As a saved game has it, such as `checkmate` or `fifty-moves`.
    pub termination: String,
    /// As PGN has it, such as `1-0`.
    pub result: String,
    /// In words, such as `White wins (checkmate)`.
    pub text: String,
}

impl Ending {
    pub fn new(outcome: Outcome, wording: &Wording) -> Self {
        let reason = serde_json::to_value(outcome.reason()).unwrap_or_default();
        Self {
            winner: outcome.winner(),
            termination: reason.as_str().unwrap_or_default().into(),
            result: GameResult::from(Some(outcome)).to_string(),
            text: wording.outcome(outcome),
        }
    }
}
