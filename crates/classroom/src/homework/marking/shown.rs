//! An answer as the teacher's page and the pupil's show it.

use hanoi_render::internal::stacks;
use hanoi_rules::internal::{PositionInternals, WordsInternals, printable, say};
use hanoi_rules::{Peg, Position, Words};
use minijinja::HtmlEscape;
use serde::Serialize;

use super::Answer;
use crate::homework::judge::{Played, Verdict};
use crate::homework::model::{Field, Homework, Input, Play, Question, Rule, Stacks};

/// The page lets a pupil type and play less than this.
const LONGEST_TEXT: usize = 4000;
const MOST_MOVES: usize = 2000;

/// A position, or a game to replay, for `homework-replay.js`.
#[derive(Serialize)]
pub(super) struct Replayed {
    pub board: usize,
    start: Stacks,
    before: usize,
    moves: String,
}

#[derive(Default, Serialize)]
pub(super) struct Shown<'a> {
    pub label: &'a str,
    /// `short`, `position`, `game` or `explanation`.
    kind: &'static str,
    /// The pupil's answer, in words.
    pub text: String,
    pub verdict: Verdict,
    pub marks: Option<u32>,
    out_of: u32,
    pub id: &'a str,
    /// What is right, as HTML.
    pub solution: Option<String>,
    /// For a game, each move in words.
    moves: Vec<String>,
    pub picture: Option<Replayed>,
    pub right_picture: Option<Replayed>,
    is_code: bool,
}

impl Replayed {
    fn position(board: usize, position: &Position) -> Replayed {
        Replayed { board, start: stacks(position), before: 0, moves: String::new() }
    }
}

impl<'a> Shown<'a> {
    pub fn new(
        answer: &'a Answer,
        field: &'a Field,
        question: &Question,
        homework: &Homework,
        words: &Words,
    ) -> Shown<'a> {
        let lines: Vec<String> =
            answer.text.lines().map(|line| printable(&line.replace('\t', "    "))).collect();
        let mut shown = Shown {
            label: &field.label,
            kind: "short",
            text: lines.join("\n").chars().take(LONGEST_TEXT).collect(),
            verdict: answer.verdict,
            marks: answer.marks,
            out_of: answer.out_of,
            id: &answer.id,
            solution: field.solution.clone(),
            ..Shown::default()
        };
        match &field.input {
            Input::Number { .. } | Input::Formula | Input::Words => {}
            Input::Explanation { is_code, .. } => (shown.kind, shown.is_code) = ("explanation", *is_code),
            Input::Choice { choices, .. } => {
                let chosen = answer.text.parse().ok().and_then(|place: usize| choices.get(place));
                shown.text = chosen.cloned().unwrap_or(shown.text);
            }
            Input::Position { board, start, .. } => shown.set_position(*board, start, field, words),
            Input::Game(play) => shown.set_game(&answer.text, play, homework, words),
            Input::Record { tower, .. } => {
                shown.set_game(&answer.text, &question.towers[*tower], homework, words);
                shown.kind = "short";
            }
        }
        shown
    }

    fn set_position(&mut self, board: usize, start: &Stacks, field: &Field, words: &Words) {
        let tower = |position: &Position| position.gathered_on(Peg::A);
        let pieces = Position::new(start.clone()).ok().as_ref().map(tower);
        let read = |text: &str| text.parse().ok().filter(|position| Some(tower(position)) == pieces);
        self.kind = "position";
        if let Some(theirs) = read(&self.text) {
            (self.text, self.picture) =
                (words.say(&theirs.description()), Some(Replayed::position(board, &theirs)));
        }
        if let Some(Rule::Same { answer }) = &field.rule
            && let Some(right) = read(answer)
        {
            self.solution = Some(HtmlEscape(&words.say(&right.description())).to_string());
            self.right_picture = (self.verdict != Verdict::Right).then(|| Replayed::position(board, &right));
        }
    }

    fn set_game(&mut self, moves: &str, play: &Play, homework: &Homework, words: &Words) {
        self.kind = "game";
        let Some(game) = Played::of(moves, play, homework).filter(|_| !moves.is_empty()) else { return };
        let count = game.steps.len();
        self.text = if !game.is_legal {
            say!(words, "game-illegal", number = play.before + count + 1)
        } else if game.reaches(&play.goals) || play.limit == Some(count) {
            say!(words, "counted-moves", count)
        } else {
            say!(words, "game-unfinished", count)
        };
        let steps = &game.steps[..count.min(MOST_MOVES)];
        self.moves =
            steps.iter().map(|step| format!("{} → {}", words.peg(step.from), words.peg(step.to))).collect();
        let moves = steps.iter().flat_map(|step| [step.from.letter(), step.to.letter()]).collect();
        self.picture =
            Some(Replayed { board: play.board, start: play.start.clone(), before: play.before, moves });
    }

    /// A game with one of a question's towers, which earns no marks.
    pub fn experiment(moves: &str, play: &Play, homework: &Homework, words: &Words) -> Shown<'static> {
        let mut shown = Shown::default();
        shown.set_game(moves, play, homework, words);
        shown
    }
}
