//! What the workspace's other crates need beyond the public items. None of it is a promise.

pub use crate::bugs::program_behind;
pub use crate::error::{ClassroomFault, Unusable};
pub use crate::exercises::Tier;
pub use crate::files::{NeedsBrowser, SheetFile, SheetFiles, WorksheetFiles};
pub use crate::handout::{Caution, MAX_COPIES};
pub use crate::kit::{KitOrder, PageSetupAsKit};
pub use crate::lesson::LessonInternals;
pub use crate::mark::{MarkInternals, VerdictInternals};
pub use crate::marker::MarkerInternals;
pub use crate::page::PageSetupInternals;
pub use crate::plan::{MINUTES, Plan};
pub use crate::player::player_setup;
pub use crate::report::{try_report_index, try_report_page};
pub use crate::roster::{RosterInternals, RosterNote};
pub use crate::signature::{Signature, SignatureFault};
pub use crate::talk::talk;
pub use crate::versions::Shared;
pub use crate::worksheet::WorksheetInternals;

/// Homework, and the marking of its hand-ins.
pub mod homework {
    pub use crate::homework::*;
}

/// From the files that a class handed in to their scores.
pub mod grading {
    pub use crate::grading::*;
}
