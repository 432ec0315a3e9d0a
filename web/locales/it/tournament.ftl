### Machine-translated, and not yet read by a native speaker.

formats-swiss = Svizzero
formats-round_robin = All’italiana
formats-knockout = Eliminazione diretta
formats-arena = Arena
formatHints-swiss = Pochi turni, ognuno contro un nuovo avversario con punti simili ai tuoi.
formatHints-round_robin = Tutti giocano contro tutti: è adatto a un piccolo gruppo.
formatHints-knockout = Chi vince passa al turno successivo, finché ne resta uno solo.
formatHints-arena = Per un tempo stabilito, hai un nuovo avversario appena finisci.
players =
    { $players ->
        [one] { $players } giocatore
       *[other] { $players } giocatori
    }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
place = { $place }º posto
placeOf = { $place }º posto su { $entrants }
round = Turno { $round }
roundOf = Turno { $round } di { $rounds }
lastRounds-0 = Finale
lastRounds-1 = Semifinali
lastRounds-2 = Quarti di finale
allAtOnce = Tutte le tue partite si giocano insieme.
allRounds = Tutti i turni
opening = La prima pedina del Nero è sorteggiata: { $cell }.
bye = Riposo
status = Stato
notFound = Torneo non trovato
seeAll = Vedi tutti i tornei
back = Torna al torneo
successor = Torneo della settimana dopo
podium = Podio
andMore =
    { $players ->
        [one] e { $players } altro
       *[other] e altri { $players }
    }
