### Machine-translated, and not yet read by a native speaker.

rules-title = Le regole di Hex
rules-lead = A turno si posa una pedina. Vince chi collega per primo i suoi due bordi. Non hai mai giocato? Leggi la [guida per principianti](#guide) o [impara giocando](/learn).
rules-sections-0-title = Tavoliere e preparazione
rules-sections-0-text = Il tavoliere è un rombo di 11×11 caselle esagonali, all’inizio vuoto. I bordi in alto e in basso sono del Nero, quelli a sinistra e a destra del Bianco. Ogni casella d’angolo appartiene a entrambi i bordi che vi si incontrano. Una casella prende il nome da colonna e riga, da a1 in alto a sinistra fino a k11.
rules-sections-1-title = Fare una mossa
rules-sections-1-text = Inizia il Nero. Al tuo turno posa una pedina su una casella vuota qualsiasi; non puoi passare. Una volta posata, una pedina non si sposta e non viene mai catturata.
rules-sections-2-title = Come si vince, e perché non c’è patta
rules-sections-2-text = Vinci appena una catena di tue pedine, ognuna a contatto con la successiva, unisce i tuoi due bordi. Gli esagoni si toccano sempre lungo un lato, mai solo in un vertice: due catene non possono quindi incrociarsi, e ogni muro che sbarra la strada a un giocatore è a sua volta una catena vincente per l’altro. Un tavoliere pieno ha perciò uno e un solo vincitore.
rules-rulingsTitle = Le norme di questo sito
rules-rulings-0 = **Niente scambio.** Nei tornei e su altri siti il secondo giocatore a volte può fare sua la prima mossa. Qui no. La partita rapida alterna il tuo colore quando può, e la rivincita inverte i colori.
rules-rulings-1 = **Niente patte,** e nessun modo di proporle. Si perde anche per abbandono o per tempo.
rules-rulings-2 = **Gli orologi** partono quando entrambi hanno mosso. 5 min + 5 s significa cinque minuti a testa, più cinque secondi a ogni mossa.
rules-rulings-3 = **Annullamento.** Finché non hanno mosso entrambi, ciascuno può annullare la partita. Ognuno ha 30 secondi per la prima mossa; dopo un invito, il conto parte quando entrambi sono al tavoliere. Una partita annullata non ha risultato e non cambia i punteggi. Chi annulla o lascia di continuo le partite abbinate viene sospeso per un po’ dall’abbinamento.
rules-rulings-4 = **Assenza.** Mentre sei via il tuo orologio corre, e dopo 60 secondi l’avversario può reclamare la vittoria. Senza orologio, chi è assente perde dopo un giorno senza muovere, o dopo una settimana contro il computer.
rules-rulings-5 = **La corrispondenza** concede 1, 3 o 7 giorni per ogni mossa. Stare offline non costa nulla; conta solo quel limite. Un account ha 15 giorni di vacanza all’anno e un punteggio a parte per queste partite.
rules-rulings-6 = **Cortesie.** In una partita non classificata puoi chiedere di ritirare una mossa e dare tempo all’avversario.
rules-rulings-7 = **Le partite classificate** richiedono un account. Il punteggio parte da 1500 e ha un punto interrogativo per le prime 20 partite. Muovere per primi è un vantaggio, quindi una vittoria col Bianco vale più di una col Nero.
rules-rulings-8 = **Guasti.** Se è il sito a fermarsi, la partita va in pausa e nessuno perde tempo.
rules-rulings-9 = **Fa fede il server,** per le mosse e per il tempo.
guide-title = Guida per principianti
guide-edges-title = Trova i tuoi bordi
guide-edges-text = La cornice mostra di chi è ogni bordo. Col Nero ti serve una catena ininterrotta di pedine tra i due bordi neri; col Bianco, tra i due bianchi. Questi tavolieri sono più piccoli di quello vero, ma funzionano allo stesso modo.
guide-edges-black = Il Nero collega alto e basso.
guide-edges-white = Il Bianco collega sinistra e destra.
guide-touching-title = Guarda come si collegano le pedine
guide-touching-text = Una casella ha sei vicine. Due pedine dello stesso colore sono collegate se le loro caselle hanno un lato in comune, e una catena può curvare quanto vuole.
guide-touching-six = Le sei vicine di c3.
guide-touching-apart = Poco distanti, ma non collegate: b2 e c3 non hanno lati in comune.
guide-gap-title = Chiudi il varco
guide-gap-text = Qui il Nero ha due catene, una da ogni bordo, con una sola casella vuota in mezzo. Entrambi i giocatori vogliono quella casella.
guide-gap-open = Tutto si decide in c3.
guide-gap-taken = Se la prende il Nero, le catene diventano una sola e il Nero vince.
guide-gap-lost = Se la prende il Bianco, il Nero deve passare da A o da B. In entrambi i casi servono due pedine, e tra l’una e l’altra muove il Bianco.
guide-play-title = Gioca la tua prima partita
guide-play-text = Su questo sito il tavoliere è 11×11 e inizia sempre il Nero. I colori non si scambiano mai dopo la prima mossa, e non esiste la patta. Comincia vicino al centro e, quando blocchi, lascia un po’ di spazio: una pedina attaccata a una catena si aggira facilmente.
guide-play-button = Sfida il bot più facile
about-title = Che cos’è Hex
about-lead = Hex è un gioco di connessione del Novecento. Si impara in un minuto e non può mai finire in patta.
about-sections-0-title = Inventato due volte
about-sections-0-text = Il matematico danese Piet Hein e il matematico statunitense John Nash idearono entrambi il gioco, ciascuno senza sapere del lavoro dell’altro.
about-sections-1-title = Una lotta silenziosa
about-sections-1-text = Nessuna pedina viene mai catturata, eppure nessuna mossa è pacifica. L’unico modo di fermare per sempre l’avversario è completare la propria catena, quindi ogni pedina è insieme strada e ostacolo. Muovere per primi è un vero vantaggio: il Nero cerca di conservarlo, il Bianco di toglierglielo.
about-sections-2-title = Questo sito
about-sections-2-text = Qui chiunque può giocare subito, senza account. Ogni mossa viene salvata prima che i giocatori la vedano, così una partita sopravvive a una pagina ricaricata, a un calo di segnale e perfino a un riavvio del sito. Il software è libero, con licenze MIT e Apache 2.0, e un circolo può ospitarne una propria copia.
about-sections-3-title = La tua privacy
about-sections-3-text = I cookie ricordano chi sei e non fanno altro. Non viene caricato nulla da altri siti. Chiunque può guardare e rivedere una partita, anche privata se ne ha il link.
about-sections-4-title = Per approfondire
about-sections-4-text = Per un riferimento generale sul gioco e sulla sua storia, visita la [Biblioteca dell’ETH](https://library.ethz.ch/).
learn-title = Impara Hex
learn-lessons = Lezioni
learn-step = Lezione { $step } di { $steps }
learn-done = completata
learn-youAre =
    { $color ->
        [black] Hai il Nero. Collega alto e basso.
       *[white] Hai il Bianco. Collega sinistra e destra.
    }
learn-hint = Prova { $cell }.
learn-keepGoing = Bene. Continua.
learn-found = Trovate: { $found } su 6.
learn-notNeighbour = { $cell } non ha lati in comune con la pedina.
learn-solved = Ben fatto!
learn-slipped = { $cell } butta via la vittoria
learn-refuted =
    { $color ->
        [black] Ora il Nero può passare. Continua per vedere come, o ritira la mossa.
       *[white] Ora il Bianco può passare. Continua per vedere come, o ritira la mossa.
    }
learn-beaten =
    { $color ->
        [black] Il Nero ha collegato alto e basso. Ritira la mossa e provane un’altra.
       *[white] Il Bianco ha collegato sinistra e destra. Ritira la mossa e provane un’altra.
    }
learn-noDraw =
    { $color ->
        [black] Il Nero ha vinto lo stesso
       *[white] Il Bianco ha vinto lo stesso
    }
learn-takeBack = Ritira la mossa
learn-again = Ricomincia
learn-next = Prossima lezione
learn-parts-0 = Parte 1: le basi
learn-parts-1 = Parte 2: la tattica
learn-tryAnother = Prova un’altra casella.
learn-practise = Problemi simili
learn-allPuzzles = Tutti i problemi
learn-finish-title = La tua prima partita
learn-finish-text = Ne sai abbastanza per giocare. Il vero tavoliere è 11×11 e inizia sempre il Nero. Comincia vicino al centro, allungati con i ponti e blocca a distanza. Puoi chiedere un aiuto o annullare una mossa quando vuoi.
learn-finish-button = Gioca al livello 1
learn-exercises-edges-text = Hai il Nero, e i due bordi neri sono tuoi. Posa una pedina a ogni turno e costruisci una catena ininterrotta dall’alto in basso. Il Bianco cercherà di ostacolarti.
learn-exercises-edges-moral = Il gioco è tutto qui: vince chi collega per primo i suoi due bordi.
learn-exercises-neighbours-text = Le pedine sono collegate se le loro caselle hanno un lato in comune. Trova tutte e sei le caselle che toccano questa pedina.
learn-exercises-neighbours-moral = Da una pedina una catena può partire in sei direzioni, e curvare quanto vuole.
learn-exercises-gap-text = Stavolta hai il Bianco e vai da sinistra a destra. Tra le tue due catene c’è una sola casella, e la vuole anche il Nero.
learn-exercises-gap-moral = Una casella tra due catene è urgente: decide chi la prende per primo.
learn-exercises-bridge-text = Due pedine con due vicine vuote in comune formano un ponte: se il Bianco ne prende una, tu prendi l’altra. Trova la casella che fa un ponte con entrambe le tue pedine, poi rispondi a ogni attacco.
learn-exercises-bridge-moral = Un ponte non si può tagliare, e attraversa il tavoliere al doppio della velocità di una catena piena.
learn-exercises-block-text = Hai il Bianco, e il Nero punta verso il basso. Una pedina proprio davanti a una catena si aggira facilmente. Lascia un po’ di spazio e blocca dove il Nero sta andando.
learn-exercises-block-moral = Da più lontano hai il tempo di rispondere a un passo da una parte o dall’altra.
learn-exercises-template-text = Una pedina in terza riga raggiunge il suo bordo qualunque cosa faccia il Bianco, se le otto caselle segnate sono vuote. Il Bianco ci ha appena giocato dentro. Resta dall’altra parte e finisci il lavoro.
learn-exercises-template-moral = Una forma così è uno schema di bordo. Quando ne hai uno, non toccarlo finché non viene attaccato.
learn-exercises-ladder-text = Il Bianco ti ha sbarrato la strada verso il basso. Spingi lungo la riga 4: ogni pedina minaccia il bordo, quindi il Bianco deve seguirti. In fondo ti aspetta la tua pedina in e4.
learn-exercises-ladder-moral = Una scala da sola non porta da nessuna parte. Una pedina più avanti, l’uscita, la fa vincere.
learn-exercises-draw-text = Prova a fare patta: riempi il tavoliere senza che nessuno colleghi i suoi bordi. Anche il Bianco farà di tutto per non vincere.
learn-exercises-draw-moral = Riprova pure: è impossibile. Un muro che sbarra la strada a un giocatore è una catena vincente per l’altro, quindi un buon blocco è anche un buon attacco.
learn-exercises-save--bridge-text = Una pedina in seconda riga ha un ponte verso il suo bordo: le due caselle segnate. Le tue pedine in d2 e c4 raggiungono quindi entrambi i bordi. Ma il Bianco è appena entrato nel ponte che le unisce.
learn-exercises-save--bridge-moral = Dopo ogni mossa avversaria, guarda per prima cosa se tocca uno dei tuoi ponti.
learn-exercises-fourth--row-text = Anche dalla quarta riga la tua pedina in e4 raggiunge il bordo in basso, se le 19 caselle segnate sono vuote. Il Bianco ci ha appena giocato dentro. Trova una mossa che mantenga la connessione.
learn-exercises-fourth--row-moral = Vai dalla parte dove c’è più spazio e cerca uno schema più piccolo che conosci già.
learn-exercises-escape-text = Nessuna pedina aspetta la tua scala lungo la riga 4, quindi se la spingi fino in fondo perdi. Gioca più avanti, su una casella che minacci anche di collegarsi alla tua pedina in e2.
learn-exercises-escape-moral = Un’uscita che crea anche una sua minaccia non fa perdere tempo: il Bianco può fermarne solo una delle due.
learn-exercises-double--threat-text = Hai due catene sul bordo in basso. Trova la mossa che minaccia di unire la tua catena in alto all’una o all’altra. Il Bianco può bloccarne solo una.
learn-exercises-double--threat-moral = Due minacce senza caselle in comune non si possono fermare entrambe. Il ponte ne è l’esempio più piccolo.
learn-exercises-far--block-text = Hai il Bianco. Le pedine nere in d4 e f4 puntano entrambe verso il basso, e nessun blocco a contatto funziona. Fai un passo indietro e trova l’unica casella che le ferma tutte e due.
learn-exercises-far--block-moral = Un buon blocco sta a distanza da chi attacca e collabora con le altre tue pedine.
