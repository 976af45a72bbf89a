// The offline file in Safari's engine. WebKitGTK needs a screen, and is driven by plain WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { folder, hanoi, urlOf } from "./desk.js";
import { OFFLINE, OUTPUTS } from "./studio.js";

const PATIENCE_MS = 90_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const port = await freePort();
const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
  detached: true,
  stdio: "ignore",
  env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
});
after(() => process.kill(-driver.pid));

async function send(path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
  return value;
}

/** Tries until there is an answer. */
async function until(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    const answer = await attempt().catch((error) => (Date.now() < end ? null : assert.fail(error)));
    if (answer) return answer;
    assert.ok(Date.now() < end, `no answer from ${attempt}`);
  }
}

await until(() => fetch(`http://127.0.0.1:${port}/status`));
const { sessionId } = await send("/session", { capabilities: {} });
const session = (path, body) => send(`/session/${sessionId}${path}`, body);
const evaluate = (script, ...args) =>
  session("/execute/sync", { script: `return (${script})(...arguments)`, args });
const find = (value) => session("/element", { using: "css selector", value });
const idOf = async (selector) => Object.values(await find(selector))[0];

async function show(address) {
  await session("/frame", { id: null });
  await session("/url", { url: "about:blank" });
  await session("/url", { url: `${OFFLINE}#${address}` });
  return until(() =>
    evaluate(() => document.querySelector('#preview:not([data-state="busy"])')?.dataset.state),
  );
}

const enterPreview = async () => session("/frame", { id: await find("#preview iframe") });

test("WebKit previews every output", async () => {
  for (const { id } of OUTPUTS) assert.equal(await show(`show=${id}`), "ready", id);
});

test("WebKit divides a sheet into its pages, and plays the game", async () => {
  await show("show=worksheet&level=primary");
  await enterPreview();
  assert.equal(await evaluate(() => document.querySelectorAll(".page").length), 2);
  await show("discs=1");
  await enterPreview();
  const status = await evaluate(() => {
    for (const selector of ["#try", "#pegs :first-child", "#pegs :last-child"])
      document.querySelector(selector).click();
    return document.getElementById("status").textContent;
  });
  assert.match(status, /Solved/);
});

test("WebKit marks files that were chosen long after the dialog opened", async () => {
  writeFileSync(join(folder, "ada.txt"), hanoi("solve -n 4"));
  await show("show=marks");
  // The driver cannot work the dialog, so it fills the input that the button made.
  await evaluate(() => {
    HTMLInputElement.prototype.click = () => {};
    document.querySelector('[data-option="lists"] button').click();
  });
  await sleep(2000);
  await session(`/element/${await idOf("#chooser")}/value`, { text: join(folder, "ada.txt") });
  await until(() => evaluate(() => document.querySelector('#preview[data-state="ready"] iframe') !== null));
  await enterPreview();
  assert.match(await evaluate(() => document.querySelector("tr[id]").textContent), /ada\.txt\s+shortest/);
});

test("WebKit does homework: it judges a formula, and takes a drag", async () => {
  hanoi("homework --exercises write-moves,formula --practice -o h.html");
  await session("/frame", { id: null });
  await session("/url", { url: urlOf("h.html") });
  await session(`/element/${await idOf("#typed")}/value`, { text: "Ada\uE007" });
  await session(`/element/${await idOf(".for-formula input")}/value`, { text: "2*2^(n-1)-1\uE007" });
  assert.equal(
    await evaluate(() => document.querySelector(".for-formula + .verdict").dataset.verdict),
    "right",
  );
  const [from, to] = await evaluate(() => {
    document.querySelector(".game").scrollIntoView();
    const [disc, board] = ['[data-part="piece-1"]', "svg"].map((part) =>
      document.querySelector(`.game ${part}`).getBoundingClientRect(),
    );
    return [disc, board].map(({ x, y, width, height }) => ({
      x: Math.round(x + width / 2),
      y: Math.round(y + height / 2),
    }));
  });
  const steps = [
    { type: "pointerMove", ...from },
    { type: "pointerDown", button: 0 },
    { type: "pointerMove", ...to },
    { type: "pointerUp", button: 0 },
  ];
  await session("/actions", { actions: [{ type: "pointer", id: "mouse", actions: steps }] });
  await until(() =>
    evaluate(() => document.querySelector(".game .status").textContent === "Move 1: disc 1 from A to B."),
  );
});
