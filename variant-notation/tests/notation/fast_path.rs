//! The fast path of a replay: that it is taken, and that it changes nothing.

use variant_notation::pgn::{Diagnostic, Summary};
use variant_notation::prelude::*;

use crate::support::{Dice, check, only_game, simple_variants};

#[test]
fn every_move_of_a_clean_game_takes_it_in_every_variant() {
    let (mut dice, mut kinds) = (Dice::new(), [0; 3]);
    for variant in simple_variants() {
        for language in [Language::ENGLISH, Language::GERMAN] {
            let game = dice.game(variant, 200);
            let text = GameTree::from(&game).export().style(Style::new(language)).to_string();
            let summary = Replay::default().detect_language().check(&only_game(&text)).unwrap();
            // Both a file and a rank, as in `Qa1b2`, are too rare to have a place there.
            let is_long = |word: &&str| {
                matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'h', b'1'..=b'8', b'a'..=b'x', ..])
            };
            assert_eq!(summary.position(), game.position());
            assert_eq!(
                summary.__fast_plies() + text.split_whitespace().filter(is_long).count(),
                summary.plies(),
                "{text}"
            );
            for mv in game.moves() {
                let is = [mv.is_drop(), mv.promotion().is_some(), mv.castling().is_some()];
                kinds.iter_mut().zip(is).for_each(|(count, is)| *count += usize::from(is));
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 10), "{kinds:?}");
}

#[test]
fn a_pawn_is_dropped_with_or_without_its_letter() {
    let summary = check("[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. P@e4 @e6 4. a3 *").unwrap();
    assert_eq!((summary.plies(), summary.__fast_plies()), (7, 7));
}

/// Tabs in place of other white space keep a game from the replay's fast path.
#[test]
fn the_fast_replay_agrees_with_the_general_one() {
    let (mut all_plies, mut fast_plies) = ([0; 2], [0; 2]);
    let mut read = |text: &str, way: usize| {
        let (mut events, place) =
            (Vec::new(), |diagnostic: &Diagnostic| (diagnostic.kind(), diagnostic.span()));
        let verdict = Replay::default().visit(&only_game(text), |event| events.push(format!("{event:?}")));
        all_plies[way] += verdict.as_ref().map_or(0, Summary::plies);
        fast_plies[way] += verdict.as_ref().map_or(0, Summary::__fast_plies);
        let facts =
            |summary: Summary| (summary.plies(), summary.warnings().iter().map(place).collect::<Vec<_>>());
        (verdict.map(facts).map_err(|error| place(&error)), events)
    };
    let extras: Vec<_> =
        "{a}|{}|!|$1|(--)|.|...|7.|+|#|++|ch|mate|e.p.|(e.p.)|ep|+-|=|N|x|-|–|×|e4|\u{c}+|\u{1a}ch"
            .split('|')
            .collect();
    let (mut dice, variants) =
        (Dice::new(), simple_variants().chain([Variant::CHESS; 30]).collect::<Vec<_>>());
    for _ in 0..2000 {
        let variant = dice.pick(&variants);
        let written = GameTree::from(&dice.game(variant, 30)).to_string();
        let (tags, moves) = written.split_once("\n\n").unwrap();
        // Without the tags of a record, a game needs no result.
        let tags: String = tags.lines().skip(7).collect();
        let mut text = String::new();
        for word in moves.trim_end().rsplit_once([' ', '\n']).unwrap_or_default().0.split_whitespace() {
            let extra = (dice.below(12) == 0).then(|| dice.pick(&extras));
            for word in [word].into_iter().chain(extra) {
                let spaces = ["", "  ", "\n", "\r\n", " \r\n", "\r\n\r\n", "\n\n\n"];
                text.extend([word, if dice.below(4) == 0 { dice.pick(&spaces) } else { " " }]);
            }
        }
        // With no result, a last paragraph could be a caption.
        if text.replace([' ', '\r'], "").contains("\n\n") {
            text.push_str(" *");
        }
        let tabbed = text.replace([' ', '\n', '\r'], "\t");
        assert_eq!(
            read(&format!("{tags}{}", text.trim_end()), 0),
            read(&format!("{tags}{}", tabbed.trim_end()), 1),
            "{text:?}"
        );
    }
    assert!(all_plies[0] > 3000 && fast_plies[0] > all_plies[0] / 2, "{fast_plies:?} of {all_plies:?}");
    // Only the last word of a text has no tab after it.
    assert!(fast_plies[1] < all_plies[1] / 10, "{fast_plies:?} of {all_plies:?}");
}