profile = Profilo
trophies = Trofei
streakMeans = La tua prossima vittoria vale doppio
latestGames = Le ultime partite. Per vedere tutte quelle di un giocatore, premi il suo nome in classifica.
marks = 1 vinta · 0 persa · + vinta a forfait · − persa a forfait · … da decidere. I punti includono i riposi.
noChat = Ancora nessun messaggio.
list-organise = Organizza
list-empty = Nessun torneo in programma. Per crearne uno per il tuo circolo basta un minuto.
list-running = In corso
list-next = In arrivo
list-finished = Conclusi
list-weekly = Settimanale
list-byLink = Con link
form-title = Organizza un torneo
form-needsAccount = Per organizzare serve un account. Bastano un nome e una password.
form-fields-name = Nome
form-fields-format = Formula
form-fields-clock = Cadenza
form-fields-ranked = Classificato
form-fields-starts_at_ms = Inizio
form-fields-rounds = Turni
form-fields-minutes = Durata
form-fields-double = Andata e ritorno
form-fields-drawn_opening = Prima pedina sorteggiata
form-fields-pause_seconds = Pausa tra i turni
form-fields-grace_seconds = Tempo per presentarsi
form-fields-public = Pubblico
form-fields-guests = Aperto agli ospiti
form-fields-weekly = Ogni settimana
form-hints-ranked = Le partite cambiano i punteggi, e per giocare serve un account.
form-hints-double = Gli avversari giocano due volte, una per colore, così entrambi hanno il vantaggio del Nero.
form-hints-drawn_opening = La prima pedina del Nero è sorteggiata tra aperture equilibrate.
form-hints-grace_seconds = Chi non fa la prima mossa entro questo tempo perde a forfait.
form-hints-public = Compare nell’elenco e assegna trofei. Altrimenti ci si arriva solo con il link.
form-hints-guests = Per giocare non serve un account.
form-hints-weekly = Si ripete ogni settimana alla stessa ora locale.
form-example = Venerdì sera
form-liveClock = Minuti per giocatore + secondi aggiunti a ogni mossa.
form-byDays = Il tempo per ogni mossa. Non serve essere online insieme.
form-byHand = Quando lo avvio io
form-atATime = A un’ora stabilita
form-dateAndTime = Data e ora
form-more = Altre opzioni
form-automatic = In base al numero di giocatori
form-pauseInArena = Pausa tra le partite
form-notRanked = Non in un torneo classificato.
form-needsLiveClock = Non a giorni per mossa.
form-needsTime = Prima stabilisci l’ora di inizio.
form-create = Crea torneo
form-badStart = Scegli un inizio da adesso a due anni.
form-outOfRange = «{ $field }» può andare da { $least } a { $most }.
form-check = Controlla «{ $field }» e riprova.
phases-by_hand-0 = Iscrizioni aperte
phases-by_hand-1 = Inizia quando l’organizzatore lo avvia.
phases-scheduled-0 = Inizia tra
phases-scheduled-1 = { $start }
phases-start_held-0 = L’inizio è sospeso
phases-start_held-1 = Si inizia al via dell’organizzatore.
phases-too_few-0 = In attesa di giocatori
phases-too_few-1 = Viene annullato se 15 minuti dopo l’orario non ci sono due iscritti.
phases-starting-0 = Si inizia…
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = Le partite sono in corso.
phases-playing_held-0 = { $round }
phases-playing_held-1 = Le partite sono in corso. Il prossimo turno è sospeso.
phases-pause-0 = { $next } tra
phases-pause-1 = { "" }
phases-pause_held-0 = { $next } in sospeso
phases-pause_held-1 = Si inizia al via dell’organizzatore.
phases-arena-0 = Finisce tra
phases-arena-1 = { "" }
phases-arena_held-0 = Finisce tra
phases-arena_held-1 = L’organizzatore ha sospeso le nuove partite.
phases-last_games-0 = Tempo scaduto
phases-last_games-1 = Le partite in corso contano ancora.
phases-finished-0 = Concluso
phases-finished-1 = { $start }
phases-ended_early-0 = Concluso in anticipo
phases-ended_early-1 = Il sistema svizzero non permetteva di abbinare un altro turno.
phases-cancelled-0 = Annullato
phases-cancelled-1 = È stato annullato, senza classifica.
situations-entered = Sei in gara. Tieni aperto il sito all’inizio e ti porterà alla tua partita.
situations-removed = Non fai più parte del torneo. Solo l’organizzatore può riammetterti.
situations-absent = Hai saltato una partita e risulti assente. Non avrai abbinamenti finché non rientri.
situations-withdrawn = Hai lasciato il torneo. Puoi ancora rientrare.
situations-paused = Sei in pausa e non avrai abbinamenti finché non rientri.
situations-play = Giochi col { $color } contro { $opponent }.
situations-wooden_board = Giochi col { $color } contro { $opponent } su un tavoliere vero. Di’ all’organizzatore chi vince.
situations-game_waits = Giochi col { $color } contro { $opponent }, appena nessuno dei due è in un’altra partita.
situations-next_leg = La prossima partita contro { $opponent } inizia tra un momento. Giochi col { $color }.
situations-late = Sei in gara e giocherai dal prossimo turno.
situations-too_late = L’ultimo turno è già abbinato, quindi non ci sono altre partite per te.
situations-seeking = In attesa di un avversario. Tieni aperto il sito per l’abbinamento.
situations-knocked_out = Sei fuori dal torneo. Grazie per aver giocato.
situations-bye =
    { $knockout ->
        [true] Hai un riposo e passi al turno successivo.
       *[false] Hai un riposo: niente partita in questo turno, e un punto in regalo.
    }
