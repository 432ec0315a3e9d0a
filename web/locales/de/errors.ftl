### Machine-translated, and not yet read by a native speaker.

malformed_json = Die Anfrage ist kein gültiges JSON.
unknown_type = Die Website kennt diese Art von Nachricht nicht. Lade die Seite neu.
invalid_message = In der Nachricht fehlt eine Angabe, oder eine ist falsch.
message_too_large = Das ist zu groß zum Senden.
rate_limited =
    { $wait ->
        [null] Das waren zu viele Versuche. Versuche es später wieder.
       *[other] Das waren zu viele Versuche. Versuche es { $wait } wieder.
    }
too_many_connections = Es sind zu viele Verbindungen offen. Schließe erst ein paar Tabs.
site_full = Die Website ist voll. Versuche es später wieder.
not_signed_in = Du bist nicht angemeldet.
unavailable = Die Website erreicht ihre Datenbank nicht. Nichts geht verloren. Versuche es gleich wieder.
unknown_game = Diese Partie gibt es nicht. Prüfe, ob der Link vollständig ist.
not_a_player = Du spielst in dieser Partie nicht mit.
not_your_turn = Du bist nicht am Zug.
stale_move = Die Stellung hat sich geändert, daher wurde der Zug nicht gespielt.
invalid_cell = Ein Feld besteht aus Spaltenbuchstabe und Reihennummer, etwa f6.
cell_off_board = Dieses Feld liegt außerhalb des Bretts.
cell_occupied = Dieses Feld ist schon besetzt.
game_finished = Die Partie ist beendet.
game_not_finished = Die Partie ist noch nicht beendet.
too_late_to_abort = Diese Partie lässt sich nicht mehr abbrechen. Du kannst aufgeben.
nothing_to_claim = Den Sieg kannst du nur fordern, wenn der Gegner eine Partie mit Uhr verlassen hat.
claim_too_early = Dein Gegner hat noch Zeit zurückzukommen.
not_a_bot_game = Das geht nur in einer Partie gegen den Computer.
nothing_to_undo = Du hast keinen Zug, den du zurücknehmen kannst.
rematch_started = Die Revanche hat schon begonnen.
invalid_clock = Diese Bedenkzeit wird nicht angeboten.
invalid_level = Der Computer hat die Stufen 1 bis 8.
account_required = Dafür brauchst du ein Konto.
already_playing = Du spielst gerade gegen einen Menschen. Beende erst diese Partie.
opponent_busy = Dein Gegner spielt gerade eine andere Partie. Versuche es danach wieder.
opponent_gone = Dein Gegner hat die Website verlassen.
queue_paused =
    Du hast heute mehrere Partien abgebrochen oder verlassen, daher ruht die Gegnersuche. Versuche es { $wait ->
        [null] später
       *[other] { $wait }
    } wieder. Gegen Freunde oder den Computer kannst du weiterhin spielen.
unknown_player = Es gibt kein Konto mit diesem Namen.
text_too_long =
    { $most ->
        [null] Der Text ist zu lang.
       *[other] Der Text ist zu lang. Er darf höchstens { $most } Zeichen haben.
    }
presets_only = Gäste, Schüler und deren Gegner können nur die vorgegebenen Sätze senden.
chat_too_fast = Du schreibst zu schnell. Warte ein paar Sekunden.
chat_full = Dieser Chat hat die Höchstzahl an Nachrichten erreicht.
muted =
    { $wait ->
        [null] Ein Moderator hat dich stummgeschaltet. Versuche es später wieder.
       *[other] Ein Moderator hat dich stummgeschaltet. Versuche es { $wait } wieder.
    }
banned =
    { $reason ->
        [null] Ein Moderator hat dieses Konto gesperrt.
       *[other] Ein Moderator hat dieses Konto gesperrt. Der Grund: { $reason }
    }
