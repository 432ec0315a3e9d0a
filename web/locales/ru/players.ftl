### Machine-translated, and not yet read by a native speaker.

programs-tokens = Токены API
programs-tokensMean = Токен позволяет программе действовать от вашего имени через API, описанный в `/api/v1/openapi.json`. Смена пароля или выход на всех устройствах отзывает все токены.
programs-label = Для чего он
programs-create = Создать токен
programs-shownOnce = Скопируйте его сейчас: больше он показан не будет.
programs-revoke = Отозвать
programs-bot = Аккаунт бота
programs-botMeans = Аккаунт, за который играет программа, нужно пометить как бота. После этого он играет только по вызову или приглашению и не имеет рейтинга. Это необратимо и возможно лишь для аккаунта без рейтинговых партий.
programs-becomeBot = Сделать аккаунт ботом

leaderboard-who =
    Игроки, сыгравшие { $games ->
        [one] { $games } рейтинговую партию
        [few] { $games } рейтинговые партии
       *[other] { $games } рейтинговых партий
    } как минимум с { $opponents ->
        [one] { $opponents } соперником
        [few] { $opponents } соперниками
       *[other] { $opponents } соперниками
    }, и хотя бы одну за последние 30 дней. Пока таких мало, после них идут игроки с предварительным рейтингом.

leaderboard-live = Партии вживую
leaderboard-byCorrespondence = У партий по переписке свой рейтинг.
leaderboard-empty = В последнее время рейтинговых партий не было. Первое место свободно.
leaderboard-play = Играть на рейтинг
leaderboard-place = Место
leaderboard-player = Игрок
leaderboard-provisional = предварительный

leaderboard-progress =
    Вы сыграли { $games ->
        [one] { $games } рейтинговую партию
        [few] { $games } рейтинговые партии
       *[other] { $games } рейтинговых партий
    } с { $opponents ->
        [one] { $opponents } соперником
        [few] { $opponents } соперниками
       *[other] { $opponents } соперниками
    }.

learning-title = Успехи
learning-beatenAs-black = Уровни, пройденные чёрными
learning-beatenAs-white = Уровни, пройденные белыми
learning-none = Пока нет
learning-lessons = Пройдено уроков
learning-puzzles = Решено задач
learning-rating = Рейтинг в задачах

profile-notFound = Игрок не найден
profile-banned = Этот игрок забанен модератором.
profile-keepGames = Создать аккаунт
profile-settings = Настройки аккаунта
profile-guestSince = Гость с { $date }
profile-since = На сайте с { $date }
profile-place = { $place }-е место в таблице лидеров
profile-rating = Рейтинг
profile-provisional = Предварительный

profile-rankedGames =
    { $games ->
        [one] { $games } рейтинговая партия
        [few] { $games } рейтинговые партии
       *[other] { $games } рейтинговых партий
    }

profile-byCorrespondence =
    { $games ->
        [one] { $games } рейтинговая партия
        [few] { $games } рейтинговые партии
       *[other] { $games } рейтинговых партий
    } по переписке

profile-noChart = График начнётся с первой рейтинговой партии.
profile-chart = Рейтинг от { $from } до { $to }
profile-asBlack = Чёрными
profile-asWhite = Белыми
profile-colorsMean = Счёт чёрными и белыми — по партиям с людьми.
profile-againstBots = С ботами
profile-againstYou = С вами
profile-rivals = Личные встречи

profile-score =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[other] { $wins } побед
    }, { $losses ->
        [one] { $losses } поражение
        [few] { $losses } поражения
       *[other] { $losses } поражений
    }

profile-games = Партии
profile-filters-kind = Вид
profile-filters-result = Итог
profile-filters-color = Цвет
profile-any = Любой
profile-bots = С ботами
profile-won = Победа
profile-lost = Поражение
profile-aborted = Отменена
profile-against = Соперник:
profile-noGames = Завершённых партий нет.
profile-older = Более ранние
profile-downloadAll = Скачать все в SGF
