//! The web player. The page gets each piece once, and two digits a move. `player-page.js` describes the data.

use hanoi_rules::internal::{PuzzleInternals, WordsInternals};

use crate::drawing::style::StyleInternals;
use crate::recursion::code::CallStyleAsCode;
use crate::subjects::diagrams::GraphInternals;
use crate::templates::TemplatesInternals;
mod views;

use easy_ext::ext;
use hanoi_rules::{Peg, Position, Puzzle, Replay, Step, Words};
use serde::Serialize;

pub use self::views::board_in_a_page;
use self::views::{Geometry, TALL, View, WIDE, view};
use super::Storyboard;
use crate::drawing::style::Window;
use crate::error::{Misfit, RenderFault, Result};
use crate::recursion::calls::Call;
use crate::templates::GoalName;
use crate::{CallStyle, Graph, Look, Panel, Style, Templates, Theme};

/// A longer solution is not stored for the sake of hints.
const MOST_OF_THE_BEST: u128 = 4095;
/// The most pieces for which the player has the graph.
pub const MOST_IN_THE_GRAPH: usize = 5;

type Stacks = Vec<Vec<u8>>;

/// The shortest solution that is known.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Best {
    pub count: u128,
    pub is_proved: bool,
    pub replay: Option<Replay>,
}

/// What a player has beyond its story.
#[derive(Clone, Default)]
#[allow(missing_docs)]
pub struct PlayerSetup {
    pub best: Option<Best>,
    /// The moves in someone's list, legal or not.
    pub listed: Option<usize>,
    /// The same puzzle in other sizes, to choose from.
    pub others: Vec<(Replay, Best)>,
    pub is_without_hints: bool,
    /// It has no Watch, and shows a par only once that puzzle has been solved.
    pub is_for_pupils: bool,
}

/// The variables of `player.html` and `player-parts.html`.
#[derive(Serialize)]
struct Page<'a> {
    title: Option<&'a str>,
    rule: String,
    goal: GoalName,
    pieces: usize,
    dark: bool,
    captions: bool,
    cards: bool,
    board: String,
    data: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data {
    #[serde(flatten)]
    game: Game,
    others: Vec<Game>,
    parts: String,
    panels: Vec<&'static str>,
    /// With `{0}` to `{3}` for n, from, to and spare.
    call: String,
    code: Code,
    has_hints: bool,
    is_for_pupils: bool,
    follows_device: bool,
    is_cards: bool,
    /// What each piece is called, by its number.
    faces: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Code {
    lines: Vec<String>,
    /// None if the function goes on to n = 0.
    base_move: Option<usize>,
    first_call: usize,
}

/// Counts are text, because they outgrow a script's numbers.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    stage: Geometry,
    views: Vec<View>,
    puzzle: Rules,
    pegs: Vec<String>,
    opening: Stacks,
    before: String,
    total: String,
    listed: String,
    moves: String,
    refusal: Option<String>,
    par: Option<String>,
    proved: bool,
    best: String,
    /// The pegs that the textbook's recursion goes from and to.
    recursion: Option<[usize; 2]>,
    has_graph: bool,
}

#[derive(Serialize)]
struct Rules {
    start: Stacks,
    goals: Vec<Stacks>,
    allowed: Vec<Vec<bool>>,
    /// What a saved game begins with.
    header: String,
}

