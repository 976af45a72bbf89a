// Fields that are typed in. A formula is shown as it is read, so that a missing bracket is seen at once.
import { inPlainSigns, readFormula } from "./homework-formula.js";
import { withoutAUnit } from "./homework-judge.js";
import { phrase, tag } from "./homework-page.js";

/** @import {Control} from "./homework-fields.js" */
/** @import {Formula} from "./homework-formula.js" */
/** @import {Field} from "./homework-page.js" */
/** @import {Work} from "./homework-work.js" */

const LONGEST_LINE = 200;
const LONGEST_EXPLANATION = 2000;
const NARROWEST_CHARACTERS = { number: 4, formula: 10, words: 7 };
/** @type {Record<string, string>} */
const PRINTED_SIGNS = { "+": " + ", "-": " − ", "*": " × ", "/": " ÷ ", "": "" };

/** @param {Formula} formula @param {boolean} [isScript] It needs no brackets of its own. @returns {(Node | string)[]} */
function typeset(formula, isScript = false) {
  if ("number" in formula) return [formula.written];
  if ("inBrackets" in formula)
    return isScript ? typeset(formula.inBrackets) : ["(", ...typeset(formula.inBrackets), ")"];
  if ("letter" in formula)
    return [
      tag("i", {}, formula.letter),
      formula.place ? tag("sub", {}, ...typeset(formula.place, true)) : "",
    ];
  const { left, sign, right } = formula;
  return sign === "^"
    ? [...typeset(left), tag("sup", {}, ...typeset(right, true))]
    : [...typeset(left), PRINTED_SIGNS[sign], ...typeset(right)];
}

/** @param {string} text @returns {Formula | null} */
export function formulaIn(text) {
  try {
    return readFormula(withoutAUnit(inPlainSigns(text)));
  } catch {
    return null;
  }
}

/** @param {Field} field @param {string} text @param {boolean} isTyping @returns {(Node | string)[]} */
function remarkOn({ input }, text, isTyping) {
  if (input === "words") return [];
  const formula = formulaIn(text);
  const problem = (/** @type {string} */ name) => tag("span", { class: "problem" }, `${phrase(name)} `);
  const isUnreadable = !formula && !isTyping && text.trim() !== "";
  if (input !== "formula") return isUnreadable ? [problem("notANumber")] : [];
  const reading = formula
    ? [`${phrase("readAs")} `, tag("span", { class: "formula" }, ...typeset(formula))]
    : [];
  const advice =
    isTyping || isUnreadable
      ? [tag("span", { class: isTyping ? "advice passing" : "advice" }, phrase("howToType"))]
      : [];
  return [...reading, ...(isUnreadable ? [problem("notAFormula")] : []), ...advice];
}

/** @param {HTMLInputElement | HTMLTextAreaElement} box @param {Work} work @param {string} name @returns {(isLocked: boolean) => void} */
function bind(box, work, name) {
  box.addEventListener("input", () => work.set({ [name]: box.value }));
  return (isLocked) => {
    if (box.value !== work.get(name)) box.value = work.get(name);
    box.readOnly = isLocked;
  };
}

/** @param {Field & {input: "number" | "formula" | "words"}} field @param {Work} work @param {string} name @returns {Control} */
export function lineField(field, work, name) {
  const remark = tag("span", { class: "remark", id: `remark-${name}` });
  const box = tag("input", {
    "aria-label": field.label,
    "aria-describedby": remark.id,
    inputmode: field.input === "number" && "decimal",
    maxlength: LONGEST_LINE,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  let isTyping = false;
  /** @param {boolean} now @returns {void} */
  const setTyping = (now) => {
    isTyping = now;
    work.notify();
  };
  box.addEventListener("input", () => void (isTyping = true));
  box.addEventListener("focus", () => setTyping(box.value === ""));
  box.addEventListener("blur", () => setTyping(false));
  box.addEventListener("keydown", (event) => void (event.key === "Enter" && setTyping(false)));
  const showAnswer = bind(box, work, name);
  return {
    element: tag("span", { class: `typed for-${field.input}` }, box, remark),
    isUnfinished: () => isTyping,
    refresh(isLocked) {
      showAnswer(isLocked);
      box.style.setProperty(
        "--characters",
        `${Math.max(NARROWEST_CHARACTERS[field.input], box.value.length + 1)}`,
      );
      remark.replaceChildren(...remarkOn(field, box.value, isTyping));
    },
  };
}

/** @param {Field & {input: "explanation"}} field @param {Work} work @param {string} name @returns {Control} */
export function explanationField({ label, lines, isCode }, work, name) {
  const asCode = isCode && { class: "code", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const box = tag("textarea", {
    "aria-label": label,
    rows: lines + 1,
    maxlength: LONGEST_EXPLANATION,
    ...asCode,
  });
  return { element: box, refresh: bind(box, work, name) };
}
