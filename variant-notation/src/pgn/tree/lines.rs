//! Wrapping the words of movetext into lines.

use alloc::string::String;
use core::fmt::{self, Write};
use core::mem;

use super::Notes;
use super::text::{CommaList, PARAGRAPH, has_brace};

/// The characters that a line of moves has at most, unless one word is longer.
const WIDTH: usize = 79;

/// The longest run of words that is kept on one line. It leaves room for ` })))`.
const LONGEST_RUN: usize = WIDTH - 5;

/// Each word is held back until the next, since a bracket may yet be joined to it.
pub(super) struct Lines<'a> {
    out: &'a mut dyn Write,
    width: usize,
    word: String,
    /// Whether the word held is an opening bracket, to which the next is joined.
    is_open: bool,
    /// Whether the word held follows the last without a space, unless the line ends there.
    is_joined: bool,
    /// Whether the next move's number has been written already.
    pub is_numbered: bool,
    /// Whether a move of Black's needs its number.
    pub is_interrupted: bool,
}

impl<'a> Lines<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out,
            width: 0,
            word: String::new(),
            is_open: false,
            is_joined: false,
            is_numbered: false,
            is_interrupted: true,
        }
    }

    pub fn word(&mut self, word: impl fmt::Display) -> fmt::Result {
        if !mem::take(&mut self.is_open) {
            self.flush()?;
        }
        write!(self.word, "{word}")
    }

    /// Joins the next word to the last, as another part of the same turn.
    pub fn comma(&mut self) -> fmt::Result {
        self.word.push(',');
        self.join()
    }

    /// Lets the next word follow without a space.
    pub fn join(&mut self) -> fmt::Result {
        self.flush()?;
        self.is_joined = true;
        Ok(())
    }

    /// Writes the glyphs and comments after a move; the glyphs as symbols, if that is asked and they have one.
    pub fn notes(&mut self, notes: &Notes, symbols: bool) -> fmt::Result {
        for (index, nag) in notes.nags().iter().enumerate() {
            match nag.symbol().filter(|_| symbols) {
                Some(symbol) if index == 0 && nag.number() <= 6 => self.word.push_str(symbol),
                Some(symbol) => self.word(symbol)?,
                None => self.word(nag)?,
            }
        }
        self.comments(notes.comments())
    }

    pub fn comments(&mut self, texts: &[String]) -> fmt::Result {
        texts.iter().try_for_each(|text| self.comment(text))
    }

    pub fn open(&mut self) -> fmt::Result {
        self.word('(')?;
        (self.is_open, self.is_interrupted) = (true, true);
        Ok(())
    }

    pub fn close(&mut self) -> fmt::Result {
        if self.word.ends_with(")))") {
            self.flush()?;
        }
        self.is_interrupted = true;
        self.word.write_char(')')
    }

    fn comment(&mut self, text: &str) -> fmt::Result {
        self.is_interrupted = true;
        if has_brace(text) {
            self.word(format_args!("; {text}"))?;
            return self.end_line();
        }
        self.word('{')?;
        let mut list = CommaList::default();
        for (index, paragraph) in text.split(PARAGRAPH).enumerate() {
            if index > 0 {
                self.end_line()?;
                self.out.write_char('\n')?;
            }
            self.paragraph(paragraph, &mut list)?;
        }
        self.word.write_char('}')
    }

    fn paragraph(&mut self, text: &str, list: &mut CommaList) -> fmt::Result {
        let mut last = None::<&str>;
        for word in text.split(' ') {
            let fits = self.word.len() + 1 + word.len() <= LONGEST_RUN;
            // A command stays in one piece, if a line can hold it.
            let is_argument = last.is_some_and(|last| last.starts_with("[%") && !last.ends_with(']'));
            match last {
                Some(_) if fits && (is_argument || starts_badly(word)) => self.word.push(' '),
                Some(_) => self.flush()?,
                None => {}
            }
            let mut rest = word;
            if list.is_open && word.len() > LONGEST_RUN {
                let items = word.split(']').next().unwrap_or_default().trim_end_matches(',');
                for item in items.split_inclusive(',').filter(|item| item.ends_with(',')) {
                    self.word.push_str(item);
                    self.flush()?;
                    (self.is_joined, rest) = (true, &rest[item.len()..]);
                }
            }
            self.word.push_str(rest);
            list.pass(word);
            last = Some(word);
        }
        Ok(())
    }

    fn flush(&mut self) -> fmt::Result {
        let width = self.word.chars().count();
        if width == 0 {
            return Ok(());
        }
        let mut gap = if mem::take(&mut self.is_joined) { "" } else { " " };
        if self.width > 0 && self.width + gap.len() + width > WIDTH {
            self.out.write_char('\n')?;
            self.width = 0;
        }
        if self.width == 0 {
            gap = if starts_badly(&self.word) { " " } else { "" };
        }
        self.width += gap.len() + width;
        self.out.write_str(gap)?;
        self.out.write_str(&self.word)?;
        self.word.clear();
        Ok(())
    }

    pub fn end_line(&mut self) -> fmt::Result {
        self.flush()?;
        self.width = 0;
        self.out.write_char('\n')
    }
}

/// Whether a line that started so would look like an escape or a tag.
fn starts_badly(word: &str) -> bool {
    word.starts_with('%') || word.starts_with('[') && !word.starts_with("[%")
}
