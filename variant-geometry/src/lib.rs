#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "std")]
extern crate std;

mod board;
#[allow(unsafe_code)]
mod cpu;
mod direction;
mod flat;
mod rings;
mod route;
#[cfg(feature = "serde")]
mod serde;
mod shape;
mod slide;
mod square;
mod square_set;
mod tables;
#[cfg_attr(not(feature = "wide"), doc(hidden))]
pub mod wide;

pub use board::{AnyBoard, Board, Cylinder, Flat, Sphere};
pub use cpu::{Cpu, dispatch};
pub use direction::Direction;
pub use route::{Pole, Route, Step};
pub use square::{File, ParseSquareError, Rank, Square};
pub use square_set::{SquareSet, Squares};

/// For the sibling crates only. Nothing here is covered by the compatibility promise.
#[doc(hidden)]
pub mod __private {
    pub use crate::__with_fixed_board as with_fixed_board;
    pub use crate::flat::{behind, between, sources};
    pub use crate::route::{Lines, attack_pole, diagonal_steps, for_each_path, reach};
    #[cfg(feature = "serde")]
    pub use crate::{__serde_as_text as serde_as_text, serde::TextVisitor};
}
