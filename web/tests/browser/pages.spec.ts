import { request } from "@playwright/test";
import { expectTextToFit } from "./clipping";
import { expect, expectAccessible, test } from "./fixtures";
import { cardPath } from "./pupil";

const PAGES = {
  "/": "1 online now",
  "/watch": "Nobody is playing just now",
  "/rules": "This site's rulings",
  "/learn": "Your edges",
  "/learn/fourth-row": "The fourth row",
  "/learn/play": "Your first game",
  "/local": "Black to move",
  "/study": "Play on the board",
  "/study/unknown": "Study not found",
  "/studies": "You have not saved a study yet",
  "/games": "No game matches",
  "/puzzles": "Practise a theme",
  "/puzzles/daily": "to play and win",
  "/about": "Piet Hein",
  "/leaderboard": "The top place is free",
  "/register": "in any language",
  "/sign-in": "Forgot your password?",
  "/recover": "Recovery code",
  "/verify-email": "Confirm your mail address",
  "/me": "No finished games to show",
  "/player/nobody": "No account has that name",
  "/game/unknown": "There is no such game",
  "/invite/unknown": "There is no such invite",
  "/friends": "to follow players",
  "/correspondence": "Tell me when it is my turn",
  "/tournaments": "No tournament is planned",
  "/tournaments/new": "An organiser needs an account",
  "/tournament/unknown": "There is no such tournament",
  "/inbox": "Nothing yet",
  "/moderation": "Only this site's moderators",
  "/admin": "Sign in to see this page",
  "/club": "has not written anything",
  "/join": "No code is needed",
  "/elsewhere": "Page not found",
};

async function checkPage(visitor, text, width) {
  await visitor.sees(text);
  expect(await visitor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  await expectAccessible(visitor);
  if (width === 320) await expectTextToFit(visitor);
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`every page fits ${width} px and passes axe in the ${colorScheme} theme`, async ({
    visit,
    site,
  }) => {
    const visitor = await visit("/", { colorScheme, viewport: { width, height: 700 } });
    const { page } = visitor;
    const check = (text) => checkPage(visitor, text, width);
    for (const [path, text] of Object.entries(PAGES)) {
      await page.goto(site.url + path);
      await check(text);
    }
    await page.goto(site.url);
    const link = await visitor.invite();
    await check("Waiting for your friend");
    await expectAccessible(await visit(link, { colorScheme }));
    await page.goto(`${site.url}/rules`);
    await visitor.press("Play the gentlest bot");
    await visitor.play("f6");
    await check("Your turn");
    await visitor.press("Resign");
    await visitor.press("Yes, resign");
    await check("You lost");
  });

  test(`the club's pages fit ${width} px and pass axe in the ${colorScheme} theme`, async ({
    visit,
    site,
  }) => {
    const visitor = await visit(site.claimLink, { colorScheme, viewport: { width, height: 700 } });
    const { page } = visitor;
    const check = (text) => checkPage(visitor, text, width);
    const send = async (method, path, data) =>
      (await page.request.fetch(`${site.url}/api/v1/${path}`, { method, data })).json();
    await visitor.signUp("Ada");
    await visitor.sees("Club name");
    // A yellow that could not be read as it is.
    await send("PATCH", "admin/site", { accent: "#ffe600", access: "members", contact: "Room 12" });
    await send("POST", "admin/announcements", {
      text: "Cup on Friday",
      ends_at_ms: Date.now() + 1e8,
    });
    const { id } = await send("POST", "classes", { name: "5B" });
    await send("PATCH", `classes/${id}`, { lessons: ["edges"] });
    const { pupils } = await send("POST", `classes/${id}/pupils`, "Mia\nNoah");

    for (const [path, text] of Object.entries({
      "/": "Cup on Friday",
      "/club": "Room 12",
      "/admin": "Use the standard green",
      "/admin/announcements": "Showing now",
      "/admin/access": "Make a new code",
      "/admin/members": "1 account",
      "/admin/overview": "running normally",
      "/admin/log": "Became the first admin",
      "/classes": "2 pupils",
      [`/classes/${id}/boards`]: "Nobody is playing",
      [`/classes/${id}`]: "Noah",
    })) {
      await page.goto(site.url + path);
      await check(text);
    }
    await visitor.press(/^Noah/);
    await visitor.press("New password and card");
    await visitor.press("Make the new card");
    await check("1 sign-in card");
    await page.goto(site.url + cardPath(pupils[0]));
    await check("0 of 1 done");
  });

  test(`a tournament's pages fit ${width} px and pass axe in the ${colorScheme} theme`, async ({
    visit,
    site,
  }) => {
    const visitor = await visit("/tournaments/new", {
      colorScheme,
      viewport: { width, height: 700 },
    });
    const { page } = visitor;
    const check = (text) => checkPage(visitor, text, width);
    await visitor.signUp("Ada");
    await page.getByText("More options").click();
    await check("Double rounds");

    for (const [format, table, text] of [
      ["round_robin", "Cross-table", "won by forfeit"],
      ["knockout", "Bracket", "Final"],
    ]) {
      const data = { name: "Club cup", format, clock: { days: 1 }, ranked: false };
      const { id } = await (
        await page.request.post(`${site.url}/api/v1/tournaments`, { data })
      ).json();
      for (const _ of [1, 2]) {
        const guest = await request.newContext({ baseURL: site.url });
        await guest.post("/api/v1/guests");
        await guest.post(`/api/v1/tournaments/${id}/entries`);
        await guest.dispose();
      }
      await page.goto(`${site.url}/tournament/${id}`);
      await check("Invite players");
      await page.locator(".standings button").first().click();
      await visitor.press("Remove");
      await visitor.press("Yes, remove");
      await visitor.press(/removed$/);
      await check("Only the organiser can let them back in");
      await visitor.press("Let back in");
      await visitor.sees("They are paired again");
      await visitor.press("Let back in");
      await visitor.press("Start now");
      await visitor.press("Start with 2 players");
      await visitor.press(table);
      await check(text);
      await visitor.press("Pairings");
      await visitor.press(/^Result of/);
      await page.getByRole("radio", { name: /wins$/ }).first().check();
      await check("Nobody scores");
      await visitor.press("Save");
      await check("Finished");
      await page.goto(`${page.url()}/projector`);
      await check("Scan for results");
    }
    await page.goto(`${site.url}/tournaments`);
    await check("Club cup");
  });
}
