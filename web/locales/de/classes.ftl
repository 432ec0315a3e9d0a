### Machine-translated, and not yet read by a native speaker.

lead = Gib eine Namensliste ein, und jedes Kind bekommt ein Konto und eine Anmeldekarte. E-Mail-Adressen sind nicht nötig, nur du siehst die echten Namen, und Fremde können die Kinder nicht erreichen.
newClass = Neue Klasse
className = Name der Klasse
create = Klasse anlegen
size = { $pupils } Schüler
online = { $pupils } online
goTo = Öffnen
results = Ergebnisse

add-title = Schüler hinzufügen
add-names = Namen
add-hint = Einer pro Zeile, oder füge sie aus einer Tabelle ein. Nur du siehst sie.
add-action = Konten anlegen
add-choose = Datei wählen
add-orDrop = Oder zieh eine CSV- oder Textdatei hierher.
add-working = Konten werden angelegt …
add-causes-workbook = Diese Datei hat das Format eines Tabellenprogramms. Speichere sie als CSV, oder kopiere die Namen und füge sie hier ein.
add-causes-not_text = Diese Datei ist keine Namensliste. Nimm eine CSV- oder Textdatei.
add-causes-columns = Es ist unklar, in welcher Spalte die Namen stehen. Schreibe „Name“ darüber oder füge nur diese Spalte ein.
add-causes-long_name = Ein Name hat über 80 Zeichen. Steht jeder Name in einer eigenen Zeile?
add-causes-empty = In dieser Liste stehen keine Namen.

cards-title =
    { $cards ->
        [one] { $cards } Anmeldekarte
       *[other] { $cards } Anmeldekarten
    }
cards-nobodyNew = Niemand Neues
cards-shownOnce = Drucke sie jetzt, denn die Passwörter werden nicht noch einmal angezeigt. Geht eine Karte verloren, kannst du eine neue erstellen.
cards-skipped = Übersprungen, weil es diese Namen in der Klasse schon gibt: { $names }. Heißen zwei Kinder gleich, ergänze einen Anfangsbuchstaben.
cards-print = Drucken
cards-done = Fertig
cards-scanOrOpen = Scanne den Code oder öffne

play-title = Spielen
play-pair = Paare bilden
play-pairMeans = Für alle, die online und frei sind, beginnt eine Partie. Wer übrig bleibt, spielt gegen den leichtesten Bot.
play-nobodyFree = Gerade ist niemand online und frei.
play-watch = Alle Bretter ansehen
play-tournament = Turnier starten

boards-title = Alle Bretter
boards-empty = Gerade spielt niemand. Partien erscheinen hier, sobald sie beginnen.
boards-free = Online und frei: { $names }
boards-more =
    { $games ->
        [one] Für { $games } weitere Partie ist kein Platz.
       *[other] Für { $games } weitere Partien ist kein Platz.
    }

progress-title = Schüler
progress-table = Fortschritt
progress-hint = Drücke auf einen Namen für Aufgaben, Partien oder ein neues Passwort.
progress-pupil = Name
progress-columns-work = Aufgaben
progress-columns-games = Partien
progress-columns-wins = Siege
progress-columns-lessons = Lektionen
progress-columns-puzzles = Rätsel
progress-columns-bots = Bot-Partien
progress-columns-level = Bester besiegter Bot
progress-csv = Als CSV herunterladen

pupil-account = Spielt als
pupil-latestGames = Letzte Partien
pupil-allGames = Alle Partien
pupil-realName = Echter Name
pupil-correct = Namen korrigieren
pupil-reset-action = Passwort und Karte erneuern
pupil-reset-means = Das Kind wird abgemeldet, und seine alte Karte gilt nicht mehr.
pupil-reset-confirm = Neue Karte erstellen
pupil-release-action = Aus der Klasse entlassen
pupil-release-means = Das Konto wird ein gewöhnliches: Alle können es finden, herausfordern und mit ihm chatten. Der echte Name wird gelöscht. Das lässt sich nicht rückgängig machen.
pupil-release-confirm = Ja, entlassen
pupil-remove-action = Schülerkonto löschen
pupil-remove-means = Konto und Fortschritt werden gelöscht. Das lässt sich nicht rückgängig machen.
pupil-remove-confirm = Ja, löschen

work-title = Aufgaben
work-none = Noch keine Aufgaben. Die Schüler sehen sie auf ihrer eigenen Seite, mit einem Haken für alles Erledigte.
work-summary =
    { $lessons ->
        [one] { $lessons } Lektion
       *[other] { $lessons } Lektionen
    } und { $puzzles } Rätsel
work-choose = Lektionen und Rätsel wählen
work-chosen =
    { $puzzles ->
        [0] { "" }
       *[other] { $puzzles } gewählt
    }
work-set = Aufgaben stellen
work-remove = { $puzzle } entfernen

settings-title = Klasseneinstellungen
settings-open = Partien außerhalb der Klasse erlauben
settings-openMeans = Sonst spielen die Kinder nur untereinander, gegen dich und gegen die Bots. Im Chat haben sie immer nur vorgegebene Sätze.
settings-rename = Umbenennen
settings-save = Speichern
settings-reset = Neue Karten für alle
settings-resetMeans = Alle Schüler werden abgemeldet und bekommen ein neues Passwort. Die alten Karten gelten nicht mehr.
settings-reallyReset = Neue Karten erstellen
settings-remove = Klasse löschen
settings-removeMeans =
    Das löscht die Klasse „{ $name }“, ihre Turniere und { $pupils ->
        [one] { $pupils } Schülerkonto
       *[other] { $pupils } Schülerkonten
    } samt Fortschritt. Es lässt sich nicht rückgängig machen. Soll ein Kind sein Konto behalten, entlasse es vorher aus der Klasse.
settings-reallyRemove = Ja, alles löschen

own-youAre = Du bist { $name }.
own-oldCard = Diese Karte gilt nicht mehr. Bitte deine Lehrkraft um eine neue.
own-useCard = Gib den Namen und das Passwort ein, die auf deiner Karte neben dem Code stehen. Ist sie weg, frag deine Lehrkraft.
own-work = Deine Aufgaben
own-noWork = Deine Lehrkraft hat noch keine Aufgaben gestellt.
own-done = { $done } von { $total } erledigt
own-allDone = Alles erledigt. Gut gemacht!
own-puzzle = Rätsel { $number }
own-classmates = Deine Klasse
own-online = { $pupils } online.
