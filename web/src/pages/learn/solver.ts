/** Perfect play on the lessons' boards, which have at most 25 cells. A set of cells is a bit mask. */

import { cellAt, everyCell, neighboursOf, opponentOf } from "../../board/cells";
import type { Cell, Color } from "../../protocol";

type Stones = ReadonlyMap<Cell, Color>;
type Masks = Record<Color, number>;

interface Verdict {
  winner: Color;
  /** The empty cells that the winner needs. The loser may have all the others. */
  proof: number;
}

export class Solver {
  private readonly cells: Cell[];
  private readonly around: number[];
  private readonly edges: Record<Color, [number, number]>;
  private readonly solved = new Map<number, Verdict>();

  constructor(size: number) {
    const places = everyCell(size);
    this.cells = places.map(cellAt);
    this.around = this.cells.map((cell) => this.maskOf(neighboursOf(cell, size)));
    const line = (axis: "row" | "column", at: number): number =>
      this.maskOf(places.filter((place) => place[axis] === at).map(cellAt));
    this.edges = {
      black: [line("row", 0), line("row", size - 1)],
      white: [line("column", 0), line("column", size - 1)],
    };
  }

  winner(stones: Stones, mover: Color): Color {
    return this.solve(this.masksOf(stones), mover).winner;
  }

  /** The most direct comes first. */
  winningMoves(stones: Stones, mover: Color): Cell[] {
    return this.winningBits(this.masksOf(stones), mover).map((bit) => this.cellOf(bit));
  }

  /**
   * A winning move, beside a stone of its own if it can be, since a learner can follow that. Without
   * one, the move that leaves the other side the fewest answers.
   */
  bestMove(stones: Stones, mover: Color): Cell {
    const masks = this.masksOf(stones);
    const { winner, proof } = this.solve(masks, mover);
    const answers = (bit: number): number =>
      this.winningBits(play(masks, mover, bit), opponentOf(mover), proof).length;
    const moves = this.ordered(masks, winner === mover ? ~0 : proof, mover);
    const best =
      winner === mover
        ? [...moves.filter((bit) => bit & this.grow(masks[mover])), ...moves].find((bit) =>
            this.wins(masks, mover, bit),
          )
        : leastBy(moves, answers)[0];
    return this.cellOf(best ?? 0);
  }

  private winningBits(masks: Masks, mover: Color, within = ~0): number[] {
    return this.ordered(masks, within, mover).filter((bit) => this.wins(masks, mover, bit));
  }

  private wins(masks: Masks, mover: Color, bit: number): boolean {
    return this.solve(play(masks, mover, bit), opponentOf(mover)).winner === mover;
  }

  private solve(masks: Masks, mover: Color): Verdict {
    const key = (masks.black * 2 ** 25 + masks.white) * 2 + (mover === "black" ? 0 : 1);
    const verdict = this.solved.get(key) ?? this.search(masks, mover);
    this.solved.set(key, verdict);
    return verdict;
  }

  private search(masks: Masks, mover: Color): Verdict {
    const other = opponentOf(mover);
    const [from, to] = this.edges[other];
    if (this.flood(from & masks[other], masks[other]) & to) return { winner: other, proof: 0 };
    let [untried, refutation] = [~0, 0];
    for (const bit of this.ordered(masks, ~0, mover)) {
      if (!(bit & untried)) continue;
      const { winner, proof } = this.solve(play(masks, mover, bit), other);
      if (winner === mover) return { winner, proof: proof | bit };
      // The same reply refutes every move that lies outside its proof.
      untried &= proof;
      refutation |= proof;
    }
    return { winner: other, proof: refutation };
  }

  /** The empty cells in `within`, with those on both players' shortest routes first. */
  private ordered(masks: Masks, within: number, mover: Color): number[] {
    const empty = (2 ** this.cells.length - 1) & ~(masks.black | masks.white);
    const own = this.routeLengths(masks[mover], empty, mover);
    const theirs = this.routeLengths(masks[opponentOf(mover)], empty, opponentOf(mover));
    const room = (bit: number): number => bitsOf(this.grow(bit) & empty).length;
    return leastBy(bitsOf(empty & within), (bit) =>
      own(bit) === 0 ? -1 : own(bit) + theirs(bit) - room(bit) / 7 + 1,
    );
  }

  /** How many more stones the shortest chain through a cell needs, besides the one on that cell. */
  private routeLengths(own: number, empty: number, color: Color): (bit: number) => number {
    const rings = this.edges[color].map((edge) => {
      const reached = [0];
      for (let [within, before] = [0, -1]; within !== before; ) {
        before = within;
        within |= (edge | this.grow(this.flood(within | (edge & own), own))) & empty;
        reached.push(within);
      }
      return reached.slice(1);
    });
    const steps = (ring: number[], bit: number): number => {
      const index = ring.findIndex((within) => within & bit);
      return index < 0 ? this.cells.length : index;
    };
    return (bit) => rings.reduce((sum, ring) => sum + steps(ring, bit), 0);
  }

  private flood(from: number, through: number): number {
    const grown = from | (this.grow(from) & through);
    return grown === from ? from : this.flood(grown, through);
  }

  private grow(mask: number): number {
    let grown = mask;
    for (let left = mask; left; left &= left - 1) {
      grown |= this.around[31 - Math.clz32(left & -left)] ?? 0;
    }
    return grown;
  }

  private maskOf(cells: readonly Cell[]): number {
    return cells.reduce((mask, cell) => mask | (1 << this.cells.indexOf(cell)), 0);
  }

  private masksOf(stones: Stones): Masks {
    const of = (color: Color): number =>
      this.maskOf(this.cells.filter((cell) => stones.get(cell) === color));
    return { black: of("black"), white: of("white") };
  }

  private cellOf(bit: number): Cell {
    return this.cells[31 - Math.clz32(bit)] ?? "";
  }
}

function play(masks: Masks, color: Color, bit: number): Masks {
  return { ...masks, [color]: masks[color] | bit };
}

function bitsOf(mask: number): number[] {
  const bits = [];
  for (let left = mask; left; left &= left - 1) bits.push(left & -left);
  return bits;
}

function leastBy(bits: number[], cost: (bit: number) => number): number[] {
  const costs = bits.map((bit) => ({ bit, cost: cost(bit) }));
  return costs.sort((a, b) => a.cost - b.cost).map(({ bit }) => bit);
}
