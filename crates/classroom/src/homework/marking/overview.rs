//! The teacher's page: the grid of pupils by questions, the commonest wrong answers, and the answers to score.

use std::collections::{BTreeMap, BTreeSet};

use hanoi_render::Templates;
use hanoi_render::internal::TemplatesInternals;
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Game, Words};
use serde::Serialize;

use super::shown::Shown;
use super::{Class, HomeworkNote, Pupil};
use crate::error::Result;
use crate::grading::{GradebookNote, rounded};
use crate::homework::judge::Verdict;
use crate::homework::model::Input;
use crate::homework::typed::however_spelled;

/// Writes the pages about a class.
pub struct Report<'a> {
    pub(super) class: &'a Class<'a>,
    pub(super) words: Words,
    pub(super) templates: &'a Templates,
    pub(super) board_words: String,
}

/// The variables of `homework-marks.html`.
#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    out_of: String,
    mean: Option<String>,
    cautions: Vec<String>,
    /// Each file that was not marked, and why.
    set_aside: Vec<String>,
    gradebook: Vec<String>,
    rows: Vec<Row<'a>>,
    questions: Vec<Column<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    link: &'a str,
    score: Option<String>,
    provisional: Option<String>,
    cells: Vec<Cell>,
    doubts: Vec<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Cell {
    marks: Option<(u32, u32)>,
    /// It has an answer that the teacher has yet to score.
    is_waiting: bool,
    is_empty: bool,
}

/// A question that has anything to answer.
#[derive(Serialize)]
struct Column<'a> {
    number: usize,
    title: &'a str,
    /// The share of its marks that the class earned.
    percent: Option<u32>,
    commonest: Option<Wrong<'a>>,
    to_score: Vec<ToScore<'a>>,
}

#[derive(Serialize)]
struct Wrong<'a> {
    answer: Shown<'a>,
    /// Whether all who gave it were asked in the words of its label.
    has_one_label: bool,
    names: BTreeSet<(&'a str, &'a str)>,
}

/// The answers that go with one model answer.
#[derive(Serialize)]
struct ToScore<'a> {
    label: &'a str,
    solution: Option<String>,
    answers: Vec<(&'a str, Shown<'a>)>,
}

