// The options of one output: a few on show, and the rest folded away.
import { downloadCall, isOffered, isRuledOut, marksAClass, optionsOf, standsAlone } from "studio/calls.js";
import { fold, foldOfSettings, group, shownIf } from "studio/controls.js";
import { make } from "studio/dom.js";
import { optionControl } from "studio/option-controls.js";
import { corrections, namesRead } from "studio/reading.js";
import { declared, optionOf, PUZZLE, READING } from "studio/schema.js";
import { keyOf, settings } from "studio/state.js";
import { say } from "studio/words.js";

/** @typedef {import("studio/controls.js").Control} Control */
/** @typedef {import("studio/outputs.js").Output} Output */
/** @typedef {import("studio/schema.js").Option} Option */

/** Long lists, which would bury the other options. */
const OWN_FOLD = ["exercises"];

/** Options that no job has. @type {Record<string, Option>} */
const STUDIOS_OWN = {
  "own-task": {
    name: "own-task",
    short: null,
    kind: "switch",
    choices: [],
    default: "false",
    exceptions: [],
    least: 0,
    most: null,
    conflicts: [],
    needs: null,
    control: { type: "checkbox" },
    kept: "apart",
    offered_when: [],
    starts_on: false,
  },
};

/** @param {Output} output @param {string} name @returns {Control} */
function control(output, name) {
  const whole = optionOf(output.job, name) ?? STUDIOS_OWN[name] ?? declared(name);
  const option = {
    ...whole,
    choices: whole.choices.filter((choice) => !output.hiddenChoices?.[name]?.includes(choice)),
  };
  /** @param {import("studio/engine.js").Call} call @returns {boolean} */
  const isOutOfPlace = (call) => isRuledOut(option, call) || !isOffered(option, call);
  /** @param {import("studio/controls.js").Feedback} feedback @returns {boolean} */
  const isShown = ({ idle, errors }) =>
    errors.some((error) => error.option === name) ||
    !(
      idle.includes(name) ||
      (name in STUDIOS_OWN && standsAlone(output)) ||
      isOutOfPlace(downloadCall(output))
    );
  const plain = optionControl(option, keyOf(output, name), output);
  const ofARoster = () => group(make("div"), [plain, namesRead(), control(output, "name-columns")]);
  return shownIf(isShown, name === "roster" ? ofARoster() : plain);
}

/** @param {Output} output @returns {Control} */
export function outputPanel(output) {
  const long = OWN_FOLD.filter((name) => optionOf(output.job, name));
  const elsewhere = [
    "lang",
    "name-columns",
    ...READING,
    ...output.main,
    ...long,
    ...Object.keys(output.fixed ?? {}),
  ];
  const further = optionsOf(output)
    .map(({ name }) => name)
    .filter((name) => !elsewhere.includes(name) && !PUZZLE.includes(keyOf(output, name)));
  const controls = output.main.map((name) => control(output, name));
  if (marksAClass(output)) {
    const keys = READING.map((name) => keyOf(output, name));
    controls.push(
      shownIf(
        () => !standsAlone(output),
        corrections(
          keys,
          READING.map((name) => control(output, name)),
        ),
      ),
    );
  }
  controls.push(...long.map((name) => fold(() => say(`fold-${name}`), [control(output, name)])));
  /** @param {import("studio/controls.js").Feedback} feedback @returns {number} */
  const countSet = ({ idle }) => {
    const call = downloadCall(output);
    const acts = (/** @type {string} */ name) =>
      name in call.files || (name in call.options && settings.has(keyOf(output, name)));
    return further.filter((name) => acts(name) && !idle.includes(name)).length;
  };
  const heading = (/** @type {number} */ count) =>
    count > 0 ? say("fold-more-in-use", { count }) : say("fold-more");
  if (further.length > 0)
    controls.push(
      foldOfSettings(
        heading,
        countSet,
        further.map((name) => control(output, name)),
      ),
    );
  return group(make("div"), controls);
}
