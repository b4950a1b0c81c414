//! A report, built once and then written as text or as one HTML file that needs nothing else.

mod chart;
mod html;
mod text;

use std::ops::RangeInclusive;

use crate::stats::Estimate;

pub struct Page {
    pub title: String,
    pub intro: String,
    pub sections: Vec<Section>,
}

/// Text has the tables, and HTML the charts too.
#[derive(Default)]
pub struct Section {
    pub title: String,
    pub note: String,
    pub table: Table,
    pub charts: Vec<Chart>,
}

impl Section {
    pub fn new(title: impl Into<String>, note: impl Into<String>) -> Self {
        Self { title: title.into(), note: note.into(), ..Self::default() }
    }
}

#[derive(Default)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

pub struct Cell {
    pub text: String,
    /// A colour, which only repeats what the text says.
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Notable,
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.into(), tone: Tone::Plain }
    }
}

pub struct Chart {
    pub title: String,
    pub body: Plot,
}

pub enum Plot {
    /// For each label, a bar from each series. `band` is shaded.
    Bars {
        unit: Unit,
        labels: Vec<String>,
        series: Vec<Series<Option<Estimate>>>,
        band: Option<RangeInclusive<f64>>,
    },
    /// Each point's interval is shaded.
    Lines {
        unit: Unit,
        across: &'static str,
        series: Vec<Series<(f64, Estimate)>>,
    },
    Png(Vec<u8>),
}

pub struct Series<T> {
    pub name: String,
    pub values: Vec<T>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Unit {
    /// Shown as a percentage.
    Share,
    Times,
    Minutes,
    Hours,
    Count,
    /// A count that is shown with no decimals.
    Whole,
}

impl Unit {
    fn scale(self) -> f64 {
        if self == Self::Share { 100.0 } else { 1.0 }
    }

    fn sign(self) -> &'static str {
        match self {
            Self::Share => "%",
            Self::Times => "×",
            Self::Minutes => " min",
            Self::Hours => " h",
            Self::Count | Self::Whole => "",
        }
    }

    /// The value without its unit's symbol.
    pub fn number(self, value: f64) -> String {
        let decimals = match self {
            Self::Whole => 0,
            Self::Times => 2,
            _ => 1,
        };
        format!("{:.*}", decimals, value * self.scale())
    }

    /// The value with no more digits than it needs, as for a target or an axis.
    pub fn round(self, value: f64) -> String {
        format!("{}{}", (value * self.scale() * 1000.0).round() / 1000.0 + 0.0, self.sign())
    }

    /// Such as "52.0% (48.1 to 55.9)".
    pub fn estimate(self, estimate: Option<Estimate>) -> String {
        let Some(Estimate { value, low, high }) = estimate else { return "no data".to_owned() };
        let interval =
            if low == high { String::new() } else { format!(" ({} to {})", self.number(low), self.number(high)) };
        format!("{}{}{interval}", self.number(value), self.sign())
    }

    /// A change, starred when its interval leaves out no change at all.
    pub fn change(self, change: Option<Estimate>) -> Cell {
        let Some(change) = change else { return "no data".into() };
        let plus = if change.value < 0.0 { "" } else { "+" };
        let is_clear = change.excludes(0.0);
        let half = self.number((change.high - change.low) / 2.0);
        Cell {
            text: format!("{plus}{} ±{half}{}", self.number(change.value), if is_clear { "*" } else { "" }),
            tone: if is_clear { Tone::Notable } else { Tone::Plain },
        }
    }
}
