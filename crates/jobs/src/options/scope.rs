//! The outputs that an option affects.

use hanoi_classroom::Exercise;
use hanoi_render::internal::{LookInternals, TemplatesInternals, Topic};
use hanoi_render::{Look, Panel, Theme};
use hanoi_rules::Game;
use hanoi_rules::internal::WordsInternals;

use super::values::ExerciseName;
use super::*;
use crate::{Format, Job, Request};

hanoi_rules::sentences! {
    /// Something that must hold for an option to have an effect.
    #[derive(Clone, Copy, Debug)]
    pub(crate) enum Scope {
        Drawing = "scope-drawing",
        FixedPicture = "scope-fixed-picture",
        Prose = "scope-prose",
        Discs = "scope-discs",
        English = "scope-spelling",
        Worded = "scope-worded",
        Boards = "scope-boards",
        Cards = "scope-cards",
        Pegs = "scope-pegs",
        Marks = "scope-marks",
        Calls = "scope-calls",
        CallsOrLoop = "scope-calls",
        Code = "scope-code",
        Player = "scope-player",
        Timed = "scope-timed",
        Framed = "scope-frames",
        Video = "scope-video",
        Looping = "scope-looping",
        PowerPoint = "scope-powerpoint",
        Teaching = "scope-teaching",
        OwnLayout = "scope-own-layout",
        Dots = "scope-dots",
        Clear = "scope-clear",
        Svg = "scope-svg",
        OwnFont = "scope-own-font",
        Pages = "scope-pages",
        Sheets = "scope-sheets",
        WhitePaper = "scope-white-paper",
        LightPage = "scope-light-page",
        OwnExercises = "scope-own-exercises",
        NoList = "scope-own-exercises",
        OwnPuzzle = "scope-own-puzzle",
        Shuffling = "scope-shuffling",
        Par = "scope-par",
        List = "scope-list",
        Listing = "scope-listing",
        Path = "scope-path",
        Chart = "scope-chart",
        FilmBoard = "scope-film-board",
        GraphFilm = "scope-graph-film",
        GrowthFilm = "scope-growth-film",
        NoKey = "scope-no-key",
        TimeView = "scope-time-view",
    }
}

/// What a job has found out as it ran, beyond its request.
#[derive(Default)]
pub(crate) struct Findings {
    pub game: Game,
    /// The moves are those of the textbook recursion, or of a wrong program that is traced.
    pub has_calls: bool,
    /// A sheet or a slide prints the function.
    pub shows_code: bool,
    /// A sheet has a loop to complete.
    pub shows_a_loop: bool,
    /// Some picture shows a move by an arrow.
    pub shows_a_move: bool,
    /// The puzzle is a plain tower, so the worksheet sets a scrambled one in its place.
    pub is_scrambled_instead: bool,
}

