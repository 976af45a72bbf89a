//! Worksheets, kits, lessons, and the templates that they are made from.

use hanoi_classroom::internal::homework::{HomeworkFile, WorksheetAsHomework};
use hanoi_classroom::internal::{
    Caution, KitOrder, LessonInternals, PageSetupAsKit, RosterInternals, Shared, SheetFile, SheetFiles, Tier,
    WorksheetFiles, WorksheetInternals,
};
use hanoi_classroom::{Lesson, Level, Roster, Worksheet};
use hanoi_rules::internal::{Fact, WordsInternals, message};
use hanoi_rules::{Attempt, Game, Setup};

use super::Work;
use super::game::Played;
use crate::fault::{Fault, Remark, Result, Warning};
use crate::format::{HomeworkFormat, KitFormat, PagesFormat, SheetFormat};
use crate::options::*;
use crate::seal::SPLIT_FOLDER;
use crate::{Format, Job};

const MAX_NAME_COLUMNS: usize = 8;

impl Work<'_> {
    pub(super) fn worksheet(&mut self) -> Result {
        let attempt = self.attempt()?;
        let sheet = self.plan_worksheet(attempt, self.request.get(&TIER))?;
        self.found.shows_code = sheet.shows_code();
        let format = match self.request.format_among()? {
            SheetFormat::Html => SheetFile::Html,
            SheetFormat::Docx => SheetFile::Word,
            SheetFormat::Pdf => SheetFile::Pdf,
            SheetFormat::Tex => SheetFile::Latex,
        };
        let files = sheet.files(format, self.request.value(&SPLIT), &self.request.templates)?;
        self.deliver_sheets(files, self.request.format)
    }

    pub(super) fn homework(&mut self) -> Result {
        let (request, attempt) = (self.request, self.attempt()?);
        let sheet = self.plan_worksheet(attempt, request.get(&TIER))?.copies(request.value(&HOMEWORK_COPIES));
        self.found.shows_code = sheet.shows_code();
        let format = match request.format_among()? {
            HomeworkFormat::Html => HomeworkFile::Page,
            HomeworkFormat::Scorm => HomeworkFile::Scorm,
        };
        let files =
            sheet.homework(format, request.value(&PRACTICE), request.value(&SPLIT), &request.templates)?;
        let is_a_package = request.meant.unwrap_or(request.format) == Format::Scorm;
        self.note(if is_a_package { Remark::Package } else { Remark::Homework });
        self.deliver_sheets(files, Format::Html)
    }

    fn deliver_sheets(&mut self, files: SheetFiles, format_of_the_key: Format) -> Result {
        let ending = self.request.format.extension();
        self.caution(files.cautions, &files.shared);
        self.deliver(files.sheets)?;
        self.add_file(&format!("key.{}", format_of_the_key.extension()), files.key)?;
        for (name, file) in files.versions {
            self.add_file(&format!("{SPLIT_FOLDER}{name}.{ending}"), file)?;
        }
        Ok(())
    }

    pub(super) fn kit(&mut self) -> Result {
        let request = self.request;
        let order = KitOrder {
            game: request.value(&GAME),
            pieces: request.value(&KIT_PIECES),
            pegs: Setup::new().pegs(request.value(&PEGS)).build()?.pegs(),
            squares: request.value(&SQUARES),
        };
        let kit = match request.format_among()? {
            KitFormat::Html => self.page()?.kit_html(order, &request.templates)?.into(),
            KitFormat::Pdf => self.page()?.kit_pdf(order, &request.templates)?,
        };
        self.deliver(kit)
    }

    pub(super) fn lesson(&mut self) -> Result {
        let PagesFormat::Html = self.request.format_among()?;
        let Played { replay, attempt } = self.play()?;
        self.found.shows_a_move = true;
        let (request, game) = (self.request, replay.puzzle().game());
        // A seed or a choice of exercises may have a printed key behind it.
        let is_chosen =
            request.has(&TIER) || request.has(&SEED) || request.has(&EXERCISES) || request.has(&MOVES);
        let has_three_tiers =
            !is_chosen && Lesson::can_have_tiers(self.level(game), game, &request.templates);
        if !is_chosen && !has_three_tiers {
            self.note(Remark::ClassicSheet);
        }
        let tier = request.get(&TIER).or(has_three_tiers.then_some(Tier::Core));
        let lesson = Lesson::new(&replay, self.plan_worksheet(attempt, tier)?)
            .with_three_tiers(has_three_tiers)
            .minutes(self.minutes())
            .style(self.style()?)
            .without_hints(self.request.value(&NO_HINTS));
        self.found.shows_code = lesson.shows_code();
        let (cautions, shared) =
            lesson.try_write(&self.request.templates, &mut |name, bytes| self.add_file(name, bytes))?;
        self.warn_if_the_player_may_tell();
        self.caution(cautions, &shared);
        Ok(())
    }

    pub(super) fn minutes(&self) -> Option<u32> {
        self.request.get(&LESSON_MINUTES).map(|minutes| minutes as u32)
    }

    fn caution(&mut self, cautions: Vec<Caution>, shared: &Shared) {
        for cause in cautions {
            self.warn(Warning::Handout { cause });
        }
        let (all, some) = (&shared.by_all, &shared.by_some_neighbours);
        let mut clauses = Vec::new();
        if !all.is_empty() {
            clauses.push(message!("remark-shared-by-all", count = all.len(), numbers = all));
        }
        if !some.is_empty() {
            clauses.push(message!("remark-shared-by-neighbours", count = some.len(), numbers = some));
        }
        if !clauses.is_empty() {
            let what = Fact::clauses(clauses);
            self.note(if self.request.value(&DISTINCT) {
                Remark::StillShared { what }
            } else {
                Remark::Shared { what }
            });
        }
    }

    /// A seed or a choice of exercises may have a printed key behind it, so they keep the level that they had.
    pub(super) fn level(&mut self, game: Game) -> Level {
        let (request, level) = (self.request, self.request.value(&LEVEL));
        if matches!(request.job, Job::Worksheet | Job::Homework) || request.has(&LESSON_LEVEL) {
            return level;
        }
        let usual = Lesson::usual_level(game, &request.templates);
        if !request.has(&EXERCISES) && !request.has(&SEED) {
            return usual;
        }
        if usual != level {
            let name =
                |level: Level| self.told.say_by_name(&format!("level-{level}"), &[]).unwrap_or_default();
            self.note(Remark::LevelKept { level: name(level), usual: name(usual) });
        }
        level
    }

    fn plan_worksheet(&mut self, attempt: Option<Attempt>, tier: Option<Tier>) -> Result<Worksheet> {
        let request = self.request;
        let game = request.value(&GAME);
        if attempt.is_none() {
            self.told = self.told.for_game(game);
        }
        let exercises: Vec<String> =
            request.get(&EXERCISES).into_iter().flatten().map(|name| name.0).collect();
        let mut sheet = Worksheet::new(game)
            .level(self.level(game))
            .tier(tier.filter(|_| attempt.is_none() || !exercises.is_empty()))
            .exercises_named(&exercises, &request.templates)?
            .copies(request.value(&COPIES))
            .distinct(request.value(&DISTINCT))
            .answer_grid(request.value(&ANSWER_GRID))
            .page(self.page()?)
            .seed(&request.get(&SEED).unwrap_or_default());
        self.found.shows_a_loop = attempt.is_none() && sheet.shows_a_loop();
        if let Some(roster) = self.roster()? {
            sheet = sheet.pupils(roster.names);
        }
        if let Some(attempt) = attempt {
            return Ok(sheet.about(attempt));
        }
        let describes_a_puzzle =
            request.gives_a_start() || request.has(&PEGS) || request.has(&RULE) || request.has(&GOAL);
        if describes_a_puzzle || (request.has(&PAR) && game != Game::Patience) {
            let sheet = sheet.puzzle(self.setup()?.build()?);
            // Even a plain tower has an effect, if only its position gives the size.
            let gives_the_size = !request.has(&DISCS)
                && [request.get(&START), request.get(&GOAL)].iter().flatten().any(|end| end.contains('/'));
            self.found.is_scrambled_instead = !sheet.has_own_puzzle() && !gives_the_size;
            match (sheet.has_own_puzzle(), sheet.has_solve()) {
                (true, true) => self.note(Remark::OnlyInSolve),
                (true, false) => self.warn(Warning::PuzzleNotOnSheet),
                (false, _) if gives_the_size => self.note(Remark::OnlyTheSize),
                (false, _) => {}
            }
            return Ok(sheet);
        }
        if let Some(pieces) = request.get(&DISCS) {
            sheet = sheet.pieces(pieces);
        }
        if let Some(par) = request.get(&PAR) {
            sheet = sheet.par(par);
        }
        if game == Game::Patience && sheet.has_solve() {
            self.note(Remark::OwnDeals);
        }
        Ok(sheet)
    }

    pub fn roster(&mut self) -> Result<Option<Roster>> {
        let Some((file, bytes)) = self.read(&ROSTER)? else { return Ok(None) };
        let columns = self.request.get(&NAME_COLUMNS).unwrap_or_default();
        if columns.len() > MAX_NAME_COLUMNS {
            return Err(Fault::of_option(
                &NAME_COLUMNS,
                message!("roster-too-many-columns", most = MAX_NAME_COLUMNS),
            ));
        }
        let roster = Roster::try_read(&bytes, &columns, &self.words)
            .map_err(|fault| Fault::InFile(file.clone(), Box::new(fault.into())))?;
        let what = message!("because", cause = Fact::clauses(roster.reading().to_vec()));
        self.note(Remark::Roster { file, what });
        Ok(Some(roster))
    }
}
