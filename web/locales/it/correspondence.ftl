### Machine-translated, and not yet read by a native speaker.

confirm-ask = Giocare { $cell }?
confirm-notSent = Non è ancora stata inviata.
confirm-yes = Conferma
trial-start = Prova mosse
trial-stop = Alla partita
trial-title = Prova di mosse
trial-undo = Annulla
trial-reset = Azzera
trial-save = Salva linea
trial-saved = Salvata
trial-play = Gioca { $cell }
trial-playFirst = Gioca
trial-steps-explore = Non viene inviato nulla, e lo vedi solo tu.
trial-steps-earlier = Non è la posizione della partita. «Azzera» ti riporta lì.
trial-steps-playable = Tocca a te. Nulla è inviato finché non giochi.
trial-steps-theirs = Metti la mossa avversaria, poi la tua risposta.
trial-steps-answer = Ora metti la tua risposta.
trial-steps-savable = Salvala e verrà giocata per te.
trial-steps-saved = Queste risposte verranno giocate per te.
trial-steps-tooLong = Questa linea è troppo lunga per salvarla.
trial-wentOn = La partita è proseguita con { $cells }. «Azzera» la mostra.
lines-title = Mosse condizionali
lines-button =
    { $lines ->
        [0] Condizionali
       *[other] Condizionali · { $lines }
    }
lines-means = Se l’avversario gioca una mossa che hai previsto, la tua risposta viene giocata subito. Nessun altro vede queste linee.
lines-none = Non ne hai impostate in questa partita.
lines-step = Se { $theirs }, allora { $answer }.
lines-add = Aggiungi una linea
lines-remove = Rimuovi: { $line }
lines-removeAll = Rimuovi tutte
lines-saved =
    { $replaced ->
        [0] Linea salvata.
        [one] Linea salvata. Sostituisce { $replaced } linea che aveva un’altra risposta.
       *[other] Linea salvata. Sostituisce { $replaced } linee che avevano un’altra risposta.
    }
lines-full = Una partita può avere fino a { $most } linee. Prima rimuovine una.
lines-fired = La tua mossa condizionale { $answer } ha risposto a { $theirs }.
