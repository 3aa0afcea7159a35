//! The tags that say where a game starts, read and written.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use variant_chess960::Start;

use super::DiagnosticKind::{BadStart, BadTag, BadVariant, RepairedStart};
use super::lexer::Token;
use super::tag::POSITION_ID;
use super::{Diagnostic, RawGame, Tag};
use crate::rules::Orthodox;
use crate::{Board, File, Flat, Position, Role, Rules, Setup, SquareSet, Variant};

/// The tags that a game tree derives from its start.
pub(super) const START_TAGS: [&str; 4] = ["Variant", "SetUp", "FEN", POSITION_ID];

/// The start that a game's tags give. `variant` serves unless they name one.
pub(super) fn read_start<B: Board, R: Rules>(
    game: &RawGame,
    mut variant: Variant<B, R>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Position<B, R>, Diagnostic> {
    let [variant_tag, fen_tag, id_tag] = find_tags(game, ["Variant", "FEN", POSITION_ID])?;
    if let Some((name, span)) = variant_tag {
        variant = name.parse().map_err(|error| Diagnostic::worded(BadVariant, span, error))?;
    }
    let numbered = id_tag.map(|(id, span)| {
        let start =
            position_id(&id).and_then(|start| variant.start_from(start).map_err(|error| error.to_string()));
        start.map_err(|words| Diagnostic::worded(BadStart, span, words))
    });
    let Some((fen, span)) = fen_tag else {
        return numbered
            .unwrap_or_else(|| variant.start().map_err(|error| Diagnostic::worded(BadStart, 0..0, error)));
    };

    let setup: Setup = fen.parse().map_err(|error| Diagnostic::worded(BadStart, span.clone(), error))?;
    let invalid =
        |error| Diagnostic::worded(BadStart, span.clone(), format_args!("invalid position: {error}"));
    let (position, repairs) = variant.repair(&setup).map_err(invalid)?;
    warnings.extend(repairs.iter().map(|fault| Diagnostic::worded(RepairedStart, span.clone(), fault)));
    match numbered.transpose()? {
        Some(start) if start.placement() != position.placement() => {
            Err(Diagnostic::worded(BadStart, span, "the FEN is not the start that the Position ID names"))
        }
        _ => Ok(position),
    }
}

pub(super) fn says_nothing(value: &str) -> bool {
    matches!(value.trim(), "" | "?" | "-")
}

type Found = Option<(String, Range<usize>)>;

/// The value and place of each of these tags that is there and says something.
fn find_tags<const N: usize>(game: &RawGame, names: [&str; N]) -> Result<[Found; N], Diagnostic> {
    let mut found = [const { None }; N];
    for (_, span) in game.header().filter(|(token, _)| matches!(token, Token::Tag)) {
        let tag =
            Tag::parse(&game.bytes()[span.clone()]).ok_or_else(|| Diagnostic::new(BadTag, span.clone()))?;
        let Some(index) = names.iter().position(|name| tag.is(name)) else { continue };
        let value = String::from(tag.value().trim());
        match &found[index] {
            _ if says_nothing(&value) => {}
            Some((earlier, _)) if *earlier != value => {
                return Err(Diagnostic::worded(
                    BadStart,
                    span,
                    format_args!("two {} tags disagree", names[index]),
                ));
            }
            _ => found[index] = Some((value, span)),
        }
    }
    Ok(found)
}

/// Reads `587 QRNKBRNB`, or either half.
fn position_id(text: &str) -> Result<Start, String> {
    let mut starts =
        text.split_whitespace().map(|part| part.parse::<Start>().map_err(|error| error.to_string()));
    let first = starts.next().unwrap_or_else(|| Err("the Position ID is empty".into()))?;
    starts.try_fold(first, |first, other| match other? {
        other if other == first => Ok(first),
        other => Err(format!(
            "the Position ID disagrees with itself: {} is {first}, and {other} is {}",
            first.number(),
            other.number()
        )),
    })
}

/// The `Variant` tag that a game from this start needs: Lichess's spelling, where it has one.
pub(super) fn variant_tag<B: Board, R: Rules>(start: &Position<B, R>) -> Option<String> {
    let (is_flat, rules) = (start.board().cast::<Flat>().is_some(), start.rules());
    if is_flat && rules.name() == Orthodox.name() {
        return needs_chess960_castling(start).then(|| "Chess960".into());
    }
    Some(rules.pgn_name().filter(|_| is_flat).map_or_else(|| start.variant().to_string(), String::from))
}

fn needs_chess960_castling<B: Board, R: Rules>(start: &Position<B, R>) -> bool {
    start.castling_rooks().iter().any(|rook| {
        let king = start.placement().by_role(Role::King) & SquareSet::rank(rook.rank());
        !matches!(rook.file(), File::A | File::H) || !king.intersects(SquareSet::file(File::E))
    })
}
