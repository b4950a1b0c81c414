use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    sync::Arc,
};

use anyhow::{anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use witch_balance::{
    Batch,
    career::{self, PARTIES},
    duel,
    matches::{RuleSet, Study},
    page::Page,
};
use witch_bots::{Assumptions, Character};
use witch_duel::{Armoury, Level};
use witch_sim::{Rules, Setup, first_seed};

use crate::{
    args::{
        Game,
        balance::{Career, Command, Matches, Report},
    },
    setup::setup,
};

pub fn run(command: &Command, data_dir: Option<&Path>) -> anyhow::Result<()> {
    match command {
        Command::Match(args) if args.print_assumptions => {
            Ok(io::stdout().write_all(Assumptions::default_source().text().as_bytes())?)
        }
        Command::Match(args) => matches(args, data_dir),
        Command::Career(args) if args.print_assumptions => {
            Ok(io::stdout().write_all(career::Assumptions::default_source().text().as_bytes())?)
        }
        Command::Career(args) => careers(args, data_dir),
        Command::Duel(args) if args.json => {
            Ok(writeln!(io::stdout(), "{}", serde_json::json!(duel::win_chances(Armoury::builtin())))?)
        }
        Command::Duel(args) => Ok(write!(io::stdout(), "{}", duel::page(Armoury::builtin(), Level(args.level)))?),
    }
}

fn matches(args: &Matches, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let seed = first_seed(args.game.seed);
    let party = |players| setup(&Game { players: Some(players), seed: Some(seed), ..args.game.clone() }, 0, data_dir);
    let sizes = args.game.players.map_or(args.parties.clone(), |players| vec![players]);
    let setups = sizes.into_iter().map(party).collect::<Result<Vec<_>, _>>()?;
    let mut rule_sets = Vec::new();
    if let Some(path) = &args.compare {
        let rules = Arc::new(Rules::open_or_preset(path)?);
        let setups = setups.iter().map(|setup| Setup::new(setup.map().clone(), rules.clone(), setup.players()));
        rule_sets.push(RuleSet { name: path.display().to_string(), setups: setups.collect::<Result<_, _>>()? });
    }
    let name = args.game.rules.as_ref().map_or_else(|| "default".to_owned(), |path| path.display().to_string());
    rule_sets.insert(0, RuleSet { name, setups });
    let assumptions = args.assumptions.as_deref().map(Assumptions::open).transpose()?.unwrap_or_default();
    let study = Study {
        rule_sets,
        character: Character { assumptions, ..Character::of_skill(args.game.skill.unwrap_or_default()) },
        matches: args.matches,
        seed,
        baselines: !args.no_baselines,
        sensitivity: !args.no_sensitivity,
    };

    let (batch, progress) = prepare(&args.report, study.matches_in_all())?;
    let findings = study.run(&batch, &|| progress.inc(1));
    progress.finish_and_clear();
    write_report(&args.report, &findings, |pictures| findings.page(pictures))
}

fn careers(args: &Career, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let seed = first_seed(args.seed);
    let [small, middling, full] = PARTIES
        .map(|players| setup(&Game { players: Some(players), seed: Some(seed), ..Game::default() }, 0, data_dir));
    let study = career::Study {
        setups: [small?, middling?, full?],
        assumptions: args.assumptions.as_deref().map(career::Assumptions::open).transpose()?.unwrap_or_default(),
        matches: args.matches,
        careers: args.careers,
        seed,
        fit_hours: args.fit.then_some(args.hours),
    };
    let (batch, progress) = prepare(&args.report, study.matches_in_all())?;
    let findings = study.run(&batch, &|| progress.inc(1));
    progress.finish_and_clear();
    write_report(&args.report, &findings, |_| findings.page())
}

/// A study can take an hour, so a report that could not be written is refused before it begins.
fn prepare(args: &Report, matches: u64) -> anyhow::Result<(Batch, ProgressBar)> {
    if let Some(path) = &args.html {
        check_replaceable(path).map_err(|cause| anyhow!("cannot write the report to {}: {cause}", path.display()))?;
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, about {eta} left")?;
    Ok((Batch::new(args.jobs.unwrap_or(0))?, ProgressBar::new(matches).with_style(style)))
}

fn check_replaceable(path: &Path) -> anyhow::Result<()> {
    const OPENING: &[u8] = b"<!DOCTYPE html>";
    let mut opening = Vec::new();
    match path.metadata() {
        Ok(found) if found.is_dir() => bail!("it is a folder"),
        Ok(found) if found.is_file() => {
            File::options().read(true).write(true).open(path)?.take(OPENING.len() as u64).read_to_end(&mut opening)?;
        }
        // A device or a pipe.
        Ok(_) => {}
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            witch_files::save(path, b"")?;
            std::fs::remove_file(path)?;
        }
        Err(error) => return Err(error.into()),
    }
    if !opening.is_empty() && !opening.eq_ignore_ascii_case(OPENING) {
        bail!("a file is there that is not HTML");
    }
    Ok(())
}

/// `page` is told whether to draw its pictures.
fn write_report(args: &Report, findings: &impl Serialize, page: impl Fn(bool) -> Page) -> anyhow::Result<()> {
    // Each output is written even if the other fails.
    let saved = args.html.as_ref().map(|path| witch_files::save(path, page(true).to_html().as_bytes())).transpose();
    let text = if args.json { serde_json::to_string(findings)? + "\n" } else { page(false).to_string() };
    let printed = io::stdout().write_all(text.as_bytes());
    saved?;
    Ok(printed?)
}
