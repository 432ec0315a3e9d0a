### Machine-translated, and not yet read by a native speaker.

entry-signUpForRanked = Inscrivez-vous pour jouer en classé
entry-allItTakes = Un nom et un mot de passe suffisent. Vous gardez les parties déjà jouées.
entry-name = Nom
entry-nameHint = De 2 à 24 lettres ou chiffres, dans n’importe quelle langue.
entry-password = Mot de passe
entry-show = Afficher
entry-hide = Masquer
entry-newPassword = Nouveau mot de passe
entry-passwordHint = Au moins 10 caractères. Quelques mots font l’affaire.
entry-haveAccount = Déjà un compte ?
entry-signedInAs = Vous utilisez le compte { $name }
entry-signOutFirst = Pour créer un autre compte, déconnectez-vous d’abord.
entry-recovered = Votre nouveau mot de passe est enregistré et votre session est ouverte.
entry-forgot = Mot de passe oublié ?
entry-recover = Choisir un nouveau mot de passe
entry-setPassword = Enregistrer
entry-code = Code de secours
entry-codeHint = L’un des codes reçus à l’inscription. La personne qui gère ce site peut vous en créer un autre.
entry-byMail = Ou recevez un lien par e-mail
entry-sendLink = Envoyer un lien
entry-linkSent = Si ce compte a une adresse confirmée, un lien est en route.
entry-verify = Confirmez votre adresse e-mail
entry-confirm = Confirmer
entry-confirmed = C’est confirmé. Cette adresse peut désormais recevoir les liens de réinitialisation.
account-title = Votre compte
account-moderation = Modération
account-listed = M’afficher dans « Qui est là »
account-listedMeans = Les autres voient sur l’accueil quand vous êtes en ligne, et peuvent vous défier.
account-signOut = Se déconnecter
account-signOutEverywhere = Se déconnecter partout
account-currentPassword = Mot de passe actuel
account-changePassword = Changer le mot de passe
account-changed = C’est fait. Vos autres appareils ont été déconnectés.
account-codes = Codes de secours
account-codesLeft =
    { $codes ->
        [one] { $codes } code restant
       *[other] { $codes } codes restants
    }
account-replaceCodes = Remplacer mes codes
account-saveCodes = Conservez vos codes de secours
account-codesExplained = Si vous oubliez votre mot de passe, chacun de ces codes permet, une seule fois, d’en choisir un nouveau.
account-codesFile = Codes de secours Hex de { $name } sur { $host }
account-download = Télécharger
account-codesCopied = Codes copiés.
account-copyCodesByHand = Sélectionnez les codes et copiez-les vous-même.
account-saved = Je les ai conservés
account-mail = Adresse e-mail
account-noMail = Aucune
account-unconfirmed = { $address } (non confirmée)
account-address = Adresse
account-addressHint = Elle ne sert qu’aux liens de réinitialisation et aux rappels que vous demandez. Laissez vide pour la supprimer.
account-saveAddress = Enregistrer
account-confirmAddress = Pour la confirmer, ouvrez le lien qui vient d’être envoyé.
account-addressRemoved = Votre adresse est supprimée.
account-data = Vos données
account-export = Télécharger mon profil et mes parties
account-delete = Supprimer le compte
account-deleteWarning = C’est irréversible. Votre nom, votre cote et votre historique sont effacés, et vos parties en cours sont perdues par abandon. Vos adversaires gardent leurs parties, sans votre nom.
account-reallyDelete = Supprimer mon compte
account-deleted = Votre compte a été supprimé.
