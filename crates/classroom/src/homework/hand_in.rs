//! What a pupil hands in. `docs/homework.md` describes the format, which is a promise.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use hanoi_documents::{Document, has_tags, page_text};
use hanoi_rules::internal::{Message, Sentence, Unopened, message};
use serde::Deserialize;

const FORMAT: u32 = 1;
const OPENING: &str = "[hanoi-hand-in";
const CLOSING: &str = "[end]";
/// The page stays far below both of these.
const MAX_BYTES: usize = 1 << 20;
const LONGEST_NAME: usize = 200;
/// A teacher may paste a whole class into one file.
const MOST_IN_A_FILE: usize = 2000;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct HandIn {
    pub name: String,
    pub version: String,
    pub form: String,
    /// Drawn by chance when the pupil began, so two hand-ins that share it are of the same piece of work.
    pub work: String,
    /// By the pupil's own clock, as in `2027-01-31T16:05:00.000Z`.
    pub time: String,
    pub answers: BTreeMap<String, String>,
}

fn text_of(bytes: &[u8]) -> Result<String, Message> {
    Ok(match hanoi_documents::read(bytes).map_err(|unread| Unopened::from(unread).message())? {
        // A site wraps what was pasted in its own tags.
        Document::Plain(text) if has_tags(&text) => page_text(&text),
        Document::Plain(text) | Document::Paragraphs(text) => text,
        Document::Sheets(sheets) => sheets.into_iter().map(|sheet| sheet.text).collect(),
    })
}

pub fn is_a_hand_in(bytes: &[u8]) -> bool {
    read(bytes).iter().any(Result::is_ok)
}

/// Each hand-in in a file, or why it cannot be had. The list is never empty.
pub(super) fn read(bytes: &[u8]) -> Vec<Result<HandIn, Message>> {
    let text = match text_of(bytes) {
        Ok(text) => text,
        Err(cause) => return vec![Err(cause)],
    };
    let found: Vec<&str> = text.split(OPENING).skip(1).collect();
    match found.len() {
        0 if text.contains(CLOSING) => vec![Err(message!("hand-in-cut-short"))],
        0 if String::from_utf8_lossy(bytes).contains(r#"id="hanoi-homework""#) => {
            vec![Err(message!("hand-in-is-the-page"))]
        }
        0 => vec![Err(message!("hand-in-none"))],
        count if count > MOST_IN_A_FILE => vec![Err(message!("hand-in-too-many", most = MOST_IN_A_FILE))],
        _ => found.into_iter().map(decode).collect(),
    }
}

/// From what follows the opening words.
fn decode(text: &str) -> Result<HandIn, Message> {
    let (cut_short, damaged) = (|| message!("hand-in-cut-short"), || message!("hand-in-damaged"));
    let (heading, rest) = text.split_once(']').ok_or_else(cut_short)?;
    let mut heading = heading.split_whitespace();
    match heading.next().and_then(|format| format.parse().ok()) {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => return Err(message!("hand-in-newer")),
        _ => return Err(damaged()),
    }
    let (body, _) = rest.split_once(CLOSING).ok_or_else(cut_short)?;
    if body.len() > MAX_BYTES {
        return Err(message!("hand-in-too-large", megabytes = MAX_BYTES >> 20));
    }
    // Sites and mail programs break lines, indent them and quote them.
    let code: String = body.chars().filter(|c| c.is_ascii_alphanumeric() || matches!(c, '+' | '/')).collect();
    let json = BASE64_STANDARD_NO_PAD.decode(code).map_err(|_| damaged())?;
    let checksum = heading.next().and_then(|checksum| u32::from_str_radix(checksum, 16).ok());
    let hand_in =
        serde_json::from_slice::<HandIn>(&json).ok().filter(|_| checksum == Some(crc32fast::hash(&json)));
    let is_of_a_size = |text: &String| (1..=LONGEST_NAME).contains(&text.trim().chars().count());
    hand_in.filter(|hand_in| is_of_a_size(&hand_in.name) && is_of_a_size(&hand_in.work)).ok_or_else(damaged)
}
