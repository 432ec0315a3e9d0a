### Machine-translated, and not yet read by a native speaker.

colors-black = Nero
colors-white = Bianco
edges-black = alto e basso
edges-white = sinistra e destra
edgesByColor-black = i bordi neri
edgesByColor-white = i bordi bianchi
shell-site = Sito
shell-skip = Vai al contenuto
shell-menu = Menu
shell-close = Chiudi
shell-nav-play = Gioca
shell-nav-correspondence = Corrispondenza
shell-nav-local = Su un dispositivo
shell-nav-community = Comunità
shell-nav-tournaments = Tornei
shell-nav-learn = Impara
shell-nav-puzzles = Problemi
shell-nav-study = Studio
shell-nav-studies = I miei studi
shell-nav-games = Archivio
shell-nav-watch = Guarda
shell-nav-friends = Amici
shell-nav-leaderboard = Classifica
shell-nav-rules = Regole
shell-nav-about = Info
shell-connection-connecting = Connessione…
shell-connection-open = Online
shell-connection-reconnecting = Riconnessione…
shell-connection-cookies_blocked = Consenti i cookie
shell-seeking = Cerco un avversario
shell-stopSeeking = Interrompi
shell-yourGame = La tua partita
shell-resume = Riprendi
shell-inbox = Messaggi
shell-unread = Da leggere
shell-loading = Caricamento…
shell-unreachable = Il sito non è raggiungibile.
shell-notSent = Il sito non è raggiungibile: nulla è stato inviato.
shell-seekLost = Ricaricando o lasciando la pagina hai interrotto la ricerca.
shell-signInToResume = Accedi per riprendere
shell-databaseAway = Il database non risponde. Le partite sono in pausa e nulla è perso.
shell-trouble = Pagina non caricata
shell-stillTrying = Apparirà qui appena il sito risponde.
shell-tryAgain = Riprova
shell-notFound = Pagina non trovata
shell-nothingHere = A questo indirizzo non c’è niente.
shell-playAGame = Fai una partita
shell-copy = Copia
shell-copied = Copiato
shell-cancel = Annulla
settings-title = Impostazioni
settings-sound = Suoni
board-withStones =
    { $stones ->
        [one] Tavoliere con { $stones } pedina
       *[other] Tavoliere con { $stones } pedine
    }
board-diagram =
    Tavoliere di lato { $size }. Nero: { $black ->
        [null] niente
       *[other] { $black }
    }. Bianco: { $white ->
        [null] niente
       *[other] { $white }
    }.
board-keys = Da tastiera, digita una casella come f6 o usa le frecce, poi premi Invio. Esc lascia il tavoliere.
board-empty = vuota
board-last = ultima mossa
board-premove = premossa
board-winning = catena vincente
board-marked = segnata
board-noSuchCell = La casella { $name } non esiste.
board-taken = { $cell } è già occupata.
board-tapAgain = Premi ancora { $cell } per giocarla.
board-played =
    { $color ->
        [null] Hai giocato { $cell }.
        [black] Il Nero ha giocato { $cell }.
       *[white] Il Bianco ha giocato { $cell }.
    }
game-against = { $black } contro { $white }
game-notFound = Partita non trovata
game-ranked = Classificata
game-casual = Amichevole
game-tournament = Torneo
game-bot = Bot
game-matchMe = Al mio livello
game-live = In corso
game-noClock = Senza orologio
game-moveCount =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
game-watching =
    { $people ->
        [one] { $people } spettatore
       *[other] { $people } spettatori
    }
game-you = Tu
game-away = Assente
game-deletedPlayer = Account eliminato
game-copyLink = Copia link
game-linkCopied = Link copiato.
game-linkCopiedLocal = Link copiato. Funziona solo su questo computer.
game-linkIs = Il link è { $url }
game-lowTime =
    { $seconds ->
        [one] Poco tempo: resta { $seconds } secondo.
       *[other] Poco tempo: restano { $seconds } secondi.
    }
game-takenBack =
    { $stones ->
        [one] Mossa ritirata. Resta { $stones } pedina.
       *[other] Mossa ritirata. Restano { $stones } pedine.
    }
game-private = Privata
game-wins =
    { $wins ->
        [one] { $wins } vittoria in questa serie
       *[other] { $wins } vittorie in questa serie
    }
game-takebackOff = Niente ritiro della mossa.
game-timeGiven = L’avversario ti ha dato { $span }.
game-rematchOff = Niente rivincita.
game-botKept = L’avversario è qui. La partita col computer resta salvata.
game-botWaits = L’avversario è qui. La partita col computer resta salvata, a orologio fermo.
clock-brief =
    { $added ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $added } s
    }
clock-full =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    } a testa{ $added ->
        [0] { "" }
        [one] , più { $added } secondo a mossa
       *[other] , più { $added } secondi a mossa
    }
