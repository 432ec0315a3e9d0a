/** A review's questions and reasons in Simplified Chinese. */

import type english from "./en";
import type { Who } from "./en";

const name = (who: Who): string => (who === null ? "你" : `“${who}”`);

export default {
  reasons: {
    bridge: ({ mover, key, cells }) =>
      `${cells.find((cell) => cell !== key)} 的棋子进攻了${name(mover)}的桥，应在 ${key} 就能保住它。`,
    dead: ({ key }) => `${key} 是死格：这里放谁的棋子都不影响胜负。`,
    ladder: ({ mover, other, key }) =>
      `${name(mover)}在 ${key} 沿边推进征子，此后${name(other)}有必胜的下法。`,
    threat: ({ other, cells }) =>
      `只有下在 ${cells.join(" 或 ")} 才能挡住${name(other)}取胜的威胁。`,
    win: ({ mover, key }) => `下在 ${key}，${name(mover)}本来可以必胜。`,
    edge: ({ mover, key, stones }) =>
      `下在 ${key}，${name(mover)}在 ${stones[0]} 的棋子就能稳稳连到边上。`,
    link: ({ mover, key, stones }) =>
      `下在 ${key}，${name(mover)}在 ${stones.join(" 和 ")} 的棋子就能稳稳相连。`,
    loss: ({ other, played, key }) => `${played} 之后，${name(other)}从 ${key} 入手即可必胜。`,
    their_edge: ({ other, played, key, stones }) =>
      `${played} 之后，${name(other)}可以下在 ${key}，把 ${stones[0]} 的棋子稳稳连到边上。`,
    their_link: ({ other, played, key, stones }) =>
      `${played} 之后，${name(other)}可以下在 ${key}，把 ${stones.join(" 和 ")} 的棋子稳稳连起来。`,
  },
  judgement: (better) => `引擎更看好 ${better}。这只是它的判断，没有证明出简单的理由。`,
  ask: "你能找到更好的一手吗？",
  youPlayed: (cell) => `你下的是 ${cell}。请另选一格。`,
  missed: (cell) => `引擎选的不是 ${cell}。换一格试试。`,
  showMe: "看答案",
  found: (cell) => `对，就是 ${cell}！`,
  cost: (mover, cell, from, to) => `下在 ${cell} 后，${name(mover)}的胜率从 ${from}% 降到 ${to}%。`,
  chances: (who, percent) => `此时${name(who)}的胜率是 ${percent}%。`,
  best: (who, cell) => `引擎建议${name(who)}下在 ${cell}。`,
  legend: {
    played: (cell) => `实战：${cell}`,
    better: (cell) => `更好：${cell}`,
    reply: (cell) => `应手：${cell}`,
    needed: "连接所需的空格",
  },
  neverAhead: (who) => `${name(who)}在这局棋中从未领先。`,
  slipped: (who) => `${name(who)}的优势是逐渐失去的，没有明显的败着。`,
  notBehind: (who) => `对局结束时，${name(who)}并不落后。`,
  chartKey: "深色部分是黑方的胜率，浅色部分是白方的胜率。",
  nextMistake: "下一处失误",
  puzzles: "来自这局棋的题目",
  puzzlesMean: "你在这局棋中曾有必胜的机会。能把它下出来吗？",
  puzzle: (move) => `从第 ${move} 手取胜`,
} satisfies typeof english;
