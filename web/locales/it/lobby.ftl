### Machine-translated, and not yet read by a native speaker.

invite-notFound = Invito non trovato
invite-cancelled = Invito annullato
invite-leadsNowhere = Questo link non porta più a una partita.
invite-expired = Invito scaduto
invite-nobodyCame = Nessuno l’ha accettato in tempo.
invite-title = Invita un amico
invite-waiting = In attesa del tuo amico
invite-lasts = Puoi chiudere questa pagina. Il link vale per { $span }, e nessun orologio parte finché non torni.
invite-cancel = Annulla invito
invite-invited = Hai un invito
invite-invitesYou = ti invita a giocare a Hex
invite-accept = Accetta e gioca
invite-newToHex = Non serve un account. Non conosci Hex? [Imparalo in cinque minuti](/learn).
invite-youPlay =
    { $color ->
        [black] Hai il Nero e colleghi alto e basso
       *[white] Hai il Bianco e colleghi sinistra e destra
    }
invite-ranked =
    { $slow ->
        [true] Classificata: la partita cambia il punteggio per corrispondenza di entrambi
       *[false] Classificata: la partita cambia il punteggio di entrambi
    }
invite-colorsGiven = I colori li assegna il sito
invite-needsAccount = Per questa partita serve un account. Non conosci Hex? [Imparalo in cinque minuti](/learn).
invite-coinToss = Colori a sorte
invite-link = Link di invito
invite-share = Condividi
invite-shareTitle = Gioca a Hex con me
invite-copyByHand = Il browser non ha copiato il link. Selezionalo e copialo a mano.
invite-loopback = Questo link funziona solo su questo computer. Per far entrare altri, avvia il sito con `--listen 0.0.0.0:{ $port }` e apri l’indirizzo di rete che mostra.
invite-qr = Codice QR del link
friends-search = Cerca un giocatore per nome
friends-notFound = Nessun account ha un nome che inizia così.
friends-following =
    { $online ->
        [0] Seguiti
       *[other] Seguiti · { $online } online
    }
friends-nobody = Non segui ancora nessuno. Cerca un giocatore qui sopra o nella [classifica](/leaderboard).
friends-signUp = [Registrati](/register) per seguire altri giocatori e sfidarli.
friends-bots = Bot online
friends-blocked = Bloccati
friends-blockMeans = Non possono sfidarti, scriverti o essere abbinati a te. Per le partite classificate contano solo i tuoi ultimi tre blocchi.
friends-online = Online
friends-offline = Offline
friends-playing = In partita
friends-follow = Segui
friends-unfollow = Non seguire
friends-block = Blocca
friends-unblock = Sblocca
friends-challenge = Sfida
friends-challengeWhom = Sfida { $name }
friends-send = Invia
friends-challengeSent = Hai sfidato { $name }
friends-awaitingAnswer = In attesa di risposta
friends-expiresIn = Scade tra { $span }.
friends-declined = Sfida rifiutata
watch-title = Partite in corso
watch-empty = Al momento non gioca nessuno. Le partite appaiono qui appena iniziano.
watch-start = Iniziane una
watch-finished = Appena finite
report-reason = Motivo
report-reasons-abuse = Insulti o spam
report-reasons-cheating = Imbrogli
report-reasons-name = Nome offensivo
report-reasons-other = Altro
report-comment = Che cosa è successo (facoltativo)
report-send = Segnala
report-alsoBlock = Blocca anche l’account
report-sent = Grazie. Un moderatore se ne occuperà.
correspondence-title = Corrispondenza
correspondence-lead = Partite a giorni per mossa, quante ne vuoi. Tra una mossa e l’altra puoi restare offline. Per giocare con chi conosci, scegli una cadenza in giorni per un [invito](/) o una [sfida](/friends).
correspondence-find = Trova un avversario
correspondence-seekWaits = Il tempo vale per ogni mossa. Cerchiamo per una settimana, anche quando non ci sei.
correspondence-ownRating = Qui le partite classificate hanno un punteggio a sé, distinto da quello delle partite in diretta.
correspondence-reminders = Avvisami quando tocca a me
correspondence-push = Con una notifica su questo dispositivo
correspondence-mail = Per email
correspondence-noPush = Qui questo browser non ha notifiche. Serve HTTPS e, su iPhone, il sito va aggiunto alla schermata Home.
correspondence-noMail = Per le email, conferma un indirizzo nel tuo [account](/account).
holiday-title = Vacanza
holiday-means = Mentre sei via, i tuoi orologi si fermano in tutte le partite per corrispondenza. Puoi comunque muovere.
holiday-left =
    { $days ->
        [one] Resta { $days } giorno quest’anno
       *[other] Restano { $days } giorni quest’anno
    }
holiday-length = Durata
holiday-start = Inizia vacanza
holiday-until = Sei in vacanza fino al { $date }.
holiday-end = Termina vacanza
holiday-givenBack = I giorni interi non usati ti vengono restituiti.
holiday-signUp = [Registrati](/register) per avere 15 giorni di vacanza all’anno e giocare partite classificate.
today-title = Per te oggi
today-lesson = Prossima lezione
today-puzzle = Problema del giorno
today-puzzleSolved = Problema del giorno: risolto
today-streak =
    { $days ->
        [one] Serie di { $days } giorno
       *[other] Serie di { $days } giorni
    }
today-own = Problemi dalle tue partite
today-due = { $puzzles } da provare
here-title = Chi c’è
here-nobody = Al momento non ci sono altri giocatori con un account.
here-free = Disponibile
here-showAll = Mostra tutti ({ $players })
here-chat = Chat della sala
here-noChat = Ancora nessun messaggio. Saluta!
