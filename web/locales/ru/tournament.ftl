### Machine-translated, and not yet read by a native speaker.

formats-swiss = Швейцарка
formats-round_robin = Круговой
formats-knockout = Нокаут
formats-arena = Арена

formatHints-swiss = Несколько туров, в каждом — новый соперник с близким числом очков.
formatHints-round_robin = Каждый играет с каждым, поэтому подходит для небольшой группы.
formatHints-knockout = Победители проходят в следующий тур, пока не останется один.
formatHints-arena = Пока не выйдет время, вы получаете нового соперника сразу после каждой партии.

players =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }

points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }

place = { $place }-е место
placeOf = { $place }-е место из { $entrants }
round = Тур { $round }
roundOf = Тур { $round } из { $rounds }

lastRounds-0 = Финал
lastRounds-1 = Полуфинал
lastRounds-2 = Четвертьфинал

allAtOnce = Все ваши партии идут одновременно.
allRounds = Все туры
opening = Первый камень чёрных по жребию: { $cell }.
bye = Свободный тур
status = Статус
notFound = Турнир не найден
seeAll = Все турниры
back = К турниру
successor = Турнир следующей недели
podium = Призёры
andMore = и ещё { $players }
profile = Профиль
trophies = Награды
streakMeans = Следующая победа даст вдвое больше очков
latestGames = Последние партии. Чтобы увидеть все партии игрока, нажмите на его имя в таблице.
marks = 1 победа · 0 поражение · + техническая победа · − техническое поражение · … нет результата. Очки включают свободные туры.
noChat = Сообщений пока нет.

list-organise = Провести
list-empty = Турниров не запланировано. Создать турнир для клуба можно за минуту.
list-running = Идут сейчас
list-next = Скоро
list-finished = Завершённые
list-weekly = Еженедельный
list-byLink = По ссылке

form-title = Провести турнир
form-needsAccount = Организатору нужен аккаунт. Для него достаточно имени и пароля.
form-fields-name = Название
form-fields-format = Формат
form-fields-clock = Часы
form-fields-ranked = Рейтинговый
form-fields-starts_at_ms = Начало
form-fields-rounds = Туры
form-fields-minutes = Длительность
form-fields-double = По две партии
form-fields-drawn_opening = Первый камень по жребию
form-fields-pause_seconds = Пауза между турами
form-fields-grace_seconds = Время на явку
form-fields-public = Открытый
form-fields-guests = Допускать гостей
form-fields-weekly = Каждую неделю
form-hints-ranked = Партии меняют рейтинг, и игрокам нужен аккаунт.
form-hints-double = Соперники играют дважды, меняясь цветами, так что преимущество чёрных достаётся обоим.
form-hints-drawn_opening = Первый камень чёрных выбирается по жребию из дебютов с равными шансами.
form-hints-grace_seconds = Кто не сделает первый ход за это время, получит техническое поражение.
form-hints-public = Турнир виден в списке и приносит награды. Иначе попасть в него можно только по ссылке.
form-hints-guests = Аккаунт игрокам не нужен.
form-hints-weekly = Повторяется каждую неделю в то же местное время.
form-example = Пятничный вечер
form-liveClock = Минуты каждому игроку + секунды за каждый ход.
form-byDays = Время на каждый ход. Игрокам не нужно быть в сети одновременно.
form-byHand = По моей команде
form-atATime = В заданное время
form-dateAndTime = Дата и время
form-more = Ещё настройки
form-automatic = По числу игроков
form-pauseInArena = Пауза между партиями
form-notRanked = Недоступно в рейтинговом турнире.
form-needsLiveClock = Недоступно при игре по переписке.
form-needsTime = Сначала задайте время начала.
form-create = Создать турнир
form-badStart = Выберите время начала в пределах ближайших двух лет.
form-outOfRange = В поле «{ $field }» допустимо от { $least } до { $most }.
form-check = Проверьте поле «{ $field }» и повторите.

