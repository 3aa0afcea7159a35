//! Games from a text. Nothing is kept between calls: JavaScript passes a window of the text, and later one game's part.
//!
//! Lines, columns and spans count from the start of the text that is passed, and spans count as JavaScript does.

mod salvage;

use std::cell::RefCell;
use std::iter;

use serde::{Deserialize, Serialize};
use variant_bindings::moves::Tongue;
use variant_bindings::record::{Reading, Record};
use variant_bindings::{Fault, game};
use variant_notation::Wording;
use variant_notation::pgn::{Diagnostic, FileLanguage, RawGame, Splitter};
use variant_notation::wide::prelude::*;
use wasm_bindgen::prelude::*;

use crate::catalogue::with_catalogue;
use crate::tree::{self, Export};
use crate::{Result, json, options};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    variant: Option<String>,
    language: Option<String>,
    messages: Option<String>,
    strict: bool,
    recover: bool,
}

thread_local! {
    /// What detection can know of a file, which JavaScript names by its place here. There are only a few dozen.
    static KNOWN: RefCell<Vec<FileLanguage>> = RefCell::new(vec![FileLanguage::default()]);
}

struct Reader {
    reading: Reading,
    replay: Replay,
    wording: Wording,
}

impl Reader {
    fn new(catalogue: Option<f64>, given: &str, known: usize) -> Result<Self> {
        let Options { variant, language, messages, strict, recover } = options(given)?;
        let reading = Reading { variant, language, strict, recover };
        let mut replay = with_catalogue(catalogue, |it| Ok(reading.replay(&it.catalogue)?))?;
        replay.set_file_language(KNOWN.with_borrow(|all| all.get(known).copied()).unwrap_or_default());
        Ok(Self { reading, replay, wording: Tongue::new(messages.as_deref())?.wording })
    }

    fn known(&self) -> usize {
        let known = self.replay.file_language();
        KNOWN.with_borrow_mut(|all| {
            all.iter().position(|&other| other == known).unwrap_or_else(|| {
                all.push(known);
                all.len() - 1
            })
        })
    }

    fn fault(&self, diagnostic: &Diagnostic, indices: &mut Indices) -> Fault {
        let mut fault = Fault::of_record(diagnostic, &self.wording);
        fault.0.span = fault.0.span.take().map(|span| indices.of(span.start)..indices.of(span.end));
        fault
    }

    fn row(&mut self, game: &RawGame, indices: &mut Indices) -> Row {
        let (place, known) = (game.location(), self.known());
        let start = indices.of(place.offset() as usize);
        let (checked, error) = match Record::read(&mut self.replay, game, &self.reading) {
            Ok(record) => (Some(self.checked(record, indices)), None),
            Err(error) => (None, Some(self.fault(&error, indices))),
        };
        Row {
            span: (start, indices.of(place.offset() as usize + game.bytes().len())),
            place: (place.line(), place.column()),
            known: (known, self.known()),
            tags: game.tags().map(|tag| (tag.name().into(), tag.value().into())).collect(),
            checked,
            error,
        }
    }

    fn checked(&self, record: Record, indices: &mut Indices) -> Checked {
        let summary = &record.summary;
        let milliseconds = |seconds: &Option<f64>| seconds.map(|seconds| (seconds * 1000.0).round() as u64);
        Checked {
            variant: record.variant(),
            fens: (record.start.fen(), summary.position().fen()),
            chess960: record.style == UciStyle::KingTakesRook,
            result: summary.result().to_string(),
            language: summary.language().code().into(),
            notation: summary.form().to_string(),
            clocks: record.clocks.as_ref().map(|all| all.iter().map(milliseconds).collect()),
            evals: record.centipawns().map(Vec::from_iter),
            mates: record.mates().map(Vec::from_iter),
            warnings: summary.warnings().iter().map(|warning| self.fault(warning, indices)).collect(),
            moves: record.moves,
        }
    }
}

#[derive(Serialize)]
struct Row {
    span: (usize, usize),
    place: (u64, u64),
    /// Before the game, and after it.
    known: (usize, usize),
    tags: Vec<(String, String)>,
    checked: Option<Checked>,
    error: Option<Fault>,
}

#[derive(Serialize)]
struct Checked {
    variant: String,
    fens: (String, String),
    chess960: bool,
    result: String,
    language: String,
    notation: String,
    moves: String,
    clocks: Option<Vec<Option<u64>>>,
    evals: Option<Vec<Option<i32>>>,
    mates: Option<Vec<Option<i32>>>,
    warnings: Vec<Fault>,
}

