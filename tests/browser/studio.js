// The studio as a teacher uses it. `cargo xtask studio` builds the file that these tests open.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { OUTPUTS } from "../../crates/studio/web/outputs.js";
import { folder, program, run, visit } from "./desk.js";

export { OUTPUTS };
export const OFFLINE = new URL("../../target/studio/hanoi.html", import.meta.url).href;
export const LAPTOP = { viewport: { width: 1366, height: 700 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

/** Longer than the pause after which the studio takes in typing. */
const TYPING_MS = 300;

export const settled = (page) =>
  page.waitForSelector('#preview:not([data-state="busy"])', { timeout: 60_000 });
export const field = (page, option) => page.locator(`.field[data-option="${option}"]:not([hidden])`);
export const command = (page) => page.locator("#command").textContent();
export const inPreview = (page) =>
  page.frameLocator("#preview > iframe:not(.arriving), #preview > :not(.arriving) iframe");

/** Opens the studio at an address, and waits for its first preview. */
export function withStudio(address, check, { at = OFFLINE, ...options } = LAPTOP) {
  const isOwn = (url) => url.startsWith(at) || /^(blob|data):/.test(url);
  return visit(`${at}#${address}`, isOwn, options, async (page, trouble) => {
    await settled(page);
    await check(page, trouble);
  });
}

/** Opens every fold that hides a control. */
export const unfold = (page) =>
  page.locator("main details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

export async function press(page, name, within = page) {
  await within.getByRole("button", { name, exact: true }).first().click();
  await settled(page);
}

export async function pick(page, option, label) {
  await field(page, option).getByLabel(label, { exact: true }).check();
  await settled(page);
}

export async function type(page, option, text) {
  await field(page, option).locator("input[type=text], textarea").last().fill(text);
  await page.waitForTimeout(TYPING_MS);
  await settled(page);
}

export async function give(page, option, button, paths) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    field(page, option).getByRole("button", { name: button }).click(),
  ]);
  await chooser.setFiles(paths);
  await page.waitForTimeout(TYPING_MS);
  await settled(page);
}

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.locator("#result").dispatchEvent("drop", { dataTransfer });
}

/** Presses Download, and returns where the file is. */
export async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download", { timeout: 60_000 }),
    page.locator("#actions .download").click(),
  ]);
  const path = join(folder, "downloads", file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

const filesIn = (root) =>
  readdirSync(root, { recursive: true })
    .filter((name) => statSync(join(root, name)).isFile())
    .sort();

/** A download must be, byte for byte, what the command that the studio shows for it makes. */
export function assertMadeBy(line, downloaded) {
  const target = /(?:-o|--report|^hanoi templates) (\S+)$/.exec(line)?.[1];
  if (target) rmSync(join(folder, target), { recursive: true, force: true });
  const env = { ...process.env, PATH: `${dirname(program)}:${process.env.PATH}` };
  const { stdout, stderr, status } = spawnSync("sh", ["-c", line], { cwd: folder, env, maxBuffer: 1 << 28 });
  // Marking exits with 1 if any list is wrong.
  assert.ok(status === 0 || (status === 1 && line.startsWith("hanoi check")), `${line}: ${stderr}`);
  assert.doesNotMatch(`${stderr}`, /no effect/, line);
  if (!downloaded.endsWith(".zip") || target.endsWith(".zip")) {
    const made = target && (/-key\.\w+$/.test(downloaded) ? basename(downloaded) : target);
    return assert.ok(readFileSync(downloaded).equals(made ? readFileSync(join(folder, made)) : stdout), line);
  }
  const unzipped = join(folder, "unzipped");
  rmSync(unzipped, { recursive: true, force: true });
  run("python3", "-m", "zipfile", "-e", downloaded, unzipped);
  assert.deepEqual(filesIn(unzipped), filesIn(join(folder, target)), line);
  const differing = filesIn(unzipped).filter(
    (name) => !readFileSync(join(unzipped, name)).equals(readFileSync(join(folder, target, name))),
  );
  assert.deepEqual(differing, [], line);
}

export const assertDownloadIsTheCommands = async (page) =>
  assertMadeBy(await command(page), await download(page));

/** Runs `check` with the address of a new `hanoi studio`, and a way to stop it. */
export async function withServer(check) {
  const server = spawn(program, ["studio", "--port", "0", "--no-open"], { cwd: folder });
  const stop = () => (server.kill() ? once(server, "exit") : undefined);
  try {
    await check(`${(await once(server.stdout, "data"))[0]}`.trim(), stop);
  } finally {
    await stop();
  }
}
