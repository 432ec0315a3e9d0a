### Machine-translated, and not yet read by a native speaker.

malformed_json = La richiesta non è JSON valido.
unknown_type = Il sito non conosce questo tipo di messaggio. Ricarica la pagina.
invalid_message = Nel messaggio un campo manca o è errato.
message_too_large = È troppo grande per l’invio.
rate_limited =
    { $wait ->
        [null] Troppi tentativi. Riprova più tardi.
       *[other] Troppi tentativi. Riprova { $wait }.
    }
too_many_connections = Ci sono troppe connessioni aperte. Prima chiudi qualche scheda.
site_full = Il sito è al completo. Riprova più tardi.
not_signed_in = Non hai eseguito l’accesso.
unavailable = Il sito non raggiunge il suo database. Non si è perso nulla. Riprova tra un momento.
unknown_game = Questa partita non esiste. Controlla che il link sia completo.
not_a_player = Non giochi in questa partita.
not_your_turn = Non tocca a te.
stale_move = La posizione è cambiata, quindi la mossa non è stata giocata.
invalid_cell = Una casella si indica con la lettera della colonna e il numero della riga, come f6.
cell_off_board = Questa casella è fuori dal tavoliere.
cell_occupied = Questa casella è già occupata.
game_finished = La partita è finita.
game_not_finished = La partita non è ancora finita.
too_late_to_abort = Questa partita non si può più annullare. Puoi abbandonare.
nothing_to_claim = Si può reclamare la vittoria solo se l’avversario ha lasciato una partita a tempo.
claim_too_early = L’avversario ha ancora tempo per tornare.
not_a_bot_game = È possibile solo in una partita contro il computer.
nothing_to_undo = Non hai mosse da ritirare.
rematch_started = La rivincita è già iniziata.
invalid_clock = Questa cadenza non è disponibile.
invalid_level = I livelli del computer vanno da 1 a 8.
account_required = Serve un account.
already_playing = Hai una partita in corso con una persona. Prima finiscila.
opponent_busy = L’avversario sta giocando un’altra partita. Riprova quando sarà finita.
opponent_gone = L’avversario ha lasciato il sito.
queue_paused =
    { $wait ->
        [null] Oggi hai annullato o lasciato diverse partite, quindi l’abbinamento è sospeso. Riprova più tardi. Puoi comunque giocare con un amico o con il computer.
       *[other] Oggi hai annullato o lasciato diverse partite, quindi l’abbinamento è sospeso. Riprova { $wait }. Puoi comunque giocare con un amico o con il computer.
    }
unknown_player = Nessun account ha questo nome.
text_too_long =
    { $most ->
        [null] Il testo è troppo lungo.
       *[other] Il testo è troppo lungo. Può avere al massimo { $most } caratteri.
    }
presets_only = Gli ospiti, gli alunni e i loro avversari possono inviare solo le frasi pronte.
chat_too_fast = Scrivi troppo in fretta. Aspetta qualche secondo.
chat_full = Questa chat ha raggiunto il limite di messaggi.
muted =
    { $wait ->
        [null] Un moderatore ha silenziato il tuo account. Riprova più tardi.
       *[other] Un moderatore ha silenziato il tuo account. Riprova { $wait }.
    }
banned =
    { $reason ->
        [null] Un moderatore ha bandito questo account.
       *[other] Un moderatore ha bandito questo account. Motivo: { $reason }
    }
