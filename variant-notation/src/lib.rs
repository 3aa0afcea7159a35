//! Algebraic notation in 31 languages, streaming PGN, EPD and diagrams for chess and its variants.
