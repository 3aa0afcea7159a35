//! From the command line and the two files to the command that is asked for.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::error::ErrorKind;
use encoding_rs::Encoding;
use variant_examples::input::{Source, encoding};

use crate::args::{Command, Files, System};
use crate::commands::Club;
use crate::ledger::Ledger;
use crate::players;

/// The bytes of the list of players, at most.
const LONGEST_LIST: u64 = 4 << 20;

pub fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Standings { files, format } => open(&files)?.standings(format.system, out),
        Command::Ratings { files, k } => open(&files)?.ratings(&k, out),
        Command::Pair { format, absent, .. } if !absent.is_empty() && format.system != System::Swiss => {
            clap::Error::raw(ErrorKind::ArgumentConflict, "--absent needs --system swiss\n").exit()
        }
        Command::Pair { files, format, absent, draw } => {
            open(&files)?.pair(format.system, &absent, &draw, out)
        }
        Command::Playoff { files, format, draw } => open(&files)?.playoff(format.system, &draw, out),
    }
}

fn open(files: &Files) -> Result<Club> {
    let variant = files.variant.variant()?;
    let list = files.players.clone().unwrap_or_else(|| files.results.with_file_name("players.csv"));
    let mut bytes =
        read(&list).with_context(|| format!("cannot read the list of players {}", list.display()))?;
    let mut named = files.encoding.named;
    if str::from_utf8(&bytes).is_err() && Encoding::for_bom(&bytes).is_none() {
        // The results get the same guess, or the names in the two files might not match.
        let encoding = named.get_or_insert_with(|| {
            let guess = encoding::guess(&bytes);
            encoding::note_guess(&list.to_string_lossy(), guess);
            guess
        });
        bytes = encoding.decode(&bytes).0.into_owned().into_bytes();
    }
    let results = Source::open(&files.results, named)?;
    let roster = players::read(&bytes).with_context(|| list.display().to_string())?;
    let ledger = Ledger::read(results, &roster, files.variant.replay()?.recovering(files.recover.is_on))?;
    Ok(Club { roster, ledger, variant })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let file: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    file.take(LONGEST_LIST + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LONGEST_LIST, "it is longer than the limit of {LONGEST_LIST} bytes");
    Ok(bytes)
}
