sections-settings = Settings
sections-announcements = Announcements
sections-access = Who may play
sections-members = Members
sections-overview = Overview
sections-log = Log

claim-title = Make this site your club's
claim-accountFirst = This link makes you the site's admin. First you need an account.
claim-done = You are now this site's admin.
claim-spent = This link no longer works. The site may have an admin already.

settings-club = Your club
settings-look = Colour and language
settings-fields-name = Club name
settings-fields-welcome = Welcome text
settings-fields-contact = Contact
settings-fields-house_rules = House rules
settings-fields-accent = Accent colour
settings-fields-language = Default language
settings-fields-lobby_chat = Lobby chat
settings-fields-leaderboard = Leaderboard threshold
settings-hints-name = In the header, in mails and in link previews.
settings-hints-welcome = A line or two for the home page.
settings-hints-contact = How to reach you, such as a mail address.
settings-hints-house_rules = Shown with the contact under “About the club”.
settings-hints-accent = For buttons and links. It is made lighter or darker where it would be hard to read.
settings-hints-language = For visitors whose browser prefers none of the site's languages.
settings-hints-lobby_chat = One chat on the home page for all accounts. Pupils never see it.
settings-flagWins = The site was started with --site-name, which wins. Start it without that flag to choose the name here.
settings-ownAccent = Use the standard green
settings-save = Save
settings-saved = Saved. Everyone sees it now.

# $label (string)
settings-check = “{ $label }” is too long, or has characters that cannot be used.

threshold-means = What a player needs for a place on the leaderboard. A small club may want less than 20 games against 5 people.
threshold-games = Ranked games
threshold-opponents = Different opponents
threshold-save = Set the threshold
threshold-tooManyOpponents = There cannot be more opponents than games.

logo-title = Logo
logo-current = The current logo
logo-choose = Choose a picture
logo-remove = Remove
logo-hint = Or drop one here. A square picture works best. It is also the icon of the installed app.

announcements-add = New announcement
announcements-text = Text
announcements-hint = Shown on the home page. Up to 300 characters.
announcements-lastDay = Last day
announcements-post = Post
announcements-posted = It is on the home page now.
announcements-showing = Showing now

# $date (string)
announcements-until = Until { $date }

announcements-end = End now

access-choices-open = Anyone
access-choices-accounts = Accounts only
access-choices-members = Members only
access-hints-open = Guests can play without signing up.
access-hints-accounts = Anyone who has signed up.
access-hints-members = Those who have the join code, or whom you let in. Teachers and pupils always can.
access-anyoneWatches = Anyone can still watch, learn and solve puzzles.
access-handOut = Give your members this code, or the link that has it.
access-replace = Make a new code
access-reallyReplace = Replace the code
access-replaceMeans = The old code and its link stop working. Those who have joined stay members.

members-search = Find by name

# $accounts (number)
members-total =
    { $accounts ->
        [one] { $accounts } account, not counting pupils
       *[other] { $accounts } accounts, not counting pupils
    }

members-roles-admin = Admin
members-roles-moderator = Moderator
members-roles-teacher = Teacher
members-roles-member = Member
members-hints-admin = Runs the site, and can do everything here.
members-hints-moderator = Reads reports, and can mute or ban.
members-hints-teacher = Makes classes and accounts for pupils.
members-hints-member = May play when the site is for members only.
members-classesPass = Their classes, if they have any, will pass to you.
members-banned = Banned

# $date (string)
members-joined = Joined { $date }

# $date (string)
members-seen = Last here { $date }

members-edit = Edit

# $name (string)
members-editWhom = Edit { $name }

members-lockedOut = Locked out?
members-makeCode = Make a recovery code

# $name (string)
members-codeMeans = Give this code or the link to { $name } alone. It sets a new password once, within a day.

# $days (number)
activity-title = The last { $days } days

activity-measures-games = Games between people
activity-measures-bot_games = Games with bots
activity-measures-players = Most players in a day
activity-measures-sign_ups = New accounts

# $most (number)
# $day (string)
activity-peak = Highest: { $most }, on { $day }

activity-nothing = None yet

health-title = How the site is doing

# $servers (number)
health-running =
    { $servers ->
        [1] The site is running normally.
       *[other] All { $servers } servers are running.
    }

# $away (number)
# $servers (number)
health-nodesAway = { $away } of { $servers } servers cannot be reached. Tell whoever runs them.

health-botsQuick = The bots are keeping up.

# $moves (number)
health-botsSlow = The bots are slow just now. Moves that are waiting: { $moves }.

# $date (string)
health-backup = A backup was downloaded on { $date }.

# $date (string)
health-oldBackup = The last backup was downloaded on { $date }. It is time for another.

health-noBackup = No backup has been downloaded here yet.
health-https = The site has a secure (HTTPS) address.
health-noHttps = The site has no secure (HTTPS) address, so phones cannot install it or get notifications.
health-mail = The site can send mail.
health-noMail = The site sends no mail. If someone forgets their password, make them a recovery code under Members.

# $version (string)
# $megabytes (string)
health-facts = Version { $version } · { $megabytes } MB of data

backup-title = Backup
backup-means = One file with every account and game. It holds private data, such as pupils' real names, so keep it safe.
backup-download = Download a backup
backup-done = The backup is in your downloads.

advantage-title = What the first move is worth

# $wins (number)
# $games (number)
advantage-record = Black has won { $wins } of { $games } ranked games.

# $points (number)
# $margin (number)
advantage-fitted = That makes the first move worth { $points } rating points, give or take { $margin }.

advantage-tooFew = It takes 30 ranked games, with wins for both colours, to work it out for your club.

# $points (number)
advantage-inUse = Ratings now allow { $points } points for it.

log-title = What admins have done
log-operator = From the command line
log-comma = ,{ " " }

log-actions-claim = Became the first admin

# $what (string)
log-actions-settings = Changed: { $what }

log-actions-logo = Set the logo

log-actions-remove_logo = Removed the logo

log-actions-join_code = Made a new join code

# $text (string)
log-actions-announce = Announced “{ $text }”

# $text (string)
log-actions-end_announcement =
    { $text ->
        [null] Ended an announcement
       *[other] Ended an announcement: “{ $text }”
    }

# $roles (string)
# $whom (string)
log-actions-grant = Gave { $whom } a role: { $roles }

# $roles (string)
# $whom (string)
log-actions-revoke = Took a role from { $whom }: { $roles }

# $_ (string)
# $whom (string)
log-actions-recovery_code = Made a recovery code for { $whom }

log-actions-backup = Downloaded a backup
