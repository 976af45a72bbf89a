// The player: its two modes, and what each control does. Each import is a template of its own.
import { drawCopy, fitBoard } from "./player-board.js";
import { listen } from "./player-input.js";
import { keepPlace, progressIn, readSavedGame, recallPlace, saveGame } from "./player-memory.js";
import { announce, byId, given, main, make, now, words } from "./player-page.js";
import { arrangePanels } from "./player-panels.js";
import { towerPeg } from "./player-rules.js";
import { drawSizes, offerSizes } from "./player-sizes.js";
import {
  choosePeg,
  drawAttempt,
  giveHint,
  held,
  replaceAttempt,
  report,
  restart,
  undo,
} from "./player-try.js";
import { pause, seek, showWatched, stepBy, togglePlay } from "./player-watch.js";

/** @import {Game} from "./player-page.js" */

const helpText = /** @type {HTMLDialogElement} */ (byId("help-text"));
const picker = /** @type {HTMLInputElement} */ (byId("picker"));

/** @returns {void} */
function redraw() {
  const [goal] = now.game.puzzle.goals;
  const isGoalDrawn = towerPeg(goal) < 0 && goal.flat().length > 0;
  byId("panel-goal").hidden = !isGoalDrawn;
  arrangePanels(redraw);
  drawSizes();
  fitBoard();
  if (isGoalDrawn) drawCopy(byId("goal"), goal);
  if (now.isTrying) drawAttempt();
  else showWatched();
}

/** @param {{game?: Game, isTrying?: boolean}} change @returns {void} */
function goTo(change) {
  pause();
  const { isTrying } = Object.assign(now, change, given.isForPupils && { isTrying: true });
  held.peg = null;
  keepPlace(now);
  document.body.classList.toggle("trying", isTrying);
  [byId("watch-controls").hidden, byId("try-controls").hidden] = [isTrying, !isTrying];
  [byId("watch").ariaPressed, byId("try").ariaPressed] = [`${!isTrying}`, `${isTrying}`];
  redraw();
  if (isTrying) report(words(progressIn(now.game).attempt.moves.length > 0 ? "restored" : "invite"));
}

/** @returns {Promise<void>} */
async function openPicked() {
  const [file] = picker.files ?? [];
  if (!file) return;
  const saved = await readSavedGame(file);
  picker.value = "";
  if (typeof saved === "string") return announce(saved, true);
  goTo({ game: saved.game });
  replaceAttempt(saved.attempt, words("opened"), 0);
}

/** @returns {void} */
function followDevice() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => void document.documentElement.classList.toggle("dark", dark.matches);
  dark.addEventListener("change", follow);
  follow();
}

/** @type {Record<string, () => void>} */
const CONTROLS = {
  watch: () => goTo({ isTrying: false }),
  try: () => goTo({ isTrying: true }),
  help: () => {
    helpText.showModal();
    helpText.scrollTop = 0;
  },
  "close-help": () => helpText.close(),
  first: () => seek(0),
  back: () => stepBy(-1),
  play: togglePlay,
  forward: () => stepBy(1),
  last: () => seek(Infinity),
  undo,
  hint: giveHint,
  save: () => saveGame(now.game),
  open: () => picker.click(),
  restart,
};

for (const [id, action] of Object.entries(CONTROLS)) byId(id).addEventListener("click", action);
picker.addEventListener("change", openPicked);
byId("hint").hidden = !given.hasHints;
for (const id of ["watch", "try"]) byId(id).hidden = given.isForPupils;
for (const part of document.querySelectorAll(".about-watching"))
  part.toggleAttribute("hidden", given.isForPupils);
byId("pegs").append(
  ...given.pegs.map((name, peg) => make("button", { onclick: () => choosePeg(peg) }, name)),
);
if (given.followsDevice) followDevice();
offerSizes((game) => goTo({ game }));
listen();
goTo(recallPlace() ?? {});
addEventListener("resize", redraw);
// Another tab has played on.
addEventListener("storage", () => {
  held.peg = null;
  if (now.isTrying) announce("");
  redraw();
});
// A frame that is laid out only later has no size yet.
new ResizeObserver(() => fitBoard() && redraw()).observe(main);
