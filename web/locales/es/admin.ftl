### Machine-translated, and not yet read by a native speaker.

sections-settings = Ajustes
sections-announcements = Anuncios
sections-access = Quién juega
sections-members = Miembros
sections-overview = Resumen
sections-log = Registro

claim-title = Haz de este sitio el de tu club
claim-accountFirst = Con este enlace pasas a administrar el sitio. Primero necesitas una cuenta.
claim-done = Ahora administras este sitio.
claim-spent = Este enlace ya no funciona. Puede que el sitio ya tenga administrador.

settings-club = Tu club
settings-look = Color e idioma
settings-fields-name = Nombre del club
settings-fields-welcome = Texto de bienvenida
settings-fields-contact = Contacto
settings-fields-house_rules = Normas del club
settings-fields-accent = Color principal
settings-fields-language = Idioma predeterminado
settings-fields-lobby_chat = Chat general
settings-fields-leaderboard = Mínimo para el ranking
settings-hints-name = Sale en la cabecera, en los correos y en las vistas previas de enlaces.
settings-hints-welcome = Una o dos líneas para la página de inicio.
settings-hints-contact = Cómo contactarte; por ejemplo, una dirección de correo.
settings-hints-house_rules = Se muestran con el contacto en «Sobre el club».
settings-hints-accent = Para botones y enlaces. Se aclara u oscurece donde costaría leerlo.
settings-hints-language = Para visitantes cuyo navegador no prefiere ninguno de los idiomas del sitio.
settings-hints-lobby_chat = Un chat en la página de inicio para todas las cuentas. Los alumnos nunca lo ven.
settings-flagWins = El sitio se inició con --site-name, que tiene prioridad. Inícialo sin esa opción para elegir el nombre aquí.
settings-ownAccent = Usar el verde estándar
settings-save = Guardar
settings-saved = Guardado. Ya lo ven todos.
settings-check = El campo «{ $label }» es demasiado largo o tiene caracteres no permitidos.

threshold-means = Lo que hace falta para entrar en el ranking. Un club pequeño quizá prefiera menos de 20 partidas contra 5 personas.
threshold-games = Partidas puntuadas
threshold-opponents = Rivales distintos
threshold-save = Fijar el mínimo
threshold-tooManyOpponents = No puede haber más rivales que partidas.

logo-title = Logo
logo-current = El logo actual
logo-choose = Elegir imagen
logo-remove = Quitar
logo-hint = O arrastra una aquí, mejor si es cuadrada. También será el icono de la aplicación instalada.

announcements-add = Nuevo anuncio
announcements-text = Texto
announcements-hint = Se muestra en la página de inicio. Hasta 300 caracteres.
announcements-lastDay = Último día
announcements-post = Publicar
announcements-posted = Ya está en la página de inicio.
announcements-showing = Visibles ahora
announcements-until = Hasta el { $date }
announcements-end = Retirar

access-choices-open = Cualquiera
access-choices-accounts = Solo con cuenta
access-choices-members = Solo miembros
access-hints-open = Los invitados pueden jugar sin registrarse.
access-hints-accounts = Cualquiera que se haya registrado.
access-hints-members = Quienes tengan el código de acceso o a quienes admitas. Docentes y alumnos pueden jugar siempre.
access-anyoneWatches = Cualquiera puede seguir mirando, aprendiendo y resolviendo problemas.
access-handOut = Da a los miembros este código, o el enlace que lo incluye.
access-replace = Crear otro código
access-reallyReplace = Cambiar el código
access-replaceMeans = El código anterior y su enlace dejan de funcionar. Quienes ya se unieron siguen siendo miembros.

members-search = Buscar por nombre
members-total =
    { $accounts ->
        [one] { $accounts } cuenta, sin contar alumnos
       *[other] { $accounts } cuentas, sin contar alumnos
    }
