//! The boards that a homework is played on, and where each of its games may end.

use std::collections::{HashMap, HashSet};

use hanoi_render::internal::{Misfit, RenderFault, allowed_moves, board_in_a_page, stacks};
use hanoi_render::{Look, Style};
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Game, Goal, Peg, Position, Puzzle, Setup, Words};
use hanoi_solver::internal::Guide;
use hanoi_solver::solve;

use super::model::{Board, Play, Rule, Stacks};
use crate::error::Result;
use crate::exercises::ToPlay;

/// With more equally good openings than this, the teacher decides on those that are not the key's.
const MOST_OPENINGS: usize = 64;

pub(super) struct Boards<'a> {
    style: &'a Style,
    words: &'a Words,
    pub made: Vec<Board>,
    /// By their game, rule, pegs and pieces.
    places: HashMap<String, usize>,
    /// Many versions have the same game. By its puzzle, the moves that are given and those that are asked for.
    games: HashMap<(Puzzle, usize, usize), (Play, Rule)>,
}

impl<'a> Boards<'a> {
    pub fn new(style: &'a Style, words: &'a Words) -> Boards<'a> {
        Boards { style, words, made: Vec::new(), places: HashMap::new(), games: HashMap::new() }
    }

    fn board_for(&mut self, puzzle: &Puzzle) -> Result<usize> {
        let (game, rule, pieces) = (puzzle.game(), puzzle.rule(), puzzle.start().piece_numbers());
        let name = format!("{game} {rule} {} {pieces:?}", puzzle.pegs());
        if let Some(&place) = self.places.get(&name) {
            return Ok(place);
        }
        let place = self.made.len();
        let drawn_in = |style: &Style| board_in_a_page(puzzle, style, &format!("board{place}-"));
        let view = match drawn_in(self.style) {
            Err(RenderFault::Misfit(Misfit::TrianglePegs { .. })) => {
                drawn_in(&self.style.clone().look(Look::Pegs))
            }
            view => view,
        }?;
        self.made.push(Board {
            game: game.to_string(),
            rule: rule.to_string(),
            allowed: allowed_moves(puzzle),
            faces: (0..pieces.end).map(|piece| self.words.for_game(game).face(piece)).collect(),
            view: serde_json::to_value(view).map_err(std::io::Error::from)?,
        });
        self.places.insert(name, place);
        Ok(place)
    }

    /// A board on which to set out the pieces of a position.
    pub fn for_position(&mut self, position: &Position) -> Result<usize> {
        let game = self.words.game();
        self.board_for(&Setup::new().game(game).start(position.clone()).goal(Goal::Any).build()?)
    }

    pub fn game(&self) -> Game {
        self.words.game()
    }

    /// A game of which the key has so many moves `written` out, and the rule that it is marked by.
    pub fn play(&mut self, game: &ToPlay, written: usize) -> Result<(Play, Rule)> {
        let name = (game.puzzle.clone(), game.given, written);
        if !self.games.contains_key(&name) {
            let made = self.new_play(game, written)?;
            self.games.insert(name.clone(), made);
        }
        Ok(self.games[&name].clone())
    }

    fn new_play(&mut self, ToPlay { puzzle, given, stage }: &ToPlay, most: usize) -> Result<(Play, Rule)> {
        let (board, goals) = (self.board_for(puzzle)?, puzzle.goal_positions().iter().map(stacks).collect());
        let mut play = Play { board, start: stacks(puzzle.start()), goals, before: *given, limit: None };
        if let Some((peg, run)) = stage {
            // The book builds its run in one column, but once it is whole any column will do.
            if run.len() < puzzle.pieces() {
                let of_peg = |other| if other == *peg { run.clone() } else { Vec::new() };
                play.goals = vec![Peg::first(puzzle.pegs()).map(of_peg).collect()];
            }
            let rule = Rule::Reach { ends: play.goals.clone(), most, are_all: true };
            return Ok((play, rule));
        }
        let solution = solve(puzzle)?;
        let (replay, last) = (solution.replay(), (given + most) as u128);
        let start = replay.position_after(*given as u128);
        play.start = stacks(&start);
        if last >= solution.count() {
            let rule = Rule::Reach { ends: play.goals.clone(), most, are_all: true };
            return Ok((play, rule));
        }
        let found = shortest_openings(puzzle, start, solution.count() - *given as u128, most);
        let are_all = found.is_some() && solution.proof().is_proved();
        let mut ends: Vec<Stacks> =
            found.iter().flatten().chain([&replay.position_after(last)]).map(stacks).collect();
        ends.sort();
        ends.dedup();
        Ok((Play { limit: Some(most), ..play }, Rule::Reach { ends, most, are_all }))
    }
}

/// Where a shortest solution can be after so many `moves` from a start that is `distance` from the goal. None if that is too much to find.
fn shortest_openings(
    puzzle: &Puzzle,
    start: Position,
    distance: u128,
    moves: usize,
) -> Option<HashSet<Position>> {
    let (guide, mut reached) = (Guide::new(puzzle), HashSet::from([start]));
    for to_go in (0..distance).rev().take(moves) {
        let mut next = HashSet::new();
        for position in &reached {
            for step in position.legal_steps(puzzle.rule()) {
                let mut after = position.clone();
                after.play(step.into(), puzzle.rule()).ok()?;
                if !next.contains(&after) && guide.solve_from(&after).ok()?.count() <= to_go {
                    next.insert(after);
                }
            }
        }
        if next.len() > MOST_OPENINGS {
            return None;
        }
        reached = next;
    }
    Some(reached)
}
