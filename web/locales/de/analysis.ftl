### Machine-translated, and not yet read by a native speaker.

tabs-board = Brett
tabs-notes = Notizen
tabs-review = Analyse
tabs-openings = Eröffnung

notes-marks-TR = Dreieck
notes-marks-CR = Kreis
notes-marks-SQ = Quadrat
notes-marks-MA = Kreuz
notes-marks-LB = Beschriftung
notes-unmarked = keine Markierung
notes-nextLabel = Text
notes-comment = Kommentar
notes-commentOnStart = Kommentar zur Ausgangsstellung
notes-commentOnMove = Kommentar zu diesem Zug
notes-players = Spieler und Veranstaltung
notes-event = Veranstaltung
notes-date = Datum
notes-apply = Übernehmen

search-start = Länger rechnen
search-stop = Stopp
search-positions = { $positions } Stellungen

review-lead = Die Engine zeigt die Chancen beider Seiten in dieser Variante und findet den Wendepunkt.
review-nothing = Spiele oder importiere eine Partie, dann kann die Engine sie analysieren.
review-start = Variante analysieren
review-startsAt = Die Analyse beginnt bei Zug { $move }.
