### Machine-translated, and not yet read by a native speaker.

fairPlay-title = Fair play: confronto con gli altri
fairPlay-player = Questo giocatore
fairPlay-peers = Altri di pari punteggio
fairPlay-games = Partite classificate
fairPlay-choices = Mosse con una vera scelta
fairPlay-matches = Uguali al motore
fairPlay-time = Tempo tipico per mossa
fairPlay-spread = Metà centrale dei tempi
fairPlay-seconds = { $seconds } s
fairPlay-pending =
    { $games ->
        [one] Al motore resta { $games } partita da esaminare.
       *[other] Al motore restano { $games } partite da esaminare.
    }
fairPlay-readings-few = Le mosse sono ancora troppo poche per un confronto.
fairPlay-readings-within = Non concorda con il motore più degli altri, entro il margine.
fairPlay-readings-above = Concorda con il motore più spesso degli altri, oltre il margine.
fairPlay-caution = È un indizio da valutare, e da solo non prova nulla. Anche chi è forte o migliora in fretta concorda spesso con il motore. Guarda le partite prima di decidere. I margini (±) sono intervalli al 95%, un po’ stretti perché le mosse di una partita non sono indipendenti.
title = Moderazione
empty = Nessuna segnalazione in attesa.
game = La partita
anyAccount = Qualsiasi account, per nome
find = Cerca
open = Apri
openWhom = Apri { $name }
sanctioned = Silenziati o banditi ora
nobodySanctioned = Nessuno è silenziato o bandito.
history = Storico
state-banned = Account bandito.
state-muted = Account silenziato. Scadenza: { $until }.
state-moderator = Solo un admin può agire contro un moderatore.
state-free = Account né silenziato né bandito.
ruling = Decisione
actions-dismiss = Archivia
actions-unmute = Ridai la parola
actions-unban = Riammetti
actions-mute = Silenzia
actions-rename = Rinomina
actions-refund = Restituisci punti
actions-ban = Bandisci
hours = Ore
newName = Nuovo nome
refundable =
    { $points ->
        [one] I suoi avversari riavrebbero in tutto { $points } punto.
       *[other] I suoi avversari riavrebbero in tutto { $points } punti.
    }
reason = Motivo, mostrato al giocatore
refundReason = Motivo, mostrato ai suoi avversari
note = Nota, visibile solo ai moderatori
banWhom = Bandire { $name }?
banMeans = Le sue partite in corso sono perse per abbandono, in modo definitivo. La sessione viene chiusa, i suoi messaggi vengono nascosti e non può accedere fino alla riammissione.
reallyBan = Sì, bandisci
notBanned = Nessuno è stato bandito.
log = Registro
emptyLog = Non è stata presa nessuna decisione.
operator = Il gestore
formerGuest = un ex ospite
told = Motivo indicato:
noted = Nota:
entries-dismiss = { $by } ha archiviato le segnalazioni su { $name }.
entries-mute = { $by } ha silenziato { $name } per { $span }.
entries-unmute = { $by } ha ridato la parola a { $name }.
entries-rename =
    { $former ->
        [null] { $by } ha rinominato { $name }.
       *[other] { $by } ha rinominato { $name }, che si chiamava { $former }.
    }
entries-ban = { $by } ha bandito { $name }.
entries-unban = { $by } ha riammesso { $name }.
entries-refund =
    { $points ->
        [one] { $by } ha restituito { $points } punto a chi ha perso contro { $name }.
       *[other] { $by } ha restituito { $points } punti a chi ha perso contro { $name }.
    }
entries-appoint = { $by } ha dato il ruolo di moderatore a { $name }.
entries-demote = { $by } ha tolto il ruolo di moderatore a { $name }.
entries-left =
    { $reports ->
        [one] Un giocatore ha eliminato l’account con { $reports } segnalazione a suo carico ancora aperta.
       *[other] Un giocatore ha eliminato l’account con { $reports } segnalazioni a suo carico ancora aperte.
    }
entries-other = { $by } ha preso la decisione «{ $action }» su { $name }.
