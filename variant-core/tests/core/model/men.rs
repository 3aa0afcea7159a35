//! The two sides and their men.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::White, Side::Black];

    pub fn other(self) -> Side {
        self.pick(Side::Black, Side::White)
    }

    pub fn pick<T>(self, white: T, black: T) -> T {
        if self == Side::White { white } else { black }
    }

    pub fn forward(self) -> i8 {
        self.pick(1, -1)
    }

    /// The rank that lies `steps` in front of the home rank.
    pub fn rank(self, steps: i8) -> i8 {
        self.pick(steps, 7 - steps)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

impl Kind {
    pub const ALL: [Kind; 6] = [Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight, Kind::Pawn];

    pub fn letter(self) -> char {
        b"KQRBNP"[self as usize].into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub side: Side,
    pub kind: Kind,
}

impl Man {
    pub fn letter(self) -> char {
        self.side.pick(self.kind.letter(), self.kind.letter().to_ascii_lowercase())
    }

    pub fn from_letter(letter: char) -> Man {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        let kind = Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase());
        Man { side, kind: kind.expect("a man's letter") }
    }
}
