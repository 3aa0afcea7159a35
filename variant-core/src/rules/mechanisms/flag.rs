//! Games that are won by reaching a region.

use crate::armies::Roles;
use crate::{Board, Color, Role, SquareSet, View};

/// Who must get where. The arrays are by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flag {
    pub runners: [Roles; 2],
    pub regions: [SquareSet; 2],
    /// How many must be there.
    pub needed: u8,
    /// Whether they count only while no capture threatens to undo that.
    pub must_be_safe: bool,
}

impl Flag {
    /// Either king, in one region.
    pub const fn for_kings(region: SquareSet) -> Self {
        Self { runners: [Roles::of(Role::King); 2], regions: [region; 2], needed: 1, must_be_safe: false }
    }

    /// A side's runners that stand in its region.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn arrivals(&self, view: &View<impl Board>, color: Color) -> SquareSet {
        let (men, side) = (view.placement(), color.index());
        self.runners[side].on(men) & men.by_color(color) & self.regions[side]
    }

    /// Whether enough have arrived, safe or not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_reached(&self, view: &View<impl Board>, color: Color) -> bool {
        self.arrivals(view, color).len() >= self.needed.max(1).into()
    }

    /// Whether enough have arrived and, if they must be safe, no one capture could leave too few.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_held(&self, view: &View<impl Board>, color: Color) -> bool {
        let arrivals = self.arrivals(view, color);
        let is_safe = || {
            arrivals.len() > self.needed.into()
                || arrivals.iter().all(|man| view.attackers(man, !color).is_empty())
        };
        self.is_reached(view, color) && (!self.must_be_safe || is_safe())
    }
}
