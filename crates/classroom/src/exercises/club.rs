//! Exercises on the patterns in the shortest solution.

use hanoi_render::Graph;
use hanoi_render::internal::GraphInternals;
use hanoi_rules::internal::WordsInternals;
use hanoi_rules::{Peg, Replay, Setup};
use hanoi_solver::{Dice, solve};
use serde::Serialize;

use super::{ACROSS, Fill, Parts, Seat, Setter, Tier, ToPlay};
use crate::error::Result;
use crate::variables::{Board, Figure, Pair, PrintedMove};

const TILES: usize = 10;
const PLAYED_TILES: usize = 4;
const MOVES_BY_THE_RULE: usize = 8;
const CIRCLING_PIECES: usize = 4;
const CODED_PIECES: usize = 3;

#[derive(Serialize)]
struct Midway {
    board: Board,
    done: u32,
    /// The pegs in the order in which the smallest piece goes round.
    way: [String; 3],
    boxes: usize,
}

#[derive(Serialize)]
struct Moves {
    moves: Vec<PrintedMove>,
}

#[derive(Clone, Serialize)]
struct Coded {
    number: u128,
    piece: Option<u8>,
    binary: String,
    gray: String,
}

#[derive(Serialize)]
struct Codes {
    numbers: Vec<u128>,
    given: Vec<Coded>,
    number: u128,
}

#[derive(Serialize)]
struct Decoded {
    columns: Vec<Coded>,
    far: Coded,
}

#[derive(Serialize)]
struct Gasket {
    from: String,
    to: String,
    pieces: u32,
    graph: Figure,
    signs: Option<String>,
}

#[derive(Serialize)]
struct Side {
    graph: Figure,
    moves: u128,
    positions: u32,
}

#[derive(Serialize)]
struct Pyramids {
    sizes: Vec<usize>,
    /// For each size, its count if that is given.
    given: Vec<Option<u64>>,
    taller: usize,
}

#[derive(Serialize)]
struct Allowances {
    moves: Vec<u64>,
    taller: u64,
}

#[derive(Serialize)]
struct Circling {
    #[serde(flatten)]
    route: Pair,
    pieces: Vec<u8>,
}

#[derive(Serialize)]
struct Circuit {
    visits: Vec<String>,
    way: [String; 3],
}

#[derive(Serialize)]
struct Circuits {
    circuits: Vec<Circuit>,
    /// That of the smallest of ten, from the first peg to the last.
    way: [String; 3],
}

#[derive(Serialize)]
struct Interruption {
    number: u32,
    pieces: Vec<u8>,
}

#[derive(Serialize)]
struct Places {
    times: Vec<usize>,
    pegs: Vec<String>,
}

