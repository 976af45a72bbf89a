import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { folder, hanoi, urlOf, visit, withFirefox, withPage } from "./desk.js";
import {
  copyTheKey,
  drag,
  enter,
  handIn,
  keyOf,
  marked,
  middleOf,
  overPeg,
  PHONE,
  play,
  question,
  withHomework,
} from "./homework.js";
import { writeMadeUpLanguage } from "./made-up-language.js";

const cells = async (page, number) =>
  (await question(page, number).locator("td").allTextContents()).join(" ");
const values = (locator) =>
  locator.locator(".typed input").evaluateAll((boxes) => boxes.map(({ value }) => value));
const verdicts = (locator) =>
  locator.locator(".verdict").evaluateAll((all) => all.map(({ dataset }) => dataset.verdict));

async function assertUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    // The made-up language has no real code.
    const rules = { "html-lang-valid": { enabled: document.documentElement.lang !== "qq" } };
    return window.axe.run({ rules });
  });
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}

const SHEETS = [
  "--level primary",
  "--level secondary --large-print",
  "--level programming --tier support",
  "--level university --tier core",
  "--level sequences --code java",
  "--level club --game trilogic",
  "--level club --game patience",
  "--level primary --game patience --tier support",
];
for (const flags of SHEETS) {
  test(`on a phone, the key's answers are right at once and earn full marks: ${flags}`, () =>
    withHomework(`${flags} --copies 1 --practice`, PHONE, async (page) => {
      await copyTheKey(page, keyOf("h-key.html"));
      const unexpected = (await verdicts(page)).filter(
        (verdict) => !["right", "explained", "unmarked"].includes(verdict),
      );
      assert.deepEqual(
        [unexpected, await page.textContent("#progress")],
        [[], "You have answered every question."],
      );
      await assertUsable(page);
      assert.match(await handIn(page), /^Ada Lovelace - T[\w ]+\.txt$/);
      assert.equal(marked().score, "100");
    }));
}

test("the page judges the table of typed answers as the program does", () => {
  const table = readFileSync(new URL("../data/homework/typed.tsv", import.meta.url), "utf8");
  const cases = table
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  mkdirSync(join(folder, "cases/exercises"), { recursive: true });
  writeFileSync(
    join(folder, "cases/exercises/cases.html"),
    cases.map(([macro, answer]) => `<p>{{ p.${macro}("${answer}") }}</p>`).join(""),
  );
  return withHomework("--templates cases --exercises cases --practice --copies 1", {}, async (page) => {
    for (const [place, [, , typed]] of cases.entries())
      await page.locator(".typed input").nth(place).fill(typed);
    await page.keyboard.press("Enter");
    const judged = await verdicts(page);
    assert.deepEqual(
      cases.filter(([, , , verdict], place) => verdict !== judged[place]),
      [],
    );
  });
});

test("and so it judges a line of code", () =>
  withHomework("--exercises write-function --tier support --practice", {}, async (page) => {
    const table = readFileSync(new URL("../data/homework/code.tsv", import.meta.url), "utf8");
    for (const [typed, verdict] of table
      .trimEnd()
      .split("\n")
      .map((line) => line.split("\t"))) {
      await page.locator(".typed input").first().fill(typed);
      await page.keyboard.press("Enter");
      assert.equal((await verdicts(page))[0], verdict, typed);
    }
  }));

test("a pupil's own games fill in the tables, and the teacher can replay them", () =>
  withHomework("--exercises tries,table --copies 1", {}, async (page) => {
    const tries = question(page, 1).locator(".game:visible");
    await play(tries, "ACCBAC");
    await play(tries, "BC");
    await page.keyboard.press("Backspace");
    await tries.getByRole("button", { name: "Play again" }).click();
    await play(tries, "ABABACBC");
    assert.equal(await cells(page, 1), "4 3 – 3 – – – – – – – –");
    await question(page, 2).getByRole("button", { name: "2", exact: true }).click();
    await play(question(page, 2).locator(".game:visible"), "ACCBACBC");
    await question(page, 2).getByRole("button", { name: "1", exact: true }).click();
    await play(question(page, 2).locator(".game:visible"), "ABBC");
    assert.deepEqual(await values(question(page, 2)), ["2", "3", "", "", "", ""]);
    await handIn(page);
    assert.deepEqual([marked().question_1, marked().question_2], ["33", "17"]);
    await withPage("marks/students/001-Ada-Lovelace.html", { reducedMotion: "reduce" }, async (page) => {
      await page.locator("#q2 summary").last().click();
      for (let step = 0; step < 2; step++)
        await page.locator("#q2").getByRole("button", { name: "Next move" }).click();
      assert.equal(await page.textContent("#q2 [open] .status"), "Move 2: disc 1 from C to B.");
      assert.equal(
        await page.getAttribute("#q2 [open] .replay svg", "aria-label"),
        "Peg A: 2. Peg B: 1. Peg C: empty.",
      );
      await assertUsable(page);
    });
  }));