/// Turns offsets in UTF-8 into indices in UTF-16. It is quick if they are asked for nearly in order.
struct Indices<'a> {
    text: &'a [u8],
    offset: usize,
    index: usize,
}

impl<'a> Indices<'a> {
    fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, index: 0 }
    }

    fn of(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = &self.text[offset.min(self.offset)..offset.max(self.offset)];
        let units = |&byte: &u8| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0);
        let len = if between.is_ascii() { between.len() } else { between.iter().map(units).sum() };
        (self.index, self.offset) =
            (if offset < self.offset { self.index - len } else { self.index + len }, offset);
        self.index
    }
}

/// The games that are whole in a window. Unless it `is_last`, the next window must start with the last of them.
#[wasm_bindgen]
pub fn read_window(
    catalogue: Option<f64>,
    given: &str,
    known: usize,
    text: &str,
    is_last: bool,
) -> Result<String> {
    let (mut reader, mut splitter, mut indices) =
        (Reader::new(catalogue, given, known)?, Splitter::default(), Indices::new(text));
    splitter.push(text.as_bytes());
    if is_last {
        splitter.finish();
    }
    Ok(json(iter::from_fn(|| Some(reader.row(&splitter.next_game()?, &mut indices))).collect::<Vec<_>>()))
}

fn only_game(text: &str) -> Result<RawGame<'_>> {
    Ok(pgn::games(text.as_bytes()).next().ok_or_else(|| Fault::argument("text", "it holds no game"))?)
}

#[wasm_bindgen]
pub fn read_tree(catalogue: Option<f64>, given: &str, known: usize, text: &str) -> Result<f64> {
    let (mut reader, game) = (Reader::new(catalogue, given, known)?, only_game(text)?);
    let (tree, _) = reader.replay.tree(&game)?;
    let style = reader.reading.uci_style(&game, tree.root().position());
    Ok(tree::keep(tree, style))
}

/// A game or a match, written anew.
#[wasm_bindgen]
pub fn read_and_export(
    catalogue: Option<f64>,
    given: &str,
    known: usize,
    text: &str,
    export: &str,
) -> Result<String> {
    let (mut reader, game, export) =
        (Reader::new(catalogue, given, known)?, only_game(text)?, options::<Export>(export)?);
    if game.is_match() {
        return Ok(reader.replay.match_record(&game)?.0.export(export.style()?).to_string());
    }
    export.of(&reader.replay.tree(&game)?.0)
}

/// The saved form of what comes before a game's first error, its warnings and its errors.
#[wasm_bindgen]
pub fn read_salvage(
    catalogue: Option<f64>,
    given: &str,
    known: usize,
    text: &str,
    end: usize,
) -> Result<String> {
    let (reader, mut indices) = (Reader::new(catalogue, given, known)?, Indices::new(text));
    let (read, errors) = salvage::longest_start(&reader.replay, prefix(text, end), Replay::tree);
    // Other errors, and warnings with no text, are only about the place where the game was cut.
    let warnings = read.iter().flat_map(|(_, summary)| summary.warnings()).filter(|it| !it.span().is_empty());
    let warnings: Vec<_> = warnings.map(|it| reader.fault(it, &mut indices)).collect();
    let errors = errors.iter().rev().filter(|it| it.move_error().is_some());
    let errors: Vec<_> = errors.map(|it| reader.fault(it, &mut indices)).collect();
    Ok(json((read.map(|(tree, _)| game::save(&tree.to_game())).transpose()?, warnings, errors)))
}

/// How many moves of the main line come before an index of a game's text.
#[wasm_bindgen]
pub fn read_plies_before(
    catalogue: Option<f64>,
    given: &str,
    known: usize,
    text: &str,
    end: usize,
) -> Result<usize> {
    // Unlike `tree`, `recover` accepts a text that stops before an ambiguous move is settled.
    let (readings, _) = salvage::longest_start(
        &Reader::new(catalogue, given, known)?.replay,
        prefix(text, end),
        |replay, game| replay.recover(game),
    );
    Ok(readings.and_then(|readings| Some(readings.iter().next()?.len())).unwrap_or(0))
}

fn prefix(text: &str, end: usize) -> &[u8] {
    let mut index = 0;
    let is_past = |letter: char| {
        index += letter.len_utf16();
        index > end
    };
    &text.as_bytes()[..text.find(is_past).unwrap_or(text.len())]
}
