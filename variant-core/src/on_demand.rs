//! Code that only some programs need.

use core::fmt;

/// A pointer to a function, which is set where an option asks for it. A program that never uses the option then
/// neither compiles nor links the function.
#[derive(Clone, Copy)]
pub struct OnDemand<F>(pub Option<F>);

/// Without the address, which would change from run to run.
impl<F> fmt::Debug for OnDemand<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
