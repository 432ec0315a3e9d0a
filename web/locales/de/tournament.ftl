### Machine-translated, and not yet read by a native speaker.

formats-swiss = Schweizer System
formats-round_robin = Rundenturnier
formats-knockout = K.-o.-System
formats-arena = Arena

formatHints-swiss = Einige Runden, jede gegen einen neuen Gegner mit ähnlicher Punktzahl.
formatHints-round_robin = Jeder spielt gegen jeden, gut für kleine Gruppen.
formatHints-knockout = Wer gewinnt, kommt eine Runde weiter, bis nur noch einer übrig ist.
formatHints-arena = Eine feste Zeit lang bekommst du nach jeder Partie gleich einen neuen Gegner.

players = { $players } Spieler
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
place = Platz { $place }
placeOf = Platz { $place } von { $entrants }
round = Runde { $round }
roundOf = Runde { $round } von { $rounds }

lastRounds-0 = Finale
lastRounds-1 = Halbfinale
lastRounds-2 = Viertelfinale

allAtOnce = Alle deine Partien laufen gleichzeitig.
allRounds = Alle Runden
opening = Der erste Stein von Schwarz ist ausgelost: { $cell }.
bye = Freilos
status = Status
notFound = Turnier nicht gefunden
seeAll = Alle Turniere
back = Zurück zum Turnier
successor = Turnier nächste Woche
podium = Podest
andMore = und { $players } weitere
profile = Profil
trophies = Pokale
streakMeans = Dein nächster Sieg zählt doppelt
latestGames = Die neuesten Partien. Für alle Partien einer Person drücke auf ihren Namen in der Tabelle.
marks = 1 gewonnen · 0 verloren · + kampflos gewonnen · − kampflos verloren · … offen. Die Punkte enthalten Freilose.
noChat = Noch keine Nachrichten.

list-organise = Ausrichten
list-empty = Es ist kein Turnier geplant. Eines für deinen Verein ist in einer Minute angelegt.
list-running = Laufend
list-next = Demnächst
list-finished = Beendet
list-weekly = Wöchentlich
list-byLink = Per Link

form-title = Turnier ausrichten
form-needsAccount = Die Turnierleitung braucht ein Konto. Ein Name und ein Passwort genügen.
form-fields-name = Name
form-fields-format = Modus
form-fields-clock = Bedenkzeit
form-fields-ranked = Gewertet
form-fields-starts_at_ms = Beginn
form-fields-rounds = Runden
form-fields-minutes = Dauer
form-fields-double = Doppelrundig
form-fields-drawn_opening = Ersten Stein auslosen
form-fields-pause_seconds = Pause zwischen Runden
form-fields-grace_seconds = Karenzzeit
form-fields-public = Öffentlich
form-fields-guests = Gäste dürfen mitspielen
form-fields-weekly = Jede Woche
form-hints-ranked = Die Partien ändern die Wertung, und alle brauchen ein Konto.
form-hints-double = Die Gegner spielen zweimal, je einmal mit jeder Farbe. So haben beide den Vorteil von Schwarz.
form-hints-drawn_opening = Der erste Stein von Schwarz wird aus Eröffnungen gelost, die beiden gleiche Chancen geben.
form-hints-grace_seconds = Wer in dieser Zeit keinen ersten Zug macht, verliert kampflos.
form-hints-public = Es steht in der Liste, und es gibt Pokale. Sonst ist es nur über seinen Link zu finden.
form-hints-guests = Zum Mitspielen ist kein Konto nötig.
form-hints-weekly = Es wiederholt sich jede Woche zur selben Ortszeit.
form-example = Freitagabend
form-liveClock = Minuten pro Spieler + Bonussekunden pro Zug.
form-byDays = Die Zeit pro Zug. Die Spieler müssen nicht gleichzeitig online sein.
form-byHand = Wenn ich starte
form-atATime = Zu fester Zeit
form-dateAndTime = Datum und Uhrzeit
form-more = Weitere Optionen
form-automatic = Je nach Teilnehmerzahl
form-pauseInArena = Pause zwischen Partien
form-notRanked = Nicht in gewerteten Turnieren.
form-needsLiveClock = Nicht mit Tagen pro Zug.
form-needsTime = Lege erst eine Startzeit fest.
form-create = Turnier anlegen
form-badStart = Wähle einen Beginn innerhalb der nächsten zwei Jahre.
form-outOfRange = „{ $field }“ muss zwischen { $least } und { $most } liegen.
form-check = Prüfe „{ $field }“ und versuche es noch einmal.

