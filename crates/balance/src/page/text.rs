//! A page for a terminal: its notes and tables.

use std::fmt::{self, Display, Formatter};

use witch_files::printable;

use super::{Page, Table};

const NOTE_COLUMNS: usize = 110;

impl Display for Page {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{}", printable(&self.title))?;
        paragraph(out, &self.intro)?;
        for section in self.sections.iter().filter(|section| !section.table.rows.is_empty()) {
            writeln!(out, "\n== {}", printable(&section.title))?;
            paragraph(out, &section.note)?;
            table(out, &section.table)?;
        }
        Ok(())
    }
}

fn paragraph(out: &mut Formatter, text: &str) -> fmt::Result {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(text).split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < NOTE_COLUMNS) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn table(out: &mut Formatter, table: &Table) -> fmt::Result {
    let head = table.head.iter().map(|text| printable(text)).collect();
    let rows = table.rows.iter().map(|row| row.iter().map(|cell| printable(&cell.text)).collect());
    let rows: Vec<Vec<String>> = [head].into_iter().chain(rows).collect();
    let width = |column| rows.iter().filter_map(|row| row.get(column)).map(|text: &String| text.chars().count()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    for row in &rows {
        let line: String = row.iter().zip(&widths).map(|(text, &width)| format!("  {text:width$}")).collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
