### Machine-translated, and not yet read by a native speaker.

empty = Na razie pusto. Pojawią się tu partie zakończone pod twoją nieobecność i inne wiadomości dla ciebie.
someone = Ktoś
won-connection = Wygrana z graczem { $name } przez połączenie brzegów.
won-resignation = Wygrana z graczem { $name }, który się poddał.
won-timeout = Wygrana z graczem { $name }, któremu skończył się czas.
won-abandonment = Wygrana z graczem { $name }, który opuścił partię.
lost-connection = Przegrana z graczem { $name }, który połączył swoje brzegi.
lost-resignation = Przegrana z graczem { $name } przez poddanie.
lost-timeout = Przegrana z graczem { $name }, bo skończył ci się czas.
lost-abandonment = Przegrana z graczem { $name } przez opuszczenie partii.
aborted = Twoja partia z graczem { $name } została anulowana.

ratingRose =
    { $points ->
        [0] { $ending } Twój ranking się nie zmienił.
       *[other] { $points ->
            [one] { $ending } Twój ranking wzrósł o { $points } punkt.
            [few] { $ending } Twój ranking wzrósł o { $points } punkty.
           *[many] { $ending } Twój ranking wzrósł o { $points } punktów.
        }
    }

ratingFell =
    { $points ->
        [one] { $ending } Twój ranking spadł o { $points } punkt.
        [few] { $ending } Twój ranking spadł o { $points } punkty.
       *[many] { $ending } Twój ranking spadł o { $points } punktów.
    }

takeback = { $name } prosi o cofnięcie ruchu.
chat = { $name } pisze do ciebie w waszej partii.
rematch = { $name } proponuje ci rewanż.
declined = { $name } odrzuca twoje wyzwanie.
tournament-missed = Ominęła cię partia w turnieju „{ $name }”. Aby znów grać, naciśnij „Wróć” na jego stronie.
tournament-removed = Organizator usunął cię z turnieju „{ $name }”.
tournament-corrected = Organizator ustalił wynik twojej partii w turnieju „{ $name }”.
tournament-changed = Turniej „{ $name }” ma nowy termin lub tempo gry.
tournament-cancelled = Turniej „{ $name }” został odwołany.

tournament-finished =
    { $place ->
        [null] Turniej „{ $name }” się zakończył.
       *[other] Turniej „{ $name }” się zakończył. Zajmujesz { $place }. miejsce.
    }

workSet = Nauczyciel zadał ci pracę.
fromModerators = Od moderatorów
acknowledge = OK
rulings-mute = Moderator cię wyciszył, więc nie możesz pisać na czacie do { $until }.
rulings-unmute = Moderator zdjął wyciszenie, więc znów możesz pisać na czacie.
rulings-rename = Moderator zmienił twoją nazwę na { $name }. Używaj jej przy logowaniu.
rulings-ban = Moderator cię zbanował. Wylogowano cię, a trwające partie zostały poddane.
rulings-unban = Moderator zdjął twojego bana.

rulings-refund =
    { $points ->
        [one] Moderator zwrócił ci { $points } punkt rankingowy stracony przez czyjąś nieuczciwą grę.
        [few] Moderator zwrócił ci { $points } punkty rankingowe stracone przez czyjąś nieuczciwą grę.
       *[many] Moderator zwrócił ci { $points } punktów rankingowych straconych przez czyjąś nieuczciwą grę.
    }

rulings-appoint = Jesteś teraz moderatorem tego serwisu.
rulings-demote = Nie jesteś już moderatorem tego serwisu.
rulings-other = Moderator podjął decyzję w twojej sprawie.
because = { $ruling } Powód: { $reason }
