### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] Não foi possível ler o registro: { $cause }.
       *[other] { $place }: { $cause }.
    }
place-line = Linha { $line }
place-move =
    { $inVariation ->
        [true] Lance { $move } de uma variante
       *[false] Lance { $move }
    }
place-setup =
    { $inVariation ->
        [true] A montagem de uma variante
       *[false] A montagem
    }
place-onLine = { $place }, na linha { $line }

causes-too_many_bytes = um registro pode ter no máximo 1 MB ({ $most } bytes)
causes-too_many_moves = uma partida pode ter até { $most } lances, com todas as variantes
causes-too_many_setup_stones = uma partida pode ter até { $most } pedras pré-colocadas, com todas as variantes
causes-too_many_properties = uma partida pode ter até { $most } bytes de outras propriedades SGF
causes-too_deep = as variantes podem ter até { $most } níveis
causes-game_of_go = este arquivo SGF contém uma partida de go, não de Hex
causes-other_game = este arquivo SGF é de outro jogo: seu { $property } é “{ $text }”
causes-not_text = isto não é um arquivo de texto. Um registro é um SGF, um link ou uma lista de lances, de preferência em UTF-8
causes-no_moves = nenhum lance foi encontrado. Um registro é um SGF, um link do HexWorld ou do trmph, ou uma lista como c2 f6 d7
causes-title_too_long = nenhum lance foi encontrado em { $most } linhas de texto
causes-game_page = este endereço não contém lances. Baixe o SGF da partida em { $site } e importe esse arquivo
causes-no_such_game = a partida { $game } não existe: só há { $games }
causes-bad_size = o tamanho é “{ $text }”, mas os tabuleiros vão de 2×2 a 19×19
causes-not_square = o tabuleiro, “{ $text }”, tem lados de tamanhos diferentes
causes-not_a_cell = “{ $text }” não é uma casa do tabuleiro
causes-link_without_size = depois do # do link vem “{ $text }”, e não um tamanho
causes-moves_after_link = depois do link vem “{ $text }”, que parecem ser mais lances. Junte-os ao link ou remova-os
causes-not_a_move = “{ $text }” não é um lance
causes-cell_in_title = { $cell } pode ser o primeiro lance ou parte de um título. Remova as palavras em volta, ou a linha
causes-color_without_move = há uma cor sem lance em seguida
causes-misnumbered = ele tem o número { $number }, então pode faltar um lance
causes-wrong_color =
    { $color ->
        [black] ele é atribuído às pretas, fora da vez
       *[white] ele é atribuído às brancas, fora da vez
    }
causes-no_sgf_start = um SGF deve começar com (;
causes-not_sgf = “{ $text }” não é SGF
causes-outside_game = “{ $text }” está fora dos ( e ) da partida
causes-after_variation = “{ $text }” vem após uma variante e não pertence a nenhuma
causes-unclosed_game = o texto termina antes do último ) da partida, então está cortado
causes-missing_value = depois de “{ $text }” falta um valor entre [ ]
causes-unclosed_value = { $property }[ nunca é fechado, então o texto pode estar cortado
causes-missing_bracket = { $property }[ não tem seu próprio ] e engoliria o que vem depois
causes-mistyped_move = “{ $text }” é uma casa, mas { $property } não é B nem W
causes-two_moves_in_node = “{ $text }” é um segundo lance no mesmo nó, então falta um ;
causes-bad_turn = “{ $text }” em PL não é B nem W
causes-out_of_turn = { $text } está fora da vez, então pode faltar um lance
causes-both_colors_after_swap = as duas cores jogam após a troca, então o tipo dela não está claro
causes-wrong_color_after_swap = após swap-sides a vez continua com a mesma cor, mas quem joga é a outra
causes-unclear_swap = não há lance após a troca, então escreva swap-pieces ou swap-sides
causes-not_a_tree = o primeiro nó não deve ter pai nem lance, e os demais devem ter um pai anterior
causes-bad_property = “{ $text }” não pode estar entre as outras propriedades SGF de um nó
causes-off_board = { $cell } fica fora do tabuleiro { $size }×{ $size }
causes-occupied = já há uma pedra em { $cell }
causes-after_resignation = { $text } vem depois da desistência
causes-swap_without_first_stone = uma troca só pode responder à primeira pedra
causes-late_swap = uma troca só pode ser o segundo lance

notes-title = { $text } foi lido como título.
notes-size_assumed = Uma lista não indica o tamanho, então aparece em 11×11.
notes-size_fitted = A lista não indica o tamanho e não cabe em 11×11, então aparece em { $size }×{ $size }.
notes-sides_swapped = O lance seguinte mostra que a troca foi de lados, não de pedras.
notes-swap_pieces_assumed = O registro não diz qual é a troca, então ela foi lida como troca de pedras.
notes-swap_sides_assumed = O registro não diz qual é a troca, mas sugere troca de lados, e assim ela foi lida.
notes-played_after_win =
    { $winner ->
        [black] As pretas
       *[white] As brancas
    } já tinham vencido antes do lance { $in_variation ->
        [true] { $move_number } de uma variante
       *[false] { $move_number }
    }. Os lances seguintes foram mantidos.
notes-number_after_link = O número { $text } após o link não foi lido como parte do último lance.
notes-move_in_comment = O comentário na linha { $line } contém algo que parece um lance. Foi lido como texto, então pode faltar um ].
notes-properties_dropped = Algumas propriedades SGF que este site não usa passaram do limite e ficaram de fora.
