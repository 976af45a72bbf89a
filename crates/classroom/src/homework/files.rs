//! A worksheet as homework: the pupils' page or package, and the teacher's key.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use easy_ext::ext;
use hanoi_render::Templates;
use hanoi_render::internal::form::{Form, art_by_id};
use hanoi_render::internal::{TemplatesInternals, say_on_screen};
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Game, MAX_PEGS, Peg, Words};
use serde::Serialize;

use super::boards::Boards;
use super::fields::{Fields, Source};
use super::model::{Homework, Input, Question, Version, for_a_script};
use super::{key, scorm};
use crate::error::{Result, Unusable};
use crate::exercises::Entry;
use crate::files::{SheetFiles, file_names, key_page};
use crate::handout::{Caution, Rendered};
use crate::{PageSetup, Worksheet};

#[derive(Clone, Copy, PartialEq)]
pub enum HomeworkFile {
    Page,
    Scorm,
}

/// Holds each different item once.
struct Pool<Item> {
    items: Vec<Item>,
    places: HashMap<String, usize>,
}

impl<Item: Serialize> Pool<Item> {
    fn new() -> Pool<Item> {
        Pool { items: Vec::new(), places: HashMap::new() }
    }

    fn add(&mut self, item: Item) -> usize {
        *self.places.entry(for_a_script(&item)).or_insert_with(|| {
            self.items.push(item);
            self.items.len() - 1
        })
    }
}

/// The variables of `homework.html`.
#[derive(Serialize)]
struct Page {
    practice: bool,
    scorm: bool,
    art: String,
    board_words: String,
    data: String,
}

#[ext(WorksheetAsHomework)]
impl Worksheet {
    pub fn homework(
        &self,
        format: HomeworkFile,
        is_practice: bool,
        is_split: bool,
        templates: &Templates,
    ) -> Result<SheetFiles> {
        let mut sheet = self.clone();
        sheet.page.is_on_screen = true;
        let words = &sheet.page.words(sheet.game, templates);
        let rendered = sheet.render_versions(templates, words, true)?;
        let (homework, left_to_the_teacher) = read(&sheet, &rendered, is_practice, words)?;
        if homework.questions.iter().all(|question| question.fields.is_empty()) {
            return Err(Unusable::NothingToAnswer.into());
        }
        let file = |versions: &[Version]| -> Result<Vec<u8>> {
            let page = homework.for_pupils(versions, format).page(format, &sheet.page, words, templates)?;
            Ok(if format == HomeworkFile::Scorm { scorm::package(&page, &homework)? } else { page.into() })
        };
        let names = if is_split { file_names(&sheet.pupils, &rendered.codes) } else { Vec::new() };
        let alone = |(name, version)| Ok((name, file(version)?));
        let mut cautions = rendered.cautions.clone();
        // Pupils who type their names share the versions in any case.
        cautions
            .retain(|caution| !matches!(caution, Caution::FewVersions { .. }) || !sheet.pupils.is_empty());
        if !left_to_the_teacher.is_empty() {
            let numbers = Vec::from_iter(left_to_the_teacher);
            cautions.push(Caution::LeftToTheTeacher { count: numbers.len(), numbers });
        }
        Ok(SheetFiles {
            sheets: file(&homework.versions)?,
            key: key::with_data(key_page(&sheet, &rendered, words, templates)?, &homework).into(),
            versions: names.into_iter().zip(homework.versions.chunks(1)).map(alone).collect::<Result<_>>()?,
            cautions,
            shared: rendered.shared,
            own_exercises: BTreeMap::new(),
        })
    }
}

