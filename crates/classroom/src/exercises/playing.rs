//! Exercises on the rules, and on playing well.

use hanoi_render::internal::GoalName;
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Game, Goal, Move, Peg, Position, Puzzle, Rule, Step};
use hanoi_solver::{Dice, Solution, solve};
use serde::Serialize;

use super::puzzles::{usual_par, usual_pars_of_a_deal};
use super::{InWords, Parts, ROUTES, Setter, ToPlay, pick};
use crate::error::{Result, Unusable};
use crate::variables::{Board, Pair, PrintedMove, Route, Task, WhyIllegal};

/// The longest solution that a pupil is asked to write out.
pub(super) const LONGEST_WRITTEN: u128 = 64;

/// How much of a longer one is asked for.
pub(super) const OPENING: usize = 8;

#[derive(Serialize)]
struct RulePictures {
    #[serde(flatten)]
    route: Route,
    start: Board,
    goal: Board,
    allowed: Board,
    forbidden: Board,
}

#[derive(Serialize)]
struct Cases<Case> {
    cases: Vec<Case>,
}

#[derive(Serialize)]
struct Proposal {
    board: Board,
    #[serde(flatten)]
    pegs: Pair,
}

#[derive(Serialize)]
struct Ruling {
    legal: bool,
    reason: Option<WhyIllegal>,
}

#[derive(Serialize)]
struct OneMove {
    board: Board,
    r#move: PrintedMove,
    blank: Board,
}

#[derive(Serialize)]
struct Boards {
    boards: Vec<Board>,
}

#[derive(Serialize)]
struct Strip {
    board: Board,
    goal: GoalName,
    blanks: Vec<Board>,
}

#[derive(Serialize)]
struct Suspects {
    board: Board,
    moves: Vec<Pair>,
}

#[derive(Serialize)]
struct Culprit {
    number: usize,
    reason: Option<WhyIllegal>,
}

#[derive(Serialize)]
struct Challenge {
    #[serde(flatten)]
    task: Task,
    board: Board,
    /// None if the solution is too long to write out.
    par: Option<u64>,
    proved: bool,
    boxes: usize,
}

/// A solution, or the opening of a long one.
#[derive(Serialize)]
pub(super) struct Solved {
    moves: Vec<PrintedMove>,
    count: String,
    proved: bool,
}

