//! The rules one figure at a time, for a screen that shows or changes them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Rules;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FigureKind {
    /// 0 or 1.
    Switch,
    Whole,
    Number,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    /// As in a rules file.
    pub name: &'static str,
    pub kind: FigureKind,
    pub value: f32,
    pub range: RangeInclusive<f32>,
}

impl Figure {
    pub(super) fn new<T: FigureValue>(name: &'static str, value: T, range: RangeInclusive<T>) -> Self {
        Self {
            name,
            kind: T::KIND,
            value: value.to_number(),
            range: range.start().to_number()..=range.end().to_number(),
        }
    }
}

/// It is small, so that a change to every figure fits one packet.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct RuleChange {
    /// Its index in [`Rules::figures`].
    pub figure: u8,
    pub value: f32,
}

impl Rules {
    /// The figures in which these differ from `base`.
    pub fn differences(&self, base: &Self) -> Vec<Figure> {
        self.figures().into_iter().zip(base.figures()).filter(|(own, its)| own != its).map(|(own, _)| own).collect()
    }

    /// What makes the standard rules into these.
    pub fn changes(&self) -> Vec<RuleChange> {
        let pairs = (0..=u8::MAX).zip(self.figures().into_iter().zip(Self::default().figures()));
        pairs
            .filter(|(_, (own, standard))| own != standard)
            .map(|(figure, (own, _))| RuleChange { figure, value: own.value })
            .collect()
    }

    /// There are none if a change names no figure, or is out of its range.
    pub fn with(mut self, changes: &[RuleChange]) -> Option<Self> {
        let figures = self.figures();
        for &RuleChange { figure, value } in changes {
            let figure = figures.get(usize::from(figure)).filter(|figure| figure.range.contains(&value))?;
            self.set(figure.name, value);
        }
        Some(self)
    }

    /// A rules file that names only what differs from standard.
    pub fn changes_as_text(&self) -> String {
        let line = |Figure { name, kind, value, .. }| match kind {
            FigureKind::Switch => format!("    {name}: {},\n", value != 0.0),
            FigureKind::Whole | FigureKind::Number => format!("    {name}: {value},\n"),
        };
        format!(
            "(\n    version: 1,\n{})\n",
            String::from_iter(self.differences(&Self::default()).into_iter().map(line))
        )
    }
}

pub(super) trait FigureValue: Copy {
    const KIND: FigureKind;

    fn to_number(self) -> f32;
    fn from_number(number: f32) -> Self;
}

impl FigureValue for bool {
    const KIND: FigureKind = FigureKind::Switch;

    fn to_number(self) -> f32 {
        self.into()
    }

    fn from_number(number: f32) -> Self {
        number != 0.0
    }
}

macro_rules! numbers {
    ($($number:ty: $kind:ident),*) => {$(
        impl FigureValue for $number {
            const KIND: FigureKind = FigureKind::$kind;

            fn to_number(self) -> f32 {
                self as f32
            }

            fn from_number(number: f32) -> Self {
                number as Self
            }
        }
    )*};
}

numbers!(f32: Number, u32: Whole, usize: Whole);
