### Machine-translated, and not yet read by a native speaker.

nav-club = Über den Verein
nav-class = Meine Klasse
nav-classes = Klassen
nav-admin = Admin
nav-moderation = Moderation
nav-manage = Verwalten
nav-reportsWait = Verwalten. Offene Meldungen: { $players }

contact = Kontakt
houseRules = Hausregeln
nothingYet = Der Verein hat hier noch nichts geschrieben.
dismiss = Diesen Aushang ausblenden
membersOnly = Hier spielen nur Mitglieder. Zusehen und lernen können alle.
accountsOnly = Zum Spielen brauchst du hier ein Konto. Zusehen und lernen können alle.
signUp = Registrieren
signInFirst = Melde dich an, um diese Seite zu sehen.
classAwaits = Hier findest du deine Aufgaben und deine Klasse.
teacherManages = Deine Lehrkraft betreut dieses Konto und kann dir ein neues Passwort geben.
teacherOrganises = Die Turniere deiner Klasse startet deine Lehrkraft.
noClassEvent = Es ist kein Turnier geplant. Deine Lehrkraft kann eines starten.
classEvent = Dieses Turnier ist nur für deine Klasse. Wer online ist, ist sofort dabei. Die anderen können über ihre Seite mitmachen.

join-title = { $club } beitreten
join-action = Beitreten
join-code = Beitrittscode
join-ask =
    { $contact ->
        [null] Mitglieder bekommen ihn vom Verein.
       *[other] Mitglieder bekommen ihn vom Verein. Kontakt: { $contact }
    }
join-accountFirst = Hier spielen nur Mitglieder. Du brauchst zuerst ein Konto und dann den Beitrittscode des Vereins.
join-wrongCode = Das ist nicht der Code des Vereins. Vielleicht wurde er geändert.
join-joined = Du bist Mitglied. Willkommen!
join-noCodeNeeded = Zum Spielen brauchst du hier keinen Code.

teaching-handicap = Vorgabe für Schwarz
teaching-stones =
    { $stones ->
        [one] { $stones } Vorgabestein
       *[other] { $stones } Vorgabesteine
    }
teaching-orStudy = Oder baue auf dem [Studienbrett](/study) eine beliebige Stellung auf und lade von dort ein.
teaching-startsHere = Hier beginnt die Partie
teaching-inviteFromHere = Ab hier gegen Freunde
