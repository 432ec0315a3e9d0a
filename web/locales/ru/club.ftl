### Machine-translated, and not yet read by a native speaker.

nav-club = О клубе
nav-class = Мой класс
nav-classes = Классы
nav-admin = Админ
nav-moderation = Модерация
nav-manage = Управление
nav-reportsWait = Управление. Жалоб в очереди: { $players }

contact = Контакты
houseRules = Правила клуба
nothingYet = Клуб пока ничего здесь не написал.
dismiss = Скрыть объявление
membersOnly = Здесь играют члены клуба. Смотреть и учиться могут все.
accountsOnly = Для игры здесь нужен аккаунт. Смотреть и учиться могут все.
signUp = Регистрация
signInFirst = Войдите, чтобы увидеть эту страницу.
classAwaits = Здесь ваше задание и одноклассники.
teacherManages = Этим аккаунтом управляет ваш учитель. У него можно получить новый пароль.
teacherOrganises = Турниры для вашего класса проводит учитель.
noClassEvent = Турниров не запланировано. Начать турнир может учитель.
classEvent = Этот турнир только для вашего класса. Ученики, которые сейчас в сети, будут записаны сразу, а остальные смогут записаться со своей страницы.

join-title = { $club }: вступление
join-action = Вступить
join-code = Код клуба

join-ask =
    { $contact ->
        [null] Клуб выдаёт его своим членам.
       *[other] Клуб выдаёт его своим членам. Контакты: { $contact }
    }

join-accountFirst = Здесь играют члены клуба. Сначала нужен аккаунт, а затем код клуба.
join-wrongCode = Это не код клуба. Возможно, его сменили.
join-joined = Вы в клубе. Добро пожаловать!
join-noCodeNeeded = Для игры здесь код не нужен.

teaching-handicap = Фора для чёрных

teaching-stones =
    +{ $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
       *[other] { $stones } камней
    }

teaching-orStudy = Или расставьте любую позицию в [студии](/study) и пригласите соперника оттуда.
teaching-startsHere = Партия начнётся отсюда
teaching-inviteFromHere = Сыграть отсюда с другом
