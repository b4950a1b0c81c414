use serde::Deserialize;

use super::*;

#[derive(Debug, PartialEq, Deserialize)]
enum Biome {
    Forest,
    FloraPlain,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    #[serde(default)]
    version: Version,
    name: String,
    biome: Biome,
    seconds: Vec<f32>,
}

impl Format for Sample {
    const KIND: &'static str = "sample";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        self.seconds.iter().enumerate().try_for_each(|(index, &value)| {
            within("seconds", value, 0.0..=60.0).map_err(|cause| Flaw::in_item("seconds", &[index], cause))
        })
    }
}

const PLAIN: &str = "(\n name: \"a (forest), \\\"é\",\n biome: FloraPlain,\n seconds: [\n 30.0,\n 2.5\n ]\n)";

fn read(bytes: &[u8]) -> Result<Sample, FileError> {
    Source::decode("s.ron".into(), bytes)?.parse()
}

fn error_with(from: &str, to: &str) -> String {
    FileError { excerpt: None, ..read(PLAIN.replace(from, to).as_bytes()).unwrap_err() }.to_string()
}

#[test]
fn each_slip_is_marked_in_its_line_and_says_what_to_write() {
    let slips = [
        ("biome:", "biome =", 3, "biome »=« FloraPlain,", "`:` goes after the name"),
        ("biome:", "biome", 3, "»biome« FloraPlain,", "`:` goes after the name"),
        ("FloraPlain,", "FloraPlain, # soft", 3, "FloraPlain, »#« soft", "starts with `//`"),
        ("(\n name", "# it's inf\n(\n name", 1, "»#« it's inf", "starts with `//`"),
        ("FloraPlain,", "FloraPlain;", 3, "FloraPlain»;«", "a `,` goes"),
        ("FloraPlain,", "FloraPlain", 3, "biome: »FloraPlain«", "comma or a closing bracket is missing"),
        ("FloraPlain", "\"FloraPlain\"", 3, "»\"FloraPlain\"«", "takes no quotes"),
        ("FloraPlain", "fôret_noire", 3, "»fôret_noire«", "unknown name `fôret_noire`"),
        ("biome", "Biome", 3, "»Biome«: FloraPlain", "did you mean `biome`?"),
        ("name: \"", "name: “", 2, "name: »“«a (forest)", "must be straight"),
        ("name: \"", "name: '", 2, "name: »'«a (forest)", "must be straight"),
        ("é\",", "é”,", 2, "name: »\"a (forest)", "no closing quote"),
        ("a (forest)", "C:\\maps", 2, "»\"C:\\maps", "a path needs `/` or"),
        ("2.5", "\"2.5\"", 6, "»\"2.5\"«", "a number takes no quotes"),
        ("2.5", "2.5s", 6, "»2.5s«", "with no unit"),
        ("2.5", "−2.5", 6, "»−«2.5", "plain `-`"),
        ("2.5", "61", 6, "»61«", "must be from 0 to 60"),
        ("[\n 30.0,\n 2.5\n ]", "30", 4, "seconds: »30«", "between `[` and `]`"),
        ("]", ")", 7, "»)«", "does not match"),
        ("\n)", "", 7, "»]«", "ends too soon"),
    ];
    for (from, to, line, marked, fix) in slips {
        let error = read(PLAIN.replacen(from, to, 1).as_bytes()).unwrap_err();
        let text = error.to_string();
        assert!(error.line == Some(line) && text.contains(marked) && error.cause.contains(fix), "{to}: {text}");
    }
}

#[test]
fn a_terminal_is_shown_the_line_with_a_mark_under_it() {
    let error = read("(\n\tname: \"魔女\" = 1\x1b)".as_bytes()).unwrap_err();
    let report = format!("{error:#}");
    assert!(report.ends_with("\n2 | name: \"魔女\" = 1\u{FFFD})\n  |              ^"), "{report}");
}

#[test]
fn no_slip_of_one_character_panics_or_is_explained_with_a_word_that_is_not_there() {
    let known = ["name", "biome", "seconds", "version", "Forest", "FloraPlain"];
    for (at, _) in PLAIN.char_indices() {
        for slip in ["", "=", "#", "é", "x", "_", "\"", "\\", ",", "\n", "/*", "r#", "1"] {
            let rest: String = PLAIN[at..].chars().skip(1).collect();
            let text = format!("{}{slip}{rest}", &PLAIN[..at]);
            let Err(error) = read(text.as_bytes()) else { continue };
            let mut words = error.cause.split('`').skip(1).step_by(2).filter(|word| word.contains(char::is_alphabetic));
            assert!(words.all(|word| text.contains(word) || known.contains(&word)), "{text}\n{error:#}");
        }
    }
}

#[test]
fn names_are_alike_or_blank_by_how_they_look() {
    for twin in ["Zoe\u{301}", "Zoé\u{3164}", "Z oé\u{2800}", "ZOÉ", "Ζоé", "Ｚｏé", "Zo\u{200D}é\u{FE0F}"] {
        assert!(looks_alike("Zoé", twin), "{twin}");
    }
    assert!(looks_alike("Ida", "lda") && looks_alike("Ida", "ida"));
    assert!(!looks_alike("Zoé", "Zoe") && !looks_alike("魔女", "魔王") && !looks_alike("Ada", "Ada 2"));
    assert!(["\u{2800}", "\u{3164}", "\u{FFA0}\u{200B}", "\u{301}", "\u{E0041}"].into_iter().all(looks_blank));
    assert!(!["魔", "🧙", "?", "ש", "⠁"].into_iter().any(looks_blank));
}

