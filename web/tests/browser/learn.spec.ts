import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("a beginner on a phone slips, recovers, finishes the course and meets level 1", async ({
  visit,
}) => {
  const learner = await visit("/learn", PHONE);
  const { page } = learner;
  const feedback = page.locator(".feedback p");
  const tap = (cell) => page.locator(`[data-cell=${cell}]`).tap();
  async function finish(title, choose) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    for (;;) {
      await expect(feedback).toContainText(/Your turn|Well done|all the same/);
      if (!(await feedback.textContent()).includes("Your turn")) break;
      await tap(await choose());
    }
    await page.getByRole("link", { name: "Next lesson" }).click();
  }
  async function hint() {
    await learner.press("Hint");
    await expect(feedback).toContainText("Try");
    return (await feedback.textContent()).match(/Try (\w+)/)[1];
  }

  await finish("Your edges", hint);
  await tap("b2");
  await expect(feedback).toContainText("b2 shares no side");
  await finish("Six neighbours", hint);

  await tap("a1");
  await expect(feedback).toContainText("a1 gives the win away Black has joined");
  await expectAccessible(learner);
  await learner.press("Take it back");
  await finish("Joining two chains", () => "c3");

  await page.goto(new URL("/learn", page.url()).href);
  for (const title of ["The bridge", "Blocking from a distance", "Edge templates", "Ladders"]) {
    await finish(title, hint);
  }
  await finish("Why there are no draws", () =>
    page.getByRole("gridcell", { name: "empty" }).last().getAttribute("data-cell"),
  );
  await expect(page.getByRole("link", { name: ", done" })).toHaveCount(8);

  await learner.follow("Part 2");
  await finish("Keeping your bridges", hint);
  await tap("a1");
  await expect(feedback).toContainText("a1 gives the win away");
  await tap(await hint());
  await learner.follow("Puzzles like this");
  await expect(page).toHaveURL(/puzzles\/\d+\?theme=edge/);

  await page.goto(new URL("/learn/play", page.url()).href);
  await learner.press("Play level 1");
  await expect(page.getByRole("region", { name: "White" })).toContainText("Bot 1");
});
