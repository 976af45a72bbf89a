//! What the templates get from [`Words`]: the function `say`, and the names of things.

use std::fmt;
use std::sync::Arc;

use hanoi_rules::internal::{Fact, WordsInternals, formula};
use hanoi_rules::{Goal, MAX_PEGS, Peg, Words};
use minijinja::value::{Enumerator, Kwargs, Object, ObjectRepr, ValueKind};
use minijinja::{Error, ErrorKind, HtmlEscape, State, Value, context};
use serde::Serialize;

/// The variables of `words.html` that are messages too.
const NOUNS: [&str; 11] =
    ["disc", "piece", "pieces", "peg", "pegs", "tower", "on", "largest", "smallest", "smaller", "game_name"];

/// The variables that every template has.
pub(super) fn globals(words: &Words, on_screen: bool) -> Value {
    let speaker = words.clone();
    context! {
        on_screen,
        game => words.game().to_string(),
        spelling => words.spelling(),
        peg_names => Peg::first(MAX_PEGS).map(|peg| words.peg(peg)).collect::<Vec<_>>(),
        named_pegs => !words.own_peg_names().is_empty(),
        say => Value::from_function(move |id: &str, values: Kwargs| say(&speaker, id, &values, on_screen)),
    }
}

fn say(words: &Words, id: &str, values: &Kwargs, on_screen: bool) -> Result<Value, Error> {
    let mut facts = Vec::new();
    for name in values.args() {
        facts.push((name, fact(&values.get(name)?)?));
    }
    let html = if on_screen { say_on_screen(words, id, &facts) } else { words.say_in_html(id, &facts) };
    Ok(Value::from_safe_string(html.map_err(|problem| Error::new(ErrorKind::InvalidOperation, problem))?))
}

/// A message as HTML, in its wording for homework if it has one. A teacher who has reworded it keeps their own.
pub fn say_on_screen(words: &Words, id: &str, facts: &[(&str, Fact)]) -> Result<String, String> {
    let (on_paper, variant) = (words.say_in_html(id, facts)?, format!("{id}-on-screen"));
    let Ok(on_screen) = words.say_in_html(&variant, facts) else { return Ok(on_paper) };
    let is_reworded = |id: &str, said: &String| {
        let built_in = || Words::in_language(words.language()).unwrap_or_default();
        words.own_ids().any(|own| own == id)
            && words.with_catalogue_of(&built_in()).say_in_html(id, facts).as_ref() != Ok(said)
    };
    Ok(if is_reworded(id, &on_paper) && !is_reworded(&variant, &on_screen) { on_paper } else { on_screen })
}

fn fact(value: &Value) -> Result<Fact, Error> {
    let text = value.to_string();
    Ok(match value.kind() {
        ValueKind::Undefined => return Err(ErrorKind::UndefinedError.into()),
        ValueKind::Bool => Fact::Text(value.is_true().to_string()),
        ValueKind::Number => Fact::Number(text),
        // Counts come to a template as text, since they may be huge, and one of them still needs its singular.
        ValueKind::String if text == "1" => Fact::Number(text),
        ValueKind::Seq => Fact::List(value.try_iter()?.map(|item| fact(&item)).collect::<Result<_, _>>()?),
        _ if value.is_safe() => Fact::Text(text),
        _ => Fact::Text(HtmlEscape(&text).to_string()),
    })
}

/// The filter `sentence`: a remark that was worded for a terminal, with a capital, and its `quotations` set as code.
pub(super) fn sentence(remark: &str) -> Value {
    let mut letters = remark.chars();
    let remark: String = match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    };
    let parts: Vec<&str> = remark.split('`').collect();
    let set = |(index, part): (usize, &&str)| match (index % 2 == 1, index + 1 < parts.len()) {
        (true, true) => format!("<code>{}</code>", HtmlEscape(part)),
        // A mark with no partner is the pupil's own.
        (true, false) => format!("`{}", HtmlEscape(part)),
        (false, _) => HtmlEscape(part).to_string(),
    };
    Value::from_safe_string(parts.iter().enumerate().map(set).collect())
}

/// The filter `with_formulas`: an answer that was read from a key, with its formulas set again.
pub(super) fn with_formulas(answer: &str) -> Value {
    Value::from_safe_string(formula::in_html(
        &answer.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
    ))
}

/// A noun that a teacher changed in `words.html` changes in every sentence of the page.
pub(super) fn with_nouns_of(edited: &State, words: &Words) -> Words {
    let mut changes = String::new();
    for noun in NOUNS {
        let id = noun.replace('_', "-");
        let Some(Ok(Fact::Text(wording))) = edited.lookup(noun).map(|value| fact(&value)) else { continue };
        if words.say_in_html(&id, &[]).as_ref() != Ok(&wording) {
            let literal: String = wording.chars().map(|c| format!("\\U{:06x}", u32::from(c))).collect();
            changes += &format!("{id} = {{\"{literal}\"}}\n");
        }
    }
    words.overridden(&changes).expect("a message that is one literal is valid")
}

/// A goal, for a template: a peg's name, `any`, or a position.
#[derive(Serialize)]
#[serde(transparent)]
pub struct GoalName(Value);

impl GoalName {
    #[allow(missing_docs)]
    pub fn new(goal: &Goal, words: &Words) -> GoalName {
        GoalName(match goal {
            Goal::Peg(peg) if words.own_peg_names().is_empty() => peg.to_string().into(),
            Goal::Peg(peg) => Value::from_object(PegName(words.peg(*peg))),
            other => other.to_string().into(),
        })
    }

    /// A position that the page draws.
    pub fn drawn() -> GoalName {
        GoalName("position".into())
    }
}

/// `words.html` tells a peg from any other goal by its length of one, and teachers have copies of
/// that file. So a peg's name has that length, however long it prints.
#[derive(Debug)]
struct PegName(String);

impl Object for PegName {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Iterable
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(vec![Value::from(())])
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
