//! From a class's hand-ins to its marks: whose each is, what each answer earns, and the pages that say so.

mod feedback;
mod gathering;
mod overview;
mod scores;
mod shown;

use std::collections::BTreeSet;

use hanoi_rules::Words;
use hanoi_rules::internal::{Message, WordsInternals, message};

pub use self::gathering::Handed;
pub use self::overview::Report;
pub use self::scores::{Scores, ScoresFault};
use super::hand_in::HandIn;
use super::judge::{Verdict, judge};
use super::model::{Field, Homework, Rule, Version};
use crate::grading::{Student, rounded};
use crate::report_page_name;

const PAGES_FOLDER: &str = "students/";

hanoi_rules::sentences! {
    /// What a teacher should know about the marking of a class.
    #[derive(Clone, Debug)]
    pub enum HomeworkNote {
        SetAside { file: String, what: Message } = "about-file",
        Missing { names: Vec<String> } = "homework-missing",
        NotCounted { count: usize, numbers: Vec<usize> } = "homework-not-counted",
        StaleScores { count: usize } = "homework-stale-scores",
        Practice = "homework-was-practice",
    }
}

struct Answer {
    text: String,
    verdict: Verdict,
    /// None until the teacher has scored it.
    marks: Option<u32>,
    out_of: u32,
    /// By which the teacher's scores know it. It changes with the text.
    id: String,
}

/// The hand-in that counts for a pupil.
struct Work {
    hand_in: HandIn,
    version: Version,
    /// By question, and then by field.
    answers: Vec<Vec<Answer>>,
}

pub struct Pupil {
    pub student: Student,
    pub file: String,
    /// Where their page is.
    pub link: String,
    /// None if they need a look.
    pub score: Option<f64>,
    /// For each question, the marks earned and the marks that count. None if nothing in it counts.
    pub marks: Vec<Option<(u32, u32)>>,
    doubts: Vec<Message>,
    notes: Vec<Message>,
    /// What the marks so far would earn.
    provisional: Option<f64>,
    work: Option<Work>,
}

pub struct Class<'a> {
    homework: &'a Homework,
    pub out_of: f64,
    /// Those who need a look come first.
    pub pupils: Vec<Pupil>,
    pub notes: Vec<HomeworkNote>,
}

impl Work {
    fn new(hand_in: HandIn, version: &Version, homework: &Homework, scores: &Scores) -> Work {
        let mut answers = Vec::new();
        for (number, question) in (1..).zip(homework.questions_of(version)) {
            let answer = |(place, field)| {
                let name = format!("{number}.{place}");
                let text = hand_in.answers.get(&name).cloned().unwrap_or_default();
                let (verdict, out_of) = (judge(&text, field, question, homework), field.marks());
                let id = format!("{}-{name}-{:08x}", hand_in.work, crc32fast::hash(text.as_bytes()));
                let marks = match verdict {
                    Verdict::Right => Some(out_of),
                    Verdict::Longer => Some(1),
                    Verdict::Wrong | Verdict::Empty | Verdict::Unmarked => Some(0),
                    Verdict::Unsure | Verdict::Explained => scores.of(&id).filter(|&marks| marks <= out_of),
                };
                Answer { text, verdict, marks, out_of, id }
            };
            answers.push((1..).zip(&question.fields).map(answer).collect());
        }
        Work { hand_in, version: version.clone(), answers }
    }
}

impl Pupil {
    pub fn doubts(&self, words: &Words) -> Vec<String> {
        self.doubts.iter().map(|doubt| words.say(doubt)).collect()
    }

    pub fn notes(&self, words: &Words) -> Vec<String> {
        self.notes.iter().map(|note| words.say(note)).collect()
    }

    pub fn version(&self) -> Option<&str> {
        self.work.as_ref().map(|work| work.version.code.as_str())
    }

    fn answers(&self) -> impl Iterator<Item = (usize, &Answer)> {
        let questions = self.work.iter().flat_map(|work| work.answers.iter().enumerate());
        questions.flat_map(|(index, answers)| answers.iter().map(move |answer| (index, answer)))
    }

    /// Every question counts the same. Its explanations count only if the teacher has begun to score them.
    fn add_up(&mut self, homework: &Homework, explanations_count: &[bool], out_of: f64) {
        let Some(work) = &self.work else { return };
        let mut waiting = Vec::new();
        for (index, (question, answers)) in
            homework.questions_of(&work.version).zip(&work.answers).enumerate()
        {
            let counts = |(field, _): &(&Field, &Answer)| {
                explanations_count[index] || !matches!(field.rule, Some(Rule::Teacher))
            };
            let counted: Vec<&Answer> =
                question.fields.iter().zip(answers).filter(counts).map(|(_, answer)| answer).collect();
            let earned = counted.iter().filter_map(|answer| answer.marks).sum();
            let possible = counted.iter().map(|answer| answer.out_of).sum();
            self.marks.push((possible > 0).then_some((earned, possible)));
            waiting.extend(counted.iter().any(|answer| answer.marks.is_none()).then_some(index + 1));
        }
        let shares: Vec<f64> = self
            .marks
            .iter()
            .flatten()
            .map(|&(earned, possible)| f64::from(earned) / f64::from(possible))
            .collect();
        self.provisional =
            (!shares.is_empty()).then(|| rounded(out_of * shares.iter().sum::<f64>() / shares.len() as f64));
        if shares.is_empty() {
            waiting = (1..=work.answers.len()).collect();
        }
        if !waiting.is_empty() {
            self.doubts.push(message!("homework-waiting", count = waiting.len(), numbers = waiting));
        }
        self.score = self.provisional.filter(|_| self.doubts.is_empty());
    }
}

impl<'a> Class<'a> {
    /// The `students` are those that the files' names suggest.
    pub fn mark(
        homework: &'a Homework,
        students: &[Student],
        files: &[Handed],
        scores: &Scores,
        out_of: f64,
    ) -> Class<'a> {
        let (mut pupils, mut notes) = gathering::pupils(homework, students, files, scores);
        let (mut is_begun, mut has_explanations) =
            (vec![false; homework.length()], vec![false; homework.length()]);
        let mut scores_used = BTreeSet::new();
        for (index, answer) in pupils.iter().flat_map(Pupil::answers) {
            let (is_explained, is_scored) = (answer.verdict == Verdict::Explained, answer.marks.is_some());
            has_explanations[index] |= is_explained;
            is_begun[index] |= is_explained && is_scored;
            scores_used.extend((is_scored && scores.of(&answer.id).is_some()).then_some(&answer.id));
        }
        let stale = scores.len() - scores_used.len();
        let numbers: Vec<usize> = (0..is_begun.len())
            .filter(|&at| has_explanations[at] && !is_begun[at])
            .map(|at| at + 1)
            .collect();
        notes.extend(
            (!numbers.is_empty()).then_some(HomeworkNote::NotCounted { count: numbers.len(), numbers }),
        );
        notes.extend((stale > 0).then_some(HomeworkNote::StaleScores { count: stale }));
        notes.extend(homework.is_practice.then_some(HomeworkNote::Practice));
        pupils.sort_by_cached_key(|pupil| pupil.student.place_in_list());
        for (index, pupil) in pupils.iter_mut().enumerate() {
            pupil.add_up(homework, &is_begun, out_of);
            pupil.link = format!("{PAGES_FOLDER}{}", report_page_name(index, &pupil.student.name));
        }
        pupils.sort_by_key(|pupil| pupil.score.is_some());
        Class { homework, out_of, pupils, notes }
    }
}
