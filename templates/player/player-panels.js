// Which panels are on show, and the small ones: the stack, the code and the move in binary.
import { byId, given, make, now, sizeOf, words } from "./player-page.js";
import { baseCase, ownMoveOf, stackAt, writeCall } from "./player-steps.js";

/** @import {Step} from "./player-steps.js" */

const RECURSION_PANELS = ["tree", "stack", "code", "binary"];
const MOST_STACK_ROWS = 8;
const MOST_DIGITS = 12;

/** A phone has room for one at a time. */
const switchedOn = new Set(
  matchMedia("(max-device-width: 600px), (max-device-height: 480px)").matches
    ? given.panels.slice(0, 1)
    : given.panels,
);

/** The recursion is that of the watched game. The graph shows the way, so it counts as a hint. @param {string} panel @returns {boolean} */
function isOffered(panel) {
  const isGiven = given.panels.includes(panel);
  const hasGraph = now.game.hasGraph && (isGiven || (given.hasHints && !given.isForPupils));
  return panel === "graph" ? hasGraph : isGiven && !now.isTrying;
}

/** @param {string} panel @returns {boolean} */
export const isOnShow = (panel) => isOffered(panel) && switchedOn.has(panel);

/** Scrolls the panels alone: `scrollIntoView` would also move a page that holds the player in a frame. @param {Element | null} part @returns {void} */
function bringIntoSight(part) {
  if (!part?.getClientRects().length) return;
  const [area, frame] = [part.getBoundingClientRect(), byId("panels").getBoundingClientRect()];
  byId("panels").scrollTop += Math.min(area.top - frame.top, Math.max(0, area.bottom - frame.bottom));
}

/** @param {() => void} redraw @returns {void} */
export function arrangePanels(redraw) {
  for (const panel of [...RECURSION_PANELS, "graph"]) {
    const onclick = () => {
      if (!switchedOn.delete(panel)) switchedOn.add(panel);
      redraw();
      bringIntoSight(byId(`panel-${panel}`));
    };
    Object.assign(byId(`show-${panel}`), {
      hidden: !isOffered(panel),
      ariaPressed: `${switchedOn.has(panel)}`,
      onclick,
    });
    byId(`panel-${panel}`).hidden = !isOnShow(panel);
  }
  byId("panels").hidden = !byId("panels").querySelector("section:not([hidden])");
  document.body.classList.toggle(
    "wide-panels",
    RECURSION_PANELS.some((panel) => panel !== "binary" && isOnShow(panel)),
  );
}

/** @param {string} text @param {boolean} isCurrent @returns {HTMLElement} */
const rowOf = (text, isCurrent) => make("li", { ariaCurrent: `${isCurrent}` }, text);

/** @param {Step} step @returns {void} */
export function drawStack(step) {
  const rows = Math.min(MOST_STACK_ROWS, sizeOf(now.game) + 1 - baseCase);
  const calls = stackAt(step).map(writeCall);
  if (calls.length > rows)
    calls.splice(0, calls.length + 1 - rows, words("stackMore", { count: calls.length + 1 - rows }));
  byId("stack").style.setProperty("--rows", `${rows}`);
  byId("stack").style.setProperty(
    "--letters",
    `${writeCall({ pieces: sizeOf(now.game), from: 0, to: 1, before: 0n, caller: null }).length}`,
  );
  byId("stack").replaceChildren(...calls.map((call, depth) => rowOf(call, depth === calls.length - 1)));
}

/** @param {Step} step @returns {number | null} */
function currentLine(step) {
  const [{ baseMove, firstCall }, call] = [given.code, stackAt(step).at(-1)];
  if (!call) return null;
  if (step.event === "move") return call.pieces === baseCase ? baseMove : firstCall + 1;
  if (step.event === "return") return step.done < ownMoveOf(call) ? firstCall : firstCall + 2;
  return 0;
}

/** @param {Step} step @returns {void} */
export function drawCode(step) {
  byId("code").replaceChildren(
    ...given.code.lines.map((text, line) => rowOf(text, line === currentLine(step))),
  );
  const isAlone = byId("panels").querySelectorAll("section:not([hidden])").length === 1;
  if (isAlone) bringIntoSight(byId("code").querySelector("[aria-current=true]"));
}

/** The lowest 1 in a move's number is the piece that it moves. @param {Step} step @returns {void} */
export function drawBinary(step) {
  const pieces = now.game.puzzle.start.flat().sort((one, other) => one - other);
  const bits = [...step.done.toString(2).padStart(pieces.length, "0")].reverse();
  const named = step.event === "move" ? bits.indexOf("1") : -1;
  const lowest = Math.max(0, named + 1 - MOST_DIGITS);
  const cells = bits.map((bit, place) =>
    make("li", { ariaCurrent: `${place === named}` }, make("b", {}, bit), `${pieces[place]}`),
  );
  const cut = lowest + MOST_DIGITS < cells.length ? ["…"] : [];
  byId("binary").replaceChildren(...cut, ...cells.slice(lowest, lowest + MOST_DIGITS).reverse());
}
