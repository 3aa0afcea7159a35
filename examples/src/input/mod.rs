//! Files of games, read a chunk at a time.

pub mod encoding;
pub mod lines;

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};

use variant_notation::Decoder;
use variant_notation::pgn::{RawGame, Splitter};
use variant_unpack::{Reader, is_bad_archive, unpack};

use crate::cli::{self, EncodingOption};
use encoding::EncodingNotes;

const CHUNK: usize = 64 << 10;

/// The games of one file or stream.
pub struct Source<'a> {
    /// What messages call it.
    pub name: String,
    /// Its length, if it is a file that is not compressed.
    pub len: Option<u64>,
    reader: Reader<'a>,
    decoder: Decoder,
    notes: EncodingNotes,
    /// It waits until the games before it have been taken.
    fault: Option<io::Error>,
    splitter: Splitter,
    chunk: Vec<u8>,
}

impl<'a> Source<'a> {
    /// The games that a reader gives.
    pub fn new(name: &str, reader: impl Read + Send + 'a) -> Self {
        Self {
            name: printable(name),
            len: None,
            reader: Box::new(reader),
            decoder: Decoder::new(),
            notes: EncodingNotes::default(),
            fault: None,
            splitter: Splitter::default(),
            chunk: vec![0; CHUNK],
        }
    }

    /// Opens a file, or standard input for `-`, and unpacks it if it is compressed.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(path: &Path, decoder: Decoder) -> anyhow::Result<Self> {
        let (name, len, reader): (_, _, Reader) = if path == "-" {
            ("<stdin>".into(), None, Box::new(io::stdin()))
        } else {
            let name = path.to_string_lossy();
            let file = File::open(path).map_err(|error| unreadable("open", &name, error))?;
            (name, file.metadata().ok().map(|metadata| metadata.len()), Box::new(file))
        };
        let (reader, is_packed) = unpack(reader);
        Ok(Self { len: len.filter(|_| !is_packed), decoder, ..Self::new(&name, reader) })
    }

    /// Reads on, and returns the games that are then complete, or `None` after the end.
    ///
    /// # Errors
    /// If reading fails. The games up to that place come first.
    pub fn next_games(&mut self) -> anyhow::Result<Option<Vec<RawGame<'static>>>> {
        if self.splitter.is_finished() {
            return self.fault.take().map_or(Ok(None), |fault| Err(unreadable("read", &self.name, fault)));
        }
        let len = match self.reader.read(&mut self.chunk) {
            Ok(len) => len,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(Some(Vec::new())),
            Err(error) => {
                self.fault = Some(error);
                0
            }
        };
        let text = if len == 0 { self.decoder.finish() } else { self.decoder.push(&self.chunk[..len]) };
        self.splitter.push(text.as_bytes());
        self.notes.update(&self.name, &self.decoder);
        if len == 0 {
            self.splitter.finish();
        }
        let games = iter::from_fn(|| self.splitter.next_game().map(RawGame::into_owned)).collect();
        Ok(Some(games))
    }

    /// Calls `visit` with the source's name and each game.
    ///
    /// # Errors
    /// If reading or `visit` fails.
    pub fn for_each_game(
        mut self,
        mut visit: impl FnMut(&str, &RawGame) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        while let Some(games) = self.next_games()? {
            games.iter().try_for_each(|game| visit(&self.name, game))?;
        }
        Ok(())
    }
}

/// Opens each file and calls `read` with it. One that cannot be read is reported, and does not cost the others.
///
/// The inner result is an error if any was so, for the program to end with.
///
/// # Errors
/// If `read` fails for another reason.
pub fn for_each_source(
    paths: &[PathBuf],
    encoding: &EncodingOption,
    mut read: impl FnMut(Source) -> anyhow::Result<()>,
) -> anyhow::Result<anyhow::Result<()>> {
    let (mut failures, mut has_io_error) = (0, false);
    for path in paths {
        match Source::open(path, encoding.decoder()).and_then(&mut read) {
            Err(error) if error.is::<Unreadable>() && paths.len() == 1 => return Ok(Err(error)),
            Err(error) if error.is::<Unreadable>() => {
                cli::note(format_args!("error: {error:#}"));
                (failures, has_io_error) = (failures + 1, has_io_error || error.is::<io::Error>());
            }
            done => done?,
        }
    }
    let message = format!("{failures} of {} files could not be read in full", paths.len());
    Ok(match failures {
        0 => Ok(()),
        _ if has_io_error => Err(io::Error::other(message).into()),
        _ => Err(anyhow::Error::msg(message)),
    })
}

/// The context of an error of the input, which tells it from one of the output.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Unreadable(String);

fn unreadable(verb: &str, name: &str, error: io::Error) -> anyhow::Error {
    // The bytes of a bad archive were read, so it is bad input and no I/O error.
    let cause = if is_bad_archive(&error) { anyhow::Error::msg(error.to_string()) } else { error.into() };
    cause.context(Unreadable(format!("cannot {verb} {}", printable(name))))
}

fn printable(name: &str) -> String {
    name.replace(char::is_control, "?")
}

impl std::fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}
