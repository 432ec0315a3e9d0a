### Machine-translated, and not yet read by a native speaker.

malformed_json = Żądanie nie jest poprawnym JSON-em.
unknown_type = Serwis nie zna tego rodzaju wiadomości. Odśwież stronę.
invalid_message = W wiadomości brakuje pola lub jest ono błędne.
message_too_large = To jest za duże, by je wysłać.

rate_limited =
    { $wait ->
        [null] Za dużo prób. Spróbuj ponownie później.
       *[other] Za dużo prób. Spróbuj ponownie { $wait }.
    }

too_many_connections = Za dużo otwartych połączeń. Najpierw zamknij kilka kart.
site_full = Serwis jest przepełniony. Spróbuj ponownie później.
not_signed_in = Nie zalogowano cię.
unavailable = Serwis nie może połączyć się z bazą danych. Nic nie przepadło. Spróbuj za chwilę.
unknown_game = Nie ma takiej partii. Sprawdź, czy masz cały link.
not_a_player = Nie grasz w tej partii.
not_your_turn = To nie twój ruch.
stale_move = Pozycja się zmieniła, więc ten ruch nie został zagrany.
invalid_cell = Pole to litera kolumny i numer rzędu, np. f6.
cell_off_board = To pole leży poza planszą.
cell_occupied = Na tym polu leży już kamień.
game_finished = Partia się skończyła.
game_not_finished = Partia jeszcze się nie skończyła.
too_late_to_abort = Tej partii nie można już anulować. Możesz się poddać.
nothing_to_claim = Wygranej można zażądać tylko wtedy, gdy przeciwnik opuścił partię z zegarem.
claim_too_early = Przeciwnik ma jeszcze czas na powrót.
not_a_bot_game = To możliwe tylko w partii z komputerem.
nothing_to_undo = Nie masz ruchu do cofnięcia.
rematch_started = Rewanż już się zaczął.
invalid_clock = To tempo gry nie jest dostępne.
invalid_level = Komputer ma poziomy od 1 do 8.
account_required = Do tego potrzebne jest konto.
already_playing = Grasz już partię z inną osobą. Najpierw ją dokończ.
opponent_busy = Przeciwnik gra inną partię. Spróbuj, gdy ją skończy.
opponent_gone = Przeciwnik opuścił serwis.

queue_paused =
    { $wait ->
        [null] Masz dziś kilka anulowanych lub opuszczonych partii, więc dobieranie przeciwników jest wstrzymane. Spróbuj ponownie później. Nadal możesz grać ze znajomym lub z komputerem.
       *[other] Masz dziś kilka anulowanych lub opuszczonych partii, więc dobieranie przeciwników jest wstrzymane. Spróbuj ponownie { $wait }. Nadal możesz grać ze znajomym lub z komputerem.
    }

unknown_player = Nie ma konta o takiej nazwie.

text_too_long =
    { $most ->
        [null] Ten tekst jest za długi.
       *[other] Ten tekst jest za długi. Limit znaków: { $most }.
    }

presets_only = Goście, uczniowie i przeciwnicy uczniów mogą wysyłać tylko gotowe zwroty.
chat_too_fast = Piszesz za szybko. Odczekaj kilka sekund.
chat_full = Ten czat osiągnął limit wiadomości.

muted =
    { $wait ->
        [null] Moderator cię wyciszył. Spróbuj ponownie później.
       *[other] Moderator cię wyciszył. Spróbuj ponownie { $wait }.
    }

banned =
    { $reason ->
        [null] Moderator zbanował to konto.
       *[other] Moderator zbanował to konto. Powód: { $reason }
    }

