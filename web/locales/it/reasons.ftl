### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] La pedina in { $attacker } attaccava il tuo ponte, e { $key } l’avrebbe salvato.
       *[other] La pedina in { $attacker } attaccava un ponte, che { $mover } avrebbe salvato con { $key }.
    }
reasons-dead = La casella { $key } era morta: una pedina lì non poteva cambiare il vincitore.
reasons-ladder =
    Con { $key } { $mover ->
        [null] hai
       *[other] { $mover } ha
    } spinto una scala lungo il bordo, e ora { $other ->
        [null] puoi
       *[other] { $other } può
    } forzare la vittoria.
reasons-threat =
    { $other ->
        [null] La tua minaccia di vincere si poteva fermare solo con { $cells }.
       *[other] { $other } minacciava di vincere, e si poteva impedirlo solo con { $cells }.
    }
reasons-win =
    { $mover ->
        [null] Con { $key } avresti potuto forzare la vittoria.
       *[other] Con { $key }, { $mover } avrebbe potuto forzare la vittoria.
    }
reasons-edge =
    { $mover ->
        [null] Giocando { $key } avresti collegato saldamente al bordo la tua pedina in { $stones }.
       *[other] Giocando { $key }, { $mover } avrebbe collegato saldamente al bordo la sua pedina in { $stones }.
    }
reasons-link =
    { $mover ->
        [null] Giocando { $key } avresti collegato saldamente le tue pedine in { $stones }.
       *[other] Giocando { $key }, { $mover } avrebbe collegato saldamente le sue pedine in { $stones }.
    }
reasons-loss =
    { $other ->
        [null] Dopo { $played } puoi forzare la vittoria, iniziando da { $key }.
       *[other] Dopo { $played }, { $other } può forzare la vittoria, iniziando da { $key }.
    }
reasons-their_edge =
    { $other ->
        [null] Dopo { $played } puoi giocare { $key } e collegare saldamente al bordo la pedina in { $stones }.
       *[other] Dopo { $played }, { $other } può giocare { $key } e collegare saldamente al bordo la pedina in { $stones }.
    }
reasons-their_link =
    { $other ->
        [null] Dopo { $played } puoi giocare { $key } e collegare saldamente le pedine in { $stones }.
       *[other] Dopo { $played }, { $other } può giocare { $key } e collegare saldamente le pedine in { $stones }.
    }
judgement = Il motore preferisce { $better }. È solo il suo giudizio: non ha un motivo semplice da mostrare.
ask = Riesci a trovare la mossa migliore?
youPlayed = Hai giocato { $cell }. Scegli un’altra casella.
missed = Il motore non ha scelto { $cell }. Prova un’altra casella.
showMe = Mostrami
found = Sì, { $cell }!
cost =
    { $mover ->
        [null] Con { $cell } le tue probabilità di vittoria sono scese da { $from }% a { $to }%.
       *[other] Con { $cell } le probabilità di vittoria per { $mover } sono scese da { $from }% a { $to }%.
    }
chances =
    { $who ->
        [null] Le tue probabilità di vittoria qui: { $percent }%.
       *[other] Probabilità di vittoria per { $who } qui: { $percent }%.
    }
best =
    { $who ->
        [null] La mossa del motore per te è { $cell }.
       *[other] La mossa del motore per { $who } è { $cell }.
    }
legend-played = Giocata: { $cell }
legend-better = Migliore: { $cell }
legend-reply = La risposta: { $cell }
legend-needed = Spazio che serve alla connessione
neverAhead =
    { $who ->
        [null] In questa partita non hai mai avuto il vantaggio.
       *[other] In questa partita { $who } non ha mai avuto il vantaggio.
    }
slipped =
    { $who ->
        [null] Nessuna mossa da sola ha perso la partita: il tuo vantaggio è svanito a poco a poco.
       *[other] Nessuna mossa da sola ha perso la partita: { $who } ha perso il vantaggio a poco a poco.
    }
notBehind =
    { $who ->
        [null] Alla fine della partita non eri in svantaggio.
       *[other] Alla fine della partita { $who } non era in svantaggio.
    }
chartKey = L’area scura mostra le probabilità di vittoria del Nero, quella chiara del Bianco.
nextMistake = Prossimo errore
puzzles = Problemi da questa partita
puzzlesMean = In questa partita avevi una vittoria forzata. Riesci a portarla a termine?
puzzle = Vinci dalla mossa { $move }
