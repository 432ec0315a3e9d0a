settings-auto = Automatic
settings-language = Language
settings-theme = Theme
settings-themes-light = Light
settings-themes-dark = Dark
settings-board = Board
settings-boards-wood = Wood
settings-boards-contrast = High contrast
settings-orientation = Board shape
settings-orientations-flat = Flat
settings-orientations-diamond = Diamond
settings-coordinates = Letters and numbers
settings-rings = Shade every second ring

# $language (string)
settings-machineTranslated = { $language } (machine-translated)

settings-unreviewed = No native speaker has read this translation yet.
settings-dots = Dots four cells in from the corners
settings-confirm = Confirm each move with a second press
settings-confirms-touch = On touch
settings-confirms-always = Always
settings-confirms-never = Never
settings-confirmCorrespondence = Confirm moves in correspondence games
settings-premoves = Choose a move before your turn
