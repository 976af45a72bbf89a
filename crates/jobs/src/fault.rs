//! What can stop a job, and what a job may have to say, as data.

use std::io;

use hanoi_classroom::internal::grading::GradebookNote;
use hanoi_classroom::internal::homework::HomeworkNote;
use hanoi_classroom::internal::{Caution, ClassroomFault, Unusable};
use hanoi_render::internal::RenderFault;
use hanoi_rules::internal::{Assumption, Digits, Doubt, Fact, Message, PatternFault, Sentence, message};
use hanoi_rules::{Peg, ReadError, Refusal, SetupError};
use hanoi_solver::internal::SolveFault;
use hanoi_solver::{Proof, SolveError};

use crate::options::{Scope, Setting};

hanoi_rules::sentences! {
    /// A request that cannot be carried out as it stands.
    #[derive(Clone, Debug)]
    pub(crate) enum Mistake {
        NoSuchOption { option: String, job: String } = "request-no-such-option",
        NoSuchFormat { format: String, job: String } = "request-no-such-format",
        Conflict { option: String, other: String } = "request-conflict",
        Needs { option: String, other: String } = "request-needs",
        NotAChoice { text: String, choices: Vec<String> } = "request-not-a-choice",
        NotANumber { text: String } = "request-not-a-number",
        NotAWholeNumber { text: String } = "request-not-a-whole-number",
        OutOfRange { least: usize, most: usize } = "request-out-of-range",
        NotARange = "request-not-a-range",
        NotASize = "request-not-a-size",
        NotALength = "request-not-a-length",
        NotATime = "request-not-a-time",
        ParNeedsPatience = "request-par-needs-patience",
        ParNeedsUsualRules = "request-par-needs-usual-rules",
        NoDealWithPar { cards: usize, first: u32, last: u32, least: u32, most: u32 } = "request-no-deal-with-par",
        FieldsIncomplete = "request-fields-incomplete",
        BadPattern { cause: PatternFault } = "because",
        CannotRead { file: String, cause: String } = "request-cannot-read",
        NoLists = "request-no-lists",
        TooManyLists { most: Digits } = "request-too-many-lists",
        TooManyFrames { count: usize, most: usize } = "request-too-many-frames",
        TooTallToList { pieces: usize, most: usize } = "request-too-tall-to-list",
        TallTowerNeedsPegs { most: usize } = "request-tall-tower-needs-pegs",
        NoSuchMove { number: Digits<u128>, count: u128 } = "request-no-such-move",
        NoSuchRange { count: u128 } = "request-no-such-range",
        NoSuchLanguage { text: String, choices: Vec<String> } = "request-no-such-language",
        CannotChoose { most: usize } = "request-cannot-choose",
        BlankText = "request-blank-text",
        ChartOnly = "request-chart-only",
        CannotRun = "request-cannot-run",
        NumberOutOfRange { least: f64, most: f64 } = "request-out-of-range",
        TooManyStudents { most: Digits } = "request-too-many-students",
        ClassUnopened { file: String, cause: Message } = "request-class-unopened",
        NeedsAKey = "request-needs-a-key",
        AddedTwice { file: String } = "request-added-twice",
    }
}

hanoi_rules::sentences! {
    /// Something that the user should know.
    #[derive(Clone, Debug)]
    pub(crate) enum Remark {
        Dealt { deal: String } = "remark-dealt",
        Assumed { assumptions: Message } = "remark-assumed",
        Unproved { count: u128, proof: Proof } = "remark-unproved",
        Solved { count: u128, proof: Proof } = "remark-solved",
        Finished { count: u128, played: u128, proof: Proof } = "remark-finished",
        OnlyInSolve = "remark-only-in-solve",
        OnlyTheSize = "remark-only-the-size",
        OwnDeals = "remark-own-deals",
        LevelKept { level: String, usual: String } = "remark-level-kept",
        Shared { what: Fact } = "remark-shared",
        StillShared { what: Fact } = "remark-still-shared",
        Untranslated { file: String, count: usize, names: Vec<String> } = "remark-untranslated",
        ManyFrames { count: usize, most: usize } = "remark-many-frames",
        WrongProgram = "remark-wrong-program",
        LogScale = "remark-log-scale",
        Counted { cause: Proof } = "because",
        Roster { file: String, what: Message } = "about-file",
        Homework = "remark-homework",
        Package = "remark-package",
        ClassicSheet = "remark-classic-sheet",
        LeftOut { files: String } = "check-left-out",
        Gradebook { cause: GradebookNote } = "because",
        Summary { cause: Message } = "because",
        MovesInLetters { letters: Vec<String>, names: Vec<Peg> } = "remark-moves-in-letters",
    }
}

