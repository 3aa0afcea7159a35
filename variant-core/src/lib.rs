//! Fast legal moves, games and FEN for chess and its variants, on flat and ring boards.
