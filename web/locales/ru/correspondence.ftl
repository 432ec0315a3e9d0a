### Machine-translated, and not yet read by a native speaker.

confirm-ask = Сыграть { $cell }?
confirm-notSent = Ход ещё не отправлен.
confirm-yes = Подтвердить

trial-start = Прикинуть
trial-stop = К партии
trial-title = Пробные ходы
trial-undo = Назад
trial-reset = Сброс
trial-save = Сохранить
trial-saved = Сохранено
trial-play = Ход { $cell }
trial-playFirst = Сыграть
trial-steps-explore = Ничего не отправляется, это видите только вы.
trial-steps-earlier = В партии другая позиция. «Сброс» вернёт к ней.
trial-steps-playable = Ваш ход. Он не отправится, пока вы не сыграете.
trial-steps-theirs = Поставьте ход соперника, затем свой ответ.
trial-steps-answer = Теперь поставьте свой ответ.
trial-steps-savable = Сохраните, и ответ сыграют за вас.
trial-steps-saved = Эти ответы будут сыграны за вас.
trial-steps-tooLong = Вариант слишком длинный для сохранения.
trial-wentOn = В партии сыграно { $cells }. «Сброс» покажет это.

lines-title = Условные ходы

lines-button =
    { $lines ->
        [0] Условные
       *[other] Условные · { $lines }
    }

lines-means = Если соперник сделает ход, который вы предусмотрели, ваш ответ будет сыгран сразу. Эти варианты больше никто не видит.
lines-none = В этой партии у вас их нет.
lines-step = Если { $theirs }, то { $answer }.
lines-add = Добавить вариант
lines-remove = Удалить: { $line }
lines-removeAll = Удалить все

lines-saved =
    { $replaced ->
        [0] Вариант сохранён.
       *[other] Вариант сохранён. Он заменил { $replaced ->
            [one] { $replaced } вариант
            [few] { $replaced } варианта
           *[other] { $replaced } вариантов
        } с другим ответом.
    }

lines-full = Предел вариантов в партии — { $most }. Сначала удалите один.
lines-fired = В ответ на { $theirs } сыгран ваш условный ход { $answer }.
