//! Writing the shortest descriptive text that fits one move only.

use arrayvec::ArrayVec;
use variant_core::__private::{TextBuffer, owner_of};

use super::Wings;
use super::phrase::{Goal, Man, Phrase, Place, is_capture};
use crate::language::Vocabulary;
use crate::{CastlingSide, Color, File, Language, Mark, Move, MoveList, Placement, Role, Square};

/// The text of a move that is no castling or drop, among the `legal` ones. It relies on no check sign, and calls a piece
/// the king's only if that is clear both from where it stands and from `wings`.
pub(in crate::move_text) fn write(
    language: &Language,
    men: &Placement,
    wings: &Wings,
    legal: &MoveList,
    mv: Move,
    mark: Option<Mark>,
) -> Option<TextBuffer> {
    let (from, vocabulary) = (mv.from()?, language.vocabulary()?);
    let turn = men.piece_at(from)?.color();
    let namer = Namer { language, vocabulary, turn };
    let goals: Names<Goal> = match is_capture(men, mv) {
        true => {
            let victim = if mv.is_en_passant() { Square::new(mv.to().file(), from.rank()) } else { mv.to() };
            let names = namer.men(men.role_at(victim)?, victim);
            names.iter().map(|(man, name)| (Goal::Takes(*man), joined(&["x", name]))).collect()
        }
        false => namer
            .squares(mv.to())
            .iter()
            .map(|(place, name)| (Goal::To(*place), joined(&[vocabulary.written.to, name])))
            .collect(),
    };

    let mut rivals = legal.clone();
    rivals.retain(|other| {
        (other.role(), other.promotion(), is_capture(men, other))
            == (mv.role(), mv.promotion(), is_capture(men, mv))
            && (other.is_en_passant() || !mv.is_en_passant())
    });
    let mut shortest = None::<TextBuffer>;
    for (mover, subject) in namer.men(mv.role(), from) {
        for (goal, object) in &goals {
            if shortest.is_none_or(|text| subject.len() + object.len() < text.len()) {
                let mut fitting = rivals.clone();
                Phrase::Move(mover, *goal).retain(&mut fitting, men, turn, wings);
                shortest = (*fitting == [mv]).then(|| joined(&[&subject, object])).or(shortest);
            }
        }
    }

    let written = &vocabulary.written;
    // Horde and antichess have such promotions, but `PxP(Q)` and `PxN(K)` name files.
    let looks_like_file = men.role_at(mv.to()) == Some(Role::Pawn) || mv.promotion() == Some(Role::King);
    let [open, close] = if looks_like_file { ["=", ""] } else { written.promotion };
    let promotion = mv.promotion().map(|role| joined(&[open, language.letter(role), close]));
    let en_passant = if mv.is_en_passant() { written.en_passant } else { "" };
    let sign = mark.map_or("", |mark| if mark == Mark::Check { written.check } else { written.mate });
    Some(joined(&[&shortest?, &promotion.unwrap_or_default(), en_passant, sign]))
}

/// Ways to name something, each with its text. Of two that are as short, the earlier is the more usual.
type Names<T> = ArrayVec<(T, TextBuffer), 8>;

struct Namer<'a> {
    language: &'a Language,
    vocabulary: &'a Vocabulary,
    turn: Color,
}

impl Namer<'_> {
    fn men(&self, role: Role, square: Square) -> Names<Man> {
        let (man, letter) = (Man { role: Some(role), ..Man::ANY }, self.language.letter(role));
        let mut names = Names::from_iter([(man, joined(&[letter]))]);
        if role == Role::Pawn {
            names.extend(
                self.files(square.file())
                    .iter()
                    .map(|(at, file)| (Man { at: *at, ..man }, self.narrowed(letter, file))),
            );
        } else if matches!(role, Role::Knight | Role::Bishop | Role::Rook) {
            for (wing, owner) in [(CastlingSide::H, Role::King), (CastlingSide::A, Role::Queen)] {
                names.push((
                    Man { wing: Some(wing), ..man },
                    self.narrowed(letter, self.language.letter(owner)),
                ));
            }
        }
        for (at, place) in [self.rank(square)].into_iter().chain(self.squares(square)) {
            names.push((Man { at, ..man }, joined(&[letter, "(", &place, ")"])));
        }
        names
    }

    fn squares(&self, square: Square) -> Names<Place> {
        let (Place { rank, .. }, digit) = self.rank(square);
        self.files(square.file())
            .iter()
            .map(|(place, file)| (Place { rank, ..*place }, self.narrowed(&digit, file)))
            .collect()
    }

    fn rank(&self, square: Square) -> (Place, TextBuffer) {
        let rank = self.turn.rank(square.rank());
        (
            Place { rank: Some(rank.index() as u8 + 1), ..Place::ANY },
            joined(&[rank.to_char().encode_utf8(&mut [0; 4])]),
        )
    }

    /// `B` and `KB`, or `K` alone.
    fn files(&self, file: File) -> Names<Place> {
        let (owner, wing) = (owner_of(file), if file < File::E { Role::Queen } else { Role::King });
        let [short, prefix] = [owner, wing].map(|role| self.language.letter(role));
        let names = [
            (Place::on_file(&[owner]), joined(&[short])),
            (Place::on_file(&[wing, owner]), self.narrowed(short, prefix)),
        ];
        names.into_iter().filter_map(|(place, name)| Some((place?, name))).collect()
    }

    fn narrowed(&self, head: &str, by: &str) -> TextBuffer {
        if self.vocabulary.is_head_first { joined(&[head, by]) } else { joined(&[by, head]) }
    }
}

/// Nothing overflows, since the languages with this notation have letters of one byte.
fn joined(parts: &[&str]) -> TextBuffer {
    let mut text = TextBuffer::new();
    parts.iter().for_each(|part| _ = text.try_push_str(part));
    text
}
