//! What a printed page means: its headings, paragraphs, formulas, tables, figures and blanks.
//!
//! It is read from the page that a template rendered: from the tags, and from the classes that the built-in templates
//! use, but not from style sheets. Word, PDF and LaTeX files are all written from it.
#![allow(missing_docs)]

mod blanks;
mod blocks;
mod figures;
pub mod form;
mod html;
mod runs;
mod tables;
pub(crate) mod typeset;

use std::sync::Arc;

use hanoi_rules::Words;
use hanoi_rules::internal::formula::Level;

pub use self::blanks::{Asks, Blank};
use self::figures::Figures;
use crate::export::shared_art::SharedArt;
use crate::{Scene, Style};

/// In points: 180 mm on every paper.
pub(crate) const TEXT_WIDTH: f64 = 510.2;
/// In ems: between things that stand side by side, and by which an exercise stands in from its number.
pub(crate) const GUTTER: f64 = 1.2;
pub(crate) const EXERCISE_INDENT: f64 = 2.3;
/// It takes no room, and no line breaks at it.
pub(crate) const WORD_JOINER: char = '\u{2060}';
/// The most of the width that the pictures beside some words take.
const BESIDE_SHARE: f64 = 0.62;

/// The paper, and what is common to all its sheets.
#[derive(Clone)]
pub struct Stationery {
    pub title: String,
    pub is_letter: bool,
    pub is_large_print: bool,
    /// Each sheet starts on the front of a piece of paper.
    pub is_duplex: bool,
    pub words: Words,
    /// Its font fills in what ours lack.
    pub style: Style,
}

pub struct Document {
    pub(crate) paper: Stationery,
    pub(crate) sheets: Vec<Sheet>,
    /// How many of a teacher's own pictures could not be carried over.
    pub left_out: usize,
    /// A page has styles or scripts of its own, which only a browser can follow.
    pub is_restyled: bool,
}

/// A file, and the characters in it that its fonts lack.
pub struct Typeset {
    pub bytes: Vec<u8>,
    pub missing: Vec<char>,
}

/// One pupil's pages, or one page of a kit.
#[derive(Clone, Default)]
pub(crate) struct Sheet {
    pub blocks: Vec<Block>,
    pub footer: Vec<Run>,
    /// With `{page}` and `{pages}`.
    pub page_numbers: Option<String>,
    pub blanks: Vec<Blank>,
}

#[derive(Clone)]
pub(crate) enum Block {
    /// What is kept on one page. An exercise has a number.
    Group {
        number: Option<usize>,
        /// It has a page to itself, as what is to be cut out needs.
        is_alone: bool,
        blocks: Vec<Block>,
    },
    Masthead {
        title: Vec<Run>,
        aside: Vec<Run>,
    },
    /// Labels, each with a line after it and what is written on that.
    NameLine(Vec<[Vec<Run>; 2]>),
    Heading {
        level: u8,
        runs: Vec<Run>,
    },
    Paragraph {
        runs: Vec<Run>,
        form: Form,
    },
    /// Rows of two formulas, which meet at an equals sign.
    Equations(Vec<[String; 2]>),
    Code {
        lines: Vec<Vec<Run>>,
        is_numbered: bool,
    },
    List {
        items: Vec<Vec<Block>>,
        is_numbered: bool,
    },
    Table(Table),
    /// Numbered boxes, each at least so many ems wide.
    Boxes {
        boxes: Vec<(String, Vec<Run>)>,
        ems: f64,
        is_to_fill: bool,
    },
    /// Lines to write on or, in a key, the answer in their place.
    Lines {
        count: usize,
        answer: Option<Vec<Block>>,
    },
    Columns(Columns),
    /// A bar of 5 cm, by which to check the printer.
    Ruler(Vec<Run>),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Form {
    pub is_centred: bool,
    /// In ems.
    pub above: f64,
    pub indent: f64,
}

#[derive(Clone)]
pub(crate) enum Run {
    Text(String, Marks),
    /// Marked as a formula, with its notation.
    Formula(String, Marks),
    /// A line to write on, at least so many ems long.
    Gap {
        ems: f64,
        content: Vec<Run>,
    },
    Choice {
        text: String,
        is_chosen: bool,
    },
    Figure(Figure),
    Break,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Marks {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    /// It is written in, on the key.
    pub answer: bool,
    pub faint: bool,
    pub underlined: bool,
    pub boxed: bool,
    pub unbroken: bool,
    /// Its direction of writing does not affect what is around it.
    pub isolated: bool,
    pub level: Level,
}

#[derive(Clone)]
pub(crate) struct Figure {
    /// The same for the same picture, throughout a document.
    pub id: usize,
    pub scene: Arc<Scene>,
    pub width: Width,
    /// The width over the height of the room that it takes.
    pub shape: f64,
    pub description: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Width {
    /// It grows with the type, and to fill a page.
    Ems(f64),
    Points(f64),
}

#[derive(Clone)]
pub(crate) struct Table {
    pub rows: Vec<Row>,
    /// Each column's share of the width.
    pub shares: Vec<f64>,
    /// Its cells have a line all round, and room to write in.
    pub is_to_fill: bool,
    /// The size of its type, beside the page's.
    pub scale: f64,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub cells: Vec<Cell>,
    pub is_heading: bool,
}

#[derive(Clone)]
pub(crate) struct Cell {
    pub blocks: Vec<Block>,
    pub span: usize,
    pub is_heading: bool,
}

/// Things side by side, with no lines between them.
#[derive(Clone)]
pub(crate) struct Columns {
    pub cells: Vec<Vec<Block>>,
    /// So many equal ones in each row. With none, the first holds words and the rest hold pictures.
    pub count: Option<usize>,
    /// Where the cells stand, from 0 at the top to 1 at the bottom.
    pub anchor: f64,
}

impl Stationery {
    /// In points, as all its measures are.
    pub(crate) fn size(&self) -> kurbo::Size {
        if self.is_letter { (612.0, 792.0) } else { (595.28, 841.89) }.into()
    }

