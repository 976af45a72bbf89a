//! Exercises about a given move list.

use std::ops::Range;

use hanoi_rules::Attempt;
use hanoi_solver::{Dice, solve_from};
use serde::Serialize;

use super::playing::{LONGEST_WRITTEN, OPENING};
use super::{Parts, Setter, ToPlay};
use crate::Mark;
use crate::error::{Result, Unusable};
use crate::variables::{Board, PrintedMove, Task, WhyIllegal};

/// A longer list is shown only in the stretch of this length where it goes wrong.
const MOST_SHOWN: usize = 64;

/// The stretch of the list that a sheet is about.
#[derive(Serialize)]
pub(super) struct Listing {
    #[serde(flatten)]
    task: Task,
    board: Board,
    first: usize,
    complete: bool,
    moves: Vec<PrintedMove>,
}

#[derive(Serialize)]
struct Follow {
    number: usize,
    blank: Board,
}

#[derive(Serialize)]
struct Reached {
    board: Board,
}

#[derive(Serialize)]
struct Suspicion {
    illegal: bool,
}

#[derive(Serialize)]
struct Mistake {
    number: Option<u64>,
    reason: Option<WhyIllegal>,
    better: Option<PrintedMove>,
    verdict: String,
    certain: bool,
}

#[derive(Serialize)]
struct Finish {
    illegal: bool,
    whole: bool,
    boxes: usize,
}

impl Setter<'_> {
    /// The list, its mark, and the indices of the moves that are shown.
    fn given(&self) -> Result<(&Attempt, &Mark, Range<usize>)> {
        let (Some(attempt), Some(mark)) = (&self.sheet.attempt, &self.mark) else {
            return Err(Unusable::NeedsAList.into());
        };
        let focus = mark.turning_point().map_or(mark.moves, |number| number as usize);
        let first = focus.saturating_sub(1) / MOST_SHOWN * MOST_SHOWN;
        Ok((attempt, mark, first..mark.moves.min(first + MOST_SHOWN)))
    }

    pub(super) fn listing(&self) -> Result<Listing> {
        let (attempt, mark, shown) = self.given()?;
        Ok(Listing {
            task: self.task(attempt.replay().puzzle())?,
            board: self.figures.board_under(
                attempt.replay().puzzle().rule(),
                &attempt.replay().position_after(shown.start as u128),
            )?,
            first: shown.start + 1,
            complete: shown.len() == mark.moves,
            moves: attempt.moves()[shown].iter().map(|&asked| PrintedMove::new(asked, self.words)).collect(),
        })
    }

    pub(super) fn follow(&self, dice: &mut Dice) -> Result<Parts> {
        let (attempt, _, shown) = self.given()?;
        let legal = (attempt.replay().count() as usize).min(shown.end) - shown.start;
        let number = shown.start + (legal.div_ceil(3) + dice.below(legal / 3 + 1)).min(legal);
        let position = attempt.replay().position_after(number as u128);
        Ok(Parts::new(
            Follow { number, blank: self.figures.blank(&position)? },
            Reached { board: self.figures.answer(&position)? },
        ))
    }

    pub(super) fn mistake(&self) -> Result<Parts> {
        let (attempt, mark, _) = self.given()?;
        let refusal = attempt.replay().refusal();
        let answer = Mistake {
            number: mark.turning_point().map(|number| number as u64),
            reason: refusal.map(|refusal| WhyIllegal::new(refusal.reason, self.words)),
            better: mark.better_move.map(|step| PrintedMove::new(step, self.words)),
            verdict: mark.verdict.to_string(),
            certain: mark.proved,
        };
        Ok(Parts::new(Suspicion { illegal: refusal.is_some() }, answer))
    }

    pub(super) fn finish(&self) -> Result<Parts> {
        let (attempt, mark, shown) = self.given()?;
        let replay = attempt.replay();
        let rest = solve_from(replay.puzzle(), &replay.position_after(shown.end as u128))?;
        let whole = rest.count() <= LONGEST_WRITTEN;
        let written = if whole { rest.count() as usize } else { OPENING };
        // Spare boxes, so that their number does not give the count away.
        let boxes = if whole { (written + 4).next_multiple_of(8) } else { written };
        Ok(Parts::new(
            Finish { illegal: mark.illegal_move.is_some(), whole, boxes },
            self.solved(&rest, written),
        )
        .playing([ToPlay::whole(rest.replay().puzzle())]))
    }
}