phases-by_hand-0 = Идёт запись
phases-by_hand-1 = Турнир начнётся по команде организатора.
phases-scheduled-0 = До начала
phases-scheduled-1 = { $start }
phases-start_held-0 = Начало отложено
phases-start_held-1 = Турнир начнётся, когда организатор будет готов.
phases-too_few-0 = Ждём игроков
phases-too_few-1 = Если через 15 минут после назначенного времени не наберётся двоих, турнир отменится.
phases-starting-0 = Начинаем…
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = Идут партии.
phases-playing_held-0 = { $round }
phases-playing_held-1 = Идут партии. Следующий тур отложен.
phases-pause-0 = { $next } через
phases-pause-1 = { "" }
phases-pause_held-0 = { $next } отложен
phases-pause_held-1 = Он начнётся, когда организатор будет готов.
phases-arena-0 = До конца
phases-arena-1 = { "" }
phases-arena_held-0 = До конца
phases-arena_held-1 = Организатор отложил новые партии.
phases-last_games-0 = Время вышло
phases-last_games-1 = Начатые партии пойдут в зачёт.
phases-finished-0 = Завершён
phases-finished-1 = { $start }
phases-ended_early-0 = Завершён досрочно
phases-ended_early-1 = По швейцарской системе больше нельзя составить пары.
phases-cancelled-0 = Отменён
phases-cancelled-1 = Турнир отменён, места не присуждаются.

situations-entered = Вы записаны. Держите сайт открытым к началу, и он сам перенесёт вас к партии.
situations-removed = Вас исключили. Вернуть вас может только организатор.
situations-absent = Вы пропустили партию, и вам отмечена неявка. Пока вы не вернётесь, соперников не будет.
situations-withdrawn = Вы снялись с турнира. Вернуться ещё можно.
situations-paused = У вас перерыв. Пока вы не вернётесь, соперников не будет.
situations-play = Ваш соперник — { $opponent }. Ваш цвет: { $color }.
situations-wooden_board = Вы играете за настоящей доской. Соперник — { $opponent }, ваш цвет: { $color }. Сообщите результат организатору.
situations-game_waits = Ваш соперник — { $opponent }, ваш цвет: { $color }. Партия начнётся, как только вы оба освободитесь.
situations-next_leg = Сейчас начнётся следующая партия с игроком { $opponent }. Ваш цвет: { $color }.
situations-late = Вы записаны и получите соперника в следующем туре.
situations-too_late = Пары последнего тура уже составлены, поэтому партий для вас больше нет.
situations-seeking = Ждём соперника. Не закрывайте сайт, чтобы получить пару.
situations-knocked_out = Вы выбыли из турнира. Спасибо за игру.

situations-bye =
    { $knockout ->
        [true] У вас свободный тур, и вы проходите дальше.
       *[false] У вас свободный тур: вы не играете и получаете очко.
    }

situations-free_round = У вас свободный тур: в нём вы не играете.
situations-won = Вы выиграли у игрока { $opponent }.
situations-lost = Вы проиграли игроку { $opponent }.
situations-won_by_forfeit = Партия с игроком { $opponent } не состоялась: у вас техническая победа.
situations-lost_by_forfeit = В партии с игроком { $opponent } вам засчитано техническое поражение.
situations-nobody_scored = В вашей партии с игроком { $opponent } никто не получил очков.
situations-placed = Вы заняли { $place }-е место из { $entrants }.

alerts-absent = Техническое поражение: неявка
alerts-removed = Вас исключили
alerts-wooden_board = Играйте за настоящей доской

