import { expect, expectAccessible, test } from "./fixtures";

const PAGES = {
  "/": "1 online now · 0 matching",
  "/watch": "Nobody is playing just now",
  "/rules": "This site's rulings",
  "/learn": "Your edges",
  "/learn/play": "Your first game",
  "/local": "Black to move",
  "/study": "Play on the board",
  "/puzzles": "0 of 70 solved",
  "/puzzles/daily": "to play and win",
  "/about": "Piet Hein",
  "/leaderboard": "The top place is free",
  "/register": "in any script",
  "/sign-in": "Forgot your password?",
  "/recover": "Recovery code",
  "/verify-email": "Confirm your mail address",
  "/me": "No finished games to show",
  "/player/nobody": "No account has that name",
  "/game/unknown": "There is no such game",
  "/invite/unknown": "There is no such invite",
  "/friends": "to follow players",
  "/correspondence": "Tell me when it is my turn",
  "/inbox": "Nothing yet",
  "/moderation": "Only this site's moderators",
  "/elsewhere": "Page not found",
};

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
    async function check(text) {
      await visitor.sees(text);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await expectAccessible(visitor);
    }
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
}
