### Machine-translated, and not yet read by a native speaker.

sections-settings = Einstellungen
sections-announcements = Aushänge
sections-access = Zugang
sections-members = Mitglieder
sections-overview = Übersicht
sections-log = Protokoll

claim-title = Übernimm diese Website für deinen Verein
claim-accountFirst = Mit diesem Link wirst du Admin der Website. Zuerst brauchst du ein Konto.
claim-done = Du bist jetzt Admin dieser Website.
claim-spent = Dieser Link gilt nicht mehr. Vielleicht hat die Website schon einen Admin.

settings-club = Dein Verein
settings-look = Farbe und Sprache
settings-fields-name = Vereinsname
settings-fields-welcome = Begrüßung
settings-fields-contact = Kontakt
settings-fields-house_rules = Hausregeln
settings-fields-accent = Akzentfarbe
settings-fields-language = Standardsprache
settings-fields-lobby_chat = Lobby-Chat
settings-fields-leaderboard = Schwelle für die Rangliste
settings-hints-name = In der Kopfzeile, in E-Mails und in Linkvorschauen.
settings-hints-welcome = Ein, zwei Zeilen für die Startseite.
settings-hints-contact = Wie man dich erreicht, etwa eine E-Mail-Adresse.
settings-hints-house_rules = Stehen mit dem Kontakt unter „Über den Verein“.
settings-hints-accent = Für Schaltflächen und Links. Wo sie schwer lesbar wäre, wird sie aufgehellt oder abgedunkelt.
settings-hints-language = Für Besucher, deren Browser keine der Sprachen dieser Website bevorzugt.
settings-hints-lobby_chat = Ein Chat auf der Startseite für alle Konten. Schüler sehen ihn nie.
settings-flagWins = Die Website wurde mit --site-name gestartet, und das hat Vorrang. Starte sie ohne diese Option, um den Namen hier zu wählen.
settings-ownAccent = Standardgrün verwenden
settings-save = Speichern
settings-saved = Gespeichert. Alle sehen es jetzt.
settings-check = „{ $label }“ ist zu lang oder enthält unzulässige Zeichen.

threshold-means = Was man für einen Platz in der Rangliste braucht. Für einen kleinen Verein sind 20 Partien gegen 5 Personen vielleicht zu viel.
threshold-games = Gewertete Partien
threshold-opponents = Verschiedene Gegner
threshold-save = Schwelle festlegen
threshold-tooManyOpponents = Es kann nicht mehr Gegner als Partien geben.

logo-title = Logo
logo-current = Das aktuelle Logo
logo-choose = Bild wählen
logo-remove = Entfernen
logo-hint = Oder zieh eines hierher, am besten ein quadratisches. Es ist auch das Symbol der installierten App.

announcements-add = Neuer Aushang
announcements-text = Text
announcements-hint = Erscheint auf der Startseite. Bis zu 300 Zeichen.
announcements-lastDay = Letzter Tag
announcements-post = Aushängen
announcements-posted = Er steht jetzt auf der Startseite.
announcements-showing = Zurzeit sichtbar
announcements-until = Bis { $date }
announcements-end = Beenden

access-choices-open = Alle
access-choices-accounts = Nur mit Konto
access-choices-members = Nur Mitglieder
access-hints-open = Gäste können ohne Registrierung spielen.
access-hints-accounts = Alle, die sich registriert haben.
access-hints-members = Wer den Beitrittscode hat oder von dir aufgenommen wird. Lehrkräfte und Schüler dürfen immer spielen.
access-anyoneWatches = Zusehen, lernen und Rätsel lösen können weiterhin alle.
access-handOut = Gib deinen Mitgliedern diesen Code oder den Link, der ihn enthält.
access-replace = Neuen Code erstellen
access-reallyReplace = Code ersetzen
access-replaceMeans = Der alte Code und sein Link gelten dann nicht mehr. Wer beigetreten ist, bleibt Mitglied.

members-search = Nach Namen suchen
members-total =
    { $accounts ->
        [one] { $accounts } Konto, ohne Schüler
       *[other] { $accounts } Konten, ohne Schüler
    }
