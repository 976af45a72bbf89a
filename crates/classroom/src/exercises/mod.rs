//! The exercises. Each is data in two parts, what is asked and what is right; its words are in
//! `templates/print/exercises/`. A pupil's sheet is never given the second part.

mod catalogue;
mod club;
mod counting;
mod deriving;
mod discovering;
mod games;
mod helpers;
mod own;
mod patience;
mod playing;
mod programming;
mod puzzles;
mod seat;
mod sequence;
mod terms;
mod tier;
mod university;
mod writing;

use std::sync::Arc;

use hanoi_render::{CallStyle, Templates};
use hanoi_rules::{Peg, Reader, Rule, Setup, Words};
use hanoi_solver::Dice;
use minijinja::Value;
use minijinja::value::{Serde, ValueKind};
use serde::Serialize;

pub(crate) use self::catalogue::{Entry, WITH_CODE};
pub use self::catalogue::{Exercise, Level};
pub(crate) use self::games::{Fill, Games, ToPlay, Towers};
use self::helpers::Workshop;
pub(crate) use self::own::About;
use self::programming::Function;
use self::puzzles::Puzzles;
pub(crate) use self::seat::Seat;
use self::sequence::Listing;
pub use self::tier::Tier;
use crate::error::Result;
use crate::figures::Figures;
use crate::variables::Board;
use crate::{Mark, Marker, Worksheet};

/// What is asked, and what is right.
struct Parts {
    asked: Value,
    answer: Value,
    games: Games,
}

impl Parts {
    fn new(asked: impl Serialize, answer: impl Serialize) -> Parts {
        Parts { asked: Serde(asked).into(), answer: Serde(answer).into(), games: Games::default() }
    }
}

/// The answer to an exercise whose template holds all of it.
#[derive(Serialize)]
struct InWords {}

pub(crate) struct Question {
    pub entry: Entry,
    parts: Parts,
    /// What a teacher's own exercise says of itself.
    pub about: Option<About>,
}

/// An exercise, as `sheet.html` gets it.
#[derive(Serialize)]
pub(crate) struct Posed<'a> {
    name: String,
    q: Value,
    a: Option<&'a Value>,
}

/// What stands above the first exercise.
#[derive(Serialize)]
pub(crate) struct Intro {
    board: Board,
    /// False if an exercise has a larger picture of the same.
    picture: bool,
    rules: bool,
    code: bool,
    function: Function,
    list: Option<Listing>,
}

/// Equal for equal questions, and for equal answers.
pub(crate) struct Fingerprint {
    pub asked: String,
    answer: String,
}

impl Fingerprint {
    /// Whether nothing could be copied. An answer that is all in its template is empty here.
    pub fn differs_from(&self, other: &Fingerprint) -> bool {
        self.asked != other.asked && (self.answer.is_empty() || self.answer != other.answer)
    }
}

impl Question {
    pub fn posed(&self, with_answer: bool) -> Posed<'_> {
        Posed {
            name: self.entry.to_string(),
            q: helpers::renewed(&self.parts.asked),
            a: with_answer.then_some(&self.parts.answer),
        }
    }

    pub fn games(&self) -> &Games {
        &self.parts.games
    }

    /// Drawings are left out, because their ids always differ.
    pub fn fingerprint(&self) -> Fingerprint {
        fn without_drawings(value: &Value) -> String {
            let parts = || value.try_iter().into_iter().flatten();
            match value.kind() {
                ValueKind::Map => parts()
                    .filter(|name| name.as_str() != Some("svg"))
                    .map(|name| without_drawings(&value.get_item(&name).unwrap_or_default()))
                    .collect(),
                ValueKind::Seq => {
                    format!("[{}]", parts().map(|item| without_drawings(&item)).collect::<String>())
                }
                _ => format!("{value},"),
            }
        }
        Fingerprint {
            asked: helpers::draws(&self.parts.asked).unwrap_or_else(|| without_drawings(&self.parts.asked)),
            answer: without_drawings(&self.parts.answer),
        }
    }
}

/// Sets the questions of one worksheet.
pub(crate) struct Setter<'a> {
    sheet: &'a Worksheet,
    words: &'a Words,
    pub figures: Arc<Figures>,
    code: CallStyle,
    puzzles: Arc<Puzzles>,
    templates: &'a Templates,
    /// The exercises whose edited templates write their numbers out.
    with_fixed_numbers: Vec<Exercise>,
    workshop: Arc<Workshop>,
    mark: Option<Mark>,
}

