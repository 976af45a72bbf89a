//! The teacher's own Moodle grading worksheet or Canvas gradebook, in which one column is filled in.

use std::collections::BTreeSet;
use std::ops::Range;

use hanoi_rules::internal::{decode_text, printable};

use super::Student;
use super::sites::Site;
use crate::roster::key;

const MAX_BYTES: usize = 16 << 20;
/// The header is at most this far down, under titles.
const HEADER_ROWS: usize = 12;
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// Moodle's heading in some languages. In any other, the column is known by the maximum beside it.
const MOODLE_GRADE: &str =
    "grade note bewertung calificación nota avaliação valutazione cijfer qualificació ocena";
/// Canvas does not translate these.
const CANVAS_ID: &str = "id";
const CANVAS_NAMES: [&str; 3] = ["student", "lastname", "firstname"];
const CANVAS_MAXIMUM: &str = "pointspossible";
const CANVAS_TEST_STUDENT: &str = "studenttest";
const THE_PUZZLE: [&str; 2] = ["hanoi", "hanoy"];

hanoi_rules::sentences! {
    #[derive(Clone, Debug)]
    pub enum GradebookFault {
        TooLarge { megabytes: usize } = "gradebook-too-large",
        Unknown = "gradebook-unknown",
        NoGrades = "gradebook-no-grades",
        WhichColumn { columns: Vec<String> } = "gradebook-which-column",
    }
}

hanoi_rules::sentences! {
    /// What a teacher should know before uploading it.
    #[derive(Clone, Debug)]
    pub enum GradebookNote {
        Filled { count: usize, column: String } = "gradebook-filled",
        NotInIt { names: Vec<String> } = "gradebook-not-in-it",
        NoWork { names: Vec<String> } = "gradebook-no-work",
        InDoubt { names: Vec<String> } = "gradebook-in-doubt",
        Replaced { names: Vec<String> } = "gradebook-replaced",
        Kept { names: Vec<String> } = "gradebook-kept",
        OtherName { names: Vec<String> } = "gradebook-other-name",
        OtherMaximum { most: f64, theirs: f64 } = "gradebook-other-maximum",
        NoMaximum { most: f64 } = "gradebook-no-maximum",
    }
}

struct Row {
    /// In the file's text, without its line's end.
    span: Range<usize>,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }
}

/// A student's row.
struct Entry {
    row: Row,
    id: String,
    /// Empty if the marking is anonymous.
    name: String,
}

pub struct Gradebook {
    text: String,
    separator: u8,
    is_moodles: bool,
    entries: Vec<Entry>,
    column: usize,
    heading: String,
    /// The full score as it is written there.
    maximum: String,
}

fn rows_of(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let line = text[start..end].trim_end_matches(['\r', '\n']);
        let begins = start + line.len() - line.trim_start_matches(['\r', '\n']).len();
        rows.push(Row { span: begins..start + line.len(), cells: record.iter().map(String::from).collect() });
        start = end;
    }
    rows.retain(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()));
    rows
}

/// With a decimal point or comma, and perhaps the other between thousands.
fn number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
    let whole = whole.replace(['.', ',', ' ', '\u{a0}', '\u{202f}'], "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| text.starts_with(|c: char| c.is_ascii_digit()))
}

