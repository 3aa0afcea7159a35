//! What programs and people write beside the standard, and mean plainly.

use variant_notation::pgn::DiagnosticKind::{self, *};

use crate::support::{assert_games, check, movetext, only_game, tree, warnings};

#[test]
fn scids_and_lichesss_symbols() {
    for (symbols, glyphs) in [
        (
            "D RR ~ ~= -> |^ <=> /\\ >= <= [] (.) (+) +-- --+",
            "$201 $145 $13 $44 $40 $36 $132 $140 $142 $143 $7 $22 $138 $20 $21",
        ),
        ("=∞ ⊕ ↑↑ ∆ ⊙ ⇆ +− −+", "$44 $138 $32 $140 $22 $132 $18 $19"),
    ] {
        assert_eq!(
            movetext(&tree(format!("1. e4 {symbols} Nf6 *"))).replace('\n', " "),
            format!("1. e4 {glyphs} Nf6 *")
        );
    }
}

#[test]
fn a_lone_letter_is_a_glyph_unless_it_may_be_the_piece() {
    assert_eq!(movetext(&tree("1. e4 N e6 2. d4 D d5")), "1. e4 $146 e6 2. d4 $201 d5 *");
    assert_eq!(warnings("1. Nf3 N c6"), [(LoneLetter, "N")]);
    for spaced in ["1. e4 N c6", "1. e4 Nc6 2. N f3"] {
        assert_eq!(check(spaced).unwrap_err().kind(), DiagnosticKind::Move);
    }
}

#[test]
fn null_moves_asides_and_nested_braces() {
    for (text, read) in [
        ("1. e4 --- 2. d4 <> 3. c4 (3. --)", "1. e4 -- 2. d4 -- 3. c4 (3. --) *"),
        ("1. e4 a6 2. e5 d5 3. exd6(e.p.) c5", "1. e4 a6 2. e5 d5 3. exd6 c5 *"),
        ("1. e4 a6 2. e5 d5 3. exd6 (e.p.) c5", "1. e4 a6 2. e5 d5 3. exd6 c5 *"),
        ("1. e4 (0:02) d5 (a bold try) 2. e5 (ed)", "1. e4 {0:02} 1... d5 {a bold try} 2. e5 (2. exd5) *"),
    ] {
        assert_eq!((movetext(&tree(text)).as_str(), warnings(text)), (read, vec![]));
    }
    let nested = "1. e4 {a note {inner} goes on; (yes 1-0\n} e5 {b} *\n\n1. d4 *";
    assert_games(nested, &[Ok(2), Ok(1)]);
    assert_eq!(warnings("1. e4 {a frown :-{ only} e5 {b} *"), []);
}

#[test]
fn captions_rules_and_sign_offs_are_no_games() {
    let prose =
        ["----------", "* * *", "---", "#12\nA short lesson", "Otter - Marten 1-0", "The attack on f7"];
    for text in prose {
        for end in [" 1-0", ""] {
            for tags in ["[Event \"a\"]\n\n", ""] {
                assert_games(
                    &format!("{text}\n\n{tags}1. e4{end}\n\n{text}\n\n{tags}1. d4 d5{end}\n\n{text}\n"),
                    &[Ok(1), Ok(2)],
                );
            }
        }
    }
    assert_eq!(
        warnings("A title\n1. e4 1-0 Black resigned\n\nBest wishes; Ada"),
        ["A title", "Black resigned", "Best wishes; Ada"].map(|text| (SkippedText, text))
    );
    assert_games("1. e4 *\n\n1. e9 e5 2. Nf3", &[Ok(1), Err(DiagnosticKind::Move)]);
    assert_games(
        "1. Otter - Marten\n[Event \"a\"] 1. e4 *\n\n2. Marten - Otter\n[Event \"b\"] *",
        &[Ok(1), Ok(0)],
    );
    assert_games("No game at all", &[Err(DiagnosticKind::Move)]);
}

#[test]
fn tags_that_are_wrapped_or_have_a_doubled_bracket() {
    for tag in [
        "[Event\n\"Harbour Cup\"]",
        "[Event \"Harbour\r\n  Cup\"]",
        "[Event \"Harbour Cup\"\n]",
        "[Event \"Harbour Cup\"]]",
    ] {
        let text = format!("{tag}\n[White \"Marten\"]\n\n1. e4 *");
        assert_games(&text, &[Ok(1)]);
        assert_eq!(
            only_game(&text).tags().map(|tag| tag.value()).collect::<Vec<_>>(),
            ["Harbour Cup", "Marten"]
        );
    }
}

#[test]
fn games_quoted_in_an_e_mail() {
    assert_games("> 1. e4 e5 2. Nf3\n> Nc6 3. Bb5 *", &[Ok(5)]);
    let text = "> > [Event \"a\"]\n> > [White \"Otter\"]\n> >\n> > 1. e4\n>> e5 *\n>\n> 1. d4\n>\n>1. c4";
    assert_games(text, &[Ok(2), Ok(1), Ok(1)]);
    assert_eq!(
        variant_notation::pgn::games(text.as_bytes()).next().unwrap().tag("White").as_deref(),
        Some("Otter")
    );
}
