//! Where a move ends, in a text that goes on.

use super::grammar::describe;
use super::tokens::{Gap, Token, tokens};
use crate::language::Word;
use crate::move_text::Description;
use crate::{Color, Language};

/// What a text says, if it is one whole move.
pub(crate) fn parse(text: &[u8], language: &Language) -> Option<Description> {
    let tokens = tokens(text, language);
    (tokens.last()?.end == text.len()).then(|| describe(&tokens, language.vocabulary()?.is_head_first))?
}

/// The length of the move that a text starts with.
pub(crate) fn move_len(text: &[u8], language: &Language) -> Option<usize> {
    let (tokens, is_head_first) = (tokens(text, language), language.vocabulary()?.is_head_first);
    let is_move = |tokens: &[Token]| describe(tokens, is_head_first).is_some();
    let starts_move = |tokens: &[Token]| (1..=tokens.len()).any(|len| is_move(&tokens[..len]));

    // `P x Q    R P x Q`, `P5T D3R` and `R-K 5. P-B4` each hold two moves.
    let is_break = |&at: &usize| {
        let Token { word, gap, is_like_number, .. } = tokens[at];
        let is_tight = tokens[..at].iter().all(|token| token.gap == Gap::None);
        match word {
            Word::Role(_) if gap == Gap::Space && is_tight => {
                let len = 1 + tokens[at + 1..].iter().take_while(|token| token.gap == Gap::None).count();
                is_move(&tokens[..at]) && is_move(&tokens[at..at + len])
            }
            Word::Role(_) => gap == Gap::Wide && is_move(&tokens[..at]) && starts_move(&tokens[at..]),
            _ => {
                is_like_number
                    && (gap == Gap::Wide || gap == Gap::Space && is_tight)
                    && is_move(&tokens[..at])
            }
        }
    };
    let limit = (1..tokens.len()).find(is_break).unwrap_or(tokens.len());

    // In `P x Q P - K 4`, the longest move would leave the next without its man.
    let robs_next = |len: usize| match tokens[len..limit] {
        [Token { word: Word::To | Word::Takes, .. }, ..] => true,
        [Token { word: Word::Rank(_), is_like_number: false, .. }, ..] => is_head_first,
        [Token { word: Word::Role(_), .. }, ..] => {
            tokens[0].word == Word::Castles && matches!(tokens[len - 1].word, Word::Role(_))
        }
        _ => false,
    };
    let mut lengths =
        (1..=limit).rev().filter(|&len| ends_word(text, tokens[len - 1].end) && is_move(&tokens[..len]));
    let len = lengths.clone().find(|&len| !robs_next(len)).or_else(|| lengths.next())?;
    Some(tokens[len - 1].end)
}

fn ends_word(text: &[u8], end: usize) -> bool {
    match (text[end - 1], text.get(end)) {
        (b'.' | b')', _) | (_, None) => true,
        // A symbol for the position, such as `+-`.
        (b'+', Some(next)) => !matches!(next, b'-' | b'/' | b'=' | b'+'),
        (_, Some(next)) => !next.is_ascii_alphanumeric() && *next != b'@',
    }
}

/// The words with which a score ends. Each may name its player.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Verdict {
    Resigns(Option<Color>),
    Wins(Option<Color>),
    Draw,
}

impl Verdict {
    /// Unless one is named, the player to move resigns, and the one who has moved wins.
    pub fn winner(self, turn: Color) -> Option<Color> {
        match self {
            Self::Resigns(loser) => Some(!loser.unwrap_or(turn)),
            Self::Wins(winner) => Some(winner.unwrap_or(!turn)),
            Self::Draw => None,
        }
    }
}

/// The verdict that a text starts with, such as `Resigns` or `and White mates in two`, and its length.
pub(crate) fn verdict(text: &[u8], language: &Language) -> Option<(Verdict, usize)> {
    let (mut player, mut found, mut end) = (None, None, 0);
    for (index, token) in tokens(text, language).iter().enumerate() {
        match (token.word, found) {
            (Word::And | Word::Filler, None) => {}
            (Word::Player(color), None) => player = Some(color),
            (Word::Resigns, None) => found = Some(Verdict::Resigns(player)),
            (Word::Wins, None) => found = Some(Verdict::Wins(player)),
            (Word::Mate, None) if index > 0 => found = Some(Verdict::Wins(player)),
            (Word::Draw, None) => found = Some(Verdict::Draw),
            (_, Some(_)) if text[end - 1] == b'.' || token.gap != Gap::Space => break,
            (Word::Player(color), Some(Verdict::Resigns(None))) => {
                found = Some(Verdict::Resigns(Some(color)))
            }
            (Word::Player(color), Some(Verdict::Wins(None))) => found = Some(Verdict::Wins(Some(color))),
            (Word::Filler | Word::Steps(_) | Word::Moves | Word::Rank(2..), Some(_))
                if ends_word(text, token.end) => {}
            _ => break,
        }
        end = token.end;
    }
    found.filter(|_| ends_word(text, end)).map(|verdict| (verdict, end))
}
