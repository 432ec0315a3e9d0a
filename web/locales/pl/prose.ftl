### Machine-translated, and not yet read by a native speaker.

rules-title = Zasady gry Hex
rules-lead = Gracze na zmianę stawiają kamienie. Wygrywa ten, kto pierwszy połączy swoje dwa brzegi. Dopiero zaczynasz? Przeczytaj [poradnik dla początkujących](#guide) albo [ucz się, grając](/learn).
rules-sections-0-title = Plansza i przygotowanie
rules-sections-0-text = Plansza to romb z 11×11 sześciokątnych pól, na początku pusty. Do czarnych należą brzegi górny i dolny, a do białych lewy i prawy. Każde pole narożne należy do obu brzegów, które się w nim stykają. Nazwa pola to jego kolumna i rząd, od a1 w lewym górnym rogu do k11.
rules-sections-1-title = Wykonywanie ruchu
rules-sections-1-text = Zaczynają czarne. W swoim ruchu stawiasz jeden kamień na dowolnym pustym polu; nie wolno pasować. Postawionego kamienia nigdy się nie przesuwa ani nie zbija.
rules-sections-2-title = Wygrana i dlaczego nie ma remisów
rules-sections-2-text = Wygrywasz w chwili, gdy łańcuch twoich stykających się kamieni połączy twoje dwa brzegi. Sześciokąty zawsze stykają się bokiem, nigdy samym rogiem, więc dwa łańcuchy nie mogą się skrzyżować, a każdy mur odcinający jednego gracza jest zarazem zwycięskim łańcuchem drugiego. Na pełnej planszy jest więc dokładnie jeden zwycięzca.
rules-rulingsTitle = Przepisy tego serwisu
rules-rulings-0 = **Bez zamiany.** Na turniejach i w innych serwisach drugi gracz może czasem przejąć pierwszy ruch. Tutaj nie. Szybka gra w miarę możliwości daje ci kolory na przemian, a w rewanżu kolory się odwracają.
rules-rulings-1 = **Nie ma remisów** i nie można ich proponować. Przegrywasz także wtedy, gdy się poddasz lub skończy ci się czas.
rules-rulings-2 = **Zegary** ruszają, gdy obie strony wykonają ruch. 5 min + 5 s oznacza pięć minut dla każdego i dodatkowe pięć sekund za każdy ruch.
rules-rulings-3 = **Anulowanie.** Dopóki obie strony nie wykonają ruchu, każda może anulować partię. Na pierwszy ruch jest 30 sekund; po zaproszeniu ten czas biegnie dopiero wtedy, gdy obie strony są przy planszy. Anulowana partia nie ma wyniku i nie zmienia rankingu. Kto raz po raz anuluje lub opuszcza partie z dobranym przeciwnikiem, ma na jakiś czas wstrzymane dobieranie.
rules-rulings-4 = **Opuszczenie partii.** Pod twoją nieobecność twój zegar chodzi, a po 60 sekundach przeciwnik może zażądać wygranej. W partii bez zegara nieobecny gracz przegrywa po dobie bez ruchu, a z komputerem po tygodniu.
rules-rulings-5 = **Gra korespondencyjna** daje 1, 3 lub 7 dni na każdy ruch. Możesz być offline; liczy się tylko ten limit. Konto ma 15 dni urlopu w roku i osobny ranking dla takich partii.
rules-rulings-6 = **Uprzejmości.** W partii towarzyskiej możesz poprosić o cofnięcie ruchu i dodać przeciwnikowi czas.
rules-rulings-7 = **Partie rankingowe** wymagają konta. Ranking zaczyna się od 1500 i przez pierwsze 20 partii jest oznaczony znakiem zapytania. Pierwszy ruch daje przewagę, więc wygrana białymi jest warta więcej niż wygrana czarnymi.
rules-rulings-8 = **Awarie.** Jeśli nie działa sam serwis, partia zostaje wstrzymana i nikt nie traci czasu.
rules-rulings-9 = **Decyzja serwera jest ostateczna** w sprawie ruchów i czasu.
guide-title = Poradnik dla początkujących
guide-edges-title = Znajdź swoje brzegi
guide-edges-text = Ramka pokazuje, do kogo należy każdy brzeg. Grając czarnymi, budujesz nieprzerwany łańcuch kamieni między dwoma czarnymi brzegami, a grając białymi – między białymi. Te plansze są mniejsze od prawdziwej, ale działają tak samo.
guide-edges-black = Czarne łączą górę z dołem.
guide-edges-white = Białe łączą lewy brzeg z prawym.
guide-touching-title = Zobacz, jak łączą się kamienie
guide-touching-text = Pole ma sześciu sąsiadów. Dwa kamienie jednego koloru są połączone, gdy ich pola mają wspólny bok, a łańcuch może skręcać dowolnie często.
guide-touching-six = Sześciu sąsiadów pola c3.
guide-touching-apart = Blisko, ale bez połączenia: b2 i c3 nie mają wspólnego boku.
guide-gap-title = Zamknij lukę
guide-gap-text = Czarne mają tu dwa łańcuchy, po jednym od każdego brzegu, a między nimi jedno puste pole. Obie strony chcą je zająć.
guide-gap-open = Wszystko zależy od c3.
guide-gap-taken = Jeśli zajmą je czarne, łańcuchy się połączą i czarne wygrają.
guide-gap-lost = Jeśli zajmą je białe, czarne muszą iść naokoło, przez A lub B. Każda droga wymaga dwóch kamieni, a w międzyczasie ruch mają białe.
guide-play-title = Zagraj pierwszą partię
guide-play-text = W tym serwisie plansza ma 11×11 pól i zawsze zaczynają czarne. Po pierwszym ruchu nie ma zamiany kolorów, nie ma też remisów. Zacznij blisko środka, a blokując, zostaw trochę miejsca: kamień postawiony tuż przy łańcuchu łatwo obejść.
guide-play-button = Graj z najłagodniejszym botem
about-title = O grze Hex
about-lead = Hex to dwudziestowieczna gra w łączenie. Można się jej nauczyć w minutę i nigdy nie kończy się remisem.
about-sections-0-title = Wynaleziona dwa razy
about-sections-0-text = Duński matematyk Piet Hein i amerykański matematyk John Nash wymyślili tę grę niezależnie, nie wiedząc nawzajem o swojej pracy.
about-sections-1-title = Cicha walka
about-sections-1-text = Żaden kamień nie zostaje zbity, a jednak żaden ruch nie jest pokojowy. Przeciwnika zatrzymasz na dobre tylko wtedy, gdy dokończysz własny łańcuch, więc każdy kamień jest zarazem drogą i blokiem. Pierwszy ruch to prawdziwa przewaga: czarne starają się ją utrzymać, a białe ją odebrać.
about-sections-2-title = Ten serwis
about-sections-2-text = Każdy może tu zagrać od razu, bez konta. Każdy ruch jest zapisywany, zanim zobaczą go gracze, więc partia przetrwa odświeżenie strony, utratę zasięgu, a nawet restart serwisu. Oprogramowanie jest wolne, na licencjach MIT i Apache 2.0, a klub może uruchomić własną kopię.
about-sections-3-title = Twoja prywatność
about-sections-3-text = Pliki cookie pamiętają, kim jesteś, i nie robią nic więcej. Nic nie jest wczytywane z innych witryn. Każdy może oglądać i odtwarzać partie, także prywatne, jeśli ma do nich link.
about-sections-4-title = Więcej informacji
about-sections-4-text = Ogólne informacje o grze i jej historii znajdziesz w [Bibliotece ETH](https://library.ethz.ch/).
learn-title = Naucz się Hexa
learn-lessons = Lekcje
learn-step = Lekcja { $step } z { $steps }
learn-done = ukończona

learn-youAre =
    { $color ->
        [black] Grasz czarnymi. Połącz górę z dołem.
       *[white] Grasz białymi. Połącz lewy brzeg z prawym.
    }

learn-hint = Spróbuj { $cell }.
learn-keepGoing = Dobrze. Graj dalej.
learn-found = Znaleziono { $found } z 6.
learn-notNeighbour = Pole { $cell } nie ma wspólnego boku z kamieniem.
learn-solved = Brawo!
learn-slipped = Ruch { $cell } wypuszcza wygraną

learn-refuted =
    { $color ->
        [black] Teraz czarne mogą się przedostać. Graj dalej, by zobaczyć jak, albo cofnij ten ruch.
       *[white] Teraz białe mogą się przedostać. Graj dalej, by zobaczyć jak, albo cofnij ten ruch.
    }

learn-beaten =
    { $color ->
        [black] Czarne połączyły górę z dołem. Cofnij ten ruch i spróbuj innego.
       *[white] Białe połączyły lewy brzeg z prawym. Cofnij ten ruch i spróbuj innego.
    }

learn-noDraw =
    { $color ->
        [black] Czarne i tak wygrały
       *[white] Białe i tak wygrały
    }

learn-takeBack = Cofnij ruch
learn-again = Od nowa
learn-next = Następna lekcja
learn-parts-0 = Część 1: Podstawy
learn-parts-1 = Część 2: Taktyka
learn-tryAnother = Spróbuj innego pola.
learn-practise = Podobne zadania
learn-allPuzzles = Wszystkie zadania
learn-finish-title = Twoja pierwsza partia
learn-finish-text = Wiesz już dość, by grać. Prawdziwa plansza ma 11×11 pól i zawsze zaczynają czarne. Zacznij blisko środka, posuwaj się mostami i blokuj z dystansu. W każdej chwili możesz poprosić o radę lub cofnąć ruch.
learn-finish-button = Graj na poziomie 1
learn-exercises-edges-text = Grasz czarnymi i dwa czarne brzegi są twoje. W każdym ruchu stawiaj jeden kamień i zbuduj nieprzerwany łańcuch z góry na dół. Białe spróbują ci przeszkodzić.
learn-exercises-edges-moral = To cała gra: wygrywa ten, kto pierwszy połączy swoje dwa brzegi.
learn-exercises-neighbours-text = Kamienie łączą się, gdy ich pola mają wspólny bok. Znajdź wszystkie sześć pól, które stykają się z tym kamieniem.
learn-exercises-neighbours-moral = Łańcuch może iść od kamienia w sześciu kierunkach i skręcać dowolnie często.
learn-exercises-gap-text = Tym razem grasz białymi, z lewej na prawą. Twoje dwa łańcuchy dzieli jedno pole, a czarne też chcą je zająć.
learn-exercises-gap-moral = Jedno pole między dwoma łańcuchami nie może czekać: kto zajmie je pierwszy, ten rozstrzyga.
learn-exercises-bridge-text = Dwa kamienie, które mają dwa wspólne puste pola sąsiednie, tworzą most: jeśli białe zajmą jedno, ty zajmujesz drugie. Znajdź pole, które tworzy most do obu twoich kamieni, a potem odpowiadaj na każdy atak.
learn-exercises-bridge-moral = Mostu nie da się przeciąć, a pokonuje planszę dwa razy szybciej niż zwarty łańcuch.
learn-exercises-block-text = Grasz białymi, a czarne zmierzają w dół. Kamień postawiony tuż przed łańcuchem łatwo obejść. Zostaw trochę miejsca i zablokuj tam, dokąd idą czarne.
learn-exercises-block-moral = Z większej odległości zdążysz odpowiedzieć na krok w każdą stronę.
learn-exercises-template-text = Kamień w trzecim rzędzie od swojego brzegu dotrze do niego, cokolwiek zrobią białe, jeśli osiem zaznaczonych pól jest pustych. Białe właśnie zagrały na jednym z nich. Trzymaj się drugiej strony i dokończ połączenie.
learn-exercises-template-moral = Taki układ to szablon brzegowy. Gdy już go masz, zostaw go, dopóki nie zostanie zaatakowany.
learn-exercises-ladder-text = Białe zagrodziły ci drogę w dół. Idź wzdłuż rzędu 4: każdy kamień grozi dojściem do brzegu, więc białe muszą iść za tobą. Na końcu czeka twój kamień na e4.
learn-exercises-ladder-moral = Sama drabinka prowadzi donikąd. Wygrywa dzięki kamieniowi czekającemu przed nią, czyli wyjściu.
learn-exercises-draw-text = Spróbuj zremisować: zapełnij planszę tak, by nikt nie połączył swoich brzegów. Białe też postarają się nie wygrać.
learn-exercises-draw-moral = Jeśli chcesz, spróbuj jeszcze raz: to się nie uda. Mur odcinający jednego gracza jest zwycięskim łańcuchem drugiego, więc dobry blok to także dobry atak.
learn-exercises-save--bridge-text = Kamień w drugim rzędzie ma most do swojego brzegu: to dwa zaznaczone pola. Twoje kamienie na d2 i c4 sięgają więc obu brzegów. Ale białe właśnie weszły w most między nimi.
learn-exercises-save--bridge-moral = Po każdym ruchu przeciwnika sprawdź najpierw, czy nie narusza któregoś z twoich mostów.
learn-exercises-fourth--row-text = Nawet z czwartego rzędu twój kamień na e4 dotrze na dół, jeśli 19 zaznaczonych pól jest pustych. Białe właśnie zagrały na jednym z nich. Znajdź ruch, który utrzyma połączenie.
learn-exercises-fourth--row-moral = Zrób krok w stronę, gdzie jest więcej miejsca, i poszukaj mniejszego szablonu, który już znasz.
learn-exercises-escape-text = Na twoją drabinkę w rzędzie 4 nie czeka żaden kamień, więc pchanie jej do końca przegrywa. Zagraj przed nią, na polu, które grozi też połączeniem z twoim kamieniem na e2.
learn-exercises-escape-moral = Wyjście, które samo stwarza groźbę, nie kosztuje tempa: białe mogą zapobiec tylko jednemu z dwojga.
learn-exercises-double--threat-text = Masz dwa łańcuchy przy dolnym brzegu. Znajdź ruch, który grozi połączeniem górnego łańcucha z każdym z nich. Białe mogą zablokować tylko jeden.
learn-exercises-double--threat-moral = Dwóch gróźb bez wspólnego pola nie da się odeprzeć naraz. Najmniejszym przykładem jest most.
learn-exercises-far--block-text = Grasz białymi. Czarne kamienie na d4 i f4 zmierzają w dół i nie działa żaden blok, który ich dotyka. Cofnij się i znajdź jedyne pole, które zatrzyma oba.
learn-exercises-far--block-moral = Dobry blok stoi z dala od atakującego i współpracuje z twoimi pozostałymi kamieniami.