impl Setter<'_> {
    pub(super) fn shortest(&self, pieces: usize, route: (Peg, Peg)) -> Result<Replay> {
        Ok(solve(&self.puzzles.tower(pieces, route)?)?.replay())
    }

    /// The pegs from the first, in the order in which a piece visits them.
    fn way_round(&self, replay: &Replay, piece: u8) -> [String; 3] {
        let first = replay.steps().find(|step| step.piece == piece);
        let goes_right = first.is_some_and(|step| (step.from.index() + 1) % 3 == step.to.index());
        if goes_right { [Peg::A, Peg::B, Peg::C] } else { [Peg::A, Peg::C, Peg::B] }
            .map(|peg| self.words.peg(peg))
    }

    fn smallest_way(&self, replay: &Replay) -> [String; 3] {
        self.way_round(replay, replay.puzzle().start().piece_numbers().start)
    }

    pub(super) fn iterative(&self, route: (Peg, Peg), seat: Seat, dice: &mut Dice) -> Result<Parts> {
        let (replay, done) = (self.shortest(5, route)?, seat.or_dice(&[6u32, 10, 14, 18, 22], dice));
        let asked = Midway {
            board: self.figures.board(&replay.position_after(done.into()))?,
            done,
            way: self.smallest_way(&replay),
            boxes: MOVES_BY_THE_RULE,
        };
        let next = replay.steps().skip(done as usize).take(MOVES_BY_THE_RULE);
        Ok(Parts::new(asked, Moves { moves: PrintedMove::all(next, self.words) })
            .playing([ToPlay::after(done as usize, replay.puzzle())]))
    }

    pub(super) fn gray_code(&self, seat: Seat, dice: &mut Dice) -> Result<Parts> {
        let (replay, number) =
            (self.shortest(7, ACROSS)?, seat.or_dice(&[20, 24, 48, 44, 40, 80, 52, 56, 112], dice));
        let coded = |number: u128| Coded {
            number,
            piece: replay.step(number).map(|step| step.piece),
            binary: format!("{number:0CODED_PIECES$b}"),
            gray: format!("{:0CODED_PIECES$b}", number ^ (number >> 1)),
        };
        let numbers: Vec<u128> = (0..1 << CODED_PIECES).collect();
        let columns: Vec<Coded> = numbers.iter().copied().map(coded).collect();
        Ok(Parts::new(
            Codes { numbers, given: columns[..self.tier().of([5, 3, 3])].to_vec(), number },
            Decoded { columns, far: coded(number) },
        )
        .trying([CODED_PIECES], ACROSS, Fill::Nothing))
    }

    pub(super) fn sierpinski(&self, route: (Peg, Peg), seat: Seat, dice: &mut Dice) -> Result<Parts> {
        let (replay, pieces) =
            (self.shortest(3, route)?, seat.or_dice(self.unless_tiered(&[4, 5, 6, 7]), dice));
        let [from, to] = [replay.position_after(0), replay.end()];
        let graph = Graph::new(replay.puzzle()).ring(from.clone()).ring(to.clone());
        let draw =
            |graph: &Graph| graph.try_draw(&self.figures.style).map(|scene| self.figures.scene(&scene));
        let [from, to] = [from, to].map(|end| Graph::label(&end, self.words));
        let asked =
            Gasket { from, to, pieces, graph: draw(&graph)?, signs: Graph::abbreviations(self.words) };
        let answer = Side {
            graph: draw(&graph.shortest(&replay))?,
            moves: replay.count(),
            positions: 3u32.pow(pieces),
        };
        Ok(Parts::new(asked, answer))
    }

    pub(super) fn doctor(&self, seat: Seat, dice: &mut Dice) -> Result<Parts> {
        let (moves, taller) =
            (self.fewest_moves(1..=TILES)?, seat.or_dice(self.unless_tiered(&[12, 13, 14]), dice));
        // In a tiered lesson, pupils have found these two by playing.
        let is_given =
            |size| [3, 4].contains(&size) && self.sheet.tier.is_none_or(|tier| tier == Tier::Support);
        let given = (1..).zip(&moves).map(|(size, &count)| is_given(size).then_some(count)).collect();
        let answer = Allowances { moves, taller: self.fewest_moves([taller])?[0] };
        Ok(Parts::new(Pyramids { sizes: (1..=TILES).collect(), given, taller }, answer).trying(
            1..=PLAYED_TILES,
            ACROSS,
            Fill::Fewest,
        ))
    }

    pub(super) fn circling(&self, route: (Peg, Peg)) -> Result<Parts> {
        let replay = self.shortest(CIRCLING_PIECES, route)?;
        let pieces: Vec<u8> = replay.puzzle().start().piece_numbers().collect();
        let circuit = |&piece: &u8| {
            let landings = replay.steps().filter(|step| step.piece == piece).map(|step| step.to);
            let visits = [route.0].into_iter().chain(landings).map(|peg| self.words.peg(peg)).collect();
            Circuit { visits, way: self.way_round(&replay, piece) }
        };
        let answer = Circuits {
            circuits: pieces.iter().map(circuit).collect(),
            way: self.smallest_way(&self.shortest(TILES, ACROSS)?),
        };
        Ok(Parts::new(Circling { route: Pair::new(route, self.words), pieces }, answer).trying(
            [CIRCLING_PIECES],
            route,
            Fill::Nothing,
        ))
    }

    pub(super) fn whereabouts(&self, seat: Seat, dice: &mut Dice) -> Result<Parts> {
        let replay = solve(&Setup::new().pieces(TILES).build()?)?.replay();
        // Far apart, so that neighbours' tables differ in most of their columns.
        let number = seat.or_dice(&[619u32, 811, 941, 685, 877, 563, 747, 979, 653, 845, 597], dice);
        let position = replay.position_after(number.into());
        let pieces: Vec<u8> = position.piece_numbers().rev().collect();
        let times_of =
            |&piece: &u8| replay.steps().take(number as usize).filter(|step| step.piece == piece).count();
        let answer = Places {
            times: pieces.iter().map(times_of).collect(),
            pegs: pieces
                .iter()
                .filter_map(|&piece| position.peg_of(piece))
                .map(|peg| self.words.peg(peg))
                .collect(),
        };
        Ok(Parts::new(Interruption { number, pieces }, answer))
    }
}
