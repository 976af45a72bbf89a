//! Worksheets with answer keys, class sets, marking and whole lessons.
//!
//! ```
//! use hanoi_classroom::{Level, Marker, Verdict, Worksheet};
//! use hanoi_render::Templates;
//! use hanoi_rules::{Game, Reader, Setup};
//!
//! let handout = Worksheet::new(Game::Towers).level(Level::Primary).copies(2).render(&Templates::new())?;
//! assert!(handout.key.contains("Answer key") && !handout.sheets.contains("Answer key"));
//!
//! let mark = Marker::new(Setup::new().pieces(2), Reader::new()).mark(b"A C\nC B\nA C\nB C\n");
//! assert_eq!((mark.verdict, mark.first_detour), (Verdict::Solved, Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer_grid;
mod book;
mod bugs;
mod error;
mod exercises;
mod figures;
mod files;
mod finding;
mod grading;
mod handout;
mod homework;
#[doc(hidden)]
pub mod internal;
mod kit;
mod lesson;
mod mark;
mod marker;
mod page;
mod plan;
mod player;
mod released;
mod remarks;
mod report;
mod roster;
mod signature;
mod structure;
mod talk;
mod variables;
mod version_key;
mod versions;
mod worksheet;

pub use error::ClassroomError;
pub use exercises::{Exercise, Level};
pub use handout::Handout;
pub use lesson::Lesson;
pub use mark::{Mark, Verdict};
pub use marker::{Marker, fewest_moves};
pub use page::{PageSetup, Paper};
pub use released::{report_index, report_page};
pub use report::report_page_name;
pub use roster::Roster;
pub use worksheet::Worksheet;
