//! The jobs themselves, a module for each family.

use hanoi_render::internal::TemplatesInternals;
use hanoi_rules::internal::WordsInternals;

use crate::options::JobOptions;
mod animation;
mod archives;
mod census;
mod check;
mod classroom;
mod course;
mod deal;
mod diagrams;
mod film;
mod game;
mod grade;
mod growth;
mod pictures;
mod player;
mod solve;
mod spreadsheet;
mod style;
mod templates;
mod verdicts;
mod width;

use std::borrow::Cow;

use hanoi_render::Progress;
use hanoi_render::internal::RenderFault;
use hanoi_rules::Words;

use crate::fault::{Fault, Mistake, Remark, Result, Warning};
use crate::options::{Findings, GAME, PEG_NAMES, SPELLING, Scope, Setting, Spelling};
use crate::{Answer, Job, Note, Request, Sink, seal};

/// A job under way.
pub(crate) struct Work<'a> {
    request: &'a Request,
    sink: &'a mut dyn Sink,
    progress: Progress<'a>,
    /// The words of the files.
    words: Words,
    /// The same with the front end's advice, for what the user is told.
    pub told: Words,
    notes: Vec<Note>,
    found: Findings,
    /// In millimetres, in place of the request's.
    width_on_trial: Option<f64>,
}

impl<'a> Work<'a> {
    pub fn new(request: &'a Request, sink: &'a mut dyn Sink, progress: Progress<'a>) -> Work<'a> {
        let words = (request.templates.words().clone())
            .spell_disk(request.value(&SPELLING) == Spelling::Disk)
            .peg_names(request.get(&PEG_NAMES).unwrap_or_default());
        let found = Findings { game: request.value(&GAME), ..Findings::default() };
        Work {
            request,
            sink,
            found,
            progress,
            told: request.advised(&words),
            words,
            notes: Vec::new(),
            width_on_trial: None,
        }
    }

    pub fn run(&mut self) -> Result<Answer> {
        self.warn_of_unused_templates();
        self.warn_of_shared_names();
        let answer = self.dispatch().map_err(|fault| self.with_a_width_that_works(fault));
        // A sink that has had enough stops the job, and still wants to know what to hide.
        if matches!(answer, Ok(_) | Err(Fault::Render(RenderFault::Io(_)))) {
            self.warn_of_idle_options();
        }
        answer
    }

    fn dispatch(&mut self) -> Result<Answer> {
        match self.request.job {
            Job::Check => return self.check(),
            Job::Grade => self.grade(),
            Job::Lesson => self.lesson(),
            Job::Worksheet => self.worksheet(),
            Job::Homework => self.homework(),
            Job::Kit => self.kit(),
            Job::Animate => self.animate(),
            Job::Film => self.film(),
            Job::Slides => self.slides(),
            Job::Frames => self.frames(),
            Job::Board => self.board(),
            Job::Strip => self.strip(),
            Job::Tree => self.tree(),
            Job::Growth => self.growth(),
            Job::Graph => self.graph(),
            Job::Solve => self.solve(),
            Job::Deal => self.deal(),
            Job::Census => self.census(),
            Job::Templates => self.templates(),
        }?;
        Ok(Answer::Yes)
    }

    fn warn_of_idle_options(&mut self) {
        let request = self.request;
        for setting in request.job.settings() {
            // A key says all that there is to say about its homework's puzzles.
            let with_a_key = (request.job == Job::Grade && !grade::BESIDE_A_KEY.contains(&setting.name))
                .then_some(&Scope::NoKey);
            let Some(&scope) =
                with_a_key.into_iter().chain(setting.scopes).find(|scope| !scope.holds(request, &self.found))
            else {
                continue;
            };
            if !self.sink.hides(setting.name) && request.has(setting) {
                let text = self.told.say(&Warning::NoEffect { option: setting.name.into(), scope });
                self.tell(Note { text, is_warning: true, option: Some(setting.name), command: None });
            }
        }
    }

    /// The words of a result that is printed. Advice would bring English into another language.
    fn result_words(&self) -> Words {
        if self.request.is_saved || !self.words.is_english() { self.words.clone() } else { self.told.clone() }
    }

    fn note(&mut self, remark: Remark) {
        self.tell(Note {
            text: self.told.say(&remark),
            is_warning: false,
            option: remark.option(),
            command: None,
        });
    }

    fn warn(&mut self, warning: Warning) {
        let command = if let Warning::Programs { command } = &warning { Some(command.clone()) } else { None };
        self.tell(Note {
            text: self.told.say(&warning),
            is_warning: true,
            option: warning.option(),
            command,
        });
    }

    /// A lesson is several jobs, which may each have the same thing to say.
    fn tell(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note.clone());
            self.sink.note(note);
        }
    }

    /// The name and contents of the file that an option was given, if it was.
    fn read(&self, setting: &'static Setting) -> Result<Option<(String, Cow<'a, [u8]>)>> {
        let Some(input) = self.request.inputs(setting).first() else { return Ok(None) };
        let file = input.name.clone();
        match input.read() {
            Ok(bytes) => Ok(Some((file, bytes))),
            Err(error) => Err(Fault::InOption(
                setting.name,
                Box::new(Mistake::CannotRead { file, cause: error.to_string() }.into()),
            )),
        }
    }

    /// Writes the whole result.
    fn deliver(&mut self, bytes: impl AsRef<[u8]>) -> Result {
        let out = self.sink.result()?;
        out.write_all(bytes.as_ref())?;
        Ok(out.flush()?)
    }

    fn add_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> std::io::Result<()> {
        self.sink.file(name, seal::sealed(name, bytes.into()))
    }
}
