//! A class's scores as CSV, whose headings and verdicts are the same in every language, and as a sheet.

use std::io;

use hanoi_classroom::internal::grading::{Graded, Scale};
use hanoi_rules::Words;
use hanoi_rules::internal::say;

use crate::work::spreadsheet::{BYTE_ORDER_MARK, COUNT, Cell, Line, PHRASE, SENTENCE, Sheet, inert};

/// In characters: enough for a verdict of two words.
const VERDICT: u8 = 18;

pub(super) fn joined(clauses: Vec<String>, words: &Words) -> String {
    clauses.join(&say!(words, "clause-separator"))
}

pub(super) fn csv(class: &[Graded], sizes: &[usize], scale: &Scale, words: &Words) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let first = ["student", "id", "score", "out_of", "verdict"].map(String::from);
    let last = ["bug", "file", "notes", "doubts"].map(String::from);
    table
        .write_record(first.into_iter().chain(sizes.iter().map(|size| format!("size_{size}"))).chain(last))?;
    for graded in class {
        let Graded { student, assessment, score, .. } = graded;
        let first = [
            student.name.clone(),
            student.id.clone().unwrap_or_default(),
            score.map(|score| score.to_string()).unwrap_or_default(),
            scale.out_of.to_string(),
            assessment.outcome().to_string(),
        ];
        let at_size =
            |&size| assessment.outcome_at(size).map(|outcome| outcome.to_string()).unwrap_or_default();
        let last = [
            assessment.bug(words).unwrap_or_default(),
            assessment.file.clone(),
            joined(graded.notes(words), words),
            joined(assessment.doubts(words), words),
        ];
        table.write_record(
            first.into_iter().chain(sizes.iter().map(at_size)).chain(last).map(|cell| inert(&cell)),
        )?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

pub(super) fn sheet(class: &[Graded], sizes: &[usize], scale: &Scale, words: &Words) -> Sheet {
    let mut columns = vec![
        (say!(words, "grades-student"), PHRASE),
        (say!(words, "grades-id"), COUNT),
        (say!(words, "grades-score", most = scale.out_of), COUNT),
        (say!(words, "report-needs-a-look"), PHRASE),
        (say!(words, "report-verdict"), VERDICT),
    ];
    columns.extend(sizes.iter().map(|&count| (say!(words, "counted-pieces", count), COUNT)));
    let printed_columns = columns.len() as u16;
    columns.extend([
        (say!(words, "marks-bug"), SENTENCE),
        (say!(words, "report-file"), PHRASE),
        (say!(words, "report-notes"), SENTENCE),
    ]);
    let line = |graded: &Graded| {
        let Graded { student, assessment, score, .. } = graded;
        let mut cells = vec![
            Cell::Text(student.name.clone()),
            Cell::Text(student.id.clone().unwrap_or_default()),
            score.map_or(Cell::Text(String::new()), Cell::Number),
            Cell::Text(joined(assessment.doubts(words), words)),
            Cell::Text(assessment.outcome().in_words(words)),
        ];
        let at_size =
            |&size| assessment.outcome_at(size).map(|outcome| outcome.in_words(words)).unwrap_or_default();
        let last = [
            assessment.bug(words).unwrap_or_default(),
            assessment.file.clone(),
            joined(graded.notes(words), words),
        ];
        cells.extend(sizes.iter().map(at_size).chain(last).map(Cell::Text));
        Line { cells, is_doubted: score.is_none() }
    };
    Sheet { columns, lines: class.iter().map(line).collect(), printed_columns }
}
