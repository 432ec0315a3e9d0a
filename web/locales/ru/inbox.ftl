### Machine-translated, and not yet read by a native speaker.

empty = Пока пусто. Здесь появятся партии, которые закончились без вас, и другие новости.
someone = Кто-то

won-connection = Вы соединили свои края и выиграли партию с игроком { $name }.
won-resignation = Вы выиграли у игрока { $name }: соперник сдался.
won-timeout = Вы выиграли у игрока { $name } по времени.
won-abandonment = Вы выиграли у игрока { $name }: соперник покинул партию.

lost-connection = Вы проиграли игроку { $name }: соперник соединил свои края.
lost-resignation = Вы сдались в партии с игроком { $name }.
lost-timeout = Вы проиграли игроку { $name } по времени.
lost-abandonment = Вы покинули партию и проиграли игроку { $name }.

aborted = Ваша партия с игроком { $name } отменена.

ratingRose =
    { $points ->
        [0] { $ending } Ваш рейтинг не изменился.
       *[other] { $ending } Ваш рейтинг вырос на { $points ->
            [one] { $points } пункт
            [few] { $points } пункта
           *[other] { $points } пунктов
        }.
    }

ratingFell =
    { $ending } Ваш рейтинг снизился на { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
       *[other] { $points } пунктов
    }.

takeback = { $name } просит вернуть ход.
chat = { $name } пишет вам в чате партии.
rematch = { $name } предлагает вам реванш.
declined = { $name } отклоняет ваш вызов.

tournament-missed = Вы пропустили партию в турнире «{ $name }». Чтобы снова получать соперников, нажмите «Вернуться» на его странице.
tournament-removed = Организатор исключил вас из турнира «{ $name }».
tournament-corrected = Организатор выставил результат вашей партии в турнире «{ $name }».
tournament-changed = В турнире «{ $name }» изменилось время начала или контроль.
tournament-cancelled = Турнир «{ $name }» отменён.

tournament-finished =
    { $place ->
        [null] Турнир «{ $name }» завершён.
       *[other] Турнир «{ $name }» завершён. Вы заняли { $place }-е место.
    }

workSet = Учитель дал вам задание.
fromModerators = От модераторов
acknowledge = Понятно

rulings-mute = Модератор запретил вам писать в чат до { $until }.
rulings-unmute = Модератор снял запрет: вы снова можете писать в чат.
rulings-rename = Модератор сменил ваше имя на «{ $name }». Входите под этим именем.
rulings-ban = Модератор забанил вас. Ваш сеанс завершён, а текущие партии сданы.
rulings-unban = Модератор снял с вас бан.

rulings-refund =
    Модератор вернул вам рейтинг, потерянный из-за нечестной игры: { $points ->
        [one] { $points } пункт
        [few] { $points } пункта
       *[other] { $points } пунктов
    }.

rulings-appoint = Вас назначили модератором сайта.
rulings-demote = Вы больше не модератор сайта.
rulings-other = Модератор принял решение, которое касается вас.

because = { $ruling } Причина: { $reason }