situations-free_round = Hai un riposo: niente partita in questo turno.
situations-won = Hai vinto contro { $opponent }.
situations-lost = Hai perso contro { $opponent }.
situations-won_by_forfeit = { $opponent } non ha giocato, quindi hai vinto a forfait.
situations-lost_by_forfeit = Hai perso a forfait contro { $opponent }.
situations-nobody_scored = Nessuno ha fatto punti nella tua partita contro { $opponent }.
situations-placed = Il tuo piazzamento: { $place }º posto su { $entrants }.
alerts-absent = Persa a forfait: risulti assente
alerts-removed = Esclusione dal torneo
alerts-wooden_board = Gioca su un tavoliere vero
entry-join = Iscriviti
entry-signUp = Registrati per giocare
entry-signIn = Prima accedi
entry-guestName = Giochi come { $name }. Registrati per scegliere un nome.
entry-play = Vai alla partita
entry-playAll = Vai alle partite
entry-withdraw = Ritirati
entry-pause = Fai una pausa
entry-comeBack = Rientra
entry-reallyWithdraw = Sì, mi ritiro
entry-withdrawUnpaired = Una partita già iniziata continua. Non avrai altri abbinamenti, a meno che tu non rientri.
entry-withdrawForfeits = Una partita già iniziata continua. Perdi a forfait le successive, a meno che tu non rientri in tempo.
entry-late-swiss = Puoi ancora iscriverti, senza punti per i turni saltati.
entry-late-arena = Puoi iscriverti e fare una pausa in qualsiasi momento.
entry-late-round_robin = Le iscrizioni si sono chiuse all’inizio del torneo.
entry-late-knockout = Le iscrizioni si sono chiuse all’inizio del torneo.
tabs-title = Giocatori e risultati
tabs-players = Giocatori
tabs-standings = Classifica
tabs-pairings = Turni
tabs-crossTable = Tabella
tabs-bracket = Tabellone
pager-page = Pagina { $page } di { $pages }
pager-pages-previous = Pagina precedente
pager-pages-next = Pagina successiva
pager-rounds-previous = Turno precedente
pager-rounds-next = Turno successivo
standings-nobody = Ancora nessuna iscrizione.
standings-seed = N.
standings-points = Punti
standings-buchholz = BH
standings-sonnebornBerger = SB
standings-tieBreaks = A pari punti contano i punti degli avversari (BH, Buchholz), poi quelli degli avversari battuti (SB, Sonneborn-Berger).
tags-absent = assente
tags-withdrawn = ritiro
tags-paused = in pausa
tags-removed = esclusione
tags-streak = serie ×2
statusMeans-absent = Ha saltato una partita e non avrà abbinamenti finché non rientra.
statusMeans-paused = È in pausa e può rientrare.
statusMeans-removed = Non fa più parte del torneo. Solo l’organizzatore può revocare l’esclusione.
remarks-bye-swiss = Riposo, 1 punto
remarks-bye-round_robin = Riposo
remarks-bye-knockout = Riposo, passa il turno
remarks-bye-arena = Riposo
remarks-forfeit = A forfait
remarks-neitherCame = Entrambi assenti
remarks-woodenBoard = Su un tavoliere vero
remarks-entered = Inserito dall’organizzatore
remarks-decider = Spareggio
remarks-notPlayed = Non giocata
remarks-nextLeg = Dopo la loro partita precedente
remarks-waits = Attende chi è in un’altra partita
organiser-title = Organizzatore
organiser-beforeStart = Per giocare anche tu, iscriviti come tutti. Premi un nome per escludere un giocatore.
organiser-whileRunning = Per un risultato o un tavoliere vero, premi la matita in Turni. Premi un nome in classifica per escludere o riammettere un giocatore.
organiser-toEnter = Risultati da inserire
organiser-edit = Modifica
organiser-save = Salva
organiser-start = Avvia ora
organiser-startWith =
    { $players ->
        [one] Avvia con { $players } giocatore
       *[other] Avvia con { $players } giocatori
    }
organiser-staysOpen = Le prime partite iniziano subito. I ritardatari possono ancora iscriversi.
organiser-closes = Le prime partite iniziano subito, e poi nessuno può più iscriversi.
organiser-notEntered = Non sei tra gli iscritti, quindi non giocherai.
organiser-nextRound = Avvia il prossimo turno
organiser-hold = Sospendi prossimo turno
organiser-holdStart = Sospendi l’inizio
organiser-holdArena = Sospendi nuove partite
organiser-release = Riprendi
organiser-addBot = Aggiungi un bot
organiser-add = Aggiungi
organiser-botMeans = Può partecipare un bot, per fare numero pari. Le partite contro di lui non cambiano i punteggi.
organiser-cancel = Annulla torneo
organiser-reallyCancel = Sì, annullalo
organiser-cancelMeans = Finisce senza classifica e i giocatori vengono avvisati. Non si può tornare indietro.
organiser-endsSeries = Non si ripeterà più ogni settimana.
organiser-remove = Escludi
organiser-reallyRemove = Sì, escludi
organiser-removeMeans = Perde a forfait l’eventuale partita in corso, e solo tu puoi revocare l’esclusione.
organiser-readmit = Riammetti
organiser-readmitMeans = Torna negli abbinamenti. Una partita persa a forfait resta persa.
result-title = Risultato
result-of = Risultato di { $black } contro { $white }
result-wins = Vince { $name }
result-nobody = Nessuno fa punti
result-woodenBoard = Gioca su un tavoliere vero
result-woodenBoardMeans = Il turno attende finché non inserisci qui il risultato.
result-callsOff = Così la loro partita sul sito viene annullata.
result-rankedGoesOn = Se entrambi hanno mosso, la loro partita sul sito continua e conta per il punteggio con il proprio risultato.
result-shown = Tutti vedono la modifica in questa pagina. Non cambia i punteggi.
result-choose = Prima scegli un risultato.
result-save = Salva
corrections-title = Modifiche dell’organizzatore
corrections-all = Mostra tutte
corrections-winFor = una vittoria per { $name }
corrections-noScore = zero punti a entrambi
corrections-entered = Ha inserito { $result }.
corrections-changed = Ha sostituito { $was } con { $result }.
corrections-moved =
    { $was ->
        [null] Spostata su un tavoliere vero.
       *[other] Spostata su un tavoliere vero, al posto di { $was }.
    }
