import { expect, test } from "vitest";
import { refill } from "../../src/pages/watch/slots";

function after(shown, listed, aiming) {
  const games = (ids) => [...ids].map((id) => ({ id }));
  return refill(games(shown), games(listed), aiming)
    .map(({ id }) => id)
    .join("");
}

test("games keep their places when the listing is reordered or grows", () => {
  expect(after("abc", "dcba", false)).toBe("abcd");
  expect(after("abc", "dca", false)).toBe("adc");
  expect(after("abc", "c", false)).toBe("c");
});

test("nothing moves while a game is being aimed at", () => {
  expect(after("abc", "dc", true)).toBe("abc");
});
