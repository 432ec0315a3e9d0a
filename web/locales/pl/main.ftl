### Machine-translated, and not yet read by a native speaker.

colors-black = Czarne
colors-white = Białe
edges-black = góra i dół
edges-white = lewo i prawo
edgesByColor-black = czarne brzegi
edgesByColor-white = białe brzegi
shell-site = Serwis
shell-skip = Przejdź do treści
shell-menu = Menu
shell-close = Zamknij
shell-nav-play = Graj
shell-nav-correspondence = Korespondencyjne
shell-nav-local = Jedno urządzenie
shell-nav-community = Społeczność
shell-nav-tournaments = Turnieje
shell-nav-learn = Nauka
shell-nav-puzzles = Zadania
shell-nav-study = Opracowanie
shell-nav-studies = Moje opracowania
shell-nav-games = Archiwum
shell-nav-watch = Oglądaj
shell-nav-friends = Znajomi
shell-nav-leaderboard = Lista rankingowa
shell-nav-rules = Zasady
shell-nav-about = O grze
shell-connection-connecting = Łączenie…
shell-connection-open = Połączono
shell-connection-reconnecting = Łączę ponownie…
shell-connection-cookies_blocked = Włącz cookies, by grać
shell-seeking = Szukamy przeciwnika
shell-stopSeeking = Nie szukaj
shell-yourGame = Twoja partia
shell-resume = Wróć
shell-inbox = Skrzynka
shell-unread = Nowe
shell-loading = Ładowanie…
shell-unreachable = Serwis jest teraz niedostępny.
shell-notSent = Serwis jest teraz niedostępny, więc nic nie wysłano.
shell-seekLost = Odświeżenie lub opuszczenie strony przerwało szukanie partii.
shell-signInToResume = Zaloguj się, by wrócić
shell-databaseAway = Brak połączenia z bazą danych. Partie są wstrzymane, nic nie przepadło.
shell-trouble = Strona się nie wczytała
shell-stillTrying = Pojawi się, gdy tylko serwis odpowie.
shell-tryAgain = Ponów
shell-notFound = Nie znaleziono strony
shell-nothingHere = Pod tym adresem nic nie ma.
shell-playAGame = Zagraj
shell-copy = Kopiuj
shell-copied = Skopiowano
shell-cancel = Anuluj
settings-title = Ustawienia
settings-sound = Dźwięk

board-withStones =
    { $stones ->
        [one] Plansza z { $stones } kamieniem
        [few] Plansza z { $stones } kamieniami
       *[many] Plansza z { $stones } kamieniami
    }

board-diagram =
    Plansza o rozmiarze { $size }. Czarne: { $black ->
        [null] brak
       *[other] { $black }
    }. Białe: { $white ->
        [null] brak
       *[other] { $white }
    }.
board-keys = Aby grać klawiaturą, wpisz pole, np. f6, lub użyj strzałek, a potem naciśnij Enter. Escape opuszcza planszę.
board-empty = puste
board-last = ostatni ruch
board-premove = ruch z wyprzedzeniem
board-winning = zwycięski łańcuch
board-marked = zaznaczone
board-noSuchCell = Nie ma pola { $name }.
board-taken = Pole { $cell } jest zajęte.
board-tapAgain = Naciśnij { $cell } ponownie, by zagrać.

board-played =
    { $color ->
        [null] Grasz { $cell }.
        [black] Czarne zagrały { $cell }.
       *[white] Białe zagrały { $cell }.
    }

game-against = { $black } kontra { $white }
game-notFound = Nie znaleziono partii
game-ranked = Rankingowa
game-casual = Towarzyska
game-tournament = Turniej
game-bot = Bot
game-matchMe = Mój poziom
game-live = Trwa
game-noClock = Bez zegara

game-moveCount =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }

game-watching = Widzowie: { $people }
game-you = Ty
game-away = Offline
game-deletedPlayer = Usunięty gracz
game-copyLink = Kopiuj link
game-linkCopied = Skopiowano link.
game-linkCopiedLocal = Skopiowano link. Działa tylko na tym komputerze.
game-linkIs = Link: { $url }

game-lowTime =
    { $seconds ->
        [one] Mało czasu: { $seconds } sekunda.
        [few] Mało czasu: { $seconds } sekundy.
       *[many] Mało czasu: { $seconds } sekund.
    }

game-takenBack = Cofnięto. Kamieni na planszy: { $stones }.
game-private = Prywatna
game-wins = Wygrane w tej serii: { $wins }
game-takebackOff = Cofnięcia nie będzie.
game-timeGiven = Czas od przeciwnika: +{ $span }.
game-rematchOff = Rewanżu nie będzie.
game-botKept = Jest przeciwnik. Partia z komputerem zostaje na później.
game-botWaits = Jest przeciwnik. Partia z komputerem zostaje na później, a jej zegar stoi.

clock-brief =
    { $added ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $added } s
    }

