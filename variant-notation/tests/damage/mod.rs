//! Damages a game in an ordinary way, and checks that the reader loses nothing in silence.
//!
//! The tests and the fuzzer share this file. It finds the words of a game by itself, and not with the reader's lexer.

use std::ops::Range;

use variant_notation::pgn::{Event, GameResult, RawGame};
use variant_notation::prelude::*;

/// A game in export format that reads without a warning.
#[derive(Clone)]
pub struct Clean {
    text: String,
    moves_start: usize,
}

impl Clean {
    /// Those games of a file that are faultless.
    pub fn all(file: &[u8]) -> Vec<Self> {
        let (mut replay, mut games) = (Replay::default(), Vec::new());
        for game in pgn::games(file) {
            let Ok((tree, _)) = replay.tree(&game) else { continue };
            let text = tree.to_string().trim_end().to_owned();
            let is_clean =
                pgn::games(text.as_bytes()).all(|game| read(&game).is_some_and(|read| !read.is_warned));
            let moves_start = text.find("\n\n").unwrap() + 2;
            if is_clean && !text[moves_start..].contains(';') {
                games.push(Self { text, moves_start });
            }
        }
        games
    }

    pub fn has_tags(&self) -> bool {
        self.moves_start > 0
    }

    /// The same game without its tags, if it can do without them.
    pub fn bare(&self) -> Option<Self> {
        let (tags, moves) = self.text.split_at(self.moves_start);
        let is_usual = moves.starts_with("1. ") && !tags.contains("[FEN") && !tags.contains("[Variant");
        is_usual.then(|| Self { text: moves.into(), moves_start: 0 })
    }

    /// The places of the words outside comments, brackets apart, for which `keep` holds.
    fn words(&self, keep: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
        let (mut words, mut start, mut in_comment) = (Vec::new(), self.moves_start, false);
        for (at, c) in self
            .text
            .char_indices()
            .chain([(self.text.len(), ' ')])
            .skip_while(|&(at, _)| at < self.moves_start)
        {
            if matches!(c, ' ' | '\n' | '(' | ')' | '{' | '}') {
                if !in_comment && start < at && keep(&self.text[start..at]) {
                    words.push(start..at);
                }
                (start, in_comment) = (at + 1, c == '{' || in_comment && c != '}');
            }
        }
        words
    }

