### Machine-translated, and not yet read by a native speaker.

settings-auto = Automatique
settings-language = Langue
settings-theme = Thème
settings-themes-light = Clair
settings-themes-dark = Sombre
settings-board = Plateau
settings-boards-wood = Bois
settings-boards-contrast = Contrasté
settings-orientation = Forme du plateau
settings-orientations-flat = À plat
settings-orientations-diamond = Losange
settings-coordinates = Lettres et chiffres
settings-rings = Ombrer un anneau sur deux
settings-machineTranslated = { $language } (traduction automatique)
settings-unreviewed = Aucun locuteur natif n’a encore relu cette traduction.
settings-dots = Points à quatre cases des coins
settings-confirm = Confirmer chaque coup par un second appui
settings-confirms-touch = Si tactile
settings-confirms-always = Toujours
settings-confirms-never = Jamais
settings-confirmCorrespondence = Confirmer les coups par correspondance
settings-premoves = Choisir un coup avant son tour
