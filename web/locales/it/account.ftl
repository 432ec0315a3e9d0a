### Machine-translated, and not yet read by a native speaker.

entry-signUpForRanked = Registrati per le partite classificate
entry-allItTakes = Bastano un nome e una password. Le partite già giocate restano tue.
entry-name = Nome
entry-nameHint = Da 2 a 24 lettere o cifre, in qualsiasi lingua.
entry-password = Password
entry-show = Mostra
entry-hide = Nascondi
entry-newPassword = Nuova password
entry-passwordHint = Almeno 10 caratteri. Qualche parola va benissimo.
entry-haveAccount = Hai già un account?
entry-signedInAs = Hai eseguito l’accesso come { $name }
entry-signOutFirst = Per creare un altro account, prima esci.
entry-recovered = La nuova password è impostata e hai eseguito l’accesso.
entry-forgot = Password dimenticata?
entry-recover = Imposta una nuova password
entry-setPassword = Imposta password
entry-code = Codice di recupero
entry-codeHint = Uno dei codici ricevuti alla registrazione. Chi gestisce il sito può creartene un altro.
entry-byMail = Oppure ricevi un link per email
entry-sendLink = Invia un link
entry-linkSent = Se quell’account ha un indirizzo confermato, il link è in arrivo.
entry-verify = Conferma il tuo indirizzo email
entry-confirm = Conferma
entry-confirmed = Confermato. Ora questo indirizzo può ricevere i link per reimpostare la password.
account-title = Il tuo account
account-moderation = Moderazione
account-listed = Mostrami in «Chi c’è»
account-listedMeans = Gli altri vedono nella pagina iniziale quando sei online e possono sfidarti.
account-signOut = Esci
account-signOutEverywhere = Esci ovunque
account-currentPassword = Password attuale
account-changePassword = Cambia password
account-changed = Cambiata. Gli altri tuoi dispositivi sono stati disconnessi.
account-codes = Codici di recupero
account-codesLeft =
    { $codes ->
        [one] Resta { $codes } codice
       *[other] Restano { $codes } codici
    }
account-replaceCodes = Sostituisci i codici
account-saveCodes = Salva i codici di recupero
account-codesExplained = Se dimentichi la password, ognuno di questi codici ti permette, una sola volta, di impostarne una nuova.
account-codesFile = Codici di recupero Hex di { $name } su { $host }
account-download = Scarica
account-codesCopied = Codici copiati.
account-copyCodesByHand = Seleziona i codici e copiali a mano.
account-saved = Li ho salvati
account-mail = Indirizzo email
account-noMail = Nessuno
account-unconfirmed = { $address } (non confermato)
account-address = Indirizzo
account-addressHint = Serve solo per reimpostare la password e per i promemoria che chiedi. Lascialo vuoto per rimuoverlo.
account-saveAddress = Salva indirizzo
account-confirmAddress = Per confermarlo, apri il link appena inviato.
account-addressRemoved = Il tuo indirizzo è stato rimosso.
account-data = I tuoi dati
account-export = Scarica profilo e partite
account-delete = Elimina account
account-deleteWarning = Non si può tornare indietro. Nome, punteggio e storico vengono cancellati, e le partite in corso sono perse per abbandono. I tuoi avversari conservano le loro partite, senza il tuo nome.
account-reallyDelete = Elimina il mio account
account-deleted = Il tuo account è stato eliminato.
