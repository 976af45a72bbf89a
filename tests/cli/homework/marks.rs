//! What each answer earns.

use std::collections::{BTreeMap, VecDeque};

use hanoi_rules::{Position, Rule};

use super::{Answers, Key, Marks, answers, hand_in_of, items, letters, position_of, text, tower_moves};
use crate::{Desk, ROOT, between};

/// Every sheet of a game: the key's own answers earn everything, and no answers earn nothing.
fn assert_keys_mark_themselves(game: &str) {
    for level in ["primary", "secondary", "programming", "university", "sequences", "club"] {
        for tier in ["", "--tier support", "--tier extension"] {
            let (desk, flags) = (Desk::new(), format!("--game {game} --level {level} {tier} --copies 1"));
            let key = Key::make(&desk, &flags);
            desk.write("in/a.txt", key.hand_in(0, "Ada", &key.right_answers(0)));
            desk.write("in/b.txt", key.hand_in(0, "Bob", &Answers::new()));
            assert_eq!(Marks::of(&desk, "").column("score"), ["100", "0"], "{flags}");
            let is_explained =
                |(_, field, _): &(String, &serde_json::Value, _)| field["input"] == "explanation";
            // One that had to be left to the teacher would have no model answer.
            assert!(
                key.fields(0)
                    .iter()
                    .filter(|field| is_explained(field))
                    .all(|(_, field, _)| field["solution"].is_string()),
                "{flags}"
            );
        }
    }
}

#[test]
fn the_towers_keys_mark_themselves() {
    assert_keys_mark_themselves("towers");
}

#[test]
fn the_other_games_keys_mark_themselves() {
    ["trilogic", "patience"].into_iter().for_each(assert_keys_mark_themselves);
}

#[test]
fn every_wrong_number_choice_and_position_loses_its_mark() {
    let desk = Desk::new();
    let key = Key::make(
        &desk,
        "--exercises legal,next-position,table,stack,bug,binary,circling,order-lines --copies 1",
    );
    let right = key.right_answers(0);
    for (name, field, _) in key.fields(0).into_iter().filter(|(name, ..)| right.contains_key(name)) {
        let wrong = match text(&field["input"]) {
            "choice" => if right[&name] == "0" { "1" } else { "0" }.to_owned(),
            "position" => position_of(&field["start"]).to_string(),
            _ => format!("{}1", right[&name]),
        };
        let mut given = right.clone();
        given.insert(name.clone(), wrong);
        desk.write(&format!("in/{name}.txt"), key.hand_in(0, &name, &given));
    }
    let marks = Marks::of(&desk, "");
    assert!(marks.rows.len() > 45);
    for (name, row) in &marks.rows {
        let lost: Vec<&str> = row
            .iter()
            .filter(|(_, share)| *share != "100")
            .filter_map(|(heading, _)| heading.strip_prefix("question_"))
            .collect();
        assert_eq!(lost, [name.split('.').next().unwrap()], "{name}");
    }
}

#[test]
fn typed_answers_are_judged_as_the_table_of_cases_says() {
    let (desk, table) = (Desk::new(), include_str!("../../data/homework/typed.tsv"));
    let cases: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    let gaps: String =
        cases.iter().map(|case| format!("<p>{{{{ p.{}(\"{}\") }}}}</p>\n", case[0], case[1])).collect();
    desk.write("mine/exercises/cases.html", gaps);
    let key = Key::make(&desk, "--templates mine --exercises cases --copies 1");
    let typed = (1..).zip(&cases).map(|(place, case)| (format!("1.{place}"), case[2].to_owned())).collect();
    desk.write("in/a.txt", key.hand_in(0, "Ada", &typed));
    Marks::of(&desk, "");
    let page = desk.text("marks/students/001-Ada.html");
    let verdicts = between(page.split_once("<main>").unwrap().1, "data-verdict=\"", "\"");
    assert_eq!(verdicts.len(), cases.len());
    let misjudged: Vec<_> =
        cases.iter().zip(verdicts).filter(|(case, verdict)| case[3] != *verdict).collect();
    assert!(misjudged.is_empty(), "{misjudged:?}");
    assert!(!page.contains("<b>7</b>") && !desk.text("marks/index.html").contains("<b>7</b>"));
}

/// Every game of exactly so many legal moves, with where it ends.
fn all_games(start: &Position, moves: usize) -> Vec<(String, Position)> {
    let extended = |(game, position): (String, Position)| {
        let steps: Vec<_> = position.legal_steps(Rule::Free).collect();
        steps.into_iter().map(move |step| {
            let mut after = position.clone();
            after.play(step.into(), Rule::Free).unwrap();
            (format!("{game}{}{}", step.from, step.to), after)
        })
    };
    (0..moves)
        .fold(vec![(String::new(), start.clone())], |games, _| games.into_iter().flat_map(extended).collect())
}