impl<'a> Setter<'a> {
    pub fn new(
        sheet: &'a Worksheet,
        words: &'a Words,
        templates: &'a Templates,
        shares_art: bool,
    ) -> Result<Setter<'a>> {
        let mark = sheet
            .attempt
            .as_ref()
            .map(|attempt| Marker::new(Setup::new(), Reader::new()).mark_attempt(attempt));
        let figures = Arc::new(
            Figures::new(&sheet.page.style, words, shares_art).naming_positions(sheet.page.is_on_screen),
        );
        let puzzles = Arc::new(Puzzles::new(sheet.game, &sheet.seed));
        Ok(Setter {
            sheet,
            words,
            code: programming::code_of(&sheet.page.style, templates)?,
            with_fixed_numbers: seat::with_fixed_numbers(templates),
            workshop: Arc::new(Workshop::new(&figures, &puzzles, words)),
            figures,
            puzzles,
            templates,
            mark,
        })
    }

    pub fn set(&self, entry: &Entry, version: &str, seat: Seat, dice: &mut Dice) -> Result<Question> {
        let exercise = match entry {
            Entry::BuiltIn(exercise) => *exercise,
            Entry::Own(name) => return self.own_exercise(name, version, dice),
        };
        let seat = if self.with_fixed_numbers.contains(&exercise) { Seat(None) } else { seat };
        let (routes, tier) = (seat.routes(version), self.tier());
        let in_sizes = if self.sheet.tier.is_some() { Seat(None) } else { seat };
        let parts = match exercise {
            Exercise::Rules => self.rules(seat.route())?,
            Exercise::Legal => self.legal(dice)?,
            Exercise::NextPosition => self.next_position(dice)?,
            Exercise::Strip => self.strip(dice)?,
            Exercise::IllegalMove => self.illegal_move(dice)?,
            Exercise::Solve => self.solve(dice)?,
            Exercise::Tries => {
                let sizes = tier.of([1..=3, 2..=4, 2..=4].each_ref());
                self.counts(sizes.clone(), seat.route())?.trying(sizes.clone(), seat.route(), Fill::Tries)
            }
            Exercise::Table => {
                let sizes = in_sizes.or_usual(1..=6, &[1..=6, 2..=7]);
                self.counts(sizes.clone(), seat.route())?.trying(sizes, seat.route(), Fill::Fewest)
            }
            Exercise::Pattern | Exercise::Recurrence | Exercise::Induction => self.counts(1..=6, ACROSS)?,
            Exercise::Predict => {
                self.counts(in_sizes.or_usual([7, 10], &[[8, 11], [9, 12], [10, 13]]), ACROSS)?
            }
            Exercise::PerDisc => self.per_disc(in_sizes.or_usual(4, &[5, 6, 7]))?,
            Exercise::Plot => self.plot(in_sizes.or_usual(6, &[6, 7]))?,
            Exercise::Explain => self.explain(seat.route())?,
            Exercise::Legend => self.legend(in_sizes.or_usual(1, &[2, 3, 4, 5]))?,
            Exercise::CallTree => self.call_tree(routes[0])?,
            Exercise::Stack => self.stack(routes[1], seat, dice)?,
            Exercise::Output => self.output(routes[2])?,
            Exercise::Bug => self.bug(routes[3], dice)?,
            Exercise::Binary => self.binary(routes[4], seat, dice)?,
            Exercise::Variants => self.variants(seat, dice)?,
            Exercise::Distance => self.distance(dice)?,
            Exercise::Follow => self.follow(dice)?,
            Exercise::Mistake => self.mistake()?,
            Exercise::Finish => self.finish()?,
            Exercise::Iterative => self.iterative(routes[1], seat, dice)?,
            Exercise::GrayCode => self.gray_code(seat, dice)?,
            Exercise::Sierpinski => self.sierpinski(routes[5], seat, dice)?,
            Exercise::Doctor => self.doctor(seat, dice)?,
            Exercise::Circling => self.circling(routes[0])?,
            Exercise::Whereabouts => self.whereabouts(seat, dice)?,
            Exercise::FreeTheTen => self.book_stages(0..2)?,
            Exercise::BookStages => self.book_stages(2..4)?,
            Exercise::Strategy => self.strategy(dice)?,
            Exercise::GradedDeals => self.graded_deals(dice)?,
            Exercise::Winnable | Exercise::GuidedProof => Parts::new(InWords {}, InWords {}),
            Exercise::Terms => self.terms(seat, dice)?,
            Exercise::Geometric => self.geometric(seat, dice)?,
            Exercise::Threshold => self.threshold(seat, dice)?,
            Exercise::ClassResults => self
                .results(4, tier.of([2, 0, 0]), tier.of([&[5][..], &[5], &[5, 6, 7]]), seat.route())?
                .trying(1..=4, seat.route(), Fill::Fewest),
            Exercise::Conjecture => self.results(3, tier.of([2, 0, 0]), &[], seat.route())?.trying(
                1..=3,
                seat.route(),
                Fill::Fewest,
            ),
            Exercise::TestIt => self
                .results(4, 0, tier.of([&[5][..], &[5, 6], &[5, 6]]), seat.route())?
                .trying([4], seat.route(), Fill::Fewest),
            Exercise::Formula => self.results(6, tier.of([3, 0, 0]), &[tier.of([12, 20, 20])], ACROSS)?,
            Exercise::WriteMoves => {
                // The talk shows the way to the last peg.
                let route = seat.or_usual((Peg::A, Peg::B), &ROUTES);
                self.write_moves(tier.of([3, 3, 4]), tier.of([3, 0, 0]), route)?
            }
            Exercise::ThreeSteps => {
                self.stages(tier.of([3, 4, 5]), Rule::Free, seat.route(), tier == Tier::Support)?
            }
            Exercise::Neighbours => self.other_rule(Rule::Adjacent)?,
            Exercise::OneWay => self.other_rule(Rule::Cyclic)?,
            Exercise::BinaryMethod => {
                self.binary_method(tier.of([4, 5, 7]), tier.of([2, 1, 0]), routes[4], dice)?
            }
            Exercise::OrderLines => self.order_lines(tier, dice)?,
            Exercise::WriteFunction => self.write_function(tier)?,
            Exercise::EasyDeal => self.easy_deal(tier, dice)?,
            Exercise::OpenProblem => self.open_problem()?,
        };
        let parts = if tier == Tier::Support { parts.with_first_step(exercise) } else { parts };
        Ok(Question { entry: entry.clone(), parts, about: None })
    }

    fn tier(&self) -> Tier {
        self.sheet.tier.unwrap_or_default()
    }

    /// The versions of a tiered sheet take equal effort, so they all have the first of these sizes.
    fn unless_tiered<'s, T>(&self, sizes: &'s [T]) -> &'s [T] {
        if self.sheet.tier.is_some() { &sizes[..1] } else { sizes }
    }

    pub fn intro(&self, exercises: &[Entry]) -> Result<Intro> {
        let has = |wanted: &[Exercise]| exercises.iter().any(|entry| entry.is_among(wanted));
        let picture = Setup::new().game(self.sheet.game);
        let discs = self.sheet.pieces.unwrap_or(4).clamp(3, 6);
        let picture =
            if self.sheet.game == hanoi_rules::Game::Towers { picture.pieces(discs) } else { picture };
        let about_list = has(&[Exercise::Follow, Exercise::Mistake, Exercise::Finish]);
        Ok(Intro {
            board: self.figures.board(picture.build()?.start())?,
            picture: !has(&[Exercise::FreeTheTen, Exercise::EasyDeal]),
            rules: !has(&[Exercise::Rules]),
            code: has(WITH_CODE) && !has(&[Exercise::OrderLines, Exercise::WriteFunction]),
            function: self.function(),
            list: about_list.then(|| self.listing()).transpose()?,
        })
    }
}

const ACROSS: (Peg, Peg) = (Peg::A, Peg::C);
const ROUTES: [(Peg, Peg); 6] = [
    (Peg::A, Peg::B),
    (Peg::A, Peg::C),
    (Peg::B, Peg::A),
    (Peg::B, Peg::C),
    (Peg::C, Peg::A),
    (Peg::C, Peg::B),
];

fn pick<T: Clone>(choices: &[T], dice: &mut Dice) -> T {
    choices[dice.below(choices.len())].clone()
}
