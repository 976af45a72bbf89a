// What the stage shows where an output's own bytes would say little.
import { languageOption } from "studio/calls.js";
import { button, make } from "studio/dom.js";
import { ask } from "studio/engine.js";
import { loadExampleClass } from "studio/example-class.js";
import { choosers } from "studio/file-controls.js";
import { textOf } from "studio/files.js";
import { notice, picture } from "studio/previews.js";
import { classOptionOf } from "studio/schema.js";
import { attach, change, files } from "studio/state.js";
import { say } from "studio/words.js";

/** @typedef {import("studio/previews.js").Preview} Preview */

/** Marks a preview as having nothing to download. @param {Preview} preview @returns {Preview} */
function empty(preview) {
  preview.element.classList.add("empty");
  return preview;
}

/** Where there is nothing to make a preview from. @param {import("studio/outputs.js").Output} output @returns {Preview | null} */
export function standIn(output) {
  if (output.preview === "instructions")
    return notice(say("templates-heading"), [
      say("templates-step-1"),
      say("templates-step-2"),
      say("templates-step-3"),
    ]);
  const classOption = classOptionOf(output.job);
  if (!classOption || files.has(classOption)) return null;
  return empty(
    notice(
      say("marking-heading"),
      [say("marking-how"), say("marking-homework"), say("marking-private")],
      [...choosers(classOption), button(say("marking-example"), loadExampleClass)],
    ),
  );
}

/** A solution of no moves. @returns {Preview} */
export function nothingLeft() {
  if (!files.has("moves")) return empty(notice(say("nothing-left-heading"), [say("nothing-left")]));
  return empty(
    notice(
      say("nothing-left-heading"),
      [say("nothing-left-by-list")],
      [button(say("clear-list"), () => attach("moves", []))],
    ),
  );
}

/** A deal as cards on the table. @param {import("studio/engine.js").Call} call @param {AbortSignal} signal @returns {Promise<Preview | null>} */
export async function dealOnTable(call, signal) {
  const position = (await ask({ ...call, format: "position" }, signal)).files.get("");
  if (!position) return null;
  const puzzle = { game: "patience", start: textOf(position).trim(), goal: call.options.goal ?? "any" };
  const board = (
    await ask(
      {
        job: "board",
        format: "svg",
        options: { ...puzzle, ...languageOption() },
        files: call.files,
        task: "preview",
      },
      signal,
    )
  ).files.get("");
  if (!board) return null;
  const cards = picture(board, "svg", say("output-deal"));
  const use = button(say("use-deal"), () =>
    change({ show: "", ...puzzle, discs: "", pegs: "", rule: "", seed: "", par: "" }),
  );
  return {
    ...cards,
    element: make("div", { className: "deck" }, cards.element, make("div", { className: "pager" }, use)),
  };
}

/** Where templates are given, a worksheet is made with them unseen, so that a mistake is reported there. @param {import("studio/outputs.js").Output} output @param {AbortSignal} signal @returns {Promise<import("studio/engine.js").Reply | null>} */
export async function trialOfTemplates(output, signal) {
  const templates = files.get("templates");
  if (output.preview !== "instructions" || !templates) return null;
  return ask(
    { job: "worksheet", format: "html", options: languageOption(), files: { templates }, task: "preview" },
    signal,
  );
}
