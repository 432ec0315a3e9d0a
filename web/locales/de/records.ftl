### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] Die Notation ist nicht lesbar: { $cause }.
       *[other] { $place }: { $cause }.
    }

place-line = Zeile { $line }
place-move =
    { $inVariation ->
        [true] Zug { $move } einer Variante
       *[false] Zug { $move }
    }
place-setup =
    { $inVariation ->
        [true] Der Aufbau einer Variante
       *[false] Der Aufbau
    }
place-onLine = { $place }, in Zeile { $line }

causes-too_many_bytes = Eine Notation darf höchstens 1 MB ({ $most } Bytes) groß sein
causes-too_many_moves = Eine Partie darf samt allen Varianten höchstens { $most } Züge haben
causes-too_many_setup_stones = Eine Partie darf samt allen Varianten höchstens { $most } aufgebaute Steine haben
causes-too_many_properties = Eine Partie darf höchstens { $most } Bytes an sonstigen SGF-Eigenschaften haben
causes-too_deep = Varianten dürfen höchstens { $most } Ebenen tief verschachtelt sein
causes-game_of_go = Diese SGF-Datei enthält eine Partie Go, nicht Hex
causes-other_game = Diese SGF-Datei gehört zu einem anderen Spiel: Ihr { $property } ist „{ $text }“
causes-not_text = Das ist keine Textdatei. Eine Notation ist SGF, ein Link oder eine Zugliste, am besten in UTF-8
causes-no_moves = Es wurden keine Züge gefunden. Eine Notation ist SGF, ein HexWorld- oder trmph-Link oder eine Liste wie c2 f6 d7
causes-title_too_long = In { $most } Textzeilen wurden keine Züge gefunden
causes-game_page = Diese Adresse enthält keine Züge. Lade die Partie bei { $site } als SGF herunter und importiere die Datei
causes-no_such_game = Es gibt keine Partie { $game }: Die Eingabe enthält { $games }
causes-bad_size = Die Größe ist „{ $text }“, aber Bretter reichen von 2×2 bis 19×19
causes-not_square = Das Brett „{ $text }“ hat ungleich lange Seiten
causes-not_a_cell = „{ $text }“ ist kein Feld des Bretts
causes-link_without_size = Auf das # des Links folgt „{ $text }“ statt einer Größe
causes-moves_after_link = Auf den Link folgt „{ $text }“, was nach weiteren Zügen aussieht. Hänge sie an den Link an oder entferne sie
causes-not_a_move = „{ $text }“ ist kein Zug
causes-cell_in_title = { $cell } könnte der erste Zug oder Teil eines Titels sein. Entferne die Wörter drumherum oder die ganze Zeile
causes-color_without_move = Auf eine Farbe folgt kein Zug
causes-misnumbered = Er trägt die Nummer { $number }, also fehlt vielleicht ein Zug
causes-wrong_color =
    { $color ->
        [black] Er ist Schwarz zugeordnet, aber Schwarz ist nicht am Zug
       *[white] Er ist Weiß zugeordnet, aber Weiß ist nicht am Zug
    }
causes-no_sgf_start = SGF muss mit (; beginnen
causes-not_sgf = „{ $text }“ ist kein SGF
causes-outside_game = „{ $text }“ steht außerhalb der Klammern ( und ) der Partie
causes-after_variation = „{ $text }“ folgt auf eine Variante und gehört zu keiner
causes-unclosed_game = Der Text endet vor der letzten ) der Partie, ist also abgeschnitten
causes-missing_value = Auf „{ $text }“ folgt kein Wert in [ ]
causes-unclosed_value = { $property }[ wird nie geschlossen, vielleicht ist der Text abgeschnitten
causes-missing_bracket = { $property }[ hat keine eigene ] und würde das Folgende verschlucken
causes-mistyped_move = „{ $text }“ ist ein Feld, aber { $property } ist weder B noch W
causes-two_moves_in_node = „{ $text }“ ist ein zweiter Zug im selben Knoten, also fehlt ein ;
causes-bad_turn = „{ $text }“ in PL ist weder B noch W
causes-out_of_turn = { $text } kommt außer der Reihe, also fehlt vielleicht ein Zug
causes-both_colors_after_swap = Nach dem Tausch ziehen beide Farben, daher ist seine Art unklar
causes-wrong_color_after_swap = Nach swap-sides bleibt dieselbe Farbe am Zug, aber die andere zieht
causes-unclear_swap = Auf den Tausch folgt kein Zug, schreibe also swap-pieces oder swap-sides
causes-not_a_tree = Der erste Knoten darf weder Elternknoten noch Zug haben, und alle anderen brauchen einen früheren Elternknoten
causes-bad_property = „{ $text }“ darf nicht unter den sonstigen SGF-Eigenschaften eines Knotens stehen
causes-off_board = { $cell } liegt außerhalb des { $size }×{ $size }-Bretts
causes-occupied = { $cell } ist schon besetzt
causes-after_resignation = { $text } folgt, nachdem die Partie aufgegeben wurde
causes-swap_without_first_stone = Ein Tausch kann nur auf den ersten Stein folgen
causes-late_swap = Ein Tausch kann nur der zweite Zug sein

notes-title = { $text } wurde als Titel gelesen.
notes-size_assumed = Eine Liste nennt keine Größe, daher wird sie auf 11×11 gezeigt.
notes-size_fitted = Die Liste nennt keine Größe und passt nicht auf 11×11, daher wird sie auf { $size }×{ $size } gezeigt.
notes-sides_swapped = Der nächste Zug zeigt, dass hier die Seiten getauscht wurden, nicht die Steine.
notes-swap_pieces_assumed = Die Notation sagt nicht, welcher Tausch gemeint ist. Er wurde als Steintausch gelesen.
notes-swap_sides_assumed = Die Notation sagt nicht, welcher Tausch gemeint ist, deutet aber auf einen Seitentausch hin und wurde so gelesen.
notes-played_after_win =
    { $winner ->
        [black] Schwarz
       *[white] Weiß
    } hatte schon vor { $in_variation ->
        [true] Zug { $move_number } einer Variante
       *[false] Zug { $move_number }
    } gewonnen. Die späteren Züge bleiben erhalten.
notes-number_after_link = Die Zahl { $text } nach dem Link wurde nicht als Teil seines letzten Zugs gelesen.
notes-move_in_comment = Der Kommentar in Zeile { $line } enthält etwas, das wie ein Zug aussieht. Es wurde als Text gelesen, vielleicht fehlt also eine ].
notes-properties_dropped = Einige SGF-Eigenschaften, die diese Website nicht nutzt, lagen über dem Limit und wurden weggelassen.