#[test]
fn every_shortest_solution_and_every_shortest_opening_is_right_and_no_other_game_is() {
    let desk = Desk::new();
    let boxes = |count| format!("{{{{ p.move_boxes({count}, t.moves()[:{count}] if key else none) }}}}");
    desk.write(
        "mine/exercises/four.html",
        format!("{{% set t = q.puzzle(pieces=3, pegs=4) %}}{}{}", boxes(5), boxes(2)),
    );
    let key = Key::make(&desk, "--templates mine --exercises four --copies 1");
    let (start, goal): (Position, Position) = ("3,2,1///".parse().unwrap(), "///3,2,1".parse().unwrap());
    let (mut distances, mut queue) =
        (BTreeMap::from([(goal.to_string(), 0)]), VecDeque::from([goal.clone()]));
    while let Some(position) = queue.pop_front() {
        let distance = distances[&position.to_string()] + 1;
        for (_, next) in all_games(&position, 1) {
            distances.entry(next.to_string()).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    let solutions: Vec<String> =
        all_games(&start, 5).into_iter().filter(|(_, end)| *end == goal).map(|(game, _)| game).collect();
    assert_eq!(solutions.len(), 2);
    let mut expected = BTreeMap::new();
    for (index, (opening, end)) in all_games(&start, 2).into_iter().enumerate() {
        let given = answers([("1.1", &solutions[index % 2]), ("1.2", &opening)]);
        desk.write(&format!("in/{opening}.txt"), key.hand_in(0, &opening, &given));
        expected.insert(opening, if distances[&end.to_string()] == 3 { "100" } else { "50" });
    }
    assert_eq!(Marks::of(&desk, "").column("score"), Vec::from_iter(expected.into_values()));
}

#[test]
fn moves_are_replayed_and_no_claim_in_a_hand_in_is_believed() {
    let desk = Desk::new();
    let key = Key::make(&desk, "--exercises write-moves --copies 1");
    let shortest = tower_moves(3, 'A', 'B');
    for (name, moves) in [
        ("a", shortest.clone()),
        ("b", format!("ACCA{shortest}")),
        ("c", "ABABAB".into()),
        ("d", shortest[..12].into()),
        ("e", tower_moves(3, 'A', 'C')),
        ("f", format!("{shortest}AZ")),
        ("g", "7 éé".into()),
    ] {
        let mut contents = key.contents(0, name, &answers([("1.1", &moves), ("9.9", "x")]));
        contents["score"] = 100.into();
        desk.write(&format!("in/{name}.txt"), hand_in_of(&contents));
    }
    assert_eq!(Marks::of(&desk, "--out-of 10").column("score"), ["10", "5", "0", "0", "0", "0", "0"]);
    assert!(desk.text("marks/students/003-c.html").contains("Move 2 breaks the rules"));
}

#[test]
fn a_stage_of_the_books_game_may_leave_the_other_cards_anywhere() {
    let desk = Desk::new();
    let key = Key::make(&desk, "--game patience --exercises free-the-ten --copies 1");
    let (_, field, _) = key.fields(0).remove(0);
    let frees_the_ten = |end: &Position| end.stacks().nth(1).unwrap().1.first() == Some(&10);
    let ways: Vec<String> = all_games(&position_of(&field["start"]), 6)
        .into_iter()
        .filter(|(_, end)| frees_the_ten(end))
        .map(|(game, _)| game)
        .collect();
    desk.write(
        "in/a.txt",
        key.hand_in(
            0,
            "Ada",
            &answers([("1.1", &letters("3 to C, 6 to A, 5 to A, 3 to A, 10 to B", &field["start"]))]),
        ),
    );
    desk.write("in/b.txt", key.hand_in(0, "Bob", &answers([("1.1", &ways[0])])));
    assert_eq!(Marks::of(&desk, "").column("score"), ["50", "25"]);
}

#[test]
fn a_teachers_own_exercise_gets_a_board_and_fields_and_what_cannot_be_marked_is_told() {
    let desk = Desk::new();
    let key =
        Key::make(&desk, &format!("--templates {ROOT}/examples/templates --exercises halfway --copies 2"));
    let inputs: Vec<&str> = key.fields(1).iter().map(|(_, field, _)| text(&field["input"])).collect();
    assert_eq!(inputs, ["position", "number", "explanation"]);
    desk.write("in/a.txt", key.hand_in(1, "Ada", &key.right_answers(1)));
    assert_eq!(Marks::of(&desk, "").column("score"), ["100"]);
    assert_eq!(items(&key.0["boards"]).len(), 1);

    desk.write("mine/exercises/draw.html", "<p>Draw it.</p>{{ p.drawing_blank('a curve') }}");
    desk.write("mine/exercises/odd.html", "<table><tr><td>{% if key %}5{% endif %}</td></tr></table>");
    let said = desk.run("homework --templates mine --exercises table,draw,odd -o h.html").err;
    assert!(said.contains("in questions 2, 3, a blank cannot be marked"), "{said}");
}

#[test]
fn explanations_count_only_once_the_teacher_marks_them() {
    let desk = Desk::new();
    let key = Key::make(&desk, "--exercises predict,pattern --copies 1");
    let given = |why| answers([("1.1", "127"), ("1.2", "1 023"), ("2.1", why)]);
    for (name, why) in [("Ada", "Double it, and add one."), ("Bob", "It gets bigger."), ("Cy", " ")] {
        desk.write(&format!("in/{name}.txt"), key.hand_in(0, name, &given(why)));
    }
    let marks = Marks::of(&desk, "");
    assert_eq!(marks.column("score"), ["100"; 3]);
    assert!(marks.said.contains("leave out the explanations in question 2"));
    let page = desk.text("marks/index.html");
    assert!(page.contains("Double the number before it") && page.contains("It gets bigger."));

    let mut ids = between(&page, "type=\"radio\" name=\"", "\"");
    ids.dedup();
    let with = |marks: &[u32]| {
        let marks: BTreeMap<_, _> = ids.iter().zip(marks).collect();
        desk.write("in/mine.json", serde_json::json!({ "hanoi-scores": 1, "marks": marks }).to_string());
        Marks::of(&desk, "--scores in/mine.json")
    };
    assert_eq!(with(&[2]).column("score"), ["100", "", "50"]);
    assert_eq!(with(&[2, 1]).column("score"), ["100", "75", "50"]);
    // A mark is for the words that the teacher read.
    desk.write("in/Bob.txt", key.hand_in(0, "Bob", &given("Something else.")));
    let marks = with(&[2, 1]);
    assert_eq!(marks.column("score"), ["100", "", "50"]);
    assert!(marks.said.contains("one of your marks is for an answer that has changed"));
}

#[test]
fn the_legends_years_are_to_the_nearest_billion() {
    let desk = Desk::new();
    let key = Key::make(&desk, "--exercises legend --copies 1");
    // (2^64 - 1) / 31,557,600 is 584.54 billion.
    for years in ["584", "585", "586"] {
        desk.write(
            &format!("in/{years}.txt"),
            key.hand_in(0, years, &answers([("1.1", "2^64 - 1"), ("1.2", years)])),
        );
    }
    assert_eq!(Marks::of(&desk, "").column("score"), ["50", "100", "50"]);
}

#[test]
fn a_line_of_code_is_right_wrong_or_left_to_the_teacher() {
    let desk = Desk::new();
    let key = Key::make(&desk, "--exercises write-function,threshold --tier support --copies 1");
    let cases =
        include_str!("../../data/homework/code.tsv").lines().map(|line| line.split_once('\t').unwrap());
    let mut expected = Vec::new();
    for (index, (line, verdict)) in cases.enumerate() {
        let mut given = key.right_answers(0);
        given.insert("1.1".into(), line.into());
        // The loop's bound, as another country writes it.
        given.insert("2.3".into(), given["2.3"].replace(',', " ").replace("<=", "≤"));
        desk.write(&format!("in/{index}.txt"), key.hand_in(0, &index.to_string(), &given));
        expected.push(BTreeMap::from([("right", "100"), ("wrong", "75"), ("unsure", "")])[verdict]);
    }
    assert_eq!(Marks::of(&desk, "").column("score"), expected);
}

#[test]
fn the_commonest_wrong_answer_is_counted_across_spellings() {
    let desk = Desk::new();
    let key = Key::make(&desk, "--exercises predict --copies 1");
    for (name, seven, ten) in
        [("a", "128", "1024"), ("b", "127", "1,024"), ("c", "128", "1 024"), ("d", "127", "1000")]
    {
        desk.write(&format!("in/{name}.txt"), key.hand_in(0, name, &answers([("1.1", seven), ("1.2", ten)])));
    }
    Marks::of(&desk, "");
    let page = desk.text("marks/index.html");
    let tally = between(&page, "class=\"tally\"", "</table>")[0];
    assert!(
        tally.contains("3 students") && tally.contains(">1024<") && tally.contains("10 discs"),
        "{tally}"
    );
}
