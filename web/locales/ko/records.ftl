### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] 기보를 읽을 수 없습니다. { $cause }.
       *[other] { $place }: { $cause }.
    }
place-line = { $line }번째 줄
place-move =
    { $inVariation ->
        [true] 변화도의 { $move }수
       *[false] { $move }수
    }
place-setup =
    { $inVariation ->
        [true] 변화도의 배치
       *[false] 배치
    }
place-onLine = { $place }({ $line }번째 줄)
causes-too_many_bytes = 기보는 1 MB({ $most }바이트)까지만 됩니다
causes-too_many_moves = 한 대국은 변화도를 모두 합쳐 { $most }수까지만 됩니다
causes-too_many_setup_stones = 한 대국에 배치하는 돌은 변화도를 모두 합쳐 { $most }개까지만 됩니다
causes-too_many_properties = 한 대국의 기타 SGF 속성은 { $most }바이트까지만 됩니다
causes-too_deep = 변화도는 { $most }단계까지만 중첩할 수 있습니다
causes-game_of_go = 이 SGF 파일은 헥스가 아니라 바둑 기보입니다
causes-other_game = 다른 게임의 SGF 파일입니다. { $property } 값이 “{ $text }”입니다
causes-not_text = 텍스트 파일이 아닙니다. 기보는 SGF, 링크 또는 수순 목록이어야 하며 UTF-8이 가장 좋습니다
causes-no_moves = 수를 찾지 못했습니다. 기보는 SGF, HexWorld나 trmph 링크, 또는 c2 f6 d7 같은 목록이어야 합니다
causes-title_too_long = 텍스트 { $most }줄에서 수를 찾지 못했습니다
causes-game_page = 이 주소에는 수순이 없습니다. { $site }에서 대국의 SGF를 다운로드해 그 파일을 가져오세요
causes-no_such_game = { $game }번째 대국은 없습니다. 입력에 든 대국은 { $games }판입니다
causes-bad_size = 크기가 “{ $text }”입니다. 판은 2×2부터 19×19까지만 됩니다
causes-not_square = “{ $text }” 판은 가로와 세로의 길이가 다릅니다
causes-not_a_cell = “{ $text }” 부분은 판의 칸이 아닙니다
causes-link_without_size = 링크의 # 뒤에 크기 대신 “{ $text }” 부분이 있습니다
causes-moves_after_link = 링크 뒤의 “{ $text }” 부분이 이어지는 수처럼 보입니다. 링크에 붙이거나 지우세요
causes-not_a_move = “{ $text }” 부분은 수가 아닙니다
causes-cell_in_title = { $cell } 부분이 첫 수인지 제목의 일부인지 알 수 없습니다. 앞뒤의 글이나 그 줄을 지우세요
causes-color_without_move = 돌 색 뒤에 수가 없습니다
causes-misnumbered = 번호가 { $number }번이어서 빠진 수가 있을 수 있습니다
causes-wrong_color =
    { $color ->
        [black] 흑의 차례가 아닌데 흑의 수로 되어 있습니다
       *[white] 백의 차례가 아닌데 백의 수로 되어 있습니다
    }
causes-no_sgf_start = SGF는 (; 기호로 시작해야 합니다
causes-not_sgf = “{ $text }” 부분은 SGF가 아닙니다
causes-outside_game = “{ $text }” 부분이 대국의 ( ) 밖에 있습니다
causes-after_variation = “{ $text }” 부분이 변화도 뒤에 있으나 어느 변화도에도 속하지 않습니다
causes-unclosed_game = 대국의 마지막 ) 기호가 나오기 전에 텍스트가 잘렸습니다
causes-missing_value = “{ $text }” 뒤에 [ ] 안의 값이 없습니다
causes-unclosed_value = { $property }[ 괄호가 닫히지 않아 텍스트가 잘렸을 수 있습니다
causes-missing_bracket = { $property }[ 괄호에 짝이 되는 ] 기호가 없어 뒤의 내용까지 포함됩니다
causes-mistyped_move = “{ $text }” 부분은 칸인데 { $property } 속성이 B도 W도 아닙니다
causes-two_moves_in_node = “{ $text }” 부분이 한 노드의 두 번째 수입니다. ; 기호가 빠졌습니다
causes-bad_turn = PL의 “{ $text }” 값이 B도 W도 아닙니다
causes-out_of_turn = { $text } 수가 차례에 맞지 않아 빠진 수가 있을 수 있습니다
causes-both_colors_after_swap = 스왑 뒤에 흑과 백의 수가 모두 있어 스왑의 종류를 알 수 없습니다
causes-wrong_color_after_swap = swap-sides 뒤에는 같은 색이 둘 차례인데 다른 색이 두었습니다
causes-unclear_swap = 스왑 뒤에 수가 없으니 swap-pieces 또는 swap-sides라고 쓰세요
causes-not_a_tree = 첫 노드에는 부모나 수가 없어야 하고, 나머지 노드는 부모가 앞에 있어야 합니다
causes-bad_property = “{ $text }” 부분은 노드의 기타 SGF 속성에 넣을 수 없습니다
causes-off_board = { $cell } 칸은 { $size }×{ $size } 판 밖에 있습니다
causes-occupied = { $cell }에는 이미 돌이 있습니다
causes-after_resignation = 대국을 포기한 뒤에 { $text } 수가 나옵니다
causes-swap_without_first_stone = 스왑은 첫 돌에 대해서만 할 수 있습니다
causes-late_swap = 스왑은 두 번째 수로만 할 수 있습니다
notes-title = { $text } 부분은 제목으로 읽었습니다.
notes-size_assumed = 목록에는 크기가 없어 11×11 판에 표시합니다.
notes-size_fitted = 목록에 크기가 없고 11×11 판에 들어가지 않아 { $size }×{ $size } 판에 표시합니다.
notes-sides_swapped = 다음 수로 보아 이 스왑은 돌이 아니라 진영을 바꾼 것입니다.
notes-swap_pieces_assumed = 기보에 스왑의 종류가 없어 돌을 바꾼 것으로 읽었습니다.
notes-swap_sides_assumed = 기보에 스왑의 종류가 없지만 진영을 바꾼 것으로 보여 그렇게 읽었습니다.
notes-played_after_win =
    { $in_variation ->
        [true] 변화도의 { $move_number }수
       *[false] { $move_number }수
    } 이전에 이미 { $winner ->
        [black] 흑이
       *[white] 백이
    } 이겼습니다. 그 뒤의 수도 그대로 남겼습니다.
notes-number_after_link = 링크 뒤의 숫자({ $text })는 마지막 수의 일부로 읽지 않았습니다.
notes-move_in_comment = { $line }번째 줄의 해설에 수처럼 보이는 내용이 있습니다. 글로 읽었으나 ] 기호가 빠졌을 수 있습니다.
notes-properties_dropped = 이 사이트에서 쓰지 않는 SGF 속성 일부가 한도를 넘어 빠졌습니다.
