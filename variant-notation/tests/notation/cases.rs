//! Inputs that chess libraries get wrong, and moves as people write them.

use variant_notation::prelude::*;
use variant_notation::{Claim, UciStyle};

use crate::support::{only_game, position, rows};

#[test]
fn pitfalls() {
    for [kind, variant, fen, input, expected, shows] in rows(include_str!("../data/pitfalls.tsv")).skip(1) {
        let found = answer(kind, variant, fen, input);
        assert_eq!(found.as_deref().unwrap_or("error"), expected, "{shows}");
    }
}

fn answer(kind: &str, name: &str, fen: &str, input: &str) -> Option<String> {
    let (variant, at): (Variant, _) = (name.parse().unwrap(), || position(name, fen));
    let style = if name == "chess960" { UciStyle::KingTakesRook } else { UciStyle::Orthodox };
    Some(match kind {
        "san-read" => at().uci(at().parse_san(input).ok()?, style).unwrap().to_string(),
        "san-write" => at().san(at().parse_uci(input).unwrap()).unwrap().to_string(),
        "fen-read" => variant.parse_fen(input).ok()?.fen(),
        "perft" => at().perft(input.parse().unwrap()).to_string(),
        "outcome" => {
            let mut game = Game::new(at());
            for text in input.split(' ').filter(|&text| text != "-") {
                game.play(game.position().parse_uci(text).unwrap()).unwrap();
            }
            state_of(&game)
        }
        "pgn-read" => {
            let ending = |game| {
                let summary = Replay::new(variant).check(&game).ok()?;
                Some(format!("{} {}", summary.plies(), summary.position().fen()))
            };
            pgn::games(input.replace("\\n", "\n").as_bytes())
                .map(ending)
                .collect::<Option<Vec<_>>>()?
                .join(" | ")
        }
        _ => panic!("unknown kind {kind}"),
    })
}

fn state_of(game: &Game) -> String {
    match game.outcome().map(|outcome| (outcome.reason(), outcome.winner())) {
        Some((Reason::Checkmate, _)) => "checkmate".into(),
        Some((Reason::InsufficientMaterial, _)) => "insufficient".into(),
        Some((_, Some(winner))) => format!("{winner}-wins").to_lowercase(),
        Some((reason, None)) => reason.to_string(),
        None if game.claims().any(|claim| claim == Claim::Threefold) => "threefold".into(),
        None => "ongoing".into(),
    }
}

#[test]
fn written_forms_alone_and_inside_pgn() {
    for [text, language, fen, means, must] in rows(include_str!("../data/written-forms.tsv")).skip(1) {
        let (start, language): (_, Language) = (position("chess", fen), language.parse().unwrap());
        let mut meant = Game::new(start);
        for uci in means.split(' ').filter(|&uci| uci != "-") {
            meant.record(meant.position().parse_uci(uci).unwrap()).unwrap();
        }
        let judge = |read: Option<Vec<Move>>| match read {
            Some(moves) => assert!(must != "refuse" && moves == meant.moves(), "{text} is read as {moves:?}"),
            None => assert_ne!(must, "read", "{text} is refused"),
        };

        if meant.moves().len() <= 1 {
            judge(
                MoveReader::new(language.clone()).read(&start, text).ok().map(|reading| vec![reading.mv()]),
            );
        }
        let pgn = format!("[FEN \"{fen}\"]\n\n{text}\n");
        let read = Replay::default().language(language).tree(&only_game(&pgn));
        judge(read.ok().map(|(tree, _)| tree.to_game().moves().to_vec()));
    }
}
