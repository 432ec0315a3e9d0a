import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("a conditional line, set by trying moves, is played once after a restart", async ({
  visit,
  site,
}) => {
  const ada = await visit();
  const bo = await visit(await ada.invite({ clock: "3 days" }), PHONE);
  await bo.press("Accept and play");
  const stored = async () => (await site.get(`/games/${bo.gameId}`)).moves;
  async function tryMoves(player, cells) {
    for (const cell of cells.split(" ")) await player.click(cell);
  }

  await test.step("neither a double click nor Enter sends a move unconfirmed", async () => {
    await expect(ada.status).toContainText("Your turn");
    await ada.board.dblclick({ position: await ada.spot("a1") });
    await expect(ada.status).toContainText("Play a1?");
    await ada.keys("f", "6", "Enter");
    await expect(ada.status).toContainText("Play f6?");
    expect(await stored()).toEqual([]);
    await ada.press("Confirm");
    await expect(bo.moves).toHaveText(["f6"]);
  });

  await test.step("a new answer replaces the old one", async () => {
    await ada.press("Try moves");
    await tryMoves(ada, "d7 a1");
    await ada.press("Save line");
    await ada.sees("Line saved.");
    await ada.press("Undo");
    await tryMoves(ada, "e5 c3 d4");
    await ada.press("Save line");
    await ada.sees("It replaces 1 line");
    await expectAccessible(ada);
    await ada.press("Conditional · 1");
    await ada.sees("If d7, then e5. If c3, then d4.");
    await expectAccessible(ada);
    await ada.page.goto("about:blank");
  });

  await site.stop("SIGKILL");
  await site.start();
  await bo.page.reload();
  await bo.tap("d7");
  await bo.press("Confirm");
  await expect(bo.moves).toHaveText(["f6", "d7", "e5"]);
  expect(await stored()).toEqual(["f6", "d7", "e5"]);

  await test.step("tried moves outlast the opponent's move, which leaves the line", async () => {
    await ada.page.goto(bo.page.url());
    await ada.press("Conditional · 1");
    await ada.press("If c3, then d4.");
    await bo.set("Confirm moves in correspondence games");
    await bo.play("h8");
    await expect(ada.status).toContainText("The game went on with h8");
    await ada.seesAt("d4", "black");
    await ada.press("Reset");
    await tryMoves(ada, "g7 b2");
    await ada.press("Play g7");
    expect(await stored()).toEqual(["f6", "d7", "e5", "h8"]);
    await ada.press("Confirm");
    await expect(bo.moves).toHaveText(["f6", "d7", "e5", "h8", "g7"]);
  });
});

test("a ranked game by correspondence goes on through a holiday, and moves its own rating", async ({
  visit,
  site,
}) => {
  const players = [await visit(site.claimLink), await visit("/correspondence")];
  const [ada, bo] = players;
  await ada.signUp("Ada");
  await bo.signUp("Bo");

  await ada.page.goto(`${site.url}/admin/settings`);
  await ada.page.getByLabel("Ranked games").fill("1");
  await ada.page.getByLabel("Different opponents").fill("1");
  await ada.press("Set the threshold");
  await ada.sees("Saved.");

  for (const player of players) {
    await player.page.goto(`${site.url}/correspondence`);
    await player.page.getByRole("radio", { name: "Ranked" }).check();
    await player.press(player === ada ? /^3 days/ : /^3 days 1 waiting/);
    if (player === ada) await ada.sees("Ranked · 3 days");
  }
  await ada.follow(/^(Black|White) Bo/);
  for (const player of players) await player.sees("Ranked · 3 days · Correspondence rating");
  const [black, white] = (await ada.status.textContent()).includes("Your turn")
    ? [ada, bo]
    : [bo, ada];
  await black.playConfirmed("f6");
  await white.playConfirmed("d7");
  await expect(black.status).toContainText("Correspondence rating. Win +");

  await black.page.goto(`${site.url}/correspondence`);
  await black.page.getByLabel("Length").selectOption("5 days");
  await black.press("Start holiday");
  await black.sees("10 days left this year");
  await expectAccessible(black);
  await expect(white.status).toContainText("Black is on holiday");
  await black.follow("Next game");
  await expect(black.status).toContainText("You are on holiday");
  await black.playConfirmed("e5");
  await expect(white.status).toContainText("Your turn");
  await white.press("Resign");
  await white.press("Yes, resign");
  await expect(black.status).toContainText("You won");

  await black.page.goto(`${site.url}/correspondence`);
  await black.press("End holiday");
  await black.sees(/1[45] days left this year/);
  await black.page.goto(`${site.url}/me`);
  await black.sees("1 ranked game by correspondence");
  await black.sees("0 ranked games");
  await black.follow("Leaderboard");
  await black.sees("1 ranked game against at least 1 person");
  const rows = black.page.getByRole("table").last().getByRole("row");
  await expect(rows).toContainText(["Place", "1514?", "1486?"]);
  await expectAccessible(black);
});
