### Machine-translated, and not yet read by a native speaker.

fairPlay-title = Juego limpio: comparar con otros
fairPlay-player = Esta cuenta
fairPlay-peers = Otras de su rating
fairPlay-games = Partidas puntuadas
fairPlay-choices = Jugadas con alternativa real
fairPlay-matches = Iguales a las del motor
fairPlay-time = Tiempo típico por jugada
fairPlay-spread = Mitad central de los tiempos
fairPlay-seconds = { $seconds } s
fairPlay-pending =
    { $games ->
        [one] Al motor le queda { $games } partida por revisar.
       *[other] Al motor le quedan { $games } partidas por revisar.
    }
fairPlay-readings-few = Aún hay pocas jugadas para comparar.
fairPlay-readings-within = No coincide con el motor más que los demás, dentro del margen.
fairPlay-readings-above = Coincide con el motor más que los demás, por encima del margen.
fairPlay-caution = Es un indicio que debes valorar, y por sí solo no prueba nada. Quien juega bien o mejora rápido también coincide a menudo con el motor. Mira las partidas antes de decidir. Los márgenes (±) son intervalos del 95 % y se quedan algo cortos, porque las jugadas de una partida no son independientes.

title = Moderación
empty = No hay denuncias pendientes.
game = La partida
anyAccount = Cualquier cuenta, por nombre
find = Buscar
open = Abrir
openWhom = Abrir la cuenta de { $name }
sanctioned = Cuentas silenciadas o expulsadas
nobodySanctioned = No hay cuentas silenciadas ni expulsadas.
history = Historial

state-banned = Cuenta expulsada.
state-muted = Cuenta silenciada hasta el { $until }.
state-moderator = Solo un administrador puede sancionar a un moderador.
state-free = Cuenta sin silenciar ni expulsar.

ruling = Decisión
actions-dismiss = Descartar
actions-unmute = Quitar silencio
actions-unban = Readmitir
actions-mute = Silenciar
actions-rename = Renombrar
actions-refund = Devolver rating
actions-ban = Expulsar

hours = Horas
newName = Nuevo nombre
refundable =
    { $points ->
        [one] Sus rivales recuperarían { $points } punto de rating en total.
       *[other] Sus rivales recuperarían { $points } puntos de rating en total.
    }
reason = Motivo, que verá esta persona
refundReason = Motivo, que verán sus rivales
note = Nota, que solo ven los moderadores
banWhom = ¿Expulsar a { $name }?
banMeans = Sus partidas en curso se dan por perdidas, y eso no se puede deshacer. Se cierra su sesión, se ocultan sus mensajes y no podrá entrar hasta su readmisión.
reallyBan = Sí, expulsar
notBanned = No se expulsó a nadie.
log = Registro
emptyLog = No se ha tomado ninguna decisión.
operator = El operador
formerGuest = un antiguo invitado
told = Motivo dado:
noted = Nota:

entries-dismiss = { $by } descartó las denuncias sobre { $name }.
entries-mute = { $by } silenció a { $name } durante { $span }.
entries-unmute = { $by } le quitó el silencio a { $name }.
entries-rename =
    { $former ->
        [null] { $by } le cambió el nombre a { $name }.
       *[other] { $by } le cambió el nombre a { $name }, que se llamaba { $former }.
    }
entries-ban = { $by } expulsó a { $name }.
entries-unban = { $by } levantó la expulsión de { $name }.
entries-refund =
    { $points ->
        [one] { $by } devolvió { $points } punto de rating a quienes perdieron contra { $name }.
       *[other] { $by } devolvió { $points } puntos de rating a quienes perdieron contra { $name }.
    }
entries-appoint = { $by } dio el rol de moderador a { $name }.
entries-demote = { $by } quitó el rol de moderador a { $name }.
entries-left =
    { $reports ->
        [one] Alguien eliminó su cuenta con { $reports } denuncia pendiente en su contra.
       *[other] Alguien eliminó su cuenta con { $reports } denuncias pendientes en su contra.
    }
entries-other = { $by } tomó la decisión «{ $action }» sobre { $name }.
