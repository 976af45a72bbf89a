//! Exercises on how many moves a tower takes.

use hanoi_render::Growth;
use hanoi_render::internal::GrowthInternals;
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Peg, Setup};
use hanoi_solver::solve;
use serde::Serialize;

use super::{ACROSS, Fill, InWords, Parts, Setter};
use crate::error::Result;
use crate::talk::SECONDS_A_YEAR;
use crate::variables::{Board, Figure, Route};

/// The smallest pieces of a tower, whose moves are counted.
const TALLIED: usize = 4;
const BILLION: u128 = 1_000_000_000;

#[derive(Serialize)]
struct Sizes {
    sizes: Vec<usize>,
    #[serde(flatten)]
    route: Route,
}

#[derive(Serialize)]
struct Counts {
    moves: Vec<u64>,
}

#[derive(Serialize)]
struct Pieces {
    count: usize,
    pieces: Vec<u8>,
}

#[derive(Serialize)]
struct Axes {
    count: usize,
    axes: Figure,
}

#[derive(Serialize)]
struct Plotted {
    chart: Figure,
    moves: Vec<u64>,
}

#[derive(Serialize)]
struct Halfway {
    board: Board,
    #[serde(flatten)]
    route: Route,
}

#[derive(Serialize)]
struct Legend {
    seconds_a_move: u128,
    seconds_a_year: String,
}

#[derive(Serialize)]
struct EndOfTheWorld {
    moves: String,
    years: String,
    billions: u128,
}

impl Setter<'_> {
    pub(super) fn fewest_moves(&self, sizes: impl IntoIterator<Item = usize>) -> Result<Vec<u64>> {
        sizes
            .into_iter()
            .map(|pieces| Ok(solve(&Setup::new().pieces(pieces).build()?)?.count() as u64))
            .collect()
    }

    pub(super) fn counts(&self, sizes: impl IntoIterator<Item = usize>, route: (Peg, Peg)) -> Result<Parts> {
        let sizes: Vec<usize> = sizes.into_iter().collect();
        let moves = self.fewest_moves(sizes.iter().copied())?;
        Ok(Parts::new(Sizes { sizes, route: Route::new(route, self.words) }, Counts { moves }))
    }

    pub(super) fn per_disc(&self, count: usize) -> Result<Parts> {
        let puzzle = self.puzzles.tower(count, ACROSS)?;
        let solution = solve(&puzzle)?;
        let pieces: Vec<u8> = puzzle.start().piece_numbers().take(TALLIED).collect();
        let moves_of = |&piece: &u8| solution.steps().filter(|step| step.piece == piece).count() as u64;
        let moves = pieces.iter().map(moves_of).collect();
        Ok(Parts::new(Pieces { count, pieces }, Counts { moves }).trying([count], ACROSS, Fill::Nothing))
    }

    pub(super) fn plot(&self, count: usize) -> Result<Parts> {
        let chart = |blank| {
            let chart = Growth::new(count)
                .without_formula()
                .try_chart(&self.figures.style.clone().captions(true).blank(blank));
            chart.map(|chart| self.figures.scene(&chart))
        };
        let moves = self.fewest_moves(1..=count)?;
        Ok(Parts::new(Axes { count, axes: chart(true)? }, Plotted { chart: chart(false)?, moves }))
    }

    /// The position just before the largest piece moves.
    pub(super) fn explain(&self, route: (Peg, Peg)) -> Result<Parts> {
        let replay = solve(&self.puzzles.tower(4, route)?)?.replay();
        let board = self.figures.board(&replay.position_after(replay.count() / 2))?;
        Ok(Parts::new(Halfway { board, route: Route::new(route, self.words) }, InWords {}))
    }

    pub(super) fn legend(&self, seconds_a_move: u128) -> Result<Parts> {
        let moves = solve(&Setup::new().pieces(64).build()?)?.count();
        let years = moves * seconds_a_move / SECONDS_A_YEAR;
        Ok(Parts::new(
            Legend { seconds_a_move, seconds_a_year: self.words.number(SECONDS_A_YEAR) },
            EndOfTheWorld {
                moves: self.words.number(moves),
                years: self.words.number(years),
                billions: (years + BILLION / 2) / BILLION,
            },
        ))
    }
}
