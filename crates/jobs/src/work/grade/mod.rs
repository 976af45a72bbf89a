//! From a class's files to its scores, its feedback and its gradebook.

mod homework;
mod programs;
mod tables;

use std::borrow::Cow;
use std::io::{self, Cursor, Write};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};

use hanoi_classroom::internal::ClassroomFault;
use hanoi_classroom::internal::grading::{
    Assessment, Gradebook, GradebookFault, GradebookNote, Graded, Grader, Language, Mistakes, Overview,
    Scale, Student, command_for_programs, doubt_a_shared_failure, feedback_names, feedback_page, students,
};
use hanoi_classroom::report_page_name;
use hanoi_render::internal::{Batches, CallStyleAsCode, CallStyleInternals, each};
use hanoi_render::{CallStyle, Style};
use hanoi_rules::internal::{Digits, message};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub(super) use self::homework::BESIDE_A_KEY;
use super::Work;
use super::archives::{List, has_hand_ins};
use super::spreadsheet::Sheet;
use crate::fault::{Fault, Mistake, Remark, Result, Warning};
use crate::options::{COMMAND, GRADEBOOK, GRADEBOOK_COLUMN, OUT_OF, POINTS, SUBMISSIONS, Setting};
use crate::seal::{self, FEEDBACK, INDEX};

const MAX_STUDENTS: usize = 2000;
const USUAL_FULL_SCORE: f64 = 100.0;
const FULL_SCORES: RangeInclusive<f64> = 0.1..=10_000.0;
const PAGES_FOLDER: &str = "students/";

fn within(option: &'static Setting, number: f64, range: RangeInclusive<f64>) -> Result<f64> {
    let mistake = || Mistake::NumberOutOfRange { least: *range.start(), most: *range.end() };
    range
        .contains(&number)
        .then_some(number)
        .ok_or_else(|| Fault::InOption(option.name, Box::new(mistake().into())))
}

/// Packing takes longer than writing a page, so each thread packs its own.
fn packed_alone(name: &str, page: &str) -> ZipResult<ZipArchive<Cursor<Vec<u8>>>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1)))?;
    archive.write_all(page.as_bytes())?;
    archive.finish_into_readable()
}

fn students_of(lists: &[List], gradebook: Option<&Gradebook>) -> Result<Vec<Student>> {
    let mut students = students(&Vec::from_iter(lists.iter().map(|list| list.name.as_str())));
    if students.len() > MAX_STUDENTS {
        return Err(Mistake::TooManyStudents { most: Digits(MAX_STUDENTS) }.into());
    }
    gradebook.iter().for_each(|gradebook| gradebook.give_full_names(&mut students));
    Ok(students)
}

