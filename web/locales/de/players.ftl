### Machine-translated, and not yet read by a native speaker.

programs-tokens = API-Tokens
programs-tokensMean = Mit einem Token kann ein Programm in deinem Namen die API nutzen, die `/api/v1/openapi.json` beschreibt. Wenn du dein Passwort änderst oder dich überall abmeldest, werden alle Tokens widerrufen.
programs-label = Verwendungszweck
programs-create = Token erstellen
programs-shownOnce = Kopiere es jetzt. Es wird nicht noch einmal angezeigt.
programs-revoke = Widerrufen
programs-bot = Bot-Konto
programs-botMeans = Ein Konto, mit dem ein Programm spielt, muss als Bot gekennzeichnet sein. Es spielt dann nur auf Herausforderung oder Einladung und hat keine Wertung. Das lässt sich nicht rückgängig machen und geht nur bei Konten ohne gewertete Partien.
programs-becomeBot = Zum Bot-Konto machen

leaderboard-who =
    Spieler mit { $games ->
        [one] { $games } gewerteten Partie
       *[other] { $games } gewerteten Partien
    } gegen mindestens { $opponents } { $opponents ->
        [one] Person
       *[other] Personen
    } und einer in den letzten 30 Tagen. Solange das nur wenige sind, folgen danach Spieler mit vorläufiger Wertung.
leaderboard-live = Live-Partien
leaderboard-byCorrespondence = Partien mit Tagen pro Zug haben eine eigene Wertung.
leaderboard-empty = In letzter Zeit gab es keine gewertete Partie. Der erste Platz ist frei.
leaderboard-play = Gewertet spielen
leaderboard-place = Platz
leaderboard-player = Spieler
leaderboard-provisional = vorläufig
leaderboard-progress =
    Du hast { $games ->
        [one] { $games } gewertete Partie
       *[other] { $games } gewertete Partien
    } gegen { $opponents } Gegner gespielt.

learning-title = Fortschritt
learning-beatenAs-black = Mit Schwarz besiegte Stufen
learning-beatenAs-white = Mit Weiß besiegte Stufen
learning-none = Noch keine
learning-lessons = Beendete Lektionen
learning-puzzles = Gelöste Rätsel
learning-rating = Rätselwertung

profile-notFound = Spieler nicht gefunden
profile-banned = Ein Moderator hat dieses Konto gesperrt.
profile-keepGames = Registrieren und Partien behalten
profile-settings = Kontoeinstellungen
profile-guestSince = Gast seit { $date }
profile-since = Dabei seit { $date }
profile-place = Platz { $place } der Rangliste
profile-rating = Wertung
profile-provisional = Vorläufig
profile-rankedGames =
    { $games ->
        [one] { $games } gewertete Partie
       *[other] { $games } gewertete Partien
    }
profile-byCorrespondence =
    { $games ->
        [one] { $games } gewertete Fernpartie
       *[other] { $games } gewertete Fernpartien
    }
profile-noChart = Die Kurve beginnt mit der ersten gewerteten Partie.
profile-chart = Wertung von { $from } bis { $to }
profile-asBlack = Mit Schwarz
profile-asWhite = Mit Weiß
profile-colorsMean = Die Bilanzen mit Schwarz und Weiß zählen nur Partien gegen Menschen.
profile-againstBots = Gegen Bots
profile-againstYou = Gegen dich
profile-rivals = Direkter Vergleich
profile-score = { $wins } gewonnen, { $losses } verloren
profile-games = Partien
profile-filters-kind = Art
profile-filters-result = Ergebnis
profile-filters-color = Farbe
profile-any = Alle
profile-bots = Bots
profile-won = Gewonnen
profile-lost = Verloren
profile-aborted = Abgebrochen
profile-against = Gegen
profile-noGames = Keine beendeten Partien.
profile-older = Ältere Partien
profile-downloadAll = Alle als SGF herunterladen
