//! What the player needs from the solver.

use hanoi_render::internal::{Best, PlayerSetup};
use hanoi_rules::{Attempt, Puzzle};
use hanoi_solver::{Solution, solve};

use crate::error::Result;

fn best_of(solution: &Solution) -> Best {
    Best { count: solution.count(), is_proved: solution.proof().is_proved(), replay: Some(solution.replay()) }
}

/// For a puzzle, perhaps with someone's attempt at it, and the `others` that a pupil may choose in its place.
pub fn player_setup(puzzle: &Puzzle, attempt: Option<&Attempt>, others: &[Puzzle]) -> Result<PlayerSetup> {
    let others = others.iter().filter(|other| other.pieces() != puzzle.pieces());
    Ok(PlayerSetup {
        best: solve(puzzle).ok().as_ref().map(best_of),
        listed: attempt.map(|attempt| attempt.moves().len()),
        others: others
            .map(|other| Ok(solve(other).map(|best| (best.replay(), best_of(&best)))?))
            .collect::<Result<_>>()?,
        ..PlayerSetup::default()
    })
}