/// The homework, and the numbers of its questions that have a blank which could not become a field of its own kind.
fn read(
    sheet: &Worksheet,
    rendered: &Rendered,
    is_practice: bool,
    words: &Words,
) -> Result<(Homework, BTreeSet<usize>)> {
    let mut fields =
        Fields { boards: Boards::new(&rendered.figures.style, words), words, has_given_up: false };
    let (mut frames, mut questions, mut versions) = (Pool::new(), Pool::new(), Vec::new());
    let (entries, mut left_to_the_teacher) = (sheet.chosen_exercises(), BTreeSet::new());
    let hint = |entry: &Entry| match entry {
        Entry::Own(name) => rendered.own_exercises.get(name).map(|about| about.hint.clone()),
        Entry::BuiltIn(exercise) => say_on_screen(words, &format!("{exercise}-hint"), &[]).ok(),
    };
    let hints: Vec<Option<String>> = entries.iter().map(hint).collect();
    for (copy, code) in rendered.codes.iter().enumerate() {
        let [form, key] = [&rendered.sheets, &rendered.keys].map(|pages| Form::read(&pages[copy]));
        // A teacher's sheet.html may add an exercise of its own, and then we cannot tell which is which.
        let is_in_step = form.exercises.len() == entries.len();
        let mut asked = Vec::new();
        for (index, exercise) in form.exercises.iter().enumerate() {
            let games = if is_in_step { rendered.games[copy][index].clone() } else { Default::default() };
            let is_own = !is_in_step || matches!(entries[index], Entry::Own(_));
            let key = key.exercises.get(index).filter(|_| key.exercises.len() == form.exercises.len());
            let question = fields.question(&Source { sheet: exercise, key, games: &games, is_own })?;
            left_to_the_teacher.extend(std::mem::take(&mut fields.has_given_up).then_some(index + 1));
            let hint = hints.get(index).cloned().flatten().filter(|hint| is_in_step && !hint.is_empty());
            asked.push(Question { hint, ..question });
        }
        versions.push(Version {
            code: code.clone(),
            name: sheet.pupils.get(copy).cloned(),
            form: fingerprint(&asked, is_practice),
            frame: frames.add(form.frame),
            questions: asked.into_iter().map(|question| questions.add(question)).collect(),
        });
    }
    let markup: String =
        frames.items.iter().chain(questions.items.iter().flat_map(Question::markup)).cloned().collect();
    let homework = Homework {
        title: sheet.page.heading(words),
        language: words.language().into(),
        game: sheet.game.to_string(),
        pegs: Peg::first(MAX_PEGS).map(|peg| words.peg(peg)).collect(),
        is_practice,
        versions,
        frames: frames.items,
        questions: questions.items,
        boards: fields.boards.made,
        art: art_by_id(&rendered.figures.definitions(&markup).unwrap_or_default()),
    };
    Ok((homework, left_to_the_teacher))
}

/// It follows what is asked, but neither the wording nor the answers.
fn fingerprint(questions: &[Question], is_practice: bool) -> String {
    let mut text = is_practice.to_string();
    for question in questions {
        for field in &question.fields {
            text.extend(field.label.chars().filter(char::is_ascii_digit));
            text += &match &field.input {
                Input::Number { .. } | Input::Formula | Input::Words => "typed".into(),
                Input::Choice { choices, .. } => format!("one of {}", choices.len()),
                Input::Position { start, .. } => format!("set out {}", for_a_script(start)),
                Input::Game(play) => {
                    format!("play {}", for_a_script(&(&play.start, &play.goals, play.limit)))
                }
                Input::Record { .. } => "recorded".into(),
                Input::Explanation { .. } => "explained".into(),
            };
        }
        text.push('\n');
    }
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

impl Homework {
    /// Some of its versions, with only as much of the answers as the file needs.
    fn for_pupils(&self, versions: &[Version], format: HomeworkFile) -> Homework {
        let (mut frames, mut questions) = (Pool::new(), Pool::new());
        let mut add_question = |question: &Question| {
            let mut question = question.clone();
            question.hint.take_if(|_| !self.is_practice);
            for field in question.fields.iter_mut().filter(|_| !self.is_practice) {
                field.solution = None;
                field.rule.take_if(|_| format == HomeworkFile::Page);
            }
            questions.add(question)
        };
        let version = |version: &Version| Version {
            frame: frames.add(self.frames[version.frame].clone()),
            questions: self.questions_of(version).map(&mut add_question).collect(),
            ..version.clone()
        };
        let versions = versions.iter().map(version).collect();
        Homework { versions, frames: frames.items, questions: questions.items, ..self.clone() }
    }

    fn page(
        mut self,
        format: HomeworkFile,
        setup: &PageSetup,
        words: &Words,
        templates: &Templates,
    ) -> Result<String> {
        let art = self.art_for(self.frames.iter().chain(self.questions.iter().flat_map(Question::markup)));
        self.art.clear();
        let page = Page {
            practice: self.is_practice,
            scorm: format == HomeworkFile::Scorm,
            art,
            board_words: self.board_words(words, templates)?,
            data: for_a_script(&self),
        };
        setup.render("homework.html", page, words, templates)
    }

    /// The sentences about each board. A sheet of towers may have a deal of cards on it.
    pub(super) fn board_words(&self, words: &Words, templates: &Templates) -> Result<String> {
        let kinds: BTreeSet<(&String, &String)> =
            self.boards.iter().map(|board| (&board.game, &board.rule)).collect();
        let of_kind = |(game, rule): (&String, &String)| {
            let words = words.for_game(game.parse().unwrap_or(Game::Towers));
            Ok(templates.render("homework-board.html", &BTreeMap::from([("rule", rule)]), &words)?)
        };
        kinds.into_iter().map(of_kind).collect()
    }
}
