### Machine-translated, and not yet read by a native speaker.

review-title = Analyse
review-chart = Gewinnchancen
review-moment = Dieser Zug
review-working = Die Engine analysiert die Partie: { $percent } %
review-queued =
    { $place ->
        [one] Die Engine analysiert andere Partien. Deine ist die nächste.
       *[other] Die Engine analysiert andere Partien. Deine ist Nummer { $place } in der Warteschlange.
    }
review-move =
    { $move ->
        [0] Der Anfang
       *[other] Zug { $move }
    }
review-turningPoint = Wendepunkt
review-lost = Der Verlustzug
review-costliest = Größter Fehler
review-noMistakes = Kein einzelner Zug hat diese Partie gewendet.
review-noMoves = In dieser Partie wurde nicht gezogen.
review-tryAgain =
    { $color ->
        [black] Noch mal mit Schwarz
       *[white] Noch mal mit Weiß
    }
review-playOn =
    { $color ->
        [black] Weiter mit Schwarz
       *[white] Weiter mit Weiß
    }
review-toGame = Zur Partie
review-notOver = Diese Partie läuft noch
review-comeBack = Sobald sie endet, lässt sie sich analysieren.

study-title = Studie
study-shown-engine = Engine
study-shown-connections = Verbindungen
study-shown-numbers = Nummern
study-thinking = Rechnet …
study-chance =
    { $color ->
        [black] Schwarz gewinnt zu { $percent } %
       *[white] Weiß gewinnt zu { $percent } %
    }
study-proven =
    { $color ->
        [black] Schwarz gewinnt
       *[white] Weiß gewinnt
    }
study-noLinks = Es gibt noch keine Brücken oder Randmuster.
study-linksHold =
    { $links ->
        [one] { $links } sichere Verbindung und die dafür nötigen Felder.
       *[other] { $links } sichere Verbindungen und die dafür nötigen Felder.
    }
study-decided =
    { $color ->
        [black] Schwarz ist nicht zu stoppen: Auf jeden Angriff in den schattierten Feldern gibt es eine Antwort.
       *[white] Weiß ist nicht zu stoppen: Auf jeden Angriff in den schattierten Feldern gibt es eine Antwort.
    }
study-decidedBy =
    { $color ->
        [black] Schwarz gewinnt mit { $cell } und braucht nur die schattierten Felder.
       *[white] Weiß gewinnt mit { $cell } und braucht nur die schattierten Felder.
    }
study-kinds-bridge = Brücke
study-kinds-edge_template = Randmuster
study-kinds-connection = Verbindung
study-edgeNames-top = oben
study-edgeNames-bottom = unten
study-edgeNames-left = links
study-edgeNames-right = rechts
study-link =
    { $color ->
        [black] Schwarz: { $kind } von { $from } nach { $to } braucht { $cells }.
       *[white] Weiß: { $kind } von { $from } nach { $to } braucht { $cells }.
    }
study-empty = Spiele auf dem Brett, füge eine Partie ein oder zieh sie hierher. Mit ← und → gehst du durch die Züge, mit ↑ und ↓ wechselst du die Variante.
study-variation = Variante
study-setup = Aufbau
study-actions-swap--pieces = Tausch
study-actions-swap--sides = Seitentausch
study-actions-pass = passt
study-actions-resign = gibt auf
study-actions-forfeit = kampflos
study-promote = Als Hauptvariante
study-remove = Ab hier löschen
study-undo = Rückgängig
study-board = Brett
study-pressing = Ein Druck aufs Brett
study-tools-play = Ziehen
study-tools-black = + Schwarz
study-tools-white = + Weiß
study-tools-erase = Löschen
study-changeTurn = Zugrecht wechseln
study-size = Größe
study-clear = Leeren
study-badLink = Dieser Link ist bei „{ $part }“ beschädigt und wurde daher nicht geöffnet.

records-import = Import
records-export = Export
records-paste = Partie einfügen
records-formats = SGF, Little Golem, ein Link von dieser Website, HexWorld oder trmph, oder eine Zugliste.
records-open = Öffnen
records-chooseFile = Datei wählen
records-drop = Partie zum Öffnen hier ablegen
records-tooLarge = Eine Notation darf höchstens 1 MB groß sein.
records-imported =
    { $stones ->
        [one] Notation mit { $stones } Zug geöffnet.
       *[other] Notation mit { $stones } Zügen geöffnet.
    }
