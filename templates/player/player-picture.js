// A board's picture holds one drawing of each piece. This only slides them about.

/** @import {Move, Point, Stacks, Stage} from "./player-page.js" */

export class BoardPicture {
  /** A flight that would be shorter than this is not drawn. */
  static LEAST_FLIGHT_MS = 60;
  /** How far outside the drawing, in pixels of the screen, a piece can still be dropped. */
  static DROP_MARGIN = 48;
  /** The size of the goal's flag on the screen. */
  static FLAG_PIXELS = 18;
  /** In levels, between the flag and the next piece to land under it. */
  static FLAG_GAP = 0.5;

  /** @param {SVGSVGElement} svg @param {Stage} stage */
  constructor(svg, stage) {
    this.svg = svg;
    this.stage = stage;
    /** @type {Stacks} */
    this.drawn = [];
    this.flight = 0;
  }

  /** A page with several boards cannot give their parts ids. @param {string} name @returns {Element | null} */
  part(name) {
    return this.svg.querySelector(`#${name}, [data-part="${name}"]`);
  }

  /** @param {string} tag @param {Record<string, string | number>} attributes @returns {SVGElement} */
  static element(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    return element;
  }

  /** @param {number} peg @param {number} level @returns {Point} */
  slot(peg, level) {
    const [x, y] = this.stage.origins[peg];
    return [x, y + level * this.stage.rise];
  }

  /** Puts a piece at a point, in front of the others. @param {number} piece @param {Point} point @returns {void} */
  place(piece, [x, y]) {
    const [sprite, last] = [/** @type {Element} */ (this.part(`piece-${piece}`)), this.part("refusal")];
    sprite.setAttribute("transform", `translate(${x} ${y})`);
    if (sprite.nextElementSibling !== last) last?.before(sprite);
    // A disc in depth has a second part, which the pegs stand in front of.
    const behind = this.part(`behind-${piece}`);
    if (!behind) return;
    behind.setAttribute("transform", `translate(${x} ${y})`);
    behind.removeAttribute("display");
    this.part("posts")?.before(behind);
  }

  /** @returns {void} */
  stop() {
    cancelAnimationFrame(this.flight);
  }

  /** @param {Stacks} stacks @returns {void} */
  draw(stacks) {
    this.stop();
    this.drawn = stacks;
    stacks.forEach((stack, peg) => stack.forEach((piece, level) => this.place(piece, this.slot(peg, level))));
    for (const mark of this.svg.querySelectorAll(".mark")) mark.remove();
  }

  /** Puts a mark on the board, behind the pieces. @param {SVGElement} mark @returns {void} */
  addMark(mark) {
    this.svg.querySelector('[id^="piece-"], [data-part^="piece-"]')?.before(mark);
  }

  /** @param {number} peg @param {string} label @returns {void} */
  flag(peg, label) {
    const { floor, extent, clearance, rise } = this.stage;
    const level = Math.max(floor, this.drawn[peg].length + extent + BoardPicture.FLAG_GAP) + clearance;
    const [x, y] = this.slot(peg, level);
    const size = BoardPicture.FLAG_PIXELS / (this.svg.getScreenCTM()?.a || 1);
    const flag = BoardPicture.element("text", { x, y, class: "mark goal-flag", "font-size": size });
    flag.append(`⚑ ${label}`);
    // Columns of cards grow downwards.
    if (rise > 0) flag.setAttribute("dominant-baseline", "hanging");
    this.addMark(flag);
  }

  /** @param {number} peg @returns {number} */
  freePiece(peg) {
    return this.drawn[peg].at(-1) ?? 0;
  }

  /** The level at which a piece clears every stack from one peg to another. @param {number} piece @param {Move} move @returns {number} */
  crossingLevel(piece, move) {
    const crossed = this.drawn.slice(Math.min(...move), Math.max(...move) + 1);
    const tallest = Math.max(...crossed.map((stack) => stack.filter((other) => other !== piece).length));
    return Math.max(this.stage.floor, tallest - 1 + this.stage.extent) + this.stage.clearance;
  }

