### Machine-translated, and not yet read by a native speaker.

formats-swiss = Szwajcarski
formats-round_robin = Kołowy
formats-knockout = Pucharowy
formats-arena = Arena
formatHints-swiss = Kilka rund, każda z nowym przeciwnikiem o podobnym wyniku.
formatHints-round_robin = Każdy gra z każdym, więc to system dla małej grupy.
formatHints-knockout = Zwycięzcy przechodzą do następnej rundy, aż zostanie jeden.
formatHints-arena = Przez ustalony czas dostajesz nowego przeciwnika, gdy tylko skończysz partię.

players =
    { $players ->
        [one] { $players } gracz
        [few] { $players } graczy
       *[many] { $players } graczy
    }

points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }

place = { $place }. miejsce
placeOf = { $place }. miejsce na { $entrants }
round = Runda { $round }
roundOf = Runda { $round } z { $rounds }
lastRounds-0 = Finał
lastRounds-1 = Półfinały
lastRounds-2 = Ćwierćfinały
allAtOnce = Wszystkie twoje partie toczą się jednocześnie.
allRounds = Wszystkie rundy
opening = Wylosowany pierwszy kamień czarnych: { $cell }.
bye = Pauza
status = Status
notFound = Nie znaleziono turnieju
seeAll = Wszystkie turnieje
back = Wróć do turnieju
successor = Turniej za tydzień
podium = Podium
andMore = i jeszcze { $players }
profile = Profil
trophies = Trofea
streakMeans = Twoja następna wygrana liczy się podwójnie
latestGames = Najnowsze partie. Aby zobaczyć wszystkie partie gracza, naciśnij jego nazwę w tabeli.
marks = 1 wygrana · 0 porażka · + wygrana walkowerem · − porażka walkowerem · … bez wyniku. Punkty obejmują pauzy.
noChat = Nie ma jeszcze wiadomości.
list-organise = Zorganizuj
list-empty = Nie zaplanowano żadnego turnieju. Utworzenie go dla klubu zajmie minutę.
list-running = W toku
list-next = Nadchodzące
list-finished = Zakończone
list-weekly = Co tydzień
list-byLink = Przez link
form-title = Zorganizuj turniej
form-needsAccount = Organizator potrzebuje konta. Wystarczą nazwa i hasło.
form-fields-name = Nazwa
form-fields-format = System
form-fields-clock = Tempo
form-fields-ranked = Rankingowy
form-fields-starts_at_ms = Start
form-fields-rounds = Rundy
form-fields-minutes = Czas trwania
form-fields-double = Podwójne rundy
form-fields-drawn_opening = Losowany pierwszy kamień
form-fields-pause_seconds = Przerwa między rundami
form-fields-grace_seconds = Dopuszczalne spóźnienie
form-fields-public = Publiczny
form-fields-guests = Goście mogą dołączyć
form-fields-weekly = Co tydzień
form-hints-ranked = Partie zmieniają ranking, a gracze potrzebują konta.
form-hints-double = Przeciwnicy grają dwa razy, po razie każdym kolorem, więc każdy ma raz przewagę czarnych.
form-hints-drawn_opening = Pierwszy kamień czarnych jest losowany spośród debiutów dających obu stronom równe szanse.
form-hints-grace_seconds = Kto w tym czasie nie wykona pierwszego ruchu, przegrywa walkowerem.
form-hints-public = Jest na liście i daje trofea. W przeciwnym razie prowadzi do niego tylko link.
form-hints-guests = Gracze nie potrzebują konta.
form-hints-weekly = Powtarza się co tydzień o tej samej godzinie czasu lokalnego.
form-example = Piątkowy wieczór
form-liveClock = Minuty dla każdego gracza + sekundy dodawane za każdy ruch.
form-byDays = Czas na każdy ruch. Gracze nie muszą być online jednocześnie.
form-byHand = Gdy go uruchomię
form-atATime = O ustalonej porze
form-dateAndTime = Data i godzina
form-more = Więcej opcji
form-automatic = Według liczby graczy
form-pauseInArena = Przerwa między partiami
form-notRanked = Nie w turnieju rankingowym.
form-needsLiveClock = Nie przy dniach na ruch.
form-needsTime = Najpierw ustaw termin startu.
form-create = Utwórz turniej
form-badStart = Wybierz termin startu w ciągu najbliższych dwóch lat.
form-outOfRange = Pole „{ $field }” przyjmuje wartości od { $least } do { $most }.
form-check = Sprawdź pole „{ $field }” i spróbuj ponownie.
phases-by_hand-0 = Trwają zapisy
phases-by_hand-1 = Zacznie się, gdy uruchomi go organizator.
phases-scheduled-0 = Start za
phases-scheduled-1 = { $start }
phases-start_held-0 = Start wstrzymany
phases-start_held-1 = Zacznie się, gdy organizator będzie gotowy.
phases-too_few-0 = Czekamy na graczy
phases-too_few-1 = Zostanie odwołany, jeśli 15 minut po terminie nie będzie dwóch graczy.
phases-starting-0 = Zaczynamy…
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = Trwają partie.
phases-playing_held-0 = { $round }
phases-playing_held-1 = Trwają partie. Następna runda jest wstrzymana.
phases-pause-0 = { $next } za
phases-pause-1 = { "" }
phases-pause_held-0 = { $next }: wstrzymano
phases-pause_held-1 = Gra ruszy, gdy organizator będzie gotowy.
phases-arena-0 = Koniec za
phases-arena-1 = { "" }
phases-arena_held-0 = Koniec za
phases-arena_held-1 = Organizator wstrzymał nowe partie.
phases-last_games-0 = Czas minął
phases-last_games-1 = Trwające partie jeszcze się liczą.
phases-finished-0 = Zakończony
phases-finished-1 = { $start }
phases-ended_early-0 = Zakończony wcześniej
phases-ended_early-1 = Według zasad systemu szwajcarskiego nie dało się skojarzyć kolejnej rundy.
phases-cancelled-0 = Odwołany
phases-cancelled-1 = Turniej odwołano i nikt nie zajmuje żadnego miejsca.
situations-entered = Jesteś na liście. Miej serwis otwarty w chwili startu, a przeniesie cię do partii.
situations-removed = Usunięto cię z turnieju. Przywrócić cię może tylko organizator.
situations-absent = Ominęła cię partia, więc masz nieobecność. Nie dostaniesz przeciwnika, dopóki nie wrócisz.
situations-withdrawn = Twój udział jest wycofany. Nadal możesz wrócić.
situations-paused = Masz przerwę i nie dostaniesz przeciwnika, dopóki nie wrócisz.
situations-play = Twój przeciwnik: { $opponent }. Twój kolor: { $color }.
situations-wooden_board = Grasz na drewnianej planszy z graczem { $opponent }. Twój kolor: { $color }. Podaj wynik organizatorowi.
situations-game_waits = Zagrasz z graczem { $opponent }, gdy żadne z was nie będzie grać innej partii. Twój kolor: { $color }.
situations-next_leg = Za chwilę następna partia z graczem { $opponent }. Twój kolor: { $color }.
situations-late = Jesteś na liście i dostaniesz przeciwnika w następnej rundzie.
situations-too_late = Ostatnia runda jest już skojarzona, więc nie ma dla ciebie więcej partii.
situations-seeking = Czekamy na przeciwnika. Aby go dostać, nie zamykaj serwisu.
situations-knocked_out = Odpadasz z turnieju. Dziękujemy za grę.

