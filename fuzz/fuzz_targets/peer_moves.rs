//! Legal moves against shakmaty. The input is choices (the variant, a Chess960 start, then moves), and maybe a FEN.
#![no_main]

use shakmaty::fen::Fen;
use shakmaty::variant::{Variant as PeerVariant, VariantPosition};
use shakmaty::{CastlingMode, Position as _};
use variant_fuzz::Choices;
use variant_notation::prelude::*;

const VARIANTS: [(&str, PeerVariant); 8] = [
    ("orthodox", PeerVariant::Chess),
    ("antichess", PeerVariant::Antichess),
    ("atomic", PeerVariant::Atomic),
    ("crazyhouse", PeerVariant::Crazyhouse),
    ("horde", PeerVariant::Horde),
    ("king-of-the-hill", PeerVariant::KingOfTheHill),
    ("racing-kings", PeerVariant::RacingKings),
    ("three-check", PeerVariant::ThreeCheck),
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut choices, fen) = Choices::split(input);
    let (name, peer_variant) = choices.pick(VARIANTS.into_iter());
    let variant: Variant = name.parse().unwrap();
    let start = Start::new(((518 + 256 * choices.number() + choices.number()) % 960) as u16).unwrap();
    let from_fen = variant.parse_fen(&String::from_utf8_lossy(fen)).ok();
    let mut ours = from_fen.or(variant.start_from(start).ok()).or(variant.start().ok()).unwrap();

    // The peer refuses some positions that no game can reach.
    let Ok(setup) = Fen::from_ascii(ours.fen().as_bytes()).map(Fen::into_setup) else { return };
    let peer = VariantPosition::from_setup(peer_variant, setup, CastlingMode::Chess960);
    let Ok(mut peer) = peer else { return };

    for _ in 0..(input.len() - fen.len()).min(300) {
        let our_moves = sorted(ours.legal_moves().into_iter().map(|mv| (name_ours(mv), mv)));
        let peer_moves = sorted(peer.legal_moves().into_iter().map(|mv| (name_peers(mv), mv)));
        assert_eq!(our_moves.0, peer_moves.0, "{ours:?}");
        assert_eq!(ours.count_moves(), peer_moves.0.len());
        if our_moves.0.is_empty() {
            return;
        }
        let index = choices.number() % our_moves.0.len();
        ours.play(our_moves.1[index]).unwrap();
        peer.play_unchecked(peer_moves.1[index]);
    }
});

/// The letter of the man that arrives, its origin, and its target, which for castling is the rook.
type Name = (char, Option<usize>, usize);

fn name_ours(mv: Move) -> Name {
    let to = mv.castling().map_or(mv.to(), |castling| castling.rook_from());
    (mv.promotion().unwrap_or(mv.role()).to_char(), mv.from().map(Square::index), to.index())
}

fn name_peers(mv: shakmaty::Move) -> Name {
    (mv.promotion().unwrap_or(mv.role()).upper_char(), mv.from().map(usize::from), mv.to().into())
}

fn sorted<T>(named: impl Iterator<Item = (Name, T)>) -> (Vec<Name>, Vec<T>) {
    let mut named: Vec<_> = named.collect();
    named.sort_unstable_by_key(|&(name, _)| name);
    named.into_iter().unzip()
}
