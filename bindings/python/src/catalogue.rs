//! Variants that the user has described.

use pyo3::prelude::*;
use pyo3::types::PyType;
use variant_bindings::{Fault, start};
use variant_notation::wide;

use crate::error::{Result, exception};

/// Variants that are described in a text, in the format of Fairy-Stockfish's variants.ini.
///
/// A faulty section raises DescriptionError. With strict=False it is left out, and listed in `faults`.
#[pyclass(frozen, module = "variant_chess")]
pub struct Catalogue {
    text: String,
    loaded: wide::Catalogue,
    faults: Vec<Fault>,
}

#[pymethods]
impl Catalogue {
    #[new]
    #[pyo3(signature = (text, strict = true))]
    fn new(py: Python<'_>, text: String, strict: bool) -> Result<Self> {
        let mut loaded = wide::Catalogue::new();
        let faults = match py.detach(|| loaded.load(&text)) {
            Err(error) if strict => return Err(error.into()),
            Err(error) => Fault::from(error).0.faults,
            Ok(()) => Vec::new(),
        };
        Ok(Self { text, loaded, faults })
    }

    /// The names of its variants.
    #[getter]
    fn names(&self) -> Vec<&str> {
        self.loaded.names().collect()
    }

    /// What is wrong with the sections that were left out.
    #[getter]
    fn faults<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.faults.iter().map(|fault| exception(py, fault)).collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str, bool)) {
        (py.get_type::<Self>(), (&self.text, false))
    }
}

/// What a position or a game must carry so that it can be pickled, and so that its moves are written as the user expects.
#[derive(Clone, Default)]
pub struct Context {
    catalogue: Option<std::sync::Arc<Py<Catalogue>>>,
    pub uci_style: variant_notation::UciStyle,
}

impl Context {
    pub fn new(catalogue: Option<Py<Catalogue>>, is_chess960: bool) -> Self {
        Self { catalogue: catalogue.map(Into::into), uci_style: start::uci_style(is_chess960) }
    }

    pub fn with_catalogue<T>(&self, work: impl FnOnce(&wide::Catalogue) -> T) -> T {
        match &self.catalogue {
            Some(catalogue) => work(&catalogue.get().loaded),
            None => work(&wide::Catalogue::new()),
        }
    }

    pub fn descriptions(&self) -> &str {
        self.catalogue.as_ref().map_or("", |catalogue| &catalogue.get().text)
    }

    pub fn is_chess960(&self) -> bool {
        self.uci_style == variant_notation::UciStyle::KingTakesRook
    }

    pub fn catalogue(&self, py: Python<'_>) -> Option<Py<Catalogue>> {
        self.catalogue.as_ref().map(|catalogue| catalogue.clone_ref(py))
    }
}

/// The names of the built-in variants, each on its usual board. Most can also follow "cylinder/" or "sphere/".
#[pyfunction]
pub fn variants() -> Vec<&'static str> {
    start::built_in().collect()
}
