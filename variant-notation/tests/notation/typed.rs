//! Moves as people type them.

use variant_notation::MoveErrorKind;
use variant_notation::prelude::*;

use crate::support::{position, uci};

const SPANISH_GAME: &str = "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4";

#[test]
fn what_a_keyboard_adds_is_passed_over() {
    for (code, texts, mv) in [
        ("en", "4. Bxc6|4.Bxc6|4) Bxc6|Bxc6.|BxNc6| Bxc6, ", "b5c6"),
        ("en", "D4|D2D4|4. D4", "d2d4"),
        ("en", "castles|Castles.", "e1h1"),
        ("ru", "д4|Д4|д2-д4", "d2d4"),
        ("nb", "Sc3", "b1c3"),
        ("sr", "Сц3|Sc3", "b1c3"),
    ] {
        let reader = MoveReader::new(code.parse().unwrap());
        for text in texts.split('|') {
            let read = reader.read(&position("chess", SPANISH_GAME), text);
            assert_eq!(read.map(|read| read.mv().to_string()).as_deref(), Ok(mv), "{text}");
        }
    }
}

#[test]
fn a_text_that_says_something_false_is_refused() {
    let position = position("chess", SPANISH_GAME);
    assert!(position.parse_san("BxQc6").is_err());
    assert_eq!(
        position.parse_san("exd5").unwrap_err().to_string(),
        "`exd5` is illegal: there is nothing to take on d5"
    );
    let both_can_take = Chess::from_fen("4k3/8/2n5/1P6/4B3/8/8/4K3 w - -").unwrap();
    assert!(MoveReader::new(Language::FRENCH).read(&both_can_take, "Bxc6").is_err());
    assert_eq!(position.parse_san("4244 5544").unwrap_err().kind(), MoveErrorKind::NotAMove);
    for text in ["4. Bxc6", "D4", "castles", "4244", "P-Q4"] {
        assert!(MoveReader::default().strict(true).read(&position, text).is_err(), "{text}");
    }
}

#[test]
fn a_line_is_read_from_a_position() {
    let (start, reader) = (position("chess", SPANISH_GAME), MoveReader::default());
    for text in
        ["4. Bxc6 dxc6 5. O-O", "Bxc6, dxc6, castles", "4.BxN QPxB {forced?} 5.O-O! *", "2536 4736 5171"]
    {
        assert_eq!(reader.read_line(&start, text).map(uci).as_deref(), Ok("b5c6 d7c6 e1h1"), "{text}");
    }
    assert_eq!(reader.read_line(&start, " "), Ok(Vec::new()));

    let text = "4. Bxc6 xc6 5. O-O";
    let error = reader.read_line(&start, text).unwrap_err();
    assert_eq!((error.kind(), &text[error.span()]), (MoveErrorKind::Ambiguous, "xc6"));
}
