### Machine-translated, and not yet read by a native speaker.

settings-auto = Automático
settings-language = Idioma
settings-theme = Tema
settings-themes-light = Claro
settings-themes-dark = Escuro
settings-board = Tabuleiro
settings-boards-wood = Madeira
settings-boards-contrast = Alto contraste
settings-orientation = Forma do tabuleiro
settings-orientations-flat = Deitado
settings-orientations-diamond = Diamante
settings-coordinates = Letras e números
settings-rings = Sombrear anéis alternados
settings-machineTranslated = { $language } (tradução automática)
settings-unreviewed = Nenhum falante nativo revisou esta tradução ainda.
settings-dots = Pontos a quatro casas dos cantos
settings-confirm = Confirmar cada lance com um segundo toque
settings-confirms-touch = No touch
settings-confirms-always = Sempre
settings-confirms-never = Nunca
settings-confirmCorrespondence = Confirmar lances por correspondência
settings-premoves = Escolher um lance antes da sua vez
