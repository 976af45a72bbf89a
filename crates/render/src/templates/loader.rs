//! Where each template's text comes from: a teacher's file, ours, or one laid over the other.

use std::collections::BTreeMap;

use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior};

use super::{say, scripts};
use crate::drawing::style_sheet::with_design;

/// Instructions that one page may run.
pub(super) const FUEL: u64 = 5_000_000;
const DEEPEST_RECURSION: usize = 100;

pub(super) const WORDS: &str = "words.html";
/// The templates that only define names for others. A teacher's copy need not define them all.
const LIBRARIES: [&str; 4] = [WORDS, "parts.html", "book.html", "fields.html"];

// No file can have these names.
/// Shows one exercise as a sheet would.
pub(super) const LONE_EXERCISE: &str = "/exercise";
/// Shows one call of the function as an exercise would.
pub(super) const LONE_CALL: &str = "/call";
/// Before a template's name, it means ours even if a teacher has replaced it.
const BUILT_IN: &str = "/built-in/";

pub(super) fn environment(edited: BTreeMap<String, String>) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_fuel(Some(FUEL));
    environment.set_recursion_limit(DEEPEST_RECURSION);
    environment.add_filter("sentence", say::sentence);
    environment.add_filter("with_formulas", say::with_formulas);
    environment.set_loader(move |name| load(name, &edited));
    environment
}

fn built_in(name: &str) -> Option<&'static str> {
    hanoi_templates::all().find(|&(other, _)| other == name).map(|(_, text)| text)
}

fn load(name: &str, edited: &BTreeMap<String, String>) -> Result<Option<String>, Error> {
    let text_of = |name: &str| edited.get(name).map(String::as_str).or_else(|| built_in(name));
    let text = match name {
        LONE_EXERCISE => {
            Some(r#"{% import "words.html" as w %}{% import "parts.html" as p %}{% include file %}"#)
        }
        LONE_CALL => Some(r#"{% import "parts.html" as p %}{{ p.function_call(call) }}"#),
        _ => name.strip_prefix(BUILT_IN).map_or_else(|| text_of(name), |name| built_in(name)),
    };
    let Some(text) = text else { return Ok(None) };
    Ok(Some(match name {
        _ if LIBRARIES.contains(&name) && edited.contains_key(name) => over_ours(name, text),
        // A teacher's copy may be older than the panels.
        "player.css" => {
            verbatim(&with_design(&[text_of("player-parts.css").unwrap_or_default(), text].concat()))
        }
        _ if name.ends_with(".js") => {
            let unusable = |fault| Error::from(ErrorKind::InvalidOperation).with_source(fault);
            verbatim(&scripts::joined(name, text, &text_of).map_err(unusable)?)
        }
        _ if name.ends_with(".css") => verbatim(&with_design(text)),
        _ if name.ends_with(".ftl") => verbatim(text),
        _ => text.to_owned(),
    }))
}

/// Whether MiniJinja will read tags in a file. One that is included as it is could still end its raw block.
pub(super) fn is_parsed(name: &str, text: &str) -> bool {
    ![".js", ".css", ".ftl"].iter().any(|ending| name.ends_with(ending)) || text.contains("endraw")
}

/// Scripts and style sheets are full of braces, so they are included as they are.
fn verbatim(text: &str) -> String {
    format!("{{% raw %}}{text}{{% endraw %}}")
}

/// A teacher's definitions after ours, so that theirs win and ours fill the gaps. No line is added
/// above theirs, since errors give its number.
fn over_ours(name: &str, text: &str) -> String {
    let ours = format!(r#"{{% include "{BUILT_IN}{name}" %}}"#);
    if name != WORDS {
        return ours + text;
    }
    let note_our_levels = "{% set built_in_levels = levels %}";
    let merge_levels =
        "{% if levels is mapping %}{% set levels = dict(built_in_levels, **levels) %}{% endif %}";
    [&ours, note_our_levels, text, merge_levels].concat()
}
