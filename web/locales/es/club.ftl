### Machine-translated, and not yet read by a native speaker.

nav-club = Sobre el club
nav-class = Mi clase
nav-classes = Clases
nav-admin = Admin
nav-moderation = Moderación
nav-manage = Gestión
nav-reportsWait = Gestión. Denuncias pendientes: { $players }

contact = Contacto
houseRules = Normas del club
nothingYet = El club aún no ha escrito nada aquí.
dismiss = Cerrar este anuncio
membersOnly = Aquí solo juegan los miembros. Cualquiera puede mirar y aprender.
accountsOnly = Para jugar aquí hace falta una cuenta. Cualquiera puede mirar y aprender.
signUp = Registrarse
signInFirst = Entra con tu cuenta para ver esta página.
classAwaits = Aquí están tus tareas y tus compañeros.
teacherManages = Tu profe se encarga de esta cuenta y puede darte otra contraseña.
teacherOrganises = Tu profe organiza los torneos de tu clase.
noClassEvent = No hay ningún torneo previsto. Tu profe puede crear uno.
classEvent = Este es solo para tu clase. Los alumnos en línea quedan inscritos al momento, y los demás pueden inscribirse desde su página.

join-title = Únete a { $club }
join-action = Unirse
join-code = Código de acceso
join-ask =
    { $contact ->
        [null] El club se lo da a sus miembros.
       *[other] El club se lo da a sus miembros. Contacto: { $contact }
    }
join-accountFirst = Aquí solo juegan los miembros. Primero necesitas una cuenta y, después, el código de acceso del club.
join-wrongCode = Ese no es el código del club. Puede que haya cambiado.
join-joined = Ya eres miembro. ¡Te damos la bienvenida!
join-noCodeNeeded = No hace falta código para jugar aquí.

teaching-handicap = Ventaja para las negras
teaching-stones =
    { $stones ->
        [one] { $stones } piedra extra
       *[other] { $stones } piedras extra
    }
teaching-orStudy = O prepara cualquier posición en el [tablero de estudio](/study) e invita desde allí.
teaching-startsHere = La partida empieza aquí
teaching-inviteFromHere = Invitar a jugar desde aquí
