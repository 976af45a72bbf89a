//! A lesson's talk, films, player, animation and diagrams.

use std::ops::RangeInclusive;

use hanoi_render::internal::{
    Film, GraphInternals, GrowthInternals, Labels, PlayerSetup, RenderFault, SceneAsPdf, SceneInDots,
    StoryboardAsFilm, StoryboardAsPlayer, StoryboardInternals, Subject, TreeInternals, both, try_key_idea,
    try_strip,
};
use hanoi_render::{Graph, Growth, Pace, Panel, Scale, Storyboard, Style, Templates, Tree};
use hanoi_rules::{Goal, Move, Position, Replay, Setup};

use super::{Files, Lesson, MOST_IN_POWERPOINT, MOST_SHOWN};
use crate::error::Result;
use crate::plan::Plan;
use crate::player::player_setup;
use crate::talk::{self, Slide, game_of_a_film};
use crate::{Level, fewest_moves};

const MOST_IN_STRIP: u128 = 15;
const CHOICE_OF_SIZES: RangeInclusive<usize> = 2..=6;

impl Lesson {
    /// Each film is also a file of its own, for a teacher who shows the PDF.
    pub(super) fn talks(&self, plan: &Plan, files: &mut Files) -> Result<()> {
        for (name, steps) in [("talk", &plan.first), ("talk-2", &plan.second)] {
            if steps.is_empty() {
                continue;
            }
            let talk = talk::of_steps(plan, steps, &self.style, self.worksheet.page.logo.clone())?;
            let (deck, pdf) = both(|| talk.to_pptx(&|_, _| {}), || talk.to_pdf());
            files.add(&format!("{name}.pptx"), deck?)?;
            files.add(&format!("{name}.pdf"), pdf?)?;
            for (name, topic) in steps.iter().flat_map(|timed| timed.step.slides).filter_map(Slide::film) {
                let solution = &game_of_a_film(topic, plan.puzzle.game())?;
                let subject = Subject { topic, solution, attempt: None, other_curves: Vec::new() };
                let film = Film::new(&subject, &self.style.clone().title(""), &Pace::new())?;
                files.add(&format!("{name}.svg"), film.to_svg())?;
            }
        }
        let mut cover =
            talk::of_steps(plan, &plan.first[..1], &self.style, self.worksheet.page.logo.clone())?;
        cover.pages.truncate(1);
        files.add("talk.svg", cover.stills()?[0].to_svg())
    }

    /// Each offers the small towers that the sheets ask about. The teacher's shows programmers the recursion.
    pub(super) fn players(&self, templates: &Templates, files: &mut Files) -> Result<()> {
        let (puzzle, attempt) = (self.replay.puzzle(), self.worksheet.attempt.as_ref());
        let mut others = Vec::new();
        if let (Some(from), None, false) =
            (puzzle.start().tower_peg(), attempt, matches!(puzzle.goal(), Goal::Position(_)))
        {
            let like_it = Setup::new()
                .game(puzzle.game())
                .pegs(puzzle.pegs())
                .rule(puzzle.rule())
                .start(from)
                .goal(puzzle.goal().clone());
            others = CHOICE_OF_SIZES
                .map(|pieces| like_it.clone().pieces(pieces).build())
                .collect::<std::result::Result<_, _>>()?;
        }
        let is_traced = self.worksheet.level == Level::Programming && self.replay.textbook_pegs().is_some();
        let panels = [Panel::Tree, Panel::Stack, Panel::Code].into_iter().filter(|_| is_traced);
        let story = Storyboard::try_new(&self.replay, &self.opening(MOST_SHOWN).panels(panels))?;
        let setup = PlayerSetup {
            is_without_hints: self.is_without_hints,
            ..player_setup(puzzle, attempt, &others)?
        };
        files.add("player.html", story.try_player(templates, &setup)?)?;
        let unplayed = Storyboard::try_new(&Replay::new(puzzle, Vec::<Move>::new()), &self.style)?;
        let for_pupils = PlayerSetup { is_for_pupils: true, listed: None, ..setup };
        files.add("player-for-pupils.html", unplayed.try_player(templates, &for_pupils)?)
    }

    /// The GIF, the decks and the frames. Returns how many frames there are.
    pub(super) fn moving_pictures(&self, files: &mut Files) -> Result<usize> {
        let replay = &self.replay;
        let unwatched = &|_, _| {};
        let story = Storyboard::try_new(replay, &self.opening(MOST_SHOWN))?;

        let (gif, pdf) = both(
            || written(|out| story.try_write_gif(out, &Pace::new(), unwatched).map(drop)),
            || written(|out| story.try_write_pdf(out, unwatched)),
        );
        files.add("animation.gif", gif?)?;
        files.add("slides.pdf", pdf?)?;
        let deck = Storyboard::try_new(replay, &self.opening(MOST_IN_POWERPOINT))?;
        files.add("slides.pptx", written(|out| deck.try_write_pptx(out, unwatched))?)?;
        for (index, still) in story.stills().enumerate() {
            (files.save)(&format!("frames/frame-{index:04}.svg"), still.to_svg().into())?;
        }
        if self.is_traced() {
            let traced = Storyboard::try_new(
                replay,
                &self.style.clone().panels([Panel::Tree, Panel::Stack, Panel::Code]),
            )?;
            files.add("slides-recursion.pdf", written(|out| traced.try_write_pdf(out, unwatched))?)?;
        }
        Ok(story.count())
    }

    /// The style, cut to the first `most` moves if there are more.
    fn opening(&self, most: u128) -> Style {
        if self.replay.count() > most { self.style.clone().range(1..=most) } else { self.style.clone() }
    }

    pub(super) fn diagrams(&self, best: Option<&Replay>, files: &mut Files) -> Result<Vec<&'static str>> {
        let (replay, puzzle, style) = (&self.replay, self.replay.puzzle(), &self.style.clone().title(""));
        let distance = |from: &Position, to: &Position| fewest_moves(puzzle, from, to);
        let (mut tree, mut graph) = (Tree::new(replay).totals(true), Graph::new(puzzle));
        if let Some(best) = best {
            graph = graph.shortest(best);
        }
        if self.worksheet.attempt.is_some() {
            (tree, graph) = (tree.mark_waste(&distance), graph.attempt(replay));
        }
        let drawn = [
            ("tree", tree.try_draw(style)),
            ("key-idea", try_key_idea(replay, Labels::Letters, style)),
            ("strip", try_strip(replay, None, &self.opening(MOST_IN_STRIP).title(""))),
            ("graph", graph.try_draw(style)),
            ("growth", Growth::new(10).try_chart(style)),
            ("growth-log", Growth::new(64).scale(Scale::Log).try_chart(style)),
            ("doubling", Growth::new(6).try_doubling(style)),
            ("legend", Growth::new(64).try_time(1.0, style)),
        ];
        let mut diagrams = Vec::new();
        // A diagram that does not suit this game, such as the graph of ten discs, is left out.
        for (name, scene) in
            drawn.into_iter().filter(|(_, scene)| !matches!(scene, Err(RenderFault::Misfit(_))))
        {
            let scene = scene?;
            files.add(&format!("{name}.svg"), scene.to_svg())?;
            files.add(&format!("{name}.png"), scene.try_to_png()?)?;
            files.add(&format!("{name}.pdf"), scene.try_to_pdf()?)?;
            diagrams.push(name);
        }
        Ok(diagrams)
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::result::Result<(), RenderFault>) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    write(&mut out)?;
    Ok(out)
}