    fn moves(&self) -> Vec<Range<usize>> {
        self.words(|word| word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '@' || c == '-'))
    }

    /// The stretches that one kind of damage can remove.
    fn losses(&self, kind: Damage) -> Vec<Range<usize>> {
        let signs = |signs: &[char]| self.text.match_indices(signs).map(|(at, _)| at..at + 1).collect();
        match kind {
            Damage::Brace => signs(&['{', '}']),
            Damage::Bracket => signs(&['(', ')', '[', ']']),
            Damage::Move => self.moves(),
            Damage::Result => self.words(|word| GameResult::parse(word).is_some()),
            Damage::Line => {
                let starts: Vec<_> =
                    [0].into_iter().chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect();
                starts
                    .iter()
                    .zip(starts[1..].iter().chain([&self.text.len()]))
                    .map(|(&start, &end)| start..end)
                    .collect()
            }
            Damage::Cut | Damage::CutAndJoin => {
                self.text.char_indices().skip(1).map(|(at, _)| at..self.text.len()).collect()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    Brace,
    Bracket,
    Move,
    Result,
    Line,
    /// The file stops, and another follows after a blank line.
    Cut,
    /// The file stops, and another follows at once.
    CutAndJoin,
}

impl Damage {
    pub const ALL: [Self; 7] =
        [Self::Brace, Self::Bracket, Self::Move, Self::Result, Self::Line, Self::Cut, Self::CutAndJoin];
}

#[derive(Debug, PartialEq)]
struct Read {
    tags: Vec<(String, String)>,
    /// In the order of the text, variations too.
    moves: Vec<String>,
    comments: Vec<String>,
    result: GameResult,
    is_warned: bool,
}

fn read(game: &RawGame) -> Option<Read> {
    let (mut moves, mut comments) = (Vec::new(), Vec::new());
    let note = |event: Event| match event {
        Event::Move { before, mv, .. } => moves.push(before.san(mv).unwrap().to_string()),
        Event::Comment(comment) => comments.push(comment.text().into_owned()),
        _ => {}
    };
    let summary = Replay::default().visit(game, note).ok()?;
    let tags = game.tags().map(|tag| (tag.name().into(), tag.value().into())).collect();
    Some(Read { tags, moves, comments, result: summary.result(), is_warned: !summary.warnings().is_empty() })
}

/// Damages the second of three games, at the place that `choose` picks below a count. The others must read as they
/// did. The damaged one must get a diagnostic, or else have just the moves that its text still has.
///
/// Returns whether there was a diagnostic, or `None` if the game has nothing that this damage removes.
pub fn assert_nothing_is_lost(
    [first, victim, last]: [&Clean; 3],
    kind: Damage,
    choose: impl FnOnce(usize) -> usize,
) -> Option<bool> {
    // Only tags can show where a bare score that is joined in mid-line starts.
    let losses = Some(victim.losses(kind))
        .filter(|losses| !losses.is_empty() && (kind != Damage::CutAndJoin || last.has_tags()))?;
    let loss = losses[choose(losses.len())].clone();
    // A bare score can also be the first move of a variation that was cut just before it, and shares its error.
    let next_word = victim.words(|_| true).into_iter().find(|word| word.end > loss.start);
    let awaits_first_move =
        next_word.is_some_and(|word| word.start >= loss.start && &victim.text[word] == "1.");
    if kind == Damage::Cut && !last.has_tags() && awaits_first_move {
        return None;
    }
    let damaged = [&victim.text[..loss.start], &victim.text[loss.end..]].concat();
    let file = [
        first.text.as_str(),
        "\n\n",
        &damaged,
        if kind == Damage::CutAndJoin { "" } else { "\n\n" },
        &last.text,
    ]
    .concat();
    let context = format!("{kind:?}: {:?} is lost from\n{file}", &victim.text[loss.clone()]);

    let alone = |game: &Clean| read(&pgn::games(game.text.as_bytes()).next().unwrap());
    let mut games: Vec<_> = pgn::games(file.as_bytes()).map(|game| read(&game)).collect();
    // What is left of the victim may pass for a caption, which the game below it warns of, and whose comments it takes.
    let mut is_reported = false;
    if let Some(Some(below)) = games.last_mut() {
        is_reported = std::mem::take(&mut below.is_warned);
        if is_reported {
            let own = alone(last).unwrap().comments.len();
            below.comments.drain(..below.comments.len().saturating_sub(own));
        }
    }
    assert!(games.len() >= 2, "{context}");
    assert_eq!((games.remove(0), games.pop().unwrap()), (alone(first), alone(last)), "{context}");
    if is_reported || games.iter().any(|game| game.as_ref().is_none_or(|game| game.is_warned)) {
        return Some(true);
    }

    let all_moves = victim.moves();
    let left = all_moves.iter().filter(|word| word.end <= loss.start || word.start >= loss.end);
    let left: Vec<_> = left.map(|word| &victim.text[word.clone()]).collect();
    let moves: Vec<_> = games.iter().flatten().flat_map(|game| &game.moves).collect();
    assert!(games.len() <= 1, "{context}");
    if matches!(kind, Damage::Cut | Damage::CutAndJoin) {
        // A bare score need have no result, so nothing shows that it was longer. Its last word may be cut to another move.
        assert!(!victim.has_tags() || moves.len() == all_moves.len(), "{context}");
        assert_eq!(moves.get(..left.len()).map(|moves| moves == left), Some(true), "{context}");
    } else {
        assert_eq!(moves, left, "{context}");
    }
    Some(false)
}
