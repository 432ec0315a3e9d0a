import { expect, expectAccessible, test } from "./fixtures";
import { PASSWORD } from "./visitor";

test("what happens in a game while its player is elsewhere reaches their inbox", async ({
  visit,
  site,
}) => {
  const ada = await visit();
  const bo = await visit(await ada.invite({ clock: "1 day" }));
  await bo.signUp("Bo");
  await bo.press("Accept and play");
  await ada.playConfirmed("f6");
  await bo.playConfirmed("d7");
  const badge = ada.page.locator("header").getByRole("link", { name: /^Inbox/ });
  const toast = ada.page.locator(".notices");
  await ada.follow("Hex");
  await ada.sees("Your games");
  await expect(badge).toHaveCount(0);

  await bo.page.getByLabel("Write a message").fill("Oops");
  await bo.keys("Enter");
  await expect(toast).toHaveText("Bo wrote to you in your game.");
  await expectAccessible(ada);
  await bo.press("Takeback");
  await expect(badge).toHaveText("Inbox 2");
  await expect(ada.page.locator(".unfinished").getByRole("img", { name: "Unread" })).toBeVisible();
  await ada.follow("Bo asked to take back a move.");
  await expect(badge).toHaveCount(0);
  await ada.press("Decline");

  await ada.page.goto("about:blank");
  await bo.press("Resign");
  await bo.press("Yes, resign");
  await bo.press("Rematch");
  await expect(bo.status).toContainText("It waits a week");
  await ada.page.goto(`${site.url}/me`);
  await expect(badge).toHaveText("Inbox 2");
  await expect(ada.page.locator(".history-row").getByRole("img", { name: "Unread" })).toBeVisible();
  await badge.click();
  await expect(badge).toHaveCount(0);
  const list = ada.page.locator(".inbox");
  await expect(list.getByRole("link")).toContainText([
    "Bo offered you a rematch.",
    "You won against Bo, who resigned.",
    "Bo asked to take back a move.",
    "Bo wrote to you in your game.",
  ]);
  await expect(list.getByRole("img", { name: "Unread" })).toHaveCount(2);
  await expectAccessible(ada);

  await bo.page.request.delete(`${site.url}/api/v1/me`, { data: { password: PASSWORD } });
  await ada.follow("You won against");
  await ada.sees("Deleted player");
  await expect(ada.page.getByRole("link", { name: "New game" })).toBeVisible();
  await expect(ada.button(/Rematch|Accept/)).toHaveCount(0);
});
