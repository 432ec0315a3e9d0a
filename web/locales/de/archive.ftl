### Machine-translated, and not yet read by a native speaker.

search-title = Archiv
search-player = Spieler
search-kind = Art
search-anyKind = Alle
search-kinds-ranked = Gewertet
search-kinds-casual = Ungewertet
search-kinds-bot = Gegen einen Bot
search-kinds-tournament = Turnier
search-kinds-correspondence = Fernpartie
search-since = Von (UTC)
search-until = Bis (UTC)
search-rating = Mindestwertung beider
search-moves = Stellung, als Zugfolge
search-positionMeans = In beliebiger Zugfolge oder um 180° gedreht. Gegen einen Bot zählen nur die ersten 10 Steine.
search-toStudy = Auf dem Studienbrett öffnen
search-search = Suchen
search-clear = Leeren
search-games = Beendete Partien
search-download = SGF herunterladen
search-downloadMeans = Bis zu 5000 passende Partien in einer Datei
search-none = Keine Partie passt.
search-noneYet = Keine der neuesten Partien passt.
search-older = Ältere Partien

explorer-move = Zug
explorer-games = Partien
explorer-results = Siege Schwarz, Weiß
explorer-played =
    { $games ->
        [one] { $cell }: { $games } Partie, Siege für Schwarz: { $blackWins }, für Weiß: { $whiteWins }
       *[other] { $cell }: { $games } Partien, Siege für Schwarz: { $blackWins }, für Weiß: { $whiteWins }
    }
explorer-noGames = Aus dieser Stellung ging hier keine Partie zwischen Menschen weiter.
explorer-book = Buch der Engine
explorer-bookMeans =
    { $mover ->
        [black] So schätzt unsere Engine die Chancen von Schwarz ein. Es sind keine Partieergebnisse.
       *[white] So schätzt unsere Engine die Chancen von Weiß ein. Es sind keine Partieergebnisse.
    }
explorer-mapMeans = So schätzt unsere Engine die Chancen von Schwarz nach jedem ersten Stein ein, in Prozent und ohne Tauschregel.
explorer-toGames = Partien mit dieser Stellung
explorer-notHere-size = Hier wird auf 11×11 gespielt, daher kennt der Explorer keine andere Größe.
explorer-notHere-swap = Hier wird ohne Tauschregel gespielt, daher kennt der Explorer keine Stellung nach einem Tausch.
explorer-notHere-setup = Der Explorer folgt abwechselnden Zügen ab dem leeren Brett, Schwarz zuerst. In dieser Stellung wurden Steine aufgebaut, oder es wurde gepasst oder außer der Reihe gezogen.