impl Setter<'_> {
    pub(super) fn rules(&self, (from, to): (Peg, Peg)) -> Result<Parts> {
        let (tower, spare) = (self.puzzles.tower(3, (from, to))?, from.spare(to));
        let mut after_one = tower.start().clone();
        after_one.play(Move::new(from, spare), Rule::Free).ok();
        let pictures = RulePictures {
            route: Route::new((from, to), self.words),
            start: self.figures.board(tower.start())?,
            goal: self.figures.board(&tower.start().gathered_on(to))?,
            allowed: self.figures.board_with(&after_one, Some((from, to)))?,
            forbidden: self.figures.board_with(&after_one, Some((from, spare)))?,
        };
        Ok(Parts::new(pictures, InWords {}))
    }

    /// Three legal moves and three illegal ones, on four pieces so that none is a picture of the rules.
    pub(super) fn legal(&self, dice: &mut Dice) -> Result<Parts> {
        let mut wanted = [true, true, true, false, false, false];
        dice.shuffle(&mut wanted);
        let (mut used, mut asked, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(&legal) = wanted.get(asked.len()) {
            let (position, (from, to)) = (self.puzzles.scattered(4, dice)?, pick(&ROUTES, dice));
            let outcome = position.resolve(Move::new(from, to), Rule::Free);
            if position.top(from).is_some() && outcome.is_ok() == legal && !used.contains(&position) {
                let board = self.figures.board_with(&position, Some((from, to)))?;
                asked.push(Proposal { board, pegs: Pair::new((from, to), self.words) });
                answers.push(Ruling {
                    legal,
                    reason: outcome.err().map(|illegal| WhyIllegal::new(illegal, self.words)),
                });
                used.push(position);
            }
        }
        Ok(Parts::new(Cases { cases: asked }, Cases { cases: answers }))
    }

    pub(super) fn next_position(&self, dice: &mut Dice) -> Result<Parts> {
        let (mut used, mut asked, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        while asked.len() < 2 {
            let mut position = self.puzzles.scattered(3, dice)?;
            if !used.contains(&position) && position.tower_peg().is_none() {
                let board = self.figures.board(&position)?;
                used.push(position.clone());
                let played = wander(&mut position, None, dice);
                used.push(position.clone());
                asked.push(OneMove {
                    board,
                    r#move: PrintedMove::new(played, self.words),
                    blank: self.figures.blank(&position)?,
                });
                answers.push(self.figures.board(&position)?);
            }
        }
        Ok(Parts::new(Cases { cases: asked }, Boards { boards: answers }))
    }

    pub(super) fn strip(&self, dice: &mut Dice) -> Result<Parts> {
        let puzzle = self.puzzles.scrambled(3, 5, dice)?;
        let replay = solve(&puzzle)?.replay();
        let positions: Vec<Position> = (1..=replay.count()).map(|done| replay.position_after(done)).collect();
        let board = self.figures.board(puzzle.start())?;
        let blanks = positions.iter().map(|like| self.figures.blank(like)).collect::<Result<_>>()?;
        let boards = positions.iter().map(|position| self.figures.board(position)).collect::<Result<_>>()?;
        let goal = GoalName::new(puzzle.goal(), self.words);
        Ok(Parts::new(Strip { board, goal, blanks }, Boards { boards }))
    }

    /// Eight moves, of which one in the middle puts a piece on a smaller one.
    pub(super) fn illegal_move(&self, dice: &mut Dice) -> Result<Parts> {
        let (start, wrong) = (self.puzzles.scattered(4, dice)?, 4 + dice.below(4));
        let (mut position, mut moves, mut reason) = (start.clone(), Vec::<Step>::new(), None);
        while moves.len() < 8 {
            if moves.len() + 1 != wrong {
                moves.push(wander(&mut position, moves.last().map(|last| last.piece), dice));
                continue;
            }
            let onto_smaller = |&(from, to): &(Peg, Peg)| {
                position.top(to).is_some() && position.top(from) > position.top(to)
            };
            let choices: Vec<(Peg, Peg)> = ROUTES.into_iter().filter(onto_smaller).collect();
            if choices.is_empty() {
                return self.illegal_move(dice);
            }
            let (from, to) = pick(&choices, dice);
            reason = position
                .resolve(Move::new(from, to), Rule::Free)
                .err()
                .map(|illegal| WhyIllegal::new(illegal, self.words));
            // The list goes on as if the move had been made, so that nothing after it gives it away.
            let mut stacks: Vec<Vec<u8>> = position.stacks().map(|(_, stack)| stack.to_vec()).collect();
            let piece = stacks[from.index()].pop().unwrap_or_default();
            stacks[to.index()].push(piece);
            position = Position::new(stacks)?;
            moves.push(Step::new(piece, from, to));
        }
        let moves = moves.iter().map(|step| Pair::new((step.from, step.to), self.words)).collect();
        Ok(Parts::new(
            Suspects { board: self.figures.board(&start)?, moves },
            Culprit { number: wrong, reason },
        ))
    }

    pub(super) fn solve(&self, dice: &mut Dice) -> Result<Parts> {
        let pieces = self.sheet.pieces_to_solve();
        let puzzle = match &self.sheet.puzzle {
            Some(puzzle) => puzzle.clone(),
            None if self.sheet.game == Game::Patience => self.puzzles.deal(
                pieces,
                self.sheet.par.clone().unwrap_or(usual_pars_of_a_deal(pieces)),
                dice,
            )?,
            None => self.puzzles.scrambled(pieces, usual_par(pieces), dice)?,
        };
        if puzzle.is_solved(puzzle.start()) {
            return Err(Unusable::NothingToSolve.into());
        }
        let solution = solve(&puzzle)?;
        let par = (solution.count() <= LONGEST_WRITTEN).then(|| solution.count() as u64);
        let boxes = par.map_or(OPENING, |par| par as usize);
        let asked = Challenge {
            task: self.task(&puzzle)?,
            board: self.figures.board_under(puzzle.rule(), puzzle.start())?,
            par,
            proved: solution.proof().is_proved(),
            boxes,
        };
        Ok(Parts::new(asked, self.solved(&solution, boxes)).playing([ToPlay::whole(&puzzle)]))
    }

    pub(super) fn solved(&self, solution: &Solution, written: usize) -> Solved {
        Solved {
            moves: PrintedMove::all(solution.steps().take(written), self.words),
            count: self.words.number(solution.count()),
            proved: solution.proof().is_proved(),
        }
    }

    pub(super) fn task(&self, puzzle: &Puzzle) -> Result<Task> {
        let (goal, goal_board) = match puzzle.goal() {
            Goal::Position(position) => (GoalName::drawn(), Some(self.figures.board(position)?)),
            goal => (GoalName::new(goal, self.words), None),
        };
        Ok(Task { goal, goal_board, rule: puzzle.rule().to_string() })
    }
}

/// Plays a legal move, of another piece than `avoid` if it can.
fn wander(position: &mut Position, avoid: Option<u8>, dice: &mut Dice) -> Step {
    let mut choices: Vec<Step> = position.legal_steps(Rule::Free).collect();
    if choices.iter().any(|step| Some(step.piece) != avoid) {
        choices.retain(|step| Some(step.piece) != avoid);
    }
    let chosen = pick(&choices, dice);
    position.play(chosen.into(), Rule::Free).unwrap_or(chosen)
}
