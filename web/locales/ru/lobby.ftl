### Machine-translated, and not yet read by a native speaker.

invite-notFound = Приглашение не найдено
invite-cancelled = Приглашение отменено
invite-leadsNowhere = Эта ссылка больше не ведёт к партии.
invite-expired = Срок приглашения истёк
invite-nobodyCame = Никто не принял его вовремя.
invite-title = Пригласить друга
invite-waiting = Ждём вашего друга
invite-lasts = Эту страницу можно закрыть. Срок действия ссылки — { $span }, а часы не пойдут, пока вы не вернётесь.
invite-cancel = Отменить приглашение
invite-invited = Вас приглашают
invite-invitesYou = приглашает вас сыграть в гекс
invite-accept = Принять и играть
invite-newToHex = Аккаунт не нужен. Не играли в гекс? [Научитесь за пять минут](/learn).

invite-youPlay =
    { $color ->
        [black] Вы играете чёрными и соединяете верх и низ
       *[white] Вы играете белыми и соединяете левый и правый край
    }

invite-ranked =
    { $slow ->
        [true] Рейтинговая партия: меняет оба рейтинга по переписке
       *[false] Рейтинговая партия: меняет оба рейтинга
    }

invite-colorsGiven = Цвета назначает сайт
invite-needsAccount = Для этой партии нужен аккаунт. Не играли в гекс? [Научитесь за пять минут](/learn).
invite-coinToss = Цвета по жребию
invite-link = Ссылка-приглашение
invite-share = Поделиться
invite-shareTitle = Сыграем в гекс?
invite-copyByHand = Браузер не смог скопировать ссылку. Выделите и скопируйте её вручную.
invite-loopback = Эта ссылка работает только на этом компьютере. Чтобы могли зайти другие, запустите сайт с `--listen 0.0.0.0:{ $port }` и откройте сетевой адрес, который он выведет.
invite-qr = QR-код ссылки

friends-search = Найти игрока по имени
friends-notFound = Нет имён с таким началом.

friends-following =
    { $online ->
        [0] Подписки
       *[other] Подписки · { $online } в сети
    }

friends-nobody = Вы пока ни на кого не подписаны. Найдите игрока выше или в [таблице лидеров](/leaderboard).
friends-signUp = [Зарегистрируйтесь](/register), чтобы подписываться на игроков и вызывать их.
friends-bots = Боты в сети
friends-blocked = Заблокированные
friends-blockMeans = Они не могут вызывать вас, писать вам и попадаться вам в соперники. В рейтинговом подборе действуют только три последние блокировки.
friends-online = В сети
friends-offline = Не в сети
friends-playing = Играет
friends-follow = Подписаться
friends-unfollow = Отписаться
friends-block = Блокировать
friends-unblock = Разблокировать
friends-challenge = Вызвать
friends-challengeWhom = Вызвать: { $name }
friends-send = Отправить
friends-challengeSent = Вы вызвали игрока { $name }
friends-awaitingAnswer = Ждём ответа
friends-expiresIn = До конца срока: { $span }.
friends-declined = Вызов отклонён

watch-title = Текущие партии
watch-empty = Сейчас никто не играет. Партии появятся здесь, как только начнутся.
watch-start = Начать партию
watch-finished = Только что сыграны

report-reason = Причина
report-reasons-abuse = Оскорбления или спам
report-reasons-cheating = Нечестная игра
report-reasons-name = Оскорбительное имя
report-reasons-other = Другое
report-comment = Что случилось (необязательно)
report-send = Пожаловаться
report-alsoBlock = Ещё и заблокировать
report-sent = Спасибо. Модератор рассмотрит жалобу.

correspondence-title = По переписке
correspondence-lead = Сколько угодно партий, где на ход даются дни. Между ходами не нужно быть в сети. Чтобы сыграть со знакомым, выберите контроль в днях в [приглашении](/) или [вызове](/friends).
correspondence-find = Найти соперника
correspondence-seekWaits = Время даётся на каждый ход. Поиск идёт неделю, даже когда вас нет на сайте.
correspondence-ownRating = У этих партий свой рейтинг, отдельный от игры вживую.
correspondence-reminders = Сообщать, когда мой ход
correspondence-push = Уведомлением на этом устройстве
correspondence-mail = По почте
correspondence-noPush = В этом браузере уведомления недоступны. Для них нужен HTTPS, а на iPhone — ещё и сайт на экране «Домой».
correspondence-noMail = Чтобы получать письма, подтвердите адрес в [аккаунте](/account).

holiday-title = Отпуск
holiday-means = Пока вас нет, ваши часы во всех партиях по переписке стоят. Ходить при этом можно.

holiday-left =
    В этом году { $days ->
        [one] остался { $days } день
        [few] осталось { $days } дня
       *[other] осталось { $days } дней
    }

holiday-length = Срок
holiday-start = Начать отпуск
holiday-until = Вы в отпуске до { $date }.
holiday-end = Завершить отпуск
holiday-givenBack = Неиспользованные полные дни возвращаются.
holiday-signUp = [Зарегистрируйтесь](/register), чтобы получать 15 дней отпуска в год и играть рейтинговые партии.

today-title = Для вас сегодня
today-lesson = Следующий урок
today-puzzle = Задача дня
today-puzzleSolved = Задача дня решена

today-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } подряд

today-own = Задачи из ваших партий
today-due = Ждут решения: { $puzzles }

here-title = Кто здесь
here-nobody = Других игроков с аккаунтом сейчас нет.
here-free = Можно вызвать
here-showAll = Показать всех ({ $players })
here-chat = Общий чат
here-noChat = Сообщений пока нет. Поздоровайтесь!
