import { expect, faultyWire, test } from "./fixtures";

test("two strangers are in a game one click later, in the tabs that asked", async ({
  visit,
  site,
}) => {
  const [early, late] = [await visit(), await visit()];
  const otherTab = await early.page.context().newPage();
  await otherTab.goto(site.url);
  await early.press(/^3 min/);
  await early.press(/^5 min/);
  await late.sees("2 online now · 1 looking for a game");
  await expect(late.button(/waiting$/)).toHaveText([/^3 min.* 1 waiting/, /^5 min.* 1 waiting/]);

  await late.press(/^5 min/);
  await expect(early.page.getByRole("timer")).toHaveText(["5:00", "5:00"]);
  await expect(late.page).toHaveURL(early.page.url());
  await expect(otherTab.getByRole("link", { name: "Your game" })).toBeVisible();
  await expect(otherTab).toHaveURL(`${site.url}/`);

  const earlyIsBlack = (await early.status.textContent()).includes("Your turn");
  const [black, white] = earlyIsBlack ? [early, late] : [late, early];
  await black.play("f6");
  await white.play("d7");
  await expect(white.page.getByRole("region", { name: "Black" })).toContainText("4:5");
  await expect(white.page.getByRole("region", { name: "White" })).toContainText("5:00");
});

test("a lone seeker is offered a bot, and a match sounds and sets that game aside", async ({
  visit,
}) => {
  const before = async ({ page }) => {
    await page.clock.install();
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.sounded = true;
        start.call(this, when);
      };
    });
  };
  const seeker = await visit("/", { before });
  await seeker.press(/^10 min/);
  await seeker.sees("1 online now · 1 looking for a game");
  await expect(seeker.button("Play a bot meanwhile")).toHaveCount(0);
  await seeker.page.clock.fastForward(10_000);
  await seeker.press("Play a bot meanwhile");
  await seeker.play("f6");
  await expect(seeker.moves).toHaveCount(2);
  await expect(seeker.page.getByRole("timer")).toHaveCount(0);
  expect(await seeker.page.evaluate(() => window.sounded)).toBeUndefined();
  const botGame = seeker.page.url();

  const stranger = await visit();
  await stranger.sees("2 online now · 1 looking for a game");
  await stranger.press(/^10 min/);
  await seeker.sees("Your game with the computer is kept for later");
  expect(await seeker.page.evaluate(() => window.sounded)).toBe(true);
  await stranger.press("Cancel game");
  await seeker.page.getByRole("link", { name: "Resume" }).click();
  await expect(seeker.page).toHaveURL(botGame);
  await expect(seeker.moves).toHaveCount(2);
});

test("a timed bot game's clock waits while its player is in a game with a person", async ({
  visit,
  site,
}) => {
  const [seeker, stranger] = [await visit(), await visit()];
  await seeker.press(/^10 min/);
  await stranger.sees("1 looking for a game");
  await seeker.page.locator(".play-bot summary").click();
  await seeker.page.locator(".play-bot").getByLabel("Clock").selectOption("5 min + 5 s");
  await seeker.press("Play");
  await seeker.play("f6");
  await expect(seeker.moves).toHaveCount(2);
  const otherTab = await seeker.page.context().newPage();
  await otherTab.goto(seeker.page.url());
  const botGame = seeker.gameId;

  await stranger.press(/^10 min/);
  await seeker.sees("is kept, and its clock waits");
  await expect(otherTab.locator(".status")).toContainText("until your other game is over");
  expect((await site.get(`/games/${botGame}`)).running).toBeNull();
  await stranger.press("Cancel game");
  await expect(otherTab.locator(".status")).toContainText("Your turn");
  expect((await site.get(`/games/${botGame}`)).running).toBe("black");
});

test("a seek outlives a restart of the site, until it is cancelled", async ({ visit, site }) => {
  const seeker = await visit();
  await seeker.press(/^5 min/);
  await seeker.sees("1 looking for a game");
  await site.stop();
  await site.start();
  await expect.poll(async () => (await site.get("/lobby")).matching).toBe(1);
  await seeker.press("Cancel");
  await expect(seeker.page.locator(".counts")).toHaveText("1 online now");
});

test("a match made while the connection was silently dead still takes the tab there", async ({
  visit,
}) => {
  const wire = faultyWire();
  const [seeker, stranger] = [await visit("/", wire), await visit()];
  await seeker.press(/^3 min/);
  await stranger.sees("1 looking for a game");
  wire.down = (message) => wire.sockets > 1 && message;
  await stranger.press(/^3 min/);
  await expect(stranger.board).toBeVisible();
  await expect(seeker.page).toHaveURL(stranger.page.url());
});