situations-bye =
    { $knockout ->
        [true] Masz pauzę i przechodzisz do następnej rundy.
       *[false] Masz pauzę: w tej rundzie nie grasz i dostajesz punkt.
    }

situations-free_round = Masz pauzę: w tej rundzie nie grasz.
situations-won = Wygrywasz z graczem { $opponent }.
situations-lost = Przegrywasz z graczem { $opponent }.
situations-won_by_forfeit = { $opponent } nie przystępuje do gry, więc wygrywasz walkowerem.
situations-lost_by_forfeit = Przegrywasz walkowerem z graczem { $opponent }.
situations-nobody_scored = W twojej partii z graczem { $opponent } nikt nie zdobył punktu.
situations-placed = Zajmujesz { $place }. miejsce na { $entrants }.
alerts-absent = Walkower: masz nieobecność
alerts-removed = Usunięto cię z turnieju
alerts-wooden_board = Graj na drewnianej planszy
entry-join = Dołącz
entry-signUp = Załóż konto i dołącz
entry-signIn = Najpierw się zaloguj
entry-guestName = Grasz jako { $name }. Załóż konto, aby wybrać nazwę.
entry-play = Do twojej partii
entry-playAll = Do twoich partii
entry-withdraw = Wycofaj się
entry-pause = Zrób przerwę
entry-comeBack = Wróć
entry-reallyWithdraw = Tak, wycofaj
entry-withdrawUnpaired = Rozpoczęta partia toczy się dalej. Nie dostaniesz kolejnego przeciwnika, chyba że wrócisz.
entry-withdrawForfeits = Rozpoczęta partia toczy się dalej. Każdą następną przegrasz walkowerem, chyba że wrócisz na czas.
entry-late-swiss = Nadal możesz dołączyć, bez punktów za opuszczone rundy.
entry-late-arena = Możesz dołączyć i zrobić przerwę w każdej chwili.
entry-late-round_robin = Zapisy zamknięto w chwili startu.
entry-late-knockout = Zapisy zamknięto w chwili startu.
tabs-title = Gracze i wyniki
tabs-players = Gracze
tabs-standings = Tabela
tabs-pairings = Pary
tabs-crossTable = Krzyżowa
tabs-bracket = Drabinka
pager-page = Strona { $page } z { $pages }
pager-pages-previous = Poprzednia strona
pager-pages-next = Następna strona
pager-rounds-previous = Poprzednia runda
pager-rounds-next = Następna runda
standings-nobody = Nikt jeszcze nie dołączył.
standings-seed = Nr
standings-points = Punkty
standings-buchholz = BH
standings-sonnebornBerger = SB
standings-tieBreaks = Przy równej liczbie punktów decydują punkty przeciwników (BH, Buchholz), a potem punkty pokonanych przeciwników (SB, Sonneborn-Berger).
tags-absent = nieobecność
tags-withdrawn = wycofanie
tags-paused = przerwa
tags-removed = usunięto
tags-streak = seria ×2
statusMeans-absent = Gracz opuścił partię i nie jest kojarzony, dopóki nie wróci.
statusMeans-paused = Gracz przerwał udział i może wrócić.
statusMeans-removed = Gracz został usunięty. Przywrócić go może tylko organizator.
remarks-bye-swiss = Pauza, 1 punkt
remarks-bye-round_robin = Pauza
remarks-bye-knockout = Pauza, awans
remarks-bye-arena = Pauza
remarks-forfeit = Walkowerem
remarks-neitherCame = Nikt się nie stawił
remarks-woodenBoard = Na drewnianej planszy
remarks-entered = Wpisał organizator
remarks-decider = Partia rozstrzygająca
remarks-notPlayed = Nierozegrana
remarks-nextLeg = Po ich poprzedniej partii
remarks-waits = Czeka na gracza z innej partii
organiser-title = Organizator
organiser-beforeStart = Jeśli też chcesz grać, dołącz jak wszyscy. Naciśnij nazwę, aby usunąć gracza.
organiser-whileRunning = Aby wpisać wynik lub wybrać drewnianą planszę, naciśnij ołówek w zakładce „Pary”. Naciśnij nazwę w tabeli, aby usunąć lub przywrócić gracza.
organiser-toEnter = Wyniki do wpisania
organiser-edit = Edytuj
organiser-save = Zapisz
organiser-start = Zacznij teraz

