//! The player's board, as SVG and a few numbers: for a wide window, for a tall one, and for a place in a page.

use hanoi_rules::{Move, Puzzle, Replay};
use kurbo::Rect;
use serde::Serialize;
use svg::Document;
use svg::node::element::Group;

use crate::drawing::canvas::Canvas;
use crate::drawing::style::StyleInternals;
use crate::error::Result;
use crate::export::svg::{Writer, document};
use crate::subjects::looks::{Markings, Room, Stage, StageRequest};
use crate::{Look, Style, Theme};

/// Cards are no wider than they need be, because a phone is narrow.
const COLUMN_WIDTH: f64 = 125.0;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    width: f64,
    height: f64,
    unit: f64,
    stretch: f64,
}

pub(super) const WIDE: Shape = Shape { width: 860.0, height: 480.0, unit: 1.1, stretch: 1.0 };
pub(super) const TALL: Shape = Shape { width: 860.0, height: 1000.0, unit: 1.9, stretch: 2.3 };
/// Its labels can still be read on a phone.
const IN_A_PAGE: Shape = Shape { width: 520.0, height: 480.0, unit: 1.1, stretch: 1.2 };

#[derive(Clone, Serialize)]
pub(super) struct Geometry {
    origins: Vec<[f64; 2]>,
    rise: f64,
    extent: f64,
    floor: f64,
    clearance: f64,
    turn: f64,
}

#[derive(Serialize)]
pub(super) struct View {
    /// None for the view that is in the page already.
    pub svg: Option<String>,
    pub stage: Geometry,
}

/// `shows_refusal` draws the replay's illegal move, hidden.
pub(super) fn view(replay: &Replay, style: &Style, shape: Shape, shows_refusal: bool) -> Result<View> {
    named_view(replay, style, shape, shows_refusal, Names { attribute: "id", glyphs: "board" })
}

/// A board for a page that has several, as the `svg` and `stage` that its scripts take. Each needs its own `name`.
pub fn board_in_a_page(puzzle: &Puzzle, style: &Style, name: &str) -> Result<impl Serialize + use<>> {
    let unplayed = Replay::new(puzzle, Vec::<Move>::new());
    named_view(&unplayed, style, IN_A_PAGE, false, Names { attribute: "data-part", glyphs: name })
}

/// How a script finds a board's parts, and what its glyphs' ids begin with.
struct Names<'a> {
    attribute: &'a str,
    glyphs: &'a str,
}

fn named_view(
    replay: &Replay,
    style: &Style,
    shape: Shape,
    shows_refusal: bool,
    names: Names,
) -> Result<View> {
    let stage = stage(replay, style, shape)?;
    let mut writer = Writer::new(names.glyphs);
    let dark = style.clone().theme(Theme::Dark);
    let by_night = (!style.is_theme_chosen).then(|| self::stage(replay, &dark, shape)).transpose()?;
    let mut group = |part: &dyn Fn(&Stage) -> &Canvas| {
        let by_day = writer.group(&part(&stage).items);
        let Some(by_night) = by_night.as_ref().map(|stage| writer.group(&part(stage).items)) else {
            return by_day;
        };
        Group::new()
            .add(by_day.set("class", "by-day"))
            .add(by_night.set("class", "by-night").set("display", "none"))
    };
    let mut groups = vec![group(&|stage| &stage.backdrop)];
    let pieces = replay.puzzle().start().piece_numbers();
    if !stage.posts.items.is_empty() {
        for piece in pieces.clone() {
            let behind = group(&|stage| &stage.sprite(piece).behind);
            groups.push(behind.set(names.attribute, format!("behind-{piece}")).set("display", "none"));
        }
        groups.push(group(&|stage| &stage.posts).set(names.attribute, "posts"));
    }
    for piece in pieces {
        groups.push(group(&|stage| &stage.sprite(piece).art).set(names.attribute, format!("piece-{piece}")));
    }
    let mut crossed = Canvas::default();
    if let Some(refusal) = replay.refusal().filter(|_| shows_refusal) {
        stage.draw_refusal(&mut crossed, &replay.end(), refusal.attempted);
    }
    groups.push(writer.group(&crossed.items).set(names.attribute, "refusal").set("display", "none"));
    let picture = document(stage.bounds.inflate(4.0, 4.0))
        .set(names.attribute, "board")
        .set("role", "img")
        .add(writer.definitions());
    let (Stage { extent, floor, turn, .. }, clearance) = (&stage, stage.clearance + stage.hang);
    let origins = stage.origins.iter().map(|origin| [origin.x, origin.y]).collect();
    Ok(View {
        svg: Some(groups.into_iter().fold(picture, Document::add).to_string()),
        stage: Geometry {
            origins,
            rise: stage.rise.y,
            extent: *extent,
            floor: *floor,
            clearance,
            turn: *turn,
        },
    })
}

fn stage(replay: &Replay, style: &Style, shape: Shape) -> Result<Stage> {
    let puzzle = replay.puzzle();
    let look = style.look_for(puzzle.game());
    let width = if look == Look::Cards { COLUMN_WIDTH * puzzle.pegs() as f64 } else { shape.width };
    let request = StageRequest {
        position: puzzle.start(),
        style,
        words: &style.words_for(puzzle.game()),
        area: Rect::new(0.0, 0.0, width, shape.height),
        unit: shape.unit,
        least_text: 0.0,
        stretch: shape.stretch,
        room: Room::Flight,
        longest: puzzle.pieces(),
        tags: false,
        markings: Markings::of(puzzle.rule()),
    };
    Stage::new(look, &request)
}
