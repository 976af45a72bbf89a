//! Homework: a worksheet that pupils do on screen, and the marking of what they hand in.
//!
//! `fields` turns the blanks of a sheet and its key into a `Homework`. The teacher's key holds all of that, and the
//! pupils' page holds it without the answers. `marking` needs nothing but the key and the hand-ins.
#![allow(missing_docs)]

mod boards;
mod fields;
mod files;
mod formula;
mod hand_in;
mod judge;
mod key;
mod marking;
mod model;
mod scorm;
mod typed;

pub use files::{HomeworkFile, WorksheetAsHomework};
pub use hand_in::is_a_hand_in;
pub use key::KeyFault;
pub use marking::{Class, Handed, HomeworkNote, Pupil, Report, Scores, ScoresFault};
pub use model::Homework;
