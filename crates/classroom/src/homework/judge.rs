//! One answer against its field's rule. Moves are played again, so nothing that a pupil's file claims is believed.

use hanoi_rules::{Move, Peg, Position, Step};
use serde::Serialize;

use super::model::{Field, Homework, Play, Question, Rule, Stacks};
use super::typed::{judge_code, judge_value, judge_words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    Right,
    /// The goal is reached, but in too many moves.
    Longer,
    Wrong,
    Empty,
    /// It is not the key's answer, but may be right all the same.
    Unsure,
    /// Only the teacher can score it.
    Explained,
    /// The field earns no marks.
    #[default]
    Unmarked,
}

/// A pupil's moves, as far as they are legal.
pub(super) struct Played {
    pub steps: Vec<Step>,
    pub end: Position,
    pub is_legal: bool,
}

impl Played {
    /// The moves are two letters each.
    pub fn of(moves: &str, play: &Play, homework: &Homework) -> Option<Played> {
        let (mut end, rule) =
            (Position::new(play.start.clone()).ok()?, homework.boards[play.board].rule.parse().ok()?);
        let peg = |letter: &u8| Peg::new(letter.checked_sub(b'A')?.into());
        let step = |pegs: &[u8]| end.play(Move::new(peg(pegs.first()?)?, peg(pegs.get(1)?)?), rule).ok();
        let steps: Vec<Step> = moves.as_bytes().chunks(2).map_while(step).collect();
        Some(Played { is_legal: steps.len() * 2 == moves.len(), steps, end })
    }

    pub fn reaches(&self, ends: &[Stacks]) -> bool {
        let begins_as =
            |end: &Stacks| self.end.stacks().zip(end).all(|((_, stack), start)| stack.starts_with(start));
        self.is_legal && ends.iter().any(begins_as)
    }
}

pub(super) fn judge(answer: &str, field: &Field, question: &Question, homework: &Homework) -> Verdict {
    let Some(rule) = &field.rule else { return Verdict::Unmarked };
    match rule {
        _ if answer.trim().is_empty() => Verdict::Empty,
        Rule::Teacher => Verdict::Explained,
        Rule::Value { answer: right } => judge_value(answer, right),
        Rule::Code { answer: right } => judge_code(answer, right),
        Rule::Words { answers, are_all } => judge_words(answer, answers, *are_all),
        Rule::Same { answer: right } if answer == right => Verdict::Right,
        Rule::Same { .. } => Verdict::Wrong,
        Rule::Reach { ends, most, are_all } => {
            match question.play_of(field).and_then(|play| Played::of(answer, play, homework)) {
                Some(game) if game.reaches(ends) && game.steps.len() <= *most => Verdict::Right,
                Some(game) if game.reaches(ends) => Verdict::Longer,
                Some(game) if game.is_legal && !are_all && game.steps.len() == *most => Verdict::Unsure,
                _ => Verdict::Wrong,
            }
        }
    }
}
