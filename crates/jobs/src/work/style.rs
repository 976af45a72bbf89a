//! How pictures and pages look.

use hanoi_classroom::PageSetup;
use hanoi_classroom::internal::PageSetupInternals;
use hanoi_render::internal::{CallStyleAsCode, Colours, Font, Logo, Medium, StyleInternals};
use hanoi_render::{Style, Theme};
use hanoi_rules::Replay;
use hanoi_rules::internal::{Sentence, message};

use super::Work;
use crate::fault::{Fault, Result, Warning};
use crate::options::*;
use crate::{Format, Job};

const MISSING_SHOWN: usize = 20;

impl Work<'_> {
    /// What pictures on a screen and figures on paper share.
    fn board_style(&self) -> Result<Style> {
        let request = self.request;
        let style = Style::new()
            .words(self.words.clone())
            .font(self.font(&FONT)?)
            .bold_font(self.font(&FONT_BOLD)?)
            .colours(self.parsed(&PALETTE, Colours::read)?.unwrap_or_default())
            .suit(request.value(&SUIT))
            .marks(!request.value(&NO_MARKS));
        Ok(match request.get(&LOOK) {
            Some(look) => style.look(look),
            None => style,
        })
    }

    fn font(&self, option: &'static Setting) -> Result<Option<Font>> {
        let font = self.parsed(option, |bytes| Font::read(bytes.to_vec()))?;
        Ok(font.filter(|_| Scope::OwnFont.holds(self.request, &self.found)))
    }

    /// The style of a picture. It warns of any characters that will be drawn as boxes.
    pub(super) fn style(&mut self) -> Result<Style> {
        let request = self.request;

        let mut style = (self.board_style()?)
            .title(&request.get(&TITLE).unwrap_or_default())
            .captions(!request.value(&NO_CAPTIONS))
            .medium(self.medium())
            .blank(request.value(&BLANK))
            .flat(request.value(&FLAT))
            .panels(request.get(&WITH).unwrap_or_default())
            .calls(request.call_style()?);
        if let Some(theme) = request.get(&THEME) {
            style = style.theme(theme);
        }
        if let Some(size) = request.get(&SIZE) {
            style = style.size(size.width, size.height);
        }
        self.warn_of_boxes(&style);
        Ok(style)
    }

    fn medium(&self) -> Medium {
        let (request, holds) = (self.request, |scope: Scope| scope.holds(self.request, &self.found));
        let asked = request.get(&WIDTH).filter(|_| holds(Scope::OwnLayout)).map(|width| width.0);
        Medium {
            millimetres_wide: self.width_on_trial.or(asked),
            dots_an_inch: request.get(&DPI).filter(|_| holds(Scope::OwnLayout)),
            is_transparent: request.value(&TRANSPARENT) && holds(Scope::Clear),
            has_live_text: request.value(&LIVE_TEXT) && holds(Scope::Svg),
        }
    }

    fn warn_of_boxes(&mut self, style: &Style) {
        // A TikZ picture is set in the document's font.
        let is_for_latex = !Scope::OwnFont.holds(self.request, &self.found);
        let missing =
            if is_for_latex { Vec::from_iter(style.beyond_latin()) } else { style.missing_characters() };
        let characters: String = missing.into_iter().take(MISSING_SHOWN).collect();
        if !characters.is_empty() {
            self.warn(if is_for_latex {
                Warning::BeyondLatin { characters }
            } else {
                Warning::MissingGlyphs { characters }
            });
        }
    }

    /// The same, cut to the range of moves that was asked for.
    pub(super) fn style_for(&mut self, replay: &Replay) -> Result<Style> {
        let style = self.style()?;
        let Some(range) = self.request.get(&RANGE) else { return Ok(style) };
        let last = last_move(replay);
        if range.contains(&last) && *range.end() > last {
            self.warn(Warning::RangeCutShort { last });
        }
        Ok(style.range(range))
    }

    pub(super) fn logo(&self) -> Result<Option<Logo>> {
        self.parsed(&LOGO, Logo::read)
    }

    /// What `parse` makes of the file that an option was given, if it was.
    pub(super) fn parsed<T, Why: Sentence>(
        &self,
        option: &'static Setting,
        parse: impl Fn(&[u8]) -> std::result::Result<T, Why>,
    ) -> Result<Option<T>> {
        let Some((file, bytes)) = self.read(option)? else { return Ok(None) };
        parse(&bytes).map(Some).map_err(|what| Fault::of_option(option, message!("about-file", file, what)))
    }

    pub(super) fn page(&mut self) -> Result<PageSetup> {
        let request = self.request;
        // Paper is white, and so is the page of homework.
        let usual = if request.job == Job::Homework { Theme::Colour } else { Theme::Mono };
        let theme = request.get(&PAGE_THEME).filter(|&theme| theme != Theme::Dark).unwrap_or(usual);
        let mut calls = request.call_style()?;
        if matches!(request.job, Job::Worksheet | Job::Homework) && request.has(&ROLES) {
            calls = calls.in_a_language();
        }
        let style = self.board_style()?.theme(theme).calls(calls);
        // A document says for itself what it cannot set.
        if !matches!(request.format, Format::Pdf | Format::Tex) {
            self.warn_of_boxes(&style);
        }
        let page = PageSetup::new()
            .paper(request.value(&PAPER))
            .large_print(request.value(&LARGE_PRINT))
            .logo(self.logo()?)
            .style(style);
        Ok(match request.get(&TITLE) {
            Some(title) => page.title(&title),
            None => page,
        })
    }
}

/// The number of the last move that can be drawn, which may be an illegal one.
pub(super) fn last_move(replay: &Replay) -> u128 {
    replay.refusal().map_or(replay.count(), |refusal| refusal.number)
}
