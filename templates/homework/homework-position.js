// A board on which a pupil sets out a position. Any piece can be moved, since no game is being played.
import { readPosition, writePosition } from "./homework-moves.js";
import { boardPhrase, button, homework, setText, tag } from "./homework-page.js";
import { newPicture, showPosition } from "./homework-picture.js";
import { followPointer } from "./homework-pointer.js";
import { isSorted, whereabouts } from "./player-rules.js";

/** @import {Work} from "./homework-work.js" */
/** @import {Stacks} from "./player-page.js" */

export class PositionBoard {
  /**
   * @param {{board: number, start: Stacks, label: string}} field @param {Work} work @param {string} name
   * @param {PositionBoard | null} earlier The board whose position this one begins with.
   */
  constructor({ board, start, label }, work, name, earlier) {
    this.board = homework.boards[board];
    this.start = start;
    this.work = work;
    this.name = name;
    this.earlier = earlier;
    this.picture = newPicture(this.board);
    /** @type {{peg: number, piece: number} | null} */
    this.held = null;
    this.isLocked = false;
    /** What is drawn. */
    this.shown = "";
    this.status = tag("p", { class: "status", role: "status" });
    this.clearButton = button(
      boardPhrase(this.board, "clear"),
      () => this.isLocked || work.set({ [name]: "" }),
    );
    this.menus = whereabouts(start).map(({ piece }) => {
      const menu = tag("select", {}, ...start.map((_, peg) => tag("option", {}, homework.pegs[peg])));
      menu.addEventListener("change", () => this.put(piece, menu.selectedIndex));
      return { piece, menu };
    });
    const rows = this.menus.map(({ piece, menu }) =>
      tag("label", {}, boardPhrase(this.board, "whereIs", { piece }), " ", menu),
    );
    const keep = button(
      boardPhrase(this.board, "set"),
      () => this.isLocked || work.set({ [name]: writePosition(this.stacks) }),
    );
    this.element = tag(
      "div",
      { class: "position", role: "group", "aria-label": label },
      this.picture.svg,
      this.status,
      tag(
        "details",
        {},
        tag("summary", {}, boardPhrase(this.board, "withoutDragging")),
        tag("div", { class: "buttons" }, ...rows),
        tag("div", { class: "buttons" }, keep, this.clearButton),
      ),
    );
    followPointer(this.picture, this);
  }

  /** @returns {Stacks} */
  get stacks() {
    const before = this.earlier && readPosition(writePosition(this.earlier.stacks), this.start);
    return readPosition(this.work.get(this.name), this.start) ?? before ?? this.start;
  }

  /** @param {boolean} [isLocked] @returns {void} */
  refresh(isLocked = false) {
    const [{ stacks }, isAnswered] = [this, this.work.get(this.name) !== ""];
    const state = [writePosition(stacks), isAnswered, isLocked].join();
    if (state === this.shown) return;
    [this.shown, this.held, this.isLocked] = [state, null, isLocked];
    showPosition(this.picture, this.board, stacks);
    this.element.classList.toggle("unanswered", !isAnswered);
    setText(this.status, isAnswered || isLocked ? "" : boardPhrase(this.board, "howToSet"));
    for (const { piece, menu } of this.menus) {
      menu.selectedIndex = stacks.findIndex((stack) => stack.includes(piece));
      menu.disabled = isLocked;
    }
  }

  /** @param {number} peg @param {number} [pointedAt] @returns {void} */
  lift(peg, pointedAt) {
    const piece = pointedAt ?? this.stacks[peg].at(-1);
    if (piece === undefined || this.isLocked) return;
    this.held = { peg: this.stacks.findIndex((stack) => stack.includes(piece)), piece };
    this.picture.lift(this.held.peg, [], piece);
    setText(this.status, boardPhrase(this.board, "holding", { piece }));
  }

  /** @param {number} peg @returns {void} */
  land(peg) {
    if (this.held) this.put(this.held.piece, peg);
  }

  /** Where every stack began in order, a piece finds its own place. Otherwise it goes to the free end. @param {number} piece @param {number} peg @returns {void} */
  put(piece, peg) {
    const stacks = this.stacks.map((stack) => stack.filter((other) => other !== piece));
    stacks[peg].push(piece);
    if (isSorted(this.start)) stacks[peg].sort((one, other) => other - one);
    this.shown = "";
    this.work.set({ [this.name]: writePosition(stacks) });
    setText(this.status, boardPhrase(this.board, "placed", { piece, peg: homework.pegs[peg] }));
  }
}
