//! A game as a sequence of pictures.

mod animation;
mod arrangement;
mod boxes;
mod captions;
mod drawing;
mod frame;
mod goal;
mod panels;
mod player;
mod route_map;
mod timeline;
mod timetable;

use std::io::Write;

use easy_ext::ext;
use hanoi_rules::Replay;
use hanoi_rules::internal::Digits;

pub use self::animation::StoryboardAsFilm;
pub use self::drawing::StoryboardAsSvg;
use self::frame::Frame;
pub use self::player::{
    Best, MOST_IN_THE_GRAPH, PlayerSetup, StoryboardAsPlayer, allowed_moves, board_in_a_page, stacks,
};
use self::timeline::{Beat, Event};
use crate::drawing::slide::{Cue, Flight, Slide};
use crate::drawing::style::Window;
use crate::error::{Limit, Misfit, Result, within_limit};
use crate::export::{pdf, pptx};
use crate::{Progress, Scene, Style};

/// Seventeen discs.
const MAX_MOVES: u128 = 131_071;
const MAX_SLIDES: u128 = 4096;
const FLAT_SLIDE: (u32, u32) = (1920, 1080);

/// The start of a game and each move after it, ready to become stills, a GIF, slides or a player.
///
/// With the stack or code panel, calls and returns are steps of their own. An illegal move is
/// the last step.
pub struct Storyboard {
    frame: Frame,
    window: Window,
    beats: Vec<Beat>,
}

/// [`crate::board`], with its error as data.
pub fn try_board(replay: &Replay, moves: u128, style: &Style) -> Result<Scene> {
    let beat = match replay.refusal() {
        _ if moves == 0 => Beat::new(Event::Start, 0),
        _ if moves <= replay.count() => Beat::new(Event::Move, moves),
        Some(refusal) if refusal.number == moves => Beat::new(Event::Refusal, replay.count()),
        _ => {
            return Err(Misfit::NoSuchMove { number: Digits(moves), count: replay.count() }.into());
        }
    };
    let frame = Frame::new(replay, &style.clone().panels([]), Some(&replay.position_after(moves)))?;
    style.legible(frame.still(beat, !style.no_marks))
}

impl Storyboard {
    /// The number of steps, counting the start.
    pub fn count(&self) -> usize {
        self.beats.len()
    }

    /// The picture of one step, counting from 0.
    pub fn still(&self, step: usize) -> Option<Scene> {
        self.beats.get(step).map(|&beat| self.marked(beat))
    }

    /// The picture of each step, drawn as it is asked for.
    pub fn stills(&self) -> impl Iterator<Item = Scene> {
        self.beats.iter().map(|&beat| self.marked(beat))
    }

    /// A move's slide shows where it ends, and its piece flies in as the slide appears. So one click is
    /// one move, and a printed slide or a program without animation still shows the truth.
    fn slide(&self, index: usize) -> Slide {
        let (beat, frame) = (self.beats[index], &self.frame);
        let mut slide = Slide::new(self.marked(beat), frame.narration(beat));
        if let Some(step) =
            frame.replay.step(beat.done).filter(|_| beat.event == Event::Move && !frame.style.blank)
        {
            let way = frame.stage.way(&frame.replay.position_after(beat.done - 1), step);
            slide.flights.push(Flight::new(step.piece, &way, way[way.len() - 1], Cue::Arrival));
        }
        slide
    }

    fn marked(&self, beat: Beat) -> Scene {
        self.frame.still(beat, !self.frame.style.no_marks)
    }

    /// Steps from all through the game, from which to choose a palette.
    fn samples(&self, marks: bool) -> Vec<Scene> {
        let last = self.count() - 1;
        let mut picks = vec![0, last.min(1), last / 3, last.div_ceil(2), last.saturating_sub(1), last];
        picks.sort_unstable();
        picks.dedup();
        picks
            .into_iter()
            .map(|index| self.frame.still(self.beats[index], marks && !self.frame.style.no_marks))
            .collect()
    }

    fn check_area(&self, pictures: usize, most: u128) -> Result<()> {
        let pixels = pictures as u128 * self.frame.size.area() as u128;
        within_limit(pixels / 1_000_000, most.div_ceil(1_000_000), |count, most| Limit::Megapixels {
            count,
            most,
        })
    }
}

#[ext(StoryboardInternals)]
#[allow(missing_docs)]
impl Storyboard {
    pub fn try_new(replay: &Replay, style: &Style) -> Result<Storyboard> {
        let window = style.window(replay)?;
        within_limit(window.moves(), MAX_MOVES, |count, most| Limit::Moves { count, most })?;
        if style.blank && !style.panels.is_empty() {
            return Err(Misfit::PanelsOnBlank.into());
        }
        let frame = Frame::new(replay, style, None)?;
        let beats = timeline::beats(window, frame.panels.traced_call(), &style.calls);
        let story = Storyboard { frame, window, beats };
        if style.medium.millimetres_wide.is_some() {
            story.samples(true).into_iter().try_for_each(|scene| style.legible(scene).map(drop))?;
        }
        Ok(story)
    }

    pub fn check_slides(&self) -> Result<()> {
        within_limit(self.count() as u128, MAX_SLIDES, |count, most| Limit::Slides { count, most })
    }

    pub fn try_write_pdf(&self, mut out: impl Write, progress: Progress) -> Result<()> {
        self.check_slides()?;
        let mut is_wanted = Ok(());
        let pages = self.stills().enumerate().map_while(|(index, scene)| {
            progress(index + 1, self.count());
            is_wanted = out.flush();
            is_wanted.is_ok().then_some(scene)
        });
        let file = pdf::pages(pages);
        is_wanted?;
        out.write_all(&file?)?;
        Ok(out.flush()?)
    }

    pub fn try_write_pptx(&self, mut out: impl Write, progress: Progress) -> Result<()> {
        self.check_slides()?;
        let (replay, style) = (&self.frame.replay, &self.frame.style);
        let deck =
            pptx::Deck::new(&self.marked(self.beats[0]), self.count(), style.wardrobe(), &self.frame.words);
        let progress = &mut |done, count| {
            progress(done, count);
            out.flush()
        };
        let file = if style.flat {
            let sharp = Storyboard::try_new(
                replay,
                &Style { size: style.size.or(Some(FLAT_SLIDE)), ..style.clone() },
            )?;
            sharp.check_area(self.count(), MAX_SLIDES * u128::from(FLAT_SLIDE.0 * FLAT_SLIDE.1))?;
            deck.of_pictures(|index| sharp.slide(index), &sharp.samples(true), progress)
        } else {
            deck.of_shapes(|index| self.slide(index), progress)
        };
        out.write_all(&file?)?;
        Ok(out.flush()?)
    }
}
