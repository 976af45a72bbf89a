//! Whose each hand-in is, and what becomes of those that cannot be marked.

use std::io::Cursor;

use super::{Key, Marks, answers, hand_in_of};
use crate::{Desk, ROOT};

const FLAGS: &str = "--exercises predict --copies 2";

fn half_right(key: &Key, name: &str) -> String {
    key.hand_in(0, name, &answers([("1.1", "127")]))
}

#[test]
fn a_damaged_repeated_or_foreign_hand_in_is_named_and_the_rest_are_marked() {
    let desk = Desk::new();
    let other = Key::make(&desk, &format!("{FLAGS} --seed other"));
    let practice = Key::make(&desk, &format!("{FLAGS} --practice"));
    let key = Key::make(&desk, FLAGS);
    let whole = half_right(&key, "Ada");
    let mut later = key.contents(0, "Ada", &answers([("1.1", "127"), ("1.2", "1023")]));
    later["time"] = "2027-01-06T09:00:00.000Z".into();
    desk.write("in/ada (1).txt", hand_in_of(&later));
    desk.write("in/ada.txt", &whole);
    let faulty = [
        ("cut.txt", whole[..whole.len() - 20].to_owned(), "a part of the hand-in is missing"),
        ("headless.txt", whole[50..].to_owned(), "a part of the hand-in is missing"),
        ("edited.txt", whole.replacen("eyJ", "eyK", 1), "changed or damaged"),
        ("future.txt", whole.replace("hand-in 1", "hand-in 2"), "a later release"),
        ("foreign.txt", half_right(&other, "Bob"), "the work of Bob on another homework"),
        ("practice.txt", half_right(&practice, "Cy"), "the work of Cy on another homework"),
        ("page.html", desk.text("h.html"), "the homework’s own page"),
        ("essay.txt", "I did it on paper.".into(), "it is not a hand-in"),
    ];
    faulty.iter().for_each(|(file, text, _)| desk.write(&format!("in/{file}"), text));
    let marks = Marks::of(&desk, "");
    assert_eq!(marks.column("score"), ["100"]);
    assert!(marks.rows["Ada"]["notes"].contains("the latest, `ada (1).txt`, was marked, and not ada.txt"));
    let page = desk.text("marks/index.html");
    for (file, _, why) in faulty {
        for told in [&marks.said, &page] {
            assert!(
                told.lines()
                    .flat_map(|line| line.split("<li>"))
                    .any(|line| line.contains(file) && line.contains(why)),
                "{file}"
            );
        }
    }
}