/// The number of `Participant 123`, in any language.
fn participant(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_a_word = word.starts_with(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    Some(&cell[word.len()..]).filter(|id| is_a_word && !id.is_empty())
}

/// Canvas heads an assignment's column `Title (123)`.
fn is_an_assignment(heading: &str) -> bool {
    let number = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    number.is_some_and(|(_, number)| number.parse::<u64>().is_ok())
}

/// The column that was `asked` for, by its heading or a part of it, or else the only one that it can be.
fn choose(header: &Row, possible: Vec<usize>, asked: Option<&str>) -> Result<usize, GradebookFault> {
    let heading = |column: usize| header.cell(column).to_lowercase();
    let those = |among: &[usize], fits: &dyn Fn(usize) -> bool| {
        among.iter().copied().filter(|&column| fits(column)).collect()
    };
    let all: Vec<usize> = (0..header.cells.len()).collect();
    let tries: Vec<Vec<usize>> = match asked.map(|asked| asked.trim().to_lowercase()) {
        Some(asked) => vec![
            those(&all, &|column| heading(column) == asked),
            those(&possible, &|column| heading(column).starts_with(&format!("{asked} ("))),
            those(&possible, &|column| heading(column).contains(&asked)),
        ],
        None => vec![
            possible.clone(),
            those(&possible, &|column| THE_PUZZLE.iter().any(|word| key(&heading(column)).contains(word))),
        ],
    };
    let columns: Vec<String> = possible.iter().map(|&column| printable(header.cell(column))).collect();
    let fault =
        if columns.is_empty() { GradebookFault::NoGrades } else { GradebookFault::WhichColumn { columns } };
    tries.into_iter().find(|found| found.len() == 1).map(|found| found[0]).ok_or(fault)
}

impl Gradebook {
    pub fn read(bytes: &[u8], column: Option<&str>) -> Result<Gradebook, GradebookFault> {
        if bytes.len() > MAX_BYTES {
            return Err(GradebookFault::TooLarge { megabytes: MAX_BYTES >> 20 });
        }
        // Decoding would also change the line ends inside its cells. Both sites take UTF-8.
        let as_it_is = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).map(String::from);
        let text = as_it_is.or_else(|| decode_text(bytes)).ok_or(GradebookFault::Unknown)?;
        let read_with = |separator| {
            let mut rows = rows_of(&text, separator);
            let is_canvass = |row: &Row| {
                let has = |wanted: &str| row.cells.iter().any(|cell| key(cell) == wanted);
                has(CANVAS_ID) && CANVAS_NAMES.into_iter().any(has)
            };
            let is_above_participants = |at: usize| {
                let below = &rows[at + 1..];
                rows[at].cells.len() > 2
                    && !below.is_empty()
                    && below.iter().all(|row| participant(row.cell(0)).is_some())
            };
            let at = (0..rows.len().min(HEADER_ROWS))
                .find(|&at| is_canvass(&rows[at]) || is_above_participants(at))?;
            let (below, header) = (rows.split_off(at + 1), rows.pop()?);
            let blank = Gradebook {
                text: text.clone(),
                separator,
                is_moodles: !is_canvass(&header),
                entries: Vec::new(),
                column: 0,
                heading: String::new(),
                maximum: String::new(),
            };
            Some(if blank.is_moodles {
                blank.of_moodle(&header, below, column)
            } else {
                blank.of_canvas(&header, below, column)
            })
        };
        SEPARATORS.into_iter().find_map(read_with).unwrap_or(Err(GradebookFault::Unknown))
    }

    fn of_moodle(
        self,
        header: &Row,
        rows: Vec<Row>,
        asked: Option<&str>,
    ) -> Result<Gradebook, GradebookFault> {
        let columns = || 1..header.cells.len();
        let is_a_maximum = |column: usize| {
            number(rows[0].cell(column)).is_some()
                && rows.iter().all(|row| row.cell(column) == rows[0].cell(column))
        };
        let is_headed_so =
            |&column: &usize| MOODLE_GRADE.split(' ').any(|word| key(word) == key(header.cell(column)));
        let found =
            columns().find(is_headed_so).or_else(|| columns().rfind(|column| is_a_maximum(column + 1)));
        // A scale has its steps, a line each, in place of a maximum.
        let in_points = found.filter(|column| !rows[0].cell(column + 1).contains('\n'));
        let column = choose(header, in_points.into_iter().collect(), asked)?;
        let maximum =
            if is_a_maximum(column + 1) { rows[0].cell(column + 1).to_owned() } else { String::new() };
        // Anonymous marking leaves out the name, and the status comes first.
        let names: BTreeSet<&str> = rows.iter().map(|row| row.cell(1)).collect();
        let has_names = column > 2 && names.len() * 2 > rows.len();
        let entry = |row: Row| Entry {
            id: participant(row.cell(0)).unwrap_or_default().into(),
            name: if has_names { printable(row.cell(1)) } else { String::new() },
            row,
        };
        let heading = printable(header.cell(column));
        Ok(Gradebook { entries: rows.into_iter().map(entry).collect(), column, heading, maximum, ..self })
    }

    fn of_canvas(
        self,
        header: &Row,
        rows: Vec<Row>,
        asked: Option<&str>,
    ) -> Result<Gradebook, GradebookFault> {
        let columns = || 0..header.cells.len();
        let headed = |wanted: &str| columns().find(|&column| key(header.cell(column)) == wanted);
        let column = choose(
            header,
            columns().filter(|&column| is_an_assignment(header.cell(column))).collect(),
            asked,
        )?;
        let maximum = rows
            .iter()
            .find(|row| key(row.cell(0)) == CANVAS_MAXIMUM)
            .map_or("", |row| row.cell(column))
            .to_owned();
        let entry = |row: Row| {
            let parts: Vec<&str> =
                CANVAS_NAMES.into_iter().filter_map(headed).map(|column| row.cell(column)).collect();
            let (id, name) = (row.cell(headed(CANVAS_ID)?).to_owned(), printable(&parts.join(", ")));
            (!id.is_empty()).then_some(Entry { row, id, name })
        };
        let heading = printable(header.cell(column));
        Ok(Gradebook {
            entries: rows.into_iter().filter_map(entry).collect(),
            column,
            heading,
            maximum,
            ..self
        })
    }

    pub fn maximum(&self) -> Option<f64> {
        number(&self.maximum).filter(|&most| most > 0.0)
    }

    /// By the site's number or, for a plain folder, by a name, login or address that only one row has.
    fn entry_of(&self, student: &Student) -> Option<usize> {
        let fits = |entry: &Entry| match (&student.site, &student.id) {
            (Site::Moodle { .. }, Some(id)) if self.is_moodles => entry.id == *id,
            (Site::Canvas { .. }, Some(id)) if !self.is_moodles => entry.id == *id,
            _ => {
                let is_theirs = |cell: &String| {
                    cell.split('@')
                        .next()
                        .is_some_and(|login| login.trim().eq_ignore_ascii_case(&student.name))
                };
                let words = name_words(&student.name);
                (!words.is_empty()
                    && words == name_words(&entry.name)
                    && !student.name.contains(|c: char| c.is_ascii_digit()))
                    || entry.row.cells.iter().take(self.column).any(is_theirs)
            }
        };
        let mut fitting = (0..self.entries.len()).filter(|&at| fits(&self.entries[at]));
        fitting.next().filter(|_| fitting.next().is_none())
    }

    /// Canvas's files have only `lovelaceada`.
    pub fn give_full_names(&self, students: &mut [Student]) {
        for student in students.iter_mut().filter(|student| matches!(student.site, Site::Canvas { .. })) {
            if let Some(entry) =
                self.entry_of(student).map(|at| &self.entries[at]).filter(|entry| !entry.name.is_empty())
            {
                student.name.clone_from(&entry.name);
            }
        }
    }

    /// The file with these scores in it, and all else as it was.
    pub fn filled(&self, class: &[(&Student, Option<f64>)], out_of: f64) -> (Vec<u8>, Vec<GradebookNote>) {
        let places: Vec<Option<usize>> = class.iter().map(|(student, _)| self.entry_of(student)).collect();
        let mut scores: Vec<Option<f64>> = vec![None; self.entries.len()];
        let [mut not_in_it, mut in_doubt, mut replaced, mut kept, mut other_name] =
            <[Vec<String>; 5]>::default();
        for (&(student, score), place) in class.iter().zip(&places) {
            // Two who claim one row cannot both have it.
            let Some(at) = place.filter(|_| places.iter().filter(|other| *other == place).count() == 1)
            else {
                not_in_it.push(student.name.clone());
                continue;
            };
            let (entry, name) = (&self.entries[at], student.name.clone());
            let old = entry.row.cell(self.column);
            if student.id.is_some()
                && !entry.name.is_empty()
                && name_words(&entry.name).is_disjoint(&name_words(&name))
            {
                other_name.push(format!("{name} ({})", entry.name));
            }
            match (score, number(old)) {
                (None, _) => in_doubt.push(name),
                // Such as Canvas's EX, for a student who is excused.
                (Some(_), None) if old.contains(char::is_alphabetic) => kept.push(format!("{name} ({old})")),
                (Some(score), earlier) => {
                    replaced.extend(
                        earlier.filter(|&earlier| earlier != score).map(|_| format!("{name} ({old})")),
                    );
                    scores[at] = Some(score);
                }
            }
        }
        let is_absent = |(at, entry): &(usize, &Entry)| {
            !places.contains(&Some(*at)) && key(&entry.name) != CANVAS_TEST_STUDENT
        };
        let called = |(_, entry): (usize, &Entry)| {
            if entry.name.is_empty() { printable(entry.row.cell(0)) } else { entry.name.clone() }
        };
        let no_work = self.entries.iter().enumerate().filter(is_absent).map(called).collect();

        let mut notes = vec![GradebookNote::Filled {
            count: scores.iter().flatten().count(),
            column: self.heading.clone(),
        }];
        notes.extend(match self.maximum() {
            None => Some(GradebookNote::NoMaximum { most: out_of }),
            Some(theirs) => {
                (theirs != out_of).then_some(GradebookNote::OtherMaximum { most: out_of, theirs })
            }
        });
        let mut about = |names: Vec<String>, note: fn(Vec<String>) -> GradebookNote| {
            // Canvas's "Lovelace, Ada" would read as two in a list.
            let names: Vec<String> = names.iter().map(|name| name.replace(", ", " ")).collect();
            notes.extend((!names.is_empty()).then(|| note(names)))
        };
        about(not_in_it, |names| GradebookNote::NotInIt { names });
        about(other_name, |names| GradebookNote::OtherName { names });
        about(in_doubt, |names| GradebookNote::InDoubt { names });
        about(no_work, |names| GradebookNote::NoWork { names });
        about(replaced, |names| GradebookNote::Replaced { names });
        about(kept, |names| GradebookNote::Kept { names });
        (self.with(&scores), notes)
    }

    fn with(&self, scores: &[Option<f64>]) -> Vec<u8> {
        // The site reads a number as the teacher's country writes it.
        let has_a_comma = self
            .maximum
            .rfind(['.', ','])
            .map_or(self.separator == b';', |at| self.maximum[at..].starts_with(','));
        let (mut file, mut done) = (Vec::new(), 0);
        for (Entry { row, .. }, score) in self.entries.iter().zip(scores) {
            let Some(score) = score else { continue };
            let mut cells = row.cells.clone();
            cells.resize(cells.len().max(self.column + 1), String::new());
            cells[self.column] = score.to_string().replace('.', if has_a_comma { "," } else { "." });
            let mut line = csv::WriterBuilder::new().delimiter(self.separator).from_writer(Vec::new());
            let line = line
                .write_record(cells)
                .ok()
                .and_then(|()| line.into_inner().ok())
                .expect("memory takes any line");
            file.extend(
                [&self.text.as_bytes()[done..row.span.start], line.strip_suffix(b"\n").unwrap_or(&line)]
                    .concat(),
            );
            done = row.span.end;
        }
        file.extend(&self.text.as_bytes()[done..]);
        file
    }
}

/// In any order, and without capitals or accents.
pub(crate) fn name_words(name: &str) -> BTreeSet<String> {
    name.split([' ', ',', '_', '.', '-']).map(key).filter(|word| !word.is_empty()).collect()
}
