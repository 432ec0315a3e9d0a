### Machine-translated, and not yet read by a native speaker.

notice-turn = Twój ruch w partii z graczem { $from }.
notice-ended = Twoja partia z graczem { $from } się zakończyła.
notice-takeback = { $from } prosi o cofnięcie ruchu.
notice-chat = { $from } pisze do ciebie.
notice-rematch = { $from } proponuje rewanż.
notice-challenge = { $from } rzuca ci wyzwanie.
notice-declined = { $from } odrzuca twoje wyzwanie.
notice-missed = Ominęła cię partia w turnieju „{ $name }”.
notice-cancelled = Turniej „{ $name }” został odwołany.
notice-tournament = Masz nowe wiadomości z turnieju „{ $name }”.
notice-work = Nauczyciel zadał ci nową pracę.
notice-banned = Moderator zbanował twoje konto.
notice-ruling = Moderator podjął decyzję w twojej sprawie.
notice-stop = Aby nie dostawać tych e-maili:
confirm-subject = Potwierdź swój adres w serwisie { $site }
confirm-text = Aby z tego adresu można było zmienić hasło konta { $name } w serwisie { $site }, otwórz ten link w ciągu doby:
confirm-ignore = Jeśli to nie twoje konto, zignoruj ten e-mail.
reset-subject = Ustaw nowe hasło w serwisie { $site }
reset-text = Aby ustawić nowe hasło konta { $name } w serwisie { $site }, otwórz ten link w ciągu godziny:
reset-ignore = Jeśli to nie twoja prośba, zignoruj ten e-mail. Twoje hasło się nie zmieniło.
preview-club = Zagraj z nami w Hexa.
preview-picture = Plansza do Hexa
preview-tournament = Turniej Hexa { $clock }.
preview-players = { $black } kontra { $white }

preview-game =
    { $kind ->
        [ranked] Rankingowa partia Hexa { $clock }.
       *[casual] Towarzyska partia Hexa { $clock }.
    }

preview-playing = Oglądaj na żywo.
preview-aborted = Anulowano.

preview-won =
    { $how ->
        [connection] { $name } wygrywa przez połączenie brzegów.
        [resignation] { $name } wygrywa przez poddanie się przeciwnika.
        [timeout] { $name } wygrywa na czas.
       *[abandonment] { $name } wygrywa, bo przeciwnik opuścił partię.
    }

preview-invite = { $name } zaprasza cię do gry w Hexa

preview-seat =
    { $color ->
        [black] Zagraj czarnymi { $clock }.
        [white] Zagraj białymi { $clock }.
       *[random] Zagraj { $clock }.
    }

preview-noAccount = Konto nie jest potrzebne.
preview-closed = To zaproszenie jest już nieaktualne.
preview-sentences = { $first } { $second }
clock-timed = w tempie { $clock }

clock-days =
    { $days ->
        [1] (1 dzień na ruch)
       *[other] ({ $days } dni na ruch)
    }

clock-none = bez zegara
