//! Marking move lists.

use std::collections::BTreeSet;
use std::io;

use hanoi_classroom::internal::grading::command_for_programs;
use hanoi_classroom::internal::{MarkInternals, MarkerInternals, try_report_index, try_report_page};
use hanoi_classroom::{Mark, Marker, Verdict, report_page_name};
use hanoi_render::internal::Batches;
use hanoi_rules::internal::{Digits, message};
use hanoi_rules::{Game, MAX_PEGS, Peg, Puzzle, Rule, Setup};

use super::archives::{Class, List, has_hand_ins};
use super::spreadsheet::BYTE_ORDER_MARK;
use super::{Work, verdicts};
use crate::fault::{Fault, Mistake, Remark, Result, Warning};
use crate::format::MarksFormat;
use crate::options::{LISTS, MAX_LISTS, PEGS, REPORT, RULE};
use crate::{Answer, Error, Format};

const STRAYS_NAMED: usize = 5;
const MOST_SAMPLED: usize = 500;
const MOST_SAMPLED_BYTES: usize = 1 << 20;

/// What is kept of a list once it has been marked.
struct Marked {
    /// Without its game, since a class of long ones would not fit in memory.
    mark: Mark,
    row: verdicts::Row,
    page: Option<String>,
}

impl<'a> Work<'a> {
    pub(super) fn marker(&mut self) -> Result<Marker> {
        let setup = self.setup()?;
        self.check_task()?;
        Ok(Marker::new(setup, self.request.reader()?).signature(self.request.signature()?))
    }

