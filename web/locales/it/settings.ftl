### Machine-translated, and not yet read by a native speaker.

settings-auto = Automatico
settings-language = Lingua
settings-theme = Tema
settings-themes-light = Chiaro
settings-themes-dark = Scuro
settings-board = Tavoliere
settings-boards-wood = Legno
settings-boards-contrast = Alto contrasto
settings-orientation = Forma del tavoliere
settings-orientations-flat = Piatto
settings-orientations-diamond = A rombo
settings-coordinates = Lettere e numeri
settings-rings = Ombreggia un anello sì e uno no
settings-machineTranslated = { $language } (traduzione automatica)
settings-unreviewed = Nessun madrelingua ha ancora riletto questa traduzione.
settings-dots = Punti a quattro caselle dagli angoli
settings-confirm = Conferma ogni mossa premendo di nuovo
settings-confirms-touch = Se touch
settings-confirms-always = Sempre
settings-confirms-never = Mai
settings-confirmCorrespondence = Conferma le mosse per corrispondenza
settings-premoves = Scegli una mossa prima del tuo turno
