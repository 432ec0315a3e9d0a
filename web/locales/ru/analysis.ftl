### Machine-translated, and not yet read by a native speaker.

tabs-board = Доска
tabs-notes = Заметки
tabs-review = Разбор
tabs-openings = Дебюты

notes-marks-TR = Треугольник
notes-marks-CR = Круг
notes-marks-SQ = Квадрат
notes-marks-MA = Крестик
notes-marks-LB = Подпись
notes-unmarked = без метки
notes-nextLabel = Текст
notes-comment = Комментарий
notes-commentOnStart = Комментарий к начальной позиции
notes-commentOnMove = Комментарий к этому ходу
notes-players = Игроки и турнир
notes-event = Турнир
notes-date = Дата
notes-apply = Применить

search-start = Думать дольше
search-stop = Стоп
search-positions = Позиций: { $positions }

review-lead = Движок строит график шансов в этом варианте и находит переломный момент.
review-nothing = Сыграйте или импортируйте партию, и движок сможет её разобрать.
review-start = Разобрать вариант
review-startsAt = Разбор начинается с хода { $move }.
