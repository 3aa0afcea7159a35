//! The parts that rule sets are made of. Each is built once, for those written in Rust and those described in text.

pub(crate) mod blast;
pub(crate) mod checks;
pub(crate) mod compulsion;
pub(crate) mod counting;
pub(crate) mod duck;
pub(crate) mod extinction;
pub(crate) mod flag;
pub(crate) mod hands;
pub(crate) mod regicide;
pub(crate) mod royalty;