    pub(crate) fn em(&self) -> f64 {
        if self.is_large_print { 18.0 } else { 10.5 }
    }

    /// The height of a line to write on.
    pub(crate) fn line(&self) -> f64 {
        if self.is_large_print { 34.0 } else { 25.5 }
    }
}

impl Figure {
    /// Its width in points, where an em is so many.
    pub fn points(&self, em: f64) -> f64 {
        match self.width {
            Width::Ems(ems) => ems * em,
            Width::Points(points) => points,
        }
    }
}

impl Run {
    pub fn is_a_gap(&self) -> bool {
        matches!(self, Run::Gap { .. })
    }
}

impl Block {
    fn first_figure(&self) -> Option<&Figure> {
        match self {
            Block::Paragraph { runs, .. } => {
                runs.iter().find_map(|run| if let Run::Figure(figure) = run { Some(figure) } else { None })
            }
            _ => None,
        }
    }
}

impl Columns {
    /// The columns' widths in a `room`, with `gutter` between them, where a figure's em is so many points.
    pub fn widths(&self, room: f64, gutter: f64, em: f64) -> Vec<f64> {
        let count = self.count.unwrap_or(self.cells.len()).max(1);
        let room = (room - gutter * (count - 1) as f64).max(count as f64);
        if self.count.is_some() || count == 1 {
            return vec![room / count as f64; count];
        }
        let most = BESIDE_SHARE * room / (count - 1) as f64;
        let wanted = |cell: &Vec<Block>| {
            cell.iter()
                .find_map(Block::first_figure)
                .map_or(room / count as f64, |figure| figure.points(em).min(most))
        };
        let pictures: Vec<f64> = self.cells[1..].iter().map(wanted).collect();
        [vec![room - pictures.iter().sum::<f64>()], pictures].concat()
    }
}

impl Document {
    /// Reads rendered pages, whose figures were made with this `art`. Each is one sheet, or a kit with several.
    pub fn read(pages: &[String], art: &SharedArt, paper: Stationery) -> Document {
        let mut reader = blocks::Reader::new(Figures::new(art), paper.is_large_print);
        let sheets = pages.iter().flat_map(|page| reader.sheets(&html::parse(page))).collect();
        Document { paper, sheets, left_out: reader.figures.left_out, is_restyled: reader.is_restyled }
    }

    /// For each sheet, the places where a pupil answers.
    pub fn blanks(&self) -> impl Iterator<Item = &[Blank]> {
        self.sheets.iter().map(|sheet| &sheet.blanks[..])
    }
}
