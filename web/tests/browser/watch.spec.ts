import { expect, test } from "./fixtures";

test("live games move on the watch page and the home page", async ({ startGame, visit }) => {
  const [browser, newcomer] = [await visit("/watch"), await visit("/")];
  await browser.sees("Nobody is playing just now");
  const { black, white, play } = await startGame();
  await play("f6");
  for (const [visitor, reply, color] of [
    [browser, "d7", "white"],
    [newcomer, "e5", "black"],
  ]) {
    const mini = { board: visitor.page.locator(".game-card .board"), coordinates: false };
    await visitor.seesAt("f6", "black", mini);
    await play(reply);
    await visitor.seesAt(reply, color, mini);
  }
  await expect(black.page.getByText("watching")).toHaveCount(0);
  await browser.page.locator(".game-card").click();
  await expect(browser.moves).toHaveText(["f6", "d7", "e5"]);
  await black.sees("1 watching");

  await white.press("Resign");
  await white.press("Yes, resign");
  await expect(browser.status).toContainText("Black won");
  await browser.page.goBack();
  await browser.sees("Just finished");
  await expect(browser.page.locator(".game-card")).toContainText("Black won");
});

test("opening many games in one tab leaves nothing behind", async ({ visit }) => {
  const player = await visit();
  const devtools = await player.page.context().newCDPSession(player.page);
  let followed = [];
  await devtools.send("Network.enable");
  devtools.on("Network.webSocketFrameReceived", ({ response }) => {
    const message = JSON.parse(response.payloadData);
    if (message.type === "heartbeat") followed = Object.keys(message.games);
  });
  async function afterGames(count) {
    for (let game = 0; game < count; game++) {
      await player.page.getByRole("link", { name: "Play", exact: true }).click();
      await player.press("Play");
      await player.press("Cancel game");
      await expect(player.status).toContainText("Game cancelled");
    }
    await expect.poll(() => followed).toEqual([player.gameId]);
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  }
  const [few, many] = [await afterGames(2), await afterGames(12)];
  expect(many.jsEventListeners).toBeLessThan(few.jsEventListeners + 12);
  expect(many.nodes).toBeLessThan(few.nodes * 1.5);
});
