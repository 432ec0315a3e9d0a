### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] No se puede leer el registro: { $cause }.
       *[other] { $place }: { $cause }.
    }
place-line = Línea { $line }
place-move =
    { $inVariation ->
        [true] Jugada { $move } de una variante
       *[false] Jugada { $move }
    }
place-setup =
    { $inVariation ->
        [true] La posición preparada de una variante
       *[false] La posición preparada
    }
place-onLine = { $place }, en la línea { $line }

causes-too_many_bytes = un registro puede ocupar 1 MB como máximo ({ $most } bytes)
causes-too_many_moves = una partida puede tener hasta { $most } jugadas, con todas sus variantes
causes-too_many_setup_stones = una partida puede tener hasta { $most } piedras precolocadas, con todas sus variantes
causes-too_many_properties = una partida puede tener hasta { $most } bytes de otras propiedades SGF
causes-too_deep = las variantes pueden anidarse hasta { $most } niveles
causes-game_of_go = este archivo SGF contiene una partida de go, no de Hex
causes-other_game = este archivo SGF es de otro juego: su { $property } es «{ $text }»
causes-not_text = esto no es un archivo de texto. Un registro es un SGF, un enlace o una lista de jugadas, mejor en UTF-8
causes-no_moves = no se encontraron jugadas. Un registro es un SGF, un enlace de HexWorld o trmph, o una lista como c2 f6 d7
causes-title_too_long = no se encontraron jugadas en { $most } líneas de texto
causes-game_page = esta dirección no contiene jugadas. Descarga el SGF de la partida en { $site } e importa ese archivo
causes-no_such_game = no existe la partida { $game }: solo hay { $games }
causes-bad_size = el tamaño es «{ $text }», pero los tableros van de 2×2 a 19×19
causes-not_square = el tablero, «{ $text }», tiene lados de distinta longitud
causes-not_a_cell = «{ $text }» no es una casilla del tablero
causes-link_without_size = tras el # del enlace viene «{ $text }», no un tamaño
causes-moves_after_link = tras el enlace viene «{ $text }», que parecen más jugadas. Únelas al enlace o quítalas
causes-not_a_move = «{ $text }» no es una jugada
causes-cell_in_title = { $cell } podría ser la primera jugada o parte de un título. Quita las palabras de alrededor, o la línea
causes-color_without_move = hay un color sin una jugada a continuación
causes-misnumbered = lleva el número { $number }, así que puede faltar una jugada
causes-wrong_color =
    { $color ->
        [black] se atribuye a las negras, fuera de turno
       *[white] se atribuye a las blancas, fuera de turno
    }
causes-no_sgf_start = un SGF debe empezar por (;
causes-not_sgf = «{ $text }» no es SGF
causes-outside_game = «{ $text }» queda fuera de los ( y ) de la partida
causes-after_variation = «{ $text }» va tras una variante y no pertenece a ninguna
causes-unclosed_game = el texto termina antes del último ) de la partida, así que está cortado
causes-missing_value = a «{ $text }» no le sigue un valor entre [ ]
causes-unclosed_value = { $property }[ nunca se cierra, así que el texto puede estar cortado
causes-missing_bracket = { $property }[ no tiene su propio ] y absorbería lo que sigue
causes-mistyped_move = «{ $text }» es una casilla, pero { $property } no es B ni W
causes-two_moves_in_node = «{ $text }» es una segunda jugada en un mismo nodo, así que falta un ;
causes-bad_turn = «{ $text }» en PL no es B ni W
causes-out_of_turn = { $text } está fuera de turno, así que puede faltar una jugada
causes-both_colors_after_swap = ambos colores juegan tras el intercambio, así que no está claro de qué tipo es
causes-wrong_color_after_swap = tras swap-sides le sigue tocando al mismo color, pero juega el otro
causes-unclear_swap = no hay jugada tras el intercambio, así que escribe swap-pieces o swap-sides
causes-not_a_tree = el primer nodo no debe tener padre ni jugada, y los demás deben tener un padre anterior
causes-bad_property = «{ $text }» no puede estar entre las otras propiedades SGF de un nodo
causes-off_board = { $cell } está fuera del tablero de { $size }×{ $size }
causes-occupied = ya hay una piedra en { $cell }
causes-after_resignation = { $text } viene después de la rendición
causes-swap_without_first_stone = un intercambio solo puede responder a la primera piedra
causes-late_swap = un intercambio solo puede ser la segunda jugada

notes-title = { $text } se leyó como título.
notes-size_assumed = Una lista no indica el tamaño, así que se muestra en 11×11.
notes-size_fitted = La lista no indica el tamaño y no cabe en 11×11, así que se muestra en { $size }×{ $size }.
notes-sides_swapped = La jugada siguiente muestra que se intercambiaron los bandos, no las piedras.
notes-swap_pieces_assumed = El registro no dice de qué intercambio se trata, así que se leyó como uno de piedras.
notes-swap_sides_assumed = El registro no dice de qué intercambio se trata, pero sugiere uno de bandos, y así se leyó.
notes-played_after_win =
    { $winner ->
        [black] Las negras
       *[white] Las blancas
    } ya habían ganado antes de la jugada { $in_variation ->
        [true] { $move_number } de una variante
       *[false] { $move_number }
    }. Se conservan las jugadas posteriores.
notes-number_after_link = El número { $text } que sigue al enlace no se leyó como parte de su última jugada.
notes-move_in_comment = El comentario de la línea { $line } contiene algo que parece una jugada. Se leyó como texto, así que puede faltar un ].
notes-properties_dropped = Se omitieron algunas propiedades SGF que este sitio no usa y que superaban el límite.
