//! What the generator asks of a rule set that is chosen at run time.

use super::{Rules, Settings};
use crate::{Board, Role, SquareSet, View};

/// A rule set's answers for one position, all taken at once. Given to the generator in place of the rule set, it lets
/// one copy of the generator serve them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    settings: Settings,
    has_filter: bool,
    drops: [SquareSet; 6],
}

impl Plan {
    /// `None` if the game is over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of(rules: &impl Rules, has_filter: bool, view: &View<impl Board>) -> Option<Self> {
        let plan = Self::new(
            rules.settings(),
            has_filter,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |role| rules.drops(view, role),
        );
        rules.decided(view).is_none().then_some(plan)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(settings: Settings, has_filter: bool, drops: impl Fn(Role) -> SquareSet) -> Self {
        let mut plan = Self { settings, has_filter, ..Self::default() };
        if settings.drops {
            for role in Role::ALL {
                plan.drops[role.index()] = drops(role);
            }
        }
        plan
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn has_filter(&self) -> bool {
        self.has_filter
    }

    /// Whether the rule set has still to filter the moves that this plan gives.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_filtered(&self) -> bool {
        self.has_filter | self.settings.filters_table
    }
}

impl Default for Plan {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn default() -> Self {
        Self { settings: Settings::ORTHODOX, has_filter: false, drops: [SquareSet::EMPTY; 6] }
    }
}

impl Rules for Plan {
    fn name(&self) -> &'static str {
        "plan"
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn settings(&self) -> Settings {
        self.settings
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn drops(&self, _: &View<impl Board>, role: Role) -> SquareSet {
        self.drops[role.index()]
    }
}