clock-added = +{ $seconds } s a mossa
clock-perMove = { $time } a mossa
status-yourTurn = Tocca a te
status-toMove =
    { $color ->
        [black] Muove il Nero
       *[white] Muove il Bianco
    }
status-thinking = { $name } pensa…
status-sending = Invio…
status-join = Collega { $edges }.
status-hint = Il motore giocherebbe { $cell }.
status-premove = Premossa: { $cell }. Ripremi per annullare.
status-browsing = Stai guardando una mossa passata.
status-spectating = Stai guardando.
status-willBeSent = La mossa verrà inviata.
status-noTimeLost = Se il sito è fermo, non perdi tempo.
status-signInToPlay = Accedi per continuare la partita.
status-paused = In pausa
status-databaseAway = Ora il sito non salva le mosse. Non perdi tempo.
status-clockWaits =
    { $color ->
        [black] Il sito era fermo. L’orologio attende il Nero un minuto.
       *[white] Il sito era fermo. L’orologio attende il Bianco un minuto.
    }
status-otherGame =
    { $timed ->
        [true] L’orologio
       *[false] La partita
    } attende che finisca { $own ->
        [true] l’altra tua
       *[false] l’altra sua
    } partita.
status-firstMove =
    { $stake ->
        [null] { $seconds } s per la prima mossa, o la partita è annullata.
       *[other] { $seconds } s per la prima mossa. { $stake }
    }
status-forfeitIn = { $span } per la prima mossa, o è forfait.
status-stake =
    { $shortWinsPay ->
        [true] Vinci { $win }, perdi { $loss }.
       *[false] Vinci { $win } (0 sotto le 25 mosse), perdi { $loss }.
    }
status-capped =
    { $win ->
        [true] Vincere vale 0: siete al limite settimanale di punti.
       *[false] Perdere costa 0: siete al limite settimanale di punti.
    }
status-left = L’avversario è uscito.
status-claimIn = L’avversario è uscito. Reclama la vittoria tra { $seconds } s.
status-notArrived = L’avversario è assente. Orologi fermi.
status-awayUntimed = L’avversario è assente: perde dopo un giorno senza mosse.
status-takeback = Ritiro della mossa?
status-wantsTakeback = L’avversario chiede di ritirare la mossa.
status-takebackAsked = Hai chiesto di ritirare la mossa.
status-wantsRematch = L’avversario vuole la rivincita.
status-rematchOffered = Rivincita offerta.
status-offerWaits = Rivincita offerta. Vale 7 giorni, anche se esci.
status-offeredToNobody = Rivincita offerta. L’avversario è uscito.
result-won =
    { $winner ->
        [null] Hai vinto
        [black] Vince il Nero
       *[white] Vince il Bianco
    }
result-lost = Hai perso
result-aborted = Partita annullata
result-notPlayed = Partita non giocata
result-seeTournament = Il risultato è nel torneo.
result-tooShort = È finita prima che entrambi muovessero.
result-connection =
    { $winner ->
        [null] Hai
        [black] Il Nero ha
       *[white] Il Bianco ha
    } collegato { $color ->
        [black] alto e basso
       *[white] sinistra e destra
    }.
result-resignation =
    { $loser ->
        [null] Hai abbandonato.
        [black] Il Nero ha abbandonato.
       *[white] Il Bianco ha abbandonato.
    }
result-timeout =
    { $loser ->
        [null] Hai finito il tempo.
        [black] Il Nero ha finito il tempo.
       *[white] Il Bianco ha finito il tempo.
    }
result-abandonment =
    { $loser ->
        [null] Hai lasciato la partita.
        [black] Il Nero ha lasciato la partita.
       *[white] Il Bianco ha lasciato la partita.
    }
actions-bridges = Ponti
actions-undo = Annulla
actions-hint = Aiuto
actions-takeback = Ritira
actions-giveTime = Dai tempo all’avversario
actions-gift =
    { $day ->
        [true] +1 giorno
       *[false] +15 s
    }
