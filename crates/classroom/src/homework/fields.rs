//! From an exercise's blanks, on a sheet and in its key, to the fields of a question.

use hanoi_render::internal::form::{EmptyBoard, FormExercise, Slot};
use hanoi_render::internal::{Asks, stacks};
use hanoi_rules::internal::{WordsInternals, formula, say};
use hanoi_rules::{Goal, MAX_PEGS, Peg, Position, Setup, Step, Words};
use hanoi_solver::solve;
use minijinja::HtmlEscape;

use super::boards::Boards;
use super::model::{Field, Input, Play, Question, Rule};
use super::typed::{is_a_formula, is_a_fraction, is_a_number};
use crate::error::Result;
use crate::exercises::{Fill, Games, ToPlay, Towers};

/// A taller tower is for working out, and not for playing.
const TALLEST_PLAYED: usize = 5;
const TRIES: usize = 3;
const USUAL_PEGS: usize = 3;
const USUAL_LINES: usize = 3;

/// One exercise of one version.
pub(super) struct Source<'a> {
    pub sheet: &'a FormExercise,
    /// None if the key lacks it.
    pub key: Option<&'a FormExercise>,
    pub games: &'a Games,
    /// It is a teacher's, so we cannot know that another wording is wrong.
    pub is_own: bool,
}

pub(super) struct Fields<'a> {
    pub boards: Boards<'a>,
    pub words: &'a Words,
    /// A blank that is not for an explanation has had to be left to the teacher.
    pub has_given_up: bool,
}

fn is_on_a_board(slot: &&Slot) -> bool {
    slot.asks == Asks::Position
}

