mod paper;
mod screens;

use std::collections::BTreeMap;

use easy_ext::ext;
use hanoi_render::internal::{StyleInternals, TemplatesInternals};
use hanoi_render::{Style, Templates};
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Game, Replay, Words};
use hanoi_solver::{Solution, solve};
use serde::Serialize;

use crate::error::Result;
use crate::exercises::About;
use crate::handout::Caution;
use crate::plan::{Plan, Teller, Told};
use crate::versions::Shared;
use crate::worksheet::WorksheetInternals;
use crate::{Exercise, Level, Worksheet};

/// The most moves in a lesson's animation, frames and PDF, and in its PowerPoint file.
const MOST_SHOWN: u128 = 1023;
const MOST_IN_POWERPOINT: u128 = 63;
/// The most pieces whose recursion is traced call by call.
const MOST_TRACED: usize = 5;

/// Everything for teaching one game, as the files of one folder with an `index.html`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Lesson {
    replay: Replay,
    worksheet: Worksheet,
    style: Style,
    is_without_hints: bool,
    minutes: Option<u32>,
    has_three_tiers: bool,
}

/// The variables of `lesson.html`, `notes.html` and `ticket.html`.
#[derive(Serialize)]
struct Contents {
    pieces: usize,
    pegs: usize,
    rule: String,
    moves: String,
    own_list: bool,
    illegal: bool,
    /// Whether the lesson's puzzle starts and ends as one sorted stack.
    whole_tower: bool,
    shortest: Option<String>,
    proved: bool,
    shown: Option<u64>,
    in_powerpoint: Option<u64>,
    frames: usize,
    level: String,
    exercises: Vec<String>,
    own_exercises: BTreeMap<String, About>,
    plan: Told,
    has_tiers: bool,
    diagrams: Vec<&'static str>,
    files: Vec<String>,
}

/// Takes each file's path in the folder, and its bytes.
type Save<'a> = &'a mut dyn FnMut(&str, Vec<u8>) -> std::io::Result<()>;

impl Lesson {
    /// A lesson on `replay`, with this worksheet.
    pub fn new(replay: &Replay, worksheet: Worksheet) -> Lesson {
        Lesson {
            replay: replay.clone(),
            worksheet,
            style: Style::new(),
            is_without_hints: false,
            minutes: None,
            has_three_tiers: false,
        }
    }

    /// Leaves the hints out of the player, if true.
    pub fn without_hints(self, is_without_hints: bool) -> Lesson {
        Lesson { is_without_hints, ..self }
    }

    /// Sets the style of the pictures for the screen.
    pub fn style(self, style: Style) -> Lesson {
        Lesson { style, ..self }
    }

    fn is_traced(&self) -> bool {
        self.replay.textbook_pegs().is_some() && self.replay.puzzle().pieces() <= MOST_TRACED
    }

    /// The pages and the screens share their words, whichever of the two was given a spelling or names.
    pub(crate) fn words(&self, templates: &Templates) -> Words {
        let game = self.replay.puzzle().game();
        let on_screen = self.style.words_for(game);
        let mut words = self.worksheet.page.words(game, templates);
        if words.own_peg_names().is_empty() {
            words = words.peg_names(on_screen.own_peg_names());
        }
        if on_screen.spelling() == "disk" { words.spell_disk(true) } else { words }
    }