phases-by_hand-0 = Anmeldung offen
phases-by_hand-1 = Es beginnt, wenn die Turnierleitung es startet.
phases-scheduled-0 = Beginnt in
phases-scheduled-1 = { $start }
phases-start_held-0 = Der Start ist angehalten
phases-start_held-1 = Es beginnt, wenn die Turnierleitung bereit ist.
phases-too_few-0 = Warten auf Spieler
phases-too_few-1 = Es wird abgesagt, wenn 15 Minuten nach der Startzeit keine zwei angemeldet sind.
phases-starting-0 = Beginnt …
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = Die Partien laufen.
phases-playing_held-0 = { $round }
phases-playing_held-1 = Die Partien laufen. Die nächste Runde ist angehalten.
phases-pause-0 = { $next } in
phases-pause-1 = { "" }
phases-pause_held-0 = { $next } angehalten
phases-pause_held-1 = Es geht weiter, wenn die Turnierleitung bereit ist.
phases-arena-0 = Endet in
phases-arena-1 = { "" }
phases-arena_held-0 = Endet in
phases-arena_held-1 = Die Turnierleitung hat neue Partien angehalten.
phases-last_games-0 = Die Zeit ist um
phases-last_games-1 = Die laufenden Partien zählen noch.
phases-finished-0 = Beendet
phases-finished-1 = { $start }
phases-ended_early-0 = Vorzeitig beendet
phases-ended_early-1 = Nach dem Schweizer System ließ sich keine weitere Runde paaren.
phases-cancelled-0 = Abgesagt
phases-cancelled-1 = Es wurde abgesagt, und es gibt keine Platzierungen.

situations-entered = Du bist dabei. Hast du diese Website zum Start offen, bringt sie dich zu deiner Partie.
situations-removed = Du wurdest entfernt. Nur die Turnierleitung kann dich wieder zulassen.
situations-absent = Du hast eine Partie verpasst und giltst als abwesend. Du wirst erst wieder gepaart, wenn du zurückkehrst.
situations-withdrawn = Du bist ausgestiegen. Du kannst noch zurückkehren.
situations-paused = Du machst Pause und wirst erst wieder gepaart, wenn du zurückkehrst.
situations-play = Du spielst mit { $color } gegen { $opponent }.
situations-wooden_board = Du spielst am Holzbrett mit { $color } gegen { $opponent }. Melde das Ergebnis der Turnierleitung.
situations-game_waits = Du spielst mit { $color } gegen { $opponent }, sobald ihr beide in keiner anderen Partie seid.
situations-next_leg = Deine nächste Partie gegen { $opponent } beginnt gleich. Du hast { $color }.
situations-late = Du bist dabei und wirst in der nächsten Runde gepaart.
situations-too_late = Die letzte Runde ist schon gepaart, daher gibt es keine Partie mehr für dich.
situations-seeking = Warten auf einen Gegner. Lass diese Website offen, um gepaart zu werden.
situations-knocked_out = Du bist ausgeschieden. Danke fürs Mitspielen.
situations-bye =
    { $knockout ->
        [true] Du hast ein Freilos und kommst eine Runde weiter.
       *[false] Du hast ein Freilos: keine Partie in dieser Runde, dafür einen Punkt.
    }
situations-free_round = Du hast ein Freilos: keine Partie in dieser Runde.
situations-won = Du hast gegen { $opponent } gewonnen.
situations-lost = Du hast gegen { $opponent } verloren.
situations-won_by_forfeit = { $opponent } ist nicht angetreten, du hast kampflos gewonnen.
situations-lost_by_forfeit = Du hast gegen { $opponent } kampflos verloren.
situations-nobody_scored = In deiner Partie gegen { $opponent } hat niemand gepunktet.
situations-placed = Du hast Platz { $place } von { $entrants } belegt.

alerts-absent = Kampflos verloren: Du giltst als abwesend
alerts-removed = Du wurdest entfernt
alerts-wooden_board = Spiele am Holzbrett

entry-join = Mitspielen
entry-signUp = Erst registrieren
entry-signIn = Erst anmelden
entry-guestName = Du spielst als { $name }. Mit einem Konto wählst du deinen Namen selbst.
entry-play = Zu deiner Partie
entry-playAll = Zu deinen Partien
entry-withdraw = Aussteigen
entry-pause = Pause machen
entry-comeBack = Zurückkehren
entry-reallyWithdraw = Ja, aussteigen
entry-withdrawUnpaired = Eine begonnene Partie läuft weiter. Du wirst nur wieder gepaart, wenn du zurückkehrst.
entry-withdrawForfeits = Eine begonnene Partie läuft weiter. Jede weitere verlierst du kampflos, wenn du nicht rechtzeitig zurückkehrst.
entry-late-swiss = Du kannst noch einsteigen, ohne Punkte für die verpassten Runden.
entry-late-arena = Du kannst jederzeit einsteigen und Pause machen.
entry-late-round_robin = Die Anmeldung ist seit dem Start geschlossen.
entry-late-knockout = Die Anmeldung ist seit dem Start geschlossen.

