use std::cell::Cell;
use std::hint::black_box;
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::sync::Arc;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position};

use crate::contestant::Contestant;
use crate::corpus::ending;

/// Ordinary chess, with the fixed type.
pub fn replay(pgn: Arc<[u8]>) -> Contestant {
    replay_as::<Chess>(pgn)
}

/// Whatever each game's `Variant` tag names.
pub fn replay_variants(pgn: Arc<[u8]>) -> Contestant {
    replay_as::<VariantPosition>(pgn)
}

fn replay_as<P: Start>(pgn: Arc<[u8]>) -> Contestant {
    let (mut endings, plies) = (Vec::new(), Cell::new(0));
    let fen = |end: &P| Fen::from_position(end, EnPassantMode::Legal);
    play_games(
        &pgn,
        |_, _| plies.update(|plies| plies + 1),
        |end| endings.push(ending(&format!("{}\t{}", plies.take(), fen(end)))),
    );
    let run = move || {
        let mut plies = 0;
        play_games::<P>(black_box(&pgn), |_, _| plies += 1, |end| _ = black_box(end));
        plies
    };
    Contestant { answers: endings, ..Contestant::counting("pgn-reader + shakmaty", run) }
}

/// Plays every game's main line. Shows each move with the position before it, and each final position.
pub fn play_games<P: Start>(pgn: &[u8], mut on_move: impl FnMut(&P, Move), mut on_end: impl FnMut(&P)) {
    let mut replay = Replay { on_move: &mut on_move, on_end: &mut on_end, position: PhantomData };
    Reader::new(pgn).visit_all_games(&mut replay).expect("pgn-reader reads the games");
}

/// A position that a game's tags can give.
pub trait Start: Position + Clone + 'static {
    const HAS_VARIANTS: bool;

    fn start(variant: Variant, fen: Option<Fen>) -> Self;
}

impl Start for Chess {
    const HAS_VARIANTS: bool = false;

    fn start(_: Variant, fen: Option<Fen>) -> Self {
        fen.map_or_else(Self::default, |fen| {
            fen.into_position(CastlingMode::Standard).expect("the start is valid")
        })
    }
}

impl Start for VariantPosition {
    const HAS_VARIANTS: bool = true;

    fn start(variant: Variant, fen: Option<Fen>) -> Self {
        let set_up = |fen: Fen| Self::from_setup(variant, fen.into_setup(), CastlingMode::Standard).ok();
        fen.map_or_else(|| Self::new(variant), |fen| set_up(fen).expect("the start is valid"))
    }
}

struct Replay<P, M, E> {
    on_move: M,
    on_end: E,
    position: PhantomData<P>,
}

impl<P: Start, M: FnMut(&P, Move), E: FnMut(&P)> Visitor for Replay<P, M, E> {
    type Tags = (Variant, Option<Fen>);
    type Movetext = P;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Self::Tags> {
        ControlFlow::Continue((Variant::Chess, None))
    }

    fn tag(&mut self, (variant, fen): &mut Self::Tags, name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if name == b"FEN" {
            *fen = Some(Fen::from_ascii(value.as_bytes()).expect("shakmaty reads the FEN tag"));
        } else if P::HAS_VARIANTS && name == b"Variant" {
            *variant = Variant::from_ascii(value.as_bytes()).expect("shakmaty knows the variant");
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (variant, fen): Self::Tags) -> ControlFlow<(), P> {
        ControlFlow::Continue(P::start(variant, fen))
    }

    fn san(&mut self, position: &mut P, written: SanPlus) -> ControlFlow<()> {
        let mv = written.san.to_move(position).expect("shakmaty finds the move");
        (self.on_move)(position, mv);
        position.play_unchecked(mv);
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: P) {
        (self.on_end)(&position);
    }
}
