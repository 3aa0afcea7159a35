//! Every move that a variant's rules could allow in some position. A few of them may never be legal.
//!
//! A description must get the same moves whichever position type holds it.

use alloc::vec::Vec;

use crate::format::Shape;
use crate::playable::scene::Moves;
use crate::rules::described::text::Kind;
use crate::wide::variant::Arm;
use crate::wide::{Piece, Rank, Role, Square, SquareSet, Variant, general};
use crate::{CastlingSide, Color, Rules};

/// What one side may do besides moving its pieces.
#[derive(Default)]
struct Rights {
    promotions: Vec<Promotion>,
    drops: Vec<Role>,
    /// The pieces that may enter by gating.
    entrants: Vec<Role>,
    /// The rank on which it castles and has its gates.
    home: Option<Rank>,
    castles: bool,
    /// Whether it may pass or put an obstacle, which are both written as a move from a square to itself.
    stays: bool,
}

struct Promotion {
    of: Role,
    /// What UCI writes after the squares.
    sign: char,
    zone: SquareSet,
    manner: Manner,
}

#[derive(Clone, Copy)]
enum Manner {
    Entering,
    EnteringOrLeaving,
    /// Anywhere, on the spot or by a move of this new piece, as in sittuyin.
    AsNewPiece(Role),
}

/// The moves, in no order and with repeats.
pub(super) fn of(variant: &Variant) -> Vec<Shape<Square>> {
    let (board, movement, mut shapes) = (variant.board(), Moves::of(variant), Vec::new());
    let targets = |piece, from| -> SquareSet {
        let trails = movement.trails(board, piece, from, SquareSet::EMPTY, true);
        trails.iter().flat_map(|trail| &trail.landings).map(|landing| landing.to).collect()
    };
    for color in Color::ALL {
        let pieces: Vec<Piece> = variant.pieces().filter(|piece| piece.color() == color).collect();
        let rights = match &variant.0 {
            Arm::Narrow(narrow) => narrow_rights(narrow, color),
            Arm::General(rules) => general_rights(rules, color),
        };
        let home = rights.home.map_or(SquareSet::EMPTY, SquareSet::rank) & board.squares();
        for from in board.squares() {
            let steps = |targets: SquareSet, sign| targets.iter().map(move |to| Shape::Step(from, to, sign));
            let partners = if rights.castles && home.contains(from) { home - from } else { SquareSet::EMPTY };
            let reach = pieces.iter().map(|&piece| targets(piece, from)).collect::<SquareSet>() | partners;
            shapes.extend(steps(reach | SquareSet::from(rights.stays.then_some(from)), None));
            shapes.extend(rights.drops.iter().map(|&role| Shape::Drop(role, from)));

            for &Promotion { of, sign, zone, manner } in &rights.promotions {
                let ends = match manner {
                    Manner::EnteringOrLeaving if zone.contains(from) => targets(of.of(color), from),
                    Manner::Entering | Manner::EnteringOrLeaving => targets(of.of(color), from) & zone,
                    Manner::AsNewPiece(new) => targets(new.of(color), from) | from,
                };
                shapes.extend(steps(ends, Some(sign)));
            }
            let over_seam =
                [CastlingSide::H, CastlingSide::A].into_iter().filter(|_| board.has_seam() && rights.castles);
            shapes.extend(over_seam.clone().map(Shape::Castling));
            for &role in rights.entrants.iter().filter(|_| home.contains(from)) {
                shapes.extend(steps(reach, Some(role.to_char())));
                shapes.extend(over_seam.clone().map(|side| Shape::CastlingWithGate(side, role, from)));
            }
        }
    }
    shapes
}

fn narrow_rights(variant: &crate::Variant, color: Color) -> Rights {
    let rules = variant.rules();
    let (settings, armies) = (rules.settings(), rules.armies());
    let (army, letter) = (armies.of(color), |role: crate::Role| armies.wide_piece(role.of(color)).role());
    let roles = crate::Role::ALL.into_iter().filter(|&role| army.men[role.index()].is_some());
    let may_become = |role: &crate::Role| match army.promotion_limits {
        Some(limits) => limits[role.index()] > 0,
        None => settings.promotes_to(*role),
    };
    let promotion = |new| Promotion {
        of: letter(crate::Role::Pawn),
        sign: letter(new).to_char(),
        zone: army.promotion_region.into(),
        manner: Manner::Entering,
    };
    let starts_in_hand = |role: crate::Role| {
        variant
            .start()
            .is_ok_and(|start| start.rules().pockets().is_some_and(|held| held.count(role.of(color)) > 0))
    };
    let may_be_held =
        |&role: &crate::Role| role != crate::Role::King || !army.has_king || starts_in_hand(role);
    Rights {
        promotions: roles.clone().filter(|_| army.has_pawn).filter(may_become).map(promotion).collect(),
        drops: roles.filter(|_| settings.drops).filter(may_be_held).map(letter).collect(),
        home: Some(armies.home_rank(color).into()),
        castles: settings.castling,
        stays: settings.obstacles && settings.long_turns,
        ..Rights::default()
    }
}

fn general_rights(rules: &general::Rules, color: Color) -> Rights {
    let (draft, army) = (&rules.draft, rules.army(color));
    let starts_in_hand =
        |role: Role| rules.start().pockets().is_some_and(|held| held.count(role.of(color)) > 0);
    let mut rights = Rights {
        home: Some(draft.castling_rank_of(color)),
        castles: draft.castling,
        stays: draft.may_pass(color) || draft.has_duck,
        ..Rights::default()
    };
    for &role in &army.roles {
        let (piece, zone) = (army.piece(role), rules.grid.squares(army.promotion_region));
        let is_sittuyins = draft.sittuyin_promotion && piece.kind == Kind::PAWN;
        for &new in army.promotions.iter().filter(|_| piece.promotes || is_sittuyins) {
            let manner = if is_sittuyins { Manner::AsNewPiece(new) } else { Manner::Entering };
            rights.promotions.push(Promotion { of: role, sign: new.to_char(), zone, manner });
        }
        if let Some(new) = piece.turns_into {
            let sign = if new.is_promoted() { '+' } else { '-' };
            rights.promotions.push(Promotion { of: role, sign, zone, manner: Manner::EnteringOrLeaving });
        }
        let may_be_held = !role.is_promoted() && (piece.kind != Kind::KING || starts_in_hand(role));
        if may_be_held && draft.piece_drops {
            rights.drops.extend([role].into_iter().chain(piece.turns_into.filter(|_| draft.drop_promoted)));
        }
        if may_be_held && draft.seirawan_gating && (draft.captures_to_hand || starts_in_hand(role)) {
            rights.entrants.push(role);
        }
    }
    rights
}
