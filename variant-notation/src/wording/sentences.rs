//! Which sentence each error or outcome gets, and with which facts.

use alloc::string::{String, ToString};
use core::fmt::{Display, Write};

use variant_core::__private::Quoted;

use super::{Subject, Wording};
use crate::{
    Claim, GameError, GameErrorKind, IllegalMove, IllegalMoveKind, MoveError, MoveErrorKind, Outcome, Reason,
    Slip, SquareSet,
};

impl Wording {
    /// Why a text is not read as a move.
    pub fn move_error(&self, error: &MoveError) -> String {
        use MoveErrorKind::*;
        let ((text, language, man), nobody) = (error.words(), Subject::default());
        let (text, moves) = (Quoted(text), self.list(&mut error.suggestions().map(|text| text.to_string())));
        let say = |key, extra: (&str, &dyn Display)| {
            self.say(key, nobody, &[("text", &text), ("language", &language), extra])
        };
        let illegal = |reason: String| say("illegal", ("reason", &reason));
        match error.kind() {
            NotAMove => say("not-a-move", ("", &"")),
            UnknownLetter if language.is_empty() => say("unknown-man", ("", &"")),
            UnknownLetter => say("unknown-letter", ("", &"")),
            LetterClash(letter) => say("letter-clash", ("letter", &letter)),
            Ambiguous => say("ambiguous", ("moves", &moves)),
            NotSan => say("not-san", ("moves", &moves)),
            Illegal => {
                illegal(error.illegal_move().map(|reason| self.illegal_move(reason)).unwrap_or_default())
            }
            NoSuchMan(piece, to) => illegal(self.say(
                "no-such-man",
                Subject { man: Some(man), player: Some(piece.color()) },
                &[("to", &to)],
            )),
            NothingToTake(to) => illegal(self.say("nothing-to-take", nobody, &[("to", &to)])),
            NoSuchCapture => illegal(self.plain("no-such-capture")),
            NoSuchMove => illegal(self.plain("no-such-move")),
            WrongPole => illegal(self.plain("wrong-pole")),
        }
    }

    /// Why a move is illegal. A rule set's own words stay English, unless the table has `rule.` and those words as a key.
    pub fn illegal_move(&self, error: &IllegalMove) -> String {
        use IllegalMoveKind::*;
        if let Some(refusal) = error.refusal() {
            let (words, subject) = (
                self.translate("rule", refusal.words()),
                Subject { man: refusal.rival_name(), player: None },
            );
            let Some((_, from, to)) = refusal.rival() else { return words.into() };
            return self.say("rival", subject, &[("reason", &words), ("from", &from), ("to", &to)]);
        }
        let key = match (error.kind(), error.culprits().is_empty()) {
            _ if let Some(outcome) = error.outcome() => return self.game_over(outcome),
            (NoSuchPiece, _) => "no-such-piece",
            (OwnPieceOnTarget, _) => "own-piece-on-target",
            (Unreachable, _) => "unreachable",
            (Blocked, false) => "blocked",
            (Blocked, true) => "blocked-unseen",
            (Pinned, _) => "pinned",
            (InCheck, _) => "in-check",
            (IntoCheck, _) => "into-check",
            (PoleAttacked, _) => "pole-attacked",
            (PromotionMissing, _) => "promotion-missing",
            (PromotionImpossible, _) => "promotion-impossible",
            (NoCastlingRight, _) => "no-castling-right",
            (CastlingUnderAttack, _) => "castling-under-attack",
            (DropImpossible, _) => "drop-impossible",
            (ObstacleDue, _) => "obstacle-due",
            (ObstacleImpossible, false) => "obstacle-on-man",
            (ObstacleImpossible, true) => "obstacle-not-now",
            (NullMove, _) => "null-move",
            _ => "refused",
        };
        let [from, to, squares] = [error.from().into(), error.to().into(), error.culprits()]
            .map(|squares: SquareSet| self.list(&mut squares.iter().map(|square| square.to_string())));
        let subject = Subject { man: error.man_name(), player: Some(error.mover()) };
        self.say(key, subject, &[("from", &from), ("to", &to), ("squares", &squares)])
    }

    /// What is wrong with a move's signs.
    pub fn slip(&self, slip: Slip) -> String {
        self.plain(match slip {
            Slip::FalseCapture => "false-capture",
            Slip::FalseCheck => "false-check",
            Slip::FalseMate => "false-mate",
            Slip::FalseEnPassant => "false-en-passant",
            Slip::UnmarkedCapture => "unmarked-capture",
            Slip::UnmarkedCheck => "unmarked-check",
            Slip::UnmarkedMate => "unmarked-mate",
        })
    }

    /// Why a game refuses an action.
    #[inline]
    pub fn game_error(&self, error: &GameError) -> String {
        use GameErrorKind::*;
        let nobody = Subject::default();
        match error.kind() {
            _ if let Some(illegal) = error.illegal_move() => self.illegal_move(illegal),
            GameOver(outcome) => self.game_over(outcome),
            OutOfTurn(actor) => self.say("out-of-turn", Subject { man: None, player: Some(actor) }, &[]),
            MustPoint(to) => self.say("must-point", nobody, &[("to", &to)]),
            MustChoose(to) => self.say("must-choose", nobody, &[("to", &to)]),
            NoMoveTo(to) => self.say("no-move-to", nobody, &[("to", &to)]),
            UnfoundedClaim(claim) => {
                self.say("unfounded-claim", nobody, &[("reason", &self.reason(Claim::reason(claim)))])
            }
            NothingPointed => self.plain("nothing-pointed"),
            NoDrawOffer => self.plain("no-draw-offer"),
            MisshapenConditional => self.plain("misshapen-conditional"),
            ConflictingConditional => self.plain("conflicting-conditional"),
            TooManyConditionals => self.plain("too-many-conditionals"),
            ConditionalInFog => self.plain("conditional-in-fog"),
            NothingToUndo => self.plain("nothing-to-undo"),
            EarlyDrawOffer => self.plain("early-draw-offer"),
            _ => error.to_string(),
        }
    }

    /// Who has won, and why. A rule set's own reason stays English, unless the table has `reason.` and its words as a key.
    pub fn outcome(&self, outcome: Outcome) -> String {
        let (key, subject) =
            (outcome.winner().map_or("draw", |_| "win"), Subject { man: None, player: outcome.winner() });
        self.say(key, subject, &[("reason", &self.reason(outcome.reason()))])
    }

    /// That the game is over, and how.
    pub fn game_over(&self, outcome: Outcome) -> String {
        self.say("game-over", Subject::default(), &[("outcome", &self.outcome(outcome))])
    }

    fn reason(&self, reason: Reason) -> String {
        self.translate("reason", &reason.to_string()).into()
    }

    fn plain(&self, key: &str) -> String {
        self.say(key, Subject::default(), &[])
    }

    /// `a1, b2 and c3`
    fn list(&self, items: &mut dyn Iterator<Item = String>) -> String {
        let (mut list, mut items) = (String::new(), items.peekable());
        while let Some(item) = items.next() {
            let _ = match (list.is_empty(), items.peek()) {
                (true, _) => write!(list, "{item}"),
                (false, Some(_)) => write!(list, ", {item}"),
                (false, None) => write!(list, " {} {item}", self.plain("and")),
            };
        }
        list
    }
}
