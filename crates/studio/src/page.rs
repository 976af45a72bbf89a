//! The studio as one HTML file.

use std::collections::BTreeMap;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use hanoi_render::internal::with_design;
use hanoi_rules::Words;
use hanoi_rules::internal::WordsInternals;
use minijinja::{Environment, Value, context};
use serde::Serialize;

use crate::schema::schema;

macro_rules! modules {
    ($($name:literal,)*) => { [$(($name, include_str!(concat!("../web/", $name))),)*] };
}

/// The page finds these through an import map, so they need no build step.
const MODULES: &[(&str, &str)] = &modules![
    "actions.js",
    "address.js",
    "calls.js",
    "command.js",
    "controls.js",
    "dom.js",
    "drops.js",
    "engine.js",
    "example-class.js",
    "file-controls.js",
    "files.js",
    "focus.js",
    "frames.js",
    "gradebook.js",
    "guest.js",
    "homework-files.js",
    "language.js",
    "main.js",
    "navigation.js",
    "option-controls.js",
    "other-task.js",
    "output-panel.js",
    "outputs.js",
    "position-editor.js",
    "previews.js",
    "puzzle-panel.js",
    "reading.js",
    "sandbox.js",
    "schema.js",
    "stage.js",
    "stand-ins.js",
    "state.js",
    "words.js",
];

/// What does the page's jobs.
pub enum Engine<'a> {
    /// The server that sent the page.
    Served,
    /// WebAssembly inside the page.
    Embedded {
        /// The module, compressed by gzip.
        wasm: &'a [u8],
        /// The script that wasm-bindgen made for it.
        glue: &'a str,
        /// The licences of all that it is made from.
        notices: &'a str,
    },
}

/// The whole page.
pub fn page(engine: &Engine) -> String {
    let as_url = |script: &str| format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(script));
    let imports: BTreeMap<String, String> =
        MODULES.iter().map(|(name, script)| (format!("studio/{name}"), as_url(script))).collect();
    let embedded = match engine {
        Engine::Served => Value::from(()),
        Engine::Embedded { wasm, glue, notices } => context! {
            wasm => BASE64_STANDARD.encode(wasm),
            worker => in_script(&format!("{glue}\n{}", include_str!("../web/worker.js"))),
            notices => *notices,
        },
    };
    let variables = context! {
        embedded,
        imports => in_script(&imports),
        schema => in_script(&schema()),
        style => with_design(include_str!("../web/studio.css")),
        too_old => include_str!("../web/too-old.js"),
        version => env!("CARGO_PKG_VERSION"),
    };
    let mut environment = Environment::new();
    environment.add_filter("base64", |text: &str| BASE64_STANDARD.encode(text));
    environment.add_function("say", |id: &str| {
        Words::new().say_by_name(id, &[]).expect("the page's messages exist")
    });
    environment
        .render_named_str("index.html", include_str!("../web/index.html"), variables)
        .expect("the page's template is valid")
}

/// Inside a script element, only `<` could end the data early.
fn in_script(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("it is plain data").replace('<', "\\u003c")
}
