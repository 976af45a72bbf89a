//! What a teacher's own exercise can ask for, so that its pictures and its key are computed.
//! The methods' names are promises, listed in `docs/templates.md`.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hanoi_render::internal::GoalName;
use hanoi_rules::internal::{Sentence, WordsInternals};
use hanoi_rules::{Game, Goal, Puzzle, Rule, Setup, SetupError, Start, Words};
use hanoi_solver::{Dice, Solution, solve};
use minijinja::value::{Kwargs, Object, Serde, from_args};
use minijinja::{Error, ErrorKind, State, Value};

use super::puzzles::{Puzzles, usual_par, usual_pars_of_a_deal};
use crate::error::ClassroomFault;
use crate::figures::Figures;
use crate::variables::PrintedMove;

/// A template's own limit on work does not count what these do.
const MOST_CALLS: usize = 300;
const MOST_SEARCHED_PIECES: usize = 10;
const MOST_LISTED_MOVES: u128 = 1023;
const MOST_SCRAMBLED: usize = 6;

hanoi_rules::sentences! {
    /// Why a helper cannot do as it is asked.
    #[derive(Clone, Debug)]
    enum Refused {
        TooManyCalls { most: usize } = "helper-too-many-calls",
        TooManyPieces { most: usize } = "helper-too-many-pieces",
        TooManyMoves { most: u128 } = "helper-too-many-moves",
        NoSuchMove { count: u128 } = "helper-no-such-move",
        NoSuchScramble { most: usize } = "helper-no-such-scramble",
        NothingToPick = "helper-nothing-to-pick",
    }
}

/// Why a call fails: by its arguments, or by what they ask for.
enum Failure {
    Call(Error),
    Work(hanoi_rules::internal::Message),
}

type Result<T = Value> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Call(error)
    }
}

