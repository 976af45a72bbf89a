// The package in a site of our own, whose side of SCORM is the scorm-again run-time.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { folder, hanoi, run, visit } from "./desk.js";
import { copyTheKey, keyOf, play } from "./homework.js";

const RUNTIME = readFileSync(
  new URL("node_modules/scorm-again/dist/scorm12.min.js", import.meta.url),
  "utf8",
);
const ADA = { student_id: "u17", student_name: "Lovelace, Ada" };

function makePackage(flags) {
  hanoi(`homework ${flags} -o h.zip`);
  run("python3", "-m", "zipfile", "-e", "h.zip", "package");
}

/** One visit, from a device of its own. Returns what the site holds after it. */
async function attend(cmi, check, sabotage = "") {
  const site = `<!DOCTYPE html><link rel="icon" href="data:,"><script src="runtime.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");
    window.errors = [];
    for (const name of ["LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const call = API[name].bind(API);
      API[name] = (...given) => {
        const outcome = call(...given);
        if (API.LMSGetLastError() !== "0") errors.push([name, given[0], API.LMSGetLastError()]);
        return outcome;
      };
    }
    ${sabotage}
  </script><iframe src="index.html" width="900" height="600"></iframe>`;
  const files = {
    "/": site,
    "/runtime.js": RUNTIME,
    "/index.html": readFileSync(join(folder, "package/index.html")),
  };
  const server = createServer(({ url }, response) =>
    response.setHeader("content-type", "text/html; charset=utf-8").end(files[url]),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const at = `http://127.0.0.1:${server.address().port}/`;
  let held;
  try {
    await visit(
      at,
      (url) => url.startsWith(at),
      {},
      async (page) => {
        const [, frame] = page.frames();
        await check(frame, page);
        await frame.goto("about:blank");
        assert.deepEqual(await page.evaluate(() => [window.errors, window.API.isTerminated()]), [[], true]);
        held = await page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
      },
    );
  } finally {
    server.close();
  }
  return held;
}

const resumed = ({ suspend_data, core }) => ({
  suspend_data,
  core: { ...ADA, entry: "resume", lesson_status: core.lesson_status },
});

test("it takes the name from the site, resumes on another device, and reports the score and each answer", async () => {
  makePackage("--exercises predict,write-moves,pattern");
  const first = await attend({ core: ADA }, async (frame) => {
    assert.equal(await frame.textContent("#pupil"), "This is the work of Ada Lovelace.");
    await frame.locator(".typed input").first().fill("127");
    await play(frame.locator(".game"), "ACCBACBC");
  });
  assert.deepEqual(
    [first.core.lesson_status, first.core.exit, first.core.score.raw],
    ["incomplete", "suspend", ""],
  );
  const second = await attend(resumed(first), async (frame) => {
    await play(frame.locator(".game"), "ABCACBAB");
    await frame.locator(".typed input").last().fill("1024");
    await frame.locator(".exercise textarea").fill("é".repeat(300));
    await frame.click("#hand-in");
    assert.equal(await frame.textContent("#handed"), "Your work has been sent to your teacher.");
  });
  assert.deepEqual([second.core.lesson_status, second.core.score.raw], ["completed", "50"]);
  assert.deepEqual(
    Object.values(second.interactions).map(({ id, student_response, result }) => [
      id,
      student_response,
      result,
    ]),
    [
      ["q1_1", "127", "correct"],
      ["q1_2", "1024", "wrong"],
      ["q2_1", "A-C C-B A-C B-C A-B C-A C-B A-B", "0.5"],
      ["q3_1", "é".repeat(255), "neutral"],
      ["q3_1_2", "é".repeat(45), "neutral"],
    ],
  );
});

test("a whole sheet of right answers scores 100", async () => {
  makePackage("--level primary --copies 1");
  const { core } = await attend({ core: ADA }, async (frame) => {
    await copyTheKey(frame, keyOf("h-key.html"));
    await frame.click("#hand-in");
  });
  assert.equal(core.score.raw, "100");
});

test("answers that outgrow what a site keeps are cut to fit, and the pupil is told", async () => {
  makePackage("--exercises predict,winnable");
  const first = await attend({ core: ADA }, async (frame) => {
    await frame.locator(".typed input").first().fill("127");
    for (const box of await frame.locator(".exercise textarea").all()) await box.fill("word ".repeat(380));
    assert.match(await frame.textContent("#keeping"), /longer than the site can keep/);
  });
  assert.ok(first.suspend_data.length <= 4096);
  await attend(resumed(first), async (frame) =>
    assert.equal(await frame.locator(".typed input").first().inputValue(), "127"),
  );
});

test("if the site does not take the work, the pupil gets a file to send", async () => {
  makePackage("--exercises predict");
  const handIn = async (frame, page) => {
    const [file] = await Promise.all([page.waitForEvent("download"), frame.click("#hand-in")]);
    assert.equal(file.suggestedFilename(), "Ada Lovelace - Tower of Hanoi.txt");
    assert.match(await frame.textContent("#handed"), /^The site did not take your work/);
  };
  await attend({ core: ADA }, handIn, 'API.LMSCommit = () => "false";');
});
