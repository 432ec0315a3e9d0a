import { expect, test } from "vitest";
import { isUnreviewed, languages, load, merge, parts, sourceOf } from "../../build/catalogue";
import { compile, declarations } from "../../build/languages";

const ENGLISH = `
title = See [the rules](/rules).
# $who (string | null)
# $games (number)
score-won = { $who ->
        [null] You
       *[other] { $who }
    } won { $games }.
`;

const texts = (translation, tag = "ru") =>
  new Function(`return ${compile(merge(ENGLISH, translation, "x.ftl"), tag)}`)();

test("the texts' types are current", async () => {
  await expect(declarations()).toMatchFileSnapshot("../../src/texts.ts");
});

test("a missing text falls back to English, and a stale one is ignored", () => {
  const { title, score } = texts("\uFEFFgone = Old\r\ntitle = [Правила](/rules) `$\\`\r\n");
  expect([title, score.won(null, 2)]).toEqual(["[Правила](/rules) `$\\`", "You won 2."]);
});

test("a number selects by its language's plurals, and a name selects nothing", () => {
  const { score } = texts(`score-won = { $who }: { $games ->
    [0] ни одной
    [one] партия
    [few] партии
   *[many] партий
  }`);
  expect([0, 21, 3, 11].map((games) => score.won("А", games))).toEqual([
    "А: ни одной",
    "А: партия",
    "А: партии",
    "А: партий",
  ]);
  for (const name of ["null", "constructor"])
    expect(texts("").score.won(name, 1)).toBe(`${name} won 1.`);
});

test.each([
  ["score-won = { $who } { $partien }", "score-won has $partien"],
  ["score-won = { $who }", "score-won lacks $games"],
  ["score-won = { $who } { games }", "other than a $variable"],
  ["score-won = { $who } { $games ->\n [eins] a\n *[other] b\n }", "[eins]"],
  ["title = [Regeln](/regeln)", "the link (/rules)"],
  ["\ntitle = { $", "x.ftl, line 2"],
])("%j fails the build", (translation, cause) => {
  expect(() => texts(translation)).toThrow(cause);
});

test.each(languages())("%s compiles, and keeps to its glossary", (tag) => {
  const own = Object.fromEntries(
    parts().map((part) => [part, new Function(`return ${compile(load(tag, part), tag)}`)()]),
  );
  const { glossary, study, main } = own;
  expect(study.study.kinds.edge_template.toLowerCase()).toBe(glossary.edgeTemplate.toLowerCase());
  expect(study.study.kinds.bridge.toLowerCase()).toBe(glossary.bridge.toLowerCase());
  expect(main.game.matchMe).toBe(glossary.matchMe);
  for (const part of parts())
    expect(sourceOf(tag, part).includes("### Machine-translated"), part).toBe(isUnreviewed(tag));
});
