import { readFile } from "node:fs/promises";
import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { Visitor } from "./visitor";

const LITTLE_GOLEM =
  "(;FF[4]PB[Zoë]PW[Maciej]SZ[13]RE[B]SO[https://www.littlegolem.net];W[mb];B[swap];W[gg]SQ[hh];B[aa];W[dj];B[resign])";

const cell = ({ page }, name) => page.locator(`[data-cell=${name}]`);
const comment = ({ page }) => page.getByLabel("Comment");
const step = ({ moves }, name) => moves.getByText(name, { exact: true }).click();

async function download({ page }) {
  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download SGF" }).click();
  return readFile(await (await saved).path(), "utf8");
}

async function save(author) {
  await author.press("Save");
  await expect(author.button("Saved")).toBeVisible();
}

test("an imported 13×13 game is reviewed, annotated and saved, and opens whole in another browser", async ({
  visit,
}) => {
  const author = await visit("/study");
  const { page } = author;
  await author.press("Import");
  await page.getByLabel("Paste a game").fill(LITTLE_GOLEM);
  await author.press("Open");
  await expect(author.moves).toHaveText(["m2", "swap", "g7", "a1", "d10", "resign"]);

  await author.press("Review");
  await author.press("Review this line");
  await author.button(/^4\. a1/).click({ timeout: 60_000 });
  await author.sees("Better: ");
  await expectAccessible(author);

  await author.press("Notes");
  await author.press("Think longer");
  await author.sees(/\d positions/);
  await author.press("Stop");
  await comment(author).fill("The centre] is big.\n中央");
  await page.getByRole("radio", { name: "Triangle" }).check();
  await cell(author, "g7").click();
  await page.getByRole("radio", { name: "Label" }).check();
  for (const name of ["e9", "m13"]) await cell(author, name).click();
  await page.getByRole("radio", { name: "Play" }).check();
  await cell(author, "e9").click();
  await author.press("Players and event");
  await page.getByLabel("Event", { exact: true }).fill("Club final");
  await author.press("Apply");
  await author.press("Save");
  await page.getByLabel("Title").fill("A lesson in the centre");
  await expectAccessible(author);
  await author.press("Save study");
  await expect(page).toHaveURL(/\/study\/[\w-]+$/);
  const link = page.url();

  const reader = await visit(link, PHONE);
  for (const text of ["A lesson in the centre", "Zoë", "Maciej", "Club final"])
    await reader.sees(text);
  await expect(reader.moves).toHaveText(["m2", "swap", "g7", "a1", "e9", "d10", "resign"]);
  await step(reader, "g7");
  await reader.sees("The centre] is big.");
  for (const [name, said] of Object.entries({
    b13: "White",
    g7: "Triangle",
    h8: "Square",
    m13: ", B",
  })) {
    await expect(cell(reader, name)).toHaveAccessibleName(new RegExp(said));
  }
  await reader.press("Export");
  const sgf = await download(reader);
  for (const kept of ["W[swap-pieces]", "TR[g7]", "LB[e9:A][m13:B]", "中央"])
    expect(sgf).toContain(kept);
  await reader.press("Close");
  await reader.press("Copy");
  await reader.press("Save study");
  await expect(reader.button("Saved")).toBeVisible();
  await reader.follow("My studies");
  await reader.sees("Copy of A lesson in the centre");

  await author.press(/Share and rename/);
  await page.getByRole("radio", { name: "Private" }).check();
  await author.press("Apply");
  await expect(author.button(/^Private/)).toBeVisible();
  await reader.page.goto(link);
  await reader.sees("Study not found");
});

test("two tabs that edit one study lose nothing", async ({ visit }) => {
  const first = await visit("/study#moves=f6");
  await first.press("Save");
  await first.press("Save study");
  await expect(first.button("Saved")).toBeVisible();
  const second = new Visitor(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await comment(second).fill("Second");
  await comment(first).fill("First");
  await save(first);

  await second.press("Save");
  await expectAccessible(second);
  await second.press("Load the other version");
  await expect(comment(second)).toHaveValue("First");
  await second.press("Undo");
  await second.page.reload();
  await expect(comment(second)).toHaveValue("Second");
  await second.sees("Not saved");
  await second.press("Choose what to keep");
  await second.press("Replace it with mine");
  await expect(second.button("Saved")).toBeVisible();
  await second.press("Undo");
  await expect(comment(second)).toHaveValue("First");

  await comment(first).fill("First again");
  await first.press("Save");
  await first.press("Save mine as a copy");
  await first.press("Save study");
  await expect(first.button("Saved")).toBeVisible();
  await expect(comment(first)).toHaveValue("First again");
  await first.page.goBack();
  await expect(comment(first)).toHaveValue("Second");

  // An import opens beside the saved study, and its marks are not lost without a question.
  await first.press("Import");
  await first.page.getByLabel("Paste a game").fill(LITTLE_GOLEM);
  await first.press("Open");
  await expect(first.page).toHaveURL(/\/study#size=13/);
  const asked = first.page.waitForEvent("dialog");
  await first.page.close({ runBeforeUnload: true });
  await (await asked).accept();
});

test("the explorer counts a game by its half turn, and leads to it in the archive", async ({
  startGame,
  visit,
}) => {
  const { white, play } = await startGame();
  await play("c3 d7 e5 h4");
  await white.press("Resign");
  await white.press("Yes, resign");
  await expect(white.status).toContainText("You lost");

  const student = await visit("/study");
  const { page } = student;
  await student.press("Openings");
  await student.sees("Engine's book");
  await expect(page.getByRole("gridcell", { name: /empty, \d+$/ })).toHaveCount(121);
  for (const name of ["g7", "h5", "i9"]) await cell(student, name).click();
  await expect(student.button("d8: 1 game, Black won 1, White won 0")).toBeVisible();
  await expectAccessible(student);

  await student.follow("Games with this position");
  await expect(page.getByRole("link", { name: /Black won/ })).toHaveCount(1);
  expect(await download(student)).toContain("B[c3]");
  await expectAccessible(student);
  await page.getByLabel("Kind").selectOption("Ranked");
  await student.press("Search");
  await expect(page).toHaveURL(/\/games\?kind=ranked&moves=g7,h5,i9$/);
  await student.sees("No game matches");
  await page.goBack();
  await expect(page.getByLabel("Kind")).toHaveValue("");
  await student.follow("Black won");
  await expect(student.moves).toHaveText(["c3", "d7", "e5", "h4"]);
});
