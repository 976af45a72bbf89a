// Homework from the studio to a pupil, and back.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folder, run, withPage } from "./desk.js";
import { enter, handIn } from "./homework.js";
import {
  assertDownloadIsTheCommands,
  assertMadeBy,
  command,
  download,
  give,
  inPreview,
  settled,
  withStudio,
} from "./studio.js";

const score = (page) => inPreview(page).locator(".grid tbody td").first().textContent();

test("a teacher tries the homework, marks what comes back, and adds their own marks, with no terminal", () =>
  withStudio("show=homework&exercises=predict,pattern&title=9B.", async (page) => {
    await inPreview(page).locator(".typed input").first().fill("127");
    const key = join(folder, "downloads/homework-9B-key.html");
    const isTheKey = (file) => file.suggestedFilename().endsWith("-key.html");
    const [keysDownload] = await Promise.all([page.waitForEvent("download", isTheKey), download(page)]);
    await keysDownload.saveAs(key);
    assertMadeBy(await command(page), key);

    let handedIn;
    await withPage("downloads/homework-9B.html", {}, async (page) => {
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
    assert.equal(await command(page), `hanoi grade "${handedIn}" --key homework-9B-key.html -o grades`);
    assert.ok((await score(page)) === "50" && (await page.isHidden("#puzzle")));
    await assertDownloadIsTheCommands(page);

    await inPreview(page).getByLabel("2", { exact: true }).check();
    // A download has a mark as soon as it is given.
    await inPreview(page).locator(".unused").waitFor();
    run("python3", "-m", "zipfile", "-e", await download(page), "with-marks");
    assert.match(readFileSync(join(folder, "with-marks/marks.csv"), "utf8"), /^Ada,,75,/m);
    await inPreview(page).locator("#save").click();
    await page.waitForFunction(() => document.getElementById("command").textContent.includes("--scores"));
    await settled(page);
    assert.equal(await score(page), "75");

    await inPreview(page).locator(".grid tbody td a").last().click();
    await inPreview(page).locator("#q2").waitFor();
    const frame = await (await page.locator("#preview iframe").elementHandle()).contentFrame();
    await frame.waitForFunction(() => scrollY > 0);
  }));
