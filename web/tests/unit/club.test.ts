import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { stonesAfter } from "../../src/board/cells";
import { workDone } from "../../src/classes/work";
import { contrast, fitAccent } from "../../src/club/accent";
import { isOwnPath } from "../../src/club/secret";
import { lessonsOf } from "../../src/pages/learn/stored-lessons";
import { agreementOf, compare } from "../../src/pages/moderation/agreement";
import { linkToGame, studyFrom } from "../../src/study/link";
import { situationOf } from "../../src/study/tree";

const TOKENS = readFileSync(new URL("../../src/styles/tokens.css", import.meta.url), "utf8");
const LEVELS = ["00", "33", "66", "99", "cc", "ff"];
const COLORS = LEVELS.flatMap((red) =>
  LEVELS.flatMap((green) => LEVELS.map((blue) => `#${red}${green}${blue}`)),
);

test.each(["light", "dark"])("any accent can be read in the %s theme", (theme) => {
  const token = (name) =>
    TOKENS.match(`--${name}: light-dark\\((?<light>#\\w+), (?<dark>#\\w+)\\)`).groups[theme];
  for (const color of COLORS) {
    const { accent, wash } = fitAccent(color, theme);
    for (const behind of [token("page"), token("surface"), token("sunken"), wash]) {
      expect(contrast(accent, behind), `${color} on ${behind}`).toBeGreaterThanOrEqual(4.5);
    }
    expect(contrast(token("muted"), wash), `text on ${wash}`).toBeGreaterThanOrEqual(4.5);
  }
});

test("an accent that can be read stays as it is", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(fitAccent("#1d4ed8", "light").accent).toBe("#1d4ed8");
  expect(fitAccent("#ffe600", "dark").accent).toBe("#ffe600");
});

test("signing in leads back only to a page of this site", () => {
  for (const path of ["/admin/log", "/join?back=/", "/join?back=/invite/a1"])
    expect(isOwnPath(path)).toBe(true);
  for (const path of ["//example.org", "/\\example.org", "https://example.org", ""])
    expect(isOwnPath(path)).toBe(false);
});

test("stored lessons pass from a guest to a new account, but never to a pupil or from an account", () => {
  const solved = ["edges"];
  expect(lessonsOf({ solved }, undefined, false)).toEqual(solved);
  expect(lessonsOf({ solved }, "a", false)).toEqual(solved);
  expect(lessonsOf({ solved }, "a", true)).toEqual([]);
  expect(lessonsOf({ solved, owner: "a" }, "a", true)).toEqual(solved);
  expect(lessonsOf({ solved, owner: "a" }, "b", false)).toEqual([]);
  expect(lessonsOf({ solved, owner: "a" }, undefined, false)).toEqual([]);
});

test("only the work that is set counts as set work", () => {
  const set = { lessons: ["edges", "gap"], puzzles: [3] };
  expect(workDone(set, { lessons: ["gap", "draw"], set_puzzles_solved: [3] })).toEqual({
    done: 2,
    total: 3,
  });
});

test("agreement with the engine stands out only beyond the margin", () => {
  const against = (matches, choices) =>
    compare({ player: { matches, choices }, peers: { matches: 200, choices: 500 } });
  expect(against(10, 10)).toBe("few");
  expect(against(24, 50)).toBe("within");
  expect(against(180, 200)).toBe("above");
  expect(agreementOf({ matches: 50, choices: 100 }).margin).toBeCloseTo(0.096, 3);
});

test("the study link of a teaching game has its starting stones", () => {
  const [moves, start] = [["f6", "c3"], { black: ["g4", "e8"], white: ["a11"] }];
  const study = studyFrom(linkToGame(moves, 2, start).replace("/study", ""));
  expect(situationOf(study).stones).toEqual(stonesAfter(moves, start));
  expect(stonesAfter(moves, start).size).toBe(5);
});
