//! Arguments that several methods take.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use variant_bindings::Fault;
use variant_bindings::fault::parse;
use variant_notation::Color;

use crate::error::Error;

/// A colour. As in python-chess it is `True` for White, and as an argument it may also be `"white"` or `"black"`.
#[derive(Clone, Copy)]
pub struct Side(pub Color);

impl<'py> FromPyObject<'_, 'py> for Side {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(match value.cast::<PyString>() {
            Ok(name) => parse("color", name.to_str()?).map_err(Error::from)?,
            Err(_) if value.extract()? => Color::White,
            Err(_) => Color::Black,
        }))
    }
}

impl<'py> IntoPyObject<'py> for Side {
    type Target = PyBool;
    type Output = Borrowed<'py, 'py, PyBool>;
    type Error = Infallible;

    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Infallible> {
        (self.0 == Color::White).into_pyobject(py)
    }
}

/// An integer that must be in a range.
pub fn within(name: &str, value: &Bound<'_, PyAny>, range: RangeInclusive<usize>) -> PyResult<usize> {
    let number = value.py().import("operator")?.call_method1("index", (value,))?;
    let cause = || format!("{number} is not from {} to {}", range.start(), range.end());
    let fitting = number.extract().ok().filter(|number| range.contains(number));
    Ok(fitting.ok_or_else(|| Error::from(Fault::argument(name, cause())))?)
}
