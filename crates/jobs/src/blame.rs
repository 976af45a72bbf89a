//! Which option to change, so that a front end can show a fault or a note beside that control.

use hanoi_classroom::internal::{Caution, Unusable};
use hanoi_render::internal::{Limit, Misfit, RenderFault};
use hanoi_rules::internal::{SetupErrorInternals, SetupFault};
use hanoi_solver::internal::SolveFault;

use crate::fault::{Fault, Mistake, Remark, Warning};
use crate::options::*;

impl Fault {
    pub fn option(&self) -> Option<&'static str> {
        let setting = match self {
            Fault::InOption(name, _) => return Some(name),
            Fault::InFile(_, fault) => return fault.option(),
            Fault::Request(mistake) => of_mistake(mistake)?,
            Fault::Unusable(fault) => of_unusable(fault),
            Fault::Setup(error) => of_setup(error.fault()),
            Fault::Solve(fault) => of_solving(fault)?,
            Fault::Render(RenderFault::Limit(limit)) => of_limit(limit),
            Fault::Render(RenderFault::Misfit(misfit)) => of_misfit(misfit)?,
            Fault::Render(RenderFault::Template(_)) => &TEMPLATES,
            Fault::List(..) => &MOVES,
            Fault::Render(RenderFault::Io(_)) | Fault::Other(_) => return None,
        };
        Some(setting.name)
    }
}

fn of_mistake(mistake: &Mistake) -> Option<&'static Setting> {
    use Mistake::*;
    Some(match mistake {
        ParNeedsPatience | ParNeedsUsualRules | NoDealWithPar { .. } => &PAR,
        FieldsIncomplete => &FIELDS,
        BadPattern { .. } => &PATTERN,
        NoLists | TooManyLists { .. } | TooManyStudents { .. } | ClassUnopened { .. } => &LISTS,
        NeedsAKey => &KEY,
        CannotRun => &COMMAND,
        AddedTwice { .. } => &ADD,
        TooManyFrames { .. } | NoSuchRange { .. } => &RANGE,
        TooTallToList { .. } | TallTowerNeedsPegs { .. } => &DISCS,
        NoSuchMove { .. } => &AT,
        NoSuchLanguage { .. } => &LANG,
        CannotChoose { .. } => &CHOOSE,
        BlankText => &BLANK,
        ChartOnly => &VIEW,
        _ => return None,
    })
}

fn of_unusable(fault: &Unusable) -> &'static Setting {
    use Unusable::*;
    match fault {
        NoSuchExercise { .. } | NeedsAList | NothingToAnswer => &EXERCISES,
        SetTooLarge { .. } => &COPIES,
        TemplateLacks { .. } | DrawsDiffer { .. } => &TEMPLATES,
        NeedsBrowser { cause: hanoi_classroom::internal::NeedsBrowser::Script { .. } } => &FONT,
        NeedsBrowser { .. } => &TEMPLATES,
        NothingToSolve => &GOAL,
        NoDeal { .. } => &PAR,
        RosterTooLarge { .. } | RosterNotText | RosterEmpty | NameTooLong { .. } => &ROSTER,
        RosterUnopened { .. } | RosterSheets { .. } | HeaderOrPupil { .. } | OneNameOrSeveral { .. } => {
            &ROSTER
        }
        NoSuchColumn { .. } => &NAME_COLUMNS,
    }
}

fn of_setup(fault: &SetupFault) -> &'static Setting {
    use SetupFault::*;
    match fault {
        NotAGame { .. } => &GAME,
        NotARule { .. } => &RULE,
        PegsOutOfRange { .. } | PegsDiffer { .. } => &PEGS,
        TooManyPieces { .. } | PiecesDiffer { .. } | NoDeal { .. } => &DISCS,
        EndsDiffer { .. } | GoalOffTheBoard { .. } => &GOAL,
        _ => &START,
    }
}

