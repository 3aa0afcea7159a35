//! Castling over the seam.

use super::*;

#[test]
fn the_rook_from_the_other_side_always_goes_over_the_seam() {
    let castled = after(position("cylinder", "4k3/8/8/8/8/8/8/RN2K3 w Q - 0 1"), "O-O");
    assert_eq!(castled.fen(), "4k3/8/8/8/8/8/8/1N3RK1 b - - 1 1");
    assert!(!allows("cylinder", "4k3/8/8/8/8/8/8/R3K2N w Q -", "O-O"));
    assert!(!allows("flat", "4k3/8/8/8/8/8/8/R3K3 w Q -", "O-O"));
}

#[test]
fn the_rook_from_the_other_side_cannot_serve_from_its_end_square() {
    assert!(!allows("cylinder", "k7/8/8/8/8/8/8/5RK1 w Q -", "O-O"));
    assert!(allows("cylinder", "k7/8/8/8/8/8/8/4R1K1 w Q -", "O-O"));
}
