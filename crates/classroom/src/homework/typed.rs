//! Whether a typed answer is right. `homework-judge.js` judges alike, and the same table of cases tests both.

use std::collections::BTreeSet;

use super::formula::{Formula, in_plain_signs};
use super::judge::Verdict;

/// The page lets a pupil type no more than this, in characters.
const LONGEST: usize = 200;
/// Two formulas are equal if they agree for this many sets of values.
const TRIALS: i128 = 8;

fn read(text: &str) -> Option<Formula> {
    Formula::read(&in_plain_signs(text)).filter(|formula| formula.value(0, &mut BTreeSet::new()).is_some())
}

pub(super) fn is_a_formula(text: &str) -> bool {
    text.chars().count() <= LONGEST && read(text).is_some()
}

pub(super) fn is_a_number(text: &str) -> bool {
    is_a_formula(text)
        && matches!(read(text.strip_prefix(['-', '−']).unwrap_or(text)), Some(Formula::Number(_)))
}

pub(super) fn is_a_fraction(text: &str) -> bool {
    text.split_once('/').is_some_and(|(top, bottom)| is_a_number(top) && is_a_number(bottom))
        && is_a_formula(text)
}

/// `15 moves` is 15.
fn without_a_unit(text: &str) -> &str {
    let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c == ' ' || c == '.');
    let has_a_word = text[number.len()..].split([' ', '.']).any(|word| word.chars().count() > 1);
    if has_a_word && number.ends_with(|c: char| c.is_ascii_digit() || c == ')') { number } else { text }
}

/// The same for `1024`, `1,024` and `1024 moves`.
pub(super) fn however_spelled(text: &str) -> String {
    match (text.len() <= LONGEST).then(|| Formula::read(without_a_unit(&in_plain_signs(text)))).flatten() {
        Some(Formula::Number(number)) => format!("{number:?}"),
        _ => without_spaces(text).to_lowercase(),
    }
}

fn without_spaces(text: &str) -> String {
    in_plain_signs(text).replace(' ', "").trim_end_matches(['.', ';', ':']).to_owned()
}

pub(super) fn judge_value(typed: &str, answer: &str) -> Verdict {
    if in_plain_signs(typed) == in_plain_signs(answer) {
        return Verdict::Right;
    }
    let compared = || {
        let theirs = Formula::read(without_a_unit(&in_plain_signs(typed)))?;
        let ours = read(answer)?;
        let (mut their_symbols, mut our_symbols, mut is_equal) = (BTreeSet::new(), BTreeSet::new(), true);
        for trial in 0..TRIALS {
            let value = theirs.value(trial, &mut their_symbols)?;
            is_equal &= value == ours.value(trial, &mut our_symbols)?;
        }
        // With other letters or other terms, it may be right in a way that the key does not know.
        let is_comparable = their_symbols.is_empty() || their_symbols == our_symbols;
        if is_equal { Some(Verdict::Right) } else { is_comparable.then_some(Verdict::Wrong) }
    };
    (typed.chars().count() <= LONGEST).then(compared).flatten().unwrap_or(Verdict::Unsure)
}

pub(super) fn judge_words(typed: &str, answers: &[String], are_all: bool) -> Verdict {
    // A list of pegs may have commas or arrows in it.
    let is_kept = |c: &char| !are_all || c.is_alphanumeric();
    let essence =
        |text: &str| without_spaces(text).to_lowercase().chars().filter(is_kept).collect::<String>();
    match answers.iter().any(|answer| essence(answer) == essence(typed)) {
        true => Verdict::Right,
        false if are_all => Verdict::Wrong,
        false => Verdict::Unsure,
    }
}

/// Its words, numbers and signs, without the separators, which a bound may have between its thousands.
fn parts_of_code(line: &str) -> Vec<String> {
    let characters: Vec<char> = in_plain_signs(line).chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric());
    let parts: Vec<String> =
        runs.map(String::from_iter).filter(|part| !" ,.;:".contains(part.as_str())).collect();
    let is_digits = |part: &String| part.bytes().all(|byte| byte.is_ascii_digit());
    parts.chunk_by(|a, b| is_digits(a) && is_digits(b)).map(<[String]>::concat).collect()
}

pub(super) fn judge_code(typed: &str, answer: &str) -> Verdict {
    let [mut theirs, mut ours] = [typed, answer].map(parts_of_code);
    if theirs == ours {
        return Verdict::Right;
    }
    theirs.sort();
    ours.sort();
    if theirs == ours { Verdict::Wrong } else { Verdict::Unsure }
}
