import { expect, test } from "vitest";
import { refusal as errorFor } from "../../src/net/api";
import { describeNote, explainRefusal } from "../../src/pages/study/record-words";
import { loadLanguage } from "../../src/settings/language";

const refusal = async (params) =>
  explainRefusal(await errorFor({ code: "illegal_record", message: "In English.", params }));

test.each([
  [{ reason: "late_swap" }, "交换只能是第二手。"],
  [{ reason: "not_a_move", text: "x", line: 2 }, "第 2 行：“x”不是着法。"],
  [
    { reason: "off_board", cell: "m13", size: 11, move_number: 2 },
    "第 2 手：m13 不在 11×11 的棋盘上。",
  ],
  [
    { reason: "occupied", cell: "a1", in_setup: true, in_variation: true, line: 3 },
    "变化中的摆子（第 3 行）：a1 已经有棋子了。",
  ],
  [{ reason: "invented" }, "棋谱不合规则（In English.）"],
  [undefined, "棋谱不合规则（In English.）"],
])("in Chinese the refusal %j reads %s", async (params, text) => {
  await loadLanguage("zh-Hans");
  expect(await refusal(params)).toBe(text);
});

test("in English a refusal keeps the server's words, and a note of an unknown kind is skipped", async () => {
  await loadLanguage("en");
  expect(await refusal({ reason: "late_swap" })).toBe("In English.");
  expect(describeNote({ kind: "size_fitted", size: 13 })).toContain("shown on 13×13");
  expect(describeNote({ kind: "invented" })).toBeUndefined();
});