records-about = Über diese Notation
records-void = Kein Ergebnis
records-whichGame = Partie (von { $games } in dieser Datei)
records-downloadSgf = SGF speichern
records-downloadPng = Bild speichern
records-studyLink = Link zu dieser Stellung
records-hexworld = HexWorld-Link
records-moveList = Zugliste
records-sgfOnly = HexWorld-Links und Zuglisten können keine aufgebauten Steine und keine Züge außer der Reihe enthalten.

puzzles-title = Rätsel
puzzles-lead = Finde die Züge, die den Sieg erzwingen. Jedes Rätsel wird passend für dich ausgewählt.
puzzles-yourRating = Deine Rätselwertung: { $rating }
puzzles-noRating = Mit deinem ersten Rätsel bekommst du eine Wertung.
puzzles-difficulty = Schwierigkeit: { $rating }
puzzles-today = Heute
puzzles-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag. Löse täglich eines der beiden, damit sie hält.
       *[other] Deine Serie: { $days } Tage. Löse täglich eines der beiden, damit sie hält.
    }
puzzles-noStreak = Löse eines der beiden, um eine Serie zu beginnen.
puzzles-easyDaily = Leichtes Rätsel des Tages
puzzles-own = Verpasste Siege
puzzles-fromYourGame = Aus deiner Partie
puzzles-missedWin = Aus deiner Partie, bei Zug { $move }
puzzles-comingBack =
    { $puzzles ->
        [one] { $puzzles } Rätsel kommt an einem späteren Tag wieder.
       *[other] { $puzzles } Rätsel kommen an einem späteren Tag wieder.
    }
puzzles-toReview = Zur Analyse der Partie
puzzles-byTheme = Ein Motiv üben
puzzles-themes-bridge = Brücken
puzzles-themes-edge = Randmuster
puzzles-themes-ladder = Leitern und Fluchtsteine
puzzles-themes-double_threat = Doppeldrohungen
puzzles-themes-block = Mit Abstand blocken
puzzles-fullSize = Alle { $puzzles } Rätsel auf dem großen Brett
puzzles-small = Kleine Bretter, nach Motiv
puzzles-noMoreSmall = Zu diesem Motiv wurde kein weiteres Rätsel gefunden.
puzzles-area = Eines der markierten Felder gewinnt.
puzzles-ratedAtFirst = Ein Tipp oder Fehler senkt deine Rätselwertung.
puzzles-showCell = Feld zeigen
puzzles-grades-0 = Einstieg
puzzles-grades-1 = Leicht
puzzles-grades-2 = Mittel
puzzles-grades-3 = Schwer
puzzles-grades-4 = Profi
puzzles-states-new = Neu
puzzles-states-tried = Versucht
puzzles-states-solved = Gelöst
puzzles-states-perfect = Im ersten Versuch gelöst
puzzles-progress = { $solved } von { $all } gelöst
puzzles-daily = Rätsel des Tages
puzzles-solveIt = Lösen
puzzles-start = Start
puzzles-goOn = Weiter
puzzles-all = Alle Rätsel
puzzles-notFound = Rätsel nicht gefunden
puzzles-toWin =
    { $color ->
        [black] Schwarz zieht und gewinnt
       *[white] Weiß zieht und gewinnt
    }
puzzles-keepGoing = Richtig. Weiter so
puzzles-hint = { $cell } gewinnt.
puzzles-wrong = { $cell } gewinnt nicht
puzzles-refuted =
    { $color ->
        [black] Schwarz antwortet { $cell } und gewinnt.
       *[white] Weiß antwortet { $cell } und gewinnt.
    }
puzzles-retry = Noch einmal
puzzles-solved = Gelöst
puzzles-why = Deine Verbindungen erreichen beide Ränder, und keine lässt sich trennen.
puzzles-next = Nächstes Rätsel
puzzles-skip = Auslassen
puzzles-study = Auf dem Studienbrett öffnen