impl Fields<'_> {
    pub fn question(&mut self, source: &Source) -> Result<Question> {
        let Source { sheet, games, .. } = *source;
        let off_the_boards = |slots: &'_ [Slot]| -> Vec<Asks> {
            slots.iter().filter(|slot| !is_on_a_board(slot)).map(|slot| slot.asks).collect()
        };
        let key = source.key.filter(|key| {
            key.boards.len() >= sheet.boards.len()
                && off_the_boards(&key.slots) == off_the_boards(&sheet.slots)
        });
        let mut in_the_key = key.iter().flat_map(|key| &key.slots).filter(|slot| !is_on_a_board(slot));
        let rows_of_boxes = sheet.slots.iter().filter(|slot| slot.asks == Asks::Moves).count();
        let mut in_order =
            games.to_play.iter().filter(|_| !source.is_own && rows_of_boxes == games.to_play.len());
        let mut fields = Vec::new();
        for slot in &sheet.slots {
            let answered = if is_on_a_board(&slot) { None } else { in_the_key.next() };
            let (input, rule) = match (&slot.board, answered, key) {
                (Some(board), _, Some(key)) => self.position(board, key)?,
                (_, Some(answered), _) if slot.asks == Asks::Moves => self
                    .game(in_order.next().cloned().or_else(|| self.game_behind(answered, games)), answered)?,
                (_, Some(answered), Some(key)) => self.typed_or_chosen(answered, key, source.is_own),
                _ => self.give_up(),
            };
            let solution = match answered {
                Some(answered) if slot.asks == Asks::Moves => {
                    let unbroken: Vec<String> =
                        answered.answers.iter().map(|one| one.replace(' ', "\u{a0}")).collect();
                    Some(HtmlEscape(&unbroken.join(", ")).to_string())
                }
                Some(answered) if slot.asks == Asks::Choice => {
                    answered.answers.first().map(|chosen| HtmlEscape(&formula::plain(chosen)).to_string())
                }
                Some(answered) => Some(answered.answer_html.trim().to_owned()),
                None => None,
            };
            fields.push(Field {
                label: slot.label.clone(),
                input,
                rule,
                solution: solution.filter(|html| !html.is_empty()),
            });
        }
        let towers = games.towers.as_ref().map(|towers| self.towers(towers, &mut fields)).transpose()?;
        Ok(Question {
            title: sheet.title.clone(),
            html: sheet.html.clone(),
            fields,
            towers: towers.unwrap_or_default(),
            hint: None,
        })
    }

    fn give_up(&mut self) -> (Input, Option<Rule>) {
        self.has_given_up = true;
        (Input::Explanation { lines: USUAL_LINES, is_code: false }, Some(Rule::Teacher))
    }

    fn position(&mut self, empty: &EmptyBoard, key: &FormExercise) -> Result<(Input, Option<Rule>)> {
        let tower: Position = empty.tower.parse()?;
        let has_its_pieces = |shown: &Position| shown.gathered_on(Peg::A) == tower;
        let shown = empty.shown_before.as_ref().and_then(|shown| shown.parse().ok()).filter(has_its_pieces);
        let input = Input::Position {
            board: self.boards.for_position(&tower)?,
            start: stacks(shown.as_ref().unwrap_or(&tower)),
            follows: empty.follows_another,
        };
        Ok((input, key.boards[empty.index].clone().map(|answer| Rule::Same { answer })))
    }

    fn game(&mut self, game: Option<ToPlay>, answered: &Slot) -> Result<(Input, Option<Rule>)> {
        let Some(game) = game.filter(|_| !answered.answers.is_empty()) else { return Ok(self.give_up()) };
        let (play, rule) = self.boards.play(&game, answered.answers.len())?;
        Ok((Input::Game(play), Some(rule)))
    }

    /// The one puzzle, and the one place in its solution, that a key's moves can have come from.
    fn game_behind(&self, answered: &Slot, games: &Games) -> Option<ToPlay> {
        let is_written = |(step, written): (&Step, &String)| {
            let [from, to] = [step.from, step.to].map(|peg| self.words.peg(peg));
            *written == format!("{from} → {to}")
                || *written == say!(self.words, "book-move", piece = step.piece, to)
        };
        let mut fitting: Vec<ToPlay> = Vec::new();
        for ToPlay { puzzle, .. } in &games.to_play {
            let steps: Vec<Step> = solve(puzzle).ok()?.steps().collect();
            let places = steps.windows(answered.answers.len().max(1)).enumerate();
            let places = places.filter(|(_, stretch)| stretch.iter().zip(&answered.answers).all(is_written));
            fitting.extend(places.map(|(given, _)| ToPlay::after(given, puzzle)));
        }
        // A tower's moves come round again, and a small tower's are among a large one's. Boxes seldom mean those.
        if fitting.iter().any(|game| game.given == 0) {
            fitting.retain(|game| game.given == 0);
        }
        let is_whole = |game: &ToPlay| {
            solve(&game.puzzle).is_ok_and(|all| all.count() == answered.answers.len() as u128)
        };
        if fitting.iter().any(is_whole) {
            fitting.retain(is_whole);
        }
        let first = fitting.first()?;
        fitting
            .iter()
            .all(|other| (&other.puzzle, other.given) == (&first.puzzle, first.given))
            .then(|| first.clone())
    }

    fn typed_or_chosen(&mut self, slot: &Slot, key: &FormExercise, is_own: bool) -> (Input, Option<Rule>) {
        let answer = slot.answers.first().map(|answer| without_formula_marks(answer));
        let choices =
            if slot.choices.is_empty() { self.pegs_for_a_row(slot, key) } else { slot.choices.clone() };
        match (slot.asks, answer) {
            (Asks::Prose, _) => {
                let is_code = slot.answer_html.trim_start().starts_with("<pre");
                (Input::Explanation { lines: slot.lines, is_code }, Some(Rule::Teacher))
            }
            (Asks::Drawing, _) => self.give_up(),
            _ if !choices.is_empty() => {
                let place = slot
                    .answers
                    .first()
                    .and_then(|answer| choices.iter().position(|choice| choice == answer));
                if place.is_none() && !slot.answers.is_empty() {
                    return self.give_up();
                }
                let choices = choices.iter().map(|choice| formula::plain(choice)).collect();
                let input = Input::Choice { choices, is_a_menu: slot.asks != Asks::Choice };
                (input, place.map(|place| Rule::Same { answer: place.to_string() }))
            }
            (_, None) => (Input::Words, None),
            (Asks::Number, Some(answer)) if is_a_number(&answer) => {
                (Input::Number { tower: None }, Some(Rule::Value { answer }))
            }
            (asks, Some(answer))
                if is_a_fraction(&answer) || (asks == Asks::Formula && is_a_formula(&answer)) =>
            {
                (Input::Formula, Some(Rule::Value { answer }))
            }
            (Asks::Formula, Some(answer)) if !is_own => (Input::Words, Some(Rule::Code { answer })),
            (_, Some(_)) => {
                let answers = slot.answers.iter().map(|answer| without_formula_marks(answer)).collect();
                (Input::Words, Some(Rule::Words { answers, are_all: !is_own }))
            }
        }
    }

    /// The pegs to choose among, if every answer in a table's row is a peg.
    fn pegs_for_a_row(&self, slot: &Slot, key: &FormExercise) -> Vec<String> {
        let names: Vec<String> = Peg::first(MAX_PEGS).map(|peg| self.words.peg(peg)).collect();
        let peg_of =
            |slot: &Slot| names.iter().position(|name| slot.answers == [name.clone()] && !is_a_number(name));
        let row = key.slots.iter().filter(|other| slot.row.is_some() && other.row == slot.row);
        let last = row.map(peg_of).collect::<Option<Vec<usize>>>().and_then(|pegs| pegs.into_iter().max());
        last.map(|last| names[..USUAL_PEGS.max(last + 1)].to_vec()).unwrap_or_default()
    }

    /// The games of the towers, to which it ties the fields that they fill.
    fn towers(&mut self, towers: &Towers, fields: &mut [Field]) -> Result<Vec<Play>> {
        let (from, to) = towers.route;
        let has_tries = towers.fill == Fill::Tries && fields.len() == towers.sizes.len() * (TRIES + 1);
        let is_playable = |size: &&usize| towers.fill == Fill::Nothing || **size <= TALLEST_PLAYED;
        let setup = Setup::new().game(self.boards.game()).pegs(USUAL_PEGS.max(to.index() + 1));
        let mut plays = Vec::new();
        for (tower, &size) in towers.sizes.iter().filter(is_playable).enumerate() {
            let puzzle = setup.clone().pieces(size).start(from).goal(Goal::Peg(to)).build()?;
            let fewest = solve(&puzzle)?.count() as usize;
            let (play, rule) = self.boards.play(&ToPlay::whole(&puzzle), fewest)?;
            plays.push(play);
            let row = fields.chunks_mut(TRIES + 1).nth(tower).filter(|_| has_tries);
            for (place, field) in row.into_iter().flatten().enumerate() {
                field.input = Input::Record { tower, attempt: (place < TRIES).then_some(place) };
                field.rule = (place == TRIES).then(|| rule.clone());
            }
            let asks_for_it = |field: &&mut Field| matches!(&field.rule, Some(Rule::Value { answer }) if *answer == fewest.to_string());
            if let Some(field) = fields.iter_mut().find(asks_for_it).filter(|_| towers.fill == Fill::Fewest) {
                field.input = Input::Number { tower: Some(tower) };
            }
        }
        Ok(plays)
    }
}

/// An answer with its formulas as they are typed, such as `2^n - 1`.
fn without_formula_marks(answer: &str) -> String {
    hanoi_rules::internal::printable(answer).trim().to_owned()
}
