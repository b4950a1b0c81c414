//! The built-in languages, and the player's own files over them.

use std::{path::Path, sync::Arc};

use fluent_bundle::FluentResource;
use serde::Deserialize;
use unic_langid::LanguageIdentifier;
use witch_files::{FileError, Format, Source, Version};

use crate::{Language, language::parse};

/// Each code and its file. English is first.
pub const BUILT_IN: [(&str, &str); 6] = [
    ("en", include_str!("../../../locales/en.ftl")),
    ("de", include_str!("../../../locales/de.ftl")),
    ("es", include_str!("../../../locales/es.ftl")),
    ("fr", include_str!("../../../locales/fr.ftl")),
    ("pt-BR", include_str!("../../../locales/pt-BR.ftl")),
    ("ru", include_str!("../../../locales/ru.ftl")),
];
/// Fluent's parser recurses at each, and a stack has an end.
const MAX_BRACKETS_IN_A_MESSAGE: usize = 100;

/// Only names the kind of file and its limit. Fluent parses it.
#[derive(Deserialize)]
struct LanguageFile;

impl Format for LanguageFile {
    const KIND: &'static str = "language";
    const MAX_MIB: usize = 1;

    fn version(&self) -> Version {
        Self::VERSION
    }
}

pub struct Library {
    /// English is first.
    pub languages: Vec<Language>,
    /// What is wrong in the player's files. The rest of each is used.
    pub faults: Vec<FileError>,
}

impl Library {
    /// Each `CODE.ftl` in the folder adds a language, or overrides some of a built-in one's messages.
    pub fn open(folder: Option<&Path>) -> Self {
        let mut files: Vec<(LanguageIdentifier, Vec<_>)> =
            BUILT_IN.iter().map(|(code, text)| (code.parse().unwrap_or_default(), vec![parse(text)])).collect();
        let entries = folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl")));
        paths.sort();
        let mut faults = Vec::new();
        for path in paths {
            match read(&path, &mut faults) {
                Ok((id, file)) => match files.iter_mut().find(|(known, _)| *known == id) {
                    Some((_, layers)) => layers.push(file),
                    None => files.push((id, vec![file])),
                },
                Err(fault) => faults.push(fault),
            }
        }
        Self { languages: files.into_iter().map(|(id, layers)| Language::new(id, layers)).collect(), faults }
    }

    /// The best for the first of these codes that has any: its own, or one for another region. Otherwise English.
    pub fn choose<'a>(&self, wanted: impl IntoIterator<Item = &'a str>) -> &Language {
        let best = |code: &str| {
            let id: LanguageIdentifier = code.parse().ok()?;
            let kin = self.languages.iter().filter(|language| language.id().language == id.language);
            kin.min_by_key(|language| *language.id() != id)
        };
        wanted.into_iter().find_map(best).unwrap_or(&self.languages[0])
    }
}

/// Adds the first fault that spoils only a message to `faults`.
fn read(path: &Path, faults: &mut Vec<FileError>) -> Result<(LanguageIdentifier, Arc<FluentResource>), FileError> {
    let source = Source::open::<LanguageFile>(path)?;
    let fault = |line: Option<usize>, cause: String| FileError {
        file: source.name().to_owned(),
        line,
        cause,
        excerpt: line.and_then(|line| source.excerpt(line)),
    };
    let id = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
    let id = id.ok_or_else(|| fault(None, "name it by its language's code, such as `it.ftl` or `pt-PT.ftl`".into()))?;
    let text = source.text();
    if let Some(line) = line_with_too_many_brackets(text) {
        return Err(fault(Some(line), format!("a message may have at most {MAX_BRACKETS_IN_A_MESSAGE} brackets")));
    }
    let file = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(sound, errors)| {
        let line = |offset| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        faults.extend(errors.first().map(|error| fault(Some(line(error.pos.start)), error.to_string())));
        sound
    });
    Ok((id, file.into()))
}

fn line_with_too_many_brackets(text: &str) -> Option<usize> {
    let is_key = |key: &str| !key.is_empty() && key.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
    let mut brackets = 0;
    let index = text.lines().position(|line| {
        if line.split_once('=').is_some_and(|(key, _)| is_key(key.trim_end())) {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        brackets > MAX_BRACKETS_IN_A_MESSAGE
    });
    Some(index? + 1)
}