actions-next = Avanti
actions-abort = Annulla
actions-resign = Abbandona
actions-reallyResign = Sì, abbandona
actions-playOn = Continua
actions-claim = Reclama
actions-rematch = Rivincita
actions-casualRematch = Rivincita amichevole
actions-withdraw = Ritira offerta
actions-accept = Accetta
actions-decline = Rifiuta
actions-seeRematch = Vedi rivincita
actions-tryLevel = Prova livello { $level }
actions-newGame = Nuova partita
actions-review = Revisione
actions-export = Esporta
moves-title = Mosse
moves-none = Nessuna mossa
moves-first = Inizio
moves-previous = Mossa precedente
moves-next = Mossa successiva
moves-last = Ultima mossa
moves-play = Rivedi
moves-pause = Pausa
chat-title = Chat
chat-spectators = Chat degli spettatori
chat-spectator = spettatore
chat-unread = , da leggere
chat-write = Scrivi un messaggio
chat-mute = Silenzia
chat-unmute = Riattiva
chat-muted = Hai silenziato la chat.
chat-presets-0 = Ciao!
chat-presets-1 = Buona fortuna!
chat-presets-2 = Bella mossa!
chat-presets-3 = Bella partita!
chat-presets-4 = Grazie!
chat-presets-5 = A presto!
report-title = Segnala { $name }
friends-challenged = Sfida
friends-rankedChallenge = Sfida classificata
friends-challengesYou = ti sfida
correspondence-daysAMove =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
correspondence-span =
    { $days ->
        [0] { $hours }h { $minutes }m
       *[other] { $hours ->
            [0] { $days }g
           *[other] { $days }g { $hours }h
        }
    }
correspondence-nextGame = Prossima partita
correspondence-turns = Tocca a te · { $games }
correspondence-turnAgainst = Tocca a te contro { $name }.
correspondence-firstMove =
    { $stake ->
        [null] { $span } per la prima mossa, o la partita è annullata.
       *[other] { $span } per la prima mossa. { $stake }
    }
correspondence-rating = Punteggio per corrispondenza
correspondence-stake = Punteggio per corrispondenza. { $stake }
correspondence-holiday =
    { $color ->
        [null] Sei in vacanza: il tuo orologio è fermo.
        [black] Il Nero è in vacanza: l’orologio è fermo.
       *[white] Il Bianco è in vacanza: l’orologio è fermo.
    }
correspondence-pushRefused = Prima consenti le notifiche del sito nel browser.
correspondence-pushFailed = Il browser non raggiunge il suo servizio di notifiche.
local-title = Due giocatori, un dispositivo
local-note = Un dispositivo · salvata nel browser
local-startOver = Sì, ricomincia
home-title = Gioca online
home-headline = Collega i tuoi due bordi.
home-welcome = Che bello vederti.
home-lead = Hex è un gioco da tavolo con una sola regola e senza patte.
home-counts =
    { $matching ->
        [0] { $online } online
       *[other] { $online } online · { $matching } in cerca di partita
    }
home-eventOpen = Iscrizioni aperte
home-eventRunning = In corso
home-featured = Partita in evidenza
home-quickMatch = Partita rapida
home-waiting = { $people } in attesa
home-clocksExplained = Oppure a giorni per mossa, per [corrispondenza](/correspondence).
home-kind = Tipo di partita
home-rankedMeans =
    { $slow ->
        [true] Cambia i due punteggi per corrispondenza. I colori li assegna il sito.
       *[false] Cambia i due punteggi. I colori li assegna il sito.
    }
home-botMeanwhile = Intanto sfida un bot
home-playBot = Sfida il computer
home-play = Gioca
home-level = Livello
home-botLevel = Livello del computer
home-matchMeMeans = Si adatta ai tuoi risultati, per partite equilibrate.
home-eitherColor = Nero o Bianco
home-playFriend = Sfida un amico
home-friendNote = Manda un link, o [gioca su questo dispositivo](/local).
home-fromPosition = Parti da una posizione
home-getLink = Crea un link
home-youPlay = Giochi con
home-random = A caso
home-clock = Cadenza
home-none = Nessuna
home-custom = Altra
home-minutes = Minuti a testa
home-increment = Secondi aggiunti a mossa
home-privateMeans = Tiene la partita fuori da elenchi pubblici e profili
home-yourGames = Le tue partite
home-openInvite = Invito aperto
entry-signUp = Registrati
entry-signIn = Accedi
entry-signedOut = La sessione è stata chiusa
levels-1-name = Sassolino
levels-1-description = Ha appena imparato le regole e non vede quasi mai le minacce.
levels-2-name = Germoglio
levels-2-description = Costruisce una catena, ma lascia varchi dove tagliare.
levels-3-name = Vedetta
levels-3-description = Blocca ciò che nota e trascura il resto.
levels-4-name = Muratore
levels-4-description = Fa forme solide, ma sbaglia spesso.
levels-5-name = Guardaboschi
levels-5-description = Ha un piano, ma ti lascia delle occasioni.
levels-6-name = Capitano
levels-6-description = Vede tutto il tavoliere e punisce le imprecisioni.
levels-7-name = Architetto
levels-7-description = Calcola a fondo e di rado dà una seconda occasione.
levels-8-name = Oracolo
levels-8-description = Il motore a piena forza.
exampleGame-aims = Il Nero va dall’alto in basso, il Bianco da sinistra a destra.
exampleGame-won = Il Nero ha collegato alto e basso, e vince.
