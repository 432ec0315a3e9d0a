### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] Камень на { $attacker } атаковал ваш мост, и ход { $key } спас бы его.
       *[other] { $mover }: камень на { $attacker } атаковал мост, и ход { $key } спас бы его.
    }

reasons-dead = Клетка { $key } была мёртвой: камень на ней не мог повлиять на исход.

reasons-ladder =
    { $mover ->
        [null] Ходом { $key } вы продолжили лестницу вдоль края
       *[other] { $mover }: ход { $key } продолжил лестницу вдоль края
    }, и теперь { $other ->
        [null] у вас
       *[other] у соперника ({ $other })
    } есть форсированный выигрыш.

reasons-threat =
    { $other ->
        [null] От вашей угрозы выиграть спасало только { $cells }.
       *[other] От угрозы соперника ({ $other }) выиграть спасало только { $cells }.
    }

reasons-win =
    { $mover ->
        [null] Ходом { $key } вы могли форсировать выигрыш.
       *[other] { $mover }: ходом { $key } можно было форсировать выигрыш.
    }

reasons-edge =
    { $mover ->
        [null] Ход { $key } надёжно связал бы ваш камень на { $stones } с краем.
       *[other] { $mover }: ход { $key } надёжно связал бы камень на { $stones } с краем.
    }

reasons-link =
    { $mover ->
        [null] Ход { $key } надёжно связал бы ваши камни на { $stones }.
       *[other] { $mover }: ход { $key } надёжно связал бы камни на { $stones }.
    }

reasons-loss =
    { $other ->
        [null] После { $played } вы можете форсировать выигрыш, начав с { $key }.
       *[other] После { $played } соперник ({ $other }) может форсировать выигрыш, начав с { $key }.
    }

reasons-their_edge =
    После { $played } { $other ->
        [null] вы можете
       *[other] соперник ({ $other }) может
    } сыграть { $key } и надёжно связать камень на { $stones } с краем.

reasons-their_link =
    После { $played } { $other ->
        [null] вы можете
       *[other] соперник ({ $other }) может
    } сыграть { $key } и надёжно связать камни на { $stones }.

judgement = Движок предпочитает { $better }. Это лишь его оценка: простого объяснения у него нет.
ask = Найдёте ход получше?
youPlayed = Вы сыграли { $cell }. Выберите другую клетку.
missed = Движок выбрал не { $cell }. Попробуйте другую клетку.
showMe = Показать
found = Да, { $cell }!

cost =
    { $mover ->
        [null] После { $cell } ваши шансы на победу упали с { $from }% до { $to }%.
       *[other] { $mover }: после { $cell } шансы на победу упали с { $from }% до { $to }%.
    }

chances =
    { $who ->
        [null] Здесь ваши шансы на победу — { $percent }%.
       *[other] { $who }: шансы на победу здесь — { $percent }%.
    }

best =
    { $who ->
        [null] Движок советует вам { $cell }.
       *[other] { $who }: движок советует { $cell }.
    }

legend-played = Сыграно: { $cell }
legend-better = Лучше: { $cell }
legend-reply = Ответ: { $cell }
legend-needed = Место, нужное для соединения

neverAhead =
    { $who ->
        [null] В этой партии у вас ни разу не было перевеса.
       *[other] { $who }: в этой партии ни разу не было перевеса.
    }

slipped =
    { $who ->
        [null] Решающей ошибки не было: ваш перевес растаял постепенно.
       *[other] { $who }: решающей ошибки не было, перевес растаял постепенно.
    }

notBehind =
    { $who ->
        [null] В конце партии ваша позиция была не хуже.
       *[other] { $who }: в конце партии позиция была не хуже, чем у соперника.
    }

chartKey = Тёмная область — шансы чёрных на победу, светлая — шансы белых.
nextMistake = Следующая ошибка
puzzles = Задачи из этой партии
puzzlesMean = В этой партии у вас был форсированный выигрыш. Сможете его провести?
puzzle = Выигрыш с хода { $move }