#[test]
fn a_kept_main_line_is_that_of_the_tree() {
    let (mut dice, mut replay, mut times) = (Dice::new(), Replay::default().detect_language(), 0);
    for variant in simple_variants() {
        let mut tree = GameTree::from(&dice.game(variant, 150));
        for id in tree.main_line().map(|node| node.id()).collect::<Vec<_>>() {
            let other = tree.node(id).unwrap().position().legal_moves().first().copied();
            let is_branched = dice.below(10) == 0 && !tree.node(id).unwrap().children().is_empty();
            let side_line = other.filter(|_| is_branched).map(|mv| tree.add_move(id, mv).unwrap());
            for id in side_line.into_iter().chain([id]) {
                let comments = ["", "[%clk 0:00:07]", "[%eval #2] [%clk 1:00:00]", &"long ".repeat(30)];
                tree.notes_mut(id).unwrap().add_comment(dice.pick(&comments));
            }
        }
        // A wrong mark sends a move, and the comments after it, back to the interpreter.
        let text = tree.export().style(Style::new(Language::GERMAN)).to_string().replace("4 {", "4+ {");
        let (line, summary) = replay.main_line(&only_game(&text)).unwrap();
        let nodes = || tree.main_line().skip(1);
        assert_eq!((line.start(), summary.plies()), (tree.root().position(), nodes().count()));
        assert!(line.moves().iter().copied().eq(nodes().filter_map(|node| node.mv())));
        assert!(
            line.clocks().into_iter().flatten().zip(nodes()).all(|(left, node)| left == node.notes().clock())
        );
        assert!(
            line.evals().into_iter().flatten().zip(nodes()).all(|(eval, node)| eval == node.notes().eval())
        );
        times += line.clocks().into_iter().flatten().flatten().count();
    }
    assert!(times > 1000, "{times}");
}

/// Chess and crazyhouse skip most tests of the kings' safety. The last move of a run is played in full, so another follows.
#[test]
fn the_fast_replay_judges_every_move_of_a_piece_as_the_general_one_does() {
    let (mut dice, mut replay, mut verdicts) = (Dice::new(), Replay::default(), [0; 3]);
    for name in ["chess", "crazyhouse"].repeat(150) {
        let plies = 20 + dice.below(120);
        let position = *dice.game(name.parse().unwrap(), plies).position();
        let men = position.placement().iter().filter(|(_, piece)| piece.color() == position.turn());
        for (from, piece) in men {
            let letter = piece.to_char().to_ascii_uppercase();
            for to in position.view().reach(from) | Square::from_index(dice.below(64)) {
                let (file, takes) = (from.file(), position.placement().occupied().contains(to));
                let step = match (piece.role(), takes != (dice.below(10) == 0)) {
                    _ if dice.below(10) == 0 => format!("{letter}@{to}"),
                    (Role::Pawn, true) => format!("{file}x{to}"),
                    (Role::Pawn, false) => to.to_string(),
                    (_, true) => format!("{letter}x{to}"),
                    (_, false) => format!("{letter}{to}"),
                };
                let word = format!("{step}{}", dice.pick(&["", "", "+", "#"]));
                let after = position.parse_san(&word).ok().map(|mv| position.after_unchecked(mv));
                let reply = after.and_then(|after| after.san(*after.legal_moves().first()?).ok());
                let reply = reply.map_or("Ka1".into(), |san| san.to_string());
                let [fast, general] = [' ', '\t'].map(|space| {
                    let text = format!("[Variant \"{name}\"][FEN \"{position}\"] {word}{space}{reply}");
                    let kinds = |summary: &Summary| {
                        summary.warnings().iter().map(Diagnostic::kind).collect::<Vec<_>>()
                    };
                    let verdict = replay.check(&only_game(&text));
                    verdict
                        .map(|summary| (*summary.position(), kinds(&summary)))
                        .map_err(|error| error.span())
                });
                assert_eq!(fast, general, "{word} {reply} in {position}");
                verdicts[after.map_or(0, |after| 1 + usize::from(after.is_check()))] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

/// A leading space keeps a text from the fast parser.
#[test]
fn the_fast_parser_agrees_with_the_general_one() {
    let parts: [&[&str]; 6] = [
        &["", "N", "B", "K", "P", "X", "O", "T", "n", "@"],
        &["", "a", "b", "e", "i", "1", "2", "9", "b1", "-", "\0"],
        &["", "x", "X"],
        &["c", "d", "h", "i", "`"],
        &["", "0", "1", "3", "8", "9"],
        &["", "+", "#", "+#", "#+", "++", "\0"],
    ];
    let texts = parts.iter().fold(vec![String::new()], |starts, part| {
        starts.iter().flat_map(|start| part.iter().map(move |end| format!("{start}{end}"))).collect()
    });
    let position = Variant::CHESS.parse_fen("2r3k1/1P6/8/8/8/2pb4/1P2P2R/1N1NKB2 w - - 0 1").unwrap();
    for language in [Language::ENGLISH, Language::DUTCH, Language::ESTONIAN, Language::VIETNAMESE] {
        let reader = MoveReader::new(language.clone());
        let read = |text: &str| reader.read(&position, text).map_err(|error| error.kind());
        for text in &texts {
            assert_eq!(read(text), read(&format!(" {text}")), "{text:?} in {language}");
        }
        assert!(texts.iter().filter(|text| read(text).is_ok()).count() > 20);
    }
}
