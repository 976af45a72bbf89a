//! From the files that a class handed in to a score and a page for each student.
//!
//! `sites` finds whose each file is. A `Grader` then makes an `Assessment` of each student, from
//! their move list or from what a `Runner` says that their program printed.
#![allow(missing_docs)]

mod assessment;
mod breakdown;
mod choice;
mod command_line;
mod examiner;
mod feedback;
mod gradebook;
mod grader;
mod languages;
mod mending;
mod misgivings;
mod mistakes;
mod outputs;
mod overview;
mod points;
mod prompts;
mod runner;
mod sites;
mod workspace;

pub use assessment::{Assessment, Outcome};
pub use command_line::{CommandFault, CommandLine};
pub use examiner::{Examiner, MAX_SIZE};
pub use feedback::feedback_page;
pub(crate) use gradebook::name_words;
pub use gradebook::{Gradebook, GradebookFault, GradebookNote};
pub use grader::{Grader, NoSuchTool, doubt_a_shared_failure};
pub use languages::{Language, command_for_programs};
pub use mistakes::Mistakes;
pub use overview::{Graded, Overview};
pub(crate) use points::rounded;
pub use points::{Points, PointsFault, Scale};
pub use runner::{Ending, File, Order, Run, Runner};
pub use sites::{Student, feedback_names, students};
