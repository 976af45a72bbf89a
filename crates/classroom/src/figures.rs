//! Pictures as template variables.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use hanoi_render::internal::{Document, SharedArt, Stationery, figure, form};
use hanoi_render::{Scene, Style};
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Game, Peg, Position, Rule, Words};

use crate::error::Result;
use crate::variables::{Board, Figure, Stack};

/// Makes the figures of one page, each with ids of its own.
pub(crate) struct Figures {
    pub style: Style,
    words: Words,
    made: AtomicUsize,
    /// A class set defines its art once. A lone sheet's figures stand alone, which more programs can open.
    shared: Option<Mutex<SharedArt>>,
    /// Each board says what is on it, so that homework can find those that are to be filled in.
    names_positions: bool,
}

impl Figures {
    pub fn new(style: &Style, words: &Words, shares_art: bool) -> Figures {
        let style = style.clone().captions(false).title("").words(words.clone());
        Figures {
            style,
            words: words.clone(),
            made: AtomicUsize::new(0),
            shared: shares_art.then(Mutex::default),
            names_positions: false,
        }
    }

    pub fn naming_positions(self, names_positions: bool) -> Figures {
        Figures { names_positions, ..self }
    }

    fn board_figure(&self, scene: &Scene, attribute: &str, position: &Position) -> Figure {
        let mut figure = self.scene(scene);
        if self.names_positions {
            figure.svg = figure.svg.replacen("<svg", &format!(r#"<svg {attribute}="{position}""#), 1);
        }
        figure
    }

    /// The shared art that some markup uses.
    pub fn definitions(&self, page: &str) -> Option<String> {
        self.shared()?.definitions(page)
    }

    fn shared(&self) -> Option<MutexGuard<'_, SharedArt>> {
        self.shared.as_ref().map(|art| art.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn scene(&self, scene: &Scene) -> Figure {
        let svg = match self.shared() {
            Some(mut art) => art.inline_svg(scene),
            None => scene.to_inline_svg(&format!("f{}", self.made.fetch_add(1, Ordering::Relaxed))),
        };
        Figure { svg, width: scene.width(), height: scene.height() }
    }

    /// Adds the art that a finished page uses to the top of its body, so that no template need know of it.
    pub fn with_shared_art(&self, mut page: String) -> String {
        if let Some(definitions) = self.definitions(&page) {
            let inside_body = page.find("<body").and_then(|tag| Some(tag + page[tag..].find('>')? + 1));
            page.insert_str(inside_body.unwrap_or(page.len()), &definitions);
        }
        page
    }

    /// What pages mean, if their figures were made with shared art.
    pub fn document(&self, pages: &[String], paper: Stationery) -> Document {
        let (shared, none) = (self.shared(), SharedArt::default());
        Document::read(pages, shared.as_deref().unwrap_or(&none), paper)
    }

    pub fn board(&self, position: &Position) -> Result<Board> {
        self.board_with(position, None)
    }

    pub fn board_with(&self, position: &Position, arrow: Option<(Peg, Peg)>) -> Result<Board> {
        self.board_of(self.words.game(), Rule::Free, position, arrow)
    }

    /// With arrows for the moves that the rule allows.
    pub fn board_under(&self, rule: Rule, position: &Position) -> Result<Board> {
        self.board_of(self.words.game(), rule, position, None)
    }

    /// A deal of the patience, whatever the sheet's game.
    pub fn deal(&self, position: &Position) -> Result<Board> {
        self.board_of(Game::Patience, Rule::Free, position, None)
    }

    fn board_of(
        &self,
        game: Game,
        rule: Rule,
        position: &Position,
        arrow: Option<(Peg, Peg)>,
    ) -> Result<Board> {
        let stack = |(peg, pieces): (Peg, &[u8])| Stack { peg: self.words.peg(peg), pieces: pieces.to_vec() };
        let figure =
            self.board_figure(&figure(position, game, rule, arrow, &self.style)?, form::BOARD, position);
        Ok(Board { figure, stacks: Some(position.stacks().map(stack).collect()) })
    }

    /// The position that belongs on a blank board, taking as much room as that does.
    pub fn answer(&self, position: &Position) -> Result<Board> {
        let mut board = self.board(position)?;
        board.figure.height = self.blank(position)?.figure.height;
        Ok(board)
    }

    /// An empty board with room for the pieces of `like`, which says nothing of where they are.
    pub fn blank(&self, like: &Position) -> Result<Board> {
        let scene = figure(like, self.words.game(), Rule::Free, None, &self.style.clone().blank(true))?;
        Ok(Board {
            figure: self.board_figure(&scene, form::EMPTY_BOARD, &like.gathered_on(Peg::A)),
            stacks: None,
        })
    }
}
