nav-club = About the club
nav-class = My class
nav-classes = Classes
nav-admin = Admin
nav-moderation = Moderation
nav-manage = Manage

# $players (number)
nav-reportsWait = Manage. Reports waiting: { $players }

contact = Contact
houseRules = House rules
nothingYet = The club has not written anything here yet.
dismiss = Dismiss this announcement
membersOnly = Games here are for members. Anyone can watch and learn.
accountsOnly = Games here need an account. Anyone can watch and learn.
signUp = Sign up
signInFirst = Sign in to see this page.
classAwaits = Your work and your classmates are here.
teacherManages = Your teacher looks after this account, and can give you a new password.
teacherOrganises = Your teacher starts the tournaments for your class.
noClassEvent = No tournament is planned. Your teacher can start one.
classEvent = This one is for your class alone. The pupils who are online are entered at once, and the others can join from their page.

# $club (string)
join-title = Join { $club }

join-action = Join
join-code = Join code

# $contact (string)
join-ask =
    { $contact ->
        [null] The club gives it to its members.
       *[other] The club gives it to its members. Contact: { $contact }
    }

join-accountFirst = Games here are for members. First you need an account, and then the club's join code.
join-wrongCode = That is not the club's code. It may have been changed.
join-joined = You are a member. Welcome!
join-noCodeNeeded = No code is needed to play here.

teaching-handicap = Handicap for Black

# $stones (number)
teaching-stones =
    { $stones ->
        [one] { $stones } extra stone
       *[other] { $stones } extra stones
    }

teaching-orStudy = Or set up any position on the [study board](/study), and invite from there.
teaching-startsHere = The game starts here
teaching-inviteFromHere = Play a friend from here
