//! The games behind an exercise, which a pupil plays on a board when it is homework.

use hanoi_rules::{Peg, Puzzle};

use super::Parts;

/// What a row of boxes for moves is about.
#[derive(Clone)]
pub(crate) struct ToPlay {
    pub puzzle: Puzzle,
    /// The first moves of the solution, which the sheet gives.
    pub given: usize,
    /// In place of the puzzle's goal, the pieces that one stack must begin with.
    pub stage: Option<(Peg, Vec<u8>)>,
}

/// Towers that a pupil plays in order to find something out.
#[derive(Clone)]
pub(crate) struct Towers {
    pub sizes: Vec<usize>,
    /// The board has three pegs, unless this leads to a later one.
    pub route: (Peg, Peg),
    pub fill: Fill,
}

/// What their games write into the exercise's table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fill {
    Nothing,
    /// A row for each size has its first tries, and then the best.
    Tries,
    Fewest,
}

#[derive(Clone, Default)]
pub(crate) struct Games {
    /// In the order of the boxes. For a teacher's own exercise, any puzzles that its boxes may be about.
    pub to_play: Vec<ToPlay>,
    pub towers: Option<Towers>,
}

impl ToPlay {
    pub fn whole(puzzle: &Puzzle) -> ToPlay {
        ToPlay { puzzle: puzzle.clone(), given: 0, stage: None }
    }

    pub fn after(given: usize, puzzle: &Puzzle) -> ToPlay {
        ToPlay { given, ..ToPlay::whole(puzzle) }
    }
}

impl Parts {
    pub(super) fn playing(mut self, games: impl IntoIterator<Item = ToPlay>) -> Parts {
        self.games.to_play.extend(games);
        self
    }

    pub(super) fn trying(
        mut self,
        sizes: impl IntoIterator<Item = usize>,
        route: (Peg, Peg),
        fill: Fill,
    ) -> Parts {
        self.games.towers = Some(Towers { sizes: sizes.into_iter().collect(), route, fill });
        self
    }
}