    fn write_files(
        &self,
        templates: &Templates,
        words: &Words,
        files: &mut Files,
    ) -> Result<(Vec<Caution>, Shared)> {
        let (replay, puzzle, page) = (&self.replay, self.replay.puzzle(), &self.worksheet.page);
        let best = solve(puzzle).ok();

        let sheets = self.sheets();
        let (mut shared, mut own_exercises) = (Shared::default(), BTreeMap::new());
        for (name, sheet) in &sheets {
            let made = Lesson::add_sheet(name, sheet, templates, files)?;
            if name == "worksheet" {
                (shared, own_exercises) = (made.shared, made.own_exercises);
            }
        }
        // The last has every question that any has.
        let plan = Plan::with_sheet(puzzle, &sheets[sheets.len() - 1].1, &own_exercises, self.minutes);
        self.add_kit(templates, files)?;
        self.talks(&plan, files)?;
        self.players(templates, files)?;
        let frames = self.moving_pictures(files)?;
        let diagrams = self.diagrams(best.as_ref().map(Solution::replay).as_ref(), files)?;

        let mut contents = Contents {
            pieces: puzzle.pieces(),
            pegs: puzzle.pegs(),
            rule: puzzle.rule().to_string(),
            moves: words.number(replay.count()),
            illegal: replay.refusal().is_some(),
            whole_tower: puzzle.start().tower_peg().is_some()
                && puzzle.goal_positions()[0].tower_peg().is_some(),
            own_list: self.worksheet.attempt.is_some(),
            shortest: best.as_ref().map(|best| words.number(best.count())),
            proved: best.as_ref().is_some_and(|best| best.proof().is_proved()),
            shown: (replay.count() > MOST_SHOWN).then_some(MOST_SHOWN as u64),
            in_powerpoint: (replay.count() > MOST_IN_POWERPOINT).then_some(MOST_IN_POWERPOINT as u64),
            frames,
            level: self.worksheet.level.to_string(),
            exercises: Vec::new(),
            own_exercises,
            plan: Teller::new(plan.level, words).tell(&plan),
            has_tiers: self.has_three_tiers,
            diagrams,
            files: files.names.clone(),
        };
        // A teacher's notes may be older than an exercise, and then they fail on it. If they
        // also fail on one that they have always known, they have a mistake, which is reported.
        let mut notes_can_list = |name: &String| {
            contents.exercises = vec![name.clone()];
            page.render("notes.html", &contents, words, templates).is_ok()
        };
        let may_be_older = templates.has_own("notes.html") && notes_can_list(&Exercise::Table.to_string());
        let names = plan.exercises.iter().map(ToString::to_string);
        let (listed, unlisted): (Vec<String>, Vec<String>) =
            names.partition(|name| !may_be_older || notes_can_list(name));
        contents.exercises = listed;
        if !unlisted.is_empty() {
            files.cautions.push(Caution::NotInNotes { names: unlisted });
        }
        files.add("frames.html", page.render("frames.html", &contents, words, templates)?)?;
        self.add_notes_and_ticket(&contents, words, templates, files)?;
        contents.files.clone_from(&files.names);
        files.add("index.html", page.render("lesson.html", &contents, words, templates)?)?;
        Ok((std::mem::take(&mut files.cautions), shared))
    }
}

#[ext(LessonInternals)]
#[allow(missing_docs)]
impl Lesson {
    /// The level of a lesson for which none was chosen. A teacher who has reworded the secondary
    /// exercises, and not the club's, expects to see that work.
    pub fn usual_level(game: Game, templates: &Templates) -> Level {
        let is_edited = |level: Level| {
            level.exercises_for(game).iter().any(|name| templates.has_own(&format!("exercises/{name}.html")))
        };
        let keeps_secondary =
            game == Game::Towers || (is_edited(Level::Secondary) && !is_edited(Level::Club));
        if keeps_secondary { Level::Secondary } else { Level::Club }
    }

    /// A teacher who has reworded a level's own exercises, or whose pages are from before the tiers, expects to see that work.
    pub fn can_have_tiers(level: Level, game: Game, templates: &Templates) -> bool {
        let reworded: Vec<&str> = templates.words().own_ids().collect();
        let knows_the_tiers = reworded.contains(&"tier-core");
        let is_edited = |name: &Exercise| {
            let is_its_own = |id: &&str| id.starts_with(&format!("{name}-"));
            templates.has_edited(&format!("exercises/{name}.html"))
                || (!knows_the_tiers && reworded.iter().any(is_its_own))
        };
        let needed = [("sheet.html", "tier"), ("notes.html", "plan"), ("lesson.html", "has_tiers")];
        !level.exercises_for(game).iter().any(is_edited)
            && !needed.iter().any(|(file, variable)| templates.lacks(file, variable))
    }

    /// Gives it a sheet for each tier, in place of one.
    pub fn with_three_tiers(self, has_three_tiers: bool) -> Lesson {
        Lesson { has_three_tiers, ..self }
    }

    pub fn minutes(self, minutes: Option<u32>) -> Lesson {
        Lesson { minutes, ..self }
    }

    pub fn try_write(
        &self,
        templates: &Templates,
        save: &mut dyn FnMut(&str, Vec<u8>) -> std::io::Result<()>,
    ) -> Result<(Vec<Caution>, Shared)> {
        let words = self.words(templates);
        let mut lesson = self.clone();
        lesson.style = lesson.style.words(words.clone());
        lesson.worksheet.page.style = lesson.worksheet.page.style.words(words.clone());
        lesson.write_files(templates, &words, &mut Files { save, names: Vec::new(), cautions: Vec::new() })
    }

    pub fn shows_code(&self) -> bool {
        self.is_traced() || self.worksheet.shows_code() || self.worksheet.level == Level::Programming
    }
}

struct Files<'a> {
    save: Save<'a>,
    names: Vec<String>,
    cautions: Vec<Caution>,
}

impl Files<'_> {
    fn add(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Result<()> {
        self.names.push(name.to_owned());
        Ok((self.save)(name, bytes.into())?)
    }
}
