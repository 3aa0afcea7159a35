//! Games as the rows of Arrow batches.

use std::sync::Arc;

use arrow_array::builder::{Float64Builder, Int32Builder, ListBuilder, StringBuilder};
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{ArrayRef, RecordBatch, RecordBatchIterator};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use variant_bindings::Fault;
use variant_bindings::record::{Reading, Record};
use variant_notation::wide::pgn::{Rating, RawGame, Replay};

use crate::error::Result;

/// The columns that hold a tag, and their tags.
const TAGS: [(&str, &str); 10] = [
    ("event", "Event"),
    ("site", "Site"),
    ("date", "Date"),
    ("round", "Round"),
    ("white", "White"),
    ("black", "Black"),
    ("time_control", "TimeControl"),
    ("termination", "Termination"),
    ("eco", "ECO"),
    ("opening", "Opening"),
];

const RATINGS: [(&str, &str); 2] = [("white_elo", "WhiteElo"), ("black_elo", "BlackElo")];

/// The rows of a `Table`.
#[pyclass(frozen, module = "variant_chess._native")]
pub struct Batches {
    /// It has the columns, and no row.
    empty: RecordBatch,
    batches: Vec<RecordBatch>,
}

#[pymethods]
impl Batches {
    /// The rows of all the parts, which have a further column for each of `tags`.
    #[new]
    fn new(parts: Vec<Py<Self>>, tags: Vec<String>) -> Result<Self> {
        Self::of(parts.iter().flat_map(|part| part.get().batches.iter().cloned()).collect(), &tags)
    }

    fn column_names(&self) -> Vec<String> {
        self.empty.schema().fields().iter().map(|field| field.name().clone()).collect()
    }

    fn num_rows(&self) -> usize {
        self.batches.iter().map(RecordBatch::num_rows).sum()
    }

    /// What Arrow's PyCapsule interface calls `__arrow_c_stream__`.
    fn stream<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        let batches = RecordBatchIterator::new(self.batches.clone().into_iter().map(Ok), self.empty.schema());
        PyCapsule::new_with_value(py, FFI_ArrowArrayStream::new(Box::new(batches)), c"arrow_array_stream")
    }
}

impl Batches {
    pub fn of(batches: Vec<RecordBatch>, tags: &[String]) -> Result<Self> {
        Ok(Self { empty: Columns::new(tags).finish()?, batches })
    }
}

pub fn batch(
    games: &[RawGame],
    replay: &mut Replay,
    reading: &Reading,
    tags: &[String],
) -> Result<RecordBatch> {
    let mut columns = Columns::new(tags);
    games.iter().for_each(|game| columns.add(game, Record::read(replay, game, reading).map_err(Fault::from)));
    columns.finish()
}

#[derive(Default)]
struct Columns<'a> {
    /// Each with its name and its tag.
    tags: Vec<(&'a str, &'a str, StringBuilder)>,
    ratings: [Int32Builder; 2],
    result: StringBuilder,
    variant: StringBuilder,
    plies: Int32Builder,
    fen: StringBuilder,
    final_fen: StringBuilder,
    moves: ListBuilder<StringBuilder>,
    clocks: ListBuilder<Float64Builder>,
    evals: ListBuilder<Int32Builder>,
    mates: ListBuilder<Int32Builder>,
    warnings: ListBuilder<StringBuilder>,
    error: StringBuilder,
}

impl<'a> Columns<'a> {
    fn new(tags: &'a [String]) -> Self {
        let tags = TAGS.into_iter().chain(tags.iter().map(|tag| (&**tag, &**tag)));
        Self { tags: tags.map(|(name, tag)| (name, tag, StringBuilder::new())).collect(), ..Self::default() }
    }

    fn add(&mut self, game: &RawGame, read: variant_bindings::Result<Record>) {
        let tags: Vec<_> = game.tags().map(|tag| (tag.name(), tag)).collect();
        let value = |name: &str| {
            tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, tag)| tag.value())
        };
        self.tags.iter_mut().for_each(|(_, tag, column)| column.append_option(value(tag)));
        for ((_, tag), column) in RATINGS.iter().zip(&mut self.ratings) {
            // Only a value that is no rating needs the search for the tag, which tells an unknown one from a wrong one.
            let rating =
                value(tag).map_or(Ok(None), |text| text.parse().map(Some).or_else(|_| game.tag_as(tag)));
            if let Err(error) = &rating {
                self.warnings.values().append_value(format!("{tag}: {error}"));
            }
            column.append_option(rating.ok().flatten().map(|rating: Rating| rating.points().into()));
        }

        // A line is counted from the game's first, so that a row does not depend on where a byte range starts.
        let told = |Fault(fault): &Fault| {
            let line = (fault.line.unwrap_or_default() + 1).saturating_sub(game.location().line());
            format!("line {line} of the game: {}", fault.message)
        };
        self.error.append_option(read.as_ref().err().map(told));
        let read = read.as_ref().ok();
        self.warnings
            .append_value(read.into_iter().flat_map(Record::warnings).map(|warning| Some(told(&warning))));
        self.result.append_option(read.map(|it| it.summary.result().to_string()));
        self.variant.append_option(read.map(Record::variant));
        self.plies.append_option(read.map(|it| it.summary.plies() as i32));
        self.fen.append_option(read.map(|it| it.start.fen()));
        self.final_fen.append_option(read.map(|it| it.summary.position().fen()));
        self.moves.append_option(read.map(|it| it.moves().map(Some)));
        self.clocks.append_option(read.and_then(|it| Some(it.clocks.as_ref()?.iter().copied())));
        self.evals.append_option(read.and_then(Record::centipawns));
        self.mates.append_option(read.and_then(Record::mates));
    }

    fn finish(mut self) -> Result<RecordBatch> {
        let mut all: Vec<(&str, ArrayRef)> = Vec::new();
        all.extend(self.tags.iter_mut().map(|(name, _, column)| (*name, Arc::new(column.finish()) as _)));
        let asked = all.split_off(TAGS.len());
        all.extend(
            RATINGS
                .iter()
                .zip(&mut self.ratings)
                .map(|((name, _), column)| (*name, Arc::new(column.finish()) as _)),
        );
        macro_rules! add {
            ($($column:ident)+) => { $(all.push((stringify!($column), Arc::new(self.$column.finish())));)+ };
        }
        add!(result variant plies fen final_fen moves clocks evals mates warnings error);
        for (name, column) in asked {
            if all.iter().any(|(other, _)| *other == name) {
                return Err(
                    Fault::argument("tags", format_args!("the table already has a column {name}")).into()
                );
            }
            all.push((name, column));
        }
        let nullable = all.into_iter().map(|(name, column)| (name, column, true));
        Ok(RecordBatch::try_from_iter_with_nullable(nullable)
            .map_err(|error| Fault::argument("tags", error))?)
    }
}
