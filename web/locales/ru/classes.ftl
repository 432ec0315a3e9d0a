### Machine-translated, and not yet read by a native speaker.

lead = Дайте список имён, и каждый ребёнок получит аккаунт и карточку для входа. Почта не нужна, настоящие имена видите только вы, а посторонние не смогут связаться с детьми.
newClass = Новый класс
className = Название класса
create = Создать класс

size =
    { $pupils ->
        [one] { $pupils } ученик
        [few] { $pupils } ученика
       *[other] { $pupils } учеников
    }

online = { $pupils } в сети
goTo = Открыть
results = Итоги

add-title = Добавить учеников
add-names = Имена
add-hint = По одному в строке; можно вставить из таблицы. Их увидите только вы.
add-action = Создать аккаунты
add-choose = Выбрать файл
add-orDrop = Или перетащите сюда CSV или текстовый файл.
add-working = Создаём аккаунты…
add-causes-workbook = Это файл электронной таблицы. Сохраните его как CSV или скопируйте имена и вставьте сюда.
add-causes-not_text = Этот файл — не список имён. Нужен CSV или текстовый файл.
add-causes-columns = Непонятно, в каком столбце имена. Озаглавьте его «Имя» или вставьте только этот столбец.
add-causes-long_name = Одно из имён длиннее 80 символов. Каждое имя на отдельной строке?
add-causes-empty = В этом списке нет имён.

cards-title =
    { $cards ->
        [one] { $cards } карточка
        [few] { $cards } карточки
       *[other] { $cards } карточек
    } для входа

cards-nobodyNew = Новых учеников нет
cards-shownOnce = Распечатайте их сейчас: пароли больше не будут показаны. Если карточка потеряется, можно сделать новую.
cards-skipped = Эти имена пропущены, потому что уже есть в классе: { $names }. Если у детей одинаковые имена, добавьте инициал.
cards-print = Печать
cards-done = Готово
cards-scanOrOpen = Отсканируйте код или откройте

play-title = Игра
play-pair = По парам
play-pairMeans = Партия начнётся у всех, кто в сети и свободен. Оставшийся без пары сыграет с самым слабым ботом.
play-nobodyFree = Сейчас в сети нет свободных учеников.
play-watch = Смотреть все доски
play-tournament = Начать турнир

boards-title = Все доски
boards-empty = Сейчас никто не играет. Партии появятся здесь, как только начнутся.
boards-free = В сети и свободны: { $names }

boards-more =
    { $games ->
        [one] Не поместилась ещё { $games } партия.
        [few] Не поместились ещё { $games } партии.
       *[other] Не поместилось ещё { $games } партий.
    }

progress-title = Ученики
progress-table = Успехи
progress-hint = Нажмите на имя, чтобы увидеть задания и партии или выдать новый пароль.
progress-pupil = Ученик
progress-columns-work = Задание
progress-columns-games = Партии
progress-columns-wins = Победы
progress-columns-lessons = Уроки
progress-columns-puzzles = Задачи
progress-columns-bots = С ботами
progress-columns-level = Лучший обыгранный бот
progress-csv = Скачать CSV

pupil-account = Имя в игре
pupil-latestGames = Последние партии
pupil-allGames = Все партии
pupil-realName = Настоящее имя
pupil-correct = Исправить имя
pupil-reset-action = Новый пароль и карточка
pupil-reset-means = Сеанс ученика завершится, а старая карточка перестанет работать.
pupil-reset-confirm = Создать карточку
pupil-release-action = Выпустить из класса
pupil-release-means = Аккаунт станет обычным: любой сможет найти его, вызвать на партию и написать в чат. Настоящее имя будет стёрто. Это необратимо.
pupil-release-confirm = Да, выпустить
pupil-remove-action = Удалить ученика
pupil-remove-means = Аккаунт и успехи ученика будут стёрты. Это необратимо.
pupil-remove-confirm = Да, удалить

work-title = Задание
work-none = Ничего не задано. Ученики видят задание на своей странице, выполненное отмечается галочкой.

work-summary =
    { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[other] { $lessons } уроков
    } и { $puzzles ->
        [one] { $puzzles } задача
        [few] { $puzzles } задачи
       *[other] { $puzzles } задач
    }

work-choose = Выбрать уроки и задачи

work-chosen =
    { $puzzles ->
        [0] { "" }
       *[other] Выбрано: { $puzzles }
    }

work-set = Задать
work-remove = Убрать: { $puzzle }

settings-title = Настройки класса
settings-open = Разрешить игру с людьми не из класса
settings-openMeans = Иначе ученики играют только друг с другом, с вами и с ботами. В чате им всегда доступны лишь готовые фразы.
settings-rename = Переименовать
settings-save = Сохранить
settings-reset = Новые карточки всем
settings-resetMeans = Сеансы всех учеников завершатся, и каждый получит новый пароль. Старые карточки перестанут работать.
settings-reallyReset = Создать карточки
settings-remove = Удалить класс

settings-removeMeans =
    Будут стёрты класс «{ $name }», его турниры и { $pupils ->
        [one] { $pupils } аккаунт ученика
        [few] { $pupils } аккаунта учеников
       *[other] { $pupils } аккаунтов учеников
    } со всеми успехами. Это необратимо. Чтобы сохранить чей-то аккаунт, сначала выпустите ученика из класса.

settings-reallyRemove = Да, удалить всё

own-youAre = Вы — { $name }.
own-oldCard = Эта карточка больше не работает. Попросите у учителя новую.
own-useCard = Введите имя и пароль, которые стоят рядом с кодом на карточке. Если она потерялась, обратитесь к учителю.
own-work = Ваше задание
own-noWork = Учитель пока ничего не задал.
own-done = Сделано { $done } из { $total }
own-allDone = Всё сделано. Молодец!
own-puzzle = Задача { $number }
own-classmates = Одноклассники
own-online = В сети: { $pupils }.
