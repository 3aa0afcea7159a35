//! The library through its public API. One binary and run-time variants only, because generators are slow to compile.

mod bpgn;
mod cases;
mod commands;
#[path = "../damage/mod.rs"]
mod damage;
mod damaged_games;
mod database;
mod described;
mod descriptive;
mod detection;
mod encodings;
mod epd;
mod export;
mod fast_path;
mod languages;
mod limits;
mod losses;
mod memory;
mod moves;
mod numeric;
mod real_files;
mod recovery;
mod replay;
mod round_trips;
mod splitting;
mod starts;
mod streams;
mod support;
mod tag_values;
mod tree;
mod turns;
mod typed;
mod vectors;
mod warnings;
mod wording;
