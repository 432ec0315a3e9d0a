### Machine-translated, and not yet read by a native speaker.

fairPlay-title = Fairplay: Vergleich mit anderen
fairPlay-player = Diese Person
fairPlay-peers = Andere mit ähnlicher Wertung
fairPlay-games = Gewertete Partien
fairPlay-choices = Züge mit echter Wahl
fairPlay-matches = Wie die Engine
fairPlay-time = Typische Zeit pro Zug
fairPlay-spread = Mittlere Hälfte der Zeiten
fairPlay-seconds = { $seconds } s
fairPlay-pending =
    { $games ->
        [one] Die Engine muss noch { $games } Partie prüfen.
       *[other] Die Engine muss noch { $games } Partien prüfen.
    }
fairPlay-readings-few = Für einen Vergleich gibt es noch zu wenige Züge.
fairPlay-readings-within = Die Person zieht im Rahmen der Fehlerspanne nicht öfter wie die Engine als die anderen.
fairPlay-readings-above = Die Person zieht öfter wie die Engine als die anderen, und zwar über die Fehlerspanne hinaus.
fairPlay-caution = Das ist ein Indiz, das du abwägen musst, und beweist allein nichts. Auch wer stark spielt oder schnell besser wird, zieht oft wie die Engine. Sieh dir die Partien an, bevor du entscheidest. Die Fehlerspannen (±) sind 95-%-Intervalle und eher zu eng, weil die Züge einer Partie nicht unabhängig sind.

title = Moderation
empty = Keine Meldung ist offen.
game = Die Partie
anyAccount = Beliebiges Konto, nach Namen
find = Suchen
open = Öffnen
openWhom = { $name } öffnen
sanctioned = Zurzeit stummgeschaltet oder gesperrt
nobodySanctioned = Niemand ist stummgeschaltet oder gesperrt.
history = Verlauf

state-banned = Gesperrt.
state-muted = Stummgeschaltet bis { $until }.
state-moderator = Gegen einen Moderator kann nur ein Admin vorgehen.
state-free = Weder stummgeschaltet noch gesperrt.

ruling = Entscheidung

actions-dismiss = Abweisen
actions-unmute = Chat erlauben
actions-unban = Entsperren
actions-mute = Stumm
actions-rename = Umbenennen
actions-refund = Punkte erstatten
actions-ban = Sperren

hours = Stunden
newName = Neuer Name
refundable =
    { $points ->
        [one] Die Gegner bekämen insgesamt { $points } Wertungspunkt zurück.
       *[other] Die Gegner bekämen insgesamt { $points } Wertungspunkte zurück.
    }
reason = Grund, für die Person sichtbar
refundReason = Grund, für die Gegner sichtbar
note = Notiz, nur für Moderatoren sichtbar
banWhom = { $name } sperren?
banMeans = Laufende Partien werden aufgegeben, was sich nicht rückgängig machen lässt. Die Person wird abgemeldet, ihre Chatnachrichten werden verborgen, und sie kann sich erst nach dem Entsperren wieder anmelden.
reallyBan = Ja, sperren
notBanned = Niemand wurde gesperrt.
log = Protokoll
emptyLog = Es gab noch keine Entscheidung.
operator = Der Betreiber
formerGuest = Ex-Gast
told = Genannter Grund:
noted = Notiz:

entries-dismiss = { $by } hat die Meldungen zu { $name } abgewiesen.
entries-mute = { $by } hat { $name } für { $span } stummgeschaltet.
entries-unmute = { $by } hat die Stummschaltung von { $name } aufgehoben.
entries-rename =
    { $former ->
        [null] { $by } hat { $name } umbenannt.
       *[other] { $by } hat { $name } umbenannt (vorher { $former }).
    }
entries-ban = { $by } hat { $name } gesperrt.
entries-unban = { $by } hat { $name } entsperrt.
entries-refund =
    { $points ->
        [one] { $by } hat denen, die gegen { $name } verloren haben, { $points } Wertungspunkt erstattet.
       *[other] { $by } hat denen, die gegen { $name } verloren haben, { $points } Wertungspunkte erstattet.
    }
entries-appoint = { $by } hat { $name } die Rolle Moderator gegeben.
entries-demote = { $by } hat { $name } die Rolle Moderator entzogen.
entries-left =
    { $reports ->
        [one] Jemand hat das eigene Konto gelöscht, als dazu noch { $reports } Meldung offen war.
       *[other] Jemand hat das eigene Konto gelöscht, als dazu noch { $reports } Meldungen offen waren.
    }
entries-other = { $by } hat zu { $name } die Entscheidung „{ $action }“ getroffen.