entry-join = Записаться
entry-signUp = Создать аккаунт
entry-signIn = Сначала войти
entry-guestName = Вы играете под именем { $name }. Чтобы выбрать имя, создайте аккаунт.
entry-play = К вашей партии
entry-playAll = К вашим партиям
entry-withdraw = Сняться
entry-pause = Перерыв
entry-comeBack = Вернуться
entry-reallyWithdraw = Да, сняться
entry-withdrawUnpaired = Начатая партия продолжится. Новых соперников не будет, пока вы не вернётесь.
entry-withdrawForfeits = Начатая партия продолжится. В остальных вы получите техническое поражение, если не вернётесь вовремя.
entry-late-swiss = Записаться ещё можно, но без очков за пропущенные туры.
entry-late-arena = Записаться и взять перерыв можно в любой момент.
entry-late-round_robin = Запись закрылась с началом турнира.
entry-late-knockout = Запись закрылась с началом турнира.

tabs-title = Игроки и результаты
tabs-players = Игроки
tabs-standings = Таблица
tabs-pairings = Пары
tabs-crossTable = Шахматка
tabs-bracket = Сетка

pager-page = Стр. { $page } из { $pages }
pager-pages-previous = Предыдущая страница
pager-pages-next = Следующая страница
pager-rounds-previous = Предыдущий тур
pager-rounds-next = Следующий тур

standings-nobody = Пока никто не записался.
standings-seed = Посев
standings-points = Очки
standings-buchholz = Бх
standings-sonnebornBerger = ЗБ
standings-tieBreaks = При равенстве очков учитываются очки всех соперников игрока (Бх, коэффициент Бухгольца), затем — побеждённых им (ЗБ, коэффициент Зоннеборна — Бергера).

tags-absent = неявка
tags-withdrawn = снятие
tags-paused = перерыв
tags-removed = исключение
tags-streak = серия ×2

statusMeans-absent = Игрок пропустил партию и не получит соперника, пока не вернётся.
statusMeans-paused = Игрок отошёл и может вернуться.
statusMeans-removed = Игрок исключён. Вернуть его может только организатор.

remarks-bye-swiss = Свободный тур, 1 очко
remarks-bye-round_robin = Свободный тур
remarks-bye-knockout = Свободный тур, проходит дальше
remarks-bye-arena = Свободный тур
remarks-forfeit = Технический результат
remarks-neitherCame = Оба не явились
remarks-woodenBoard = За настоящей доской
remarks-entered = Внесено организатором
remarks-decider = Решающая партия
remarks-notPlayed = Не сыграна
remarks-nextLeg = После их предыдущей партии
remarks-waits = Ждёт игрока из другой партии

organiser-title = Организатор
organiser-beforeStart = Чтобы играть самим, запишитесь, как все. Чтобы исключить игрока, нажмите на его имя.
organiser-whileRunning = Чтобы внести результат или перенести партию на настоящую доску, нажмите карандаш на вкладке «Пары». Чтобы исключить или вернуть игрока, нажмите на его имя в таблице.
organiser-toEnter = Нужно внести результат
organiser-edit = Изменить
organiser-save = Сохранить
organiser-start = Начать сейчас

organiser-startWith =
    Начать ({ $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    })

organiser-staysOpen = Первые партии начнутся сразу. Опоздавшие ещё смогут записаться.
organiser-closes = Первые партии начнутся сразу, и запись закроется.
organiser-notEntered = Вы не записались, поэтому играть не будете.
organiser-nextRound = Начать следующий тур
organiser-hold = Отложить тур
organiser-holdStart = Отложить начало
organiser-holdArena = Отложить партии
organiser-release = Возобновить
organiser-addBot = Добавить бота
organiser-add = Добавить
organiser-botMeans = Для чётного числа игроков можно добавить одного бота. Партии с ним не меняют рейтинг.
organiser-cancel = Отменить турнир
organiser-reallyCancel = Да, отменить
organiser-cancelMeans = Турнир закончится без распределения мест, игроки получат уведомление. Это необратимо.
organiser-endsSeries = Он больше не будет повторяться каждую неделю.
organiser-remove = Исключить
organiser-reallyRemove = Да, исключить
organiser-removeMeans = В текущей партии игрок получит техническое поражение, и вернуть его сможете только вы.
organiser-readmit = Вернуть
organiser-readmitMeans = Игрок снова будет получать соперников. Техническое поражение останется в силе.

