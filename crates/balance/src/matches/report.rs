//! Lays a study's findings out as a page.

use witch_bots::Style;
use witch_sim::Item;

use super::{
    Findings,
    party::{CAUSES, Fairness, Party},
    results::{LEAST_P, Measure},
    sensitivity::Sensitivity,
};
use crate::{
    page::{Cell, Chart, Page, Plot, Section, Series, Table, Tone, Unit},
    stats::Estimate,
};

const HEAT_MAP_PIXELS: u32 = 600;
/// Deaths are few, so they are spread wider than visits.
const VISIT_BLUR_M: usize = 1;
const DEATH_BLUR_M: usize = 3;

/// Each party under each set of rules, with its heading.
struct Columns<'a>(Vec<(String, &'a Party)>);

impl Findings {
    /// Without `pictures` the page has no heat maps, which text does not show.
    pub fn page(&self, pictures: bool) -> Page {
        let columns = Columns::of(self);
        let mut sections = vec![columns.targets()];
        sections.extend(self.comparison());
        sections.extend([columns.lengths(), columns.catches(), columns.causes(), columns.styles()]);
        sections.extend([columns.fairness(), columns.items(), columns.never_cursed()]);
        sections.extend(pictures.then(|| columns.heat_maps()));
        sections.extend(self.sensitivity.as_ref().map(Sensitivity::section));
        let maps: Vec<String> =
            self.parties.iter().map(|party| format!("{} on {}", party.players, party.map)).collect();
        Page {
            title: "Witch One: the balance of a match".to_owned(),
            intro: format!(
                "Results from {} bots, not from people: {} matches a batch from seed {}, with {}, in version {}. \
                 Brackets, whiskers and shading are 95% confidence intervals.",
                self.skill,
                self.matches,
                self.seed,
                maps.join(", "),
                self.version
            ),
            sections,
        }
    }

    fn comparison(&self) -> Option<Section> {
        let (studied, compared) = (self.parties.first()?, self.compared.first()?);
        let note = "Shares change by percentage points. A star marks a change whose interval leaves out zero.";
        let columns =
            Columns(self.compared.iter().map(|party| (format!("{} players", party.players), party)).collect());
        let row = |measure: Measure| {
            columns.row(measure.name(), |party| measure.unit().change(party.results[measure.key()].change))
        };
        Some(Section {
            table: columns.table(columns.measures().map(row)),
            ..Section::new(format!("From {} to {}", studied.rules, compared.rules), note)
        })
    }
}

impl<'a> Columns<'a> {
    fn of(findings: &'a Findings) -> Self {
        let mut parties: Vec<&Party> = findings.parties.iter().chain(&findings.compared).collect();
        parties.sort_by_key(|party| party.players);
        let heading = |party: &Party| match findings.compared[..] {
            [] => format!("{} players", party.players),
            _ => format!("{}, {}", party.players, party.rules),
        };
        Self(parties.into_iter().map(|party| (heading(party), party)).collect())
    }

    fn measures(&self) -> impl Iterator<Item = Measure> {
        let all = Measure::all().chain(Style::BASELINES.map(Measure::Wins)).chain([Measure::NeverCursed]);
        all.filter(|measure| self.0.iter().all(|(_, party)| party.results.contains_key(measure.key())))
    }

    fn table(&self, rows: impl IntoIterator<Item = Vec<Cell>>) -> Table {
        let head = [String::new()].into_iter().chain(self.0.iter().map(|(heading, _)| heading.clone()));
        Table { head: head.collect(), rows: rows.into_iter().collect() }
    }

    fn row(&self, label: impl Into<Cell>, cell: impl Fn(&Party) -> Cell) -> Vec<Cell> {
        [label.into()].into_iter().chain(self.0.iter().map(|(_, party)| cell(party))).collect()
    }

    /// A table and a bar chart of the same figures, which `figure` gives by the index of their label.
    fn section(
        &self,
        (title, note): (&str, &str),
        unit: Unit,
        labels: Vec<String>,
        figure: impl Fn(&Party, usize) -> Option<Estimate>,
    ) -> Section {
        let row =
            |(index, label): (usize, &String)| self.row(label, |party| unit.estimate(figure(party, index)).into());
        let series = |(name, party): &(String, &Party)| Series {
            name: name.clone(),
            values: (0..labels.len()).map(|index| figure(party, index)).collect(),
        };
        let table = self.table(labels.iter().enumerate().map(row));
        let series = self.0.iter().map(series).collect();
        let chart = Chart { title: title.to_owned(), body: Plot::Bars { unit, labels, series, band: None } };
        Section { table, charts: vec![chart], ..Section::new(title, note) }
    }

