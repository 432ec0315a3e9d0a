### Machine-translated, and not yet read by a native speaker.

nav-club = Il circolo
nav-class = La mia classe
nav-classes = Classi
nav-admin = Admin
nav-moderation = Moderazione
nav-manage = Gestisci
nav-reportsWait = Gestisci. Segnalazioni in attesa: { $players }
contact = Contatti
houseRules = Regolamento
nothingYet = Il circolo non ha ancora scritto niente qui.
dismiss = Nascondi questo avviso
membersOnly = Qui le partite sono riservate ai soci. Chiunque può guardare e imparare.
accountsOnly = Qui per giocare serve un account. Chiunque può guardare e imparare.
signUp = Registrati
signInFirst = Accedi per vedere questa pagina.
classAwaits = Qui trovi i tuoi compiti e i tuoi compagni.
teacherManages = Di questo account si occupa l’insegnante, che può darti una nuova password.
teacherOrganises = È l’insegnante ad avviare i tornei della tua classe.
noClassEvent = Nessun torneo in programma. L’insegnante può avviarne uno.
classEvent = Questo torneo è solo per la tua classe. Gli alunni online vengono iscritti subito, gli altri possono iscriversi dalla loro pagina.
join-title = Entra in { $club }
join-action = Aderisci
join-code = Codice di adesione
join-ask =
    { $contact ->
        [null] Il circolo lo dà ai suoi soci.
       *[other] Il circolo lo dà ai suoi soci. Contatti: { $contact }
    }
join-accountFirst = Qui le partite sono riservate ai soci. Ti serve prima un account, poi il codice di adesione del circolo.
join-wrongCode = Questo non è il codice del circolo. Forse è stato cambiato.
join-joined = Ora fai parte del circolo. Ti diamo il benvenuto!
join-noCodeNeeded = Per giocare qui non serve un codice.
teaching-handicap = Pedine di vantaggio al Nero
teaching-stones =
    { $stones ->
        [one] { $stones } pedina in più
       *[other] { $stones } pedine in più
    }
teaching-orStudy = Oppure prepara una posizione sul [tavoliere di studio](/study) e invita da lì.
teaching-startsHere = La partita inizia da qui
teaching-inviteFromHere = Gioca da qui con un amico