tabs-title = Spieler und Ergebnisse
tabs-players = Spieler
tabs-standings = Tabelle
tabs-pairings = Paarungen
tabs-crossTable = Kreuztabelle
tabs-bracket = Baum

pager-page = Seite { $page } von { $pages }
pager-pages-previous = Vorige Seite
pager-pages-next = Nächste Seite
pager-rounds-previous = Vorige Runde
pager-rounds-next = Nächste Runde

standings-nobody = Noch hat sich niemand angemeldet.
standings-seed = Startnr.
standings-points = Punkte
standings-buchholz = BH
standings-sonnebornBerger = SB
standings-tieBreaks = Bei Gleichstand entscheiden die Punkte der Gegner (BH, Buchholz), dann die der besiegten Gegner (SB, Sonneborn-Berger).

tags-absent = abwesend
tags-withdrawn = ausgestiegen
tags-paused = pausiert
tags-removed = entfernt
tags-streak = Serie ×2

statusMeans-absent = Hat eine Partie verpasst und wird erst nach der Rückkehr wieder gepaart.
statusMeans-paused = Setzt gerade aus und kann zurückkehren.
statusMeans-removed = Wurde entfernt und kann nur von der Turnierleitung wieder zugelassen werden.

remarks-bye-swiss = Freilos, 1 Punkt
remarks-bye-round_robin = Freilos
remarks-bye-knockout = Freilos, kommt weiter
remarks-bye-arena = Freilos
remarks-forfeit = Kampflos
remarks-neitherCame = Beide nicht angetreten
remarks-woodenBoard = Am Holzbrett
remarks-entered = Von der Turnierleitung eingetragen
remarks-decider = Entscheidungspartie
remarks-notPlayed = Nicht gespielt
remarks-nextLeg = Nach ihrer vorigen Partie
remarks-waits = Wartet auf das Ende einer anderen Partie

organiser-title = Turnierleitung
organiser-beforeStart = Willst du selbst mitspielen, melde dich an wie alle anderen. Drücke auf einen Namen, um jemanden zu entfernen.
organiser-whileRunning = Für ein Ergebnis oder ein Holzbrett drücke unter „Paarungen“ auf den Stift. Drücke in der Tabelle auf einen Namen, um jemanden zu entfernen oder wieder zuzulassen.
organiser-toEnter = Ergebnisse zum Eintragen
organiser-edit = Ändern
organiser-save = Speichern
organiser-start = Jetzt starten
organiser-startWith =
    { $players ->
        [one] Mit { $players } Spieler starten
       *[other] Mit { $players } Spielern starten
    }
organiser-staysOpen = Die ersten Partien beginnen sofort. Nachzügler können noch einsteigen.
organiser-closes = Die ersten Partien beginnen sofort, danach kann niemand mehr einsteigen.
organiser-notEntered = Du nimmst nicht teil und spielst daher nicht mit.
organiser-nextRound = Nächste Runde starten
organiser-hold = Nächste Runde anhalten
organiser-holdStart = Start anhalten
organiser-holdArena = Neue Partien anhalten
organiser-release = Fortsetzen
organiser-addBot = Bot hinzufügen
organiser-add = Hinzufügen
organiser-botMeans = Ein Bot kann mitspielen, damit die Teilnehmerzahl gerade ist. Partien gegen ihn ändern keine Wertung.
organiser-cancel = Turnier absagen
organiser-reallyCancel = Ja, absagen
organiser-cancelMeans = Es endet ohne Platzierungen, und die Spieler werden benachrichtigt. Das lässt sich nicht rückgängig machen.
organiser-endsSeries = Es wiederholt sich dann nicht mehr jede Woche.
organiser-remove = Entfernen
organiser-reallyRemove = Ja, entfernen
organiser-removeMeans = Die Person verliert ihre laufenden Partien kampflos, und nur du kannst sie wieder zulassen.
organiser-readmit = Wieder zulassen
organiser-readmitMeans = Die Person wird wieder gepaart. Eine kampflos verlorene Partie bleibt verloren.