    fn targets(&self) -> Section {
        let row = |measure: Measure| {
            let unit = measure.unit();
            let mut targets = self.0.iter().map(|(_, party)| measure.target(party.players));
            let mut row = self.row(measure.name(), |party| {
                let outcome = &party.results[measure.key()];
                verdict(unit.estimate(outcome.estimate), outcome.met, outcome.is_clear == Some(true))
            });
            let target = targets.find_map(|target| target);
            row.push(
                target
                    .map_or_else(String::new, |it| format!("{} to {}", unit.round(*it.start()), unit.round(*it.end())))
                    .into(),
            );
            row
        };
        let evenness = |label: &str, of: fn(&Party) -> &Fairness| {
            let mut row = self.row(label, |party| match of(party).chi_square {
                Some(test) => verdict(format!("p = {:.4}", test.p), of(party).met, test.least_expected >= 5.0),
                None => "no data".into(),
            });
            row.push(format!("p over {LEAST_P}").into());
            row
        };
        let evenness = [
            evenness("Wins even by spawn area", |party| &party.by_spawn_area),
            evenness("Wins even by seat", |party| &party.by_seat),
        ];
        let mut table = self.table(self.measures().map(row).chain(evenness));
        table.head.push("Target".to_owned());
        let note = "Wins are against a fair share. A question mark means that there are too few matches to be sure.";
        Section { table, ..Section::new("Targets", note) }
    }

    fn lengths(&self) -> Section {
        let labels = ["Shortest tenth", "Median", "Longest tenth"].map(str::to_owned).into();
        let note = "From the start of the first intermission to the last fall.";
        self.section(("Match length", note), Unit::Minutes, labels, |party, index| {
            party.minutes[["p10", "p50", "p90"][index]]
        })
    }

    fn catches(&self) -> Section {
        let title = "Catch rate by players alive";
        let most = self.0.iter().map(|(_, party)| party.players).max().unwrap_or(0);
        let row = |alive: usize| {
            let cell = |party: &Party| {
                party.catch_by_alive.get(&alive).map_or_else(String::new, |&it| Unit::Share.estimate(it))
            };
            self.row(format!("{alive} alive"), |party| cell(party).into())
        };
        let series = |(name, party): &(String, &Party)| Series {
            name: name.clone(),
            values: party.catch_by_alive.iter().filter_map(|(&alive, &rate)| Some((alive as f64, rate?))).collect(),
        };
        let body =
            Plot::Lines { unit: Unit::Share, across: "Players alive", series: self.0.iter().map(series).collect() };
        Section {
            table: self.table((2..=most).map(row)),
            charts: vec![Chart { title: title.to_owned(), body }],
            ..Section::new(title, "The share of rounds in which the Cursed One kills.")
        }
    }

    fn causes(&self) -> Section {
        let has_happened =
            |key: &&str| self.0.iter().any(|(_, party)| party.causes[key].is_some_and(|it| it.value > 0.0));
        let keys: Vec<&str> = CAUSES.iter().map(|&(key, _)| key).filter(has_happened).collect();
        let labels = keys.iter().map(|key| key[..1].to_uppercase() + &key[1..].replace('_', " ")).collect();
        let heading = ("Causes of death", "Shares of all who went out.");
        self.section(heading, Unit::Share, labels, |party, index| party.causes[keys[index]])
    }

    fn styles(&self) -> Section {
        let keys: Vec<&str> =
            self.measures().filter(|measure| matches!(measure, Measure::Wins(_))).map(Measure::key).collect();
        let note = "Against a fair share. The statue never moves, the berserker strikes everyone, the hermit never tends \
                    and the huddler never leaves the crowd; each of those four \
                    plays in matches of her own, among the four styles.";
        let labels = keys.iter().map(|&key| key.to_owned()).collect();
        let section = self.section(("Win rate by style", note), Unit::Times, labels, |party, index| {
            party.results[keys[index]].estimate
        });
        // The targets have these figures already.
        Section { table: Table::default(), ..section }
    }