hanoi_rules::sentences! {
    /// Why the output may not be what was wanted.
    #[derive(Clone, Debug)]
    pub(crate) enum Warning {
        Illegal { refusal: Refusal } = "warning-illegal",
        Doubt { cause: Doubt } = "warning-doubt",
        Unfinished = "warning-unfinished",
        TasksDiffer { count: usize } = "warning-tasks-differ",
        PuzzleNotOnSheet = "warning-puzzle-not-on-sheet",
        Flattened = "warning-flattened",
        HardToPlay { width: Digits<u32>, height: Digits<u32>, rate: u32 } = "warning-hard-to-play",
        Hurried { count: u32 } = "warning-hurried",
        NothingToMove = "warning-nothing-to-move",
        RangeCutShort { last: u128 } = "warning-range-cut-short",
        MissingGlyphs { characters: String } = "warning-missing-glyphs",
        BeyondLatin { characters: String } = "warning-beyond-latin",
        NoEffect { option: String, scope: Scope } = "warning-no-effect",
        FormatUnused { format: String } = "warning-format-unused",
        OldPlayerScript = "warning-old-player-script",
        PlayerMayTell { file: String } = "warning-player-may-tell",
        UnusedTemplate { path: String } = "warning-unused-template",
        OtherCatalogue { file: String, wanted: String } = "warning-other-catalogue",
        OwnWording { files: Vec<String> } = "warning-own-wording",
        UnusedMessages { file: String, names: Vec<String> } = "warning-unused-messages",
        LetterIsAPlace { letter: String, place: usize, peg: Peg, other: String } = "warning-letter-is-a-place",
        SharedPegName { name: String } = "warning-shared-peg-name",
        Programs { command: String } = "warning-programs",
        Scores { cause: Message } = "because",
        NoFeedback { names: Vec<String> } = "warning-no-feedback",
        Gradebook { cause: GradebookNote } = "because",
        Homework { cause: HomeworkNote } = "because",
        HandIns = "warning-hand-ins",
        OtherLanguage { code: String } = "warning-homework-language",
        Handout { cause: Caution } = "because",
    }
}

pub(crate) fn assumed(assumptions: &[Assumption]) -> Message {
    message!("because", cause = Fact::clauses(assumptions.iter().cloned()))
}

#[derive(Debug)]
pub(crate) enum Fault {
    Request(Mistake),
    Unusable(Unusable),
    Setup(SetupError),
    Solve(SolveFault),
    Render(RenderFault),
    /// The move list of this name cannot be read.
    List(String, Box<ReadError>),
    /// The fault lies in the file of this name.
    InFile(String, Box<Fault>),
    /// The fault lies in the value of this option.
    InOption(&'static str, Box<Fault>),
    Other(Message),
}

impl Fault {
    pub fn of_option(option: &Setting, cause: impl Sentence) -> Fault {
        Fault::InOption(option.name, Box::new(Fault::Other(cause.message())))
    }
}

pub(crate) type Result<T = ()> = std::result::Result<T, Fault>;

macro_rules! caused_by {
    ($($cause:ty => $variant:ident),+) => {$(
        impl From<$cause> for Fault {
            fn from(cause: $cause) -> Fault {
                Fault::$variant(cause.into())
            }
        }
    )+};
}

caused_by!(Mistake => Request, SetupError => Setup, SolveError => Solve, SolveFault => Solve, RenderFault => Render, io::Error => Render);

impl From<ClassroomFault> for Fault {
    fn from(fault: ClassroomFault) -> Fault {
        match fault {
            ClassroomFault::Unusable(fault) => Fault::Unusable(fault),
            ClassroomFault::Setup(error) => Fault::Setup(error),
            ClassroomFault::Solve(fault) => Fault::Solve(fault),
            ClassroomFault::Render(fault) => Fault::Render(fault),
        }
    }
}

impl Sentence for Fault {
    fn message(&self) -> Message {
        match self {
            Fault::Request(mistake) => mistake.message(),
            Fault::Unusable(fault) => fault.message(),
            Fault::Setup(error) => error.message(),
            Fault::Solve(fault) => fault.message(),
            Fault::Render(fault) => fault.message(),
            Fault::List(file, error) => message!("about-file", file, what = error),
            Fault::InFile(file, fault) => message!("about-file", file, what = fault),
            Fault::InOption(_, fault) => fault.message(),
            Fault::Other(message) => message.clone(),
        }
    }
}
