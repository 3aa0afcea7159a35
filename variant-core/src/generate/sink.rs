//! Where the generator's moves go.

use core::ops::ControlFlow;

use crate::rules::MoveTable;
use crate::{Move, MoveSet};

pub(crate) trait Sink {
    /// Takes a set, which may be empty.
    fn take(&mut self, moves: MoveSet) -> ControlFlow<()>;
}

pub(crate) struct Count(pub usize);

impl Sink for Count {
    #[inline(always)]
    fn take(&mut self, moves: MoveSet) -> ControlFlow<()> {
        self.0 += moves.len();
        ControlFlow::Continue(())
    }
}

/// Writes moves into a fixed room. It wraps round rather than check, so `count` may show that they did not fit.
pub(crate) struct Fill<'a, const N: usize> {
    pub room: &'a mut [Move; N],
    pub count: usize,
}

impl<const N: usize> Sink for Fill<'_, N> {
    #[inline(always)]
    fn take(&mut self, moves: MoveSet) -> ControlFlow<()> {
        for mv in moves {
            self.room[self.count % N] = mv;
            self.count += 1;
        }
        ControlFlow::Continue(())
    }
}

/// Calls a function with each set that is not empty. One copy of the generator serves every caller.
pub(crate) struct Visit<'a>(pub &'a mut dyn FnMut(MoveSet) -> ControlFlow<()>);

impl Sink for Visit<'_> {
    #[inline(always)]
    fn take(&mut self, moves: MoveSet) -> ControlFlow<()> {
        if moves.is_empty() { ControlFlow::Continue(()) } else { self.0(moves) }
    }
}

impl Sink for MoveTable {
    #[inline(always)]
    fn take(&mut self, moves: MoveSet) -> ControlFlow<()> {
        self.push(moves);
        ControlFlow::Continue(())
    }
}
