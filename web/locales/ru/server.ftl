### Machine-translated, and not yet read by a native speaker.

notice-turn = Ваш ход в партии с игроком { $from }.
notice-ended = Ваша партия с игроком { $from } окончена.
notice-takeback = { $from } просит вернуть ход.
notice-chat = { $from } пишет вам.
notice-rematch = { $from } предлагает реванш.
notice-challenge = { $from } вызывает вас на партию.
notice-declined = { $from } отклоняет ваш вызов.
notice-missed = Вы пропустили партию в турнире «{ $name }».
notice-cancelled = Турнир «{ $name }» отменён.
notice-tournament = В турнире «{ $name }» есть новости для вас.
notice-work = Учитель дал вам новое задание.
notice-banned = Модератор забанил ваш аккаунт.
notice-ruling = Модератор принял решение, которое касается вас.
notice-stop = Отказаться от этих писем:

confirm-subject = { $site }: подтвердите адрес
confirm-text = Чтобы с этого адреса можно было сбросить пароль аккаунта { $name } на сайте «{ $site }», откройте ссылку в течение суток:
confirm-ignore = Если это не ваш аккаунт, ничего делать не нужно.

reset-subject = { $site }: сброс пароля
reset-text = Чтобы задать новый пароль для аккаунта { $name } на сайте «{ $site }», откройте ссылку в течение часа:
reset-ignore = Если вы этого не запрашивали, ничего делать не нужно. Ваш пароль не изменился.

preview-club = Играйте в гекс с нами.
preview-picture = Доска для гекса
preview-tournament = Турнир по гексу { $clock }.
preview-players = { $black } — { $white }

preview-game =
    { $kind ->
        [ranked] Рейтинговая партия в гекс { $clock }.
       *[casual] Товарищеская партия в гекс { $clock }.
    }

preview-playing = Смотрите в прямом эфире.
preview-aborted = Она отменена.

preview-won =
    { $how ->
        [connection] { $name } побеждает, соединив свои края.
        [resignation] { $name } побеждает: соперник сдался.
        [timeout] { $name } побеждает по времени.
       *[abandonment] { $name } побеждает: соперник покинул партию.
    }

preview-invite = { $name } приглашает вас сыграть в гекс

preview-seat =
    { $color ->
        [black] Сыграйте чёрными { $clock }.
        [white] Сыграйте белыми { $clock }.
       *[random] Сыграйте { $clock }.
    }

preview-noAccount = Аккаунт не нужен.
preview-closed = Это приглашение больше не действует.
preview-sentences = { $first } { $second }

clock-timed = с контролем { $clock }

clock-days =
    { $days ->
        [1] с контролем 1 день на ход
        [3] с контролем 3 дня на ход
       *[other] с контролем { $days } дней на ход
    }

clock-none = без часов
