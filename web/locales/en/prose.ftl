rules-title = The rules of Hex
rules-lead = Take turns placing stones. The first to join their two edges wins. New to the game? Read the [beginner guide](#guide), or [learn by playing](/learn).
rules-sections-0-title = Board and setup
rules-sections-0-text = The board is a rhombus of 11×11 hexagonal cells, and it starts empty. Black owns the top and bottom edges, and White the left and right. Each corner cell belongs to both edges that meet there. A cell is named by its column and row, from a1 at the top left to k11.
rules-sections-1-title = Making a move
rules-sections-1-text = Black goes first. On your turn, put one stone on any empty cell; you cannot pass. Once placed, a stone never moves and is never captured.
rules-sections-2-title = Winning, and why there are no draws
rules-sections-2-text = You win the moment a chain of your stones, each touching the next, runs between your two edges. Hexagons always meet along a side, never just at a corner, so two chains cannot cross, and any wall that shuts one player out is itself a winning chain for the other. A full board therefore has exactly one winner.
rules-rulingsTitle = This site's rulings
rules-rulings-0 = **No swap.** Tournaments and other sites may let the second player take over the first move. Here they cannot. Quick match alternates your colour where it can, and a rematch exchanges colours.
rules-rulings-1 = **No draws,** and no way to offer one. You also lose by resigning or by running out of time.
rules-rulings-2 = **Clocks** start once both players have moved. 5 min + 5 s means five minutes each, and five seconds more with every move.
rules-rulings-3 = **Cancelling.** Until both have moved, either player may cancel the game. Each has 30 seconds for a first move; after an invite, that waits until both are at the board. A cancelled game has no result and changes no rating. Cancelling or leaving matched games again and again earns a pause from matching.
rules-rulings-4 = **Leaving.** Your clock runs while you are away, and after 60 seconds your opponent may claim the win. With no clock, an absent player loses after a day without moving, or a week against the computer.
rules-rulings-5 = **Correspondence** gives 1, 3 or 7 days for each move. Being offline costs nothing; only that limit counts. An account has 15 days of holiday a year, and a separate rating for these games.
rules-rulings-6 = **Courtesies.** In an unranked game you may ask to take a move back, and give your opponent time.
rules-rulings-7 = **Ranked games** need an account. Ratings start at 1500, and are marked with a question mark for the first 20 games. Moving first is an advantage, so a win as White is worth more than a win as Black.
rules-rulings-8 = **Outages.** If the site itself is down, the game pauses and nobody loses time.
rules-rulings-9 = **The server's ruling is final,** on moves and on time.

guide-title = Beginner guide
guide-edges-title = Find your edges
guide-edges-text = The frame shows who owns each edge. As Black you want an unbroken chain of stones between the two black edges; as White, between the two white ones. These boards are smaller than the real one, but work the same way.
guide-edges-black = Black joins top and bottom.
guide-edges-white = White joins left and right.
guide-touching-title = See how stones connect
guide-touching-text = A cell has six neighbours. Two stones of one colour are connected when their cells share a side, and a chain may bend as often as it likes.
guide-touching-six = The six neighbours of c3.
guide-touching-apart = Close, but not connected: b2 and c3 share no side.
guide-gap-title = Close the gap
guide-gap-text = Here Black has two chains, one from each edge, with a single empty cell between them. Both players want that cell.
guide-gap-open = Everything turns on c3.
guide-gap-taken = If Black takes it, the chains become one, and Black wins.
guide-gap-lost = If White takes it, Black must go round by A or B. Each needs two stones, and White moves in between.
guide-play-title = Play your first game
guide-play-text = On this site the board is 11×11 and Black always starts. Colours are never swapped after the first move, and there are no draws. Begin near the centre, and when you block, leave some room: a stone placed right against a chain is easy to step around.
guide-play-button = Play the gentlest bot

about-title = About Hex
about-lead = Hex is a connection game from the twentieth century. It takes a minute to learn, and it can never end in a draw.
about-sections-0-title = Invented twice
about-sections-0-text = The Danish mathematician Piet Hein and the American mathematician John Nash each came up with the game, neither knowing of the other's work.
about-sections-1-title = A quiet fight
about-sections-1-text = No stone is ever captured, yet no move is peaceful. The only way to stop your opponent for good is to finish your own chain, so each stone is a route and a block at once. Moving first is a real advantage: Black tries to keep it, and White to take it away.
about-sections-2-title = This site
about-sections-2-text = Anyone can play here at once, without an account. Every move is saved before either player sees it, so a game survives a reload, a lost signal and even a restart of the site. The software is free, under the MIT and Apache 2.0 licences, and a club can host its own copy.
about-sections-3-title = Your privacy
about-sections-3-text = Cookies remember who you are, and do nothing else. Nothing is loaded from other sites. Anyone may watch and replay a game, and a private one too if they have its link.
about-sections-4-title = Further reading
about-sections-4-text = For a general reference on the game and its history, visit the [ETH Library](https://library.ethz.ch/).

learn-title = Learn Hex
learn-lessons = Lessons

# $step (number)
# $steps (number)
learn-step = Lesson { $step } of { $steps }

learn-done = done

# $color ("black" | "white")
learn-youAre =
    { $color ->
        [black] You are Black. Join top and bottom.
       *[white] You are White. Join left and right.
    }

# $cell (string)
learn-hint = Try { $cell }.

learn-keepGoing = Good. Keep going.

# $found (number)
learn-found = { $found } of 6 found.

# $cell (string)
learn-notNeighbour = { $cell } shares no side with the stone.

learn-solved = Well done!

# $cell (string)
learn-slipped = { $cell } gives the win away

# $color ("black" | "white")
learn-refuted =
    { $color ->
        [black] Black can now get through. Play on to see how, or take that move back.
       *[white] White can now get through. Play on to see how, or take that move back.
    }

# $color ("black" | "white")
learn-beaten =
    { $color ->
        [black] Black has joined top and bottom. Take that move back and try another.
       *[white] White has joined left and right. Take that move back and try another.
    }

# $color ("black" | "white")
learn-noDraw =
    { $color ->
        [black] Black won all the same
       *[white] White won all the same
    }

learn-takeBack = Take it back
learn-again = Start again
learn-next = Next lesson
learn-parts-0 = Part 1: The basics
learn-parts-1 = Part 2: Tactics
learn-tryAnother = Try another cell.
learn-practise = Puzzles like this
learn-allPuzzles = All puzzles
learn-finish-title = Your first game
learn-finish-text = You know enough to play. The real board is 11×11, and Black always starts. Begin near the centre, stretch out with bridges, and block from a distance. You can ask for a hint or undo a move at any time.
learn-finish-button = Play level 1
learn-exercises-edges-text = You are Black, and the two black edges are yours. Place one stone each turn, and build an unbroken chain from the top to the bottom. White will try to get in the way.
learn-exercises-edges-moral = That is the whole game: the first to join their two edges wins.
learn-exercises-neighbours-text = Stones connect when their cells share a side. Find all six cells that touch this stone.
learn-exercises-neighbours-moral = A chain can leave a stone in six directions, and bend as often as it likes.
learn-exercises-gap-text = This time you are White, going from left to right. Your two chains lie one cell apart, and Black wants that cell too.
learn-exercises-gap-moral = One cell between two chains is urgent: whoever takes it first decides.
learn-exercises-bridge-text = Two stones that share two empty neighbours form a bridge: if White takes one, you take the other. Find the cell that makes a bridge to both of your stones, then answer each attack.
learn-exercises-bridge-moral = A bridge cannot be cut, and it crosses the board twice as fast as a solid chain.
learn-exercises-block-text = You are White, and Black is heading for the bottom. A stone right in front of a chain is easy to step around. Leave some room, and block where Black is going.
learn-exercises-block-moral = From further back you have time to meet a step to either side.
learn-exercises-template-text = A stone three rows from its edge reaches it whatever White does, if the eight marked cells are empty. White has just played inside them. Stay on the other side, and finish the job.
learn-exercises-template-moral = Such a shape is an edge template. Once you have one, leave it alone until it is attacked.
learn-exercises-ladder-text = White has blocked you from the bottom. Push along row 4: each stone threatens the edge, so White must follow. Your stone on e4 is waiting at the end.
learn-exercises-ladder-moral = A ladder alone gets nowhere. A stone ahead of it, the escape, makes it win.
learn-exercises-draw-text = Try to make a draw: fill this board so that nobody joins their edges. White will do its best not to win either.
learn-exercises-draw-moral = Try again if you like: it cannot be done. A wall that shuts one player out is a winning chain for the other, so a good block is also a good attack.
learn-exercises-save--bridge-text = A stone on the second row has a bridge to its edge: the two marked cells. So your stones on d2 and c4 reach both edges. But White has just stepped into the bridge between them.
learn-exercises-save--bridge-moral = After each of your opponent's moves, look first at whether it touches one of your bridges.
learn-exercises-fourth--row-text = Even from the fourth row, your stone on e4 reaches the bottom if the 19 marked cells are empty. White has just played inside them. Find a move that keeps you connected.
learn-exercises-fourth--row-moral = Step towards the side that has more room, and look for a smaller template that you already know.
learn-exercises-escape-text = Your ladder along row 4 has no stone waiting for it, so pushing it to the end loses. Play ahead of it, on a cell that also threatens to join your stone on e2.
learn-exercises-escape-moral = An escape that makes a threat of its own costs no time: White can stop only one of the two.
learn-exercises-double--threat-text = You have two chains on the bottom edge. Find the move that threatens to join your top chain to either of them. White can block only one.
learn-exercises-double--threat-moral = Two threats that share no cell cannot both be stopped. A bridge is the smallest example.
learn-exercises-far--block-text = You are White. Black's stones on d4 and f4 are both heading for the bottom, and no block that touches them works. Step back, and find the one cell that stops both.
learn-exercises-far--block-moral = A good block stands back from the attacker, and works together with your other stones.
