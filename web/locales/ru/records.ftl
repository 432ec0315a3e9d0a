### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] Не удалось прочитать запись: { $cause }.
       *[other] { $place }: { $cause }.
    }

place-line = Строка { $line }

place-move =
    { $inVariation ->
        [true] Ход { $move } в варианте
       *[false] Ход { $move }
    }

place-setup =
    { $inVariation ->
        [true] Расстановка в варианте
       *[false] Расстановка
    }

place-onLine = { $place }, строка { $line }

causes-too_many_bytes = размер записи не может превышать 1 МБ (в байтах — { $most })

causes-too_many_moves =
    в партии со всеми вариантами может быть не больше { $most ->
        [one] { $most } хода
        [few] { $most } ходов
       *[other] { $most } ходов
    }

causes-too_many_setup_stones =
    в партии со всеми вариантами можно расставить не больше { $most ->
        [one] { $most } камня
        [few] { $most } камней
       *[other] { $most } камней
    }

causes-too_many_properties = прочие свойства SGF в партии могут занимать не больше { $most } байт
causes-too_deep = вложенность вариантов не может быть больше { $most }
causes-game_of_go = в этом файле SGF партия в го, а не в гекс
causes-other_game = этот файл SGF для другой игры: его { $property } — «{ $text }»
causes-not_text = это не текстовый файл. Запись — это SGF, ссылка или список ходов, лучше в UTF-8
causes-no_moves = ходы не найдены. Запись — это SGF, ссылка HexWorld или trmph либо список вида c2 f6 d7

causes-title_too_long =
    в { $most ->
        [one] { $most } строке
        [few] { $most } строках
       *[other] { $most } строках
    } текста ходы не найдены

causes-game_page = в этом адресе нет ходов. Скачайте SGF партии на { $site } и импортируйте файл
causes-no_such_game = партии { $game } нет: всего их в записи { $games }
causes-bad_size = указан размер «{ $text }», а доски бывают от 2×2 до 19×19
causes-not_square = у доски «{ $text }» стороны разной длины
causes-not_a_cell = «{ $text }» — не клетка доски
causes-link_without_size = после # в ссылке стоит «{ $text }», а не размер
causes-moves_after_link = после ссылки стоит «{ $text }», и это похоже на ходы. Присоедините их к ссылке или удалите
causes-not_a_move = «{ $text }» — не ход
causes-cell_in_title = { $cell } может быть и первым ходом, и частью заголовка. Удалите слова вокруг или всю строку
causes-color_without_move = после цвета не указан ход
causes-misnumbered = у него номер { $number }, так что, возможно, пропущен ход

causes-wrong_color =
    он записан за { $color ->
        [black] чёрными
       *[white] белыми
    }, хотя очередь не их

causes-no_sgf_start = SGF должен начинаться с (;
causes-not_sgf = «{ $text }» — не SGF
causes-outside_game = «{ $text }» стоит вне скобок партии ( и )
causes-after_variation = «{ $text }» стоит после варианта и не относится ни к одному из них
causes-unclosed_game = текст кончается раньше последней скобки ) партии, то есть он обрезан
causes-missing_value = после «{ $text }» нет значения в [ ]
causes-unclosed_value = скобка в { $property }[ не закрыта: возможно, текст обрезан
causes-missing_bracket = у { $property }[ нет своей скобки ], и значение поглотило бы дальнейший текст
causes-mistyped_move = «{ $text }» — клетка, но { $property } — не B и не W
causes-two_moves_in_node = «{ $text }» — второй ход в одном узле, значит, пропущен знак ;
causes-bad_turn = «{ $text }» в PL — не B и не W
causes-out_of_turn = { $text } — ход вне очереди: возможно, один ход пропущен
causes-both_colors_after_swap = после обмена ходят оба цвета, поэтому его вид неясен
causes-wrong_color_after_swap = после swap-sides очередь остаётся за тем же цветом, а ходит другой
causes-unclear_swap = после обмена нет хода, поэтому напишите swap-pieces или swap-sides
causes-not_a_tree = у первого узла не должно быть ни родителя, ни хода, а у остальных родитель должен идти раньше
causes-bad_property = «{ $text }» не может быть среди прочих свойств SGF узла
causes-off_board = клетка { $cell } за пределами доски { $size }×{ $size }
causes-occupied = клетка { $cell } уже занята
causes-after_resignation = { $text } идёт после сдачи партии
causes-swap_without_first_stone = обмен возможен только в ответ на первый камень
causes-late_swap = обмен может быть только вторым ходом

notes-title = Текст { $text } прочитан как заголовок.
notes-size_assumed = В списке не указан размер, поэтому он показан на доске 11×11.
notes-size_fitted = В списке не указан размер, а на 11×11 ходы не помещаются, поэтому он показан на доске { $size }×{ $size }.
notes-sides_swapped = По следующему ходу видно, что это обмен сторонами, а не камнями.
notes-swap_pieces_assumed = Вид обмена в записи не указан, поэтому он прочитан как обмен камнями.
notes-swap_sides_assumed = Вид обмена в записи не указан, но похоже на обмен сторонами, так он и прочитан.

notes-played_after_win =
    { $winner ->
        [black] Чёрные
       *[white] Белые
    } победили ещё до хода { $in_variation ->
        [true] { $move_number } в варианте
       *[false] { $move_number }
    }. Дальнейшие ходы сохранены.

notes-number_after_link = Число { $text } после ссылки не прочитано как часть её последнего хода.
notes-move_in_comment = В комментарии в строке { $line } есть что-то похожее на ход. Это прочитано как текст: возможно, пропущена скобка ].
notes-properties_dropped = Некоторые свойства SGF, которые сайт не использует, превысили лимит и были опущены.
