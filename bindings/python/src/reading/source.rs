//! From a Python function that gives bytes, to games.

use std::io::{self, Cursor, Read};
use std::iter;
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use variant_bindings::fault::parse;
use variant_bindings::{Class, Fault};
use variant_notation::Decoder;
use variant_notation::pgn::{self, RawGame, Splitter};
use variant_unpack::{Reader, unpack};

use crate::error::{Error, Result};

pub struct Source {
    bytes: Reader<'static>,
    /// What Python has raised. The decoders of archives would keep only its words.
    raised: Arc<Mutex<Option<PyErr>>>,
    is_interrupted: bool,
    /// It waits until the games before it have been taken.
    fault: Option<Error>,
    decoder: Decoder,
    splitter: Splitter,
    chunk: Vec<u8>,
}

impl Source {
    /// `read` takes no argument, and gives the next bytes, or none at the end.
    pub fn new(read: Py<PyAny>, encoding: Option<&str>) -> Result<Self> {
        let named = encoding.map(|name| parse("encoding", name)).transpose()?;
        let raised = Arc::default();
        Ok(Self {
            bytes: unpack(Box::new(Stream { read, chunk: Cursor::default(), raised: Arc::clone(&raised) })).0,
            raised,
            is_interrupted: false,
            fault: None,
            decoder: named.map_or_else(Decoder::new, Decoder::with_encoding),
            splitter: Splitter::default(),
            chunk: vec![0; 64 << 10],
        })
    }

    /// Games with about so many bytes of text. There are none only at the end.
    pub fn games(&mut self, bytes: usize) -> Result<Vec<RawGame<'static>>> {
        let (mut games, mut read) = (Vec::new(), 0);
        while (read < bytes || games.is_empty()) && !self.splitter.is_finished() {
            let len = self.bytes.read(&mut self.chunk).unwrap_or_else(|error| {
                self.fault = Some(match self.raised.lock().unwrap_or_else(PoisonError::into_inner).take() {
                    Some(raised) => Error::Pythons(raised),
                    None => Fault::new(Class::Archive, "bad-archive", error).into(),
                });
                0
            });
            if let Some(Error::Pythons(raised)) = &self.fault {
                self.is_interrupted = Python::attach(|py| !raised.is_instance_of::<PyException>(py));
            }
            let text = if len == 0 { self.decoder.finish() } else { self.decoder.push(&self.chunk[..len]) };
            self.splitter.push(text.as_bytes());
            games.extend(iter::from_fn(|| self.splitter.next_game().map(RawGame::into_owned)));
            if len == 0 {
                self.splitter.finish();
                // After a fault, the last game may have lost its end.
                games.extend(
                    iter::from_fn(|| self.splitter.next_game().map(RawGame::into_owned))
                        .filter(|game| self.fault.is_none() || has_result(game)),
                );
            }
            read += len;
        }
        match self.fault.take_if(|_| games.is_empty() || self.is_interrupted) {
            Some(fault) => Err(fault),
            None => Ok(games),
        }
    }

    /// Whether reading was stopped by Ctrl-C or the like, which must not wait for the games before it.
    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted
    }

    pub fn encoding_doubts(&self) -> (Option<&'static str>, Option<&'static str>) {
        let replaced = self.decoder.encoding().filter(|_| self.decoder.has_replaced());
        (self.decoder.guess().map(|it| it.name()), replaced.map(|it| it.name()))
    }
}

fn has_result(game: &RawGame) -> bool {
    let last_word = game.bytes().trim_ascii_end().rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    str::from_utf8(last_word).is_ok_and(|word| pgn::GameResult::parse(word).is_some())
}

struct Stream {
    read: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
    raised: Arc<Mutex<Option<PyErr>>>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let chunk =
                Python::attach(|py| Ok(self.read.bind(py).call0()?.extract::<PyBackedBytes>()?.to_vec()));
            self.chunk = Cursor::new(chunk.map_err(|error: PyErr| {
                *self.raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                io::Error::other("Python could not read")
            })?);
        }
        self.chunk.read(buffer)
    }
}

/// `read_at` takes an offset and a length.
pub fn cut(read_at: &Bound<'_, PyAny>, offset: u64) -> PyResult<Option<u64>> {
    let read =
        |offset: u64, len: usize| -> PyResult<PyBackedBytes> { Ok(read_at.call1((offset, len))?.extract()?) };
    if unpack(Box::new(&read(0, 512)?[..])).1 {
        return Err(Error::from(Fault::argument(
            "byte_range",
            "a compressed file cannot be cut; unpack it first",
        ))
        .into());
    }
    if offset == 0 {
        return Ok(Some(0));
    }
    let fill = |offset, buffer: &mut [u8]| Ok::<_, PyErr>((&read(offset, buffer.len())?[..]).read(buffer)?);
    Ok(pgn::stream_range(offset..u64::MAX, fill).next().transpose()?.map(|game| game.location().offset()))
}
