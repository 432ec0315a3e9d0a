import { BLACK_WINS, expect, test } from "./fixtures";

test("two guests meet by invite and play to a connection while a third watches", async ({
  startGame,
  visit,
}) => {
  const { black, white, link, play } = await startGame();
  const watcher = await visit(link);
  await expect(watcher.status).toContainText("Black to move");
  await expect(watcher.page.locator(".actions").getByRole("button")).toHaveCount(0);
  await watcher.click("k11");
  await black.sees("1 watching");

  await play(BLACK_WINS);

  await expect(black.status).toContainText("You won");
  await expect(white.status).toContainText("You lost");
  await expect(watcher.status).toContainText("Black joined top and bottom");
  await expect(watcher.moves).toHaveText(BLACK_WINS.split(" "));
  await watcher.seesAt("a5", "black");
  await watcher.seesAt("b5", "white");
  await watcher.seesAt("k11", "empty");
  await watcher.seesAt("a5", "green", { centre: true });
  await watcher.seesAt("a11", "red", { centre: true });

  const later = await visit(`/game/${black.gameId}`);
  await later.press("Start");
  await later.seesAt("a1", "empty");
  await later.page.keyboard.press("ArrowRight");
  await later.seesAt("a1", "black");
  await later.seesAt("b1", "empty");
  await later.button(/b10$/).click();
  await later.seesAt("a11", "empty");
  await later.press("Replay");
  await later.seesAt("a11", "black");
});

test("resigning asks first, and a rematch offer is plain to see", async ({ startGame }) => {
  const { black, white, play } = await startGame();
  await black.sees(/\d+ s for a first move/);
  await play("f6 d7");
  await white.button("Resign").dblclick();
  await black.play("e5");
  await expect(white.status).toContainText("Your turn");
  await white.press("Yes, resign");
  await expect(black.status).toContainText("White resigned");

  const first = black.gameId;
  await white.button("Rematch").dblclick({ delay: 90 });
  await black.sees("Your opponent wants a rematch");
  await black.press("Accept");
  await expect(white.status).toContainText("Your turn");
  await expect(black.status).toContainText("Black to move");
  expect(black.gameId).not.toBe(first);
  await white.press("Cancel game");
  await expect(black.status).toContainText("Game cancelled");
});

test("an invite with any clock outlives its tab, and waits for the inviter", async ({
  visit,
  site,
}) => {
  const inviter = await visit();
  const form = inviter.page.getByRole("form", { name: "Play a friend" });
  await form.getByLabel("You play").selectOption("Black");
  await form.getByLabel("Clock").selectOption("Custom");
  await form.getByLabel("Minutes each").fill("7.5");
  await form.getByLabel("Seconds added per move").fill("0");
  await inviter.press("Get a link");
  const link = await inviter.page.getByLabel("Invite link").inputValue();
  await inviter.page.goto("about:blank");

  const friend = await visit(link);
  await friend.sees("7.5 minutes each · You play White");
  await friend.press("Accept and play");
  await friend.sees("Your opponent is away. No clock is running.");
  await inviter.page.goto(site.url);
  await inviter.page.getByRole("link", { name: "Your game" }).click();
  await expect(inviter.status).toContainText("Your turn");
  await expect(inviter.page.getByRole("timer")).toHaveText(["7:30", "7:30"]);
});

test("a cancelled invite says so to a friend who has it open", async ({ visit }) => {
  const inviter = await visit();
  const friend = await visit(await inviter.invite());
  await friend.sees("invites you to play Hex");
  await inviter.sees("This link works only on this computer");
  await expect(inviter.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await inviter.press("Cancel invite");
  await inviter.sees("Invite cancelled");
  await friend.sees("Invite cancelled");
});

test("the link is copied on a plain-HTTP home network", async ({ visit, site }) => {
  const inviter = await visit(site.url.replace("127.0.0.1", "club.test"));
  expect(await inviter.page.evaluate(() => navigator.clipboard)).toBeUndefined();
  const link = await inviter.invite();
  await expect(inviter.page.getByText("only on this computer")).toHaveCount(0);
  await inviter.press("Copy");
  await expect(inviter.button("Copied")).toBeVisible();

  await inviter.page.goto("data:text/html,<input>");
  await inviter.page.getByRole("textbox").press("ControlOrMeta+v");
  await expect(inviter.page.getByRole("textbox")).toHaveValue(link);
});

test("links start with the public URL, and go to the device's share sheet", async ({
  visit,
  site,
}) => {
  await site.stop();
  await site.start("--public-url", "https://hex.test");
  const before = ({ page }) =>
    page.addInitScript(() => {
      navigator.share = async ({ url }) => Object.assign(window, { shared: url });
    });
  const inviter = await visit("/", { before });
  const link = await inviter.invite();
  expect(link).toMatch(/^https:\/\/hex\.test\/invite\/\w{26}$/);
  await inviter.press("Share");
  expect(await inviter.page.evaluate(() => window.shared)).toBe(link);
});

test("an inviter who is reading the rules is taken to the game, even after a restart", async ({
  visit,
  site,
}) => {
  const inviter = await visit();
  const link = await inviter.invite();
  await inviter.follow("Rules");
  await site.stop();
  await site.start();
  await (await visit(link)).press("Accept and play");
  await expect(inviter.status).toContainText("Your turn");
});
