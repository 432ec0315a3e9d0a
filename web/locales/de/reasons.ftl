### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] Der Stein auf { $attacker } griff deine Brücke an, und { $key } hätte sie gerettet.
       *[other] Der Stein auf { $attacker } griff die Brücke von { $mover } an, und { $key } hätte sie gerettet.
    }
reasons-dead = Das Feld { $key } war tot: Ein Stein dort konnte nichts daran ändern, wer gewinnt.
reasons-ladder =
    Mit { $key } { $mover ->
        [null] hast du
       *[other] hat { $mover }
    } eine Leiter am Rand entlanggetrieben, und jetzt { $other ->
        [null] kannst du
       *[other] kann { $other }
    } den Sieg erzwingen.
reasons-threat =
    { $other ->
        [null] Nur mit { $cells } war deine Gewinndrohung abzuwehren.
       *[other] Nur mit { $cells } war die Gewinndrohung von { $other } abzuwehren.
    }
reasons-win =
    { $mover ->
        [null] Mit { $key } hättest du den Sieg erzwingen können.
       *[other] Mit { $key } hätte { $mover } den Sieg erzwingen können.
    }
reasons-edge =
    { $mover ->
        [null] Mit { $key } hättest du deinen Stein auf { $stones } sicher mit dem Rand verbunden.
       *[other] Mit { $key } hätte { $mover } den Stein auf { $stones } sicher mit dem Rand verbunden.
    }
reasons-link =
    { $mover ->
        [null] Mit { $key } hättest du deine Steine auf { $stones } sicher verbunden.
       *[other] Mit { $key } hätte { $mover } die Steine auf { $stones } sicher verbunden.
    }
reasons-loss =
    { $other ->
        [null] Nach { $played } kannst du den Sieg erzwingen, beginnend mit { $key }.
       *[other] Nach { $played } kann { $other } den Sieg erzwingen, beginnend mit { $key }.
    }
reasons-their_edge =
    { $other ->
        [null] Nach { $played } kannst du { $key } spielen und den Stein auf { $stones } sicher mit dem Rand verbinden.
       *[other] Nach { $played } kann { $other } den Stein auf { $stones } durch { $key } sicher mit dem Rand verbinden.
    }
reasons-their_link =
    { $other ->
        [null] Nach { $played } kannst du mit { $key } die Steine auf { $stones } sicher verbinden.
       *[other] Nach { $played } kann { $other } mit { $key } die Steine auf { $stones } sicher verbinden.
    }

judgement = Die Engine bevorzugt { $better }. Das ist nur ihre Einschätzung: Einen einfachen Grund kann sie nicht zeigen.
ask = Findest du den besseren Zug?
youPlayed = Du hast { $cell } gespielt. Wähle ein anderes Feld.
missed = { $cell } hat die Engine nicht gewählt. Versuche ein anderes Feld.
showMe = Zeig es mir
found = Ja, { $cell }!
cost =
    { $mover ->
        [null] Mit { $cell } sanken deine Gewinnchancen von { $from } % auf { $to } %.
       *[other] Mit { $cell } sanken die Gewinnchancen für { $mover } von { $from } % auf { $to } %.
    }
chances =
    { $who ->
        [null] Hier liegen deine Gewinnchancen bei { $percent } %.
       *[other] Hier liegen die Gewinnchancen für { $who } bei { $percent } %.
    }
best =
    { $who ->
        [null] Die Engine empfiehlt dir { $cell }.
       *[other] Die Engine empfiehlt für { $who } den Zug { $cell }.
    }

legend-played = Gespielt: { $cell }
legend-better = Besser: { $cell }
legend-reply = Die Antwort: { $cell }
legend-needed = Platz, den die Verbindung braucht

neverAhead =
    { $who ->
        [null] Du standest in dieser Partie nie besser.
       *[other] { $who } stand in dieser Partie nie besser.
    }
slipped =
    { $who ->
        [null] Kein einzelner Zug hat die Partie gekostet: Dein Vorteil schwand nach und nach.
       *[other] Kein einzelner Zug hat die Partie gekostet: Der Vorteil von { $who } schwand nach und nach.
    }
notBehind =
    { $who ->
        [null] Du standest am Ende der Partie nicht schlechter.
       *[other] { $who } stand am Ende der Partie nicht schlechter.
    }
chartKey = Die dunkle Fläche zeigt die Gewinnchancen von Schwarz, die helle die von Weiß.
nextMistake = Nächster Fehler
puzzles = Rätsel aus dieser Partie
puzzlesMean = Du hättest in dieser Partie den Sieg erzwingen können. Schaffst du es jetzt?
puzzle = Gewinne ab Zug { $move }
