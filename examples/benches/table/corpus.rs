//! The games that are replayed, and the moves and positions taken from them.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

use crate::peers;

/// Too many for the branch predictor to learn by heart.
const SAMPLED_PLIES: usize = 50_000;

/// PGN text, held in memory so that no disk is timed.
pub struct Corpus {
    pub is_random: bool,
    pub masters: Arc<[u8]>,
    pub with_clocks: Arc<[u8]>,
}

/// A position and the move that was played in it.
pub struct Ply {
    pub fen: String,
    pub san: String,
}

impl Corpus {
    /// Reads the folder named by `CHESS_CORPUS`, or makes up games if that is not set.
    pub fn load() -> Result<Self> {
        let Some(folder) = env::var_os("CHESS_CORPUS").map(PathBuf::from) else {
            let (masters, with_clocks) = (random_games(4000, false)?, random_games(400, true)?);
            return Ok(Self { is_random: true, masters, with_clocks });
        };
        let games = folder.join("games");
        let masters = read_files(&games, "master-")?;
        let with_clocks = read_files(&games, "lichess-clock-eval")?;
        Ok(Self { is_random: false, masters, with_clocks })
    }

    /// The first moves of the master games, in order.
    pub fn plies(&self) -> Vec<Ply> {
        let mut plies = Vec::new();
        let sample = |position: &Chess, mv| {
            if plies.len() < SAMPLED_PLIES {
                let san = SanPlus::from_move(position.clone(), mv).to_string();
                plies.push(Ply { fen: peers::shakmaty::fen(position).to_string(), san });
            }
        };
        peers::pgn_reader::play_games(&self.masters, sample, |_| ());
        plies
    }
}

/// Joins the files `PREFIX*.pgn` of a folder.
fn read_files(folder: &Path, prefix: &str) -> Result<Arc<[u8]>> {
    let mut paths = Vec::new();
    let listing = fs::read_dir(folder);
    for entry in listing.with_context(|| format!("CHESS_CORPUS: cannot list {}", folder.display()))? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(|name| name.starts_with(prefix) && name.ends_with(".pgn")) {
            paths.push(entry.path());
        }
    }
    ensure!(!paths.is_empty(), "CHESS_CORPUS: no {prefix}*.pgn in {}", folder.display());
    paths.sort();

    let mut pgn = Vec::new();
    for path in paths {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        // A byte-order mark belongs at the start of a file only.
        pgn.extend(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
        pgn.extend(b"\n\n");
    }
    Ok(pgn.into())
}

fn random_games(games: usize, with_clocks: bool) -> Result<Arc<[u8]>> {
    let mut rng = StdRng::seed_from_u64(518);
    let mut pgn = String::new();
    for round in 1..=games {
        writeln!(pgn, "[Event \"Random games\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"{round}\"]")?;
        writeln!(pgn, "[White \"Heads\"]\n[Black \"Tails\"]\n[Result \"*\"]\n")?;
        let mut position = Chess::default();
        for ply in 0..rng.random_range(40..120) {
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            if ply % 2 == 0 {
                write!(pgn, "{}. ", position.fullmoves())?;
            } else if with_clocks {
                write!(pgn, "{}... ", position.fullmoves())?;
            }
            write!(pgn, "{} ", SanPlus::from_move_and_play_unchecked(&mut position, mv))?;
            if with_clocks {
                let seconds = 300 - 2 * ply;
                write!(pgn, "{{ [%clk 0:{:02}:{:02}] }} ", seconds / 60, seconds % 60)?;
            }
        }
        pgn.push_str("*\n\n");
    }
    Ok(pgn.into_bytes().into())
}
