// Shows a page that the engine made. A teacher's templates may hold scripts, so it is kept from the studio.
import { make } from "studio/dom.js";
import { arrive, settle } from "studio/guest.js";

/** @typedef {import("studio/guest.js").Fit} Fit */
/** @typedef {(link: string, wereRemembered: boolean) => void} OnMarks A page of homework's marks has new ones from the teacher. */
/** @typedef {{element: HTMLIFrameElement, ready: Promise<unknown>, print: () => void}} Sandbox */

/** A page whose own mistake keeps it from saying that it is ready is shown after this long. */
const LONGEST_WAIT_MS = 5000;
const STORAGE_KEY = "hanoi-studio players";

/** What the pages have stored. It lasts as long as the tab, if the browser allows. @type {Map<string, string>} */
const stored = new Map();
try {
  for (const [key, value] of JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]")) stored.set(key, value);
} catch {
  // Then it lasts until a reload.
}

/** @param {string} key @param {string} value @returns {void} */
function store(key, value) {
  stored.set(key, value);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...stored]));
  } catch {
    // The same.
  }
}

/** @type {WeakMap<Element, {onLink?: (href: string) => void, onMarks?: OnMarks, onReady: () => void}>} */
const listeners = new WeakMap();

addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
  if (!frame) return;
  if (typeof data?.href === "string") listeners.get(frame)?.onLink?.(data.href);
  if (typeof data?.key === "string" && typeof data.value === "string") store(data.key, data.value);
  if (typeof data?.marks === "string")
    listeners.get(frame)?.onMarks?.(data.marks, data.wereRemembered === true);
  if (data?.ready) listeners.get(frame)?.onReady();
  if (data?.dragging) document.body.classList.add("dropping");
});

/** @param {Function} run @param {unknown[]} values @returns {string} */
const scriptOf = (run, values) =>
  `<script>(${run})(...${JSON.stringify(values).replaceAll("<", "\\u003c")})</script>`;

/**
 * @param {string} html
 * @param {{title: string, fit: Fit, onLink?: (href: string) => void, onMarks?: OnMarks, lastLink?: string | null, place?: string}} how
 * @returns {Sandbox}
 */
export function sandbox(html, { title, fit, onLink, onMarks, lastLink = null, place = "" }) {
  const element = make("iframe", { title });
  element.setAttribute("sandbox", "allow-scripts allow-modals allow-downloads");
  element.srcdoc = scriptOf(arrive, [
    html + scriptOf(settle, [fit, lastLink, place]),
    Object.fromEntries(stored),
  ]);
  const ready = new Promise((resolve) => {
    listeners.set(element, { onLink, onMarks, onReady: () => resolve(null) });
    element.addEventListener("load", () => setTimeout(resolve, LONGEST_WAIT_MS));
  });
  return { element, ready, print: () => element.contentWindow?.postMessage("print", "*") };
}
