import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folder, hanoi, withPage } from "./desk.js";
import { position, saveAndCheck, status, textOf, withGame, withPlayer } from "./player.js";

const ONE_TOO_MANY = "abbcabcbacbabcac";

test("a hint gives the aim and then the move, and the saved game counts them", async () => {
  await withGame("-n 3", {}, async (page) => {
    await page.keyboard.type("acab");
    await page.click("#hint");
    assert.equal(await status(page), "Hint: disc 3 needs peg C to be empty.");
    await page.click("#hint");
    await page.click("#hint");
    assert.equal(await status(page), "Hint: move disc 1 from C to B.");
    await page.keyboard.type("cbacbabcac");
    assert.equal((await saveAndCheck(page)).verdict, "shortest");
    assert.match(readFileSync(join(folder, "saved.txt"), "utf8"), /^# hints: 2$/m);
  });
  await withGame("--no-hints", {}, async (page) =>
    assert.ok((await page.isHidden("#hint")) && (await page.isHidden("#show-graph"))),
  );
});

// In the second, the largest disc moves twice.
const PUZZLES = [
  "-n 5",
  "--start 3/2,1/ --goal 2,1/3/",
  "--start 5,2/4,1/3 --goal any",
  "-n 4 --rule cyclic",
  "-n 5 --pegs 4",
  "--game patience",
];
for (const flags of PUZZLES) {
  test(`after stray moves, hints finish as shortly as the program can: ${flags}`, async () => {
    await withGame(flags, {}, async (page) => {
      const strays = await page.evaluate(() => {
        const [pegs, said] = [document.querySelectorAll("#pegs button"), document.getElementById("status")];
        const made = [];
        for (const [from, to] of [
          [0, 1],
          [1, 2],
          [2, 0],
          [0, 1],
          [0, 2],
        ]) {
          pegs[from].click();
          if (!said.classList.contains("refused")) pegs[to].click();
          if (!said.classList.contains("refused")) made.push(`${"ABC"[from]} ${"ABC"[to]}\n`);
        }
        for (let move = 0; move < 600 && !said.textContent.includes("Solved"); move++) {
          document.getElementById("hint").click();
          if (/undefined|\{/.test(said.textContent)) throw new Error(said.textContent);
          document.getElementById("hint").click();
          for (const peg of /from (\w) to (\w)/.exec(said.textContent).slice(1))
            pegs["ABCD".indexOf(peg)].click();
        }
        return { header: JSON.parse(document.getElementById("game").textContent).puzzle.header, made };
      });
      writeFileSync(join(folder, "strays.txt"), strays.header + strays.made.join(""));
      const { moves, first_detour: detour } = await saveAndCheck(page);
      assert.equal(moves, strays.made.length + Number(hanoi("solve --moves strays.txt --count")));
      assert.equal(await page.isVisible("#detour"), detour !== null);
      if (detour === null) return;
      await page.click("#detour");
      assert.match(await status(page), new RegExp(`^You first went the long way at move ${detour}:`));
    });
  });
}

test("the end says how it went, and a won game stays won", async () => {
  await withGame("-n 3", {}, async (page) => {
    await page.keyboard.type(`${ONE_TOO_MANY}ca`);
    assert.equal(await textOf(page, "result-text"), "You did it in 8 moves. The shortest way has 1 fewer.");
    assert.equal(await position(page), "Peg A: empty. Peg B: empty. Peg C: 3, 2, 1.");
    await page.click("#detour");
    assert.equal(
      await status(page),
      "You first went the long way at move 1: disc 1 from A to B. Try another move.",
    );
    assert.equal(await textOf(page, "count"), "Moves: 0 · Fewest possible: 7");
    await page.click("#undo");
    assert.equal(await textOf(page, "count"), "Moves: 8 · Fewest possible: 7");
  });
});

test("the task stays in sight, and a tower on the wrong peg is explained", async () => {
  await withGame("-n 2 --rule cyclic", {}, async (page) => {
    await page.keyboard.type("abbcabcaab");
    assert.match(
      await page.locator("#aim").innerText(),
      /on peg C\. Here a disc may move only to the next peg/,
    );
    assert.match(
      await page.locator("#result").innerText(),
      /all on peg B, but the task is to put all the discs in order on peg C/,
    );
  });
  await withGame("--start 3/2,1/ --goal 2,1/3/", {}, async (page) => {
    await page.keyboard.type("bc");
    assert.ok(await page.getByRole("img", { name: "Peg A: 2, 1. Peg B: 3. Peg C: empty." }).isVisible());
  });
});

test("a watched list that fails says so, and counts all its moves", async () => {
  for (const [list, count, result] of [
    ["A C\nA B\nA B\nA C\nB A\nB C\nA C\n", "3 of 7", /move 3 breaks the rules/],
    ["A C\nA B\n", "2 of 2", /without reaching the goal/],
  ]) {
    writeFileSync(join(folder, "list.txt"), list);
    await withPlayer("-n 3 --start A --goal C --moves list.txt", {}, async (page) => {
      await page.keyboard.press("End");
      assert.equal(await textOf(page, "count"), count);
      assert.match(await page.locator("#result").innerText(), result);
    });
  }
});

test("a game survives a reload, Back and a restart", async () => {
  await withGame("-n 3", {}, async (page) => {
    await page.keyboard.type("acab");
    const reached = await position(page);
    await page.goto("about:blank");
    await page.goBack();
    assert.equal(await position(page), reached);
    await page.click("#restart");
    await page.reload();
    assert.match(await textOf(page, "count"), /^Moves: 0/);
    await page.click("#undo");
    assert.equal(await position(page), reached);
    await page.evaluate(() =>
      Object.keys(localStorage).forEach(
        (key) => (localStorage[key] = '{"attempt":{"moves":"9x"},"shelf":[]}'),
      ),
    );
    await page.reload();
    await page.click("#try");
    assert.match(await textOf(page, "count"), /^Moves: 0/);
  });
});

test("a saved game opens, also one of the first release, and another file loses nothing", async () => {
  await withGame("--choose 2..4", {}, async (page) => {
    const open = async (text, said) => {
      await page.setInputFiles("#picker", {
        name: "game.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      });
      await page.getByRole("status").getByText(said).waitFor();
    };
    const header = "# game: towers\n# rule: free\n# start: 4,3,2,1//\n# goal: C\n";
    await open(`\ufeff${header}A B\nA C\n`.replaceAll("\n", "\r\n"), "is open");
    await open(`${header}A B\nA B\n`, "line 6 is not a legal move");
    await open(header.replace("free", "cyclic"), "not a game that was saved from this puzzle");
    await open(`${header}A to B\n`, "line 5");
    assert.equal(await position(page), "Peg A: 4, 3. Peg B: 1. Peg C: 2.");
    await open(`${header}# hints: 3\nA B\n`, "is open");
    assert.equal(await textOf(page, "count"), "Moves: 1 · Fewest possible: 15 · Hints: 3");
    await open(`${header.replace("4,3,", "")}A B\nA C\nB C\n`, "is open");
    await page.locator("#best-row .in-par").waitFor();
    assert.deepEqual(await page.locator("#best-row td").allTextContents(), ["3", "–", "–"]);
  });
});

test("a player for pupils has no Watch, and shows a par only for a size that has been solved", async () => {
  await withPlayer("--pupil -n 2 --choose 2..3", {}, async (page) => {
    for (const id of ["watch", "watch-controls", "show-graph"]) assert.ok(await page.isHidden(`#${id}`), id);
    await page.keyboard.press("End");
    await page.keyboard.type("abac");
    assert.equal(await textOf(page, "count"), "Moves: 2");
    await page.keyboard.type("bc");
    await page.reload();
    assert.equal(await textOf(page, "count"), "Moves: 3 · Fewest possible: 3");
    await page.click("#size-row td:last-child button");
    assert.equal(await textOf(page, "count"), "Moves: 0");
  });
});

test("a lesson's player for pupils gives hints, but not the par", async () => {
  hanoi("lesson -n 3 --exercises table -o pupils");
  await withPage("pupils/player-for-pupils.html", {}, async (page) => {
    await page.click("#hint");
    await page.click("#hint");
    assert.equal(await status(page), "Hint: move disc 1 from A to C.");
    assert.equal(await textOf(page, "count"), "Moves: 0 · Hints: 2");
    assert.ok(await page.isHidden("#watch"));
  });
});
