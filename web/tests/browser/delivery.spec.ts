import { gzipSync } from "node:zlib";
import { languages } from "../../build/catalogue";
import { expect, test } from "./fixtures";

test.use({ serviceWorkers: "allow" });

const BUDGET_BYTES = 60_000;

test("in every language the home and game pages load at most 60 kB of script and style, all from the site", async ({
  visit,
  site,
}) => {
  for (const locale of languages()) {
    const urls = new Set();
    const before = ({ page }) => page.context().on("request", (request) => urls.add(request.url()));
    const player = await visit("/", { locale, before });
    await expect(player.page.locator("html")).toHaveAttribute("lang", locale);
    await player.page.locator(".game-form [type=submit]").first().click();
    await player.click("f6");
    await expect(player.moves).toHaveCount(2);
    await player.page.context().close();

    expect([...urls].filter((url) => !url.startsWith(site.url))).toEqual([]);
    const files = [...urls].filter((url) => /\.(js|css)$/.test(url));
    expect(files.length).toBeGreaterThanOrEqual(3);
    let bytes = 0;
    for (const url of files) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    expect.soft(bytes, locale).toBeLessThanOrEqual(BUDGET_BYTES);
  }
});

test("it can be installed, and a game on one device goes on with the site away", async ({
  visit,
  site,
}) => {
  const pair = await visit("/local");
  const devtools = await pair.page.context().newCDPSession(pair.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, type } of icons) {
    expect((await fetch(site.url + src)).headers.get("content-type")).toBe(type);
  }

  await pair.click("f6");
  const ready = async () =>
    Boolean(navigator.serviceWorker.controller && (await caches.match("/")));
  await expect.poll(() => pair.page.evaluate(ready)).toBe(true);
  await site.stop();
  await pair.page.reload();
  await pair.click("d7");
  await expect(pair.moves).toHaveText(["f6", "d7"]);

  await pair.follow("Watch");
  await pair.sees("This page did not load");
  await site.start();
  await pair.press("Try again");
  await pair.sees("Nobody is playing just now");
});

test("a new release is loaded at the next page, and never during a game", async ({
  visit,
  site,
}) => {
  const player = await visit("/", { serviceWorkers: "block" });
  const { page } = player;
  await player.press("Play");
  await player.play("f6");
  let loads = 0;
  page.on("load", () => loads++);

  async function release() {
    await site.stop();
    await page.route(`${site.url}/`, (route) => route.fulfill({ body: "another script" }), {
      times: 1,
    });
    const noticed = page.waitForResponse(`${site.url}/`);
    await site.start();
    await noticed;
  }
  await release();
  await expect(player.status).toContainText("Your turn");
  await player.press("Undo");
  await expect(player.moves).toHaveCount(0);
  expect(loads).toBe(0);

  await player.follow("About");
  await expect.poll(() => loads).toBe(1);
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(player.status).toContainText("Your turn");
  expect(loads).toBe(1);

  // The old release's files for a review are gone.
  await player.play("f6");
  await release();
  await expect(player.moves).toHaveCount(2);
  await expect(player.status).toContainText("Your turn");
  await player.press("Resign");
  await player.press("Yes, resign");
  await player.follow("Review");
  await expect.poll(() => loads).toBe(2);
});