test("a finished game is kept until a better one is finished, and Start again can be undone", () =>
  withHomework("--exercises write-moves --copies 1", {}, async (page) => {
    const game = page.locator(".game");
    await play(game, "ACCBACBCABCACBAB");
    await game.getByRole("button", { name: "Play again" }).click();
    await drag(game, 1, "B");
    await game.getByRole("button", { name: "Start again" }).click();
    await game.getByRole("button", { name: "Undo" }).click();
    assert.equal(await page.textContent(".count"), "Moves: 1 · Your best game is kept (moves: 8).");
    await handIn(page);
    assert.equal(marked().score, "50");
    await play(game, "ACBCABCACBAB");
    assert.match(await page.textContent("#handed"), /Hand in again/);
    await handIn(page);
    assert.equal(marked().score, "100");
  }));

test("a position is set by dragging any piece, and the next board of a strip begins there", () =>
  withHomework("--exercises strip --copies 1", {}, async (page) => {
    const [first, second] = [0, 1].map((place) => page.locator(".position").nth(place));
    for (const piece of [1, 3, 2]) await drag(first, piece, piece === 2 ? "A" : "B");
    for (const board of [first, second])
      assert.equal(
        await board.locator("svg").getAttribute("aria-label"),
        "Peg A: 2. Peg B: 3, 1. Peg C: empty.",
      );
    assert.equal(await page.locator(".position.unanswered").count(), 4);
  }));