    /// The files to mark, of which there is at least one. It says which were left out.
    pub(super) fn class(&mut self) -> Result<Class<'a>> {
        let class = Class::of(self.request.inputs(&LISTS));
        let count = class.left_out.len();
        if count > 0 {
            let named = class.left_out.iter().map(String::as_str).take(STRAYS_NAMED);
            let files: Vec<&str> = named.chain((count > STRAYS_NAMED).then_some("…")).collect();
            self.note(Remark::LeftOut { files: files.join(", ") });
        }
        match class.lists.len() {
            0 => Err(Mistake::NoLists.into()),
            count if count > MAX_LISTS => Err(Mistake::TooManyLists { most: Digits(MAX_LISTS) }.into()),
            _ => Ok(class),
        }
    }

    pub(super) fn check(&mut self) -> Result<Answer> {
        let request = self.request;
        let (marker, inputs) = (self.marker()?, request.inputs(&LISTS));
        let Class { lists, has_an_archive, .. } = self.class()?;
        let marked = self.mark_all(&marker, &lists)?;
        let tasks: BTreeSet<String> =
            marked.iter().filter_map(|marked| marked.mark.task_in_words()).collect();
        if tasks.len() > 1 {
            self.warn(Warning::TasksDiffer { count: tasks.len() });
        }
        let alone = !has_an_archive && matches!(inputs, [only] if !only.from_folder);
        let paths: Vec<&str> = lists.iter().map(|list| list.name.as_str()).collect();
        if let Some(command) = command_for_programs(&paths).filter(|_| !alone) {
            self.warn(Warning::Programs { command });
        }
        if has_hand_ins(&lists) {
            self.warn(Warning::HandIns);
        }
        if request.value(&REPORT) {
            let marks = lists.iter().zip(&marked).map(|(list, marked)| (list.name.as_str(), &marked.mark));
            self.add_file("index.html", try_report_index(marks, &request.templates)?)?;
        }

        let rows: Vec<&verdicts::Row> = marked.iter().map(|marked| &marked.row).collect();
        self.deliver(match request.format_among()? {
            MarksFormat::Csv if request.is_saved => {
                [BYTE_ORDER_MARK.into(), verdicts::csv(&rows, &self.result_words())?].concat()
            }
            MarksFormat::Csv => verdicts::csv(&rows, &self.result_words())?,
            MarksFormat::Xlsx => {
                verdicts::sheet(&rows, &self.words).into_workbook().map_err(io::Error::other)?
            }
            MarksFormat::Json => verdicts::json(&rows)?,
            MarksFormat::Text if alone => verdicts::in_full(rows[0], &self.result_words()).into(),
            MarksFormat::Text => verdicts::table(&rows, &self.result_words()).into(),
        })?;
        if request.format != Format::Text && !alone {
            self.note(Remark::Summary { cause: verdicts::summary(&rows, &self.told) });
        }

        let (name, first) = (lists[0].name.clone(), &marked[0]);
        if alone && first.mark.verdict == Verdict::Unreadable {
            let fault = match first.mark.error.clone() {
                Some(error) => Fault::List(name, Box::new(error)),
                None => Fault::Other(message!("about-file", file = name, what = first.row.reason)),
            };
            return Ok(Answer::Unreadable(Error::new(fault, &self.told)));
        }
        Ok(if marked.iter().all(|marked| marked.mark.verdict.is_success()) {
            Answer::Yes
        } else {
            Answer::No
        })
    }

    /// The puzzle that over half of the class solves, when each list is left to set its own.
    pub(super) fn puzzle_of_most(&self) -> Result<Option<Puzzle>> {
        let request = self.request;
        let lists = Class::of(request.inputs(&LISTS)).lists;
        if has_hand_ins(&lists) {
            return Ok(None);
        }
        let mut setup = Setup::new();
        if request.value(&RULE) != Rule::Free {
            setup = setup.rule(request.value(&RULE));
        }
        if request.game() == Some(Game::Trilogic) {
            setup = setup.game(Game::Trilogic);
        }
        let reader = request.reader()?;
        let solved = |list: &List| {
            let bytes = list.read().ok().filter(|bytes| bytes.len() <= MOST_SAMPLED_BYTES)?;
            let attempt = reader.read_bytes(&bytes).ok()?.play(&setup).ok()?;
            let replay = attempt.replay();
            (replay.is_solved() && replay.refusal().is_none()).then(|| replay.puzzle().clone())
        };
        let sample: Vec<_> =
            lists.iter().step_by(lists.len().div_ceil(MOST_SAMPLED).max(1)).map(solved).collect();
        let is_of_most = |puzzle: &&Puzzle| {
            sample.iter().flatten().filter(|other| other == puzzle).count() * 2 > sample.len()
        };
        Ok(sample.iter().flatten().find(is_of_most).cloned())
    }

    /// A task that no list could satisfy is one error, not a verdict on every file.
    fn check_task(&mut self) -> Result {
        // A list may still supply more pegs, or the start of a patience.
        let given = self.setup_as_given()?;
        let with_more_pegs = given.clone().pegs(self.request.get(&PEGS).unwrap_or(MAX_PEGS));
        let with_a_start = given.clone().start(Peg::A);
        if with_more_pegs.build().is_err() && (self.request.gives_a_start() || with_a_start.build().is_err())
        {
            given.build()?;
        }
        Ok(())
    }

    /// Marks each list, and writes its page if there is to be a report.
    fn mark_all(&mut self, marker: &Marker, lists: &[List]) -> Result<Vec<Marked>> {
        let (request, words, shown) = (self.request, self.words.clone(), self.result_words());
        let mark_one = |list: &List| -> Result<Marked> {
            let mark = match list.read() {
                Ok(bytes) => marker.mark(&bytes),
                Err(cause) => Mark::unavailable(cause),
            };
            let mark = mark.worded(&shown);
            let row = verdicts::Row::new(&list.name, &mark, &shown);
            let mut mark = mark.worded(&words);
            let page = request.value(&REPORT).then(|| try_report_page(&list.name, &mark, &request.templates));
            mark.replay = None;
            Ok(Marked { mark, row, page: page.transpose()? })
        };
        let mut all = Vec::with_capacity(lists.len());
        Batches { count: lists.len(), size: 1, most_threads: usize::MAX }.in_order(
            || (),
            |(), batch| mark_one(&lists[batch.start]),
            |done, marked| -> Result {
                let mut marked = marked?;
                if let Some(page) = marked.page.take() {
                    self.add_file(&report_page_name(done - 1, &lists[done - 1].name), page)?;
                }
                all.push(marked);
                (self.progress)(done, lists.len());
                Ok(())
            },
        )?;
        Ok(all)
    }
}
