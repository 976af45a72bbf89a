// A board on which a pupil plays one game, by the player's rules.
import { isOver, legalPart, puzzleOf, readMoves, writeMoves } from "./homework-moves.js";
import { boardPhrase, button, homework, setText, tag } from "./homework-page.js";
import { newPicture, showPosition } from "./homework-picture.js";
import { followPointer } from "./homework-pointer.js";
import { faultOf, letterOf, positionAfter, towerPeg } from "./player-rules.js";

/** @import {Play} from "./homework-page.js" */
/** @import {Work} from "./homework-work.js" */
/** @import {Move, Stacks} from "./player-page.js" */

const FLIGHT_MS = 300;
const MOST_MOVES = 1000;

export class GameBoard {
  /**
   * @param {Play} play @param {Work} work
   * @param {string} name That of the answer, which is the best game that has been finished, or else the one under way.
   * @param {{label: string, onEnd?: (moves: string) => void}} how With `onEnd`, a finished game is a try, and cannot be undone.
   */
  constructor(play, work, name, { label, onEnd }) {
    this.play = play;
    this.work = work;
    this.name = name;
    this.onEnd = onEnd;
    this.board = homework.boards[play.board];
    this.picture = newPicture(this.board);
    /** @type {{peg: number, piece: number} | null} */
    this.held = null;
    /** The game that Start again put aside. */
    this.shelved = "";
    /** What is drawn. @type {string | null} */
    this.shown = null;
    this.isLocked = false;
    this.status = tag("p", { class: "status", role: "status" }, this.words("howToPlay"));
    this.count = tag("p", { class: "count" });
    this.pegs = play.start.map((_, peg) => button(homework.pegs[peg], () => this.choose(peg)));
    this.undoButton = button(this.words("undo"), () => this.undo());
    this.restartButton = button("", () => this.restart());
    this.list = tag("ol", { class: "moves", "aria-label": this.words("moves") });
    this.element = tag(
      "div",
      { class: "game", role: "group", "aria-label": label, tabindex: -1 },
      this.picture.svg,
      this.status,
      tag(
        "div",
        { class: "buttons" },
        tag("span", { class: "buttons", role: "group", "aria-label": this.words("choose") }, ...this.pegs),
        this.undoButton,
        this.restartButton,
      ),
      this.count,
      ...(onEnd ? [] : [this.list]),
    );
    followPointer(this.picture, this);
    this.element.addEventListener("keydown", (event) => this.press(event));
    // The size of the goal's flag is worked out from that of the board.
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /** @param {string} name @param {Record<string, unknown>} [values] @returns {string} */
  words(name, values) {
    return boardPhrase(this.board, name, values);
  }

  /** @returns {Move[]} */
  get moves() {
    return legalPart(this.play, this.work.get(`_${this.name}`, this.work.get(this.name)));
  }

  /** @returns {Stacks} */
  get stacks() {
    return positionAfter(this.play.start, this.moves);
  }

  /** @param {boolean} [isLocked] @returns {void} */
  refresh(isLocked = false) {
    if (this.shown === writeMoves(this.moves) && this.isLocked === isLocked) return;
    [this.held, this.isLocked] = [null, isLocked];
    this.draw();
  }

  /** @returns {void} */
  draw() {
    const { play, moves, stacks, held } = this;
    const [hasEnded, best] = [isOver(play, moves), readMoves(this.work.get(this.name))];
    this.shown = writeMoves(moves);
    showPosition(this.picture, this.board, stacks);
    const goal = play.goals.length === 1 && !hasEnded && play.limit === null ? towerPeg(play.goals[0]) : -1;
    if (goal >= 0) this.picture.flag(goal, this.words("goal"));
    // On a small board, a tile could hide the flag.
    this.picture.svg.append(...this.picture.svg.querySelectorAll(".goal-flag"));
    if (held)
      this.picture.lift(
        held.peg,
        [...stacks.keys()].filter((to) => !faultOf(puzzleOf(play), stacks, [held.peg, to])),
      );
    const isAnother = isOver(play, best) && writeMoves(best) !== this.shown;
    const kept = isAnother ? [this.words("bestCounts", { number: play.before + best.length })] : [];
    setText(this.count, [this.words("score", { number: play.before + moves.length }), ...kept].join(" · "));
    this.element.classList.toggle("ended", hasEnded);
    this.pegs.forEach((element, peg) => {
      element.setAttribute("aria-pressed", `${peg === held?.peg}`);
      element.setAttribute("aria-disabled", `${hasEnded || this.isLocked}`);
    });
    this.undoButton.setAttribute("aria-disabled", `${!this.canUndo()}`);
    this.restartButton.setAttribute("aria-disabled", `${moves.length === 0 || this.isLocked}`);
    setText(this.restartButton, this.words(hasEnded ? "again" : "restart"));
    const item = (/** @type {Move} */ move, /** @type {number} */ index) =>
      tag(
        "li",
        {},
        tag("small", {}, `${play.before + index + 1}`),
        move.map((peg) => homework.pegs[peg]).join(" → "),
      );
    this.list.replaceChildren(...moves.map(item));
  }

  /** @param {string} text @param {boolean} [isRefusal] @returns {void} */
  tell(text, isRefusal = false) {
    this.draw();
    setText(this.status, text);
    this.status.classList.toggle("problem", isRefusal);
  }

  /** @param {Move[]} moves @returns {void} */
  keep(moves) {
    const best = legalPart(this.play, this.work.get(this.name));
    const isNoWorse = !isOver(this.play, best) || (isOver(this.play, moves) && moves.length <= best.length);
    this.work.set({
      [`_${this.name}`]: writeMoves(moves),
      ...(isNoWorse && { [this.name]: writeMoves(moves) }),
    });
  }

  /** @param {Move} move @returns {Record<string, unknown>} */
  facts([from, to]) {
    const [piece, other] = [from, to].map((peg) => this.stacks[peg].at(-1));
    return {
      piece,
      other,
      from: homework.pegs[from],
      to: homework.pegs[to],
      number: this.play.before + this.moves.length + 1,
    };
  }

  /** @returns {string} */
  ending() {
    return this.words(this.moves.length === this.play.limit ? "enough" : "done");
  }

  /** @param {number} peg @returns {void} */
  lift(peg) {
    const piece = this.stacks[peg].at(-1);
    if (this.isLocked) return;
    if (isOver(this.play, this.moves)) return this.tell(this.ending());
    if (this.moves.length >= MOST_MOVES) return this.tell(this.words("tooMany"), true);
    if (piece === undefined) return this.tell(this.words("empty", this.facts([peg, peg])), true);
    this.held = { peg, piece };
    this.tell(this.words("holding", { piece }));
  }

  /** @param {number} to @param {boolean} wasDragged @returns {void} */
  land(to, wasDragged) {
    if (!this.held) return;
    /** @type {Move} */
    const move = [this.held.peg, to];
    const [facts, fault] = [this.facts(move), faultOf(puzzleOf(this.play), this.stacks, move)];
    this.held = null;
    if (move[0] === to) return this.tell(this.words("putBack", facts));
    if (fault) return this.tell(this.words(fault, facts), true);
    this.keep([...this.moves, move]);
    const hasEnded = isOver(this.play, this.moves);
    if (hasEnded) this.onEnd?.(writeMoves(this.moves));
    this.tell(this.words("moved", facts) + (hasEnded ? ` ${this.ending()}` : ""));
    if (!wasDragged) this.picture.fly(move, FLIGHT_MS, true);
  }

  /** @param {number} peg @returns {void} */
  choose(peg) {
    if (this.held) this.land(peg, false);
    else this.lift(peg);
  }

  /** @returns {boolean} */
  canUndo() {
    const isATry = this.onEnd !== undefined && isOver(this.play, this.moves);
    return !this.isLocked && !isATry && (this.held !== null || this.moves.length > 0 || this.shelved !== "");
  }

  /** @returns {void} */
  undo() {
    if (!this.canUndo()) return;
    if (this.held) return this.land(this.held.peg, false);
    const isAtTheStart = this.moves.length === 0;
    this.keep(isAtTheStart ? readMoves(this.shelved) : this.moves.slice(0, -1));
    if (isAtTheStart) this.shelved = "";
    this.tell(this.words(isAtTheStart ? "restored" : "undone"));
  }

  /** @returns {void} */
  restart() {
    if (this.isLocked || this.moves.length === 0) return;
    const hasEnded = isOver(this.play, this.moves);
    [this.shelved, this.held] = [hasEnded ? "" : writeMoves(this.moves), null];
    this.keep([]);
    this.tell(this.words(hasEnded ? "howToPlay" : "restarted"));
  }

  /** A peg's own name wins over another peg's letter. @param {KeyboardEvent} event @returns {void} */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const spellings = [
      this.pegs.map((_, peg) => homework.pegs[peg]),
      this.pegs.map((_, peg) => letterOf(peg)),
    ];
    const peg = spellings
      .map((names) => names.findIndex((name) => name.toLowerCase() === event.key.toLowerCase()))
      .find((found) => found >= 0);
    if (peg !== undefined) this.choose(peg);
    else if (event.key === "Backspace") this.undo();
    else if (event.key === "Escape" && this.held) this.land(this.held.peg, false);
    else return;
    event.preventDefault();
  }
}
