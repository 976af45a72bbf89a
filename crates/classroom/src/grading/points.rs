//! The rule by which verdicts become a score.

use std::str::FromStr;

use hanoi_rules::Words;
use hanoi_rules::internal::say;

use super::{Assessment, Outcome};
use crate::Verdict;

const FULL: u8 = 100;
const FIXED_SIZE: &str = "fixed-size";
const USUAL: [(Verdict, u8); 5] = [
    (Verdict::Shortest, FULL),
    (Verdict::Solved, 75),
    (Verdict::WrongPeg, 50),
    (Verdict::Unfinished, 0),
    (Verdict::Illegal, 0),
];

hanoi_rules::sentences! {
    #[derive(Clone, Debug)]
    pub enum PointsFault {
        Malformed { text: String, names: Vec<String> } = "points-malformed",
    }
}

/// Percentages.
#[derive(Clone, Copy, Debug)]
pub struct Points {
    /// What a size earns. Any other outcome earns nothing.
    verdicts: [(Verdict, u8); 5],
    /// How much of that a program keeps if it ignores the size.
    fixed_size: u8,
}

impl Default for Points {
    fn default() -> Points {
        Points { verdicts: USUAL, fixed_size: FULL }
    }
}

/// `solved=60,fixed-size=50`. What it leaves out stays as usual.
impl FromStr for Points {
    type Err = PointsFault;

    fn from_str(text: &str) -> Result<Points, PointsFault> {
        let mut points = Points::default();
        for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            points.set(item).ok_or_else(|| {
                let names = USUAL.iter().map(|(verdict, _)| verdict.to_string()).chain([FIXED_SIZE.into()]);
                PointsFault::Malformed { text: item.into(), names: names.collect() }
            })?;
        }
        Ok(points)
    }
}

impl Points {
    fn set(&mut self, item: &str) -> Option<()> {
        let (name, share) = item.split_once(['=', ':'])?;
        let name = name.trim().to_lowercase();
        let place = match self.verdicts.iter_mut().find(|(verdict, _)| verdict.to_string() == name) {
            Some((_, place)) => place,
            None => (name == FIXED_SIZE).then_some(&mut self.fixed_size)?,
        };
        *place = share.trim_end_matches('%').trim().parse().ok().filter(|&share| share <= FULL)?;
        Some(())
    }

    pub(super) fn allows_a_fixed_size(&self) -> bool {
        self.fixed_size == FULL
    }

    /// From 0 to 1: the mean over the sizes.
    pub(super) fn share(&self, assessment: &Assessment) -> f64 {
        let earned = |outcome| {
            let found = self.verdicts.iter().find(|(verdict, _)| Outcome::Marked(*verdict) == outcome);
            found.map_or(0.0, |&(_, share)| f64::from(share))
        };
        let total: f64 = assessment.trials.iter().map(|trial| earned(trial.outcome())).sum();
        let kept = if assessment.ignores_the_size { self.fixed_size } else { FULL };
        total * f64::from(kept) / (f64::from(FULL).powi(2) * assessment.trials.len() as f64)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub points: Points,
    pub out_of: f64,
}

impl Scale {
    /// To two decimal places, as gradebooks keep them. Work in doubt has none.
    pub fn score(&self, assessment: &Assessment) -> Option<f64> {
        (!assessment.is_in_doubt()).then(|| self.earned(assessment))
    }

    pub(super) fn earned(&self, assessment: &Assessment) -> f64 {
        rounded(self.points.share(assessment) * self.out_of)
    }

    /// The rule in sentences.
    pub(super) fn explained(&self, has_sizes: bool, words: &Words) -> Vec<String> {
        let Points { verdicts, fixed_size } = self.points;
        let earning = verdicts.iter().filter(|(_, share)| *share > 0);
        let shares: Vec<String> = earning
            .map(|&(verdict, share)| say!(words, "points-share", verdict = verdict.to_string(), share))
            .collect();
        let mut sentences = vec![say!(words, "points-rule", shares, most = self.out_of)];
        sentences.extend(has_sizes.then(|| say!(words, "points-mean")));
        sentences.extend(
            (has_sizes && fixed_size < FULL).then(|| say!(words, "points-fixed-size", share = fixed_size)),
        );
        sentences
    }
}

pub(crate) fn rounded(score: f64) -> f64 {
    (score * 100.0).round() / 100.0
}
