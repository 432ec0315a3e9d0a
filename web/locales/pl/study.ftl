### Machine-translated, and not yet read by a native speaker.

review-title = Analiza
review-chart = Szanse na wygraną
review-moment = Ten ruch
review-working = Silnik analizuje partię: { $percent }%

review-queued =
    { $place ->
        [one] Silnik analizuje inne partie. Twoja jest następna.
       *[other] Silnik analizuje inne partie. Twoja jest { $place }. w kolejce.
    }

review-move =
    { $move ->
        [0] Początek
       *[other] Ruch { $move }
    }

review-turningPoint = Punkt zwrotny
review-lost = Decydujący błąd
review-costliest = Największy błąd
review-noMistakes = Żaden pojedynczy ruch nie odwrócił losów tej partii.
review-noMoves = W tej partii nie wykonano żadnego ruchu.

review-tryAgain =
    { $color ->
        [black] Spróbuj znów czarnymi
       *[white] Spróbuj znów białymi
    }

review-playOn =
    { $color ->
        [black] Graj dalej czarnymi
       *[white] Graj dalej białymi
    }

review-toGame = Do partii
review-notOver = Ta partia wciąż trwa
review-comeBack = Analiza będzie możliwa zaraz po jej zakończeniu.
study-title = Opracowanie
study-shown-engine = Silnik
study-shown-connections = Połączenia
study-shown-numbers = Numery
study-thinking = Myślę…

study-chance =
    { $color ->
        [black] Szanse czarnych: { $percent }%
       *[white] Szanse białych: { $percent }%
    }

study-proven =
    { $color ->
        [black] Czarne wygrywają
       *[white] Białe wygrywają
    }

study-noLinks = Nie ma jeszcze mostów ani szablonów brzegowych.

study-linksHold =
    { $links ->
        [one] { $links } połączenie nie do przecięcia i pola, których wymaga.
        [few] { $links } połączenia nie do przecięcia i pola, których wymagają.
       *[many] { $links } połączeń nie do przecięcia i pola, których wymagają.
    }

study-decided =
    { $color ->
        [black] Czarnych nie da się zatrzymać: na każdy atak na zacieniowanych polach jest odpowiedź.
       *[white] Białych nie da się zatrzymać: na każdy atak na zacieniowanych polach jest odpowiedź.
    }

study-decidedBy =
    { $color ->
        [black] Czarne wygrywają ruchem { $cell } i potrzebują tylko zacieniowanych pól.
       *[white] Białe wygrywają ruchem { $cell } i potrzebują tylko zacieniowanych pól.
    }

study-kinds-bridge = most
study-kinds-edge_template = szablon brzegowy
study-kinds-connection = połączenie
study-edgeNames-top = górnego brzegu
study-edgeNames-bottom = dolnego brzegu
study-edgeNames-left = lewego brzegu
study-edgeNames-right = prawego brzegu

study-link =
    { $color ->
        [black] Czarne: { $kind } od { $from } do { $to } wymaga pól { $cells }.
       *[white] Białe: { $kind } od { $from } do { $to } wymaga pól { $cells }.
    }

study-empty = Graj na planszy albo wklej lub upuść partię. ← i → przewijają ruchy, a ↑ i ↓ zmieniają wariant.
study-variation = Wariant
study-setup = Ustawienie
study-actions-swap--pieces = zamiana
study-actions-swap--sides = zamiana stron
study-actions-pass = pas
study-actions-resign = poddanie
study-actions-forfeit = walkower
study-promote = Ustaw jako główny
study-remove = Usuń od tego ruchu
study-undo = Cofnij
study-board = Plansza
study-pressing = Naciśnięcie na planszy
study-tools-play = Graj
study-tools-black = + Czarny
study-tools-white = + Biały
study-tools-erase = Usuń
study-changeTurn = Zmień stronę na ruchu
study-size = Rozmiar
study-clear = Wyczyść
study-badLink = Ten link jest uszkodzony w miejscu „{ $part }”, więc go nie otwarto.
records-import = Import
records-export = Eksport
records-paste = Wklej partię
records-formats = SGF, Little Golem, link z tego serwisu, HexWorld lub trmph albo lista ruchów.
records-open = Otwórz
records-chooseFile = Wybierz plik
records-drop = Upuść partię, by ją otworzyć
records-tooLarge = Zapis może mieć najwyżej 1 MB.

