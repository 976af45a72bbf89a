//! The catalogue and the code agree, even in messages that no other test reaches.

use std::collections::BTreeSet;
use std::path::Path;

use hanoi_classroom::internal::Tier;
use hanoi_classroom::{Exercise, Verdict};
use hanoi_jobs::Job;
use hanoi_jobs::internal::JobOptions;
use hanoi_jobs::internal::options::Control;
use hanoi_rules::Words;
use hanoi_rules::internal::{Fact, WordsInternals, declared_variables};

use crate::{ROOT, between};

/// The studio's scripts leave this off their messages' names.
const STUDIO: &str = "studio-";

fn sources(folder: &Path, found: &mut Vec<String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, found);
        } else if path
            .extension()
            .is_some_and(|ending| ["rs", "html", "js", "ftl"].iter().any(|known| ending == *known))
        {
            let source = std::fs::read_to_string(&path).unwrap();
            let is_studios = folder.ends_with("web") && path.extension().unwrap() == "js";
            found.push(if is_studios { with_whole_names(&source) } else { source });
        }
    }
}

/// A script of the studio, with each message that it says by name written as the templates write it.
fn with_whole_names(script: &str) -> String {
    let mut whole = String::new();
    for (at, call) in ["say(", "sayAny("].into_iter().flat_map(|call| script.match_indices(call)) {
        let arguments = inside(&script[at + call.len()..]).split_whitespace().collect::<Vec<_>>().join(" ");
        let (names, variables) = arguments.split_once(", {").unwrap_or((&arguments, ""));
        for name in names.split('"').skip(1).step_by(2) {
            whole += &format!(" say(\"{STUDIO}{name}\", {})\n", variables.replace(['(', ')'], " "));
        }
    }
    whole
}

fn all_source() -> String {
    let mut found = Vec::new();
    for folder in ["crates", "templates"] {
        sources(&Path::new(ROOT).join(folder), &mut found);
    }
    found.concat()
}

/// The text up to the bracket that closes one already open.
fn inside(text: &str) -> &str {
    let mut depth = 1;
    let closes = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    &text[..text.find(closes).unwrap()]
}

/// Each use of a message: its name, and the code that gives its variables.
fn uses(source: &str) -> Vec<(&str, &str)> {
    let mut uses = Vec::new();
    for call in ["message!(", "say!(", " say("] {
        for arguments in source.match_indices(call).map(|(at, _)| inside(&source[at + call.len()..])) {
            let mut parts = arguments.splitn(3, '"');
            if let (Some(before), Some(id), Some(variables)) = (parts.next(), parts.next(), parts.next())
                && !before.contains(['~', '$', '@'])
                && !id.ends_with('-')
            {
                uses.push((id, variables));
            }
        }
    }
    for declaration in
        source.split("sentences! {").skip(1).map(|rest| rest.split("\n    }\n").next().unwrap())
    {
        let variants = declaration.lines().filter_map(|line| line.strip_suffix("\",")?.split_once(" = \""));
        uses.extend(variants.map(|(fields, id)| (id, fields)));
    }
    uses
}

#[test]
fn every_message_exists_and_is_given_its_variables() {
    let (source, words) = (all_source(), Words::new());
    let ids: BTreeSet<&str> = words.message_ids().collect();
    assert_eq!(ids.len(), words.message_ids().count(), "a message is defined twice");
    let uses = uses(&source);
    assert!(uses.len() > 400);
    for (id, given) in uses {
        assert!(ids.contains(id), "{id}");
        let given: Vec<&str> = given.split(|c: char| !c.is_alphanumeric()).collect();
        for variable in declared_variables(id) {
            assert!(given.contains(&variable), "{id} needs {variable}");
        }
    }
}

#[test]
fn english_uses_only_the_variables_that_it_declares() {
    let words = Words::new();
    for id in words.message_ids() {
        let declared: Vec<&str> = declared_variables(id).chain(["game", "spelling"]).collect();
        for variable in words.variables_of(id) {
            assert!(
                declared.contains(&variable),
                "add ${variable} to the `# Variables:` line above {id} in en.ftl"
            );
        }
    }
}

