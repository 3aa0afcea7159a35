//! Random things that the people around a game do, whether or not they may.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use variant_core::GameError;
use variant_core::prelude::*;

use crate::support::POSITIONS;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Play(Index),
    Point(Index),
    Choose(Index),
    PlayAnything(u16),
    Pass,
    Undo,
    Offer(Color),
    Accept(Color),
    Decline(Color),
    Claim(Claim, Option<Index>),
    Resign(Color),
    TimeOut(Color),
    Adjudicate(Option<Color>),
}

/// A position of any variant, often with its clock close to the fifty moves.
pub fn game_start() -> impl Strategy<Value = Position> {
    (select(&POSITIONS[..]), select(&[0, 98, 145][..])).prop_map(|(position, clock)| {
        let mut setup = position.to_setup();
        setup.set_halfmove_clock(clock);
        position.variant().set_up(&setup).unwrap()
    })
}

pub fn action() -> impl Strategy<Value = Action> {
    let (index, color) = (any::<Index>, || select(&Color::ALL[..]));
    let claim = (select(&[Claim::Threefold, Claim::FiftyMoves][..]), any::<Option<Index>>());
    prop_oneof![
        12 => index().prop_map(Action::Play),
        8 => index().prop_map(Action::Point),
        12 => index().prop_map(Action::Choose),
        1 => any::<u16>().prop_map(Action::PlayAnything),
        2 => Just(Action::Pass),
        10 => Just(Action::Undo),
        3 => color().prop_map(Action::Offer),
        2 => prop_oneof![color().prop_map(Action::Accept), color().prop_map(Action::Decline)],
        2 => claim.prop_map(|(claim, intended)| Action::Claim(claim, intended)),
        1 => prop_oneof![
            color().prop_map(Action::Resign),
            color().prop_map(Action::TimeOut),
            proptest::option::of(color()).prop_map(Action::Adjudicate),
        ],
    ]
}

impl Action {
    pub fn apply(self, game: &mut Game) -> Result<(), GameError> {
        let position = *game.position();
        let moves = game.pointed().map_or(position.legal_moves(), |target| position.choices(target));
        let pick = |index: Index| if moves.is_empty() { Move::NULL } else { *index.get(&moves) };
        match self {
            Action::Play(index) => game.play(pick(index)),
            Action::Point(index) => game.point(pick(index).to()).map(drop),
            Action::Choose(index) => game.choose(pick(index)),
            Action::PlayAnything(bits) => game.play(Move::from_bits(bits)),
            Action::Pass => game.record(Move::NULL),
            Action::Undo => game.undo(),
            Action::Offer(player) => game.offer_draw(player),
            Action::Accept(player) => game.accept_draw(player),
            Action::Decline(player) => game.decline_draw(player),
            Action::Claim(claim, None) => game.claim(claim),
            Action::Claim(claim, Some(index)) => game.claim_with(claim, pick(index)),
            Action::Resign(player) => game.resign(player),
            Action::TimeOut(player) => game.time_out(player),
            Action::Adjudicate(winner) => game.adjudicate(winner),
        }
    }
}
