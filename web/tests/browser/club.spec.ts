import { expect, PHONE, test } from "./fixtures";
import { cardPath, connectPupil } from "./pupil";
import { PASSWORD } from "./visitor";

const LOGO = {
  name: "logo.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#1d4ed8"/></svg>',
  ),
};
const NAMES = ["Zoë", "李明", "Omar", "Ana", "Sam"].flatMap((first) =>
  ["Müller", "Okafor", "Silva", "Khan", "Ito"].map((last) => [first, last]),
);
/** As a spreadsheet saves "Unicode text". */
const LIST = {
  name: "5b.txt",
  mimeType: "text/plain",
  buffer: Buffer.from(
    `\ufeff${[["First name", "Last name"], ...NAMES].map((row) => row.join("\t")).join("\r\n")}`,
    "utf16le",
  ),
};

async function enter({ page }, action, name, password = PASSWORD) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: action }).click();
}

test("an empty data folder becomes a branded site where a class of 25 plays", async ({
  visit,
  site,
}) => {
  const stranger = await visit("/");
  const teacher = await visit(site.claimLink);
  const { page } = teacher;

  await test.step("the printed link makes an admin", async () => {
    await expect(page).toHaveURL(`${site.url}/admin`);
    await teacher.page.getByRole("main").getByRole("link", { name: "Sign up" }).click();
    await enter(teacher, "Sign up", "Ada");
    await teacher.press("I have saved them");
  });

  await test.step("the branding reaches a page that is open", async () => {
    await page.getByLabel("Club name").fill("Riverside <b>Hex</b>");
    await page.getByLabel("Welcome text").fill("Thursdays in the library.");
    await teacher.press("Save");
    await page.getByLabel("Choose a picture").setInputFiles(LOGO);
    await page.getByLabel("Accent colour").fill("#1d4ed8");
    await teacher.follow("Announcements");
    await page.getByLabel("Text").fill("Cup on Friday");
    await teacher.press("Post");

    await expect(stranger.page).toHaveTitle(/Riverside <b>Hex<\/b>$/);
    await expect(stranger.page.locator(".logo img")).toHaveAttribute("src", /logo\.png/);
    await expect(stranger.button("Play")).toHaveCSS("background-color", "rgb(29, 78, 216)");
    await stranger.sees("Thursdays in the library.");
    await stranger.press("Dismiss this announcement");
    await expect(stranger.page.getByText("Cup on Friday")).toHaveCount(0);
  });

  await test.step("a refused guest is led to the join code", async () => {
    await teacher.follow("Who may play");
    await page.getByLabel("Members only").click();
    const code = await page.locator(".handout .code").textContent();
    await stranger.sees("Games here are for members");
    await stranger.press("Play");
    await stranger.page.getByRole("main").getByRole("link", { name: "Sign up" }).click();
    await enter(stranger, "Sign up", "Ben");
    await stranger.page.getByLabel("Join code").fill(code);
    await stranger.press("Join");
    await stranger.press("Play");
    await expect(stranger.status).toContainText("Your turn");
    await stranger.page.close();
  });

  const cards = await test.step("a list becomes cards", async () => {
    await teacher.press("Manage");
    await teacher.follow("Classes");
    await page.getByLabel("Class name").fill("5B");
    await teacher.press("Make the class");
    await page.getByLabel("Choose a file").setInputFiles(LIST);
    await expect(page.getByRole("article")).toHaveCount(25);
    await expect(page.getByRole("article").first()).toContainText("Zoë Müller");
    const printed = await page.locator(".sign-in-card dl").evaluateAll((lists) =>
      lists.map((list) => ({
        name: list.children[1].textContent,
        password: list.children[3].textContent,
      })),
    );
    const asks = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asks).dismiss();
    await teacher.press("Done");
    await teacher.press("Choose lessons and puzzles");
    await page.getByLabel("Six neighbours").check();
    await page.locator("summary", { hasText: "Easy" }).first().click();
    await page.getByRole("dialog").getByRole("button", { name: "3", exact: true }).click();
    await expect(page.getByRole("figure")).toContainText(/Easy 3 · \w+ to move/);
    await teacher.press("Remove Easy 3");
    await teacher.press("Set this work");
    await teacher.sees("1 lesson and 0 puzzles");
    return printed;
  });

  const scanner = await visit(cardPath(cards[0]), PHONE);
  const typist = await visit("/sign-in");
  await test.step("a lesson counts for the child who did it, and not for the next one", async () => {
    await scanner.sees(`You are ${cards[0].name}`);
    await expect(scanner.page).toHaveURL(`${site.url}/class`);
    await enter(typist, "Sign in", cards[1].name, cards[1].password);
    await typist.follow("Six neighbours");
    for (let found = 0; found < 6; found++) {
      await typist.press("Hint");
      const hint = await typist.page.getByText(/Try \w\d/).textContent();
      await typist.page.locator(`[data-cell=${hint.match(/Try (\w+)/)[1]}]`).click();
    }
    await expect(page.getByRole("row", { name: cards[1].name })).toContainText("1/1");
    await typist.page.getByRole("main").getByRole("link", { name: "My class" }).click();
    await typist.sees("All done");
    await typist.press("Sign out");
    await enter(typist, "Sign in", cards[2].name, cards[2].password);
    await typist.follow("Six neighbours");
    await typist.sees("Your turn");
    await expect(typist.page.getByRole("link", { name: ", done" })).toHaveCount(0);
  });

  await test.step("one click pairs the class", async () => {
    const others = cards.filter((_, index) => index !== 0 && index !== 2);
    const sockets = await Promise.all(others.map((card) => connectPupil(site, card)));
    await teacher.press("Pair the class");
    await Promise.all(
      [scanner, typist].map(async (pupil, index) => {
        await expect(pupil.status).toContainText("Your turn");
        // The bot may have taken the first.
        const cell = (await pupil.moves.allTextContents()).includes(`k${index + 1}`)
          ? "j9"
          : `k${index + 1}`;
        await pupil.keys("ArrowUp", ...cell, "Enter");
        await expect(pupil.moves.getByText(cell, { exact: true })).toHaveCount(1);
      }),
    );
    await expect(page.locator(".game-card")).toHaveCount(13);
    await expect(page.locator(".game-card", { hasText: "0 moves" })).toHaveCount(0);
    await expect(page.locator(".game-card", { hasText: "Zoë Müller" })).toHaveCount(1);
    for (const socket of sockets) socket.close();
  });

  await test.step("the teacher follows a game by its players' names, and finds it again later", async () => {
    await page.locator(".game-card", { hasText: "Zoë Müller" }).click();
    await scanner.press("Resign");
    await scanner.press("Yes, resign");
    await expect(teacher.status).toContainText("resign");
    await teacher.follow(/5B.*Zoë Müller/);
    await expect(page.locator(".game-card", { hasText: "Zoë Müller" })).toContainText("won");
    await teacher.follow("5B");
    await teacher.press(/Zoë Müller/);
    await expect(page.getByRole("dialog").locator(".game-card")).toContainText("Zoë Müller");
  });
});

test("handicap stones are on the board in the game, its review and the study", async ({
  visit,
}) => {
  const teacher = await visit("/");
  await teacher.page.getByText("Start from a position").click();
  await teacher.page.getByLabel("Handicap for Black").selectOption("2 extra stones");
  const learner = await visit(await teacher.invite({ color: "White" }));
  await expect(
    learner.page.getByLabel("Black: g4 e8").or(learner.page.getByLabel("Black: e8 g4")),
  ).toBeVisible();
  await learner.press("Accept and play");
  await learner.play("f6");
  await teacher.seesAt("g4", "black");
  await teacher.play("c3");
  await teacher.press("Resign");
  await teacher.press("Yes, resign");

  await learner.follow("Review");
  await learner.seesAt("e8", "black");
  await expect(learner.page.locator(".play-on")).toHaveCount(0);
  await learner.page.locator("main").getByRole("link", { name: "Study" }).click();
  await learner.press("Play a friend from here");
  await learner.press("Get a link");
  await learner.sees("Waiting for your friend");
  await expect(learner.page.getByLabel(/Black: .*e8/)).toBeVisible();
});