impl<'a> Report<'a> {
    pub fn new(class: &'a Class<'a>, words: &Words, templates: &'a Templates) -> Result<Report<'a>> {
        let homework = class.homework;
        let words = words.for_game(homework.game.parse().unwrap_or(Game::Towers)).peg_names(&homework.pegs);
        Ok(Report { class, board_words: homework.board_words(&words, templates)?, words, templates })
    }

    pub fn overview(&self, gradebook: &[GradebookNote]) -> Result<String> {
        let (Class { homework, pupils, notes, out_of }, words) = (self.class, &self.words);
        let scores: Vec<f64> = pupils.iter().filter_map(|pupil| pupil.score).collect();
        let (set_aside, cautions): (Vec<_>, Vec<_>) =
            notes.iter().partition(|note| matches!(note, HomeworkNote::SetAside { .. }));
        let said = |notes: Vec<&HomeworkNote>| notes.into_iter().map(|note| words.say(note)).collect();
        let asked = self.class.questions_with_answers();
        let page = Page {
            title: &homework.title,
            out_of: words.number(out_of),
            mean: (!scores.is_empty())
                .then(|| words.number(rounded(scores.iter().sum::<f64>() / scores.len() as f64))),
            cautions: said(cautions),
            set_aside: said(set_aside),
            gradebook: gradebook.iter().map(|note| words.say(note)).collect(),
            rows: pupils.iter().map(|pupil| self.row(pupil, &asked)).collect(),
            questions: asked.iter().map(|&(index, title)| self.column(index, title)).collect(),
        };
        Ok(self.templates.render("homework-marks.html", &page, words)?)
    }

    fn row(&self, pupil: &'a Pupil, asked: &[(usize, &str)]) -> Row<'a> {
        let cell = |&(index, _): &(usize, &str)| {
            let answers = || pupil.work.iter().filter_map(|work| work.answers.get(index)).flatten();
            Cell {
                marks: pupil.marks.get(index).copied().flatten(),
                is_waiting: answers().any(|answer| answer.marks.is_none()),
                is_empty: answers().all(|answer| answer.text.trim().is_empty()),
            }
        };
        Row {
            name: &pupil.student.name,
            link: &pupil.link,
            score: pupil.score.map(|score| self.words.number(score)),
            provisional: pupil.provisional.map(|score| self.words.number(score)),
            cells: asked.iter().map(cell).collect(),
            doubts: pupil.doubts(&self.words),
            notes: pupil.notes(&self.words),
        }
    }

    fn column(&self, index: usize, title: &'a str) -> Column<'a> {
        let homework = self.class.homework;
        let mut to_score: BTreeMap<(usize, &str, Option<String>), ToScore> = BTreeMap::new();
        let mut wrong: BTreeMap<(usize, String, Option<String>), Wrong> = BTreeMap::new();
        let mut pupils: Vec<&Pupil> = self.class.pupils.iter().collect();
        pupils.sort_by_key(|pupil| &pupil.link);
        for (pupil, work) in pupils.iter().filter_map(|pupil| Some((pupil, pupil.work.as_ref()?))) {
            let Some(question) = homework.questions_of(&work.version).nth(index) else { continue };
            for (place, (field, answer)) in question.fields.iter().zip(&work.answers[index]).enumerate() {
                let shown = || Shown::new(answer, field, question, homework, &self.words);
                match answer.verdict {
                    Verdict::Unsure | Verdict::Explained => {
                        let (label, solution) = (field.label.as_str(), field.solution.clone());
                        let group = to_score.entry((place, label, solution.clone()));
                        let group = group.or_insert(ToScore { label, solution, answers: Vec::new() });
                        group.answers.push((&pupil.student.name, shown()));
                    }
                    Verdict::Wrong | Verdict::Longer => {
                        let shown = shown();
                        // Versions shuffle their pictures and deal their own games, but the mistake is the same.
                        let kind = match field.input {
                            Input::Choice { is_a_menu: false, .. } => {
                                (0, shown.text.clone(), shown.solution.clone())
                            }
                            Input::Game(_) => (place, format!("{:?}", answer.verdict), None),
                            _ => (place, however_spelled(&shown.text), shown.solution.clone()),
                        };
                        let first = Wrong { answer: shown, has_one_label: true, names: BTreeSet::new() };
                        let group = wrong.entry(kind).or_insert(first);
                        group.has_one_label &= group.answer.label == field.label;
                        group.names.insert((&pupil.link, &pupil.student.name));
                    }
                    Verdict::Right | Verdict::Empty | Verdict::Unmarked => {}
                }
            }
        }
        let marks = pupils.iter().filter_map(|pupil| *pupil.marks.get(index)?);
        let shares: Vec<f64> =
            marks.map(|(earned, possible)| f64::from(earned) / f64::from(possible)).collect();
        Column {
            number: index + 1,
            title,
            percent: (!shares.is_empty())
                .then(|| (100.0 * shares.iter().sum::<f64>() / shares.len() as f64).round() as u32),
            commonest: wrong.into_values().rev().max_by_key(|wrong| wrong.names.len()),
            to_score: to_score.into_values().collect(),
        }
    }
}

impl Class<'_> {
    /// The place and the title of each question that has anything to answer.
    pub fn questions_with_answers(&self) -> Vec<(usize, &str)> {
        let homework = self.homework;
        let asked = |index: usize| {
            let mut all =
                homework.versions.iter().filter_map(|version| homework.questions_of(version).nth(index));
            all.find(|question| !question.fields.is_empty()).map(|question| (index, question.title.as_str()))
        };
        (0..homework.length()).filter_map(asked).collect()
    }
}
