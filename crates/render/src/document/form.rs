//! A sheet as a form: its own markup, with a mark in the place of each blank.

use std::collections::BTreeMap;
use std::ptr;

use hanoi_rules::internal::formula;

use super::blanks::{Asks, answer_in, asks, words, words_with};
use super::html::{Element, Node, parse};

/// Stands in a form's markup for each blank, in order.
pub const FIELD: &str = "<span data-field></span>";
/// Stands in a form's frame where its exercises go.
pub const EXERCISES: &str = "<div data-exercises></div>";
/// On a board's picture: its position or, if it is empty, a tower of the pieces that it is for.
pub const BOARD: &str = "data-board";
pub const EMPTY_BOARD: &str = "data-empty-board";

const THIS_BLANK: &str = "___";
const OTHER_BLANK: &str = "…";

pub struct Form {
    /// All that is not an exercise.
    pub frame: String,
    pub exercises: Vec<FormExercise>,
}

#[derive(Default)]
pub struct FormExercise {
    pub title: String,
    pub html: String,
    pub slots: Vec<Slot>,
    /// The position on each board, or none for an empty one.
    pub boards: Vec<Option<String>>,
}

/// A blank, with what a field needs to take its place.
pub struct Slot {
    pub asks: Asks,
    /// The words that say what it is for.
    pub label: String,
    /// In a table, a number that the blanks of one row share.
    pub row: Option<usize>,
    pub choices: Vec<String>,
    /// How many ruled lines it has.
    pub lines: usize,
    /// For a position, where its empty board is among the exercise's.
    pub board: Option<EmptyBoard>,
    /// In a key, the answer and any others that are right. For moves, each move. Formulas are marked.
    pub answers: Vec<String>,
    /// The answer as the key sets it.
    pub answer_html: String,
}

pub struct EmptyBoard {
    pub index: usize,
    pub tower: String,
    /// The last position that the page shows before it.
    pub shown_before: Option<String>,
    /// Another empty board lies between that position and this board.
    pub follows_another: bool,
}

/// What stands around an element.
#[derive(Clone, Copy, Default)]
struct Surroundings<'a> {
    sentence: Option<&'a Element>,
    figure: Option<&'a Element>,
    table: Option<&'a Element>,
    row: Option<(&'a Element, usize)>,
}

#[derive(Default)]
struct FormReader {
    exercises: Vec<FormExercise>,
    is_in_an_exercise: bool,
    last_paragraph: String,
    last_position: Option<String>,
    is_after_an_empty_board: bool,
}

impl Form {
    pub fn read(page: &str) -> Form {
        let (page, mut reader, mut frame) = (parse(page), FormReader::default(), String::new());
        reader.write_children(&page, Surroundings::default(), &mut frame);
        Form { frame, exercises: reader.exercises }
    }
}

/// Each shape, label and figure of a page's shared art, by its id.
pub fn art_by_id(definitions: &str) -> BTreeMap<String, String> {
    let whole = parse(definitions);
    let parts = whole.elements().flat_map(Element::elements).flat_map(Element::elements);
    parts.filter_map(|part| Some((part.attribute("id")?.to_owned(), part.html()))).collect()
}

/// It belongs only on paper, or only in the key.
fn is_left_out(element: &Element) -> bool {
    matches!(element.name.as_str(), "footer" | "template")
        || element.has_class("who")
        || (element.name == "p" && element.has_class("answer"))
}

fn board_in(element: &Element) -> Option<&Element> {
    let is_a_board = |part: &&Element| part.attribute(BOARD).or(part.attribute(EMPTY_BOARD)).is_some();
    [element].into_iter().chain(element.elements().filter(|_| element.has_class("figure"))).find(is_a_board)
}

