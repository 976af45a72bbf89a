//! Whose each hand-in is, and which of a pupil's counts. A site knows who sent a file; elsewhere the hand-in says so itself.

use std::collections::{BTreeMap, BTreeSet};

use hanoi_rules::internal::{Message, message, printable};

use super::{HomeworkNote, Pupil, Scores, Work};
use crate::grading::{Student, name_words};
use crate::homework::hand_in::{self, HandIn};
use crate::homework::model::{Homework, Version};

/// One of the class's files, with the hand-ins that are in it.
pub struct Handed {
    name: String,
    hand_ins: Vec<Result<HandIn, Message>>,
}

impl Handed {
    pub fn read(name: &str, contents: Result<&[u8], Message>) -> Handed {
        Handed {
            name: printable(name),
            hand_ins: contents.map_or_else(|cause| vec![Err(cause)], hand_in::read),
        }
    }
}

struct Candidate<'a> {
    file: String,
    hand_in: &'a HandIn,
    version: &'a Version,
}

/// All that came from one pupil.
struct Pile<'a> {
    student: Student,
    candidates: Vec<Candidate<'a>>,
    /// Why each of their other files was not marked.
    faults: Vec<Message>,
}

fn version_of<'a>(hand_in: &HandIn, homework: &'a Homework) -> Result<&'a Version, Message> {
    let name = printable(&hand_in.name);
    match homework.versions.iter().find(|version| version.code == hand_in.version) {
        Some(version) if version.form == hand_in.form => Ok(version),
        _ => Err(message!("hand-in-foreign", name)),
    }
}

