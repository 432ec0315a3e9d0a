### Machine-translated, and not yet read by a native speaker.

review-title = Разбор
review-chart = Шансы на победу
review-moment = Этот ход
review-working = Движок разбирает партию: { $percent }%

review-queued =
    { $place ->
        [1] Движок разбирает другие партии. Ваша — следующая.
       *[other] Движок разбирает другие партии. Ваша — { $place }-я в очереди.
    }

review-move =
    { $move ->
        [0] Начало
       *[other] Ход { $move }
    }

review-turningPoint = Перелом
review-lost = Решающая ошибка
review-costliest = Худший ход
review-noMistakes = Ни один отдельный ход не переломил эту партию.
review-noMoves = В этой партии не было ходов.

review-tryAgain =
    Переиграть { $color ->
        [black] чёрными
       *[white] белыми
    }

review-playOn =
    Доиграть { $color ->
        [black] чёрными
       *[white] белыми
    }

review-toGame = К партии
review-notOver = Партия ещё идёт
review-comeBack = Разбор будет доступен, как только она закончится.

study-title = Студия
study-shown-engine = Движок
study-shown-connections = Связи
study-shown-numbers = Номера
study-thinking = Думает…

study-chance =
    Шансы { $color ->
        [black] чёрных
       *[white] белых
    }: { $percent }%

study-proven =
    { $color ->
        [black] Чёрные
       *[white] Белые
    } выигрывают

study-noLinks = Мостов и краевых шаблонов пока нет.

study-linksHold =
    { $links ->
        [one] { $links } неразрывная связь
        [few] { $links } неразрывные связи
       *[other] { $links } неразрывных связей
    } и клетки, нужные для каждой.

study-decided =
    { $color ->
        [black] Чёрных
       *[white] Белых
    } не остановить: на любую атаку в затенённых клетках есть ответ.

study-decidedBy =
    { $color ->
        [black] Чёрные
       *[white] Белые
    } выигрывают ходом { $cell }, и им нужны только затенённые клетки.

study-kinds-bridge = мост
study-kinds-edge_template = краевой шаблон
study-kinds-connection = связь
study-edgeNames-top = верхнего края
study-edgeNames-bottom = нижнего края
study-edgeNames-left = левого края
study-edgeNames-right = правого края

study-link =
    У { $color ->
        [black] чёрных
       *[white] белых
    } { $kind } от { $from } до { $to }, нужны клетки { $cells }.

study-empty = Делайте ходы на доске либо вставьте или перетащите партию. ← и → листают ходы, ↑ и ↓ меняют вариант.
study-variation = Вариант
study-setup = Расстановка
study-actions-swap--pieces = обмен
study-actions-swap--sides = обмен сторонами
study-actions-pass = пас
study-actions-resign = сдача
study-actions-forfeit = техн. поражение
study-promote = Сделать главным
study-remove = Удалить отсюда
study-undo = Отменить
study-board = Доска
study-pressing = Нажатие на доску
study-tools-play = Ход
study-tools-black = + Чёрный
study-tools-white = + Белый
study-tools-erase = Стереть
study-changeTurn = Передать очередь хода
study-size = Размер
study-clear = Очистить
study-badLink = Ссылка не открылась: в ней повреждён фрагмент «{ $part }».

records-import = Импорт
records-export = Экспорт
records-paste = Вставьте партию
records-formats = SGF, Little Golem, ссылка с этого сайта, HexWorld или trmph либо список ходов.
records-open = Открыть
records-chooseFile = Выбрать файл
records-drop = Отпустите файл, чтобы открыть партию
records-tooLarge = Размер записи не может превышать 1 МБ.

records-imported =
    Открыта запись: { $stones ->
        [one] { $stones } ход
        [few] { $stones } хода
       *[other] { $stones } ходов
    }.

records-about = Об этой записи
records-void = Без результата
records-whichGame = Партия (всего в файле: { $games })
records-downloadSgf = Скачать SGF
records-downloadPng = Скачать картинку
records-studyLink = Ссылка на позицию
records-hexworld = Ссылка HexWorld
records-moveList = Список ходов
records-sgfOnly = В ссылках HexWorld и списках ходов нельзя записать расстановку и ходы вне очереди.

puzzles-title = Задачи
puzzles-lead = Найдите ходы, которые форсируют выигрыш. Каждая задача подбирается под ваш уровень.
puzzles-yourRating = Ваш рейтинг в задачах: { $rating }
puzzles-noRating = Рейтинг появится после первой задачи.
puzzles-difficulty = Сложность: { $rating }
puzzles-today = Сегодня

puzzles-streak =
    Ваша серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }. Чтобы её не прервать, решайте каждый день любую из двух.

puzzles-noStreak = Решите любую из двух, чтобы начать серию.
puzzles-easyDaily = Лёгкая задача дня
puzzles-own = Упущенные победы
puzzles-fromYourGame = Из вашей партии
puzzles-missedWin = Из вашей партии, ход { $move }

puzzles-comingBack =
    { $puzzles ->
        [one] { $puzzles } задача вернётся
        [few] { $puzzles } задачи вернутся
       *[other] { $puzzles } задач вернутся
    } в другой день.

puzzles-toReview = К разбору партии
puzzles-byTheme = Тренировка по темам
puzzles-themes-bridge = Мосты
puzzles-themes-edge = Краевые шаблоны
puzzles-themes-ladder = Лестницы и выходы
puzzles-themes-double_threat = Двойные угрозы
puzzles-themes-block = Блок на расстоянии
puzzles-fullSize = Все задачи на большой доске ({ $puzzles })
puzzles-small = Малые доски, по темам
puzzles-noMoreSmall = Других задач на эту тему не нашлось.
puzzles-area = Выигрывает одна из отмеченных клеток.
puzzles-ratedAtFirst = Совет или ошибка снижают ваш рейтинг в задачах.
puzzles-showCell = Показать клетку
puzzles-grades-0 = Начальные
puzzles-grades-1 = Лёгкие
puzzles-grades-2 = Средние
puzzles-grades-3 = Трудные
puzzles-grades-4 = Мастерские
puzzles-states-new = Новая
puzzles-states-tried = Была попытка
puzzles-states-solved = Решена
puzzles-states-perfect = Решена с первой попытки
puzzles-progress = Решено { $solved } из { $all }
puzzles-daily = Задача дня
puzzles-solveIt = Решить
puzzles-start = Начать
puzzles-goOn = Продолжить
puzzles-all = Все задачи
puzzles-notFound = Задача не найдена

puzzles-toWin =
    { $color ->
        [black] Чёрные
       *[white] Белые
    } ходят и выигрывают

puzzles-keepGoing = Верно. Продолжайте
puzzles-hint = Выигрывает { $cell }.
puzzles-wrong = { $cell } не выигрывает

puzzles-refuted =
    { $color ->
        [black] Чёрные
       *[white] Белые
    } отвечают { $cell } и выигрывают.

puzzles-retry = Ещё раз
puzzles-solved = Решено
puzzles-why = Ваши связи достают до обоих краёв, и ни одну не разрезать.
puzzles-next = Следующая
puzzles-skip = Пропустить
puzzles-study = Открыть в студии
