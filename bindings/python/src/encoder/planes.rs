//! A position as a stack of planes, each with a byte for every square.

use variant_notation::wide::prelude::*;

/// What one plane shows. Its pieces and colours are those of the position as it is seen.
#[derive(Clone, Copy)]
enum Plane {
    Piece(Piece),
    InHand(Piece),
    Promoted,
    Obstacles,
    CastlingRooks,
    Gates,
    EnPassant,
    ChecksLeft(Color),
    BlackToMove,
    MidTurn,
    HalfmoveClock,
}

pub struct Planes {
    board: Board,
    planes: Vec<Plane>,
}

impl Planes {
    /// Their order is a stored format, since models are trained on it.
    pub fn new(variant: &Variant) -> Self {
        // Both sides get every kind, so that the colours can be exchanged.
        let mut roles: Vec<_> = variant.pieces().map(Piece::role).collect();
        roles.sort_by_key(|role| {
            (role.is_promoted(), "PNBRQK".find(role.to_char()).unwrap_or(6), role.to_char())
        });
        roles.dedup();
        let pieces = || Color::ALL.into_iter().flat_map(|color| roles.iter().map(move |role| role.of(color)));
        let start = variant.start().ok().map(|start| start.to_setup());

        let mut planes: Vec<_> = pieces().map(Plane::Piece).collect();
        if start.as_ref().is_none_or(|start| start.pockets().is_some()) {
            planes.extend(pieces().filter(|piece| !piece.role().is_promoted()).map(Plane::InHand));
            planes.push(Plane::Promoted);
        }
        if start.as_ref().is_none_or(|start| start.remaining_checks(Color::White).is_some()) {
            planes.extend(Color::ALL.map(Plane::ChecksLeft));
        }
        if start.as_ref().is_none_or(|start| !start.gates().is_empty()) {
            planes.push(Plane::Gates);
        }
        if variant.has_long_turns() {
            planes.push(Plane::MidTurn);
        }
        planes.extend([
            Plane::Obstacles,
            Plane::CastlingRooks,
            Plane::EnPassant,
            Plane::BlackToMove,
            Plane::HalfmoveClock,
        ]);
        Self { board: variant.board(), planes }
    }

    /// Planes, ranks and files.
    pub fn shape(&self) -> (usize, usize, usize) {
        (self.planes.len(), self.board.ranks().len(), self.board.files().len())
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.planes.iter().map(|plane| match plane {
            Plane::Piece(piece) => piece.to_string(),
            Plane::InHand(piece) => format!("{piece} in hand"),
            Plane::Promoted => "promoted".into(),
            Plane::Obstacles => "obstacles".into(),
            Plane::CastlingRooks => "castling rooks".into(),
            Plane::Gates => "gates".into(),
            Plane::EnPassant => "en passant".into(),
            Plane::ChecksLeft(Color::White) => "white checks left".into(),
            Plane::ChecksLeft(Color::Black) => "black checks left".into(),
            Plane::BlackToMove => "black to move".into(),
            Plane::MidTurn => "mid-turn".into(),
            Plane::HalfmoveClock => "halfmove clock".into(),
        })
    }

    /// Fills bytes that are all zero. If `is_turned`, the board is upside down and the colours are exchanged.
    pub fn write(&self, position: &Position, is_turned: bool, bytes: &mut [u8]) {
        let (setup, (_, ranks, files)) = (position.to_setup(), self.shape());
        let side = |color: Color| if is_turned { !color } else { color };
        let own = |piece: Piece| piece.role().of(side(piece.color()));
        let everywhere =
            |value: u8| (if value == 0 { SquareSet::EMPTY } else { self.board.squares() }, value);
        for (&plane, bytes) in self.planes.iter().zip(bytes.chunks_mut(ranks * files)) {
            let (squares, value) = match plane {
                Plane::Piece(piece) => (setup.placement().by_piece(own(piece)), 1),
                Plane::InHand(piece) => everywhere(setup.pockets().map_or(0, |held| held.count(own(piece)))),
                Plane::Promoted => (setup.promoted(), 1),
                Plane::Obstacles => (setup.placement().obstacles(), 1),
                Plane::CastlingRooks => (setup.castling_rooks(), 1),
                Plane::Gates => (setup.gates(), 1),
                Plane::EnPassant => (position.en_passant().into(), 1),
                Plane::ChecksLeft(color) => everywhere(setup.remaining_checks(side(color)).unwrap_or(0)),
                Plane::BlackToMove => everywhere((position.turn() == Color::Black).into()),
                Plane::MidTurn => everywhere(position.is_mid_turn().into()),
                Plane::HalfmoveClock => everywhere(position.halfmove_clock().try_into().unwrap_or(u8::MAX)),
            };
            for square in squares {
                let square = if is_turned { self.board.flip_rank(square) } else { square };
                // The hexagon has no file j.
                let file = self.board.files().partition_point(|&file| file < square.file());
                bytes[square.rank().index() * files + file] = value;
            }
        }
    }
}
