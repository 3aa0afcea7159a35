//! The serde form of a game. Loading plays it through again, so only a possible game loads.

mod ending;
mod first_version;
mod form;

use alloc::format;
use alloc::string::{String, ToString};

use ending::SavedEnding;
use form::{SavedGame, SavedLaws, Side, Version};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::at;
use crate::format::sealed::Load;
use crate::{Board, Catalogue, Game, Laws, Rules, Square, Variant};

impl<B: Board, R: Rules> Serialize for Game<B, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedGame {
            version: Version::LATEST,
            variant: self.start().variant().to_string(),
            start: self.start().fen(),
            moves: self
                .positions
                .iter()
                .zip(&self.moves)
                .map(|(position, &mv)| position.spell(mv).to_string())
                .collect(),
            pointed: self.pointed.map(|square| square.to_string()),
            draw_offer: self.draw_offer().map(Side::of),
            ending: SavedEnding::of(self),
            laws: match self.laws {
                Laws::Online => SavedLaws::Online,
                Laws::Fide => SavedLaws::Fide,
            },
        };
        saved.serialize(serializer)
    }
}

impl<'de, B: Board, R: Rules> Deserialize<'de> for Game<B, R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Catalogue::default().deserialize(deserializer)
    }
}

impl<B: Board, R: Rules> Load<R> for Game<B, R> {
    fn load<'de, D: Deserializer<'de>>(deserializer: D, catalogue: &Catalogue<R>) -> Result<Self, D::Error> {
        let saved = SavedGame::read(deserializer)?;
        let variant = catalogue.variant_on(&saved.variant).map_err(D::Error::custom)?;
        saved.play_through(variant).map_err(D::Error::custom)
    }
}

impl SavedGame {
    fn play_through<B: Board, R: Rules>(self, variant: Variant<B, R>) -> Result<Game<B, R>, String> {
        let mut game = Game::new(variant.parse_fen(&self.start).map_err(at("start"))?);
        for (index, text) in self.moves.iter().enumerate() {
            let at_ply = |error: &dyn core::fmt::Display| format!("ply {}: {error}", index + 1);
            let mv = game.position().parse_uci(text).map_err(|error| at_ply(&error))?;
            game.record(mv).map_err(|error| at_ply(&error))?;
        }
        if let Some(square) = self.pointed {
            let square: Square = square.parse().map_err(at("pointed"))?;
            if game.point(square).map_err(at("pointed"))?.len() == 1 {
                return Err(format!("pointed: only one move ends on {square}, so no choice can be pending"));
            }
        }
        // Set only now, so that no search runs: what it found is stored.
        game.laws = match self.laws {
            SavedLaws::Online => Laws::Online,
            SavedLaws::Fide => Laws::Fide,
        };
        let ending =
            if self.version.is_first() { first_version::migrate(self.ending, &game) } else { self.ending };
        ending.map_or(Ok(()), |ending| ending.apply(&mut game)).map_err(at("ending"))?;
        if let Some(side) = self.draw_offer {
            game.offer_draw(side.color()).map_err(at("draw_offer"))?;
        }
        Ok(game)
    }
}
