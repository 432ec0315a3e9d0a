import { expect, expectAccessible, test } from "./fixtures";

test.use({ serviceWorkers: "allow" });

test("correspondence games wait through a restart, and the next is one press away", async ({
  visit,
  site,
}) => {
  const ada = await visit("/correspondence");
  await ada.press(/^3 days/);
  await expect(ada.button(/^3 days/)).toHaveAttribute("aria-pressed", "true");
  await ada.page.goto(site.url);
  const link = await ada.invite({ color: "Black", clock: "1 day" });
  await ada.page.goto("about:blank");

  const bo = await visit(link);
  await bo.press("Accept and play");
  await expect(bo.status).toContainText("Black to move");
  await bo.page.goto(`${site.url}/correspondence`);
  await bo.press(/^3 days 1 waiting/);
  await expect(bo.status).toContainText("for a first move");
  // The colours of a seek are tossed for.
  if ((await bo.status.textContent()).includes("Your turn")) await bo.playConfirmed("c3");
  await bo.page.goto(`${site.url}/rules`);

  await site.stop("SIGKILL");
  await site.start();
  await ada.page.goto(`${site.url}/correspondence`);
  await ada.sees("Your turn · 2");
  await expectAccessible(ada);
  await ada.follow("Next game");
  await ada.sees("Casual · 1 day");
  await ada.playConfirmed("f6");
  await ada.follow("Next game");
  await ada.sees("Casual · 3 days");
  await ada.playConfirmed("d4");

  await Promise.all([ada.signUp("Ada"), bo.signUp("Bo")]);
  const rival = await visit("/player/Bo");
  await rival.signUp("Cy");
  await rival.press("Challenge");
  await rival.press("Send");
  await bo.page.setViewportSize({ width: 320, height: 500 });
  await expect(bo.page.locator("header .chip")).toHaveText(["Challenge", "Your turn · 2"]);
  await expect(bo.button("Menu")).toBeInViewport({ ratio: 1 });
  await bo.follow("Your turn · 2");
  await bo.playConfirmed("d7");
  await expect(bo.page.getByRole("timer").first()).toHaveText("23h 59m");
  await ada.sees("It is your turn against");
  await expectAccessible(bo);
});

test("a push message becomes a notification", async ({ visit, site }) => {
  const { page } = await visit("/correspondence");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const [worker] = page.context().serviceWorkers();
  // The headless shell shows no notifications, so this notes what the worker asks for.
  const shown = worker.evaluate(
    (data) =>
      new Promise((resolve) => {
        registration.showNotification = async (title, { body, tag, renotify }) =>
          resolve([title, body, tag, renotify]);
        dispatchEvent(new PushEvent("push", { data }));
      }),
    JSON.stringify({ title: "Hex", body: "Your turn", path: "/game/a" }),
  );
  expect(await shown).toEqual(["Hex", "Your turn", "/game/a", true]);
  expect(worker.url()).toBe(`${site.url}/worker.js`);
});
