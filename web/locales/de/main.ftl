### Machine-translated, and not yet read by a native speaker.

colors-black = Schwarz
colors-white = Weiß

edges-black = oben und unten
edges-white = links und rechts

edgesByColor-black = die schwarzen Ränder
edgesByColor-white = die weißen Ränder

shell-site = Website
shell-skip = Zum Inhalt
shell-menu = Menü
shell-close = Schließen
shell-nav-play = Spielen
shell-nav-correspondence = Fernpartien
shell-nav-local = An einem Gerät
shell-nav-community = Community
shell-nav-tournaments = Turniere
shell-nav-learn = Lernen
shell-nav-puzzles = Rätsel
shell-nav-study = Studie
shell-nav-studies = Meine Studien
shell-nav-games = Archiv
shell-nav-watch = Zusehen
shell-nav-friends = Freunde
shell-nav-leaderboard = Rangliste
shell-nav-rules = Regeln
shell-nav-about = Info
shell-connection-connecting = Verbinde …
shell-connection-open = Verbunden
shell-connection-reconnecting = Verbinde neu …
shell-connection-cookies_blocked = Bitte Cookies erlauben
shell-seeking = Gegnersuche läuft
shell-stopSeeking = Suche beenden
shell-yourGame = Deine Partie
shell-resume = Weiter
shell-inbox = Postfach
shell-unread = Ungelesen
shell-loading = Lädt …
shell-unreachable = Die Website ist gerade nicht erreichbar.
shell-notSent = Die Website ist gerade nicht erreichbar. Nichts wurde gesendet.
shell-seekLost = Das Neuladen oder Verlassen der Seite hat deine Gegnersuche beendet.
shell-signInToResume = Zum Fortsetzen anmelden
shell-databaseAway = Die Datenbank ist nicht erreichbar. Die Partien pausieren, nichts geht verloren.
shell-trouble = Die Seite wurde nicht geladen
shell-stillTrying = Sie erscheint, sobald die Website antwortet.
shell-tryAgain = Noch einmal
shell-notFound = Seite nicht gefunden
shell-nothingHere = Unter dieser Adresse gibt es nichts.
shell-playAGame = Partie spielen
shell-copy = Kopieren
shell-copied = Kopiert
shell-cancel = Abbrechen

settings-title = Einstellungen
settings-sound = Ton

board-withStones =
    { $stones ->
        [one] Brett mit { $stones } Stein
       *[other] Brett mit { $stones } Steinen
    }
board-diagram =
    Brett der Größe { $size }. Schwarz: { $black ->
        [null] keine
       *[other] { $black }
    }. Weiß: { $white ->
        [null] keine
       *[other] { $white }
    }.
board-keys = Per Tastatur: Gib ein Feld wie f6 ein oder nutze die Pfeiltasten und drücke dann Enter. Mit Esc verlässt du das Brett.
board-empty = leer
board-last = letzter Zug
board-premove = Vorauszug
board-winning = Gewinnkette
board-marked = markiert
board-noSuchCell = Es gibt kein Feld { $name }.
board-taken = { $cell } ist schon besetzt.
board-tapAgain = Drücke { $cell } erneut, um zu ziehen.
board-played =
    { $color ->
        [null] Du hast { $cell } gespielt.
        [black] Schwarz hat { $cell } gespielt.
       *[white] Weiß hat { $cell } gespielt.
    }

game-against = { $black } gegen { $white }
game-notFound = Partie nicht gefunden
game-ranked = Gewertet
game-casual = Ungewertet
game-tournament = Turnier
game-bot = Bot
game-matchMe = Sparringspartner
game-live = Läuft
game-noClock = Ohne Uhr
game-moveCount =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
game-watching = { $people } Zuschauer
game-you = Du
game-away = Abwesend
game-deletedPlayer = Gelöschtes Konto
game-copyLink = Link kopieren
game-linkCopied = Link kopiert.
game-linkCopiedLocal = Link kopiert. Er gilt nur auf diesem Computer.
game-linkIs = Der Link lautet { $url }
game-lowTime =
    { $seconds ->
        [one] Zeitnot: noch { $seconds } Sekunde.
       *[other] Zeitnot: noch { $seconds } Sekunden.
    }
game-takenBack =
    { $stones ->
        [one] Zurückgenommen. Auf dem Brett liegt { $stones } Stein.
       *[other] Zurückgenommen. Auf dem Brett liegen { $stones } Steine.
    }
game-private = Privat
game-wins =
    { $wins ->
        [one] { $wins } Sieg in dieser Serie
       *[other] { $wins } Siege in dieser Serie
    }
game-takebackOff = Die Rücknahme entfällt.
game-timeGiven = Dein Gegner schenkt dir { $span }.
game-rematchOff = Die Revanche entfällt.
game-botKept = Dein Gegner ist da. Deine Partie gegen den Computer bleibt erhalten.
game-botWaits = Dein Gegner ist da. Deine Partie gegen den Computer bleibt erhalten, ihre Uhr steht.

clock-brief =
    { $added ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $added } s
    }
