### Machine-translated, and not yet read by a native speaker.

malformed_json = La requête n’est pas du JSON valide.
unknown_type = Le site ne connaît pas ce type de message. Rechargez la page.
invalid_message = Un champ du message est absent ou incorrect.
message_too_large = C’est trop volumineux pour être envoyé.
rate_limited =
    { $wait ->
        [null] Trop de tentatives. Réessayez plus tard.
       *[other] Trop de tentatives. Réessayez { $wait }.
    }
too_many_connections = Trop de connexions sont ouvertes. Fermez d’abord quelques onglets.
site_full = Le site est complet. Réessayez plus tard.
not_signed_in = Vous n’avez pas ouvert de session.
unavailable = Le site n’a pas accès à sa base de données. Rien n’est perdu. Réessayez dans un instant.
unknown_game = Cette partie n’existe pas. Vérifiez que le lien est complet.
not_a_player = Vous ne jouez pas dans cette partie.
not_your_turn = Ce n’est pas à vous de jouer.
stale_move = La position a changé : ce coup n’a pas été joué.
invalid_cell = Une case se note par une lettre de colonne et un numéro de rangée, comme f6.
cell_off_board = Cette case est hors du plateau.
cell_occupied = Cette case est déjà occupée.
game_finished = La partie est terminée.
game_not_finished = La partie n’est pas encore terminée.
too_late_to_abort = Cette partie ne peut plus être annulée. Vous pouvez abandonner.
nothing_to_claim = On ne peut réclamer la victoire que si l’adversaire a quitté une partie à la pendule.
claim_too_early = Votre adversaire a encore le temps de revenir.
not_a_bot_game = Ce n’est possible que dans une partie contre l’ordinateur.
nothing_to_undo = Vous n’avez aucun coup à reprendre.
rematch_started = La revanche a déjà commencé.
invalid_clock = Cette cadence n’est pas proposée.
invalid_level = Les niveaux de l’ordinateur vont de 1 à 8.
account_required = Il faut un compte pour cela.
already_playing = Vous avez une partie en cours avec quelqu’un. Terminez-la d’abord.
opponent_busy = Votre adversaire joue une autre partie. Réessayez quand elle sera finie.
opponent_gone = Votre adversaire a quitté le site.
queue_paused =
    { $wait ->
        [null] Vous avez annulé ou quitté plusieurs parties aujourd’hui : l’appariement est suspendu. Réessayez plus tard. Vous pouvez toujours jouer contre un ami ou l’ordinateur.
       *[other] Vous avez annulé ou quitté plusieurs parties aujourd’hui : l’appariement est suspendu. Réessayez { $wait }. Vous pouvez toujours jouer contre un ami ou l’ordinateur.
    }
unknown_player = Aucun compte ne porte ce nom.
text_too_long =
    { $most ->
        [null] Ce texte est trop long.
       *[other] Ce texte est trop long. La limite est de { $most } caractères.
    }
presets_only = Les invités, les élèves et leurs adversaires ne peuvent envoyer que les phrases toutes faites.
chat_too_fast = Vous écrivez trop vite. Attendez quelques secondes.
chat_full = Ce chat a atteint sa limite de messages.
muted =
    { $wait ->
        [null] Un modérateur vous a retiré l’accès au chat. Réessayez plus tard.
       *[other] Un modérateur vous a retiré l’accès au chat. Réessayez { $wait }.
    }
banned =
    { $reason ->
        [null] Un modérateur a banni ce compte.
       *[other] Un modérateur a banni ce compte. Motif : { $reason }
    }
