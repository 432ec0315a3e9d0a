import { BLACK_WINS, expect, expectAccessible, faultyWire, test } from "./fixtures";

/** Counts sounds and drawings of a board, in `window.counts`. */
function count({ page }) {
  return page.addInitScript(() => {
    window.counts = { stones: 0, notes: 0, drawings: 0 };
    for (const [name, { prototype }, method] of [
      ["stones", AudioBufferSourceNode, "start"],
      ["notes", OscillatorNode, "start"],
      ["drawings", CanvasRenderingContext2D, "clearRect"],
    ]) {
      const original = prototype[method];
      prototype[method] = function (...values) {
        window.counts[name]++;
        return original.apply(this, values);
      };
    }
  });
}

const counted = ({ page }, name) => page.evaluate((key) => window.counts[key], name);

test("a premove is played for its own ply, and dropped if its cell is taken", async ({
  startGame,
}) => {
  const { black, white } = await startGame();
  await black.play("f6");
  await black.click("e5");
  await black.seesAt("e5", "ghost");
  await white.play("d7");
  await expect(white.moves).toHaveText(["f6", "d7", "e5"]);

  await black.click("c3");
  await expect(black.status).toContainText("Premove: c3");
  await white.play("c3");
  await black.play("g7");

  await black.click("h8");
  await expect(black.status).toContainText("Premove: h8");
  await black.board.click({ button: "right" });
  await white.play("a1");
  await black.play("b2");
  await expect(white.moves).toHaveText(["f6", "d7", "e5", "c3", "g7", "a1", "b2"]);
});

test("the tab shows the turn, stones sound until muted, and low time warns", async ({
  startGame,
}) => {
  const wire = faultyWire();
  const { black, play } = await startGame({
    before: async (it) => Promise.all([wire.before(it), count(it)]),
  });
  const icon = black.page.locator("link[rel=icon]");
  await expect(black.page).toHaveTitle("Your turn · Hex");
  await expect(icon).toHaveAttribute("href", "/icon-turn.svg");
  await play("f6");
  await expect(black.page).toHaveTitle("White to move · Hex");
  await expect(icon).toHaveAttribute("href", "/icon.svg");

  const notes = await counted(black, "notes");
  wire.down = (message) =>
    message.remaining_ms
      ? { ...message, remaining_ms: { black: 19_000, white: 600_000 } }
      : message;
  await play("d7");
  await expect(black.page.getByRole("timer").last()).toHaveText(/^0:\d\d\.\d$/);
  await expect(black.spoken).toContainText(/Low time: \d+ seconds left/);
  expect(await counted(black, "stones")).toBe(2);
  expect(await counted(black, "notes")).toBeGreaterThan(notes);
  await expectAccessible(black);

  await black.follow("About");
  await expect(icon).toHaveAttribute("href", "/icon-turn.svg");
  await black.page.getByRole("link", { name: "Your turn" }).click();

  await black.press("Sound");
  await play("e5 c3");
  expect(await counted(black, "stones")).toBe(2);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`with ${reducedMotion} motion a stone is drawn in the next frame, and an idle board draws nothing`, async ({
    startGame,
  }) => {
    const { black, play } = await startGame({ before: count, reducedMotion });
    await play("f6 d7");
    const { drawings, red } = await black.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const clock = document.querySelector(".near [role=timer]");
      // The clock's ticks mark time here: two with no drawing between them mean that it is idle.
      async function untilIdle(tick) {
        for (let before = -1; before !== window.counts.drawings; ) {
          before = window.counts.drawings;
          const shown = tick.textContent;
          while (tick.textContent === shown) await frame();
          for (let frames = 0; frames < 15; frames++) await frame();
        }
      }
      await untilIdle(clock);
      const before = window.counts.drawings;
      const [cell, canvas] = ["[data-cell=j9]", ".board canvas"].map((it) =>
        document.querySelector(it),
      );
      const [at, origin] = [cell, canvas].map((it) => it.getBoundingClientRect());
      cell.click();
      // Preact renders in a microtask, as it does after a real click.
      await Promise.resolve();
      await frame();
      const [x, y] = [at.x - origin.x + at.width * 0.75, at.y - origin.y + at.height / 2];
      const [red] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      await untilIdle(document.querySelector(".far [role=timer]"));
      return { drawings: window.counts.drawings - before, red };
    });
    expect(red).toBeLessThan(70);
    if (reducedMotion === "reduce") expect(drawings).toBe(1);
    else expect(drawings).toBeGreaterThanOrEqual(1);
  });
}

test("settings and game options are remembered", async ({ visit }) => {
  const player = await visit();
  await player.set("Dark", "High contrast", "Choose a move before your turn");
  await player.page.getByLabel("Level").selectOption("3");
  await player.page.reload();
  await expect(player.page.getByLabel("Level")).toHaveValue("3");
  await expect(player.page.locator("body")).toHaveCSS("background-color", "rgb(24, 23, 21)");
  await player.press("Settings");
  await expect(player.page.getByLabel("High contrast")).toBeChecked();
  await expect(player.page.getByLabel("Choose a move before your turn")).not.toBeChecked();
  await expectAccessible(player);
});

test("two people play on one device, through a reload and an undo", async ({ visit }) => {
  const pair = await visit("/", { reducedMotion: "no-preference" });
  await pair.page.getByRole("link", { name: "play on this device" }).click();
  await pair.click("f6");
  await expect(pair.status).toContainText("White to move");
  await pair.page.reload();
  await pair.press("Undo");
  for (const cell of BLACK_WINS.split(" ")) await pair.click(cell);
  await expect(pair.status).toContainText("Black won");
  await pair.seesAt("a5", "green", { centre: true });
  await pair.click("k11");
  await expect(pair.moves).toHaveCount(21);
  await pair.press("New game");
  await expect(pair.moves).toHaveCount(0);
});
