//! Traces a validator's problem back to a file and a line.

use std::collections::BTreeMap;

use witch_files::{Excerpt, FileError, Source, Step};

use crate::validate::{Culprit, Problem};

/// Each costs a pass over its file.
const MAX_EXCERPTS: usize = 50;

/// A problem, and where to go and fix it.
#[derive(Debug, Clone)]
pub struct Finding {
    pub problem: Problem,
    pub file: String,
    pub line: Option<usize>,
    excerpt: Option<Box<Excerpt>>,
}

impl From<Finding> for FileError {
    fn from(Finding { problem, file, line, excerpt }: Finding) -> Self {
        Self { file, line, cause: problem.to_string(), excerpt }
    }
}

/// The text that a map was read from.
pub(super) struct Origin {
    pub main: Source,
    /// Empty when the blocks are inside `main`.
    pub blocks: BTreeMap<String, Source>,
    pub is_packed: bool,
}

impl Origin {
    pub fn trace(&self, problems: Vec<Problem>) -> Vec<Finding> {
        // One pass over a block finds all of its lines, however many problems it has.
        let mut block_lines = BTreeMap::<String, (Option<usize>, Vec<usize>)>::new();
        let mut trace = |(index, problem): (usize, Problem)| {
            let (source, line) = match &problem.culprit {
                Culprit::Map => (&self.main, self.line_in_map(&[])),
                Culprit::Area(place) => (&self.main, self.line_in_map(place)),
                Culprit::Block(name, object) => {
                    let source = self.blocks.get(name).unwrap_or(&self.main);
                    let (list, items) = block_lines.entry(name.clone()).or_insert_with(|| {
                        let path = self.path(&["blocks", name], "objects");
                        (source.line(&path), source.item_lines(&path))
                    });
                    (source, object.and_then(|index| items.get(index).copied()).or(*list))
                }
            };
            let excerpt = line
                .filter(|_| index < MAX_EXCERPTS && problem.culprit != Culprit::Map)
                .and_then(|line| source.excerpt(line));
            Finding { file: source.name().to_owned(), line, problem, excerpt }
        };
        problems.into_iter().enumerate().map(&mut trace).collect()
    }

    fn line_in_map(&self, place: &[usize]) -> Option<usize> {
        let mut path = self.path(&["map"], "rows");
        path.extend(place.iter().copied().map(Step::Item));
        self.main.line(&path)
    }

    /// The way to a field of a file that a pack holds under `names`.
    fn path(&self, names: &[&str], field: &str) -> Vec<Step> {
        let names = if self.is_packed { names } else { &[] };
        names.iter().copied().chain([field]).map(Step::from).collect()
    }
}
