//! The places where a pupil answers. The macros of `parts.html` make them, so a teacher's own exercise has them too.

use hanoi_rules::internal::formula::formula;

use super::html::{Element, Node};

/// What a blank asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    Number,
    Formula,
    Choice,
    Moves,
    Position,
    /// A chart to plot or a diagram to complete.
    Drawing,
    Prose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blank {
    /// The number of its exercise.
    pub exercise: usize,
    pub asks: Asks,
    /// In a table, a number that the blanks of one row share.
    pub row: Option<usize>,
    /// In a key, what is right. Its formulas are marked.
    pub answer: Option<String>,
    /// For prose, the part of the answer that can be ticked, if there is one.
    pub brief: Option<String>,
}

impl Asks {
    fn named(name: &str) -> Option<Asks> {
        Some(match name {
            "number" => Asks::Number,
            "formula" => Asks::Formula,
            "moves" => Asks::Moves,
            "position" => Asks::Position,
            "drawing" => Asks::Drawing,
            _ => return None,
        })
    }
}

/// An element's words on one line, with its formulas marked.
pub(super) fn words(element: &Element) -> String {
    words_with(element, &|_| None)
}

/// The same, with other words in the place of some of its parts.
pub(super) fn words_with(element: &Element, stand_in: &dyn Fn(&Element) -> Option<&'static str>) -> String {
    fn of(element: &Element, stand_in: &dyn Fn(&Element) -> Option<&'static str>) -> String {
        let of_child = |child: &Node| match child {
            Node::Text(text) => text.clone(),
            Node::Element(part) if part.is_seen() => {
                stand_in(part).map_or_else(|| of(part, stand_in), String::from)
            }
            Node::Element(_) => String::new(),
        };
        match element.attribute("data-formula") {
            Some(notation) => formula(notation) + if element.has_class("equations") { ". " } else { "" },
            None if element.name == "br" => " ".into(),
            None => element.children.iter().map(of_child).collect(),
        }
    }
    of(element, stand_in).split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn answer_in(element: &Element) -> Option<String> {
    element.find(&|part| part.has_class("answer")).map(words).filter(|answer| !answer.is_empty())
}

/// What an element asks for, if it is a blank.
pub(super) fn asks(element: &Element) -> Option<Asks> {
    let has_a_part = |class| element.elements().any(|part| part.has_class(class));
    let is_a_cell_to_fill = element.name == "td" && (element.children.is_empty() || has_a_part("answer"));
    let by_its_looks = [
        (element.has_class("gap"), Asks::Number),
        (element.has_class("lines"), Asks::Prose),
        (element.has_class("to-fill"), Asks::Moves),
        (has_a_part("choice"), Asks::Choice),
        (is_a_cell_to_fill, Asks::Number),
    ];
    let declared = element.attribute("data-blank").and_then(Asks::named);
    declared.or(by_its_looks.into_iter().find_map(|(fits, asks)| fits.then_some(asks)))
}

/// Adds the blanks in `element`, which is a part of an exercise.
pub(super) fn find(element: &Element, exercise: usize, blanks: &mut Vec<Blank>) {
    let Some(asks) = asks(element) else {
        let first = blanks.len();
        element.elements().for_each(|part| find(part, exercise, blanks));
        if element.name == "tr" {
            blanks[first..].iter_mut().for_each(|blank| blank.row = Some(first));
        }
        return;
    };
    let answer = match asks {
        Asks::Moves if element.has_class("to-fill") => {
            let moves: Vec<String> = element.elements().filter_map(answer_in).collect();
            (!moves.is_empty()).then(|| moves.join(", "))
        }
        Asks::Choice => element.elements().find(|part| part.has_class("chosen")).map(words),
        _ => answer_in(element),
    };
    let brief = element.find(&|part| part.attribute("data-brief").is_some()).filter(|_| asks == Asks::Prose);
    blanks.push(Blank { exercise, asks, row: None, answer, brief: brief.map(words) });
}
