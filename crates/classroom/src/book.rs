//! The worked game in *A New Book of Patience Games* (1909).

use hanoi_rules::{Game, Move, Peg, Replay, Setup};

use crate::error::Result;

/// Each move is a card and the column that it goes to. The stages place the 10; the 9 and 8; the 7; the rest.
const STAGES: [&str; 4] = [
    "3C 6A 5A 3A 10B",
    "3C 5B 3B 6C 3A 5C 3C 9B 8B",
    "3A 5B 3C 4B 3B 6A 3A 4C 3C 5A 3B 4A 3A 7B",
    "2B 3C 2C 4B 2A 3B 2B 5C 2C 3A 2A 4C 2B 3C 2C 6B 2A 3B 2B 4A 2C 3A 2A 5B 2B 3C 2C 4B 2A 3B 2B",
];

/// Where the run is built, and how many of its cards are there after each stage.
pub(crate) const RUN_COLUMN: Peg = Peg::B;
pub(crate) const PLACED_BY_STAGE: [usize; 4] = [1, 3, 4, 9];

pub(crate) fn stage_lengths() -> [usize; 4] {
    STAGES.map(|stage| stage.split(' ').count())
}

pub(crate) fn book_game() -> Result<Replay> {
    let read = |text: &str| {
        let (card, column) = text.split_at(text.len() - 1);
        Some(Move::of_piece(card.parse().ok()?, column.parse::<Peg>().ok()?))
    };
    let moves = STAGES.iter().flat_map(|stage| stage.split(' ')).filter_map(read);
    Ok(Replay::new(&Setup::new().game(Game::Patience).build()?, moves))
}
