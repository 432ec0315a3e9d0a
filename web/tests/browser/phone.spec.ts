import { expect, faultyWire, PHONE, test } from "./fixtures";

test("a tap is one move, on the cell under the finger however the phone is held", async ({
  startGame,
}) => {
  const [wire, sent] = [faultyWire(), new Set()];
  wire.up = (message) => {
    if (message.type === "move") sent.add(`${message.ply} ${message.cell}`);
    return message;
  };
  const { black, white } = await startGame({ ...PHONE, before: wire.before });
  for (const [width, height, cell, reply] of [
    [390, 664, "k1", "f6"],
    [664, 340, "a11", "f7"],
    [320, 500, "k11", "f8"],
  ]) {
    await expect(black.status).toContainText("Your turn");
    await black.page.setViewportSize({ width, height });
    for (const part of [black.board, black.status, black.page.getByRole("timer").last()]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await black.board.tap({ position: await black.spot(cell) });
    await white.play(reply);
    await black.seesAt(cell, "black");
    const sharpness = await black.board.evaluate((canvas) => canvas.width / canvas.clientWidth);
    expect(sharpness).toBeCloseTo(3, 1);
  }
  expect([...sent]).toEqual(["0 k1", "2 a11", "4 k11"]);
});
