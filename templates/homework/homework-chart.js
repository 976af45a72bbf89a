// A chart that plots the numbers of a table as they are typed.
import { phrase } from "./homework-page.js";
import { BoardPicture } from "./player-picture.js";

const CHART = { width: 340, height: 250, left: 52, right: 14, top: 14, bottom: 46 };
const GRID_LINES = 7;

/** The least of 1, 2, 5, 10… with which the grid reaches a number. @param {number} most @returns {number} */
function gridStep(most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / GRID_LINES)));
  return power * ([1, 2, 5].find((step) => step * power * GRID_LINES >= most) ?? 10);
}

/** @param {HTMLTableElement} table Its first row has the sizes, and its second the fields. @returns {() => void} It draws the chart again. */
export function chartFor(table) {
  const { width, height, left, right, top, bottom } = CHART;
  const svg = BoardPicture.element("svg", {
    class: "chart",
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": phrase("chart"),
  });
  table.after(svg);
  const [[across, ...sizes], [up]] = [...table.rows].map((row) =>
    [...row.cells].map((cell) => cell.textContent ?? ""),
  );
  const boxes = [...table.querySelectorAll("input")];
  /** @param {string} text @param {Record<string, string | number>} attributes @returns {SVGElement} */
  const label = (text, attributes) =>
    Object.assign(BoardPicture.element("text", { "text-anchor": "middle", ...attributes }), {
      textContent: text,
    });
  return () => {
    const values = boxes.map(({ value }) => (/^\s*\d{1,5}\s*$/.test(value) ? Number(value) : null));
    const step = gridStep(Math.max(...values.map(Number)));
    const x = (/** @type {number} */ index) => left + ((index + 1) * (width - left - right)) / sizes.length;
    const y = (/** @type {number} */ value) =>
      height - bottom - (value * (height - top - bottom)) / (step * GRID_LINES);
    const levels = Array.from({ length: GRID_LINES + 1 }, (_, line) => line * step);
    const grid = [
      ...levels.map((level) => `M${left} ${y(level)}H${width - right}`),
      ...sizes.map((_, index) => `M${x(index)} ${top}V${y(0)}`),
    ];
    svg.replaceChildren(
      BoardPicture.element("path", { class: "grid", d: grid.join("") }),
      BoardPicture.element("path", { class: "axes", d: `M${left} ${top}V${y(0)}H${width - right}` }),
      ...levels.map((level) => label(`${level}`, { x: left - 6, y: y(level) + 4, "text-anchor": "end" })),
      ...sizes.map((size, index) => label(size, { x: x(index), y: y(0) + 17 })),
      label(across, { x: (left + width - right) / 2, y: height - 6 }),
      label(up, { transform: `translate(13 ${(top + y(0)) / 2}) rotate(-90)` }),
      ...values.flatMap((value, index) =>
        value === null ? [] : BoardPicture.element("circle", { cx: x(index), cy: y(value), r: 5 }),
      ),
    );
  };
}
