//! The client and the server are in layers, and imports go one way. `docs/architecture.md` has the layers.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::support::process::Sandbox;

/// A folder's modules, from the bottom up. Each may import only those in earlier groups.
type Layers = &'static [&'static [&'static str]];

const CLIENT: Layers =
    &[&["core"], &["state"], &["view"], &["input"], &["session"], &["world", "audio"], &["ui"], &["tour"], &["app"]];
const UI: Layers = &[&["kit"], &["hud", "screens"]];
const SERVER: Layers = &[
    &["config"],
    &["tutorial"],
    &["transport"],
    &["state"],
    &["outbox"],
    &["systems"],
    &["tick"],
    &["game_server"],
    &["thread"],
];

/// A path from the crate's root, such as `["ui", "kit"]`.
type ModulePath = Vec<String>;

/// Every module of a crate, with the paths inside the crate that it names.
struct Imports(BTreeMap<ModulePath, Vec<ModulePath>>);

impl Imports {
    fn of(source: &Path) -> Self {
        let mut imports = Self(BTreeMap::new());
        imports.read_folder(source, &[]);
        imports
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let mut module = parent.to_vec();
            let name = path.file_stem().unwrap().to_str().unwrap();
            if !["mod", "lib"].contains(&name) {
                module.push(name.to_owned());
            }
            if path.is_dir() {
                self.read_folder(&path, &module);
            } else {
                let mut named = Vec::new();
                find_paths(fs::read_to_string(&path).unwrap().parse().unwrap(), &module, &mut named);
                self.0.insert(module, named);
            }
        }
    }

    fn children(&self, folder: &[&str]) -> Vec<&str> {
        let inside = self.0.keys().filter_map(|module| module.split_last()).filter(|(_, parent)| *parent == folder);
        inside.map(|(name, _)| name.as_str()).collect()
    }

    /// Which of a folder's modules import which, with all that is inside them.
    fn between(&self, folder: &[&str]) -> BTreeSet<(&str, &str)> {
        let children = self.children(folder);
        let child = |path: &ModulePath| {
            let name = path.get(folder.len()).filter(|_| path[..folder.len()] == *folder)?;
            children.iter().copied().find(|child| child == name)
        };
        let pairs = self.0.iter().flat_map(|(module, named)| named.iter().map(move |path| (module, path)));
        pairs.filter_map(|(module, path)| child(module).zip(child(path))).filter(|(from, to)| from != to).collect()
    }

    fn against_layers(&self, folder: &[&str], layers: Layers) -> Vec<String> {
        let height = |name| layers.iter().position(|layer| layer.contains(&name));
        let unlisted = self.children(folder).into_iter().filter(|&name| height(name).is_none());
        let upward = self.between(folder).into_iter().filter(|&(from, to)| height(to) >= height(from));
        let unlisted = unlisted.map(|name| format!("`{name}` is in no layer"));
        unlisted.chain(upward.map(|(from, to)| format!("`{from}` imports `{to}`"))).collect()
    }

    /// What the root re-exports would hide which layer it comes from.
    fn through_the_root(&self) -> Vec<String> {
        let layers = self.children(&[]);
        let named = self.0.iter().filter(|(module, _)| !module.is_empty()).flat_map(|(_, named)| named);
        let hidden = named.filter(|path| path.first().is_some_and(|first| !layers.contains(&first.as_str())));
        hidden.map(|path| format!("`{}` is imported through the root", path.join("::"))).collect()
    }

    fn cycles(&self) -> Vec<String> {
        let mut cycles = Vec::new();
        for folder in self.0.keys() {
            let folder = Vec::from_iter(folder.iter().map(String::as_str));
            // An import of a module that imports nothing is on no cycle. What is left, is.
            let mut imports = self.between(&folder);
            while let Some(&import) = imports.iter().find(|(_, to)| imports.iter().all(|(from, _)| from != to)) {
                imports.remove(&import);
            }
            if !imports.is_empty() {
                cycles.push(format!("a cycle in `{}`: {imports:?}", folder.join("::")));
            }
        }
        cycles
    }
}

