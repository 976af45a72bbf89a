// What can be done with an output: download it, print it, copy it or fill the screen with it.
import { downloadCall, fileOf } from "studio/calls.js";
import { downloadName } from "studio/command.js";
import { buttons, field, group, menu } from "studio/controls.js";
import { byId, icon, make, toast } from "studio/dom.js";
import { ask } from "studio/engine.js";
import { save } from "studio/files.js";
import { bound } from "studio/option-controls.js";
import { STILLS } from "studio/outputs.js";
import { currentPreview, withProgress } from "studio/stage.js";
import { formatOf, keyOf, settings } from "studio/state.js";
import { asSentence, say, sayAny } from "studio/words.js";

/** @typedef {import("studio/controls.js").Control} Control */
/** @typedef {import("studio/engine.js").Call} Call */
/** @typedef {import("studio/engine.js").Problem} Problem */
/** @typedef {import("studio/outputs.js").Output} Output */

/** For each kind of preview that has more than a download. @type {Partial<Record<Output["preview"], Output["actions"]>>} */
const USUAL_ACTIONS = {
  paper: ["download", "print"],
  picture: ["download", "copy"],
  moves: ["download", "copy"],
  deal: ["download", "copy"],
};

/** Which of a worksheet's two files is meant: the empty name of the result, or the key's. @param {Output} output @param {Call} call @returns {string} */
export const partOf = (output, call) =>
  settings.get(keyOf(output, "part")) === "key" ? `key.${output.keyFormat ?? call.format}` : "";

/**
 * Makes all of an output, with a way to cancel.
 * @param {Call} call @param {(problem: Problem) => void} onProblem
 * @returns {Promise<import("studio/engine.js").Reply["files"] | undefined>}
 */
async function makeWhole(call, onProblem) {
  const [job, asked] = [new AbortController(), `${[...settings]}`];
  const reply = await withProgress(
    say("preparing"),
    () => job.abort(),
    (onProgress) => ask(call, job.signal, onProgress),
  ).catch(() => null);
  // Once the settings have changed, the error is no longer about what is on show.
  if (reply?.error && asked !== `${[...settings]}`) toast(asSentence(reply.error.text));
  else if (reply?.error) onProblem(reply.error);
  return reply?.error ? undefined : reply?.files;
}

/** @param {Output} output @param {(problem: Problem) => void} onProblem @returns {Promise<void>} */
export async function download(output, onProblem) {
  const call = downloadCall(output);
  const part = partOf(output, call);
  /** @param {string} part @returns {string} */
  const nameOf = (part) => (part ? `${fileOf(output)}-${part}` : downloadName(call, fileOf(output)));
  // A key that is made later, with other settings, would not mark this homework.
  const key = output.keyFormat && !part ? `key.${output.keyFormat}` : null;
  const [name, keysName] = [nameOf(part), nameOf(key ?? "")];
  const made = await makeWhole(call, onProblem);
  const [bytes, keysBytes] = [made?.get(part), key ? made?.get(key) : undefined];
  if (!bytes) return;
  save(name, bytes);
  if (keysBytes) save(keysName, keysBytes);
  toast(keysBytes ? say("key-too", { name, key: keysName }) : say("downloaded", { name }));
}

/** @param {Output} output @param {(problem: Problem) => void} onProblem @returns {Promise<void>} */
async function copy(output, onProblem) {
  const isPicture = STILLS.includes(formatOf(output)) && formatOf(output) !== "tex";
  const type = isPicture ? "image/png" : "text/plain";
  const call = { ...downloadCall(output), ...(isPicture ? { format: "png" } : {}) };
  // Safari allows copying only during the click, so the clipboard is given a promise.
  const blob = makeWhole(call, onProblem)
    .then((made) => made?.get(""))
    .then((bytes) => (bytes ? new Blob([bytes], { type }) : Promise.reject(new Error("not made"))));
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    toast(say("copied"));
  } catch {
    blob.then(
      () => toast(say("cannot-copy")),
      () => {},
    );
  }
}

/** @param {string} name @param {() => unknown} act @param {boolean} isFirst @param {boolean} [needsPreview] @returns {Control} */
function action(name, act, isFirst, needsPreview = false) {
  const element = make(
    "button",
    { type: "button", className: isFirst ? `${name} primary` : name },
    icon(name),
    make("span", {}, say(`action-${name}`)),
  );
  if (name === "enlarge") element.title = say("action-enlarge");
  let isActing = false;
  element.onclick = async ({ detail: clicks }) => {
    if (element.ariaDisabled === "true" || isActing || clicks > 1) return;
    isActing = true;
    try {
      await act();
    } finally {
      isActing = false;
    }
  };
  return {
    element,
    update({ errors }) {
      const { state } = byId("preview").dataset;
      const isEmpty = byId("preview").querySelector(".empty") !== null;
      element.ariaDisabled = `${isEmpty || (needsPreview ? state !== "ready" : state === "stale" && errors.length > 0)}`;
    },
  };
}

/** @param {Output} output @param {(problem: Problem) => void} onProblem @returns {Control} */
export function actionBar(output, onProblem) {
  const controls = [];
  if (output.hasKey) {
    const parts = () => ["sheets", "key"].map((value) => ({ value, label: say(`choice-part-${value}`) }));
    controls.push(
      field(
        "part",
        () => ({ label: say("option-part") }),
        buttons(bound(keyOf(output, "part"), "sheets"), parts),
      ),
    );
  }
  if (output.formats.length > 1) {
    const formats = () =>
      output.formats.map((value) => ({
        value,
        label: sayAny(`format-${value}-in-${output.job}`, `format-${value}`),
      }));
    controls.push(
      field(
        "format",
        () => ({ label: say("option-format") }),
        menu(bound(keyOf(output, "format"), output.formats[0]), formats),
      ),
    );
  }
  const acts = {
    print: () => currentPreview()?.print?.(),
    download: () => download(output, onProblem),
    copy: () => copy(output, onProblem),
  };
  const names = output.actions ?? USUAL_ACTIONS[output.preview] ?? ["download"];
  controls.push(...names.map((name, place) => action(name, acts[name], place === 0, name === "print")));
  if (["play", "slides", "diagrams"].includes(output.view) && document.fullscreenEnabled) {
    const enlarge = () =>
      byId("preview")
        .requestFullscreen()
        .then(() =>
          /** @type {HTMLElement | null} */ (byId("preview").querySelector("iframe, input"))?.focus(),
        );
    controls.push(action("enlarge", enlarge, false, true));
  }
  return group(make("div", { className: "actions" }), controls);
}