share-invite = Invita giocatori
share-projector = Apri la vista proiettore
share-scanToJoin = Inquadra per iscriverti
share-scanToFollow = Inquadra per i risultati
about-title = Come funziona
about-organiser = Organizzato da
about-scoring-swiss = Una vittoria o un riposo vale 1 punto.
about-scoring-round_robin = Una vittoria vale 1 punto, un riposo nessuno.
about-scoring-knockout = Gli eventuali riposi vanno alle prime teste di serie. Chi esce nello stesso turno è a pari merito.
about-scoring-arena = Una vittoria vale 2 punti, o 4 dopo due vittorie di fila.
about-lasts = Dura { $time }.
about-pause =
    { $arena ->
        [true] La pausa tra le partite dura { $time }.
       *[false] La pausa tra i turni dura { $time }.
    }
about-decider = Sull’uno a uno decide una terza partita, e la testa di serie più alta ha il Nero.
about-accountsOnly = Per giocare serve un account.
about-byLink = Ci si arriva solo con il link, e le sue partite sono private.
about-whatIf = Che succede se…
about-cases-0-0 = Salto la mia partita?
about-cases-0-1 = Se non fai la prima mossa entro { $grace }, perdi a forfait e risulti assente. Premi Rientra per continuare.
about-cases-1-0 = Devo andare via prima?
about-cases-1-1 = Ritirati. Una partita già iniziata continua, e puoi rientrare.
about-cases-2-0 = Mi iscrivo come ospite e poi accedo?
about-cases-2-1 = L’iscrizione ti segue.
about-cases-3-0 = Un giocatore viene bandito o elimina l’account?
about-cases-3-1 = Perde per abbandono e conta come escluso.
about-cases-4-0 = L’account dell’organizzatore non c’è più?
about-cases-4-1 = Un torneo non ancora iniziato viene annullato. Uno già iniziato continua.
about-cases-5-0 = Gli iscritti sono meno di due?
about-cases-5-1 = Attende 15 minuti oltre l’orario, poi viene annullato. Un’arena inizia comunque.
about-liveCases-0-0 = Nessuno dei due si presenta?
about-liveCases-0-1 = Nessuno fa punti, ed entrambi risultate assenti.
about-liveCases-1-0 = Ho il telefono bloccato?
about-liveCases-1-1 = Hai { $grace } per presentarti. Se hai attivato le notifiche, ne ricevi una.
about-liveCases-2-0 = Sto giocando un’altra partita?
about-liveCases-2-1 = Questa inizia quando finisce l’altra. Dopo { $grace } perdi a forfait.
about-liveCases-3-0 = L’avversario se ne va a metà partita?
about-liveCases-3-1 = Il suo orologio corre, e dopo un minuto puoi reclamare la vittoria.
about-files-ics = Aggiungi al calendario
about-files-csv = Tabella (CSV)
about-files-trf = Rapporto (TRF)
about-files-sgf = Partite (SGF)
