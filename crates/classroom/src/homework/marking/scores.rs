//! The marks that a teacher has given to explanations, as the page of marks saves them.

use std::collections::BTreeMap;

use hanoi_rules::internal::decode_text;
use serde::Deserialize;

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 16 << 20;

hanoi_rules::sentences! {
    #[derive(Clone, Debug)]
    pub enum ScoresFault {
        TooLarge { megabytes: usize } = "key-too-large",
        Unknown = "scores-unknown",
        Newer = "key-newer",
    }
}

#[derive(Default, Deserialize)]
pub struct Scores {
    #[serde(rename = "hanoi-scores")]
    format: u32,
    /// By the id of an answer.
    #[serde(default)]
    marks: BTreeMap<String, u32>,
}

impl Scores {
    pub fn read(bytes: &[u8]) -> Result<Scores, ScoresFault> {
        if bytes.len() > MAX_BYTES {
            return Err(ScoresFault::TooLarge { megabytes: MAX_BYTES >> 20 });
        }
        match decode_text(bytes).and_then(|text| serde_json::from_str::<Scores>(&text).ok()) {
            Some(scores) if scores.format == FORMAT => Ok(scores),
            Some(scores) if scores.format > FORMAT => Err(ScoresFault::Newer),
            _ => Err(ScoresFault::Unknown),
        }
    }

    pub(super) fn of(&self, id: &str) -> Option<u32> {
        self.marks.get(id).copied()
    }

    pub(super) fn len(&self) -> usize {
        self.marks.len()
    }
}
