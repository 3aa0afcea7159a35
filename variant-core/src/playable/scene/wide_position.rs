//! The wide position is [`Pictured`].

use alloc::vec::Vec;

use super::{Figure, Moves, Pictured, Scene, Tradition, narrow};
use crate::playable::notation::Family;
use crate::wide::variant::Arm;
use crate::wide::{Move, Piece, Position, Role, Setup, Sight, SquareSet, Variant, general};
use crate::{Armies, Color, Rules};

impl Pictured for Position {
    fn scene(&self) -> Scene {
        scene(&self.variant(), &self.to_setup())
    }

    fn ends_of(mv: Move) -> SquareSet {
        if mv.is_null() { SquareSet::EMPTY } else { SquareSet::from(mv.from()) | mv.to() }
    }
}

impl From<&Sight> for Scene {
    fn from(sight: &Sight) -> Self {
        let whole = scene(sight.variant(), sight.setup());
        Self { hidden: whole.board.squares() - sight.visible_squares(), ..whole }
    }
}

impl Moves {
    pub fn of(variant: &Variant) -> Self {
        match &variant.0 {
            Arm::Narrow(narrow) => Self::Narrow(narrow.rules().armies()),
            Arm::General(rules) => Self::General(rules.clone()),
        }
    }
}

fn scene(variant: &Variant, setup: &Setup) -> Scene {
    let (placement, turn) = (*setup.placement(), setup.turn());
    let squares_of = |role: Role| placement.by_piece(role.of(turn));
    let (figures, takers, has_duck) = match &variant.0 {
        Arm::Narrow(narrow) => {
            let armies = narrow.rules().armies();
            let pawn = armies.wide_piece(crate::Role::Pawn.of(turn)).role();
            (narrow_figures(armies), squares_of(pawn), true)
        }
        Arm::General(rules) => {
            let takers = rules.army(turn).en_passant_roles.iter().copied().map(squares_of).collect();
            (general_figures(rules), takers, rules.draft.has_duck)
        }
    };
    let tradition =
        if let Arm::General(rules) = &variant.0 { Tradition::of(rules) } else { Tradition::default() };
    let pockets = setup.pockets().map(|pockets| {
        let pieces = setup.form.pieces().filter(|piece| !piece.role().is_promoted());
        let mut held: Vec<_> =
            pieces.map(|piece| (piece, pockets.count(piece))).filter(|it| it.1 > 0).collect();
        if tradition.family == Family::Shogi {
            held.sort_by_key(|(piece, _)| "RBGSNLP".find(piece.role().to_char()));
        }
        held
    });
    Scene {
        board: variant.board(),
        placement,
        pockets,
        hidden: SquareSet::EMPTY,
        promoted: setup.promoted(),
        gates: setup.gates(),
        has_duck,
        tradition,
        passed: setup.passed - placement.occupied(),
        takers,
        figures,
        moves: Moves::of(variant),
    }
}

fn narrow_figures(armies: &Armies) -> Vec<(Piece, Figure)> {
    Figure::cast(narrow::pieces().filter_map(|piece| {
        Some((armies.wide_piece(piece), armies.man(piece)?.movement(), armies.chess_role(piece)))
    }))
}

/// A piece such as `+P` has no figure, since it is not quite the piece that it moves as.
fn general_figures(rules: &general::Rules) -> Vec<(Piece, Figure)> {
    let both_sides = rules.draft.pieces.iter().flat_map(|kind| Color::ALL.map(|color| (kind, color)));
    Figure::cast(both_sides.filter(|(kind, color)| rules.army(*color).has(kind.role())).map(
        |(kind, color)| {
            let piece = kind.role().of(color);
            let in_chess =
                rules.lettering.moves_like(piece).filter(|&role| Role::in_chess(role) == kind.role());
            (piece, &kind.movement, in_chess)
        },
    ))
}
