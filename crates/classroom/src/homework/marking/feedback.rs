//! One pupil's page: their own sheet, with their answers on it and each one marked.

use std::collections::BTreeMap;

use hanoi_render::internal::TemplatesInternals;
use hanoi_render::internal::form::{EXERCISES, FIELD};
use hanoi_rules::internal::WordsInternals;
use serde::Serialize;

use super::shown::Shown;
use super::{Answer, Pupil, Report, Work};
use crate::error::Result;
use crate::homework::model::{Board, Play, Question, for_a_script};

/// The variables of `homework-feedback.html`.
#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    name: &'a str,
    score: Option<String>,
    out_of: String,
    /// Why there is nothing to show, if none of their files could be marked.
    faults: Vec<String>,
    /// What stands above the questions.
    opening: &'a str,
    questions: Vec<Marked<'a>>,
    art: String,
    board_words: &'a str,
    data: String,
}

#[derive(Serialize)]
struct Marked<'a> {
    /// Its markup, cut at each of the `answers`.
    stretches: Vec<&'a str>,
    answers: Vec<Shown<'a>>,
    marks: Option<(u32, u32)>,
    /// The pupil's best game with each tower, by its number of pieces.
    games: Vec<(usize, Shown<'a>)>,
}

/// What `homework-page.js` is given.
#[derive(Serialize)]
struct Data<'a> {
    pegs: &'a [String],
    boards: BTreeMap<usize, &'a Board>,
}

impl Report<'_> {
    pub fn feedback(&self, pupil: &Pupil) -> Result<String> {
        let (homework, words) = (self.class.homework, &self.words);
        let mut page = Page {
            title: &homework.title,
            name: &pupil.student.name,
            score: pupil.score.map(|score| words.number(score)),
            out_of: words.number(self.class.out_of),
            faults: if pupil.work.is_none() { pupil.doubts(words) } else { Vec::new() },
            opening: "",
            questions: Vec::new(),
            art: String::new(),
            board_words: &self.board_words,
            data: String::new(),
        };
        if let Some(work) = &pupil.work {
            let frame = &homework.frames[work.version.frame];
            let questions = || homework.questions_of(&work.version);
            page.opening = frame.split(EXERCISES).next().unwrap_or_default();
            page.art = homework.art_for(questions().flat_map(Question::markup).chain([frame]));
            for (index, (question, answers)) in questions().zip(&work.answers).enumerate() {
                page.questions.push(Marked {
                    marks: pupil.marks[index],
                    ..self.marked(index, question, answers, work)
                });
            }
        }
        let shown = page
            .questions
            .iter()
            .flat_map(|marked| marked.answers.iter().chain(marked.games.iter().map(|(_, game)| game)));
        let pictures = shown.flat_map(|shown| shown.picture.iter().chain(&shown.right_picture));
        let boards = pictures.map(|picture| (picture.board, &homework.boards[picture.board])).collect();
        page.data = for_a_script(&Data { pegs: &homework.pegs, boards });
        Ok(self.templates.render("homework-feedback.html", &page, words)?)
    }

    fn marked<'a>(
        &self,
        index: usize,
        question: &'a Question,
        answers: &'a [Answer],
        work: &Work,
    ) -> Marked<'a> {
        let (homework, words) = (self.class.homework, &self.words);
        let game = |play: &Play| {
            let size = play.start.iter().flatten().count();
            let moves = work.hand_in.answers.get(&format!("{}.tower{size}", index + 1))?;
            Some((size, Shown::experiment(moves, play, homework, words)))
        };
        let shown = |(field, answer)| Shown::new(answer, field, question, homework, words);
        Marked {
            stretches: question.html.split(FIELD).collect(),
            answers: question.fields.iter().zip(answers).map(shown).collect(),
            marks: None,
            games: question.towers.iter().filter_map(game).collect(),
        }
    }
}
