import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FOLDER = new URL("../../src/styles/", import.meta.url);
/** These always load together with the sheet that they add to. */
const ADDITIONS = ["game-phone.css", "study-tabs.css"];

// A sheet stays loaded after its page has been left, so its classes reach every later page.
test("no two style sheets define the same class", () => {
  const classes = readdirSync(FOLDER)
    .filter((name) => !ADDITIONS.includes(name))
    .flatMap((name) => {
      const text = readFileSync(new URL(name, FOLDER), "utf8");
      return [...new Set(text.match(/^ {0,2}\.[\w-]+(?=,| \{)/gm)?.map((rule) => rule.trim()))];
    });
  expect(classes).toContain(".panel");
  expect(classes.filter((name, index) => classes.indexOf(name) !== index)).toEqual([]);
});
