use alloc::format;

use super::Rules;
use crate::{Board, Color, Key, Move, Outcome, Placement, Reason, Role, Setup, View};

/// Three-check: the third check wins. A double check, or one along several routes, counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ThreeCheck {
    given: [u8; 2],
}

const TO_WIN: u8 = 3;

impl ThreeCheck {
    /// How many more checks a side must give.
    pub fn remaining_checks(&self, color: Color) -> u8 {
        TO_WIN.saturating_sub(self.given[color.index()])
    }
}

impl Rules for ThreeCheck {
    fn name(&self) -> &'static str {
        "three-check"
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["3check", "three-check chess"]
    }

    fn pgn_name(&self) -> Option<&'static str> {
        Some("Three-check")
    }

    /// `3+3` counts the checks that remain, and Lichess's `+0+0` those given.
    fn read_state(&mut self, setup: &mut Setup) -> Result<(), &'static str> {
        let given = match *setup.extra_fields().as_bytes() {
            [] => Ok([0, 0]),
            [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => Ok([b'3' - white, b'3' - black]),
            [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => Ok([white - b'0', black - b'0']),
            _ => Err(
                "the checks are written as those that remain (3+3) or those given (+0+0), each from 0 to 3",
            ),
        };
        setup.set_extra_fields("");
        self.given = given?;
        if self.given == [TO_WIN; 2] { Err("both sides cannot have given three checks") } else { Ok(()) }
    }

    fn write_state(&self, setup: &mut Setup) {
        setup.set_extra_fields(&format!(
            "{}+{}",
            self.remaining_checks(Color::White),
            self.remaining_checks(Color::Black)
        ));
    }

    fn key(&self) -> Key {
        Key::of_state(&self.given.map(u64::from))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after_move(&mut self, before: &View<impl Board>, _: Move, men: &mut Placement) {
        let mover = before.turn();
        let checks = men.king(!mover).is_some_and(|king| !before.attackers_in(men, king, mover).is_empty());
        let add =
            |color: Color| self.given[color.index()].saturating_add(u8::from(checks & (mover == color)));
        self.given = [add(Color::White), add(Color::Black)];
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn decided(&self, _: &View<impl Board>) -> Option<Outcome> {
        let winner = Color::ALL.into_iter().find(|&color| self.remaining_checks(color) == 0)?;
        Some(Outcome::win(winner, Reason::Rule("third check")))
    }

    fn is_insufficient_material(&self, view: &View<impl Board>) -> bool {
        view.placement().occupied() == view.placement().by_role(Role::King)
    }
}
