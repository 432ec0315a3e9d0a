import { cellAt, everyCell, SIZE } from "../../src/board/cells";
import { expect, faultyWire, test } from "./fixtures";

const OVER = /You won|You lost/;

/** Plays whatever `choose` says until the game ends. */
async function playOut(player, choose) {
  for (;;) {
    await expect(player.status).toContainText(/Your turn|You won|You lost/);
    if (OVER.test(await player.status.textContent())) return;
    await player.play(await choose());
  }
}

test("a bot game starts with one click, and the bot beats aimless play", async ({ visit }) => {
  const player = await visit();
  await player.page.getByLabel("Level").selectOption("4");
  await player.press("Play");
  await expect(player.page.getByRole("region", { name: "White" })).toContainText("Bot 4");
  await playOut(player, async () => {
    const taken = await player.moves.allTextContents();
    return everyCell(SIZE)
      .map(cellAt)
      .find((cell) => !taken.includes(cell));
  });
  await expect(player.status).toContainText("White joined left and right");
  await player.press("Rematch");
  await expect(player.page.getByRole("region", { name: "Black" })).toContainText("Bot 4");
});

test("following the hints beats level 1, and the next level is suggested", async ({ visit }) => {
  const player = await visit();
  await player.page.getByLabel("Level").selectOption("1");
  await player.press("Play");
  await playOut(player, async () => {
    await player.press("Hint");
    await expect(player.status).toContainText("The engine would play");
    const [, cell] = (await player.status.textContent()).match(/play (\w+)\./);
    await player.seesAt(cell, "green");
    return cell;
  });
  await expect(player.status).toContainText("You won");
  await player.press("Try level 2");
  await expect(player.page.getByRole("region", { name: "White" })).toContainText("Bot 2");
});

test("a slow bot is shown thinking, and undo takes back its reply too", async ({ visit }) => {
  const wire = faultyWire();
  const player = await visit("/", wire);
  await player.press("Play");
  await expect(player.status).toContainText("Your turn");
  await expect(player.page.getByRole("region", { name: "White" })).toContainText("Match meBot 1.5");
  const isReply = ({ type, ply, game }) => (type === "moved" ? ply === 1 : game?.seq === 2);
  wire.down = (message) => !isReply(message) && message;
  await player.play("f6");
  await expect(player.status).toContainText("is thinking…");
  wire.down = (message) => message;
  await expect(player.moves).toHaveCount(2);

  await player.press("Undo");
  await expect(player.moves).toHaveCount(0);
  await player.seesAt("f6", "empty");
  await player.play("c3");
  await expect(player.moves).toHaveCount(2);
});
