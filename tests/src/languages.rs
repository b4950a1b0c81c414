//! The Fluent files, and the player's own over them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use witch_career::Career;
use witch_duel::Armoury;
use witch_sim::{Item, Phrase, Rules};
use witch_text::{BUILT_IN, Library, Message, Tenths, msg};

use crate::support::process::Sandbox;

/// Each key, with the arguments that its message names.
fn messages(text: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    fn collect<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                    variants.iter().for_each(|variant| collect(&variant.value, names))
                }
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => {
                    names.insert(id.name);
                }
                _ => {}
            }
        }
    }
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(text).map_err(|(_, errors)| errors).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut names = BTreeSet::new();
            collect(&message.value.unwrap(), &mut names);
            assert!(messages.insert(message.id.name, names).is_none(), "{} is there twice", message.id.name);
        }
    }
    messages
}

fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

#[test]
fn every_language_has_the_keys_and_arguments_of_english() {
    let english = messages(BUILT_IN[0].1);
    for (code, text) in BUILT_IN {
        let own = messages(text);
        let keys = english.keys().chain(own.keys());
        let differing = BTreeSet::from_iter(keys.filter(|key| own.get(*key) != english.get(*key)));
        assert!(differing.is_empty(), "{code}: {differing:?}");
    }
}

#[test]
fn the_code_asks_only_for_messages_that_there_are_and_gives_each_its_arguments() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    let code = String::from_iter(sources(&crates.join("client/src")).split_whitespace());
    let english = messages(BUILT_IN[0].1);
    let mut used = BTreeSet::from(["language-name", "decimal-mark", "verbatim"]);
    for (at, opening) in code.match_indices("t!(\"").chain(code.match_indices("msg!(\"")) {
        let (key, rest) = code[at + opening.len()..].split_once('"').unwrap();
        // `format!` ends in the same letter.
        if code[..at].ends_with("forma") {
            continue;
        }
        let mut depth = 1;
        let call = rest.split(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        });
        let call = format!("{},", call.into_iter().next().unwrap());
        for name in english.get(key).unwrap_or_else(|| panic!("there is no message {key}")) {
            assert!(call.contains(&format!(",{name}=")) || call.contains(&format!(",{name},")), "{key} needs {name}");
        }
        used.insert(key);
    }
    let families = "act biome button class cosmetic item map-name page phrase preset quality rule skill slot unit voice-rule weapon";
    let is_in_family = |key: &str| families.split(' ').any(|family| key.starts_with(&format!("{family}-")));
    let unused = Vec::from_iter(english.keys().filter(|key| !used.contains(*key) && !is_in_family(key)));
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn everything_that_is_built_in_has_a_name() {
    let debug = |value: &dyn std::fmt::Debug| format!("{value:?}");
    let ids = (Rules::default().figures().into_iter().map(|figure| ("rule", figure.name.to_owned())))
        .chain(Career::builtin().cosmetics.iter().map(|cosmetic| ("cosmetic", cosmetic.key.clone())))
        .chain(Armoury::builtin().weapons.iter().map(|weapon| ("weapon", weapon.key())))
        .chain(witch_map::builtin_maps().iter().map(|map| ("map-name", map.name.clone())).collect::<Vec<_>>())
        .chain(witch_map::format::Biome::ALL.map(|biome| ("biome", debug(&biome))))
        .chain(Item::ALL.map(|item| ("item", debug(&item))))
        .chain(Phrase::ALL.map(|phrase| ("phrase", debug(&phrase))));
    for (family, id) in ids {
        assert!(Message::named(family, &id).is_known(), "{family} {id}");
    }
}

#[test]
fn plurals_and_decimals_follow_the_language_and_a_name_stays_text() {
    let library = Library::open(None);
    let coins = |code, count: u32| library.choose([code]).format(&msg!("coins", count));
    assert_eq!([coins("en", 1), coins("en", 2)], ["1 coin", "2 coins"]);
    assert_eq!([21, 22, 25].map(|count| coins("ru", count)), ["21 монета", "22 монеты", "25 монет"]);
    assert_eq!(library.choose(["de"]).format(&msg!("unit-none", value = Tenths(1.5))), "1,5");
    assert_eq!(library.choose(["en"]).format(&msg!("name-wins", name = "{ $name }")), "{ $name } wins");
}

#[test]
fn the_first_of_the_systems_languages_that_there_is_is_chosen_in_any_region() {
    let library = Library::open(None);
    for (wanted, chosen) in [("ja de-AT fr", "de"), ("pt-PT", "pt-BR"), ("es_MX", "es"), ("C ../x", "en")] {
        assert_eq!(library.choose(wanted.split(' ')).code(), chosen);
    }
}

#[test]
fn a_players_file_adds_a_language_or_overrides_one_and_what_it_lacks_or_spoils_is_as_before() {
    let sandbox = Sandbox::new();
    sandbox.write("own/it.ftl", "\u{feff}language-name = Italiano\r\nback = Indietro\r\ncoins = { $typo } monete\r\n");
    sandbox.write("own/de.ftl", "back = Retour\ndone = { \nleave = Weg\n");
    sandbox.write("own/my words.ftl", "back = x");
    sandbox.write("own/fr.ftl", &format!("back = {}", "{ ".repeat(200_000)));
    let library = Library::open(Some(&sandbox.path("own")));
    let built_in = Library::open(None);
    let words = |library: &Library, code, message: Message| library.choose([code]).format(&message);

    assert_eq!(library.choose(["it"]).name(), "Italiano");
    let italian = [msg!("back"), msg!("done"), msg!("coins", count = 2_u8)].map(|it| words(&library, "it", it));
    assert_eq!(italian, ["Indietro", "Done", "2 coins"]);
    assert_eq!(words(&library, "de", msg!("back")), "Retour");
    assert_eq!(words(&library, "de", msg!("done")), words(&built_in, "de", msg!("done")));
    assert_eq!(words(&library, "fr", msg!("back")), words(&built_in, "fr", msg!("back")));
    let faults = Vec::from_iter(library.faults.iter().map(ToString::to_string));
    assert!(faults.len() == 3 && faults[0].contains("de.ftl") && library.faults[0].line.is_some(), "{faults:?}");
    assert!(faults[1].contains("100 brackets") && faults[2].contains("language's code"), "{faults:?}");
}

#[cfg(feature = "graphics")]
#[test]
fn the_built_in_fonts_have_every_letter_of_every_language() {
    use bevy_egui::egui::{FontId, epaint::text::Fonts};
    let mut fonts = Fonts::new(Default::default(), witch_art::fonts::definitions());
    let letters =
        BTreeSet::from_iter(BUILT_IN.iter().flat_map(|(_, text)| text.chars()).filter(|it| !it.is_whitespace()));
    for family in witch_art::fonts::text_families() {
        let font = FontId::new(14.0, family);
        let missing = String::from_iter(letters.iter().filter(|&&letter| !fonts.has_glyph(&font, letter)));
        assert_eq!(missing, "", "{font:?}");
    }
}
