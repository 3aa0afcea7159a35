//! The two meanings of `;`. In PGN it starts a comment, but people also write `1.e4 e5; 2.Cf3 Cc6;`.

use super::{Lexer, Token};
use crate::pgn::split::names_move;

/// Whether a game's semicolons part its moves. `lexer` stands at the first move, and reads them so.
///
/// They do if the text is then nothing but a score whose numbers never go back, and a move follows one of them.
pub(super) fn part_moves(mut lexer: Lexer) -> bool {
    let (mut depth, mut number, mut is_fresh) = (0usize, 0, false);
    let (mut parted_moves, mut is_numbered) = (0, false);
    while let Some((token, span)) = lexer.next() {
        let text = &lexer.text()[span.clone()];
        match token {
            Token::Semicolon => {
                let line = lexer.text()[span.end..].iter().find(|&&byte| byte != b' ');
                is_fresh = !matches!(line, Some(b'\n' | b'\r'));
            }
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::MoveNumber(next) if depth == 0 => {
                // Only Black's number, with its dots, says the same again.
                let is_blacks = matches!(lexer.clone().next(), Some((Token::Dots, _)));
                if next < number || next == number && !is_blacks || is_fresh && next > number + 1 {
                    return false;
                }
                (number, is_numbered) = (next, is_numbered || is_fresh);
            }
            Token::Move if !names_move(text) => return false,
            Token::Move => parted_moves += usize::from(core::mem::take(&mut is_fresh)),
            _ => {}
        }
        lexer.in_variation = depth > 0;
    }
    parted_moves > 1 || parted_moves == 1 && is_numbered
}
