### Machine-translated, and not yet read by a native speaker.

sections-settings = Настройки
sections-announcements = Объявления
sections-access = Доступ к игре
sections-members = Участники
sections-overview = Обзор
sections-log = Журнал

claim-title = Сделайте этот сайт сайтом своего клуба
claim-accountFirst = По этой ссылке вы станете администратором сайта. Сначала нужен аккаунт.
claim-done = Теперь вы администратор этого сайта.
claim-spent = Ссылка больше не работает. Возможно, у сайта уже есть администратор.

settings-club = Ваш клуб
settings-look = Цвет и язык
settings-fields-name = Название клуба
settings-fields-welcome = Приветствие
settings-fields-contact = Контакты
settings-fields-house_rules = Правила клуба
settings-fields-accent = Цвет оформления
settings-fields-language = Язык по умолчанию
settings-fields-lobby_chat = Общий чат
settings-fields-leaderboard = Порог для таблицы лидеров
settings-hints-name = В шапке сайта, письмах и превью ссылок.
settings-hints-welcome = Пара строк для главной страницы.
settings-hints-contact = Как с вами связаться, например адрес почты.
settings-hints-house_rules = Видны рядом с контактами в разделе «О клубе».
settings-hints-accent = Для кнопок и ссылок. Там, где он плохо читается, он станет светлее или темнее.
settings-hints-language = Для посетителей, в чьём браузере не выбран ни один из языков сайта.
settings-hints-lobby_chat = Один чат на главной странице для всех аккаунтов. Ученики его не видят.
settings-flagWins = Сайт запущен с флагом --site-name, а он важнее. Чтобы задать название здесь, запустите сайт без него.
settings-ownAccent = Вернуть обычный зелёный
settings-save = Сохранить
settings-saved = Сохранено. Изменения уже видны всем.
settings-check = В поле «{ $label }» слишком длинный текст или недопустимые символы.

threshold-means = Что нужно игроку для места в таблице лидеров. Небольшому клубу 20 партий с 5 соперниками может оказаться много.
threshold-games = Рейтинговых партий
threshold-opponents = Разных соперников
threshold-save = Задать порог
threshold-tooManyOpponents = Соперников не может быть больше, чем партий.

logo-title = Логотип
logo-current = Текущий логотип
logo-choose = Выбрать картинку
logo-remove = Убрать
logo-hint = Или перетащите её сюда. Лучше всего подходит квадратная. Она же станет значком установленного приложения.

announcements-add = Новое объявление
announcements-text = Текст
announcements-hint = Появится на главной странице. До 300 символов.
announcements-lastDay = Последний день
announcements-post = Разместить
announcements-posted = Объявление уже на главной странице.
announcements-showing = Сейчас на сайте
announcements-until = До { $date }
announcements-end = Снять

access-choices-open = Все
access-choices-accounts = Только с аккаунтом
access-choices-members = Только члены клуба
access-hints-open = Гости могут играть без регистрации.
access-hints-accounts = Все, кто зарегистрировался.
access-hints-members = Те, кто знает код клуба или кого вы допустили. Учителя и ученики могут играть всегда.
access-anyoneWatches = Смотреть, учиться и решать задачи по-прежнему могут все.
access-handOut = Передайте членам клуба этот код или ссылку с ним.
access-replace = Создать новый код
access-reallyReplace = Заменить код
access-replaceMeans = Старый код и ссылка с ним перестанут работать. Те, кто уже вступил, останутся в клубе.

members-search = Найти по имени

members-total =
    { $accounts ->
        [one] { $accounts } аккаунт
        [few] { $accounts } аккаунта
       *[other] { $accounts } аккаунтов
    }, не считая учеников

members-roles-admin = Администратор
members-roles-moderator = Модератор
members-roles-teacher = Учитель
members-roles-member = Член клуба
members-hints-admin = Управляет сайтом и может здесь всё.
members-hints-moderator = Читает жалобы, может запрещать чат и банить.
members-hints-teacher = Создаёт классы и аккаунты учеников.
members-hints-member = Может играть, когда сайт открыт только для членов клуба.
members-classesPass = Классы этого учителя, если они есть, перейдут к вам.
members-banned = Бан
members-joined = Регистрация: { $date }
members-seen = Последний визит: { $date }
members-edit = Изменить
members-editWhom = Изменить: { $name }
members-lockedOut = Не может войти?
members-makeCode = Выдать резервный код
members-codeMeans = Код или ссылку должен получить только игрок { $name }. С ними можно один раз в течение суток задать новый пароль.

activity-title =
    За { $days ->
        [one] последний { $days } день
        [few] последние { $days } дня
       *[other] последние { $days } дней
    }

activity-measures-games = Партии между людьми
activity-measures-bot_games = Партии с ботами
activity-measures-players = Максимум игроков за день
activity-measures-sign_ups = Новые аккаунты
activity-peak = Максимум: { $most } ({ $day })
activity-nothing = Пока нет

health-title = Состояние сайта

health-running =
    { $servers ->
        [1] Сайт работает нормально.
       *[other] Работают все серверы: { $servers }.
    }

health-nodesAway = Недоступно серверов: { $away } из { $servers }. Сообщите тому, кто их обслуживает.
health-botsQuick = Боты справляются.

health-botsSlow =
    Боты сейчас отвечают медленно: в очереди { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.

health-backup = Резервная копия скачана ({ $date }).
health-oldBackup = Последняя резервная копия скачана давно ({ $date }). Пора сделать новую.
health-noBackup = Резервную копию здесь ещё не скачивали.
health-https = У сайта есть защищённый адрес (HTTPS).
health-noHttps = У сайта нет защищённого адреса (HTTPS), поэтому на телефонах недоступны установка и уведомления.
health-mail = Сайт может отправлять письма.
health-noMail = Сайт не отправляет письма. Если кто-то забудет пароль, выдайте резервный код в разделе «Участники».
health-facts = Версия { $version } · { $megabytes } МБ данных

backup-title = Резервная копия
backup-means = Один файл со всеми аккаунтами и партиями. В нём есть личные данные, например настоящие имена учеников, поэтому храните его надёжно.
backup-download = Скачать копию
backup-done = Копия в ваших загрузках.

advantage-title = Сколько стоит первый ход

advantage-record =
    Чёрные выиграли { $wins } из { $games ->
        [one] { $games } рейтинговой партии
        [few] { $games } рейтинговых партий
       *[other] { $games } рейтинговых партий
    }.

advantage-fitted =
    Значит, первый ход стоит { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
       *[other] { $points } пунктов
    } рейтинга, плюс-минус { $margin }.

advantage-tooFew = Для расчёта по вашему клубу нужно 30 рейтинговых партий с победами обоих цветов.

advantage-inUse =
    Сейчас поправка на него в рейтинге — { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
       *[other] { $points } пунктов
    }.

log-title = Действия администраторов
log-operator = Из командной строки
log-comma = ,{ " " }
log-actions-claim = Получены права первого администратора
log-actions-settings = Изменено: { $what }
log-actions-logo = Установлен логотип
log-actions-remove_logo = Убран логотип
log-actions-join_code = Создан новый код клуба
log-actions-announce = Размещено объявление «{ $text }»

log-actions-end_announcement =
    { $text ->
        [null] Снято объявление
       *[other] Снято объявление «{ $text }»
    }

log-actions-grant = Игроку { $whom } выдана роль: { $roles }
log-actions-revoke = У игрока { $whom } отозвана роль: { $roles }
log-actions-recovery_code = Игроку { $whom } выдан резервный код
log-actions-backup = Скачана резервная копия
