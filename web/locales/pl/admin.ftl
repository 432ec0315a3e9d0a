### Machine-translated, and not yet read by a native speaker.

sections-settings = Ustawienia
sections-announcements = Ogłoszenia
sections-access = Kto może grać
sections-members = Członkowie
sections-overview = Przegląd
sections-log = Dziennik
claim-title = Przejmij ten serwis dla swojego klubu
claim-accountFirst = Ten link uczyni cię administratorem serwisu. Najpierw potrzebujesz konta.
claim-done = Jesteś teraz administratorem tego serwisu.
claim-spent = Ten link już nie działa. Być może serwis ma już administratora.
settings-club = Twój klub
settings-look = Kolor i język
settings-fields-name = Nazwa klubu
settings-fields-welcome = Tekst powitalny
settings-fields-contact = Kontakt
settings-fields-house_rules = Regulamin
settings-fields-accent = Kolor akcentu
settings-fields-language = Język domyślny
settings-fields-lobby_chat = Czat ogólny
settings-fields-leaderboard = Próg listy rankingowej
settings-hints-name = W nagłówku, e-mailach i podglądach linków.
settings-hints-welcome = Jedno lub dwa zdania na stronę główną.
settings-hints-contact = Jak się z tobą skontaktować, np. adres e-mail.
settings-hints-house_rules = Widoczny razem z kontaktem na stronie „O klubie”.
settings-hints-accent = Dla przycisków i linków. Tam, gdzie byłby nieczytelny, zostanie rozjaśniony lub przyciemniony.
settings-hints-language = Dla odwiedzających, których przeglądarka nie wskazuje żadnego z języków serwisu.
settings-hints-lobby_chat = Jeden czat na stronie głównej dla wszystkich kont. Uczniowie nigdy go nie widzą.
settings-flagWins = Serwis uruchomiono z flagą --site-name, która ma pierwszeństwo. Uruchom go bez niej, aby wybrać nazwę tutaj.
settings-ownAccent = Użyj standardowej zieleni
settings-save = Zapisz
settings-saved = Zapisano. Wszyscy już to widzą.
settings-check = Pole „{ $label }” ma za długi tekst lub niedozwolone znaki.
threshold-means = Czego potrzeba, by trafić na listę rankingową. Mały klub może wymagać mniej niż 20 partii z 5 osobami.
threshold-games = Partie rankingowe
threshold-opponents = Różni przeciwnicy
threshold-save = Ustaw próg
threshold-tooManyOpponents = Przeciwników nie może być więcej niż partii.
logo-title = Logo
logo-current = Obecne logo
logo-choose = Wybierz obraz
logo-remove = Usuń
logo-hint = Albo upuść go tutaj. Najlepszy jest kwadratowy. Będzie też ikoną zainstalowanej aplikacji.
announcements-add = Nowe ogłoszenie
announcements-text = Treść
announcements-hint = Widoczne na stronie głównej. Do 300 znaków.
announcements-lastDay = Ostatni dzień
announcements-post = Opublikuj
announcements-posted = Jest już na stronie głównej.
announcements-showing = Widoczne teraz
announcements-until = Do { $date }
announcements-end = Zdejmij
access-choices-open = Wszyscy
access-choices-accounts = Tylko z kontem
access-choices-members = Tylko członkowie
access-hints-open = Goście mogą grać bez zakładania konta.
access-hints-accounts = Każdy, kto założył konto.
access-hints-members = Ci, którzy mają kod klubu lub których wpuścisz. Nauczyciele i uczniowie mogą grać zawsze.
access-anyoneWatches = Każdy nadal może oglądać, uczyć się i rozwiązywać zadania.
access-handOut = Przekaż członkom ten kod albo link, który go zawiera.
access-replace = Utwórz nowy kod
access-reallyReplace = Wymień kod
access-replaceMeans = Stary kod i jego link przestaną działać. Kto już dołączył, pozostanie członkiem.
members-search = Szukaj po nazwie

members-total =
    { $accounts ->
        [one] { $accounts } konto, nie licząc uczniów
        [few] { $accounts } konta, nie licząc uczniów
       *[many] { $accounts } kont, nie licząc uczniów
    }

