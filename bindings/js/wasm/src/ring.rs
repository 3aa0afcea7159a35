//! Where objects live, so that JavaScript never has to free one.
//!
//! A finalizer does not run during a loop, and the collector does not see this memory, so a busy program would run out
//! of it. Instead a ring keeps only the newest objects, and the JavaScript side makes an older one again when it is used.

use std::cell::RefCell;

use variant_bindings::Fault;

use crate::Result;

/// Making one object again may make a few others. One that was there just before must not go meanwhile.
const SPARE: usize = 8;

pub struct Ring<T> {
    capacity: usize,
    slots: RefCell<(Vec<T>, u64)>,
}

impl<T> Ring<T> {
    pub const fn new(capacity: usize) -> Self {
        Self { capacity: capacity + SPARE, slots: RefCell::new((Vec::new(), 0)) }
    }

    /// Returns its number, which is never given again.
    pub fn add(&self, value: T) -> f64 {
        let (slots, added) = &mut *self.slots.borrow_mut();
        match slots.get_mut((*added % self.capacity as u64) as usize) {
            Some(slot) => *slot = value,
            None => slots.push(value),
        }
        *added += 1;
        (*added - 1) as f64
    }

    pub fn has(&self, id: f64) -> bool {
        id >= 0.0 && self.slots.borrow().1 - (id as u64) <= (self.capacity - SPARE) as u64
    }

    pub fn with<Out>(&self, id: f64, work: impl FnOnce(&mut T) -> Result<Out>) -> Result<Out> {
        let (slots, added) = &mut *self.slots.borrow_mut();
        let is_kept = id >= 0.0 && added.saturating_sub(id as u64) <= self.capacity as u64;
        let slot = slots.get_mut((id as u64 % self.capacity as u64) as usize).filter(|_| is_kept);
        work(slot.ok_or_else(|| Fault::argument("this", "it is no object of this package"))?)
    }
}

/// Exports functions that take the number of an object in a ring first, and see the object under the name before the `=>`.
macro_rules! methods {
    ($ring:ident, $object:ident => $($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*) -> $out:ty { $($body:tt)* })+) => {$(
        $(#[$doc])*
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn $name(id: f64, $($argument: $type),*) -> $crate::Result<$out> {
            $ring.with(|ring| ring.with(id, |$object| Ok({ $($body)* })))
        }
    )+};
}
