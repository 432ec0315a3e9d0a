### Machine-translated, and not yet read by a native speaker.

settings-auto = Авто
settings-language = Язык
settings-theme = Тема
settings-themes-light = Светлая
settings-themes-dark = Тёмная
settings-board = Доска
settings-boards-wood = Дерево
settings-boards-contrast = Контрастная
settings-orientation = Форма доски
settings-orientations-flat = Лёжа
settings-orientations-diamond = Ромбом
settings-coordinates = Буквы и цифры
settings-rings = Затенять каждое второе кольцо
settings-machineTranslated = { $language } (машинный перевод)
settings-unreviewed = Носители языка ещё не проверяли этот перевод.
settings-dots = Точки на четвёртых клетках от углов
settings-confirm = Подтверждать ход вторым нажатием
settings-confirms-touch = При касании
settings-confirms-always = Всегда
settings-confirms-never = Никогда
settings-confirmCorrespondence = Подтверждать ходы в партиях по переписке
settings-premoves = Выбирать ход заранее (предход)
