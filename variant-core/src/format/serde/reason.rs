//! The serde form of a [`Reason`]. A rule set's own words must last for good, so those that are loaded are kept.

use alloc::boxed::Box;
use alloc::string::String;

use once_cell::race::OnceBox;
use variant_geometry::__private::serde_as_text;

use crate::Reason;

/// Those of the built-in rule sets and of descriptions, which always load.
const BUILT_IN: &[&str] = &[
    "repetition",
    "perpetual check",
    "move limit",
    "counting",
    "king captured",
    "king exploded",
    "king on the hill",
    "no move",
    "no men left",
    "too few men",
    "horde destroyed",
    "race won",
    "both kings finished",
    "goal reached",
    "both sides reached the goal",
    "third check",
    "last check",
    "pawns extinct",
    "knights extinct",
    "bishops extinct",
    "rooks extinct",
    "queens extinct",
    "kings extinct",
];

/// The limits keep strangers' input from filling the memory.
static OWN: [OnceBox<String>; 1000] = [const { OnceBox::new() }; 1000];
const LONGEST: usize = 200;

macro_rules! names {
    ($($value:ident $name:literal),+) => {
        serde_as_text! {
            Reason, "a reason of at most 200 bytes, and at most 1,000 different ones",
            |reason| match reason { $(Reason::$value => $name,)+ Reason::Rule(words) => words },
            |text| match text { $($name => Some(Reason::$value),)+ words => kept(words).map(Reason::Rule) }
        }
    };
}

names! {
    Checkmate "checkmate", Stalemate "stalemate", InsufficientMaterial "insufficient-material", DeadPosition "dead-position",
    Threefold "threefold", Fivefold "fivefold", FiftyMoves "fifty-moves", SeventyFiveMoves "seventy-five-moves",
    Agreement "agreement", Resignation "resignation", Timeout "timeout", Adjudication "adjudication"
}

fn kept(words: &str) -> Option<&'static str> {
    let own = OWN
        .iter()
        .take_while(|_| words.len() <= LONGEST)
        .map(|slot| &**slot.get_or_init(|| Box::new(words.into())));
    BUILT_IN.iter().copied().chain(own).find(|known| *known == words)
}
