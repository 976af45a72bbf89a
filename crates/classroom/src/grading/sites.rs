//! Whose each file is, by the names that Moodle and Canvas give them, or else by their folders.

use std::collections::{BTreeMap, BTreeSet};

use hanoi_rules::internal::printable;
use unicode_normalization::UnicodeNormalization;

use super::{Language, name_words};
use crate::files::file_names;
use crate::roster::key;

const MOODLE_PLUGIN: &str = "_assignsubmission_";
const CANVAS_LATE: &str = "LATE";
const CANVAS_ANONYMOUS: &str = "anon";
/// What Canvas puts in place of a file's number and name.
const CANVAS_TYPED: [&str; 2] = ["text.html", "link.html"];
/// Google Classroom's own copies are said to be called `Ada Lovelace - Hanoi`.
const NAME_AND_TITLE: &str = " - ";
/// A file that is called only by such words is not named for its author.
const IMPERSONAL: &str = "hanoi hanoï tower towers towersofhanoi towerofhanoi of the main program solution moves output out result homework";
const FEEDBACK: &str = "feedback.html";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Site {
    /// It has the name of one of the student's folders.
    Moodle {
        folder: String,
    },
    /// It has the start of one of their files' names, as far as the file's number. Typed text has no number.
    Canvas {
        prefix: Option<String>,
    },
    Plain,
}

#[derive(Clone, Debug)]
pub struct Student {
    pub name: String,
    /// The site's number for them.
    pub id: Option<String>,
    pub is_late: bool,
    pub(super) site: Site,
    pub(super) files: Vec<Handed>,
}

#[derive(Clone, Debug)]
pub(super) struct Handed {
    /// As the student named it.
    pub path: String,
    /// Among the class's files.
    pub index: usize,
}

/// What one file's path says.
struct Claim {
    name: String,
    id: Option<String>,
    is_late: bool,
    site: Site,
    /// Tells apart those who have no id.
    owner: String,
    /// What is left of the path.
    path: Vec<String>,
}

pub(super) fn parts_of(path: &str) -> Vec<&str> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    if parts.is_empty() { vec![path] } else { parts }
}

/// How many folders every path begins with.
pub(super) fn shared_folders(paths: &[Vec<&str>]) -> usize {
    let is_shared =
        |&depth: &usize| paths.iter().all(|parts| depth + 1 < parts.len() && parts[depth] == paths[0][depth]);
    (0..paths.first().map_or(0, Vec::len)).take_while(is_shared).count()
}

/// The students who handed in these files, in order of name.
pub fn students(paths: &[&str]) -> Vec<Student> {
    let paths: Vec<Vec<&str>> = paths.iter().map(|path| parts_of(path)).collect();
    let shared = shared_folders(&paths);
    let is_canvas = is_from_canvas(&paths, shared);
    let plain = PlainNames::of(&paths, shared);
    let mut students: BTreeMap<String, Student> = BTreeMap::new();
    for (index, parts) in paths.iter().enumerate() {
        let claim = claim_in(parts, moodle)
            .or_else(|| claim_in(&parts[shared..], canvas).filter(|_| is_canvas))
            .unwrap_or_else(|| plain.claim(parts));
        let student = students.entry(claim.id.clone().unwrap_or(claim.owner)).or_insert_with(|| Student {
            name: printable(&claim.name).nfc().collect(),
            id: claim.id,
            is_late: claim.is_late,
            site: claim.site.clone(),
            files: Vec::new(),
        });
        if student.site == (Site::Canvas { prefix: None }) {
            student.site = claim.site;
        }
        student.files.push(Handed { path: claim.path.join("/"), index });
    }
    let mut students: Vec<Student> = students.into_values().collect();
    students.sort_by_cached_key(Student::place_in_list);
    students
}

impl Student {
    /// One who is known only by what their work says.
    pub(crate) fn named(name: &str) -> Student {
        let name = printable(name).trim().nfc().collect();
        Student { name, id: None, is_late: false, site: Site::Plain, files: Vec::new() }
    }