members-roles-admin = Administrator
members-roles-moderator = Moderator
members-roles-teacher = Nauczyciel
members-roles-member = Członek
members-hints-admin = Prowadzi serwis i może tu robić wszystko.
members-hints-moderator = Czyta zgłoszenia, może wyciszać i banować.
members-hints-teacher = Tworzy klasy i konta uczniów.
members-hints-member = Może grać, gdy serwis jest tylko dla członków.
members-classesPass = Jeśli ta osoba ma klasy, przejdą one na ciebie.
members-banned = Ban
members-joined = Konto od { $date }
members-seen = Ostatnio: { $date }
members-edit = Edytuj
members-editWhom = Edytuj: { $name }
members-lockedOut = Nie może się zalogować?
members-makeCode = Utwórz kod odzyskiwania
members-codeMeans = Ten kod lub link może dostać tylko { $name }. Pozwala raz, w ciągu doby, ustawić nowe hasło.

activity-title =
    { $days ->
        [one] Ostatni { $days } dzień
        [few] Ostatnie { $days } dni
       *[many] Ostatnie { $days } dni
    }

activity-measures-games = Partie między ludźmi
activity-measures-bot_games = Partie z botami
activity-measures-players = Najwięcej graczy w ciągu dnia
activity-measures-sign_ups = Nowe konta
activity-peak = Najwięcej: { $most } ({ $day })
activity-nothing = Na razie brak
health-title = Stan serwisu

health-running =
    { $servers ->
        [one] Serwis działa normalnie.
        [few] Działają wszystkie { $servers } serwery.
       *[many] Działa każdy z { $servers } serwerów.
    }

health-nodesAway = Niedostępne serwery: { $away } z { $servers }. Powiadom osobę, która nimi zarządza.
health-botsQuick = Boty nadążają.

health-botsSlow =
    { $moves ->
        [one] Boty działają teraz wolno: czeka { $moves } ruch.
        [few] Boty działają teraz wolno: czekają { $moves } ruchy.
       *[many] Boty działają teraz wolno: czeka { $moves } ruchów.
    }

health-backup = Kopię zapasową pobrano { $date }.
health-oldBackup = Ostatnią kopię zapasową pobrano { $date }. Czas na kolejną.
health-noBackup = Nie pobrano tu jeszcze żadnej kopii zapasowej.
health-https = Serwis ma bezpieczny adres (HTTPS).
health-noHttps = Serwis nie ma bezpiecznego adresu (HTTPS), więc na telefonach nie da się go zainstalować ani odbierać powiadomień.
health-mail = Serwis może wysyłać e-maile.
health-noMail = Serwis nie wysyła e-maili. Jeśli ktoś zapomni hasła, utwórz mu kod odzyskiwania w sekcji „Członkowie”.
health-facts = Wersja { $version } · { $megabytes } MB danych
backup-title = Kopia zapasowa
backup-means = Jeden plik ze wszystkimi kontami i partiami. Zawiera dane prywatne, np. imiona i nazwiska uczniów, więc dobrze go chroń.
backup-download = Pobierz kopię
backup-done = Kopia jest w pobranych plikach.
advantage-title = Ile wart jest pierwszy ruch
advantage-record = Czarne wygrały { $wins } z { $games } partii rankingowych.
advantage-fitted = Pierwszy ruch jest więc wart { $points } pkt rankingowych, plus minus { $margin }.
advantage-tooFew = Aby wyliczyć to dla twojego klubu, potrzeba 30 partii rankingowych, w tym wygranych obu kolorów.
advantage-inUse = Ranking liczy go teraz jako { $points } pkt.
log-title = Działania administratorów
log-operator = Z wiersza poleceń
log-comma = ,{ " " }
log-actions-claim = Objęto rolę pierwszego administratora
log-actions-settings = Zmieniono: { $what }
log-actions-logo = Ustawiono logo
log-actions-remove_logo = Usunięto logo
log-actions-join_code = Utworzono nowy kod klubu
log-actions-announce = Ogłoszono: „{ $text }”

log-actions-end_announcement =
    { $text ->
        [null] Zdjęto ogłoszenie
       *[other] Zdjęto ogłoszenie: „{ $text }”
    }

log-actions-grant = Nadano rolę graczowi { $whom }: { $roles }
log-actions-revoke = Odebrano rolę graczowi { $whom }: { $roles }
log-actions-recovery_code = Utworzono kod odzyskiwania dla gracza { $whom }
log-actions-backup = Pobrano kopię zapasową
