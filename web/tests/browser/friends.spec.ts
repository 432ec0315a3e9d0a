import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("a friend is found and challenged, and they chat, take a move back and keep score", async ({
  visit,
}) => {
  const [ada, bo] = [await visit("/friends"), await visit("/rules", PHONE)];
  await Promise.all([ada.signUp("Ada"), bo.signUp("Bo Li")]);
  await ada.page.getByLabel("Find a player").fill("bo");
  await ada.press("Follow");
  await ada.page.getByLabel("Find a player").clear();
  await ada.sees("Following · 1 online");
  await ada.press("Challenge");
  await ada.page.getByLabel("You play").selectOption("Black");
  await expectAccessible(ada);
  await ada.press("Send");
  await ada.sees("You have challenged Bo Li");

  await bo.follow("Challenge");
  await expectAccessible(bo);
  await bo.press("Accept and play");
  await ada.play("f6");
  await expect(bo.status).toContainText("Your turn");
  await bo.tap("d7");
  await bo.tap("d7");
  await ada.play("a1");
  await ada.page.getByLabel("Write a message").fill("Sorry, I meant e5");
  await ada.keys("Enter");
  await expect(bo.spoken).toContainText("Ada: Sorry, I meant e5");

  await ada.press("Takeback");
  await expect(bo.status).toContainText("asks to undo");
  await bo.press("Accept");
  await ada.seesAt("a1", "empty");
  await ada.play("e5");
  await ada.press("+15 s");
  await bo.sees("gave you 15 seconds");
  await bo.press("Takeback");
  await ada.press("Decline");
  await bo.sees("The takeback is off");
  await expectAccessible(bo);

  await bo.press("Resign");
  await bo.press("Yes, resign");
  await bo.press("Rematch");
  await ada.press("Accept");
  await expect(ada.page.getByRole("region", { name: "White" }).locator(".score")).toHaveText("1");
});

test("on a phone the buttons of every player line up, and stay put when pressed", async ({
  visit,
}) => {
  const ada = await visit("/friends", { ...PHONE, viewport: { width: 360, height: 640 } });
  for (const name of ["Bo", "Bonaventura Featherstone"]) await (await visit("/about")).signUp(name);
  await ada.signUp("Ada");
  await ada.page.getByLabel("Find a player").fill("bo");
  const buttons = ada.page.locator("search").getByRole("button", { name: "Challenge" });
  await expect(buttons).toHaveCount(2);
  const lefts = () =>
    buttons.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().left));
  const [left] = await lefts();
  await ada.button("Follow").first().click();
  await ada.sees("Unfollow");
  expect(await lefts()).toEqual([left, left]);
});

test("a challenge is declined, and a block from the profile stops the next", async ({
  visit,
  site,
}) => {
  const [ada, pest] = [await visit("/"), await visit("/")];
  await Promise.all([ada.signUp("Ada"), pest.signUp("Pest")]);
  async function challenge() {
    await pest.page.goto(`${site.url}/player/Ada`);
    await pest.press("Challenge");
    await pest.press("Send");
  }
  await challenge();
  await ada.page.goto(new URL("/inbox", ada.page.url()).href);
  await ada.page
    .getByRole("main")
    .getByRole("link", { name: /challenges you/ })
    .click();
  await ada.press("Decline");
  await pest.sees("Challenge declined");
  await ada.page.goto(`${site.url}/player/Pest`);
  await ada.press("Block");
  await expect(ada.button("Unblock")).toBeVisible();
  await challenge();
  await pest.sees("One of you has blocked the other");
});
