//! Columns of text that line up in a terminal.

use std::fmt;

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

pub struct Table {
    aligns: Vec<Align>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new<H: ToString>(columns: impl IntoIterator<Item = (H, Align)>) -> Self {
        let (headings, aligns) =
            columns.into_iter().map(|(heading, align)| (heading.to_string(), align)).unzip();
        Self { aligns, rows: vec![headings] }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = String>) {
        self.rows.push(row.into_iter().collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = |column| {
            self.rows.iter().filter_map(|row| Some(row.get(column).map(String::as_str)?.width())).max()
        };
        let widths: Vec<_> = (0..self.aligns.len()).filter_map(widest).collect();
        for row in &self.rows {
            let pad = |((cell, width), align): ((&String, &usize), &Align)| {
                let padding = " ".repeat(width - cell.width());
                match align {
                    Align::Left => format!("{cell}{padding}"),
                    Align::Right => format!("{padding}{cell}"),
                }
            };
            let cells: Vec<_> = row.iter().zip(&widths).zip(&self.aligns).map(pad).collect();
            writeln!(f, "{}", cells.join("  ").trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_keep_the_columns_straight() {
        let mut table = Table::new([("Name", Align::Left), ("Elo", Align::Right)]);
        table.push(["王小明", "900"].map(String::from));
        table.push(["Zoë", "1850"].map(String::from));
        assert_eq!(table.to_string(), "Name     Elo\n王小明   900\nZoë     1850\n");
    }
}
