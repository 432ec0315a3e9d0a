### Machine-translated, and not yet read by a native speaker.

confirm-ask = { $cell } spielen?
confirm-notSent = Noch nicht gesendet.
confirm-yes = Bestätigen

trial-start = Probieren
trial-stop = Zur Partie
trial-title = Probezüge
trial-undo = Zurück
trial-reset = Von vorn
trial-save = Speichern
trial-saved = Gespeichert
trial-play = { $cell } spielen
trial-playFirst = Spielen
trial-steps-explore = Nichts wird gesendet, nur du siehst das.
trial-steps-earlier = Das ist nicht die Partiestellung. „Von vorn“ führt zu ihr.
trial-steps-playable = Du bist dran. Gesendet wird erst, wenn du spielst.
trial-steps-theirs = Setze den Zug des Gegners, dann deine Antwort.
trial-steps-answer = Setze jetzt deine Antwort.
trial-steps-savable = Speichere, dann wird sie für dich gespielt.
trial-steps-saved = Diese Antworten werden für dich gespielt.
trial-steps-tooLong = Diese Variante ist zu lang zum Speichern.
trial-wentOn = Die Partie ging mit { $cells } weiter. „Von vorn“ zeigt es.

lines-title = Eventualzüge
lines-button =
    { $lines ->
        [0] Eventualzüge
       *[other] Eventualzüge · { $lines }
    }
lines-means = Spielt dein Gegner einen Zug, den du vorhergesehen hast, folgt sofort deine Antwort. Niemand sonst sieht diese Varianten.
lines-none = In dieser Partie hast du keine festgelegt.
lines-step = Wenn { $theirs }, dann { $answer }.
lines-add = Neue Variante
lines-remove = Entfernen: { $line }
lines-removeAll = Alle entfernen
lines-saved =
    { $replaced ->
        [0] Variante gespeichert.
        [one] Variante gespeichert. Sie ersetzt { $replaced } Variante mit anderer Antwort.
       *[other] Variante gespeichert. Sie ersetzt { $replaced } Varianten mit anderer Antwort.
    }
lines-full = Pro Partie sind bis zu { $most } Varianten möglich. Entferne erst eine.
lines-fired = Auf { $theirs } folgte dein Eventualzug { $answer }.
