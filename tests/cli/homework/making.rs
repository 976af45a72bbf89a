//! What the pupils' file and the package hold, and what they must not.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use super::{Key, data_in, items, position_of, text};
use crate::{Desk, between};

#[test]
fn the_pupils_page_holds_no_answers_unless_it_is_for_practice() {
    let desk = Desk::new();
    let flags = "--exercises legal,next-position,binary,legend,explain,distance,solve,iterative --copies 2";
    let key = Key::make(&desk, flags);
    let page = desk.text("h.html");
    let data = data_in(&page, "hanoi-homework");
    for question in items(&data["questions"]) {
        assert!(question["hint"].is_null() && !text(&question["html"]).contains("class=\"answer"));
        for field in items(&question["fields"]) {
            assert!(field.get("rule").is_none() && field.get("solution").is_none(), "{field}");
        }
    }
    for secret in ["18,446,744,073,709,551,615", "must first go to", "chosen", "\"ends\""] {
        assert!(!data.to_string().contains(secret) && desk.text("h-key.html").contains(secret), "{secret}");
    }
    // No figure is defined that the questions do not show, such as the graph with its path.
    let shown = items(&data["questions"])
        .iter()
        .map(|question| text(&question["html"]))
        .chain(items(&data["frames"]).iter().map(text));
    let shown: BTreeSet<&str> = shown.flat_map(|html| between(html, "href=\"#art-figure-", "\"")).collect();
    assert_eq!(BTreeSet::from_iter(between(&page, "id=\"art-figure-", "\"")), shown);

    desk.ok(&format!("homework {flags} --practice -o practice.html"));
    let practice = data_in(&desk.text("practice.html"), "hanoi-homework");
    assert_eq!(practice["questions"], key.0["questions"]);
    assert_ne!(practice["versions"][0]["form"], key.0["versions"][0]["form"]);
}

#[test]
fn each_pupil_has_the_version_of_their_printed_sheet() {
    let desk = Desk::new();
    desk.write("class.txt", "Ada Lovelace\nAlan Turing\n</script><b>Eve\n");
    let key = Key::make(&desk, "--roster class.txt --level primary --seed 7B --split each");
    desk.ok("worksheet --roster class.txt --level primary --seed 7B -o sheet.html");
    let codes: Vec<&str> = items(&key.0["versions"]).iter().map(|version| text(&version["code"])).collect();
    assert_eq!(codes, between(&desk.text("sheet.html"), "data-version=\"", "\""));
    assert_eq!(data_in(&desk.text("h.html"), "hanoi-homework")["versions"][2]["name"], "</script><b>Eve");
    let own = desk.text("each/Ada Lovelace.html");
    assert!(own.contains(codes[0]) && !own.contains("Turing"));
}

#[test]
fn the_question_about_a_fourth_peg_has_a_board_with_four_even_where_the_game_has_a_triangle() {
    let key = Key::make(&Desk::new(), "--game trilogic --level primary --exercises open-problem --copies 1");
    let goals: Vec<String> = items(&key.0["questions"][0]["towers"])
        .iter()
        .map(|tower| position_of(&tower["goals"][0]).to_string())
        .collect();
    assert_eq!(goals, ["///3,2,1", "///4,3,2,1", "///5,4,3,2,1"]);
}

#[test]
fn a_class_of_thirty_is_under_a_megabyte() {
    let desk = Desk::new();
    // It has the most pictures, and the largest.
    desk.ok("homework --game patience --level primary --practice -o h.html");
    assert_eq!(items(&data_in(&desk.text("h.html"), "hanoi-homework")["versions"]).len(), 30);
    assert!(desk.bytes("h.html").len() < 1_000_000);
}

#[test]
fn a_package_has_a_manifest_and_says_that_it_is_not_for_exams() {
    let desk = Desk::new();
    let said = desk.run("homework --copies 2 --title 'Ups & <downs>' -o h.zip").err;
    assert!(said.contains("not an exam") && said.contains("not on a real site"), "{said}");
    let mut archive = zip::ZipArchive::new(Cursor::new(desk.bytes("h.zip"))).unwrap();
    let mut read = |name: &str| {
        let mut text = String::new();
        archive.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    let manifest = read("imsmanifest.xml");
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    let find = |name| manifest.descendants().find(|node| node.has_tag_name(name)).unwrap();
    assert_eq!((find("schemaversion").text(), find("title").text()), (Some("1.2"), Some("Ups & <downs>")));
    assert_eq!(find("item").attribute("identifierref"), find("resource").attribute("identifier"));
    let data = data_in(&read(find("resource").attribute("href").unwrap()), "hanoi-homework").to_string();
    assert!(data.contains("\"rule\":{") && !data.contains("\"solution\""));
    assert_eq!(desk.list("."), ["h-key.html", "h.zip"]);
}

#[test]
fn the_wording_suits_a_screen_unless_the_teacher_has_their_own() {
    let desk = Desk::new();
    let wording = |flags: &str| {
        Key::make(&desk, &format!("--exercises legal --copies 1 {flags}")).0["questions"][0]["html"]
            .to_string()
    };
    assert!(wording("").contains("Choose yes or no"));
    desk.ok("templates mine");
    assert!(wording("--templates mine").contains("Choose yes or no"));
    desk.write("mine/en.ftl", "legal-question = May it go there?\n");
    assert!(wording("--templates mine").contains("May it go there?"));
    desk.write("mine/en.ftl", "legal-question = May it go there?\nlegal-question-on-screen = Tick one.\n");
    assert!(wording("--templates mine").contains("Tick one."));
    desk.refuses("homework --exercises rules -o h.html", 2, "a place for an answer");
}
