//! The teacher's key, which is a page to read with the homework's data in it.

use hanoi_render::internal::form::FIELD;
use hanoi_rules::Position;
use hanoi_rules::internal::decode_text;
use serde::{Deserialize, Serialize};

use super::model::{Homework, Input, Play, Question, for_a_script};

const FORMAT: u32 = 1;
const MARK: &str = r#"id="hanoi-homework-key""#;
const MARK_OF_THE_PUPILS_PAGE: &str = r#"id="hanoi-homework""#;
const MAX_BYTES: usize = 64 << 20;

hanoi_rules::sentences! {
    #[derive(Clone, Debug)]
    pub enum KeyFault {
        TooLarge { megabytes: usize } = "key-too-large",
        ThePupilsPage = "key-is-the-pupils-page",
        NotAKey = "key-unknown",
        Damaged = "key-damaged",
        Newer = "key-newer",
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<Contents> {
    format: u32,
    homework: Contents,
}

pub(super) fn with_data(mut page: String, homework: &Homework) -> String {
    let data = for_a_script(&Stored { format: FORMAT, homework });
    let at = page.rfind("</body>").unwrap_or(page.len());
    page.insert_str(at, &format!("<script type=\"application/json\" {MARK}>{data}</script>\n"));
    page
}

impl Homework {
    pub fn from_key(bytes: &[u8]) -> Result<Homework, KeyFault> {
        if bytes.len() > MAX_BYTES {
            return Err(KeyFault::TooLarge { megabytes: MAX_BYTES >> 20 });
        }
        let page = decode_text(bytes).ok_or(KeyFault::NotAKey)?;
        let other =
            if page.contains(MARK_OF_THE_PUPILS_PAGE) { KeyFault::ThePupilsPage } else { KeyFault::NotAKey };
        let (_, rest) = page.split_once(MARK).ok_or(other)?;
        let data = rest.split_once('>').and_then(|(_, rest)| rest.split_once("</script>"));
        let (data, _) = data.ok_or(KeyFault::Damaged)?;
        match serde_json::from_str::<Stored<Homework>>(data) {
            Ok(Stored { format: FORMAT, homework }) if homework.is_whole() => Ok(homework),
            _ => match serde_json::from_str::<Stored<serde::de::IgnoredAny>>(data) {
                Ok(Stored { format, .. }) if format > FORMAT => Err(KeyFault::Newer),
                _ => Err(KeyFault::Damaged),
            },
        }
    }

    /// Whether everything that it refers to is there.
    fn is_whole(&self) -> bool {
        let can_be_played =
            |play: &Play| play.board < self.boards.len() && Position::new(play.start.clone()).is_ok();
        let is_whole = |question: &Question| {
            let has_its_board = |input: &Input| match input {
                Input::Game(play) => can_be_played(play),
                Input::Position { board, .. } => *board < self.boards.len(),
                Input::Record { tower, .. } => *tower < question.towers.len(),
                _ => true,
            };
            question.html.matches(FIELD).count() == question.fields.len()
                && question.towers.iter().all(can_be_played)
                && question.fields.iter().all(|field| has_its_board(&field.input))
        };
        !self.versions.is_empty()
            && self.questions.iter().all(is_whole)
            && self.versions.iter().all(|version| {
                version.frame < self.frames.len()
                    && version.questions.iter().all(|&index| index < self.questions.len())
            })
    }
}
