### Machine-translated, and not yet read by a native speaker.

review-title = Revisione
review-chart = Probabilità di vittoria
review-moment = Questa mossa
review-working = Il motore sta rivedendo la partita: { $percent }%
review-queued =
    { $place ->
        [one] Il motore sta rivedendo altre partite. La tua è la prossima.
       *[other] Il motore sta rivedendo altre partite. La tua è la numero { $place } in coda.
    }
review-move =
    { $move ->
        [0] L’inizio
       *[other] Mossa { $move }
    }
review-turningPoint = Svolta
review-lost = Dove è stata persa
review-costliest = Mossa più costosa
review-noMistakes = Nessuna mossa da sola ha deciso questa partita.
review-noMoves = In questa partita non è stata giocata nessuna mossa.
review-tryAgain =
    { $color ->
        [black] Riprova col Nero
       *[white] Riprova col Bianco
    }
review-playOn =
    { $color ->
        [black] Continua col Nero
       *[white] Continua col Bianco
    }
review-toGame = Vai alla partita
review-notOver = Questa partita è ancora in corso
review-comeBack = La revisione sarà possibile appena finisce.
study-title = Studio
study-shown-engine = Motore
study-shown-connections = Connessioni
study-shown-numbers = Numeri
study-thinking = Calcolo…
study-chance =
    { $color ->
        [black] Vittoria del Nero: { $percent }%
       *[white] Vittoria del Bianco: { $percent }%
    }
study-proven =
    { $color ->
        [black] Il Nero vince
       *[white] Il Bianco vince
    }
study-noLinks = Non ci sono ancora ponti né schemi di bordo.
study-linksHold =
    { $links ->
        [one] { $links } collegamento che non si può tagliare, con le caselle che gli servono.
       *[other] { $links } collegamenti che non si possono tagliare, con le caselle che servono a ciascuno.
    }
study-decided =
    { $color ->
        [black] Il Nero non si può fermare: ogni attacco nelle caselle ombreggiate ha una risposta.
       *[white] Il Bianco non si può fermare: ogni attacco nelle caselle ombreggiate ha una risposta.
    }
study-decidedBy =
    { $color ->
        [black] Il Nero vince giocando { $cell }, e gli bastano le caselle ombreggiate.
       *[white] Il Bianco vince giocando { $cell }, e gli bastano le caselle ombreggiate.
    }
study-kinds-bridge = ponte
study-kinds-edge_template = schema di bordo
study-kinds-connection = connessione
study-edgeNames-top = il bordo in alto
study-edgeNames-bottom = il bordo in basso
study-edgeNames-left = il bordo sinistro
study-edgeNames-right = il bordo destro
study-link =
    { $color ->
        [black] Nero: { $kind } tra { $from } e { $to }, che richiede { $cells }.
       *[white] Bianco: { $kind } tra { $from } e { $to }, che richiede { $cells }.
    }
study-empty = Gioca sul tavoliere, oppure incolla o trascina una partita. ← e → scorrono le mosse, ↑ e ↓ cambiano variante.
study-variation = Variante
study-setup = Disposizione
study-actions-swap--pieces = scambio
study-actions-swap--sides = scambio colori
study-actions-pass = passa
study-actions-resign = abbandono
study-actions-forfeit = forfait
study-promote = Rendi principale
study-remove = Elimina da qui
study-undo = Annulla
study-board = Tavoliere
study-pressing = Un tocco sul tavoliere
study-tools-play = Gioca
study-tools-black = + Nero
study-tools-white = + Bianco
study-tools-erase = Togli
study-changeTurn = Cambia chi muove
study-size = Dimensione
study-clear = Svuota
study-badLink = Questo link è danneggiato in «{ $part }», quindi non è stato aperto.
records-import = Importa
records-export = Esporta
records-paste = Incolla una partita
records-formats = SGF, Little Golem, un link di questo sito, di HexWorld o di trmph, o un elenco di mosse.
records-open = Apri
records-chooseFile = Scegli un file
records-drop = Trascina qui una partita per aprirla
records-tooLarge = Una trascrizione non può superare 1 MB.
records-imported =
    { $stones ->
        [one] Aperta una trascrizione con { $stones } mossa.
       *[other] Aperta una trascrizione con { $stones } mosse.
    }