result-title = Ergebnis
result-of = Ergebnis von { $black } gegen { $white }
result-wins = { $name } gewinnt
result-nobody = Niemand punktet
result-woodenBoard = Am Holzbrett spielen
result-woodenBoardMeans = Die Runde wartet, bis du das Ergebnis hier einträgst.
result-callsOff = Damit wird die Partie auf der Website abgesagt.
result-rankedGoesOn = Haben beide gezogen, läuft die Partie auf der Website weiter und wird nach ihrem eigenen Ergebnis gewertet.
result-shown = Alle sehen die Änderung auf dieser Seite. Sie ändert keine Wertung.
result-choose = Wähle erst ein Ergebnis.
result-save = Speichern

corrections-title = Änderungen der Turnierleitung
corrections-all = Alle zeigen
corrections-winFor = Sieg für { $name }
corrections-noScore = 0 Punkte für beide
corrections-entered = Eingetragen: { $result }.
corrections-changed = Von „{ $was }“ in „{ $result }“ geändert.
corrections-moved =
    { $was ->
        [null] Ans Holzbrett verlegt.
       *[other] Ans Holzbrett verlegt. Vorher: { $was }.
    }

share-invite = Spieler einladen
share-projector = Beamer-Ansicht öffnen
share-scanToJoin = Scannen und mitspielen
share-scanToFollow = Scannen für Ergebnisse

about-title = So funktioniert es
about-organiser = Ausgerichtet von
about-scoring-swiss = Ein Sieg oder ein Freilos bringt 1 Punkt.
about-scoring-round_robin = Ein Sieg bringt 1 Punkt, ein Freilos keinen.
about-scoring-knockout = Freilose gehen an die Topgesetzten. Wer in derselben Runde ausscheidet, teilt sich den Platz.
about-scoring-arena = Ein Sieg bringt 2 Punkte, nach zwei Siegen in Folge 4.
about-lasts = Es dauert { $time }.
about-pause =
    { $arena ->
        [true] Die Pause zwischen den Partien dauert { $time }.
       *[false] Die Pause zwischen den Runden dauert { $time }.
    }
about-decider = Bei 1:1 entscheidet eine dritte Partie. Wer höher gesetzt ist, hat Schwarz.
about-accountsOnly = Zum Mitspielen ist ein Konto nötig.
about-byLink = Es ist nur über seinen Link zu finden, und seine Partien sind privat.
about-whatIf = Was passiert, wenn …
about-cases-0-0 = ich meine Partie verpasse?
about-cases-0-1 = Du hast { $grace } Zeit für den ersten Zug. Danach verlierst du kampflos und giltst als abwesend. Drücke „Zurückkehren“, um weiterzuspielen.
about-cases-1-0 = ich früher gehen muss?
about-cases-1-1 = Steig aus. Eine begonnene Partie läuft weiter, und du kannst zurückkehren.
about-cases-2-0 = ich als Gast einsteige und mich später anmelde?
about-cases-2-1 = Deine Teilnahme geht auf dein Konto über.
about-cases-3-0 = jemand gesperrt wird oder das eigene Konto löscht?
about-cases-3-1 = Die Person gibt auf und gilt als entfernt.
about-cases-4-0 = das Konto der Turnierleitung wegfällt?
about-cases-4-1 = Hat das Turnier noch nicht begonnen, wird es abgesagt. Sonst läuft es weiter.
about-cases-5-0 = weniger als zwei angemeldet sind?
about-cases-5-1 = Das Turnier wartet 15 Minuten über die Startzeit hinaus und wird dann abgesagt. Eine Arena beginnt trotzdem.
about-liveCases-0-0 = wir beide nicht kommen?
about-liveCases-0-1 = Niemand punktet, und beide gelten als abwesend.
about-liveCases-1-0 = mein Handy gesperrt ist?
about-liveCases-1-1 = Du hast { $grace } Zeit, ans Brett zu kommen. Hast du Benachrichtigungen eingeschaltet, wirst du gerufen.
about-liveCases-2-0 = ich in einer anderen Partie bin?
about-liveCases-2-1 = Diese beginnt, wenn die andere endet. Dauert das länger als { $grace }, verlierst du kampflos.
about-liveCases-3-0 = mein Gegner mittendrin geht?
about-liveCases-3-1 = Die Uhr deines Gegners läuft weiter, und nach einer Minute kannst du den Sieg fordern.
about-files-ics = In den Kalender
about-files-csv = Tabelle (CSV)
about-files-trf = Bericht (TRF)
about-files-sgf = Partien (SGF)
