//! A game from a file, checked and laid out as plain data.

use std::time::Duration;

use variant_notation::Wording;
use variant_notation::bughouse::Table;
use variant_notation::pgn::{Diagnostic, Eval, RawGame};
use variant_notation::wide::Catalogue;
use variant_notation::wide::pgn::Summary;
use variant_notation::wide::prelude::*;

use crate::fault::parse;
use crate::moves::write_uci;
use crate::start::{is_shuffled, name_with_style, uci_style};
use crate::{Fault, Result};

/// How to read games.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The variant of a game that names none.
    pub variant: Option<String>,
    /// The language of the moves, which is otherwise detected.
    pub language: Option<String>,
    pub strict: bool,
    pub recover: bool,
}

impl Reading {
    pub fn replay(&self, catalogue: &Catalogue) -> Result<Replay> {
        let variant = self.variant.as_deref().unwrap_or("chess");
        let replay = Replay::new(catalogue.variant(variant)?).catalogue(catalogue.clone());
        let replay = match &self.language {
            Some(name) => replay.language(parse("language", name)?),
            None => replay.detect_language(),
        };
        let replay = replay.chess960(pgn::names_chess960(variant)).strict(self.strict);
        Ok(replay.recovering(self.recover).forgiving_variations(true))
    }

    /// How a game's castling is written in UCI.
    pub fn uci_style(&self, game: &RawGame, start: &Position) -> UciStyle {
        let tag = game.tag("Variant");
        let name = tag.as_deref().or(self.variant.as_deref()).unwrap_or_default();
        uci_style(pgn::names_chess960(name) || is_shuffled(start))
    }
}

/// A game that could be read.
#[derive(Clone, Debug)]
pub struct Record {
    pub start: Position,
    pub summary: Summary,
    pub style: UciStyle,
    /// The main line in UCI, with a space after each move. In a Bughouse match, each starts with its board: `A:e2e4`.
    pub moves: String,
    /// By ply, unless no ply has one. The clocks are in seconds.
    pub clocks: Option<Vec<Option<f64>>>,
    evals: Option<Vec<Option<Eval>>>,
}

impl Record {
    /// Checks every move of a game, and keeps its main line.
    pub fn read(
        replay: &mut Replay,
        game: &RawGame,
        reading: &Reading,
    ) -> std::result::Result<Self, Diagnostic> {
        if game.is_match() {
            return Self::read_match(replay, game);
        }
        let (line, summary) = replay.main_line(game)?;
        let (mut moves, style) =
            (String::with_capacity(6 * line.moves().len()), reading.uci_style(game, line.start()));
        // Only the text of castling depends on the position, so the game is followed no further than that.
        let (mut before, mut followed) = (line.start().clone(), 0);
        for (ply, &mv) in line.moves().iter().enumerate() {
            if mv.castling().is_some() {
                line.moves()[followed..ply].iter().for_each(|&mv| before.play_unchecked(mv));
                followed = ply;
            }
            write_uci(&mut moves, &before, mv, style);
            moves.push(' ');
        }
        let (clocks, evals) =
            (line.clocks().map(|all| all.map(seconds).collect()), line.evals().map(Vec::from_iter));
        Ok(Self { start: line.start().clone(), summary, style, moves, clocks, evals })
    }

    fn read_match(replay: &mut Replay, game: &RawGame) -> std::result::Result<Self, Diagnostic> {
        let (record, summary) = replay.match_record(game)?;
        let played = record.played();
        let moves =
            played.moves().iter().map(|(seat, mv)| format!("{}:{mv} ", seat.to_char().to_ascii_uppercase()));
        let clocks: Vec<_> = record.notes().iter().skip(1).map(|notes| seconds(notes.clock())).collect();
        let clocks = Some(clocks).filter(|all| all.iter().any(Option::is_some));
        Ok(Self {
            start: (*played.start(Table::A)).into(),
            summary,
            style: UciStyle::KingTakesRook,
            moves: moves.collect(),
            clocks,
            evals: None,
        })
    }

    pub fn variant(&self) -> String {
        name_with_style(&self.start.variant(), self.style)
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.split_ascii_whitespace()
    }

    /// By ply: White's advantage, unless a mate is seen.
    pub fn centipawns(&self) -> Option<impl Iterator<Item = Option<i32>>> {
        Some(
            self.evals
                .as_ref()?
                .iter()
                .map(|&eval| if let Some(Eval::Centipawns(it)) = eval { Some(it) } else { None }),
        )
    }

    /// By ply: the moves until the mate that is seen.
    pub fn mates(&self) -> Option<impl Iterator<Item = Option<i32>>> {
        Some(
            self.evals
                .as_ref()?
                .iter()
                .map(|&eval| if let Some(Eval::MateIn(it)) = eval { Some(it) } else { None }),
        )
    }

    pub fn warnings(&self) -> impl Iterator<Item = Fault> {
        self.summary.warnings().iter().map(|warning| Fault::of_record(warning, &Wording::default()))
    }
}

fn seconds(time: Option<Duration>) -> Option<f64> {
    time.as_ref().map(Duration::as_secs_f64)
}