#[test]
fn a_pasted_line_loses_its_marks_and_breaks_and_keeps_its_joiners() {
    assert_eq!(pasted_line("\u{202A}hi\u{200F}\r\nyou\u{202C}\t🧙\u{200D}♀\n"), "hi you 🧙\u{200D}♀");
}

#[test]
fn files_read_the_same_however_they_were_typed() {
    let expected = read(PLAIN.as_bytes()).unwrap();
    assert_eq!(expected.name, "a (forest), \"é");
    let marked = format!("\u{FEFF}{PLAIN}");
    let mut forms = vec![
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("/* a /* nested */ \" note */\n\n{PLAIN} // the end").into_bytes(),
    ];
    let edits = [
        ("\n", "\r\n"),
        ("\n", " // note\r"),
        ("30.0", "30"),
        ("2.5", "2.5,"),
        ("FloraPlain", "flora_plain"),
        ("FloraPlain", "FLORA_PLAIN"),
    ];
    forms.extend(edits.map(|(from, to)| PLAIN.replace(from, to).into_bytes()));
    for form in forms {
        assert_eq!(read(&form).as_ref(), Ok(&expected), "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_and_the_nearest_name() {
    assert_eq!(error_with("biome", "boime"), "s.ron:3: unknown field `boime`; did you mean `biome`?");
    assert_eq!(error_with("FloraPlain", "forrest"), "s.ron:3: unknown name `forrest`; did you mean `Forest`?");
    assert_eq!(error_with("2.5", "-1"), "s.ron:6: `seconds` is -1, but must be from 0 to 60");
    assert_eq!(error_with("2.5", "NaN"), "s.ron:6: `NaN` is not a usable number");
    assert!(error_with("(\n", "(version: 1,5,\n").contains("decimals with a point"));
    assert_eq!(read(b" // nothing\n").unwrap_err().to_string(), "s.ron:1: the file is empty");
    assert!(read(b"(\nname: \"\xE9\")").unwrap_err().to_string().starts_with("s.ron:2: this is not UTF-8"));
    let unmarked: Vec<u8> = "(name: 1)".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(&unmarked).unwrap_err().to_string().ends_with("with a byte-order mark; save it as UTF-8"));
}

#[test]
fn a_newer_version_is_refused_by_name_even_with_unknown_fields() {
    for start in ["(version: 2,\n", "(weather: Rain, version: 2,\n"] {
        assert!(error_with("(\n", start).starts_with("s.ron:1: this sample file has format version 2"));
    }
}

#[test]
fn limits_refuse_deep_and_large_files() {
    assert!(error_with("30.0", &"[".repeat(100_000)).contains("nested more than 64 deep"));
    assert!(error_with("30.0", &"1,".repeat(3 << 20)).contains("at most 4 MiB"));
}

#[test]
fn a_huge_word_gives_a_short_error() {
    for place in ["FloraPlain", "biome", "30.0"] {
        assert!(read(PLAIN.replace(place, &"a_".repeat(100_000)).as_bytes()).unwrap_err().to_string().len() < 1000);
    }
}

#[test]
fn every_truncation_is_an_error_and_not_a_panic() {
    let text = format!("/* é */ r#\"{PLAIN}");
    for bytes in [PLAIN.as_bytes(), text.as_bytes()] {
        for length in 0..bytes.len() {
            assert!(read(&bytes[..length]).is_err());
        }
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    assert!(!FileError::whole("a\x1b[2J", "b\nc").to_string().contains(char::is_control));
}

#[test]
fn a_path_leads_through_fields_keys_and_lists() {
    let source =
        Source::new("s", "Pack(\n a: [1, (2, 3)],\n b: {\n \"k\": (list: [\n A(x: 1),\n\n B, // ]\n C]),\n },\n)");
    let list = ["b", "k", "list"].map(Step::from);
    assert_eq!(source.fields().collect::<Vec<_>>(), ["a", "b"]);
    assert_eq!(source.item_lines(&list), [5, 7, 8]);
    assert_eq!(source.line(&[&list[..], &[Step::Item(1)]].concat()), Some(7));
    assert_eq!(source.line(&["b".into(), "absent".into()]), Some(3));
}

#[test]
fn a_repeated_key_is_refused() {
    assert_eq!(error_with("30.0", "{\"k\": 1,\n\"k\": 2}"), "s.ron:6: \"k\" is given twice");
}

#[test]
fn saving_replaces_a_file_whole_and_leaves_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/s.ron");
    save(&path, b"a longer first text").unwrap();
    let mut opened_before = std::fs::File::open(&path).unwrap();
    save(&path, b"second").unwrap();
    assert_eq!(std::io::read_to_string(&mut opened_before).unwrap(), "a longer first text");
    assert_eq!(std::fs::read(&path).unwrap(), b"second");
    assert_eq!(std::fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    assert!(save(&path.join("below"), b"").unwrap_err().to_string().contains("s.ron/below: cannot save"));
}

#[test]
fn the_newest_ten_crash_reports_are_kept_and_no_other_file_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("crashes/a note.txt");
    crate::save(&notes, b"mine").unwrap();
    let reports = Vec::from_iter(
        (0..12).map(|number| crate::save_crash_report(folder.path(), &format!("fault {number}")).unwrap()),
    );
    assert_eq!(Vec::from_iter(reports.iter().map(|report| report.exists())), [&[false; 2][..], &[true; 10]].concat());
    let newest = std::fs::read_to_string(&reports[11]).unwrap();
    assert!(newest.contains(env!("CARGO_PKG_VERSION")) && newest.contains("fault 11") && notes.exists());
}