/// The names that the studio puts together as it runs: those that it must find, and those that it may.
fn built_by_the_studio() -> [BTreeSet<String>; 2] {
    let script = |name: &str| std::fs::read_to_string(format!("{ROOT}/crates/studio/web/{name}")).unwrap();
    let outputs = script("outputs.js");
    let fixed = between(&outputs, " fixed: {", "}").concat();
    let (mut needed, mut possible) = (Vec::new(), Vec::new());
    for id in between(&outputs, " id: \"", "\"") {
        needed.extend([format!("output-{id}"), format!("output-{id}-about")]);
    }
    needed.extend(between(&outputs, " view: \"", "\"").iter().map(|view| format!("view-{view}")));
    needed.extend(["download", "print", "copy"].map(|action| format!("action-{action}")));
    needed.extend(["fold-exercises", "option-own-task", "option-own-task-hint"].map(String::from));
    needed.extend(
        ["option-start-written", "option-goal-written", "choice-part-sheets", "choice-part-key"]
            .map(String::from),
    );
    for &job in Job::ALL {
        for format in job.formats().iter().map(|format| format.name()).chain(["zip"]) {
            possible.extend([format!("format-{format}"), format!("format-{format}-in-{}", job.name())]);
        }
        // Rows are set by moving cards, and the frames' folder by the download's format.
        for setting in job.settings().filter(|setting| {
            setting.name != "rows"
                && setting.studio.control != Control::Terminal
                && (setting.studio.control != Control::Folder || job == Job::Worksheet)
        }) {
            let name = setting.name;
            if fixed.contains(&format!(" {name}: ")) || fixed.contains(&format!("\"{name}\": ")) {
                continue;
            }
            let labels = [format!("option-{name}"), format!("option-{name}-in-{}", job.name())];
            possible.extend(labels.iter().flat_map(|label| [label.clone(), format!("{label}-hint")]));
            needed.push(labels[0].clone());
            match setting.studio.control {
                Control::Choices if setting.takes_others => {}
                Control::Choices => {
                    let values = (setting.choices)().into_iter().filter_map(|names| names.split('|').next());
                    possible.push(format!("unchosen-{name}-in-{}", job.name()));
                    needed.extend(values.map(|value| format!("choice-{name}-{value}")));
                }
                Control::Text | Control::Counter(_) => possible.push(format!("option-{name}-example")),
                Control::TextOrFile(_) => needed.push(format!("option-{name}-example")),
                _ => {}
            }
        }
    }
    [needed, possible].map(|names| names.iter().map(|name| format!("{STUDIO}{name}")).collect())
}

/// The plans' own tests show that each of these is said.
const OF_A_PLAN: [&str; 4] = ["talk-", "plan-", "found-", "ticket-"];

#[test]
fn every_message_is_used() {
    use Verdict::*;
    let source = all_source();
    let named = between(&source, "\"", "\"").into_iter().chain(between(&source, "{ ", " }"));
    let mut used: BTreeSet<String> = named.map(String::from).collect();
    used.extend(built_by_the_studio().into_iter().flatten());
    // A teacher's copies of these still say what they said.
    for page in ["lesson.html", "notes.html"] {
        let released =
            std::fs::read_to_string(format!("{ROOT}/tests/data/released/c96e29e/templates/{page}")).unwrap();
        used.extend(between(&released, "say(\"", "\"").into_iter().map(String::from));
    }
    used.extend(Tier::ALL.map(|tier| format!("tier-{tier}")));
    used.extend(Exercise::names().map(|name| format!("{name}-hint")));
    used.extend(
        [Shortest, Solved, WrongPeg, Unfinished, Illegal, Unreadable]
            .map(|verdict| format!("verdict-{verdict}")),
    );
    let words = Words::new();
    let is_used = |id: &str| {
        used.contains(id.trim_end_matches("-on-screen"))
            || OF_A_PLAN.iter().any(|start| id.starts_with(start))
    };
    assert_eq!(words.message_ids().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_option_choice_and_output_has_its_label_for_the_studio() {
    let (words, [needed, _]) = (Words::new(), built_by_the_studio());
    let ids: BTreeSet<&str> = words.message_ids().collect();
    assert_eq!(needed.iter().filter(|id| !ids.contains(id.as_str())).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn only_the_command_line_names_a_flag() {
    let advised = Words::new().overridden(include_str!("../../crates/cli/src/advice.ftl")).unwrap();
    assert_eq!(advised.unknown_message_ids().collect::<Vec<_>>(), [""; 0]);
    let flags: Vec<&str> =
        hanoi_templates::internal::ENGLISH.lines().filter(|line| line.contains("--")).collect();
    assert_eq!(flags, [""; 0]);
}

#[test]
fn fluents_number_function_works_with_each_languages_marks() {
    let ordinal = "{ NUMBER($count, type: \"ordinal\") ->\n [one] st\n [two] nd\n [few] rd\n *[other] th\n}";
    for (language, wording, count, said) in [
        ("en", "{ NUMBER($count) }", "7", "7"),
        ("en", "{ NUMBER($count) }", "18446744073709551615", "18,446,744,073,709,551,615"),
        ("en", "{ NUMBER($count, useGrouping: \"false\") }", "16383", "16383"),
        ("en", "{ NUMBER($count, minimumIntegerDigits: 3) }", "7", "007"),
        ("en", "{ NUMBER($count) ->\n [one] move\n *[other] moves\n}", "1", "move"),
        ("en", ordinal, "22", "nd"),
        ("en", ordinal, "16383", "rd"),
        ("en", ordinal, "11", "th"),
        ("fr", "{ NUMBER($count, minimumFractionDigits: 2) }", "1.5", "1,50"),
        ("pt", "{ NUMBER($count, maximumFractionDigits: 1) }", "12345.67", "12.345,7"),
        ("de", "{ NUMBER(31557600) }", "0", "31\u{202f}557\u{202f}600"),
    ] {
        let words =
            Words::in_language(language).unwrap().overridden(&format!("number = {wording}\n")).unwrap();
        assert_eq!(
            words.say_by_name("number", &[("count", Fact::number(count))]).unwrap(),
            said,
            "{wording}"
        );
    }
    let for_a_script = Words::new().overridden("number = { NUMBER($count) }\n").unwrap();
    assert_eq!(
        for_a_script.say_by_name("number", &[("count", Fact::Text("{count}".into()))]).unwrap(),
        "{count}"
    );
}
