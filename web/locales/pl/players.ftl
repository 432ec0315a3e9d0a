### Machine-translated, and not yet read by a native speaker.

programs-tokens = Tokeny API
programs-tokensMean = Token pozwala programowi działać w twoim imieniu przez API opisane w `/api/v1/openapi.json`. Zmiana hasła lub wylogowanie się wszędzie unieważnia wszystkie tokeny.
programs-label = Do czego służy
programs-create = Utwórz token
programs-shownOnce = Skopiuj go teraz. Nie pojawi się ponownie.
programs-revoke = Unieważnij
programs-bot = Konto bota
programs-botMeans = Konto, na którym gra program, musi być oznaczone jako bot. Gra wtedy tylko przez wyzwanie lub zaproszenie i nie ma rankingu. Tego nie da się cofnąć, a konto nie może mieć partii rankingowych.
programs-becomeBot = Zmień w konto bota

leaderboard-who =
    Gracze, którzy rozegrali { $games ->
        [one] { $games } partię rankingową
        [few] { $games } partie rankingowe
       *[many] { $games } partii rankingowych
    } z co najmniej { $opponents ->
        [one] { $opponents } osobą
        [few] { $opponents } osobami
       *[many] { $opponents } osobami
    }, w tym jedną w ostatnich 30 dniach. Dopóki jest ich niewielu, za nimi widać graczy z rankingiem tymczasowym.

leaderboard-live = Partie na żywo
leaderboard-byCorrespondence = Partie korespondencyjne mają osobny ranking.
leaderboard-empty = Ostatnio nie rozegrano żadnej partii rankingowej. Pierwsze miejsce jest wolne.
leaderboard-play = Graj rankingowo
leaderboard-place = Miejsce
leaderboard-player = Gracz
leaderboard-provisional = tymczasowy

leaderboard-progress =
    Masz za sobą { $games ->
        [one] { $games } partię rankingową
        [few] { $games } partie rankingowe
       *[many] { $games } partii rankingowych
    } z { $opponents ->
        [one] { $opponents } przeciwnikiem
        [few] { $opponents } przeciwnikami
       *[many] { $opponents } przeciwnikami
    }.

learning-title = Postępy
learning-beatenAs-black = Poziomy pokonane czarnymi
learning-beatenAs-white = Poziomy pokonane białymi
learning-none = Na razie brak
learning-lessons = Ukończone lekcje
learning-puzzles = Rozwiązane zadania
learning-rating = Ranking zadaniowy
profile-notFound = Nie znaleziono gracza
profile-banned = Moderator zbanował tego gracza.
profile-keepGames = Załóż konto, by zachować te partie
profile-settings = Ustawienia konta
profile-guestSince = Gość od { $date }
profile-since = W serwisie od { $date }
profile-place = { $place }. miejsce na liście rankingowej
profile-rating = Ranking
profile-provisional = Tymczasowy

profile-rankedGames =
    { $games ->
        [one] { $games } partia rankingowa
        [few] { $games } partie rankingowe
       *[many] { $games } partii rankingowych
    }

profile-byCorrespondence =
    { $games ->
        [one] { $games } rankingowa partia korespondencyjna
        [few] { $games } rankingowe partie korespondencyjne
       *[many] { $games } rankingowych partii korespondencyjnych
    }

profile-noChart = Wykres zaczyna się od pierwszej partii rankingowej.
profile-chart = Ranking od { $from } do { $to }
profile-asBlack = Czarnymi
profile-asWhite = Białymi
profile-colorsMean = Wyniki czarnymi i białymi dotyczą partii z ludźmi.
profile-againstBots = Z botami
profile-againstYou = Z tobą
profile-rivals = Bilans pojedynków

profile-score =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }, { $losses ->
        [one] { $losses } porażka
        [few] { $losses } porażki
       *[many] { $losses } porażek
    }

profile-games = Partie
profile-filters-kind = Rodzaj
profile-filters-result = Wynik
profile-filters-color = Kolor
profile-any = Dowolny
profile-bots = Boty
profile-won = Wygrana
profile-lost = Porażka
profile-aborted = Anulowana
profile-against = Przeciwnik:
profile-noGames = Brak zakończonych partii.
profile-older = Starsze partie
profile-downloadAll = Pobierz wszystkie (SGF)
