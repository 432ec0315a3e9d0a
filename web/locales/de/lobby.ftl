### Machine-translated, and not yet read by a native speaker.

invite-notFound = Einladung nicht gefunden
invite-cancelled = Einladung zurückgezogen
invite-leadsNowhere = Dieser Link führt zu keiner Partie mehr.
invite-expired = Einladung abgelaufen
invite-nobodyCame = Niemand hat sie rechtzeitig angenommen.
invite-title = Freunde einladen
invite-waiting = Warten auf deinen Gegner
invite-lasts = Du kannst diese Seite schließen. Der Link gilt { $span } lang, und die Uhr läuft erst, wenn du zurück bist.
invite-cancel = Zurückziehen
invite-invited = Du bist eingeladen
invite-invitesYou = lädt dich zu einer Partie Hex ein
invite-accept = Annehmen und spielen
invite-newToHex = Du brauchst kein Konto. Neu bei Hex? [Lerne es in fünf Minuten](/learn).
invite-youPlay =
    { $color ->
        [black] Du spielst Schwarz und verbindest oben und unten
       *[white] Du spielst Weiß und verbindest links und rechts
    }
invite-ranked =
    { $slow ->
        [true] Gewertet: Die Partie ändert beide Fernpartie-Wertungen
       *[false] Gewertet: Die Partie ändert beide Wertungen
    }
invite-colorsGiven = Die Farben werden zugeteilt
invite-needsAccount = Für diese Partie brauchst du ein Konto. Neu bei Hex? [Lerne es in fünf Minuten](/learn).
invite-coinToss = Die Farben werden ausgelost
invite-link = Einladungslink
invite-share = Teilen
invite-shareTitle = Spiel Hex mit mir
invite-copyByHand = Der Browser konnte den Link nicht kopieren. Markiere ihn und kopiere ihn selbst.
invite-loopback = Dieser Link gilt nur auf diesem Computer. Damit andere mitspielen können, starte die Website mit `--listen 0.0.0.0:{ $port }` und öffne die Netzwerkadresse, die sie ausgibt.
invite-qr = QR-Code des Links

friends-search = Spieler nach Namen suchen
friends-notFound = So beginnt kein Kontoname.
friends-following =
    { $online ->
        [0] Du folgst
       *[other] Du folgst · { $online } online
    }
friends-nobody = Du folgst noch niemandem. Suche oben oder in der [Rangliste](/leaderboard) nach Spielern.
friends-signUp = [Registriere dich](/register), um Spielern zu folgen und sie herauszufordern.
friends-bots = Bots online
friends-blocked = Blockiert
friends-blockMeans = Blockierte können dich nicht herausfordern, dir nicht schreiben und werden nicht mit dir gepaart. Bei gewerteten Paarungen zählen nur deine letzten drei Blockierungen.
friends-online = Online
friends-offline = Offline
friends-playing = Spielt
friends-follow = Folgen
friends-unfollow = Entfolgen
friends-block = Blockieren
friends-unblock = Freigeben
friends-challenge = Fordern
friends-challengeWhom = { $name } herausfordern
friends-send = Senden
friends-challengeSent = Du hast { $name } herausgefordert
friends-awaitingAnswer = Warten auf Antwort
friends-expiresIn = Sie gilt noch { $span } lang.
friends-declined = Herausforderung abgelehnt

watch-title = Laufende Partien
watch-empty = Gerade spielt niemand. Partien erscheinen hier, sobald sie beginnen.
watch-start = Partie starten
watch-finished = Gerade beendet

report-reason = Grund
report-reasons-abuse = Beleidigung oder Spam
report-reasons-cheating = Betrug
report-reasons-name = Anstößiger Name
report-reasons-other = Etwas anderes
report-comment = Was ist passiert? (optional)
report-send = Meldung senden
report-alsoBlock = Auch blockieren
report-sent = Danke. Ein Moderator sieht sich das an.

correspondence-title = Fernpartien
correspondence-lead = Partien mit Tagen pro Zug, so viele du willst. Zwischen den Zügen kannst du offline sein. Willst du gegen Bekannte spielen, wähle Tage als Bedenkzeit einer [Einladung](/) oder [Herausforderung](/friends).
correspondence-find = Gegner suchen
correspondence-seekWaits = Die Zeit gilt pro Zug. Wir suchen eine Woche lang, auch wenn du weg bist.
correspondence-ownRating = Gewertete Fernpartien haben eine eigene Wertung, getrennt von Live-Partien.
correspondence-reminders = Benachrichtige mich, wenn ich am Zug bin
correspondence-push = Auf diesem Gerät
correspondence-mail = Per E-Mail
correspondence-noPush = Dieser Browser bietet hier keine Benachrichtigungen. Sie brauchen HTTPS, und auf dem iPhone muss die Website auf dem Home-Bildschirm liegen.
correspondence-noMail = Für E-Mails bestätige eine Adresse in deinem [Konto](/account).

holiday-title = Urlaub
holiday-means = Während du weg bist, stehen deine Uhren in allen Fernpartien. Ziehen kannst du trotzdem.
holiday-left =
    { $days ->
        [one] Noch { $days } Tag in diesem Jahr
       *[other] Noch { $days } Tage in diesem Jahr
    }
holiday-length = Dauer
holiday-start = Urlaub beginnen
holiday-until = Du hast Urlaub bis { $date }.
holiday-end = Urlaub beenden
holiday-givenBack = Ganze Tage, die du nicht genutzt hast, bekommst du zurück.
holiday-signUp = [Registriere dich](/register) für 15 Urlaubstage im Jahr und gewertete Partien.

today-title = Heute für dich
today-lesson = Nächste Lektion
today-puzzle = Rätsel des Tages
today-puzzleSolved = Rätsel des Tages: gelöst
today-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
today-own = Rätsel aus deinen Partien
today-due = { $puzzles } offen

here-title = Wer ist da?
here-nobody = Gerade ist sonst niemand mit Konto da.
here-free = Frei
here-showAll = Alle { $players } zeigen
here-chat = Lobby-Chat
here-noChat = Noch keine Nachrichten. Sag Hallo!
