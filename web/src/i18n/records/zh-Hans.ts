/** What the reader of a record had to decide, and why it refuses one, in Simplified Chinese. */

import type { RecordTranslation } from "../../pages/study/record-words";
import type { RecordRefusal } from "../../protocol";

const COLOR = { black: "黑方", white: "白方" };

function placeOf({ line, move_number, in_setup, in_variation }: RecordRefusal): string {
  const step = move_number ? `第 ${move_number} 手` : in_setup && "摆子";
  if (!step) return line ? `第 ${line} 行：` : "";
  return `${in_variation ? "变化中的" : ""}${step}${line ? `（第 ${line} 行）` : ""}：`;
}

export default {
  notes: {
    title: ({ text }): string => `${text} 被当作标题。`,
    size_assumed: "着法列表没有注明棋盘大小，按 11×11 显示。",
    size_fitted: ({ size }): string =>
      `着法列表没有注明棋盘大小，11×11 又放不下，按 ${size}×${size} 显示。`,
    sides_swapped: "从下一手可知，这次交换的是执子方，而不是棋子。",
    swap_pieces_assumed: "棋谱没有说明是哪一种交换，按交换棋子处理。",
    swap_sides_assumed: "棋谱没有说明是哪一种交换，但更像是换边，按换边处理。",
    played_after_win: ({ winner, move_number, in_variation }): string =>
      `${COLOR[winner]}在${in_variation ? "变化中的" : ""}第 ${move_number} 手之前已经获胜，之后的着法仍然保留。`,
    number_after_link: ({ text }): string => `链接后面的数字 ${text} 没有被当作最后一手的一部分。`,
    move_in_comment: ({ line }): string =>
      `第 ${line} 行的注释里有像是着法的内容，已按文字处理。那里可能少了一个 ]。`,
    properties_dropped: "本站用不到的 SGF 属性超出了上限，有一部分没有保留。",
  },

  refusal: (refusal: RecordRefusal, cause: string): string => `${placeOf(refusal)}${cause}。`,

  causes: {
    too_many_bytes: ({ most }): string => `棋谱最大为 1 MB（${most} 字节）`,
    too_many_moves: ({ most }): string => `一局棋连同所有变化最多只能有 ${most} 手`,
    too_many_setup_stones: ({ most }): string => `一局棋连同所有变化最多只能摆 ${most} 个子`,
    too_many_properties: ({ most }): string => `一局棋的其他 SGF 属性最多只能有 ${most} 字节`,
    too_deep: ({ most }): string => `变化最多只能嵌套 ${most} 层`,

    game_of_go: "这个 SGF 文件是围棋棋谱，不是六贯棋棋谱",
    other_game: ({ property, text }): string =>
      `这个 SGF 文件是其他棋类的棋谱，它的 ${property} 是“${text}”`,

    not_text: "这不是文本文件。棋谱可以是 SGF、链接或着法列表，最好用 UTF-8 编码",
    no_moves: "没有找到着法。棋谱可以是 SGF、HexWorld 或 trmph 的链接，或者 c2 f6 d7 这样的列表",
    title_too_long: ({ most }): string => `前 ${most} 行文字中没有找到着法`,
    game_page: ({ site }): string =>
      `这个地址不含着法。请在 ${site} 下载这局棋的 SGF 文件，再导入它`,
    no_such_game: ({ game, games }): string => `没有第 ${game} 局，棋谱中只有 ${games} 局`,
    bad_size: ({ text }): string => `棋盘大小是“${text}”，但本站只支持 2×2 到 19×19`,
    not_square: ({ text }): string => `棋盘“${text}”的两条边不一样长`,
    not_a_cell: ({ text }): string => `“${text}”不是棋盘上的一格`,

    link_without_size: ({ text }): string => `链接中 # 的后面应是棋盘大小，而不是“${text}”`,
    moves_after_link: ({ text }): string =>
      `链接后面的“${text}”像是更多着法。请把它们接到链接上，或者删掉`,

    not_a_move: ({ text }): string => `“${text}”不是着法`,
    cell_in_title: ({ cell }): string =>
      `${cell} 可能是第一手，也可能是标题的一部分。请删掉它前后的文字，或者删掉这一行`,
    color_without_move: "写了执子方，后面却没有着法",
    misnumbered: ({ number }): string => `它的编号是 ${number}，可能漏了一手`,
    wrong_color: ({ color }): string => `这一手记为${COLOR[color]}所下，但还没轮到${COLOR[color]}`,

    no_sgf_start: "SGF 必须以 (; 开头",
    not_sgf: ({ text }): string => `“${text}”不是 SGF`,
    outside_game: ({ text }): string => `“${text}”在这局棋的 ( 和 ) 之外`,
    after_variation: ({ text }): string => `“${text}”跟在一个变化之后，却不属于任何变化`,
    unclosed_game: "文本在这局棋最后的 ) 之前就结束了，内容不完整",
    missing_value: ({ text }): string => `“${text}”后面没有写在 [ ] 中的值`,
    unclosed_value: ({ property }): string => `${property}[ 一直没有闭合，文本可能不完整`,
    missing_bracket: ({ property }): string =>
      `${property}[ 缺少对应的 ]，会把后面的内容也包含进去`,
    mistyped_move: ({ property, text }): string =>
      `“${text}”是坐标，但 ${property} 既不是 B 也不是 W`,
    two_moves_in_node: ({ text }): string => `“${text}”是同一个节点中的第二手，少了一个 ;`,
    bad_turn: ({ text }): string => `PL 中的“${text}”既不是 B 也不是 W`,
    out_of_turn: ({ text }): string => `${text} 不合落子顺序，可能漏了一手`,
    both_colors_after_swap: "交换之后双方都有着法，无法判断是哪一种交换",
    wrong_color_after_swap: "换边（swap-sides）之后仍应由同一种颜色落子，落子的却是另一种",
    unclear_swap: "交换之后没有着法，请写明 swap-pieces（交换棋子）或 swap-sides（换边）",

    not_a_tree: "第一个节点不能有父节点或着法，其余节点的父节点必须排在它们前面",
    bad_property: ({ text }): string => `“${text}”不能作为节点的其他 SGF 属性`,

    off_board: ({ cell, size }): string => `${cell} 不在 ${size}×${size} 的棋盘上`,
    occupied: ({ cell }): string => `${cell} 已经有棋子了`,
    after_resignation: ({ text }): string => `${text} 出现在认输或弃权之后`,
    swap_without_first_stone: "交换只能紧接在第一个棋子之后",
    late_swap: "交换只能是第二手",
  },
} satisfies RecordTranslation;
