//! A worksheet as files: web pages, or the documents that are read from them.

use std::collections::{BTreeMap, BTreeSet};

use easy_ext::ext;
use hanoi_render::Templates;
use hanoi_render::internal::{Document, Stationery, TemplatesInternals};
use hanoi_rules::Words;
use hanoi_rules::internal::{WordsInternals, say};
use serde::Serialize;

use crate::answer_grid::AnswerGrid;
use crate::error::{Result, Unusable};
use crate::exercises::About;
use crate::handout::{Caution, Rendered};
use crate::versions::Shared;
use crate::{PageSetup, Paper, Worksheet};

/// The templates whose effect only a browser can work out, besides a page's own.
const LAYOUT: [&str; 2] = ["print.css", "pages.js"];
const CHARACTERS_SHOWN: usize = 20;
const NAMES_SHOWN: usize = 5;
/// In characters. Even in the widest script, that is within a file system's 255 bytes.
const LONGEST_FILE_NAME: usize = 56;
/// Windows keeps these names for devices, and a web site keeps one for its front page.
const RESERVED_NAMES: [&str; 5] = ["aux", "con", "index", "nul", "prn"];

#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum SheetFile {
    Html,
    Pdf,
    Word,
    Latex,
}

#[allow(missing_docs)]
pub struct SheetFiles {
    pub sheets: Vec<u8>,
    pub key: Vec<u8>,
    /// If they were asked for, each version alone, with a name for its file that has no ending.
    pub versions: Vec<(String, Vec<u8>)>,
    pub cautions: Vec<Caution>,
    pub shared: Shared,
    pub(crate) own_exercises: BTreeMap<String, About>,
}

hanoi_rules::sentences! {
    /// Why we cannot set a PDF ourselves.
    #[derive(Clone, Debug)]
    pub enum NeedsBrowser {
        EditedLayout { file: String } = "browser-edited-layout",
        OwnStyles = "browser-own-styles",
        OwnPictures = "browser-own-pictures",
        Script { characters: String } = "browser-script",
    }
}

/// The variables of `worksheet.html`.
#[derive(Serialize)]
struct Pages<'a> {
    key: bool,
    sheets: &'a [String],
}

/// Some of the pupils whose names have letters that are `missing`, or else some of those letters.
fn who_has(missing: &[char], pupils: &[String]) -> String {
    let names: Vec<&str> = pupils.iter().filter(|name| name.contains(missing)).map(String::as_str).collect();
    match names.len() {
        0 => missing.iter().take(CHARACTERS_SHOWN).collect(),
        1..=NAMES_SHOWN => names.join(", "),
        _ => names[..NAMES_SHOWN].join(", ") + "…",
    }
}

/// A PDF that is true to what a browser would make of the template `page`, or else the reason why there is none.
pub(crate) fn pdf(
    document: &Document,
    page: &str,
    pupils: &[String],
    templates: &Templates,
) -> Result<Vec<u8>> {
    let cause = if let Some(file) = LAYOUT.into_iter().chain([page]).find(|file| templates.has_edited(file)) {
        NeedsBrowser::EditedLayout { file: file.into() }
    } else if document.is_restyled {
        NeedsBrowser::OwnStyles
    } else if document.left_out > 0 {
        NeedsBrowser::OwnPictures
    } else {
        let file = document.to_pdf()?;
        if file.missing.is_empty() {
            return Ok(file.bytes);
        }
        NeedsBrowser::Script { characters: who_has(&file.missing, pupils) }
    };
    Err(Unusable::NeedsBrowser { cause }.into())
}

impl PageSetup {
    pub(crate) fn heading(&self, words: &Words) -> String {
        self.title.clone().unwrap_or_else(|| say!(words, "game-name"))
    }

    pub(crate) fn stationery(&self, title: String, words: &Words) -> Stationery {
        Stationery {
            title,
            is_letter: self.paper == Paper::Letter,
            is_large_print: self.large_print,
            is_duplex: false,
            words: words.clone(),
            style: self.style.clone(),
        }
    }
}

/// Writes the files of one worksheet.
struct Press<'a> {
    format: SheetFile,
    page: &'a PageSetup,
    pupils: &'a [String],
    rendered: &'a Rendered,
    words: &'a Words,
    templates: &'a Templates,
    cautions: Vec<Caution>,
}

