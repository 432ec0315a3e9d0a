### Machine-translated, and not yet read by a native speaker.

sections-settings = Impostazioni
sections-announcements = Avvisi
sections-access = Chi può giocare
sections-members = Soci
sections-overview = Riepilogo
sections-log = Registro
claim-title = Fai di questo sito il sito del tuo circolo
claim-accountFirst = Questo link ti rende admin del sito. Prima ti serve un account.
claim-done = Ora sei admin di questo sito.
claim-spent = Questo link non funziona più. Forse il sito ha già un admin.
settings-club = Il tuo circolo
settings-look = Colore e lingua
settings-fields-name = Nome del circolo
settings-fields-welcome = Testo di benvenuto
settings-fields-contact = Contatti
settings-fields-house_rules = Regolamento
settings-fields-accent = Colore principale
settings-fields-language = Lingua predefinita
settings-fields-lobby_chat = Chat della sala
settings-fields-leaderboard = Soglia per la classifica
settings-hints-name = Nell’intestazione, nelle email e nelle anteprime dei link.
settings-hints-welcome = Una riga o due per la pagina iniziale.
settings-hints-contact = Come contattarti, ad esempio un indirizzo email.
settings-hints-house_rules = Appare con i contatti in «Il circolo».
settings-hints-accent = Per pulsanti e link. Viene schiarito o scurito dove si leggerebbe male.
settings-hints-language = Per chi ha un browser che non chiede nessuna delle lingue del sito.
settings-hints-lobby_chat = Un’unica chat per tutti gli account, nella pagina iniziale. Gli alunni non la vedono mai.
settings-flagWins = Il sito è stato avviato con --site-name, che ha la precedenza. Avvialo senza questa opzione per scegliere qui il nome.
settings-ownAccent = Usa il verde standard
settings-save = Salva
settings-saved = Salvato. Ora lo vedono tutti.
settings-check = Il campo «{ $label }» è troppo lungo o contiene caratteri non ammessi.
threshold-means = Che cosa serve per entrare in classifica. A un piccolo circolo può bastare meno di 20 partite contro 5 persone.
threshold-games = Partite classificate
threshold-opponents = Avversari diversi
threshold-save = Imposta la soglia
threshold-tooManyOpponents = Gli avversari non possono essere più delle partite.
logo-title = Logo
logo-current = Il logo attuale
logo-choose = Scegli un’immagine
logo-remove = Rimuovi
logo-hint = Oppure trascinala qui. Meglio se quadrata. È anche l’icona dell’app installata.
announcements-add = Nuovo avviso
announcements-text = Testo
announcements-hint = Appare nella pagina iniziale. Fino a 300 caratteri.
announcements-lastDay = Ultimo giorno
announcements-post = Pubblica
announcements-posted = Ora è nella pagina iniziale.
announcements-showing = Visibili ora
announcements-until = Fino al { $date }
announcements-end = Togli ora
access-choices-open = Chiunque
access-choices-accounts = Solo con account
access-choices-members = Solo i soci
access-hints-open = Gli ospiti possono giocare senza registrarsi.
access-hints-accounts = Chiunque abbia un account.
access-hints-members = Chi ha il codice di adesione e chi ammetti tu. Insegnanti e alunni possono sempre giocare.
access-anyoneWatches = Chiunque può comunque guardare, imparare e risolvere problemi.
access-handOut = Dai ai soci questo codice, o il link che lo contiene.
access-replace = Crea un nuovo codice
access-reallyReplace = Sostituisci il codice
access-replaceMeans = Il vecchio codice e il suo link smettono di funzionare. Chi ha già aderito resta socio.
members-search = Cerca per nome
members-total = { $accounts } account, esclusi gli alunni
members-roles-admin = Admin
members-roles-moderator = Moderatore
members-roles-teacher = Insegnante
members-roles-member = Socio
members-hints-admin = Gestisce il sito e qui può fare tutto.
members-hints-moderator = Legge le segnalazioni e può silenziare o bandire.
members-hints-teacher = Crea classi e account per gli alunni.
members-hints-member = Può giocare quando il sito è riservato ai soci.
members-classesPass = Le sue eventuali classi passeranno a te.
members-banned = Account bandito
members-joined = Registrazione: { $date }
members-seen = Ultima visita: { $date }
members-edit = Modifica
members-editWhom = Modifica { $name }
members-lockedOut = Non riesce ad accedere?
members-makeCode = Crea un codice di recupero
members-codeMeans = Dai questo codice o il link solo a { $name }. Permette di impostare una nuova password una volta, entro un giorno.
activity-title = Gli ultimi { $days } giorni
activity-measures-games = Partite tra persone
activity-measures-bot_games = Partite con i bot
activity-measures-players = Record di giocatori in un giorno
activity-measures-sign_ups = Nuovi account
activity-peak = Massimo: { $most } ({ $day })
activity-nothing = Ancora niente
health-title = Stato del sito
health-running =
    { $servers ->
        [one] Il sito funziona normalmente.
       *[other] Tutti i { $servers } server sono attivi.
    }
health-nodesAway =
    { $away ->
        [one] { $away } server su { $servers } non è raggiungibile. Avvisa chi li gestisce.
       *[other] { $away } server su { $servers } non sono raggiungibili. Avvisa chi li gestisce.
    }
health-botsQuick = I bot tengono il passo.
health-botsSlow = Ora i bot sono lenti: { $moves } mosse sono in attesa.
health-backup = Un backup è stato scaricato in data { $date }.
health-oldBackup = L’ultimo backup è stato scaricato in data { $date }. È ora di farne un altro.
health-noBackup = Qui non è ancora stato scaricato nessun backup.
health-https = Il sito ha un indirizzo sicuro (HTTPS).
health-noHttps = Il sito non ha un indirizzo sicuro (HTTPS), quindi i telefoni non possono installarlo né ricevere notifiche.
health-mail = Il sito può inviare email.
health-noMail = Il sito non invia email. Se qualcuno dimentica la password, creagli un codice di recupero in Soci.
health-facts = Versione { $version } · { $megabytes } MB di dati
backup-title = Backup
backup-means = Un solo file con tutti gli account e le partite. Contiene dati privati, come i veri nomi degli alunni: tienilo al sicuro.
backup-download = Scarica un backup
backup-done = Il backup è tra i tuoi download.
advantage-title = Quanto vale la prima mossa
advantage-record = Partite classificate vinte dal Nero: { $wins } su { $games }.
advantage-fitted = La prima mossa vale quindi { $points } punti, con un margine di { $margin }.
advantage-tooFew = Per calcolarlo nel tuo circolo servono 30 partite classificate, con vittorie di entrambi i colori.
advantage-inUse = Ora il calcolo del punteggio le attribuisce { $points } punti.
log-title = Che cosa hanno fatto gli admin
log-operator = Dalla riga di comando
log-comma = ,{ " " }
log-actions-claim = Ha assunto il ruolo di primo admin
log-actions-settings = Ha modificato: { $what }
log-actions-logo = Ha impostato il logo
log-actions-remove_logo = Ha rimosso il logo
log-actions-join_code = Ha creato un nuovo codice di adesione
log-actions-announce = Ha pubblicato l’avviso «{ $text }»
log-actions-end_announcement =
    { $text ->
        [null] Ha tolto un avviso
       *[other] Ha tolto un avviso: «{ $text }»
    }
log-actions-grant = Ha dato un ruolo a { $whom }: { $roles }
log-actions-revoke = Ha tolto un ruolo a { $whom }: { $roles }
log-actions-recovery_code = Ha creato un codice di recupero per { $whom }
log-actions-backup = Ha scaricato un backup
