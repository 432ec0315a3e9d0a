### Machine-translated, and not yet read by a native speaker.

entry-signUpForRanked = Registriere dich für gewertete Partien
entry-allItTakes = Ein Name und ein Passwort genügen. Deine bisherigen Partien behältst du.
entry-name = Name
entry-nameHint = 2 bis 24 Buchstaben oder Ziffern, in jeder Sprache.
entry-password = Passwort
entry-show = Zeigen
entry-hide = Verbergen
entry-newPassword = Neues Passwort
entry-passwordHint = Mindestens 10 Zeichen. Ein paar Wörter eignen sich gut.
entry-haveAccount = Schon ein Konto?
entry-signedInAs = Du bist als { $name } angemeldet
entry-signOutFirst = Melde dich erst ab, um ein weiteres Konto anzulegen.
entry-recovered = Dein neues Passwort gilt, und du bist angemeldet.
entry-forgot = Passwort vergessen?
entry-recover = Neues Passwort festlegen
entry-setPassword = Passwort festlegen
entry-code = Notfallcode
entry-codeHint = Einer der Codes von deiner Registrierung. Wer diese Website betreibt, kann dir einen neuen erstellen.
entry-byMail = Oder per E-Mail einen Link erhalten
entry-sendLink = Link senden
entry-linkSent = Wenn das Konto eine bestätigte Adresse hat, ist ein Link unterwegs.
entry-verify = Bestätige deine E-Mail-Adresse
entry-confirm = Bestätigen
entry-confirmed = Bestätigt. Links zum Zurücksetzen können jetzt an diese Adresse gehen.

account-title = Dein Konto
account-moderation = Moderation
account-listed = Mich unter „Wer ist da?“ zeigen
account-listedMeans = Andere sehen auf der Startseite, wenn du online bist, und können dich herausfordern.
account-signOut = Abmelden
account-signOutEverywhere = Überall abmelden
account-currentPassword = Aktuelles Passwort
account-changePassword = Passwort ändern
account-changed = Geändert. Deine anderen Geräte wurden abgemeldet.
account-codes = Notfallcodes
account-codesLeft =
    { $codes ->
        [one] Noch { $codes } Code
       *[other] Noch { $codes } Codes
    }
account-replaceCodes = Codes ersetzen
account-saveCodes = Sichere deine Notfallcodes
account-codesExplained = Wenn du dein Passwort vergisst, kannst du mit jedem dieser Codes einmal ein neues festlegen.
account-codesFile = Hex-Notfallcodes für { $name } bei { $host }
account-download = Herunterladen
account-codesCopied = Codes kopiert.
account-copyCodesByHand = Markiere die Codes und kopiere sie selbst.
account-saved = Ich habe sie gesichert
account-mail = E-Mail-Adresse
account-noMail = Keine
account-unconfirmed = { $address } (unbestätigt)
account-address = Adresse
account-addressHint = Nur für Links zum Zurücksetzen und für Erinnerungen, die du bestellst. Lass das Feld leer, um sie zu entfernen.
account-saveAddress = Adresse speichern
account-confirmAddress = Öffne zum Bestätigen den Link, der gerade gesendet wurde.
account-addressRemoved = Deine Adresse wurde entfernt.
account-data = Deine Daten
account-export = Profil und Partien herunterladen
account-delete = Konto löschen
account-deleteWarning = Das lässt sich nicht rückgängig machen. Dein Name, deine Wertung und dein Verlauf werden gelöscht, laufende Partien aufgegeben. Deine Gegner behalten ihre Partien, ohne deinen Namen.
account-reallyDelete = Mein Konto löschen
account-deleted = Dein Konto wurde gelöscht.
