//! Homework, from making it to marking it. The hand-ins are written here, by the manual's description of them.

mod classes;
mod making;
mod marks;

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use hanoi_rules::{Move, Peg, Position, Rule};
use serde_json::{Value, json};

use crate::{Desk, between};

type Answers = BTreeMap<String, String>;

fn data_in(page: &str, id: &str) -> Value {
    serde_json::from_str(between(page, &format!(r#"id="{id}""#), "</script>")[0].split_once('>').unwrap().1)
        .unwrap()
}

/// What a key holds.
struct Key(Value);

fn items(list: &Value) -> &Vec<Value> {
    list.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn position_of(stacks: &Value) -> Position {
    Position::new(serde_json::from_value(stacks.clone()).unwrap()).unwrap()
}

/// Moves as a key prints them, `A → C` or `3 to C`, in a hand-in's letters.
fn letters(printed: &str, start: &Value) -> String {
    let mut position = position_of(start);
    let step = |written: &str| {
        let (first, to) =
            (written.split(' ').next().unwrap(), written.rsplit(' ').next().unwrap().parse::<Peg>().unwrap());
        let asked = first
            .parse()
            .map_or_else(|_| Move::new(first.parse().unwrap(), to), |card| Move::of_piece(card, to));
        let step = position.play(asked, Rule::Free).unwrap();
        format!("{}{}", step.from, step.to)
    };
    printed.replace('\u{a0}', " ").split(", ").map(step).collect()
}

fn tower_moves(pieces: usize, from: char, to: char) -> String {
    let spare = ['A', 'B', 'C'].into_iter().find(|&peg| peg != from && peg != to).unwrap();
    if pieces == 0 {
        return String::new();
    }
    format!("{}{from}{to}{}", tower_moves(pieces - 1, from, spare), tower_moves(pieces - 1, spare, to))
}

impl Key {
    /// Makes `h.html` and its key.
    fn make(desk: &Desk, flags: &str) -> Key {
        desk.ok(&format!("homework {flags} -o h.html"));
        Key(data_in(&desk.text("h-key.html"), "hanoi-homework-key")["homework"].take())
    }

    /// Each field of a version, with its name and its question.
    fn fields(&self, version: usize) -> Vec<(String, &Value, &Value)> {
        let questions = items(&self.0["versions"][version]["questions"]).iter();
        let questions = questions.map(|place| &self.0["questions"][place.as_u64().unwrap() as usize]);
        let mut fields = Vec::new();
        for (number, question) in (1..).zip(questions) {
            fields.extend(
                (1..)
                    .zip(items(&question["fields"]))
                    .map(|(place, field)| (format!("{number}.{place}"), field, question)),
            );
        }
        fields
    }

    /// What a pupil who copies the printed key would give, with no explanations.
    fn right_answers(&self, version: usize) -> Answers {
        let answer = |(name, field, question): (String, &Value, &Value)| {
            let answer = match text(&field["input"]) {
                "explanation" => return None,
                "game" => letters(text(&field["solution"]), &field["start"]),
                "record" => {
                    let tower = &question["towers"][field["tower"].as_u64().unwrap() as usize];
                    let [start, goal] = [&tower["start"], &tower["goals"][0]].map(position_of);
                    let [from, to] = [&start, &goal].map(|end| end.tower_peg().unwrap().letter());
                    tower_moves(start.pieces(), from, to)
                }
                "choice" => items(&field["choices"])
                    .iter()
                    .position(|choice| *choice == field["solution"])
                    .unwrap()
                    .to_string(),
                "words" if field["rule"]["by"] == "words" => text(&field["rule"]["answers"][0]).into(),
                _ => text(&field["rule"]["answer"]).into(),
            };
            Some((name, answer))
        };
        self.fields(version).into_iter().filter_map(answer).collect()
    }

    fn contents(&self, version: usize, name: &str, answers: &Answers) -> Value {
        let version = &self.0["versions"][version];
        json!({
            "name": name, "version": version["code"], "form": version["form"], "work": format!("of {name}"),
            "time": "2027-01-05T16:00:00.000Z", "answers": answers,
        })
    }

    fn hand_in(&self, version: usize, name: &str, answers: &Answers) -> String {
        hand_in_of(&self.contents(version, name, answers))
    }
}

fn hand_in_of(contents: &Value) -> String {
    let json = contents.to_string();
    let code: Vec<char> = BASE64_STANDARD_NO_PAD.encode(&json).chars().collect();
    let lines: Vec<String> = code.chunks(60).map(String::from_iter).collect();
    format!(
        "A heading\n[hanoi-hand-in 1 {:08x}]\n{}\n[end]\n",
        crc32fast::hash(json.as_bytes()),
        lines.join("\n")
    )
}

fn answers<const N: usize>(pairs: [(&str, &str); N]) -> Answers {
    pairs.into_iter().map(|(name, answer)| (name.into(), answer.into())).collect()
}

/// The rows of `marks.csv` by student, and what the command said.
struct Marks {
    rows: BTreeMap<String, BTreeMap<String, String>>,
    said: String,
}

impl Marks {
    /// Of the folder `in`.
    #[track_caller]
    fn of(desk: &Desk, flags: &str) -> Marks {
        let outcome = desk.run(&format!("grade in --key h-key.html {flags} -o marks"));
        assert_eq!(outcome.code, Some(0), "{}", outcome.err);
        let table = desk.bytes("marks/marks.csv");
        let rows = csv::Reader::from_reader(&table[..])
            .into_deserialize::<BTreeMap<String, String>>()
            .map(Result::unwrap);
        Marks { rows: rows.map(|row| (row["student"].clone(), row)).collect(), said: outcome.err }
    }

    fn column(&self, heading: &str) -> Vec<&str> {
        self.rows.values().map(|row| row[heading].as_str()).collect()
    }
}
