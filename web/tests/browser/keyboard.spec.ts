import { BLACK_WINS, expect, test } from "./fixtures";

/** Presses Tab until the focus is on `target`. */
async function tabTo(visitor, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await visitor.keys("Tab");
  }
  throw new Error("Tab never got there");
}

test("a whole game is played by keyboard alone, and told to a screen reader", async ({ visit }) => {
  const black = await visit();
  const form = black.page.getByRole("form", { name: "Play a friend" });
  await tabTo(black, form.getByLabel("You play"));
  await black.keys("b");
  await tabTo(black, black.button("Get a link"));
  await black.keys("Enter");
  const white = await visit(await black.page.getByLabel("Invite link").inputValue());
  await tabTo(white, white.button("Accept and play"));
  await white.keys("Enter");

  const cell = (name) => black.page.getByRole("gridcell", { name, exact: true });
  await expect(black.page.getByRole("gridcell")).toHaveCount(121);
  await tabTo(black, cell("f6, empty"));
  // Black steers with the arrows, and White types each cell's name.
  await black.keys("Home", ...Array(7).fill("ArrowUp"));
  for (const [ply, move] of BLACK_WINS.split(" ").entries()) {
    const [mover, other] = ply % 2 === 0 ? [black, white] : [white, black];
    await expect(mover.status).toContainText("Your turn");
    await mover.keys(...(mover === black ? ["Enter", "ArrowDown"] : [...move, "Enter"]));
    await expect(other.spoken).toContainText(`${ply % 2 ? "White" : "Black"} played ${move}.`);
  }
  await expect(black.spoken).toContainText("You wonYou joined top and bottom.");
  await expect(white.spoken).toContainText("You lost");
  await expect(cell("a11, Black, last move, winning chain")).toBeFocused();
  await expect(cell("b10, White")).toHaveCount(1);

  await tabTo(white, white.button("Rematch"));
  await white.keys("Enter");
  await expect(black.spoken).toContainText("Your opponent wants a rematch.");
  await tabTo(black, black.button("Accept"));
  await black.keys("Enter");
  await expect(white.status).toContainText("Your turn");
});

test("a screen reader's click plays the cell that it names, and resigning keeps the focus", async ({
  visit,
}) => {
  const player = await visit();
  await player.set("Always");
  await player.press("Play");
  await player.page.getByRole("gridcell", { name: "k2, empty" }).evaluate((cell) => cell.click());
  await expect(player.moves).toHaveText(["k2", /\w+/]);
  await player.keys(..."a12", "Enter");
  await player.sees("There is no cell a12.");
  await expect(player.moves).toHaveCount(2);
  await tabTo(player, player.button("Resign"));
  await player.keys("Enter");
  await expect(player.button("Play on")).toBeFocused();
  await player.keys("Escape");
  await expect(player.button("Resign")).toBeFocused();
  await player.keys("Enter", "Shift+Tab", "Enter");
  await expect(player.spoken).toContainText("You resigned.");
});