clock-full =
    { $added ->
        [0] { $minutes } min na gracza
       *[other] { $minutes } min na gracza plus { $added } s na ruch
    }

clock-added = +{ $seconds } s na ruch
clock-perMove = { $time } na ruch
status-yourTurn = Twój ruch

status-toMove =
    { $color ->
        [black] Ruch czarnych
       *[white] Ruch białych
    }

status-thinking = { $name } myśli…
status-sending = Wysyłanie…
status-join = Do połączenia: { $edges }.
status-hint = Silnik zagrałby { $cell }.
status-premove = W kolejce: { $cell }. Naciśnij znów, by anulować.
status-browsing = Oglądasz wcześniejszy ruch.
status-spectating = Oglądasz partię.
status-willBeSent = Ruch zostanie wysłany.
status-noTimeLost = Przy awarii serwisu nie tracisz czasu.
status-signInToPlay = Zaloguj się, by grać dalej.
status-paused = Wstrzymano
status-databaseAway = Serwis nie zapisuje teraz ruchów. Zegar stoi.

status-clockWaits =
    { $color ->
        [black] Była awaria. Zegar czeka minutę na czarne.
       *[white] Była awaria. Zegar czeka minutę na białe.
    }

status-otherGame =
    { $timed ->
        [true] Zegar
       *[false] Partia
    } czeka, aż { $own ->
        [true] skończysz
       *[false] gracz skończy
    } inną partię.

status-firstMove =
    { $stake ->
        [null] { $seconds } s na pierwszy ruch, inaczej partia anulowana.
       *[other] { $seconds } s na pierwszy ruch. { $stake }
    }

status-forfeitIn = { $span } na pierwszy ruch, inaczej walkower.

status-stake =
    { $shortWinsPay ->
        [true] Wygrana { $win }, porażka { $loss }.
       *[false] Wygrana { $win } (0 przed 25. ruchem), porażka { $loss }.
    }

status-capped =
    { $win ->
        [true] Wygrana daje 0: wasz tygodniowy limit wyczerpany.
       *[false] Porażka kosztuje 0: wasz tygodniowy limit wyczerpany.
    }

status-left = Przeciwnik wyszedł.
status-claimIn = Przeciwnik wyszedł. Żądaj wygranej za { $seconds } s.
status-notArrived = Nie ma przeciwnika. Zegar stoi.
status-awayUntimed = Nie ma przeciwnika. Przegra po dobie bez ruchu.
status-takeback = Cofnąć?
status-wantsTakeback = Przeciwnik prosi o cofnięcie ruchu.
status-takebackAsked = Prosisz o cofnięcie ruchu.
status-wantsRematch = Przeciwnik chce rewanżu.
status-rematchOffered = Proponujesz rewanż.
status-offerWaits = Oferta rewanżu czeka tydzień, nawet gdy wyjdziesz.
status-offeredToNobody = Proponujesz rewanż. Przeciwnik wyszedł.

result-won =
    { $winner ->
        [null] Wygrywasz
        [black] Czarne wygrały
       *[white] Białe wygrały
    }

result-lost = Przegrywasz
result-aborted = Partia anulowana
result-notPlayed = Partia odwołana
result-seeTournament = Wynik jest na stronie turnieju.
result-tooShort = Koniec, zanim obie strony zagrały.
result-connection =
    { $winner ->
        [null] Łączysz
        [black] Czarne połączyły
       *[white] Białe połączyły
    } { $color ->
        [black] górę z dołem
       *[white] lewy brzeg z prawym
    }.

result-resignation =
    { $loser ->
        [null] Poddajesz partię.
        [black] Czarne się poddały.
       *[white] Białe się poddały.
    }

result-timeout =
    { $loser ->
        [null] Skończył ci się czas.
        [black] Czarnym skończył się czas.
       *[white] Białym skończył się czas.
    }

result-abandonment =
    { $loser ->
        [null] Partia opuszczona przez ciebie.
        [black] Czarne opuściły partię.
       *[white] Białe opuściły partię.
    }

actions-bridges = Mosty
actions-undo = Cofnij
actions-hint = Rada
actions-takeback = Cofnięcie
actions-giveTime = Dodaj czas przeciwnikowi

actions-gift =
    { $day ->
        [true] +1 dzień
       *[false] +15 s
    }

