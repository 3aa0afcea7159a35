//! What the Python and JavaScript packages share. They name variants, squares and moves by text, and this crate turns
//! that text into the wide types, and their answers and errors into plain data. It holds no rule.

pub mod ending;
pub mod fault;
pub mod game;
pub mod moves;
pub mod picture;
pub mod record;
pub mod start;

pub use fault::{Class, Fault, Result};
