//! Each way in which a damaged file could lose or change a move in silence.

use variant_notation::pgn::DiagnosticKind::*;
use variant_notation::pgn::GameResult;
use variant_notation::prelude::*;

use crate::support::{assert_games, check, main_line, movetext, only_game, tree, warnings};

#[test]
fn a_missing_brace_is_reported_and_costs_no_other_game() {
    let swallowed = "1. e4 e5 2. Nf3 {good Nc6 3. Bb5 a6 4. Ba4 {Spanish} 1-0";
    assert_eq!(warnings(swallowed), [(BraceInComment, "{")]);
    assert_eq!(
        Replay::default().strict(true).check(&only_game(swallowed)).unwrap_err().kind(),
        BraceInComment
    );
    for gap in [" 1-0\n\n", " 1-0\n", "\n\n", " 1-0\r\n\r\n"] {
        for next in ["1. d4 d5 {closed} 0-1", "1.d4 d5 0-1"] {
            assert_games(
                &format!("1. e4 e5 {{good{gap}{next}\n\n1. c4 *"),
                &[Err(UnclosedComment), Ok(2), Ok(1)],
            );
        }
    }
}

#[test]
fn a_missing_bracket_costs_no_other_game() {
    for gap in [" 1-0\n\n", " 1-0\n", "\n\n", " {a note}\n\n"] {
        assert_games(
            &format!("1. e4 e5 (1... c5{gap}1. d4 d5 0-1\n\n1. c4 *"),
            &[Err(UnclosedVariation), Ok(2), Ok(1)],
        );
    }
    assert_games("1. e4 e5 (1... c5 1-0\n\nd4 d5 0-1", &[Err(UnclosedVariation), Ok(2)]);
    for cut in ["1. c4 (1", "1. a4 (1. h4) 1... a5 (", "1. a4 (1. h4 h5 ("] {
        assert_games(&format!("{cut}\n\n1. d4 d5 0-1"), &[Err(UnclosedVariation), Ok(2)]);
    }
    assert_games("1. e4 (\n\n1. d4) ({or}\n\n1. c4 1-0\n\n) e5 *", &[Ok(2)]);
}

#[test]
fn a_game_of_tags_alone_is_a_game() {
    let text = "[Event \"a\"]\n[White \"Marten\"]\n\n[Site \"s\"]\n[White \"Otter\"]\n\n1. e4 e5 0-1";
    assert_games(text, &[Ok(0), Ok(2)]);
    let tags = |game: pgn::RawGame| game.tags().map(|tag| tag.value()).collect::<Vec<_>>().join(" ");
    assert_eq!(pgn::games(text.as_bytes()).map(tags).collect::<Vec<_>>(), ["a Marten", "s Otter"]);
    assert_games("[Event \"a\"]\n\n[White \"Marten\"]\n\n[Black \"Otter\"]\n\n1. e4 *", &[Ok(1)]);
}

#[test]
fn a_file_cut_inside_a_tag_does_not_merge_with_the_next() {
    for cut in ["[ECO \"B3", "[ECO ", "[EC", "[", "[ECO \"B30\""] {
        for before in ["", "[Event \"a\"]\n"] {
            let text = format!("{before}{cut}[Event \"b\"]\n[White \"Otter\"]\n\n1. e4 *");
            assert_games(&text, &[Err(BadTag), Ok(1)]);
        }
    }
}

#[test]
fn a_record_without_a_result_may_be_cut_off() {
    assert_eq!(warnings("[Event \"a\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3"), [(MissingResult, "")]);
    for whole in ["1. e4 e5", "[Variant \"Atomic\"] 1. e4", "[Event \"a\"] 1. f3 e5 2. g4 Qh4#"] {
        assert_eq!(warnings(whole), []);
    }
}

#[test]
fn repeated_and_odd_tags_are_reported() {
    let text = "[Event \"a\"]\n[Opening \"b\"]\n[Site \"c\"]\n[OPENING \"d\"]\n[Result \"won\"]\n1. e4 *";
    assert_eq!(warnings(text), [(RepeatedTag, "[OPENING \"d\"]"), (BadResultTag, "[Result \"won\"]")]);

    let text = "[Event \"a\"]\n[White Elo \"1500\"]\n[White \"Otter\"]\n[Event Date \"2020\"]\n[Année \"x\"]\n1. e4 *";
    assert_eq!(warnings(text).iter().map(|(kind, _)| *kind).collect::<Vec<_>>(), [OddTagName; 3]);
    let values = ["White", "WhiteElo", "Event", "EventDate", "Année"]
        .map(|name| only_game(text).tag(name).unwrap().into_owned());
    assert_eq!(values, ["Otter", "1500", "a", "2020", "x"]);
}

