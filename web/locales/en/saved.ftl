save = Save
saved = Saved
notSaved = Not saved
discard = Discard
copy = Copy
saveStudy = Save study
saveCopy = Save a copy

# $title (string)
copyOf = Copy of { $title }

untitled = Untitled study
title = Title
readers = Who can read it

visibility-private = Private
visibility-unlisted = Unlisted
visibility-public = Public

means-private = Only you can open it.
means-unlisted = Anyone with the link can read and copy it.
means-public = It is also listed for everyone.

pupilMeans = Anyone in your class who has the link can read and copy it.
guest = As a guest, you can edit your studies only in this browser. Sign up, and they come with you.
about = About this study
share = Share and rename
link = Link to this study
apply = Apply
remove = Delete study
reallyRemove = Yes, delete

# $title (string)
removeMeans = "{ $title }" will be deleted for good, and its link will stop working.

# $title (string)
leftUnsaved = Your changes to "{ $title }" are not saved. This tab keeps them until you close it.

notFound = Study not found
notFoundMeans = It is private, it was deleted, or the link is wrong.

conflict-title = This study was changed elsewhere
conflict-choose = Choose what to keep

# $when (string)
conflict-lead = Another tab or device saved it ({ $when }). Your changes here are not saved yet.

conflict-copy = Save mine as a copy
conflict-copyMeans = Keeps both, as two studies.
conflict-replace = Replace it with mine
conflict-replaceMeans = Undo brings the other version back onto the board.
conflict-load = Load the other version
conflict-loadMeans = Undo brings yours back onto the board.

list-title = Studies
list-toBoard = Open the study board
list-mine = My studies
list-public = Public studies
list-noneMine = You have not saved a study yet. Play or import a game on the study board, and press Save.
list-nonePublic = Nobody has made a study public yet.

# $title (string)
list-remove = Delete { $title }
