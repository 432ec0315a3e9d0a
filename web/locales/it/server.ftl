### Machine-translated, and not yet read by a native speaker.

notice-turn = Tocca a te contro { $from }.
notice-ended = La tua partita contro { $from } è finita.
notice-takeback = { $from } chiede di ritirare una mossa.
notice-chat = { $from } ti ha scritto.
notice-rematch = { $from } offre la rivincita.
notice-challenge = { $from } ti sfida.
notice-declined = { $from } ha rifiutato la tua sfida.
notice-missed = Hai saltato una partita in «{ $name }».
notice-cancelled = Il torneo «{ $name }» è annullato.
notice-tournament = Ci sono novità per te in «{ $name }».
notice-work = L’insegnante ti ha assegnato nuovi compiti.
notice-banned = Un moderatore ha bandito il tuo account.
notice-ruling = Una decisione di un moderatore ti riguarda.
notice-stop = Per non ricevere più queste email:
confirm-subject = Conferma il tuo indirizzo per { $site }
confirm-text = Per poter reimpostare da questo indirizzo la password dell’account { $name } su { $site }, apri questo link entro un giorno:
confirm-ignore = Se l’account non è tuo, ignora questa email.
reset-subject = Reimposta la tua password su { $site }
reset-text = Per impostare una nuova password per l’account { $name } su { $site }, apri questo link entro un’ora:
reset-ignore = Se non l’hai chiesto tu, ignora questa email. La tua password non è cambiata.
preview-club = Gioca a Hex con noi.
preview-picture = Un tavoliere di Hex
preview-tournament = Un torneo di Hex { $clock }.
preview-players = { $black } contro { $white }
preview-game =
    { $kind ->
        [ranked] Una partita classificata di Hex { $clock }.
       *[casual] Una partita amichevole di Hex { $clock }.
    }
preview-playing = Guardala in diretta.
preview-aborted = È stata annullata.
preview-won =
    { $how ->
        [connection] { $name } ha vinto collegando i suoi bordi.
        [resignation] { $name } ha vinto per abbandono.
        [timeout] { $name } ha vinto per il tempo.
       *[abandonment] { $name } ha vinto perché l’avversario ha lasciato la partita.
    }
preview-invite = { $name } ti invita a giocare a Hex
preview-seat =
    { $color ->
        [black] Gioca col Nero { $clock }.
        [white] Gioca col Bianco { $clock }.
       *[random] Gioca { $clock }.
    }
preview-noAccount = Non serve un account.
preview-closed = Questo invito non è più aperto.
preview-sentences = { $first } { $second }
clock-timed = a cadenza { $clock }
clock-days =
    { $days ->
        [1] a un giorno per mossa
       *[other] a { $days } giorni per mossa
    }
clock-none = senza orologio
