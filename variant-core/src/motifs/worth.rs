//! The point count.

use crate::{Color, Placement, Role};

/// What a man is worth, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    Points(u8),
    /// A king whose loss does not end the game.
    King,
    Royal,
}

impl Worth {
    pub fn of(role: Role, is_royal: bool) -> Self {
        match role {
            _ if is_royal => Self::Royal,
            Role::Pawn => Self::Points(1),
            Role::Knight | Role::Bishop => Self::Points(3),
            Role::Rook => Self::Points(5),
            Role::Queen => Self::Points(9),
            Role::King => Self::King,
        }
    }

    pub fn points(self) -> Option<u8> {
        if let Self::Points(points) = self { Some(points) } else { None }
    }
}

/// The points that a side has on the board: 9 for a queen, 5 for a rook, 3 for a bishop or knight, 1 for a pawn.
///
/// ```
/// use variant_core::{Chess, Color, motifs};
///
/// assert_eq!(motifs::material(Chess::new().placement(), Color::White), 39);
/// ```
pub fn material(men: &Placement, color: Color) -> u32 {
    let own = men.iter().filter(|(_, piece)| piece.color() == color);
    own.filter_map(|(_, piece)| Worth::of(piece.role(), false).points()).map(u32::from).sum()
}
