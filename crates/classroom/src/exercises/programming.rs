//! Exercises on tracing the recursive function.

use hanoi_render::internal::{
    CallStyleAsCode, CallStyleInternals, StyleInternals, TemplatesInternals, TreeInternals,
};
use hanoi_render::internal::{Order, Program};
use hanoi_render::{CallStyle, Style, Templates, Tree};
use hanoi_rules::{Outline, Peg, Step};
use hanoi_solver::{Dice, solve};
use serde::Serialize;

use super::{Parts, Seat, Setter, ToPlay, pick};
use crate::bugs::ORDERS;
use crate::error::{Result, Unusable};
use crate::variables::{Call, Figure, Pair, PrintedMove};

#[derive(Serialize)]
struct BlankTree {
    call: Call,
    form: String,
    tree: Figure,
}

#[derive(Serialize)]
struct FilledTree {
    tree: Figure,
    moves: Vec<PrintedMove>,
    /// In the order of the moves that they print.
    calls: Vec<Call>,
}

#[derive(Serialize)]
struct Moment {
    call: Call,
    form: String,
    number: u32,
}

#[derive(Serialize)]
struct CallStack {
    calls: Vec<Call>,
    r#move: Option<PrintedMove>,
}

#[derive(Serialize)]
struct OneCall {
    call: Call,
}

#[derive(Serialize)]
struct Output {
    moves: Vec<PrintedMove>,
}

#[derive(Serialize)]
struct Symptom {
    call: Call,
    form: String,
    /// Those of n, from, to and spare.
    names: [String; 4],
    moves: Vec<Pair>,
}

#[derive(Serialize)]
struct Diagnosis {
    /// The first or the second call.
    which: usize,
    order: Order,
    /// The number of its line, and the call as the student wrote it.
    line: usize,
    text: String,
}

/// The function that the questions are about.
#[derive(Serialize)]
pub(super) struct Function {
    lines: Vec<String>,
    n: String,
    from: String,
    to: String,
}

/// A template through which a course's own function would not reach the sheet, and the variable that it lacks.
fn with_textbooks_code(templates: &Templates) -> Option<(&'static str, &'static str)> {
    let mut needed = [("sheet.html", "intro.function"), ("exercises/bug.html", "a.text")].into_iter();
    let lacking = needed.find(|(file, variable)| templates.lacks(file, variable));
    lacking.or_else(|| templates.ignores_text_of_calls().then_some(("parts.html", "c.text")))
}

/// The function on a sheet: the course's own, or else the textbook's in Python.
pub(super) fn code_of(style: &Style, templates: &Templates) -> Result<CallStyle> {
    // With only some of the variables, the key would be that of another function.
    let lacking = with_textbooks_code(templates);
    if !style.call_style().is_a_courses_own() {
        let textbook = CallStyle::new().in_a_language();
        return Ok(if lacking.is_some() { textbook } else { textbook.in_words(templates.words()) });
    }
    if let Some((file, variable)) = lacking {
        return Err(Unusable::TemplateLacks { file: file.into(), variable: variable.into() }.into());
    }
    let code = style.call_style().in_a_language().base(1);
    code.check()?;
    Ok(code)
}

impl Setter<'_> {
    pub(super) fn function(&self) -> Function {
        let [n, from, to, _] = self.code.names_in_code();
        Function { lines: self.code.listing(self.words).lines, n, from, to }
    }

    fn call(&self, pieces: usize, route: (Peg, Peg)) -> Call {
        Call::new(pieces, route, self.words, &self.code)
    }

    pub(super) fn call_tree(&self, route: (Peg, Peg)) -> Result<Parts> {
        let replay = solve(&self.puzzles.tower(3, route)?)?.replay();
        let style = self.figures.style.clone().calls(self.code.clone()).words(self.words.clone());
        let tree = |blank| {
            Tree::new(&replay).try_draw(&style.clone().blank(blank)).map(|tree| self.figures.scene(&tree))
        };
        let lowest = replay.puzzle().start().piece_numbers().start;
        let call_behind = |step: Step| self.call(usize::from(step.piece - lowest) + 1, (step.from, step.to));
        let calls = replay.steps().map(call_behind).collect();
        Ok(Parts::new(
            BlankTree { call: self.call(3, route), form: self.code.form_of_a_call(), tree: tree(true)? },
            FilledTree { tree: tree(false)?, moves: PrintedMove::all(replay.steps(), self.words), calls },
        ))
    }

    /// An odd move is made by a call for one piece, so every version's stack is equally deep.
    /// The pegs are those of the call for three pieces that is on the stack.
    pub(super) fn stack(&self, (from, to): (Peg, Peg), seat: Seat, dice: &mut Dice) -> Result<Parts> {
        let (number, spare) = (seat.or_dice(&[3u32, 5, 7, 9, 11, 13], dice), from.spare(to));
        let route = if number < 8 { (from, spare) } else { (spare, to) };
        let puzzle = self.puzzles.tower(4, route)?;
        let replay = solve(&puzzle)?.replay();
        let holds = |node: &Outline| (node.first()..=node.last()).contains(&number.into());
        let nodes = std::iter::successors(Outline::new(&replay), |node| node.children().find(holds));
        let call = |(node, pieces): (Outline, usize)| {
            let (_, largest) = node.splits()[0];
            self.call(pieces, (largest.from, largest.to))
        };
        let calls = nodes.zip((1..=4).rev()).map(call).collect();
        let r#move = replay.step(number.into()).map(|step| PrintedMove::new(step, self.words));
        Ok(Parts::new(
            Moment { call: self.call(4, route), form: self.code.form_of_a_call(), number },
            CallStack { calls, r#move },
        ))
    }

    pub(super) fn output(&self, route: (Peg, Peg)) -> Result<Parts> {
        let tower = self.puzzles.tower(3, route)?;
        let moves = PrintedMove::all(solve(&tower)?.steps(), self.words);
        Ok(Parts::new(OneCall { call: self.call(3, route) }, Output { moves })
            .playing([ToPlay::whole(&tower)]))
    }

    /// No two orders of the pegs print the same, so the answer is unique.
    pub(super) fn bug(&self, (from, to): (Peg, Peg), dice: &mut Dice) -> Result<Parts> {
        let (which, mut calls) = (dice.below(2), Program::RIGHT.calls);
        let wrong: Vec<_> = ORDERS.into_iter().filter(|&order| Some(order) != calls[which]).collect();
        let order = pick(&wrong, dice);
        calls[which] = Some(order);
        let mut printed = Vec::new();
        Program::with_calls(calls).run(3, [from, to, from.spare(to)], &mut |step| {
            printed.push(Pair::new((step.from, step.to), self.words));
            true
        });
        Ok(Parts::new(
            Symptom {
                call: self.call(3, (from, to)),
                form: self.code.form_of_a_call(),
                names: self.code.names_in_code(),
                moves: printed,
            },
            Diagnosis {
                which: which + 1,
                order,
                line: self.code.listing(self.words).first_call + 1 + 2 * which,
                text: self.code.recursive_call(order),
            },
        ))
    }
}
