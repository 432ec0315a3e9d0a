import { BLACK_WINS, expect, expectAccessible, PHONE, test } from "./fixtures";
import { PASSWORD } from "./visitor";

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
  await other.page.getByLabel("原因").fill("Insults in chat");
  await other.press("封禁");
  await other.press("确定封禁");
  await other.sees("没有待处理的举报");
  await expect(white.page.getByRole("navigation")).toContainText("Sign in");
  await expect(black.status).toContainText("You won");
  await black.sees("Nice move!");
  await expect(black.page.locator(".lines")).not.toContainText("Only a fool");

  const ruling = white.page.getByRole("region", { name: "From the moderators" });
  await expect(ruling).toContainText(/banned you.*The reason: Insults in chat/);
  await expect(white.page.getByText("You were signed out")).toHaveCount(0);
  await white.press("OK");
  await white.follow("Sign in");
  await white.page.getByLabel("Password").fill(PASSWORD);
  await white.press("Sign in");
  await white.sees("has banned this account. The reason: Insults in chat");
  await white.page.goto(`${site.url}/player/Rude`);
  await white.sees("A moderator has banned this player");
});

test("a block takes the other's lines off the screen, and refuses a rematch", async ({
  startGame,
}) => {
  const { black, white } = await startGame();
  await Promise.all([black.signUp("Ada"), white.signUp("Pest")]);
  await white.page.getByLabel("Write a message").fill("Hurry up");
  await white.keys("Enter");
  await black.press("Report Pest");
  await black.page.getByLabel("Block them too").check();
  await black.press("Send report");
  await expect(black.page.locator(".said-line")).toHaveCount(0);
  await black.press("Cancel game");
  await white.press("Rematch");
  await white.sees("One of you has blocked the other");
  await expect(white.button("Rematch")).toHaveCount(0);
});

test("a guest who is muted while away is told on coming back, and can be found again", async ({
  visit,
  site,
}) => {
  const [guest, moderator] = [await visit("/about"), await visit("/about")];
  const { id, name } = await (await guest.page.request.get(`${site.url}/api/v1/me`)).json();
  await guest.page.goto("about:blank");
  await moderator.signUp("Mo");
  await site.operator("moderator", "Mo");
  const data = { player: id, reason: "abuse", comment: "" };
  await moderator.page.request.post(`${site.url}/api/v1/reports`, { data });
  await moderator.page.goto(`${site.url}/moderation`);
  await moderator.sees("You were made a moderator");
  await moderator.press("OK");
  const choice = moderator.page.getByRole("combobox", { name: "Ruling" });
  await expect(choice.getByRole("option")).toHaveText(["Dismiss", "Mute", "Ban"]);
  await choice.selectOption("Ban");
  await moderator.page.getByLabel("Reason").fill("Spam");
  await moderator.press("Ban");
  await moderator.press("Cancel");
  await moderator.sees("Nobody was banned");
  await choice.selectOption("Mute");
  await moderator.page.getByLabel("Hours").fill("168");
  await moderator.page.getByLabel("Note").fill("Watch this one");
  await moderator.press("Mute");
  await moderator.sees(`Mo muted ${name} for 7 days.`);

  await guest.page.goto(site.url);
  const ruling = guest.page.getByRole("region", { name: "From the moderators" });
  await expect(ruling).toContainText(/cannot chat until .*\d{4}.* The reason: Spam/);
  await expect(ruling).not.toContainText("Watch this one");
  await expectAccessible(guest);
  await guest.press("OK");
  await expect(guest.page.getByRole("link", { name: /^Inbox/ })).toHaveCount(0);

  await moderator.press(`Open ${name}`);
  await expect(moderator.page.getByRole("region", { name })).toContainText(
    /Muted until.*Note: Watch this one/,
  );
  await expectAccessible(moderator);
  await moderator.press("Lift the mute");
  await moderator.sees("Nobody is muted or banned");
  await expect(ruling).toContainText("lifted your mute");
});

test("a refund is told to whoever lost the points, and shows on their chart", async ({
  visit,
  site,
}) => {
  const [ada, bo, moderator] = [await visit(), await visit(), await visit("/about")];
  for (const [player, name] of [
    [ada, "Ada"],
    [bo, "Bo"],
  ]) {
    await player.signUp(name);
    await player.seekRanked();
  }
  await expect(ada.status).toContainText("Win +");
  const adaIsBlack = (await ada.status.textContent()).includes("Your turn");
  const [black, white, cheat] = adaIsBlack ? [ada, bo, "Ada"] : [bo, ada, "Bo"];
  for (const [ply, cell] of BLACK_WINS.split(" ").entries())
    await [black, white][ply % 2].play(cell);
  await white.page.goto(`${site.url}/me`);
  await expect(white.page.getByRole("img", { name: "Rating from 1500 to 1486" })).toBeVisible();

  await moderator.signUp("Mo");
  await site.operator("moderator", "Mo");
  await moderator.page.goto(`${site.url}/moderation`);
  await moderator.press("OK");
  await moderator.page.getByLabel("Any account, by name").fill(cheat);
  await moderator.press("Find");
  await moderator.page.getByRole("combobox", { name: "Ruling" }).selectOption("refund");
  await moderator.sees("would get back 14 rating points");
  await moderator.press("Refund ratings");
  await moderator.sees(`Mo gave 14 rating points back to those who lost to ${cheat}.`);

  await white.sees("gave you back 14 rating points");
  await white.page.reload();
  await expect(white.page.getByRole("img", { name: "Rating from 1500 to 1500" })).toBeVisible();
});
