//! The movement of fairy men on one board, compiled into tables.
//!
//! A leap is a lookup, and a whole rook's or bishop's move is the geometry's. Only what is left, such as a rider with a
//! range, a lame leap or a hopper, is kept as a list of ways to try.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use once_cell::race::OnceBox;

use super::movement::{Manner, Term, UNLIMITED};
use super::{Armies, Way};
use crate::{AnyBoard, Board, Color, Piece, Placement, Pole, Role, Square, SquareSet, View};

pub(crate) struct Tables {
    pub armies: &'static Armies,
    pub board: AnyBoard,
    /// By colour.
    sides: Vec<Side>,
}

struct Side {
    /// By role.
    men: Vec<Reach>,
    /// By target and role: the squares from which a leap captures there.
    leapers: [[SquareSet; 6]; 64],
    /// The same for the ways, open or not.
    stalkers: [[SquareSet; 6]; 64],
    has_hoppers: bool,
}

/// Where one man can go.
pub(super) struct Reach {
    /// By origin.
    leaps: [Targets; 64],
    /// What it may do as a rook, and as a bishop. Each set is empty or the whole board.
    straight: Targets,
    diagonal: Targets,
    ways: Vec<Way>,
    /// By origin: where its ways start in the list.
    starts: [u16; 65],
    /// By origin: the targets of its quiet moves that are not initial ones, whatever is in the way.
    pub unhindered: [SquareSet; 64],
    /// By origin: the targets of its initial moves alone.
    pub initial: [SquareSet; 64],
    mobile: SquareSet,
    /// The role in chess of the man that moves as it does.
    pub moves_like: Option<Role>,
}

/// The squares that a man could move to if they were empty, and those that it attacks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Targets {
    pub quiet: SquareSet,
    pub captures: SquareSet,
}

impl Targets {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, allowed: Self, squares: SquareSet) {
        self.quiet |= allowed.quiet & squares;
        self.captures |= allowed.captures & squares;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(way: &Way) -> Self {
        let to = SquareSet::from(way.to);
        Self { quiet: to.when(way.is_quiet), captures: to.when(way.captures) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn all(self) -> SquareSet {
        self.quiet | self.captures
    }
}

impl Tables {
    #[cold]
    #[inline(never)]
    pub fn compile_into(
        slot: &'static OnceBox<Self>,
        armies: &'static Armies,
        board: AnyBoard,
    ) -> &'static Self {
        let sides = || Color::ALL.iter().map(|&color| Side::compile(armies, board, color)).collect();
        slot.get_or_init(|| Box::new(Self { armies, board, sides: sides() }))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn reach(&self, piece: Piece) -> &Reach {
        &self.sides[piece.color().index()].men[piece.role().index()]
    }

    /// The role in chess of the man that moves as this one does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn moves_like(&self, piece: Piece) -> Option<Role> {
        self.reach(piece).moves_like
    }

    /// The squares from which a man could move on an empty board.
    #[inline]
    pub fn mobile_squares(&self, piece: Piece) -> SquareSet {
        self.reach(piece).mobile
    }

    /// Whether a side has a man that captures by hopping over another.
    #[inline]
    pub fn has_hoppers(&self, color: Color) -> bool {
        self.sides[color.index()].has_hoppers
    }

    /// Where a man could go from a square, if these were the occupied ones.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn targets(
        &self,
        view: &View<impl Board>,
        piece: Piece,
        from: Square,
        occupied: SquareSet,
    ) -> Targets {
        let reach = self.reach(piece);
        let mut targets = reach.leaps[from.index()];
        if !reach.straight.all().is_empty() {
            targets.add(reach.straight, view.rook(from, occupied));
        }
        if !reach.diagonal.all().is_empty() {
            targets.add(reach.diagonal, view.bishop(from, occupied));
        }
        for way in reach.ways_from(from) {
            targets.add(Targets::of(way), SquareSet::ALL.when(way.is_open(occupied)));
        }
        targets
    }

    /// One side's men, sorted so that it is quick to ask what they attack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn force(&self, men: &Placement, color: Color) -> Force<'_> {
        let (side, own) = (&self.sides[color.index()], men.by_color(color));
        let mut force =
            Force { side, by_role: [own; 6], straight: SquareSet::EMPTY, diagonal: SquareSet::EMPTY };
        for (role, reach) in Role::ALL.into_iter().zip(&side.men) {
            let these = men.by_role(role) & own;
            force.by_role[role.index()] = these;
            force.straight |= these & reach.straight.captures;
            force.diagonal |= these & reach.diagonal.captures;
        }
        force
    }

    /// One side's men that could capture by a way over a pole.
    pub fn pole_attackers(&self, men: &Placement, pole: Pole, by: Color) -> SquareSet {
        let crosses =
            |way: Way| way.captures && way.poles.contains(&Some(pole)) && way.is_open(men.occupied());
        let attacks = |&(from, piece): &(Square, Piece)| {
            piece.color() == by
                && self.armies.paths(self.board, piece, from).iter().any(|path| path.ways().any(crosses))
        };
        men.iter().filter(attacks).map(|(from, _)| from).collect()
    }
}

/// One side's men in a position.
pub(crate) struct Force<'a> {
    side: &'a Side,
    by_role: [SquareSet; 6],
    /// Those that capture as a rook does, and as a bishop.
    pub straight: SquareSet,
    pub diagonal: SquareSet,
}