unknown_invite = Diese Einladung gibt es nicht. Prüfe, ob der Link vollständig ist.
no_courtesies = Das geht nur in einer ungewerteten Partie gegen einen Menschen.
takeback_asked = In dieser Stellung wurde schon um Rücknahme gebeten.
no_takeback_asked = Keine Bitte um Rücknahme wartet auf deine Antwort.
enough_time = Mehr Zeit kann dein Gegner nicht bekommen.
invite_declined = Diese Herausforderung wurde abgelehnt.
already_challenged = Deine letzte Herausforderung an diese Person ist noch offen oder wurde vor weniger als einer Minute abgelehnt.
blocked = Einer von euch hat den anderen blockiert.
bot_account = Ein Bot-Konto spielt nur auf Herausforderung oder Einladung.
invite_used = Jemand anderes hat diese Einladung angenommen.
invite_cancelled = Diese Einladung wurde zurückgezogen.
invite_expired = Diese Einladung ist abgelaufen.
own_invite = Das ist deine eigene Einladung. Schicke den Link an jemand anderen.
not_your_invite = Diese Einladung ist weder von dir noch für dich.
in_live_game = Solange deine Partie gegen einen Menschen läuft, kann die Engine dir nicht helfen und nicht gegen dich spielen.
position_in_play = Diese Stellung steht gerade in einer gewerteten Partie auf dem Brett, daher hält sich die Engine heraus.
engine_busy = Die Engine ist beschäftigt. Versuche es gleich wieder.
engine_failed = Die Engine ist an dieser Stellung gescheitert. Die Ursache steht im Protokoll der Website.
no_rematch = Zu dieser Partie gibt es keine Revanche.
unknown_tournament = Dieses Turnier gibt es nicht. Prüfe, ob der Link vollständig ist.
invalid_position = Diese Stellung ist regelwidrig.
members_only = Auf dieser Website können nur Mitglieder spielen und chatten.
pupil_account = Mit einem Schülerkonto geht das nicht.
outside_class = Schüler können nicht gegen Personen außerhalb der Klasse spielen.
lobby_chat_off = Ein Admin hat den Lobby-Chat ausgeschaltet.
too_many_invites = Du hast zu viele offene Einladungen. Ziehe erst eine zurück.
too_many_games = Du hast zu viele laufende Partien. Beende erst eine.
too_many_watched = Diese Seite verfolgt zu viele Partien gleichzeitig.
request_too_slow = Die Anfrage wurde zu langsam gesendet. Versuche es noch einmal.
foreign_origin = Die Anfrage kam von einer anderen Website. Liegt diese Website hinter einem Proxy, muss der Betreiber --public-url setzen.
not_found = Unter dieser Adresse gibt es nichts.
method_not_allowed = Diese Adresse erlaubt diese Methode nicht.
not_a_websocket = Diese Adresse nimmt nur WebSocket-Verbindungen an.
invalid_body = In der Anfrage fehlt eine Angabe, oder eine ist falsch.
invalid_query = Die Suche enthält einen falschen Wert.
invalid_name = Ein Name hat 2 bis 24 Zeichen und beginnt mit einem Buchstaben oder einer Ziffer. Erlaubt sind Buchstaben, Ziffern, Leerzeichen und _ - . '
name_taken = Dieser Name ist vergeben.
name_look_alike = Dieser Name ist einem anderen zu ähnlich.
name_reserved = Dieser Name sieht aus wie der eines Gastes, eines Bots oder der Website. Wähle einen anderen.
password_too_short = Ein Passwort braucht mindestens 10 Zeichen.
password_too_long = Dieses Passwort ist zu lang.
password_too_common = Dieses Passwort ist zu verbreitet oder zu regelmäßig und leicht zu erraten.
wrong_password = Der Name oder das Passwort ist falsch.
wrong_code = Der Code oder Link ist falsch, schon benutzt oder abgelaufen.
invalid_email = Das ist keine E-Mail-Adresse.
mail_not_set_up = Diese Website kann keine E-Mails senden.
mail_failed = Die E-Mail konnte nicht gesendet werden. Prüfe die Adresse oder versuche es später wieder.
too_many_reports = Du hast schon 10 offene Meldungen.
not_a_moderator = Das können nur die Moderatoren dieser Website.
moderator_exempt = Gegen einen Moderator kann nur ein Admin vorgehen.
too_many_contacts = Du folgst zu vielen Personen oder blockierst zu viele. Entferne erst einige.
cannot_become_bot = Nur ein Konto ohne gewertete und ohne laufende Partien kann zum Bot werden.
too_many_tokens = Du hast schon 20 Tokens. Widerrufe erst eines.
unknown_push_service = Diese Website sendet nicht an den Push-Dienst deines Browsers. Der Betreiber kann ihn hinzufügen.
invalid_tournament = Eine Einstellung des Turniers ist ungültig.
too_many_tournaments = Du hast zu viele nicht beendete Turniere. Sage erst eines ab.
not_the_organiser = Das kann nur die Turnierleitung.
tournament_full = Dieses Turnier ist voll.
entries_closed = Die Anmeldung zu diesem Turnier ist geschlossen.
removed_from_tournament = Die Turnierleitung hat dich aus diesem Turnier entfernt.
too_few_players = Zum Start braucht ein Turnier mindestens zwei Spieler.
wrong_tournament_state = Das geht in dieser Phase des Turniers nicht.
unknown_puzzle = Dieses Rätsel gibt es nicht.
record_too_large = Die Notation ist zu groß. ({ $message })
not_a_hex_record = Das ist keine Hex-Notation. ({ $message })
unreadable_record = Die Notation ist nicht lesbar. ({ $message })
illegal_record = Die Notation verstößt gegen die Regeln. ({ $message })
not_an_admin = Das können nur die Admins dieser Website.
last_admin = Die Website braucht mindestens einen Admin.
invalid_setting = Diese Einstellung ist ungültig.
unreadable_picture = Das Bild ist nicht lesbar oder zu groß.
too_many_announcements = Es sind höchstens 5 Aushänge möglich.
not_a_teacher = Das kann nur eine Lehrkraft.
unknown_class = Diese Klasse gibt es nicht.
too_many_classes = Du hast zu viele Klassen.
class_full = Eine Klasse kann höchstens 200 Schüler haben.
unreadable_list = Die Liste ist nicht lesbar.
has_classes = Lösche erst deine Klassen.
invalid_lines = Diese Eventualzüge sind regelwidrig, oder es sind zu viele.
too_few_holidays = Deine restlichen Urlaubstage in diesem Jahr: { $left }.
unknown_study = Diese Studie gibt es nicht, oder sie ist privat.
not_your_study = Du kannst nur eigene Studien ändern.
study_changed = Anderswo wurde eine neuere Version dieser Studie gespeichert.
too_many_studies = Du hast zu viele Studien gespeichert. Lösche erst eine.
