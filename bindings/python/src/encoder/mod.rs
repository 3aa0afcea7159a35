//! The bytes behind `variant_chess.ml`, which wraps them as NumPy arrays.

mod planes;

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use variant_bindings::{Fault, moves, start};
use variant_notation::Color;
use variant_notation::wide::{self, MoveIndex};

use self::planes::Planes;
use crate::arguments::within;
use crate::catalogue::{Catalogue, Context};
use crate::error::{Error, Result};
use crate::position::Position;

#[pyclass(frozen, module = "variant_chess._native")]
pub struct Encoder {
    variant: wide::Variant,
    index: MoveIndex,
    planes: Planes,
    /// Whether a position with Black to move is turned upside down, with the colours exchanged.
    mirrors: bool,
}

#[pymethods]
impl Encoder {
    #[new]
    fn new(variant: &str, catalogue: Option<Py<Catalogue>>, mirrors: bool) -> Result<Self> {
        let variant = Context::new(catalogue, false).with_catalogue(|names| names.variant(variant))?;
        Ok(Self { index: MoveIndex::new(&variant), planes: Planes::new(&variant), variant, mirrors })
    }

    fn moves(&self) -> Vec<String> {
        (0..self.index.size()).filter_map(|number| self.index.uci(number)).map(|mv| mv.to_string()).collect()
    }

    fn mirrored(&self) -> Vec<usize> {
        (0..self.index.size()).filter_map(|number| self.index.mirrored(number)).collect()
    }

    fn plane_names(&self) -> Vec<String> {
        self.planes.names().collect()
    }

    fn shape(&self) -> (usize, usize, usize) {
        self.planes.shape()
    }

    fn index(&self, position: &Position, text: &str) -> Result<usize> {
        self.number(self.own(position)?, position.read(text)?)
    }

    fn r#move(&self, position: &Position, index: &Bound<'_, PyAny>) -> Result<String> {
        let given =
            within("index", index, 0..=self.index.size().saturating_sub(1)).map_err(Error::Pythons)?;
        let inner = self.own(position)?;
        let mv = self.turned(inner, given).and_then(|number| self.index.legal_move(inner, number));
        let illegal = || {
            Fault::new(
                variant_bindings::Class::IllegalMove,
                "no-such-move",
                format_args!("no legal move has the index {given}"),
            )
        };
        Ok(moves::uci(inner, mv.ok_or_else(illegal)?, position.context.uci_style))
    }

    fn masks<'py>(&self, py: Python<'py>, positions: Vec<Py<Position>>) -> PyResult<Bound<'py, PyByteArray>> {
        self.fill(py, &positions, self.index.size(), |position, mask| {
            position
                .legal_moves()
                .iter()
                .try_for_each(|&mv| self.number(position, mv).map(|number| mask[number] = 1))
        })
    }

    fn planes<'py>(
        &self,
        py: Python<'py>,
        positions: Vec<Py<Position>>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let (planes, ranks, files) = self.planes.shape();
        self.fill(py, &positions, planes * ranks * files, |position, bytes| {
            self.planes.write(position, self.is_turned(position), bytes);
            Ok(())
        })
    }
}

impl Encoder {
    fn own<'a>(&self, position: &'a Position) -> Result<&'a wide::Position> {
        let (given, own) = (position.inner.variant(), &self.variant);
        if given != *own {
            let cause =
                format!("it is of {}, and the encoder is for {}", start::name(&given), start::name(own));
            return Err(Fault::argument("position", cause).into());
        }
        Ok(&position.inner)
    }

    fn is_turned(&self, position: &wide::Position) -> bool {
        self.mirrors && position.turn() == Color::Black
    }

    fn turned(&self, position: &wide::Position, number: usize) -> Option<usize> {
        if self.is_turned(position) { self.index.mirrored(number) } else { Some(number) }
    }

    fn number(&self, position: &wide::Position, mv: wide::Move) -> Result<usize> {
        let number = self.index.of(mv).and_then(|number| self.turned(position, number));
        Ok(number
            .ok_or_else(|| Fault::argument("move", format_args!("no game of this variant can have {mv}")))?)
    }

    /// So many bytes for each position.
    fn fill<'py>(
        &self,
        py: Python<'py>,
        positions: &[Py<Position>],
        len: usize,
        write: impl Fn(&wide::Position, &mut [u8]) -> Result<()> + Sync,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        PyByteArray::new_with(py, positions.len() * len, |bytes| {
            let mut rows = positions.iter().zip(bytes.chunks_mut(len.max(1)));
            Ok(py.detach(|| rows.try_for_each(|(position, row)| write(self.own(position.get())?, row)))?)
        })
    }
}
