//! The engine's answer to a call.

use std::io::{self, Cursor, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use hanoi_jobs::internal::{ErrorInternals, NoteInternals, RequestInternals};
use hanoi_jobs::{Error, ErrorKind, Job, Note, Request, Sink};
use hanoi_rules::internal::say;
use serde::Serialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::frames;
use crate::survey::Description;

/// A page holds all of a download in memory.
const MAX_OUTPUT_BYTES: usize = 256 << 20;
const PREVIEW_FRAMES: usize = 32;
const PREVIEW_TEXT_BYTES: usize = 16 << 10;
/// Progress is sent this many times in a short job.
const PROGRESS_STEPS: usize = 50;
/// In a long one it is sent after this many items, since only sending shows that the page has gone.
const LONGEST_STEP: usize = 200;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Head<'a> {
    Progress {
        done: usize,
        total: usize,
    },
    /// The job's result has an empty name.
    File {
        name: &'a str,
    },
    End(&'a Ending),
}

#[derive(Default, Serialize)]
pub(crate) struct Ending {
    error: Option<Problem>,
    notes: Vec<Said>,
    /// The options that have no effect on this output.
    idle: Vec<&'static str>,
    /// There was more than a preview shows.
    cut: bool,
    puzzle: Option<Description>,
}

#[derive(Serialize)]
struct Said {
    text: String,
    warning: bool,
    option: Option<&'static str>,
    command: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Problem {
    text: String,
    option: Option<&'static str>,
    /// The line of a move list that is at fault.
    line: Option<String>,
    /// Nothing is wrong, but only the browser's Print can make this PDF.
    needs_browser: bool,
}

impl Problem {
    pub fn plain(text: String) -> Problem {
        Problem { text, option: None, line: None, needs_browser: false }
    }

    pub fn about(option: &'static str, text: String) -> Problem {
        Problem { option: Some(option), ..Problem::plain(text) }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        let cause = error.unreadable_list().map(|(_, cause)| cause);
        Problem {
            text: cause.map_or_else(|| error.to_string(), ToString::to_string),
            option: error.option(),
            needs_browser: error.why_a_browser().is_some(),
            line: cause.and_then(|cause| Some(cause.line.as_ref()?.text.clone())),
        }
    }
}

/// How much of the output is sent, and in what.
pub(crate) enum Packing {
    Loose,
    FirstFiles(usize),
    FirstBytes(usize),
    Zip(Box<ZipWriter<Cursor<Vec<u8>>>>),
}

impl Packing {
    pub fn opening_of(job: Job) -> Packing {
        match job {
            Job::Frames => Packing::FirstFiles(PREVIEW_FRAMES),
            Job::Solve => Packing::FirstBytes(PREVIEW_TEXT_BYTES),
            _ => Packing::Loose,
        }
    }

    pub fn zip() -> Packing {
        Packing::Zip(Box::new(ZipWriter::new(Cursor::new(Vec::new()))))
    }
}

/// The way back to the page, which a job's threads share.
pub(crate) struct Reply<F>(Mutex<Line<F>>);

struct Line<F> {
    send: F,
    is_closed: bool,
    progress_sent: usize,
}

impl<F: FnMut(&[u8]) -> io::Result<()> + Send> Reply<F> {
    pub fn new(send: F) -> Reply<F> {
        Reply(Mutex::new(Line { send, is_closed: false, progress_sent: 0 }))
    }

    fn line(&self) -> MutexGuard<'_, Line<F>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send(&self, head: &Head, body: &[u8]) -> io::Result<()> {
        let mut line = self.line();
        let sent = (line.send)(&frames::encode(head, body));
        line.is_closed |= sent.is_err();
        sent
    }

    fn progress(&self, done: usize, total: usize) {
        let step = (done * PROGRESS_STEPS / total.max(1)).max(done / LONGEST_STEP);
        if std::mem::replace(&mut self.line().progress_sent, step) != step {
            // A closed line stops the job at its next write.
            let _ = self.send(&Head::Progress { done, total }, &[]);
        }
    }

    fn collector(&self, packing: Packing) -> Collector<'_, F> {
        Collector { reply: self, packing, result: None, bytes: 0, files: 0, ending: Ending::default() }
    }

    pub fn survey(
        &self,
        describe: impl FnOnce(&mut dyn Sink) -> Result<Description, Error>,
    ) -> Result<Ending, Problem> {
        let mut collector = self.collector(Packing::Loose);
        let puzzle = Some(describe(&mut collector)?);
        Ok(Ending { puzzle, ..collector.ending })
    }

    pub fn run(&self, request: &Request, packing: Packing) -> Result<Ending, Problem> {
        let mut collector = self.collector(packing);
        match request.run(&mut collector, &|done, total| self.progress(done, total)) {
            Err(error) if error.kind() == ErrorKind::Write(io::ErrorKind::FileTooLarge) => {
                let text =
                    say!(request.words(), "studio-too-much-output", megabytes = MAX_OUTPUT_BYTES >> 20);
                Err(Problem::about("range", text))
            }
            Err(error) if !collector.ending.cut => Err(error.into()),
            _ => collector.finish().map_err(|error| Problem::plain(error.to_string())),
        }
    }

    pub fn end(&self, ending: Result<Ending, Problem>) {
        let ending = ending.unwrap_or_else(|problem| Ending { error: Some(problem), ..Ending::default() });
        // If the page has gone, there is nobody to tell.
        let _ = self.send(&Head::End(&ending), &[]);
    }
}

