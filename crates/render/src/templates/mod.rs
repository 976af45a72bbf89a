//! HTML from templates, with its sentences from the catalogue.

mod depth;
mod folder;
mod languages;
mod loader;
mod say;
mod scripts;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error as _;
use std::io::Write;
use std::path::{Path, PathBuf};

use easy_ext::ext;
use hanoi_rules::Words;
use hanoi_rules::internal::{Digits, ENGLISH_CODE, WordsInternals, message};
use minijinja::value::{Serde, merge_maps};
use minijinja::{Environment, ErrorKind, Template, Value, context};
use serde::Serialize;

pub use self::folder::TemplatesFromFolder;
pub use self::languages::TemplateLanguages;
use self::languages::{OwnCatalogues, language_of};
use self::loader::{FUEL, LONE_CALL, LONE_EXERCISE, WORDS, environment};
pub use self::say::{GoalName, say_on_screen};
use self::scripts::ScriptFault;
use crate::error::{RenderFault, Result, TemplateFault};

const MAX_TEMPLATE_BYTES: usize = 4 << 20;
const MAX_PAGE_BYTES: usize = 256 << 20;

/// The HTML templates and their catalogue: the built-in ones, each of which a file can replace.
#[derive(Debug)]
pub struct Templates {
    environment: Environment<'static>,
    /// In the language that is spoken now.
    words: Words,
    catalogues: OwnCatalogues,
    /// Where each replaced template came from.
    origins: BTreeMap<String, PathBuf>,
    edited: BTreeSet<String>,
    /// The first release's script is the whole player, and imports none of the later parts.
    has_old_player_script: bool,
}

/// A teacher's own file.
struct Source {
    name: String,
    origin: PathBuf,
    text: String,
}

impl Source {
    fn decode(name: String, origin: PathBuf, bytes: &[u8]) -> Result<Source> {
        let path = origin.display().to_string();
        if bytes.len() > MAX_TEMPLATE_BYTES {
            return Err(TemplateFault::TooLarge { path, megabytes: MAX_TEMPLATE_BYTES >> 20 }.into());
        }
        let text = hanoi_rules::internal::decode_text(bytes).ok_or(TemplateFault::NotText { path })?;
        Ok(Source { name, origin, text })
    }
}

impl Default for Templates {
    fn default() -> Templates {
        Templates::new()
    }
}

impl Templates {
    /// The built-in templates.
    pub fn new() -> Templates {
        Templates {
            environment: environment(BTreeMap::new()),
            words: Words::new(),
            catalogues: OwnCatalogues::new(),
            origins: BTreeMap::new(),
            edited: BTreeSet::new(),
            has_old_player_script: false,
        }
    }

    /// The name and text of every built-in template.
    pub fn built_in() -> impl Iterator<Item = (&'static str, &'static str)> {
        hanoi_templates::all()
    }

    /// The files that replace a built-in template or add to them.
    pub fn override_paths(&self) -> impl Iterator<Item = &Path> {
        self.origins.values().map(PathBuf::as_path)
    }

    fn context(&self, variables: Value, words: &Words) -> std::result::Result<Value, minijinja::Error> {
        let on_screen = variables.get_attr("on_screen").is_ok_and(|given| given.is_true());
        let context = |words: &Words| merge_maps([say::globals(words, on_screen), variables.clone()]);
        let words = words.with_catalogue_of(&self.words);
        if !self.origins.contains_key(WORDS) {
            return Ok(context(&words));
        }
        let edited = self.environment.get_template(WORDS)?.render_captured(context(&words))?;
        Ok(context(&say::with_nouns_of(edited.state(), &words)))
    }

    fn with_sources(sources: Vec<Source>) -> Result<Templates> {
        let mut catalogues = OwnCatalogues::new();
        let (mut texts, mut origins) = (BTreeMap::new(), BTreeMap::new());
        for Source { name, origin, text } in sources {
            let is_changed = || Templates::built_in().all(|built_in| built_in != (&name, &text));
            if let Some(language) = language_of(&name).filter(|_| is_changed()) {
                let path = origin.display().to_string();
                let words = languages::read(language, &text)
                    .map_err(|cause| TemplateFault::Catalogue { path, cause })?;
                catalogues.insert(language.to_owned(), words);
            }
            if let Some(line) = loader::is_parsed(&name, &text).then(|| depth::too_deep_at(&text)).flatten() {
                let problem = message!("template-too-deep", most = depth::MOST_STEPS);
                let path = origin.display().to_string();
                return Err(TemplateFault::MistakeOnLine { path, line: Digits(line), problem }.into());
            }
            origins.insert(name.clone(), origin);
            texts.insert(name, text);
        }
        let words = catalogues.get(ENGLISH_CODE).cloned().unwrap_or_default();
        let has_old_player_script =
            texts.get("player.js").is_some_and(|script| scripts::imports_nothing(script));
        let is_edited =
            |(name, ours): &(&str, &str)| texts.get(*name).is_some_and(|text| text.lines().ne(ours.lines()));
        let edited = Templates::built_in().filter(is_edited).map(|(name, _)| name.to_owned()).collect();
        Ok(Templates {
            environment: environment(texts),
            words,
            catalogues,
            origins,
            edited,
            has_old_player_script,
        })
    }

