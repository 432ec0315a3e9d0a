import { readFile } from "node:fs/promises";
import { cellAt, everyCell, SIZE } from "../../src/board/cells";
import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { Visitor } from "./visitor";

const LITTLE_GOLEM =
  "(;FF[4]PB[Zoë]PW[<b>grin:]]SZ[11]RE[W]SO[https://www.littlegolem.net];W[db];B[swap];W[ff];B[he];W[resign])";

const cell = ({ page }, name) => page.locator(`[data-cell=${name}]`);

async function download({ page }, name) {
  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name }).click();
  return readFile(await (await saved).path());
}

test("a game lost to a bot is reviewed, and tried again from its turning point", async ({
  visit,
}) => {
  const player = await visit();
  const { page } = player;
  await page.getByLabel("Level").selectOption("6");
  await player.press("Play");
  for (let first = true; ; first = false) {
    await expect(player.status).toContainText(/Your turn|You lost/);
    if ((await player.status.textContent()).includes("You lost")) break;
    const taken = await player.moves.allTextContents();
    const free = everyCell(SIZE).map(cellAt);
    await player.play(first ? "f6" : free.find((name) => !taken.includes(name)));
  }
  const moves = await player.moves.allTextContents();

  await page.getByRole("link", { name: "Review" }).click();
  const heading = page.getByRole("heading", { name: /Where it was lost/ });
  const ply = Number((await heading.textContent({ timeout: 60_000 })).match(/\d+/)) - 1;
  await player.press("Show me");
  await player.sees(`With ${moves[ply]}, your chances of winning fell`);
  const [, better] = (await page.getByText(/^.?Better: /).textContent()).match(/Better: (\w+)/);
  await expectAccessible(player);

  await player.press("Try again as Black");
  await expect(player.status).toContainText("Your turn");
  await expect(player.moves).toHaveText(moves.slice(0, ply));
  await expect(page.getByRole("region", { name: "White" })).toContainText("Bot 6");
  await player.play(better);
  await expect(player.moves).toHaveCount(ply + 2);
});

test("a Little Golem file with a swap is imported, varied, shared and exported", async ({
  visit,
}) => {
  const student = await visit("/study");
  const { page } = student;
  await student.press("Import");
  await page.getByLabel("Paste a game").fill("c2 f6\nc2");
  await student.press("Open");
  await student.sees("Move 3, on line 2: c2 already holds a stone.");
  await expectAccessible(student);
  const file = {
    name: "game.hsgf",
    mimeType: "text/plain",
    buffer: Buffer.from(LITTLE_GOLEM, "latin1"),
  };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(student.moves).toHaveText(["d2", "swap", "f6", "h5", "resign"]);
  await student.sees("Zoë");
  await student.sees("<b>grin:]");
  await student.seesAt("b4", "white");
  await student.seesAt("f6", "black");
  await expect(cell(student, "d2")).toHaveAccessibleName(/empty/);

  await student.keys("Home", "ArrowRight");
  await student.seesAt("d2", "black");
  await student.keys("ArrowRight", "ArrowRight", "c", "9", "Enter", "Escape");
  await expect(page.getByRole("group", { name: "Variation" })).toContainText("c9");
  await student.keys("ArrowUp");
  await student.seesAt("h5", "white");
  await student.keys("ArrowDown");
  await student.press("Numbers");
  await expect(cell(student, "c9")).toHaveAccessibleName("c9, White, last move, 4");
  await expect(page.locator(".evaluation")).toContainText(/(Black|White) \d+%/);
  await expect(page.getByRole("gridcell", { name: /empty, \d+%/ }).first()).toBeAttached();
  await student.press("Connections");
  await page.locator(".why summary").click();
  await student.sees("White's edge template from b4 to the left needs a4 a5.");
  await expectAccessible(student);

  await expect(page).toHaveURL(/#white=b4&moves=f6c9$/);
  await page.reload();
  await student.press("Export");
  const sgf = String(await download(student, "Download SGF"));
  expect(sgf).toContain(";B[d2];W[swap-pieces];B[f6](;W[h5];B[resign])(;W[c9]))");
  expect(String(await download(student, "Download picture"))).toContain("PNG");
  const friend = await visit(await page.getByLabel("Link to this position").inputValue());
  await friend.seesAt("b4", "white");
  await friend.seesAt("c9", "white");
});

test("records are pasted or dropped anywhere, and any size can be set up", async ({ visit }) => {
  const student = await visit("/study");
  const { page } = student;
  const bring = (how, text) =>
    page.evaluate(
      ([how, text]) => {
        const data = new DataTransfer();
        if (how === "paste") data.setData("text/plain", text);
        else data.items.add(new File([text], "games.sgf"));
        const init = { clipboardData: data, dataTransfer: data, bubbles: true };
        document.body.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, init));
      },
      [how, text],
    );
  await page.getByLabel("Size").selectOption("3");
  await page.getByLabel("+ Black").check();
  await cell(student, "b2").click();
  await student.press("Connections");
  await student.sees("Black cannot be stopped");
  await student.sees("Black wins");

  await bring("paste", "https://hexworld.org/board/#19c1,s19,a1");
  await expect(cell(student, "s19")).toHaveAccessibleName(/Black, last move/);
  await bring("drop", "(;GM[11];B[a1])(;GM[11];B[b2]C[A <i>remark</i>])");
  await page.getByLabel("Game, of 2 in this file").fill("2");
  await student.keys("Enter");
  await student.sees("A <i>remark</i>");
  for (let step = 0; step < 3; step++) await student.press("Undo");
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await bring("drop", "(;GM[1];B[pd])");
  await student.sees("a game of Go");
});

