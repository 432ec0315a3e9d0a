import { languages, load } from "../../build/catalogue";
import { compile } from "../../build/languages";
import { switchTo } from "./clipping";
import { expect, expectAccessible, faultyWire, PHONE, test } from "./fixtures";

function overflow({ page }) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
}

test("a long site name is in the header and the title, and leaves room for the menu", async ({
  visit,
  site,
}) => {
  const name = "The Riverside & District <Hex> Society";
  await site.stop();
  await site.start("--site-name", name);
  const { page } = await visit("/", PHONE);
  await expect(page.getByRole("banner").getByRole("link", { name })).toBeVisible();
  await expect(page).toHaveTitle(`Play online · ${name}`);
  const menu = await page.getByRole("button", { name: "Menu" }).boundingBox();
  expect(menu.x + menu.width).toBeLessThanOrEqual(PHONE.viewport.width);
  expect(menu.width).toBeGreaterThanOrEqual(40);
});

test("a tap previews and a second plays the cell under the finger, however the phone is held", async ({
  startGame,
}) => {
  const [wire, sent] = [faultyWire(), new Set()];
  wire.up = (message) => {
    if (message.type === "move") sent.add(`${message.ply} ${message.cell}`);
    return message;
  };
  const { black, white } = await startGame({ ...PHONE, before: wire.before });
  const [name, clock] = await Promise.all(
    [".near .who", ".near .clock"].map((part) => black.page.locator(part).boundingBox()),
  );
  // The corner is widest at its foot, where a long name covers no cell.
  expect(name.y).toBeGreaterThan(clock.y);
  for (const [width, height, cell, reply] of [
    [390, 664, "k1", "f6"],
    [664, 340, "a11", "f7"],
    [320, 500, "k11", "f8"],
  ]) {
    await expect(black.status).toContainText("Your turn");
    await black.tap("c3");
    await black.tap(cell);
    // The previewed stone stays through the redraw.
    await black.page.setViewportSize({ width, height });
    await expect(black.status).toContainText(`Press ${cell} again`);
    await black.seesAt(cell, "ghost");
    for (const part of [
      black.board,
      black.status,
      ...(await black.page.getByRole("timer").all()),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await overflow(black)).toEqual([0, 0]);
    await black.tap(cell);
    await white.play(reply);
    await black.seesAt(cell, "black");
    const canvas = black.board.locator("canvas");
    expect(await canvas.evaluate((it) => it.width / it.clientWidth)).toBeCloseTo(3, 1);
  }
  expect([...sent]).toEqual(["0 k1", "2 a11", "4 k11"]);
});

test("on a phone the cells are 32 px apart, with White's edges upright", async ({ visit }) => {
  const player = await visit("/", PHONE);
  await player.set("Never");
  await player.press("Play");
  await player.tap("f6");
  await expect(player.moves).toHaveCount(2);
  const box = (cell) => player.page.locator(`[data-cell=${cell}]`).boundingBox();
  const [top, bottom] = [await box("a1"), await box("a11")];
  expect(bottom.x).toBeCloseTo(top.x, 1);
  expect((bottom.y - top.y) / 10).toBeGreaterThanOrEqual(32);
  await expectAccessible(player);

  await player.press("Moves");
  await player.press("Start");
  await player.seesAt("f6", "empty");
  await player.press("Moves");
  await player.seesAt("f6", "black");
  await player.press("Resign");
  await player.press("Yes, resign");
  await expect(player.button("Rematch")).toBeInViewport({ ratio: 1 });
  expect(await overflow(player)).toEqual([0, 0]);
});

/** The parts of a game that `cover` overlaps, or that are not wholly on screen. */
function hiddenBy({ page }, cover: string): Promise<string[]> {
  return page.evaluate((cover) => {
    const over = document.querySelector(cover).getBoundingClientRect();
    return [...document.querySelectorAll(".cells td, .clock, .status")]
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const apart =
          right <= over.left || left >= over.right || bottom <= over.top || top >= over.bottom;
        return !apart || bottom > innerHeight || right > innerWidth;
      })
      .map((part) => part.dataset.cell ?? part.className);
  }, cover);
}

test("on a narrow phone every status can be read, and no toast or chat covers the game", async ({
  startGame,
}) => {
  const { black, white, play } = await startGame(PHONE);
  await play("f6 d7");
  const longestIn = ({ status, shell }) => [
    [status.toMove("white"), status.claimIn(59)],
    [status.toMove("white"), status.firstMove(30, status.stake("+14", "−26", false))],
    [status.toMove("white"), status.awayUntimed],
    [status.paused, status.clockWaits("black")],
    [shell.connection.reconnecting, `${status.willBeSent} ${status.noTimeLost}`],
  ];
  for (const [width, height] of [
    [390, 664],
    [360, 560],
    [320, 500],
    [664, 340],
  ]) {
    await black.page.setViewportSize({ width, height });
    for (const tag of languages()) {
      await switchTo(black.page, tag);
      const texts = longestIn(new Function(`return ${compile(load(tag, "main"), tag)}`)());
      const cutOff = await black.status.evaluate((status, texts) => {
        const copy = status.parentElement.appendChild(status.cloneNode(true));
        status.style.display = "none";
        const found = texts.filter(([headline, detail]) => {
          [copy.firstChild.textContent, copy.lastChild.textContent] = [headline, detail];
          return copy.scrollHeight > copy.clientHeight + 1 || copy.scrollWidth > copy.clientWidth;
        });
        copy.remove();
        status.style.display = "";
        return found;
      }, texts);
      expect.soft(cutOff, `at ${width} px`).toEqual([]);
    }
    await switchTo(black.page, "en");

    await white.press("+15 s");
    await black.sees("gave you 15 seconds");
    await expect.poll(() => hiddenBy(black, ".notices p")).toEqual([]);
    await black.press("Chat");
    await expect(black.page.getByLabel("Write a message")).toBeInViewport({ ratio: 1 });
    await expect.poll(() => hiddenBy(black, ".chat")).toEqual([]);
    expect(await overflow(black)).toEqual([0, 0]);
    await black.press("Close");
  }
});

test("a phone that is unlocked catches up without waiting for a timer", async ({ startGame }) => {
  const wire = faultyWire();
  const { black, white, play } = await startGame({ ...PHONE, before: wire.before });
  await play("f6 d7 e5");
  // With no event and no heartbeat to reveal the move, only the wake-up can fetch it.
  wire.down = (message) =>
    message.type === "heartbeat"
      ? { ...message, games: { [black.gameId]: 3 } }
      : message.type !== "moved" && message;
  await white.play("c3");
  await expect(white.status).toContainText("Black to move");
  await expect(black.moves).toHaveCount(3);
  await black.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(black.moves).toHaveCount(4);
});
