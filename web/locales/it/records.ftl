### Machine-translated, and not yet read by a native speaker.

refusal =
    { $place ->
        [null] Impossibile leggere la trascrizione: { $cause }.
       *[other] { $place }: { $cause }.
    }
place-line = Riga { $line }
place-move =
    { $inVariation ->
        [true] Mossa { $move } di una variante
       *[false] Mossa { $move }
    }
place-setup =
    { $inVariation ->
        [true] La disposizione di una variante
       *[false] La disposizione
    }
place-onLine = { $place }, alla riga { $line }
causes-too_many_bytes = una trascrizione non può superare 1 MB ({ $most } byte)
causes-too_many_moves = una partita può avere al massimo { $most } mosse, varianti comprese
causes-too_many_setup_stones = una partita può avere al massimo { $most } pedine predisposte, varianti comprese
causes-too_many_properties = una partita può avere al massimo { $most } byte di altre proprietà SGF
causes-too_deep = le varianti si possono annidare al massimo su { $most } livelli
causes-game_of_go = questo file SGF contiene una partita di go, non di Hex
causes-other_game = questo file SGF è di un altro gioco: la sua proprietà { $property } è «{ $text }»
causes-not_text = questo non è un file di testo. Una trascrizione è un SGF, un link o un elenco di mosse, meglio se in UTF-8
causes-no_moves = non sono state trovate mosse. Una trascrizione è un SGF, un link di HexWorld o trmph, o un elenco come c2 f6 d7
causes-title_too_long = non sono state trovate mosse in { $most } righe di testo
causes-game_page = questo indirizzo non contiene mosse. Scarica l’SGF della partita da { $site } e importa quel file
causes-no_such_game = la partita { $game } non c’è: il testo ne contiene { $games }
causes-bad_size = la dimensione è «{ $text }», ma i tavolieri vanno da 2×2 a 19×19
causes-not_square = il tavoliere, «{ $text }», ha lati di lunghezza diversa
causes-not_a_cell = «{ $text }» non è una casella del tavoliere
causes-link_without_size = il # del link è seguito da «{ $text }», non da una dimensione
causes-moves_after_link = dopo il link c’è «{ $text }», che fa pensare ad altre mosse. Uniscile al link o rimuovile
causes-not_a_move = «{ $text }» non è una mossa
causes-cell_in_title = { $cell } può essere la prima mossa o parte di un titolo. Rimuovi le parole intorno, o la riga
causes-color_without_move = un colore non è seguito da una mossa
causes-misnumbered = ha il numero { $number }, quindi forse manca una mossa
causes-wrong_color =
    { $color ->
        [black] è attribuita al Nero, fuori turno
       *[white] è attribuita al Bianco, fuori turno
    }
causes-no_sgf_start = un SGF deve iniziare con (;
causes-not_sgf = «{ $text }» non è SGF
causes-outside_game = «{ $text }» è fuori dalle ( e ) della partita
causes-after_variation = «{ $text }» segue una variante e non appartiene a nessuna
causes-unclosed_game = il testo finisce prima dell’ultima ) della partita, quindi è troncato
causes-missing_value = dopo «{ $text }» manca un valore tra [ ]
causes-unclosed_value = { $property }[ non viene mai chiusa, quindi forse il testo è troncato
causes-missing_bracket = { $property }[ non ha una sua ] e ingloberebbe ciò che segue
causes-mistyped_move = «{ $text }» è una casella, ma { $property } non è né B né W
causes-two_moves_in_node = «{ $text }» è una seconda mossa nello stesso nodo, quindi manca un ;
causes-bad_turn = «{ $text }» in PL non è né B né W
causes-out_of_turn = { $text } è fuori turno, quindi forse manca una mossa
causes-both_colors_after_swap = dopo lo scambio muovono entrambi i colori, quindi non è chiaro di che tipo sia
causes-wrong_color_after_swap = dopo swap-sides tocca ancora allo stesso colore, ma muove l’altro
causes-unclear_swap = nessuna mossa segue lo scambio, quindi scrivi swap-pieces o swap-sides
causes-not_a_tree = il primo nodo non deve avere né genitore né mossa, e gli altri devono avere un genitore che li precede
causes-bad_property = «{ $text }» non può stare tra le altre proprietà SGF di un nodo
causes-off_board = { $cell } è fuori dal tavoliere { $size }×{ $size }
causes-occupied = { $cell } è già occupata
causes-after_resignation = { $text } viene dopo l’abbandono
causes-swap_without_first_stone = uno scambio può rispondere solo alla prima pedina
causes-late_swap = uno scambio può essere solo la seconda mossa
notes-title = Il testo { $text } è stato letto come titolo.
notes-size_assumed = Un elenco non indica la dimensione, quindi è mostrato su 11×11.
notes-size_fitted = L’elenco non indica la dimensione e non sta in 11×11, quindi è mostrato su { $size }×{ $size }.
notes-sides_swapped = La mossa seguente mostra che sono stati scambiati i colori, non le pedine.
notes-swap_pieces_assumed = La trascrizione non dice quale scambio intende, quindi è stato letto come scambio di pedine.
notes-swap_sides_assumed = La trascrizione non dice quale scambio intende, ma fa pensare a uno scambio di colori, e così è stato letto.
notes-played_after_win =
    { $winner ->
        [black] Il Nero
       *[white] Il Bianco
    } aveva già vinto prima della mossa { $in_variation ->
        [true] { $move_number } di una variante
       *[false] { $move_number }
    }. Le mosse successive sono conservate.
notes-number_after_link = Il numero { $text } dopo il link non è stato letto come parte della sua ultima mossa.
notes-move_in_comment = Il commento alla riga { $line } contiene qualcosa che sembra una mossa. È stato letto come testo, quindi forse manca una ].
notes-properties_dropped = Alcune proprietà SGF che questo sito non usa superavano il limite e sono state omesse.
