//! What users stored with each release, in `tests/samples`, must open whole for ever. So never edit a
//! sample: give the format a new version and a migration, and add a folder of samples for that release.

mod v0_1_0;
mod v0_2_0;

use std::{fs, path::Path};

use crate::support::process::Sandbox;

/// A copy of a release's samples, which serves as the data folder too.
fn samples(release: &str) -> Sandbox {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
        }
    }
    let sandbox = Sandbox::new();
    // Cargo runs a test in its package's folder.
    copy(&Path::new("samples").join(release), &sandbox.path("data"));
    sandbox
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

#[test]
fn every_built_in_name_that_a_map_may_use_is_still_there() {
    for line in ["0.1.0", "0.2.0"].map(|release| read(&samples(release), "data/builtin_names.txt")).concat().lines() {
        let (folder, name) = line.rsplit_once('/').unwrap();
        assert!(witch_files::builtin_names(folder).contains(&name), "{line} is gone");
    }
}
