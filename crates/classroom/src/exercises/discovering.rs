//! Exercises in which pupils find the pattern for themselves.

use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Peg, Rule};
use hanoi_solver::internal::try_tower_count;
use serde::Serialize;

use super::{Fill, Parts, Setter, ToPlay};
use crate::Level;
use crate::error::Result;
use crate::variables::{Board, PrintedMove, Route};

const TRIED_ON_FOUR_PEGS: [usize; 3] = [3, 4, 5];

/// A table of the fewest moves, whose first cells may be filled in.
#[derive(Serialize)]
struct Results {
    sizes: Vec<usize>,
    given: Vec<u64>,
    #[serde(flatten)]
    route: Route,
    /// Sizes that are too large to play.
    beyond: Vec<usize>,
}

#[derive(Serialize)]
struct Counts {
    moves: Vec<u64>,
    beyond: Vec<u64>,
}

#[derive(Serialize)]
struct Tower {
    count: usize,
    #[serde(flatten)]
    route: Route,
    board: Board,
    given: Vec<PrintedMove>,
    boxes: usize,
}

#[derive(Serialize)]
struct Moves {
    moves: Vec<PrintedMove>,
}

#[derive(Serialize)]
struct Investigation {
    /// The fewest moves from one piece up, on four pegs, on five, and between neighbouring pegs.
    four_pegs: Vec<String>,
    five_pegs: Vec<String>,
    neighbours: Vec<String>,
    /// The most that a deal of four cards needs, and one of five.
    hardest_deals: Vec<u32>,
}

impl Setter<'_> {
    pub(super) fn results(
        &self,
        most: usize,
        given: usize,
        beyond: &[usize],
        route: (Peg, Peg),
    ) -> Result<Parts> {
        let moves = self.fewest_moves(1..=most)?;
        let asked = Results {
            sizes: (1..=most).collect(),
            given: moves[..given].to_vec(),
            route: Route::new(route, self.words),
            beyond: beyond.to_vec(),
        };
        Ok(Parts::new(asked, Counts { moves, beyond: self.fewest_moves(beyond.iter().copied())? }))
    }

    /// It has a box to spare, so as not to give the count away.
    pub(super) fn write_moves(&self, count: usize, given: usize, route: (Peg, Peg)) -> Result<Parts> {
        let replay = self.shortest(count, route)?;
        let asked = Tower {
            count,
            route: Route::new(route, self.words),
            board: self.figures.board(replay.puzzle().start())?,
            given: PrintedMove::all(replay.steps().take(given), self.words),
            boxes: replay.count() as usize + 1,
        };
        Ok(Parts::new(asked, Moves { moves: PrintedMove::all(replay.steps(), self.words) })
            .playing([ToPlay::after(given, replay.puzzle())]))
    }

    pub(super) fn open_problem(&self) -> Result<Parts> {
        let counts = |most: usize, pegs, rule| {
            let count =
                |pieces| Ok(self.words.number(try_tower_count(pieces, pegs, rule, Peg::A, Peg::C)?.0));
            (1..=most).map(count).collect::<Result<_>>()
        };
        let answer = Investigation {
            four_pegs: counts(10, 4, Rule::Free)?,
            five_pegs: counts(6, 5, Rule::Free)?,
            neighbours: counts(4, 3, Rule::Adjacent)?,
            hardest_deals: [4, 5]
                .map(|cards| self.puzzles.hardest_par(cards))
                .into_iter()
                .collect::<Result<_>>()?,
        };
        let parts = Parts::new(super::InWords {}, answer);
        let fourth_peg =
            Peg::new(3).filter(|_| matches!(self.sheet.level, Level::Primary | Level::University));
        Ok(match fourth_peg {
            Some(goal) => parts.trying(TRIED_ON_FOUR_PEGS, (Peg::A, goal), Fill::Nothing),
            None => parts,
        })
    }
}
