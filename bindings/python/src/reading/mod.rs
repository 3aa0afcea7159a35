//! Files of games, checked a run at a time on every core.

mod record;
mod source;
mod table;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use variant_bindings::record::Reading;
use variant_notation::wide::pgn::{FileLanguage, RawGame, Replay};

pub use self::record::Record;
use self::source::Source;
pub use self::table::Batches;
use crate::catalogue::{Catalogue, Context};
use crate::error::{Error, Result};

/// The text of one run. It takes some hundredths of a second, for which Ctrl-C and progress wait.
const BYTES_PER_THREAD: usize = 1 << 20;

/// Enough that the threads finish a run at nearly the same time.
const SHARES_PER_THREAD: usize = 8;

/// What the records of one file share.
struct Settings {
    reading: Reading,
    replay: Replay,
    catalogue: Option<Py<Catalogue>>,
}

/// The engine behind `read_games` and `read_batches`.
#[pyclass(frozen, module = "variant_chess._native")]
pub struct Reader {
    settings: Arc<Settings>,
    state: Mutex<State>,
}

struct State {
    source: Source,
    /// What has been read ahead. An error comes after the games before it.
    next: Option<Result<Vec<RawGame<'static>>>>,
    /// One for each thread.
    replays: Vec<Replay>,
    /// What the games so far have shown of the file's language.
    known: FileLanguage,
}

#[pymethods]
impl Reader {
    #[new]
    #[pyo3(signature = (read, *, variant, catalogue, language, encoding, strict, recover, threads))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        read: Bound<'_, PyAny>,
        variant: Option<String>,
        catalogue: Option<Py<Catalogue>>,
        language: Option<String>,
        encoding: Option<&str>,
        strict: bool,
        recover: bool,
        threads: Option<Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let threads = match threads {
            Some(threads) => {
                crate::arguments::within("threads", &threads, 1..=1024).map_err(Error::Pythons)?
            }
            None => thread::available_parallelism().map_or(1, usize::from),
        };
        let (reading, context) =
            (Reading { variant, language, strict, recover }, Context::new(catalogue, false));
        let replay = context.with_catalogue(|names| reading.replay(names))?;
        let (replays, catalogue) = (vec![replay.clone(); threads], context.catalogue(read.py()));
        let state = State {
            source: Source::new(read.unbind(), encoding)?,
            next: None,
            replays,
            known: Default::default(),
        };
        Ok(Self { settings: Settings { reading, replay, catalogue }.into(), state: state.into() })
    }

    /// The next games, or None after the last.
    fn records(&self, py: Python<'_>) -> Result<Option<Vec<Record>>> {
        let read = |games: &[RawGame], replay: &mut Replay| -> Vec<_> {
            games.iter().map(|game| Record::read(game, replay, &self.settings)).collect()
        };
        Ok(self.next(py, read)?.map(|shares| shares.into_iter().flatten().collect()))
    }

    /// The next games as rows of a table, with a further column for each of `tags`, or None after the last.
    fn rows(&self, py: Python<'_>, tags: Vec<String>) -> Result<Option<Batches>> {
        let read = |games: &[RawGame], replay: &mut Replay| {
            table::batch(games, replay, &self.settings.reading, &tags)
        };
        self.next(py, read)?
            .map(|batches| Batches::of(batches.into_iter().collect::<Result<_>>()?, &tags))
            .transpose()
    }

    /// The encoding if it was guessed, and the encoding if some bytes were not valid in it.
    fn encoding_doubts(&self, py: Python<'_>) -> (Option<&'static str>, Option<&'static str>) {
        self.state.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner).source.encoding_doubts()
    }

    /// Where the games of a byte range that starts at `offset` begin, or None if no game does.
    #[staticmethod]
    fn cut(read_at: &Bound<'_, PyAny>, offset: u64) -> PyResult<Option<u64>> {
        source::cut(read_at, offset)
    }
}

impl Reader {
    fn next<T: Send>(
        &self,
        py: Python<'_>,
        read: impl Fn(&[RawGame], &mut Replay) -> T + Sync,
    ) -> Result<Option<Vec<T>>> {
        py.detach(|| lock(&self.state).next(&read))
    }
}

impl State {
    /// The threads take shares of the games in turn, and this one first reads on. None outlives the call.
    fn next<T: Send>(
        &mut self,
        read: impl Fn(&[RawGame], &mut Replay) -> T + Sync,
    ) -> Result<Option<Vec<T>>> {
        // The first run is short, since the others start from the language that it finds.
        let games = self.next.take().unwrap_or_else(|| self.source.games(1))?;
        if games.is_empty() {
            return Ok(None);
        }
        let (guess, threads) = (self.known, self.replays.len());
        let shares = games.chunks(games.len().div_ceil(threads * SHARES_PER_THREAD));
        let read_from = |known, share, replay: &mut Replay| {
            replay.set_file_language(known);
            (read(share, replay), replay.file_language())
        };
        let (waiting, done) = (Mutex::new(shares.clone().enumerate()), Mutex::new(BTreeMap::new()));
        let work = |replay: &mut Replay| {
            while let Some((place, share)) = { lock(&waiting).next() } {
                let value = read_from(guess, share, replay);
                lock(&done).insert(place, value);
            }
        };
        let (own, others) = self.replays.split_at_mut(1);
        thread::scope(|scope| {
            for replay in others.iter_mut().take(shares.len() - 1) {
                // If the system has no thread to spare, the others do its part.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(replay));
            }
            self.next = Some(self.source.games(threads * BYTES_PER_THREAD));
            work(&mut own[0]);
        });
        if self.source.is_interrupted() {
            self.next.take().transpose()?;
        }
        // A share that started from a wrong guess at the language is read again, so threads never change an answer.
        let done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
        let in_order = shares.zip(done.into_values()).map(|(share, done)| {
            let (value, known) =
                if self.known == guess { done } else { read_from(self.known, share, &mut own[0]) };
            self.known = known;
            value
        });
        Ok(Some(in_order.collect()))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
