//! Writing a game tree in PGN's export format.

use alloc::string::String;
use alloc::vec;
use core::fmt::{self, Write};

use super::{GameTree, Node, NodeId};
use crate::{Board, Color, Rules, Style};

/// The characters that a line of moves has at most, unless one word is longer.
const WIDTH: usize = 79;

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
    /// Writes the moves in this language and form.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Whether to write `!?` and `+/-` in place of `$5` and `$16`. Strict PGN readers do not take them all.
    pub fn symbols(self, symbols: bool) -> Self {
        Self { symbols, ..self }
    }

    fn moves(&self, lines: &mut Lines) -> fmt::Result {
        let tree = self.tree;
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
        node.notes().comments_before().iter().try_for_each(|text| lines.comment(text))?;
        match before.turn() {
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
                Some(symbol) if index == 0 && nag.number() <= 6 => lines.word.push_str(symbol),
                Some(symbol) => lines.word(symbol)?,
                None => lines.word(nag)?,
            }
        }
        node.notes().comments().iter().try_for_each(|text| lines.comment(text))
    }
}

impl<B: Board, R: Rules> fmt::Display for Export<'_, B, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tree.tags() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        writeln!(f)?;
        self.moves(&mut Lines { out: f, width: 0, word: String::new(), is_open: false, is_interrupted: true })
    }
}

/// Wraps words into lines. Each is held back until the next, since a bracket may yet be joined to it.
struct Lines<'a> {
    out: &'a mut dyn Write,
    width: usize,
    word: String,
    /// Whether the word held is an opening bracket, to which the next is joined.
    is_open: bool,
    /// Whether a move of Black's needs its number.
    is_interrupted: bool,
}

impl Lines<'_> {
    fn word(&mut self, word: impl fmt::Display) -> fmt::Result {
        if !core::mem::take(&mut self.is_open) {
            self.flush()?;
        }
        write!(self.word, "{word}")
    }

    fn open(&mut self) -> fmt::Result {
        self.word('(')?;
        (self.is_open, self.is_interrupted) = (true, true);
        Ok(())
    }

    fn close(&mut self) -> fmt::Result {
        if self.word.ends_with(")))") {
            self.flush()?;
        }
        self.is_interrupted = true;
        self.word.write_char(')')
    }

    fn comment(&mut self, text: &str) -> fmt::Result {
        self.is_interrupted = true;
        // PGN has no escape for a closing brace, but a comment to the end of the line can hold one.
        if text.contains(['{', '}']) {
            self.word(format_args!("; {text}"))?;
            return self.end_line();
        }
        let mut last = "";
        for (index, word) in text.split(' ').enumerate() {
            // A line that starts like an escape or a tag would mislead readers, and a command stays in one piece.
            let starts_badly = word.starts_with('%') || word.starts_with('[') && !word.starts_with("[%");
            match index {
                0 => self.word(format_args!("{{{word}"))?,
                _ if starts_badly || last.starts_with("[%") && !last.ends_with(']') => {
                    write!(self.word, " {word}")?
                }
                _ => self.word(word)?,
            }
            last = word;
        }
        self.word.write_char('}')
    }

    fn flush(&mut self) -> fmt::Result {
        let width = self.word.chars().count();
        if self.width > 0 && width > 0 {
            let fits = self.width + 1 + width <= WIDTH;
            self.out.write_char(if fits { ' ' } else { '\n' })?;
            self.width = if fits { self.width + 1 } else { 0 };
        }
        self.width += width;
        self.out.write_str(&self.word)?;
        self.word.clear();
        Ok(())
    }

    fn end_line(&mut self) -> fmt::Result {
        self.flush()?;
        self.width = 0;
        self.out.write_char('\n')
    }
}
