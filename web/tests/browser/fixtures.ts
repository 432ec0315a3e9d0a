/** The vocabulary of these tests: a site, its visitors, and a game between two of them. */

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Site } from "./site";
import { Visitor } from "./visitor";

export { expect };

export async function expectAccessible({ page }) {
  // WCAG 2.2's rule on target size is the one that axe leaves off by default.
  // Its preloading would copy a style sheet that an outage cut short into the page, against the site's policy.
  const rules = { "target-size": { enabled: true } };
  const options = { preload: false, rules, resultTypes: ["violations"] };
  // The other mode opens a page for each check, to reach frames of other origins. The site has none.
  const axe = new AxeBuilder({ page }).setLegacyMode().options(options);
  expect((await axe.analyze()).violations).toEqual([]);
}

export const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

/** Black's column a against White's column b. Black's last move wins. */
export const BLACK_WINS = "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5 a6 b6 a7 b7 a8 b8 a9 b9 a10 b10 a11";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    await site.remove();
  },

  /** Opens a page in a new browser, as a new guest. Any script error fails the test. */
  visit: async ({ browser, site }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (path = "/", { before, ...device } = {}) => {
      // Without a GPU, animations take much of a run's time. A test that is about them asks for them.
      const context = await browser.newContext({ reducedMotion: "reduce", ...device });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error));
      page.on(
        "console",
        (line) => line.text().includes("Content Security") && errors.push(line.text()),
      );
      const visitor = new Visitor(page);
      await before?.(visitor);
      await page.goto(new URL(path, site.url).href);
      await expect(page.locator(".connection")).toHaveClass(/\bopen\b/);
      return visitor;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** Two guests who have met by invite. `forBlack` sets up Black's browser. */
  startGame: async ({ visit }, use) => {
    await use(async (forBlack = {}) => {
      const black = await visit("/", forBlack);
      const link = await black.invite();
      const white = await visit(link);
      await white.press("Accept and play");
      await expect(black.status).toContainText("Your turn");
      let ply = 0;
      async function play(moves) {
        for (const cell of moves.split(" ")) await [black, white][ply++ % 2].play(cell);
        for (const player of [black, white]) await expect(player.moves).toHaveCount(ply);
      }
      return { black, white, link, play };
    });
  },
});

/**
 * Puts a visitor's sockets through a wire that the test controls. `up` and `down` see each message
 * and return the one to pass on, or nothing to lose it.
 */
export function faultyWire() {
  const wire = {
    up: (message) => message,
    down: (message) => message,
    sockets: 0,
    cut: undefined,
    before: ({ page }) =>
      page.routeWebSocket(/\/ws\?/, (socket) => {
        const server = socket.connectToServer();
        const pass = (to, way) => (text) => {
          const message = wire[way](JSON.parse(text));
          if (message) to.send(JSON.stringify(message));
        };
        socket.onMessage(pass(server, "up"));
        server.onMessage(pass(socket, "down"));
        wire.sockets++;
        wire.cut = () => Promise.all([socket.close(), server.close()]);
      }),
  };
  return wire;
}
