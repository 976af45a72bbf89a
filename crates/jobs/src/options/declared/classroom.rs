//! Worksheets, lessons and the paper that they are printed on.

use hanoi_classroom::internal::{MAX_COPIES, MINUTES, Tier};
use hanoi_classroom::{Level, Paper};

use super::*;
use crate::options::Scope::*;
use crate::options::values::ExerciseName;
use crate::options::{Control, Kept, Kind, Opt, Usual};

options! {
    CLASS;
    LEVEL: Level = Opt::new("level", "LEVEL", "Who it is for")
        .of(&[SHEETS]).kept(Kept::Shared).default("secondary").affects(&[OwnExercises]);
    LESSON_LEVEL: Level = Opt::new("level", "LEVEL", "Who it is for")
        .of(&[&[Lesson, Slides, Frames]]).kept(Kept::Shared).affects(&[Teaching])
        .worked_out("secondary; club for trilogic and patience, without --exercises or --seed");
    TIER: Tier = Opt::new(
        "tier",
        "TIER",
        "The level's sheet for one part of a class: with worked first steps and cut-out pieces, plain, or with an open problem",
    )
        .of(&[SHEETS]).affects(&[OwnExercises]).worked_out("the level's classic sheet, which has other questions");
    LESSON_TIER: Tier = Opt::new("tier", "TIER", "Only the sheet for this part of a class")
        .of(&[&[Lesson]]).affects(&[NoList])
        .worked_out("all three; the level's classic sheet with --seed, --exercises or your own exercises");
    LESSON_MINUTES: usize = Opt::new("minutes", "N", "The length of the period; what does not fit becomes a second lesson")
        .of(&[&[Lesson, Slides, Frames]]).kept(Kept::Shared).affects(&[Teaching])
        .within(*MINUTES.start() as usize, *MINUTES.end() as usize)
        .default("60").except(&[(LESSON_LEVEL.is("primary"), Usual::Value("45"))]);
    EXERCISES: Vec<ExerciseName> = Opt::new(
        "exercises",
        "EXERCISES",
        "The exercises and their order, in place of the level's own; also any exercises/NAME.html in --templates",
    )
        .of(&[WITH_SHEETS]).kept(Kept::Shared);
    COPIES: usize = Opt::new("copies", "N", "This many different versions")
        .of(&[&[Lesson, Worksheet]]).kept(Kept::Shared).limited(1, Some(MAX_COPIES)).default("1")
        .conflicts(&["roster"]);
    HOMEWORK_COPIES: usize = Opt::new("copies", "N", "This many versions, of which the name that a pupil types picks one")
        .of(&[&[Homework]]).limited(1, Some(MAX_COPIES)).default("30").conflicts(&["roster"]);
    PRACTICE: bool = Opt::switch(
        "practice",
        "Check each answer at once, and offer a hint and then the solution. Without this, the web page holds no answers",
    )
        .of(&[&[Homework]]);
    ROSTER: String = Opt::new("roster", "FILE", "A named version for each pupil in this list, CSV file or workbook")
        .of(&[WITH_SHEETS]).input(Kind::File).control(Control::TextOrFile("class.txt"));
    NAME_COLUMNS: Vec<String> = Opt::new(
        "name-columns",
        "COLUMNS",
        "The roster's columns that make a name, by heading or number, such as Vorname,Familienname or 2,1",
    )
        .of(&[WITH_SHEETS]).kept(Kept::Shared).needs("roster");
    DISTINCT: bool = Opt::switch(
        "distinct",
        "Give neighbours in the list different numbers or moves in every question that has any. \
         Versions take equal effort only with --tier",
    )
        .of(&[&[Lesson, Worksheet]]).kept(Kept::Shared).offered_when(&[ROSTER.given(), COPIES.given()])
        .on_in_the_studio();
    /// Homework always has many versions, so the studio always offers this.
    HOMEWORK_DISTINCT: bool = Opt::switch("distinct", "Give neighbours in the list different numbers or moves in every question that has any")
        .of(&[&[Homework]]);
    ANSWER_GRID: bool = Opt::switch("answer-grid", "Make the key one table, with a line for each pupil")
        .of(&[WITH_SHEETS]).kept(Kept::Shared).offered_when(&[ROSTER.given(), COPIES.given()]);
    SPLIT: bool = Opt::switch("split", "Also write one file for each pupil, named for them, into this folder")
        .of(&[SHEETS]).control(Control::Folder).offered_when(&[ROSTER.given(), COPIES.given()]);
    LOGO: String = Opt::new(
        "logo",
        "FILE",
        "Your school's picture, for the sheets and the talk's first slide: PNG, JPEG, GIF or WebP",
    )
        .of(&[WITH_SHEETS, &[Slides, Frames]]).input(Kind::File).affects(&[Teaching]);
}

options! {
    PAGE;
    PAPER: Paper = Opt::new("paper", "PAPER", "The paper")
        .of(&[PAGES]).kept(Kept::Shared).default("a4");
    LARGE_PRINT: bool = Opt::switch("large-print", "18-point type and larger figures")
        .of(&[PAGES]).kept(Kept::Shared).affects(&[Sheets]);
}
