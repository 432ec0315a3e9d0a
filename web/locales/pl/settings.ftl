### Machine-translated, and not yet read by a native speaker.

settings-auto = Auto
settings-language = Język
settings-theme = Motyw
settings-themes-light = Jasny
settings-themes-dark = Ciemny
settings-board = Plansza
settings-boards-wood = Drewno
settings-boards-contrast = Kontrastowa
settings-orientation = Kształt planszy
settings-orientations-flat = Płaski
settings-orientations-diamond = Romb
settings-coordinates = Litery i liczby
settings-rings = Cieniuj co drugi pierścień
settings-machineTranslated = { $language } (tłumaczenie maszynowe)
settings-unreviewed = Tego tłumaczenia nie czytał jeszcze nikt, dla kogo to język ojczysty.
settings-dots = Kropki na czwartym polu od rogów
settings-confirm = Potwierdzaj ruch drugim naciśnięciem
settings-confirms-touch = Przy dotyku
settings-confirms-always = Zawsze
settings-confirms-never = Nigdy
settings-confirmCorrespondence = Potwierdzaj ruchy w partiach korespondencyjnych
settings-premoves = Wybieraj ruch z wyprzedzeniem
