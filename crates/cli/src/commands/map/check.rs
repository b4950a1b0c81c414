use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::ensure;
use serde_json::{Value, json};
use witch_files::{FileError, printable};
use witch_map::{Area, Finding, Kind, LoadErrors, Loaded, load, validate::Culprit};

use crate::args::map::Check;

struct Report<'a> {
    name: &'a str,
    /// Absent when its files cannot be read.
    loaded: Option<Loaded>,
    faults: Vec<FileError>,
    findings: Vec<Finding>,
    warnings: Vec<Finding>,
}

pub fn run(args: &Check, maps: Option<&Path>) -> anyhow::Result<()> {
    let mut failed = 0;
    let mut list = Vec::new();
    let mut written = Ok(());
    for name in &args.maps {
        let report = match load(name, maps) {
            Ok(loaded) => Report {
                name,
                faults: Vec::new(),
                findings: loaded.findings(),
                warnings: loaded.warnings(),
                loaded: Some(loaded),
            },
            Err(LoadErrors(faults)) => {
                Report { name, loaded: None, faults, findings: Vec::new(), warnings: Vec::new() }
            }
        };
        failed += usize::from(!report.is_valid());
        if args.json { list.push(report.to_json()) } else { written = written.and_then(|()| report.print()) }
    }
    if args.json {
        written = writeln!(io::stdout(), "{}", Value::Array(list));
    }
    // A closed pipe must not turn a failed check into a success.
    ensure!(failed == 0, "{failed} of {} failed the check", args.maps.len());
    Ok(written?)
}

impl Report<'_> {
    fn is_valid(&self) -> bool {
        self.faults.is_empty() && self.findings.is_empty()
    }

    fn print(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        for fault in self.faults.iter().cloned().chain(self.findings.iter().cloned().map(FileError::from)) {
            writeln!(out, "{fault:#}")?;
        }
        for warning in self.warnings.iter().cloned().map(FileError::from) {
            writeln!(out, "warning: {warning:#}")?;
        }
        let Some(Loaded { map, kind, .. }) = &self.loaded else { return Ok(()) };
        let contents = map.contents();
        let mut counts = vec![(contents.triangle_count(), "triangles")];
        if *kind != Kind::Prop {
            let points =
                [(contents.spawn_points.len(), "spawn points"), (contents.potion_points.len(), "potion points")];
            let shelters = [(contents.hiding_spots.len(), "hiding spots"), (contents.buildings.len(), "buildings")];
            counts = [&points[..], &[(map.pack().throwables(), "throwables")], &shelters, &counts].concat();
        }
        let counts: Vec<_> = counts.into_iter().map(|(count, what)| format!("{what} {count}")).collect();
        let verdict = if self.is_valid() { "a valid" } else { "not a valid" };
        writeln!(out, "{}: {verdict} {} ({})", printable(self.name), kind.name(), counts.join(", "))
    }

    fn to_json(&self) -> Value {
        let problems: Vec<_> =
            self.faults.iter().map(fault_to_json).chain(self.findings.iter().map(finding_to_json)).collect();
        let map = self.loaded.as_ref().map(|loaded| &loaded.map);
        json!({
            "name": self.name,
            "kind": self.loaded.as_ref().map(|loaded| loaded.kind.name()),
            "valid": self.is_valid(),
            "problems": problems,
            "warnings": Vec::from_iter(self.warnings.iter().map(finding_to_json)),
            "throwables": map.map_or(0, |map| map.pack().throwables()),
            "potion_points": map.map_or(0, |map| map.contents().potion_points.len()),
            "areas": map.iter().flat_map(|map| map.areas()).map(area_to_json).collect::<Vec<_>>(),
        })
    }
}

fn area_to_json(area: &Area) -> Value {
    let contents = area.contents();
    json!({
        "block": area.block,
        "row": area.place[0] + 1,
        "column": area.place[1] + 1,
        "quarter_turns": area.quarter_turns,
        "biome": area.biome.name(),
        "hiding_spots": contents.hiding_spots.len(),
        "buildings": contents.buildings.len(),
        "spawn_points": contents.spawn_points.len(),
        "triangles": contents.triangle_count(),
    })
}

fn fault_to_json(FileError { file, line, cause, .. }: &FileError) -> Value {
    json!({ "rule": "file", "file": file, "line": line, "block": null, "cause": cause, "fix": null })
}

fn finding_to_json(Finding { problem, file, line, .. }: &Finding) -> Value {
    let block = if let Culprit::Block(name, _) = &problem.culprit { Some(name) } else { None };
    json!({ "rule": problem.rule, "file": file, "line": line, "block": block, "cause": problem.cause, "fix": problem.fix })
}
