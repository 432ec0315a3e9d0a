import { expect, test } from "vitest";
import { chooseLanguage, explain, loadLanguage } from "../../src/settings/language";

test.each([
  [["zh-CN", "en"], "zh-Hans"],
  [["auto", "fr", "zh"], "zh-Hans"],
  [["en-GB", "zh-CN"], "en"],
  [["zh-TW"], "zh-Hant"],
  [["de", "not a tag"], "en"],
])("a browser that prefers %j gets %s", (preferred, chosen) => {
  expect(chooseLanguage(preferred, ["en", "zh-Hans", "zh-Hant"])).toBe(chosen);
});

test("an error is translated by its code, and one from a newer server stays English", async () => {
  await loadLanguage("zh-Hans");
  for (const [code, params, text] of [
    ["rate_limited", { minutes: 15 }, "15分钟后"],
    ["rate_limited", undefined, "稍后"],
    ["queue_paused", { minutes: 180 }, "3小时后"],
    ["muted", { minutes: 10_080 }, "7天后"],
    ["text_too_long", { most: 300 }, "300"],
    ["banned", { reason: "Spam" }, "原因：Spam"],
    ["too_few_holidays", { left: 4 }, "4 天"],
    ["invented", undefined, "In English."],
  ]) {
    expect(await explain({ code, message: "In English.", params })).toContain(text);
  }
});
