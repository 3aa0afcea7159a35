//! The serde forms of variants and positions: text that a person can read.

use alloc::string::String;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Position, Rules, Variant};

impl<B: Board, R: Rules> Serialize for Variant<B, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, B: Board, R: Rules> Deserialize<'de> for Variant<B, R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", bound = "B: Board, R: Rules", deny_unknown_fields)]
struct SavedPosition<B, R> {
    variant: Variant<B, R>,
    fen: String,
}

impl<B: Board, R: Rules> Serialize for Position<B, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedPosition { variant: self.variant(), fen: self.fen() }.serialize(serializer)
    }
}

impl<'de, B: Board, R: Rules> Deserialize<'de> for Position<B, R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedPosition::deserialize(deserializer)?;
        saved.variant.parse_fen(&saved.fen).map_err(D::Error::custom)
    }
}
