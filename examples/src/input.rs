//! Files of games, read a chunk at a time.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use variant_notation::pgn::{RawGame, Splitter};

const CHUNK: usize = 64 << 10;

/// The games of one file or stream.
pub struct Source<'a> {
    /// What messages call it.
    pub name: String,
    /// Its length, if it is a file.
    pub len: Option<u64>,
    reader: Box<dyn Read + Send + 'a>,
    splitter: Splitter,
    chunk: Vec<u8>,
}

impl<'a> Source<'a> {
    /// The games that a reader gives.
    pub fn new(name: &str, reader: impl Read + Send + 'a) -> Self {
        let name = name.replace(char::is_control, "?");
        Self {
            name,
            len: None,
            reader: Box::new(reader),
            splitter: Splitter::default(),
            chunk: vec![0; CHUNK],
        }
    }

    /// Opens a file, or standard input for `-`.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        if path == "-" {
            return Ok(Self::new("<stdin>", io::stdin()));
        }
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Self {
            len: file.metadata().ok().map(|metadata| metadata.len()),
            ..Self::new(&path.to_string_lossy(), file)
        })
    }

    /// Reads on, and returns the games that are then complete, or `None` after the end.
    ///
    /// # Errors
    /// If reading fails.
    pub fn next_games(&mut self) -> anyhow::Result<Option<Vec<RawGame<'static>>>> {
        if self.splitter.is_finished() {
            return Ok(None);
        }
        match self.reader.read(&mut self.chunk) {
            Ok(0) => self.splitter.finish(),
            Ok(len) => self.splitter.push(&self.chunk[..len]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                self.splitter.finish();
                return Err(error).with_context(|| format!("cannot read {}", self.name));
            }
        }
        Ok(Some(std::iter::from_fn(|| self.splitter.next_game().map(RawGame::into_owned)).collect()))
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

impl std::fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}
