import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { expect, expectAccessible, test } from "./fixtures";
import { PASSWORD } from "./visitor";

const WEB = resolve(import.meta.dirname, "../..");

test("the manual's client plays as a bot, with a token from the settings, until that is revoked", async ({
  visit,
  site,
}) => {
  const owner = await visit("/account");
  await owner.signUp("Robo");
  async function submit(section, action, label) {
    await owner.page.getByText(section, { exact: true }).click();
    const form = owner.page.getByRole("form", { name: action });
    if (label) await form.getByLabel("What it is for").fill(label);
    await form.getByLabel("Current password").fill(PASSWORD);
    await owner.press(action);
  }
  await submit("Bot account", "Make this a bot account");
  await expect(owner.page.getByText("Bot account", { exact: true })).toHaveCount(0);
  await submit("API tokens", "Make a token", "laptop");
  const token = await owner.page.getByLabel("Copy it now").inputValue();
  await expectAccessible(owner);

  const manual = await readFile(resolve(WEB, "../docs/api.md"), "utf8");
  const [, source] = manual.match(/```js\n(.+?)```/s);
  const env = { HEX_SITE: site.url, HEX_TOKEN: token };
  const bot = spawn(process.execPath, ["--input-type=module", "--eval", source], {
    cwd: WEB,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    await once(bot.stdout, "data");
    const guest = await visit("/friends");
    await guest.press("Challenge");
    await guest.page.getByLabel("You play").selectOption("Black");
    await guest.press("Send");
    await guest.play("f6");
    await expect(guest.moves).toHaveCount(2);
    await expect(guest.page.getByRole("region", { name: "White" })).toContainText("RoboBot");

    const stopped = once(bot, "exit");
    await owner.press("Revoke");
    await stopped;
  } finally {
    bot.kill();
  }
});
