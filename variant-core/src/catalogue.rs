//! The rule sets that a program knows by name.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::described::Shelf;
use crate::variant::is_called;
use crate::{AnyBoard, AnyRules, Board, DescriptionError, DescriptionFault, Rules, Variant, VariantError};

/// Names for rule sets that were made at run time, beside the built-in ones. PGN and serde store a variant by its name,
/// and ask a catalogue what that means.
///
/// ```
/// use variant_core::Catalogue;
///
/// let mut catalogue = Catalogue::new();
/// catalogue.load("[camels:chess]\ncustomPiece1 = n:C")?;
/// let position = catalogue.variant("cylinder/camels")?.start()?;
/// assert!(position.parse_uci("b1c4").is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A later name hides an earlier or built-in one. `R` is [`AnyRules`], a type of your own, or both
/// [joined](crate::join_rules).
#[derive(Clone, Debug)]
pub struct Catalogue<R = AnyRules> {
    entries: Vec<(String, Result<R, DescriptionFault>)>,
    /// What later descriptions may inherit from.
    shelf: Shelf,
}

impl Catalogue {
    /// A catalogue of the built-in names alone. For another `R`, use `default`.
    pub const fn new() -> Self {
        Self { entries: Vec::new(), shelf: Shelf::EMPTY }
    }
}

impl<R> Default for Catalogue<R> {
    fn default() -> Self {
        Self { entries: Vec::new(), shelf: Shelf::EMPTY }
    }
}

impl<R: Rules> Catalogue<R> {
    /// Adds the rule sets that a text describes, in the format of Fairy-Stockfish's `variants.ini`.
    ///
    /// A compiled description lasts as long as the program, since positions are `Copy`. The same one is compiled only
    /// once, however often it is loaded and by whatever catalogue.
    ///
    /// ```
    /// # use variant_core::prelude::*;
    /// let mut catalogue = variant_core::Catalogue::new();
    /// catalogue.load("[greedy:chess]\nmustCapture = true")?;
    /// assert_eq!(catalogue.variant("cylinder/greedy")?.to_string(), "cylinder/greedy");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If any section is refused. All the others are added even so.
    pub fn load(&mut self, text: &str) -> Result<(), DescriptionError>
    where
        R: From<AnyRules>,
    {
        let mut shelf = core::mem::replace(&mut self.shelf, Shelf::EMPTY);
        let loaded = shelf.load(text, &mut |name, rules| {
            self.insert(name, rules.map(|rules| AnyRules::from(rules).into()))
        });
        self.shelf = shelf;
        loaded
    }

    /// Adds a rule set under its [name](Rules::name) and aliases, with whatever parameters it has.
    pub fn add(&mut self, rules: impl Into<R>) {
        let rules = *Variant::new(AnyBoard::FLAT, rules.into()).rules();
        self.insert(rules.name(), Ok(rules));
    }

    /// The rule sets that have been added, in order.
    pub fn rule_sets(&self) -> impl Iterator<Item = R> {
        self.entries.iter().filter_map(|(_, rules)| rules.as_ref().ok().copied())
    }

    /// Reads a variant's name, as parsing a [`Variant`] does.
    ///
    /// # Errors
    /// If the name is unknown, its description was refused, or the rule set refuses the board.
    pub fn variant(&self, name: &str) -> Result<Variant<AnyBoard, R>, VariantError> {
        self.variant_on(name)
    }

    /// [`variant`](Self::variant), for any type of board.
    #[doc(hidden)]
    pub fn variant_on<B: Board>(&self, name: &str) -> Result<Variant<B, R>, VariantError> {
        Variant::resolve(name, &|name| {
            let spells = |(own, rules): &&(String, Result<R, _>)| {
                is_called(name, own, rules.as_ref().map_or(&[], R::aliases))
            };
            let entry = self
                .entries
                .iter()
                .find(|(own, _)| own == name)
                .or_else(|| self.entries.iter().rfind(spells));
            entry.map(|(_, rules)| rules.clone()).or_else(|| R::named(name).map(Ok))
        })
    }

    /// Loads a saved variant, position or game, whose variant may have one of these names.
    ///
    /// ```
    /// use std::sync::OnceLock;
    /// use variant_core::{Catalogue, Game};
    ///
    /// let mut catalogue = Catalogue::new();
    /// catalogue.load("[greedy:chess]\nmustCapture = true")?;
    /// let game = Game::new(catalogue.variant("greedy")?.start()?);
    /// let json = serde_json::to_string(&game)?;
    /// let loaded: Game = catalogue.deserialize(&mut serde_json::Deserializer::from_str(&json))?;
    /// assert_eq!(loaded, game);
    ///
    /// // For a field of your own type, keep the catalogue where a function can find it.
    /// static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();
    /// CATALOGUE.get_or_init(|| catalogue);
    ///
    /// fn known<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    ///     CATALOGUE.wait().deserialize(deserializer)
    /// }
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Row {
    ///     #[serde(deserialize_with = "known")]
    ///     game: Game,
    /// }
    ///
    /// let rows: Vec<Row> = serde_json::from_str(&format!(r#"[{{"game": {json}}}]"#))?;
    /// assert_eq!(rows[0].game, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As the type's own `Deserialize`.
    #[cfg(feature = "serde")]
    pub fn deserialize<'de, T: crate::Saved<R>, D: serde::Deserializer<'de>>(
        &self,
        deserializer: D,
    ) -> Result<T, D::Error> {
        T::load(deserializer, self)
    }

    fn insert(&mut self, name: &str, rules: Result<R, DescriptionFault>) {
        self.entries.retain(|(own, _)| own != name);
        self.entries.push((name.to_string(), rules));
    }
}
