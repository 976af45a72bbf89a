//! The options that are particular to one job, or to a few.

use std::ops::RangeInclusive;
use std::time::Duration;

use hanoi_render::internal::{FRAMES_A_SECOND, MAX_GROWTH_DISCS, MAX_STEPS, Topic};
use hanoi_render::{Panel, Scale};

use super::*;
use crate::Format;
use crate::options::Scope::*;
use crate::options::Usual::Value;
use crate::options::values::{GrowthView, OtherCurve};
use crate::options::{Control, Kind, Opt, When};

const MAX_COLUMNS: usize = 32;

options! {
    PARTICULAR;

    // Animations, films and slides
    TOPIC: Topic = Opt::new("topic", "TOPIC", "The idea that the film explains")
        .of(&[&[Film]]).default("key-idea");
    FILM_DURATION: Duration = Opt::new("duration", "SECONDS", "Play the film faster or slower, so that it takes this time")
        .of(&[&[Film]]).worked_out("15 to 60, so that the captions can be read");
    FILM_COMPARE: Vec<OtherCurve> = Opt::new("compare", "CURVES", "Other curves for the film of the growth")
        .of(&[&[Film]]).offered_when(&[TOPIC.is("growth")]).affects(&[GrowthFilm]);
    STEPS: u32 = Opt::new("steps", "N", "Frames for each move of a GIF or a video; 1 shows the stills")
        .of(&[&[Animate]]).limited(1, Some(MAX_STEPS as usize)).control(Control::Counter(10))
        .worked_out("to suit the game's length").affects(&[Timed, Framed]);
    MOVE_TIME: Duration = Opt::new("move-time", "SECONDS", "The time for each move, such as 0.5 or 500ms")
        .of(&[&[Animate]]).worked_out("to suit the game's length").affects(&[Timed]);
    DURATION: Duration = Opt::new(
        "duration",
        "SECONDS",
        "Fit the whole game into this time, slowing for the start, the largest piece's move and the end",
    )
        .of(&[&[Animate]]).conflicts(&["move-time"]).affects(&[Timed]);
    FPS: u32 = Opt::new("fps", "N", "A video's frames a second")
        .of(&[&[Animate, Film]]).within(*FRAMES_A_SECOND.start() as usize, *FRAMES_A_SECOND.end() as usize)
        .control(Control::Counter(30)).worked_out("30, or enough to show every step").affects(&[Video]);
    ONCE: bool = Opt::switch("once", "Play a GIF or an SVG once, and not in a loop")
        .of(&[&[Animate, Film]]).affects(&[Timed, Looping]);
    CHOOSE: RangeInclusive<usize> = Opt::new(
        "choose",
        "LEAST..MOST",
        "In the player, let the pupil pick the number of pieces, such as 2..6",
    )
        .of(&[&[Animate]]).conflicts(&["moves", "range", "rows", "par"]).affects(&[Player]);
    NO_HINTS: bool = Opt::switch("no-hints", "Leave the hints out of the player")
        .of(&[&[Animate, Lesson]]).affects(&[Player]);
    PUPIL: bool = Opt::switch("pupil", "A player for pupils: it has no Watch, and hides the fewest moves until the puzzle is solved")
        .of(&[&[Animate]]).conflicts(&["moves", "range", "with"]).affects(&[Player]);
    TALK: bool = Opt::switch(
        "talk",
        "The deck that teaches the idea, with speaker's notes, in place of one slide a move",
    )
        .of(&[&[Slides, Frames]]).conflicts(&["moves"]);
    FLAT: bool = Opt::switch("flat", "One picture a slide, in place of shapes and text that can be edited")
        .of(&[&[Slides]]).offered_when(&[When::WrittenAs(Format::Pptx)]).affects(&[PowerPoint]);
    WITH: Vec<Panel> = Opt::new("with", "PANELS", "Panels beside the board; the player has no output")
        .of(&[STORIES]).affects(&[OwnLayout]);

    // Diagrams
    AT: u128 = Opt::new("at", "K", "Draw the position after this many moves")
        .of(&[&[Board]]).worked_out("the start, or the end of --moves");
    COLUMNS: usize = Opt::new("columns", "N", "Boards in each row")
        .of(&[&[Strip]]).within(1, MAX_COLUMNS).control(Control::Counter(4)).worked_out("to suit a page");
    KEY_IDEA: bool = Opt::switch(
        "key-idea",
        "Draw the idea of the recursion in four panels, with the top n - 1 discs as one block",
    )
        .of(&[&[Strip]]).conflicts(&["range", "columns"]);
    GENERAL: bool = Opt::switch("general", "Label the key idea for any n, and give its recurrence")
        .of(&[&[Strip]]).needs("key-idea");
    DEPTH: usize = Opt::new("depth", "LEVELS", "The levels to show; deeper calls fold into summary nodes")
        .of(&[&[Tree]]).within(1, u32::MAX as usize).control(Control::Counter(3))
        .worked_out("what stays readable");
    BOARDS: bool = Opt::switch("boards", "Draw in each node the position at its start")
        .of(&[&[Tree]]).affects(&[Drawing]);
    TOTALS: bool = Opt::switch("totals", "Add up the moves of each level")
        .of(&[&[Tree]]).affects(&[Drawing]);
    NO_PATH: bool = Opt::switch("no-path", "Leave out the shortest solution")
        .of(&[&[Graph]]);
    UP_TO: usize = Opt::new("up-to", "N", "The most discs")
        .of(&[&[Growth]]).short('n').limited(1, Some(MAX_GROWTH_DISCS)).default("10")
        .except(&[(VIEW.is("doubling"), Value("6")), (VIEW.is("time"), Value("64"))]);
    VIEW: GrowthView = Opt::new("view", "VIEW", "Moves against discs, bars that double, or the time taken")
        .of(&[&[Growth]]).default("chart").except(&[(RATE.given(), Value("time"))]);
    SCALE: Scale = Opt::new("scale", "SCALE", "The chart's vertical scale")
        .of(&[&[Growth]]).worked_out("linear, unless --compare would flatten 2^n - 1")
        .affects(&[Drawing, Chart]);
    COMPARE: Vec<OtherCurve> = Opt::new("compare", "CURVES", "Other curves for the chart or the CSV")
        .of(&[&[Growth]]).offered_when(&[VIEW.is("chart")]).affects(&[Chart]);
    RATE: f64 = Opt::new("rate", "RATE", "Moves a second, for the time view")
        .of(&[&[Growth]]).default("1").offered_when(&[VIEW.is("time")]).affects(&[TimeView]);
    SQUARES: bool = Opt::switch("squares", "Squares in place of discs, for a guillotine")
        .of(&[&[Kit]]).affects(&[Pegs]);

    // Solving and checking
    COUNT: bool = Opt::switch("count", "Print only the number of moves")
        .of(&[&[Solve]]).conflicts(&["at", "range"]);
    POSITION_AT: u128 = Opt::new("at", "K", "Print only the position after this many moves")
        .of(&[&[Solve]]).conflicts(&["range"]);
    RANGE: RangeInclusive<u128> = Opt::new(
        "range",
        "FIRST..LAST",
        "Only these moves, numbered from 1, both included",
    )
        .of(&[STORIES, &[Strip, Tree, Graph, Solve]]).affects(&[Path, OwnLayout]);
    WHOLE: bool = Opt::switch(
        "whole",
        "With --moves, give the attempt's own moves too, and not only those that finish it",
    )
        .of(&[&[Solve]]).needs("moves").affects(&[Listing]);
    LISTS: String = Opt::new("lists", "FILE", "Move lists: files, folders, or `-` for standard input")
        .of(&[&[Check]]).input(Kind::Files);
    SUBMISSIONS: String = Opt::new("lists", "SUBMISSIONS", "The ZIP file or folder from Moodle, Canvas or Google Classroom, or a folder of your own")
        .of(&[&[Grade]]).input(Kind::Files);
    REPORT: bool = Opt::switch(
        "report",
        "Also write a web page for each list, and an index, into this folder",
    )
        .of(&[&[Check]]).control(Control::Folder);
}
