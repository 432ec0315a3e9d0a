### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] 棋譜を読み込めません：{ $cause }。
       *[other] { $place }：{ $cause }。
    }

place-line = { $line }行目
place-move =
    { $inVariation ->
        [true] 変化の{ $move }手目
       *[false] { $move }手目
    }
place-setup =
    { $inVariation ->
        [true] 変化の配置
       *[false] 配置
    }
place-onLine = { $place }（{ $line }行目）

causes-too_many_bytes = 棋譜は1 MB（{ $most }バイト）までです
causes-too_many_moves = 1局の手数は、変化を含めて{ $most }手までです
causes-too_many_setup_stones = 1局に配置できる石は、変化を含めて{ $most }個までです
causes-too_many_properties = その他のSGFプロパティは、1局につき{ $most }バイトまでです
causes-too_deep = 変化の入れ子は{ $most }階層までです
causes-game_of_go = このSGFファイルは、ヘックスではなく囲碁の棋譜です
causes-other_game = このSGFファイルは別のゲームのものです（{ $property }が「{ $text }」です）
causes-not_text = テキストファイルではありません。棋譜はSGF、リンク、手順リストのいずれかで、文字コードはUTF-8がおすすめです
causes-no_moves = 手が見つかりません。棋譜はSGF、HexWorldかtrmphのリンク、または c2 f6 d7 のような手順リストにしてください
causes-title_too_long = { $most }行のテキストの中に手が見つかりません
causes-game_page = このURLには手順が含まれていません。{ $site }で対局のSGFをダウンロードし、そのファイルを読み込んでください
causes-no_such_game = 第{ $game }局はありません。入力に含まれるのは{ $games }局です
causes-bad_size = サイズが「{ $text }」ですが、使える盤は2×2から19×19までです
causes-not_square = 盤「{ $text }」は縦と横の長さが違います
causes-not_a_cell = 「{ $text }」は盤上のマスではありません
causes-link_without_size = リンクの#のあとが、サイズではなく「{ $text }」になっています
causes-moves_after_link = リンクのあとに、手順の続きらしい「{ $text }」があります。リンクにつなげるか、削除してください
causes-not_a_move = 「{ $text }」は手として読めません
causes-cell_in_title = { $cell }が初手かタイトルの一部か判断できません。前後の語句か、その行を削除してください
causes-color_without_move = 色のあとに手がありません
causes-misnumbered = 番号が{ $number }になっており、手が抜けている可能性があります
causes-wrong_color =
    { $color ->
        [black] 黒の手になっていますが、黒の番ではありません
       *[white] 白の手になっていますが、白の番ではありません
    }
causes-no_sgf_start = SGFは「(;」で始まる必要があります
causes-not_sgf = 「{ $text }」はSGFではありません
causes-outside_game = 「{ $text }」が、対局を囲む ( と ) の外にあります
causes-after_variation = 「{ $text }」が変化のあとにあり、どの変化にも属していません
causes-unclosed_game = 対局の最後の ) の前で、テキストが途切れています
causes-missing_value = 「{ $text }」のあとに、[ ] で囲んだ値がありません
causes-unclosed_value = { $property }[ が閉じられておらず、テキストが途切れている可能性があります
causes-missing_bracket = { $property }[ に対応する ] がなく、続く内容まで値に含まれてしまいます
causes-mistyped_move = 「{ $text }」はマスですが、{ $property }はBでもWでもありません
causes-two_moves_in_node = 「{ $text }」は同じノードの2つ目の手です。「;」が抜けています
causes-bad_turn = PLの「{ $text }」はBでもWでもありません
causes-out_of_turn = { $text }は手番が違います。手が抜けている可能性があります
causes-both_colors_after_swap = スワップの直後に両方の色の手があり、スワップの種類がわかりません
causes-wrong_color_after_swap = swap-sidesのあとは同じ色の番のままですが、もう一方の色が打っています
causes-unclear_swap = スワップのあとに手がないので、swap-piecesかswap-sidesと書いてください
causes-not_a_tree = 最初のノードは親も手も持たず、ほかのノードは自分より前に親を持つ必要があります
causes-bad_property = 「{ $text }」は、ノードのその他のSGFプロパティには含められません
causes-off_board = { $cell }は{ $size }×{ $size }の盤の外です
causes-occupied = { $cell }にはもう石があります
causes-after_resignation = 投了のあとに{ $text }があります
causes-swap_without_first_stone = スワップは、最初の石に対してだけできます
causes-late_swap = スワップができるのは2手目だけです

notes-title = { $text }はタイトルとして読み込みました。
notes-size_assumed = 手順リストにはサイズの指定がないため、11×11で表示します。
notes-size_fitted = 手順リストにサイズの指定がなく、11×11に収まらないため、{ $size }×{ $size }で表示します。
notes-sides_swapped = 次の手から、このスワップは石ではなく担当する色の交換だとわかります。
notes-swap_pieces_assumed = 棋譜にスワップの種類が書かれていないため、石の交換として読み込みました。
notes-swap_sides_assumed = 棋譜にスワップの種類は書かれていませんが、内容から色の交換として読み込みました。
notes-played_after_win =
    { $in_variation ->
        [true] 変化の{ $move_number }手目
       *[false] { $move_number }手目
    }より前に、すでに{ $winner ->
        [black] 黒
       *[white] 白
    }が勝っています。以降の手も残してあります。
notes-number_after_link = リンクのあとの数字{ $text }は、最後の手の一部としては読み込みませんでした。
notes-move_in_comment = { $line }行目のコメントに、手のように見える部分があります。テキストとして読み込みましたが、] が抜けている可能性があります。
notes-properties_dropped = このサイトで使わないSGFプロパティの一部は、上限を超えたため省きました。
