### Machine-translated, and not yet read by a native speaker.

colors-black = Чёрные
colors-white = Белые

edges-black = верх и низ
edges-white = левый и правый край

edgesByColor-black = чёрные края
edgesByColor-white = белые края

shell-site = Сайт
shell-skip = К содержимому
shell-menu = Меню
shell-close = Закрыть
shell-nav-play = Игра
shell-nav-correspondence = По переписке
shell-nav-local = Вдвоём
shell-nav-community = Сообщество
shell-nav-tournaments = Турниры
shell-nav-learn = Уроки
shell-nav-puzzles = Задачи
shell-nav-study = Студия
shell-nav-studies = Мои студии
shell-nav-games = Архив
shell-nav-watch = Эфир
shell-nav-friends = Друзья
shell-nav-leaderboard = Лидеры
shell-nav-rules = Правила
shell-nav-about = Об игре
shell-connection-connecting = Подключение…
shell-connection-open = Связь есть
shell-connection-reconnecting = Ждём связи…
shell-connection-cookies_blocked = Разрешите cookie
shell-seeking = Ищем соперника
shell-stopSeeking = Не искать
shell-yourGame = Ваша партия
shell-resume = К партии
shell-inbox = Входящие
shell-unread = Новые
shell-loading = Загрузка…
shell-unreachable = Сайт сейчас недоступен.
shell-notSent = Сайт недоступен, ничего не отправлено.
shell-seekLost = Вы обновили или покинули страницу, и поиск прервался.
shell-signInToResume = Войти и доиграть
shell-databaseAway = База данных недоступна. Партии на паузе, ничего не потеряно.
shell-trouble = Страница не загрузилась
shell-stillTrying = Она появится, когда сайт ответит.
shell-tryAgain = Повторить
shell-notFound = Страница не найдена
shell-nothingHere = По этому адресу ничего нет.
shell-playAGame = Сыграть
shell-copy = Копировать
shell-copied = Скопировано
shell-cancel = Отмена

settings-title = Настройки
settings-sound = Звук

board-withStones = Камней на доске: { $stones }

board-diagram =
    Доска размера { $size }. Чёрные: { $black ->
        [null] нет
       *[other] { $black }
    }. Белые: { $white ->
        [null] нет
       *[other] { $white }
    }.

board-keys = Для хода с клавиатуры введите клетку, например f6, или выберите её стрелками и нажмите Enter. Escape — уйти с доски.
board-empty = пусто
board-last = последний ход
board-premove = предход
board-winning = победная цепь
board-marked = отмечена
board-noSuchCell = Клетки { $name } нет.
board-taken = Клетка { $cell } занята.
board-tapAgain = Для хода нажмите { $cell } ещё раз.

board-played =
    { $color ->
        [null] Вы
        [black] Чёрные
       *[white] Белые
    } сыграли { $cell }.

game-against = { $black } — { $white }
game-notFound = Партия не найдена
game-ranked = Рейтинговая
game-casual = Товарищеская
game-tournament = Турнир
game-bot = Бот
game-matchMe = На равных
game-live = Идёт
game-noClock = Без часов

game-moveCount =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }

game-watching = Зрителей: { $people }
game-you = Вы
game-away = Нет на месте
game-deletedPlayer = Удалённый игрок
game-copyLink = Копировать ссылку
game-linkCopied = Ссылка скопирована.
game-linkCopiedLocal = Ссылка скопирована. Она работает только на этом компьютере.
game-linkIs = Ссылка: { $url }

game-lowTime =
    Мало времени: { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }.

game-takenBack = Ход возвращён. Камней на доске: { $stones }.
game-private = Закрытая
game-wins = Побед в серии: { $wins }
game-takebackOff = Возврата хода не будет.
game-timeGiven = Соперник добавил вам время: { $span }.
game-rematchOff = Реванша не будет.
game-botKept = Соперник на месте. Партия с компьютером отложена.
game-botWaits = Соперник на месте. Партия с компьютером отложена, её часы стоят.

clock-brief =
    { $added ->
        [0] { $minutes } мин
       *[other] { $minutes } мин + { $added } с
    }

clock-full =
    { $added ->
        [0] { $minutes } мин каждому
       *[other] { $minutes } мин каждому и { $added } с за ход
    }