  /**
   * Lifts a piece clear of its peg, and shows a faint copy of it on each of the `landings`.
   * @param {number} peg @param {number[]} landings @param {number} [piece] @returns {void}
   */
  lift(peg, landings, piece = this.freePiece(peg)) {
    this.place(piece, this.slot(peg, this.crossingLevel(piece, [peg, peg])));
    const parts = [`behind-${piece}`, `piece-${piece}`].flatMap((name) => [
      ...(this.part(name)?.children ?? []),
    ]);
    for (const to of landings) {
      const transform = `translate(${this.slot(to, this.drawn[to].length)})`;
      const copy = BoardPicture.element("g", { class: "mark landing", transform });
      copy.append(...parts.map((part) => part.cloneNode(true)));
      this.addMark(copy);
    }
  }

  /** @param {Move} move @param {boolean} wasLifted @returns {SVGPathElement} */
  route([from, to], wasLifted) {
    const [piece, { rise, turn }] = [this.freePiece(to), this.stage];
    const start = this.slot(
      from,
      wasLifted ? this.crossingLevel(piece, [from, from]) : this.drawn[from].length,
    );
    const end = this.slot(to, this.drawn[to].length - 1);
    const gates = [from, to].map((peg) => this.slot(peg, this.crossingLevel(piece, [from, to])));
    const across = (rise < 0 ? Math.min : Math.max)(gates[0][1], gates[1][1]);
    const [out, back] = gates.map(([x]) => [x, across]);
    const [a, b] = [out, back].map(([x, y]) => [x, y + Math.sign(rise) * turn]);
    const share = Math.min(0.5, (4 * turn) / Math.hypot(b[0] - a[0], b[1] - a[1]));
    /** @param {number} part @returns {number[]} */
    const between = (part) => a.map((value, axis) => value + (b[axis] - value) * part);
    const d = `M${start}L${out}Q${a} ${between(share)}L${between(1 - share)}Q${b} ${back}L${end}`;
    return /** @type {SVGPathElement} */ (BoardPicture.element("path", { d }));
  }

  /** Flies the piece that has just made a move. @param {Move} move @param {number} duration @param {boolean} wasLifted @returns {void} */
  fly(move, duration, wasLifted) {
    if (duration < BoardPicture.LEAST_FLIGHT_MS || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return;
    const [, to] = move;
    const [piece, route] = [this.freePiece(to), this.route(move, wasLifted)];
    const [end, began] = [this.slot(to, this.drawn[to].length - 1), performance.now()];
    const frame = () => {
      const time = Math.min(1, (performance.now() - began) / duration);
      const { x, y } = route.getPointAtLength(route.getTotalLength() * time * time * (3 - 2 * time));
      this.place(piece, time < 1 ? [x, y] : end);
      if (time < 1) this.flight = requestAnimationFrame(frame);
    };
    frame();
  }

  /** @param {PointerEvent} event @returns {DOMPoint} */
  pointOf(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  /** Keeps a piece under the pointer. @param {number} piece @param {PointerEvent} event @returns {void} */
  carry(piece, event) {
    const { x, y } = this.pointOf(event);
    this.place(piece, [x, y - (this.stage.rise * this.stage.extent) / 2]);
  }

  /** @param {PointerEvent} event @returns {number} */
  nearestPeg(event) {
    const distances = this.stage.origins.map(([x]) => Math.abs(x - this.pointOf(event).x));
    return distances.indexOf(Math.min(...distances));
  }

  /** @param {PointerEvent} event @returns {boolean} */
  isUnder(event) {
    const [{ x, y }, box] = [this.pointOf(event), this.svg.viewBox.baseVal];
    const margin = BoardPicture.DROP_MARGIN / (this.svg.getScreenCTM()?.a ?? 1);
    return Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height) < margin;
  }
}