impl FormReader {
    fn write_children<'a>(&mut self, element: &'a Element, around: Surroundings<'a>, out: &mut String) {
        for child in &element.children {
            match child {
                Node::Text(text) => element.write_text(text, out),
                Node::Element(child) => self.write(child, around, out),
            }
        }
    }

    fn write<'a>(&mut self, element: &'a Element, mut around: Surroundings<'a>, out: &mut String) {
        if element.has_class("exercise") && !self.is_in_an_exercise {
            return self.write_exercise(element, out);
        }
        match element.name.as_str() {
            "p" | "li" | "pre" | "figcaption" => around.sentence = Some(element),
            "figure" => around.figure = Some(element),
            "table" => around.table = Some(element),
            "tr" => around.row = Some((element, self.exercises.last().map_or(0, |last| last.slots.len()))),
            _ => {}
        }
        if let Some(board) = board_in(element) {
            return self.write_board(element, board, around, out);
        }
        // An empty board is a blank by itself, whether or not the template says so.
        match asks(element).filter(|&asks| self.is_in_an_exercise && asks != Asks::Position) {
            Some(asks) => self.write_blank(element, asks, around, out),
            None if is_left_out(element) => {}
            None => {
                element.write_start(out);
                self.write_children(element, around, out);
                element.write_end(out);
                if matches!(element.name.as_str(), "p" | "h2") && !element.has_class("first-step") {
                    self.last_paragraph = sentence(element, None);
                }
            }
        }
    }

    fn write_exercise(&mut self, element: &Element, frame: &mut String) {
        if self.exercises.is_empty() {
            *frame += EXERCISES;
        }
        let title = element.find(&|part| part.name == "h2").map(|title| sentence(title, None));
        self.exercises.push(FormExercise { title: title.unwrap_or_default(), ..FormExercise::default() });
        let (shown_in_the_frame, mut html) = (self.last_position.clone(), String::new());
        (self.is_in_an_exercise, self.is_after_an_empty_board) = (true, false);
        self.write(element, Surroundings::default(), &mut html);
        (self.is_in_an_exercise, self.last_position) = (false, shown_in_the_frame);
        self.current().html = html;
    }

    fn current(&mut self) -> &mut FormExercise {
        self.exercises.last_mut().expect("only an exercise has blanks")
    }

    fn write_board(&mut self, figure: &Element, board: &Element, around: Surroundings, out: &mut String) {
        let position = board.attribute(BOARD).map(String::from);
        match board.attribute(EMPTY_BOARD).filter(|_| self.is_in_an_exercise) {
            Some(tower) => {
                let board = Some(EmptyBoard {
                    index: self.current().boards.len(),
                    tower: tower.into(),
                    shown_before: self.last_position.clone(),
                    follows_another: self.is_after_an_empty_board,
                });
                let slot = Slot { board, ..self.slot(figure, Asks::Position, around) };
                self.current().slots.push(slot);
                *out += FIELD;
            }
            None => {
                self.last_position.clone_from(&position);
                *out += &figure.html();
            }
        }
        self.is_after_an_empty_board = position.is_none();
        if self.is_in_an_exercise {
            self.current().boards.push(position);
        }
    }

    fn write_blank<'a>(
        &mut self,
        element: &'a Element,
        asks: Asks,
        around: Surroundings<'a>,
        out: &mut String,
    ) {
        let slot = self.slot(element, asks, around);
        self.current().slots.push(slot);
        if element.name != "td" && asks != Asks::Choice {
            return *out += FIELD;
        }
        element.write_start(out);
        let first_choice = element.elements().find(|part| part.has_class("choice"));
        for child in element.children.iter().filter(|_| asks == Asks::Choice) {
            match child {
                Node::Element(choice) if first_choice.is_some_and(|first| ptr::eq(first, choice)) => {
                    *out += FIELD
                }
                Node::Element(choice) if choice.has_class("choice") => {}
                Node::Element(other) => *out += &other.html(),
                Node::Text(text) => element.write_text(text, out),
            }
        }
        if asks != Asks::Choice {
            *out += FIELD;
        }
        element.write_end(out);
    }

    fn slot(&self, element: &Element, asks: Asks, around: Surroundings) -> Slot {
        let choices = || element.elements().filter(|part| part.has_class("choice"));
        let others = element.find(&|part| part.attribute("data-also").is_some());
        let answers = match asks {
            Asks::Position => Vec::new(),
            Asks::Moves => element.elements().filter_map(answer_in).collect(),
            Asks::Choice => choices().filter(|part| part.has_class("chosen")).map(words).collect(),
            _ => answer_in(element).into_iter().chain(others.map(words)).collect(),
        };
        let in_a_menu = element.attribute("data-choices").into_iter().flat_map(|choices| choices.split('\t'));
        let in_a_menu = in_a_menu.map(|choice| choice.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
        Slot {
            asks,
            label: self.label(element, asks, around),
            row: around.row.map(|(_, first)| first),
            choices: choices().map(words).chain(in_a_menu).collect(),
            lines: element.find(&|part| part.has_class("rules")).map_or(1, |rules| rules.elements().count()),
            board: None,
            answers,
            answer_html: element
                .find(&|part| part.has_class("answer"))
                .map(Element::inner_html)
                .unwrap_or_default(),
        }
    }

    fn label(&self, blank: &Element, asks: Asks, around: Surroundings) -> String {
        let in_the_figure = |test: &dyn Fn(&Element) -> bool| around.figure?.find(&test);
        let picture = || {
            let picture = in_the_figure(&|part| part.attribute("aria-label").is_some())?;
            picture.attribute("aria-label").map(String::from)
        };
        let label = match (asks, around.row, around.sentence) {
            (_, Some((row, _)), _) => Some(cell_label(blank, row, around.table)),
            (Asks::Choice, ..) => picture(),
            (Asks::Position, ..) => {
                in_the_figure(&|part| part.name == "figcaption").map(|caption| sentence(caption, None))
            }
            (_, _, Some(around)) => Some(sentence(around, Some(blank))),
            _ => None,
        };
        let says_something = |label: &String| label.contains(char::is_alphanumeric);
        label.filter(says_something).or_else(picture).unwrap_or_else(|| self.last_paragraph.clone())
    }
}

/// An element's words as plain text, with a line in the place of the blank that is `meant`.
fn sentence(element: &Element, meant: Option<&Element>) -> String {
    let stand_in = |part: &Element| {
        let is_meant = meant.is_some_and(|meant| ptr::eq(meant, part));
        part.has_class("gap").then_some(if is_meant { THIS_BLANK } else { OTHER_BLANK })
    };
    formula::plain(&words_with(element, &stand_in))
}

/// The headings of a cell's row and of its column.
fn cell_label(blank: &Element, row: &Element, table: Option<&Element>) -> String {
    let holds_it = |cell: &Element| cell.find(&|part| ptr::eq(part, blank)).is_some();
    let column = row.elements().position(holds_it).unwrap_or(0);
    let top = table.and_then(|table| table.find(&|part| part.name == "tr")).filter(|top| !ptr::eq(*top, row));
    let [corner, above] = [0, column].map(|place| top.and_then(|top| top.elements().nth(place)));
    let beside = row.elements().next().filter(|_| column > 0);
    // A value at the head of a row or a column means little without the heading in the corner.
    let heading = |cell: &Element| match corner.filter(|_| cell.name == "td") {
        Some(corner) => format!("{} {}", sentence(corner, None), sentence(cell, None)),
        None => sentence(cell, None),
    };
    beside.into_iter().chain(above).map(heading).collect::<Vec<_>>().join(", ")
}
