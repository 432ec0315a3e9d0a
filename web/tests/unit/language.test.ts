import { expect, test } from "vitest";
import { missingKeys } from "../../build/languages";
import english from "../../src/i18n/en";
import { lobbyTexts } from "../../src/lobby/texts";
import {
  chooseLanguage,
  explain,
  LANGUAGES,
  loadLanguage,
  prepareToExplain,
} from "../../src/settings/language";
import { prose } from "../../src/settings/prose";
import { studyTexts } from "../../src/study/texts";

test.each([
  [["zh-CN", "en"], "zh-Hans"],
  [["auto", "fr", "zh"], "zh-Hans"],
  [["en-GB", "zh-CN"], "en"],
  [["zh-TW"], "zh-Hant"],
  [["de", "not a tag"], "en"],
])("a browser that prefers %j gets %s", (preferred, chosen) => {
  expect(chooseLanguage(preferred, ["en", "zh-Hans", "zh-Hant"])).toBe(chosen);
});

test("the build names each key that a language lacks", () => {
  const { menu: _, ...shell } = english.shell;
  const broken = { ...english, shell, board: { ...english.board, played: "no function" } };
  expect(missingKeys(english, broken)).toEqual(["shell.menu", "board.played"]);
});

test.each(Object.keys(LANGUAGES))("%s links to the same pages as English", async (tag) => {
  const links = (words) => JSON.stringify(words).match(/\]\(.+?\)/g);
  expect(links(await LANGUAGES[tag]())).toEqual(links(english));
  expect(links(lobbyTexts(tag))).toEqual(links(lobbyTexts("en")));
  expect(links(prose(tag))).toEqual(links(prose("en")));
});

test.each(Object.keys(LANGUAGES))("%s has one term for an edge template", (tag) => {
  const term = studyTexts(tag).study.kinds.edge_template;
  const { title, moral } = prose(tag).learn.exercises.template;
  for (const text of [title, moral]) expect(text.toLowerCase()).toContain(term);
});

test("an error is translated by its code, and one from a newer server stays English", async () => {
  await loadLanguage("zh-Hans");
  const said = (code, params) => explain({ code, message: "Try again in 99 min.", params });
  expect(said("rate_limited", { minutes: 15 })).toContain("15 分钟");
  expect(said("rate_limited", undefined)).toContain("稍后");
  expect(said("queue_paused", { minutes: 180 })).toContain("3 小时");
  expect(said("muted", { minutes: 10_080 })).toContain("7 天");
  expect(said("text_too_long", { most: 300 })).toContain("300");
  expect(said("banned", { reason: "Spam" })).toContain("原因：Spam");
  await prepareToExplain({ code: "too_few_holidays" });
  expect(said("too_few_holidays", { left: 4 })).toContain("4 天");
  expect(explain({ code: "invented", message: "Something new." })).toBe("Something new.");
});
