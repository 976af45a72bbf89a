// Ways to do a homework as a pupil does.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { folder, hanoi, withPage } from "./desk.js";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const question = (page, number) => page.locator(".exercise").nth(number - 1);

/** What a key holds. */
export function keyOf(file) {
  const page = readFileSync(join(folder, file), "utf8");
  return JSON.parse(/id="hanoi-homework-key">(.*?)<\/script>/s.exec(page)[1]).homework;
}

export async function enter(page, name) {
  await page.fill("#typed", name);
  await page.click("#begin");
}

/** Makes `h.html`, and opens it as a pupil. */
export function withHomework(flags, options, check, name = "Ada Lovelace") {
  hanoi(`homework ${flags} -o h.html`);
  return withPage("h.html", { reducedMotion: "reduce", ...options }, async (page, trouble) => {
    if (name) await enter(page, name);
    await check(page, trouble);
  });
}

/** Plays moves such as `ACAB` by the keyboard. */
export async function play(game, moves) {
  await game.getByRole("button", { name: "A", exact: true }).focus();
  await game.page().keyboard.type(moves.toLowerCase());
}

/** The middle of a piece on the screen. */
export async function middleOf(board, piece) {
  await board.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await board.locator(`[data-part="piece-${piece}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A place over one of three pegs. */
export async function overPeg(board, peg) {
  const { x, y, width, height } = await board.locator("svg").first().boundingBox();
  return { x: x + (width * (2 * "ABC".indexOf(peg) + 1)) / 6, y: y + height / 2 };
}

export async function drag(board, piece, peg) {
  const { mouse } = board.page();
  const [from, to] = [await middleOf(board, piece), await overPeg(board, peg)];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
  await mouse.up();
}

/** Gives every answer of a key that has one version, through the page's own controls. */
export const copyTheKey = (frame, key) =>
  frame.evaluate(({ versions, questions }) => {
    const set = (control, value) => {
      control.value = value;
      for (const type of ["input", "change", "blur"]) control.dispatchEvent(new Event(type));
    };
    const press = (game, peg) =>
      [...game.querySelectorAll("button")].find(({ textContent }) => textContent === peg).click();
    const playAll = (game, start, moves) => {
      const stacks = structuredClone(start);
      for (const [first, to] of moves) {
        const from = "ABC".includes(first)
          ? first
          : "ABC"[stacks.findIndex((stack) => stack.at(-1) === Number(first))];
        stacks["ABC".indexOf(to)].push(stacks["ABC".indexOf(from)].pop());
        [from, to].forEach((peg) => press(game, peg));
      }
    };
    const tower = (n, from, to, spare) =>
      n === 0 ? [] : [...tower(n - 1, from, spare, to), [from, to], ...tower(n - 1, spare, to, from)];
    document.querySelectorAll(".exercise").forEach((section, index) => {
      const { fields, towers } = questions[versions[0].questions[index]];
      const all = section.querySelectorAll(".typed, select, .choices, textarea, .record, .position, .game");
      const controls = [...all].filter((control) => !control.parentElement.closest(".position, .towers"));
      fields.forEach(({ input, rule, solution, start, choices, tower: size, attempt }, place) => {
        const control = controls[place];
        if (input === "game")
          playAll(
            control,
            start,
            solution.split(", ").map((move) => move.split(/\s(?:→|to)\s/)),
          );
        else if (input === "record" && attempt === null) {
          const pegs = [towers[size].start, towers[size].goals[0]].map(
            (stacks) => "ABC"[stacks.findIndex((stack) => stack.length)],
          );
          const moves = tower(
            towers[size].start.flat().length,
            ...pegs,
            [..."ABC"].find((peg) => !pegs.includes(peg)),
          );
          playAll(section.querySelectorAll(".game")[size], towers[size].start, moves);
        } else if (input === "position") {
          const menus = control.querySelectorAll("select");
          const largest = Math.max(...start.flat());
          rule.answer
            .split("/")
            .forEach((stack, peg) =>
              stack.match(/\d+/g)?.forEach((piece) => set(menus[largest - piece], "ABC"[peg])),
            );
        } else if (control.matches(".choices"))
          control.querySelectorAll("input")[choices.indexOf(solution)].click();
        else if (input === "choice") set(control, choices.indexOf(solution));
        else if (input === "explanation") set(control, "Because.");
        else if (input !== "record") set(control.querySelector("input"), rule.answer ?? rule.answers[0]);
      });
    });
  }, key);

/** Presses the button, and returns the name of the file, which is then alone in the folder `in`. */
export async function handIn(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#hand-in")]);
  rmSync(join(folder, "in"), { recursive: true, force: true });
  mkdirSync(join(folder, "in"));
  await file.saveAs(join(folder, "in", file.suggestedFilename()));
  return file.suggestedFilename();
}

/** The first row of the marks of the folder `in`. */
export function marked(flags = "") {
  hanoi(`grade in --key h-key.html ${flags} -o marks`.replace("  ", " "));
  const [headings, row] = readFileSync(join(folder, "marks/marks.csv"), "utf8")
    .slice(1)
    .split("\n")
    .map((line) => line.split(","));
  return Object.fromEntries(headings.map((heading, column) => [heading, row[column]]));
}
