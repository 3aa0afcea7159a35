//! The library through its public API. One binary and run-time variants only, because generators are slow to compile.

mod cases;
mod commands;
mod detection;
mod encodings;
mod epd;
mod export;
mod languages;
mod limits;
mod memory;
mod moves;
mod recovery;
mod replay;
mod round_trips;
mod splitting;
mod support;
mod tree;
mod vectors;
mod warnings;