#[test]
fn awarded_results_are_results() {
    use GameResult::*;
    let opening = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
    for (text, result, points) in [
        ("0-0", BothLose, [0, 0]),
        ("+/-", WhiteWinsByForfeit, [2, 0]),
        ("-:+", BlackWinsByForfeit, [0, 2]),
        ("-/-", DoubleForfeit, [0, 0]),
        ("1/2-0", HalfToWhite, [1, 0]),
        ("0-½", HalfToBlack, [0, 1]),
    ] {
        for (moves, plies) in [(opening, 6), ("", 0)] {
            let summary = check(format!("[Result \"{text}\"]\n\n{moves} {text} {{by the arbiter}}")).unwrap();
            assert_eq!(
                (summary.plies(), summary.result(), summary.warnings()),
                (plies, result, &[][..]),
                "{text}"
            );
        }
        assert_eq!(Color::ALL.map(|color| result.half_points(color)), points.map(Some));
        assert_eq!(GameResult::parse(&result.to_string()), Some(result));
    }
    assert_eq!(check(format!("[Result \"0-0\"] {opening} 4. 0-0 0-0")).unwrap().plies(), 7);
    assert_eq!(check(format!("{opening} 0-0")).unwrap().plies(), 7);
    assert_eq!(movetext(&tree("1. e4 +/-")), "1. e4 $16 *");
}

#[test]
fn a_comment_above_a_game_is_that_games() {
    let comments = |text: &str| {
        let of = |game| movetext(&Replay::default().tree(&game).unwrap().0);
        pgn::games(text.as_bytes()).map(of).collect::<Vec<_>>()
    };
    for end in [" *", ""] {
        assert_eq!(
            comments(&format!("1. e4{end}\n\n{{b}}\n[Event \"b\"]\n1. d4 *")),
            ["1. e4 *", "{b} 1. d4 *"]
        );
    }
    assert_eq!(comments("1. e4 *\n{a}\n\n1. d4 *\n\n{b}\n"), ["1. e4 {a} *", "1. d4 {b} *"]);
}

#[test]
fn blacks_dots_on_whites_move() {
    let start = "[FEN \"6k1/8/8/3r4/8/8/8/3R2K1 w - - 0 1\"]";
    for (dots, place) in [("1... ", "..."), ("1...", "..."), ("1. ... ", "..."), ("1…", "…"), ("... ", "...")]
    {
        assert_eq!(warnings(&format!("{start} {dots}Rd2 *")), [(WrongSide, place)]);
    }
    assert_eq!(warnings("1. e4 ... 1. ... e5 ... 2. Nf3 2... Nc6 ..."), []);
}

#[test]
fn semicolons_part_moves_only_where_nothing_else_fits() {
    for text in
        ["1.e4 e5; 2.Nf3 Nc6; 3.Bb5 a6; 1-0", "1.e4 e5 ; 2.Nf3 Nc6 ;\n3.Bb5 a6", "e4; e5; Nf3; Nc6; Bb5; a6"]
    {
        assert_eq!((check(text).unwrap().plies(), warnings(text)), (6, vec![(Semicolon, ";")]), "{text}");
    }
    for text in [
        "1. e4 e5 ; 2. f4 exf4\n2. Nf3 *",
        "1. e4 ; 1. d4 d5\ne5 2. Nf3 *",
        "1. e4 e5; 2. f4 is bolder\n2. Nf3",
    ] {
        assert_eq!((main_line(&tree(text)).as_str(), warnings(text)), ("e2e4 e7e5 g1f3", vec![]), "{text}");
    }
    assert_eq!(warnings("1.e4 e5; 2.Nf3 and wins"), [(Semicolon, ";")]);
}

#[test]
fn a_code_page_is_the_callers_and_a_fallback_is_reported() {
    let text = b"[White \"\xd2\xe0\xeb\xfc\"]\n\n1. \xcaf3 {\xf5\xee\xe4} \xb1 {\xc3\xa9} \xcaxf6 \xbd-\xbd";
    let letter = |&byte: &u8| char::from_u32(u32::from(byte) + if byte < 0xc0 { 0 } else { 0x350 }).unwrap();
    let game = only_game(text).decode_with(|bytes| bytes.iter().map(letter).collect());
    assert!(game.is_utf8() && !only_game(text).is_utf8());

    let (read, summary) = Replay::default().detect_language().tree(&game).unwrap();
    assert_eq!((read.tag("White"), summary.language().code()), (Some("Таль"), "ru"));
    assert_eq!(movetext(&read), "1. Nf3 $16 {ход} {é} 1... Nf6 1/2-1/2");
    let [slip] = summary.warnings() else { panic!("{:?}", summary.warnings()) };
    assert_eq!(
        (slip.location().offset(), slip.location().to_string().as_str()),
        (text.len() as u64 - 8, "3:20")
    );

    let fallback = Replay::default().strict(true).check(&only_game(b"1. e4 {\xe9} *")).unwrap();
    assert_eq!(
        fallback.warnings().iter().map(|warning| (warning.kind(), warning.span())).collect::<Vec<_>>(),
        [(NotUtf8, 7..8)]
    );
}

