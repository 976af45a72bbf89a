use hanoi_render::RenderError;
use hanoi_render::internal::RenderFault;
use hanoi_rules::internal::{Digits, Message, Sentence, Unopened, WordsInternals};
use hanoi_rules::{SetupError, Words};
use hanoi_solver::SolveError;
use hanoi_solver::internal::SolveFault;

use crate::files::NeedsBrowser;

hanoi_rules::sentences! {
    /// A request or an input that cannot be used.
    #[derive(Clone, Debug)]
    pub enum Unusable {
        NoSuchExercise { text: String, names: Vec<String> } = "unusable-no-such-exercise",
        SetTooLarge { copies: usize, exercises: usize } = "unusable-set-too-large",
        NothingToSolve = "unusable-nothing-to-solve",
        NoDeal { cards: usize, least: u32, most: u32 } = "unusable-no-deal",
        NeedsBrowser { cause: NeedsBrowser } = "unusable-needs-browser",
        NothingToAnswer = "unusable-nothing-to-answer",
        NeedsAList = "unusable-needs-a-list",
        TemplateLacks { file: String, variable: String } = "unusable-template-lacks",
        DrawsDiffer { file: String } = "unusable-draws-differ",
        RosterTooLarge { megabytes: usize } = "roster-too-large",
        RosterNotText = "roster-not-text",
        RosterUnopened { cause: Unopened } = "roster-unopened",
        RosterSheets { names: Vec<String> } = "roster-several-sheets",
        NoSuchColumn { column: String, line: Digits<u64>, text: String } = "roster-no-such-column",
        HeaderOrPupil { line: Digits<u64>, text: String } = "roster-header-or-pupil",
        OneNameOrSeveral { line: Digits<u64>, text: String } = "roster-one-name-or-several",
        RosterEmpty = "roster-empty",
        NameTooLong { line: Digits<u64> } = "roster-name-too-long",
    }
}

/// What a [`ClassroomError`] is about.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum ClassroomFault {
    Unusable(Unusable),
    Setup(SetupError),
    Solve(SolveFault),
    Render(RenderFault),
}

pub(crate) type Result<T> = std::result::Result<T, ClassroomFault>;

macro_rules! caused_by {
    ($($cause:ty => $variant:ident),+) => {$(
        impl From<$cause> for ClassroomFault {
            fn from(cause: $cause) -> ClassroomFault {
                ClassroomFault::$variant(cause.into())
            }
        }
    )+};
}

caused_by!(Unusable => Unusable, SetupError => Setup, SolveError => Solve, SolveFault => Solve, RenderFault => Render, std::io::Error => Render);

impl Sentence for ClassroomFault {
    fn message(&self) -> Message {
        match self {
            ClassroomFault::Unusable(fault) => fault.message(),
            ClassroomFault::Setup(error) => error.message(),
            ClassroomFault::Solve(fault) => fault.message(),
            ClassroomFault::Render(fault) => fault.message(),
        }
    }
}

/// Why a sheet, a report or a lesson could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClassroomError {
    /// The request or its input cannot be used. The message says why.
    #[error("{0}")]
    Unsuitable(String),
    /// The puzzle is not valid.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The puzzle has no answer to give.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// A picture or a template failed.
    #[error(transparent)]
    Render(#[from] RenderError),
}

impl From<ClassroomFault> for ClassroomError {
    fn from(fault: ClassroomFault) -> ClassroomError {
        match fault {
            ClassroomFault::Unusable(fault) => ClassroomError::Unsuitable(Words::new().say(&fault)),
            ClassroomFault::Setup(error) => error.into(),
            ClassroomFault::Solve(fault) => SolveError::from(fault).into(),
            ClassroomFault::Render(fault) => RenderError::from(fault).into(),
        }
    }
}