impl Force<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn among(&self, origins: &[SquareSet; 6]) -> SquareSet {
        let mut found = SquareSet::EMPTY;
        for (men, origins) in self.by_role.iter().zip(origins) {
            found |= *men & *origins;
        }
        found
    }

    /// Those that attack a square by a leap.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn leapers(&self, square: Square) -> SquareSet {
        self.among(&self.side.leapers[square.index()])
    }

    /// Those that have a listed way of capturing on a square, open or not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn stalkers(&self, square: Square) -> SquareSet {
        self.among(&self.side.stalkers[square.index()])
    }

    /// Those that would attack a square, if these were the occupied ones.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn attackers(&self, view: &View<impl Board>, square: Square, occupied: SquareSet) -> SquareSet {
        let mut found = self.leapers(square);
        if !self.straight.is_empty() {
            found |= view.rook(square, occupied) & self.straight;
        }
        if !self.diagonal.is_empty() {
            found |= view.bishop(square, occupied) & self.diagonal;
        }
        if !self.stalkers(square).is_empty() {
            found |= self.attackers_by_ways(square, occupied);
        }
        found
    }

    #[inline(never)]
    fn attackers_by_ways(&self, square: Square, occupied: SquareSet) -> SquareSet {
        let takes = |way: &Way| way.to == square && way.captures && way.is_open(occupied);
        let kinds = self.side.men.iter().zip(self.by_role).zip(self.side.stalkers[square.index()]);
        kinds
            .map(|((reach, men), origins)| {
                (men & origins).filter(|from| reach.ways_from(from).iter().any(takes))
            })
            .collect()
    }
}

impl Side {
    fn compile(armies: &Armies, board: AnyBoard, color: Color) -> Self {
        let men = Role::ALL.iter().map(|role| Reach::compile(armies, board, role.of(color))).collect();
        let mut side = Self {
            men,
            leapers: [[SquareSet::EMPTY; 6]; 64],
            stalkers: [[SquareSet::EMPTY; 6]; 64],
            has_hoppers: armies.has_hoppers(color),
        };
        for (role, reach) in side.men.iter().enumerate() {
            for from in armies.squares() {
                for to in reach.leaps[from.index()].captures {
                    side.leapers[to.index()][role] |= from;
                }
                for way in reach.ways_from(from).iter().filter(|way| way.captures) {
                    side.stalkers[way.to.index()][role] |= from;
                }
            }
        }
        side
    }
}

impl Reach {
    fn compile(armies: &Armies, board: AnyBoard, piece: Piece) -> Self {
        let mut reach = Self {
            leaps: [Targets::default(); 64],
            straight: Targets::default(),
            diagonal: Targets::default(),
            ways: Vec::new(),
            starts: [0; 65],
            unhindered: [SquareSet::EMPTY; 64],
            initial: [SquareSet::EMPTY; 64],
            mobile: SquareSet::EMPTY,
            moves_like: armies.moves_like(piece),
        };
        let Some(man) = armies.man(piece) else { return reach };
        let is_pawn = piece.role() == Role::Pawn && armies.of(piece.color()).has_pawn;
        let slides_freely = man.region == SquareSet::ALL && !(is_pawn && board.has_poles());
        let terms = man.movement().terms().iter();
        let terms: Vec<Term> = terms
            .map(|&term| if slides_freely { reach.take_slide(term, armies.squares()) } else { term })
            .collect();

        for from in SquareSet::ALL {
            let index = from.index();
            for &term in terms.iter().filter(|_| armies.squares().contains(from)) {
                armies.trace(board, piece, from, term, &mut |path| {
                    for way in path.ways() {
                        if way.between.is_empty() {
                            reach.leaps[index].add(Targets::of(&way), SquareSet::ALL);
                        } else {
                            reach.ways.push(way);
                        }
                        let list = if path.is_initial { &mut reach.initial } else { &mut reach.unhindered };
                        list[index] |=
                            Targets::of(&way).quiet.when(!path.is_initial || way.poles[0].is_none());
                    }
                });
            }
            reach.unhindered[index] |= (reach.straight.quiet & board.rook_attacks(from, SquareSet::EMPTY))
                | (reach.diagonal.quiet & board.bishop_attacks(from, SquareSet::EMPTY));
            reach.initial[index] -= reach.unhindered[index];
            reach.mobile |= SquareSet::from(from).when(!reach.unhindered[index].is_empty());
            // Twelve terms in eight directions have at most 720 ways from a square, so the count fits.
            reach.starts[index + 1] = reach.ways.len() as u16;
        }
        reach
    }

    /// Takes over what a term has of a whole rook's or bishop's move, and returns the rest.
    fn take_slide(&mut self, mut term: Term, squares: SquareSet) -> Term {
        if term.long == 1 && term.range == UNLIMITED && term.manner == Manner::Plain && !term.is_initial {
            let slide = if term.short == 0 { &mut self.straight } else { &mut self.diagonal };
            for (images, allowed) in
                [(&mut term.quiet, &mut slide.quiet), (&mut term.captures, &mut slide.captures)]
            {
                if *images == Term::EVERY_WAY {
                    (*images, *allowed) = (0, squares);
                }
            }
        }
        term
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ways_from(&self, from: Square) -> &[Way] {
        let [start, end] = [self.starts[from.index()], self.starts[from.index() + 1]];
        self.ways.get(usize::from(start)..usize::from(end)).unwrap_or_default()
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.armies.fmt(f)
    }
}