clock-full =
    Je { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }{ $added ->
        [0] { "" }
        [one] , plus { $added } Sekunde pro Zug
       *[other] , plus { $added } Sekunden pro Zug
    }
clock-added = +{ $seconds } s pro Zug
clock-perMove = { $time } pro Zug

status-yourTurn = Du bist dran
status-toMove =
    { $color ->
        [black] Schwarz am Zug
       *[white] Weiß am Zug
    }
status-thinking = { $name } überlegt …
status-sending = Sende …
status-join = Verbinde { $edges }.
status-hint = Die Engine empfiehlt { $cell }.
status-premove = Vorauszug: { $cell }. Erneut drücken löscht ihn.
status-browsing = Du siehst einen früheren Zug.
status-spectating = Du siehst zu.
status-willBeSent = Dein Zug wird gesendet.
status-noTimeLost = Ein Serverausfall kostet keine Zeit.
status-signInToPlay = Melde dich an, um weiterzuspielen.
status-paused = Pausiert
status-databaseAway = Speichern geht gerade nicht. Das kostet keine Zeit.
status-clockWaits =
    { $color ->
        [black] Serverausfall. Die Uhr wartet 1 Minute auf Schwarz.
       *[white] Serverausfall. Die Uhr wartet 1 Minute auf Weiß.
    }
status-otherGame =
    { $timed ->
        [true] Die Uhr
       *[false] Diese Partie
    } wartet, bis { $own ->
        [true] deine
       *[false] die
    } andere Partie endet.
status-firstMove =
    { $stake ->
        [null] { $seconds } s für den ersten Zug, sonst Abbruch.
       *[other] { $seconds } s für den 1. Zug. { $stake }
    }
status-forfeitIn = { $span } für den 1. Zug, sonst kampflos verloren.
status-stake =
    { $shortWinsPay ->
        [true] Sieg { $win }, Verlust { $loss }.
       *[false] Sieg { $win } (0 unter 25 Zügen), Verlust { $loss }.
    }
status-capped =
    { $win ->
        [true] Sieg bringt 0: Euer Wochenlimit ist erreicht.
       *[false] Verlust kostet 0: Euer Wochenlimit ist erreicht.
    }
status-left = Dein Gegner ist weg.
status-claimIn = Dein Gegner ist weg. Sieg fordern in { $seconds } s.
status-notArrived = Dein Gegner ist nicht da. Die Uhr steht.
status-awayUntimed = Dein Gegner ist weg und verliert nach einem Tag ohne Zug.
status-takeback = Rücknahme?
status-wantsTakeback = Dein Gegner bittet um Rücknahme.
status-takebackAsked = Du hast um Rücknahme gebeten.
status-wantsRematch = Dein Gegner will Revanche.
status-rematchOffered = Revanche angeboten.
status-offerWaits = Revanche angeboten. Gilt 1 Woche, auch offline.
status-offeredToNobody = Revanche angeboten. Dein Gegner ist weg.

result-won =
    { $winner ->
        [null] Du hast gewonnen
        [black] Schwarz hat gewonnen
       *[white] Weiß hat gewonnen
    }
result-lost = Du hast verloren
result-aborted = Partie abgebrochen
result-notPlayed = Partie abgesagt
result-seeTournament = Das Ergebnis steht im Turnier.
result-tooShort = Sie endete, bevor beide gezogen hatten.
result-connection =
    { $winner ->
        [null] Du hast
        [black] Schwarz hat
       *[white] Weiß hat
    } { $color ->
        [black] oben und unten
       *[white] links und rechts
    } verbunden.
result-resignation =
    { $loser ->
        [null] Du hast aufgegeben.
        [black] Schwarz hat aufgegeben.
       *[white] Weiß hat aufgegeben.
    }
result-timeout =
    { $loser ->
        [null] Deine Zeit ist abgelaufen.
        [black] Schwarz hat die Zeit überschritten.
       *[white] Weiß hat die Zeit überschritten.
    }
result-abandonment =
    { $loser ->
        [null] Du hast die Partie verlassen.
        [black] Schwarz hat die Partie verlassen.
       *[white] Weiß hat die Partie verlassen.
    }

actions-bridges = Brücken
actions-undo = Rückgängig
actions-hint = Tipp
actions-takeback = Rücknahme
actions-giveTime = Dem Gegner Zeit schenken
actions-gift =
    { $day ->
        [true] +1 Tag
       *[false] +15 s
    }
actions-next = Weiter
actions-abort = Abbrechen
actions-resign = Aufgeben
actions-reallyResign = Ja, aufgeben
actions-playOn = Fortsetzen
actions-claim = Sieg fordern
actions-rematch = Revanche
actions-casualRematch = Revanche (ungew.)
actions-withdraw = Zurückziehen
actions-accept = Annehmen
actions-decline = Ablehnen
actions-seeRematch = Zur Revanche
actions-tryLevel = Zu Stufe { $level }
actions-newGame = Neue Partie
actions-review = Analyse
actions-export = Export

moves-title = Züge
moves-none = Noch keine Züge
moves-first = Anfang
moves-previous = Voriger Zug
moves-next = Nächster Zug
moves-last = Letzter Zug
moves-play = Abspielen
moves-pause = Pause

