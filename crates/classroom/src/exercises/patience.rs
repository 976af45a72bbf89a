//! Exercises on the patience in its own right.

use std::ops::Range;

use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Peg, Position};
use hanoi_solver::{Dice, solve};
use serde::Serialize;

use super::{Parts, ROUTES, Setter, Tier, ToPlay, pick};
use crate::book::{PLACED_BY_STAGE, RUN_COLUMN, book_game, stage_lengths};
use crate::error::{ClassroomFault, Result};
use crate::variables::{Board, PrintedMove};

/// The cards and the par of an easy, a middling and a hard deal.
const GRADES: [(usize, u32); 3] = [(5, 8), (6, 12), (9, 20)];
/// The same for each tier's first deal.
const EASY_DEALS: [(usize, u32); 3] = [(4, 6), (5, 8), (6, 12)];
/// In the position that a strategy is tried on: the cards that are in place, the next one, and the rest.
const IN_PLACE: [u8; 2] = [10, 9];
const NEXT: u8 = 8;
const LOWER: [u8; 6] = [2, 3, 4, 5, 6, 7];

/// A position, and how many moves are to be made from it.
#[derive(Serialize)]
struct Stretch {
    /// Of a stage or a grade, from 1.
    number: usize,
    board: Board,
    boxes: usize,
}

#[derive(Serialize)]
struct Stretches {
    parts: Vec<Stretch>,
}

#[derive(Serialize)]
struct SmallDeal {
    board: Board,
    boxes: usize,
    given: Vec<PrintedMove>,
}

#[derive(Serialize)]
struct Played {
    /// For each part.
    moves: Vec<Vec<PrintedMove>>,
}

#[derive(Serialize)]
struct Building {
    board: Board,
    column: String,
}

#[derive(Serialize)]
struct Obstacles {
    next: u8,
    in_the_way: Vec<u8>,
    /// They are in the third column already, but the highest of those cannot go beneath them.
    making_room: Vec<u8>,
    highest: u8,
    spare: String,
}

impl Setter<'_> {
    pub(super) fn book_stages(&self, stages: Range<usize>) -> Result<Parts> {
        let (game, lengths) = (book_game()?, stage_lengths());
        let (mut parts, mut moves, mut games) = (Vec::new(), Vec::new(), Vec::new());
        for stage in stages {
            let before: usize = lengths[..stage].iter().sum();
            let (start, puzzle) = (game.position_after(before as u128), game.puzzle());
            let board = self.figures.deal(&start)?;
            let run = game.end().stack(RUN_COLUMN)[..PLACED_BY_STAGE[stage]].to_vec();
            let puzzle = puzzle.between(start, puzzle.goal().clone())?;
            games.push(ToPlay { puzzle, given: 0, stage: Some((RUN_COLUMN, run)) });
            parts.push(Stretch { number: stage + 1, board, boxes: lengths[stage] });
            moves.push(PrintedMove::all(game.steps().skip(before).take(lengths[stage]), self.words));
        }
        Ok(Parts::new(Stretches { parts }, Played { moves }).playing(games))
    }

    pub(super) fn graded_deals(&self, dice: &mut Dice) -> Result<Parts> {
        let (mut parts, mut moves, mut games) = (Vec::new(), Vec::new(), Vec::new());
        for (number, (cards, par)) in (1..).zip(GRADES) {
            let deal = self.puzzles.deal(cards, par..=par, dice)?;
            parts.push(Stretch { number, board: self.figures.deal(deal.start())?, boxes: par as usize });
            moves.push(PrintedMove::all(solve(&deal)?.steps(), self.words));
            games.push(ToPlay::whole(&deal));
        }
        Ok(Parts::new(Stretches { parts }, Played { moves }).playing(games))
    }

    pub(super) fn easy_deal(&self, tier: Tier, dice: &mut Dice) -> Result<Parts> {
        let (cards, par) = tier.of(EASY_DEALS);
        let deal = self.puzzles.deal(cards, par..=par, dice)?;
        let moves = || Ok::<_, ClassroomFault>(PrintedMove::all(solve(&deal)?.steps(), self.words));
        let given: Vec<PrintedMove> = moves()?.into_iter().take(tier.of([2, 0, 0])).collect();
        let game = ToPlay::after(given.len(), &deal);
        let asked = SmallDeal { board: self.figures.deal(deal.start())?, boxes: par as usize, given };
        Ok(Parts::new(asked, Played { moves: vec![moves()?] }).playing([game]))
    }

    /// One card is beneath the run, two are beneath the next card, and one more is above that, and so not in the way.
    pub(super) fn strategy(&self, dice: &mut Dice) -> Result<Parts> {
        let ((run, source), mut lower): ((Peg, Peg), _) = (pick(&ROUTES, dice), LOWER);
        dice.shuffle(&mut lower);
        let [on_the_run, cover, other_cover, above, aside @ ..] = lower;
        let mut columns = vec![aside.to_vec(); 3];
        columns[run.index()] = [&IN_PLACE[..], &[on_the_run]].concat();
        columns[source.index()] = vec![above, NEXT, cover, other_cover];
        let mut in_the_way = vec![on_the_run, cover, other_cover];
        in_the_way.sort_unstable();
        let highest = on_the_run.max(cover).max(other_cover);
        let mut making_room: Vec<u8> = aside.into_iter().rev().take_while(|&card| card < highest).collect();
        making_room.sort_unstable();
        Ok(Parts::new(
            Building { board: self.figures.deal(&Position::new(columns)?)?, column: self.words.peg(run) },
            Obstacles {
                next: NEXT,
                in_the_way,
                making_room,
                highest,
                spare: self.words.peg(run.spare(source)),
            },
        ))
    }
}
