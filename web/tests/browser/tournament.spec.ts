import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { PASSWORD } from "./visitor";

const GRACE_SECONDS = 30;

test("a Swiss of five reaches its podium past a late entry, a no-show, a correction and a restart", async ({
  visit,
  site,
}) => {
  const ada = await visit("/tournaments", { ...PHONE, deviceScaleFactor: 1, hasTouch: false });
  await ada.follow("Organise");
  await ada.page.getByRole("main").getByRole("link", { name: "Sign up" }).click();
  await ada.page.getByLabel("Name").fill("Ada");
  await ada.page.getByLabel("Password").fill(PASSWORD);
  await ada.press("Sign up");
  await ada.press("I have saved them");
  await ada.page.getByRole("textbox", { name: "Name" }).fill("Friday <evening>");
  await ada.page.getByText("More options").click();
  await ada.page.getByLabel("Rounds", { exact: true }).selectOption("3");
  await ada.page.getByLabel("Pause between rounds").selectOption("10 minutes");
  await ada.page.getByLabel("Time to come to a game").selectOption(`${GRACE_SECONDS} seconds`);
  await ada.press("Create tournament");
  const link = await ada.page.getByLabel("Invite link").inputValue();
  const route = `/tournaments/${link.split("/").at(-1)}`;
  await ada.press("Join");
  await ada.press("Edit");
  await ada.page.getByLabel("Clock").selectOption({ index: 2 });
  await ada.press("Save");
  await expect.poll(async () => (await site.get(route)).clock.initial).toBe(600);

  const players = { Ada: ada };
  async function join(name) {
    const player = await visit();
    await player.signUp(name);
    await player.follow("Friday <evening>");
    await player.press("Join");
    await player.sees("You are in");
    players[name] = player;
    return player;
  }
  async function gamesOf(round) {
    await expect.poll(async () => (await site.get(route)).round).toBe(round);
    const pairings = await site.get(`${route}/pairings?round=${round}`);
    return pairings
      .filter(({ white }) => white)
      .map(({ black, white, game }) => ({
        black: players[black.name],
        white: players[white.name],
        game,
      }));
  }
  async function open({ black, white, game }) {
    for (const player of [black, white])
      await expect(player.page).toHaveURL(`${site.url}/game/${game}`);
    await black.play("f6");
    await white.play("d7");
  }
  async function finish({ black, white }) {
    await white.press("Resign");
    await white.press("Yes, resign");
    await expect(black.status).toContainText("You won");
    await expect(black.button(/Rematch/)).toHaveCount(0);
  }
  async function startNextRound() {
    await ada.page.goto(link);
    await ada.press("Start next round now");
  }

  // Bo is on another page when the first round starts, and Cy has left.
  const [bo, cy] = [await join("Bo"), await join("Cy"), await join("Di")];
  await bo.follow("Rules");
  await cy.page.goto("about:blank");
  await ada.press("Start now");
  await ada.press("Start with 4 players");
  const first = await gamesOf(1);
  const missed = first.find(({ black, white }) => [black, white].includes(cy));
  const played = first.find((game) => game !== missed);
  await Promise.all([open(played), missed.black === cy || missed.black.play("f6")]);
  await expect(played.black.page.locator(".event-strip")).toHaveText(
    /Friday <evening>.*Round 1 of 3/,
  );
  await expect(played.black.button(/Cancel game|Takeback|15 s/)).toHaveCount(0);
  await expectAccessible(played.black);
  await finish(played);

  const eve = await join("Eve");
  await eve.sees("will be paired in the next round");
  await expect(eve.page.getByRole("timer")).toBeVisible({ timeout: 2000 * GRACE_SECONDS });
  const waited = missed.black === cy ? missed.white : missed.black;
  await expect(waited.status).toHaveText(/You won.*Cy did not play, so you won by forfeit/);
  await expect(waited.page.getByRole("link", { name: "Review" })).toHaveCount(0);
  await waited.follow("Back to tournament");
  await waited.sees("Cy did not play, so you won by forfeit.");
  await cy.page.goto(link);
  await cy.sees("you are marked absent");
  await cy.press("Come back");
  await cy.sees("You forfeited your game");

  // The site is killed in the middle of the second round.
  await startNextRound();
  const second = await gamesOf(2);
  await Promise.all(second.map(open));
  const idle = Object.values(players).find((player) =>
    second.every(({ black, white }) => player !== black && player !== white),
  );
  await idle.page.goto(link);
  await idle.sees("You have a bye");
  await site.stop("SIGKILL");
  await idle.sees("Reconnecting");
  await site.start();
  for (const { black } of second) await black.play("e5");
  await Promise.all(second.map(finish));
  await idle.sees("Round 3 of 3 in");
  await idle.sees("Round 2 · You have a bye");

  await ada.page.goto(link);
  await ada.press("Pairings");
  await ada
    .button(/^Result of/)
    .first()
    .click();
  await ada.page.getByRole("radio", { name: /wins$/ }).last().check();
  await ada.press("Save");
  await idle.sees(/Changed a win for \w+ to a win for \w+\./);
  await idle.page.getByLabel("Write a message").fill("Last round!");
  await idle.keys("Enter");
  await ada.sees("Last round!");

  await startNextRound();
  const third = await gamesOf(3);
  await Promise.all(third.map(open));
  const wooden = third.find(({ black, white }) => black !== ada && white !== ada);
  await finish(third.find((game) => game !== wooden));
  await ada.page.goto(link);
  await ada.press("Pairings");
  await ada.page
    .locator("li", { has: ada.page.locator(".live") })
    .getByRole("button")
    .click();
  await ada.page.getByLabel("Play on a wooden board").check();
  await ada.press("Save");
  await expect(wooden.black.status).toHaveText(/On a wooden board.*You play Black against/);
  await ada.page.locator(".wooden-boards").getByRole("button").click();
  await ada.page.getByRole("radio", { name: /wins$/ }).first().check();
  await ada.press("Save");
  await expect(wooden.black.status).toHaveText(/You won.*You won against/);
  await wooden.black.follow("Back to tournament");
  await wooden.black.sees(/You finished in place \d of 5/);
  const { standings } = await site.get(route);
  // Six games and two byes.
  expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(8);
  const winner = standings[0].player.name;
  await expect(wooden.black.page.locator(".podium li").first()).toContainText(winner);
  await eve.page.goto(`${link}/projector`);
  await expect(eve.page.locator(".podium li").first()).toContainText(winner);
  await expect(eve.page.locator("header")).toHaveCount(0);
  await eve.page.goto(`${site.url}/player/${winner}`);
  await expect(eve.page.getByRole("link", { name: "Place 1 Friday <evening>" })).toBeVisible();
});
