//! How much input is too much.

/// The limits of the PGN reader. Below them, time and memory are linear; a game past one is refused with its own error.
///
/// Give the same value to the [`Splitter`](super::Splitter), which enforces the sizes, and to the
/// [`Replay`](super::Replay), which enforces the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Limits {
    pub(super) tag: usize,
    pub(super) comment: usize,
    pub(super) game: usize,
    pub(super) depth: usize,
    pub(super) readings: usize,
    pub(super) guesses: usize,
    pub(super) tree: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            tag: 64 << 10,
            comment: 1 << 20,
            game: 16 << 20,
            depth: 1000,
            readings: 10_000,
            guesses: 2_000_000,
            tree: 500_000,
        }
    }
}

impl Limits {
    /// For text that this crate wrote.
    #[cfg(feature = "serde")]
    pub(crate) const NONE: Self = {
        let all = usize::MAX;
        Self { tag: all, comment: all, game: all, depth: all, readings: all, guesses: all, tree: all }
    };

    /// The bytes of one tag, with its brackets. The default is 64 KiB.
    pub const fn tag_bytes(self, tag: usize) -> Self {
        Self { tag, ..self }
    }

    /// The bytes of one comment, without its braces. The default is 1 MiB.
    pub const fn comment_bytes(self, comment: usize) -> Self {
        Self { comment, ..self }
    }

    /// The bytes of one game. The default is 16 MiB.
    pub const fn game_bytes(self, game: usize) -> Self {
        Self { game, ..self }
    }

    /// How deep variations may nest. The default is 1,000.
    pub const fn variation_depth(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    /// How many readings of an ambiguous score may be alive at once. The default is 10,000.
    pub const fn live_readings(self, readings: usize) -> Self {
        Self { readings, ..self }
    }

    /// How many moves the readings of an ambiguous score may try in all, beyond one for each that is written. The
    /// default is 2,000,000.
    pub const fn recovery_moves(self, guesses: usize) -> Self {
        Self { guesses, ..self }
    }

    /// How many tags, moves, comments and glyphs, in all, a game may have to be read as a [tree](super::Replay::tree).
    /// Each takes about 150 bytes besides its text. The default is 500,000.
    pub const fn tree_items(self, tree: usize) -> Self {
        Self { tree, ..self }
    }
}
