### Machine-translated, and not yet read by a native speaker.

programs-tokens = Token API
programs-tokensMean = Un token permette a un programma di agire a tuo nome tramite l’API, descritta in `/api/v1/openapi.json`. Se cambi password o esci ovunque, vengono revocati tutti.
programs-label = A che cosa serve
programs-create = Crea un token
programs-shownOnce = Copialo ora. Non verrà più mostrato.
programs-revoke = Revoca
programs-bot = Account bot
programs-botMeans = Un account con cui gioca un programma va indicato come bot. Da quel momento gioca solo su sfida o su invito e non ha punteggio. Non si può tornare indietro, e serve un account senza partite classificate.
programs-becomeBot = Rendilo un account bot
leaderboard-who =
    Giocatori con { $games ->
        [one] { $games } partita classificata
       *[other] { $games } partite classificate
    } contro almeno { $opponents ->
        [one] { $opponents } persona
       *[other] { $opponents } persone
    }, di cui una negli ultimi 30 giorni. Finché sono pochi, dopo di loro compaiono quelli con punteggio provvisorio.
leaderboard-live = In diretta
leaderboard-byCorrespondence = Le partite a giorni per mossa hanno un punteggio a sé.
leaderboard-empty = Di recente non si sono giocate partite classificate. Il primo posto è libero.
leaderboard-play = Gioca una classificata
leaderboard-place = Pos.
leaderboard-player = Giocatore
leaderboard-provisional = provvisorio
leaderboard-progress =
    Hai giocato { $games ->
        [one] { $games } partita classificata
       *[other] { $games } partite classificate
    } contro { $opponents ->
        [one] { $opponents } avversario
       *[other] { $opponents } avversari
    }.
learning-title = Progressi
learning-beatenAs-black = Livelli battuti col Nero
learning-beatenAs-white = Livelli battuti col Bianco
learning-none = Ancora nessuno
learning-lessons = Lezioni completate
learning-puzzles = Problemi risolti
learning-rating = Punteggio nei problemi
profile-notFound = Giocatore non trovato
profile-banned = Un moderatore ha bandito questo account.
profile-keepGames = Registrati per tenere queste partite
profile-settings = Impostazioni account
profile-guestSince = Ospite dal { $date }
profile-since = Qui dal { $date }
profile-place = { $place }º posto in classifica
profile-rating = Punteggio
profile-provisional = Provvisorio
profile-rankedGames =
    { $games ->
        [one] { $games } partita classificata
       *[other] { $games } partite classificate
    }
profile-byCorrespondence =
    { $games ->
        [one] { $games } partita classificata per corrispondenza
       *[other] { $games } partite classificate per corrispondenza
    }
profile-noChart = Il grafico inizia con la prima partita classificata.
profile-chart = Punteggio da { $from } a { $to }
profile-asBlack = Col Nero
profile-asWhite = Col Bianco
profile-colorsMean = I risultati col Nero e col Bianco sono quelli contro persone.
profile-againstBots = Contro i bot
profile-againstYou = Contro di te
profile-rivals = Scontri diretti
profile-score =
    { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    }, { $losses ->
        [one] { $losses } persa
       *[other] { $losses } perse
    }
profile-games = Partite
profile-filters-kind = Tipo
profile-filters-result = Risultato
profile-filters-color = Colore
profile-any = Tutti
profile-bots = Bot
profile-won = Vinta
profile-lost = Persa
profile-aborted = Annullata
profile-against = Contro
profile-noGames = Nessuna partita conclusa da mostrare.
profile-older = Partite precedenti
profile-downloadAll = Scarica tutte in SGF
