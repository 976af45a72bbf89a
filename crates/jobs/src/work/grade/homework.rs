//! From a homework's hand-ins and its key to the same files as for programs.

use std::io;

use hanoi_classroom::internal::grading::Gradebook;
use hanoi_classroom::internal::homework::{Class, Handed, Homework, Pupil, Report, Scores};
use hanoi_render::internal::each;
use hanoi_rules::Words;
use hanoi_rules::internal::{WordsInternals, message, say};

use super::students_of;
use super::tables::joined;
use crate::fault::{Fault, Mistake, Result, Warning};
use crate::options::{KEY, OWN_SCORES};
use crate::seal::INDEX;
use crate::work::Work;
use crate::work::archives::List;
use crate::work::spreadsheet::{BYTE_ORDER_MARK, COUNT, Cell, Line, PHRASE, SENTENCE, Sheet, inert};

/// The options of `grade` that still matter when it has a key.
pub const BESIDE_A_KEY: [&str; 9] =
    ["lists", "key", "scores", "gradebook", "gradebook-column", "out-of", "lang", "spelling", "templates"];

impl Work<'_> {
    pub(super) fn key(&self) -> Result<Option<Homework>> {
        self.parsed(&KEY, Homework::from_key)
    }

    pub(super) fn grade_homework(
        &mut self,
        homework: &Homework,
        gradebook: Option<Gradebook>,
        out_of: f64,
    ) -> Result {
        let scores = self.parsed(&OWN_SCORES, Scores::read)?.unwrap_or_default();
        let mut lists = self.submissions()?;
        // The teacher's scores may have been saved among the hand-ins.
        if let Some((_, own)) = self.read(&OWN_SCORES)? {
            lists.retain(|list| {
                !(list.name.ends_with(".json") && list.read().is_ok_and(|bytes| bytes == own))
            });
        }
        if lists.is_empty() {
            return Err(Mistake::NoLists.into());
        }
        let students = students_of(&lists, gradebook.as_ref())?;
        let read = |list: &List| {
            Ok::<_, Fault>(Handed::read(&list.name, list.read().as_deref().map_err(Clone::clone)))
        };
        let class = Class::mark(homework, &students, &each(&lists, read)?, &scores, out_of);
        for cause in class.notes.iter().cloned() {
            self.warn(Warning::Homework { cause });
        }
        if class.pupils.iter().all(|pupil| pupil.version().is_none()) {
            return Err(Fault::of_option(&KEY, message!("request-no-hand-ins")));
        }
        if homework.language != self.words.language() {
            self.warn(Warning::OtherLanguage { code: homework.language.clone() });
        }

        let report = Report::new(&class, &self.words, &self.request.templates)?;
        let pages: Vec<_> = class.pupils.iter().map(|pupil| (&pupil.student, pupil.link.as_str())).collect();
        self.add_feedback(&pages, |index| report.feedback(&class.pupils[index]))?;
        let scores: Vec<_> = class.pupils.iter().map(|pupil| (&pupil.student, pupil.score)).collect();
        let (filled, notes) = gradebook.map(|gradebook| gradebook.filled(&scores, out_of)).unzip();
        let vouchers = self.add_tables(sheet(&class, &self.words), csv(&class, &self.words)?, filled)?;
        let notes = notes.unwrap_or_default();
        self.add_file(INDEX, report.overview(&notes)? + &vouchers)?;
        self.sum_up(&scores, &notes);
        Ok(())
    }
}

/// What a pupil earned of a question's marks. A spreadsheet would take `3/4` for a date.
fn percent(pupil: &Pupil, index: usize) -> Option<f64> {
    let (earned, possible) = (*pupil.marks.get(index)?)?;
    Some((100.0 * f64::from(earned) / f64::from(possible)).round())
}

fn csv(class: &Class, words: &Words) -> io::Result<Vec<u8>> {
    let (mut table, questions) =
        (csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK)), class.questions_with_answers());
    let first = ["student", "id", "score", "out_of"].map(String::from);
    let numbered = questions.iter().map(|(index, _)| format!("question_{}", index + 1));
    table.write_record(
        first.into_iter().chain(numbered).chain(["version", "file", "notes", "doubts"].map(String::from)),
    )?;
    let written = |number: Option<f64>| number.map(|number| number.to_string()).unwrap_or_default();
    for pupil in &class.pupils {
        let student = &pupil.student;
        let first = [
            student.name.clone(),
            student.id.clone().unwrap_or_default(),
            written(pupil.score),
            class.out_of.to_string(),
        ];
        let shares = questions.iter().map(|&(index, _)| written(percent(pupil, index)));
        let last = [
            pupil.version().unwrap_or_default().into(),
            pupil.file.clone(),
            joined(pupil.notes(words), words),
            joined(pupil.doubts(words), words),
        ];
        table.write_record(first.into_iter().chain(shares).chain(last).map(|cell| inert(&cell)))?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

fn sheet(class: &Class, words: &Words) -> Sheet {
    let questions = class.questions_with_answers();
    let mut columns = vec![
        (say!(words, "grades-student"), PHRASE),
        (say!(words, "grades-id"), COUNT),
        (say!(words, "grades-score", most = class.out_of), COUNT),
        (say!(words, "report-needs-a-look"), PHRASE),
    ];
    columns.extend(
        questions
            .iter()
            .map(|&(index, title)| (say!(words, "marked-column", number = index + 1, title), COUNT)),
    );
    let printed_columns = columns.len() as u16;
    columns.extend([(say!(words, "report-file"), PHRASE), (say!(words, "report-notes"), SENTENCE)]);
    let number = |number: Option<f64>| number.map_or(Cell::Text(String::new()), Cell::Number);
    let line = |pupil: &Pupil| {
        let mut cells = vec![
            Cell::Text(pupil.student.name.clone()),
            Cell::Text(pupil.student.id.clone().unwrap_or_default()),
            number(pupil.score),
            Cell::Text(joined(pupil.doubts(words), words)),
        ];
        cells.extend(questions.iter().map(|&(index, _)| number(percent(pupil, index))));
        cells.extend([pupil.file.clone(), joined(pupil.notes(words), words)].map(Cell::Text));
        Line { cells, is_doubted: pupil.score.is_none() }
    };
    Sheet { columns, lines: class.pupils.iter().map(line).collect(), printed_columns }
}