chat-title = Chat
chat-spectators = Zuschauerchat
chat-spectator = sieht zu
chat-unread = , ungelesen
chat-write = Nachricht schreiben
chat-mute = Stumm
chat-unmute = Einschalten
chat-muted = Du hast den Chat stummgeschaltet.
chat-presets-0 = Hallo!
chat-presets-1 = Viel Glück!
chat-presets-2 = Schöner Zug!
chat-presets-3 = Gute Partie!
chat-presets-4 = Danke!
chat-presets-5 = Tschüss!

report-title = { $name } melden

friends-challenged = Herausforderung
friends-rankedChallenge = Gewertete Herausforderung
friends-challengesYou = fordert dich heraus

correspondence-daysAMove =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
correspondence-span =
    { $days ->
        [0] { $hours } h { $minutes } min
       *[other] { $hours ->
            [0] { $days } T.
           *[other] { $days } T. { $hours } h
        }
    }
correspondence-nextGame = Nächste Partie
correspondence-turns = Am Zug · { $games }
correspondence-turnAgainst = Du bist gegen { $name } am Zug.
correspondence-firstMove =
    { $stake ->
        [null] { $span } für den ersten Zug, sonst Abbruch.
       *[other] { $span } für den 1. Zug. { $stake }
    }
correspondence-rating = Fernpartie-Wertung
correspondence-stake = Fernpartie-Wertung. { $stake }
correspondence-holiday =
    { $color ->
        [null] Du hast Urlaub, deine Uhr steht.
        [black] Schwarz hat Urlaub, die Uhr steht.
       *[white] Weiß hat Urlaub, die Uhr steht.
    }
correspondence-pushRefused = Erlaube erst im Browser Benachrichtigungen dieser Website.
correspondence-pushFailed = Dein Browser erreicht seinen Push-Dienst nicht.

local-title = Zu zweit an einem Gerät
local-note = Ein Gerät · im Browser gespeichert
local-startOver = Ja, von vorn

home-title = Online spielen
home-headline = Verbinde deine zwei Ränder.
home-welcome = Schön, dass du da bist.
home-lead = Hex ist ein Brettspiel mit einer Regel und ohne Remis.
home-counts =
    { $matching ->
        [0] { $online } online
       *[other] { $online } online · { $matching } auf Gegnersuche
    }
home-eventOpen = Anmeldung offen
home-eventRunning = Läuft
home-featured = Partie im Fokus
home-quickMatch = Schnellstart
home-waiting =
    { $people ->
        [one] { $people } wartet
       *[other] { $people } warten
    }
home-clocksExplained = Oder spiele eine [Fernpartie](/correspondence) mit Tagen pro Zug.
home-kind = Art der Partie
home-rankedMeans =
    { $slow ->
        [true] Ändert beide Fernpartie-Wertungen. Die Farben werden zugeteilt.
       *[false] Ändert beide Wertungen. Die Farben werden zugeteilt.
    }
home-botMeanwhile = Solange gegen einen Bot
home-playBot = Gegen den Computer
home-play = Spielen
home-level = Stufe
home-botLevel = Computerstufe
home-matchMeMeans = Passt sich deinen Ergebnissen an, so bleibt es spannend.
home-eitherColor = Farbe zufällig
home-playFriend = Gegen Freunde
home-friendNote = Sende einen Link oder [spiele zu zweit an diesem Gerät](/local).
home-fromPosition = Mit einer Stellung beginnen
home-getLink = Link erstellen
home-youPlay = Du spielst
home-random = Zufall
home-clock = Bedenkzeit
home-none = Ohne
home-custom = Eigene
home-minutes = Minuten pro Seite
home-increment = Bonussekunden pro Zug
home-privateMeans = Die Partie erscheint nicht in öffentlichen Listen und Profilen
home-yourGames = Deine Partien
home-openInvite = Offene Einladung

entry-signUp = Registrieren
entry-signIn = Anmelden
entry-signedOut = Du wurdest abgemeldet

levels-1-name = Kiesel
levels-1-description = Kennt gerade erst die Regeln und übersieht fast jede Drohung.
levels-2-name = Spross
levels-2-description = Baut eine Kette, lässt aber Lücken, die du nutzen kannst.
levels-3-name = Späher
levels-3-description = Blockt, was er bemerkt, und übersieht den Rest.
levels-4-name = Maurer
levels-4-description = Baut solide Formen, patzt aber oft.
levels-5-name = Förster
levels-5-description = Spielt mit Plan, lässt dir aber Chancen.
levels-6-name = Kapitän
levels-6-description = Sieht das ganze Brett und bestraft Leichtsinn.
levels-7-name = Architekt
levels-7-description = Rechnet voraus und gibt selten eine zweite Chance.
levels-8-name = Orakel
levels-8-description = Die Engine in voller Stärke.

exampleGame-aims = Schwarz spielt von oben nach unten, Weiß von links nach rechts.
exampleGame-won = Schwarz hat oben und unten verbunden und gewinnt.
