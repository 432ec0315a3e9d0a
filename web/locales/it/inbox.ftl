### Machine-translated, and not yet read by a native speaker.

empty = Ancora niente. Qui appariranno le partite finite in tua assenza e le altre novità per te.
someone = Qualcuno
won-connection = Hai vinto contro { $name } collegando i tuoi bordi.
won-resignation = Hai vinto contro { $name }, che ha abbandonato.
won-timeout = Hai vinto contro { $name }, che ha finito il tempo.
won-abandonment = Hai vinto contro { $name }, che ha lasciato la partita.
lost-connection = Hai perso contro { $name }, che ha collegato i suoi bordi.
lost-resignation = Hai perso contro { $name } per abbandono.
lost-timeout = Hai perso contro { $name } perché hai finito il tempo.
lost-abandonment = Hai perso contro { $name } perché hai lasciato la partita.
aborted = La tua partita contro { $name } è stata annullata.
ratingRose =
    { $points ->
        [0] { $ending } Il tuo punteggio non è cambiato.
        [one] { $ending } Il tuo punteggio è salito di { $points } punto.
       *[other] { $ending } Il tuo punteggio è salito di { $points } punti.
    }
ratingFell =
    { $points ->
        [one] { $ending } Il tuo punteggio è sceso di { $points } punto.
       *[other] { $ending } Il tuo punteggio è sceso di { $points } punti.
    }
takeback = { $name } ha chiesto di ritirare una mossa.
chat = { $name } ti ha scritto nella vostra partita.
rematch = { $name } ti ha offerto la rivincita.
declined = { $name } ha rifiutato la tua sfida.
tournament-missed = Hai saltato una partita in «{ $name }». Per giocare di nuovo, premi Rientra nella pagina del torneo.
tournament-removed = L’organizzatore ti ha escluso da «{ $name }».
tournament-corrected = L’organizzatore ha stabilito il risultato di una tua partita in «{ $name }».
tournament-changed = Il torneo «{ $name }» ha cambiato orario o cadenza.
tournament-cancelled = Il torneo «{ $name }» è stato annullato.
tournament-finished =
    { $place ->
        [null] Il torneo «{ $name }» è finito.
       *[other] Il torneo «{ $name }» è finito. Il tuo piazzamento: { $place }º posto.
    }
workSet = L’insegnante ti ha assegnato dei compiti.
fromModerators = Dai moderatori
acknowledge = OK
rulings-mute = Un moderatore ha silenziato il tuo account, quindi non puoi usare la chat. Scadenza: { $until }.
rulings-unmute = Un moderatore ti ha ridato la parola: puoi di nuovo usare la chat.
rulings-rename = Un moderatore ha cambiato il tuo nome in { $name }. Usa questo nome per accedere.
rulings-ban = Un moderatore ha bandito il tuo account. La sessione è stata chiusa e le partite in corso sono state perse per abbandono.
rulings-unban = Un moderatore ha riammesso il tuo account.
rulings-refund =
    { $points ->
        [one] Un moderatore ha restituito al tuo punteggio { $points } punto perso per il gioco scorretto di altri.
       *[other] Un moderatore ha restituito al tuo punteggio { $points } punti persi per il gioco scorretto di altri.
    }
rulings-appoint = Ora fai parte dei moderatori di questo sito.
rulings-demote = Non fai più parte dei moderatori di questo sito.
rulings-other = Un moderatore ha preso una decisione che ti riguarda.
because = { $ruling } Motivo: { $reason }
