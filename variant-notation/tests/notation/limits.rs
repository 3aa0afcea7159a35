//! Each limit has its own error, and the next game is read.

use variant_notation::pgn::DiagnosticKind::*;
use variant_notation::pgn::Limits;
use variant_notation::prelude::*;

use crate::support::{assert_any_chunking_agrees, check, stream, tree, verdicts};

const NEXT: &str = "[Event \"next\"]\n\n1. d4 d5 *\n";

fn tag(bytes: usize) -> String {
    format!("[Site \"{}\"]\n\n1. e4 *\n", "x".repeat(bytes - 9))
}

fn comment(bytes: usize) -> String {
    format!("1. e4 {{{}}} *\n", "x".repeat(bytes))
}

fn line_comment(bytes: usize) -> String {
    format!("1. e4 ;{}\n*\n", "x".repeat(bytes))
}

fn game(bytes: usize) -> String {
    format!("1. e4{}*\n", " ".repeat(bytes - 7))
}

fn variations(depth: usize) -> String {
    format!("1. e4 {}{} *\n", "(1. d4 ".repeat(depth), ")".repeat(depth))
}

/// A game of a given size, the default limit on that size, its setter, and its error.
type Case = (fn(usize) -> String, usize, fn(Limits, usize) -> Limits, fn(usize) -> pgn::DiagnosticKind);

#[test]
fn a_game_at_a_limit_is_read_and_one_past_it_refused() {
    let usual = Limits::default();
    let cases: [Case; 5] = [
        (tag, 64 << 10, Limits::tag_bytes, TagTooLong),
        (comment, 1 << 20, Limits::comment_bytes, CommentTooLong),
        (line_comment, 1 << 20, Limits::comment_bytes, CommentTooLong),
        (game, 16 << 20, Limits::game_bytes, GameTooLong),
        (variations, 1000, Limits::variation_depth, TooDeep),
    ];
    for (make, default, adjust, error) in cases {
        let small = adjust(usual, 100);
        for (limit, limits) in [(default, usual), (100, small)] {
            assert_eq!(verdicts(make(limit) + NEXT, limits), [Ok(1), Ok(2)]);
            assert_eq!(verdicts(make(limit + 1) + NEXT, limits), [Err(error(limit)), Ok(2)]);
        }
        assert_any_chunking_agrees([100, 101, 1000].map(|size| make(size) + NEXT).concat(), small);
    }
}

#[test]
fn a_refusal_names_the_limit_and_the_place() {
    let error = check(comment(2 << 20)).unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 7: this comment is longer than the limit of 1048576 bytes");
}

#[test]
fn nothing_recurses_on_a_deep_or_long_game() {
    let cycles = ["Nf3 (Nf3 Nf6 (Nf6 Ng1 (Ng1 Ng8 (Ng8 ".repeat(25_000), ")".repeat(100_000)].concat();
    let mut replay = Replay::default().limits(Limits::default().variation_depth(usize::MAX));
    let mut read = |text: &str| replay.tree(&pgn::games(text.as_bytes()).next().unwrap()).unwrap().0;
    let mut deep = read(&cycles);
    assert!(read(&deep.to_string()) == deep);
    deep.remove(deep.root().children()[1]).unwrap();
    assert!(deep == read("Nf3"));
}

/// These take minutes or hours if a search starts over at each bracket, chunk or command.
#[test]
fn large_and_repetitive_input_is_read_in_one_pass() {
    let many = |text: &str| text.repeat((1 << 20) / text.len());
    let unlimited = Limits::default().tag_bytes(usize::MAX).comment_bytes(usize::MAX);
    for (text, verdict) in [
        (format!("[{}\"{}\n1. e4", many("a"), many("]")), Ok(1)),
        (format!("1. e4 [{} \"{}", many("-"), many("]")), Err(BadTag)),
        (format!("1. e4 {{{}}}", many("{ [")), Ok(1)),
        (format!("1. e4 {}", many("\u{a0}= ")), Ok(1)),
        (format!("1. e4 {}", many("(d4)")), Ok(1)),
        (format!("{}1. e4", many("[A \"b\"] ")), Ok(1)),
        (format!("{}1. e4", many("Title\n\n")), Ok(1)),
    ] {
        let [game] = &stream(text.as_bytes(), 16, unlimited)[..] else { panic!("{}", &text[..20]) };
        assert_eq!(
            Replay::default().check(game).map(|summary| summary.plies()).map_err(|error| error.kind()),
            verdict
        );
    }

    let mut notes = pgn::Notes::default();
    notes.add_comment(&many("a[%clk 1]"));
    notes.set_clock(None);
    assert_eq!(notes.comments()[0].trim_matches(['a', ' ']), "");

    assert_eq!(tree(many("Nf3 Nf6 Ng1 Ng8 ")).to_game().moves().len(), 1 << 18);
}