#[ext(StoryboardAsPlayer)]
#[allow(missing_docs)]
impl Storyboard {
    pub fn try_player(&self, templates: &Templates, setup: &PlayerSetup) -> Result<String> {
        let (replay, style, words) = (&self.frame.replay, &self.frame.style, &self.frame.words);
        let puzzle = replay.puzzle();
        if style.panels.contains(&Panel::Output) {
            return Err(Misfit::OutputInPlayer.into());
        }
        let mut game = Game::of(replay, self.window, setup.best.as_ref(), style)?;
        if style.panels.contains(&Panel::Graph) && !game.has_graph {
            return Err(Misfit::NoGraph { puzzle: puzzle.clone(), most: MOST_IN_THE_GRAPH }.into());
        }
        game.listed = setup.listed.map_or(game.listed, |listed| listed.to_string());
        let whole = Style { range: None, ..style.clone() };
        let other =
            |(replay, best): &(Replay, Best)| Game::of(replay, whole.window(replay)?, Some(best), style);
        let mut page = Page {
            title: style.title.as_deref(),
            rule: puzzle.rule().to_string(),
            goal: GoalName::new(puzzle.goal(), words),
            pieces: puzzle.pieces(),
            dark: style.theme == Theme::Dark,
            captions: !style.no_captions,
            cards: style.look_for(puzzle.game()) == Look::Cards,
            board: game.views[0].svg.take().unwrap_or_default(),
            data: String::new(),
        };
        let has = |panel| style.panels.contains(&panel);
        let writes_calls =
            has(Panel::Stack) || has(Panel::Code) || has(Panel::Tree) && game.recursion.is_some();
        let calls = if writes_calls { style.calls.clone() } else { CallStyle::new() };
        let listing = if has(Panel::Code) { calls.listing(words) } else { CallStyle::new().listing(words) };
        let mut others: Vec<Game> = setup.others.iter().map(other).collect::<Result<_>>()?;
        if setup.is_for_pupils {
            others.iter_mut().chain([&mut game]).for_each(|game| game.moves.clear());
        }
        let data = Data {
            game,
            others,
            parts: templates.render("player-parts.html", &page, words)?,
            panels: style.panels.iter().map(|&panel| name_of(panel)).collect(),
            call: calls.with(["{0}", "{1}", "{2}", "{3}"]),
            code: Code {
                base_move: (calls.base == 1).then_some(listing.base_move),
                first_call: listing.first_call,
                lines: listing.lines,
            },
            has_hints: !setup.is_without_hints,
            is_for_pupils: setup.is_for_pupils,
            follows_device: !style.is_theme_chosen,
            is_cards: page.cards,
            faces: (0..puzzle.start().piece_numbers().end).map(|piece| words.face(piece)).collect(),
        };
        // Inside a script element, only `<` could end the data early.
        page.data = serde_json::to_string(&data).map_err(RenderFault::encoding)?.replace('<', "\\u003c");
        templates.render("player.html", &page, words)
    }
}

impl Game {
    fn of(replay: &Replay, window: Window, best: Option<&Best>, style: &Style) -> Result<Game> {
        let (puzzle, words) = (replay.puzzle(), &style.words_for(replay.puzzle().game()));
        // Columns of cards are tall already.
        let shapes = if style.look_for(puzzle.game()) == Look::Cards { &[WIDE][..] } else { &[WIDE, TALL] };
        let views: Vec<View> =
            shapes.iter().map(|&shape| view(replay, style, shape, window.refused)).collect::<Result<_>>()?;
        let recursion = Call::root(replay);
        // The script works out the classic tower by itself.
        let stored = best
            .filter(|best| best.count <= MOST_OF_THE_BEST && recursion.is_none())
            .and_then(|best| best.replay.as_ref());
        Ok(Game {
            stage: views[0].stage.clone(),
            views,
            puzzle: rules(puzzle, words),
            pegs: Peg::first(puzzle.pegs()).map(|peg| words.peg(peg)).collect(),
            opening: stacks(&replay.position_after(window.before)),
            before: window.before.to_string(),
            total: replay.count().to_string(),
            listed: replay.refusal().map_or(replay.count(), |refusal| refusal.number).to_string(),
            moves: digits((window.before + 1..=window.last).filter_map(|number| replay.step(number))),
            refusal: replay.refusal().filter(|_| window.refused).map(|refusal| words.say(&refusal.reason)),
            par: best.map(|best| best.count.to_string()),
            proved: best.is_none_or(|best| best.is_proved),
            best: stored.map(|best| digits(best.steps())).unwrap_or_default(),
            recursion: recursion.map(|call| [call.from.index(), call.to.index()]),
            has_graph: Graph::new(puzzle).can_be_drawn() && puzzle.pieces() <= MOST_IN_THE_GRAPH,
        })
    }
}

fn name_of(panel: Panel) -> &'static str {
    match panel {
        Panel::Tree => "tree",
        Panel::Stack => "stack",
        Panel::Code => "code",
        Panel::Binary => "binary",
        Panel::Graph => "graph",
        Panel::Output => "output",
    }
}

fn digits(steps: impl Iterator<Item = Step>) -> String {
    steps.map(|step| format!("{}{}", step.from.index(), step.to.index())).collect()
}

/// A position as the scripts take it.
pub fn stacks(position: &Position) -> Stacks {
    position.stacks().map(|(_, stack)| stack.to_vec()).collect()
}

/// By the peg that a piece leaves, then the one that it reaches.
pub fn allowed_moves(puzzle: &Puzzle) -> Vec<Vec<bool>> {
    let pegs = || Peg::first(puzzle.pegs());
    pegs().map(|from| pegs().map(|to| puzzle.rule().allows(from, to, puzzle.pegs())).collect()).collect()
}

fn rules(puzzle: &Puzzle, words: &Words) -> Rules {
    Rules {
        start: stacks(puzzle.start()),
        goals: puzzle.goal_positions().iter().map(stacks).collect(),
        allowed: allowed_moves(puzzle),
        header: puzzle.saved_header(words),
    }
}