impl Scope {
    pub fn holds(self, request: &Request, found: &Findings) -> bool {
        let (job, format) = (request.job, request.meant.unwrap_or(request.format));
        let is_player = job == Job::Animate && format == Format::Html;
        let is_marking = matches!(job, Job::Check | Job::Grade);
        let is_a_sheet = matches!(job, Job::Worksheet | Job::Homework);
        let is_talk = request.value(&TALK);
        let is_blank = request.value(&BLANK);
        let look = request.get(&LOOK).unwrap_or(Look::of(found.game));
        match self {
            Scope::Drawing => format.is_picture() || format.is_a_page(),
            Scope::FixedPicture => !is_player,
            Scope::Prose => is_marking || !matches!(format, Format::Csv | Format::Json),
            Scope::Discs => found.game == Game::Towers || is_a_sheet || job == Job::Lesson,
            Scope::English => request.templates.words().is_english(),
            Scope::Worded => match job {
                Job::Solve => {
                    matches!(format, Format::Text | Format::Book)
                        && !request.value(&COUNT)
                        && !request.has(&POSITION_AT)
                }
                _ => job != Job::Deal && Scope::Prose.holds(request, found),
            },
            Scope::Boards => job != Job::Tree || request.value(&BOARDS),
            Scope::Cards => look == Look::Cards,
            Scope::Pegs => matches!(look, Look::Pegs | Look::Wood),
            Scope::Marks => found.shows_a_move && !is_blank,
            Scope::Calls => {
                let in_a_panel = request
                    .get(&WITH)
                    .into_iter()
                    .flatten()
                    .any(|panel| !matches!(panel, Panel::Binary | Panel::Graph));
                let is_traced =
                    found.has_calls && !is_talk && (in_a_panel || matches!(job, Job::Tree | Job::Lesson));
                is_traced || found.shows_code || is_marking
            }
            Scope::CallsOrLoop => found.shows_a_loop || Scope::Calls.holds(request, found),
            Scope::Code => {
                found.shows_code
                    || found.shows_a_loop
                    || (!is_talk
                        && request.get(&WITH).is_some_and(|panels| {
                            panels.contains(&Panel::Code) || panels.contains(&Panel::Output)
                        }))
            }
            Scope::Player => is_player || job == Job::Lesson,
            Scope::Timed => !is_player,
            Scope::Framed => format != Format::Svg,
            Scope::Video => format == Format::Mp4,
            Scope::Looping => format != Format::Mp4,
            Scope::PowerPoint => format == Format::Pptx,
            Scope::Teaching => is_talk || is_a_sheet || job == Job::Lesson,
            Scope::OwnLayout => !is_talk,
            Scope::Dots => format.is_in_dots(),
            Scope::Clear => {
                matches!(format, Format::Svg | Format::Png | Format::Webp | Format::Pdf | Format::Tex)
            }
            Scope::Svg => format == Format::Svg,
            Scope::OwnFont => format != Format::Tex,
            Scope::Pages => {
                format.is_a_page()
                    || matches!(job, Job::Worksheet | Job::Kit)
                    || request.value(&REPORT)
                    || request.templates.has_own_catalogue()
            }
            Scope::Sheets => job != Job::Kit,
            Scope::WhitePaper | Scope::LightPage => request.value(&PAGE_THEME) != Theme::Dark,
            Scope::OwnExercises => {
                let about_a_list = |name: &ExerciseName| {
                    matches!(
                        name.0.to_ascii_lowercase().parse(),
                        Ok(Exercise::Follow | Exercise::Mistake | Exercise::Finish)
                    )
                };
                let shows_list = request.get(&EXERCISES).is_none_or(|chosen| chosen.iter().any(about_a_list));
                !(is_a_sheet && request.has(&MOVES) && shows_list)
            }
            Scope::NoList => !request.has(&MOVES) || request.has(&EXERCISES),
            Scope::OwnPuzzle => !is_a_sheet || !found.is_scrambled_instead,
            Scope::Shuffling => {
                let is_dealt = request.game() == Some(Game::Patience) && !request.gives_a_start();
                is_dealt || is_a_sheet || matches!(job, Job::Lesson | Job::Deal)
            }
            Scope::Par => job == Job::Census || request.has(&PAR),
            Scope::List => is_marking || request.has(&MOVES),
            Scope::Listing => !request.has(&POSITION_AT) && !request.has(&RANGE),
            Scope::Path => {
                job != Job::Graph || (!is_blank && (request.has(&MOVES) || !request.value(&NO_PATH)))
            }
            Scope::Chart => request.value(&VIEW) == GrowthView::Chart,
            Scope::FilmBoard => job != Job::Film || request.value(&TOPIC).has_a_board(),
            Scope::GraphFilm => job != Job::Film || request.value(&TOPIC) == Topic::Graph,
            Scope::GrowthFilm => request.value(&TOPIC) == Topic::Growth,
            Scope::NoKey => !request.has(&KEY),
            Scope::TimeView => request.value(&VIEW) == GrowthView::Time,
        }
    }
}
