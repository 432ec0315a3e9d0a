import { expect } from "@playwright/test";
import { coordinatesOf, SIZE } from "../../src/board/cells";
import { centreOf, layOut } from "../../src/board/geometry";

export const PASSWORD = "quiet lantern moss";

/** Someone in front of one tab. */
export class Visitor {
  constructor(page) {
    this.page = page;
    this.status = page.locator(".status");
    this.moves = page.locator(".moves .cell");
    this.board = page.locator(":is(.game, .desk) > .board");
    this.spoken = page.getByRole("log");
  }

  get gameId() {
    return this.page.url().split("/game/")[1];
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(name) {
    await this.button(name).click();
  }

  async sees(text) {
    const onScreen = this.page.locator(":not([role=log] *)");
    await expect(this.page.getByText(text).and(onScreen).first()).toBeVisible();
  }

  /** Without the form, as another tab would. */
  async signUp(name) {
    await this.page.evaluate(
      async (body) => {
        const headers = { "content-type": "application/json" };
        const send = () => fetch("/api/v1/accounts", { method: "POST", headers, body });
        await (navigator.locks?.request("session", send) ?? send());
      },
      JSON.stringify({ name, password: PASSWORD }),
    );
    await expect(this.page.locator("header nav")).toContainText(name);
  }

  /** The first link of that name on screen, or else the one in the header's menus. */
  async follow(link) {
    const shown = this.page.getByRole("link", { name: link }).first();
    const folded = this.page.locator("header nav a").filter({ hasText: link });
    await shown.or(folded).first().waitFor({ state: "attached" });
    if (!(await shown.isVisible())) {
      const group = this.page.locator(".nav-group").filter({ hasText: link });
      if (await this.button("Menu").isVisible()) await this.press("Menu");
      else if (await group.count()) await group.first().hover();
    }
    await shown.click();
  }

  /** From the home page, at 5 minutes plus 5 seconds. */
  async seekRanked() {
    await this.page.getByRole("radio", { name: "Ranked" }).check();
    await this.press(/^5 min/);
  }

  /** From the home page. Returns the link. */
  async invite({ color = "Black", clock = "10+10" } = {}) {
    const form = this.page.getByRole("form", { name: "Play a friend" });
    await form.getByLabel("You play").selectOption(color);
    await form.getByLabel("Clock").selectOption(clock.replace(/^(\d+)\+(\d+)$/, "$1 min + $2 s"));
    await this.press("Get a link");
    return this.page.getByLabel("Invite link").inputValue();
  }

  async layout(board = this.board, coordinates = true) {
    const { width, height, turn } = await board.evaluate((it) => {
      const { width, height } = it.getBoundingClientRect();
      return { width, height, turn: getComputedStyle(it).getPropertyValue("--orientation") };
    });
    return layOut(SIZE, width, height, coordinates, turn || "auto");
  }

  /** Where a cell's centre is on the canvas. */
  async spot(cell) {
    return centreOf(await this.layout(), coordinatesOf(cell));
  }

  async click(cell) {
    await this.board.click({ position: await this.spot(cell) });
  }

  async tap(cell) {
    await this.board.tap({ position: await this.spot(cell) });
  }

  async keys(...keys) {
    // Playwright waits for the pointer to get through, but not for the keys.
    await expect(this.page.locator("main[data-held]")).toHaveCount(0);
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Presses `target`, by click or by these keys, in the very frame in which it appears: what a person
   * does who was aiming at what it replaces. `pressed` resolves once that has happened.
   */
  async pressAsItAppears(target: string, text = "", keys: string[] = []) {
    const handle = await this.page.evaluateHandle(
      ([target, text, keys]) => ({
        pressed: (async () => {
          const find = () =>
            [...document.querySelectorAll(target)].find((it) => it.textContent.includes(text));
          while (!find()) await new Promise(requestAnimationFrame);
          const { left, top, width, height } = find().getBoundingClientRect();
          const [clientX, clientY] = [left + width / 2, top + height / 2];
          const click = new MouseEvent("click", { clientX, clientY, bubbles: true, detail: 1 });
          document.elementFromPoint(clientX, clientY).dispatchEvent(click);
          for (const key of keys) {
            document.activeElement.dispatchEvent(
              new KeyboardEvent("keydown", { key, bubbles: true }),
            );
          }
        })(),
      }),
      [target, text, keys],
    );
    return { pressed: () => handle.evaluate(({ pressed }) => pressed) };
  }

  /** Opens the settings, presses each of these labels, and closes them. */
  async set(...labels) {
    await this.page.locator("header > .icon-button:not(.menu)").click();
    await expect(this.page.getByRole("dialog")).toBeVisible();
    for (const label of labels)
      await this.page.getByRole("dialog").getByLabel(label, { exact: true }).click();
    await this.keys("Escape");
  }

  async speak(tag) {
    await this.page.locator("header > .icon-button:not(.menu)").click();
    await this.page.locator("#language").selectOption(tag);
    await this.keys("Escape");
  }

  async play(cell) {
    await expect(this.status).toContainText("Your turn");
    await this.click(cell);
    await expect(this.moves.getByText(cell, { exact: true })).toHaveCount(1);
  }

  /** By correspondence. */
  async playConfirmed(cell) {
    await expect(this.status).toContainText("Your turn");
    await this.click(cell);
    await this.press("Confirm");
    await expect(this.moves.getByText(cell, { exact: true })).toHaveCount(1);
    await expect(this.status).not.toContainText("Sending");
  }

  /** What the canvas really shows at a cell, judged by a pixel beside its centre or on it. */
  async drawnAt(cell, { centre = false, board = this.board, coordinates = true } = {}) {
    const layout = await this.layout(board, coordinates);
    const [at, a1, a2] = [cell, "a1", "a2"].map((name) => centreOf(layout, coordinatesOf(name)));
    const x = at.x + (centre ? 0 : Math.hypot(a2.x - a1.x, a2.y - a1.y) * 0.25);
    const [red, green, blue] = await board.locator("canvas").evaluate(
      (canvas, point) => {
        const scale = canvas.width / canvas.clientWidth;
        return [
          ...canvas.getContext("2d").getImageData(point.x * scale, point.y * scale, 1, 1).data,
        ];
      },
      { x, y: at.y },
    );
    if (green > red + 30) return "green";
    if (red > green + 80) return "red";
    if (red < 70) return "black";
    if (blue > 200) return "white";
    return red < 190 ? "ghost" : "empty";
  }

  async seesAt(cell, what, options) {
    await expect.poll(() => this.drawnAt(cell, options)).toBe(what);
  }
}
