/** Input does what the player meant, and nothing else. */

import { expect, faultyWire, PHONE, test } from "./fixtures";

test("a click or a key that was aimed at the bot game is no move against a stranger", async ({
  visit,
}) => {
  const [wire, sent] = [faultyWire(), []];
  const [seeker, stranger] = [await visit("/", wire), await visit()];
  await seeker.press(/^10 min/);
  await seeker.press("Play");
  await seeker.play("f6");
  await expect(seeker.moves).toHaveCount(2);
  // As White, the seeker's input would be a premove.
  wire.up = (message) => {
    if (message.type === "move") sent.push(message.cell);
    return message;
  };
  const late = await seeker.pressAsItAppears(".with-chat .board", "", ["g", "7", "Enter"]);
  await stranger.press(/^10 min/);
  await late.pressed();
  await expect(stranger.status).toContainText(/Your turn|Black to move/);
  if ((await stranger.status.textContent()).includes("Your turn")) await stranger.play("a1");
  await seeker.play("c3");
  expect(new Set(sent)).toEqual(new Set(["c3"]));
});

test("a button that has just taken another's place ignores the press", async ({ startGame }) => {
  const [wire, sent] = [faultyWire(), []];
  const { black, white, play } = await startGame({ ...PHONE, before: wire.before });
  await play("f6 d7");
  wire.up = (message) => {
    if (/takeback|rematch/.test(message.type)) sent.push(message.type);
    return message;
  };
  const takeback = await black.pressAsItAppears(".actions button", "Accept");
  await white.press("Takeback");
  await takeback.pressed();
  await black.press("Decline");
  await white.press("Resign");
  await white.press("Yes, resign");

  await black.press("Rematch");
  await expect(black.button("Withdraw offer")).toBeVisible();
  const withdrawal = await black.pressAsItAppears(".actions button", "Rematch");
  await white.press("Decline");
  await withdrawal.pressed();
  await black.sees("The rematch is off");
  expect(sent).toEqual(["cancel_takeback", "rematch"]);
});

test("the keys go back to the board after chat, and Backspace corrects a cell", async ({
  startGame,
}) => {
  const { black, white } = await startGame();
  await black.keys("f", "6", "Backspace", "7", "Enter");
  await white.play("a1");
  await expect(black.moves).toHaveText(["f7", "a1"]);
  await black.keys("a", "1", "Enter");
  await black.sees("a1 already holds a stone.");
  await black.keys("c", "3", "Backspace", "Backspace", "Enter");

  const field = black.page.getByLabel("Write a message");
  await field.fill("😀".repeat(301));
  await expect(field).toHaveValue("😀".repeat(300));
  await black.keys("Enter", "Escape", "g", "4", "Enter");
  await white.sees("😀".repeat(300));
  await white.play("a2");
  await field.fill(`e${"\u0301".repeat(99)} https://example.org/h2/a1.png`);
  await black.keys("Enter");
  await black.click("a1");
  await black.keys("g", "5", "Enter");
  await expect(white.moves).toHaveText(["f7", "a1", "g4", "a2", "g5"]);
  const line = white.page.locator(".said-line p", { hasText: "example.org" });
  await expect(line).toHaveCSS("overflow", "hidden");
  await expect(line.getByRole("button")).toHaveCount(0);
});

test("on one device each quick press of Undo counts, and starting over always closes", async ({
  visit,
}) => {
  const pair = await visit("/local");
  for (const cell of ["a1", "b1", "c1", "d1", "e1"]) await pair.click(cell);
  await pair.button("Undo").click({ clickCount: 4 });
  await expect(pair.moves).toHaveText(["a1"]);
  for (const _ of ["with a stone", "with none"]) {
    await pair.press("New game");
    await pair.press("Yes, start over");
    await expect(pair.button("Undo")).toBeDisabled();
  }
});
