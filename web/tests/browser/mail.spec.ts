import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { expect, test } from "./fixtures";

import { PASSWORD } from "./visitor";

/** Undoes quoted-printable, which is how lettre sends long lines. */
function linkIn(mail) {
  const plain = mail.body.replaceAll("=\r\n", "").replaceAll("=3D", "=");
  return plain.match(/http:\S+/)[0];
}

test("reset links and reminders go through a real SMTP server, and only to a confirmed address", async ({
  site,
  visit,
}) => {
  const inbox = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope }, done) {
      inbox.push({ to: envelope.rcptTo.map(({ address }) => address), body: await text(stream) });
      done();
    },
  });
  await new Promise((listening) => smtp.listen(0, "127.0.0.1", listening));
  try {
    await site.stop();
    const smtpUrl = `smtp://127.0.0.1:${smtp.server.address().port}`;
    await site.start(
      "--public-url",
      site.url,
      "--smtp-url",
      smtpUrl,
      "--mail-from",
      "hex@club.test",
      "--site-name",
      "Riverside",
    );

    const owner = await visit("/register");
    const call = (method, path, data) =>
      owner.page.request.fetch(`${site.url}/api/v1/${path}`, { method, data });
    await call("POST", "accounts", { name: "Ada L", password: PASSWORD });
    const injected = await call("PUT", "me/email", {
      password: PASSWORD,
      email: "a@club.test\r\nBcc: b@club.test",
    });
    expect((await injected.json()).code).toBe("invalid_email");

    await owner.page.goto(`${site.url}/account`);
    await owner.page.getByText("Mail address").click();
    const form = owner.page.getByRole("form", { name: "Save address" });
    await form.getByLabel("Address").fill("ada@club.test");
    await form.getByLabel("Current password").fill(PASSWORD);
    await owner.press("Save address");
    await owner.sees("ada@club.test (unconfirmed)");
    for (const name of ["Ada L", "nobody"]) {
      expect((await call("POST", "password-resets", { name })).status()).toBe(204);
    }
    await owner.page.goto(linkIn(inbox[0]));
    await owner.press("Confirm");
    await owner.sees("Confirmed.");
    expect(inbox).toHaveLength(1);

    await owner.page.goto(`${site.url}/correspondence`);
    await owner.page.getByLabel("By mail").check();
    await owner.page.goto(site.url);
    const link = await owner.invite({ color: "White", clock: "3 days" });
    await owner.page.goto(`${site.url}/about`);
    const friend = await visit(link);
    await friend.press("Accept and play");
    await friend.playConfirmed("f6");
    await expect.poll(() => inbox.length).toBe(2);
    expect(linkIn(inbox.pop())).toBe(friend.page.url());

    const locked = await visit("/recover");
    await locked.page.getByRole("form", { name: "Send a link" }).getByLabel("Name").fill("ada l");
    await locked.press("Send a link");
    await expect
      .poll(() => inbox.map(({ to }) => to))
      .toEqual([["ada@club.test"], ["ada@club.test"]]);
    for (const outcome of ["Quick match", "has been used"]) {
      const reader = await visit(linkIn(inbox[1]));
      await reader.page.getByLabel("New password").fill("another few words");
      await reader.press("Set password");
      await reader.sees(outcome);
    }
    expect(
      (await call("POST", "sessions", { name: "Ada L", password: "another few words" })).ok(),
    ).toBe(true);
    expect(inbox.filter((mail) => !/^Subject:.*Riverside/m.test(mail.body))).toEqual([]);
  } finally {
    smtp.close();
  }
});
