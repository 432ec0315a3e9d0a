import { expect, test } from "vitest";
import { cellAt, everyCell } from "../../src/board/cells";
import { cellUnder, centreOf, cornersOf, layOut } from "../../src/board/geometry";
import { orientationOf } from "../../src/board/look";
import { fourFourPoints, shadedRings } from "../../src/board/surface";

test.each([
  [11, 900, 600],
  [11, 374, 494],
  [2, 200, 200],
  [19, 320, 700],
])("on a size %i board in %i×%i, every corner of a cell is that cell's", (size, width, height) => {
  const layout = layOut(size, width, height, true);
  for (const cell of everyCell(size)) {
    const centre = centreOf(layout, cell);
    for (const corner of cornersOf(layout, cell)) {
      const inside = { x: 0.98 * corner.x + 0.02 * centre.x, y: 0.98 * corner.y + 0.02 * centre.y };
      expect(cellUnder(layout, inside)).toBe(cellAt(cell));
      expect(corner.x > 0 && corner.x < width && corner.y > 0 && corner.y < height).toBe(true);
    }
  }
  expect(cellUnder(layout, centreOf(layout, { column: -0.6, row: 1 }))).toBeNull();
  expect(cellUnder(layout, { x: width, y: 0 })).toBeNull();
});

test.each([
  [900, 600],
  [374, 494],
])("in %i×%i, c3 is drawn touching exactly its six neighbours", (width, height) => {
  const layout = layOut(11, width, height, true);
  const c3 = centreOf(layout, { column: 2, row: 2 });
  const touching = everyCell(11).filter((cell) => {
    const { x, y } = centreOf(layout, cell);
    return Math.abs(Math.hypot(x - c3.x, y - c3.y) - layout.spacing) < 0.01;
  });
  expect(touching.map(cellAt)).toEqual(["c2", "d2", "b3", "d3", "b4", "c4"]);
});

test("a tall box stands White's edges upright", () => {
  const layout = layOut(11, 374, 494, true);
  expect(centreOf(layout, { column: 0, row: 10 }).x).toBeCloseTo(layout.origin.x);
});

test.each(["flat", "upright", "diamond"])(
  "a %s board stays inside a wide box and a tall one",
  (orientation) => {
    for (const [width, height] of [
      [900, 300],
      [300, 900],
      [400, 400],
    ]) {
      const layout = layOut(11, width, height, true, orientation);
      for (const cell of everyCell(11)) {
        const { x, y } = centreOf(layout, cell);
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(layout.rim);
      }
    }
  },
);

test("the dots are on the 4-4 points, and the shaded rings start at the second line", () => {
  expect(fourFourPoints(11).map(cellAt)).toEqual(["d4", "h4", "d8", "h8"]);
  expect(fourFourPoints(5)).toEqual([]);
  expect(shadedRings(3).map(cellAt)).toEqual(["b2"]);
});

test.each(["auto", "flat", "diamond"])(
  "set to %s, a game's box and its review's turn alike",
  (chosen) => {
    const turnIn = (height) => layOut(11, 374, height, true, orientationOf(chosen, "upright")).turn;
    expect(turnIn(280)).toBe(turnIn(500));
  },
);
