### Machine-translated, and not yet read by a native speaker.

fairPlay-title = Честная игра: сравнение с другими
fairPlay-player = Этот игрок
fairPlay-peers = Другие с таким рейтингом
fairPlay-games = Рейтинговые партии
fairPlay-choices = Ходы с реальным выбором
fairPlay-matches = Совпадения с движком
fairPlay-time = Обычное время на ход
fairPlay-spread = Разброс времени (средние 50%)
fairPlay-seconds = { $seconds } с

fairPlay-pending =
    Движку осталось просмотреть { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[other] { $games } партий
    }.

fairPlay-readings-few = Для сравнения пока слишком мало ходов.
fairPlay-readings-within = Ходы игрока совпадают с ходами движка не чаще, чем у других, в пределах погрешности.
fairPlay-readings-above = Ходы игрока совпадают с ходами движка чаще, чем у других, и разница больше погрешности.
fairPlay-caution = Эти данные нужно взвесить: сами по себе они ничего не доказывают. Сильный или быстро растущий игрок тоже часто ходит как движок. Прежде чем решать, посмотрите партии. Погрешности (±) — это 95-процентные интервалы, и они несколько занижены, потому что ходы одной партии зависят друг от друга.

title = Модерация
empty = Новых жалоб нет.
game = Партия
anyAccount = Любой аккаунт по имени
find = Найти
open = Открыть
openWhom = Открыть: { $name }
sanctioned = Действующие баны и запреты чата
nobodySanctioned = Банов и запретов чата нет.
history = История

state-banned = Аккаунт забанен.
state-muted = Чат запрещён до { $until }.
state-moderator = Принять меры к модератору может только администратор.
state-free = Нет ни бана, ни запрета чата.

ruling = Решение

actions-dismiss = Отклонить
actions-unmute = Разрешить чат
actions-unban = Снять бан
actions-mute = Запретить чат
actions-rename = Сменить имя
actions-refund = Вернуть рейтинг
actions-ban = Забанить

hours = Часов
newName = Новое имя

refundable =
    Всего соперники получат обратно { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
       *[other] { $points } пунктов
    } рейтинга.

reason = Причина (её увидит игрок)
refundReason = Причина (её увидят соперники)
note = Заметка (только для модераторов)
banWhom = Забанить игрока { $name }?
banMeans = Текущие партии игрока будут сданы, и это необратимо. Сеанс завершится, сообщения в чате будут скрыты, а войти не получится до снятия бана.
reallyBan = Да, забанить
notBanned = Никто не забанен.
log = Журнал
emptyLog = Решений пока не было.
operator = Оператор
formerGuest = бывший гость
told = Причина:
noted = Заметка:

entries-dismiss = { $by }: жалобы отклонены ({ $name }).
entries-mute = { $by }: запрет чата ({ $name }), срок — { $span }.
entries-unmute = { $by }: запрет чата снят ({ $name }).

entries-rename =
    { $former ->
        [null] { $by }: смена имени ({ $name }).
       *[other] { $by }: смена имени с «{ $former }» на «{ $name }».
    }

entries-ban = { $by }: бан ({ $name }).
entries-unban = { $by }: бан снят ({ $name }).

entries-refund =
    { $by }: возврат рейтинга проигравшим соперникам ({ $name }), { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
       *[other] { $points } пунктов
    }.

entries-appoint = { $by }: { $name } теперь модератор.
entries-demote = { $by }: { $name } больше не модератор.

entries-left =
    Игрок удалил аккаунт, на который { $reports ->
        [one] оставалась { $reports } нерассмотренная жалоба
        [few] оставались { $reports } нерассмотренные жалобы
       *[other] оставалось { $reports } нерассмотренных жалоб
    }.

entries-other = { $by }: решение «{ $action }» ({ $name }).
