//! The options themselves. Two with one name are never in the same job.

use easy_ext::ext;

use super::Setting;
use crate::Job::{self, *};

/// Declares options, and a section of the command line's help that lists them in this order.
macro_rules! options {
    ($section:ident; $($(#[$note:meta])* $name:ident: $type:ty = $declaration:expr;)+) => {
        $($(#[$note])* pub(crate) static $name: Opt<$type> = $declaration;)+
        pub(super) static $section: &[&Setting] = &[$(&$name.0),+];
    };
}

pub(super) mod classroom;
pub(super) mod grading;
pub(super) mod looks;
pub(super) mod particular;
pub(super) mod puzzle;

// Sets of jobs that take the same options.
/// They play a puzzle, or a move list.
const PLAYING: &[Job] =
    &[Lesson, Worksheet, Homework, Animate, Slides, Frames, Board, Strip, Tree, Graph, Solve];
const PICTURES: &[Job] = &[Animate, Slides, Frames, Board, Strip, Tree, Growth, Graph];
/// Their pictures can go in a book.
const FIGURES: &[Job] = &[Frames, Board, Strip, Tree, Growth, Graph];
/// They go through a game move by move.
const STORIES: &[Job] = &[Animate, Slides, Frames];
const PAGES: &[Job] = &[Lesson, Worksheet, Homework, Kit];
/// A set of versions and their key is all that they make.
const SHEETS: &[Job] = &[Worksheet, Homework];
const WITH_SHEETS: &[Job] = &[Lesson, Worksheet, Homework];
const WITH_BOARDS: &[Job] = &[Lesson, Worksheet, Homework, Kit, Animate, Slides, Frames, Board, Strip, Tree];
/// They can write the calls of the recursion.
const WITH_CALLS: &[Job] = &[Lesson, Animate, Slides, Frames, Tree];
const MARKING: &[Job] = &[Check, Grade];
const DEALING: &[Job] = &[Deal, Census];

/// The studio's command gives the options in this order too.
static SECTIONS: [(Option<&str>, &[&Setting]); 12] = [
    (None, particular::PARTICULAR),
    (Some("Scores"), grading::SCORES),
    (Some("Running programs (this is not a sandbox: they can do whatever you can)"), grading::PROGRAMS),
    (Some("For a class"), classroom::CLASS),
    (Some("The page"), classroom::PAGE),
    (Some("The puzzle"), puzzle::PUZZLE),
    (Some("Reading a move list (each is otherwise worked out from the list)"), puzzle::READING),
    (Some("The pictures"), looks::PICTURE),
    (Some("For a book or a page"), looks::PRINT),
    (Some("The board"), looks::BOARD),
    (Some("Matching your own code"), looks::COURSE),
    (Some("The words"), looks::WORDS),
];

/// Options that belong together, under a heading in the command line's help.
pub struct Group {
    pub heading: Option<&'static str>,
    pub settings: Vec<&'static Setting>,
}

#[ext(JobOptions)]
impl Job {
    pub fn groups(self) -> Vec<Group> {
        let is_taken = |setting: &&Setting| setting.jobs.iter().any(|jobs| jobs.contains(&self));
        let group = |&(heading, settings): &(_, &[&'static Setting])| Group {
            heading,
            settings: settings.iter().copied().filter(is_taken).collect(),
        };
        SECTIONS.iter().map(group).collect()
    }

    pub fn settings(self) -> impl Iterator<Item = &'static Setting> {
        self.groups().into_iter().flat_map(|group| group.settings)
    }
}