records-about = Info sulla trascrizione
records-void = Nessun risultato
records-whichGame = Partita, tra le { $games } del file
records-downloadSgf = Scarica SGF
records-downloadPng = Scarica immagine
records-studyLink = Link a questa posizione
records-hexworld = Link HexWorld
records-moveList = Elenco delle mosse
records-sgfOnly = I link HexWorld e gli elenchi di mosse non possono contenere pedine predisposte o mosse fuori turno.
puzzles-title = Problemi
puzzles-lead = Trova le mosse che forzano la vittoria. Ogni problema è scelto in base al tuo livello.
puzzles-yourRating = Il tuo punteggio nei problemi: { $rating }
puzzles-noRating = Il primo problema ti darà un punteggio.
puzzles-difficulty = Difficoltà: { $rating }
puzzles-today = Oggi
puzzles-streak =
    { $days ->
        [one] La tua serie: { $days } giorno. Risolvi uno dei due ogni giorno per mantenerla.
       *[other] La tua serie: { $days } giorni. Risolvi uno dei due ogni giorno per mantenerla.
    }
puzzles-noStreak = Risolvi uno dei due per iniziare una serie.
puzzles-easyDaily = Problema facile del giorno
puzzles-own = Vittorie che hai mancato
puzzles-fromYourGame = Da una tua partita
puzzles-missedWin = Da una tua partita, alla mossa { $move }
puzzles-comingBack =
    { $puzzles ->
        [one] { $puzzles } problema tornerà un altro giorno.
       *[other] { $puzzles } problemi torneranno un altro giorno.
    }
puzzles-toReview = Vedi la revisione
puzzles-byTheme = Allenati su un tema
puzzles-themes-bridge = Ponti
puzzles-themes-edge = Schemi di bordo
puzzles-themes-ladder = Scale e uscite
puzzles-themes-double_threat = Doppie minacce
puzzles-themes-block = Blocco a distanza
puzzles-fullSize = Tutti i problemi sul tavoliere grande ({ $puzzles })
puzzles-small = Tavolieri piccoli, per tema
puzzles-noMoreSmall = Non sono stati trovati altri problemi su questo tema.
puzzles-area = Una delle caselle segnate vince.
puzzles-ratedAtFirst = Un aiuto o un errore abbassa il tuo punteggio nei problemi.
puzzles-showCell = Mostra casella
puzzles-grades-0 = Principiante
puzzles-grades-1 = Facile
puzzles-grades-2 = Medio
puzzles-grades-3 = Difficile
puzzles-grades-4 = Esperto
puzzles-states-new = Nuovo
puzzles-states-tried = Provato
puzzles-states-solved = Risolto
puzzles-states-perfect = Risolto al primo tentativo
puzzles-progress = Risolti: { $solved } su { $all }
puzzles-daily = Problema del giorno
puzzles-solveIt = Risolvi
puzzles-start = Inizia
puzzles-goOn = Continua
puzzles-all = Tutti i problemi
puzzles-notFound = Problema non trovato
puzzles-toWin =
    { $color ->
        [black] Il Nero muove e vince
       *[white] Il Bianco muove e vince
    }
puzzles-keepGoing = Giusto. Continua
puzzles-hint = { $cell } vince.
puzzles-wrong = { $cell } non vince
puzzles-refuted =
    { $color ->
        [black] Il Nero risponde { $cell } e vince.
       *[white] Il Bianco risponde { $cell } e vince.
    }
puzzles-retry = Riprova
puzzles-solved = Risolto
puzzles-why = I tuoi collegamenti raggiungono entrambi i bordi, e nessuno si può tagliare.
puzzles-next = Prossimo
puzzles-skip = Salta
puzzles-study = Apri nello studio
