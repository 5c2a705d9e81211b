// Opens the playground in headless Chromium. Build first; PARBOT and CHROMIUM name other binaries.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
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

/** `prepare` is given the page before it loads. */
export async function openPlayground(t, viewport, prepare = async () => {}) {
  const server = spawn(parbot, ["playground", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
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
    page,
    errors,
    latest: page.locator("article[data-private]").last(),
    click: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    async send(line) {
      await page.fill("#line", line);
      await page.press("#line", "Enter");
    },
  };
}
