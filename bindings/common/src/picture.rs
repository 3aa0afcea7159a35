//! A position as SVG.

use serde::Deserialize;
use variant_notation::pgn::Ink;
use variant_notation::wide::UciMove;
use variant_notation::wide::prelude::*;
use variant_notation::wide::svg::Diagram;

use crate::Result;
use crate::fault::parse;
use crate::start::square;

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Picture {
    /// The player at the bottom.
    pub orientation: Option<Color>,
    /// In UCI.
    pub last_move: Option<String>,
    pub squares: Vec<String>,
    pub arrows: Vec<(String, String)>,
    pub caption: Option<String>,
    pub globe: bool,
}

impl Picture {
    pub fn of(&self, position: &Position) -> Result<String> {
        let (mut diagram, square) = (Diagram::new(position), |name| square(position.board(), name));
        if self.globe {
            diagram = diagram.globe()?;
        }
        if let Some(text) = &self.last_move {
            let mv: UciMove = parse("last move", text)?;
            for end in mv.from().into_iter().chain(mv.to()) {
                diagram =
                    diagram.highlight(crate::start::square(position.board(), &end.to_string())?, Ink::Yellow);
            }
        }
        for name in &self.squares {
            diagram = diagram.highlight(square(name)?, Ink::Red);
        }
        for (from, to) in &self.arrows {
            diagram = diagram.arrow(square(from)?, square(to)?, Ink::Green);
        }
        diagram = self.caption.iter().fold(diagram, |diagram, text| diagram.caption(text));
        Ok(diagram.seen_by(self.orientation.unwrap_or(Color::White)).to_string())
    }
}
