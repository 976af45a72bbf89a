//! What the workspace's other crates need beyond the public items. None of it is a promise.

pub use crate::document::{Asks, Blank, Document, Stationery, Typeset, form};
pub use crate::drawing::colours::{Colours, PaletteFault};
pub use crate::drawing::font::{Font, FontFault};
pub use crate::drawing::logo::{Logo, LogoFault};
pub use crate::drawing::medium::{DOTS_AN_INCH, MILLIMETRES_WIDE, Medium};
pub use crate::drawing::style::{LookInternals, StyleInternals};
pub use crate::drawing::style_sheet::with_design;
pub use crate::error::{Limit, Misfit, RenderFault, TemplateFault};
pub use crate::export::clock::{FRAMES_A_SECOND, FRAMES_FOR_ANY_SLIDE, is_past_the_common_level};
pub use crate::export::pdf::SceneAsPdf;
pub use crate::export::png::{PngRun, SceneInDots};
pub use crate::export::shared_art::SharedArt;
pub use crate::export::tikz::SceneAsTikz;
pub use crate::parallel::{Batches, both, each};
pub use crate::recursion::calls::CallStyleInternals;
pub use crate::recursion::code::{CallStyleAsCode, LineWithGap, Listing};
pub use crate::recursion::language::Language;
pub use crate::recursion::program::{Order, Program};
pub use crate::subjects::diagrams::{
    BesideTheMat, CurveInternals, GraphInternals, GrowthInternals, Kit, Labels, MAX_GROWTH_DISCS,
    MAX_KIT_PIECES, TreeInternals, figure, kit, try_key_idea, try_strip,
};
pub use crate::subjects::films::{Film, Subject, Topic};
pub use crate::subjects::pace::{MAX_STEPS, PaceInternals};
pub use crate::subjects::story::{
    Best, MOST_IN_THE_GRAPH, PlayerSetup, StoryboardAsFilm, StoryboardAsPlayer, StoryboardAsSvg,
    StoryboardInternals, allowed_moves, board_in_a_page, stacks, try_board,
};
pub use crate::subjects::talk::{Exhibit, Shown, Talk, TalkPage};
pub use crate::templates::{
    GoalName, TemplateLanguages, TemplatesFromFolder, TemplatesInternals, say_on_screen,
};
