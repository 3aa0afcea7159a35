//! The ways that men take over the board, before any layout gives them a place in the picture.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use variant_core::{
    AnyBoard, Board, Color, Direction, Piece, Placement, Pole, Rank, Role, Square, SquareSet,
};

/// One step or leap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hop {
    pub from: Square,
    pub to: Square,
    /// How many files it goes to the east, over the seam if need be. Over a pole, how it slants on the way there.
    pub files: i8,
    pub pole: Option<Pole>,
}

impl Hop {
    /// The short way to a square, over a pole if a king or knight would go so.
    fn leap(board: AnyBoard, role: Option<Role>, from: Square, to: Square) -> Self {
        let over_pole = match role {
            Some(Role::Knight) => board.knight_attacks(from).contains(to) && to.rank() == from.rank(),
            Some(Role::King) => to == from.opposite(),
            _ => false,
        };
        let pole = board.pole_at(from).filter(|_| over_pole);
        let files = match to.file() as i8 - from.file() as i8 {
            _ if pole.is_some() => 0,
            files if board.has_seam() && files.abs() > 4 => files - 8 * files.signum(),
            files => files,
        };
        Self { from, to, files, pole }
    }
}

/// Hops, each from where the last one ended. It displays as its squares and poles: `a7 a8 Y e8`.
#[derive(Clone, Debug)]
pub(super) struct Way(pub Vec<Hop>);

impl Way {
    /// A whole line, whatever stands on it: up to an edge, or round to `from` again.
    fn line(board: AnyBoard, from: Square, mut direction: Direction) -> Self {
        let (mut hops, mut at) = (Vec::new(), from);
        while let Some(step) = board.step(at, direction) {
            hops.push(Hop { from: at, to: step.square(), files: direction.files(), pole: step.pole() });
            (at, direction) = (step.square(), step.direction());
            if at == from {
                break;
            }
        }
        Self(hops)
    }

    /// The way that an arrow takes.
    pub fn between(board: AnyBoard, men: &Placement, from: Square, to: Square) -> Self {
        let role = men.role_at(from).or(men.role_at(to));
        let routes = board.routes(from, to).filter(|route| slides(role).contains(&route.direction()));
        match routes.min_by_key(|route| (route.between().intersects(men.occupied()), route.between().len())) {
            Some(route) => Self::line(board, from, route.direction()).first(route.between().len() + 1),
            None => Self(vec![Hop::leap(board, role, from, to)]),
        }
    }

    fn first(mut self, hops: usize) -> Self {
        self.0.truncate(hops);
        self
    }

    pub fn squares(&self) -> SquareSet {
        self.0.iter().map(|hop| hop.to).collect()
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.first().map_or(Ok(()), |hop| write!(f, "{}", hop.from))?;
        self.0.iter().try_for_each(|hop| match hop.pole {
            Some(pole) => write!(f, " {pole} {}", hop.to),
            None => write!(f, " {}", hop.to),
        })
    }
}

/// Where one man can go by its movement alone.
#[derive(Clone, Debug)]
pub(super) struct Routes {
    pub from: Square,
    /// One for each direction or leap. The two ways round an open ring are one.
    pub open: Vec<Way>,
    /// The whole of each line that is blocked somewhere.
    pub blocked: Vec<Way>,
}

impl Routes {
    pub fn of(
        board: AnyBoard,
        men: &Placement,
        from: Square,
        en_passant: Option<(Square, Color)>,
    ) -> Option<Self> {
        let piece = men.piece_at(from)?;
        let leaps = match piece.role() {
            Role::Pawn => pawn_targets(board, men, from, piece.color(), en_passant),
            Role::Knight => board.knight_attacks(from),
            Role::King => board.neighbours(from),
            _ => SquareSet::EMPTY,
        };
        let leaps = (leaps - men.by_color(piece.color())).iter();
        let open = leaps.map(|to| Way(vec![Hop::leap(board, Some(piece.role()), from, to)])).collect();
        let mut routes = Self { from, open, blocked: Vec::new() };
        routes.add_lines(board, men, piece);
        Some(routes)
    }

    fn add_lines(&mut self, board: AnyBoard, men: &Placement, piece: Piece) {
        let others = men.occupied() - self.from;
        let mut rings_met = Vec::new();
        for &direction in slides(Some(piece.role())) {
            let line = Way::line(board, self.from, direction);
            let is_new = !rings_met.contains(&line.squares());
            rings_met.push(line.squares());
            let Some(blocker) = line.0.iter().position(|hop| others.contains(hop.to)) else {
                self.open.extend(Some(line).filter(|line| is_new && !line.0.is_empty()));
                continue;
            };
            let length = blocker + usize::from(men.by_color(!piece.color()).contains(line.0[blocker].to));
            self.open.extend((length > 0).then(|| line.clone().first(length)));
            self.blocked.extend(is_new.then_some(line));
        }
    }
}

fn slides(role: Option<Role>) -> &'static [Direction] {
    match role {
        Some(Role::Bishop) => {
            &[Direction::NorthEast, Direction::NorthWest, Direction::SouthEast, Direction::SouthWest]
        }
        Some(Role::Rook) => &Direction::STRAIGHT,
        Some(Role::Queen) => &Direction::ALL,
        _ => &[],
    }
}

fn pawn_targets(
    board: AnyBoard,
    men: &Placement,
    from: Square,
    color: Color,
    en_passant: Option<(Square, Color)>,
) -> SquareSet {
    let push = |squares| board.shift(squares, color.forward()) - men.occupied();
    let one = push(from.into());
    let two = push(one).when(matches!(color.rank(from.rank()), Rank::First | Rank::Second));
    let passed = en_passant.and_then(|(square, captor)| (captor == color).then_some(square));
    let attacks: SquareSet = color.pawn_captures().iter().map(|&way| board.shift(from.into(), way)).collect();
    one | two | (attacks & (men.by_color(!color) | SquareSet::from(passed)))
}
