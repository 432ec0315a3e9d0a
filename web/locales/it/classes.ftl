### Machine-translated, and not yet read by a native speaker.

lead = Inserisci un elenco di nomi e ogni bambino riceve un account e una tessera di accesso. Non servono indirizzi email, solo tu vedi i veri nomi e gli estranei non possono contattarli.
newClass = Nuova classe
className = Nome della classe
create = Crea la classe
size =
    { $pupils ->
        [one] { $pupils } alunno
       *[other] { $pupils } alunni
    }
online = { $pupils } online
goTo = Apri
results = Risultati
add-title = Aggiungi alunni
add-names = Nomi
add-hint = Uno per riga, oppure incollali da un foglio di calcolo. Li vedrai solo tu.
add-action = Crea gli account
add-choose = Scegli un file
add-orDrop = Oppure trascina qui un file CSV o di testo.
add-working = Creazione degli account…
add-causes-workbook = Questo è il file di un foglio di calcolo. Salvalo come CSV, oppure copia i nomi e incollali qui.
add-causes-not_text = Questo file non è un elenco di nomi. Usa un file CSV o di testo.
add-causes-columns = Non è chiaro quale colonna contenga i nomi. Scrivici sopra «Nome», oppure incolla solo quella colonna.
add-causes-long_name = Un nome supera gli 80 caratteri. Ogni nome è su una riga a sé?
add-causes-empty = In questo elenco non ci sono nomi.
cards-title =
    { $cards ->
        [one] { $cards } tessera di accesso
       *[other] { $cards } tessere di accesso
    }
cards-nobodyNew = Nessun nome nuovo
cards-shownOnce = Stampale ora, perché le password non verranno più mostrate. Se una tessera va persa, puoi farne una nuova.
cards-skipped = Nomi saltati perché già nella classe: { $names }. Se due bambini hanno lo stesso nome, aggiungi un’iniziale.
cards-print = Stampa
cards-done = Fatto
cards-scanOrOpen = Inquadra il codice, o vai su
play-title = Gioca
play-pair = Abbina la classe
play-pairMeans = L’abbinamento avvia una partita per tutti quelli che sono online e liberi. Chi resta fuori gioca contro il bot più facile.
play-nobodyFree = Al momento nessuno è online e libero.
play-watch = Guarda tutte le partite
play-tournament = Avvia un torneo
boards-title = Tutte le partite
boards-empty = Al momento non gioca nessuno. Le partite appaiono qui appena iniziano.
boards-free = Online e liberi: { $names }
boards-more =
    { $games ->
        [one] Non c’è spazio per { $games } altra partita.
       *[other] Non c’è spazio per altre { $games } partite.
    }
progress-title = Alunni
progress-table = Progressi
progress-hint = Premi un nome per vedere compiti e partite, o per creare una nuova password.
progress-pupil = Alunno
progress-columns-work = Compiti
progress-columns-games = Partite
progress-columns-wins = Vittorie
progress-columns-lessons = Lezioni
progress-columns-puzzles = Problemi
progress-columns-bots = Contro i bot
progress-columns-level = Miglior bot battuto
progress-csv = Scarica in CSV
pupil-account = Gioca come
pupil-latestGames = Ultime partite
pupil-allGames = Tutte le sue partite
pupil-realName = Vero nome
pupil-correct = Correggi il nome
pupil-reset-action = Nuova password e tessera
pupil-reset-means = La sua sessione viene chiusa e la vecchia tessera smette di funzionare.
pupil-reset-confirm = Crea la tessera
pupil-release-action = Svincola dalla classe
pupil-release-means = L’account diventa un account normale: chiunque può trovarlo, sfidarlo e scrivergli. Il vero nome viene cancellato. Non si può tornare indietro.
pupil-release-confirm = Sì, svincola
pupil-remove-action = Elimina l’account
pupil-remove-means = Il suo account e i suoi progressi vengono cancellati. Non si può tornare indietro.
pupil-remove-confirm = Sì, elimina
work-title = Compiti
work-none = Nessun compito. Gli alunni vedono nella loro pagina ciò che assegni, con una spunta su quello che hanno fatto.
work-summary =
    { $lessons ->
        [one] { $lessons } lezione
       *[other] { $lessons } lezioni
    } e { $puzzles ->
        [one] { $puzzles } problema
       *[other] { $puzzles } problemi
    }
work-choose = Scegli lezioni e problemi
work-chosen =
    { $puzzles ->
        [0] { "" }
        [one] { $puzzles } scelto
       *[other] { $puzzles } scelti
    }
work-set = Assegna i compiti
work-remove = Togli { $puzzle }
settings-title = Impostazioni della classe
settings-open = Possono giocare fuori dalla classe
settings-openMeans = Altrimenti giocano solo tra loro, con te e con i bot. La loro chat ha sempre solo frasi pronte.
settings-rename = Rinomina
settings-save = Salva
settings-reset = Nuove tessere per tutti
settings-resetMeans = Tutti gli alunni vengono disconnessi e ricevono una nuova password. Le vecchie tessere smettono di funzionare.
settings-reallyReset = Crea le tessere
settings-remove = Elimina la classe
settings-removeMeans =
    { $pupils ->
        [one] Vengono cancellati «{ $name }», i suoi tornei e { $pupils } account di alunno con tutti i progressi. Non si può tornare indietro. Perché qualcuno conservi l’account, prima svincolalo.
       *[other] Vengono cancellati «{ $name }», i suoi tornei e { $pupils } account di alunni con tutti i progressi. Non si può tornare indietro. Perché qualcuno conservi l’account, prima svincolalo.
    }
settings-reallyRemove = Sì, elimina tutto
own-youAre = Sei { $name }.
own-oldCard = Questa tessera non funziona più. Chiedine una nuova all’insegnante.
own-useCard = Scrivi il nome e la password che trovi accanto al codice sulla tua tessera. Se l’hai persa, chiedi all’insegnante.
own-work = I tuoi compiti
own-noWork = L’insegnante non ha ancora assegnato niente.
own-done = Fatti: { $done } su { $total }
own-allDone = Tutto fatto. Ottimo lavoro!
own-puzzle = Problema { $number }
own-classmates = Compagni
own-online = { $pupils } online.
