### Machine-translated, and not yet read by a native speaker.

empty = Noch nichts. Hier erscheinen Partien, die in deiner Abwesenheit enden, und andere Neuigkeiten für dich.
someone = Jemand

won-connection = Du hast deine Ränder verbunden und gegen { $name } gewonnen.
won-resignation = Du hast gewonnen: { $name } hat aufgegeben.
won-timeout = Du hast gegen { $name } auf Zeit gewonnen.
won-abandonment = Du hast gewonnen: { $name } hat die Partie verlassen.
lost-connection = Du hast verloren: { $name } hat die eigenen Ränder verbunden.
lost-resignation = Du hast gegen { $name } aufgegeben.
lost-timeout = Du hast gegen { $name } auf Zeit verloren.
lost-abandonment = Du hast gegen { $name } verloren, weil du die Partie verlassen hast.
aborted = Deine Partie gegen { $name } wurde abgebrochen.

ratingRose =
    { $points ->
        [0] { $ending } Deine Wertung bleibt gleich.
        [one] { $ending } Deine Wertung ist um { $points } Punkt gestiegen.
       *[other] { $ending } Deine Wertung ist um { $points } Punkte gestiegen.
    }
ratingFell =
    { $points ->
        [one] { $ending } Deine Wertung ist um { $points } Punkt gesunken.
       *[other] { $ending } Deine Wertung ist um { $points } Punkte gesunken.
    }

takeback = { $name } hat um die Rücknahme eines Zugs gebeten.
chat = { $name } hat dir in eurer Partie geschrieben.
rematch = { $name } hat dir eine Revanche angeboten.
declined = { $name } hat deine Herausforderung abgelehnt.

tournament-missed = Du hast bei „{ $name }“ eine Partie verpasst. Drücke auf der Turnierseite „Zurückkehren“, um wieder gepaart zu werden.
tournament-removed = Die Turnierleitung hat dich aus „{ $name }“ entfernt.
tournament-corrected = Die Turnierleitung hat bei „{ $name }“ das Ergebnis einer deiner Partien festgelegt.
tournament-changed = „{ $name }“ hat eine neue Startzeit oder Bedenkzeit.
tournament-cancelled = „{ $name }“ wurde abgesagt.
tournament-finished =
    { $place ->
        [null] „{ $name }“ ist beendet.
       *[other] „{ $name }“ ist beendet. Du hast Platz { $place } belegt.
    }

workSet = Deine Lehrkraft hat dir Aufgaben gestellt.
fromModerators = Von den Moderatoren
acknowledge = OK

rulings-mute = Ein Moderator hat dich stummgeschaltet. Du kannst bis { $until } nicht chatten.
rulings-unmute = Ein Moderator hat deine Stummschaltung aufgehoben. Du kannst wieder chatten.
rulings-rename = Ein Moderator hat deinen Namen in { $name } geändert. Melde dich mit diesem Namen an.
rulings-ban = Ein Moderator hat dich gesperrt. Dabei wurdest du abgemeldet, und laufende Partien wurden aufgegeben.
rulings-unban = Ein Moderator hat deine Sperre aufgehoben.
rulings-refund =
    { $points ->
        [one] Ein Moderator hat dir { $points } Wertungspunkt erstattet, den du durch unfaires Spiel anderer verloren hattest.
       *[other] Ein Moderator hat dir { $points } Wertungspunkte erstattet, die du durch unfaires Spiel anderer verloren hattest.
    }
rulings-appoint = Du gehörst jetzt zu den Moderatoren dieser Website.
rulings-demote = Du gehörst nicht mehr zu den Moderatoren dieser Website.
rulings-other = Ein Moderator hat eine Entscheidung getroffen, die dich betrifft.

because = { $ruling } Der Grund: { $reason }
