//! Drives the real program, with a module for each feature.

mod animation;
mod answer_grid;
mod archives;
mod catalogue;
mod checking;
mod class_sets;
mod design;
mod diagrams;
mod docs;
mod faults;
mod figures;
mod films;
mod gradebooks;
mod graded_programs;
mod grading;
mod homework;
mod keeping;
mod languages;
mod latex;
mod lessons;
mod limits;
mod lost_work;
mod mistakes;
mod nesting;
mod overlaps;
mod own_course;
mod own_exercises;
mod pictures;
mod plans;
mod powerpoint;
mod printing;
mod released;
mod rosters;
mod solving;
mod split;
mod stored_templates;
mod studio;
mod truthful;
mod typeset;
mod word_files;
mod words;
mod worksheets;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const PROGRAM: &str = env!("CARGO_BIN_EXE_hanoi");

/// An empty folder in which to run commands.
struct Desk(TempDir);

struct Outcome {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    /// `@name` stands for one of the sample move lists.
    fn command(&self, line: &str) -> Command {
        let expand = |word: String| {
            word.strip_prefix('@').map_or(word.clone(), |name| format!("{ROOT}/tests/data/move-lists/{name}"))
        };
        let mut command = Command::new(PROGRAM);
        command.current_dir(self.0.path()).args(shlex::split(line).unwrap().into_iter().map(expand));
        command
    }

    fn pipe(&self, input: impl Into<Vec<u8>>, line: &str) -> Outcome {
        let output = self.command(line).write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code(), out, err }
    }

    fn run(&self, line: &str) -> Outcome {
        self.pipe("", line)
    }

    /// The standard output of a command that must succeed.
    #[track_caller]
    fn ok(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!(outcome.code, Some(0), "{line}: {}", outcome.err);
        outcome.out
    }

    #[track_caller]
    fn refuses(&self, line: &str, code: i32, words: &str) {
        let outcome = self.run(line);
        assert!(
            outcome.code == Some(code) && outcome.err.contains(words),
            "{line}: {:?} {}",
            outcome.code,
            outcome.err
        );
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = self
            .path(folder)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// The XML parts of a Word or PowerPoint file, each well formed, and every link between parts whole.
    fn parts(&self, name: &str) -> BTreeMap<String, String> {
        let mut archive = zip::ZipArchive::new(Cursor::new(self.bytes(name))).unwrap();
        let mut parts = BTreeMap::new();
        for index in 0..archive.len() {
            let (mut part, mut xml) = (archive.by_index(index).unwrap(), String::new());
            let is_text = part.read_to_string(&mut xml).is_ok();
            parts.insert(
                part.enclosed_name().unwrap().to_string_lossy().replace('\\', "/"),
                if is_text { xml } else { String::new() },
            );
        }
        for xml in parts.values().filter(|xml| !xml.is_empty()) {
            for target in roxmltree::Document::parse(xml)
                .unwrap()
                .descendants()
                .filter_map(|node| node.attribute("Target"))
            {
                assert!(
                    parts.keys().any(|name| name.ends_with(target.trim_start_matches("../"))),
                    "{target}"
                );
            }
        }
        parts
    }

    fn picture(&self, name: &str) -> image::RgbaImage {
        image::open(self.path(name)).unwrap().to_rgba8()
    }
}

/// The share of pixels that differ by more than `tolerance` in some channel.
fn unlike(a: &[u8], b: &[u8], tolerance: u8) -> f64 {
    assert_eq!(a.len(), b.len());
    let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > tolerance);
    a.chunks(4).zip(b.chunks(4)).filter(differs).count() as f64 / (a.len() / 4) as f64
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

/// A page without its figures' drawings, whose ids depend on their place in the file, and without what prints nothing.
fn wording(page: &str) -> String {
    let without = |page: &str, open, close| {
        page.split(open).map(|part| part.rsplit(close).next().unwrap()).collect::<String>()
    };
    without(&without(page, "<svg", "</svg>"), "<template", "</template>")
}

fn svg_element(svg: &str, name: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    document.descendants().find(|node| node.has_tag_name(name)).unwrap().text().unwrap().trim().to_owned()
}