#[test]
fn a_hand_in_is_read_however_it_was_pasted_or_saved() {
    let desk = Desk::new();
    let key = Key::make(&desk, FLAGS);
    let of = |name| half_right(&key, name);
    let paragraphs: String = of("In Moodle")
        .lines()
        .map(|line| format!("<p dir=\"ltr\">{}</p>", line.replace(' ', "&nbsp;")))
        .collect();
    desk.write("in/onlinetext.html", format!("<!DOCTYPE html><html><body>{paragraphs}</body></html>"));
    desk.write("in/mail.txt", of("Quoted").lines().map(|line| format!("> {line}\r\n")).collect::<String>());
    desk.write("in/line.txt", format!("Here it is! {} Thanks", of("One line").replace('\n', " ")));
    desk.write(
        "in/notepad.txt",
        format!("\u{feff}{}", of("Zoë Wide")).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    desk.write("in/all.txt", of("First of two") + &of("=Second of two"));
    let marks = Marks::of(&desk, "");
    assert_eq!(
        marks.column("student"),
        ["'=Second of two", "First of two", "In Moodle", "One line", "Quoted", "Zoë Wide"]
    );
    assert_eq!(marks.column("score"), ["50"; 6]);
}

#[test]
fn a_site_says_whose_a_file_is_and_gets_its_feedback_and_gradebook() {
    let desk = Desk::new();
    desk.write("class.txt", "Ada Lovelace\nAlan Turing\nGrace Hopper\nEmmy Noether\nKurt Gödel\n");
    let key = Key::make(&desk, "--exercises predict --roster class.txt");
    let hand_in = |version, name| key.hand_in(version, name, &key.right_answers(version));
    desk.write("in/Ada Lovelace_1_assignsubmission_file/x.txt", hand_in(0, "Ada Lovelace"));
    desk.write("in/Alan Turing_2_assignsubmission_file/x.txt", hand_in(1, "Alan Turing"));
    desk.write("in/Grace Hopper_3_assignsubmission_file/x.txt", hand_in(1, "Alan Turing"));
    desk.write("in/Emmy Noether_4_assignsubmission_file/x.txt", "Sorry");
    let rows: String = (1..)
        .zip(desk.text("class.txt").lines())
        .map(|(id, name)| format!("Participant {id},{name},Submitted,,20.00\n"))
        .collect();
    desk.write("grades.csv", format!("Identifier,Full name,Status,Grade,Maximum Grade\n{rows}"));
    let marks = Marks::of(&desk, "--gradebook grades.csv");
    assert_eq!(marks.column("score"), ["20", "", "", ""]);
    assert!(marks.rows["Alan Turing"]["doubts"].contains("also handed in by Grace Hopper"));
    assert!(marks.rows["Grace Hopper"]["notes"].contains("the name in the hand-in is Alan Turing"));
    assert!(
        marks.said.contains("on the class list: Grace Hopper, Emmy Noether, Kurt Gödel"),
        "{}",
        marks.said
    );
    assert_eq!(
        desk.text("marks/gradebook.csv"),
        desk.text("grades.csv").replace("Lovelace,Submitted,,", "Lovelace,Submitted,20,")
    );
    let mut feedback = zip::ZipArchive::new(Cursor::new(desk.bytes("marks/feedback.zip"))).unwrap();
    let page = std::io::read_to_string(
        feedback.by_name("Grace Hopper_3_assignsubmission_file/feedback.html").unwrap(),
    )
    .unwrap();
    assert!(page.contains("Grace Hopper") && !page.contains("Turing"));
}

#[test]
fn canvas_s_run_together_name_is_spelled_out_and_of_one_students_two_works_the_later_counts() {
    let desk = Desk::new();
    let key = Key::make(&desk, FLAGS);
    let mut elsewhere = key.contents(0, "Alan Turing", &answers([]));
    elsewhere["time"] = "2027-01-06T09:00:00.000Z".into();
    elsewhere["work"] = "on another device".into();
    desk.write("in/lovelaceada_LATE_11_501_homework.txt", half_right(&key, "Ada Lovelace"));
    desk.write("in/turingalan_12_502_homework.txt", half_right(&key, "Alan Turing"));
    desk.write("in/turingalan_12_503_homework-1.txt", hand_in_of(&elsewhere));
    let marks = Marks::of(&desk, "");
    assert_eq!(
        (marks.column("student"), marks.column("score")),
        (vec!["Ada Lovelace", "Alan Turing"], vec!["50", "0"])
    );
    assert_eq!(marks.rows["Ada Lovelace"]["notes"], "handed in late");
    assert!(marks.rows["Alan Turing"]["notes"].contains("different pieces of work"));
}

#[test]
fn a_loose_copy_joins_its_sites_file_and_two_who_typed_one_name_each_get_a_score() {
    let desk = Desk::new();
    let key = Key::make(&desk, FLAGS);
    desk.write("in/Ada Lovelace_1_assignsubmission_file/x.txt", half_right(&key, "Ada"));
    desk.write("in/ada.txt", half_right(&key, "Ada"));
    let mut other = key.contents(0, "sam", &answers([]));
    other["work"] = "of the other Sam".into();
    desk.write("in/sam.txt", half_right(&key, "Sam"));
    desk.write("in/sam (1).txt", hand_in_of(&other));
    let marks = Marks::of(&desk, "");
    assert_eq!(
        (marks.column("student"), marks.column("score")),
        (vec!["Ada Lovelace", "Sam", "sam"], vec!["50", "50", "0"])
    );
    assert!(marks.rows["sam"]["notes"].contains("another piece of work has the same name"));
}

#[test]
fn a_wrong_or_missing_key_is_named_and_no_flag_is_ignored() {
    let desk = Desk::new();
    let key = Key::make(&desk, FLAGS);
    desk.write("in/a.txt", half_right(&key, "Ada"));
    desk.ok("worksheet -o paper.html");
    desk.ok("homework --copies 1 -o other.html");
    let whole = desk.text("h-key.html");
    desk.write("cut.html", &whole[..whole.len() - 500]);
    desk.write("edited.html", whole.replace("\"frame\":0", "\"frame\":7"));
    desk.write("future.html", whole.replace("{\"format\":1,", "{\"format\":2,"));
    for (flags, why) in [
        ("", "--key"),
        ("--key h.html", "the page for pupils"),
        ("--key paper-key.html", "not the key of a homework"),
        ("--key cut.html", "damaged"),
        ("--key edited.html", "damaged"),
        ("--key future.html", "a later release"),
        ("--key other-key.html", "none of these files is a hand-in for this key"),
        ("--key h-key.html --scores in/a.txt", "not a file of marks"),
    ] {
        desk.refuses(&format!("grade in {flags} -o marks"), 2, why);
    }
    assert!(desk.run("check in").err.contains("hanoi grade"));
    let said = Marks::of(&desk, "-n 4 --points solved=10 --lang fr").said;
    assert!(said.matches("has no effect").count() == 2 && said.contains("add --lang en"), "{said}");
}

#[test]
fn a_stored_key_hand_in_and_file_of_marks_still_give_their_score() {
    let desk = Desk::new();
    let stored = |name: &str| std::fs::read(format!("{ROOT}/tests/data/homework/format-1/{name}")).unwrap();
    desk.write("h-key.html", stored("key.html"));
    desk.write("in/a.txt", stored("hand-in.txt"));
    desk.write("mine.json", stored("my-marks.json"));
    let row = &Marks::of(&desk, "--scores mine.json").rows["Zoë Example"];
    assert_eq!(
        [1, 2, 3, 4, 5].map(|number| row[&format!("question_{number}")].as_str()),
        ["50", "33", "50", "100", "50"]
    );
}
