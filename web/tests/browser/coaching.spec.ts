import { expect, expectAccessible, faultyWire, PHONE, test } from "./fixtures";

/** Black's column f and White's row 6 each lack only f6, and Black is to play. */
const BOTH_NEED_F6 = "f1 a6 f2 b6 f3 c6 f4 d6 f5 e6 f7 g6 f8 h6 f9 i6 f10 j6 f11 k6";

/** Makes the home page's bot game start from these moves, as Black against the strongest level. */
function startingFrom(moves) {
  const wire = faultyWire();
  const game = { type: "play_bot", level: 8, color: "black", clock: null, moves: moves.split(" ") };
  wire.up = (message) => (message.type === "play_bot" ? game : message);
  return wire;
}

async function tapTwice(player, cell) {
  await player.tap(cell);
  await player.sees(`Press ${cell} again`);
  await player.tap(cell);
}

test("a new guest on a phone loses, learns why, and solves the puzzle made from that game", async ({
  visit,
}) => {
  const player = await visit("/", { ...PHONE, before: startingFrom(BOTH_NEED_F6).before });
  const { page } = player;
  await player.press("Play");
  await expect(player.status).toContainText("Your turn");
  await tapTwice(player, "c3");
  await expect(player.status).toContainText("You lost");

  await player.follow("Review");
  const moment = page.getByRole("region", { name: "This move" });
  await expect(moment).toContainText("Can you find the better move?", { timeout: 60_000 });
  await expect(page.getByRole("heading", { name: "Review" })).toBeInViewport();
  await expect(player.button("Show me")).toBeInViewport({ ratio: 1 });
  await expect(moment).not.toContainText("f6");
  await tapTwice(player, "h9");
  await expect(moment).toContainText("The engine did not choose h9.");
  await tapTwice(player, "f6");
  await expect(moment).toContainText(/Yes, f6! Only f6 could have stopped .+ threat to win\./);
  await expect(moment).toContainText("your chances of winning fell from 100% to 0%");
  await expectAccessible(player);

  await player.follow("Win from move 21");
  await player.sees("Black to play and win");
  await tapTwice(player, "f6");
  await player.sees("Solved");
  await player.follow("All puzzles");
  await player.sees("1 puzzle will come back on a later day.");
});

test("training wheels warn of an attacked bridge, and fade once attacks are answered unaided", async ({
  visit,
}) => {
  const player = await visit("/", {
    async before(visitor) {
      await visitor.page.clock.install();
      await visitor.page.addInitScript(() =>
        localStorage.setItem("hex.options.bridges", JSON.stringify({ unaided: 4 })),
      );
      await startingFrom("f6 a1 g4 g5").before(visitor);
    },
  });
  const answer = player.page.locator("[data-cell=f5]");
  await player.press("Play");
  await player.press("Bridges");
  await player.sees("A bridge is two stones");
  await player.page.reload();
  await player.sees("Your bridge is attacked. Can you save it?");
  await player.page.clock.runFor(3000);
  await player.sees("Your bridge is attacked. Play f5 to save it.");
  await expect(answer).toHaveAccessibleName(/!/);

  // After a reload the same attack is new, and time stands still until it is answered.
  await player.press("Bridges");
  await player.page.reload();
  await expect(player.status).toContainText("Your turn");
  await player.page.clock.pauseAt(await player.page.evaluate(() => Date.now() + 1000));
  await player.press("Bridges");
  await player.sees("A bridge is two stones");
  await player.page.clock.runFor(200);
  await player.click("f5");
  await player.page.clock.resume();
  await player.sees("You have saved 5 bridges without being shown how.");
  await player.press("Fade the lines");
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
});
