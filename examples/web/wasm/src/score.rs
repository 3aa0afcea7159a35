//! Games that were pasted: their faults, their positions and their translation.

use std::fmt::Write;

use serde::Serialize;
use tsify::{Ts, Tsify};
use variant_notation::Wording;
use variant_notation::pgn::{Diagnostic, MatchRecord, RawGame, Summary};
use variant_notation::prelude::*;
use wasm_bindgen::prelude::*;

use crate::scene::{Ply, Scene, last_turn};
use crate::{Result, catalogue, language_for};

#[wasm_bindgen]
pub struct Score {
    games: Vec<Checked>,
    language: Language,
}

struct Checked {
    report: Report,
    record: Record,
    /// The main line, as far as it could be read.
    game: Option<Game>,
}

enum Record {
    Game(GameTree),
    Match(MatchRecord),
    /// Its text, so that a translation loses nothing.
    Faulty(String),
}

#[derive(Clone, Serialize, Tsify)]
pub struct Report {
    title: String,
    /// What it was read as; nothing if it could not be.
    #[tsify(type = "string | null")]
    reading: Option<String>,
    faults: Vec<Fault>,
}

#[derive(Serialize, Tsify)]
pub struct Reports(Vec<Report>);

#[derive(Serialize, Tsify)]
pub struct Plies(Vec<Ply>);

/// Its place is in bytes of UTF-8.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    start: u32,
    end: u32,
    line: u32,
    is_error: bool,
    message: String,
}

#[wasm_bindgen]
impl Score {
    /// `variant` serves games with no tag for it. `language` is that of the answers, and `written_in` that of the games,
    /// or empty to detect it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        descriptions: &str,
        text: &str,
        variant: &str,
        language: &str,
        written_in: &str,
    ) -> Result<Score> {
        let (catalogue, language) = (catalogue(descriptions), language.parse::<Language>()?);
        let replay = Replay::new(catalogue.variant(variant)?).catalogue(catalogue);
        let replay = if written_in.is_empty() {
            replay.detect_language()
        } else {
            replay.language(written_in.parse()?)
        };
        let mut replay = replay.recovering(true).forgiving_variations(true);
        let wording = Wording::of(&language).unwrap_or_default();
        let games = pgn::games(text.as_bytes()).map(|game| check(&mut replay, &game, &wording)).collect();
        Ok(Self { games, language })
    }

    pub fn reports(&self) -> Result<Ts<Reports>> {
        Ok(Reports(self.games.iter().map(|game| game.report.clone()).collect()).into_ts()?)
    }

    pub fn plies(&self, index: usize) -> Result<Ts<Plies>> {
        let plies = self.game(index).into_iter().flat_map(|game| {
            let style = Style::new(language_for(&self.language, game.start()));
            game.positions()
                .iter()
                .zip(game.moves())
                .map(move |(before, &mv)| Ply::new(before, Some(mv), &style))
        });
        Ok(Plies(plies.collect()).into_ts()?)
    }

    /// The position of a game after so many plies. A match has none.
    pub fn scene(&self, index: usize, plies: usize) -> Result<Option<Ts<Scene>>> {
        let scene = self
            .game(index)
            .and_then(|game| Some(Scene::new(game.positions().get(plies)?, None, last_turn(game, plies))));
        Ok(scene.map(|scene| scene.into_ts()).transpose()?)
    }

    /// All the games as PGN. One with an error is copied as it stands.
    pub fn translate(&self, language: &str, form: &str) -> Result<String> {
        let (style, mut text) = (Style::new(language.parse()?).form(form.parse()?), String::new());
        for game in &self.games {
            match &game.record {
                Record::Game(tree) => writeln!(text, "{}", tree.export().style(style.clone())),
                Record::Match(record) => writeln!(text, "{}", record.export(style.clone())),
                Record::Faulty(source) => writeln!(text, "{source}\n"),
            }?;
        }
        Ok(text)
    }

    /// How many games are translated into English instead, because the language gives a letter of theirs to another man.
    pub fn clashes(&self, language: &str) -> Result<usize> {
        let language: Language = language.parse()?;
        let sound = self.games.iter().filter(|checked| matches!(checked.record, Record::Game(_)));
        let games = sound.filter_map(|checked| checked.game.as_ref());
        Ok(games.filter(|game| language.clash(game.start().armies()).is_some()).count())
    }

    fn game(&self, index: usize) -> Option<&Game> {
        self.games.get(index)?.game.as_ref()
    }
}

fn check(replay: &mut Replay, raw: &RawGame, wording: &Wording) -> Checked {
    let read = match raw.is_match() {
        true => replay.match_record(raw).map(|(record, summary)| (Record::Match(record), summary)),
        false => replay.tree(raw).map(|(tree, summary)| (Record::Game(tree), summary)),
    };
    let players =
        ["White", "Black"].map(|name| raw.tag(name).filter(|player| !["", "?"].contains(&&**player)));
    let title = match players {
        [None, None] => format!("The game on line {}", raw.location().line()),
        [white, black] => format!("{} – {}", white.unwrap_or("?".into()), black.unwrap_or("?".into())),
    };
    match read {
        Ok((record, summary)) => {
            let faults = summary.warnings().iter().map(|warning| fault(warning, false, wording)).collect();
            let game = if let Record::Game(tree) = &record { Some(tree.to_game()) } else { None };
            Checked { report: Report { title, reading: Some(reading(&summary)), faults }, record, game }
        }
        Err(error) => {
            let sound = pgn::games(&raw.bytes()[..error.span().start]).next();
            let (tree, summary) = sound.and_then(|sound| replay.clone().tree(&sound).ok()).unzip();
            // A warning with no text is of the end, which is where the game was cut.
            let warnings = summary.iter().flat_map(Summary::warnings).filter(|it| !it.span().is_empty());
            let mut faults: Vec<Fault> = warnings.map(|it| fault(it, false, wording).within(raw)).collect();
            faults.push(fault(&error, true, wording));
            Checked {
                report: Report { title, reading: None, faults },
                record: Record::Faulty(String::from_utf8_lossy(raw.bytes()).trim().into()),
                game: tree.map(|tree| tree.to_game()),
            }
        }
    }
}

fn reading(summary: &Summary) -> String {
    let notation = match summary.form() {
        Form::Descriptive => format!("{} descriptive", summary.language()),
        Form::Numeric => "numeric".into(),
        _ => summary.language().to_string(),
    };
    format!("{}, in {notation} notation", summary.position().variant())
}

fn fault(diagnostic: &Diagnostic, is_error: bool, wording: &Wording) -> Fault {
    let place = diagnostic.location();
    Fault {
        start: place.offset() as u32,
        end: place.offset() as u32 + diagnostic.span().len() as u32,
        line: place.line() as u32,
        is_error,
        message: diagnostic
            .move_error()
            .map_or_else(|| diagnostic.message().to_string(), |error| wording.move_error(error)),
    }
}

impl Fault {
    /// From a place in one game to that place in the whole text.
    fn within(self, game: &RawGame) -> Self {
        let (offset, lines) = (game.location().offset() as u32, game.location().line() as u32 - 1);
        Self { start: self.start + offset, end: self.end + offset, line: self.line + lines, ..self }
    }
}