members-roles-admin = Administrador
members-roles-moderator = Moderador
members-roles-teacher = Docente
members-roles-member = Miembro
members-hints-admin = Gestiona el sitio y puede hacer todo lo que hay aquí.
members-hints-moderator = Lee las denuncias y puede silenciar o expulsar.
members-hints-teacher = Crea clases y cuentas para alumnos.
members-hints-member = Puede jugar cuando el sitio es solo para miembros.
members-classesPass = Si tiene clases, pasarán a ser tuyas.
members-banned = Cuenta expulsada
members-joined = Registro: { $date }
members-seen = Última visita: { $date }
members-edit = Editar
members-editWhom = Editar a { $name }
members-lockedOut = ¿No puede entrar?
members-makeCode = Crear código de recuperación
members-codeMeans = Da este código o el enlace solo a { $name }. Sirve una vez, durante un día, para elegir otra contraseña.

activity-title = Los últimos { $days } días
activity-measures-games = Partidas entre personas
activity-measures-bot_games = Partidas con bots
activity-measures-players = Máximo de jugadores en un día
activity-measures-sign_ups = Cuentas nuevas
activity-peak = Máximo: { $most }, el { $day }
activity-nothing = Aún nada

health-title = Estado del sitio
health-running =
    { $servers ->
        [one] El sitio funciona con normalidad.
       *[other] Los { $servers } servidores funcionan.
    }
health-nodesAway = No hay conexión con { $away } de { $servers } servidores. Avisa a quien los gestiona.
health-botsQuick = Los bots responden a buen ritmo.
health-botsSlow =
    { $moves ->
        [one] Los bots van lentos: hay { $moves } jugada en espera.
       *[other] Los bots van lentos: hay { $moves } jugadas en espera.
    }
health-backup = Se descargó una copia de seguridad el { $date }.
health-oldBackup = La última copia de seguridad se descargó el { $date }. Es hora de hacer otra.
health-noBackup = Aún no se ha descargado aquí ninguna copia de seguridad.
health-https = El sitio tiene una dirección segura (HTTPS).
health-noHttps = El sitio no tiene una dirección segura (HTTPS), así que los teléfonos no pueden instalarlo ni recibir notificaciones.
health-mail = El sitio puede enviar correo.
health-noMail = El sitio no envía correo. Si alguien olvida su contraseña, créale un código de recuperación en Miembros.
health-facts = Versión { $version } · { $megabytes } MB de datos

backup-title = Copia de seguridad
backup-means = Un archivo con todas las cuentas y partidas. Contiene datos privados, como los nombres reales de los alumnos, así que guárdalo bien.
backup-download = Descargar copia
backup-done = La copia está en tus descargas.

advantage-title = Cuánto vale la primera jugada
advantage-record =
    Las negras han ganado { $wins } de { $games ->
        [one] { $games } partida puntuada
       *[other] { $games } partidas puntuadas
    }.
advantage-fitted = Según eso, la primera jugada vale { $points } puntos de rating, con un margen de { $margin }.
advantage-tooFew = Para calcularlo en tu club hacen falta 30 partidas puntuadas, con victorias de ambos colores.
advantage-inUse = Ahora el rating la valora en { $points } puntos.

log-title = Qué han hecho los administradores
log-operator = Desde la línea de comandos
log-comma = ,{ " " }
log-actions-claim = Asumió la administración del sitio
log-actions-settings = Cambió: { $what }
log-actions-logo = Puso el logo
log-actions-remove_logo = Quitó el logo
log-actions-join_code = Creó un nuevo código de acceso
log-actions-announce = Anunció «{ $text }»
log-actions-end_announcement =
    { $text ->
        [null] Retiró un anuncio
       *[other] Retiró un anuncio: «{ $text }»
    }
log-actions-grant = Dio un rol a { $whom }: { $roles }
log-actions-revoke = Quitó un rol a { $whom }: { $roles }
log-actions-recovery_code = Creó un código de recuperación para { $whom }
log-actions-backup = Descargó una copia de seguridad