fn folded(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name on the class list is one pupil's. Two pupils may type the same name, so there each piece of work stands alone.
fn owner_of(hand_in: &HandIn, version: &Version) -> String {
    let name = folded(&hand_in.name);
    let is_listed = version.name.as_ref().is_some_and(|listed| folded(listed) == name);
    format!("{name} {}", if is_listed { &version.code } else { &hand_in.work })
}

pub(super) fn pupils(
    homework: &Homework,
    students: &[Student],
    files: &[Handed],
    scores: &Scores,
) -> (Vec<Pupil>, Vec<HomeworkNote>) {
    let (mut piles, mut notes) = (BTreeMap::<String, Pile>::new(), Vec::new());
    // The same work may also have come as a loose file, so those from a site are gathered first.
    let mut students: Vec<&Student> = students.iter().collect();
    students.sort_by_key(|student| !student.is_from_a_site());
    let mut owners: BTreeMap<&str, String> = BTreeMap::new();
    for (place, &student) in students.iter().enumerate() {
        for (path, index) in student.files() {
            for read in &files[index].hand_ins {
                let found = read
                    .as_ref()
                    .map_err(Clone::clone)
                    .and_then(|hand_in| Ok((hand_in, version_of(hand_in, homework)?)));
                if let Err(what) = &found {
                    notes
                        .push(HomeworkNote::SetAside { file: files[index].name.clone(), what: what.clone() });
                }
                let (owner, student) = match &found {
                    _ if student.is_from_a_site() => (place.to_string(), student.clone()),
                    Ok((hand_in, version)) => {
                        let from_a_site = owners.get(hand_in.work.as_str()).cloned();
                        (
                            from_a_site.unwrap_or_else(|| owner_of(hand_in, version)),
                            Student::named(&hand_in.name),
                        )
                    }
                    Err(_) => continue,
                };
                if let (Ok((hand_in, _)), true) = (&found, student.is_from_a_site()) {
                    owners.insert(&hand_in.work, owner.clone());
                }
                let pile = piles.entry(owner).or_insert_with(|| Pile {
                    student,
                    candidates: Vec::new(),
                    faults: Vec::new(),
                });
                match found {
                    Ok((hand_in, version)) => {
                        pile.candidates.push(Candidate { file: printable(path), hand_in, version })
                    }
                    Err(what) => pile.faults.push(message!("about-file", file = printable(path), what)),
                }
            }
        }
    }
    let mut pupils: Vec<Pupil> = piles.into_values().map(|pile| pile.into_pupil(homework, scores)).collect();
    doubt_shared_work(&mut pupils);
    note_namesakes(&mut pupils);
    let handed_in: BTreeSet<(&str, String)> = pupils
        .iter()
        .filter_map(|pupil| pupil.work.as_ref())
        .map(|work| (work.version.code.as_str(), folded(&work.hand_in.name)))
        .collect();
    let is_missing = |version: &&Version| {
        version.name.as_ref().is_some_and(|name| !handed_in.contains(&(version.code.as_str(), folded(name))))
    };
    let names: Vec<String> =
        homework.versions.iter().filter(is_missing).filter_map(|version| version.name.clone()).collect();
    notes.extend((!names.is_empty()).then_some(HomeworkNote::Missing { names }));
    (pupils, notes)
}

impl Pile<'_> {
    fn into_pupil(self, homework: &Homework, scores: &Scores) -> Pupil {
        let Pile { mut student, mut candidates, faults } = self;
        candidates.sort_by_key(|candidate| &candidate.hand_in.time);
        let (mut doubts, mut notes) = (Vec::new(), Vec::new());
        let last = candidates.pop();
        if last.is_some() { &mut notes } else { &mut doubts }.extend(faults);
        if let Some(Candidate { file, hand_in, version }) = &last {
            let others: Vec<String> = candidates.iter().map(|other| other.file.clone()).collect();
            if candidates.iter().any(|other| other.hand_in.work != hand_in.work) {
                notes.push(message!("hand-in-two-works", file, others));
            } else if !others.is_empty() {
                notes.push(message!("hand-in-repeated", file, others));
            }
            let name = printable(&hand_in.name);
            student.take_full_name(&name);
            let is_theirs = !name_words(&name).is_disjoint(&name_words(&student.name))
                || folded(&name) == folded(&student.name);
            if !is_theirs {
                notes.push(message!("hand-in-other-name", name));
            }
            if version.name.as_ref().is_some_and(|listed| folded(listed) != folded(&name)) {
                notes.push(message!("hand-in-not-on-the-list"));
            }
        }
        notes.extend(student.is_late.then(|| message!("grade-late")));
        Pupil {
            student,
            file: last.as_ref().map(|last| last.file.clone()).unwrap_or_default(),
            link: String::new(),
            score: None,
            marks: Vec::new(),
            doubts,
            notes,
            provisional: None,
            work: last.map(|last| Work::new(last.hand_in.clone(), last.version, homework, scores)),
        }
    }
}

/// One piece of work cannot be two pupils' own, and we cannot know whose it is.
fn doubt_shared_work(pupils: &mut [Pupil]) {
    let mut senders: BTreeMap<String, Vec<(usize, String)>> = BTreeMap::new();
    for (place, pupil) in pupils.iter().enumerate() {
        if let Some(work) = &pupil.work {
            senders.entry(work.hand_in.work.clone()).or_default().push((place, pupil.student.name.clone()));
        }
    }
    for all in senders.values().filter(|all| all.len() > 1) {
        for (place, _) in all {
            let others = all.iter().filter(|(other, _)| other != place).map(|(_, name)| name.clone());
            pupils[*place].doubts.push(message!("hand-in-shared", names = Vec::from_iter(others)));
        }
    }
}

fn note_namesakes(pupils: &mut [Pupil]) {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    let is_typed = |pupil: &&mut Pupil| !pupil.student.is_from_a_site();
    pupils
        .iter_mut()
        .filter(is_typed)
        .for_each(|pupil| *counts.entry(folded(&pupil.student.name)).or_default() += 1);
    for pupil in pupils.iter_mut().filter(is_typed).filter(|pupil| counts[&folded(&pupil.student.name)] > 1) {
        pupil.notes.push(message!("hand-in-namesake", file = pupil.file));
    }
}
