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
        _ => without_spaces(text),
    }
}

fn without_spaces(text: &str) -> String {
    in_plain_signs(text).replace(' ', "").trim_end_matches(['.', ';', ':']).to_owned()
}

pub(super) fn judge_value(typed: &str, answer: &str, within: u32) -> Verdict {
    if in_plain_signs(typed) == in_plain_signs(answer) {
        return Verdict::Right;
    }
    let compared = || {
        let theirs = Formula::read(without_a_unit(&in_plain_signs(typed)))?;
        let ours = read(answer)?;
        let (mut their_symbols, mut our_symbols, mut is_equal) = (BTreeSet::new(), BTreeSet::new(), true);
        for trial in 0..TRIALS {
            let value = theirs.value(trial, &mut their_symbols)?;
            is_equal &= value.is_within(within, ours.value(trial, &mut our_symbols)?)?;
        }
        // With other letters or other terms, it may be right in a way that the key does not know.
        let is_comparable = their_symbols.is_empty() || their_symbols == our_symbols;
        if is_equal { Some(Verdict::Right) } else { is_comparable.then_some(Verdict::Wrong) }
    };
    (typed.chars().count() <= LONGEST).then(compared).flatten().unwrap_or(Verdict::Unsure)
}

pub(super) fn judge_words(typed: &str, answers: &[String], are_all: bool) -> Verdict {
    // A list of pegs may have commas or arrows in it, and a bound in a line of code may have commas.
    let essence = |text: &str| -> String {
        let kept = |c: &char| if are_all { c.is_alphanumeric() } else { true };
        let characters: Vec<char> = without_spaces(text).chars().filter(kept).collect();
        let is_in_a_number = |at: usize| {
            let is_a_digit =
                |at: Option<usize>| at.and_then(|at| characters.get(at)).is_some_and(char::is_ascii_digit);
            characters[at] == ','
                && is_a_digit(at.checked_sub(1))
                && (1..=3).all(|ahead| is_a_digit(Some(at + ahead)))
        };
        (0..characters.len()).filter(|&at| !is_in_a_number(at)).map(|at| characters[at]).collect()
    };
    match answers.iter().any(|answer| essence(answer) == essence(typed)) {
        true => Verdict::Right,
        false if are_all => Verdict::Wrong,
        false => Verdict::Unsure,
    }
}
