//! From the crates' errors and outcomes to the classes that are written in Python.

use pyo3::prelude::*;
use variant_bindings::Fault;
use variant_bindings::ending::Ending;
use variant_notation::{Outcome, Wording};

use crate::arguments::Side;

pub type Result<T> = std::result::Result<T, Error>;

/// An error of the crates, or one that Python has raised. `?` takes either.
pub enum Error {
    Ours(Fault),
    Pythons(PyErr),
}

impl<E: Into<Fault>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Ours(error.into())
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Ours(fault) => {
                Python::attach(|py| exception(py, &fault).map_or_else(|it| it, Self::from_value))
            }
            Error::Pythons(error) => error,
        }
    }
}

/// The exception for a fault, not yet raised.
pub fn exception<'py>(py: Python<'py>, fault: &Fault) -> PyResult<Bound<'py, PyAny>> {
    py.import("variant_chess._errors")?.call_method1("from_json", (fault.to_json(),))
}

pub fn outcome(py: Python<'_>, outcome: Option<Outcome>) -> PyResult<Option<Bound<'_, PyAny>>> {
    let Some(ending) = outcome.map(|it| Ending::new(it, &Wording::default())) else { return Ok(None) };
    let fields = (ending.winner.map(Side), ending.termination, ending.result, ending.text);
    py.import("variant_chess._outcome")?.call_method1("Outcome", fields).map(Some)
}
