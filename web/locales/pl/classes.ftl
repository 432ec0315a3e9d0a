### Machine-translated, and not yet read by a native speaker.

lead = Podaj listę imion, a każde dziecko dostanie konto i kartę logowania. Adresy e-mail nie są potrzebne, prawdziwe imiona widzisz tylko ty, a obcy nie mają z dziećmi kontaktu.
newClass = Nowa klasa
className = Nazwa klasy
create = Utwórz klasę

size =
    { $pupils ->
        [one] { $pupils } uczeń
        [few] { $pupils } uczniów
       *[many] { $pupils } uczniów
    }

online = { $pupils } online
goTo = Otwórz
results = Wyniki
add-title = Dodaj uczniów
add-names = Imiona i nazwiska
add-hint = Po jednej osobie w wierszu. Możesz też wkleić je z arkusza. Zobaczysz je tylko ty.
add-action = Utwórz konta
add-choose = Wybierz plik
add-orDrop = Albo upuść tu plik CSV lub tekstowy.
add-working = Tworzenie kont…
add-causes-workbook = To plik w formacie arkusza kalkulacyjnego. Zapisz go jako CSV albo skopiuj imiona i wklej je tutaj.
add-causes-not_text = Ten plik nie jest listą imion. Użyj pliku CSV lub tekstowego.
add-causes-columns = Nie wiadomo, w której kolumnie są imiona. Wpisz nad nią „Imię” albo wklej tylko tę kolumnę.
add-causes-long_name = Jeden z wpisów ma ponad 80 znaków. Czy każda osoba jest w osobnym wierszu?
add-causes-empty = Na tej liście nie ma żadnych imion.

cards-title =
    { $cards ->
        [one] { $cards } karta logowania
        [few] { $cards } karty logowania
       *[many] { $cards } kart logowania
    }

cards-nobodyNew = Nikogo nowego
cards-shownOnce = Wydrukuj je teraz, bo hasła nie pojawią się ponownie. Jeśli karta zginie, możesz utworzyć nową.
cards-skipped = Pominięto, bo są już w klasie: { $names }. Jeśli dwoje dzieci nazywa się tak samo, dodaj inicjał.
cards-print = Drukuj
cards-done = Gotowe
cards-scanOrOpen = Zeskanuj kod lub wejdź na
play-title = Gra
play-pair = Dobierz pary
play-pairMeans = Partię zacznie każdy, kto jest online i nie gra. Kto zostanie bez pary, zagra z najłagodniejszym botem.
play-nobodyFree = Nikt nie jest teraz online i wolny.
play-watch = Oglądaj wszystkie plansze
play-tournament = Zacznij turniej
boards-title = Wszystkie plansze
boards-empty = Nikt teraz nie gra. Partie pojawią się tu, gdy się zaczną.
boards-free = Online i wolni: { $names }

boards-more =
    { $games ->
        [one] Brakuje miejsca na jeszcze { $games } partię.
        [few] Brakuje miejsca na jeszcze { $games } partie.
       *[many] Brakuje miejsca na jeszcze { $games } partii.
    }

progress-title = Uczniowie
progress-table = Postępy
progress-hint = Naciśnij imię, aby zobaczyć zadania i partie lub nadać nowe hasło.
progress-pupil = Uczeń
progress-columns-work = Zadana praca
progress-columns-games = Partie
progress-columns-wins = Wygrane
progress-columns-lessons = Lekcje
progress-columns-puzzles = Zadania
progress-columns-bots = Partie z botami
progress-columns-level = Najlepszy pokonany bot
progress-csv = Pobierz jako CSV
pupil-account = Gra jako
pupil-latestGames = Ostatnie partie
pupil-allGames = Wszystkie partie
pupil-realName = Imię i nazwisko
pupil-correct = Popraw imię
pupil-reset-action = Nowe hasło i karta
pupil-reset-means = Uczeń zostanie wylogowany, a stara karta przestanie działać.
pupil-reset-confirm = Utwórz nową kartę
pupil-release-action = Wypisz z klasy
pupil-release-means = Konto stanie się zwykłym kontem: każdy będzie mógł je znaleźć, rzucić mu wyzwanie i pisać do niego. Imię i nazwisko zostaną usunięte. Tego nie da się cofnąć.
pupil-release-confirm = Tak, wypisz
pupil-remove-action = Usuń ucznia
pupil-remove-means = Konto i postępy ucznia zostaną usunięte. Tego nie da się cofnąć.
pupil-remove-confirm = Tak, usuń
work-title = Zadana praca
work-none = Nic nie zadano. To, co zadasz, uczniowie zobaczą na swojej stronie, z zaznaczeniem tego, co już zrobili.

work-summary =
    { $lessons ->
        [one] { $lessons } lekcja
        [few] { $lessons } lekcje
       *[many] { $lessons } lekcji
    } i { $puzzles ->
        [one] { $puzzles } zadanie
        [few] { $puzzles } zadania
       *[many] { $puzzles } zadań
    }

work-choose = Wybierz lekcje i zadania

work-chosen =
    { $puzzles ->
        [0] { "" }
       *[other] wybrano { $puzzles }
    }

work-set = Zadaj tę pracę
work-remove = Usuń: { $puzzle }
settings-title = Ustawienia klasy
settings-open = Pozwól grać z osobami spoza klasy
settings-openMeans = W przeciwnym razie uczniowie grają tylko ze sobą, z tobą i z botami. Na czacie zawsze mają tylko gotowe zwroty.
settings-rename = Zmień nazwę
settings-save = Zapisz
settings-reset = Nowe karty dla wszystkich
settings-resetMeans = Każdy uczeń zostanie wylogowany i dostanie nowe hasło. Wszystkie stare karty przestaną działać.
settings-reallyReset = Utwórz nowe karty
settings-remove = Usuń klasę

settings-removeMeans =
    { $pupils ->
        [one] Usuniesz klasę „{ $name }”, jej turnieje i { $pupils } konto ucznia wraz z postępami. Tego nie da się cofnąć. Jeśli ktoś ma zachować konto, najpierw wypisz go z klasy.
        [few] Usuniesz klasę „{ $name }”, jej turnieje i { $pupils } konta uczniów wraz z postępami. Tego nie da się cofnąć. Jeśli ktoś ma zachować konto, najpierw wypisz go z klasy.
       *[many] Usuniesz klasę „{ $name }”, jej turnieje i { $pupils } kont uczniów wraz z postępami. Tego nie da się cofnąć. Jeśli ktoś ma zachować konto, najpierw wypisz go z klasy.
    }

settings-reallyRemove = Tak, usuń wszystko
own-youAre = Grasz jako { $name }.
own-oldCard = Ta karta już nie działa. Poproś nauczyciela o nową.
own-useCard = Wpisz nazwę i hasło, które są obok kodu na twojej karcie. Jeśli karta zginęła, zapytaj nauczyciela.
own-work = Twoja praca
own-noWork = Nauczyciel jeszcze nic nie zadał.
own-done = Zrobione: { $done } z { $total }
own-allDone = Wszystko zrobione. Dobra robota!
own-puzzle = Zadanie { $number }
own-classmates = Twoja klasa
own-online = { $pupils } online.