records-imported =
    { $stones ->
        [one] Otwarto zapis: { $stones } ruch.
        [few] Otwarto zapis: { $stones } ruchy.
       *[many] Otwarto zapis: { $stones } ruchów.
    }

records-about = O tym zapisie
records-void = Bez wyniku
records-whichGame = Partia (w tym pliku: { $games })
records-downloadSgf = Pobierz SGF
records-downloadPng = Pobierz obraz
records-studyLink = Link do tej pozycji
records-hexworld = Link do HexWorld
records-moveList = Lista ruchów
records-sgfOnly = Linki do HexWorld i listy ruchów nie mogą zawierać dostawionych kamieni ani ruchów poza kolejnością.
puzzles-title = Zadania
puzzles-lead = Znajdź ruchy, które wymuszają wygraną. Każde zadanie jest dobrane do ciebie.
puzzles-yourRating = Twój ranking zadaniowy: { $rating }
puzzles-noRating = Pierwsze zadanie da ci ranking.
puzzles-difficulty = Trudność: { $rating }
puzzles-today = Dzisiaj

puzzles-streak =
    { $days ->
        [one] Twoja seria: { $days } dzień. Aby ją utrzymać, codziennie rozwiąż jedno z dwóch.
        [few] Twoja seria: { $days } dni. Aby ją utrzymać, codziennie rozwiąż jedno z dwóch.
       *[many] Twoja seria: { $days } dni. Aby ją utrzymać, codziennie rozwiąż jedno z dwóch.
    }

puzzles-noStreak = Rozwiąż jedno z dwóch, by zacząć serię.
puzzles-easyDaily = Łatwe zadanie dnia
puzzles-own = Przeoczone wygrane
puzzles-fromYourGame = Z twojej partii
puzzles-missedWin = Z twojej partii, ruch { $move }

puzzles-comingBack =
    { $puzzles ->
        [one] { $puzzles } zadanie wróci innego dnia.
        [few] { $puzzles } zadania wrócą innego dnia.
       *[many] { $puzzles } zadań wróci innego dnia.
    }

puzzles-toReview = Zobacz analizę partii
puzzles-byTheme = Ćwicz motyw
puzzles-themes-bridge = Mosty
puzzles-themes-edge = Szablony brzegowe
puzzles-themes-ladder = Drabinki i wyjścia
puzzles-themes-double_threat = Podwójne groźby
puzzles-themes-block = Blokowanie z dystansu
puzzles-fullSize = Wszystkie zadania na pełnej planszy ({ $puzzles })
puzzles-small = Małe plansze, według motywu
puzzles-noMoreSmall = Nie znaleziono innego zadania z tym motywem.
puzzles-area = Jedno z zaznaczonych pól wygrywa.
puzzles-ratedAtFirst = Rada lub pomyłka obniża twój ranking zadaniowy.
puzzles-showCell = Pokaż pole
puzzles-grades-0 = Na start
puzzles-grades-1 = Łatwe
puzzles-grades-2 = Średnie
puzzles-grades-3 = Trudne
puzzles-grades-4 = Eksperckie
puzzles-states-new = Nowe
puzzles-states-tried = Próbowane
puzzles-states-solved = Rozwiązane
puzzles-states-perfect = Rozwiązane za pierwszym razem
puzzles-progress = Rozwiązano { $solved } z { $all }
puzzles-daily = Zadanie dnia
puzzles-solveIt = Rozwiąż
puzzles-start = Zacznij
puzzles-goOn = Kontynuuj
puzzles-all = Wszystkie zadania
puzzles-notFound = Nie znaleziono zadania

puzzles-toWin =
    { $color ->
        [black] Czarne grają i wygrywają
       *[white] Białe grają i wygrywają
    }

puzzles-keepGoing = Dobrze. Graj dalej
puzzles-hint = Wygrywa { $cell }.
puzzles-wrong = { $cell } nie wygrywa

puzzles-refuted =
    { $color ->
        [black] Czarne odpowiadają { $cell } i wygrywają.
       *[white] Białe odpowiadają { $cell } i wygrywają.
    }

puzzles-retry = Jeszcze raz
puzzles-solved = Rozwiązane
puzzles-why = Twoje połączenia sięgają obu brzegów i żadnego nie da się przeciąć.
puzzles-next = Następne
puzzles-skip = Pomiń
puzzles-study = Otwórz jako opracowanie