unknown_invite = Cette invitation n’existe pas. Vérifiez que le lien est complet.
no_courtesies = Ce n’est possible que dans une partie amicale avec une personne.
takeback_asked = Une reprise de coup a déjà été demandée dans cette position.
no_takeback_asked = Aucune demande de reprise de coup n’attend votre réponse.
enough_time = Votre adversaire ne peut pas recevoir plus de temps.
invite_declined = Ce défi a été refusé.
already_challenged = Votre dernier défi à cette personne est encore ouvert, ou a été refusé il y a moins d’une minute.
blocked = L’un de vous a bloqué l’autre.
bot_account = Un compte de bot ne joue que sur défi ou sur invitation.
invite_used = Quelqu’un d’autre a accepté cette invitation.
invite_cancelled = Cette invitation a été annulée.
invite_expired = Cette invitation a expiré.
own_invite = C’est votre propre invitation. Envoyez son lien à un ami.
not_your_invite = Cette invitation ne vient pas de vous et ne vous est pas destinée.
in_live_game = Le moteur ne peut ni vous aider ni vous affronter avant la fin de votre partie avec une personne.
position_in_play = Une partie classée en est à cette position : le moteur ne s’en mêle donc pas.
engine_busy = Le moteur est occupé. Réessayez dans un instant.
engine_failed = Le moteur a échoué sur cette position. La cause figure dans le journal du site.
no_rematch = Cette partie n’a pas de revanche.
unknown_tournament = Ce tournoi n’existe pas. Vérifiez que le lien est complet.
invalid_position = Cette position est contraire aux règles.
members_only = Seuls les membres peuvent jouer et discuter sur ce site.
pupil_account = Un compte d’élève ne peut pas faire cela.
outside_class = Un élève ne peut pas jouer contre quelqu’un d’extérieur à la classe.
lobby_chat_off = Un admin a désactivé le chat du salon.
too_many_invites = Vous avez trop d’invitations ouvertes. Annulez-en une d’abord.
too_many_games = Vous avez trop de parties en cours. Terminez-en une d’abord.
too_many_watched = Cette page suit trop de parties à la fois.
request_too_slow = La requête a été envoyée trop lentement. Réessayez.
foreign_origin = La requête vient d’un autre site. Si ce site est derrière un proxy, son hébergeur doit définir --public-url.
not_found = Il n’y a rien à cette adresse.
method_not_allowed = Cette adresse n’accepte pas cette méthode.
not_a_websocket = Cette adresse n’accepte que les connexions WebSocket.
invalid_body = Un champ de la requête est absent ou incorrect.
invalid_query = La recherche contient une valeur incorrecte.
invalid_name = Un nom compte de 2 à 24 caractères et commence par une lettre ou un chiffre. Il peut contenir des lettres, des chiffres, des espaces et _ - . '
name_taken = Ce nom est déjà pris.
name_look_alike = Ce nom ressemble trop à celui d’un autre joueur.
name_reserved = Ce nom ressemble à celui d’un invité, d’un bot ou du site. Choisissez-en un autre.
password_too_short = Un mot de passe doit compter au moins 10 caractères.
password_too_long = Ce mot de passe est trop long.
password_too_common = Ce mot de passe est trop courant ou trop régulier, donc facile à deviner.
wrong_password = Le nom ou le mot de passe est incorrect.
wrong_code = Ce code ou ce lien est incorrect, a déjà servi ou a expiré.
invalid_email = Ce n’est pas une adresse e-mail.
mail_not_set_up = Ce site ne peut pas envoyer d’e-mails.
mail_failed = L’e-mail n’a pas pu être envoyé. Vérifiez l’adresse ou réessayez plus tard.
too_many_reports = Vous avez déjà 10 signalements en attente.
not_a_moderator = Seuls les modérateurs du site peuvent faire cela.
moderator_exempt = Seul un admin peut sanctionner un modérateur.
too_many_contacts = Vous suivez ou bloquez trop de personnes. Retirez-en d’abord.
cannot_become_bot = Seul un compte sans partie classée ni partie en cours peut devenir un bot.
too_many_tokens = Vous avez déjà 20 jetons. Révoquez-en un d’abord.
unknown_push_service = Ce site n’envoie rien au service de notifications de votre navigateur. Son hébergeur peut l’ajouter.
invalid_tournament = Un des réglages du tournoi n’est pas valide.
too_many_tournaments = Vous avez trop de tournois non terminés. Annulez-en un d’abord.
not_the_organiser = Seul l’organisateur du tournoi peut faire cela.
tournament_full = Ce tournoi est complet.
entries_closed = Les inscriptions à ce tournoi sont closes.
removed_from_tournament = L’organisateur a mis fin à votre participation à ce tournoi.
too_few_players = Il faut au moins deux joueurs pour lancer un tournoi.
wrong_tournament_state = Ce n’est pas possible à ce stade du tournoi.
unknown_puzzle = Ce problème n’existe pas.
record_too_large = Le relevé est trop volumineux. ({ $message })
not_a_hex_record = Ce n’est pas un relevé de partie de Hex. ({ $message })
unreadable_record = Le relevé est illisible. ({ $message })
illegal_record = Le relevé est contraire aux règles. ({ $message })
not_an_admin = Seuls les admins du site peuvent faire cela.
last_admin = Il faut au moins un admin au site.
invalid_setting = Ce réglage n’est pas valide.
unreadable_picture = L’image est illisible ou trop grande.
too_many_announcements = Il peut y avoir 5 annonces au plus.
not_a_teacher = Seul un enseignant peut faire cela.
unknown_class = Cette classe n’existe pas.
too_many_classes = Vous avez trop de classes.
class_full = Une classe compte 200 élèves au plus.
unreadable_list = La liste est illisible.
has_classes = Supprimez d’abord vos classes.
invalid_lines = Ces coups conditionnels sont contraires aux règles, ou trop nombreux.
too_few_holidays = Jours de congé qui vous restent cette année : { $left }.
unknown_study = Cette étude n’existe pas, ou elle est privée.
not_your_study = Une étude ne peut être modifiée que par son propriétaire.
study_changed = Une version plus récente de cette étude a été enregistrée ailleurs.
too_many_studies = Vous avez enregistré trop d’études. Supprimez-en une d’abord.
