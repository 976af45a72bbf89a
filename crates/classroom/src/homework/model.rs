//! A homework as data. A teacher's key stores it, so these names are a promise; `homework-page.js` describes them to the scripts.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// Each from its fixed end.
pub(super) type Stacks = Vec<Vec<u8>>;

/// What a game in the fewest moves, or a whole explanation, is worth. A longer game earns one mark.
pub(super) const DOUBLE_MARKS: u32 = 2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Homework {
    pub(super) title: String,
    pub language: String,
    pub(super) game: String,
    /// What each peg is called.
    pub(super) pegs: Vec<String>,
    pub(super) is_practice: bool,
    pub(super) versions: Vec<Version>,
    /// The markup around the questions. Versions share these, and the questions.
    pub(super) frames: Vec<String>,
    pub(super) questions: Vec<Question>,
    pub(super) boards: Vec<Board>,
    /// The shapes, labels and figures that the markup refers to, by id.
    pub(super) art: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Version {
    pub code: String,
    pub name: Option<String>,
    /// Differs between two homeworks whose fields differ, even if their codes are the same.
    pub form: String,
    pub frame: usize,
    pub questions: Vec<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Question {
    pub title: String,
    /// It has a mark in the place of each field.
    pub html: String,
    pub fields: Vec<Field>,
    /// The games that a pupil may play in order to find the answers.
    pub towers: Vec<Play>,
    pub hint: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Field {
    pub label: String,
    #[serde(flatten)]
    pub input: Input,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<Rule>,
    /// The key's answer, as HTML.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
}

/// How a pupil answers.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "input", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(super) enum Input {
    /// A game with one of the question's `towers` fills it in.
    Number {
        tower: Option<usize>,
    },
    Formula,
    Words,
    /// The answer is the place of a choice, from 0.
    Choice {
        choices: Vec<String>,
        is_a_menu: bool,
    },
    /// The pieces begin at `start` or, if it `follows` another such field, where the pupil left them there.
    Position {
        board: usize,
        start: Stacks,
        follows: bool,
    },
    Game(Play),
    /// One of the pupil's games with a tower: the first, second or third `attempt` from 0, or else the best.
    Record {
        tower: usize,
        attempt: Option<usize>,
    },
    Explanation {
        lines: usize,
        is_code: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Play {
    pub board: usize,
    pub start: Stacks,
    /// The game ends when each stack begins as it does in one of these.
    pub goals: Vec<Stacks>,
    /// The moves that the sheet has made already.
    pub before: usize,
    /// It also ends after so many moves, if only the next few are asked for.
    pub limit: Option<usize>,
}

/// What makes an answer right. A field with no rule is not marked.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(super) enum Rule {
    /// It equals this number or formula.
    Value {
        answer: String,
    },
    /// It is this line of code. The same words in another order are wrong, and the teacher decides on any other line.
    Code {
        answer: String,
    },
    /// It is one of these. Unless they are `all` that are right, the teacher decides on any other.
    Words {
        answers: Vec<String>,
        are_all: bool,
    },
    /// A choice or a position.
    Same {
        answer: String,
    },
    /// Its moves are legal, are at `most` so many, and finish as one of the `ends` begins.
    Reach {
        ends: Vec<Stacks>,
        most: usize,
        are_all: bool,
    },
    Teacher,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Board {
    pub game: String,
    pub rule: String,
    /// By the peg that a piece leaves, then the one that it reaches.
    pub allowed: Vec<Vec<bool>>,
    /// What each piece is called, by its number.
    pub faces: Vec<String>,
    /// The player's `svg` and `stage`.
    pub view: serde_json::Value,
}

impl Field {
    pub fn marks(&self) -> u32 {
        match (&self.rule, &self.input) {
            (None, _) => 0,
            (Some(Rule::Reach { .. } | Rule::Teacher), _) => DOUBLE_MARKS,
            _ => 1,
        }
    }
}

impl Question {
    /// The game that a field's answer is the moves of.
    pub fn play_of<'a>(&'a self, field: &'a Field) -> Option<&'a Play> {
        match &field.input {
            Input::Game(play) => Some(play),
            Input::Record { tower, .. } => self.towers.get(*tower),
            _ => None,
        }
    }

    /// Its markup, and that of its answers.
    pub fn markup(&self) -> impl Iterator<Item = &String> {
        [&self.html].into_iter().chain(self.fields.iter().flat_map(|field| &field.solution))
    }
}

impl Homework {
    pub(super) fn questions_of<'a>(&'a self, version: &'a Version) -> impl Iterator<Item = &'a Question> {
        version.questions.iter().map(|&index| &self.questions[index])
    }

    /// The most questions that a version has.
    pub fn length(&self) -> usize {
        self.versions.iter().map(|version| version.questions.len()).max().unwrap_or(0)
    }

    /// An unseen element with the art that some markup refers to, and no other: that may be an answer.
    pub(super) fn art_for<'a>(&'a self, markup: impl IntoIterator<Item = &'a String>) -> String {
        let (mut unread, mut used): (Vec<&String>, _) = (markup.into_iter().collect(), BTreeSet::new());
        while let Some(markup) = unread.pop() {
            let ids = markup.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next());
            let parts = ids.filter_map(|id| self.art.get(id));
            unread.extend(parts.filter(|&part| used.insert(part)));
        }
        let parts: String = used.into_iter().map(String::as_str).collect();
        format!(
            r#"<svg width="0" height="0" style="position: absolute" aria-hidden="true"><defs>{parts}</defs></svg>"#
        )
    }
}

/// Inside a script element, only `<` could end the data early.
pub(super) fn for_a_script(data: &impl Serialize) -> String {
    let json = serde_json::to_string(data).expect("our data has only text as keys");
    json.replace("</", "<\\/").replace("<!", "\\u003c!")
}
