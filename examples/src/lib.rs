//! What the example programs share: their command lines, their input, and the loops that the benchmarks time too.

pub mod cli;
pub mod input;
pub mod perft;
pub mod replay;
pub mod report;