clock-added = +{ $seconds } с за ход
clock-perMove = { $time } на ход

status-yourTurn = Ваш ход

status-toMove =
    { $color ->
        [black] Ход чёрных
       *[white] Ход белых
    }

status-thinking = { $name } думает…
status-sending = Отправка…
status-join = Соедините { $edges }.
status-hint = Движок сыграл бы { $cell }.
status-premove = Предход: { $cell }. Нажмите снова для отмены.
status-browsing = Вы смотрите прошлый ход.
status-spectating = Вы зритель.
status-willBeSent = Ход будет отправлен.
status-noTimeLost = При сбое сайта время не тратится.
status-signInToPlay = Войдите, чтобы доиграть.
status-paused = Пауза
status-databaseAway = Сайт пока не сохраняет ходы. Часы стоят.

status-clockWaits =
    Был сбой. Часы { $color ->
        [black] чёрных
       *[white] белых
    } подождут минуту.

status-otherGame =
    { $timed ->
        [true] Часы ждут
       *[false] Игра ждёт
    } конца { $own ->
        [true] вашей другой партии
       *[false] другой партии игрока
    }.

status-firstMove =
    { $stake ->
        [null] { $seconds } с на первый ход, иначе отмена.
       *[other] { $seconds } с на первый ход. { $stake }
    }

status-forfeitIn = { $span } на первый ход, иначе поражение.

status-stake =
    { $shortWinsPay ->
        [true] Победа { $win }, поражение { $loss }.
       *[false] Победа { $win } (до 25 ходов — 0), поражение { $loss }.
    }

status-capped =
    { $win ->
        [true] Победа
       *[false] Поражение
    }: 0. У вашей пары исчерпан лимит недели.

status-left = Соперник ушёл.
status-claimIn = Соперник ушёл. Забрать победу можно через { $seconds } с.
status-notArrived = Соперника нет. Часы стоят.
status-awayUntimed = Соперника нет. Сутки без хода — и он проиграет.
status-takeback = Вернуть ход?
status-wantsTakeback = Соперник просит вернуть ход.
status-takebackAsked = Вы попросили вернуть ход.
status-wantsRematch = Соперник хочет реванш.
status-rematchOffered = Реванш предложен.
status-offerWaits = Реванш предложен на неделю. Можно уйти.
status-offeredToNobody = Реванш предложен. Соперник ушёл.

result-won =
    { $winner ->
        [null] Вы
        [black] Чёрные
       *[white] Белые
    } победили

result-lost = Вы проиграли
result-aborted = Партия отменена
result-notPlayed = Партия не состоялась
result-seeTournament = Результат указан в турнире.
result-tooShort = Не оба игрока успели сделать ход.

result-connection =
    { $winner ->
        [null] Вы
        [black] Чёрные
       *[white] Белые
    } соединили { $color ->
        [black] верх и низ
       *[white] левый и правый край
    }.

result-resignation =
    { $loser ->
        [null] Вы
        [black] Чёрные
       *[white] Белые
    } сдались.

result-timeout =
    У { $loser ->
        [null] вас
        [black] чёрных
       *[white] белых
    } вышло время.

result-abandonment =
    { $loser ->
        [null] Вы
        [black] Чёрные
       *[white] Белые
    } покинули партию.

actions-bridges = Мосты
actions-undo = Назад
actions-hint = Совет
actions-takeback = Возврат
actions-giveTime = Добавить время сопернику

actions-gift =
    { $day ->
        [true] +1 день
       *[false] +15 с
    }

actions-next = Далее
actions-abort = Прервать
actions-resign = Сдаться
actions-reallyResign = Да, сдаюсь
actions-playOn = Продолжить
actions-claim = Забрать победу
actions-rematch = Реванш
actions-casualRematch = Тов. реванш
actions-withdraw = Отозвать
actions-accept = Принять
actions-decline = Отклонить
actions-seeRematch = К реваншу
actions-tryLevel = Уровень { $level }
actions-newGame = Новая игра
actions-review = Разбор
actions-export = Экспорт

moves-title = Ходы
moves-none = Ходов пока нет
moves-first = В начало
moves-previous = Ход назад
moves-next = Ход вперёд
moves-last = Последний ход
moves-play = Повтор
moves-pause = Пауза

