//! Charts as inline SVG. Lengths are in the picture's own units, about a pixel each.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use super::{Series, Unit};
use crate::stats::Estimate;

const WIDTH: f64 = 380.0;
const LINES_HEIGHT: f64 = 220.0;
const BAR: f64 = 11.0;
const GAP: f64 = 6.0;
const LETTER: f64 = 5.8;
const GRID: &str = "#3d2f69";
/// Okabe and Ito's palette, which people with colour blindness can tell apart.
const COLOURS: [&str; 6] = ["#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#f0e442", "#d55e00"];

fn colour(series: usize) -> &'static str {
    COLOURS[series % COLOURS.len()]
}

/// Lays a range of round numbers, which takes in 0 and some values, along a stretch of the picture.
struct Axis {
    least: f64,
    step: f64,
    steps: f64,
    ends: [f64; 2],
}

impl Axis {
    fn new(values: impl Iterator<Item = f64>, ends: [f64; 2]) -> Self {
        let (least, most) =
            values.fold((0.0, 0.0), |(least, most): (f64, f64), value| (least.min(value), most.max(value)));
        let rough = if most > least { (most - least) / 5.0 } else { 1.0 };
        let power = 10_f64.powf(rough.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|nice| nice * power >= rough).unwrap_or(10.0);
        let least = (least / step).floor() * step;
        Self { least, step, steps: ((most - least) / step).ceil().max(1.0), ends }
    }

    fn at(&self, value: f64) -> f64 {
        let share = ((value - self.least) / (self.step * self.steps)).clamp(0.0, 1.0);
        (10.0 * (self.ends[0] + (self.ends[1] - self.ends[0]) * share)).round() / 10.0
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=self.steps as u32).map(|step| self.least + self.step * f64::from(step))
    }
}

fn key<T>(series: &[Series<T>]) -> Markup {
    html! {
        @for (index, one) in series.iter().enumerate().filter(|_| series.len() > 1) {
            span.key { span style={ "color:" (colour(index)) } { "■ " } (one.name) } " "
        }
    }
}

pub(super) fn bars(
    unit: Unit,
    labels: &[String],
    series: &[Series<Option<Estimate>>],
    band: Option<&RangeInclusive<f64>>,
) -> Markup {
    let longest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let left = (longest as f64 * LETTER + 10.0).clamp(24.0, WIDTH / 2.0);
    let ends = series.iter().flat_map(|one| one.values.iter().flatten()).flat_map(|bar| [bar.low, bar.high]);
    let band_ends = band.into_iter().flat_map(|band| [*band.start(), *band.end()]).filter(|end| end.is_finite());
    let axis = Axis::new(ends.chain(band_ends), [left, WIDTH - 20.0]);
    let group = BAR * series.len() as f64 + GAP;
    let foot = group * labels.len() as f64;
    html! {
        (key(series))
        svg viewBox={ "0 0 " (WIDTH) " " (foot + 16.0) } role="img" {
            @if let Some(band) = band {
                @let [from, to] = [*band.start(), *band.end()].map(|end| axis.at(end));
                rect x=(from) width=(to - from) height=(foot) fill="#8fe3a8" opacity="0.14" {}
            }
            @for tick in axis.ticks() {
                line x1=(axis.at(tick)) x2=(axis.at(tick)) y2=(foot) stroke=(GRID) {}
                text x=(axis.at(tick)) y=(foot + 12.0) text-anchor="middle" { (unit.round(tick)) }
            }
            @for (row, label) in labels.iter().enumerate() {
                text x=(left - 6.0) y=((row as f64 + 0.5) * group + 4.0) text-anchor="end" { (label) }
                @for (index, one) in series.iter().enumerate() {
                    @if let Some(&Some(bar)) = one.values.get(row) {
                        @let top = row as f64 * group + GAP / 2.0 + index as f64 * BAR;
                        @let [from, to] = [bar.value.min(0.0), bar.value.max(0.0)].map(|end| axis.at(end));
                        @let middle = top + BAR / 2.0 - 0.5;
                        g {
                            title { (one.name) ": " (unit.estimate(Some(bar))) }
                            rect x=(from) y=(top) width=(to - from) height=(BAR - 1.0) fill=(colour(index)) {}
                            line x1=(axis.at(bar.low)) x2=(axis.at(bar.high)) y1=(middle) y2=(middle) stroke="#fff" {}
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn lines(unit: Unit, across: &str, series: &[Series<(f64, Estimate)>]) -> Markup {
    let points = || series.iter().flat_map(|one| &one.values);
    let left = 50.0;
    let right = WIDTH - 12.0;
    let foot = LINES_HEIGHT - 32.0;
    let x = Axis::new(points().map(|point| point.0), [left, right]);
    let y = Axis::new(points().flat_map(|(_, at)| [at.low, at.high]), [foot, 8.0]);
    let trace = |values: &mut dyn Iterator<Item = (f64, f64)>| {
        values.map(|(across, up)| format!("{},{} ", x.at(across), y.at(up))).collect::<String>()
    };
    html! {
        (key(series))
        svg viewBox={ "0 0 " (WIDTH) " " (LINES_HEIGHT) } role="img" {
            @for tick in y.ticks() {
                line x1=(left) x2=(right) y1=(y.at(tick)) y2=(y.at(tick)) stroke=(GRID) {}
                text x=(left - 5.0) y=(y.at(tick) + 4.0) text-anchor="end" { (unit.round(tick)) }
            }
            @for tick in x.ticks() {
                text x=(x.at(tick)) y=(foot + 14.0) text-anchor="middle" { (Unit::Count.round(tick)) }
            }
            text x=((left + right) / 2.0) y=(LINES_HEIGHT - 3.0) text-anchor="middle" { (across) }
            @for (index, one) in series.iter().enumerate() {
                @let highs = one.values.iter().map(|(across, at)| (*across, at.high));
                @let lows = one.values.iter().rev().map(|(across, at)| (*across, at.low));
                @let middle = trace(&mut one.values.iter().map(|(across, at)| (*across, at.value)));
                polygon points=(trace(&mut highs.chain(lows))) fill=(colour(index)) opacity="0.2" {}
                polyline points=(middle) fill="none" stroke=(colour(index)) stroke-width="2" {}
                @for (across, at) in &one.values {
                    circle cx=(x.at(*across)) cy=(y.at(at.value)) r="2" fill=(colour(index)) {
                        title { (across) ": " (unit.estimate(Some(*at))) }
                    }
                }
            }
        }
    }
}
