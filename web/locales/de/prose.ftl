### Machine-translated, and not yet read by a native speaker.

rules-title = Die Regeln von Hex
rules-lead = Ihr setzt abwechselnd Steine. Wer zuerst seine beiden Ränder verbindet, gewinnt. Neu dabei? Lies die [Einführung](#guide) oder [lerne beim Spielen](/learn).
rules-sections-0-title = Brett und Aufbau
rules-sections-0-text = Das Brett ist eine Raute aus 11×11 sechseckigen Feldern und zu Beginn leer. Schwarz gehören der obere und der untere Rand, Weiß der linke und der rechte. Jedes Eckfeld gehört zu beiden Rändern, die sich dort treffen. Ein Feld wird nach Spalte und Reihe benannt, von a1 oben links bis k11.
rules-sections-1-title = Ein Zug
rules-sections-1-text = Schwarz beginnt. Bist du am Zug, setzt du einen Stein auf ein beliebiges leeres Feld; passen darfst du nicht. Ein gesetzter Stein wird nie bewegt und nie geschlagen.
rules-sections-2-title = Wie man gewinnt und warum es kein Remis gibt
rules-sections-2-text = Du gewinnst, sobald eine lückenlose Kette deiner Steine deine beiden Ränder verbindet. Sechsecke berühren sich immer an einer Seite, nie nur an einer Ecke. Zwei Ketten können sich deshalb nicht kreuzen, und jede Mauer, die den einen aussperrt, ist selbst eine Gewinnkette für den anderen. Auf einem vollen Brett gibt es also genau einen Sieger.
rules-rulingsTitle = Was auf dieser Website gilt
rules-rulings-0 = **Keine Tauschregel.** Auf Turnieren und anderen Websites darf der zweite Spieler mitunter den ersten Zug übernehmen. Hier geht das nicht. Beim Schnellstart wechselt deine Farbe, wo es möglich ist, und bei einer Revanche werden die Farben getauscht.
rules-rulings-1 = **Kein Remis,** und anbieten kann man auch keines. Du verlierst auch, wenn du aufgibst oder deine Zeit abläuft.
rules-rulings-2 = **Die Uhren** laufen, sobald beide gezogen haben. 5 min + 5 s heißt: fünf Minuten für jeden und fünf Sekunden dazu mit jedem Zug.
rules-rulings-3 = **Abbrechen.** Bis beide gezogen haben, darf jeder die Partie abbrechen. Für den ersten Zug hat jeder 30 Sekunden; nach einer Einladung zählen sie erst, wenn beide am Brett sind. Eine abgebrochene Partie hat kein Ergebnis und ändert keine Wertung. Wer vermittelte Partien immer wieder abbricht oder verlässt, muss bei der Gegnersuche pausieren.
rules-rulings-4 = **Verlassen.** Deine Uhr läuft weiter, während du weg bist, und nach 60 Sekunden darf dein Gegner den Sieg fordern. Ohne Uhr verliert, wer abwesend ist, nach einem Tag ohne Zug, gegen den Computer nach einer Woche.
rules-rulings-5 = **Fernpartien** geben dir 1, 3 oder 7 Tage pro Zug. Offline zu sein kostet nichts; nur diese Frist zählt. Ein Konto hat 15 Urlaubstage im Jahr und für diese Partien eine eigene Wertung.
rules-rulings-6 = **Entgegenkommen.** In einer ungewerteten Partie darfst du um die Rücknahme eines Zugs bitten und deinem Gegner Zeit schenken.
rules-rulings-7 = **Gewertete Partien** setzen ein Konto voraus. Die Wertung beginnt bei 1500 und trägt in den ersten 20 Partien ein Fragezeichen. Der erste Zug ist ein Vorteil, darum zählt ein Sieg mit Weiß mehr als einer mit Schwarz.
rules-rulings-8 = **Ausfälle.** Fällt die Website selbst aus, pausiert die Partie, und niemand verliert Zeit.
rules-rulings-9 = **Der Server hat das letzte Wort,** bei Zügen wie bei der Zeit.

guide-title = Einführung
guide-edges-title = Finde deine Ränder
guide-edges-text = Der Rahmen zeigt, wem welcher Rand gehört. Mit Schwarz brauchst du eine lückenlose Kette zwischen den beiden schwarzen Rändern, mit Weiß zwischen den beiden weißen. Diese Bretter sind kleiner als das echte, funktionieren aber genauso.
guide-edges-black = Schwarz verbindet oben und unten.
guide-edges-white = Weiß verbindet links und rechts.
guide-touching-title = So hängen Steine zusammen
guide-touching-text = Ein Feld hat sechs Nachbarn. Zwei Steine einer Farbe sind verbunden, wenn ihre Felder eine Seite gemeinsam haben. Eine Kette darf beliebig oft abbiegen.
guide-touching-six = Die sechs Nachbarn von c3.
guide-touching-apart = Nah, aber nicht verbunden: b2 und c3 haben keine gemeinsame Seite.
guide-gap-title = Schließe die Lücke
guide-gap-text = Hier hat Schwarz zwei Ketten, eine von jedem Rand aus, und dazwischen liegt ein einziges leeres Feld. Beide wollen dieses Feld.
guide-gap-open = Alles hängt an c3.
guide-gap-taken = Besetzt Schwarz es, wird aus den Ketten eine, und Schwarz gewinnt.
guide-gap-lost = Besetzt Weiß es, muss Schwarz den Umweg über A oder B nehmen. Jeder braucht zwei Steine, und dazwischen zieht Weiß.
guide-play-title = Spiele deine erste Partie
guide-play-text = Auf dieser Website hat das Brett 11×11 Felder, und Schwarz beginnt immer. Die Farben werden nach dem ersten Zug nie getauscht, und es gibt kein Remis. Beginne nahe der Mitte und lass beim Blocken etwas Abstand: Ein Stein direkt vor einer Kette ist leicht zu umgehen.
guide-play-button = Gegen den leichtesten Bot

about-title = Über Hex
about-lead = Hex ist ein Verbindungsspiel aus dem 20. Jahrhundert. Es ist in einer Minute gelernt und kann nie remis enden.
about-sections-0-title = Zweimal erfunden
about-sections-0-text = Der dänische Mathematiker Piet Hein und der amerikanische Mathematiker John Nash erfanden das Spiel, ohne von der Arbeit des anderen zu wissen.
about-sections-1-title = Ein stiller Kampf
about-sections-1-text = Kein Stein wird je geschlagen, und doch ist kein Zug friedlich. Endgültig stoppst du deinen Gegner nur, indem du deine eigene Kette vollendest. So ist jeder Stein Weg und Block zugleich. Der erste Zug ist ein echter Vorteil: Schwarz will ihn behalten, Weiß will ihn zunichtemachen.
about-sections-2-title = Diese Website
about-sections-2-text = Hier können alle sofort und ohne Konto spielen. Jeder Zug wird gespeichert, bevor ihn die Spieler sehen. So übersteht eine Partie ein Neuladen, ein Funkloch und sogar einen Neustart der Website. Die Software ist frei, unter den Lizenzen MIT und Apache 2.0, und jeder Verein kann sie selbst betreiben.
about-sections-3-title = Deine Privatsphäre
about-sections-3-text = Cookies merken sich, wer du bist, und tun sonst nichts. Von anderen Websites wird nichts geladen. Alle dürfen eine Partie ansehen und nachspielen, auch eine private, wenn sie den Link haben.
about-sections-4-title = Zum Weiterlesen
about-sections-4-text = Allgemeines über das Spiel und seine Geschichte findest du bei der [ETH-Bibliothek](https://library.ethz.ch/).

learn-title = Hex lernen
learn-lessons = Lektionen
learn-step = Lektion { $step } von { $steps }
learn-done = erledigt
learn-youAre =
    { $color ->
        [black] Du hast Schwarz. Verbinde oben und unten.
       *[white] Du hast Weiß. Verbinde links und rechts.
    }
learn-hint = Versuche { $cell }.
learn-keepGoing = Gut. Weiter so.
learn-found = { $found } von 6 gefunden.
learn-notNeighbour = { $cell } grenzt nicht an den Stein.
learn-solved = Gut gemacht!
learn-slipped = { $cell } verschenkt den Sieg
learn-refuted =
    { $color ->
        [black] Jetzt kommt Schwarz durch. Spiele weiter, um zu sehen, wie, oder nimm den Zug zurück.
       *[white] Jetzt kommt Weiß durch. Spiele weiter, um zu sehen, wie, oder nimm den Zug zurück.
    }
learn-beaten =
    { $color ->
        [black] Schwarz hat oben und unten verbunden. Nimm den Zug zurück und versuche einen anderen.
       *[white] Weiß hat links und rechts verbunden. Nimm den Zug zurück und versuche einen anderen.
    }
learn-noDraw =
    { $color ->
        [black] Schwarz gewinnt trotzdem
       *[white] Weiß gewinnt trotzdem
    }
learn-takeBack = Zurücknehmen
learn-again = Von vorn
learn-next = Nächste Lektion
learn-parts-0 = Teil 1: Grundlagen
learn-parts-1 = Teil 2: Taktik
learn-tryAnother = Versuche ein anderes Feld.
learn-practise = Ähnliche Rätsel
learn-allPuzzles = Alle Rätsel
learn-finish-title = Deine erste Partie
learn-finish-text = Du weißt genug, um zu spielen. Das echte Brett hat 11×11 Felder, und Schwarz beginnt immer. Fang nahe der Mitte an, breite dich mit Brücken aus und blocke mit Abstand. Du kannst jederzeit einen Tipp holen oder einen Zug zurücknehmen.
learn-finish-button = Gegen Stufe 1
learn-exercises-edges-text = Du hast Schwarz, und die beiden schwarzen Ränder gehören dir. Setze in jedem Zug einen Stein und baue eine lückenlose Kette von oben nach unten. Weiß wird sich dir in den Weg stellen.
learn-exercises-edges-moral = Das ist schon das ganze Spiel: Wer zuerst seine beiden Ränder verbindet, gewinnt.
learn-exercises-neighbours-text = Steine sind verbunden, wenn ihre Felder eine Seite gemeinsam haben. Finde alle sechs Felder, die diesen Stein berühren.
learn-exercises-neighbours-moral = Von einem Stein aus kann eine Kette in sechs Richtungen weitergehen und beliebig oft abbiegen.
learn-exercises-gap-text = Diesmal hast du Weiß und spielst von links nach rechts. Zwischen deinen beiden Ketten liegt ein Feld, und das will auch Schwarz.
learn-exercises-gap-moral = Ein einzelnes Feld zwischen zwei Ketten ist dringend: Wer es zuerst besetzt, entscheidet.
learn-exercises-bridge-text = Zwei Steine mit zwei gemeinsamen leeren Nachbarfeldern bilden eine Brücke: Nimmt Weiß das eine, nimmst du das andere. Finde das Feld, das zu deinen beiden Steinen eine Brücke schlägt, und beantworte dann jeden Angriff.
learn-exercises-bridge-moral = Eine Brücke lässt sich nicht trennen und überquert das Brett doppelt so schnell wie eine feste Kette.
learn-exercises-block-text = Du hast Weiß, und Schwarz will nach unten. Ein Stein direkt vor einer Kette ist leicht zu umgehen. Lass etwas Abstand und blocke dort, wo Schwarz hinwill.
learn-exercises-block-moral = Mit mehr Abstand hast du Zeit, einen Schritt nach links oder rechts abzufangen.
learn-exercises-template-text = Ein Stein in der dritten Reihe erreicht seinen Rand, egal was Weiß tut, wenn die acht markierten Felder leer sind. Weiß hat gerade hineingespielt. Bleib auf der anderen Seite und bring es zu Ende.
learn-exercises-template-moral = So eine Form heißt Randmuster. Hast du eines, lass es in Ruhe, bis es angegriffen wird.
learn-exercises-ladder-text = Weiß hat dir den Weg nach unten versperrt. Rücke in Reihe 4 vor: Jeder Stein droht, den Rand zu erreichen, also muss Weiß folgen. Am Ende wartet dein Stein auf e4.
learn-exercises-ladder-moral = Eine Leiter allein führt zu nichts. Mit einem Stein, der vor ihr liegt, dem Fluchtstein, gewinnt sie.
learn-exercises-draw-text = Versuche ein Remis: Fülle das Brett so, dass niemand seine Ränder verbindet. Auch Weiß gibt sich alle Mühe, nicht zu gewinnen.
learn-exercises-draw-moral = Versuche es ruhig noch einmal: Es geht nicht. Eine Mauer, die den einen aussperrt, ist eine Gewinnkette für den anderen. Ein guter Block ist also auch ein guter Angriff.
learn-exercises-save--bridge-text = Ein Stein in der zweiten Reihe hat eine Brücke zu seinem Rand: die zwei markierten Felder. Deine Steine auf d2 und c4 erreichen also beide Ränder. Aber Weiß hat gerade in die Brücke zwischen ihnen gespielt.
learn-exercises-save--bridge-moral = Prüfe nach jedem Zug deines Gegners zuerst, ob er eine deiner Brücken angreift.
learn-exercises-fourth--row-text = Sogar aus der vierten Reihe erreicht dein Stein auf e4 den unteren Rand, wenn die 19 markierten Felder leer sind. Weiß hat gerade hineingespielt. Finde einen Zug, der die Verbindung hält.
learn-exercises-fourth--row-moral = Weiche zu der Seite aus, die mehr Platz bietet, und suche ein kleineres Randmuster, das du schon kennst.
learn-exercises-escape-text = Auf deine Leiter in Reihe 4 wartet kein Stein. Treibst du sie bis zum Ende, verlierst du. Setze weiter vorn auf ein Feld, das zugleich die Verbindung zu deinem Stein auf e2 droht.
learn-exercises-escape-moral = Ein Fluchtstein, der selbst etwas droht, kostet kein Tempo: Weiß kann nur eines von beidem verhindern.
learn-exercises-double--threat-text = Du hast zwei Ketten am unteren Rand. Finde den Zug, der droht, deine obere Kette mit der einen oder der anderen zu verbinden. Weiß kann nur eine blocken.
learn-exercises-double--threat-moral = Zwei Drohungen ohne gemeinsames Feld lassen sich nicht beide abwehren. Die Brücke ist das kleinste Beispiel.
learn-exercises-far--block-text = Du hast Weiß. Die schwarzen Steine auf d4 und f4 wollen beide nach unten, und kein Block direkt an ihnen hält. Geh auf Abstand und finde das eine Feld, das beide stoppt.
learn-exercises-far--block-moral = Ein guter Block hält Abstand zum Angreifer und arbeitet mit deinen anderen Steinen zusammen.
