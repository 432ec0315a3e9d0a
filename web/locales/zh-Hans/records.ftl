### Machine-translated, and not yet read by a native speaker.

notes-title = { $text } 被当作标题。
notes-size_assumed = 着法列表没有注明棋盘大小，按 11×11 显示。
notes-size_fitted = 着法列表没有注明棋盘大小，11×11 又放不下，按 { $size }×{ $size } 显示。
notes-sides_swapped = 从下一手可知，这次交换的是执子方，而不是棋子。
notes-swap_pieces_assumed = 棋谱没有说明是哪一种交换，按交换棋子处理。
notes-swap_sides_assumed = 棋谱没有说明是哪一种交换，但更像是换边，按换边处理。
notes-played_after_win =
    { $in_variation ->
        [true] { $winner ->
            [black] 黑方在变化中的第 { $move_number } 手之前已经获胜，之后的着法仍然保留。
           *[white] 白方在变化中的第 { $move_number } 手之前已经获胜，之后的着法仍然保留。
        }
       *[false] { $winner ->
            [black] 黑方在第 { $move_number } 手之前已经获胜，之后的着法仍然保留。
           *[white] 白方在第 { $move_number } 手之前已经获胜，之后的着法仍然保留。
        }
    }
notes-number_after_link = 链接后面的数字 { $text } 没有被当作最后一手的一部分。
notes-move_in_comment = 第 { $line } 行的注释里有像是着法的内容，已按文字处理。那里可能少了一个 ]。
notes-properties_dropped = 本站用不到的 SGF 属性超出了上限，有一部分没有保留。

refusal =
    { $place ->
        [null] { $cause }。
       *[other] { $place }：{ $cause }。
    }

place-line = 第 { $line } 行
place-move =
    { $inVariation ->
        [true] 变化中的第 { $move } 手
       *[false] 第 { $move } 手
    }
place-setup =
    { $inVariation ->
        [true] 变化中的摆子
       *[false] 摆子
    }
place-onLine = { $place }（第 { $line } 行）

causes-too_many_bytes = 棋谱最大为 1 MB（{ $most } 字节）
causes-too_many_moves = 一局棋连同所有变化最多只能有 { $most } 手
causes-too_many_setup_stones = 一局棋连同所有变化最多只能摆 { $most } 个子
causes-too_many_properties = 一局棋的其他 SGF 属性最多只能有 { $most } 字节
causes-too_deep = 变化最多只能嵌套 { $most } 层
causes-game_of_go = 这个 SGF 文件是围棋棋谱，不是六贯棋棋谱
causes-other_game = 这个 SGF 文件是其他棋类的棋谱，它的 { $property } 是“{ $text }”
causes-not_text = 这不是文本文件。棋谱可以是 SGF、链接或着法列表，最好用 UTF-8 编码
causes-no_moves = 没有找到着法。棋谱可以是 SGF、HexWorld 或 trmph 的链接，或者 c2 f6 d7 这样的列表
causes-title_too_long = 前 { $most } 行文字中没有找到着法
causes-game_page = 这个地址不含着法。请在 { $site } 下载这局棋的 SGF 文件，再导入它
causes-no_such_game = 没有第 { $game } 局，棋谱中只有 { $games } 局
causes-bad_size = 棋盘大小是“{ $text }”，但本站只支持 2×2 到 19×19
causes-not_square = 棋盘“{ $text }”的两条边不一样长
causes-not_a_cell = “{ $text }”不是棋盘上的一格
causes-link_without_size = 链接中 # 的后面应是棋盘大小，而不是“{ $text }”
causes-moves_after_link = 链接后面的“{ $text }”像是更多着法。请把它们接到链接上，或者删掉
causes-not_a_move = “{ $text }”不是着法
causes-cell_in_title = { $cell } 可能是第一手，也可能是标题的一部分。请删掉它前后的文字，或者删掉这一行
causes-color_without_move = 写了执子方，后面却没有着法
causes-misnumbered = 它的编号是 { $number }，可能漏了一手
causes-wrong_color =
    { $color ->
        [black] 这一手记为黑方所下，但还没轮到黑方
       *[white] 这一手记为白方所下，但还没轮到白方
    }
causes-no_sgf_start = SGF 必须以 (; 开头
causes-not_sgf = “{ $text }”不是 SGF
causes-outside_game = “{ $text }”在这局棋的 ( 和 ) 之外
causes-after_variation = “{ $text }”跟在一个变化之后，却不属于任何变化
causes-unclosed_game = 文本在这局棋最后的 ) 之前就结束了，内容不完整
causes-missing_value = “{ $text }”后面没有写在 [ ] 中的值
causes-unclosed_value = { $property }[ 一直没有闭合，文本可能不完整
causes-missing_bracket = { $property }[ 缺少对应的 ]，会把后面的内容也包含进去
causes-mistyped_move = “{ $text }”是坐标，但 { $property } 既不是 B 也不是 W
causes-two_moves_in_node = “{ $text }”是同一个节点中的第二手，少了一个 ;
causes-bad_turn = PL 中的“{ $text }”既不是 B 也不是 W
causes-out_of_turn = { $text } 不合落子顺序，可能漏了一手
causes-both_colors_after_swap = 交换之后双方都有着法，无法判断是哪一种交换
causes-wrong_color_after_swap = 换边（swap-sides）之后仍应由同一种颜色落子，落子的却是另一种
causes-unclear_swap = 交换之后没有着法，请写明 swap-pieces（交换棋子）或 swap-sides（换边）
causes-not_a_tree = 第一个节点不能有父节点或着法，其余节点的父节点必须排在它们前面
causes-bad_property = “{ $text }”不能作为节点的其他 SGF 属性
causes-off_board = { $cell } 不在 { $size }×{ $size } 的棋盘上
causes-occupied = { $cell } 已经有棋子了
causes-after_resignation = { $text } 出现在认输或弃权之后
causes-swap_without_first_stone = 交换只能紧接在第一个棋子之后
causes-late_swap = 交换只能是第二手
