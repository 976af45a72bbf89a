//! A worksheet's versions, as `sheet.html` renders them.

use std::collections::BTreeMap;
use std::sync::Arc;

use hanoi_render::Templates;
use hanoi_render::internal::TemplatesInternals;
use hanoi_rules::{Game, Words};
use serde::Serialize;

use crate::error::{Result, Unusable};
use crate::exercises::{About, Entry, Games, Intro, Posed, Setter, Tier};
use crate::figures::Figures;
use crate::files::NeedsBrowser;
use crate::kit::{KitPage, cut_outs};
use crate::variables::Figure;
use crate::versions::{Shared, Versions};
use crate::{Exercise, Worksheet};

/// The most versions in a class set.
pub const MAX_COPIES: usize = 500;
const MAX_EXERCISES: usize = 60;
const LOGO_WIDTH: f64 = 190.0;
const LOGO_HEIGHT: f64 = 60.0;

/// A worksheet as two self-contained HTML files in the same layout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Handout {
    /// The pupils' sheets.
    pub sheets: String,
    /// The same sheets with the answers written in.
    pub key: String,
    /// What the teacher should know before printing.
    pub warnings: Vec<String>,
}

hanoi_rules::sentences! {
    /// Something that the teacher should know before printing.
    #[derive(Clone, Debug)]
    pub enum Caution {
        FewVersions { count: usize, copies: usize } = "caution-few-versions",
        NotInNotes { names: Vec<String> } = "caution-not-in-notes",
        NoPlaceForLogo = "caution-no-place-for-logo",
        NoPlaceForSupport = "caution-no-place-for-support",
        NoPdf { cause: NeedsBrowser } = "caution-no-pdf",
        NoPixelsInLatex = "caution-no-pixels-in-latex",
        BeyondLatin { characters: String } = "caution-beyond-latin",
        PicturesLeftOut = "caution-pictures-left-out",
        LeftToTheTeacher { count: usize, numbers: Vec<usize> } = "caution-left-to-the-teacher",
        Resized { game: Game, count: usize, asked: usize } = "caution-resized",
    }
}

/// The variables of `sheet.html`.
#[derive(Serialize)]
struct Sheet<'a> {
    key: bool,
    level: String,
    tier: Option<String>,
    /// A page of them, on a pupil's support sheet.
    cut_outs: Vec<KitPage>,
    name: Option<&'a String>,
    version: &'a str,
    logo: Option<Figure>,
    intro: Intro,
    exercises: Vec<Posed<'a>>,
}

/// Each version as `sheet.html` makes it.
pub(crate) struct Rendered {
    pub sheets: Vec<String>,
    pub keys: Vec<String>,
    pub codes: Vec<String>,
    /// For each version, the games behind each of its exercises.
    pub games: Vec<Vec<Games>>,
    pub figures: Arc<Figures>,
    pub cautions: Vec<Caution>,
    pub shared: Shared,
    /// What a teacher's own exercises say of themselves, by name.
    pub own_exercises: BTreeMap<String, About>,
}

impl Worksheet {
    pub(crate) fn count(&self) -> usize {
        if self.pupils.is_empty() { self.copies } else { self.pupils.len() }
    }

    pub(crate) fn render_versions(
        &self,
        templates: &Templates,
        words: &Words,
        shares_art: bool,
    ) -> Result<Rendered> {
        let (copies, exercises) = (self.count(), self.chosen_exercises());
        if !(1..=MAX_COPIES).contains(&copies) || exercises.len() > MAX_EXERCISES {
            return Err(Unusable::SetTooLarge { copies: MAX_COPIES, exercises: MAX_EXERCISES }.into());
        }
        let setter = Setter::new(self, words, templates, shares_art)?;
        let mut versions = Versions::new(self, &setter, &exercises);
        let logo = self.page.logo.as_ref().map(|logo| logo.scene(LOGO_WIDTH, LOGO_HEIGHT));
        let (mut sheets, mut keys, mut own_exercises) = (Vec::new(), Vec::new(), BTreeMap::new());
        let has_support = self.tier == Some(Tier::Support);
        let cut_outs = if has_support && !self.page.is_on_screen {
            cut_outs(self.game, &setter.figures.style)?
        } else {
            Vec::new()
        };
        let (mut shows_logo, mut codes, mut games) = (false, Vec::new(), Vec::new());
        for copy in 0..copies {
            let name = self.pupils.get(copy);
            let version = versions.draw(name)?;
            for question in version.questions.iter().filter(|_| copy == 0) {
                own_exercises.extend(question.about.clone().map(|about| (question.entry.to_string(), about)));
            }
            for (key, pages) in [(false, &mut sheets), (true, &mut keys)] {
                let sheet = Sheet {
                    key,
                    level: self.level.to_string(),
                    tier: self.tier.map(|tier| tier.to_string()),
                    cut_outs: cut_outs
                        .iter()
                        .filter(|_| !key)
                        .map(|scene| KitPage::of(scene, &setter.figures))
                        .collect(),
                    name,
                    version: &version.code,
                    logo: logo.as_ref().map(|logo| setter.figures.scene(logo)),
                    intro: setter.intro(&exercises)?,
                    exercises: version.questions.iter().map(|question| question.posed(key)).collect(),
                };
                let page = self.page.render("sheet.html", &sheet, words, templates)?;
                shows_logo |= sheet.logo.is_some_and(|logo| page.contains(&logo.svg));
                pages.push(page);
            }
            games.push(version.questions.iter().map(|question| question.games().clone()).collect());
            codes.push(version.code);
        }
        let mut cautions = self.cautions(versions.different(), &exercises);
        if logo.is_some() && !shows_logo {
            cautions.push(Caution::NoPlaceForLogo);
        }
        cautions.extend(
            (has_support && templates.lacks("sheet.html", "tier")).then_some(Caution::NoPlaceForSupport),
        );
        Ok(Rendered {
            sheets,
            keys,
            codes,
            games,
            figures: setter.figures.clone(),
            cautions,
            shared: versions.shared(),
            own_exercises,
        })
    }

    fn cautions(&self, different: usize, exercises: &[Entry]) -> Vec<Caution> {
        let mut cautions = Vec::new();
        if different < self.count() {
            cautions.push(Caution::FewVersions { count: different, copies: self.count() });
        }
        let scrambles = self.puzzle.is_none() && exercises.contains(&Entry::BuiltIn(Exercise::Solve));
        if let Some(asked) = self.pieces.filter(|&pieces| scrambles && pieces != self.pieces_to_solve()) {
            cautions.push(Caution::Resized { game: self.game, count: self.pieces_to_solve(), asked });
        }
        cautions
    }
}