members-roles-admin = Admin
members-roles-moderator = Moderator
members-roles-teacher = Lehrkraft
members-roles-member = Mitglied
members-hints-admin = Verwaltet die Website und darf hier alles.
members-hints-moderator = Liest Meldungen und kann stummschalten oder sperren.
members-hints-teacher = Legt Klassen und Schülerkonten an.
members-hints-member = Darf spielen, wenn die Website nur für Mitglieder ist.
members-classesPass = Hat die Person Klassen, gehen sie an dich über.
members-banned = Gesperrt
members-joined = Dabei seit { $date }
members-seen = Zuletzt hier: { $date }
members-edit = Ändern
members-editWhom = { $name } ändern
members-lockedOut = Ausgesperrt?
members-makeCode = Notfallcode erstellen
members-codeMeans = Gib diesen Code oder den Link nur an { $name } weiter. Damit lässt sich binnen eines Tages einmal ein neues Passwort festlegen.

activity-title = Die letzten { $days } Tage
activity-measures-games = Partien zwischen Menschen
activity-measures-bot_games = Partien gegen Bots
activity-measures-players = Meiste Spieler an einem Tag
activity-measures-sign_ups = Neue Konten
activity-peak = Höchstwert: { $most }, am { $day }
activity-nothing = Noch keine

health-title = Zustand der Website
health-running =
    { $servers ->
        [one] Die Website läuft normal.
       *[other] Alle { $servers } Server laufen.
    }
health-nodesAway =
    { $away } von { $servers } Servern { $away ->
        [one] ist
       *[other] sind
    } nicht erreichbar. Sag dem Betreiber Bescheid.
health-botsQuick = Die Bots kommen gut nach.
health-botsSlow =
    Die Bots sind gerade langsam: { $moves ->
        [one] { $moves } Zug wartet.
       *[other] { $moves } Züge warten.
    }
health-backup = Am { $date } wurde eine Sicherung heruntergeladen.
health-oldBackup = Die letzte Sicherung wurde am { $date } heruntergeladen. Es ist Zeit für eine neue.
health-noBackup = Hier wurde noch keine Sicherung heruntergeladen.
health-https = Die Website hat eine sichere Adresse (HTTPS).
health-noHttps = Die Website hat keine sichere Adresse (HTTPS). Handys können sie daher nicht installieren und keine Benachrichtigungen empfangen.
health-mail = Die Website kann E-Mails senden.
health-noMail = Die Website sendet keine E-Mails. Vergisst jemand das Passwort, erstelle unter „Mitglieder“ einen Notfallcode.
health-facts = Version { $version } · { $megabytes } MB Daten

backup-title = Sicherung
backup-means = Eine Datei mit allen Konten und Partien. Sie enthält private Daten wie die echten Namen der Schüler. Bewahre sie also sicher auf.
backup-download = Sicherung herunterladen
backup-done = Die Sicherung liegt in deinen Downloads.

advantage-title = Was der erste Zug wert ist
advantage-record =
    Schwarz hat { $wins } von { $games ->
        [one] { $games } gewerteten Partie
       *[other] { $games } gewerteten Partien
    } gewonnen.
advantage-fitted = Damit ist der erste Zug { $points } Wertungspunkte wert, plus/minus { $margin }.
advantage-tooFew = Um das für deinen Verein zu berechnen, braucht es 30 gewertete Partien mit Siegen für beide Farben.
advantage-inUse = Die Wertung rechnet zurzeit { $points } Punkte dafür an.

log-title = Was Admins getan haben
log-operator = Über die Kommandozeile
log-comma = ,{ " " }
log-actions-claim = Wurde erster Admin
log-actions-settings = Geändert: { $what }
log-actions-logo = Logo festgelegt
log-actions-remove_logo = Logo entfernt
log-actions-join_code = Neuen Beitrittscode erstellt
log-actions-announce = Ausgehängt: „{ $text }“
log-actions-end_announcement =
    { $text ->
        [null] Aushang beendet
       *[other] Aushang beendet: „{ $text }“
    }
log-actions-grant = Rolle an { $whom } vergeben: { $roles }
log-actions-revoke = { $whom } eine Rolle entzogen: { $roles }
log-actions-recovery_code = Notfallcode für { $whom } erstellt
log-actions-backup = Sicherung heruntergeladen
