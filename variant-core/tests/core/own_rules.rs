//! A user's rule set with state of its own gets everything that the built-in ones have.

use variant_core::prelude::*;
use variant_core::rules::{MoveTable, Refusal, Settings};
use variant_core::{Key, MoveSet, Placement, Setup, View};

/// Each side may move its queen twice in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct TiredQueens {
    moves_made: [u8; 2],
}

impl Rules for TiredQueens {
    fn name(&self) -> &'static str {
        "tired-queens"
    }

    fn filter(&self, view: &View<impl Board>, moves: &mut MoveSet) {
        moves.retain(|mv| mv.role() != Role::Queen || self.moves_made[view.turn().index()] < 2);
    }

    fn refusal(&self, _: &View<impl Board>, _: Move) -> Option<Refusal> {
        Some(Refusal::new("the queen is tired"))
    }

    fn after_move(&mut self, before: &View<impl Board>, mv: Move, _: &mut Placement) {
        self.moves_made[before.turn().index()] += u8::from(mv.role() == Role::Queen);
    }

    fn decided(&self, _: &View<impl Board>) -> Option<Outcome> {
        (self.moves_made == [2, 2]).then_some(Outcome::draw(Reason::Rule("both queens asleep")))
    }

    fn read_state(&mut self, setup: &mut Setup) -> Result<(), &'static str> {
        self.moves_made = match *setup.extra_fields().as_bytes() {
            [] => [0, 0],
            [white @ b'0'..=b'2', b':', black @ b'0'..=b'2'] => [white - b'0', black - b'0'],
            _ => return Err("the queens' moves are written like 2:0"),
        };
        setup.set_extra_fields("");
        Ok(())
    }

    fn write_state(&self, setup: &mut Setup) {
        setup.set_extra_fields(&format!("{}:{}", self.moves_made[0], self.moves_made[1]));
    }

    fn key(&self) -> Key {
        Key::of_state(&self.moves_made.map(u64::from))
    }
}

type Tired = Variant<AnyBoard, TiredQueens>;

/// On each board, a game in which White's queen has gone out and come home.
fn games() -> impl Iterator<Item = Game<AnyBoard, TiredQueens>> {
    AnyBoard::all().map(|board| {
        let variant: Tired = format!("{}/Tired Queens", board.name()).parse().unwrap();
        let mut game = Game::new(variant.start().unwrap());
        for text in ["e2e3", "e7e6", "d1e2", "g8f6", "e2d1", "f6g8"] {
            game.play(game.position().parse_uci(text).unwrap()).unwrap();
        }
        game
    })
}

#[test]
fn its_state_decides_the_moves_and_explains_a_refusal() {
    for game in games() {
        let position = game.position();
        assert!(position.legal_moves().iter().all(|mv| mv.role() != Role::Queen));
        assert_eq!(position.count_moves(), position.legal_moves().len());
        assert_eq!(
            position.find_move(Square::D1, Square::E2, None).unwrap_err().to_string(),
            "the queen is tired"
        );
    }
}

#[test]
fn its_state_is_part_of_repetition_and_of_the_key() {
    for game in games() {
        assert_eq!(game.positions()[2].placement(), game.position().placement());
        assert_eq!(game.repetitions(), 1);
        assert_ne!(game.positions()[2].key(), game.position().key());
        for pair in game.positions().windows(2) {
            assert_eq!(pair[1].key_from(&pair[0], pair[0].key()), pair[1].key());
        }
    }
}

#[test]
fn its_state_is_stored_in_every_form() {
    for game in games() {
        let (position, variant) = (*game.position(), game.position().variant());
        assert!(position.fen().ends_with(" w KQkq - 2:0 4 4"), "{position}");
        assert_eq!(variant.parse_fen(&position.fen()), Ok(position));
        assert_eq!(variant.unpack(&position.pack()), Ok(position));
        assert_eq!(variant.start().as_ref(), Ok(game.start()));
        #[cfg(feature = "serde")]
        crate::saved::assert_survives(&(position, game));
    }
}

#[test]
fn its_own_words_reach_faults_and_outcomes() {
    let read = |state| Tired::default().parse_fen(&format!("3qk3/8/8/8/8/8/8/3QK3 w - - {state} 0 1"));
    assert!(read("3:0").unwrap_err().to_string().contains("the queens' moves are written like 2:0"));
    let asleep = read("2:2").unwrap();
    assert_eq!(asleep.outcome().unwrap().to_string(), "draw (both queens asleep)");
    assert!(!asleep.has_moves());
}

/// A queen must move if it can. It asks for several kings too, which check does not allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct RestlessQueens;

impl Rules for RestlessQueens {
    fn name(&self) -> &'static str {
        "restless-queens"
    }

    fn settings(&self) -> Settings {
        Settings::ORTHODOX.with_table_filter().with_promotions(&[Role::Rook, Role::King])
    }

    fn kings(&self, _: &View<impl Board>, _: Color) -> std::ops::RangeInclusive<usize> {
        1..=9
    }

    fn filter_table(&self, _: &View<impl Board>, table: &mut MoveTable) {
        if table.iter().any(|moves| moves.role() == Role::Queen) {
            table.iter_mut().for_each(|moves| moves.retain(|mv| mv.role() == Role::Queen));
        }
    }
}

#[test]
fn a_table_holds_no_empty_set_and_check_allows_one_king_only() {
    let count = |fen: &str| Position::<AnyBoard, RestlessQueens>::from_fen(fen).map(|p| p.count_moves()).ok();
    assert_eq!(count("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -"), Some(20));
    assert_eq!(count("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w - -"), Some(4));
    assert_eq!(count("7k/P7/8/8/8/8/8/K7 w - -"), Some(3 + 1));
    assert_eq!(count("7k/8/8/8/3K4/8/8/K7 w - -"), None);
}
