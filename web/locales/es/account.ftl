### Machine-translated, and not yet read by a native speaker.

entry-signUpForRanked = Regístrate para jugar partidas puntuadas
entry-allItTakes = Bastan un nombre y una contraseña. Conservas las partidas que ya jugaste.
entry-name = Nombre
entry-nameHint = De 2 a 24 letras o cifras, en cualquier idioma.
entry-password = Contraseña
entry-show = Mostrar
entry-hide = Ocultar
entry-newPassword = Nueva contraseña
entry-passwordHint = Al menos 10 caracteres. Unas cuantas palabras sirven.
entry-haveAccount = ¿Ya tienes cuenta?
entry-signedInAs = Entraste como { $name }
entry-signOutFirst = Para crear otra cuenta, primero cierra la sesión.
entry-recovered = Ya tienes tu nueva contraseña y la sesión iniciada.
entry-forgot = ¿Olvidaste tu contraseña?
entry-recover = Elige una nueva contraseña
entry-setPassword = Guardar contraseña
entry-code = Código de recuperación
entry-codeHint = Uno de los códigos que recibiste al registrarte. Quien administra el sitio puede darte otro.
entry-byMail = O recibe un enlace por correo
entry-sendLink = Enviar enlace
entry-linkSent = Si esa cuenta tiene una dirección confirmada, el enlace va en camino.
entry-verify = Confirma tu dirección de correo
entry-confirm = Confirmar
entry-confirmed = Confirmada. Esta dirección ya puede recibir enlaces de recuperación.

account-title = Tu cuenta
account-moderation = Moderación
account-listed = Mostrarme en «Quién está»
account-listedMeans = Los demás ven en la página de inicio cuándo estás en línea y pueden desafiarte.
account-signOut = Cerrar sesión
account-signOutEverywhere = Cerrar todas las sesiones
account-currentPassword = Contraseña actual
account-changePassword = Cambiar contraseña
account-changed = Contraseña cambiada. Se cerró la sesión en tus otros dispositivos.
account-codes = Códigos de recuperación
account-codesLeft =
    { $codes ->
        [one] Queda { $codes } código
       *[other] Quedan { $codes } códigos
    }
account-replaceCodes = Renovar mis códigos
account-saveCodes = Guarda tus códigos de recuperación
account-codesExplained = Si olvidas tu contraseña, cada código te permite elegir otra, una sola vez.
account-codesFile = Códigos de recuperación de Hex para { $name } en { $host }
account-download = Descargar
account-codesCopied = Códigos copiados.
account-copyCodesByHand = Selecciona los códigos y cópialos a mano.
account-saved = Ya los guardé
account-mail = Dirección de correo
account-noMail = Ninguna
account-unconfirmed = { $address } (sin confirmar)
account-address = Dirección
account-addressHint = Solo se usa para enlaces de recuperación y los recordatorios que pidas. Déjala vacía para quitarla.
account-saveAddress = Guardar dirección
account-confirmAddress = Para confirmarla, abre el enlace que acabamos de enviarte.
account-addressRemoved = Se quitó tu dirección.
account-data = Tus datos
account-export = Descargar mi perfil y partidas
account-delete = Eliminar cuenta
account-deleteWarning = No se puede deshacer. Se borran tu nombre, tu rating y tu historial, y te rindes en las partidas en curso. Tus rivales conservan sus partidas, sin tu nombre.
account-reallyDelete = Eliminar mi cuenta
account-deleted = Se eliminó tu cuenta.
