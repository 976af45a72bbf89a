//! A teacher's own exercise, which is one template.

use hanoi_render::internal::TemplatesInternals;
use hanoi_solver::Dice;
use minijinja::{HtmlEscape, Value};
use serde::Serialize;

use super::helpers::{Helpers, draws, listed};
use super::{Entry, InWords, Parts, Question, Setter, ToPlay};
use crate::error::{Result, Unusable};

const USUAL_MINUTES: u32 = 5;

/// What the teacher's notes say of an exercise, as HTML.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct About {
    title: String,
    minutes: String,
    pub hint: String,
}

impl About {
    /// Of `10` or `5 to 10`, the first.
    pub fn minutes(&self) -> u32 {
        let number =
            self.minutes.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<u8>().ok());
        number.map_or(USUAL_MINUTES, u32::from).max(1)
    }
}

/// As much of a sheet as an exercise may depend on.
#[derive(Serialize)]
struct Trial<'a> {
    q: &'a Value,
    a: Option<InWords>,
    key: bool,
    level: String,
    tier: Option<String>,
    version: &'a str,
    name: (),
}

impl Setter<'_> {
    /// Tries the template on its own, to learn what it says of itself and what it draws.
    pub(super) fn own_exercise(&self, name: &str, version: &str, dice: &Dice) -> Result<Question> {
        let file = format!("exercises/{name}.html");
        let trial = |key: bool| {
            let q = Helpers::value(&self.workshop, dice);
            let variables = Trial {
                q: &q,
                a: key.then_some(InWords {}),
                key,
                level: self.sheet.level.to_string(),
                tier: self.sheet.tier.map(|tier| tier.to_string()),
                version,
                name: (),
            };
            let settings = self.templates.settings_of(
                &file,
                ["title", "minutes", "hint"],
                &self.sheet.page.variables(variables, None),
                self.words,
            );
            settings.map(|settings| (q, settings))
        };
        let ((asked, [title, minutes, hint]), (in_the_key, _)) = (trial(false)?, trial(true)?);
        if draws(&asked) != draws(&in_the_key) {
            return Err(Unusable::DrawsDiffer { file }.into());
        }
        let html = |value: Value| {
            if value.is_safe() { value.to_string() } else { HtmlEscape(&value.to_string()).to_string() }
        };
        let about = About {
            title: html(title.unwrap_or(name.into())),
            minutes: html(minutes.unwrap_or(USUAL_MINUTES.into())),
            hint: hint.map(html).unwrap_or_default(),
        };
        let parts = Parts { asked, ..Parts::new(InWords {}, InWords {}) }
            .playing(listed(&in_the_key).iter().map(ToPlay::whole));
        Ok(Question { entry: Entry::Own(name.to_owned()), parts, about: Some(about) })
    }
}