test("a finger drags a piece or taps two pegs, and elsewhere on the board it scrolls the page", () =>
  withHomework("--exercises write-moves,winnable --copies 1", PHONE, async (page) => {
    const [game, device] = [page.locator(".game"), await page.context().newCDPSession(page)];
    const swipe = async (from, to) => {
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      for (const share of [0.3, 0.6, 1]) {
        const point = { x: from.x + (to.x - from.x) * share ** 3, y: from.y + (to.y - from.y) * share };
        await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const [disc, peg] = [await middleOf(game, 1), await overPeg(game, "B")];
    await swipe(disc, { x: peg.x, y: disc.y - 50 });
    for (const name of "AC") await page.touchscreen.tap(...Object.values(await overPeg(game, name)));
    const [bare, before] = [await overPeg(game, "B"), await page.evaluate(() => scrollY)];
    await swipe({ x: bare.x + 30, y: bare.y - 20 }, { x: bare.x + 30, y: bare.y - 140 });
    await page.waitForFunction((before) => scrollY > before, before);
    assert.deepEqual(await game.locator("li").allTextContents(), ["1A → B", "2A → C"]);
  }));

test("work is kept through a reload and in two tabs, and the next pupil does not get it by accident", () =>
  withHomework("--exercises predict,pattern", {}, async (page) => {
    await page.locator(".typed input").first().fill("127");
    await page.reload();
    const other = await page.context().newPage();
    await other.goto(urlOf("h.html"));
    await enter(other, " ada  LOVELACE");
    assert.ok(await other.isHidden("#desk"));
    await other.click("#it-is-me");
    await other.locator(".typed input").last().fill("1023");
    await page.locator(".exercise textarea").fill("Double it 😀");
    await other.waitForFunction(() => document.querySelector("textarea").value === "Double it 😀");
    for (const tab of [page, other]) assert.deepEqual(await values(tab), ["127", "1023"]);

    await page.click("#leave");
    await page.reload();
    await enter(page, "Ada Lovelace");
    await page.click("#not-me");
    await enter(page, "Bob");
    assert.deepEqual(await values(page), ["", ""]);
    await other.goto("about:blank");
    await other.goBack();
    assert.ok((await other.isHidden("#desk")) && (await other.inputValue("#typed")) === "");
  }));

test("a class list gives each pupil their own version, even two of one name", async () => {
  writeFileSync(join(folder, "class.txt"), "Ada Lovelace\nSam Lee\nSam Lee\n<i>Zoë</i>\n");
  await withHomework(
    "--exercises legal --roster class.txt",
    {},
    async (page) => {
      await page.click("#begin");
      assert.match(await page.textContent("#door-problem"), /give your name/);
      await assertUsable(page);
      for (const [place, label] of ["Ada Lovelace", "Sam Lee (1)", "Sam Lee (2)", "<i>Zoë</i>"].entries()) {
        await page.selectOption("#listed", { label });
        await page.click("#begin");
        await page.getByLabel("Yes", { exact: true }).first().check();
        await handIn(page);
        assert.equal(marked().version, keyOf("h-key.html").versions[place].code);
        await page.click("#leave");
      }
      await page.selectOption("#listed", "other");
      await enter(page, "New Pupil");
      await handIn(page);
      assert.equal(marked().notes, "this name is not on the class list");
    },
    null,
  );
});

test("without storage, the pupil is told, and can still hand in as text", async () => {
  hanoi("homework --exercises predict -o h.html");
  await visit(
    "about:blank",
    (url) => url === urlOf("h.html"),
    {},
    async (page) => {
      await page.addInitScript(() => {
        for (const name of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, name, { get: () => JSON.parse("refused") });
      });
      await page.goto(urlOf("h.html"));
      await enter(page, "李 明");
      await page.locator(".typed input").first().fill("127");
      assert.match(await page.textContent("#keeping"), /cannot keep your work/);
      const file = await handIn(page);
      assert.equal(readFileSync(join(folder, "in", file), "utf8"), await page.inputValue("#hand-in-text"));
      assert.deepEqual([marked().student, marked().score], ["李 明", "50"]);
    },
  );
});

test("practice checks an answer once it is typed, and gives a hint before the solution, which ends the question", () =>
  withHomework("--exercises predict --practice", {}, async (page) => {
    await page.locator(".typed input").first().pressSequentially("128");
    assert.deepEqual(await verdicts(page), ["empty", "empty"]);
    await page.keyboard.press("Tab");
    assert.deepEqual(await verdicts(page), ["wrong", "empty"]);
    await page.getByRole("button", { name: "Give me a hint" }).dblclick();
    assert.ok((await page.isVisible(".hint")) && (await page.locator(".solution:visible").count()) === 0);
    await page.getByRole("button", { name: "Show the solution" }).click();
    await page.reload();
    assert.deepEqual(await page.locator(".solution:visible").allTextContents(), [
      "Answer: 127",
      "Answer: 1023",
    ]);
    assert.ok(!(await page.locator(".typed input").first().isEditable()));
  }));

test("the teacher marks an explanation, and the file that is saved puts it into the score", () =>
  withHomework("--exercises predict,pattern", {}, async (page) => {
    await page.locator(".exercise textarea").fill("<b>Twice</b> as many");
    await handIn(page);
    assert.equal(marked().score, "0");
    await withPage("marks/index.html", PHONE, async (page) => {
      assert.equal(await page.textContent("fieldset .written"), "<b>Twice</b> as many");
      await page.getByLabel("1", { exact: true }).check();
      await page.reload();
      await assertUsable(page);
      const [file] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
      await file.saveAs(join(folder, "mine.json"));
    });
    assert.equal(marked("--scores mine.json").score, "25");
  }));

test("a made-up language leaves no English in the homework or its marks", () => {
  const language = writeMadeUpLanguage(folder);
  const english = async (page) => {
    const text = await page.evaluate(() => {
      for (const code of document.querySelectorAll("script, style, code, pre, textarea, .links"))
        code.remove();
      const said = [...document.querySelectorAll("#words, [data-board-words]")].flatMap(({ dataset }) =>
        Object.entries(dataset).flatMap(([name, sentence]) => (name === "boardWords" ? [] : sentence)),
      );
      return [
        document.body.textContent,
        ...said,
        ...[...document.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel),
      ].join(" ");
    });
    return text.replace(/\{\w+\}|hanoi|\.txt/g, "").match(/[a-z]{3,}/g) ?? [];
  };
  return withHomework(
    `--exercises legal,strip,tries,plot,legend,solve,stack --practice ${language}`,
    PHONE,
    async (page) => {
      await page.locator(".exercise textarea").fill("?");
      await page.locator(".typed input").first().fill("5");
      await handIn(page);
      await assertUsable(page);
      assert.deepEqual(await english(page), []);
      marked(language);
      for (const file of ["index.html", "students/001--.html"])
        await withPage(`marks/${file}`, {}, async (page) => assert.deepEqual(await english(page), [], file));
    },
    "Я",
  );
});

test("it works in Firefox, by the keyboard alone", () => {
  hanoi("homework --exercises write-moves --copies 1 --practice -o h.html");
  return withFirefox(async (page) => {
    await page.goto(urlOf("h.html"));
    await page.keyboard.press("Tab");
    await page.keyboard.type("Ada\n");
    for (let tab = 0; tab < 2; tab++) await page.keyboard.press("Tab");
    await page.keyboard.type("abacbcabcacbab");
    await page.reload();
    assert.equal(await page.$eval(".verdict", ({ dataset }) => dataset.verdict), "right");
  });
});