chat-title = Чат
chat-spectators = Чат зрителей
chat-spectator = зритель
chat-unread = , есть новые
chat-write = Сообщение
chat-mute = Скрыть
chat-unmute = Показать
chat-muted = Вы скрыли чат.
chat-presets-0 = Привет!
chat-presets-1 = Удачи!
chat-presets-2 = Хороший ход!
chat-presets-3 = Хорошая игра!
chat-presets-4 = Спасибо!
chat-presets-5 = Пока!

report-title = Жалоба: { $name }

friends-challenged = Вызов
friends-rankedChallenge = Рейтинговый вызов
friends-challengesYou = вызывает вас

correspondence-daysAMove =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }

correspondence-span =
    { $days ->
        [0] { $hours } ч { $minutes } м
       *[other] { $hours ->
            [0] { $days } д
           *[other] { $days } д { $hours } ч
        }
    }

correspondence-nextGame = Следующая
correspondence-turns = Ваш ход · { $games }
correspondence-turnAgainst = Ваш ход. Соперник — { $name }.

correspondence-firstMove =
    { $stake ->
        [null] { $span } на первый ход, иначе отмена.
       *[other] { $span } на первый ход. { $stake }
    }

correspondence-rating = Рейтинг по переписке
correspondence-stake = Рейтинг по переписке. { $stake }

correspondence-holiday =
    { $color ->
        [null] Вы
        [black] Чёрные
       *[white] Белые
    } в отпуске, часы стоят.

correspondence-pushRefused = Сначала разрешите уведомления сайта в браузере.
correspondence-pushFailed = Браузер не связался со службой уведомлений.

local-title = Вдвоём за одним экраном
local-note = Один экран · хранится в браузере
local-startOver = Да, заново

home-title = Игра онлайн
home-headline = Соедините два своих края.
home-welcome = Рады вас видеть.
home-lead = Гекс — настольная игра с одним правилом и без ничьих.

home-counts =
    { $matching ->
        [0] В сети: { $online }
       *[other] В сети: { $online } · ищут игру: { $matching }
    }

home-eventOpen = Идёт запись
home-eventRunning = Идёт
home-featured = Избранная партия
home-quickMatch = Быстрая игра
home-waiting = Ждут: { $people }
home-clocksExplained = Или играйте [по переписке](/correspondence): на ход даются дни.
home-kind = Вид партии

home-rankedMeans =
    Меняет оба { $slow ->
        [true] рейтинга по переписке
       *[false] рейтинга
    }. Цвета назначает сайт.

home-botMeanwhile = Пока сыграть с ботом
home-playBot = Игра с компьютером
home-play = Играть
home-level = Уровень
home-botLevel = Уровень компьютера
home-matchMeMeans = Подстраивается под вас, чтобы борьба была равной.
home-eitherColor = любой цвет
home-playFriend = Игра с другом
home-friendNote = Отправьте ссылку или [играйте за одним экраном](/local).
home-fromPosition = Начать с позиции
home-getLink = Создать ссылку
home-youPlay = Ваш цвет:
home-random = Жребий
home-clock = Часы
home-none = Нет
home-custom = Свои
home-minutes = Минут каждому
home-increment = Добавка за ход, с
home-privateMeans = Партии не будет в общих списках и профилях
home-yourGames = Ваши партии
home-openInvite = Приглашение в силе

entry-signUp = Регистрация
entry-signIn = Войти
entry-signedOut = Ваш сеанс завершён

levels-1-name = Камешек
levels-1-description = Только выучил правила и почти не видит угроз.
levels-2-name = Росток
levels-2-description = Строит цепь, но оставляет в ней бреши.
levels-3-name = Разведчик
levels-3-description = Блокирует, что заметит, остальное зевает.
levels-4-name = Каменщик
levels-4-description = Строит прочно, но часто ошибается.
levels-5-name = Следопыт
levels-5-description = Играет по плану, но даёт вам шансы.
levels-6-name = Капитан
levels-6-description = Видит всю доску и не прощает небрежности.
levels-7-name = Зодчий
levels-7-description = Считает наперёд и редко даёт второй шанс.
levels-8-name = Оракул
levels-8-description = Движок в полную силу.

exampleGame-aims = Чёрные идут сверху вниз, белые — слева направо.
exampleGame-won = Чёрные соединили верх и низ и победили.
