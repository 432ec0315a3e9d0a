entry-signUpForRanked = Sign up to play ranked
entry-allItTakes = A name and a password are all it takes. Your games so far stay yours.
entry-name = Name
entry-nameHint = 2 to 24 letters or digits, in any language.
entry-password = Password
entry-show = Show
entry-hide = Hide
entry-newPassword = New password
entry-passwordHint = At least 10 characters. A few words work well.
entry-haveAccount = Have an account?

# $name (string)
entry-signedInAs = You are signed in as { $name }

entry-signOutFirst = To make another account, sign out first.
entry-recovered = Your new password is set, and you are signed in.
entry-forgot = Forgot your password?
entry-recover = Set a new password
entry-setPassword = Set password
entry-code = Recovery code
entry-codeHint = One of the codes from when you signed up. Whoever runs this site can make you another.
entry-byMail = Or get a link by mail
entry-sendLink = Send a link
entry-linkSent = If that account has a confirmed address, a link is on its way.
entry-verify = Confirm your mail address
entry-confirm = Confirm
entry-confirmed = Confirmed. Reset links can now go to this address.

account-title = Your account
account-moderation = Moderation
account-listed = Show me in “Who is here”
account-listedMeans = Others see on the home page when you are online, and can challenge you.
account-signOut = Sign out
account-signOutEverywhere = Sign out everywhere
account-currentPassword = Current password
account-changePassword = Change password
account-changed = Changed. Your other devices have been signed out.
account-codes = Recovery codes

# $codes (number)
account-codesLeft =
    { $codes ->
        [one] { $codes } code left
       *[other] { $codes } codes left
    }

account-replaceCodes = Replace my codes
account-saveCodes = Save your recovery codes
account-codesExplained = If you forget your password, each of these lets you set a new one, once.

# $name (string)
# $host (string)
account-codesFile = Hex recovery codes for { $name } at { $host }

account-download = Download
account-codesCopied = Codes copied.
account-copyCodesByHand = Select the codes and copy them by hand.
account-saved = I have saved them
account-mail = Mail address
account-noMail = None

# $address (string)
account-unconfirmed = { $address } (unconfirmed)

account-address = Address
account-addressHint = Used only for reset links, and reminders that you ask for. Leave it empty to remove it.
account-saveAddress = Save address
account-confirmAddress = Open the link that was just sent to confirm it.
account-addressRemoved = Your address is removed.
account-data = Your data
account-export = Download my profile and games
account-delete = Delete account
account-deleteWarning = This cannot be undone. Your name, rating and history are erased, and games under way are resigned. Your opponents keep their games, without your name.
account-reallyDelete = Delete my account
account-deleted = Your account has been deleted.
