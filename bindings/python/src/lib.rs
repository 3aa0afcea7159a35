//! The native part of the package `variant_chess`. Its doc comments are the docstrings that Python users see.

mod arguments;
mod catalogue;
mod encoder;
mod error;
mod game;
mod position;
mod reading;
mod tree;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::catalogue::{Catalogue, variants};
    #[pymodule_export]
    use super::encoder::Encoder;
    #[pymodule_export]
    use super::game::Game;
    #[pymodule_export]
    use super::position::Position;
    #[pymodule_export]
    use super::reading::{Batches, Reader, Record};
    #[pymodule_export]
    use super::tree::{GameTree, Node};
}
