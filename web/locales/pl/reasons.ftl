### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] Kamień na { $attacker } zaatakował twój most, a ruch { $key } by go uratował.
       *[other] Kamień na { $attacker } zaatakował most rywala ({ $mover }), a ruch { $key } by go uratował.
    }

reasons-dead = Pole { $key } było martwe: kamień na nim nie mógł zmienić wyniku.
reasons-ladder =
    { $mover ->
        [null] Twój ruch { $key }
       *[other] Ruch { $key } ({ $mover })
    } pchnął drabinkę wzdłuż brzegu i teraz { $other ->
        [null] możesz
       *[other] rywal ({ $other }) może
    } wymusić wygraną.

reasons-threat =
    { $other ->
        [null] Twoją groźbę wygranej można było odeprzeć tylko ruchem { $cells }.
       *[other] Rywal ({ $other }) groził wygraną. Obronić się można było tylko ruchem { $cells }.
    }

reasons-win =
    { $mover ->
        [null] Ruch { $key } pozwalał ci wymusić wygraną.
       *[other] { $mover }: ruch { $key } pozwalał wymusić wygraną.
    }

reasons-edge =
    { $mover ->
        [null] Ruch { $key } bezpiecznie połączyłby twój kamień na { $stones } z brzegiem.
       *[other] { $mover }: ruch { $key } bezpiecznie połączyłby kamień na { $stones } z brzegiem.
    }

reasons-link =
    { $mover ->
        [null] Ruch { $key } bezpiecznie połączyłby twoje kamienie na { $stones }.
       *[other] { $mover }: ruch { $key } bezpiecznie połączyłby kamienie na { $stones }.
    }

reasons-loss =
    { $other ->
        [null] Po { $played } możesz wymusić wygraną, zaczynając od { $key }.
       *[other] Po { $played } rywal ({ $other }) może wymusić wygraną, zaczynając od { $key }.
    }

reasons-their_edge =
    { $other ->
        [null] Po { $played } możesz zagrać { $key } i bezpiecznie połączyć kamień na { $stones } z brzegiem.
       *[other] Po { $played } rywal ({ $other }) może zagrać { $key } i bezpiecznie połączyć kamień na { $stones } z brzegiem.
    }

reasons-their_link =
    { $other ->
        [null] Po { $played } możesz zagrać { $key } i bezpiecznie połączyć kamienie na { $stones }.
       *[other] Po { $played } rywal ({ $other }) może zagrać { $key } i bezpiecznie połączyć kamienie na { $stones }.
    }

judgement = Silnik woli { $better }. To tylko jego ocena: nie ma prostego powodu, który mógłby pokazać.
ask = Znajdziesz lepszy ruch?
youPlayed = Twój ruch w partii to { $cell }. Wybierz inne pole.
missed = Silnik nie wybrał { $cell }. Spróbuj innego pola.
showMe = Pokaż
found = Tak, { $cell }!

cost =
    { $mover ->
        [null] Po { $cell } twoje szanse na wygraną spadły z { $from }% do { $to }%.
       *[other] { $mover }: po { $cell } szanse na wygraną spadły z { $from }% do { $to }%.
    }

chances =
    { $who ->
        [null] Twoje szanse na wygraną wynoszą tu { $percent }%.
       *[other] { $who }: szanse na wygraną wynoszą tu { $percent }%.
    }

best =
    { $who ->
        [null] Silnik proponuje ci { $cell }.
       *[other] Silnik proponuje { $cell } (na ruchu: { $who }).
    }

legend-played = Zagrano: { $cell }
legend-better = Lepiej: { $cell }
legend-reply = Odpowiedź: { $cell }
legend-needed = Miejsce potrzebne do połączenia

neverAhead =
    { $who ->
        [null] W tej partii przewaga ani razu nie była po twojej stronie.
       *[other] { $who }: ani chwili przewagi w tej partii.
    }

slipped =
    { $who ->
        [null] Żaden pojedynczy ruch nie przegrał partii: twoja przewaga topniała stopniowo.
       *[other] { $who }: przewaga topniała stopniowo, żaden pojedynczy ruch nie przegrał partii.
    }

notBehind =
    { $who ->
        [null] W chwili zakończenia partii twoja pozycja nie była gorsza.
       *[other] { $who }: w chwili zakończenia partii pozycja nie była gorsza.
    }

chartKey = Ciemny obszar to szanse czarnych na wygraną, a jasny – białych.
nextMistake = Następny błąd
puzzles = Zadania z tej partii
puzzlesMean = W tej partii dało się wymusić twoją wygraną. Potrafisz to rozegrać?
puzzle = Wygraj od ruchu { $move }
