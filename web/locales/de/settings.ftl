### Machine-translated, and not yet read by a native speaker.

settings-auto = Automatisch
settings-language = Sprache
settings-theme = Design
settings-themes-light = Hell
settings-themes-dark = Dunkel
settings-board = Brett
settings-boards-wood = Holz
settings-boards-contrast = Hoher Kontrast
settings-orientation = Brettform
settings-orientations-flat = Flach
settings-orientations-diamond = Raute
settings-coordinates = Buchstaben und Zahlen
settings-rings = Jeden zweiten Ring schattieren
settings-machineTranslated = { $language } (maschinell übersetzt)
settings-unreviewed = Diese Übersetzung hat noch kein Muttersprachler gelesen.
settings-dots = Orientierungspunkte
settings-confirm = Jeden Zug mit erneutem Drücken bestätigen
settings-confirms-touch = Bei Touch
settings-confirms-always = Immer
settings-confirms-never = Nie
settings-confirmCorrespondence = Züge in Fernpartien bestätigen
settings-premoves = Zug schon im Voraus wählen