impl<'a> Press<'a> {
    fn new(
        format: SheetFile,
        sheet: &'a Worksheet,
        rendered: &'a Rendered,
        words: &'a Words,
        templates: &'a Templates,
    ) -> Press<'a> {
        let (page, pupils, cautions) = (&sheet.page, &sheet.pupils, rendered.cautions.clone());
        Press { format, page, pupils, rendered, words, templates, cautions }
    }

    fn key(&mut self, is_a_grid: bool) -> Result<Vec<u8>> {
        if is_a_grid { self.answer_grid() } else { self.file(&self.rendered.keys, true) }
    }

    fn paper(&self, key: bool) -> Stationery {
        let title = self.page.heading(self.words);
        self.page.stationery(if key { say!(self.words, "sheet-key-title", title) } else { title }, self.words)
    }

    fn read(&self, pages: &[String], key: bool) -> Document {
        self.rendered
            .figures
            .document(pages, Stationery { is_duplex: !key && pages.len() > 1, ..self.paper(key) })
    }

    fn file(&mut self, sheets: &[String], key: bool) -> Result<Vec<u8>> {
        if self.format != SheetFile::Html {
            return self.export(&self.read(sheets, key), "worksheet.html");
        }
        let page = self.page.render("worksheet.html", Pages { key, sheets }, self.words, self.templates)?;
        Ok(self.rendered.figures.with_shared_art(page).into())
    }

    fn answer_grid(&mut self) -> Result<Vec<u8>> {
        let grid = AnswerGrid::new(&self.read(&self.rendered.keys, true), self.pupils, &self.rendered.codes);
        let page = self.page.render("answer-grid.html", grid, self.words, self.templates)?;
        if self.format == SheetFile::Html {
            return Ok(page.into());
        }
        let paper = Stationery { is_large_print: false, ..self.paper(true) };
        self.export(&self.rendered.figures.document(&[page], paper), "answer-grid.html")
    }

    fn export(&mut self, document: &Document, page: &str) -> Result<Vec<u8>> {
        self.cautions.extend((document.left_out > 0).then_some(Caution::PicturesLeftOut));
        Ok(match self.format {
            SheetFile::Word => document.to_word()?,
            SheetFile::Latex => {
                let (file, leaves_out_a_picture) = document.to_latex();
                self.cautions.extend(leaves_out_a_picture.then_some(Caution::NoPixelsInLatex));
                self.cautions.extend(
                    (!file.missing.is_empty())
                        .then(|| Caution::BeyondLatin { characters: who_has(&file.missing, self.pupils) }),
                );
                file.bytes
            }
            SheetFile::Pdf | SheetFile::Html => pdf(document, page, self.pupils, self.templates)?,
        })
    }
}

/// The key alone, as a web page.
pub(crate) fn key_page(
    sheet: &Worksheet,
    rendered: &Rendered,
    words: &Words,
    templates: &Templates,
) -> Result<String> {
    let page = Press::new(SheetFile::Html, sheet, rendered, words, templates).key(sheet.has_answer_grid)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// A pupil's name as far as every file system allows. Their code is added where the name alone would not do.
pub(crate) fn file_names(pupils: &[String], codes: &[String]) -> Vec<String> {
    let allowed =
        |c: char| if c.is_ascii() && !c.is_ascii_alphanumeric() && !" -',".contains(c) { ' ' } else { c };
    let shortened = |pupil: &String| {
        let name: String = pupil.chars().map(allowed).take(LONGEST_FILE_NAME).collect();
        name.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let names: Vec<String> = pupils.iter().map(shortened).collect();
    let folded: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let will_do = |name: &String| {
        !name.is_empty()
            && !RESERVED_NAMES.contains(&name.as_str())
            && folded.iter().filter(|other| *other == name).count() == 1
    };
    let file_name = |(index, code): (usize, &String)| match names.get(index) {
        None => format!("{:03} {code}", index + 1),
        Some(name) if will_do(&folded[index]) => name.clone(),
        Some(name) => format!("{name} ({code})").trim().into(),
    };
    codes.iter().enumerate().map(file_name).collect()
}

#[ext(WorksheetFiles)]
#[allow(missing_docs)]
impl Worksheet {
    pub fn files(&self, format: SheetFile, is_split: bool, templates: &Templates) -> Result<SheetFiles> {
        let words = &self.page.words(self.game, templates);
        let rendered =
            self.render_versions(templates, words, format != SheetFile::Html || self.count() > 1)?;
        let mut press = Press::new(format, self, &rendered, words, templates);
        let sheets = press.file(&rendered.sheets, false)?;
        let key = press.key(self.has_answer_grid)?;
        let mut cautions = std::mem::take(&mut press.cautions);
        // The key mostly has the same cautions as its sheets.
        let mut said = BTreeSet::new();
        cautions.retain(|caution| said.insert(words.say(caution)));
        let names = if is_split { file_names(&self.pupils, &rendered.codes) } else { Vec::new() };
        let alone = |(name, sheet)| Ok((name, press.file(sheet, false)?));
        let versions = names.into_iter().zip(rendered.sheets.chunks(1)).map(alone).collect::<Result<_>>()?;
        Ok(SheetFiles {
            sheets,
            key,
            versions,
            cautions,
            shared: rendered.shared,
            own_exercises: rendered.own_exercises,
        })
    }
}