#[test]
fn moves_in_a_line_comment_before_the_result_are_reported() {
    for text in ["1.e4 e5; 2.Nf3 Nc6; 3.Bb5 a6; 4.Bxc6 dc;\n1-0", "1.e4 e5; 2.Nf3 resigns\n{late} 1-0"] {
        assert_eq!(warnings(text), [(Semicolon, ";")], "{text}");
        assert!(Replay::default().strict(true).check(&only_game(text)).is_err(), "{text}");
    }
}

#[test]
fn standard_line_comments_stay_comments() {
    for (moves, plies) in [
        ("1. e4 e5 2. Nf3 ; Nc6\n2... d6 3. d4 ; exd4\n3... Nf6 *", 6),
        ("1. e4 e5 ; Nf3\n2. Bc4 ; Nf6\nBc5 *", 4),
        ("1. e4 e5 2. Nf3 1-0 ; 2... Nc6 3. Bb5\n", 3),
        ("1. e4 e5\n;2. Nf3 Nc6\n*", 2),
        ("1. e4 e5 2. Nf3 Nc6 ; 3. Bb5 a6\n1/2-1/2", 4),
    ] {
        let text = format!("[Event \"a\"]\n\n{moves}");
        for strict in [false, true] {
            let summary = Replay::default().strict(strict).check(&only_game(&text));
            assert_eq!(summary.map(|summary| summary.plies()), Ok(plies), "{moves}");
        }
    }
    assert_games("[Event \"a\"]\n\n1.e4 e5 ; 2.Nf3 Nc6 ; 3.Bb5 1-0", &[Ok(5)]);
    let two = "[Event \"a\"]\n\n1. e4 e5\n\n; White resigns\n0-1\n[Event \"b\"]\n\n1. d4 *";
    assert!(pgn::games(two.as_bytes()).next().unwrap().bytes().ends_with(b"0-1\n"));
}

#[test]
fn blacks_dots_count_however_they_are_spaced() {
    for moves in ["1... {a note} Rd2 *", "1. . . Rd2 *", "1. ... Rd2 *"] {
        let text = format!("[FEN \"6k1/8/8/3r4/8/8/8/3R2K1 w - - 0 1\"] {moves}");
        assert_eq!(warnings(&text).first().map(|warning| warning.0), Some(WrongSide), "{moves}");
    }
}

#[test]
fn a_move_in_brackets_is_no_aside() {
    let opening = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3";
    assert!(movetext(&tree(format!("{opening} (O–O) *"))).contains("(4. O-O)"));
    assert!(check(format!("{opening} (Nf9) *")).is_err());
    assert!(movetext(&tree(format!("{opening} (хорошо) *"))).contains("{хорошо}"));
}

#[test]
fn numbered_zeros_are_castling_and_bare_ones_a_result() {
    let opening = "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
    assert_games(&format!("{opening} 4. 0-0"), &[Ok(7)]);
    assert_games(&format!("{opening} 0-0\n----------\n[Event \"b\"] *"), &[Ok(6), Ok(0)]);
}

#[test]
fn a_spaced_tag_name_may_have_typographic_quotes() {
    let game = only_game("[White Elo “1500”] [White \"Otter\"] *");
    assert_eq!([game.tag("WhiteElo").unwrap(), game.tag("White").unwrap()], ["1500", "Otter"]);
}

#[test]
fn labels_links_and_signatures_are_no_games() {
    let game = "[Event \"a\"]\n\n1. e4 e5 1-0\n\n";
    for prose in ["Group A1", "A1 Open", "R1", "-- \nBob Smith", "https://example.org/a1b2", "(c) The Otters"]
    {
        assert_games(&format!("{game}{prose}\n\n{game}{prose}\n"), &[Ok(2), Ok(2)]);
    }
    assert_games("1. e4 e5 1-0\n\n(1. f4) *\n\n1. d4 *", &[Ok(2), Err(VariationWithoutMove), Ok(1)]);
}