    pub(crate) fn is_from_a_site(&self) -> bool {
        self.site != Site::Plain
    }

    /// Each one's name, and its place among the class's files.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, usize)> {
        self.files.iter().map(|file| (file.path.as_str(), file.index))
    }

    /// Canvas's `lovelaceada` becomes the name that their work gives, if it is made of those words.
    pub(crate) fn take_full_name(&mut self, name: &str) {
        let (words, run_together) = (name_words(name), key(&self.name));
        let is_made_of_them = words.iter().all(|word| run_together.contains(word))
            && words.iter().map(String::len).sum::<usize>() == run_together.len();
        if matches!(self.site, Site::Canvas { .. }) && !self.name.contains(' ') && is_made_of_them {
            self.name = name.into();
        }
    }

    pub fn place_in_list(&self) -> (String, Option<String>) {
        (self.name.to_lowercase().nfd().collect(), self.id.clone())
    }

    /// Canvas takes feedback only in answer to a file.
    pub fn can_be_sent_feedback(&self) -> bool {
        self.site != Site::Canvas { prefix: None }
    }
}

/// What each student's page must be called in a ZIP file, for their site to give it to them.
pub fn feedback_names(students: &[&Student]) -> Vec<String> {
    let names: Vec<String> = students.iter().map(|student| student.name.clone()).collect();
    let numbers: Vec<String> = (1..=students.len()).map(|number| number.to_string()).collect();
    let name = |(student, plain): (&&Student, String)| match &student.site {
        Site::Moodle { folder } => format!("{}/{FEEDBACK}", printable(folder)),
        Site::Canvas { prefix: Some(prefix) } => format!("{}_{FEEDBACK}", printable(prefix)),
        _ => format!("{plain}.html"),
    };
    students.iter().zip(file_names(&names, &numbers)).map(name).collect()
}

/// The claim of the first part of a path that has one.
fn claim_in(parts: &[&str], read: fn(&str) -> Option<Claim>) -> Option<Claim> {
    parts.iter().enumerate().find_map(|(at, part)| {
        let mut claim = read(part)?;
        claim.path.extend(parts[at + 1..].iter().map(|part| part.to_string()));
        Some(claim)
    })
}

fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ada Lovelace_123_assignsubmission_file`, perhaps with `_` after it and, if there are no folders, the file's name.
fn moodle(part: &str) -> Option<Claim> {
    let (who, rest) = part.split_once(MOODLE_PLUGIN)?;
    let (plugin, file) = rest.split_once('_').unwrap_or((rest, ""));
    let numbered = who.rsplit_once('_').filter(|(_, id)| is_a_number(id));
    let folder = if file.is_empty() { part.into() } else { format!("{who}{MOODLE_PLUGIN}{plugin}_") };
    Some(Claim {
        name: numbered.map_or(who, |(name, _)| name).into(),
        id: numbered.map(|(_, id)| id.into()),
        is_late: false,
        site: Site::Moodle { folder },
        owner: who.into(),
        path: Vec::from_iter((!file.is_empty()).then(|| file.into())),
    })
}

/// `lovelaceada_LATE_123_4567_hanoi.py` or `lovelaceada_123_text.html`. An anonymous id is not a number.
fn canvas(part: &str) -> Option<Claim> {
    let words: Vec<&str> = part.split('_').collect();
    let is_late = |word: &str| word.eq_ignore_ascii_case(CANVAS_LATE);
    let is_anonymous =
        |at: usize| words[at - 1] == CANVAS_ANONYMOUS && words[..at - 1].iter().all(|word| is_late(word));
    let at = (1..words.len()).find(|&at| is_a_number(words[at]) || is_anonymous(at))?;
    let (prefix, file) = match words[at + 1..] {
        [typed] if CANVAS_TYPED.contains(&typed) => (None, typed.to_owned()),
        [number, _, ..] if is_a_number(number) => {
            (Some(words[..at + 2].join("_")), words[at + 2..].join("_"))
        }
        _ => return None,
    };
    let name: Vec<&str> = words[..at].iter().copied().filter(|word| !is_late(word)).collect();
    Some(Claim {
        name: name.join(" "),
        id: Some(words[at].into()),
        is_late: name.len() < at,
        site: Site::Canvas { prefix },
        owner: String::new(),
        path: vec![before_resubmission(file)],
    })
}

/// Canvas calls a second upload `hanoi-1.py`, which the student's other files cannot import.
fn before_resubmission(file: String) -> String {
    let restored = || {
        let (stem, ending) = file.rsplit_once('.').filter(|_| Language::of_file(&file).is_some())?;
        let (stem, _) = stem.rsplit_once('-').filter(|(_, number)| is_a_number(number))?;
        Some(format!("{stem}.{ending}"))
    };
    restored().unwrap_or(file)
}

/// A date in a name looks like Canvas's two numbers, but no two of its files share the second.
fn is_from_canvas(paths: &[Vec<&str>], shared: usize) -> bool {
    let mut named: BTreeSet<&str> = BTreeSet::new();
    let (mut entries, mut fitting) = (BTreeSet::new(), BTreeSet::new());
    for parts in paths {
        let found = parts[shared..].iter().find(|part| canvas(part).is_some());
        entries.insert(parts[shared]);
        fitting.extend(found.map(|_| parts[shared]));
        named.extend(found);
    }
    let number_of = |part: &&str| match canvas(part)?.site {
        Site::Canvas { prefix } => prefix?.rsplit('_').next().map(String::from),
        _ => None,
    };
    let numbers: Vec<String> = named.iter().filter_map(number_of).collect();
    let differ = numbers.is_empty() || BTreeSet::from_iter(&numbers).len() * 2 > numbers.len();
    differ && fitting.len() * 2 > entries.len()
}

fn stem(file: &str) -> &str {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    // Windows hides an ending, so people add a second.
    stem.rsplit_once('.').filter(|_| Language::of_file(stem).is_some()).map_or(stem, |(stem, _)| stem)
}

fn is_impersonal(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| IMPERSONAL.split(' ').any(|known| known == word))
}

/// How a plain folder names its students: each by a folder, a ZIP file or a file.
struct PlainNames {
    depth: usize,
    /// Where most files have a name and a title, whether the title comes first.
    is_title_first: Option<bool>,
}

impl PlainNames {
    fn of(paths: &[Vec<&str>], shared: usize) -> PlainNames {
        let entries: BTreeSet<&str> = paths.iter().map(|parts| stem(parts[shared])).collect();
        let halves: Vec<(&str, &str)> =
            entries.iter().filter_map(|entry| entry.split_once(NAME_AND_TITLE)).collect();
        let is_title_first = halves.len() > 1 && halves.iter().all(|(first, _)| *first == halves[0].0);
        // A class of one has its student's folder in common, too.
        let is_one_folder =
            shared > 1 && entries.len() == 1 && entries.iter().all(|entry| is_impersonal(entry));
        PlainNames {
            depth: shared - usize::from(is_one_folder),
            is_title_first: (halves.len() * 2 > entries.len()).then_some(is_title_first),
        }
    }

    fn claim(&self, parts: &[&str]) -> Claim {
        let (entry, within) = (parts[self.depth], &parts[self.depth + 1..]);
        let is_a_file = within.is_empty() || entry.to_lowercase().ends_with(".zip");
        let name = if is_a_file { stem(entry) } else { entry };
        let name = match (name.split_once(NAME_AND_TITLE), self.is_title_first) {
            (Some((_, name)), Some(true)) | (Some((name, _)), Some(false)) => name,
            _ => name,
        };
        // `hanoi.py` and `hanoi.txt` may be two students' files, but `ada.py` and `ada.txt` are one's.
        let name = if is_impersonal(name) { entry } else { name };
        let path = if within.is_empty() { &parts[self.depth..] } else { within };
        Claim {
            name: name.into(),
            id: None,
            is_late: false,
            site: Site::Plain,
            owner: format!("/{name}"),
            path: path.iter().map(|part| part.to_string()).collect(),
        }
    }
}
