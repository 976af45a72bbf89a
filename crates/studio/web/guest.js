// What runs inside a preview's frame. Each function is sent there as text, so it can use nothing from outside itself.

/** @typedef {"paper" | "page" | "none"} Fit Paper is scaled to the width, and a page shrinks a little in a narrow place. */

/**
 * A page that measures itself must not begin before its frame is laid out, which may come late.
 * A sandbox has no storage either, so the studio keeps the player's games.
 * @param {string} html @param {Record<string, string>} stored
 * @returns {void}
 */
export function arrive(html, stored) {
  const storage = {
    /** @param {string} key @returns {string | null} */
    getItem: (key) => (Object.hasOwn(stored, key) ? stored[key] : null),
    /** @param {string} key @param {string} value @returns {void} */
    setItem(key, value) {
      stored[key] = value;
      parent.postMessage({ key, value }, "*");
    },
  };
  Object.defineProperty(window, "localStorage", { value: storage });
  // Homework then opens on its questions, without asking for a name.
  Object.assign(window, { isAStudioPreview: true });
  let isWritten = false;
  const writeOnceSized = () => {
    if (isWritten || document.documentElement.getBoundingClientRect().width === 0) return;
    isWritten = true;
    observer.disconnect();
    document.open();
    document.write(html);
    document.close();
  };
  const observer = new ResizeObserver(() => setTimeout(writeOnceSized));
  addEventListener("load", () => {
    observer.observe(document.documentElement);
    // A page that is written during this event never gets one of its own.
    setTimeout(writeOnceSized);
  });
}

/** @param {Fit} fit @param {string | null} lastLink The link to return to. @param {string} place The id of the part to show first. @returns {void} */
export function settle(fit, lastLink, place) {
  // A sheet measures itself once its fonts have come, and must not be scaled before that.
  if (document.fonts.status === "loading" && document.readyState !== "complete")
    return addEventListener("load", () => settle(fit, lastLink, place), { once: true });
  const PAPER_PIXELS = 850;
  const SCREEN_PIXELS = 950;
  const style = document.head.appendChild(document.createElement("style"));
  const scale = () => {
    const zoom =
      fit === "paper"
        ? Math.min(1.25, innerWidth / PAPER_PIXELS)
        : Math.min(1, Math.max(0.8, innerWidth / SCREEN_PIXELS));
    if (fit !== "none" && innerWidth > 0) style.textContent = `@media screen { html { zoom: ${zoom}; } }`;
  };
  scale();
  addEventListener("resize", scale);
  addEventListener("message", (event) => void (event.source === parent && event.data === "print" && print()));
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    print();
  });
  addEventListener("click", (event) => {
    const href = /** @type {Element} */ (event.target).closest("a[href]")?.getAttribute("href");
    if (!href) return;
    event.preventDefault();
    parent.postMessage({ href }, "*");
  });
  // Without this, the browser would leave the studio to open a file that is dropped here.
  for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
  addEventListener(
    "dragenter",
    (event) =>
      void (event.dataTransfer?.types.includes("Files") && parent.postMessage({ dragging: true }, "*")),
  );
  const link = [...document.links].findLast((link) => link.getAttribute("href") === lastLink);
  if (link) {
    scrollTo(0, link.getBoundingClientRect().top - innerHeight / 2);
    link.focus({ preventScroll: true });
  } else if (place) scrollTo(0, document.getElementById(place)?.getBoundingClientRect().top ?? 0);
  parent.postMessage({ ready: true }, "*");
}
