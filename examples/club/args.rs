//! The command line.

use std::path::PathBuf;

use variant_examples::cli::{EncodingOption, RecoverOption, VariantOption};

use crate::tournament::elo::{CLUB_K_TABLE, KTable};
use crate::tournament::round_robin::Cycles;
use crate::tournament::standings::TieBreak;

/// Runs a Chess960 club from a PGN file of results and a CSV list of players.
#[derive(clap::Parser)]
#[command(name = "club")]
pub enum Command {
    /// The crosstable, with tie-breaks
    Standings {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        format: Format,
    },
    /// What the finished games do to each Elo rating
    Ratings {
        #[command(flatten)]
        files: Files,
        /// K for the lowest ratings, then RATING:K for each step up
        #[arg(long, value_name = "TABLE", default_value = CLUB_K_TABLE)]
        k: KTable,
    },
    /// The next round, each game with a drawn start
    Pair {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        format: Format,
        /// Leave a player out of this Swiss round; may be repeated
        #[arg(long, value_name = "NAME")]
        absent: Vec<String>,
        #[command(flatten)]
        draw: DrawOptions,
    },
    /// The Page playoff of the top four: where it stands, and its next games
    Playoff {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        format: Format,
        #[command(flatten)]
        draw: DrawOptions,
    },
}

#[derive(clap::Args)]
pub struct Files {
    /// The games so far, or an empty file before round 1; `-` is standard input
    #[arg(value_name = "RESULTS.pgn")]
    pub results: PathBuf,
    /// CSV with the columns `name` and `rating` [default: players.csv beside the results]
    #[arg(long, value_name = "FILE")]
    pub players: Option<PathBuf>,
    #[command(flatten)]
    pub variant: VariantOption,
    #[command(flatten)]
    pub encoding: EncodingOption,
    #[command(flatten)]
    pub recover: RecoverOption,
}

#[derive(clap::Args)]
pub struct Format {
    /// How the tournament is played
    #[arg(long, default_value = "round-robin")]
    pub system: System,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum System {
    /// Berger tables; ties broken by Sonneborn-Berger
    RoundRobin,
    /// The same, twice through
    DoubleRoundRobin,
    /// Ties broken by Buchholz
    Swiss,
}

impl System {
    /// `None` for a Swiss.
    pub fn cycles(self) -> Option<Cycles> {
        match self {
            Self::RoundRobin => Some(Cycles::Single),
            Self::DoubleRoundRobin => Some(Cycles::Double),
            Self::Swiss => None,
        }
    }

    pub fn tie_break(self) -> TieBreak {
        if self == Self::Swiss { TieBreak::Buchholz } else { TieBreak::SonnebornBerger }
    }
}

#[derive(clap::Args)]
pub struct DrawOptions {
    /// Print the new games as PGN, to add to the results
    #[arg(long)]
    pub pgn: bool,
    /// Draw the starts from this number, so that a run can be repeated
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}