    fn fairness(&self) -> Section {
        let chart = |by: &str, (name, _): &(String, &Party), fairness: &Fairness| {
            let values = fairness.groups.iter().map(|group| group.wins.against_fair_share).collect();
            let labels = fairness.groups.iter().map(|group| group.name.clone()).collect();
            let series = vec![Series { name: name.clone(), values }];
            Chart {
                title: format!("By {by}: {name}"),
                body: Plot::Bars { unit: Unit::Times, labels, series, band: Some(0.99..=1.01) },
            }
        };
        let areas = self.0.iter().map(|column| chart("spawn area", column, &column.1.by_spawn_area));
        let seats = self.0.iter().map(|column| chart("seat", column, &column.1.by_seat));
        let note = "Against a fair share. An area is named by its block, row and column.";
        Section { charts: areas.chain(seats).collect(), ..Section::new("Win rate by spawn area and by seat", note) }
    }

    fn items(&self) -> Section {
        let labels = Item::ALL.iter().flat_map(|item| ["taken", "used"].map(|how| format!("{} {how}", item.name())));
        self.section(("Item use", "For each player in a match."), Unit::Count, labels.collect(), |party, index| {
            let item = &party.items[&Item::ALL[index / 2]];
            [item.taken, item.used][index % 2]
        })
    }

    fn never_cursed(&self) -> Section {
        let heading = ("Never cursed", "The share of players whose match ends before their turn comes.");
        self.section(heading, Unit::Share, vec!["Players".to_owned()], |party, _| party.never_cursed)
    }

    fn heat_maps(&self) -> Section {
        let chart = |what: &str, (name, party): &(String, &Party), counts: &[u32], blur_m| {
            let png = witch_plan::heat_map(&party.ground, HEAT_MAP_PIXELS, counts, blur_m).to_png().ok()?;
            Some(Chart { title: format!("{what}: {name}"), body: Plot::Png(png) })
        };
        let visits = self.0.iter().filter_map(|it| chart("Where they are", it, &it.1.heat.visits, VISIT_BLUR_M));
        let deaths = self.0.iter().filter_map(|it| chart("Where they go out", it, &it.1.heat.deaths, DEATH_BLUR_M));
        let note =
            "While the curse is abroad. From violet through orange to white, each on its own scale; north is up.";
        Section { charts: visits.chain(deaths).collect(), ..Section::new("Heat maps", note) }
    }
}

fn verdict(figure: String, met: Option<bool>, is_clear: bool) -> Cell {
    let Some(met) = met else { return figure.into() };
    let (word, tone) = if met { ("met", Tone::Good) } else { ("MISSED", Tone::Bad) };
    Cell { text: format!("{figure} {word}{}", if is_clear { "" } else { "?" }), tone }
}

impl Sensitivity {
    fn section(&self) -> Section {
        let note = format!(
            "With {} players: each result when the assumption is {} times its figure, less the same at {} times, as far as its range allows. Shares \
             change by percentage points. A star marks a change whose interval leaves out zero, as about one in twenty \
             will by chance.",
            self.players, self.factors[1], self.factors[0]
        );
        let rows = self.effects.iter().map(|effect| {
            let changes = Measure::all().map(|measure| measure.unit().change(effect.changes[measure.key()]));
            [Cell::from(&effect.assumption)].into_iter().chain(changes).collect()
        });
        let chart = |measure: Measure| {
            let values = self.effects.iter().map(|effect| effect.changes[measure.key()]).collect();
            let labels = self.effects.iter().map(|effect| effect.assumption.clone()).collect();
            let series = vec![Series { name: "Change".to_owned(), values }];
            Chart { title: measure.name(), body: Plot::Bars { unit: measure.unit(), labels, series, band: None } }
        };
        let head = [""].into_iter().chain(Measure::all().map(Measure::key)).map(|key| key.replace('_', " "));
        Section {
            table: Table { head: head.collect(), rows: rows.collect() },
            charts: Measure::all().map(chart).collect(),
            ..Section::new("When the assumptions move", note)
        }
    }
}