    /// Names the innermost template at fault, not the one that included it.
    fn explain(&self, mut error: &minijinja::Error) -> TemplateFault {
        while let Some(inner) = error.source().and_then(|source| source.downcast_ref()) {
            error = inner;
        }
        let path_of =
            |name: &str| self.origins.get(name).map_or(name.to_owned(), |path| path.display().to_string());
        if let Some(ScriptFault { file, line, problem }) =
            error.source().and_then(|source| source.downcast_ref())
        {
            return TemplateFault::MistakeOnLine {
                path: path_of(file),
                line: Digits(*line),
                problem: problem.clone(),
            };
        }
        let name = error.name().unwrap_or("template");
        let path = path_of(name);
        let template = self.environment.get_template(name).ok();
        let culprit = (template.as_ref().zip(error.line()))
            .and_then(|(template, line)| template.source().lines().nth(line.checked_sub(1)?));
        let kind = error.kind().to_string();
        let problem = match (error.kind(), error.detail(), culprit) {
            (ErrorKind::OutOfFuel, ..) => message!("template-too-much-work", most = FUEL),
            (ErrorKind::WriteFailure, ..) => {
                message!("template-page-too-large", megabytes = MAX_PAGE_BYTES >> 20)
            }
            (_, Some(detail), _) => message!("template-detail", kind, detail),
            (_, None, Some(culprit)) => {
                message!(
                    "template-culprit",
                    kind,
                    culprit = culprit.trim().chars().take(120).collect::<String>()
                )
            }
            (_, None, None) => message!("because", cause = kind),
        };
        match error.line() {
            Some(line) => TemplateFault::MistakeOnLine { path, line: Digits(line), problem },
            None => TemplateFault::Mistake { path, problem },
        }
    }
}

#[ext(TemplatesInternals)]
#[allow(missing_docs)]
impl Templates {
    pub fn try_from_texts(
        texts: impl IntoIterator<Item = (impl Into<String>, impl AsRef<[u8]>)>,
    ) -> Result<Templates> {
        let mut sources = Vec::new();
        for (name, text) in texts {
            let name: String = name.into();
            sources.push(Source::decode(name.clone(), name.into(), text.as_ref())?);
        }
        Templates::with_sources(sources)
    }

    /// Those of the files that replace no built-in one, and are not exercises.
    pub fn additions(&self) -> impl Iterator<Item = &Path> {
        let is_unused =
            |name: &str| is_new(name) && exercise_in(name).is_none() && language_of(name).is_none();
        self.origins.iter().filter(move |(name, _)| is_unused(name)).map(|(_, path)| path.as_path())
    }

    /// The names of a teacher's own exercises.
    pub fn own_exercises(&self) -> impl Iterator<Item = &str> {
        self.origins.keys().filter(|name| is_new(name)).filter_map(|name| exercise_in(name))
    }

    pub fn has_own(&self, name: &str) -> bool {
        self.origins.contains_key(name)
    }

    /// Whether a teacher's copy of a template differs from ours, apart from how its lines end.
    pub fn has_edited(&self, name: &str) -> bool {
        self.edited.contains(name)
    }

    /// Whether a teacher's copy of a template never reads a variable, as one from before it would not.
    pub fn lacks(&self, name: &str, variable: &str) -> bool {
        self.has_own(name)
            && self.environment.get_template(name).is_ok_and(|template| !reads(&template, variable))
    }

    /// Whether `parts.html` writes a call from its parts, as the first release's did, and not from its `text`.
    pub fn ignores_text_of_calls(&self) -> bool {
        let written = |text: &str| {
            let call = context! { text, n => 3, from => "A", to => "C", spare => "B" };
            self.render(LONE_CALL, &context! { call }, &self.words).ok()
        };
        self.has_own("parts.html") && written("one()").is_some_and(|one| Some(one) == written("another()"))
    }

    pub fn has_old_player_script(&self) -> bool {
        self.has_old_player_script
    }

    pub fn has_own_catalogue(&self) -> bool {
        self.origins.keys().any(|name| language_of(name).is_some())
    }

    /// The default words, with this set's catalogue.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Renders a template. Every variable is escaped unless the template marks it `safe`.
    pub fn render(&self, name: &str, variables: &impl Serialize, words: &Words) -> Result<String> {
        let mut page = Page(Vec::new());
        let mut render = || {
            let context = self.context(Serde(variables).into(), words)?;
            self.environment.get_template(name)?.render_captured_to(context, &mut page).map(drop)
        };
        render().map_err(|error| self.explain(&error))?;
        String::from_utf8(page.0).map_err(RenderFault::encoding)
    }

    /// The values that an exercise's template gives these names.
    pub fn settings_of<const N: usize>(
        &self,
        exercise: &str,
        names: [&str; N],
        variables: &impl Serialize,
        words: &Words,
    ) -> Result<[Option<Value>; N]> {
        let look_up = || {
            let context =
                self.context(merge_maps([context! { file => exercise }, Serde(variables).into()]), words)?;
            let template = self.environment.get_template(LONE_EXERCISE)?;
            let done = template.render_captured_to(context, Page(Vec::new()))?;
            Ok(names.map(|name| done.state().lookup(name).filter(|value| !value.is_none())))
        };
        Ok(look_up().map_err(|error| self.explain(&error))?)
    }
}

/// Whether a template reads a variable, such as `q.count`, or a field of it.
fn reads(template: &Template, variable: &str) -> bool {
    let is_within = |path: &String| {
        path.strip_prefix(variable).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    template.undeclared_variables(true).iter().any(is_within)
}

fn is_new(name: &str) -> bool {
    Templates::built_in().all(|(other, _)| other != name)
}

fn exercise_in(file: &str) -> Option<&str> {
    file.strip_prefix("exercises/")?.strip_suffix(".html")
}

struct Page(Vec<u8>);

impl Write for Page {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_PAGE_BYTES {
            return Err(std::io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
