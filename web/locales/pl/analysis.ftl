### Machine-translated, and not yet read by a native speaker.

tabs-board = Plansza
tabs-notes = Notatki
tabs-review = Analiza
tabs-openings = Debiuty
notes-marks-TR = Trójkąt
notes-marks-CR = Kółko
notes-marks-SQ = Kwadrat
notes-marks-MA = Krzyżyk
notes-marks-LB = Etykieta
notes-unmarked = bez znaku
notes-nextLabel = Tekst
notes-comment = Komentarz
notes-commentOnStart = Komentarz do pozycji początkowej
notes-commentOnMove = Komentarz do tego ruchu
notes-players = Gracze i zawody
notes-event = Zawody
notes-date = Data
notes-apply = Zastosuj
search-start = Myśl dłużej
search-stop = Stop
search-positions = Pozycje: { $positions }
review-lead = Silnik pokaże na wykresie szanse obu stron w tym wariancie i znajdzie punkty zwrotne.
review-nothing = Rozegraj lub zaimportuj partię, a silnik będzie mógł ją przeanalizować.
review-start = Analizuj wariant
review-startsAt = Analiza zaczyna się od ruchu { $move }.