unknown_invite = Nie ma takiego zaproszenia. Sprawdź, czy masz cały link.
no_courtesies = To możliwe tylko w partii towarzyskiej z inną osobą.
takeback_asked = W tej pozycji proszono już o cofnięcie.
no_takeback_asked = Żadna prośba o cofnięcie nie czeka na twoją odpowiedź.
enough_time = Przeciwnikowi nie można dodać więcej czasu.
invite_declined = To wyzwanie zostało odrzucone.
already_challenged = Twoje ostatnie wyzwanie dla tego gracza wciąż czeka lub odrzucono je mniej niż minutę temu.
blocked = Jedno z was zablokowało drugie.
bot_account = Konto bota gra tylko przez wyzwanie lub zaproszenie.
invite_used = Ktoś inny przyjął już to zaproszenie.
invite_cancelled = To zaproszenie zostało anulowane.
invite_expired = To zaproszenie wygasło.
own_invite = To twoje własne zaproszenie. Wyślij link znajomemu.
not_your_invite = To zaproszenie nie jest ani od ciebie, ani dla ciebie.
in_live_game = Silnik nie może ci pomagać ani z tobą grać, dopóki trwa twoja partia z inną osobą.
position_in_play = Ta pozycja jest teraz na planszy w partii rankingowej, więc silnik jej nie oceni.
engine_busy = Silnik jest zajęty. Spróbuj za chwilę.
engine_failed = W tej pozycji wystąpił błąd silnika. Przyczyna jest w dzienniku serwisu.
no_rematch = Ta partia nie ma rewanżu.
unknown_tournament = Nie ma takiego turnieju. Sprawdź, czy masz cały link.
invalid_position = Ta pozycja jest niezgodna z zasadami.
members_only = W tym serwisie grać i pisać na czacie mogą tylko członkowie.
pupil_account = Z konta ucznia nie można tego zrobić.
outside_class = Uczeń nie może grać z kimś spoza klasy.
lobby_chat_off = Administrator wyłączył czat ogólny.
too_many_invites = Masz za dużo otwartych zaproszeń. Najpierw któreś anuluj.
too_many_games = Masz za dużo niedokończonych partii. Najpierw którąś dokończ.
too_many_watched = Ta strona śledzi za dużo partii naraz.
request_too_slow = Żądanie było wysyłane zbyt wolno. Spróbuj ponownie.
foreign_origin = Żądanie przyszło z innej witryny. Jeśli serwis działa za proxy, jego operator musi ustawić --public-url.
not_found = Pod tym adresem nic nie ma.
method_not_allowed = Ten adres nie obsługuje tej metody.
not_a_websocket = Ten adres przyjmuje tylko połączenia WebSocket.
invalid_body = W żądaniu brakuje pola lub jest ono błędne.
invalid_query = Wyszukiwanie zawiera błędną wartość.
invalid_name = Nazwa ma od 2 do 24 znaków i zaczyna się literą lub cyfrą. Może zawierać litery, cyfry, spacje oraz _ - . '
name_taken = Ta nazwa jest zajęta.
name_look_alike = Ta nazwa zbyt przypomina nazwę innego gracza.
name_reserved = Ta nazwa wygląda jak nazwa gościa, bota lub serwisu. Wybierz inną.
password_too_short = Hasło musi mieć co najmniej 10 znaków.
password_too_long = To hasło jest za długie.
password_too_common = To hasło jest zbyt popularne lub schematyczne i łatwo je odgadnąć.
wrong_password = Błędna nazwa lub hasło.
wrong_code = Ten kod lub link jest błędny, został już użyty albo wygasł.
invalid_email = To nie jest adres e-mail.
mail_not_set_up = Ten serwis nie może wysyłać e-maili.
mail_failed = Nie udało się wysłać e-maila. Sprawdź adres lub spróbuj później.
too_many_reports = Masz już 10 oczekujących zgłoszeń.
not_a_moderator = Mogą to zrobić tylko moderatorzy serwisu.
moderator_exempt = Tylko administrator może ukarać moderatora.
too_many_contacts = Obserwujesz lub blokujesz za dużo osób. Najpierw kilka usuń.
cannot_become_bot = Botem może zostać tylko konto bez partii rankingowych i bez trwającej partii.
too_many_tokens = Masz już 20 tokenów. Najpierw któryś unieważnij.
unknown_push_service = Serwis nie obsługuje usługi powiadomień twojej przeglądarki. Jego operator może ją dodać.
invalid_tournament = Jedno z ustawień turnieju jest nieprawidłowe.
too_many_tournaments = Masz za dużo niezakończonych turniejów. Najpierw któryś odwołaj.
not_the_organiser = Może to zrobić tylko organizator turnieju.
tournament_full = W tym turnieju nie ma już miejsc.
entries_closed = Zapisy do tego turnieju są zamknięte.
removed_from_tournament = Organizator usunął cię z tego turnieju.
too_few_players = Do rozpoczęcia turnieju potrzeba co najmniej dwóch graczy.
wrong_tournament_state = Na tym etapie turnieju to niemożliwe.
unknown_puzzle = Nie ma takiego zadania.
record_too_large = Zapis jest za duży. ({ $message })
not_a_hex_record = To nie jest zapis partii Hexa. ({ $message })
unreadable_record = Nie można odczytać zapisu. ({ $message })
illegal_record = Zapis jest niezgodny z zasadami. ({ $message })
not_an_admin = Mogą to zrobić tylko administratorzy serwisu.
last_admin = Serwis musi mieć co najmniej jednego administratora.
invalid_setting = To ustawienie jest nieprawidłowe.
unreadable_picture = Obrazu nie można odczytać lub jest za duży.
too_many_announcements = Ogłoszeń może być najwyżej 5.
not_a_teacher = Może to zrobić tylko nauczyciel.
unknown_class = Nie ma takiej klasy.
too_many_classes = Masz za dużo klas.
class_full = Klasa może mieć najwyżej 200 uczniów.
unreadable_list = Nie można odczytać listy.
has_classes = Najpierw usuń swoje klasy.
invalid_lines = Te ruchy warunkowe są niezgodne z zasadami lub jest ich za dużo.
too_few_holidays = Dni urlopu, które zostały ci w tym roku: { $left }.
unknown_study = Nie ma takiego opracowania lub jest ono prywatne.
not_your_study = Opracowanie może zmieniać tylko jego właściciel.
study_changed = W innym miejscu zapisano nowszą wersję tego opracowania.
too_many_studies = Masz za dużo zapisanych opracowań. Najpierw któreś usuń.
