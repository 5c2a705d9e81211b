// Opens the playground in headless Chromium. Build first; PARBOT and CHROMIUM name other binaries.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const parbot = process.env.PARBOT ?? fileURLToPath(new URL("../../target/debug/parbot", import.meta.url));
const browserPath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
const offline = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** A script clicks faster than a person, so the bot would take many of its clicks for double taps. */
export const NO_DOUBLE_TAPS = "limits.double_tap_ms = 0\n";

/** @type {Promise<string> | undefined} */
let sample;

/**
 * Playing the sample history takes seconds, so each file of tests does it once and every test gets a copy.
 * @returns {Promise<string>} The folder that holds it.
 */
async function makeSample() {
  const folder = mkdtempSync(join(tmpdir(), "parbot-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const server = spawn(parbot, ["playground", "--port", "0", "--data", folder], { stdio: ["ignore", "pipe", "inherit"] });
  await once(server.stdout, "data");
  server.kill();
  await once(server, "exit");
  return folder;
}

/**
 * `settings` is the text of a settings file, and `prepare` is given the page before it loads. With `args`, even
 * none, the playground makes a sample history of its own.
 */
export async function openPlayground(t, viewport, { settings = "", args: more, prepare = async () => {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "parbot-"));
  const config = join(folder, "settings.toml");
  writeFileSync(config, settings);
  const data = join(folder, "data");
  if (!more) cpSync(await (sample ??= makeSample()), data, { recursive: true });
  const args = ["playground", "--port", "0", "--config", config, ...(more ?? ["--data", data])];
  const server = spawn(parbot, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  t.after(async () => {
    server.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  const [greeting] = await once(server.stdout, "data");
  const browser = await chromium.launch({ executablePath: browserPath, args: offline });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await prepare(page);
  await page.goto(/http\S+/.exec(greeting)[0]);
  await page.waitForSelector("body[data-ready]");
  return {
    server,
    page,
    errors,
    latest: page.locator("article[data-private]").last(),
    click: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    /** Does something that reaches the bot, and waits until the page has drawn the answer. */
    async answered(action) {
      const [response] = await Promise.all([page.waitForResponse(/page\/act/), action()]);
      await response.finished();
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
    },
    async send(line) {
      await page.fill("#line", line);
      await page.press("#line", "Enter");
    },
  };
}
