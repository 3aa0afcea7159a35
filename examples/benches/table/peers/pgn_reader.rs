use std::hint::black_box;
use std::ops::ControlFlow;
use std::sync::Arc;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Move, Position};

use crate::contestant::Contestant;

pub fn replay(pgn: Arc<[u8]>) -> Contestant {
    Contestant::counting("pgn-reader + shakmaty", move || {
        let mut plies = 0;
        for_each_move(black_box(&pgn), |_, _| plies += 1);
        plies
    })
}

/// Plays every game's main line, and shows each move with the position before it.
pub fn for_each_move(pgn: &[u8], visit: impl FnMut(&Chess, Move)) {
    Reader::new(pgn).visit_all_games(&mut Replay(visit)).expect("pgn-reader reads the games");
}

struct Replay<F>(F);

impl<F: FnMut(&Chess, Move)> Visitor for Replay<F> {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Option<Chess>> {
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Option<Chess>, name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).expect("shakmaty reads the FEN tag");
            *start = Some(fen.into_position(CastlingMode::Standard).expect("the start is valid"));
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Option<Chess>) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<()> {
        let mv = written.san.to_move(position).expect("shakmaty finds the move");
        self.0(position, mv);
        position.play_unchecked(mv);
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) {
        black_box(&position);
    }
}
