use easy_ext::ext;
use hanoi_render::internal::{Logo, StyleInternals, TemplatesInternals};
use hanoi_render::{Style, Templates, Theme};
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Game, Words};
use serde::Serialize;

use crate::error::Result;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// The choices that every printed page shares. The default is A4, mono, and the spelling "disc".
#[derive(Clone, Debug)]
#[must_use]
pub struct PageSetup {
    pub(crate) paper: Paper,
    pub(crate) large_print: bool,
    disk: bool,
    pub(crate) title: Option<String>,
    pub(crate) style: Style,
    pub(crate) logo: Option<Logo>,
    /// It is homework, and will not be printed.
    pub(crate) is_on_screen: bool,
}

impl Default for PageSetup {
    fn default() -> PageSetup {
        PageSetup {
            paper: Paper::A4,
            large_print: false,
            disk: false,
            title: None,
            logo: None,
            is_on_screen: false,
            style: Style::new().theme(Theme::Mono),
        }
    }
}

impl PageSetup {
    /// The default setup.
    pub fn new() -> PageSetup {
        PageSetup::default()
    }

    /// Sets the paper.
    pub fn paper(self, paper: Paper) -> PageSetup {
        PageSetup { paper, ..self }
    }

    /// Sets 18-point type and larger figures, if true.
    pub fn large_print(self, large_print: bool) -> PageSetup {
        PageSetup { large_print, ..self }
    }

    /// Writes "disk" for "disc", if true.
    pub fn spell_disk(self, disk: bool) -> PageSetup {
        PageSetup { disk, ..self }
    }

    /// Sets the heading, in place of the game's name.
    pub fn title(self, title: &str) -> PageSetup {
        PageSetup { title: Some(one_line(title)), ..self }
    }

    /// Sets the look, theme and suit of the figures, and the words of the whole page.
    pub fn style(self, style: Style) -> PageSetup {
        PageSetup { style, ..self }
    }

    pub(crate) fn words(&self, game: Game, templates: &Templates) -> Words {
        let words = self.style.words_for(game).with_catalogue_of(templates.words());
        if self.disk { words.spell_disk(true) } else { words }
    }

    /// Renders a template with its `own` variables and those that every printed page has.
    pub(crate) fn render(
        &self,
        name: &str,
        variables: impl Serialize,
        words: &Words,
        templates: &Templates,
    ) -> Result<String> {
        Ok(templates.render(name, &self.variables(variables, self.title.as_deref()), words)?)
    }

    pub(crate) fn variables(&self, variables: impl Serialize, title: Option<&str>) -> impl Serialize {
        let paper = if self.paper == Paper::Letter { "letter" } else { "a4" };
        Page { paper, large_print: self.large_print, on_screen: self.is_on_screen, title, variables }
    }
}

#[ext(PageSetupInternals)]
#[allow(missing_docs)]
impl PageSetup {
    pub fn logo(self, logo: Option<Logo>) -> PageSetup {
        PageSetup { logo, ..self }
    }
}

#[derive(Serialize)]
struct Page<'a, Variables> {
    paper: &'static str,
    large_print: bool,
    on_screen: bool,
    title: Option<&'a str>,
    #[serde(flatten)]
    variables: Variables,
}

/// Text without control characters or runs of spaces.
pub(crate) fn one_line(text: &str) -> String {
    text.split(|c: char| c.is_control() || c == ' ' || c == '\u{a0}')
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
