//! A page as a tree. It forgives what people leave out of HTML that they write by hand.

use std::collections::BTreeMap;

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Deeper tags are ignored, and what they hold is kept.
const DEEPEST: usize = 60;
const EMPTY: [&str; 8] = ["br", "col", "hr", "img", "input", "link", "meta", "wbr"];
const UNSEEN: [&str; 5] = ["head", "script", "style", "template", "title"];
const BLOCKS: [&str; 28] = [
    "article",
    "aside",
    "blockquote",
    "body",
    "center",
    "dd",
    "div",
    "dl",
    "dt",
    "figcaption",
    "figure",
    "footer",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "html",
    "li",
    "ol",
    "p",
    "pre",
    "section",
    "table",
    "ul",
];

pub(super) enum Node {
    Text(String),
    Element(Element),
}

#[derive(Default)]
pub(super) struct Element {
    pub name: String,
    attributes: BTreeMap<String, String>,
    pub children: Vec<Node>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.attribute("class")
            .is_some_and(|classes| classes.split_whitespace().any(|listed| listed == class))
    }

    /// The properties of its own style, with their values.
    pub fn styles(&self) -> impl Iterator<Item = (&str, &str)> {
        let rules = self.attribute("style").unwrap_or_default().split(';');
        rules.filter_map(|rule| rule.split_once(':')).map(|(name, value)| (name.trim(), value.trim()))
    }

    /// The number that its own style gives a property, in a unit.
    pub fn styled(&self, property: &str, unit: &str) -> Option<f64> {
        let (_, value) = self.styles().find(|(name, _)| *name == property)?;
        value.strip_suffix(unit)?.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
    }

    /// A block, or something that holds one.
    pub fn is_block(&self) -> bool {
        self.find(&|element| BLOCKS.contains(&element.name.as_str()) || element.has_class("equations"))
            .is_some()
    }

    pub fn is_seen(&self) -> bool {
        !UNSEEN.contains(&self.name.as_str())
    }

    pub fn elements(&self) -> impl Iterator<Item = &Element> {
        self.children.iter().filter_map(|child| match child {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    /// The first element that passes a test: itself, or one inside it.
    pub fn find(&self, test: &impl Fn(&Element) -> bool) -> Option<&Element> {
        if test(self) { Some(self) } else { self.elements().find_map(|child| child.find(test)) }
    }

    pub fn text(&self) -> String {
        let of = |child: &Node| match child {
            Node::Text(text) => text.clone(),
            Node::Element(element) => element.text(),
        };
        self.children.iter().map(of).collect()
    }

    pub fn write_start(&self, out: &mut String) {
        *out += &format!("<{}", self.name);
        for (name, value) in &self.attributes {
            *out += &format!(" {name}=\"{}\"", escaped(value).replace('"', "&quot;"));
        }
        out.push('>');
    }

    pub fn write_end(&self, out: &mut String) {
        if !EMPTY.contains(&self.name.as_str()) {
            *out += &format!("</{}>", self.name);
        }
    }

    /// Writes text that is directly inside it.
    pub fn write_text(&self, text: &str, out: &mut String) {
        *out += &if matches!(self.name.as_str(), "script" | "style") { text.into() } else { escaped(text) };
    }

    pub fn inner_html(&self) -> String {
        let mut html = String::new();
        for child in &self.children {
            match child {
                Node::Text(text) => self.write_text(text, &mut html),
                Node::Element(element) if element.name == "template" => {}
                Node::Element(element) => html += &element.html(),
            }
        }
        html
    }

    pub fn html(&self) -> String {
        let mut html = String::new();
        self.write_start(&mut html);
        html += &self.inner_html();
        self.write_end(&mut html);
        html
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

pub(super) fn parse(html: &str) -> Element {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut open = vec![Element::default()];
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let attributes =
                    tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect();
                let element = Element { name: text(&tag.name), attributes, children: Vec::new() };
                while open.last().is_some_and(|last| is_ended_by(last, &element)) {
                    close(&mut open);
                }
                let is_whole =
                    tag.self_closing || EMPTY.contains(&element.name.as_str()) || open.len() > DEEPEST;
                open.push(element);
                if is_whole {
                    close(&mut open);
                }
            }
            Token::EndTag(tag) => {
                let depth = open.iter().rposition(|element| element.name.as_bytes() == &tag.name[..]);
                while depth.is_some_and(|depth| open.len() > depth) {
                    close(&mut open);
                }
            }
            Token::String(words) => add(&mut open, Node::Text(text(&words))),
            _ => {}
        }
    }
    while open.len() > 1 {
        close(&mut open);
    }
    open.pop().unwrap_or_default()
}

/// Whether an element whose end tag was left out ends where `next` begins.
fn is_ended_by(open: &Element, next: &Element) -> bool {
    match (open.name.as_str(), next.name.as_str()) {
        ("p", "td" | "th" | "tr") | ("li", "li") | ("td" | "th", "td" | "th" | "tr") | ("tr", "tr") => true,
        ("p", _) => next.is_block(),
        _ => false,
    }
}

fn add(open: &mut [Element], node: Node) {
    if let Some(parent) = open.last_mut() {
        parent.children.push(node);
    }
}

fn close(open: &mut Vec<Element>) {
    if let Some(element) = open.pop() {
        add(open, Node::Element(element));
    }
}