fn of_solving(fault: &SolveFault) -> Option<&'static Setting> {
    use SolveFault::*;
    Some(match fault {
        Unreachable | CensusGoal => &GOAL,
        TooLarge | DealSize { .. } | CensusSize { .. } | TowerTooTall { .. } => &DISCS,
        NoSuchBoard { .. } => &PEGS,
        NoFormula { .. } => &RULE,
        Setup { cause } => of_setup(cause.fault()),
        Other { .. } => return None,
    })
}

fn of_limit(limit: &Limit) -> &'static Setting {
    use Limit::*;
    match limit {
        Moves { .. }
        | Video { .. }
        | Slides { .. }
        | Frames { .. }
        | StripMoves { .. }
        | GraphMoves { .. } => &RANGE,
        Megapixels { .. } | Pixels { .. } | Size { .. } => &SIZE,
        Width { .. } => &WIDTH,
        Resolution { .. } => &DPI,
        Bars { .. } | Growth { .. } => &UP_TO,
        FilmMoves { .. } => &MOVES,
        Title { .. } => &TITLE,
        FunctionName { .. } => &FUNCTION,
        PegName { .. } => &PEG_NAMES,
        Nodes { .. } => &DEPTH,
        Steps { .. } => &STEPS,
        MoveTime { .. } | MoveTimeInVideo { .. } => &MOVE_TIME,
        Duration { .. } => &DURATION,
        Rate { .. } => &RATE,
        Kit { .. } => &DISCS,
    }
}

fn of_misfit(misfit: &Misfit) -> Option<&'static Setting> {
    use Misfit::*;
    Some(match misfit {
        NoSuchMove { .. } => &AT,
        NoSuchRange { .. } => &RANGE,
        TrianglePegs { .. } | TriangleUnsorted | TooManyCards { .. } => &LOOK,
        Arguments | CodeNeedsSpare => &ARGS,
        NotAName { .. } => &SIGNATURE,
        BaseCase { .. } => &BASE,
        PanelsOnBlank | OutputInPlayer | PanelNeedsRecursion { .. } => &WITH,
        TooNarrow { .. } | NoWidthFits { .. } => &WIDTH,
        NoKeyIdea => &KEY_IDEA,
        NoTree | NoGraph { .. } | FilmSize { .. } => &DISCS,
        FilmNeedsTower => &START,
        FilmNeedsUsualRules => &MOVES,
        NoLegendOfCards => &TOPIC,
        NoVideo => return None,
    })
}

impl Remark {
    pub fn option(&self) -> Option<&'static str> {
        match self {
            Remark::Dealt { .. } => Some(SEED.name),
            Remark::Assumed { .. } => Some(MOVES.name),
            Remark::Roster { .. } => Some(ROSTER.name),
            Remark::Gradebook { .. } => Some(GRADEBOOK.name),
            _ => None,
        }
    }
}

impl Warning {
    pub fn option(&self) -> Option<&'static str> {
        use Warning::*;
        Some(match self {
            Illegal { .. } | Doubt { .. } | Unfinished => MOVES.name,
            Programs { .. } => COMMAND.name,
            Gradebook { .. } => GRADEBOOK.name,
            Homework { .. } => KEY.name,
            NothingToMove => GOAL.name,
            PuzzleNotOnSheet => EXERCISES.name,
            Hurried { .. } => DURATION.name,
            HardToPlay { .. } => SIZE.name,
            Flattened => SCALE.name,
            RangeCutShort { .. } => RANGE.name,
            MissingGlyphs { .. } | BeyondLatin { .. } => TITLE.name,
            OldPlayerScript
            | PlayerMayTell { .. }
            | UnusedTemplate { .. }
            | UnusedMessages { .. }
            | OtherCatalogue { .. }
            | OwnWording { .. } => TEMPLATES.name,
            LetterIsAPlace { .. } | SharedPegName { .. } => PEG_NAMES.name,
            Handout { cause: Caution::FewVersions { .. } } => COPIES.name,
            TasksDiffer { .. }
            | NoFeedback { .. }
            | Scores { .. }
            | HandIns
            | OtherLanguage { .. }
            | NoEffect { .. }
            | FormatUnused { .. }
            | Handout { .. } => return None,
        })
    }
}
