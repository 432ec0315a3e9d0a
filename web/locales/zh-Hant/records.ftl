### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] 無法讀取棋譜：{ $cause }。
       *[other] { $place }：{ $cause }。
    }
place-line = 第 { $line } 行
place-move =
    { $inVariation ->
        [true] 變化中的第 { $move } 手
       *[false] 第 { $move } 手
    }
place-setup =
    { $inVariation ->
        [true] 變化中的擺子
       *[false] 擺子
    }
place-onLine = { $place }（第 { $line } 行）
causes-too_many_bytes = 棋譜最大為 1 MB（{ $most } 位元組）
causes-too_many_moves = 一局棋連同所有變化最多只能有 { $most } 手
causes-too_many_setup_stones = 一局棋連同所有變化最多只能擺 { $most } 個子
causes-too_many_properties = 一局棋的其他 SGF 屬性最多只能有 { $most } 位元組
causes-too_deep = 變化最多只能有 { $most } 層
causes-game_of_go = 這個 SGF 檔案是圍棋棋譜，不是六貫棋棋譜
causes-other_game = 這個 SGF 檔案是其他棋類的棋譜，它的 { $property } 是「{ $text }」
causes-not_text = 這不是文字檔。棋譜可以是 SGF、連結或著法清單，最好用 UTF-8 編碼
causes-no_moves = 沒有找到著法。棋譜可以是 SGF、HexWorld 或 trmph 的連結，或者 c2 f6 d7 這樣的清單
causes-title_too_long = 前 { $most } 行文字中沒有找到著法
causes-game_page = 這個網址不含著法。請在 { $site } 下載這局棋的 SGF 檔案，再匯入它
causes-no_such_game = 沒有第 { $game } 局，棋譜中只有 { $games } 局
causes-bad_size = 棋盤大小是「{ $text }」，但本站只支援 2×2 到 19×19
causes-not_square = 棋盤「{ $text }」的兩條邊不一樣長
causes-not_a_cell = 「{ $text }」不是棋盤上的一格
causes-link_without_size = 連結中 # 的後面應是棋盤大小，而不是「{ $text }」
causes-moves_after_link = 連結後面的「{ $text }」像是更多著法。請把它們接到連結上，或者刪掉
causes-not_a_move = 「{ $text }」不是著法
causes-cell_in_title = { $cell } 可能是第一手，也可能是標題的一部分。請刪掉它前後的文字，或者刪掉這一行
causes-color_without_move = 寫了執子方，後面卻沒有著法
causes-misnumbered = 它的編號是 { $number }，可能漏了一手
causes-wrong_color =
    { $color ->
        [black] 這一手記為黑方所下，但還沒輪到黑方
       *[white] 這一手記為白方所下，但還沒輪到白方
    }
causes-no_sgf_start = SGF 必須以 (; 開頭
causes-not_sgf = 「{ $text }」不是 SGF
causes-outside_game = 「{ $text }」在這局棋的 ( 和 ) 之外
causes-after_variation = 「{ $text }」跟在一個變化之後，卻不屬於任何變化
causes-unclosed_game = 文字在這局棋最後的 ) 之前就結束了，內容不完整
causes-missing_value = 「{ $text }」後面沒有寫在 [ ] 中的值
causes-unclosed_value = { $property }[ 一直沒有閉合，文字可能不完整
causes-missing_bracket = { $property }[ 缺少對應的 ]，會把後面的內容也包含進去
causes-mistyped_move = 「{ $text }」是座標，但 { $property } 既不是 B 也不是 W
causes-two_moves_in_node = 「{ $text }」是同一個節點中的第二手，少了一個 ;
causes-bad_turn = PL 中的「{ $text }」既不是 B 也不是 W
causes-out_of_turn = { $text } 不合落子順序，可能漏了一手
causes-both_colors_after_swap = 交換之後雙方都有著法，無法判斷是哪一種交換
causes-wrong_color_after_swap = 換邊（swap-sides）之後仍應由同一種顏色落子，落子的卻是另一種
causes-unclear_swap = 交換之後沒有著法，請寫明 swap-pieces（交換棋子）或 swap-sides（換邊）
causes-not_a_tree = 第一個節點不能有父節點或著法，其餘節點的父節點必須排在它們前面
causes-bad_property = 「{ $text }」不能作為節點的其他 SGF 屬性
causes-off_board = { $cell } 不在 { $size }×{ $size } 的棋盤上
causes-occupied = { $cell } 已經有棋子了
causes-after_resignation = { $text } 出現在認輸或棄權之後
causes-swap_without_first_stone = 交換只能緊接在第一個棋子之後
causes-late_swap = 交換只能是第二手
notes-title = { $text } 被當作標題。
notes-size_assumed = 著法清單沒有註明棋盤大小，以 11×11 顯示。
notes-size_fitted = 著法清單沒有註明棋盤大小，11×11 又放不下，以 { $size }×{ $size } 顯示。
notes-sides_swapped = 從下一手可知，這次交換的是執子方，而不是棋子。
notes-swap_pieces_assumed = 棋譜沒有說明是哪一種交換，以交換棋子處理。
notes-swap_sides_assumed = 棋譜沒有說明是哪一種交換，但更像是換邊，以換邊處理。
notes-played_after_win =
    { $in_variation ->
        [true] { $winner ->
            [black] 黑方在變化中的第 { $move_number } 手之前已經獲勝，之後的著法仍然保留。
           *[white] 白方在變化中的第 { $move_number } 手之前已經獲勝，之後的著法仍然保留。
        }
       *[false] { $winner ->
            [black] 黑方在第 { $move_number } 手之前已經獲勝，之後的著法仍然保留。
           *[white] 白方在第 { $move_number } 手之前已經獲勝，之後的著法仍然保留。
        }
    }
notes-number_after_link = 連結後面的數字 { $text } 沒有被當作最後一手的一部分。
notes-move_in_comment = 第 { $line } 行的註解裡有像是著法的內容，已當成文字讀取。那裡可能少了一個 ]。
notes-properties_dropped = 本站用不到的 SGF 屬性超出了上限，有一部分沒有保留。