impl Work<'_> {
    pub(super) fn grade(&mut self) -> Result {
        let request = self.request;
        let gradebook = self.gradebook()?;
        let out_of = request.get(&OUT_OF).or(gradebook.as_ref().and_then(Gradebook::maximum));
        let out_of = within(&OUT_OF, out_of.unwrap_or(USUAL_FULL_SCORE), FULL_SCORES)?;
        if let Some(homework) = self.key()? {
            return self.grade_homework(&homework, gradebook, out_of);
        }
        let (marker, lists) = (self.marker()?, self.submissions()?);
        if has_hand_ins(&lists) {
            return Err(Mistake::NeedsAKey.into());
        }
        let scale = Scale { points: request.get(&POINTS).unwrap_or_default(), out_of };
        let paths: Vec<&str> = lists.iter().map(|list| list.name.as_str()).collect();
        let students = students_of(&lists, gradebook.as_ref())?;

        let read = |index: usize| lists[index].read().map(Cow::into_owned);
        let grader =
            Grader { marker: &marker, examiner: self.examiner(&paths)?, points: scale.points, read: &read };
        let language = grader.examiner.as_ref().map(|examiner| examiner.language);
        let sizes = grader.examiner.as_ref().map(|examiner| examiner.sizes.clone()).unwrap_or_default();
        let class = self.graded(students, &grader, &scale)?;

        let assessments: Vec<&Assessment> = class.iter().map(|graded| &graded.assessment).collect();
        let mistakes = Mistakes::of(
            &assessments,
            request.signature()?.as_ref(),
            self.lecture_style(language),
            &self.words,
        )?;
        let (words, templates) = (self.words.clone(), &request.templates);
        let pages: Vec<_> = class.iter().map(|graded| (&graded.student, graded.link.as_str())).collect();
        self.add_feedback(&pages, |index| {
            feedback_page(&class[index].student, &class[index].assessment, &scale, &words, templates)
        })?;
        self.add_file("mistakes.html", mistakes.page(&request.templates)?)?;
        if let Some(deck) = mistakes.deck()? {
            self.add_file("mistakes.pptx", deck)?;
        }
        let scores: Vec<_> = class.iter().map(|graded| (&graded.student, graded.score)).collect();
        let (filled, notes) = gradebook.map(|gradebook| gradebook.filled(&scores, out_of)).unzip();
        let sheet = tables::sheet(&class, &sizes, &scale, &words);
        let vouchers = self.add_tables(sheet, tables::csv(&class, &sizes, &scale, &words)?, filled)?;

        let were_not_run = assessments.iter().any(|assessment| assessment.was_not_run());
        let command = command_for_programs(&paths).filter(|_| were_not_run);
        let notes = notes.unwrap_or_default();
        let overview = Overview {
            class: &class,
            scale: &scale,
            mistakes: &mistakes,
            gradebook: &notes,
            command: command.as_deref(),
        };
        self.add_file(INDEX, overview.page(&self.words, &request.templates)? + &vouchers)?;
        self.warn_about(&overview);
        self.sum_up(&scores, &notes);
        Ok(())
    }

    fn gradebook(&self) -> Result<Option<Gradebook>> {
        let Some((file, bytes)) = self.read(&GRADEBOOK)? else { return Ok(None) };
        let read = Gradebook::read(&bytes, self.request.get(&GRADEBOOK_COLUMN).as_deref());
        Ok(Some(read.map_err(|what| Fault::of_option(&GRADEBOOK, message!("about-file", file, what)))?))
    }

    /// Whichever of its columns is meant.
    pub(super) fn has_a_gradebook(&self) -> Result<bool> {
        let read = self.read(&GRADEBOOK)?.map(|(_, bytes)| Gradebook::read(&bytes, None));
        Ok(matches!(read, Some(Ok(_) | Err(GradebookFault::WhichColumn { .. }))))
    }

    /// Each student with their assessment. Those in doubt come first.
    fn graded(&self, students: Vec<Student>, grader: &Grader, scale: &Scale) -> Result<Vec<Graded>> {
        let (done, progress) = (AtomicUsize::new(0), self.progress);
        let assess = |student: &Student| {
            let assessment = grader.assess(student);
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, students.len());
            assessment
        };
        let mut assessments = each(&students, assess).map_err(|cause| Fault::of_option(&COMMAND, cause))?;
        doubt_a_shared_failure(&mut assessments);
        let mut class: Vec<(Student, Assessment)> = students.into_iter().zip(assessments).collect();
        class.sort_by_cached_key(|(student, _)| student.place_in_list());
        let graded = |(index, (student, assessment)): (usize, (Student, Assessment))| Graded {
            link: format!("{PAGES_FOLDER}{}", report_page_name(index, &student.name)),
            score: scale.score(&assessment),
            student,
            assessment,
        };
        let mut class: Vec<Graded> = class.into_iter().enumerate().map(graded).collect();
        class.sort_by_key(|graded| graded.score.is_some());
        Ok(class)
    }

    /// A function with other parameters than its pegs cannot be printed, so the textbook's stands in.
    fn lecture_style(&self, language: Option<&Language>) -> Style {
        let own = self.request.signature().ok().flatten().and_then(|signature| signature.call_style().ok());
        let in_code = |calls: CallStyle| match language {
            Some(language) => calls.in_words(&self.words).language(language.printed),
            None => calls.in_words(&self.words).in_a_language(),
        };
        let calls = own.map(in_code).filter(|calls| calls.check().is_ok());
        Style::new().calls(calls.unwrap_or_else(|| in_code(CallStyle::new())))
    }

    /// Each page is written for the teacher to read, and again in the ZIP file under the name that its site wants.
    fn add_feedback(
        &mut self,
        class: &[(&Student, &str)],
        page_of: impl Fn(usize) -> std::result::Result<String, ClassroomFault> + Sync,
    ) -> Result {
        let names = feedback_names(&class.iter().map(|&(student, _)| student).collect::<Vec<_>>());
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let made = |index: usize| -> Result<_> {
            let page = page_of(index)?;
            Ok((packed_alone(&names[index], &page).map_err(io::Error::from)?, page))
        };
        Batches { count: class.len(), size: 1, most_threads: usize::MAX }.in_order(
            || (),
            |(), batch| made(batch.start),
            |done, made| -> Result {
                let (packed, page) = made?;
                archive.merge_archive(packed).map_err(io::Error::from)?;
                Ok(self.add_file(class[done - 1].1, page)?)
            },
        )?;
        Ok(self.add_file(FEEDBACK, archive.finish().map_err(io::Error::from)?.into_inner())?)
    }

    /// A CSV file has no place for a seal, so this returns the lines by which the index vouches for those.
    fn add_tables(&mut self, sheet: Sheet, marks: Vec<u8>, gradebook: Option<Vec<u8>>) -> Result<String> {
        self.add_file("marks.xlsx", sheet.into_workbook().map_err(io::Error::other)?)?;
        let mut vouchers = String::new();
        for (name, bytes) in
            [("marks.csv", marks)].into_iter().chain(gradebook.map(|filled| ("gradebook.csv", filled)))
        {
            vouchers += &seal::voucher(name, &bytes);
            self.sink.file(name, bytes)?;
        }
        Ok(vouchers)
    }

    fn warn_about(&mut self, overview: &Overview) {
        if let Some(command) = overview.command {
            self.warn(Warning::Programs { command: command.into() });
        }
        for cause in overview.cautions() {
            self.warn(Warning::Scores { cause });
        }
        match overview.tasks(&self.words).len() {
            0 | 1 => {}
            count => self.warn(Warning::TasksDiffer { count }),
        }
    }

    fn sum_up(&mut self, class: &[(&Student, Option<f64>)], gradebook: &[GradebookNote]) {
        let unreachable = class.iter().filter(|(student, _)| !student.can_be_sent_feedback());
        let names: Vec<String> = unreachable.map(|(student, _)| student.name.clone()).collect();
        if !names.is_empty() {
            self.warn(Warning::NoFeedback { names });
        }
        for cause in gradebook.iter().cloned() {
            match cause {
                GradebookNote::Filled { .. }
                | GradebookNote::InDoubt { .. }
                | GradebookNote::NoWork { .. } => self.note(Remark::Gradebook { cause }),
                _ => self.warn(Warning::Gradebook { cause }),
            }
        }
        let doubted = class.iter().filter(|(_, score)| score.is_none()).count();
        let cause = message!("grade-summary", count = class.len(), scored = class.len() - doubted, doubted);
        self.note(Remark::Summary { cause });
    }
}

impl<'a> Work<'a> {
    /// The class's files. The gradebook may have been saved among them.
    fn submissions(&mut self) -> Result<Vec<List<'a>>> {
        let mut lists = self.class()?.lists;
        if let Some((_, gradebook)) = self.read(&GRADEBOOK)? {
            let is_a_table = |list: &List| list.name.to_lowercase().ends_with(".csv");
            lists.retain(|list| !(is_a_table(list) && list.read().is_ok_and(|bytes| bytes == gradebook)));
        }
        let is_the_class = self.request.inputs(&SUBMISSIONS).len() == 1;
        match &lists[..] {
            [] => Err(Mistake::NoLists.into()),
            [only] if is_the_class => match only.why_unopened() {
                Some(cause) => Err(Mistake::ClassUnopened { file: only.name.clone(), cause }.into()),
                None => Ok(lists),
            },
            _ => Ok(lists),
        }
    }
}
