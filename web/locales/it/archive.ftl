### Machine-translated, and not yet read by a native speaker.

search-title = Archivio
search-player = Giocatore
search-kind = Tipo
search-anyKind = Tutti
search-kinds-ranked = Classificata
search-kinds-casual = Amichevole
search-kinds-bot = Contro un bot
search-kinds-tournament = Torneo
search-kinds-correspondence = Corrispondenza
search-since = Dal (UTC)
search-until = Al (UTC)
search-rating = Punteggio minimo di entrambi
search-moves = Posizione, in mosse
search-positionMeans = In qualsiasi ordine di mosse, o ruotata di mezzo giro. Contro un bot contano solo le prime 10 pedine.
search-toStudy = Apri nello studio
search-search = Cerca
search-clear = Azzera
search-games = Partite concluse
search-download = Scarica SGF
search-downloadMeans = Fino a 5000 partite trovate, in un solo file
search-none = Nessuna partita corrisponde.
search-noneYet = Nessuna delle ultime partite corrisponde.
search-older = Partite precedenti
explorer-move = Mossa
explorer-games = Partite
explorer-results = Vinte dal Nero, dal Bianco
explorer-played =
    { $games ->
        [one] { $cell }: { $games } partita, { $blackWins } al Nero, { $whiteWins } al Bianco
       *[other] { $cell }: { $games } partite, { $blackWins } al Nero, { $whiteWins } al Bianco
    }
explorer-noGames = Qui nessuna partita tra persone è proseguita da questa posizione.
explorer-book = Libro del motore
explorer-bookMeans =
    { $mover ->
        [black] Il parere del nostro motore sulle probabilità del Nero, non i risultati delle partite.
       *[white] Il parere del nostro motore sulle probabilità del Bianco, non i risultati delle partite.
    }
explorer-mapMeans = Il parere del nostro motore sulle probabilità del Nero dopo ogni prima pedina, in percentuale, senza scambio.
explorer-toGames = Partite con questa posizione
explorer-notHere-size = Su questo sito si gioca su 11×11, quindi l’esploratore non conosce altre dimensioni.
explorer-notHere-swap = Su questo sito si gioca senza scambio, quindi l’esploratore non conosce posizioni dopo uno scambio.
explorer-notHere-setup = L’esploratore segue mosse alternate dal tavoliere vuoto, a partire dal Nero. Questa posizione ha pedine predisposte, un turno passato o una mossa fuori turno.