test("a guest solves a puzzle on a phone after a wrong try, and it stays solved", async ({
  visit,
}) => {
  const solver = await visit("/puzzles", PHONE);
  const { page } = solver;
  await page.getByText("puzzles on the full board").tap();
  const grade = page.getByRole("region", { name: "Medium" });
  await grade.getByRole("link", { name: "Start" }).tap();
  const ruling = page.locator(".ruling");
  await expect(ruling).toContainText("to play and win");
  await expect(ruling).toBeInViewport({ ratio: 1 });
  async function play(name) {
    await solver.tap(name);
    await solver.sees(`Press ${name} again`);
    await solver.tap(name);
    await expect(ruling).toHaveClass(/waiting/);
    await expect(ruling).not.toHaveClass(/waiting/);
  }
  async function hint() {
    await solver.press("Hint");
    await expect(ruling).toContainText("One of the marked cells wins.");
    await expect(page.getByRole("gridcell", { name: "?" })).toHaveCount(7);
    await solver.press("Show the cell");
    await expect(ruling).toContainText(/\w\d+ wins\./);
    return (await ruling.textContent()).match(/([a-k]\d+) wins\./)[1];
  }

  await play("a1");
  await expect(ruling).toContainText("a1 does not win");
  await solver.sees(/Your puzzle rating: \d+/);
  await solver.press("Try again");
  do await play(await hint());
  while (!(await ruling.textContent()).includes("Solved"));
  await expectAccessible(solver);
  await page.getByRole("link", { name: "Next puzzle" }).tap();
  await expect(ruling).toContainText("to play and win");
  await page.goto(new URL("/puzzles", page.url()).href);
  await page.getByText("puzzles on the full board").tap();
  await expect(grade).toContainText("1 of 70 solved");
});

test("the engine is silent during a game with a person, and speaks again after it", async ({
  startGame,
}) => {
  const { black, white, play } = await startGame();
  await play("f6 d7");
  await black.follow("Study");
  await black.sees("until your game with a person is over");
  const solver = new Visitor(await white.page.context().newPage());
  await solver.page.goto(new URL("/puzzles/daily", white.page.url()).href);
  await expect(solver.page.locator(".connection")).toHaveClass(/open/);
  await solver.press("Hint");
  await solver.sees("until your game with a person is over");
  await white.press("Resign");
  await white.press("Yes, resign");
  await expect(black.page.locator(".evaluation")).toContainText(/Black \d+%/);
  await expect(solver.page.locator(".ruling")).toContainText("Join");

  // The next game starts in another tab.
  const inviter = new Visitor(await black.page.context().newPage());
  await inviter.page.goto(new URL("/", black.page.url()).href);
  await white.page.goto(await inviter.invite());
  await white.press("Accept and play");
  await black.sees("until your game with a person is over");
  await expect(black.page.locator(".evaluation")).toHaveCount(0);
});

