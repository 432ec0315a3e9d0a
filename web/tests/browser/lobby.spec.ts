import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("two members meet in the lobby's chat, and one challenges the other to a ranked game", async ({
  visit,
}) => {
  const [ada, bo] = [await visit("/", PHONE), await visit()];
  await bo.signUp("Bo");
  await ada.signUp("Ada");
  for (const member of [ada, bo]) {
    await member.press("Lobby chat");
    await member.sees("No messages yet");
  }
  await bo.page.getByLabel("Write a message").fill("Anyone for <b>a game</b>?");
  await bo.keys("Enter");
  await ada.sees("Anyone for <b>a game</b>?");
  await expectAccessible(ada);

  await ada.page.getByRole("article", { name: "Bo" }).getByText("Challenge").click();
  const sheet = ada.page.getByRole("dialog");
  await sheet.getByLabel("Ranked").check();
  await expect(sheet.getByLabel(/You play|Private/)).toHaveCount(0);
  await ada.press("Send");
  await bo.follow("Ranked challenge");
  await bo.sees("this game changes both ratings");
  await bo.sees("10 minutes each, plus 10 seconds per move");
  await bo.press("Accept and play");
  for (const player of [ada, bo]) await expect(player.status).toContainText("Win +");
});
