import { expect, faultyWire, test } from "./fixtures";

test.use({ serviceWorkers: "allow" });

const pass = (message) => message;

test("a game goes on after a reload, and after the server is killed", async ({
  startGame,
  site,
}) => {
  const { black, white, play } = await startGame();
  await play("f6 d7");
  await black.page.reload();
  await play("e5 c3");

  await site.stop("SIGKILL");
  await expect(black.status).toContainText("Reconnecting…");
  await black.click("g7");
  await black.seesAt("g7", "black");
  await expect(black.status).toContainText("you lose no time");
  await white.page.clock.setSystemTime(Date.now() + 3_600_000);
  await expect(white.page.getByRole("timer").first()).toHaveText("–:––?");
  await site.start();
  await white.play("h8");
  await expect(black.moves).toHaveText(["f6", "d7", "e5", "c3", "g7", "h8"]);
  await expect(white.page.getByRole("timer").first()).toHaveText(/^\d+:\d\d$/);
});

test("a reload that ends a seek says so, and no game waits for a site that is down", async ({
  visit,
  site,
}) => {
  const player = await visit();
  await player.press(/^5 min/);
  await player.sees("1 looking for a game");
  await player.page.reload();
  await player.sees("ended your search for a game");

  await site.stop();
  await player.sees("Reconnecting…");
  await player.press("Play");
  await player.sees("so nothing was sent");
  await player.press(/^5 min/);
  await expect(player.button(/^5 min/)).toHaveAttribute("aria-pressed", "false");
  await site.start();
  await expect(player.page.locator(".connection")).toHaveClass(/open/);
  // The server answers in order, so a game would have come before this invite.
  await player.invite();
  expect(await (await player.page.request.get(`${site.url}/api/v1/me/games`)).json()).toEqual([]);
});

test("a stone shows at once, stays through a redraw, and goes if it is refused", async ({
  startGame,
}) => {
  const wire = faultyWire();
  const { black, play } = await startGame(wire);
  await play("f6 d7");
  await black.board.hover({ position: await black.spot("e5") });
  await black.seesAt("e5", "ghost");

  wire.up = (message) => message.type !== "move" && message;
  await black.play("e5");
  await expect(black.status).toContainText("Sending…");
  await black.page.setViewportSize({ width: 1000, height: 600 });
  await black.page.mouse.move(0, 0);
  await black.seesAt("e5", "black");

  wire.up = (message) => (message.type === "move" ? { ...message, cell: "d7" } : message);
  await black.sees("d7 already holds a stone.");
  await black.seesAt("e5", "empty");
  await expect(black.status).toContainText("Your turn");
});

for (const [way, lost] of [
  ["up", "move"],
  ["down", "moved"],
]) {
  test(`a move is played once when the connection drops on its ${lost} message`, async ({
    startGame,
    site,
  }) => {
    const wire = faultyWire();
    const { black, white } = await startGame(wire);
    wire[way] = (message) => {
      if (message.type !== lost) return message;
      wire[way] = pass;
      wire.cut();
    };
    await black.play("f6");
    await white.play("d7");
    await expect(black.moves).toHaveText(["f6", "d7"]);
    expect(wire.sockets).toBe(2);
    expect((await site.get(`/games/${black.gameId}`)).seq).toBe(2);
  });
}

test("a heartbeat reveals that the last event was lost", async ({ startGame }) => {
  const wire = faultyWire();
  const { black, play } = await startGame(wire);
  await play("f6 d7 e5");
  wire.down = (message) => message.type !== "moved" && message;
  await play("c3");
  await expect(black.status).toContainText("Your turn");
  expect(wire.sockets).toBe(1);
});

test("a connection that dies silently is noticed and replaced", async ({ startGame }) => {
  const wire = faultyWire();
  const { black, white, play } = await startGame(wire);
  await play("f6");
  wire.down = () => undefined;
  await white.play("d7");
  await expect(black.status).toContainText("Reconnecting…");
  // The second socket loses only its greeting.
  wire.down = (message) => (wire.sockets > 2 || message.type !== "hello") && message;
  await expect(black.moves).toHaveText(["f6", "d7"]);
});

test("a wrong device clock does not change the time shown", async ({ startGame }) => {
  const { black, play } = await startGame();
  await play("f6 d7");
  for (const year of ["2001", "2099"]) {
    await black.page.clock.setSystemTime(`${year}-01-01`);
    await expect(black.page.getByRole("region", { name: "Black" })).toContainText(/9:\d\d/);
  }
});

test("an opponent who leaves is shown, with a countdown to claiming the win", async ({
  startGame,
}) => {
  const wire = faultyWire();
  const { black, white, play } = await startGame(wire);
  await play("f6 d7");
  await white.page.goto("about:blank");
  await black.sees(/Your opponent left. Claim the win in \d+ s/);
  await expect(black.page.getByRole("region", { name: "White" })).toContainText("Away");
  await expect(black.button("Claim win")).toHaveCount(0);

  // Told that the minute is up, the page offers the claim. The server still has the last word.
  wire.down = (message) => {
    const { claim_in_ms } = message.type === "game" ? message.game : message;
    if (claim_in_ms) claim_in_ms.black = 0;
    return message;
  };
  await black.page.reload();
  await black.press("Claim win");
  await black.sees(/more seconds to come back/);
});

test("every page says that the database is away, also one that opens meanwhile", async ({
  visit,
}) => {
  const wire = faultyWire();
  wire.down = (message) =>
    message.type === "lobby" ? { ...message, database_away: true } : message;
  const { page } = await visit("/about", { before: wire.before, serviceWorkers: "block" });
  await expect(page.getByRole("alert")).toContainText("cannot reach its database");

  wire.down = pass;
  await page.route("**/api/v1/me", (route) =>
    route.fulfill({ status: 503, json: { code: "unavailable", message: "" } }),
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot reach its database");
  await page.unrouteAll();
  await expect(page.getByRole("alert")).toBeEmpty();
});
