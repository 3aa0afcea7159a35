//! Where compiled descriptions live.
//!
//! A position is `Copy` and borrows nothing, so what it refers to must last for good. The pool only ever adds, and holds
//! each description once. It knows no names: what a name means is for a `Catalogue` to say.

use alloc::boxed::Box;
use core::hash::{Hash, Hasher};

use once_cell::race::OnceBox;

use super::description::{Bans, Description};
use crate::rules::mechanisms::extinction::Species;
use crate::{Armies, Key};

/// A description, and what follows from it.
pub(super) struct Entry {
    pub description: Description,
    fairy: Option<Armies>,
    pub has_filter: bool,
    pub has_effects: bool,
    pub goals: Goals,
}

/// What can end a game at a glance.
#[derive(Clone, Copy)]
pub(super) enum Goals {
    None,
    /// Nothing while each side has two men.
    LastMen,
    Other,
}

impl Goals {
    fn of(it: &Description) -> Self {
        match &it.extinction {
            _ if it.flag.is_some() || it.checks_to_win.is_some() || it.blast.is_some() => Self::Other,
            Some(extinction) if extinction.species == [Species::All] && extinction.threshold.most <= 1 => {
                Self::LastMen
            }
            Some(_) => Self::Other,
            None => Self::None,
        }
    }
}

/// A place in the pool. It is bytes rather than a pointer, which would make every run-time position larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Handle([u8; 2]);

type Page = [OnceBox<Entry>; 256];

/// A hash table with open addressing, which needs no lock since a slot is filled only once.
static PAGES: [OnceBox<Page>; 256] = [const { OnceBox::new() }; 256];

/// The table is taken to be full after this many slots in a row are, which is at about 60,000 descriptions.
const MOST_PROBES: u16 = 2048;

impl Handle {
    /// The handle of this description, unless the pool is full.
    pub fn of(description: &Description) -> Option<Self> {
        let mut hasher = Mixer(0);
        description.hash(&mut hasher);
        for probe in 0..MOST_PROBES {
            let place = (hasher.finish() as u16).wrapping_add(probe).to_be_bytes();
            let page = PAGES[usize::from(place[0])].get_or_init(|| Box::new([const { OnceBox::new() }; 256]));
            let entry = page[usize::from(place[1])].get_or_init(|| Box::new(Entry::new(description.clone())));
            if entry.description == *description {
                return Some(Self(place));
            }
        }
        None
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn entry(self) -> &'static Entry {
        let (page, slot) = (usize::from(self.0[0]), usize::from(self.0[1]));
        PAGES[page].get().and_then(|page| page[slot].get()).expect("a handle is made by filling its slot")
    }
}

impl Entry {
    fn new(it: Description) -> Self {
        Self {
            fairy: it
                .fairy
                .as_ref()
                .map(|fairy| Armies::from_parts(fairy.sides, fairy.corner, fairy.castles_after_drops)),
            has_filter: it.royals.is_some() || it.bans != Bans::default(),
            has_effects: it.blast.is_some()
                || it.has_duck
                || it.drops.is_some()
                || it.checks_to_win.is_some(),
            goals: Goals::of(&it),
            description: it,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn armies(&'static self) -> &'static Armies {
        self.fairy.as_ref().unwrap_or(Armies::orthodox())
    }
}

/// A hasher that gives the same number each time, as the pool needs and `hashbrown`'s does not.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        self.0 =
            bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    }

    fn finish(&self) -> u64 {
        Key::of_state(&[self.0]).to_bits()
    }
}
