//! Lays the careers' findings out as a page.

use witch_career::Curve;

use super::{
    FACTORS, Findings,
    findings::{LevelTimes, Spread, Target},
    playthrough::Activity,
};
use crate::{
    page::{Cell, Chart, Page, Plot, Section, Series, Table, Tone, Unit},
    stats::Estimate,
};

/// How many levels share a row of the table.
const LEVELS_PER_ROW: usize = 10;

fn table(head: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Table {
    Table { head: head.iter().map(|&title| title.to_owned()).collect(), rows: rows.into_iter().collect() }
}

/// The mean, and the middle 80% about it.
fn band(spread: Spread) -> Estimate {
    Estimate { value: spread.mean, low: spread.p10, high: spread.p90 }
}

fn cell(unit: Unit, spread: Spread) -> Cell {
    unit.estimate(Some(band(spread))).into()
}

fn exactly(value: f64) -> Estimate {
    Estimate { value, low: value, high: value }
}

fn bars(title: &str, unit: Unit, bars: impl Iterator<Item = (impl Into<String>, Option<Estimate>)>) -> Chart {
    let (labels, values) = bars.map(|(label, bar)| (label.into(), bar)).unzip();
    let series = vec![Series { name: title.to_owned(), values }];
    Chart { title: title.to_owned(), body: Plot::Bars { unit, labels, series, band: None } }
}

impl Findings {
    pub fn page(&self) -> Page {
        let Curve { top_level, base, exponent } = self.curve;
        let curve = format!("(top_level: {top_level}, base: {base}, exponent: {exponent})");
        let fit = self.fitted_to_hours.map(|hours| {
            let note =
                format!("For {hours} hours, and the first ten levels in an hour and a half. All below is with it.");
            Section {
                table: table(&["For assets/career.ron"], [vec![format!("curve: {curve},").into()]]),
                ..Section::new("The fitted curve", note)
            }
        });
        let sections =
            [self.targets(), self.levels(), self.activities(), self.coins(), self.gaps(), self.sensitivity()];
        Page {
            title: "Witch One: the length of a career".to_owned(),
            intro: format!(
                "A model, not people: {} careers from level 1 to {top_level}, on {} bot matches of each party size from seed {}, \
                 in version {}. The median takes {:.1} hours, and the middle 80% from {:.1} to {:.1}. \
                 Other figures are means, and brackets, whiskers and shading are the middle 80% of careers.",
                self.careers, self.matches, self.seed, self.version, self.median_hours, self.p10_hours, self.p90_hours
            ),
            sections: fit.into_iter().chain(sections).collect(),
        }
    }

    fn targets(&self) -> Section {
        let mut targets: Vec<&Target> = self.targets.values().collect();
        targets.sort_by_key(|target| target.heading.0);
        let row = |&Target { heading: (_, name, unit), least, most, target, met }: &Target| {
            let from = if least == most { String::new() } else { format!("{} to ", unit.number(least)) };
            let (verdict, tone) = if met { ("met", Tone::Good) } else { ("MISSED", Tone::Bad) };
            let text = format!("{from}{} {verdict}", unit.estimate(Some(exactly(most))));
            vec![name.into(), Cell { text, tone }, target.map(|end| unit.round(end)).join(" to ").into()]
        };
        Section { table: table(&["", "Result", "Target"], targets.into_iter().map(row)), ..Section::new("Targets", "") }
    }

    fn levels(&self) -> Section {
        let decades = self.levels.chunk_by(|_, next| !(next.level as usize).is_multiple_of(LEVELS_PER_ROW));
        let row = |levels: &[LevelTimes]| {
            let (first, last) = (&levels[0], &levels[levels.len() - 1]);
            let minutes = levels.iter().map(|times| times.minutes.mean).sum::<f64>() / levels.len() as f64;
            let span = format!("{} to {}", first.level, last.level);
            vec![span.into(), Unit::Minutes.number(minutes).into(), cell(Unit::Hours, last.finished_at_hours)]
        };
        let line = |title: &str, unit, of: fn(&LevelTimes) -> Spread| {
            let values = self.levels.iter().map(|times| (f64::from(times.level), band(of(times)))).collect();
            let series = vec![Series { name: title.to_owned(), values }];
            Chart { title: title.to_owned(), body: Plot::Lines { unit, across: "Level", series } }
        };
        Section {
            table: table(&["Levels", "Minutes for each", "Finished after"], decades.map(row)),
            charts: vec![
                line("Time for each level", Unit::Minutes, |times| times.minutes),
                line("Time until it is finished", Unit::Hours, |times| times.finished_at_hours),
            ],
            ..Section::new("Levels", "")
        }
    }

    fn activities(&self) -> Section {
        let each = || Activity::ALL.into_iter().map(|activity| (activity.name(), &self.activities[activity.key()]));
        let rows = each().map(|(name, pay)| {
            vec![
                name.into(),
                cell(Unit::Hours, pay.hours),
                Unit::Whole.estimate(pay.experience_per_hour.map(exactly)).into(),
            ]
        });
        Section {
            table: table(&["", "Time", "Experience an hour"], rows),
            charts: vec![
                bars("Time", Unit::Hours, each().map(|(name, pay)| (name, Some(band(pay.hours))))),
                bars(
                    "Experience an hour",
                    Unit::Whole,
                    each().map(|(name, pay)| (name, pay.experience_per_hour.map(exactly))),
                ),
            ],
            ..Section::new("Where the hours go", "Waiting pays nothing, and is left out of best pay against worst.")
        }
    }

    fn coins(&self) -> Section {
        let coins = [("Earned", self.coins.earned), ("Spent", self.coins.spent), ("Left", self.coins.left)];
        Section {
            table: table(&["", "At the top level"], coins.map(|(name, it)| vec![name.into(), cell(Unit::Whole, it)])),
            charts: vec![bars("Coins", Unit::Whole, coins.into_iter().map(|(name, it)| (name, Some(band(it)))))],
            ..Section::new("Coins", "")
        }
    }

    fn gaps(&self) -> Section {
        let gaps = || self.unlock_gaps.iter();
        let rows = gaps()
            .map(|gap| vec![gap.slot.plural().into(), gap.levels.to_string().into(), cell(Unit::Hours, gap.hours)]);
        Section {
            table: table(&["", "In levels", "In time"], rows),
            charts: vec![bars(
                "Longest wait",
                Unit::Hours,
                gaps().map(|gap| (gap.slot.plural(), Some(band(gap.hours)))),
            )],
            ..Section::new("The longest wait for something new", "")
        }
    }

    fn sensitivity(&self) -> Section {
        let changes = || {
            let change = |hours: f64| hours - self.median_hours;
            self.sensitivity.iter().map(move |it| (it.assumption, [change(it.low_hours), change(it.high_hours)]))
        };
        let names = FACTORS.map(|factor| format!("At {factor} times"));
        let rows = changes().map(|(name, [low, high])| {
            vec![name.into(), format!("{low:+.1} h").into(), format!("{high:+.1} h").into()]
        });
        let series = [0, 1].map(|end| Series {
            name: names[end].clone(),
            values: changes().map(|(_, hours)| Some(exactly(hours[end]))).collect(),
        });
        let labels = changes().map(|(name, _)| name.to_owned()).collect();
        let body = Plot::Bars { unit: Unit::Hours, labels, series: series.into(), band: None };
        Section {
            table: table(&["Assumption", &names[0], &names[1]], rows),
            charts: vec![Chart { title: "Change in the median career".to_owned(), body }],
            ..Section::new(
                "What the hours depend on",
                "How the median moves with one assumption at a time, on the same seeds.",
            )
        }
    }
}
