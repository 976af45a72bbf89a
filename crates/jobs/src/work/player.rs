//! The web player, with the other sizes that a pupil may choose.

use hanoi_classroom::internal::player_setup;
use hanoi_render::Panel;
use hanoi_render::internal::{
    MOST_IN_THE_GRAPH, Misfit, PlayerSetup, RenderFault, StoryboardAsPlayer, TemplatesInternals,
};
use hanoi_rules::{Game, Goal, Puzzle};

use super::Work;
use super::deal::Dealing;
use crate::fault::{Mistake, Result, Warning};
use crate::options::{CHOOSE, DISCS, NO_HINTS, PUPIL, WITH};

const MOST_TO_CHOOSE: usize = 10;
/// The scripts that hide Watch and the par from a pupil.
const KEEPING_THE_SECRET: [&str; 2] = ["player.js", "player-try.js"];

impl Work<'_> {
    pub(super) fn player(&mut self) -> Result {
        let request = self.request;
        let played = self.play()?;
        let others = self.sizes_to_choose(played.replay.puzzle())?;
        // Unless a size was asked for, the player opens on one of those offered.
        let is_offered = others.iter().any(|other| other.pieces() == played.replay.puzzle().pieces());
        let replay = match others.first() {
            Some(smallest) if !is_offered && !request.has(&DISCS) => hanoi_solver::solve(smallest)?.replay(),
            _ => played.replay,
        };
        if (request.has(&WITH) || request.has(&CHOOSE)) && request.templates.has_old_player_script() {
            self.warn(Warning::OldPlayerScript);
        }
        if request.value(&PUPIL) {
            self.warn_if_the_player_may_tell();
        }
        // The player's limit is lower than a story's, so it is the one to tell of.
        let has_graph = request.get(&WITH).is_some_and(|panels| panels.contains(&Panel::Graph));
        if has_graph && replay.puzzle().pieces() > MOST_IN_THE_GRAPH {
            let misfit = Misfit::NoGraph { puzzle: replay.puzzle().clone(), most: MOST_IN_THE_GRAPH };
            return Err(RenderFault::from(misfit).into());
        }
        let setup = PlayerSetup {
            is_without_hints: request.value(&NO_HINTS),
            is_for_pupils: request.value(&PUPIL),
            ..player_setup(replay.puzzle(), played.attempt.as_ref(), &others)?
        };
        let page = self.storyboard(&replay)?.try_player(&request.templates, &setup)?;
        self.deliver(page)
    }

    pub(super) fn warn_if_the_player_may_tell(&mut self) {
        if let Some(file) =
            KEEPING_THE_SECRET.into_iter().find(|file| self.request.templates.has_edited(file))
        {
            self.warn(Warning::PlayerMayTell { file: file.into() });
        }
    }

    fn sizes_to_choose(&mut self, puzzle: &Puzzle) -> Result<Vec<Puzzle>> {
        let Some(sizes) = self.request.get(&CHOOSE) else { return Ok(Vec::new()) };
        let is_dealt = puzzle.game() == Game::Patience && !self.request.gives_a_start();
        let is_fixed =
            matches!(puzzle.goal(), Goal::Position(_)) || !(is_dealt || puzzle.start().tower_peg().is_some());
        if is_fixed || *sizes.start() == 0 || *sizes.end() > MOST_TO_CHOOSE {
            return Err(Mistake::CannotChoose { most: MOST_TO_CHOOSE }.into());
        }
        let setup = self.setup_as_given()?;
        let of_size = |pieces| {
            let sized = setup.clone().pieces(pieces);
            let sized = match puzzle.start().tower_peg().filter(|_| !is_dealt) {
                Some(peg) => sized.start(peg),
                None => sized.start(
                    Dealing { cards: pieces, columns: puzzle.pegs(), goal: puzzle.goal().clone() }
                        .deal(self.request)?,
                ),
            };
            Ok(sized.build()?)
        };
        sizes.map(of_size).collect()
    }
}
