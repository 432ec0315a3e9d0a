### Machine-translated, and not yet read by a native speaker.

settings-auto = Automático
settings-language = Idioma
settings-theme = Tema
settings-themes-light = Claro
settings-themes-dark = Oscuro
settings-board = Tablero
settings-boards-wood = Madera
settings-boards-contrast = Alto contraste
settings-orientation = Forma del tablero
settings-orientations-flat = Plano
settings-orientations-diamond = Diamante
settings-coordinates = Letras y números
settings-rings = Sombrear anillos alternos
settings-machineTranslated = { $language } (traducción automática)
settings-unreviewed = Ningún hablante nativo ha revisado aún esta traducción.
settings-dots = Puntos a cuatro casillas de las esquinas
settings-confirm = Confirmar cada jugada pulsando otra vez
settings-confirms-touch = Si es táctil
settings-confirms-always = Siempre
settings-confirms-never = Nunca
settings-confirmCorrespondence = Confirmar las jugadas por correspondencia
settings-premoves = Elegir una jugada antes de tu turno
