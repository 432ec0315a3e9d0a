### Machine-translated, and not yet read by a native speaker.

search-title = Archiwum
search-player = Gracz
search-kind = Rodzaj
search-anyKind = Dowolny
search-kinds-ranked = Rankingowa
search-kinds-casual = Towarzyska
search-kinds-bot = Z botem
search-kinds-tournament = Turniejowa
search-kinds-correspondence = Korespondencyjna
search-since = Od (UTC)
search-until = Do (UTC)
search-rating = Ranking obu stron od
search-moves = Pozycja jako lista ruchów
search-positionMeans = W dowolnej kolejności ruchów, także obrócona o 180°. W partiach z botem liczy się tylko pierwszych 10 kamieni.
search-toStudy = Otwórz jako opracowanie
search-search = Szukaj
search-clear = Wyczyść
search-games = Zakończone partie
search-download = Pobierz SGF
search-downloadMeans = Do 5000 pasujących partii w jednym pliku
search-none = Żadna partia nie pasuje.
search-noneYet = Żadna z najnowszych partii nie pasuje.
search-older = Starsze partie
explorer-move = Ruch
explorer-games = Partie
explorer-results = Wygrane czarnych, białych

explorer-played =
    { $games ->
        [one] { $cell }: { $games } partia, wygrane czarnych: { $blackWins }, białych: { $whiteWins }
        [few] { $cell }: { $games } partie, wygrane czarnych: { $blackWins }, białych: { $whiteWins }
       *[many] { $cell }: { $games } partii, wygrane czarnych: { $blackWins }, białych: { $whiteWins }
    }

explorer-noGames = Żadna partia między ludźmi nie toczyła się tu dalej z tej pozycji.
explorer-book = Książka silnika

explorer-bookMeans =
    { $mover ->
        [black] To szanse czarnych według naszego silnika, a nie wyniki partii.
       *[white] To szanse białych według naszego silnika, a nie wyniki partii.
    }

explorer-mapMeans = Szanse czarnych po każdym pierwszym kamieniu według naszego silnika, w procentach, bez zamiany.
explorer-toGames = Partie z tą pozycją
explorer-notHere-size = W tym serwisie gra się na planszy 11×11, więc baza debiutów nie zna innych rozmiarów.
explorer-notHere-swap = W tym serwisie gra się bez zamiany, więc baza debiutów nie zna pozycji po niej.
explorer-notHere-setup = Baza debiutów śledzi ruchy wykonywane na zmianę od pustej planszy, zaczynając od czarnych. W tej pozycji są dostawione kamienie, pas lub ruch poza kolejnością.
