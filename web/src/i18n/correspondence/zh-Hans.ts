import type english from "./en";

export default {
  confirm: {
    ask: (cell: string): string => `下在 ${cell}？`,
    notSent: "这手棋还没有发送。",
    yes: "确认",
  },

  trial: {
    start: "试下",
    stop: "返回对局",
    title: "正在试下",
    undo: "撤销",
    reset: "重来",
    save: "保存变化",
    saved: "已保存",
    play: (cell: string): string => `下 ${cell}`,
    playFirst: "落子",
    steps: {
      explore: "不会发送，只有你能看到。",
      earlier: "这不是对局当前的局面。按“重来”可返回。",
      playable: "轮到你了。正式落子前不会发送。",
      theirs: "先摆对手的一手，再摆你的应手。",
      answer: "现在摆你的应手。",
      savable: "保存这个变化，应手就会自动下出。",
      saved: "这些应手会自动下出。",
      tooLong: "这个变化太长，无法保存。",
    },
    wentOn: (cells: string[]): string => `实战下了 ${cells.join("、")}。按“重来”可查看。`,
  },

  lines: {
    title: "条件着法",
    button: (lines: number): string => `条件着法${lines > 0 ? ` · ${lines}` : ""}`,
    means: "如果对手下出你预想的一手，你的应手会立即下出。别人看不到这些变化。",
    none: "本局还没有设置条件着法。",
    step: (theirs: string, answer: string): string => `若 ${theirs}，则 ${answer}。`,
    add: "添加变化",
    remove: (line: string): string => `删除：${line}`,
    removeAll: "全部删除",
    saved: (replaced: number): string =>
      `变化已保存。${replaced > 0 ? `它替换了 ${replaced} 个应手不同的变化。` : ""}`,
    full: (most: number): string => `每局最多保存 ${most} 个变化，请先删除一个。`,
    fired: (theirs: string, answer: string): string =>
      `对手下了 ${theirs}，已按条件着法应以 ${answer}。`,
  },
} satisfies typeof english;
