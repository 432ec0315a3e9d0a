### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] Nie można odczytać zapisu: { $cause }.
       *[other] { $place }: { $cause }.
    }

place-line = Wiersz { $line }

place-move =
    { $inVariation ->
        [true] Ruch { $move } wariantu
       *[false] Ruch { $move }
    }

place-setup =
    { $inVariation ->
        [true] Ustawienie w wariancie
       *[false] Ustawienie
    }

place-onLine = { $place }, w wierszu { $line }
causes-too_many_bytes = zapis może mieć najwyżej 1 MB ({ $most } B)

causes-too_many_moves =
    { $most ->
        [one] partia ze wszystkimi wariantami może mieć najwyżej { $most } ruch
        [few] partia ze wszystkimi wariantami może mieć najwyżej { $most } ruchy
       *[many] partia ze wszystkimi wariantami może mieć najwyżej { $most } ruchów
    }

causes-too_many_setup_stones =
    { $most ->
        [one] partia ze wszystkimi wariantami może mieć najwyżej { $most } dostawiony kamień
        [few] partia ze wszystkimi wariantami może mieć najwyżej { $most } dostawione kamienie
       *[many] partia ze wszystkimi wariantami może mieć najwyżej { $most } dostawionych kamieni
    }

causes-too_many_properties = partia może mieć najwyżej { $most } B innych właściwości SGF
causes-too_deep = głębokość zagnieżdżenia wariantów nie może przekraczać { $most }
causes-game_of_go = ten plik SGF zawiera partię go, a nie Hexa
causes-other_game = ten plik SGF dotyczy innej gry: { $property } ma wartość „{ $text }”
causes-not_text = to nie jest plik tekstowy. Zapis to SGF, link lub lista ruchów, najlepiej w UTF-8
causes-no_moves = nie znaleziono ruchów. Zapis to SGF, link z HexWorld lub trmph albo lista, np. c2 f6 d7
causes-title_too_long = nie znaleziono ruchów w { $most } wierszach tekstu
causes-game_page = pod tym adresem nie ma ruchów. Pobierz SGF partii z serwisu { $site } i zaimportuj ten plik

causes-no_such_game =
    { $games ->
        [one] nie ma partii nr { $game }: dane zawierają { $games } partię
        [few] nie ma partii nr { $game }: dane zawierają { $games } partie
       *[many] nie ma partii nr { $game }: dane zawierają { $games } partii
    }

causes-bad_size = rozmiar to „{ $text }”, a plansze mają od 2×2 do 19×19 pól
causes-not_square = plansza „{ $text }” ma boki różnej długości
causes-not_a_cell = „{ $text }” nie jest polem planszy
causes-link_without_size = po znaku # w linku jest „{ $text }”, a nie rozmiar
causes-moves_after_link = po linku jest „{ $text }”, co wygląda na dalsze ruchy. Dołącz je do linku albo usuń
causes-not_a_move = „{ $text }” nie jest ruchem
causes-cell_in_title = { $cell } może być pierwszym ruchem lub częścią tytułu. Usuń sąsiednie słowa albo cały wiersz
causes-color_without_move = po kolorze nie ma ruchu
causes-misnumbered = ma numer { $number }, więc może brakować ruchu

causes-wrong_color =
    { $color ->
        [black] przypisano go czarnym, poza kolejnością
       *[white] przypisano go białym, poza kolejnością
    }

causes-no_sgf_start = SGF musi zaczynać się od (;
causes-not_sgf = „{ $text }” to nie SGF
causes-outside_game = „{ $text }” leży poza nawiasami ( i ) partii
causes-after_variation = „{ $text }” stoi po wariancie i nie należy do żadnego
causes-unclosed_game = tekst kończy się przed ostatnim ) partii, więc jest ucięty
causes-missing_value = po „{ $text }” nie ma wartości w [ ]
causes-unclosed_value = { $property }[ nie ma zamknięcia, więc tekst może być ucięty
causes-missing_bracket = { $property }[ nie ma własnego ] i pochłonęłoby dalszy tekst
causes-mistyped_move = „{ $text }” jest polem, ale { $property } to ani B, ani W
causes-two_moves_in_node = „{ $text }” to drugi ruch w jednym węźle, więc brakuje znaku ;
causes-bad_turn = „{ $text }” w PL to ani B, ani W
causes-out_of_turn = { $text } jest poza kolejnością, więc może brakować ruchu
causes-both_colors_after_swap = po zamianie ruch wykonują oba kolory, więc jej rodzaj jest niejasny
causes-wrong_color_after_swap = po swap-sides na ruchu jest nadal ten sam kolor, a gra drugi
causes-unclear_swap = po zamianie nie ma ruchu, więc wpisz swap-pieces lub swap-sides
causes-not_a_tree = pierwszy węzeł nie może mieć rodzica ani ruchu, a pozostałe muszą mieć wcześniejszego rodzica
causes-bad_property = „{ $text }” nie może być wśród innych właściwości SGF węzła
causes-off_board = { $cell } leży poza planszą { $size }×{ $size }
causes-occupied = na { $cell } leży już kamień
causes-after_resignation = { $text } następuje po poddaniu partii
causes-swap_without_first_stone = zamiana może być tylko odpowiedzią na pierwszy kamień
causes-late_swap = zamiana może być tylko drugim ruchem
notes-title = Tekst { $text } odczytano jako tytuł.
notes-size_assumed = Lista nie podaje rozmiaru, więc pokazano ją na planszy 11×11.
notes-size_fitted = Lista nie podaje rozmiaru i nie mieści się na 11×11, więc pokazano ją na planszy { $size }×{ $size }.
notes-sides_swapped = Z następnego ruchu wynika, że była to zamiana stron, a nie kamieni.
notes-swap_pieces_assumed = Zapis nie podaje rodzaju zamiany, więc odczytano ją jako zamianę kamieni.
notes-swap_sides_assumed = Zapis nie podaje rodzaju zamiany, ale wskazuje na zamianę stron, więc tak ją odczytano.
notes-played_after_win =
    { $winner ->
        [black] Czarne
       *[white] Białe
    } wygrały już przed ruchem { $in_variation ->
        [true] { $move_number } wariantu
       *[false] { $move_number }
    }. Późniejsze ruchy zachowano.
notes-number_after_link = Liczby { $text } po linku nie odczytano jako części ostatniego ruchu.
notes-move_in_comment = Komentarz w wierszu { $line } zawiera coś, co wygląda na ruch. Odczytano to jako tekst, więc może brakować znaku ].
notes-properties_dropped = Pominięto niektóre nieużywane tu właściwości SGF, bo przekraczały limit.
