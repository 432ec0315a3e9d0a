### Machine-translated, and not yet read by a native speaker.

invite-notFound = Nie znaleziono zaproszenia
invite-cancelled = Zaproszenie anulowane
invite-leadsNowhere = Ten link nie prowadzi już do partii.
invite-expired = Zaproszenie wygasło
invite-nobodyCame = Nikt nie przyjął go na czas.
invite-title = Zaproś znajomego
invite-waiting = Czekamy na znajomego
invite-lasts = Możesz zamknąć tę stronę: zegar nie ruszy, dopóki nie wrócisz. Ważność linku: { $span }.
invite-cancel = Anuluj zaproszenie
invite-invited = Masz zaproszenie
invite-invitesYou = zaprasza cię do gry w Hexa
invite-accept = Przyjmij i graj
invite-newToHex = Konto nie jest potrzebne. Nie znasz Hexa? [Naucz się w pięć minut](/learn).

invite-youPlay =
    { $color ->
        [black] Grasz czarnymi i łączysz górę z dołem
       *[white] Grasz białymi i łączysz lewy brzeg z prawym
    }

invite-ranked =
    { $slow ->
        [true] Rankingowa: zmienia ranking korespondencyjny obu stron
       *[false] Rankingowa: zmienia ranking obu stron
    }

invite-colorsGiven = Kolory przydziela serwis
invite-needsAccount = Do tej partii potrzebujesz konta. Nie znasz Hexa? [Naucz się w pięć minut](/learn).
invite-coinToss = Kolory są losowane
invite-link = Link z zaproszeniem
invite-share = Udostępnij
invite-shareTitle = Zagraj ze mną w Hexa
invite-copyByHand = Przeglądarka nie skopiowała linku. Zaznacz go i skopiuj ręcznie.
invite-loopback = Ten link działa tylko na tym komputerze. Aby wpuścić innych, uruchom serwis z `--listen 0.0.0.0:{ $port }` i otwórz adres sieciowy, który się wyświetli.
invite-qr = Kod QR linku
friends-search = Znajdź gracza po nazwie
friends-notFound = Żadna nazwa konta tak się nie zaczyna.

friends-following =
    { $online ->
        [0] Obserwowani
       *[other] Obserwowani · { $online } online
    }

friends-nobody = Nikogo jeszcze nie obserwujesz. Znajdź gracza powyżej lub na [liście rankingowej](/leaderboard).
friends-signUp = [Załóż konto](/register), aby obserwować graczy i rzucać im wyzwania.
friends-bots = Boty online
friends-blocked = Zablokowani
friends-blockMeans = Nie mogą rzucać ci wyzwań, pisać do ciebie ani trafić z tobą do pary. Przy dobieraniu do partii rankingowych liczą się tylko trzy ostatnie blokady.
friends-online = Online
friends-offline = Offline
friends-playing = Gra
friends-follow = Obserwuj
friends-unfollow = Nie obserwuj
friends-block = Zablokuj
friends-unblock = Odblokuj
friends-challenge = Wyzwij
friends-challengeWhom = Wyzwij gracza { $name }
friends-send = Wyślij
friends-challengeSent = Wysłano wyzwanie do gracza { $name }
friends-awaitingAnswer = Czekamy na odpowiedź
friends-expiresIn = Wygasa za { $span }.
friends-declined = Wyzwanie odrzucone
watch-title = Trwające partie
watch-empty = Nikt teraz nie gra. Partie pojawią się tu, gdy się zaczną.
watch-start = Zacznij partię
watch-finished = Właśnie zakończone
report-reason = Powód
report-reasons-abuse = Obelgi lub spam
report-reasons-cheating = Oszukiwanie
report-reasons-name = Obraźliwa nazwa
report-reasons-other = Coś innego
report-comment = Co się stało (opcjonalnie)
report-send = Wyślij zgłoszenie
report-alsoBlock = Zablokuj też tę osobę
report-sent = Dziękujemy. Moderator się temu przyjrzy.
correspondence-title = Gra korespondencyjna
correspondence-lead = Dowolnie wiele partii, w których na ruch masz całe dni. Między ruchami możesz być offline. Aby zagrać z kimś znajomym, wybierz dni jako tempo w [zaproszeniu](/) lub [wyzwaniu](/friends).
correspondence-find = Znajdź przeciwnika
correspondence-seekWaits = To czas na każdy ruch. Szukamy przez tydzień, także gdy cię nie ma.
correspondence-ownRating = Partie rankingowe mają tu własny ranking, osobny od partii na żywo.
correspondence-reminders = Daj mi znać, gdy jest mój ruch
correspondence-push = Powiadomieniem na tym urządzeniu
correspondence-mail = E-mailem
correspondence-noPush = W tej przeglądarce powiadomienia tu nie działają. Wymagają HTTPS, a na iPhonie także dodania serwisu do ekranu początkowego.
correspondence-noMail = Aby dostawać e-maile, potwierdź adres na swoim [koncie](/account).
holiday-title = Urlop
holiday-means = Pod twoją nieobecność twoje zegary we wszystkich partiach korespondencyjnych stoją. Nadal możesz wykonywać ruchy.

holiday-left =
    { $days ->
        [one] W tym roku został { $days } dzień
        [few] W tym roku zostały { $days } dni
       *[many] W tym roku zostało { $days } dni
    }

holiday-length = Długość
holiday-start = Zacznij urlop
holiday-until = Jesteś na urlopie do { $date }.
holiday-end = Zakończ urlop
holiday-givenBack = Niewykorzystane pełne dni do ciebie wracają.
holiday-signUp = [Załóż konto](/register), aby mieć 15 dni urlopu w roku i grać partie rankingowe.
today-title = Na dziś dla ciebie
today-lesson = Następna lekcja
today-puzzle = Zadanie dnia
today-puzzleSolved = Zadanie dnia: rozwiązane

today-streak =
    { $days ->
        [one] Seria: { $days } dzień
        [few] Seria: { $days } dni
       *[many] Seria: { $days } dni
    }

today-own = Zadania z twoich partii
today-due = { $puzzles } do rozwiązania
here-title = Kto tu jest
here-nobody = Nie ma tu teraz innych graczy z kontem.
here-free = Nie gra
here-showAll = Pokaż wszystkich ({ $players })
here-chat = Czat ogólny
here-noChat = Nie ma jeszcze wiadomości. Przywitaj się!
