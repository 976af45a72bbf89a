// Homework from the studio to a pupil, and back.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folder, withPage } from "./desk.js";
import { enter, handIn } from "./homework.js";
import {
  assertDownloadIsTheCommands,
  command,
  download,
  give,
  inPreview,
  pick,
  settled,
  withStudio,
} from "./studio.js";

const score = (page) => inPreview(page).locator(".grid tbody td").first().textContent();

test("a teacher tries the homework, marks what comes back, and adds their own marks, with no terminal", () =>
  withStudio("show=homework&exercises=predict,pattern", async (page) => {
    await inPreview(page).locator("#typed").fill("A teacher");
    await inPreview(page).locator("#begin").click();
    await inPreview(page).locator(".typed input").first().fill("127");
    await download(page);
    await pick(page, "part", "Answer key");
    await assertDownloadIsTheCommands(page);
    const key = join(folder, "homework-key.html");

    let handedIn;
    await withPage("downloads/homework.html", {}, async (page) => {
      await enter(page, "Ada");
      await page.locator(".typed input").first().fill("127");
      await page.locator(".exercise textarea").fill("Double it, and add one.");
      handedIn = await handIn(page);
    });
    copyFileSync(join(folder, "in", handedIn), join(folder, handedIn));

    await page.evaluate(() => (location.hash = "show=marks"));
    await page.waitForFunction(() =>
      document.getElementById("command").textContent.startsWith("hanoi check"),
    );
    await give(page, "lists", "Choose files", [join(folder, handedIn)]);
    assert.match(await page.textContent("#banner"), /key is needed/);
    await give(page, "lists", "Choose files", [key]);
    assert.equal(await command(page), `hanoi grade "${handedIn}" --key homework-key.html -o grades`);
    assert.ok((await score(page)) === "50" && (await page.isHidden("#puzzle")));
    await assertDownloadIsTheCommands(page);

    await inPreview(page).getByLabel("2", { exact: true }).check();
    await inPreview(page).locator("#save").click();
    await page.waitForFunction(() => document.getElementById("command").textContent.includes("--scores"));
    await settled(page);
    assert.equal(await score(page), "75");
  }));
