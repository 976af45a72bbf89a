//! The three sheets of a level. They have the same questions in the same order, with more or less help.

use std::fmt;

use minijinja::{Value, context};

use super::{Exercise, Parts};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tier {
    Support,
    #[default]
    Core,
    Extension,
}

#[allow(missing_docs)]
impl Tier {
    pub const ALL: [Tier; 3] = [Tier::Support, Tier::Core, Tier::Extension];

    /// Its own of three values.
    pub(super) fn of<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.of(["support", "core", "extension"]))
    }
}

/// Where an exercise's first step is in its answer, for those that have no place of their own for it.
const FIRST_STEPS: [(Exercise, &str); 9] = [
    (Exercise::Legal, "cases 0"),
    (Exercise::CallTree, "moves 3"),
    (Exercise::Stack, "calls 1"),
    (Exercise::Distance, "path 1"),
    (Exercise::Iterative, "moves 0"),
    (Exercise::Circling, "circuits 0 visits 1"),
    (Exercise::Whereabouts, "times 0"),
    (Exercise::FreeTheTen, "moves 0 0"),
    (Exercise::BookStages, "moves 0 0"),
];

impl Parts {
    /// Gives the first step away, as `q.start`, for `starts.html`.
    pub(super) fn with_first_step(self, exercise: Exercise) -> Parts {
        let Some((_, path)) = FIRST_STEPS.iter().find(|(other, _)| *other == exercise) else { return self };
        let within = |value: Value, name: &str| {
            name.parse().map_or_else(|_| value.get_attr(name), |index| value.get_item_by_index(index)).ok()
        };
        let start = path.split(' ').try_fold(self.answer.clone(), within);
        Parts { asked: context! { start, ..self.asked }, ..self }
    }
}