result-title = Результат
result-of = Результат партии { $black } — { $white }
result-wins = Побеждает { $name }
result-nobody = Без очков обоим
result-woodenBoard = Играть за настоящей доской
result-woodenBoardMeans = Тур не закончится, пока вы не внесёте результат здесь.
result-callsOff = Их партия на сайте будет отменена.
result-rankedGoesOn = Если оба уже сделали ход, партия на сайте продолжится, и рейтинг изменится по её итогу.
result-shown = Изменение увидят все на этой странице. На рейтинг оно не влияет.
result-choose = Сначала выберите результат.
result-save = Сохранить

corrections-title = Правки организатора
corrections-all = Показать все
corrections-winFor = победа игрока { $name }
corrections-noScore = без очков обоим
corrections-entered = Внесён результат: { $result }.
corrections-changed = Было: { $was }. Стало: { $result }.

corrections-moved =
    { $was ->
        [null] Партия перенесена на настоящую доску.
       *[other] Партия перенесена на настоящую доску. Было: { $was }.
    }

share-invite = Пригласить игроков
share-projector = Режим проектора
share-scanToJoin = Сканируйте для записи
share-scanToFollow = Результаты по QR-коду

about-title = Как всё устроено
about-organiser = Организатор:
about-scoring-swiss = За победу или свободный тур даётся 1 очко.
about-scoring-round_robin = За победу даётся 1 очко, за свободный тур — ничего.
about-scoring-knockout = Свободные туры достаются первым номерам посева. Выбывшие в одном туре делят место.
about-scoring-arena = За победу даётся 2 очка, а после двух побед подряд — 4.
about-lasts = Длительность — { $time }.

about-pause =
    Пауза между { $arena ->
        [true] партиями
       *[false] турами
    } — { $time }.

about-decider = При счёте 1:1 всё решает третья партия, и чёрными играет тот, кто выше в посеве.
about-accountsOnly = Игрокам нужен аккаунт.
about-byLink = Попасть в турнир можно только по ссылке, а его партии закрытые.
about-whatIf = Что будет, если…
about-cases-0-0 = я пропущу партию?
about-cases-0-1 = Срок на первый ход — { $grace }. Если не успеть, вы получите техническое поражение и отметку о неявке. Чтобы играть дальше, нажмите «Вернуться».
about-cases-1-0 = мне придётся уйти раньше?
about-cases-1-1 = Снимитесь с турнира. Начатая партия продолжится, и вы сможете вернуться.
about-cases-2-0 = я запишусь как гость, а потом войду в аккаунт?
about-cases-2-1 = Запись перейдёт в ваш аккаунт.
about-cases-3-0 = игрока забанят или он удалит аккаунт?
about-cases-3-1 = Его партия будет сдана, а сам он исключён.
about-cases-4-0 = аккаунта организатора не станет?
about-cases-4-1 = Неначатый турнир отменится, а начатый продолжится.
about-cases-5-0 = запишется меньше двух игроков?
about-cases-5-1 = Турнир подождёт 15 минут после назначенного времени и отменится. Арена начнётся в любом случае.
about-liveCases-0-0 = мы оба не придём?
about-liveCases-0-1 = Очков никто не получит, и обоим отметят неявку.
about-liveCases-1-0 = мой телефон заблокирован?
about-liveCases-1-1 = Время на явку — { $grace }. Если у вас включены уведомления, придёт напоминание.
about-liveCases-2-0 = я играю другую партию?
about-liveCases-2-1 = Эта начнётся, когда закончится та. Срок ожидания — { $grace }, потом вы получите техническое поражение.
about-liveCases-3-0 = соперник уйдёт посреди партии?
about-liveCases-3-1 = Его часы будут идти, а через минуту вы сможете забрать победу.
about-files-ics = В календарь
about-files-csv = Таблица (CSV)
about-files-trf = Отчёт (TRF)
about-files-sgf = Партии (SGF)