fn refused(cause: impl Sentence) -> Failure {
    Failure::Work(cause.message())
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the helpers of one worksheet share.
pub(super) struct Workshop {
    figures: Arc<Figures>,
    puzzles: Arc<Puzzles>,
    words: Words,
    /// A class asks for the same solution many times.
    solutions: Mutex<HashMap<String, Solution>>,
}

impl Workshop {
    pub fn new(figures: &Arc<Figures>, puzzles: &Arc<Puzzles>, words: &Words) -> Workshop {
        Workshop {
            figures: figures.clone(),
            puzzles: puzzles.clone(),
            words: words.clone(),
            solutions: Mutex::default(),
        }
    }

    fn solution(&self, puzzle: &Puzzle) -> Result<Solution> {
        let mut known = locked(&self.solutions);
        let name = puzzle.describe();
        if !known.contains_key(&name) {
            known.insert(name.clone(), solve(puzzle).map_err(|error| refused(ClassroomFault::from(error)))?);
        }
        Ok(known[&name].clone())
    }
}

/// One rendering of an exercise.
struct Visit {
    dice: Dice,
    calls: usize,
    /// What the dice have chosen.
    draws: String,
    /// The puzzles whose moves it has listed.
    listed: Vec<Puzzle>,
}

/// The `q` of a teacher's own exercise.
pub(super) struct Helpers {
    workshop: Arc<Workshop>,
    fresh_dice: Dice,
    visit: Mutex<Visit>,
}

impl Helpers {
    pub fn value(workshop: &Arc<Workshop>, dice: &Dice) -> Value {
        let visit =
            Mutex::new(Visit { dice: dice.clone(), calls: 0, draws: String::new(), listed: Vec::new() });
        Value::from_object(Helpers { workshop: workshop.clone(), fresh_dice: dice.clone(), visit })
    }

    fn answer(&self, work: impl FnOnce() -> Result) -> std::result::Result<Value, Error> {
        let calls = {
            let mut visit = locked(&self.visit);
            visit.calls += 1;
            visit.calls
        };
        let done = if calls > MOST_CALLS {
            Err(refused(Refused::TooManyCalls { most: MOST_CALLS }))
        } else {
            work()
        };
        done.map_err(|failure| match failure {
            Failure::Call(error) => error,
            Failure::Work(message) => {
                Error::new(ErrorKind::InvalidOperation, self.workshop.words.say(&message))
            }
        })
    }

    fn puzzle(&self, options: &Kwargs) -> Result<Puzzle> {
        fn parsed<T: FromStr<Err = SetupError>>(options: &Kwargs, name: &str) -> Result<Option<T>> {
            options.get::<Option<&str>>(name)?.map(str::parse).transpose().map_err(refused)
        }
        let game = self.workshop.puzzles.game;
        let mut setup = Setup::new().game(game).rule(parsed::<Rule>(options, "rule")?.unwrap_or_default());
        if let Some(pieces) = options.get("pieces")? {
            setup = setup.pieces(pieces);
        }
        if let Some(pegs) = options.get("pegs")? {
            setup = setup.pegs(pegs);
        }
        if let Some(start) = parsed::<Start>(options, "start")? {
            setup = setup.start(start);
        }
        if let Some(goal) = parsed::<Goal>(options, "goal")? {
            setup = setup.goal(goal);
        }
        options.assert_all_used()?;
        let puzzle = setup.build().map_err(refused)?;
        let is_a_tower = puzzle.start().tower_peg().is_some() && !matches!(puzzle.goal(), Goal::Position(_));
        if !is_a_tower && puzzle.pieces() > MOST_SEARCHED_PIECES {
            return Err(refused(Refused::TooManyPieces { most: MOST_SEARCHED_PIECES }));
        }
        Ok(puzzle)
    }

    fn scrambled(&self, pieces: usize, options: &Kwargs) -> Result<Puzzle> {
        let (puzzles, par) = (&self.workshop.puzzles, options.get::<Option<u32>>("par")?);
        options.assert_all_used()?;
        let mut visit = locked(&self.visit);
        let puzzle = if puzzles.game == Game::Patience {
            puzzles.deal(pieces, par.map_or(usual_pars_of_a_deal(pieces), |par| par..=par), &mut visit.dice)
        } else if (2..=MOST_SCRAMBLED).contains(&pieces)
            && par.is_none_or(|par| (1..1 << pieces).contains(&par))
        {
            puzzles.scrambled(pieces, par.map_or(usual_par(pieces), u128::from), &mut visit.dice)
        } else {
            return Err(refused(Refused::NoSuchScramble { most: MOST_SCRAMBLED }));
        };
        let puzzle = puzzle.map_err(refused)?;
        visit.draws += &format!("{};", puzzle.describe());
        Ok(puzzle)
    }

    fn pick(&self, choices: &[Value]) -> Result {
        let mut visit = locked(&self.visit);
        let choice = choices.get(visit.dice.below(choices.len())).ok_or(refused(Refused::NothingToPick))?;
        visit.draws += &format!("{choice};");
        Ok(choice.clone())
    }
}

/// The same `q` as it was before any rendering, so that a sheet and its key draw alike.
pub(super) fn renewed(q: &Value) -> Value {
    q.downcast_object_ref::<Helpers>()
        .map_or_else(|| q.clone(), |used| Helpers::value(&used.workshop, &used.fresh_dice))
}

/// What the dice chose in a rendering, if this is the `q` of a teacher's own exercise.
pub(super) fn draws(q: &Value) -> Option<String> {
    q.downcast_object_ref::<Helpers>().map(|used| locked(&used.visit).draws.clone())
}

/// The puzzles whose moves a rendering has listed.
pub(super) fn listed(q: &Value) -> Vec<Puzzle> {
    q.downcast_object_ref::<Helpers>().map(|used| locked(&used.visit).listed.clone()).unwrap_or_default()
}

impl Object for Helpers {
    fn call_method(
        self: &Arc<Self>,
        _: &mut State,
        method: &str,
        arguments: &[Value],
    ) -> std::result::Result<Value, Error> {
        let set = |puzzle| Value::from_object(OwnPuzzle { helpers: self.clone(), puzzle });
        self.answer(|| match method {
            "puzzle" => self.puzzle(&from_args::<(Kwargs,)>(arguments)?.0).map(set),
            "scrambled" => {
                let (pieces, options) = from_args::<(usize, Kwargs)>(arguments)?;
                self.scrambled(pieces, &options).map(set)
            }
            "pick" => self.pick(&from_args::<(Vec<Value>,)>(arguments)?.0),
            "number" => Ok(self.workshop.words.number(from_args::<(u128,)>(arguments)?.0).into()),
            _ => Err(Error::from(ErrorKind::UnknownMethod).into()),
        })
    }
}

#[derive(Debug)]
struct OwnPuzzle {
    helpers: Arc<Helpers>,
    puzzle: Puzzle,
}

impl OwnPuzzle {
    fn tell(&self, method: &str, number: Option<u128>) -> Result {
        let (workshop, start) = (&self.helpers.workshop, self.puzzle.start());
        let (figures, words) = (&workshop.figures, &workshop.words);
        let solution = || workshop.solution(&self.puzzle);
        let no_such_move = |count| refused(Refused::NoSuchMove { count });
        Ok(match (method, number) {
            ("board", None) => Serde(figures.board(start).map_err(refused)?).into(),
            ("blank", None) => Serde(figures.blank(start).map_err(refused)?).into(),
            ("board", Some(moves)) => {
                let replay = solution()?.replay();
                if moves > replay.count() {
                    return Err(no_such_move(replay.count()));
                }
                Serde(figures.answer(&replay.position_after(moves)).map_err(refused)?).into()
            }
            ("move", Some(number)) => {
                let replay = solution()?.replay();
                Serde(PrintedMove::new(replay.step(number).ok_or(no_such_move(replay.count()))?, words))
                    .into()
            }
            ("moves", None) if solution()?.count() > MOST_LISTED_MOVES => {
                return Err(refused(Refused::TooManyMoves { most: MOST_LISTED_MOVES }));
            }
            ("moves", None) => {
                locked(&self.helpers.visit).listed.push(self.puzzle.clone());
                Serde(PrintedMove::all(solution()?.steps(), words)).into()
            }
            ("fewest", None) => solution()?.count().into(),
            ("proved", None) => solution()?.proof().is_proved().into(),
            _ => return Err(Error::from(ErrorKind::UnknownMethod).into()),
        })
    }
}

impl Object for OwnPuzzle {
    fn get_value(self: &Arc<Self>, name: &Value) -> Option<Value> {
        Some(match name.as_str()? {
            "pieces" => self.puzzle.pieces().into(),
            "rule" => self.puzzle.rule().to_string().into(),
            "goal" => Serde(GoalName::new(self.puzzle.goal(), &self.helpers.workshop.words)).into(),
            _ => return None,
        })
    }

    fn call_method(
        self: &Arc<Self>,
        _: &mut State,
        method: &str,
        arguments: &[Value],
    ) -> std::result::Result<Value, Error> {
        self.helpers.answer(|| self.tell(method, from_args::<(Option<u128>,)>(arguments)?.0))
    }
}

impl fmt::Debug for Helpers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Helpers").finish_non_exhaustive()
    }
}
