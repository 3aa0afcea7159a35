//! Chess960 starts: numbering, validation, and drawing one with dice or coins.
