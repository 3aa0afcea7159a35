//! Draws and time-outs.

use super::*;

#[test]
fn no_dead_position_is_detected_beyond_the_listed_material() {
    assert_eq!(position("chess", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -").outcome(), None);
    for board in ["flat", "cylinder", "sphere"] {
        for men in ["8/4k3/8/8/8/8/4K3/8", "8/4k3/8/8/8/N7/4K3/8", "8/4k3/8/b7/8/2B3B1/6K1/8"] {
            assert!(is_insufficient(board, men), "{board} {men}");
        }
        assert!(!is_insufficient(board, "8/4k3/8/8/8/NN6/4K3/8"));
    }
}

#[test]
fn a_position_drawn_by_itself_keeps_its_moves() {
    assert_eq!(position("chess", "8/4k3/8/8/8/8/4K3/8 w - -").count_moves(), 8);
    assert_eq!(position("chess", "8/4k3/8/8/8/8/4K3/7R w - - 150 99").count_moves(), 22);
}

#[test]
fn who_cannot_win_on_time() {
    let bare_king = "r3k3/8/8/8/8/8/8/1K6";
    let (knight, bishop) = ("3qk3/8/8/8/8/8/8/1K4N1", "r3k3/8/8/8/8/8/8/1KB5");
    for (name, men, white_can_win) in [
        ("chess", bare_king, false),
        ("chess", knight, false),
        ("chess", "r3k3/8/8/8/8/8/8/1K4N1", true),
        ("chess", bishop, false),
        ("chess", "r1b1k3/8/8/8/8/8/8/1KB5", true),
        ("chess", "4k3/p7/8/8/8/8/8/1KB5", true),
        ("cylinder", knight, true),
        ("cylinder", bishop, true),
        ("unambiguous", bishop, true),
        ("sphere", bare_king, false),
        ("atomic", bare_king, false),
        ("three-check", bare_king, false),
        ("extinction", bare_king, true),
        ("ambiguous", bare_king, true),
        ("king-of-the-hill", bare_king, true),
        ("racing-kings", bare_king, true),
        ("crazyhouse", bare_king, true),
        ("antichess", bare_king, true),
    ] {
        assert_eq!(
            position(name, &format!("{men} w - -")).can_win(Color::White),
            white_can_win,
            "{name} {men}"
        );
    }
}
