### Machine-translated, and not yet read by a native speaker.

fairPlay-title = Fair play: porównanie z innymi
fairPlay-player = Ten gracz
fairPlay-peers = Inni z podobnym rankingiem
fairPlay-games = Partie rankingowe
fairPlay-choices = Ruchy z realnym wyborem
fairPlay-matches = Zgodne z silnikiem
fairPlay-time = Typowy czas na ruch
fairPlay-spread = Środkowa połowa czasów
fairPlay-seconds = { $seconds } s

fairPlay-pending =
    { $games ->
        [one] Silnik ma do sprawdzenia jeszcze { $games } partię.
        [few] Silnik ma do sprawdzenia jeszcze { $games } partie.
       *[many] Silnik ma do sprawdzenia jeszcze { $games } partii.
    }

fairPlay-readings-few = Na razie jest za mało ruchów do porównania.
fairPlay-readings-within = Gracz zgadza się z silnikiem nie częściej niż inni, w granicach błędu.
fairPlay-readings-above = Gracz zgadza się z silnikiem częściej niż inni, a różnica przekracza margines błędu.
fairPlay-caution = To poszlaka do twojej oceny, która sama niczego nie dowodzi. Silny lub szybko robiący postępy gracz też często zgadza się z silnikiem. Przed decyzją obejrzyj partie. Marginesy (±) to przedziały ufności 95%, raczej zaniżone, bo ruchy w jednej partii nie są niezależne.
title = Moderacja
empty = Nie czeka żadne zgłoszenie.
game = Partia
anyAccount = Dowolne konto, po nazwie
find = Znajdź
open = Otwórz
openWhom = Otwórz: { $name }
sanctioned = Obecnie wyciszeni lub zbanowani
nobodySanctioned = Nikt nie jest wyciszony ani zbanowany.
history = Historia
state-banned = Konto zbanowane.
state-muted = Konto wyciszone do { $until }.
state-moderator = Tylko administrator może ukarać moderatora.
state-free = Bez wyciszenia i bana.
ruling = Decyzja
actions-dismiss = Oddal
actions-unmute = Cofnij wyciszenie
actions-unban = Odbanuj
actions-mute = Wycisz
actions-rename = Zmień nazwę
actions-refund = Zwróć punkty
actions-ban = Zbanuj
hours = Godziny
newName = Nowa nazwa

refundable =
    { $points ->
        [one] Przeciwnicy odzyskaliby łącznie { $points } punkt rankingowy.
        [few] Przeciwnicy odzyskaliby łącznie { $points } punkty rankingowe.
       *[many] Przeciwnicy odzyskaliby łącznie { $points } punktów rankingowych.
    }

reason = Powód, który zobaczy gracz
refundReason = Powód, który zobaczą przeciwnicy
note = Notatka, którą widzą tylko moderatorzy
banWhom = Zbanować gracza { $name }?
banMeans = Trwające partie gracza zostaną poddane, czego nie da się cofnąć. Gracz zostanie wylogowany, jego wiadomości na czacie będą ukryte i nie zaloguje się do zdjęcia bana.
reallyBan = Tak, zbanuj
notBanned = Nikogo nie zbanowano.
log = Dziennik
emptyLog = Nie podjęto jeszcze żadnej decyzji.
operator = Operator
formerGuest = (dawny gość)
told = Podany powód:
noted = Notatka:
entries-dismiss = { $by } oddala zgłoszenia dotyczące gracza { $name }.
entries-mute = { $by } wycisza gracza { $name }. Czas: { $span }.
entries-unmute = { $by } zdejmuje wyciszenie gracza { $name }.

entries-rename =
    { $former ->
        [null] { $by } zmienia nazwę gracza { $name }.
       *[other] { $by } zmienia nazwę gracza { $former } na { $name }.
    }

entries-ban = { $by } banuje gracza { $name }.
entries-unban = { $by } zdejmuje bana gracza { $name }.

entries-refund =
    { $points ->
        [one] { $by } zwraca { $points } punkt rankingowy tym, którzy przegrali z graczem { $name }.
        [few] { $by } zwraca { $points } punkty rankingowe tym, którzy przegrali z graczem { $name }.
       *[many] { $by } zwraca { $points } punktów rankingowych tym, którzy przegrali z graczem { $name }.
    }

entries-appoint = { $by } mianuje gracza { $name } moderatorem.
entries-demote = { $by } odbiera graczowi { $name } rolę moderatora.

entries-left =
    { $reports ->
        [one] Gracz usunął konto, mając { $reports } nierozpatrzone zgłoszenie przeciwko sobie.
        [few] Gracz usunął konto, mając { $reports } nierozpatrzone zgłoszenia przeciwko sobie.
       *[many] Gracz usunął konto, mając { $reports } nierozpatrzonych zgłoszeń przeciwko sobie.
    }

entries-other = { $by } podejmuje decyzję „{ $action }” wobec gracza { $name }.