organiser-startWith =
    { $players ->
        [one] Zacznij z { $players } graczem
        [few] Zacznij z { $players } graczami
       *[many] Zacznij z { $players } graczami
    }

organiser-staysOpen = Pierwsze partie zaczną się od razu. Spóźnieni nadal mogą dołączyć.
organiser-closes = Pierwsze partie zaczną się od razu i potem nikt już nie dołączy.
organiser-notEntered = Nie ma cię na liście, więc nie zagrasz.
organiser-nextRound = Zacznij następną rundę
organiser-hold = Wstrzymaj rundę
organiser-holdStart = Wstrzymaj start
organiser-holdArena = Wstrzymaj partie
organiser-release = Wznów
organiser-addBot = Dodaj bota
organiser-add = Dodaj
organiser-botMeans = Może zagrać jeden bot, aby liczba graczy była parzysta. Partie z nim nie zmieniają rankingu.
organiser-cancel = Odwołaj turniej
organiser-reallyCancel = Tak, odwołaj
organiser-cancelMeans = Turniej skończy się bez klasyfikacji, a gracze dostaną wiadomość. Tego nie da się cofnąć.
organiser-endsSeries = Nie będzie się już powtarzać co tydzień.
organiser-remove = Usuń
organiser-reallyRemove = Tak, usuń
organiser-removeMeans = Gracz przegra trwającą partię walkowerem i tylko ty możesz go przywrócić.
organiser-readmit = Przywróć
organiser-readmitMeans = Gracz znów będzie kojarzony. Partia oddana walkowerem pozostaje przegrana.
result-title = Wynik
result-of = Wynik partii { $black } kontra { $white }
result-wins = Wygrywa { $name }
result-nobody = Nikt nie punktuje
result-woodenBoard = Gra na drewnianej planszy
result-woodenBoardMeans = Runda czeka, aż wpiszesz tu wynik.
result-callsOff = To odwoła ich partię w serwisie.
result-rankedGoesOn = Jeśli obie strony wykonały ruch, partia w serwisie toczy się dalej i do rankingu liczy się jej własny wynik.
result-shown = Wszyscy zobaczą zmianę na tej stronie. Nie wpływa ona na ranking.
result-choose = Najpierw wybierz wynik.
result-save = Zapisz
corrections-title = Zmiany organizatora
corrections-all = Pokaż wszystkie
corrections-winFor = „wygrywa { $name }”
corrections-noScore = „nikt nie punktuje”
corrections-entered = Wpisano wynik { $result }.
corrections-changed = Zmieniono wynik { $was } na { $result }.

