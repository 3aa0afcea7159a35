//! The serde form of a game. Loading plays it through again, so only a possible game loads.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Ending;
use crate::format::at;
use crate::format::sealed::Load;
use crate::{Board, Catalogue, Claim, Color, Game, Move, Position, Rules, Square, Variant};

// Formats such as postcard store fields and variants by their order, so add new ones only at the end.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct SavedGame {
    version: Version,
    variant: String,
    start: String,
    moves: Vec<String>,
    pointed: Option<String>,
    draw_offer: Option<Side>,
    ending: Option<SavedEnding>,
}

/// Fails as soon as it is read, before the fields of an unknown form can confuse the message.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
struct Version;

const VERSION: u32 = 1;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        VERSION
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        let unknown =
            || format!("unknown game format version {version}; this release reads version {VERSION}");
        (version == VERSION).then_some(Self).ok_or_else(unknown)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Side {
    White,
    Black,
}

impl Side {
    fn of(color: Color) -> Self {
        [Self::White, Self::Black][color.index()]
    }

    fn color(self) -> Color {
        Color::ALL[self as usize]
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Ending", rename_all = "kebab-case", deny_unknown_fields)]
enum SavedEnding {
    Threefold { intended: Option<String> },
    FiftyMoves { intended: Option<String> },
    Agreement,
    Resignation { player: Side },
    Timeout { player: Side },
    Adjudication { winner: Option<Side> },
    Counting { intended: Option<String> },
}

impl SavedEnding {
    fn new<B: Board, R: Rules>(ending: Ending, position: &Position<B, R>) -> Self {
        let text = |mv: Option<Move>| mv.map(|mv| position.spell(mv).to_string());
        match ending {
            Ending::Claim(Claim::Threefold, mv) => Self::Threefold { intended: text(mv) },
            Ending::Claim(Claim::FiftyMoves, mv) => Self::FiftyMoves { intended: text(mv) },
            Ending::Claim(Claim::Counting, mv) => Self::Counting { intended: text(mv) },
            Ending::Agreement => Self::Agreement,
            Ending::Resignation(by) => Self::Resignation { player: Side::of(by) },
            Ending::Timeout(by) => Self::Timeout { player: Side::of(by) },
            Ending::Adjudication(winner) => Self::Adjudication { winner: winner.map(Side::of) },
        }
    }
}

impl<B: Board, R: Rules> Serialize for Game<B, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedGame {
            version: Version,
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
            ending: self.ending.map(|ending| SavedEnding::new(ending, self.position())),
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
        let saved = SavedGame::deserialize(deserializer)?;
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
        if let Some(ending) = self.ending {
            let ending = ending.checked(&game)?;
            game.end(ending).map_err(at("ending"))?;
        }
        if let Some(side) = self.draw_offer {
            game.offer_draw(side.color()).map_err(at("draw_offer"))?;
        }
        Ok(game)
    }
}

impl SavedEnding {
    fn checked<B: Board, R: Rules>(self, game: &Game<B, R>) -> Result<Ending, String> {
        let (claim, intended) = match self {
            Self::Threefold { intended } => (Claim::Threefold, intended),
            Self::FiftyMoves { intended } => (Claim::FiftyMoves, intended),
            Self::Counting { intended } => (Claim::Counting, intended),
            Self::Agreement => return Ok(Ending::Agreement),
            Self::Resignation { player } => return Ok(Ending::Resignation(player.color())),
            Self::Timeout { player } => return Ok(Ending::Timeout(player.color())),
            Self::Adjudication { winner } => return Ok(Ending::Adjudication(winner.map(Side::color))),
        };
        let intended =
            intended.map(|text| game.position().parse_uci(&text)).transpose().map_err(at("ending"))?;
        game.check_claim(claim, intended).map_err(at("ending"))?;
        Ok(Ending::Claim(claim, intended))
    }
}
