//! How pictures, code and words look.

use hanoi_render::internal::{DOTS_AN_INCH, Language};
use hanoi_render::{Argument, Look, Suit, Theme};

use super::puzzle::GAME;
use super::*;
use crate::Format;
use crate::options::Scope::*;
use crate::options::Usual::{Value, WorkedOut};
use crate::options::values::{Millimetres, Size, Spelling};
use crate::options::{Control, Kept, Kind, Opt, When};

options! {
    PICTURE;
    THEME: Theme = Opt::new("theme", "THEME", "The colours; mono survives a photocopier")
        .of(&[PICTURES, &[Film]]).affects(&[Drawing]).default("colour")
        .except(&[(When::WrittenAs(Format::Html), WorkedOut("the device's own"))]);
    PAGE_THEME: Theme = Opt::new("theme", "THEME", "The colours of the figures")
        .of(&[&[Worksheet, Kit]]).default("mono").offering(&["mono", "colour"]).affects(&[WhitePaper]);
    HOMEWORK_THEME: Theme = Opt::new("theme", "THEME", "The colours of the figures")
        .of(&[&[Homework]]).default("colour").offering(&["colour", "mono"]).affects(&[LightPage]);
    LESSON_THEME: Theme = Opt::new("theme", "THEME", "The colours of the figures")
        .of(&[&[Lesson]]).worked_out("mono on paper, colour on screen");
    PALETTE: String = Opt::new(
        "palette",
        "FILE",
        "Colours in place of the theme's, in lines such as `accent = #0b62a4`",
    )
        .of(&[PICTURES, PAGES, &[Film]]).input(Kind::File).control(Control::TextOrFile("palette.txt"))
        .affects(&[Drawing]);
    FONT: String = Opt::new(
        "font",
        "FILE",
        "A TrueType or OpenType font for pictures; the built-in one fills in what it lacks",
    )
        .of(&[PICTURES, PAGES, &[Film]]).input(Kind::File).affects(&[Drawing, OwnFont]);
    FONT_BOLD: String = Opt::new("font-bold", "FILE", "The bold of that font, for headings and numbers")
        .of(&[PICTURES, PAGES, &[Film]]).input(Kind::File).needs("font").affects(&[Drawing, OwnFont]);
    SIZE: Size = Opt::new("size", "WxH", "The size in pixels")
        .of(&[PICTURES, &[Film]]).worked_out("960x540 for a board; a diagram fits its content")
        .affects(&[Drawing, FixedPicture, OwnLayout]);
    NO_CAPTIONS: bool = Opt::switch("no-captions", "Leave out the captions")
        .of(&[PICTURES, &[Film]]).affects(&[Drawing, OwnLayout]);
    BLANK: bool = Opt::switch("blank", "The version that a pupil fills in")
        .of(&[PICTURES]).affects(&[Drawing, FixedPicture, OwnLayout]);
}

options! {
    PRINT;
    WIDTH: Millimetres = Opt::new(
        "width",
        "LENGTH",
        "The printed width, such as 84mm, 8.4cm, 3.3in or 240pt; the figure is laid out again, with no text under 7 points",
    )
        .of(&[FIGURES]).conflicts(&["size"]).affects(&[Drawing, OwnLayout]);
    DPI: u32 = Opt::new("dpi", "N", "Dots to the inch")
        .of(&[FIGURES]).limited(DOTS_AN_INCH[0] as usize, Some(DOTS_AN_INCH[1] as usize))
        .control(Control::Text).except(&[(WIDTH.given(), Value("300"))]).affects(&[Dots, OwnLayout]);
    TRANSPARENT: bool = Opt::switch("transparent", "Leave out the background")
        .of(&[FIGURES, &[Animate]]).affects(&[Clear]);
    LIVE_TEXT: bool = Opt::switch("live-text", "Write an SVG's words as text, and not as outlines")
        .of(&[FIGURES, &[Animate]]).affects(&[Svg]);
}

options! {
    BOARD;
    LOOK: Look = Opt::new("look", "LOOK", "How the board is drawn")
        .of(&[WITH_BOARDS, &[Film]]).kept(Kept::Shared).affects(&[Drawing, Boards, FilmBoard]).default("pegs")
        .except(&[(GAME.is("trilogic"), Value("triangle")), (GAME.is("patience"), Value("cards"))]);
    SUIT: Suit = Opt::new("suit", "SUIT", "The suit of the cards")
        .of(&[WITH_BOARDS, &[Film]]).kept(Kept::Shared).default("clubs").affects(&[Drawing, Boards, FilmBoard, Cards]);
    NO_MARKS: bool = Opt::switch("no-marks", "Leave out the arrow and outline that show the last move")
        .of(&[WITH_BOARDS]).affects(&[Marks]);
}

options! {
    COURSE;
    SIGNATURE: String = Opt::new(
        "signature",
        "FUNCTION",
        "Your course's function, such as \"solve(n, src, aux, dst)\"",
    )
        .of(&[WITH_CALLS, SHEETS, MARKING]).kept(Kept::Shared).affects(&[Calls]);
    CODE: Language = Opt::new("code", "LANGUAGE", "The language of printed code")
        .of(&[WITH_CALLS, SHEETS]).kept(Kept::Shared)
        .worked_out("python; beside a board, a short sketch").affects(&[CallsOrLoop, Code]);
    FUNCTION: String = Opt::new("function", "NAME", "The recursive function's name")
        .of(&[WITH_CALLS]).kept(Kept::Shared).default("hanoi").conflicts(&["signature"]).affects(&[Calls]);
    ARGS: Vec<Argument> = Opt::new("args", "ARGS", "The order of its arguments")
        .of(&[WITH_CALLS]).kept(Kept::Shared).default("n,from,to,spare").control(Control::Text)
        .affects(&[Calls]);
    ROLES: Vec<Argument> = Opt::new(
        "args",
        "ARGS",
        "What its arguments are, if their names do not tell: such as n,from,spare,to",
    )
        .of(&[SHEETS, MARKING]).kept(Kept::Shared).control(Control::Text).affects(&[Calls]);
    BASE: u8 = Opt::new("base", "0|1", "The n at which it stops: 0 or 1")
        .of(&[WITH_CALLS]).kept(Kept::Shared).default("1").control(Control::Choices).offering(&["0", "1"])
        .affects(&[Calls]);
}

options! {
    WORDS;
    TITLE: String = Opt::new("title", "TITLE", "A heading")
        .of(&[PICTURES, PAGES, &[Film]]).kept(Kept::Shared).affects(&[Prose]);
    SPELLING: Spelling = Opt::new("spelling", "SPELLING", "How to spell the word")
        .of(&[PICTURES, PAGES, MARKING, &[Film]]).kept(Kept::Shared).default("disc")
        .affects(&[Prose, Discs, English]);
    LANG: String = Opt::new(
        "lang",
        "CODE",
        "The language of all that is made: en, fr, de, es, pt, or one whose catalogue is in --templates",
    )
        .of(&[Job::ALL]).default("en").affects(&[Worded]);
    TEMPLATES: String = Opt::new(
        "templates",
        "DIR",
        "A folder of edited templates, which replace the built-in ones file by file",
    )
        .of(&[PLAYING, PICTURES, PAGES, DEALING, MARKING, &[Film]]).input(Kind::Templates).affects(&[Pages]);
}
