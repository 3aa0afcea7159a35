//! Squares, square sets and piece attacks on the flat, cylindrical and spherical chessboard.
