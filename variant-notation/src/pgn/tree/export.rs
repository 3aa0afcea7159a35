//! Writing a game tree in PGN's export format.

use alloc::string::String;
use alloc::vec;
use core::{fmt, mem};

use super::lines::Lines;
use super::text::has_brace;
use super::{GameTree, Node, NodeId};
use crate::{Board, Color, Position, Rules, Style};

/// A game tree as PGN, with options. It displays as the text, which ends with a line end.
#[derive(Clone, Debug)]
#[must_use]
pub struct Export<'a, B: Board, R: Rules> {
    tree: &'a GameTree<B, R>,
    style: Style,
    symbols: bool,
}

impl<B: Board, R: Rules> GameTree<B, R> {
    /// The tree as PGN, in English SAN unless told otherwise.
    pub fn export(&self) -> Export<'_, B, R> {
        Export { tree: self, style: Style::default(), symbols: false }
    }
}

impl<B: Board, R: Rules> fmt::Display for GameTree<B, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.export().fmt(f)
    }
}

/// What is still to be written.
enum Task {
    /// The moves after this node.
    Continue(NodeId),
    Variation(NodeId),
    Close,
}

impl<B: Board, R: Rules> Export<'_, B, R> {
    /// Writes the moves in this language and form. A language that has a [clash](crate::Language::clash) with the
    /// variant's letters cannot be written, and gives way to English.
    pub fn style(self, style: Style) -> Self {
        Self { style: style.fit_for(self.tree.root().position().armies()), ..self }
    }

    /// Whether to write `!?` and `+/-` in place of `$5` and `$16`. Strict PGN readers do not take them all.
    pub fn symbols(self, symbols: bool) -> Self {
        Self { symbols, ..self }
    }

    fn moves(&self, lines: &mut Lines) -> fmt::Result {
        let tree = self.tree;
        if let Some(&first) = tree.root().children().first() {
            let (root, first) = (tree.root().notes(), tree.get(first).notes());
            let comments = [root.comments_before(), root.comments(), first.comments_before()];
            number_early(tree.root().position(), comments.into_iter().flatten(), lines)?;
        }
        tree.root().notes().comments_before().iter().try_for_each(|text| lines.comment(text))?;
        self.notes(tree.root(), lines)?;
        let mut tasks = vec![Task::Continue(tree.root().id())];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Continue(id) => {
                    let [next, variations @ ..] = tree.get(id).children() else { continue };
                    self.node(tree.get(*next), lines)?;
                    tasks.push(Task::Continue(*next));
                    tasks.extend(variations.iter().rev().copied().map(Task::Variation));
                }
                Task::Variation(id) => {
                    lines.open()?;
                    self.node(tree.get(id), lines)?;
                    tasks.extend([Task::Close, Task::Continue(id)]);
                }
                Task::Close => lines.close()?,
            }
        }
        lines.word(tree.result())?;
        lines.end_line()
    }

    fn node(&self, node: &Node<B, R>, lines: &mut Lines) -> fmt::Result {
        let Some((parent, mv)) = node.parent().zip(node.mv()) else { return Ok(()) };
        let before = self.tree.get(parent).position();
        number_early(before, node.notes().comments_before(), lines)?;
        node.notes().comments_before().iter().try_for_each(|text| lines.comment(text))?;
        match before.turn() {
            _ if mem::take(&mut lines.is_numbered) => {}
            Color::White => lines.word(format_args!("{}.", before.move_number()))?,
            Color::Black if lines.is_interrupted => {
                lines.word(format_args!("{}...", before.move_number()))?
            }
            Color::Black => {}
        }
        lines.word(self.style.write(before, mv).map_err(|_| fmt::Error)?)?;
        lines.is_interrupted = false;
        self.notes(node, lines)
    }

    fn notes(&self, node: &Node<B, R>, lines: &mut Lines) -> fmt::Result {
        for (index, nag) in node.notes().nags().iter().enumerate() {
            match nag.symbol().filter(|_| self.symbols) {
                Some(symbol) if index == 0 && nag.number() <= 6 => lines.suffix(symbol),
                Some(symbol) => lines.word(symbol)?,
                None => lines.word(nag)?,
            }
        }
        node.notes().comments().iter().try_for_each(|text| lines.comment(text))
    }
}

/// Writes `1.` ahead of any `;` comments before its move. At the start of the line below them, it could be taken for
/// the start of a game, and they for its title.
fn number_early<'a, B: Board, R: Rules>(
    before: &Position<B, R>,
    comments: impl IntoIterator<Item = &'a String>,
    lines: &mut Lines,
) -> fmt::Result {
    let is_first = (before.move_number(), before.turn()) == (1, Color::White);
    if is_first && !lines.is_numbered && comments.into_iter().any(|text| has_brace(text)) {
        lines.is_numbered = true;
        lines.word("1.")?;
    }
    Ok(())
}

impl<B: Board, R: Rules> fmt::Display for Export<'_, B, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tree.tags() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        writeln!(f)?;
        self.moves(&mut Lines::new(f))
    }
}
