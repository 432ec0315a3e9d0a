### Machine-translated, and not yet read by a native speaker.

nav-club = O klubie
nav-class = Moja klasa
nav-classes = Klasy
nav-admin = Administracja
nav-moderation = Moderacja
nav-manage = Panel
nav-reportsWait = Panel. Oczekujące zgłoszenia: { $players }
contact = Kontakt
houseRules = Regulamin
nothingYet = Klub jeszcze nic tu nie napisał.
dismiss = Zamknij to ogłoszenie
membersOnly = Grać mogą tu tylko członkowie. Oglądać i uczyć się może każdy.
accountsOnly = Do gry potrzebne jest tu konto. Oglądać i uczyć się może każdy.
signUp = Załóż konto
signInFirst = Zaloguj się, aby zobaczyć tę stronę.
classAwaits = Tu znajdziesz zadaną pracę i swoją klasę.
teacherManages = Tym kontem opiekuje się twój nauczyciel. Może dać ci nowe hasło.
teacherOrganises = Turnieje dla twojej klasy organizuje nauczyciel.
noClassEvent = Nie zaplanowano żadnego turnieju. Może go zorganizować nauczyciel.
classEvent = Ten turniej jest tylko dla twojej klasy. Uczniowie, którzy są online, zostaną zapisani od razu, a pozostali mogą dołączyć ze swojej strony.
join-title = Dołącz: { $club }
join-action = Dołącz
join-code = Kod klubu

join-ask =
    { $contact ->
        [null] Klub daje go swoim członkom.
       *[other] Klub daje go swoim członkom. Kontakt: { $contact }
    }

join-accountFirst = Grać mogą tu tylko członkowie. Potrzebujesz najpierw konta, a potem kodu klubu.
join-wrongCode = To nie jest kod klubu. Mógł zostać zmieniony.
join-joined = Należysz do klubu. Witaj!
join-noCodeNeeded = Do gry nie potrzeba tu kodu.
teaching-handicap = Fory dla czarnych

teaching-stones =
    { $stones ->
        [one] { $stones } dodatkowy kamień
        [few] { $stones } dodatkowe kamienie
       *[many] { $stones } dodatkowych kamieni
    }

teaching-orStudy = Albo ustaw dowolną pozycję na [planszy opracowania](/study) i zaproś stamtąd.
teaching-startsHere = Partia zaczyna się tutaj
teaching-inviteFromHere = Zagraj stąd ze znajomym
