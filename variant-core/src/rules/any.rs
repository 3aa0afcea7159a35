//! A built-in rule set chosen at run time.

use core::any::Any;
use core::fmt;
use core::ops::RangeInclusive;

use super::*;
use crate::variant::is_called;
use crate::{
    BackRanks, Board, Color, Key, Mark, Move, MoveSet, Outcome, Placement, Role, Setup, SquareSet, View,
};

macro_rules! built_in {
    ($d:tt $($name:ident)+) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum BuiltIn { $($name($name)),+ }

        $(impl From<$name> for AnyRules {
            #[inline]
            fn from(rules: $name) -> Self {
                Self(BuiltIn::$name(rules))
            }
        })+

        impl AnyRules {
            /// Every built-in rule set, in its starting state.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                [$(Self::from(<$name>::default())),+].into_iter()
            }
        }

        /// Evaluates an expression for whichever rule set is held.
        macro_rules! held {
            ($d value:expr, |$d rules:ident| $d body:expr) => {
                match $d value { $($d crate::rules::BuiltIn::$name($d rules) => $d body),+ }
            };
        }

        pub(crate) use held;
    };
}

built_in! {
    $ Orthodox Extinction Ambiguous Unambiguous ThreeSymbol
    Antichess Atomic Crazyhouse Horde KingOfTheHill RacingKings ThreeCheck
}

/// Any of the built-in rule sets, chosen at run time. The default is [`Orthodox`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AnyRules(pub(crate) BuiltIn);

impl AnyRules {
    pub(crate) const ORTHODOX: Self = Self(BuiltIn::Orthodox(Orthodox));

    /// The rule set that it holds, if that is an `R`.
    ///
    /// ```
    /// use variant_core::rules::ThreeCheck;
    /// use variant_core::{Color, Variant};
    ///
    /// let position = "three-check".parse::<Variant>()?.start()?;
    /// let rules = position.rules().downcast::<ThreeCheck>();
    /// assert_eq!(rules.map(|rules| rules.remaining_checks(Color::White)), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn downcast<R: Rules>(&self) -> Option<R> {
        let held = held!(&self.0, |rules| rules as &dyn Any);
        held.downcast_ref().or((self as &dyn Any).downcast_ref()).copied()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_orthodox(&self) -> bool {
        matches!(self.0, BuiltIn::Orthodox(_))
    }

    /// Whether the rule set overrides [`Rules::filter`]. The others' moves need not be gathered first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn has_filter(&self) -> bool {
        matches!(self.0, BuiltIn::Atomic(_) | BuiltIn::RacingKings(_))
    }

    /// Whether the rule set overrides [`Rules::after_move`]. The others' moves are made without a call.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn has_effects(&self) -> bool {
        matches!(self.0, BuiltIn::Atomic(_) | BuiltIn::Crazyhouse(_) | BuiltIn::ThreeCheck(_))
    }
}

impl Default for AnyRules {
    fn default() -> Self {
        Self::ORTHODOX
    }
}

impl fmt::Debug for AnyRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        held!(&self.0, |rules| rules.fmt(f))
    }
}

macro_rules! delegate {
    ($($(#[$attribute:meta])* fn $hook:ident(&self $(, $argument:ident: $type:ty)*) $(-> $result:ty)?;)+) => {$(
        $(#[$attribute])*
        fn $hook(&self $(, $argument: $type)*) $(-> $result)? {
            held!(&self.0, |rules| rules.$hook($($argument),*))
        }
    )+};
}

// The large hooks stay out of line, or each place that calls one would hold all twelve rule sets.
impl Rules for AnyRules {
    const IS_DYNAMIC: bool = true;

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|rules| is_called(name, rules.name(), rules.aliases()))
    }

    fn read_state(&mut self, setup: &mut Setup) -> Result<(), &'static str> {
        held!(&mut self.0, |rules| rules.read_state(setup))
    }

    #[inline(never)]
    fn after_move(&mut self, before: &View<impl Board>, mv: Move, men: &mut Placement) {
        held!(&mut self.0, |rules| rules.after_move(before, mv, men))
    }

    delegate! {
        fn name(&self) -> &'static str;
        fn aliases(&self) -> &'static [&'static str];
        fn pgn_name(&self) -> Option<&'static str>;
        #[inline] fn settings(&self) -> Settings;
        fn check_board(&self, board: impl Board) -> Result<(), &'static str>;
        fn start(&self, ranks: BackRanks) -> Result<Setup, &'static str>;
        fn kings(&self, view: &View<impl Board>, color: Color) -> RangeInclusive<usize>;
        fn validate(&self, view: &View<impl Board>) -> Result<(), &'static str>;
        fn write_state(&self, setup: &mut Setup);
        fn key(&self) -> Key;
        #[inline] fn drops(&self, view: &View<impl Board>, role: Role) -> SquareSet;
        #[inline(never)] fn filter(&self, view: &View<impl Board>, moves: &mut MoveSet);
        #[inline(never)] fn filter_table(&self, view: &View<impl Board>, table: &mut MoveTable);
        #[inline(never)] fn table_keeps(&self, view: &View<impl Board>, mv: Move) -> Option<bool>;
        fn refusal(&self, view: &View<impl Board>, mv: Move) -> Option<Refusal>;
        #[inline(never)] fn checkers(&self, view: &View<impl Board>, color: Color) -> SquareSet;
        fn royals(&self, view: &View<impl Board>, color: Color) -> SquareSet;
        #[inline(never)] fn decided(&self, view: &View<impl Board>) -> Option<Outcome>;
        fn without_moves(&self, view: &View<impl Board>) -> Outcome;
        fn is_insufficient_material(&self, view: &View<impl Board>) -> bool;
        fn can_win(&self, view: &View<impl Board>, color: Color) -> bool;
        #[inline(never)] fn mark(&self, view: &View<impl Board>, has_moves: impl FnOnce() -> bool) -> Option<Mark>;
    }
}