actions-next = Dalej
actions-abort = Anuluj grę
actions-resign = Poddaj
actions-reallyResign = Tak, poddaj
actions-playOn = Graj dalej
actions-claim = Żądaj wygranej
actions-rematch = Rewanż
actions-casualRematch = Rewanż towarzyski
actions-withdraw = Wycofaj ofertę
actions-accept = Przyjmij
actions-decline = Odrzuć
actions-seeRematch = Do rewanżu
actions-tryLevel = Na poziom { $level }
actions-newGame = Nowa gra
actions-review = Analiza
actions-export = Eksport
moves-title = Ruchy
moves-none = Brak ruchów
moves-first = Początek
moves-previous = Poprzedni ruch
moves-next = Następny ruch
moves-last = Ostatni ruch
moves-play = Odtwórz
moves-pause = Wstrzymaj
chat-title = Czat
chat-spectators = Czat widzów
chat-spectator = widz
chat-unread = , nieprzeczytane
chat-write = Napisz wiadomość
chat-mute = Wycisz
chat-unmute = Włącz
chat-muted = Czat jest wyciszony.
chat-presets-0 = Cześć!
chat-presets-1 = Powodzenia!
chat-presets-2 = Ładny ruch!
chat-presets-3 = Dobra partia!
chat-presets-4 = Dziękuję!
chat-presets-5 = Na razie!
report-title = Zgłoś gracza { $name }
friends-challenged = Wyzwanie
friends-rankedChallenge = Wyzwanie rankingowe
friends-challengesYou = rzuca ci wyzwanie

correspondence-daysAMove =
    { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    }

correspondence-span =
    { $days ->
        [0] { $hours } h { $minutes } min
       *[other] { $hours ->
            [0] { $days } d
           *[other] { $days } d { $hours } h
        }
    }
correspondence-nextGame = Następna
correspondence-turns = Twój ruch · { $games }
correspondence-turnAgainst = Twój ruch w partii z graczem { $name }.

correspondence-firstMove =
    { $stake ->
        [null] { $span } na pierwszy ruch, inaczej partia anulowana.
       *[other] { $span } na pierwszy ruch. { $stake }
    }

correspondence-rating = Ranking korespondencyjny
correspondence-stake = Ranking korespondencyjny. { $stake }

correspondence-holiday =
    { $color ->
        [null] Masz urlop, więc twój zegar stoi.
        [black] Czarne mają urlop, więc zegar stoi.
       *[white] Białe mają urlop, więc zegar stoi.
    }

correspondence-pushRefused = Najpierw zezwól w przeglądarce na powiadomienia.
correspondence-pushFailed = Przeglądarka nie połączyła się z usługą powiadomień.
local-title = Dwóch graczy, jedno urządzenie
local-note = Jedno urządzenie · zapis w tej przeglądarce
local-startOver = Tak, od nowa
home-title = Graj online
home-headline = Połącz swoje dwa brzegi.
home-welcome = Miło cię widzieć.
home-lead = Hex to gra planszowa z jedną zasadą i bez remisów.

home-counts =
    { $matching ->
        [0] { $online } online
       *[other] { $online } online · szukających partii: { $matching }
    }

home-eventOpen = Trwają zapisy
home-eventRunning = W toku
home-featured = Polecana partia
home-quickMatch = Szybka gra
home-waiting = Czeka: { $people }
home-clocksExplained = Albo graj [korespondencyjnie](/correspondence), mając dni na ruch.
home-kind = Rodzaj partii

home-rankedMeans =
    { $slow ->
        [true] Zmienia ranking korespondencyjny obu stron. Kolory przydziela serwis.
       *[false] Zmienia ranking obu stron. Kolory przydziela serwis.
    }

home-botMeanwhile = Tymczasem graj z botem
home-playBot = Graj z komputerem
home-play = Graj
home-level = Poziom
home-botLevel = Poziom komputera
home-matchMeMeans = Dopasowuje się do twoich wyników, więc partie są wyrównane.
home-eitherColor = losowy
home-playFriend = Graj ze znajomym
home-friendNote = Wyślij link lub [graj na tym urządzeniu](/local).
home-fromPosition = Zacznij od pozycji
home-getLink = Utwórz link
home-youPlay = Twój kolor:
home-random = Losowy
home-clock = Tempo
home-none = Brak
home-custom = Własne
home-minutes = Minuty na gracza
home-increment = Sekundy dodawane za ruch
home-privateMeans = Ukrywa partię na publicznych listach i w profilach
home-yourGames = Twoje partie
home-openInvite = Otwarte zaproszenie
entry-signUp = Załóż konto
entry-signIn = Zaloguj
entry-signedOut = Wylogowano cię
levels-1-name = Kamyk
levels-1-description = Dopiero poznał zasady i nie widzi większości gróźb.
levels-2-name = Kiełek
levels-2-description = Buduje łańcuch, ale zostawia luki do przecięcia.
levels-3-name = Skaut
levels-3-description = Blokuje to, co zauważy, a resztę przegapia.
levels-4-name = Murarz
levels-4-description = Buduje solidnie, ale często się myli.
levels-5-name = Tropiciel
levels-5-description = Gra z planem, ale wciąż daje ci szanse.
levels-6-name = Kapitan
levels-6-description = Widzi całą planszę i karze niedbałą grę.
levels-7-name = Architekt
levels-7-description = Liczy naprzód i rzadko daje drugą szansę.
levels-8-name = Wyrocznia
levels-8-description = Silnik z pełną siłą.
exampleGame-aims = Czarne idą z góry na dół, białe z lewej na prawą.
exampleGame-won = Czarne połączyły górny brzeg z dolnym i wygrywają.
