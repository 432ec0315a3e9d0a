import { BLACK_WINS, expect, expectAccessible, PHONE, test } from "./fixtures";

const PASSWORD = "quiet lantern moss";

async function submit(visitor, action, fields) {
  const form = visitor.page.getByRole("form", { name: action, exact: true });
  for (const [label, text] of Object.entries(fields)) {
    await form.getByLabel(label, { exact: true }).fill(text);
  }
  await form.locator("[type=submit]").click();
}

async function follow(visitor, name) {
  const inMenu = await visitor.page.locator("nav a").getByText(name, { exact: true }).count();
  if (inMenu && (await visitor.button("Menu").isVisible())) await visitor.press("Menu");
  await visitor.page.getByRole("link", { name, exact: true }).first().click();
}

test("from guest to account to ranked game to leaderboard", async ({ visit }) => {
  const players = { Zoë: await visit(), 李明: await visit("/", PHONE) };
  for (const [Name, player] of Object.entries(players)) {
    await player.seekRanked();
    await submit(player, "Sign up", { Name, Password: "password123" });
    await player.sees("That password is easy to guess. This is a very common password.");
    await submit(player, "Sign up", { Password: PASSWORD });
    if (Name === "Zoë") await player.sees("Looking for an opponent 0:0");
  }
  await expect(players.Zoë.status).toContainText("Win +");
  const zoeIsBlack = (await players.Zoë.status.textContent()).includes("Your turn");
  const names = zoeIsBlack ? ["Zoë", "李明"] : ["李明", "Zoë"];
  const [black, white] = names.map((name) => players[name]);
  await expect(black.status).toContainText("Win +14, loss −26");
  await expect(white.status).toContainText("Win +26, loss −14");

  for (const [ply, cell] of BLACK_WINS.split(" ").entries())
    await [black, white][ply % 2].play(cell);
  await expect(white.page.getByRole("region", { name: "Black" })).toContainText("1500? +14");
  await expect(white.page.getByRole("region", { name: "White" })).toContainText("1500? −14");

  await players.李明.page.reload();
  await follow(players.李明, "New game");
  await players.李明.sees("Save your recovery codes");

  await white.follow("Leaderboard");
  await expect(white.page.locator("tbody tr")).toHaveText([
    `1${names[0]} provisional1514?1`,
    `2${names[1]} provisional1486?1`,
  ]);
  await expect(white.page.locator("tr.own")).toContainText(names[1]);
  await expectAccessible(white);

  await follow(white, names[0]);
  await expect(white.page.getByRole("img", { name: "Rating from 1500 to 1514" })).toBeVisible();
  await expect(white.page.getByRole("region", { name: "Against you" })).toContainText(
    "1 won, 0 lost",
  );
  await expect(white.page.locator(".history-row")).toContainText("Won +14");
  await expectAccessible(white);
  await white.page.getByLabel("Result").selectOption("Lost");
  await white.sees("No finished games to show");
});

test("a guest who signs in keeps the game under way, and can sign out everywhere", async ({
  visit,
  startGame,
}) => {
  const laptop = await visit("/register");
  await submit(laptop, "Sign up", { Name: "Ada", Password: PASSWORD });
  await laptop.sees("Save your recovery codes");
  const { black, white, play } = await startGame();
  await play("f6 d7");

  await follow(black, "Sign in");
  await submit(black, "Sign in", { Name: " ADA ", Password: PASSWORD });
  await expect(white.page.getByRole("region", { name: "Black" })).toContainText("Ada");
  await expect(black.page.getByRole("navigation")).toContainText("Ada");
  await black.page.getByRole("link", { name: "Your game" }).click();
  await play("e5");

  await laptop.page.goto(new URL("/register", laptop.page.url()).href);
  await laptop.sees("You are signed in as Ada");
  await expect(laptop.page.getByRole("form")).toHaveCount(0);
  await follow(laptop, "Ada");
  await follow(laptop, "Account settings");
  await laptop.sees("8 codes left");
  await expectAccessible(laptop);
  await laptop.press("Sign out everywhere");
  for (const tab of [laptop, black]) {
    await expect(tab.page.getByRole("navigation")).toContainText("Sign in");
  }

  await expect(laptop.page.getByText("You were signed out")).toHaveCount(0);
  await expect(black.status).toContainText("You were signed out");
  await black.page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await submit(black, "Sign in", { Password: PASSWORD });
  await play("c3 g7");
});

test("when the answer to Sign up is lost, a second press signs in and shows recovery codes", async ({
  visit,
  site,
}) => {
  const ada = await visit("/register");
  async function loseAnswer(route) {
    // Not through the browser, which would keep the new cookie.
    const { cookie } = await route.request().allHeaders();
    const headers = { cookie, "content-type": "application/json" };
    await fetch(route.request().url(), {
      method: "POST",
      headers,
      body: route.request().postData(),
    });
    await route.abort();
  }
  await ada.page.route("**/api/v1/accounts", loseAnswer, { times: 1 });
  await submit(ada, "Sign up", { Name: "Ada", Password: PASSWORD });
  await ada.sees("cannot be reached");
  await submit(ada, "Sign up", {});
  await expect(ada.page.locator(".codes li")).toHaveCount(8);
  await ada.page.goto(`${site.url}/account`);
  await ada.sees("8 codes left");
});

test("a recovery code sets a new password, and the account can be exported and deleted", async ({
  visit,
}) => {
  const before = await visit("/register");
  await submit(before, "Sign up", { Name: "Ada", Password: PASSWORD });
  const code = await before.page.locator(".codes li").first().textContent();

  const owner = await visit("/recover");
  const next = "another few words";
  await submit(owner, "Set password", { Name: "ada", "Recovery code": code, "New password": next });
  await owner.sees("Your new password is set");
  await before.sees("You were signed out");
  await follow(owner, "Ada");
  await follow(owner, "Account settings");
  await owner.sees("7 codes left");
  await owner.page.getByText("Your data").click();
  const download = owner.page.waitForEvent("download");
  await follow(owner, "Download my profile and games");
  expect((await download).suggestedFilename()).toBe("hex-export.json");

  await owner.page.getByText("Delete account").click();
  await submit(owner, "Delete my account", { "Current password": PASSWORD });
  await owner.sees("That is not your current password");
  await submit(owner, "Delete my account", { "Current password": next });
  await owner.sees("Your account has been deleted");
  await expect(owner.page.getByRole("navigation")).toContainText("Sign in");
});