test("a study has the keys once its board is clicked, is kept, and exports the line on screen", async ({
  visit,
}) => {
  const student = await visit("/study");
  const { page } = student;
  await student.press("Engine");
  await page.getByLabel("Size").focus();
  await page.getByLabel("Size").selectOption("9");
  for (const name of ["a1", "b2"]) await cell(student, name).click();
  await student.keys("ArrowLeft");
  await cell(student, "c3").click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);

  for (const link of ["About", "Study", "Study"]) await student.follow(link);
  await page.reload();
  await expect(student.moves).toHaveText(["a1", "b2", "c3"]);
  await student.press("Export");
  await expect(page.getByLabel("HexWorld link")).toHaveValue(/,a1c3$/);
  await expect(page.getByLabel("Move list")).toHaveValue(/a1 c3$/);
  expect(String(await download(student, "Download SGF"))).toContain("(;W[b2])(;W[c3])");

  await page.goto(new URL("/about", page.url()).href);
  await page.goto(new URL("/study#moves=f6", page.url()).href);
  await expect(student.moves).toHaveText(["f6"]);
  await student.press("Undo");
  await expect(student.moves).toHaveText(["a1", "b2", "c3"]);
});

test("a review reaches the last position and a rematch offer, and its link opens in Study", async ({
  startGame,
}) => {
  const { black, white, play } = await startGame();
  await play("f6 e7 a1");
  await black.press("Resign");
  await black.press("Yes, resign");
  await black.follow("Review");
  await black.button(/^3\. a1/).click({ timeout: 60_000 });
  await black.press("Show me");
  await expect(black.button("Try again as Black")).toBeVisible();
  await black.press("Latest move");
  await black.seesAt("a1", "black");
  await black.sees("You resigned.");

  const link = white.page.url();
  await white.press("Rematch");
  await black.sees("Your opponent wants a rematch.");
  await black.press("Accept");
  await expect(white.status).toContainText("Your turn");
  await expect(black.status).toContainText("Black to move");

  await white.follow("Study");
  await white.press("Import");
  await white.page.getByLabel("Paste a game").fill(link);
  await white.press("Open");
  await expect(white.moves).toHaveText(["f6", "e7", "a1"]);
  await white.sees("White won");
});

test("a review and its exports fit 320 px in the dark theme", async ({ startGame }) => {
  const narrow = { colorScheme: "dark", viewport: { width: 320, height: 700 } };
  const { black, white, play } = await startGame(narrow);
  const { page } = black;
  await play("a1 f6");
  await white.press("Resign");
  await white.press("Yes, resign");
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("button", { name: "1. a1" }).click({ timeout: 60_000 });
  await black.press("Show me");
  await black.sees("Better: ");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(black);
  await black.press("Export");
  await expect(page.getByLabel("HexWorld link")).toHaveValue(/#11c1,a1f6:rw$/);
  await expectAccessible(black);
});

test("in Chinese a refusal and a note are translated, and a pasted record keeps its names and properties", async ({
  visit,
}) => {
  const student = await visit("/study", { locale: "zh-CN" });
  async function paste(text) {
    await student.page.getByLabel("粘贴棋谱").fill(text);
    await student.press("打开");
  }
  await student.press("导入");
  await paste("c2 f6\nc2");
  await student.sees("第 3 手（第 2 行）：c2 已经有棋子了。");
  await paste("(;GM[11]CA[GB2312]SZ[2]PB[李明]GN[决赛];B[a1]TR[a1];W[b1];B[a2];W[b2])");
  await student.sees("李明");
  await student.sees("黑方在第 4 手之前已经获胜");
  await student.press("从这里删除");
  await student.press("导出");
  const sgf = String(await download(student, "下载 SGF"));
  for (const kept of ["GN[决赛]", "TR[a1]"]) expect(sgf).toContain(kept);
});

test("a review shows its place in the queue, and a failure of the engine ends the asking", async ({
  visit,
}) => {
  const player = await visit("/", { before: ({ page }) => page.clock.install() });
  await player.press("Play");
  await player.press("Cancel game");
  const asked = [];
  await player.page.route("**/api/v1/games/*/review*", (route) => asked.push(route));
  await player.follow("Review");
  await expect.poll(() => asked.length).toBe(1);
  await asked[0].fulfill({
    json: { steps: [null], done: false, turning_points: [], queue_place: 3 },
  });
  await player.sees("number 3 in the queue");
  await expect.poll(() => asked.length).toBe(2);
  await asked[1].fulfill({
    status: 500,
    json: { code: "engine_failed", message: "The engine failed." },
  });
  await player.sees("The engine failed.");
  await player.page.clock.runFor(10_000);
  await player.sees("The engine failed.");
  expect(asked).toHaveLength(2);
});