struct Collector<'a, F> {
    reply: &'a Reply<F>,
    packing: Packing,
    result: Option<Vec<u8>>,
    /// How much the job has made so far.
    bytes: usize,
    files: usize,
    ending: Ending,
}

impl<F: FnMut(&[u8]) -> io::Result<()> + Send> Collector<'_, F> {
    fn admit(&mut self, bytes: usize) -> io::Result<()> {
        self.ending.cut = match self.packing {
            Packing::FirstFiles(most) => self.files >= most,
            Packing::FirstBytes(most) => self.bytes >= most,
            _ => false,
        };
        self.bytes += bytes;
        if self.bytes > MAX_OUTPUT_BYTES {
            Err(io::ErrorKind::FileTooLarge.into())
        } else if self.ending.cut || self.reply.line().is_closed {
            Err(io::ErrorKind::BrokenPipe.into())
        } else {
            Ok(())
        }
    }

    fn finish(self) -> io::Result<Ending> {
        let result = match self.packing {
            Packing::Zip(archive) => Some(archive.finish()?.into_inner()),
            _ => self.result,
        };
        if let Some(result) = result {
            self.reply.send(&Head::File { name: "" }, &result)?;
        }
        Ok(self.ending)
    }
}

impl<F: FnMut(&[u8]) -> io::Result<()> + Send> Write for Collector<'_, F> {
    fn write(&mut self, mut bytes: &[u8]) -> io::Result<usize> {
        if let Packing::FirstBytes(most) = self.packing {
            bytes = &bytes[..bytes.len().min(most)];
        }
        self.admit(bytes.len())?;
        self.result.get_or_insert_default().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.reply.line().is_closed { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }
}

impl<F: FnMut(&[u8]) -> io::Result<()> + Send> Sink for Collector<'_, F> {
    fn result(&mut self) -> io::Result<&mut dyn Write> {
        self.result = Some(Vec::new());
        Ok(self)
    }

    fn file(&mut self, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.admit(bytes.len())?;
        self.files += 1;
        let Packing::Zip(archive) = &mut self.packing else {
            return self.reply.send(&Head::File { name }, &bytes);
        };
        // These files are for pupils, so the key travels beside them.
        if name.starts_with("key.") {
            return self.reply.send(&Head::File { name }, &bytes);
        }
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(3)))?;
        archive.write_all(&bytes)
    }

    fn note(&mut self, note: Note) {
        self.ending.notes.push(Said {
            text: note.to_string(),
            warning: note.is_warning(),
            option: note.option(),
            command: note.command().map(String::from),
        });
    }

    fn hides(&mut self, option: &'static str) -> bool {
        self.ending.idle.push(option);
        true
    }
}
