//! The editable templates of the `hanoi` teaching workspace, embedded.
//!
//! ```
//! let (_, words) = hanoi_templates::all().find(|(name, _)| *name == "en.ftl").unwrap();
//! assert!(words.contains("Tower of Hanoi"));
//! ```
//!
//! The folders here are for those who work on the program. A teacher's folder is flat, apart from
//! `exercises/`, and a template is known by its name there.

macro_rules! embed {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!($folder, "/", $name))),)*]
    };
}

type Folder = &'static [(&'static str, &'static str)];

/// What the workspace's other crates need. None of it is a promise.
#[doc(hidden)]
pub mod internal {
    /// The English catalogue: every sentence that the program shows.
    pub static ENGLISH: &str = include_str!("languages/en.ftl");

    /// The other catalogues, each named for its language. A new one needs only its name here.
    pub static TRANSLATIONS: super::Folder = embed!["languages": "de.ftl", "es.ftl", "fr.ftl", "pt.ftl"];
}

static WORDS: Folder = embed!["languages": "words.html"];

static PAGES: Folder = embed![
    "pages":
    "feedback.html",
    "frames.html",
    "grades.css",
    "grades.html",
    "lesson.html",
    "mistakes.html",
    "report-index.html",
    "report.html",
    "screen.css",
];

static HOMEWORK: Folder = embed![
    "homework":
    "fields.html",
    "homework-board.html",
    "homework-chart.js",
    "homework-door.js",
    "homework-feedback.html",
    "homework-fields.js",
    "homework-formula.js",
    "homework-game.js",
    "homework-hand-in.js",
    "homework-judge.js",
    "homework-marks.css",
    "homework-marks.html",
    "homework-moves.js",
    "homework-page.js",
    "homework-picture.js",
    "homework-pointer.js",
    "homework-position.js",
    "homework-practice.js",
    "homework-replay.js",
    "homework-scoring.js",
    "homework-scorm.js",
    "homework-sheet.css",
    "homework-sheet.js",
    "homework-towers.js",
    "homework-typing.js",
    "homework-work.js",
    "homework.css",
    "homework.html",
    "homework.js",
];

static PLAYER: Folder = embed![
    "player":
    "player-board.js",
    "player-graph.js",
    "player-input.js",
    "player-memory.js",
    "player-page.js",
    "player-panels.js",
    "player-parts.css",
    "player-parts.html",
    "player-picture.js",
    "player-result.js",
    "player-rules.js",
    "player-sizes.js",
    "player-solver.js",
    "player-steps.js",
    "player-tree.js",
    "player-try.js",
    "player-watch.js",
    "player.css",
    "player.html",
    "player.js",
];

static PRINT: Folder = embed![
    "print":
    "answer-grid.html",
    "book.html",
    "exercises/binary-method.html",
    "exercises/binary.html",
    "exercises/book-stages.html",
    "exercises/bug.html",
    "exercises/call-tree.html",
    "exercises/circling.html",
    "exercises/class-results.html",
    "exercises/conjecture.html",
    "exercises/distance.html",
    "exercises/doctor.html",
    "exercises/easy-deal.html",
    "exercises/explain.html",
    "exercises/finish.html",
    "exercises/follow.html",
    "exercises/formula.html",
    "exercises/free-the-ten.html",
    "exercises/geometric.html",
    "exercises/graded-deals.html",
    "exercises/gray-code.html",
    "exercises/guided-proof.html",
    "exercises/illegal-move.html",
    "exercises/induction.html",
    "exercises/iterative.html",
    "exercises/legal.html",
    "exercises/legend.html",
    "exercises/mistake.html",
    "exercises/neighbours.html",
    "exercises/next-position.html",
    "exercises/one-way.html",
    "exercises/open-problem.html",
    "exercises/order-lines.html",
    "exercises/output.html",
    "exercises/pattern.html",
    "exercises/per-disc.html",
    "exercises/plot.html",
    "exercises/predict.html",
    "exercises/recurrence.html",
    "exercises/rules.html",
    "exercises/sierpinski.html",
    "exercises/solve.html",
    "exercises/stack.html",
    "exercises/strategy.html",
    "exercises/strip.html",
    "exercises/table.html",
    "exercises/terms.html",
    "exercises/test-it.html",
    "exercises/three-steps.html",
    "exercises/threshold.html",
    "exercises/tries.html",
    "exercises/variants.html",
    "exercises/whereabouts.html",
    "exercises/winnable.html",
    "exercises/write-function.html",
    "exercises/write-moves.html",
    "kit.html",
    "notes.html",
    "pages.js",
    "parts.html",
    "print.css",
    "sheet.html",
    "starts.html",
    "ticket.html",
    "tiers.html",
    "worksheet.html",
];

/// The name and text of every template.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    let layouts = [HOMEWORK, PAGES, PLAYER, PRINT, WORDS].into_iter().flatten().copied();
    layouts.chain([("en.ftl", internal::ENGLISH)]).chain(internal::TRANSLATIONS.iter().copied())
}
