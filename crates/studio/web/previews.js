// What an output looks like, from the files that the engine sent.
import { button, make, setText } from "studio/dom.js";
import { save, textOf, typeOf } from "studio/files.js";
import { noteOwnMarks, useNewMarks } from "studio/homework-files.js";
import { sandbox } from "studio/sandbox.js";
import { say } from "studio/words.js";

/** @typedef {import("studio/frames.js").Bytes} Bytes */
/** @typedef {import("studio/engine.js").Reply} Reply */
/**
 * @typedef {object} Preview
 * @property {HTMLElement} element
 * @property {Promise<unknown>} [ready] Settles once it can be shown without a flash.
 * @property {() => void} [print]
 * @property {() => void} [dispose]
 */

const MOST_CHARACTERS = 100_000;

/** The link by which a front page was left, so that coming back finds the same place. @type {string | null} */
let lastLink = null;

/** @param {string} name A page of a lesson or a report. @returns {import("studio/sandbox.js").Fit} */
function fitOf(name) {
  if (/^(worksheet|kit|notes|ticket)/.test(name)) return "paper";
  return name === "index.html" ? "page" : "none";
}

/** What an SVG picture says that it shows. @param {Bytes} svg @returns {string} */
function descriptionOf(svg) {
  const description = /<desc>[^<]*<\/desc>/.exec(textOf(svg))?.[0] ?? "<desc/>";
  return new DOMParser().parseFromString(description, "text/xml").documentElement.textContent?.trim() ?? "";
}

/** @param {Bytes} bytes @param {string} format @param {string} name @returns {Preview} */
export function picture(bytes, format, name) {
  const src = URL.createObjectURL(new Blob([bytes], { type: typeOf(format) }));
  const image = make("img", { src, alt: (format === "svg" && descriptionOf(bytes)) || name });
  return {
    element: make("div", { className: "picture" }, image),
    ready: image.decode().catch(() => {}),
    dispose: () => URL.revokeObjectURL(src),
  };
}

/** @param {Bytes} bytes @param {boolean} isCut @returns {Preview} */
export function text(bytes, isCut) {
  const whole = textOf(bytes);
  const isShortened = isCut || whole.length > MOST_CHARACTERS;
  const opening = whole.slice(0, MOST_CHARACTERS);
  const shown = isShortened ? opening.slice(0, opening.lastIndexOf("\n") + 1) || opening : whole;
  const more = isShortened && make("p", { className: "hint" }, say("text-cut"));
  return { element: make("div", { className: "text", tabIndex: 0 }, make("pre", {}, shown), more) };
}

/** Slides, one at a time. @param {Reply} reply @returns {Preview} */
export function deck({ files, cut }) {
  const slides = [...files.values()];
  const urls = slides.map((svg) => URL.createObjectURL(new Blob([svg], { type: typeOf("svg") })));
  const image = make("img");
  const place = make("span", { className: "place" });
  const slider = make("input", {
    type: "range",
    min: "0",
    max: `${slides.length - 1}`,
    ariaLabel: say("deck-slide"),
    oninput: () => show(Number(slider.value)),
  });
  /** @param {number} index @returns {void} */
  const show = (index) => {
    // A slider keeps its value within its ends.
    slider.value = `${index}`;
    const shown = Number(slider.value);
    Object.assign(image, { src: urls[shown], alt: descriptionOf(slides[shown]) });
    setText(place, say(cut ? "deck-place-cut" : "deck-place", { number: shown + 1, count: slides.length }));
  };
  const [back, on] = [
    button("‹", () => show(Number(slider.value) - 1)),
    button("›", () => show(Number(slider.value) + 1)),
  ];
  [back.ariaLabel, on.ariaLabel] = [say("deck-back"), say("deck-on")];
  show(0);
  return {
    element: make(
      "div",
      { className: "deck" },
      make("div", { className: "picture" }, image),
      make("div", { className: "pager" }, back, slider, on, place),
    ),
    ready: image.decode().catch(() => {}),
    dispose: () => urls.forEach((url) => URL.revokeObjectURL(url)),
  };
}

/** @param {string} name @param {Bytes} bytes @returns {Promise<string>} */
function asDataUrl(name, bytes) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(`${reader.result}`) });
    reader.readAsDataURL(new Blob([bytes], { type: typeOf(name) }));
  });
}

/** A page of a folder, with the pictures and pages that it shows put inside it. @param {string} name @param {Reply["files"]} files @returns {Promise<string>} */
async function selfContained(name, files) {
  const html = textOf(files.get(name) ?? new Uint8Array());
  if (!html.includes(" src=")) return html;
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of page.querySelectorAll("img[src], iframe[src]")) {
    const source = part.getAttribute("src") ?? "";
    const bytes = files.get(source);
    if (!bytes) continue;
    part.removeAttribute("src");
    if (part.matches("img")) part.setAttribute("src", await asDataUrl(source, bytes));
    else part.setAttribute("srcdoc", textOf(bytes));
  }
  return `<!DOCTYPE html>${page.documentElement.outerHTML}`;
}

/**
 * A folder, from its front page. A link to a page opens it, and a link to anything else downloads it.
 * @param {Reply["files"]} files @param {string} title @param {() => void} onFolder
 * @returns {Preview}
 */
export function site(files, title, onFolder) {
  const FRONT = "index.html";
  const back = make(
    "div",
    { className: "site-bar" },
    button(say("site-back"), () => open(FRONT)),
  );
  const element = make("div", { className: "site" });
  /** @type {import("studio/sandbox.js").Sandbox | null} */
  let page = null;
  /** @param {string} link @returns {void} */
  const onLink = (link) => {
    // What it leads to was made before those marks.
    if (!link.includes(".html") && useNewMarks()) return;
    const [href, place] = link.split("#");
    const bytes = files.get(href);
    if (href.endsWith("/")) onFolder();
    else if (bytes && !href.endsWith(".html")) save(href.slice(href.lastIndexOf("/") + 1), bytes);
    else if (bytes) {
      // A step of its own, so that Back returns to the front page and undoes no setting.
      if (href !== FRONT) history.pushState(history.state, "", location.href);
      if (href !== FRONT) lastLink = link;
      open(href, place);
    }
  };
  /** @param {string} link @param {boolean} wereRemembered @returns {void} */
  const onMarks = (link, wereRemembered) => {
    noteOwnMarks(link);
    if (wereRemembered) useNewMarks();
  };
  /** @param {string} name @param {string} [place] The id of a part of it. @returns {Promise<unknown>} */
  const open = async (name, place) => {
    const html = await selfContained(name, files);
    const needsWayBack = name !== FRONT && !html.includes(`href="${FRONT}`);
    const hadFocus = element.contains(document.activeElement);
    page = sandbox(html, {
      onMarks,
      title,
      fit: fitOf(name),
      onLink,
      lastLink: name === FRONT ? lastLink : null,
      place,
    });
    if (name === FRONT) lastLink = null;
    element.replaceChildren(...(needsWayBack ? [back] : []), page.element);
    if (hadFocus) page.element.focus();
    return page.ready;
  };
  return { element, ready: open(FRONT), print: () => page?.print() };
}

/** Words and buttons in place of a result. @param {string} heading @param {string[]} paragraphs @param {HTMLElement[]} [actions] @returns {Preview} */
export function notice(heading, paragraphs, actions = []) {
  const words = paragraphs.map((paragraph) => make("p", {}, paragraph));
  return {
    element: make(
      "div",
      { className: "notice" },
      make("h3", {}, heading),
      ...words,
      make("div", { className: "beside" }, ...actions),
    ),
  };
}
