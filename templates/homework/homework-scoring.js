// On the teacher's page: keeps the marks that are given to explanations, and offers them as a file.
(() => {
  /** An answer's id holds its pupil's work, so every class can share this. */
  const STORAGE_KEY = "hanoi-homework scores";
  const radios = [...document.querySelectorAll("input")].filter(({ type }) => type === "radio");
  const [save, tally] = ["save", "scored"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );

  /** @returns {Record<string, number>} */
  function recall() {
    try {
      return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  /** @param {boolean} wereRemembered They come from an earlier visit. @returns {void} */
  function offer(wereRemembered) {
    const marks = Object.fromEntries(
      radios.filter(({ checked }) => checked).map(({ name, value }) => [name, Number(value)]),
    );
    save.setAttribute(
      "href",
      `data:application/json,${encodeURIComponent(JSON.stringify({ "hanoi-scores": 1, marks }))}`,
    );
    const [count, total] = [Object.keys(marks).length, new Set(radios.map(({ name }) => name)).size];
    tally.textContent = (tally.dataset.format ?? "")
      .replace("{count}", `${count}`)
      .replace("{total}", `${total}`);
    const inTheScores = new Map(
      radios.filter((radio) => radio.defaultChecked).map(({ name, value }) => [name, Number(value)]),
    );
    const areInTheScores = Object.entries(marks).every(([name, mark]) => inTheScores.get(name) === mark);
    save.parentElement?.classList.toggle("unused", !areInTheScores);
    // The studio shows this page in a frame, and can mark the class again.
    if (!areInTheScores || !wereRemembered)
      parent.postMessage({ marks: save.getAttribute("href"), wereRemembered }, "*");
  }

  /** @returns {void} */
  function restore() {
    const kept = recall();
    for (const radio of radios) if (kept[radio.name] === Number(radio.value)) radio.checked = true;
    offer(true);
  }

  document.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...recall(), [name]: Number(value) }));
    } catch {
      // Then they last until the page is left.
    }
    offer(false);
  });
  addEventListener("storage", restore);
  restore();
})();