unknown_invite = Questo invito non esiste. Controlla che il link sia completo.
no_courtesies = È possibile solo in un’amichevole con una persona.
takeback_asked = In questa posizione il ritiro della mossa è già stato chiesto.
no_takeback_asked = Nessuna richiesta di ritiro della mossa attende la tua risposta.
enough_time = Non si può dare altro tempo all’avversario.
invite_declined = Questa sfida è stata rifiutata.
already_challenged = La tua ultima sfida a questa persona è ancora aperta, o è stata rifiutata meno di un minuto fa.
blocked = Uno di voi ha bloccato l’altro.
bot_account = Un account bot gioca solo su sfida o su invito.
invite_used = Qualcun altro ha accettato questo invito.
invite_cancelled = Questo invito è stato annullato.
invite_expired = Questo invito è scaduto.
own_invite = Questo invito è tuo. Manda il link a un amico.
not_your_invite = Questo invito non è tuo e non è per te.
in_live_game = Il motore non può aiutarti né giocare con te finché non finisce la tua partita con una persona.
position_in_play = Una partita classificata è ora in questa posizione, quindi il motore ne resta fuori.
engine_busy = Il motore è occupato. Riprova tra un momento.
engine_failed = Il motore ha avuto un errore in questa posizione. La causa è nel log del sito.
no_rematch = Questa partita non ha una rivincita.
unknown_tournament = Questo torneo non esiste. Controlla che il link sia completo.
invalid_position = Questa posizione è contro le regole.
members_only = Su questo sito solo i soci possono giocare e usare la chat.
pupil_account = L’account di un alunno non può farlo.
outside_class = Un alunno non può giocare con chi è fuori dalla classe.
lobby_chat_off = Un admin ha disattivato la chat della sala.
too_many_invites = Hai troppi inviti aperti. Prima annullane uno.
too_many_games = Hai troppe partite in corso. Prima finiscine una.
too_many_watched = Questa pagina segue troppe partite insieme.
request_too_slow = La richiesta è stata inviata troppo lentamente. Riprova.
foreign_origin = La richiesta viene da un altro sito. Se questo sito è dietro un proxy, chi lo ospita deve impostare --public-url.
not_found = A questo indirizzo non c’è niente.
method_not_allowed = Questo indirizzo non accetta quel metodo.
not_a_websocket = Questo indirizzo accetta solo connessioni WebSocket.
invalid_body = Nella richiesta un campo manca o è errato.
invalid_query = La ricerca contiene un valore errato.
invalid_name = Un nome ha da 2 a 24 caratteri e inizia con una lettera o una cifra. Può contenere lettere, cifre, spazi e _ - . '
name_taken = Questo nome è già in uso.
name_look_alike = Questo nome somiglia troppo a quello di un altro giocatore.
name_reserved = Questo nome somiglia a quello di un ospite, di un bot o del sito. Scegline un altro.
password_too_short = Una password deve avere almeno 10 caratteri.
password_too_long = Questa password è troppo lunga.
password_too_common = Questa password è troppo comune o troppo regolare, quindi facile da indovinare.
wrong_password = Il nome o la password non sono corretti.
wrong_code = Il codice o il link è errato, già usato o scaduto.
invalid_email = Questo non è un indirizzo email.
mail_not_set_up = Questo sito non può inviare email.
mail_failed = Impossibile inviare l’email. Controlla l’indirizzo o riprova più tardi.
too_many_reports = Hai già 10 segnalazioni in attesa.
not_a_moderator = Possono farlo solo i moderatori del sito.
moderator_exempt = Solo un admin può agire contro un moderatore.
too_many_contacts = Segui o blocchi troppe persone. Prima rimuovine qualcuna.
cannot_become_bot = Può diventare un bot solo un account senza partite classificate e senza partite in corso.
too_many_tokens = Hai già 20 token. Prima revocane uno.
unknown_push_service = Questo sito non invia al servizio di notifiche del tuo browser. Chi lo ospita può aggiungerlo.
invalid_tournament = Una delle impostazioni del torneo non è valida.
too_many_tournaments = Hai troppi tornei non conclusi. Prima annullane uno.
not_the_organiser = Può farlo solo chi organizza il torneo.
tournament_full = Questo torneo è al completo.
entries_closed = Le iscrizioni a questo torneo sono chiuse.
removed_from_tournament = L’organizzatore ti ha escluso da questo torneo.
too_few_players = Per iniziare un torneo servono almeno due giocatori.
wrong_tournament_state = Non è possibile in questa fase del torneo.
unknown_puzzle = Questo problema non esiste.
record_too_large = La trascrizione è troppo grande. ({ $message })
not_a_hex_record = Questa non è la trascrizione di una partita di Hex. ({ $message })
unreadable_record = Impossibile leggere la trascrizione. ({ $message })
illegal_record = La trascrizione è contro le regole. ({ $message })
not_an_admin = Possono farlo solo gli admin del sito.
last_admin = Al sito serve almeno un admin.
invalid_setting = Questa impostazione non è valida.
unreadable_picture = L’immagine è illeggibile o troppo grande.
too_many_announcements = Possono esserci al massimo 5 avvisi.
not_a_teacher = Può farlo solo un insegnante.
unknown_class = Questa classe non esiste.
too_many_classes = Hai troppe classi.
class_full = Una classe può avere al massimo 200 alunni.
unreadable_list = Impossibile leggere l’elenco.
has_classes = Prima elimina le tue classi.
invalid_lines = Queste mosse condizionali sono contro le regole, o sono troppe.
too_few_holidays = Giorni di vacanza che ti restano quest’anno: { $left }.
unknown_study = Questo studio non esiste, oppure è privato.
not_your_study = Uno studio può essere modificato solo dal proprietario.
study_changed = Una versione più recente di questo studio è stata salvata altrove.
too_many_studies = Hai salvato troppi studi. Prima eliminane uno.