/// Finds each path that begins with `crate` or `super`: in a `use`, in an expression or in a macro.
fn find_paths(tokens: TokenStream, module: &[String], found: &mut Vec<ModulePath>) {
    let tokens = Vec::from_iter(tokens);
    let is_word = |index: usize, back: usize, word: &str| {
        index.checked_sub(back).is_some_and(|index| matches!(&tokens[index], TokenTree::Ident(own) if own == word))
    };
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) if is_word(index, 2, "mod") && group.delimiter() == Delimiter::Brace => {
                find_paths(group.stream(), &[module, &[tokens[index - 1].to_string()]].concat(), found);
            }
            TokenTree::Group(group) => find_paths(group.stream(), module, found),
            TokenTree::Ident(word) if (word == "crate" || word == "super") && !is_word(index, 3, "super") => {
                expand_path(&tokens[index..], module.to_vec(), found);
            }
            _ => {}
        }
    }
}

/// Follows one path to its end, or to each of its ends if it has braces.
fn expand_path(tokens: &[TokenTree], mut path: ModulePath, found: &mut Vec<ModulePath>) {
    let is_punct = |token: &TokenTree, sign| matches!(token, TokenTree::Punct(own) if own.as_char() == sign);
    match tokens.first() {
        Some(TokenTree::Group(group)) => {
            for branch in Vec::from_iter(group.stream()).split(|token| is_punct(token, ',')) {
                expand_path(branch, path.clone(), found);
            }
            return;
        }
        Some(TokenTree::Ident(word)) if word == "crate" => path.clear(),
        Some(TokenTree::Ident(word)) if word == "super" => _ = path.pop(),
        Some(name) => path.push(name.to_string()),
        None => return,
    }
    match &tokens[1..] {
        [first, second, rest @ ..] if is_punct(first, ':') && is_punct(second, ':') => expand_path(rest, path, found),
        _ => found.push(path),
    }
}

#[track_caller]
fn assert_none(problems: &[Vec<String>]) {
    assert!(problems.iter().all(Vec::is_empty), "\n{}", problems.concat().join("\n"));
}

#[test]
fn the_client_imports_only_downwards_and_its_screens_never_each_other() {
    let client = Imports::of(Path::new("../crates/client/src"));
    assert_none(&[client.against_layers(&[], CLIENT), client.against_layers(&["ui"], UI)]);
    assert_none(&[client.through_the_root(), client.cycles()]);
    for leaves in ["hud", "screens"] {
        assert_eq!(client.between(&["ui", leaves]), BTreeSet::new());
    }
}

#[test]
fn the_server_imports_only_downwards() {
    let server = Imports::of(Path::new("../crates/server/src"));
    assert_none(&[server.against_layers(&[], SERVER), server.through_the_root(), server.cycles()]);
}

#[test]
fn the_protocol_names_no_socket_and_no_carrier() {
    let sources = fs::read_dir("../crates/protocol/src").unwrap().map(|entry| entry.unwrap().path());
    for path in sources.chain(["../crates/protocol/Cargo.toml".into()]) {
        let text = fs::read_to_string(&path).unwrap();
        let code = Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with(['/', '#']))).concat();
        for word in ["net::", "SocketAddr", "IpAddr", "lightyear", "rustls", "mdns", "witch-net"] {
            assert!(!code.contains(word), "{} names {word}", path.display());
        }
    }
}

#[test]
fn the_check_finds_an_upward_import_however_it_is_written() {
    const LAYERS: Layers = &[&["low"], &["high"]];
    let problems = |code: &str| {
        let sandbox = Sandbox::new();
        for (file, code) in
            [("lib.rs", ""), ("low/mod.rs", ""), ("low/inner.rs", code), ("high.rs", "use crate::low::A;")]
        {
            sandbox.write(file, code);
        }
        let imports = Imports::of(&sandbox.path(""));
        [imports.against_layers(&[], LAYERS), imports.cycles(), imports.through_the_root()].map(|found| found.len())
    };
    for upward in [
        "use crate::{low::A, high::{B, C}};",
        "use super::super::high::*;",
        "fn f() { println!(\"{}\", crate::high::B); }",
        "mod tests { use super::super::super::high; }",
    ] {
        assert_eq!(problems(upward), [1, 1, 0], "{upward}");
    }
    assert_eq!(problems("use crate::B;"), [0, 0, 1]);
    assert_eq!(problems("/// Not crate::high.\npub(crate) use super::A;"), [0, 0, 0]);
}