corrections-moved =
    { $was ->
        [null] Przeniesiono na drewnianą planszę.
       *[other] Przeniesiono na drewnianą planszę, uchylając wynik { $was }.
    }

share-invite = Zaproś graczy
share-projector = Otwórz widok na rzutnik
share-scanToJoin = Zeskanuj i dołącz
share-scanToFollow = Zeskanuj i śledź wyniki
about-title = Jak to działa
about-organiser = Organizuje
about-scoring-swiss = Wygrana lub pauza daje 1 punkt.
about-scoring-round_robin = Wygrana daje 1 punkt, a pauza nic.
about-scoring-knockout = Pauzy przypadają najwyżej rozstawionym. Odpadający w tej samej rundzie dzielą miejsce.
about-scoring-arena = Wygrana daje 2 punkty, a po dwóch wygranych z rzędu 4.
about-lasts = Czas trwania: { $time }.

about-pause =
    { $arena ->
        [true] Przerwa między partiami: { $time }.
       *[false] Przerwa między rundami: { $time }.
    }

about-decider = Przy stanie 1:1 rozstrzyga trzecia partia, a czarnymi gra wyżej rozstawiony.
about-accountsOnly = Gracze potrzebują konta.
about-byLink = Prowadzi do niego tylko link, a partie są prywatne.
about-whatIf = Co się stanie, jeśli…
about-cases-0-0 = Przegapię partię?
about-cases-0-1 = Czas na pierwszy ruch to { $grace }. Potem przegrywasz walkowerem i masz nieobecność. Aby grać dalej, naciśnij „Wróć”.
about-cases-1-0 = Muszę wyjść wcześniej?
about-cases-1-1 = Wycofaj się. Rozpoczęta partia toczy się dalej, a ty możesz wrócić.
about-cases-2-0 = Dołączę jako gość, a później się zaloguję?
about-cases-2-1 = Twoje zgłoszenie przejdzie na konto.
about-cases-3-0 = Gracz dostanie bana lub usunie konto?
about-cases-3-1 = Poddaje partię i liczy się jako usunięty.
about-cases-4-0 = Zniknie konto organizatora?
about-cases-4-1 = Nierozpoczęty turniej zostaje odwołany. Rozpoczęty trwa dalej.
about-cases-5-0 = Dołączy mniej niż dwóch graczy?
about-cases-5-1 = Turniej czeka 15 minut po terminie, a potem zostaje odwołany. Arena rusza mimo to.
about-liveCases-0-0 = Żadne z nas nie przyjdzie?
about-liveCases-0-1 = Nikt nie punktuje i obie strony mają nieobecność.
about-liveCases-1-0 = Mam zablokowany telefon?
about-liveCases-1-1 = Dopuszczalne spóźnienie to { $grace }. Jeśli masz włączone powiadomienia, dostaniesz wezwanie.
about-liveCases-2-0 = Gram inną partię?
about-liveCases-2-1 = Ta zacznie się, gdy tamta się skończy. Limit czekania to { $grace }, potem przegrywasz walkowerem.
about-liveCases-3-0 = Przeciwnik wyjdzie w trakcie?
about-liveCases-3-1 = Jego zegar chodzi, a po minucie możesz zażądać wygranej.
about-files-ics = Dodaj do kalendarza
about-files-csv = Tabela (CSV)
about-files-trf = Raport (TRF)
about-files-sgf = Partie (SGF)
