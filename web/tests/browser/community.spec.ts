import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("friends chat, a coordinate lights up, and a report ends in a ban", async ({
  startGame,
  visit,
  site,
}) => {
  const { black, white, link, play } = await startGame(PHONE);
  await white.signUp("Rude");
  await play("f6 d7");
  await white.page.getByLabel("Write a message").fill("<i>Only a fool</i> misses E5");
  await white.keys("Enter");
  await expect(black.spoken).toContainText("Rude: <i>Only a fool</i> misses E5");
  await expect(white.page.getByLabel("Write a message")).toHaveValue("");
  await black.press(/^Chat.*unread/);
  await black.button("E5").tap();
  await black.button("E5").hover();
  await black.page.mouse.move(0, 0);
  await black.seesAt("e5", "green");

  const other = await visit(link, { locale: "zh-CN" });
  await other.press("好棋！");
  await expect(other.page.locator(".said-line")).toHaveText(/好棋！$/);
  await expectAccessible(other);

  await black.press("Report Rude");
  await expectAccessible(black);
  await black.press("Send report");
  await black.sees("A moderator will look at it");

  await other.signUp("Mo");
  await site.operator("moderator", "Mo");
  await other.page.goto(`${site.url}/account`);
  await other.page.getByRole("link", { name: "社区管理" }).click();
  await other.sees("Only a fool");
  await expectAccessible(other);
  await other.page.getByLabel("处理方式").selectOption("ban");
  await other.press("封禁");
  await other.sees("没有待处理的举报");
  await expect(white.page.getByRole("navigation")).toContainText("Sign in");
  await expect(black.status).toContainText("You won");
  await black.sees("Nice move!");
});
