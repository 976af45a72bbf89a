### Every sentence that the program shows, in Fluent (https://projectfluent.org).
###
### To reword one, change what follows its "=". Your own copy need keep only the messages that you change.
### { $name } is a value that the program fills in, and { name } is another message of this file.
### The comment above a message lists the values that it can use, whether or not its wording does.
### Every message also has $game (towers, trilogic or patience) and $spelling (disc or disk).
### The messages of web pages may hold HTML tags.
### For a new language, copy this file under that language's code, such as it.ftl.

## The names of things

language = en
language-name = English
# For the spelling checkers of Word and PowerPoint.
document-language = { $spelling ->
   *[disc] en-GB
    [disk] en-US
}
game-name = { $game ->
   *[towers] Tower of Hanoi
    [trilogic] The Trilogic Game
    [patience] Tower of Hanoy patience
}
disc = { $spelling ->
   *[disc] disc
    [disk] disk
}
piece = { $game ->
   *[towers] { disc }
    [trilogic] tile
    [patience] card
}
pieces = { piece }s
peg = { $game ->
   *[towers] peg
    [trilogic] corner
    [patience] column
}
pegs = { peg }s
tower = { $game ->
   *[towers] tower
    [trilogic] pyramid
    [patience] run
}
on = { $game ->
    [towers] on
   *[other] in
}
largest = { $game ->
    [patience] highest
   *[other] largest
}
smallest = { $game ->
    [patience] lowest
   *[other] smallest
}
smaller = { $game ->
    [patience] lower
   *[other] smaller
}
# Variables: $rule
rule-name = { $rule ->
   *[free] free
    [adjacent] adjacent
    [cyclic] cyclic
}

## The story and the rules, on every page

level-primary = Learning the game
level-secondary = Finding the pattern
level-programming = Recursion
level-university = Recurrences and proofs
level-sequences = Sequences
level-club = { $game ->
   *[towers] Hidden patterns
    [trilogic] The Toymaker’s count
    [patience] Luck or skill?
}
history = { $game ->
   *[towers] Édouard Lucas invented this puzzle in 1883. The aim is to move the whole tower to another peg.
    [trilogic]
        In the 1966 <i>Doctor Who</i> story <i>The Celestial Toymaker</i>, the Doctor is made to play this game.
        A pyramid, sliced into ten tiles, must be rebuilt in another corner of a triangular board with no move to spare.
    [patience]
        This card game was in vogue in 1909, and <i>A New Book of Patience Games</i> describes it. The 2 to the 10
        of one suit are shuffled and dealt in three rows of three. The aim is a <em>run</em>: one column in order,
        with the highest card at its head.
}
rule-one = { $game ->
    [patience] Move one card at a time, from the foot of a column to the foot of another.
   *[other] Move one { piece } at a time, from the top of a pile.
}
rule-two = { $game ->
    [patience] A card may go only into an empty column, or beneath a higher card. “Beneath” means lower down the same column.
   *[other] Never put a larger { piece } on a smaller { piece }.
}
rule-adjacent = Here a { piece } may move only to a neighbouring { peg }.
# Variables: $first
rule-cyclic-named =
    Here a { piece } may move only to the next { peg } on the right, or from the last back to { $first }.
rule-cyclic = Here a { piece } may move only to the next { peg } in the alphabet, or from the last back to A.
aim-any = put all the { pieces } in order { on } any one { peg }
# Variables: $peg
aim-peg = put all the { pieces } in order { on } { peg } { $peg }
aim-position = reach the goal position
illegal-other = it breaks the rules
alt-logo = The school’s logo
# Variables: $count
alt-temple = A temple with a dome. Inside it stand three needles, and the first holds { $count } golden { disc }s.
alt-blank-board = An empty board to draw on.
# Variables: $count $peg $pieces
alt-stack = { peg } { $peg } { $count ->
    [0] is empty
   *[other] has { $pieces }
}
# Variables: $stacks
alt-board = From { $game ->
    [patience] head to foot
   *[other] bottom to top
}: { $stacks }.

## The frame of a worksheet

# Variables: $title
sheet-key-title = { $title }: answers
sheet-spare-page = Space for working
sheet-key = Answer key
sheet-name = Name
sheet-class = Class
sheet-date = Date
# Variables: $from $n $to
sheet-code =
    This function prints the moves that take <code>{ $n }</code> { pieces } from <code>{ $from }</code> to
    <code>{ $to }</code>.
# Variables: $aim
sheet-list-aim = Someone is trying to { $aim }.
sheet-list-whole = They start from this position and make the moves below.
# Variables: $number
sheet-list-part = This is the position just before move { $number }. Their next moves are below.
sheet-list-pieces = The number before the arrow is the { piece }.
sheet-goal = Goal
sheet-primary-aim = { $game ->
   *[towers] Can you move the whole tower to another peg? There are two rules.
    [trilogic] The Doctor must move the pyramid to another corner, and he must not waste a move. There are two rules.
    [patience] Put the cards in one column, in order, with the highest card at the top. That is called a <em>run</em>. The top of a column is its head, and the bottom is its foot.
}
# Variables: $code
sheet-version = Version { $code }
# Variables: $page $pages
sheet-page = Page { $page } of { $pages }
sheet-cut-outs = Pieces to cut out
sheet-cut-outs-use = Cut out the { pieces }, and use them to try out your answers.
tier-support = Support
tier-core = Core
tier-extension = Extension

## The exercises. Each hint is for the teacher's notes.

rules-title = The rules
# Variables: $from $to
rules-aim = Move the whole { tower } from { peg } { $from } to { peg } { $to }.
rules-start = Start like this
rules-finish = Finish like this
# Variables: $board $from $to
alt-arrow = { $board } An arrow goes from { $from } to { $to }.
rules-allowed = Allowed
rules-forbidden = Not allowed
rules-hint = Act out both moves with the kit.

legal-title = Is it allowed?
legal-question = Each arrow shows a move. Is the move allowed? Circle yes or no.
legal-yes = Yes
legal-no = No
legal-hint = Which { piece } is moving? What would it land on?

next-position-title = What comes next?
next-position-question = Make the move. Draw all the { pieces } on the empty board.
# Variables: $step
next-position-move = Move { $step }.
next-position-hint = Only one { piece } changes place. Copy the others first.

strip-title = Tell the story
# Variables: $aim $count
strip-question = { CAPITAL($aim) }. Use exactly { counted-moves }. Draw the board after each move.
strip-first-board = Start
# Variables: $number
strip-later-board = After move { $number }
strip-hint = Play it with the kit, then draw. Which { piece } must reach the goal first?

tries-title = Your turn
# Variables: $from $to
tries-question = Move a whole { tower } from { $from } to { $to }, and count your moves. Then try again. Can you use fewer moves?
pieces-heading = { CAPITAL(pieces) }
tries-first = First try
tries-second = Second try
tries-third = Third try
tries-best = My best
# Variables: $count
tries-answer = { $count } is the fewest
tries-hint = Go back to two { pieces }. Where must the { smallest } { piece } go, so that the other { piece } can reach the goal?

table-title = Count the moves
# Variables: $from $to
table-question =
    Start with a { tower } { on } { peg } { $from }. What is the fewest number of moves that can take it to { peg }
    { $to }?
table-fewest = Fewest moves
table-hint = Play with up to four { pieces }. Then look at the gaps between the numbers.

pattern-title = Find the rule
pattern-question = How can you work out each number of moves from the number before it?
# Variables: $after $before
pattern-answer = Double the number before it, and add one. For example, 2 × { $before } + 1 = { $after }.
pattern-hint = Compare each number with twice the one before.

predict-title = Predict
# Variables: $count $gap
predict-question = A { tower } of { counted-pieces } needs { $gap } moves.
predict-hint = Carry the table on. What is one more than each number?

per-disc-title = Which { piece } works hardest?
# Variables: $count $smallest
per-disc-question =
    Move a { tower } of { counted-pieces } in the fewest moves. How many times does each { piece } in the table move?
    { CAPITAL(piece) } { $smallest } is the { smallest } { piece }.
per-disc-piece = { CAPITAL(piece) }
per-disc-times = Times it moves
per-disc-hint = Keep a tally while a partner plays.

plot-title = Plot it
# Variables: $count
plot-question = Plot the fewest moves (up) against the number of { pieces } in the { tower } (across), for 1 to { counted-pieces }.
plot-shape = Do the points lie on a straight line? Describe the shape.
plot-answer = No. The curve gets steeper, and each rise is twice the rise before it.
# Variables: $counts
plot-chart = A rising curve through { $counts }.
plot-axes = Empty axes, with { pieces } across and moves up.
plot-hint = Where would the next point go?

explain-title = Explain why
# Variables: $from $to
explain-question =
    The { largest } { piece } is about to move from { $from } to { $to }. What had to happen first, and what
    is left to do afterwards? Use this to explain how the number of moves changes when you add a { piece }.
# Variables: $spare $to
explain-answer =
    All the other { pieces } must first go to { $spare }, which is the puzzle with one { piece } fewer. Then the
    { largest } { piece } moves once. Then the other { pieces } go from { $spare } to { $to }, which is the smaller puzzle
    again. That is twice the old number of moves, plus one.
explain-hint = Hold all the other { pieces } together, and move them as one.

legend-title = The end of the world
# Variables: $pace $seconds
legend-question =
    In a legend, priests are moving a tower of 64 golden { disc }s, and the world will end when they finish.
    They make one move { $pace ->
        [one] a second
       *[other] every { $pace } seconds
    }. A year has { $seconds } seconds. How many moves do they need, and about how
    many years will it take?
legend-powers = It may help that every number of moves is one less than a power of 2.
# Variables: $billions $moves $years
legend-answer = \(2^64 - 1 =\) { $moves } moves.<br>That is { $years } years: about { $billions } billion.
legend-hint = Write the count as a power of 2 before using a calculator.

illegal-move-title = Find the illegal move
# Variables: $from $to
illegal-move-question =
    Start from this position and follow the moves below. “{ $from }&nbsp;→&nbsp;{ $to }” means: move the
    { $game ->
        [patience] foot
       *[other] top
    } { piece } of { peg } { $from } to { peg } { $to }. Which is the first move that breaks the rules, and why?
# Variables: $number $reason
illegal-move-answer = Move { $number }: { $reason }.
illegal-move-hint = Set the position up with the kit.

solve-title = { $game ->
    [patience] Play the deal
   *[other] Find the shortest way
}
# Variables: $aim
solve-question = From this position, { $aim }.
# Variables: $count
solve-par = There is a solution with <b>{ $count }</b> { $count ->
    [one] move
   *[other] moves
}. Can you find one as short? Write each move as the { peg } that it leaves and the { peg } that it goes to.
solve-proved = No solution is shorter.
# Variables: $count
solve-opening = The whole solution is long. Write the first { counted-moves } of the best one that you can find.
# Variables: $count $proved
solve-length = { counted-moves }{ $proved ->
    [false] {" "}(the best known; not proved shortest)
   *[true] {""}
}
# Variables: $length
solve-opening-answer = These begin a solution of { $length }.
# Variables: $length
solve-answer = Accept any legal solution of { $length }.
solve-hint = Where must the other { pieces } be when the { largest } { piece } moves?

call-tree-title = Complete the call tree
# Variables: $call
call-tree-question =
    Fill in the tree for { $call }. In each box, write the call’s arguments and the move that it prints.
    Number the moves in the order they are printed.
# Variables: $from $to
call-tree-move = { $from } to { $to }
# Variables: $moves
call-tree-filled = The completed tree. Its moves in order are { $moves }.
call-tree-blank = A tree of empty boxes on three levels, to fill in.
call-tree-hint = Fill in one level at a time. Number the moves last, from left to right.

stack-title = The call stack
# Variables: $call $number
stack-question =
    { $call } is running, and is just printing move number { $number }. List the calls that have started and not yet
    returned. Begin with the oldest call, which is at the bottom of the stack. You may not need every line.
# Variables: $call $from $to
stack-innermost = { $call }, which prints { $from } → { $to }
stack-hint = The first call prints move 8 itself. Moves 1 to 7 come from its first recursive call, and moves 9 to 15 from its second.

output-title = Predict the output
# Variables: $call
output-question = Without running it, write what { $call } prints. You may not need every box.
output-hint = Write the middle move first.

bug-title = Find the bug
# Variables: $call
bug-question =
    A student copied the function, but put the arguments of one recursive call in the wrong order. Their
    { $call } prints this:
bug-which-line = Which recursive call is wrong, and what did they write?
# Variables: $number
bug-which-call = { $number ->
    [1] The first call:
   *[other] The second call:
}
# Variables: $number
bug-line = Line { $number }:
bug-hint = The first move depends only on the first recursive call. But a right first move proves nothing, so check move 2 as well.

recurrence-title = A recurrence
recurrence-question =
    Let \(T_n\) be the fewest moves that take a { tower } of \(n\) { pieces } to another
    { peg }. Set up a recurrence for \(T_n\), and say why no solution can do better. Then unroll
    it to find a formula.
# Variables: $counts
recurrence-answer =
    Base: \(T_0 = 0\), so \(T_1 = 1\). When the { largest } { piece } first moves, the other
    \(n - 1\) { pieces } are all { on } the third { peg }, which takes at least \(T_(n-1)\) moves. After its last move
    they must rejoin it, which takes at least \(T_(n-1)\) more. That many suffice, so
    \[T_n = 2T_(n-1) + 1\] Unrolling, \[T_n = 4T_(n-2) + 2 + 1 \\ = ... \\ = 2^n T_0 + 2^(n-1) + ... + 2 + 1 \\ = 2^n - 1\] That gives { $counts }, …
recurrence-hint = Replace \(T_(n-1)\) by \(2T_(n-2) + 1\), and do so again. Which sum appears?

induction-title = Induction
induction-question = Prove by induction that your formula for the fewest moves holds for every \(n\).
# Variables: $first
induction-answer =
    Claim: \(T_n = 2^n - 1\). Base: \(T_1 = { $first } = 2^1 - 1\).<br>Step: suppose
    that \(T_k = 2^k - 1\). Then \[T_(k+1) = 2T_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 1\] So the claim holds for every \(n >= 1\).
induction-hint = Use the recurrence for the step.

binary-title = Jump into the middle
# Variables: $count $from $number $to
binary-question =
    A { tower } of { counted-pieces } goes from { $from } to { $to } in the fewest moves. Without listing
    them, use the binary digits of { $number } to find move { $number }, and draw the position after it.
# Variables: $digits $number $step
binary-answer =
    \({ $number } = { $digits }_2\). The lowest 1 names the { piece }: { $step }. Read the digits from the { largest }
    { piece } down. A 1 puts that { piece } on its target, and the { smaller } { pieces } then come from the spare
    { peg }. A 0 leaves it on its source, and the { smaller } { pieces } then head for the spare { peg }.
binary-hint = The leading digit says whether the { largest } { piece } has moved yet.

variants-title = Other rules
variants-question = In each case, find a recurrence and the fewest moves.
# Variables: $a $b $c $count
variants-adjacent =
    (a) Moves are allowed only between { $a } and { $b }, and between { $b } and { $c }. Take
    { counted-pieces } from { $a } to { $c }.
# Variables: $count $counts $n
variants-adjacent-answer =
    The { largest } { piece } takes two steps, and the others cross three times: \(a_n = 3a_(n-1) + 2\), with
    \(a_0 = 0\). That gives { $counts }. So \(a_n = 3^n - 1\) and \(a_({ $n }) = { $count }\).
# Variables: $a $b $c $count
variants-cyclic =
    (b) Moves are allowed only from { $a } to { $b }, from { $b } to { $c } and from { $c } to { $a }. Take
    { counted-pieces } from { $a } to { $b }.
# Variables: $count $n $ones $twos
variants-cyclic-answer =
    Let \(q_n\) be for one step round and \(r_n\) for two, with \(q_0 = r_0 = 0\). The others must clear the way for each
    step of the { largest } { piece }, so \(q_n = 2r_(n-1) + 1\) and \(r_n = 2r_(n-1) + q_(n-1) + 2\). Then \(r\) is
    { $twos } and \(q\) is { $ones }. So \(q_({ $n }) = { $count }\).
# Variables: $count
variants-four =
    (c) There are four { pegs }, and any move is allowed. Take { counted-pieces } from one to another. You
    may assume that it is best to park some of them in one pile first.
# Variables: $count $counts $n
variants-four-answer =
    Park \(k\) with four { pegs }, move the rest with three, and bring the \(k\) back. So \(f_n\) is the least, over
    \(0 <= k < n\), of \(2f_k + 2^(n-k) - 1\), with \(f_0 = 0\). That gives { $counts }.
    So \(f_({ $n }) = { $count }\). (Bousch proved in 2014 that this is the least possible.)
variants-hint = Follow the { largest } { piece }. The cyclic rule needs two sequences.

distance-title = Distance on the graph
distance-graph =
    Each vertex is a position of three { pieces }. Its label gives the { peg } of each { piece }, from the { largest } to
    the { smallest }. Each edge is a move.
# Variables: $from $to
distance-question = Find the distance from <b>{ $from }</b> to <b>{ $to }</b>, and give a shortest path.
# Variables: $count $path
distance-answer = { counted-moves }: { $path }. Accept any path as short.
# Variables: $from $to
distance-picture = The triangular graph of the 27 positions, with { $from } and { $to } ringed.
distance-hint = There are two ways between corners of the graph. Try both.

follow-title = Follow the moves
# Variables: $number
follow-question = { $number ->
    [0] Copy the starting position.
   *[other] Draw the position after move { $number }.
}
follow-hint = Tick off each move as it is made with the kit.

mistake-title = Find the mistake
mistake-question = Which is the first move that breaks the rules, and why? What would be the best move instead?
# Variables: $step
mistake-best = A best move is { $step }.
detour-title = Is it a shortest route?
detour-question =
    Do these moves head for the goal by a shortest route? If not, which is the first move that leaves it, and
    what would be better?
# Variables: $number
detour-answer = No. Move { $number } is the first detour.
# Variables: $step
detour-better = Better: { $step }.
detour-after-the-end = The puzzle was already solved.
detour-none = Yes: no move is wasted.
detour-none-known = No shorter way is known, but that has not been proved.
detour-uncertain = This puzzle is too large for the first detour to be found with certainty.
mistake-hint = At each move, ask where the { largest } { piece } needs to go next.

finish-title = Finish it
finish-go-back = Go back to just before the illegal move.
finish-go-on = Go on from after the last move shown.
finish-whole = Reach the goal in as few moves as you can. You may not need every box.
# Variables: $count
finish-opening = Write the next { counted-moves } of a shortest way to the goal.
# Variables: $gap
finish-count = From there, the number of moves to the goal is { $gap }.
finish-hint = Treat the position as a new start.
# Variables: $count
finish-best-known = { $count } (best known)

## The club's exercises. Those on the Trilogic Game and the patience speak of it whatever the sheet's game.

# Variables: $a $b $c
way-round = <var>{ $a } → { $b } → { $c } → { $a }</var>
iterative-title = Two rules that solve the puzzle
iterative-rule =
    Follow these two rules in turn. On every odd-numbered move, take the { smallest } { piece } one step round, always the
    same way. On every even-numbered move, leave the { smallest } { piece } alone, and make the only move that is then
    possible.
# Variables: $count $done $way
iterative-question =
    This is the position after move { $done }, and the { smallest } { piece } goes { $way }. Write the next
    { counted-moves }. The first of them is an odd-numbered move.
iterative-why = Why is there never a choice on an even-numbered move?
iterative-why-answer =
    No { piece } can join the { smallest } { piece }, so the move is between the other two { pegs }. Only the { smaller }
    of their two free { pieces } can make it.
iterative-hint = Cover the { smallest } { piece } with your hand. What can still move?

gray-code-title = Binary and Gray codes
gray-code-question =
    Move a { tower } of three { pieces } in the fewest moves. Write each move’s number in <em>binary</em>. A <em>Gray
    code</em> is a way of counting in which only one digit changes at each step. To make it, keep a digit for each
    { piece }, with the { smallest } { piece } on the right, and flip a digit whenever its { piece } moves.
gray-code-move = Move
gray-code-piece = { CAPITAL(piece) } moved
gray-code-binary = Binary
gray-code-gray = Gray code
# Variables: $number
gray-code-far =
    How does the binary number tell you which { piece } moves? In a taller { tower }, which { piece } makes move
    { $number }?
# Variables: $digits $number $piece
gray-code-far-answer =
    Count from the right to the first 1: that place is the { piece }, counting from the { smallest } { piece }.
    \({ $number } = { $digits }_2\), so it is { piece } { $piece }.
gray-code-hint = Look at the last 1 of each binary number.

sierpinski-title = The Sierpiński triangle
# Variables: $from $gap $to
sierpinski-path = Mark the shortest way from <b>{ $from }</b> to <b>{ $to }</b>. It has { $gap } moves.
# Variables: $count $gap
sierpinski-count = With { counted-pieces } there would be { $gap } positions.
sierpinski-why =
    The picture is three copies of a smaller picture, as in the <em>Sierpiński triangle</em>. Why are there three copies,
    and why does just one edge join each pair?
sierpinski-why-answer =
    There is a copy for each place of the { largest } { piece }. It can go from one to another only when all the
    others are { on } the third { peg }, and that is a single position.
sierpinski-hint = What do the labels in one of the three big triangles have in common?

doctor-title = How many moves does the Doctor need?
# Variables: $four $three
doctor-rule =
    The Toymaker counts the Doctor’s moves, and allows not one too many. Three tiles can be moved in { $three } moves, and
    four tiles in { $four }. Try both. Find a rule that gives each count from the count before it, and say why it works.
# Variables: $four $three
doctor-rule-answer =
    Double the count before it, and add one: \(2 * { $three } + 1 = { $four }\). The upper tiles move aside, the largest
    tile moves once, and the upper tiles move again to join it.
# Variables: $tier
doctor-own-counts = The Doctor’s pyramid has ten tiles, and the Toymaker allows him only the fewest moves. { $tier ->
    [support] Fill in the counts for one tile and for two tiles. Then double and add one, to fill in the rest.
   *[other] Write in the counts that you have found. Then use the three steps to fill in the rest.
}
doctor-table = Use your rule both ways to fill in the table. How many moves does the Toymaker allow for ten tiles?
doctor-tiles = Tiles
doctor-moves = Moves
# Variables: $count $gap
doctor-taller = With { $count } tiles, the Doctor would have needed { $gap } moves.
doctor-hint = While moving four tiles, how often do you move a pyramid of three?

circling-title = Round and round
# Variables: $count $from $one $other $to
circling-question =
    Move { counted-pieces } from { $from } to { $to } in the fewest moves, and note where each { piece } goes. Does it
    circle { $one }, or { $other }?
# Variables: $from
circling-visits = The { pegs } that it visits, from { $from }
circling-way = Its way round
# Variables: $from $to
circling-ten = What is the pattern? With ten { pieces } going from { $from } to { $to }, which way must the { smallest } { piece } circle?
# Variables: $from $to $way
circling-ten-answer =
    Each { piece } keeps its direction, and neighbours in size go opposite ways. The { largest } { piece } goes straight
    from { $from } to { $to }, and the { smallest } { piece } is nine sizes away, so it goes the other way: { $way }.
circling-hint = One pupil moves, and the other writes down where each { piece } lands.

whereabouts-title = Where are the tiles?
# Variables: $from $number $to
whereabouts-question =
    The Doctor is taking ten tiles from { $from } to { $to }, and has just made move { $number }. Without playing, find
    where each tile is.
# Variables: $number
whereabouts-method =
    Tile 1 makes moves 1, 3, 5…, tile 2 makes moves 2, 6, 10…, and tile 3 makes moves 4, 12, 20…. So divide
    { $number } by 2 for tile 1, by 4 for tile 2, by 8 for tile 3, and so on. Round to the nearest whole number, with
    halves going up: that is how often the tile has moved. Every three moves bring it back to its start.
whereabouts-tile = Tile
# Variables: $a $b $c
whereabouts-ways =
    Even-numbered tiles go { $a } → { $c } → { $b } → { $a }, and odd-numbered tiles go { $a } → { $b } → { $c } → { $a }.
whereabouts-times = Moves
whereabouts-corner = Corner
whereabouts-check = How can you check the middle row?
# Variables: $number
whereabouts-check-answer = Its numbers must add up to { $number }.
whereabouts-hint = Divide a tile’s moves by 3. The remainder is the number of steps that it has gone round from its start.

# Variables: $piece $to
book-move = { $piece } to { $to }
# Variables: $to
book-notation = Write each move like this: “7 to { $to }” means that the 7 goes to the foot of column { $to }.
free-the-ten-title = The deal of 1909
free-the-ten-deal = Lay out these cards. The book wins this deal in four stages.
# Variables: $column $count
book-stage-1 = <b>Free the 10.</b> In { counted-moves }, get the 10 to the head of column { $column }.
# Variables: $count
book-stage-2 =
    <b>The 9 and the 8.</b> Your cards should now look like this. In { counted-moves }, put the 9 and then the 8 beneath
    the 10.
free-the-ten-hint = The 10 can go only into an empty column. Where can the cards of that column go?
book-stages-title = The last two stages
# Variables: $count
book-stage-3 = <b>The 7.</b> From here, put the 7 beneath the 8 in { counted-moves }.
# Variables: $count
book-stage-4 = <b>The rest.</b> Five cards are left. Finish the run in { counted-moves }.
book-stages-answer = These are the book’s moves; accept others as short. No solution beats its 59 in all.
book-stages-hint = Each stage is a small Tower of Hanoi: gather the low cards where they are not in the way.

strategy-title = A strategy for any deal
# Variables: $column
strategy-next =
    The run is being built in column { $column }. Which card must join it next? Which cards are in the way, and where must
    they be when that card goes straight there?
# Variables: $cards $next $spare
strategy-next-answer = The { $next } is next. The cards in the way are { $cards }. They must all be in column { $spare }.
# Variables: $cards $count $highest
strategy-making-room = To make room for the { $highest } there, { $count ->
    [one] the { $cards } must move too
   *[other] these cards must move too: { $cards }
}.
strategy-plan = Write a plan that a friend could follow with any deal.
strategy-plan-answer =
    Find the highest card that is not in its place. Move the cards that block it to the spare column, which is the column
    that it is neither leaving nor going to. Use this same plan for them. Move the card. Repeat until the run is whole.
strategy-hint = Ask of each card: is it beneath the next card, or does it lie where that card must go?

graded-deals-title = Three deals
graded-deals-question = Make a run in any column.
# Variables: $count $grade
graded-deals-grade = <b>{ $grade ->
    [1] Easy.
    [2] Harder.
   *[3] The full game.
}</b> The shortest solution has { counted-moves }.
graded-deals-answer = Accept any legal solution that is as short.
graded-deals-hint = Choose the column first: is the highest card at the head of one already?

winnable-title = Can every deal be won?
winnable-question =
    Suppose that you can always make any three cards, or fewer, into a run in whichever column you choose. Show that you
    can then do it with four cards.
winnable-ignore = (a) Why is the place beneath the highest card as good as an empty column?
winnable-ignore-answer =
    Any other card may go beneath it. So the other cards can be played as if it, and the cards above it, were not there.
winnable-head = (b) Show how to get the highest card to the head of any column that you choose.
winnable-head-answer =
    Leave out the highest card and the cards above it. The rest are fewer, so gather them in one other column. That frees
    the highest card and empties the third column, so it can move there; and we may choose which column that is. If we
    chose the column that it is already in, move it to another column first, and then bring it back.
winnable-finish = (c) Finish the run of four cards. Why does the same idea work for five cards, and then for nine?
winnable-finish-answer =
    The other three cards can be made into a run beneath the highest card. Nothing depended on the number four, so what
    holds for one card holds for two, then for three, and for any number.
winnable-hint = Try it with three cards, knowing that you can manage any two.

## The exercises on sequences.

terms-title = A sequence
terms-question = Let \(u_n\) be the fewest moves that take a { tower } of \(n\) { pieces } to another { peg }, so that \(u_1 = 1\).
terms-why =
    (a) Take a { tower } of \(n + 1\) { pieces }. Where must the other { pieces } be when the { largest } { piece } moves?
    Use this to explain why \(u_(n+1) = 2u_n + 1\).
terms-why-answer =
    The other \(n\) { pieces } must all be { on } the third { peg }, which takes \(u_n\) moves at least. The { largest }
    { piece } takes one move. The other { pieces } must then join it, which takes \(u_n\) again. So
    \(u_(n+1) = u_n + 1 + u_n\).
terms-table = (b) Fill in the table.
terms-n = \(n\)
terms-u = \(u_n\)
# Variables: $before $earlier $later $n $next $term
terms-known =
    (c) Given that \(u_({ $n }) = { $term }\): &ensp;<var>\(u_({ $later }) =\) { $next }</var>&ensp; and
    &ensp;<var>\(u_({ $earlier }) =\) { $before }</var>
terms-hint = To go back a term, undo the two steps in the opposite order.

geometric-title = A geometric sequence in disguise
geometric-question = Let \(v_n = u_n + 1\).
geometric-ratio = (a) Write \(v_(n+1)\) in terms of \(v_n\). What kind of sequence is \(v\)?
geometric-ratio-answer =
    \[v_(n+1) = u_(n+1) + 1 \\ = 2u_n + 2 \\ = 2(u_n + 1) \\ = 2v_n\] So \(v\) is
    geometric, with ratio 2 and first term \(v_1 = 2\).
geometric-formula = (b) Deduce a formula for \(v_n\), and one for \(u_n\).
geometric-formula-answer = \(v_n = 2 * 2^(n-1) = 2^n\), so \(u_n = v_n - 1 = 2^n - 1\).
# Variables: $n
geometric-term = (c) Find \(u_({ $n })\).
# Variables: $n $term
geometric-term-answer = \(u_({ $n }) = 2^({ $n }) - 1 = { $term }\)
geometric-hint = Add 1 to each number in the table.

guided-proof-title = Proof by induction
guided-proof-question = Prove your formula for \(u_n\) again, this time from the recurrence alone.
guided-proof-base = (a) <b>Base case.</b> Check it for \(n = 1\).
guided-proof-base-answer = \(u_1 = 1\) and \(2^1 - 1 = 1\), so it holds.
guided-proof-step = (b) <b>Step.</b> Suppose that it holds for \(n = k\). Show that it holds for \(n = k + 1\).
guided-proof-step-answer =
    Suppose that \(u_k = 2^k - 1\). Then \[u_(k+1) = 2u_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 2 + 1 \\ = 2^(k+1) - 1\]
guided-proof-end = (c) <b>Conclusion.</b>
guided-proof-end-answer = It holds for \(n = 1\), and whenever it holds for \(k\) it holds for \(k + 1\). So by induction it holds for every \(n >= 1\).
guided-proof-hint = Write down first what you hope to reach for \(k + 1\).

threshold-title = Passing a threshold
# Variables: $bound
threshold-question = What is the least number of { pieces } in a { tower } that needs more than { $bound } moves?
threshold-logarithm = (a) Find it with logarithms.
# Variables: $bound $logarithm $more $n
threshold-logarithm-answer =
    \(2^n - 1 > { $bound }\) means \(2^n > { $more }\), so
    \(n > ln { $more } ÷ ln 2 ≈ { $logarithm }\). The least is \(n = { $n }\).
threshold-loop = (b) Complete this loop so that it finds the same number.
# Variables: $count $step $test
threshold-loop-lines =
    Set \(n\) to 1 and \(u\) to 1.<br>While { $test }:<br>&emsp;&emsp;set \(u\) to { $step } and \(n\) to
    { $count }.<br>Print \(n\).
# Variables: $bound
threshold-loop-test = \(u <= { $bound }\)
threshold-loop-step = \(2u + 1\)
threshold-loop-count = \(n + 1\)
threshold-hint = Get the power of 2 on its own before taking logarithms.

## The exercises of the tiered sheets. $tier is support, core or extension.

class-results-title = Our best scores
class-results-question = Find out the best score in your class for each { tower }. Write it in the table.
class-results-best = Our best score
class-results-notice = Look at the scores. How do they grow? Write what you notice.
class-results-notice-answer = Each score is double the score before it, and one more. The gaps between the scores double too: 2, 4, 8.
# Variables: $count $gap
class-results-guess = I think that { counted-pieces } will take { $gap } moves.
class-results-hint = Double a score. How near is that to the next score?

three-steps-title = Three steps
# Variables: $count $from $to
three-steps-question =
    These pictures show how to move a { tower } of { counted-pieces } from { $from } to { $to }. How many moves does each
    step take?
# Variables: $gap $number $to
three-steps-step = Step { $number }: { $number ->
    [2] the { largest } { piece } goes
   *[other] the { smaller } { pieces } go
} to { $to }. Moves: { $gap }
# Variables: $count $gap
three-steps-total = Altogether, { counted-pieces } take { $gap } moves.
# Variables: $count $first $last $middle $total
three-steps-next = Use the same three steps for { counted-pieces }: { $first } + { $middle } + { $last } = { $total } moves.
# Variables: $once $twice
three-steps-sentence = To move any { tower }, I move the smaller { tower } { $twice } times, and I make { $once } more move.
three-steps-why = When you add a { piece } to the { tower }, the number of moves doubles and then goes up by one. Explain why.
three-steps-no-shorter = { three-steps-why } Why can no other way be shorter?
three-steps-no-shorter-answer =
    No way can be shorter, because the { largest } { piece } cannot move until all the other { pieces } are { on } one
    { peg }, and afterwards they must all join it.
three-steps-hint = Cover the { largest } { piece } with your hand. Which puzzle is step 1?

write-moves-title = Write down the best way
# Variables: $count $from $to
write-moves-question =
    Move this { tower } of { counted-pieces } from { $from } to { $to } in the fewest moves. In each box, write where the
    { piece } comes from and where it goes. You may not need every box.
write-moves-hint = One pupil moves, and the other writes. Stop when the { largest } { piece } has moved, and check.

conjecture-title = Make a conjecture
# Variables: $from $to
conjecture-question = Move a { tower } from { $from } to { $to }. Write down the fewest moves that you can find for each size.
conjecture-rule =
    A <em>conjecture</em> is a guess that fits your results. Write a rule that fits these numbers. What does your rule
    predict for four { pieces }?
conjecture-rule-answer = Accept any rule that fits. “Add 2, then 4, then 6” predicts 13. “Double it and add one” predicts 15.
conjecture-hint = Look at the gaps between the numbers, and then try doubling.

test-it-title = Test it
# Variables: $gap
test-it-question = Now play with four { pieces }. The fewest moves that I can find is { $gap }.
# Variables: $tier
test-it-mend = { $tier ->
    [extension] Was your conjecture right? Write the best rule that you have now. Does this test prove that your rule always works?
   *[other] Was your conjecture right? Write the best rule that you have now.
}
# Variables: $after $before
test-it-mend-answer = Double the number of moves, and add one: 2 × { $before } + 1 = { $after }.
test-it-no-proof = One test proves nothing about larger { tower }s. It could only have shown that the rule is wrong.
test-it-hint = If a pair cannot reach 15, ask where the other three { pieces } must be when the { largest } { piece } moves.

formula-title = Find a formula
# Variables: $tier
formula-question = { $tier ->
    [extension] Fill in the table. Then compare each number with a power of 2.
   *[other] Fill in the table. What is special about the numbers in the last row?
}
# Variables: $gap
formula-general = A { tower } of \(n\) { pieces } needs { $gap } moves.
formula-answer = \(2^n - 1\)
# Variables: $count $gap
formula-use = Use your formula: { counted-pieces } need { $gap } moves.
formula-hint = Write 2, 4, 8 and 16 as powers of 2.

order-lines-title = Put the lines in order
# Variables: $from $n $to
order-lines-question =
    These lines make a function that prints the moves which take <code>{ $n }</code> { pieces } from
    <code>{ $from }</code> to <code>{ $to }</code>. Write their letters in the right order. A line may be needed twice.
order-lines-stray = One of the lines is wrong, and is not needed at all.
order-lines-line = Line
order-lines-letter = Letter
# Variables: $first $second $test
order-lines-cases =
    Line { $test } tests for the base case. The first recursive call is line { $first }, and the second is line
    { $second }. Give their letters.
order-lines-hint = Match three of the lines to the three steps. Which { peg } do the { smaller } { pieces } go to first?

write-function-title = Write the function
# Variables: $n $tier
write-function-question = { $tier ->
    [support] Fill in the two missing lines.
    [extension] Write the function so that its base case is <code>{ $n }</code> = 0, when there is nothing to move. It should have only one line that prints.
   *[core] Cover the shuffled lines, and write the function out in full, with its indentation. Label the base case and the recursive case.
}
write-function-hint = Say each call aloud: “move n − 1 { pieces } from here to there”.

binary-method-title = Jump into the middle
binary-method-rule =
    Each { piece } is on a journey, with a start, a goal and a spare { peg }. Write the move’s number in binary, with one
    digit for each { piece }, from the { largest } { piece } down. If the digit is <b>0</b>, the { piece } is at its
    start, and the next { piece } goes from that { peg } to the spare { peg }. If the digit is <b>1</b>, the { piece } is
    at its goal, and the next { piece } goes from the spare { peg } to that { peg }.
# Variables: $count $from $number $to
binary-method-question =
    A { tower } of { counted-pieces } is going from { $from } to { $to } in the fewest moves. Where is each { piece }
    after move <b>{ $number }</b>?
binary-method-digit = Digit
binary-method-journey = Its journey
binary-method-from = It goes from
binary-method-to = It goes to
binary-method-place = It is now { on }
# Variables: $gap
binary-method-last = The last 1 shows which { piece } made this move. It was { piece } { $gap }.
binary-method-hint = The spare { peg } is the one that is not in this { piece }’s journey.

neighbours-title = Always through the middle
# Variables: $from $to
neighbours-question =
    Now no { piece } may move directly between { $from } and { $to }. Let \(a_n\) be the fewest moves that take a
    { tower } of \(n\) { pieces } from { $from } to { $to }. The pictures show \(n = 3\). Under each picture, write how
    many moves lead to it from the picture before, for \(n\) { pieces }. Use \(a_(n-1)\) where you need it.
neighbours-stage = \(a_(n-1)\)
# Variables: $gap
neighbours-recurrence = So \(a_n =\) { $gap }, with \(a_1 = 2\).
neighbours-recurrence-answer = \(3a_(n-1) + 2\)
neighbours-terms = \(a_n\)
# Variables: $tier
neighbours-solve = { $tier ->
    [support] Add 1 to each number in the table. Guess a formula for \(a_n\).
    [extension] Find a formula for \(a_n\), and prove it. How many of the positions does this solution visit?
   *[core] Show that \(a_n + 1\) is a geometric sequence, and find a formula for \(a_n\).
}
neighbours-solve-answer = \(a_n + 1 = 3(a_(n-1) + 1)\) and \(a_1 + 1 = 3\), so \(a_n = 3^n - 1\).
neighbours-every-position = There are \(3^n\) positions, and a shortest solution repeats none, so it visits them all.
neighbours-hint = The { largest } { piece } needs two moves. Where must the other { pieces } be for each of them?

one-way-title = One way round
# Variables: $way
one-way-question =
    Now a { piece } may move only { $way }. Let \(q_n\) be the fewest moves that take a { tower } of \(n\) { pieces } one
    step round, and \(r_n\) the fewest for two steps. The pictures show two steps, with \(n = 3\). Under each picture,
    write how many moves lead to it from the picture before, for \(n\) { pieces }. Use \(q_(n-1)\) and \(r_(n-1)\) where
    you need them.
one-way-one = \(q_(n-1)\)
one-way-two = \(r_(n-1)\)
# Variables: $one $two
one-way-recurrences = So \(r_n =\) { $two }. In the same way, \(q_n =\) { $one }.
one-way-two-answer = \(2r_(n-1) + q_(n-1) + 2\)
one-way-one-answer = \(2r_(n-1) + 1\)
one-way-ones = \(q_n\)
one-way-twos = \(r_n\)
one-way-hint = For each stage, count how many steps round the smaller { tower } goes.

easy-deal-title = An easy deal
# Variables: $count
easy-deal-question = Lay out these cards. Make a run in any column. You can do it in { counted-moves }.
easy-deal-hint = Find the highest card. Is it at the head of a column already?

open-problem-title = A problem to explore
# Variables: $level
open-problem-question = { $level ->
    [primary] What if there were four { pegs }? Find the fewest moves that you can for three, four and five { pieces }. What do you notice?
    [programming]
        Suppose that the { pieces } start anywhere, with each pile in order. Design a function that gathers them { on } a given { peg }. How many
        moves can it need?
    [sequences]
        Suppose that there are two { pieces } of each size, and that a { piece } may join its twin. Find a recurrence and a formula. What if the
        twins must end in the order in which they began?
    [university]
        With four { pegs }, tabulate the best counts that you can for up to ten { pieces }. What pattern do the differences make? How fast do the
        counts grow? Try five { pegs }.
    [club] { $game ->
       *[towers] What is the longest way to move a tower without ever repeating a position? Can you visit every position? Is there a simple rule that does so?
        [trilogic]
            The Toymaker distracts the Doctor, who makes one legal move that is wrong. How many extra moves does that cost him? Does it depend on
            which tile he moved?
        [patience] Deal the cards in rows of three, from the left. Which deal of four cards needs the most moves? Which deal of five cards? What makes a deal hard?
    }
   *[secondary]
        Change one rule of the game. For example, let no { piece } move directly between the first { peg } and the last. Collect results, make a
        conjecture, test it, and try to explain it.
}
# Variables: $fewer $five $four $level $more $neighbours
open-problem-answer = { $level ->
    [primary] The fewest moves for 1 to 10 { pieces } are { $four }. The gaps are 2, 2, then 4, 4, 4, and then 8. Praise any orderly search.
    [programming]
        If there are no { pieces }, stop. If the { largest } { piece } is { on } the target, gather the other { pieces } there. If not, gather them { on }
        the spare { peg }, move the { largest } { piece } to the target, and use the usual function to bring the others to it. That takes at most \(2^n - 1\) moves.
    [sequences]
        With \(n\) sizes, \(w_1 = 2\) and \(w_(n+1) = 2w_n + 2\), so \(w_n = 2(2^n - 1)\). That swaps the two { largest } twins. To keep their order, move the
        smaller pile four times, and make three moves with those twins. That takes \(2^(n+2) - 5\) moves.
    [university]
        For four { pegs } the counts are { $four }. The differences are 2 twice, 4 three times, 8 four times, and so on, so the counts double only
        when the square root of \(2n\) grows by one. Bousch proved in 2014 that nothing is better. Five { pegs } give { $five }.
    [club] { $game ->
       *[towers]
            Every position can be visited. The longest ways for 1 to 4 { pieces } have { $neighbours } moves, which is \(3^n - 1\). The rule is never to move
            directly between the first peg and the last.
        [trilogic] He loses one move if it was the smallest tile’s turn, and he put it in the wrong corner. Every other wrong move costs him two, since he must take it back.
        [patience]
            The hardest deals of four cards need { $fewer } moves, and those of five cards need { $more }. For four cards, deal 2, 3, 4, 5. In a hard deal
            the highest card is not at the head of a column, and low cards are in the way.
    }
   *[secondary]
        With that rule, the fewest moves from the first { peg } to the last are { $neighbours }. Each is three times the number before it, plus two. Other
        rules give other answers.
}
open-problem-hint = Begin with the smallest cases, and keep the results in a table.
start-label = <b>A start:</b>
# Variables: $from $spare
start-tries =
    With two { pieces }, first move the { smallest } { piece } from { $from } to { $spare }. Now the { largest } { piece }
    is free.
# Variables: $legal $reason
start-legal = { $legal ->
    [true] The move in the first picture is allowed, because the { piece } does not join a { smaller } { piece }. Circle yes.
   *[false] The move in the first picture is not allowed, because { $reason }. Circle no.
}
start-test-it = Make a table of what your rule predicts, and of what you find by playing. Do they agree?
start-legend = Put \(n = 64\) into your formula. That is also the number of seconds, so divide it by the seconds in a year.
# Variables: $from $to
start-call-tree = The top box is the call itself. It prints the middle move, { $from } → { $to }, which is move number 4.
# Variables: $first $second
start-stack = The first call is { $first }. It is waiting for { $second }.
start-bug =
    Write out what the right function prints, and find the first move that differs. Move 1 depends only on the first
    recursive call.
start-terms = The other \(n\) { pieces } must all be { on } the third { peg }, and that takes \(u_n\) moves. What happens next?
start-geometric = \(v_(n+1) = u_(n+1) + 1 = (2u_n + 1) + 1\). Now take out a factor of 2.
start-guided-proof =
    For (a), put \(n = 1\) into your formula. For (b), begin with \(u_(k+1) = 2u_k + 1\), and replace \(u_k\) by your
    formula.
# Variables: $bound $more
start-threshold = \(2^n - 1 > { $bound }\) means that \(2^n > { $more }\). Now take logarithms of both sides.
start-recurrence =
    \(T_1 = 1\). Before the { largest } { piece } can move, the other \(n - 1\) { pieces } must go to the third { peg },
    which takes at least \(T_(n-1)\) moves.
start-induction =
    Check your formula for \(n = 1\). Then suppose that it holds for \(k\), and put it into the recurrence for
    \(T_(k+1)\).
# Variables: $label
start-distance = A shortest path goes first to { $label }.
# Variables: $from $to
start-iterative = The next move has an odd number, so the { smallest } { piece } moves: { $from } → { $to }.
start-sierpinski = There is one copy for each place where the { largest } { piece } can be. Look at the first letters of the labels.
# Variables: $peg $piece
start-circling = { CAPITAL(piece) } { $piece } goes first to { $peg }. Keep writing down where it lands.
# Variables: $from $number $times $to
start-whereabouts =
    For tile 10, divide { $number } by 1024. That rounds to { $times }, so tile 10 has moved once, from { $from } to
    { $to }.
# Variables: $piece $to
start-book = The book’s first move is “{ book-move }”.
start-strategy = The 10 and the 9 are in place, so the 8 comes next. Look beneath the 8, and beneath the 9.
start-winnable = Which cards may go into an empty column? Which cards may go beneath the highest card?

## The kit

# Variables: $title
kit-title = { $title }: kit
kit-mat = The mat: leave this page whole
kit-pieces = The { pieces }: cut them out
kit-aim = Stack the { pieces } in order of size on one place. Your task is to move them all to another place.
kit-fewest = My fewest moves
kit-cut = Cut along this line to keep the mat. Then cut out the { pieces }.
kit-bar = A bar 5 centimetres long
kit-check = This bar should be 5 cm. If not, change the print scale: at 5.5 cm, use 91%.

## The answer grid

grid-about = Each numbered column is a question. Where a pupil writes moves, another solution that is as short is also right.
grid-positions = A position is written from the bottom of each stack to the top.
grid-version = Version
# Variables: $peg
grid-via = via { $peg }
# Variables: $count
grid-total = total { $count }
grid-shared = The same for everyone
# Variables: $piece
grid-piece = { piece } { $piece }
# Variables: $number
grid-move = move { $number }
# Variables: $billions
grid-years = \({ $billions } * 10^9\) years
# Variables: $n
grid-least = \(n = { $n }\)

## A lesson's front page

lesson-tree = Recursion tree
lesson-tree-about = How the game splits into smaller games.
lesson-key-idea = The key idea
lesson-key-idea-about = All the { pieces } but the { largest } move as one block.
lesson-strip = Move by move
lesson-strip-about = The opening positions in a grid.
lesson-graph = Graph of positions
lesson-graph-about = Every position, and the way through them.
lesson-growth = Growth
lesson-growth-about = The fewest moves for a { tower } of 1 to 10 { pieces }.
lesson-growth-log = Growth on a log scale
lesson-growth-log-about = Up to 64 { pieces }, it is a straight line.
lesson-doubling = Double it and add one
lesson-doubling-about = Each bar is two of the one before, and one more.
lesson-legend = The legend
lesson-legend-about = How long 64 { disc }s take at a move a second.
# Variables: $title
lesson-title = { $title }: a lesson
# Variables: $count $pegs
lesson-puzzle = A lesson with { counted-pieces } and { $pegs } { pegs }.
# Variables: $count
lesson-own-list = Your list has { $count } legal { $count ->
    [one] move
   *[other] moves
}.
# Variables: $count $proved
lesson-shortest = The { $proved ->
    [false] best known
   *[true] shortest
} solution takes { counted-moves }.
lesson-open-player = Open the player
lesson-animation-alt = An animation of the game
lesson-to-print = To print
lesson-worksheet = Worksheet
lesson-worksheet-about = Black and white, ready for the copier.
lesson-key-about = The same pages with the answers written in.
lesson-kit = Cut-out kit
lesson-kit-about = A mat and { pieces } at true size.
lesson-notes-about = What to do and to ask at each step, and the answers to expect.
lesson-to-show = More to show
# Variables: $count $shown
lesson-cut-short = These show the first { $shown } of the { counted-moves }.
lesson-start-alt = The start
lesson-player = Player
lesson-player-about = Pause, step and scrub, or let a pupil try it. Works offline.
lesson-pupils-player = Player for pupils
lesson-pupils-player-about = Send this one file to the class. It does not show the solution, and it hides the fewest moves until the puzzle is solved.
lesson-open-pupils-player = Open the pupils’ player
lesson-first-move-alt = The first move
lesson-talk = The talk
lesson-talk-alt = The talk’s first slide
lesson-talk-about = One slide for each point, with the same directions in its notes. Every word can be edited.
lesson-slides = Slides
lesson-slides-about = One move for each click.
# Variables: $count
lesson-powerpoint-cut-short = The PowerPoint file has the first { $count }.
lesson-slides-with-code = With the code
lesson-middle-alt = The middle of the game
lesson-animation = Animation
lesson-animation-about = Drop it into any slide or page.
lesson-end-alt = The last frame
lesson-frames = Frames
# Variables: $count
lesson-frames-about = { $count } { $count ->
    [one] picture
   *[other] pictures
}, one for each position.
lesson-frames-folder = See them all
# Variables: $title
frames-title = { $title }: frames
frames-about = Each is an SVG file in the folder “frames”, ready to drop into a document.
frames-back = Back to the lesson
lesson-diagrams = Diagrams
lesson-first-plan = 1. Read the plan
lesson-first-print = 2. Print
lesson-first-show = 3. Show the talk
lesson-sheets-about = One sheet and one exit ticket for each pupil, and a kit for each pair.
# Variables: $minutes
lesson-at-a-glance = The { $minutes } minutes at a glance
lesson-second-talk = The second lesson’s talk
lesson-film = Film
lesson-ticket = Exit ticket
lesson-ticket-about = Two questions for the last three minutes.
# Variables: $tier
lesson-tier-about = { $tier ->
    [support] It has worked first steps, and a page of pieces to cut out. Its foot has one dot.
    [extension] It has harder cases and an open problem. Its foot has three dots.
   *[core] It is for most of the class. Its foot has two dots.
}

## The teacher's notes

# Variables: $title
notes-title = { $title }: teacher’s notes
notes-heading = Teacher’s notes
notes-before = Before the lesson
notes-preparation =
    Print a worksheet and an exit ticket for each pupil. Print a kit for each pair, and cut it out beforehand, which takes about 20 minutes for a class. { $game ->
       *[towers] Coins of different sizes will do instead.
        [trilogic] Card lasts longer than paper.
        [patience] One suit of a real pack is even better.
    }
notes-calculators = Pupils will need calculators.
notes-films = The talk’s films play by themselves in the slide show, and the PDF has their last pictures.
notes-objective = Objective
notes-known = Pupils already know
notes-over-two = This needs the steps of the second lesson too.
notes-hand-out = Hand out the sheets in this step.
# Variables: $count $numbers
notes-pupils-do = Pupils do { notes-questions }.
notes-tiers =
    The three sheets have the same questions under the same numbers, so the class can work together. The dots at the foot
    tell them apart: one for support, two for core and three for extension.
# Variables: $minutes
notes-first-lesson = The lesson: { $minutes } minutes
# Variables: $minutes
notes-second-lesson = A second lesson: at least { $minutes } minutes
notes-second-about = These steps did not fit. Their slides are in the second talk.
# Variables: $minutes
notes-second-long = They need more than one period of { $minutes } minutes, so stop after any step, and carry on from there next time.
# Variables: $from $to
notes-span = { $from }–{ $to } min
# Variables: $count $first $last
notes-slides = { $count ->
    [one] slide { $first }
   *[other] slides { $first }–{ $last }
}
# Variables: $count $numbers
notes-questions = { $count ->
    [one] question { $numbers }
   *[other] questions { $numbers }
}
# Variables: $ask $expect
notes-ask = <b>Ask:</b> { $ask } <b>Expect:</b> { $expect }
# Variables: $hint $number
notes-if-stuck = <b>If they are stuck on question { $number }:</b> { $hint }
notes-ticket = The exit ticket’s answers
notes-timing = Timing and hints
notes-minutes = Minutes
notes-activity = Activity
notes-stuck = If they are stuck
notes-introduce = Introduce the game
notes-introduce-hint = Show the talk as far as “{ talk-try-title }”. Let a pupil play in the player’s “Try it” mode, which explains each illegal move.
notes-sum-up = Sum up
notes-sum-up-hint = Show the rest of the talk, from the key idea on.
notes-mathematics = The mathematics
notes-recursion =
    To move a { tower } of \(n\) { pieces }, move the \(n - 1\) { smallest } { pieces } out of the way, move the
    { largest } { piece }, and move the \(n - 1\) { pieces } back to it. Nothing shorter can work, so with three { pegs }
    each extra { piece } doubles the moves and adds one: 1, 3, 7, 15, …, \(2^n - 1\).
notes-doubling =
    To move a whole { tower }, move the { smaller } { pieces } out of the way, move the { largest } { piece }, and move
    the { smaller } { pieces } back to it. That is the smaller puzzle twice, and one move more. So with three { pegs } the
    fewest moves go 1, 3, 7, 15, 31: double, and add one.
notes-deal =
    A deal is won from the highest card down. First empty a column for the 10. Then, for each lower card, move the cards
    that block it or its place to the spare column, and move it. No formula gives a deal’s fewest moves; ours were found
    by search.
notes-scrambled =
    This lesson’s puzzle does not go from one whole { tower } to another, so those counts do not hold for it. Work
    from the { largest } { piece } that is out of place: all the { smaller } ones must first be out of its way.
notes-tidy-first =
    <b>“Begin with whatever can be tidied.”</b> The { smaller } { pieces } will have to move again. Ask first what the
    { largest } { piece } needs.
# Variables: $pegs
notes-other-puzzle =
    That is the classic game, as in most of the exercises. The lesson’s own puzzle has
    { $pegs } { pegs } and other counts.
# Variables: $count $proved
notes-shortest = This lesson’s puzzle takes { counted-moves }{ $proved ->
    [false] {" "}by the best method known, which is not proved shortest
   *[true] {""}
}.
notes-misconceptions = Usual misconceptions
notes-first-move =
    <b>“The first move always goes to the goal.”</b> For a whole { tower }, it does with an odd number of { pieces }. With an even
    number it goes to the spare { peg }.
notes-next-size = <b>“A { piece } can only join the next size up.”</b> Any { $game ->
    [patience] higher
   *[other] larger
} one will do.
notes-twice = <b>“Twice the { pieces }, twice the moves.”</b> A { tower } of three takes 7, but one of six takes 63.
notes-table-is-proof =
    <b>“It fits the table, so it is proved.”</b> The reason lies in what must happen before the { largest } { piece }
    can move.
notes-fixed-roles = <b>“Source, target and spare are fixed places.”</b> They are roles, and change with each call.
notes-upper-bound =
    <b>“The recursion shows that this is the least.”</b> It gives only an upper bound. The lower bound needs
    its own argument.
notes-lost-deals =
    <b>“Some deals cannot be won.”</b> Every deal can, but a shuffled one often takes well over 100 moves. Use a deal from
    the sheet.

## A lesson's plan. Each step has a title, what to do, a question to ask and the answer to expect. They have the talk's variables.

# Variables: $level
plan-objective = { $level ->
    [primary] Pupils play by the rules, collect their best scores, and use three steps to predict the moves for a taller { tower }.
    [programming] Pupils name the base case and the recursive case, write the recursive function, and trace its call stack.
    [sequences] Pupils set up a recurrence, solve it with a geometric sequence, prove the formula by induction, and do the same for a new rule.
    [university] Students prove that the recursive solution is the shortest, read a position from a move’s binary digits, and derive the recurrence of a variant.
    [club] { $game ->
       *[towers] Pupils solve the puzzle without recursion, and connect its moves with binary numbers and with Sierpiński’s triangle.
        [trilogic] Pupils work out how many moves the Doctor is allowed, and find where every tile is at any move.
        [patience] Pupils win deals by a strategy, and explain why every deal can be won.
    }
   *[secondary] Pupils make a conjecture from their own results, test it, explain it, and find a formula for the fewest moves.
}

# Variables: $level
plan-known = { $level ->
    [primary] They can add and double two-digit numbers, and fill in a table. They need not know the game.
    [programming] They can write a function with parameters and an if statement. They need not have met recursion.
    [sequences]
        They have met geometric sequences and the laws of indices, and have seen one proof by induction. If induction is new, work through its slide together
        first. The last two questions need logarithms and binary numbers.
    [university] They know proof by induction, geometric sums and binary numbers.
    [club] { $game ->
       *[towers] They can double and halve, and write a small number in binary. They need not know the game.
        [trilogic] They can double, divide and round. They need not know the game.
        [patience] They need no mathematics beyond following an argument.
    }
   *[secondary] They can continue a sequence, write powers of 2, and put a number into a formula.
}

plan-tale = Tell the story
plan-tale-do = Gather the class round the screen, with a real set of { pieces } in your hands. { $game ->
   *[towers]
        Say: “In a faraway temple stood three tall pegs. On the first was a tower of golden { disc }s. The priests had to move it to
        the last peg. But the { disc }s were so heavy that they could lift only one at a time, and so thin that a big one would crush a small one.”
    [trilogic]
        Say: “The Doctor travels through time. One day he lands in the world of the Toymaker, who loves games and hates to lose. ‘Move my
        pyramid to another corner,’ he says, ‘one tile at a time. Waste one move, and you will be my toy for ever.’”
    [patience]
        Say: “More than a hundred years ago, before there was television, people played this game on rainy evenings. The cards start in a
        muddle. You win if you can get them all into one column, with the highest card at the top. We call that a run.”
}
plan-tale-ask = How could we do it?
plan-tale-expect = Someone will want to pick up all the { pieces } at once. That leads to the rules.

plan-first-rules = Learn the rules
plan-first-rules-do =
    Act out one move that is allowed, and one that is not. Let the class vote on each of the three pictures with their
    thumbs. Then give each pair a kit.
plan-first-rules-ask = Why is the move in picture 2 not allowed?
plan-first-rules-expect = The { largest } { piece } would join a { smaller } { piece }. The other two moves are allowed.

plan-first-play = Play in pairs
plan-first-play-do = { $game ->
    [patience] This is a new game: the cards start in order, and must all go to another column.
   *[other] Let them play before they write anything.
} Pairs play with two { pieces }, and then with three. One pupil moves and the other counts. After five minutes, ask every pair that has managed three { pieces } to try four.
plan-first-play-ask = Can you do it again in fewer moves?
plan-first-play-expect =
    Two { pieces } take 3 moves, three take 7, and four take 15. Do not say so: let them beat one another’s scores.

plan-our-results = Collect the class’s results
plan-our-results-do =
    Copy the table onto the board, and write in the best score for each { tower }. A pair that claims a record shows it to
    the class. If nobody has managed four { pieces } in 15 moves, write the best so far, and come back to it.
plan-our-results-ask = What do you notice about 1, 3, 7 and 15?
plan-our-results-expect = They are all odd. The gaps are 2, 4 and 8. Each score is double the score before it, and one more.

plan-secret = Find the secret
plan-secret-do =
    Act out the three steps with four { pieces }, holding the three { smallest } { pieces } together. Say that lifting
    them together is only pretend: it stands for the puzzle with three { pieces }. Pupils work out the moves of each step.
    Show the second slide afterwards, to check.
plan-secret-ask = What is in the way of the { largest } { piece }? Where can those { pieces } go?
# Variables: $b
plan-secret-expect =
    The three { smaller } { pieces } are in the way, and they must all go to { $b }. So four { pieces } take 7 + 1 + 7 =
    15 moves.

plan-best-way = Write down the best way
plan-best-way-do =
    In the slide show, each click makes one move with three { pieces }. Let the class call out each move before you click.
    Then pupils play for themselves, and record what they do.
plan-best-way-ask = Which { piece } moves most often?
plan-best-way-expect = The { smallest } { piece } does. It makes every other move.

plan-referee = Be the referee
plan-referee-do = Pupils judge the pictures on their own, and then compare their answers with a partner, using the kit.
plan-referee-ask = How do you know that this move is not allowed?
plan-referee-expect = Listen for both { pieces }: the one that moves, and the { smaller } one that it would join.

plan-first-move = Choose the first move
plan-first-move-do = Show the tip. Pairs then try four { pieces } again, aiming for 15 moves.
plan-first-move-ask = With five { pieces }, where does the first move go?
# Variables: $c
plan-first-move-expect = It goes to { $c }, because five is odd.

plan-doubling = Watch the moves double
plan-doubling-do = Show the bars. Then carry the scores on together, as far as the class can go.
plan-doubling-ask = Five { pieces } take 31 moves. How many do six take?
plan-doubling-expect = They take 31 + 1 + 31 = 63 moves.

plan-story = Set the scene
plan-story-do = Give each pair a kit, and tell the story.
plan-story-ask = { $game ->
   *[towers] How many moves do you think eight { disc }s need?
    [trilogic] How many moves do you think ten tiles need?
    [patience] Can every deal be won?
}
# Variables: $eight
plan-story-expect = { $game ->
   *[towers] Most guesses are far too low. Write a few on the board. The answer, { $eight }, is in the notes of the last slide.
    [trilogic] Most guesses are far too low. Write a few on the board, and keep the answer to yourself: the class will work it out.
    [patience] Take a vote, and keep the answer for the end. Every deal can be won.
}

plan-rules = Agree on the rules
plan-rules-do = Act out both moves with a kit.
plan-rules-ask = Why is the second move not allowed?
plan-rules-expect = The { piece } would join a { smaller } { piece }.

plan-play = Play in pairs
# Variables: $level
plan-play-do = { $game ->
    [patience] This is a new game: the cards start in order, and must all go to another column. One
   *[other] One
} of each pair moves, and the other counts. Collect the best scores on the board. { $level ->
    [secondary] Pairs play with one, two and three { pieces }. Do not let them try four yet.
   *[other] Pairs that finish try four { pieces }.
}
plan-play-ask = Can you do it in fewer moves? How do you know?
plan-play-expect = Two { pieces } take 3 moves, three take 7, and four take 15. Few can say yet why nothing shorter works.

plan-conjecture = Make a conjecture
plan-conjecture-do = Pupils write down their results and a rule, before anyone says a rule aloud. Then collect the predictions.
plan-conjecture-ask = What does your rule predict for four { pieces }?
plan-conjecture-expect = Many say 13, because the gaps so far are 2 and 4. Some say 15. Do not settle it.

plan-test = Test it
plan-test-do =
    Show the two rival rules. Pairs play with four { pieces }, and mend their rules. Show the next slide only when they
    have.
plan-test-ask = Nobody has managed 13 moves. Does that prove that it cannot be done?
plan-test-expect = No. Perhaps nobody has been clever enough. We need a reason, and that is the next step.

plan-key-idea = Find the key idea
plan-key-idea-do =
    Pairs answer the first slide with their kits, and count the moves before and after the { largest } { piece } moves.
    Show the pictures and the film afterwards, to check.
# Variables: $a $c
plan-key-idea-ask = Where must the other { pieces } be when the { largest } { piece } moves from { $a } to { $c }?
# Variables: $b
plan-key-idea-expect = They must all be { on } { $b }. So the smaller puzzle is solved twice, with one move between: 7 + 1 + 7 = 15.

plan-formula = Find a formula
plan-formula-do =
    Pupils add one to each count, and look for a formula. Show the second slide and the film only when most of them have
    one.
plan-formula-ask = How could we find the moves for 20 { pieces } without a table?
plan-formula-expect =
    One more than each count is a power of 2, so \(n\) { pieces } need \(2^n - 1\) moves. A common slip is \(n^2 - 1\):
    test it with three { pieces }.

plan-three = Write down the best way
plan-three-do =
    In the slide show, each click makes one move. Let the class call out each move before you click. Then pupils write a
    solution down.
plan-three-ask = Which { piece } moves most often, and where does it go?
plan-three-expect = The { smallest } { piece } makes every other move, and it always goes round the same way.

plan-growth = See how fast it grows
plan-growth-do = Play the film, and then show the chart.
plan-growth-ask = If the point for six { pieces } were a metre up, how high would the point for ten be?
# Variables: $metres $ten
plan-growth-expect = It would be about { $metres } metres up, since the count is { $ten } in place of 63.

plan-legend = The end of the world
plan-legend-do =
    Tell the legend of the 64 golden { disc }s, and take a vote. Let the class try to work out the time before you give
    the answer.
plan-legend-ask = Will it take a week, a year, a lifetime, or longer?
plan-legend-expect = Few choose “longer”. It takes about 585 billion years.

plan-puzzles = More puzzles
plan-puzzles-do = Pairs set each position up with the kit.
plan-puzzles-ask = Which { piece } should you think about first?
plan-puzzles-expect = Think first about the { largest } { piece } that is not yet in its place.

plan-cases = Name the two cases
plan-cases-do =
    Write “base case” and “recursive case” on the board, and leave them there. Act it out: one pupil moves only the
    { largest } { piece }, and asks a neighbour to move the rest, who does the same.
plan-cases-ask = Who does not need to ask anyone for help?
plan-cases-expect = The pupil with just one { piece } does not. That is the base case, and without it the asking would never stop.

plan-order = Order the lines
plan-order-do = Pairs put the shuffled lines in order. Keep the code off the screen.
plan-order-ask = Which line is step 1, and how can you tell it from step 3?
plan-order-expect = In step 1 the { smaller } { pieces } go to the spare { peg }, and in step 3 they come from it.

plan-write = Write the function
plan-write-do =
    Pupils work on the sheet first, or at a computer. Show this slide afterwards, so that they can check their work. The
    extension’s function is in its key. For the later questions, everyone uses the function on the slide.
plan-write-ask = What would happen without the test for the base case?
plan-write-expect = The function would go on calling itself, with n falling below zero, until the stack was full.

plan-stack = Follow the stack
plan-stack-do =
    Write each call on a sticky note. Put it on a pile when the call starts, and take it off when the call returns. That
    pile is the call stack. Then pupils trace a stack of their own.
plan-stack-ask = After move 1, which call leaves the stack? What happens next?
plan-stack-expect =
    The call for one { piece } returns. The call for two { pieces } carries on from where it was waiting, and prints move
    2.

plan-tree = Draw the call tree
plan-tree-do = Play the film, and show the finished tree. Then pupils fill in a tree of their own.
plan-tree-ask = How many calls are made for ten { pieces }? How many are on the stack at once?
# Variables: $ten
plan-tree-expect = There are { $ten } calls, but never more than ten at once.

plan-debug = Find the bug
plan-debug-do = Pupils compare the wrong output with the right one, a move at a time.
plan-debug-ask = Is the first move right? What does that tell you?
plan-debug-expect =
    If the first move is wrong, so is the first recursive call. If the first two moves are both right, the fault is in the
    second call.

plan-recurrence = Set up the recurrence
plan-recurrence-do = Build the recurrence on the board from the three steps, and then show the slide.
plan-recurrence-ask = Why do we need the first line as well as the second?
plan-recurrence-expect = Without a first term there is nowhere to start. Another first term would give another sequence.

plan-bound = Prove the lower bound
plan-bound-do = Students try the argument for themselves first, and unroll the recurrence. Show the slide afterwards.
plan-bound-ask = We have a method with this many moves. Have we shown that no method is better?
plan-bound-expect = No. That needs an argument about every solution, including those that move the { largest } { piece } twice.

plan-geometric = Solve it
plan-geometric-do = Pupils add 1 to each term, and work through the question. Show the slide afterwards, to check.
plan-geometric-ask = What do you get if you add 1 to each of 1, 3, 7 and 15?
plan-geometric-expect = You get 2, 4, 8 and 16, which is a geometric sequence with ratio 2.

plan-induction = Prove it by induction
plan-induction-do = Agree on what must be shown, and let the class write the proof. Show the slide afterwards, to check.
plan-induction-ask = Where is the recurrence used, and where is the hypothesis used?
plan-induction-expect = The recurrence gives the first line of the step, and the hypothesis gives the second.

plan-threshold = Pass a threshold
plan-threshold-do = Pupils need calculators. Have them estimate the answer first.
plan-threshold-ask = How many more { pieces } multiply the moves by about a thousand?
plan-threshold-expect = Ten more do, since \(2^10 = 1024\).

plan-binary = Learn the binary method
plan-binary-do =
    Play the film. Work through the example a digit at a time, with the position set up on a kit, so that each { piece }
    can be checked. Only then set the question.
plan-binary-ask = With four { pieces }, why does the first digit tell us where the { largest } { piece } is?
plan-binary-expect = That { piece } moves just once, at move 8. The first of four binary digits turns to 1 at exactly that number.

plan-neighbours = Change the rule
plan-neighbours-do =
    Pairs try the new rule with two { pieces }, and then fill in the stages on the sheet. Show the second slide
    afterwards.
plan-neighbours-ask = How many times must the smaller { tower } cross the board now?
plan-neighbours-expect = It crosses three times, because the { largest } { piece } needs two moves. Two { pieces } take 8 moves.

plan-one-way = Go one way round
plan-one-way-do =
    Derive the recurrence for one step together, from the second slide. Students then do two steps on the sheet, before
    you show the third slide.
plan-one-way-ask = Why is one sequence not enough?
plan-one-way-expect =
    To take a { tower } one step round, the smaller { tower } must go two steps round. So each count needs the other.

plan-four-pegs = Add a { peg }
plan-four-pegs-do =
    Read the recurrence from the pictures. With \(k\) { pieces } parked, the moves are \(2T_(k,4) + 2^(n-k) - 1\), and we
    choose the best \(k\). Tabulate it together: for 3, 4, 5 and 6 { pieces }, take \(k\) to be 1, 2, 3 and 3.
plan-four-pegs-ask = Does the argument for the lower bound still work?
plan-four-pegs-expect =
    No. When the { largest } { piece } moves, the other { pieces } may be in two piles. The counts are 1, 3, 5, 9, 13 and
    17.

plan-graph = Map every position
plan-graph-do = Play the film. Then find the start and the goal on the graph together.
plan-graph-ask = Why are there three copies of the smaller graph?
plan-graph-expect = The { largest } { piece } can be in three places, and in each the other { pieces } move as if it were not there.

plan-iterative = Play without thinking
plan-iterative-do = Pairs set the position up, and play on by the rule. Then they do the same from the position on the sheet.
plan-iterative-ask = What is move 6?
# Variables: $b $c
plan-iterative-expect =
    The second { smallest } { piece } goes from { $c } to { $b }. No other move is legal, if the { smallest } { piece }
    must stay.

plan-gray-code = Count in binary
plan-gray-code-do =
    Count from 0 to 7 in binary together. Then pairs play with three { pieces }, and fill in the table. Its last row is a
    Gray code, in which only one digit changes at each step.
plan-gray-code-ask = Which { piece } makes every move whose binary number ends in 1?
plan-gray-code-expect = The { smallest } { piece } does. The place of the last 1 always names the { piece }.

plan-doctor = Work out the Doctor’s moves
# Variables: $level
plan-doctor-do = The class has found 7 and 15. { $level ->
    [primary] Pupils carry the table on as far as they can. Finish it together on the board, and only then show the second slide.
   *[other] Pupils carry the table on to ten tiles by themselves. Show the second slide only when they have an answer.
}
plan-doctor-ask = How many moves does the Toymaker allow?
# Variables: $ten
plan-doctor-expect = He allows { $ten }. An answer of 960 comes from forgetting to add one.

plan-counter = Watch the Doctor play
plan-counter-do = Play the film.
plan-counter-ask = At which move does the largest tile move?
plan-counter-expect = It moves at move 512, in the very middle.

plan-circling = Follow each tile
plan-circling-do = One of each pair moves four tiles, and the other writes down where each tile lands.
plan-circling-ask = Does a tile ever turn back?
plan-circling-expect = No. Each tile keeps circling one way, and the next size circles the other way.

plan-timetable = Find every tile
plan-timetable-do = Read the timetable together, and work through the example on the slide. Then pupils fill in their tables.
plan-timetable-ask = Tile 3 first moves at move 4. When does it move next?
plan-timetable-expect = It moves at move 12, and then at move 20.

plan-easy-deal = Win an easy deal
plan-easy-deal-do =
    Each pair lays out these four cards, and tries to make a run. Then click through the solution. Pairs that finish try
    the deal on the sheet.
plan-easy-deal-ask = Which card should be at the head of the run? What is in the way of the next card?
plan-easy-deal-expect = The 5 is at the head already. The 2 must move away, so that the 4 can go beneath the 5. It takes 5 moves.

plan-strategy = Find a strategy
plan-strategy-do =
    Talk through the position on the slide. Then pupils apply the strategy to the position on the sheet, and write it in
    their own words.
plan-strategy-ask = Which card must join the run next, and which cards are in its way?
plan-strategy-expect = The 9 is next. The 6, the 5 and the 3 are beneath it.

plan-book = Play the book’s deal
plan-book-do =
    Each pair lays out the nine cards, and tries to get the 10, the 9 and the 8 into place. Show the second slide at the
    end.
plan-book-ask = Which card must you place first, and what does it need?
# Variables: $count
plan-book-expect = The 10 comes first, and it needs an empty column. The whole deal takes { $count } moves.

plan-book-end = Finish the book’s deal
plan-book-end-do = Pairs lay out the position on the sheet, and play on to the end.
plan-book-end-ask = What is special about the last stage?
plan-book-end-expect =
    The 6, the 5, the 4 and the 3 are in order, and the 2 is free. It takes 31 moves, as a Tower of Hanoi with five
    { disc }s does.

plan-winnable = Explain why every deal can be won
plan-winnable-do = Try the argument with three cards on a table. Then pupils write it out, a part at a time.
plan-winnable-ask = If you can always win with two cards, how does that help with three?
plan-winnable-expect = You can gather the two lower cards wherever you like. That frees the highest card, and then they can join it.

plan-challenge = Try the challenge
plan-challenge-do = Pairs set this position up, and look for the shortest way.
plan-challenge-ask = What must happen before the { largest } { piece } can move?
plan-challenge-expect = Every { piece } that is in its way must move first. The slide’s notes have the fewest moves.

plan-investigate = Explore an open problem
plan-investigate-do =
    The problem on the slide is the last question of the extension sheet, but everyone works on it, in groups. That
    sheet’s key says what they may find.
plan-investigate-ask = What is the smallest case that you could try?
plan-investigate-expect = Look for a table of results, a conjecture, and a test of it. A whole answer is not needed.

plan-sum-up = Sum up
plan-sum-up-do = Ask the following before you show the slide.
plan-sum-up-ask = What would you tell a friend who missed this lesson?
plan-sum-up-expect = Listen for the points on the slide, in the pupils’ own words.

plan-every-deal = End on the result
plan-every-deal-do = Take a vote, and then show the slide.
plan-every-deal-ask = However the cards are mixed at the start, can we always put them in order?
plan-every-deal-expect = Yes, we always can. Only the number of moves changes.

plan-ticket = Exit ticket
plan-ticket-do = Each pupil answers the two questions alone, and hands the ticket in at the door.

plan-recap = Look back
plan-recap-do = Give the kits and the sheets back. Let one pair show the game to the class.
plan-recap-ask = What did we find out last time?
plan-recap-expect = Listen for the points on the second slide.

## What a lesson has found, for its last slide, and the questions of its exit ticket.

found-first-rules = We move one { piece } at a time.
found-our-results = To move a { tower } of three { pieces } takes 7 moves. A { tower } of four takes 15.
found-secret = Move the little { tower }, then the { largest } { piece }, then the little { tower } again.
found-play = A { tower } of three { pieces } can be moved in 7 moves.
found-conjecture = More than one rule fits 1, 3 and 7, so our rules need a test.
found-test = The rule “double it and add one” passed our test.
found-key-idea = To move a { tower }, move the smaller { tower } twice and the { largest } { piece } once.
found-formula = A { tower } of \(n\) { pieces } needs \(2^n - 1\) moves.
found-cases = A recursive function needs a base case and a recursive case.
found-stack = The stack holds the calls that have started and not yet returned.
found-induction = Induction proves that a { tower } of \(n\) { pieces } needs \(2^n - 1\) moves.
found-binary = The binary digits of a move’s number say where every { piece } is.
# Variables: $a $b $c
found-neighbours = If every move must start or end { on } { $b }, a { tower } needs \(3^n - 1\) moves to go from { $a } to { $c }.
found-iterative = The { smallest } { piece } makes every other move, always the same way round.
found-graph = The positions make a picture like Sierpiński’s triangle.
# Variables: $ten
found-doctor = The Doctor’s ten tiles need { $ten } moves.
found-circling = Each tile circles the board in one direction.
found-easy-deal = To win a deal, think about the highest card first.
found-strategy = Place the highest card first. Gather the cards that block it in the spare column.

# Variables: $title
ticket-title = { $title }: exit ticket
ticket-heading = Before you go
ticket-may-it-go = { $game ->
    [patience] May the 6 go beneath the 4? Say why.
   *[other] May { piece } 3 go on { piece } 2? Say why.
}
ticket-may-it-go-answer = { $game ->
    [patience] No. A card may go only beneath a higher card.
   *[other] No. A larger { piece } may never go on a smaller { piece }.
}
ticket-where-may-it-go = Which { piece } may go to any { peg }, whatever is there? Say why.
ticket-where-may-it-go-answer = The { smallest } { piece } may, because there is no { smaller } { piece } to stop it.
ticket-fewest = What is the fewest number of moves for a { tower } of three { pieces }? Which { piece } moves only once?
ticket-fewest-answer = It takes 7 moves. The { largest } { piece } moves only once.
ticket-conjecture = Write down your rule. What does it predict for a { tower } of five { pieces }?
ticket-conjecture-answer =
    Accept any rule that fits 1, 3 and 7. “Double it and add one” predicts 31, and “add 2, 4, 6, 8” predicts 21.
# Variables: $a $c
ticket-where =
    You are moving a { tower } from { $a } to { $c }, and the { largest } { piece } is about to move. Where are all the
    other { pieces }? Say why.
# Variables: $b
ticket-where-answer = They are all { on } { $b }. Anywhere else they would be in its way.
ticket-next = A { tower } of six { pieces } takes 63 moves. How many moves does a { tower } of seven take? Show your sum.
ticket-next-answer = It takes 63 + 1 + 63 = 127 moves.
ticket-formula = Write the formula for the fewest moves, and use it for a { tower } of nine { pieces }.
ticket-formula-answer = The formula is \(2^n - 1\), and \(2^9 - 1 = 511\).
ticket-base-case = What is the base case of our function? What would happen without it?
ticket-base-case-answer =
    It is \(n = 1\), when the function prints one move and makes no call. (In the extension’s function it is \(n = 0\).)
    Without it, the calls would go on until the stack was full.
ticket-stack = The function is moving five { pieces }, and is printing its very first move. How many calls are on the stack? Say why.
ticket-stack-answer = There are five: one each for 5, 4, 3, 2 and 1 { pieces }. None of them has returned.
ticket-recurrence = One { tower } takes 8191 moves. How many moves does it take with one { piece } more, and with one { piece } fewer?
ticket-recurrence-answer = It takes 2 × 8191 + 1 = 16,383 moves with one more, and (8191 − 1) ÷ 2 = 4095 moves with one fewer.
ticket-geometric = A sequence has \(w_(n+1) = 3w_n + 4\). Which number can you add to each term to make it geometric?
ticket-geometric-answer = Add 2, since \(w_(n+1) + 2 = 3(w_n + 2)\).
ticket-induction = Which two things must a proof by induction show?
ticket-induction-answer =
    It must show that the claim holds for the first case, and that if it holds for \(k\) then it holds for \(k + 1\).
ticket-binary = In binary, 96 is 1100000. Counting from the { smallest } { piece }, which { piece } makes move 96? Say why.
ticket-binary-answer = The sixth { smallest } { piece } does, because the last 1 is in the sixth place from the right.
# Variables: $a $b $c
ticket-neighbours =
    If every move must start or end { on } { $b }, four { pieces } take 80 moves to go from { $a } to { $c }. How many
    moves do five take? Show your sum.
ticket-neighbours-answer = They take 3 × 80 + 2 = 242 moves.
ticket-iterative = In a shortest solution, which { piece } makes move 99? Say why.
ticket-iterative-answer = The { smallest } { piece } does, because it makes every odd-numbered move.
ticket-graph = Seven { pieces } have 2187 positions. How many positions do eight { pieces } have? Say why.
ticket-graph-answer = They have 3 × 2187 = 6561, because the new { piece } can be in three places.
ticket-doctor = The Toymaker adds an eleventh tile. How many moves must he allow now? Show your sum.
# Variables: $ten
ticket-doctor-answer = He must allow 2 × { $ten } + 1 = 2047 moves.
# Variables: $a $b $c
ticket-circling = Tile 5 circles { $a } → { $b } → { $c } → { $a }. Which way does tile 3 circle? Say why.
ticket-circling-answer = It circles the same way. Tile 4 goes the other way from both of them.
ticket-first-card = Which card must you place first to win a deal, and where must it go?
ticket-first-card-answer = The highest card comes first, and it must be at the head of a column.
ticket-winnable = A friend says that some deals cannot be won. What do you reply?
ticket-winnable-answer =
    Every deal can be won. Gather the lower cards out of the way, place the highest card, and do the same with the rest.

## The talk. Each point begins with a bullet. $level is the level, $f names the count of moves, and $a, $b and $c are the pegs.
## $eight and $ten are the moves for so many pieces.

# Variables: $from $number $piece $to
talk-move = { $number }. { $game ->
    [patience] The { $piece }: { $from } → { $to }
   *[other] { $from } → { $to }
}
# Variables: $number
talk-picture = Picture { $number }
# Variables: $count
talk-step-time = This step takes { $count } { $count ->
    [one] minute
   *[other] minutes
}.
# Variables: $ask $expect
talk-step-ask = Ask: { $ask } Expect: { $expect }
# Variables: $directions
talk-step-next = The next step has no slide. { $directions }
talk-cover-notes =
    Where a slide asks a question, give the class time before you click. Each pair needs { $game ->
        [patience] the 2 to the 10 of one suit
       *[other] the cut-out kit, or four things of different sizes that can be piled up
    }.
talk-film-notes = The film plays by itself in the slide show, and then starts again. Let it run once without talking.

talk-film-key-idea-title = The key idea in motion

talk-film-recursion-title = The calls, one by one

talk-film-doubling-title = Watch the moves double

talk-film-growth-title = Off the chart

talk-film-binary-title = Counting in binary solves it

talk-film-graph-title = A map of every position

talk-film-counter-title = The Doctor plays

talk-tale-title = { $game ->
   *[towers] The golden tower
    [trilogic] The Toymaker’s game
    [patience] A muddle of cards
}
talk-tale = { $game ->
   *[towers] • Long ago, some priests had a tower of golden { disc }s. • They had to move it. • Can you help them?
    [trilogic] • The Toymaker has trapped the Doctor. • To get free, he must move this pyramid. • Can you help him?
    [patience] • These cards are in a muddle. • We want them in order, in one column. • Can you do it?
}

talk-first-rules-title = { $game ->
    [patience] Low cards go beneath high cards
   *[other] Big never goes on small
}
talk-first-rules = { $game ->
    [patience] Move one card at a time, from the bottom of a column.
   *[other] Move one { piece } at a time.
}

talk-quiz-title = Thumbs up or thumbs down?
talk-quiz = Which moves are allowed?
talk-quiz-notes = Take a vote on each picture in turn. Ask one pupil to say why, before you click.

talk-quiz-answer-title = Were you right?
talk-quiz-answer = {""}
talk-quiz-answer-notes = Picture 1 shows that a { piece } may join one that is much larger. It need not be the very next size.

talk-your-turn-title = Your turn
# Variables: $c
talk-your-turn = { $game ->
    [patience] • Here is a new game. These cards are in order. • Move them all to { $c }.
   *[other] • Move the { tower } to { $c }.
} • Count your moves. • Can you use fewer moves?

talk-our-results-title = Our best scores
talk-our-results = What do you notice?

talk-stuck-title = The { largest } { piece } is stuck
talk-stuck = • What is in its way? • Where can those { pieces } go?

talk-secret-title = The secret has three steps
talk-secret = {""}
talk-secret-notes =
    Chant the steps together: little { tower }, { largest } { piece }, little { tower }. If the class’s best score for
    four was more than 15, let a pair try again now.

talk-best-way-title = Three { pieces }, move by move
talk-best-way = {""}
talk-best-way-notes =
    Stop after move 3, and ask what the class sees. The little { tower } has moved, and the { largest } { piece } is free.

talk-story-title = { $game ->
   *[towers] A puzzle from 1883
    [trilogic] A game against the Toymaker
    [patience] A card game from 1909
}
talk-story = { $game ->
   *[towers]
        • The mathematician Édouard Lucas sold it as a toy, with eight { disc }s.
        • The whole tower must go to another peg.
        • It looks easy. How long does it take?
    [trilogic]
        • In a Doctor Who story of 1966, the Toymaker makes the Doctor play.
        • The pyramid must be rebuilt in another corner.
        • Every move is counted, and none may be wasted.
    [patience]
        • Shuffle the 2 to the 10 of one suit, and deal three rows of three.
        • To win, make a run: one column in order, with the 10 at its head.
        • Is that luck, or skill?
}
talk-story-notes = { $game ->
   *[towers] Lucas signed the puzzle “N. Claus de Siam”, which is an anagram of “Lucas d’Amiens”.
    [trilogic] The story is The Celestial Toymaker. The game is Lucas’s Tower of Hanoi of 1883, with a sliced pyramid for the tower.
    [patience] The picture is the deal that is worked in A New Book of Patience Games. We begin with fewer cards.
}

talk-rules-title = Two rules
talk-rules = • { rule-one } • { rule-two }
talk-rules-notes = A { piece } need not join the very next size, and an empty { peg } takes any { piece }.

talk-try-title = Try it
# Variables: $a $c
talk-try = { $game ->
    [patience] • Here is a new game. These cards are a run already. • Move the run from { $a } to { $c }.
   *[other] • Move this { tower } from { $a } to { $c }.
} • Count your moves. • What is the fewest number of moves that you can find?
talk-try-notes = A pair that is stuck can start with two { pieces }.

talk-two-title = Two { pieces } take 3 moves
talk-two = {""}
talk-two-notes = Ask why two moves cannot do it: the { smallest } { piece } must move once to get out of the way, and once to come back.

talk-three-title = Three { pieces } take 7 moves
talk-three = Watch for the moment when the { largest } { piece } moves.
talk-three-notes = Stop after move 3. The two { smallest } { pieces } have just done the smaller puzzle, and moves 5 to 7 do it again.

talk-table-title = What comes next?
talk-table = • Find a rule that fits these numbers. • What does your rule predict for four { pieces }?
talk-table-notes = A conjecture is a guess that fits the results so far.

talk-rivals-title = Two rules fit. Which is right?
talk-rivals = How could we find out?
talk-rival-gaps = Add 2, 4, 6…
talk-rival-doubling = Double, and add 1

talk-pattern-title = Double it and add one
talk-pattern = • 2 × 7 + 1 = 15, and 2 × 15 + 1 = 31. • But a pattern can stop. Why should this pattern go on?
talk-pattern-notes = Some will have seen that the gaps double: 2, 4, 8, 16. That is the same pattern. So far it is only a guess.

talk-largest-title = When can the { largest } { piece } move?
# Variables: $a $c
talk-largest =
    • The { largest } { piece } must get from { $a } to { $c }. • Where must all the other { pieces } be at that moment? •
    How many moves does it take to put them there?
# Variables: $a $b $c
talk-largest-notes = The other { pieces } cannot be { on } { $a }, where they would block it, or { on } { $c }, where it must go.

talk-idea-title = The key idea: solve the smaller puzzle twice
talk-idea = {""}
talk-idea-notes =
    Act it out, holding the three { smallest } { pieces } together in one hand. Lifting them at once breaks the rules, but
    it stands for seven moves that we already know. Nothing here depends on the number four.

talk-doubling-title = Double it and add one
talk-doubling = Each little square is one move.
talk-doubling-notes =
    The dark square is the move of the { largest } { piece }. Ask what the next bar looks like: 15, then 1, then 15, which
    makes 31.

talk-first-move-title = A tip for the first move
# Variables: $c
talk-first-move = Count the { pieces } before you start.
# Variables: $c
talk-first-move-odd = If the number is odd, move to { $c } first.
# Variables: $b
talk-first-move-even = If the number is even, move to { $b } first.
talk-first-move-notes = If you start the other way, the { tower } grows in the wrong place.

talk-add-one-title = Can you find a formula?
talk-add-one = Add one to each number of moves. What do you notice?

talk-formula-title = A formula: \(2^n - 1\)
talk-formula = • Add one to each count, and the numbers simply double. • So a { tower } of \(n\) { pieces } needs \(2^n - 1\) moves.
talk-one-more = One more
talk-formula-notes =
    Here is why they double. If a count is \(m\), the next count is \(2m + 1\), and one more than that is \(2(m + 1)\).

talk-recurrence-title = The recurrence
# Variables: $f $level
talk-recurrence = • Let \({ $f }_n\) be the fewest moves for a { tower } of \(n\) { pieces }. { $level ->
    [sequences] • To move \(n + 1\) { pieces }, move \(n\) { pieces } aside, move the { largest } { piece }, and move the \(n\) { pieces } back.
   *[other] • The three steps are one way to move it, so they give an upper bound.
}
# Variables: $f $level
talk-recurrence-working = • \({ $f }_1 = 1\) { $level ->
    [sequences] • \({ $f }_(n+1) = 2{ $f }_n + 1\) • \(1, 3, 7, 15, ...\)
   *[other] • \({ $f }_n <= 2{ $f }_(n-1) + 1\)
}
talk-recurrence-notes = Match each term to one of the three steps.

talk-base-case-title = The base case
talk-base-case = • The base case is a problem so small that we just do it. • A { tower } of one { piece } takes one move.

talk-recursive-case-title = The recursive case
talk-recursive-case =
    • Any taller { tower } uses the same method on a smaller { tower }. • Move \(n - 1\) { pieces } to the spare { peg }.
    • Move the { largest } { piece }. • Move the \(n - 1\) { pieces } to the target.
talk-recursive-case-notes =
    A function that calls itself is recursive. Each call has one { piece } fewer, so it must reach the base case in the
    end.

talk-code-title = The idea as a function
talk-code = Where is the base case? Where is the recursive case?
talk-code-notes =
    Match the two calls, and the line between them, to the three steps. The names of the { pegs } are roles, and each call
    hands them out afresh.

talk-stack-title = The call stack
talk-stack =
    • A call waits until the call that it made returns. • The calls that have not yet returned make a stack, with the
    newest on top.

talk-stack-later-title = A call returns
talk-stack-later = The top call has left the stack, and the call that was waiting for it carries on.
talk-stack-later-notes =
    Ask what the stack holds at move 3. It has three calls again, since the call for two { pieces } makes its second call.
    At move 4 it has only one.

talk-tree-title = The calls make a tree
talk-tree = Each call makes one move. Read the moves from left to right.
talk-tree-notes =
    The levels hold 1, 2 and 4 moves, which make 7. Follow the path from the top to any box: those calls are the stack at
    that moment.

talk-bound-title = Nothing can do better
talk-bound =
    • When the { largest } { piece } first moves, all the other { pieces } are { on } the third { peg }. That takes at least \(T_(n-1)\) moves.
    • After its last move they must rejoin it, which takes at least \(T_(n-1)\) more.
    • With the upper bound, \(T_n = 2T_(n-1) + 1\).
talk-bound-notes =
    This lower bound holds for any solution, however it wanders. Together with the upper bound of the slide before, it gives
    equality.

talk-induction-title = Proof by induction
# Variables: $f
talk-induction =
    • Base: \({ $f }_1 = 1 = 2^1 - 1\). • Step: suppose that \({ $f }_k = 2^k - 1\), and work out \({ $f }_(k+1)\). • The
    formula holds for 1, and passes from \(k\) to \(k + 1\). So it holds for every \(n >= 1\).
# Variables: $f
talk-induction-working = • \({ $f }_(k+1) = 2{ $f }_k + 1\) • \(= 2(2^k - 1) + 1\) • \(= 2^(k+1) - 1\)
talk-induction-notes = Point to each line in turn.

talk-binary-rule-title = The position after move 11
# Variables: $a $c
talk-binary-rule =
    • These four { pieces } are going from { $a } to { $c }.
    • In binary, 11 is 1011: one digit for each { piece }, from the { largest } { piece } down.
    • How do the digits give this position?
# Variables: $b $c
talk-binary-rule-notes =
    Move 8 took the { largest } { piece } to { $c }. Since then, the other { pieces } have been following it from { $b }.

talk-binary-example-title = Read the digits from the left
talk-binary-example =
    • A 0 puts a { piece } at the start of its journey. The next { piece } goes from there to the spare { peg }. • A 1
    puts it at its goal. The next { piece } goes there from the spare { peg }.
# Variables: $a $b $c
talk-binary-example-notes =
    The { largest } { piece } is going from { $a } to { $c }, and its digit is 1. So it is { on } { $c }, and the next
    { piece } is going from the spare { peg }, { $b }, to { $c }. Its digit is 0, so it is still { on } { $b }, and the
    next is going from { $b } to { $a }.

talk-neighbours-title = Always through the middle
# Variables: $a $c
talk-neighbours =
    • Now no { piece } may move directly between { $a } and { $c }. • Let \(a_n\) be the fewest moves that take a
    { tower } from { $a } to { $c }. • How can the { largest } { piece } get there?

talk-neighbours-answer-title = Five stages: \(a_n = 3a_(n-1) + 2\)
talk-neighbours-answer = {""}
talk-neighbours-answer-notes =
    Each stage is forced, so this is also a lower bound. Adding 1 gives a geometric sequence with ratio 3, so
    \(a_n = 3^n - 1\).

talk-one-way-title = One way round
# Variables: $a $b $c
talk-one-way =
    • Now a { piece } may move only { $a } → { $b } → { $c } → { $a }. • Let \(q_n\) be the fewest moves that take a
    { tower } one step round. • Let \(r_n\) be the fewest for two steps.

talk-one-step-title = One step round: \(q_n = 2r_(n-1) + 1\)
talk-one-step = {""}
# Variables: $b $c
talk-one-step-notes =
    The smaller { tower } must get out of the way to { $c }, which is two steps round. From { $c } to { $b } is two steps
    as well.

talk-two-steps-title = Two steps round: \(r_n = 2r_(n-1) + q_(n-1) + 2\)
talk-two-steps = {""}
# Variables: $a $c
talk-two-steps-notes =
    The middle stage is only one step round, from { $c } to { $a }. The counts are 1, 5, 15 and 43 for one step, and 2, 7,
    21 and 59 for two.

talk-four-pegs-title = Four { pegs }: park some { pieces } first
talk-four-pegs = Let \(T_(n,p)\) be the fewest moves for \(n\) { pieces } and \(p\) { pegs }. Which \(k\) makes the total least?

talk-geometric-title = A geometric sequence in disguise
talk-geometric = Let \(v_n = u_n + 1\), so that \(v_1 = 2\).
talk-geometric-working = • \(v_(n+1) = 2u_n + 2 = 2v_n\) • \(v_n = 2^n\) • \(u_n = 2^n - 1\)
talk-geometric-notes =
    Why add 1? The rule “double and add one” leaves −1 where it is, and \(v\) measures the distance from there. The same
    trick solves any recurrence of the form \(u_(n+1) = au_n + b\) with \(a != 1\).

talk-iterative-title = Two rules that solve the puzzle
# Variables: $a $b $c
talk-iterative =
    • On odd-numbered moves, the { smallest } { piece } goes { $a } → { $b } → { $c } → { $a }.
    • On even-numbered moves, leave it alone. Only one move is then possible.
    • Move 5 has just been made. What is move 6?
# Variables: $a $b $c
talk-iterative-notes =
    To finish { on } { $c }, the { smallest } { piece } goes { $a }, { $b }, { $c } with an even number of { pieces }, and
    { $a }, { $c }, { $b } with an odd number.

talk-sierpinski-title = The Sierpiński triangle
talk-sierpinski =
    • Each label is a position, and each line is a move.
    • The best solution runs along one side.
    • Can you see three copies of a smaller map? Why are there three?
talk-sierpinski-notes =
    A label gives the { peg } of each { piece }, from the { largest } { piece }. With every further { piece } the picture is three
    copies of the last, and it comes ever closer to Sierpiński’s fractal.

talk-timetable-title = Every tile keeps a timetable
# Variables: $a
talk-timetable =
    • After move 100, tile 4 has moved 6 times, since 100 ÷ 16 = 6.25. • That is twice round the board, so tile 4 is back
    in { $a }.
talk-timetable-first = First move
talk-timetable-every = Then every
talk-timetable-notes = Check the example: tile 4 has made moves 8, 24, 40, 56, 72 and 88.

talk-strategy-title = A strategy for any deal
talk-strategy =
    • Find the highest card that is not in its place.
    • Gather the cards that block it in the spare column.
    • Move that card, and repeat.
# Variables: $c
talk-strategy-notes =
    The spare column is the one that the card is neither leaving nor going to. Here it is { $c }. Gathering the cards
    there is the same game with fewer cards.

talk-winnable-title = Why can every deal be won?
talk-winnable =
    • Any card may go beneath the highest card.
    • So we can gather the lower cards out of its way, and move it to an empty column.
    • Then there is one card fewer to place.
# Variables: $b
talk-winnable-notes =
    This is induction: one card is a run already, and each step leans only on games with fewer cards. In the picture,
    column { $b } has just been emptied for the 10.

# Variables: $level
talk-every-deal-title = { $level ->
    [primary] You can always win
   *[other] Every deal can be won
}
# Variables: $deals $level
talk-every-deal = { $level ->
    [primary] However the cards are mixed, you can put them in order.
   *[other] • There are { $deals } ways to deal the nine cards. • A computer has won every one of them.
}
talk-every-deal-notes =
    The reason is that you can always gather the lower cards out of the way of the highest card. Some deals need only 6 moves,
    and the hardest need 350.

talk-easy-deal-title = An easy deal
talk-easy-deal = • Lay out these four cards. • Put them in order in one column. • How many moves do you need?

talk-easy-deal-answer-title = One way to win it
talk-easy-deal-answer = {""}
talk-easy-deal-answer-notes = In the slide show, each click makes one move. Let the class call out each move before you click.

talk-growth-title = How fast it grows
# Variables: $ten
talk-growth =
    • One more { piece } about doubles the moves. • A { tower } of 10 { pieces } needs { $ten } moves. • A { tower } of 20
    needs over a million.
# Variables: $level
talk-growth-notes = This is exponential growth: ten more { pieces } multiply the number of moves by about a thousand.

talk-legend-title = The end of the world?
talk-legend =
    • In the legend, priests are moving 64 golden { disc }s. • When they finish, the world will end. • They make one move
    a second. • How long have we got?
talk-legend-notes = The legend was made up to sell the toy.
talk-legend-answer-title = There is no hurry
talk-legend-answer = That is over 40 times the age of the universe.
# Variables: $level $moves $years
talk-legend-answer-working = • { $level ->
    [primary] The priests need { $moves } moves.
   *[other] The priests need \(2^64 - 1\) moves, which is { $moves }.
} • Those moves take { $years } years.
talk-legend-answer-notes = That is about 585 billion years, and the universe is 13.8 billion years old. A computer making a billion moves a second would still need 585 years.

talk-doctor-title = How many moves does the Doctor get?
talk-doctor = • Three tiles take 7 moves, and four tiles take 15. • The Doctor’s pyramid has ten tiles. • How many moves does he need?
talk-doctor-notes = The Toymaker allows exactly the fewest moves.
# Variables: $ten
talk-doctor-answer-title = { $ten } moves, and not one to spare
talk-doctor-answer = At one move a second, the game takes 17 minutes.
talk-doctor-answer-notes = One wrong move anywhere, and the count can no longer be met. Half of all the moves, 512 of them, are made by the smallest tile.

talk-deal-title = The deal of 1909
talk-deal = • Lay out these nine cards. • Which card must you place first? • Where can it go?
talk-deal-notes = This is the deal that is worked in A New Book of Patience Games.
# Variables: $count $stage
talk-stage = { $stage ->
    [1] The 10
    [2] The 9 and 8
    [3] The 7
   *[4] The rest
}: { counted-moves }
# Variables: $count
talk-deal-answer-title = The book wins in { counted-moves }
talk-deal-answer = It places the cards from the highest down, and no solution is shorter.
talk-deal-answer-notes = Other deals need from 6 moves to 350, and half of them need 147 or more, so use the deals on the sheet.

talk-summary-title = What we found
# Variables: $eight
talk-summary-notes = { $game ->
    [towers] Once the class has the pattern, let them work out Lucas’s tower of eight { disc }s. It needs { $eight } moves.
   *[other] Ask a pair to show one of these points with their kit.
}

talk-open-problem-title = { open-problem-title }
# Variables: $level
talk-open-problem = { open-problem-question }

talk-challenge-title = Your challenge
# Variables: $a $aim $rule
talk-challenge =
    • From here, { $aim }.
    { $rule ->
       *[free] {""}
        [adjacent] • { rule-adjacent }
        [cyclic] • A { piece } may move only to the next { peg } on the right, or from the last back to { $a }.
    }
    • What must happen before the { largest } { piece } can move?
# Variables: $answer
talk-challenge-notes = This is not the classic puzzle, so its count may differ. The answer: { $answer }.

## The player

player-mode = Mode
player-watch = Watch
player-try = Try it
player-no-script = This player needs JavaScript.
player-move = Move
player-first = Go to the start
player-first-key = Start (Home)
player-back = Previous move
player-back-key = Previous move (←)
player-play-key = Play or pause (Space)
player-play = Play
player-forward = Next move
player-forward-key = Next move (→)
player-last = Go to the end
player-last-key = End (End)
player-speed = Speed
player-speed-key = Speed (+ and −)
player-choose = Choose a { peg }
player-undo-key = Undo (Backspace)
player-undo = Undo
player-restart = Start again
player-save = Save my moves
player-pause = Pause
# Variables: $aim
player-start = Start: { $aim }.
# Variables: $aim $goal
player-invite-position = Click or drag to { $aim } ({ $goal }).
# Variables: $aim
player-invite = Click or drag to { $aim }.
# Variables: $number
player-after = After move { $number }.
# Variables: $number $step
player-moved = Move { $number }: { $step }.
# Variables: $number $reason
player-illegal = { caption-illegal }.
player-solved = Solved!
player-solved-in-par = Solved! Nobody has done it in fewer moves.
# Variables: $number $total
player-progress = { $number } of { $total }
# Variables: $number
player-score = Moves: { $number }
# Variables: $par
player-par = Fewest possible: { $par }
# Variables: $par
player-best-known = Best known: { $par }
# Variables: $piece
player-holding = { CAPITAL(piece) } { $piece } is lifted. Where does it go?
# Variables: $from $piece
player-put-back = { CAPITAL(piece) } { $piece } is back { on } { peg } { $from }.
player-undone = That move is undone.
# Variables: $reason
player-refused = Not allowed: { $reason }.
# Variables: $peg $pieces
player-stack = { CAPITAL(peg) } { $peg }: { $pieces }.
player-nothing = empty
player-file = my-moves.txt
# Variables: $aim
player-task = { CAPITAL($aim) }.
player-goal = Goal
# Variables: $number
player-fewest = Well done! Nobody can do it in fewer moves than { $number }.
# Variables: $number
player-as-best-known = Well done! Nobody knows a way with fewer moves than { $number }.
# Variables: $number
player-beats-best-known = Remarkable! Your { $number } moves beat the best way known. Save your moves.
# Variables: $extra $number
player-longer = You did it in { $number } moves. The shortest way has { $extra } fewer.
# Variables: $extra $number
player-longer-than-known = You did it in { $number } moves. The best way known has { $extra } fewer.
player-detour = See where you first went the long way
# Variables: $number $step
player-at-detour = You first went the long way at move { $number }: { $step }. Try another move.
# Variables: $number
player-watched-detour = The way is a shortest one up to here. Move { $number } is the first detour.
# Variables: $aim $peg
player-wrong-peg = They are all { on } { peg } { $peg }, but the task is to { $aim }.
# Variables: $number
player-stopped = The game stops here, unsolved: move { $number } breaks the rules.
# Variables: $number
player-went-on = The puzzle is solved here, but the list goes on, and move { $number } breaks the rules.
player-unfinished = The list ends here, without reaching the goal.
player-locked = It is solved. Undo a move, or start again.
player-restarted = Back at the start. Undo brings your game back.
player-restored = Your game is back.
# Variables: $piece
player-covered = { CAPITAL(piece) } { $piece } is covered.
player-hint = Hint
player-show-move = The move
# Variables: $piece $to
player-hint-empty = Hint: { piece } { $piece } needs { peg } { $to } to be empty.
# Variables: $piece $to
player-hint-clear = Hint: { piece } { $piece } needs the { smaller } { pieces } to leave { peg } { $to }.
# Variables: $piece $to
player-hint-uncover = Hint: { piece } { $piece } must get to { peg } { $to }, so what covers it must move first.
# Variables: $piece
player-hint-free = Hint: think about { piece } { $piece }. Where does it need to go?
# Variables: $step
player-hint-move = Hint: move { $step }.
player-hint-none = There is no hint from here. Undo a few moves and ask again.
player-hint-none-at-start = There is no hint for the start of this puzzle. Try a few moves and ask again.
# Variables: $number
player-hints = Hints: { $number }
player-open = Open
player-open-key = Open a saved game
player-opened = Your saved game is open.
player-not-a-game = That file is not a game that was saved from this puzzle.
# Variables: $number
player-bad-line = That file cannot be opened: line { $number } is not a legal move.
player-my-best = My best
player-sizes = { CAPITAL(pieces) }
player-clear-bests = Clear my best counts
player-restore-bests = Bring my best counts back
player-panels = Panels
player-panel-tree = Tree
player-panel-code = Code
player-panel-stack = Stack
player-panel-binary = Binary
player-panel-graph = Graph
player-binary-heading = Move in binary, by { piece }
# Variables: $piece
player-piece = { piece } { $piece }
# Variables: $first $last $piece
player-run = { piece } { $piece }: moves { $first }–{ $last }
# Variables: $first $piece
player-lone-move = { piece } { $piece }: move { $first }
player-graph-alt = The graph of positions, with the path so far
player-help = Rules and keys
player-close = Close
player-help-rules = The rules
player-help-watch = Watching
player-help-watch-keys =
    The arrow keys or a clicker step through the moves. <kbd>Space</kbd> plays or pauses, <kbd>Home</kbd> and
    <kbd>End</kbd> jump, and <kbd>+</kbd> and <kbd>−</kbd> change the speed.
player-help-try = Trying it
# Variables: $cards
player-help-try-keys =
    Drag a { piece }, or tap its { peg } and then another. On a keyboard, type the two { pegs }’ letters{ $cards ->
        [true] , or a card’s number (0 for the 10) and then a letter
       *[false] {""}
    }. <kbd>Esc</kbd> puts a { piece } back, and <kbd>Backspace</kbd> undoes a move.
player-help-kept = Your game and your best counts are kept on this device, if its browser allows.
# Variables: $first $second
player-help-named-keys = The letters go from the left: <kbd>A</kbd> is { $first }, <kbd>B</kbd> is { $second }, and so on.

## Numbers and lists

number-group-separator = ,
# Variables: $fraction $whole
number-with-fraction = { $whole }.{ $fraction }
list-separator = {", "}
clause-separator = {"; "}
# Variables: $label $text
labelled = { $label }: { $text }
# Variables: $count
number = { $count }
# Variables: $count
counted-moves = { $count } { $count ->
    [one] move
   *[other] moves
}
# Variables: $count
counted-pieces = { $count } { $count ->
    [one] { piece }
   *[other] { pieces }
}

## Moves, positions and puzzles

# Variables: $from $piece $to
step = { piece } { $piece } from { $from } to { $to }
# A line of a solution, after its number. The program must be able to read it back.
# Variables: $from $piece $to
move-line = Move { piece } { $piece } from { $from } to { $to }
# Variables: $stacks
position = From { $game ->
    [patience] head to foot
   *[other] bottom to top
}, { $stacks }.
# Variables: $count $peg $pieces
position-stack = { peg } { $peg } { $count ->
    [0] is empty
    [one] has { piece } { $pieces }
   *[other] has { pieces } { $pieces }
}
any-peg = any { peg }
# Variables: $count $from $pegs $rule $to
puzzle = { counted-pieces } from { $from } to { $to }{ $pegs ->
    [3] {""}
   *[other] {" "}on { $pegs } { pegs }
}{ $rule ->
    [free] {""}
   *[other] , { rule-name } rule
}
proof-theorem = proved shortest
proof-search = proved shortest by exhaustive search
proof-best-known = the best known (Frame–Stewart), not proved shortest

## How a move list was read

# Variables: $count
assumed-pieces = { counted-pieces }
# Variables: $count
assumed-pegs = { $count } { pegs }
# Variables: $peg
assumed-start = start on { $peg }
# Variables: $peg
assumed-goal = goal { $peg }
# Variables: $source $target
assumed-roles = the source is { $source } and the target is { $target }
# Variables: $parts
assumed-declared = { $parts }, as the file says
# Variables: $name
declared-game = game { $name }
# Variables: $rule
declared-rule = rule { rule-name }
# Variables: $start
declared-start = start { $start }
# Variables: $goal
declared-goal = goal { $goal }
# Variables: $count
assumed-hints = { $count ->
    [0] no hint was used
    [one] 1 hint was used
   *[other] { $count } hints were used
}
assumed-towers-not-cards = towers, though { disc } 1 never moves (for cards, choose the patience)
# Variables: $columns
assumed-table = a table with the columns { $columns }
# Variables: $names $pegs
assumed-peg-names = pegs { $names } are { $pegs }
assumed-pegs-come-last = the last two numbers are the pegs, and not the first two
# Variables: $after $before
assumed-steps-jump = the running numbers count steps, but jump from { $before } to { $after }
# Variables: $keys
assumed-objects = JSON objects that give { $keys }
assumed-plan = a plan in which each move names what its { disc } leaves and what it lands on
# Variables: $pattern
assumed-pattern = a move is written `{ $pattern }`
# Variables: $count
assumed-other-words = { $count ->
    [one] 1 move is
   *[other] { $count } moves are
} in other words
# Variables: $count $total
assumed-total-differs = the file's own total of { $total } is wrong, since it lists { counted-moves }
assumed-positions-agree = the printed positions agree with the moves
# Variables: $count $number
assumed-run-of-that-size = game { $number } of the { $count } in the file, which is the one of the task’s size
# Variables: $sizes
assumed-discs-by-size = { $sizes } are the sizes of the { disc }s, which are shown from 1
assumed-discs-from-zero = { disc }s are numbered from 0, and are shown from 1
# Variables: $highest
assumed-largest-first = { disc } { $highest } is the smallest, and is shown as 1
assumed-positions = each line is a position
assumed-stacks-from-the-top = stacks are written from the top
assumed-stacks-from-zero = { disc }s are numbered from 0, and are shown from 1
assumed-start-not-printed = the first line is the position after move 1
# Variables: $count $lines
assumed-skipped = skipped { $count ->
    [one] line
   *[other] lines
} { $lines }
# Variables: $count $lines
assumed-skipped-many = skipped lines { $lines } and more, { $count } in all
# Variables: $reason $skipped
assumed-skipped-for = { $skipped } ({ $reason })
skipped-code = a program's source
skipped-position = positions
skipped-labels = the labels of a drawing
skipped-count = a count
skipped-task = the task, a call or an example
skipped-several = about several { disc }s at once
skipped-outline = an outline of the method
skipped-told-twice = told twice
skipped-prose = a sentence apart from the list
# Variables: $count $lines $text $what
doubt-on-lines = { $count ->
    [one] line { $lines } (“{ $text }”)
   *[other] lines { $lines } (first “{ $text }”)
}: { $what }
doubt-in-a-comment = the moves stand in a comment, so the program may never have printed them
doubt-expected = the moves that follow may be the ones that were expected, and not the ones that were made
doubt-negated = these words may say that a move was not made, but it was counted
doubt-only-prose = this is a sentence, and may not be meant as a list of moves
doubt-little-explained = the moves were taken from here, but most of the file was not understood
doubt-solved-in-part = this part of the file is a complete solution by itself
doubt-solved-without = this was counted, but without it the list is a complete solution
doubt-solved-with = this was skipped, but with it the file holds a complete solution
doubt-solved-backwards = if each move says first where it goes, the list is a complete solution
doubt-solved-without-numbers = if the numbers do not name the { piece } that moves, the list is a complete solution
doubt-dropped = this was skipped, but it could be a move
doubt-taken = this was counted as a move, but it could be only a remark
doubt-unread = this may hold a move that could not be read
doubt-left-out = these dots may stand for moves that were left out
doubt-ignored-number = each move has a number that was ignored; if it names the { piece } that moves, the list is wrong
doubt-wrong-size = the size that this move names is not that of the { piece } that moves
doubt-pegs-by-play = the names of the { pegs } do not show which is the goal, so it was taken to be where the moves end

## Captions, and the panels beside a board

# Variables: $rule $task
caption-start = Start: { $task }{ $rule ->
    [free] {""}
   *[other] , by the { rule-name } rule
}
# Variables: $count $peg
task-peg = move { counted-pieces } to { peg } { $peg }
# Variables: $count
task-any = put { counted-pieces } in order in one { peg }
# Variables: $goal
task-position = reach { $goal }
# Variables: $step
caption-move = { CAPITAL($step) }
caption-hurried = Fast forward
# Variables: $step
caption-step = { $step }
# Variables: $step
caption-solved = { $step }. Solved
# Variables: $goal $step
caption-wrong-goal = { $step }. The goal was { $goal }
# Variables: $step
caption-unfinished = { $step }. Not finished
# Variables: $number
caption-number = Move { $number }
# Variables: $number $total
caption-progress = Move { $number } of { $total }
# Variables: $number
caption-after = After move { $number }
# Variables: $number $to
caption-attempt = Move { $number }, to { $to }?
# Variables: $number $reason
caption-illegal = Move { $number } is illegal: { $reason }
# Variables: $call
caption-call = Call { $call }
# Variables: $call
caption-return = Return from { $call }
# Variables: $count
counter = { $count ->
    [one] move
   *[other] moves
} out of { $count }
# Variables: $what
narration = { $what }.
# Variables: $progress $step
narration-move = { $progress }: { $step }.
board-empty = An empty board.
# Variables: $count
board-to-fill = An empty board with { $count } { pegs }, to fill in.
# Variables: $piece
shape-piece = { CAPITAL(piece) } { $piece }
shape-picture = Picture
shape-title = Title
shape-text = Text
shape-notes = Notes
shape-slide = Slide
layout-cover = Title Slide
layout-text = Title and Content
layout-title = Title Only
layout-side = Words beside a picture
layout-night = Words beside a picture, dark
# The letter on the face of a jack, a queen and a king.
# Variables: $rank
court-card = { $rank ->
    [11] J
    [12] Q
   *[13] K
}
role-from = from
role-to = to
role-spare = spare
pseudocode-procedure = PROCEDURE
pseudocode-if = IF
pseudocode-then = THEN
pseudocode-else = ELSE
pseudocode-output = OUTPUT
pseudocode-move = move
pseudocode-end-if = ENDIF
pseudocode-end-procedure = ENDPROCEDURE
panel-code = code
panel-stack = stack
panel-binary = binary
panel-code-heading = Code
panel-stack-heading = Call stack
# Variables: $count
panel-stack-more = … { $count } more
panel-stack-return = returns to
# Variables: $number
panel-stack-line = line { $number }
panel-output-heading = Output
panel-binary-heading = in binary

## Diagrams

strip-start = start
strip-blank = { piece } ___ from ___ to ___
# Variables: $reason
strip-illegal = illegal: { $reason }
# Variables: $count $position
strip-after = After { counted-moves }: { $position }
# Variables: $refusal
strip-illegal-description = Illegal { $refusal }.
key-idea-title = The key idea of the recursion
# Variables: $count
key-idea-tower = Here \(n = { $count }\). Hold \(n - 1\) { pieces } as one block.
# Variables: $count
key-idea-hold = Hold the { smaller } { pieces } together, as one block.
# Variables: $count $from $to
key-idea-clear = Move the block to { $to }: { counted-moves }.
# Variables: $from $to
key-idea-largest = Move the { largest } { piece } to { $to }: 1 move.
# Variables: $count $from $to $total
key-idea-rejoin = Move the block to { $to }: { $count } more, which makes { $total }.
# Variables: $count $held
key-idea-split = There are { counted-pieces }. Hold \(k = { $held }\) of them as one block.
# Variables: $count $pegs $to
key-idea-park = Park it { on } { $to }, using all { $pegs } { pegs }: { counted-moves }.
# Variables: $count $pegs $to
key-idea-rest = Move the rest to { $to }, using { $pegs } { pegs }: { counted-moves }.
# Variables: $count $total
key-idea-fetch = Bring it back: { $count } more, { $total } in all.
# Variables: $held
key-idea-general = \(n\) { pieces }, with \({ $held }\) of them as one block.
ages-life = A long life: 80 years
ages-pyramids = Since the pyramids were built: 4500 years
ages-dinosaurs = Since the dinosaurs died out: 66 million years
ages-universe = Since the universe began: 13.8 billion years
# Variables: $billions
ages-tower = To move the golden tower: { $billions } billion years
# Variables: $times
ages-times = about { $times } times as long
key-idea-blank = Move ________ from ___ to ___.
tree-title = Recursion tree
# Variables: $count $nodes
tree-description = The recursion tree of { counted-moves }, shown as { $nodes } { $nodes ->
    [one] node
   *[other] nodes
}.
# Variables: $root
tree-blank-description = A recursion tree to fill in, starting from { $root }.
# Variables: $count $first $last
tree-run = { $count ->
    [one] move { $first }
   *[other] moves { $first }–{ $last }
}
# Variables: $count $from $to
tree-whole = { counted-pieces }: { $from } → { $to }
# Variables: $count $to
tree-park = park { $count } { on } { $to }
# Variables: $count $to
tree-rest = move { $count } to { $to }
# Variables: $count $to
tree-fetch = fetch { $count } to { $to }
# Variables: $pegs
tree-using = with { $pegs } { pegs }
# Variables: $from $piece $to
tree-step = { piece } { $piece }: { $from } → { $to }
# Variables: $count $needed
tree-waste = { counted-moves }, { $needed } needed
# Variables: $count
tree-more = and { $count } more
tree-blank-moves = _____ moves
tree-here-and-below = here and below
tree-waste-note = A heavy outline marks a run that spends more moves than it needs.
# Variables: $refusal
tree-illegal-note = The list stops at an illegal move ({ $refusal }).
tree-unfinished-note = These moves do not reach the goal.
graph-title = The graph of positions
# Variables: $count $positions $rule
graph-description = The { $positions } positions of { counted-pieces }, joined by the moves that the { rule-name } rule allows.
# Variables: $count
graph-shortest = A shortest solution: { counted-moves }
# Variables: $count
graph-played = The moves played: { counted-moves }
graph-labels = A label gives the { peg } of each { piece }, from the { largest } to the { smallest }.
# Variables: $signs
graph-signs = In a label, { $signs }.
# Variables: $peg $sign
graph-sign = { $sign } is { $peg }
# Variables: $refusal
graph-illegal = Then an illegal move ({ $refusal }).
chart-title = The growth of \(2^n - 1\)
chart-discs = Number of { pieces }, \(n\)
chart-pieces = Number of { pieces }
chart-moves = Moves
chart-moves-log = Moves (log scale)
# Variables: $count $ends
chart-description = The fewest moves for a { tower } of 1 to { counted-pieces }. { $ends }
# Variables: $count $curve
chart-end = { $curve } reaches { $count }.
chart-blank-title = Axes
# Variables: $count
chart-blank-description = Empty axes for plotting moves against { pieces }, up to { counted-pieces }.
curve-three-pegs = Three { pegs }: \(2^n - 1\)
curve-four-pegs = Four pegs
curve-five-pegs = Five pegs (best known)
curve-adjacent = Adjacent, A to C: \(3^n - 1\)
curve-cyclic = Cyclic, A to C
doubling-title = Double it and add one
# Variables: $before $count
doubling-sum = 2 × { $before } + 1 = { $count }
doubling-note = Each bar is two copies of the one above, and one move of the new { largest } { piece }.
# Variables: $count $sums
doubling-description = Bars of moves for 1 to { counted-pieces }: { $sums }.
time-title = The legend of the { pieces }
# Variables: $rate $short
time-heading = Time taken at { $rate ->
    [one] one move
   *[other] { $rate } moves
} a second { $short ->
    [true] (log scale)
   *[false] (log scale; a year is 365.25 days)
}
# Variables: $heading $times
time-description = { $heading }. { $times }.
# Variables: $heading
time-blank-description = Empty axes. { $heading }.
# Variables: $count $time
time-label = { counted-pieces }: { $time }
# Variables: $count $unit
time-taken = { $count } { $unit ->
   *[year] year
    [day] day
    [hour] hour
    [minute] minute
    [second] second
    [millisecond] millisecond
    [microsecond] microsecond
    [nanosecond] nanosecond
}{ $count ->
    [one] {""}
   *[other] s
}
# Variables: $leading $power
time-taken-power = { $leading } × 10{ $power } years
landmark-nanosecond = a nanosecond
landmark-microsecond = a microsecond
landmark-millisecond = a millisecond
landmark-second = a second
landmark-minute = a minute
landmark-hour = an hour
landmark-day = a day
landmark-year = a year
# Variables: $short
landmark-lifetime = { $short ->
    [true] a lifetime
   *[false] a lifetime (80 years)
}
# Variables: $short
landmark-history = { $short ->
    [true] all history
   *[false] written history (5000 years)
}
# Variables: $short
landmark-dinosaurs = { $short ->
    [true] dinosaurs
   *[false] since the dinosaurs (66 million years)
}
# Variables: $short
landmark-universe = { $short ->
    [true] the universe
   *[false] age of the universe (13.8 billion years)
}
# Variables: $places
kit-mat-places = A mat with the places { $places }.
kit-pieces-description = Numbered { pieces } to cut out.

## Films. Each caption stays for as long as it takes to read, so keep it short.

# Variables: $count $moves $sum
film-total = With { counted-pieces }, the puzzle takes { $sum } = { $moves } moves.
# Variables: $count $from $to
film-idea-question = How can we move { counted-pieces } from { $from } to { $to }?
# Variables: $count
film-idea-block = Think of the { $count } { smallest } { pieces } as one block.
film-idea-away = First, move the block out of the way.
film-idea-largest = Now the { largest } { piece } is free to move.
film-idea-back = Then put the block { $game ->
    [patience] beneath
   *[other] on top of
} it.
film-idea-but = But the rules let us move only one { piece } at a time.
film-idea-rewind = Let us rewind step 3, and look inside the block.
film-idea-inside = It moves in the same three steps, with a smaller block.
film-idea-end = Every block moves in these three steps, until it is just one { piece }.
# Variables: $count $to
film-idea-step-block = Move { counted-pieces } to { $to }
# Variables: $piece $to
film-idea-step-piece = Move { piece } { $piece } to { $to }
# Variables: $count $fewer
film-recursion-calls = To move { counted-pieces }, we must first move a { tower } of { $fewer }.
film-recursion-circles = Each circle is a call that moves a { tower } of that size.
film-recursion-moves = Each call makes one move of its own, and then it lights up.
film-recursion-middle = Halfway through, the { largest } { piece } moves.
# Variables: $count
film-recursion-second = Then a second call moves { counted-pieces } again.
film-recursion-levels = Each level has twice as many moves as the one above it.
film-recursion-add = Now add up the levels.
# Variables: $count $gaps
film-recursion-next = Another level would have { $count } calls. Our { $gaps } moves fit the { $gaps } gaps between them.
# Variables: $count
film-recursion-posts = next level: { $count }
film-doubling-one = One { piece } needs one move. We draw each move as a brick.
film-doubling-copy = For two { pieces }, copy that twice, and put one move between.
film-doubling-away = First, the old { tower } moves out of the way.
film-doubling-back = Last, the old { tower } moves again.
film-doubling-between = Then the new { piece } moves once.
film-doubling-again = Every new { piece } doubles the moves, and adds one more.
film-doubling-powers = Each total is one less than a power of two.
film-growth-question = How many moves do we need as the { tower } grows?
film-growth-off = That is off the chart, so we must step back.
film-growth-doubles = Each new { piece } more than doubles the number of moves.
film-growth-steeper = Under a stricter rule, the number of moves grows faster still.
# Variables: $count $other
film-growth-overtakes = At { counted-pieces }, \(2^n - 1\) overtakes { $other }.
film-binary-digits = We count in binary. Each digit belongs to one { piece }.
film-binary-turns = When a digit turns to 1, its { piece } moves.
# Variables: $first $second $third
film-binary-smallest = The { smallest } { piece } always goes round the same way: { $first }, { $second }, { $third }.
film-binary-largest = The digit on the left turns only once, for the { largest } { piece }.
film-binary-others = Apart from the { smallest } { piece }, a { piece } only ever has one place to go.
# Variables: $total
film-binary-end = Count to { $total } in binary. The digit that turns to 1 tells you which { piece } to move.
film-graph-dots = Each dot is a position, and each line is a move.
film-graph-copies = A new { piece } can be in any of three places, so we need three copies.
# Variables: $peg $piece
film-graph-copy = { $piece } { on } { $peg }
film-graph-joins = The moves of the new { piece } join the copies.
film-graph-again = The same happens with every { piece } that we add.
film-graph-sierpinski = The graph is growing into Sierpiński’s triangle.
# Variables: $straight
film-graph-shortest = { $straight ->
    [true] The shortest solution goes straight along one side.
   *[false] This is a shortest way to the goal.
}
# Variables: $count $moves $positions
film-graph-end = With { counted-pieces } there are { $positions } positions. The shortest path takes { $moves }.
film-graph-played = Now follow the moves that were really played.
# Variables: $count
film-graph-best = This game took { counted-moves }, which is as few as possible.
# Variables: $count $shortest $solved
film-graph-outcome = { $solved ->
    [true] This game took { counted-moves }.
   *[false] This game stopped after { counted-moves }, short of the goal.
} The shortest solution takes { $shortest }.
# Variables: $count
film-legend-story = In the legend, priests must move a golden tower of { counted-pieces }.
film-legend-pace = Suppose that they make one move every second.
film-legend-minute = A minute goes by.
film-legend-day = A whole day and night go by.
film-legend-lifetime = A lifetime goes by.
film-legend-dinosaurs = 66 million years go by: the time since the dinosaurs.
film-legend-universe = Now they have worked for as long as the universe has existed.
film-legend-rest = They go on until the tower is finished.
# Variables: $percent
film-legend-left = So far, they have made about { $percent }% of the moves.
film-legend-heading = { CAPITAL(pieces) } that have never moved
film-age-minute = After a minute
film-age-day = After a day
film-age-lifetime = After a lifetime (80 years)
film-age-dinosaurs = After 66 million years
film-age-universe = After the age of the universe
film-age-end = At the end
film-legend-whole = The whole task, in ages of the universe
# Variables: $count $time
film-legend-finished = At one move a second, { counted-pieces } take { $time }.
# Variables: $count $time $times
film-legend-unfinished = At one move a second, { counted-pieces } take { $time }. That is about { $times } times the age of the universe.
# Variables: $total
film-toymaker-story = The Toymaker allows the Doctor exactly { $total } moves, and counts each one.
film-toymaker-doubles = Each larger pyramid takes twice as many moves, and one more.
# Variables: $count
film-toymaker-half = It has taken { counted-moves } just to free the largest tile.
# Variables: $count
film-toymaker-again = Now the other { $count } tiles must move all over again.
film-toymaker-last = Only one move is left.
# Variables: $count $moves
film-toymaker-mark = { counted-pieces }: { $moves } moves

## Marks

# Variables: $count
finding-shortest = { counted-moves }, a shortest solution
# Variables: $best $count
finding-best-known = { counted-moves }, as short as the best known ({ $best }), which is not proved shortest
# Variables: $count $extra
finding-longer = { counted-moves }, { $extra } more than the shortest
# Variables: $count $extra
finding-longer-than-best-known = { counted-moves }, { $extra } more than the best known, which is not proved shortest
# Variables: $count
finding-not-compared = { counted-moves }; the puzzle is too large to search, so whether that is shortest is not known
# Variables: $count $goal $peg
finding-wrong-peg = { counted-moves } { $count ->
    [one] builds
   *[other] build
} the tower on { peg } { $peg }, but the goal is { $goal }
# Variables: $count
finding-unfinished = not finished after { counted-moves }
# Variables: $count $remaining
finding-moves-to-go = not finished after { counted-moves }; at least { $remaining } more to go
# Variables: $count
finding-unreachable = not finished after { counted-moves }, and the goal is unreachable
# Variables: $cause
finding-unavailable = cannot read it: { $cause }
# Variables: $finding $number
finding-with-detour = { $finding }; the first detour is move { $number }
# Variables: $finding $remark
finding-with-remark = { $finding }; { $remark }
# Variables: $sign
marking-crashed = the program crashed ({ $sign })
# Variables: $asked $count
marking-other-size = it is a solution for { counted-pieces }, not { $asked }
# Variables: $number
marking-went-on = it was solved by move { $number }, and then went on
bug-move-first = the move is made before both recursive calls, not between them
bug-move-last = the move is made after both recursive calls, not between them
bug-stops-early = the base case is off by one: it stops at n = 1 without making that move
bug-stops-late = the base case is off by one: it still makes a move at n = 0
# Variables: $call
bug-call = { $call ->
    [1] the first recursive call
   *[2] the second recursive call
}
# Variables: $call
bug-missing-call = { bug-call } is missing
# Variables: $call $passed $right
bug-wrong-order = { bug-call } passes ({ $passed }) where it should pass ({ $right })
# Variables: $call $right $written
bug-wrong-call = { bug-call } is { $written } where it should be { $right }
# Variables: $bug
bug-in-textbook = { $bug }, taking the function to be hanoi(n, from, to, spare)
# Variables: $bug $signature
bug-in-function = { $bug }, in the function { $signature }
# Variables: $count
bug-run-smaller = it is run with n = { $count }, or else it stops at n = 1 without making that move
# Variables: $count
bug-run-larger = it is run with n = { $count }, or else it still makes a move at n = 0
# Variables: $most
signature-not-a-function = write the function as it is defined, such as solve(n, src, aux, dst), in at most { $most } characters
# Variables: $names
signature-unknown-roles = cannot tell which of { $names } are n, from, to and spare; give the order of the arguments too
# Variables: $name
signature-other-parameter = the code that is printed has only n, from, to and spare, so leave out `{ $name }`
signature-wrong-roles = the arguments must be n, from, to and spare, once each, and as many as the function has
# Variables: $first $second
bug-both = { $first }, and { $second }

## What a teacher is told about a class set

# Variables: $copies $count
caution-few-versions =
    only { $count } of the { $copies } versions { $count ->
        [one] is
       *[other] are
    } distinct, because these exercises vary too little; add one such as solve, legal or illegal-move
# Variables: $asked $count
caution-resized = the worksheet's puzzle to solve by hand has { counted-pieces }, not { $asked }
# Variables: $names $text
unusable-no-such-exercise = `{ $text }` is not one of { $names }
# Variables: $copies $exercises
unusable-set-too-large =
    a set has 1 to { $copies } copies of up to { $exercises } exercises; for more, shuffle the questions with a seed for each further set
unusable-nothing-to-solve = the start already meets the goal, so there is nothing for a pupil to solve
# Variables: $cards $least $most
unusable-no-deal = no deal of { $cards } cards has a par from { $least } to { $most }
unusable-needs-a-list = the follow, mistake and finish exercises are about a move list, and there is none
# Variables: $file $variable
unusable-template-lacks =
    your { $file } writes out the textbook’s function, so the key would not fit your own; use `{ $variable }` in it,
    as the built-in one does
# Variables: $file
unusable-draws-differ =
    { $file } draws other things for the key than for the sheet; call q.pick and q.scrambled outside the answers
# Variables: $names
caution-not-in-notes = your notes.html has no place for { $names }; list them as the built-in one does
caution-no-place-for-logo = your sheet.html has no place for the logo; use `logo` in it, as the built-in one does
caution-no-place-for-support =
    your sheet.html has no place for the first steps and the cut-out pieces; use `tier` in it, as the built-in one does
caution-pictures-left-out =
    this format gets only the built-in figures, and pictures written into a template as data: addresses; others show as their
    alt text in brackets
# Variables: $characters
caution-beyond-latin = pdfLaTeX lacks letters for { $characters }, and prints boxed question marks in their place; make a PDF or a Word file instead
caution-no-pixels-in-latex = a .tex file cannot hold a logo or a photograph, so it is left out; add it with includegraphics
# Variables: $cause
caution-no-pdf = { $cause }, so some pages of the lesson have no PDF; print their web pages instead
# Variables: $cause
unusable-needs-browser = { $cause }, so only a browser can make this PDF: print the web page, and choose “Save as PDF”
# Variables: $file
browser-edited-layout = your { $file } differs from the built-in one
browser-own-styles = a template has styles or scripts of its own
browser-own-pictures = a template has a picture of its own that is not written into it as a data: address
# Variables: $characters
browser-script = the built-in fonts lack letters for { $characters }
# Variables: $megabytes
font-too-large = a font is at most { $megabytes } MB
font-not-a-font = it is not a TrueType or OpenType font (.ttf, .otf or .ttc)
font-damaged = the font is damaged or cut short, or has no outlines
# Variables: $kilobytes
palette-not-text = a palette is a text file of at most { $kilobytes } KB
palette-empty = the palette names no colour; write lines such as accent = #0b62a4
# Variables: $line $names
palette-no-such-name = line { $line } must begin with one of { $names }, and then =
# Variables: $line $text
palette-not-a-colour = line { $line }: `{ $text }` is not a colour such as #0b62a4
# Variables: $line $most
palette-count = line { $line } must give { $most ->
    [one] one colour
   *[other] 1 to { $most } colours
}
# Variables: $line $name
palette-twice = line { $line } gives { $name } a second time
# Variables: $megabytes $pixels
logo-too-large = a picture is at most { $megabytes } MB, and { $pixels } pixels a side
logo-not-a-picture = it is not a PNG, JPEG, GIF or WebP picture; save it as one
# Variables: $cause
logo-damaged = the picture is damaged ({ $cause })
# Variables: $count $first $last
roster-names = { $count ->
    [one] one name, { $first }
   *[other] { $count } names, from { $first } to { $last }
}
roster-encoding-guessed = its encoding was guessed, so if an accent prints wrongly, save it as CSV UTF-8
# Variables: $line $text
roster-skipped = skipped line { $line }: { $text }
# Variables: $megabytes
roster-too-large = a roster is at most { $megabytes } MB
roster-not-text = the roster is not a text file; save it as CSV
roster-empty = the roster has no names; write one a line, or save a table with a Name column as CSV
# Variables: $line
roster-name-too-long = line { $line } of the roster is too long to be a name
# Variables: $name
roster-sheet = from the sheet “{ $name }”
# Variables: $number $text
roster-column-left-out = column { $number } (“{ $text }”) was not taken for part of the names
# Variables: $cause
roster-unopened = { $cause }; save the class list as CSV or as an Excel workbook (.xlsx)
# Variables: $names
roster-several-sheets = the sheets { $names } could each be the class; save the one that you want as CSV
# Variables: $column $line $text
roster-no-such-column = there is no column “{ $column }”; line { $line } has: { $text }
# Variables: $line $text
roster-header-or-pupil = line { $line } (“{ $text }”) could be a header or a pupil; { roster-say-which-columns }
# Variables: $line $text
roster-one-name-or-several = line { $line } (“{ $text }”) could name one pupil or several; write one pupil a line, or { roster-say-which-columns }
roster-say-which-columns = say which columns make a name
# Variables: $most
roster-too-many-columns = a name is made of at most { $most } columns
# The headings and other words that class lists have in this language, with commas between them. Do not
# translate these: list what schools write. Capitals, accents, spaces and punctuation do not matter.
roster-words-first-name = first, first name, first names, forename, forenames, given, given name, given names
roster-words-nickname = preferred name, known as, nickname
roster-words-surname = last, last name, surname, family, family name, second name
roster-words-second-surname = second surname
roster-words-name = name, names, full name, display name, name of pupil, name of student
roster-words-pupil = pupil, pupils, student, students, learner, child
# As in "Legal surname".
roster-words-before-a-heading = student, student’s, pupil, pupil’s, learner, child’s, legal, preferred
# The headings above that a pupil could also be called.
roster-words-also-surnames = child, family, first, given, last
roster-words-not-pupils = total, totals, total pupils, total students, average, class average, points possible, student test, test student
roster-words-title = class, roster, register, list, year, grade, period, form, group, term, teacher, exported
# Before the last of several pupils on a line. Leave out a word that can be part of a name.
roster-words-and = and, &

## Marking reports

verdict-shortest = shortest
verdict-solved = solved
verdict-wrong-peg = wrong-peg
verdict-unfinished = unfinished
verdict-illegal = illegal
verdict-unreadable = unreadable
# Variables: $count $verdict
counted-verdict = { $count } { $verdict }
report-title = Marking
# Variables: $count
counted-files = { $count } { $count ->
    [one] file
   *[other] files
}
report-file = File
report-verdict = Verdict
report-moves = Moves
report-notes = Notes
report-needs-a-look = Needs a look
report-why-look = The verdict rests on a guess about how to read the file. Read these lines before you give the mark.
# Variables: $bug
report-bug-in-brief = <b>Likely bug:</b> { $bug }
report-whole-class = The whole class
# Variables: $number
report-line = Line { $number }, as written:
# Variables: $number $step
report-better = <b>A better move { $number }:</b> { $step }.
# Variables: $step
report-next = <b>The best next move:</b> { $step }.
# Variables: $bug
report-bug = <b>The likely bug:</b> this is exactly what a program prints if { $bug }.
# Variables: $number
report-board-at = The board at move { $number }
report-board-at-end = The board at the end
# Variables: $number
report-detour = An earlier detour, at move { $number }
# Variables: $task
report-task = <b>The task:</b> { $task }.
report-tasks-differ =
    <b>These lists were not all marked against the same task.</b> Each was left to set its own. Set the
    puzzle to mark them alike.
report-tree = The tree of the legal moves
report-reading = How the file was read

## Scores and feedback. Those that begin with feedback, advice or mistake speak to students.

verdict-empty = empty
verdict-not-run = not run
verdict-compile-error = compile error
verdict-crash = crash
verdict-endless-loop = endless loop
verdict-endless-recursion = endless recursion
verdict-no-moves = no moves
failure-empty = the file is empty
failure-not-run = no program was run
failure-compile-error = the program does not compile
failure-crash = the program crashed
failure-bad-address = the program crashed with a segmentation fault, which comes from a bad address or from a recursion that never ends
# Variables: $number
failure-signal = the program crashed with signal { $number }
# Variables: $number
failure-exit-code = the program printed nothing, and ended with the error code { $number }
failure-endless-recursion = the function went on calling itself until the stack was full
# Variables: $count
failure-out-of-time = the program was still running after { $count } { $count ->
    [one] second
   *[other] seconds
}, and was stopped
failure-too-much-output = the program went on printing far beyond the length of a solution, and was stopped
failure-no-moves = the program printed no moves
# Variables: $failure $text
failure-with-message = { $failure }: `{ $text }`
advice-compile-error = Start with the first error in the message, since the others often follow from it. Run your program once more just before you hand it in.
advice-crash = Run your program with this number of { pieces }, and find the line on which it stops. Then check the value of each variable on that line.
advice-endless-loop = Look at the condition of each loop. Something inside the loop must change until that condition is false.
advice-endless-recursion = A recursive function needs a base case, in which it returns without calling itself. Every other call must pass a smaller n, so that the base case is reached.
advice-no-moves = Check that the function is called, and that it prints a move even when n is 1.
advice-fixed-size = The function already works for any n. Only its first call must change, to pass the number that the program is given.
# Variables: $count $what
grade-at-size = { $what } (with { counted-pieces })
# Variables: $sizes
grade-fixed-size = the program ignores the size that it is given, so it was marked at the size that it chooses itself: n = { $sizes }
# Variables: $file $others
grade-chosen-among = the file that was marked is `{ $file }`, and not { $others }
grade-late = handed in late
# Variables: $from $to
grade-task = to move all the { pieces } from { $from } to { $to }
# Variables: $count
counted-students = { $count } { $count ->
    [one] student
   *[other] students
}
# Variables: $count $doubted $scored
grade-summary = { counted-students }: { $scored } with a score, and { $doubted } to look at
# Variables: $file
concern-another-file = `{ $file }` was handed in too, and would score differently
concern-not-run = it is a program, and has to be run to be marked
# Variables: $ending $files
concern-no-program = no .{ $ending } file of their own was handed in, only { $files }
concern-silent = it prints no moves at any size; if it only defines a function, it needs a caller
concern-silent-function = its function neither prints nor returns any moves
concern-wants-other-arguments = it does not accept the arguments that the command gives it
concern-typed-out = its moves are typed out in its source, and not worked out
concern-refuses-a-size = it solves other sizes, so it may be refusing this one on purpose
concern-slow = its moves were legal until its time ran out, so it may only be slow
concern-right-when-larger = it is right at every larger size, so this one may have been misread
concern-wants-an-argument = it seems to take the size as an argument; add {"{n}"} to the command
concern-wants-more-input = it asks for more input than the size
concern-lacks-something-here = it needs a library or a screen that it did not find here
concern-fails-after-solving = it prints a whole solution, and only then fails or does not stop
# Variables: $count
concern-small-fixed-size = it always solves { counted-pieces }, which is too few to show that it is right
concern-shared-failure = no program of the class printed a move, so the fault may be in the command
concern-slow-build = its build ran out of time
# Variables: $cause
concern-not-started = it could not be started: { $cause }
# Variables: $share $verdict
points-share = { $share }% for { $verdict ->
    [shortest] a solution in the fewest moves
    [solved] a longer solution
    [wrong-peg] finishing in the wrong place
    [unfinished] legal moves that stop too soon
   *[illegal] moves that break a rule
}
# Variables: $most $shares
points-rule = The full score is { $most }. Work earns { $shares }, and otherwise nothing.
points-mean = A program’s score is the average over the sizes at which it was marked.
# Variables: $share
points-fixed-size = A program that ignores the size keeps { $share }% of that.
grades-title = Scores and feedback
# Variables: $most $score
grades-mean = The average score is { $score } out of { $most }.
grades-programs = <b>Some of these files are programs, and none was run.</b> To run and mark them, use this command in a terminal:
grades-marks = The marks
grades-marks-about = A row for each student, for a spreadsheet.
grades-gradebook = Your gradebook
grades-gradebook-about = Your own file with the scores in it, ready to upload.
grades-feedback = Feedback to send
grades-feedback-about = A page for each student. Upload the ZIP file as it is.
grades-mistakes-about = A slide for each mistake, with no names.
grades-why-look = This work has no score, because the verdict might be unfair. Look at it, and give the score yourself.
# Variables: $most $score
grades-provisional = If the verdicts are fair, the score is { $score } out of { $most }.
grades-show-work = Show the work

## Homework. On screen, a message whose name ends in -on-screen is said in place of the message without that ending.

legal-question-on-screen = Each arrow shows a move. Is the move allowed? Choose yes or no.
# Variables: $legal $reason
start-legal-on-screen = { $legal ->
    [true] The move in the first picture is allowed, because the { piece } does not join a { smaller } { piece }. Choose yes.
   *[false] The move in the first picture is not allowed, because { $reason }. Choose no.
}
next-position-question-on-screen = Make the move on the second board.
next-position-hint-on-screen = Only one { piece } changes place.
# Variables: $aim $count
strip-question-on-screen =
    { CAPITAL($aim) }. Use exactly { counted-moves }. Make one move on each board. Each board starts where the board
    before it ends.
strip-hint-on-screen = Which { piece } must reach the goal first? Where must the other { pieces } wait?
# Variables: $from $to
tries-question-on-screen =
    Move a whole { tower } from { $from } to { $to }. Each game that you finish goes into the table. Then try again. Can
    you use fewer moves?
# Variables: $from $to
table-question-on-screen =
    Start with a { tower } { on } { peg } { $from }. What is the fewest number of moves that can take it to { peg }
    { $to }? Each game that you finish goes into the table. Work out the other numbers, and type them in.
per-disc-hint-on-screen = Play the game slowly, and keep a tally on paper.
# Variables: $count
plot-question-on-screen = Type the fewest moves for 1 to { counted-pieces }. Each number appears as a point on the chart.
# Variables: $gap
legend-moves = They need exactly { $gap } moves. You may write this with a power.
# Variables: $gap
legend-years = To the nearest billion, that is { $gap } billion years.
# Variables: $gap
illegal-move-number = The first move that breaks the rules is move { $gap }. Explain why.
illegal-move-hint-on-screen = Draw the position on paper, and change it after each move.
# Variables: $count
solve-par-on-screen = There is a solution with <b>{ $count }</b> { $count ->
    [one] move
   *[other] moves
}. Can you find one as short? Play it on the board below.
# Variables: $count
solve-opening-on-screen = The whole solution is long. Play the first { counted-moves } of the best one that you can find.
# Variables: $call
call-tree-question-on-screen =
    This is the tree of calls for { $call }. The two calls that a call makes are beneath it, in order. Choose each call’s
    arguments, and number the moves in the order they are printed.
# Variables: $call $gap
call-tree-prints = { $call } prints move number { $gap }.
call-tree-hint-on-screen =
    Fill in one level at a time. A call prints its own move after all the moves of its first call, and before those of its
    second.
# Variables: $from $to
start-call-tree-on-screen = The first line is the call itself. It prints the middle move, { $from } → { $to }, which is move number 4.
# Variables: $call $number
stack-question-on-screen =
    { $call } is running, and is just printing move number { $number }. Which calls have started and not yet returned? The list
    begins with the oldest call.
# Variables: $call
output-question-on-screen = Without running it, work out what { $call } prints. Play those moves on the board.
output-hint-on-screen = Work out the middle move first.
bug-first-call = The first call
bug-second-call = The second call
# Variables: $call
bug-they-wrote = They wrote { $call }
# Variables: $gap
recurrence-formula = So the formula is \(T_n =\) { $gap }
# Variables: $count $from $number $to
binary-question-on-screen =
    A { tower } of { counted-pieces } goes from { $from } to { $to } in the fewest moves. Without listing them, use the
    binary digits of { $number } to find move { $number }, and set out the position after it.
# Variables: $from $number $piece $to
binary-move = Move { $number } takes { piece } { $piece } from { $from } to { $to }.
# Variables: $gap
variants-fewest = The fewest moves is { $gap }. Give your recurrence and your working.
# Variables: $gap
distance-length = The distance is { $gap } moves. Type the labels along your path.
# Variables: $number
follow-question-on-screen = { $number ->
    [0] Set out the starting position.
   *[other] Set out the position after move { $number }.
}
follow-hint-on-screen = Make the moves on the board, one at a time.
finish-whole-on-screen = Reach the goal in as few moves as you can.
# Variables: $count
finish-opening-on-screen = Play the next { counted-moves } of a shortest way to the goal.
# Variables: $count $done $way
iterative-question-on-screen =
    This is the position after move { $done }, and the { smallest } { piece } goes { $way }. Play the next
    { counted-moves }. The first of them is an odd-numbered move.
# Variables: $gap $number
gray-code-which = Move { $number } is made by { piece } { $gap }. Explain how you can tell.
# Variables: $from $gap $to
sierpinski-path-on-screen = Follow the shortest way from <b>{ $from }</b> to <b>{ $to }</b>. It has { $gap } moves.
circling-hint-on-screen = Play slowly. After each move, add the { peg } where the { piece } lands to its row.
# Variables: $to
book-notation-on-screen = The first moves are made for you. “7 to { $to }” means that the 7 goes to the foot of column { $to }.
free-the-ten-deal-on-screen = The book wins this deal in four stages.
# Variables: $gap
strategy-which = The next card is the { $gap }. Explain which cards are in the way, and where they must be.
# Variables: $u $v
geometric-both = <var>\(v_n =\) { $v }</var> and <var>\(u_n =\) { $u }</var>
geometric-power = \(2^n\)
# Variables: $gap $n
geometric-value = \(u_({ $n }) =\) { $gap }
# Variables: $gap
threshold-least = The least number is { $gap }. Show your working.
class-results-question-on-screen = Play each { tower }, and try to beat your own score. Your best score goes into the table.
class-results-best-on-screen = My best score
# Variables: $count $from $to
write-moves-question-on-screen =
    Move this { tower } of { counted-pieces } from { $from } to { $to } in the fewest moves. Play on the board below.
write-moves-hint-on-screen = Where must the other { pieces } be when the { largest } { piece } moves? Get them there first.
# Variables: $from $to
conjecture-question-on-screen =
    Move a { tower } from { $from } to { $to }. For each size, the fewest moves that you find go into the table.
test-it-hint-on-screen = Where must the other three { pieces } be when the { largest } { piece } moves?
# Variables: $n $tier
write-function-question-on-screen = { $tier ->
    [support] Fill in the two missing lines.
    [extension] Write the function so that its base case is <code>{ $n }</code> = 0, when there is nothing to move. It should have only one line that prints.
   *[core] Without looking back at the shuffled lines, type the function out in full, with its indentation. Add comments that label the base case and the recursive case.
}
# Variables: $gap
neighbours-formula = The formula is \(a_n =\) { $gap }. Show how you found it.
neighbours-formula-answer = \(3^n - 1\)
# Variables: $tier
formula-question-on-screen = Fill in the table. Then compare its numbers with the powers of 2, and use that to find the formula.
conjecture-rule-answer-on-screen = Any rule that fits is right. “Add 2, then 4, then 6” predicts 13. “Double it and add one” predicts 15.
# Variables: $count $path
distance-answer-on-screen = { counted-moves }: { $path }. Any path that is as short is right too.
write-moves-title-on-screen = Play the best way
three-steps-hint-on-screen = In step 1 and in step 3, a smaller { tower } moves. How many moves did you need for a { tower } of that size?
threshold-hint-on-screen = In (a), get the power of 2 on its own before taking logarithms. In (b), the loop must go on for as long as \(u\) has not passed the bound.
induction-hint-on-screen = Suppose that the formula holds for \(k\). Write the recurrence for \(T_(k+1)\), and put the formula in place of \(T_k\).
# Variables: $count
easy-deal-question-on-screen = Make a run in any column. You can do it in { counted-moves }.

## The page on which pupils do their homework. A name in braces that the page fills in is never a number that needs a plural.

homework-heading = Homework
homework-no-script =
    This page must be opened in a web browser. If you are looking at a preview, download the file and open it again. On an
    iPad or an iPhone, ask your teacher for a link.
homework-pick-name = Choose your name.
homework-choose = Choose…
homework-not-listed = My name is not in the list
homework-type-name = Type your first name and your last name.
homework-name-needed = Your teacher needs to know whose work this is. Please give your name.
homework-begin = Start
# Variables: $name
homework-whose = { $name } has already started this homework on this device. Is that you?
homework-it-is-me = Yes, carry on
homework-not-me = No, that is not me
# Variables: $name
homework-pupil = This is the work of { $name }.
homework-any-pupil = a pupil
homework-leave = Change pupil
homework-not-kept = This browser cannot keep your work. Hand it in before you close or reload this page.
homework-site-is-full = Your answers are longer than the site can keep between visits. Hand in before you change to another device.
homework-site-failed = The site did not take your work.
homework-not-a-number = Type a number here.
homework-not-a-formula = This cannot be read as a formula.
homework-how-to-type = Type 5^(n+2) for 5ⁿ⁺², and b_(n-1) for bₙ₋₁.
homework-read-as = This reads:
homework-chart = A chart of the numbers in your table.
homework-hand-in-heading = When you have finished
homework-all-answered = You have answered every question.
# Variables: $numbers
homework-unanswered = Questions that still need an answer: { $numbers }.
homework-hand-in = Hand in
# Variables: $file
homework-file-saved = Your answers are in the file “{ $file }”, among your downloads. Now send that file to your teacher.
homework-as-text = If you can send only text, copy all of this and paste it instead.
homework-copy = Copy the text
homework-copied = The text is copied.
homework-not-copied = The text is selected. Copy it with your keyboard or your menu.
homework-sent = Your work has been sent to your teacher.
homework-changed = You have changed an answer since you handed in. Hand in again, so that your teacher gets the change.
board-how-to-play = Drag a { piece }, or tap its { peg } and then another { peg }.
board-how-to-set = Drag the { pieces } to show your answer.
# Variables: $peg $piece
board-placed = { CAPITAL(piece) } { $piece } is { on } { peg } { $peg }.
board-without-dragging = Answer without dragging
# Variables: $piece
board-where-is = { CAPITAL(piece) } { $piece }:
board-set = This is my answer
board-clear = Clear my answer
board-sizes = Number of { pieces }:
# Variables: $number
board-best-counts = Your best game is kept (moves: { $number }).
board-done = You have reached the goal.
board-enough = That is all the moves that you need to play.
board-too-many = This game is too long to keep. Please start again.
board-again = Play again
board-moves = Your moves
practice-right = That is right.
practice-wrong = That is not right yet.
practice-longer = You reached the goal, but there is a shorter way.
practice-unsure = This answer cannot be checked here. Compare it with the solution.
practice-hint = Give me a hint
practice-hint-given = Hint:
practice-solution = Show the solution
practice-solution-locks = After that, you cannot change your answers to this question.
practice-solution-shown = Compare your answers with the solution.
practice-answer = Answer:

## Marked homework. Those that begin with marked speak to pupils, and the rest to their teacher.

# Variables: $name
marked-whose = This is the marked homework of { $name }.
marked-nothing = Your homework could not be marked. Please open it, and hand it in again.
marked-no-score-yet = Your teacher still has to look at some of your answers, so there is no score yet.
marked-right = This is right.
marked-longer = You reached the goal, but there is a shorter way.
marked-wrong = This is not right.
marked-empty = There is no answer.
marked-by-your-teacher = Your teacher has not marked this.
# Variables: $count $most
marked-marks = { $count } out of { $most }
marked-model = Model answer:
marked-one-way = One shortest way:
# Variables: $count $what
marked-game = Replay the game with { counted-pieces }: { $what }
# Variables: $most
marked-rule = The full score is { $most }, and every question counts the same. Within a question, a game or an explanation is worth two marks, and any other answer is worth one. A game that is longer than it need be earns one mark. Explanations count only once the teacher has marked them. Where the answer is a number of moves, only the fewest is right. In a table of tries, the best try counts as a game.
# Variables: $number $title
marked-column = { $number }. { $title } (%)
# Variables: $count
game-unfinished = { counted-moves }, without reaching the goal
# Variables: $number
game-illegal = move { $number } breaks the rules
marks-why-look = These students have no score yet. Mark their answers below. Where there is none to mark, decide on the score yourself.
# Variables: $most $score
marks-so-far = The marks so far would give { $score } out of { $most }.
marks-set-aside = These files were not marked:
marks-grid = Who understood what
marks-grid-about =
    Open a name or a mark to see the answers, and to replay the games. A dash means no answer, and ✎ means an answer for
    you to mark.
marks-waiting = for you to mark
marks-whole-class = The whole class
# Variables: $count
marks-percent = { $count }%
marks-commonest = The commonest wrong answer to each question
marks-they-gave = They gave:
marks-longer-game = They reached the goal, but in too many moves.
marks-unfinished-game = Their moves did not get where they should.
marks-to-score = Answers for you to mark
marks-to-score-about =
    These are the explanations, and any short answers that may be right in a way that the key does not know. Once you mark
    one explanation in a question, that question’s explanations count for everyone, so mark them all.
marks-save = Use my marks
# Variables: $count $total
marks-scored = You have marked { $count } of { $total }.
marks-not-used-yet = The scores on this page do not have these marks yet.
marks-scores-file = my-marks
marks-after-saving =
    In the studio, this button updates every score. Elsewhere it saves a file: mark the class again with that file, and
    the scores, the feedback and the gradebook will include your marks.
marks-files = Files to keep and to send
marks-feedback-has-answers = The pages show the right answers.
# Variables: $count $numbers
homework-waiting = { $count ->
    [one] an answer to question { $numbers } is
   *[other] answers to questions { $numbers } are
} waiting for your mark
# Variables: $names
homework-missing = no hand-in was marked for these pupils on the class list: { $names }
# Variables: $count $numbers
homework-not-counted = the scores leave out the explanations in { $count ->
    [one] question
   *[other] questions
} { $numbers }, until you mark them under “{ marks-to-score }”
# Variables: $count
homework-stale-scores = { $count ->
    [one] one of your marks is for an answer that has changed or is not here, so it was not used
   *[other] { $count } of your marks are for answers that have changed or are not here, so they were not used
}
homework-was-practice = this homework was for practice, so pupils could check their answers and try again
hand-in-none = it is not a hand-in; the pupil must press “{ homework-hand-in }” and send the file or the text that this gives
hand-in-is-the-page =
    it is the homework’s own page, which holds no answers; the pupil must press “{ homework-hand-in }” and send the file
    that this gives
hand-in-cut-short = a part of the hand-in is missing; the pupil must send all of its text
hand-in-damaged = the hand-in has been changed or damaged; the pupil must hand in again
hand-in-newer = the hand-in was made by a later release of this program
# Variables: $megabytes
hand-in-too-large = the hand-in is larger than { $megabytes } MB
# Variables: $most
hand-in-too-many = the file holds more than { $most } hand-ins
# Variables: $name
hand-in-foreign = it is the work of { $name } on another homework than this key’s, or on one that was made with other settings
# Variables: $file $others
hand-in-repeated = handed in more than once; the latest, `{ $file }`, was marked, and not { $others }
# Variables: $file $others
hand-in-two-works =
    there are different pieces of work under this name, perhaps from two devices or two pupils; the latest, `{ $file }`,
    was marked, and not { $others }
# Variables: $name
hand-in-other-name = the name in the hand-in is { $name }
hand-in-not-on-the-list = this name is not on the class list
# Variables: $names
hand-in-shared = the same piece of work was also handed in by { $names }
# Variables: $file
hand-in-namesake = this is `{ $file }`; another piece of work has the same name, and has a row of its own
# Variables: $megabytes
key-too-large = it is larger than { $megabytes } MB
key-is-the-pupils-page = this is the page for pupils; the key is the other file, whose name ends in -key.html
key-unknown = this is not the key of a homework; the key of a printed worksheet cannot mark hand-ins
key-damaged = this key is damaged; make the homework again with the same settings to get a new one
key-newer = it was made by a later release of this program
scores-unknown = this is not a file of marks that “{ marks-save }” has saved
request-needs-a-key = these files are homework that pupils have handed in, so the homework’s key is needed to mark them
request-no-hand-ins = none of these files is a hand-in for this key’s homework; use the key that was made together with the pupils’ file
unusable-nothing-to-answer = none of these exercises has a place for an answer
# Variables: $count $numbers
caution-left-to-the-teacher = in { $count ->
    [one] question
   *[other] questions
} { $numbers }, a blank cannot be marked by the program, so pupils will type their answer and you will mark it
remark-homework = give pupils only the homework, and keep its key, which you will need to mark what they hand in
remark-package =
    a SCORM package marks itself, so it holds the answers and a determined pupil can find them: it suits homework, but not
    an exam. Its score leaves out explanations. It has been tested with a SCORM simulator, but not on a real site
# Variables: $code
warning-homework-language = the homework is in another language ({ $code }) than these marks and this feedback
scope-no-key = the key says how a homework is marked
# Variables: $count
grades-fixed-sizes = a fixed size has cost nothing, and the programs of { counted-students } have one; to change that, add fixed-size=50, for example, to the points
grades-nobody-solves = nobody has solved the puzzle, so check that it is the one that you set
grades-everyone = The whole class
grades-student = Student
grades-id = ID
# Variables: $most
grades-score = Out of { $most }
grades-by-size = Verdict for each number of { pieces }
feedback-title = { game-name }: your feedback
# Variables: $most $score
feedback-score = <b>{ $score }</b> out of { $most }
feedback-no-score-yet = Your work could not be marked automatically with any certainty, so your teacher will give it a score. What follows may not be fair to it.
# Variables: $file
feedback-file = This page is about your file <code>{ $file }</code>.
feedback-program-right = Well done! Each time that your program was marked, its moves were legal and it needed no more of them than the best solution known.
feedback-list-right = Well done! You solved the puzzle, and you did not waste a move.
feedback-what-went-wrong = What went wrong
feedback-room-to-improve = You solved it, but there is a shorter way
# Variables: $count
feedback-smallest-wrong = It first goes wrong with { counted-pieces }
# Variables: $count
feedback-smallest-longer = It works, but with { counted-pieces } there is a shorter way
feedback-own-message = This is the error message:
# Variables: $number
feedback-output-line = Line { $number } of your program’s output is:
# Variables: $number
feedback-list-line = Line { $number } of your file is:
feedback-better-line = The best move at that point is:
feedback-printed = This is what your program printed:
feedback-handed-in = This is what your file holds:
feedback-cause = Why it goes wrong
# Variables: $number
feedback-source-line = Line { $number } of your program is:
feedback-mended-line = It should be:
feedback-each-size = Each size that was marked
mistakes-title = The commonest mistakes
mistakes-about = These slides name nobody, so they can be shown to the class.
mistakes-none = There is no mistake to show in the work that was given a score.
mistakes-answer = Show the answer
# Variables: $count $total
mistake-made-by = This happened to { counted-students } out of { $total }.
# Variables: $count $total
mistake-printed-by = { counted-students } out of { $total } had exactly the moves of this function.
# Variables: $event $task
mistake-caption = The puzzle is { $task }. { $event }.
# Variables: $number $step
mistake-move = Move { $number } is { $step }
mistake-at-the-end = This is where the moves stop
mistake-wrong-order = The arguments are in the wrong order
mistake-missing-call = A recursive call is missing
mistake-base-case = The base case is off by one
mistake-misplaced-move = The move is made at the wrong time
mistake-larger-on-smaller = { $game ->
    [patience] A higher card cannot go beneath a lower card
   *[other] A larger { piece } cannot go on a smaller { piece }
}
mistake-not-there = The { piece } is not there to be moved
mistake-illegal = A move breaks the rules
mistake-detour = It works, but there is a shorter way
mistake-wrong-peg = The { tower } ends in the wrong place
mistake-unfinished = The moves stop too soon
mistake-fixed-size = The size is fixed in the code
mistake-endless-recursion = The recursion never ends
mistake-endless-loop = The program never stops
mistake-compile-error = The program does not compile
mistake-crash = The program crashes
mistake-which-line = Which line is to blame, and what should it be?
mistake-what-is-missing = Which line is missing, and where does it go?
mistake-which-move = What would you play instead of this move?
mistake-what-comes-next = What is the best move from here?
mistake-where-is-the-size = This function works for any n. Where should n come from?
mistake-what-stops-it = This function does end. Which parts of it make sure of that?
mistake-when-to-stop = How can a program tell that this puzzle is finished?
mistake-first-message = This function compiles. Where does yours differ from it?
mistake-try-the-smallest = This small puzzle is enough to show it. What does each line of your program do with it?
# Variables: $step
mistake-best-move = The best move is { $step }.
mistake-no-move-needed = No move is needed here, because the puzzle is already solved.
# Variables: $column $count
gradebook-filled = the column “{ $column }” now has the scores of { counted-students }
# Variables: $names
gradebook-not-in-it = handed in work, but could not be matched with one row of the gradebook: { $names }
# Variables: $names
gradebook-no-work = in the gradebook, but no work of theirs was found, so left as they were: { $names }
# Variables: $names
gradebook-in-doubt = left for you to fill in, after a look: { $names }
# Variables: $names
gradebook-replaced = an earlier score was replaced for { $names }
# Variables: $names
gradebook-kept = the cell holds a word and not a score, so it was kept, for { $names }
# Variables: $names
gradebook-other-name = matched by number with a row that has another name: { $names }
# Variables: $most $theirs
gradebook-other-maximum = the scores are out of { $most }, but the gradebook’s maximum is { $theirs }
# Variables: $most
gradebook-no-maximum = the gradebook’s maximum could not be read, so the scores are out of { $most }
# Variables: $megabytes
gradebook-too-large = a gradebook may have at most { $megabytes } MB
gradebook-unknown = it is neither Moodle’s grading worksheet, whose rows begin like “Participant 123”, nor Canvas’s gradebook, which has the columns Student and ID; give the CSV file as the site wrote it
gradebook-no-grades = it has no column for an assignment that is graded in points
# Variables: $columns
gradebook-which-column = say which column to fill in: { $columns }
# Variables: $names $text
points-malformed = `{ $text }` is not a name and a whole percentage, such as solved=60; the names are { $names }
# Variables: $most
command-malformed = write a program and its arguments, with every quotation mark closed, in at most { $most } characters
# Variables: $sign
command-needs-a-shell = no shell runs this command, so `{ $sign }` would not work; give the build and the run as two commands
# Variables: $slot $slots
command-unknown-slot = { $slot } stands for nothing; a command may have { $slots }
# Variables: $slot
command-size-in-build = a program is built once for all sizes, so its build cannot have { $slot }
# Variables: $cause $tool
command-not-started = cannot start { $tool }: { $cause }
command-no-programs = none of the files has the ending of a programming language that is known here, such as .py, .java or .c
# Variables: $most
command-sizes = programs are run with 1 to { $most } pieces

## Why a move is illegal

# Variables: $number $reason
refusal = move { $number }: { $reason }
# Variables: $peg
illegal-no-such-peg = there is no { peg } { $peg }
# Variables: $piece
illegal-no-such-piece = there is no { piece } { $piece }
# Variables: $peg
illegal-empty = { peg } { $peg } is empty
# Variables: $named $peg $piece
illegal-elsewhere = { piece } { $piece } is { on } { peg } { $peg }, not { on } { peg } { $named }
# Variables: $other $piece
illegal-buried = { $game ->
    [patience] { piece } { $piece } is not at the foot of its { peg }: { piece } { $other } is beneath it
   *[other] { piece } { $piece } is buried under { piece } { $other }
}
# Variables: $peg $piece
illegal-same-peg = { piece } { $piece } is already { on } { peg } { $peg }
# Variables: $from $rule $to
illegal-forbidden = the { rule-name } rule does not allow a move from { peg } { $from } to { peg } { $to }
# Variables: $other $piece
illegal-larger = { piece } { $piece } cannot go { $game ->
    [patience] beneath
   *[other] on
} the { smaller } { piece } { $other }

## Results that are printed

# Variables: $number $text
check-line = line { $number }: { $text }
# Variables: $step
check-better = better: { $step }
# Variables: $step
check-next = best next move: { $step }
# Variables: $bug
check-bug = matches a program in which: { $bug }
# Variables: $assumptions
check-assumed = assumed: { $assumptions }
check-file-column = file
check-verdict-column = verdict
check-moves-column = moves
check-notes-column = notes
# Variables: $bug $notes
check-with-bug = { $notes }; as if { $bug }
# Variables: $assumptions $notes
check-with-assumed = { $notes } [assumed { $assumptions }]
# Variables: $count $verdicts
check-summary = { counted-files }: { $verdicts }
check-needs-a-look = needs a look
# Variables: $count
check-count-to-look-at = { $count } { $count ->
    [one] needs a look
   *[other] need a look
}
# Variables: $files
check-left-out = left out, as not pupils’ work: { $files }
marks-illegal-move = First illegal move
marks-first-detour = First detour
marks-shortest = Fewest moves known
marks-better-move = A better move
marks-bug = Likely bug
marks-assumed = What was assumed
census-shortest = shortest
census-deals = deals
# Variables: $count $mean $median $sum
census-summary = { $count } { $count ->
    [one] deal
   *[other] deals
} can be won: median { $median }, mean { $mean }, sum { $sum }
# Variables: $count $deals $end $examples
census-extreme = { $end ->
   *[easiest] easiest
    [hardest] hardest
}: { counted-moves }, { $deals } { $deals ->
    [one] deal
   *[other] deals
}, such as { $examples }

## Notes and warnings

# Variables: $file $what
about-file = { $file }: { $what }
# Variables: $deal
remark-dealt = the deal is { $deal }
# Variables: $assumptions
remark-assumed = assumed { $assumptions }
remark-only-in-solve = your puzzle is the exercise “{ solve-title }”; the others are about the classic game
# Variables: $level $usual
remark-level-kept = with a shuffled deal or chosen exercises, the level is “{ $level }”; choose “{ $usual }” as the level to keep this game’s usual lesson
remark-classic-sheet = this lesson has the classic sheet, since your templates change it or are from before the three tiers; choose a tier to have that sheet instead
remark-own-deals = the deal in “{ solve-title }” is not the puzzle’s, but is shuffled for each pupil; to give everyone one deal, write it out as the start
warning-puzzle-not-on-sheet = your puzzle is not on the worksheet; choose the exercise “{ solve-title }” to put it there
remark-only-the-size = the worksheet takes only the size from a plain tower, since its fewest moves would answer other questions
# Variables: $count
warning-tasks-differ = the lists were marked against { $count } different tasks; set the puzzle to mark them alike
# Variables: $command
warning-programs = some of these files are programs, and none was run; to run and mark them, use this in a terminal: `{ $command }`
# Variables: $names
warning-no-feedback = Canvas takes no feedback file for work that was typed in, so send these their pages yourself: { $names }
# Variables: $count $numbers
remark-shared-by-all = { $count ->
    [one] question { $numbers } is
   *[other] questions { $numbers } are
} the same for every pupil
# Variables: $count $numbers
remark-shared-by-neighbours = some neighbours in the list share { $count ->
    [one] question
   *[other] questions
} { $numbers }
# Variables: $what
remark-shared = { $what }
# Variables: $what
remark-still-shared = { $what }, for want of numbers or moves that can vary
# Variables: $count $most
remark-many-frames = this GIF has { $count } frames, and Google Slides is reported to refuse one with over { $most }; an MP4 video has no such limit
remark-wrong-program = the panels show a wrong program that prints exactly these moves; the pupil’s own may be written differently
remark-log-scale = the scale is logarithmic, since on a linear one 2ⁿ − 1 would lie along the axis
warning-flattened = on this scale 2ⁿ − 1 lies along the axis; a logarithmic one would show it
# Variables: $height $rate $width
warning-hard-to-play = a video of { $width }×{ $height } at { $rate } frames a second is past H.264’s level 5.1, and many devices will not play it; 3840×2160 at 30 is within that level
# Variables: $count
warning-hurried = the captions will change too quickly to be read; they need { $count } seconds or more
# Variables: $count $proof
remark-unproved = { counted-moves } is { $proof }
# Variables: $count $proof
remark-solved = { counted-moves }, { $proof }
# Variables: $count $played $proof
remark-finished = { counted-moves } after the { $played } played, { $proof }
# Variables: $letters $names
remark-moves-in-letters = a list of moves is written in letters: { $letters } are { $names }
warning-old-player-script = your own player.js is older than the panels and the choice of sizes, so the player has neither
# Variables: $file
warning-player-may-tell = your own { $file } may be older than the player for pupils; open that player, and check that it shows neither Watch nor the fewest moves
warning-hand-ins = these files are homework that pupils have handed in; mark them under “{ studio-output-grades }”, with the homework’s key
# Variables: $refusal
warning-illegal = the list stops at an illegal move, { $refusal }
# Variables: $cause
warning-doubt = { check-needs-a-look }: { $cause }
warning-unfinished = the list does not reach the goal; it is drawn as far as it goes
warning-nothing-to-move = the start already meets the goal, so there is nothing to move; choose another goal
# Variables: $last
warning-range-cut-short = the range is cut short, because the game ends at move { $last }
# Variables: $characters
warning-missing-glyphs =
    there is no glyph for { $characters }, so pictures show empty boxes there; { advice-font }
# Variables: $characters
warning-beyond-latin = pdfLaTeX has no glyph for { $characters }; compile with LuaLaTeX or XeLaTeX and a font that has them, or make a PDF figure
advice-font = the built-in font covers Latin, Greek and Cyrillic, and you can give a font of your own
# Variables: $option $scope
warning-no-effect = `{ $option }` has no effect here: { $scope }
# Variables: $format
warning-format-unused = a count or a position is printed as it is, and not as { $format }
scope-drawing = it is for pictures
scope-fixed-picture = the player fits its window, and draws every piece
scope-prose = this format holds only data
scope-discs = this game has no discs
scope-spelling = this language has only one spelling
scope-worded = this output has no words
scope-boards = this tree shows no boards
scope-cards = it is for a board of cards
scope-pegs = it is for discs on pegs
scope-marks = this output shows no arrow of the last move
scope-calls = this output shows no calls of the textbook recursion
scope-code = this output shows no code
scope-player = it is for the player
scope-timed = the player has its own controls
scope-frames = an animated SVG has no frames
scope-video = it is for an MP4 video
scope-film-board = this film shows no board
scope-graph-film = only the film of the graph follows a move list
scope-growth-film = only the film of the growth has other curves
scope-looping = whether a video loops is set where it is played
scope-powerpoint = it is for a PowerPoint file
scope-teaching = it is for the talk
scope-own-layout = the talk lays out its own slides
scope-dots = it is for PNG, JPEG and WebP
scope-clear = this format always has a background
scope-svg = it is for SVG
scope-own-font = a TikZ picture takes its document’s font
scope-pages = this output has no web pages
scope-sheets = a kit is always at its true size
scope-white-paper = paper is white, so the dark theme is printed in mono
scope-light-page = homework is always on a white page
scope-own-exercises = a sheet about a move list is the same at every level
scope-own-puzzle = the par of a plain tower would give answers away, so the sheet sets a scrambled start
scope-shuffling = nothing here is shuffled
scope-par = without a par, any deal will do
scope-list = there is no move list to read
scope-listing = a position or a range is always counted from the first move
scope-path = this graph shows no path
scope-chart = it is for the chart
scope-time-view = it is for the time view
# Variables: $path
warning-unused-template = { $path } replaces no built-in template, so it is used only if another includes it
# Variables: $file $names
warning-unused-messages = { $file } has messages that replace no built-in one, so they are used only if asked for: { $names }
# Variables: $count $file $names
remark-untranslated = { $file } lacks { $count ->
    [one] one message, which stays
   *[other] { $count } messages, which stay
} in English, such as { $names }
# Variables: $file $wanted
warning-other-catalogue = the changes in your { $file } are not used in this language; make them in { $wanted }
# Variables: $files
warning-own-wording = these templates of yours hold their own wording, which is not translated: { $files }
# Variables: $letter $other $peg $place
warning-letter-is-a-place =
    as a start or a goal, the letter { $letter } is place { $place } from the left, which is named { $peg };
    for the one named { $letter }, write { $other }
# Variables: $name
warning-shared-peg-name = two pegs are both called { $name }

## The studio

studio-name = Hanoi studio
# Variables: $output
studio-page-title = { $output } – Hanoi studio
studio-separator = { clause-separator }
# Variables: $text
studio-quoted = “{ $text }”
studio-starting = Starting…
studio-no-script = The studio needs JavaScript.
studio-no-script-on-an-ipad = An iPad runs none in a saved file, so open the studio there from a link to a website.
studio-too-old = This browser is too old for the studio. It needs at least Chrome or Edge 105, Firefox 126, or Safari 16.4.
studio-no-webassembly = WebAssembly is switched off in this browser, and the studio needs it. Ask whoever looks after the computer, or try another browser.
studio-views = What to make
studio-outputs = Which kind
studio-puzzle = The puzzle
studio-options = Options
studio-command = As a command
studio-copy-command = Copy the command
studio-about = About
studio-close = Close
studio-about-purpose =
    Handouts, slides, diagrams and marking for teaching the Tower of Hanoi, the Trilogic Game and the Tower
    of Hanoy patience.
studio-about-offline =
    Everything happens in this one file, on this computer. It needs no connection, and may not make one, so
    pupils’ names and work stay here. You may copy it to a shared drive or send it to a colleague.
studio-about-served =
    Everything happens on this computer, in the program that serves this page. Pupils’ names and work stay
    here.
studio-about-address =
    The address holds your settings, so a bookmark or a link brings them back. It never holds a class list,
    pupils’ files or your templates; give those again after a reload.
studio-about-licence =
    The program is under the MIT licence. Its pictures use the Fira and DejaVu fonts, which have their own free
    licences.
studio-about-translations =
    The translations were written by a language model, and have not been reviewed by native speakers. You can correct
    one under “{ studio-output-templates }”.
studio-about-notices = Licence notices

studio-view-play = Play
studio-view-handouts = Handouts
studio-view-slides = Slides
studio-view-diagrams = Diagrams
studio-view-solutions = Solutions
studio-view-marking = Marking
studio-view-lesson = Whole lesson
studio-output-player = Play the puzzle
studio-output-player-about = Watch it solved, or let a pupil try. The download is one small page that works offline.
studio-output-worksheet = Worksheet
studio-output-worksheet-about = Ready for the copier, with its answer key.
studio-output-homework = Homework on screen
studio-output-homework-about = One small file for the whole class. Its answer key is downloaded with it, and marks what pupils hand in, under { studio-view-marking }.
studio-output-kit = Cut-out kit
studio-output-kit-about = A mat and { pieces } at true size. Print it at 100%.
studio-output-templates = Your own wording
studio-output-templates-about = Change any sentence on the sheets, in the player or in the lesson.
studio-output-talk = The talk
studio-output-talk-about = Slides that teach the idea, with notes on what to say. In PowerPoint, every word can be edited.
studio-output-animation = Animation
studio-output-animation-about = A GIF to drop into any slide, a video that can be paused, or a drawing for a web page.
studio-output-film = Film
studio-output-film-about = A film of under a minute that explains one idea, with captions and no sound.
studio-output-slides = A slide for each move
studio-output-slides-about = One move for each click.
studio-output-frames = Separate pictures
studio-output-frames-about = A picture of each position, in one ZIP.
studio-output-talk-frames = The talk as pictures
studio-output-talk-frames-about = A picture of each slide of the talk, in one ZIP.
studio-output-tree = Recursion tree
studio-output-tree-about = How the game splits into smaller games.
studio-output-growth = Growth
studio-output-growth-about = How fast 2ⁿ − 1 grows.
studio-output-key-idea = The key idea
studio-output-key-idea-about = All but the { largest } { piece } move as one block.
studio-output-strip = Move by move
studio-output-strip-about = Every position, in a grid.
studio-output-board = One position
studio-output-board-about = The board at the start, or after any move.
studio-output-graph = Graph of positions
studio-output-graph-about = Every position of up to six { pieces }, and the way through them.
studio-output-solution = The solution
studio-output-solution-about = The fewest moves or, if you gave a move list, the best way to finish it.
studio-output-deal = Deal the patience
studio-output-deal-about = A deal to lay out with real cards.
studio-output-census = How hard are the deals?
studio-output-census-about = Every deal of the patience, counted by its fewest moves.
studio-output-marks = Mark a class
studio-output-marks-about = Each move list is marked against the puzzle. Open a name to see where it went wrong.
studio-output-grades = Scores and feedback
studio-output-grades-about = A score and a page for each student, your gradebook filled in, and slides on the commonest mistakes.
studio-output-lesson = The whole lesson
studio-output-lesson-about =
    A timed plan, a talk, three sheets with their keys, an exit ticket and a kit. Unzip it and open index.html.

studio-action-download = Download
studio-action-print = Print
studio-action-copy = Copy
studio-action-enlarge = Full screen
# Variables: $name
studio-downloaded = Downloaded { $name }
studio-copied = Copied
studio-cannot-copy = This browser does not allow copying here.
studio-drawing = Making the preview
studio-preparing = Making the file
studio-cancel = Cancel
studio-cancelled = Stopped. The preview is out of date.
studio-try-again = Try again
studio-use-classic = Use the classic puzzle
studio-copy-link = Copy link
studio-link-copied = Copied a link to these settings
studio-skip = Skip to the result
# Variables: $names
studio-unused = These settings of the puzzle are not used here: { $names }.
studio-link-without-files = Copied a link to these settings. Your list or files are not in it, so send them too.
studio-how-to-print = The browser’s menu cannot print this preview. Close this window, and use the studio’s Print button or press Ctrl+P (⌘P on a Mac).
studio-positions-reset = The start and goal were reset. Back undoes this.
studio-from-list = Playing your move list
studio-nothing-left-heading = Nothing is left to play
studio-nothing-left = The puzzle is already solved.
studio-nothing-left-by-list = Your move list reaches the goal. Clear it to see the shortest solution.
studio-clear-list = Clear the move list
# Variables: $puzzle
studio-other-task = Is the puzzle right? Most of these lists solve another: { $puzzle }.
studio-use-other-task = Mark against that
# Variables: $puzzle
studio-other-puzzle = This list is marked against the puzzle on show, but it fits another: { $puzzle }.
studio-use-other-puzzle = Use that puzzle
studio-use-deal = Use this deal as the puzzle
studio-show-me = Show me
# Variables: $output
studio-updated = { $output }: the preview is ready.

# Variables: $count $pegs $rule
studio-own-puzzle = { counted-pieces }, { $pegs } { pegs }{ $rule ->
    [free] {""}
   *[other] , { rule-name } rule
}
studio-engine-died =
    The studio’s engine stopped, perhaps for lack of memory. It has been restarted; try again, or ask for
    less.
studio-server-gone =
    The program behind this page does not answer. Start “hanoi studio” again, and your settings will still
    be here.
studio-garbled-call = the page sent something that this engine does not understand; reload it
# Variables: $megabytes
studio-too-much-output = that is over { $megabytes } MB, the most that a page can hold; choose only some of the moves
studio-text-cut = This is only the beginning. The download has it all.
studio-deck-slide = Slide
studio-deck-back = Previous slide
studio-deck-on = Next slide
# Variables: $count $number
studio-deck-place = { $number } of { $count }
# Variables: $count $number
studio-deck-place-cut = { $number } of the first { $count }
studio-site-back = ← Back to the front page
studio-templates-heading = Say it your way
studio-templates-step-1 = Download the templates and unzip them.
studio-templates-step-2 =
    Open en.ftl in a text editor. It holds every sentence: change those that you want to. The other files
    set the layout.
studio-templates-step-3 =
    Give the folder, or just en.ftl, back under “Your templates”. The worksheet, kit, player, marking and
    lesson then use it.
studio-marking-heading = Drop your class’s move lists here
studio-marking-how =
    One file for each pupil: a program’s output, a typed list, a spreadsheet saved as CSV, or a game saved
    from the player.
studio-marking-homework = For homework that was done on screen, give the hand-ins and the homework’s answer key.
studio-marking-private = The files stay on this computer.
studio-marking-example = Try an example class
studio-marking-programs = Some of these files are programs, and the studio never runs a program. To run and mark them, use this command in a terminal:

studio-automatic = Automatic
studio-fewer = Fewer
studio-more = More
studio-span-first = From
studio-span-last = To
studio-span-to = to
studio-shuffle = Shuffle
studio-clear = Clear
studio-open-file = Open a file…
studio-open-files = Choose files…
studio-open-folder = Choose a folder…
studio-drop-here = Drop files or a folder here.
# Variables: $count
studio-files-chosen = Files chosen: { $count }
studio-bring-back = Bring the last one back
# Variables: $use
studio-dropped-as = The file went to “{ $use }”.
# Variables: $count
studio-files-added = Added to the files that were there ({ $count }). For another class, press Clear first.
# Variables: $name
studio-file-too-long = { $name } is in use. It is too long to show here.
# Variables: $name
studio-file-not-text = { $name } is in use.
studio-no-file = None chosen
studio-one-file-only = This takes one file. To check many move lists, use Marking.
# Variables: $use
studio-one-of-each = More than one of these files is for “{ $use }”. Give only one of them.
studio-no-files = There were no files of the right kind.
studio-cannot-read = The browser could not read those files.
studio-cannot-drop-folder = This browser cannot open a folder that is dropped on the page. Press “{ studio-open-folder }”, or drop the files themselves or a ZIP file.
# Variables: $most
studio-too-deep = That is over { $most } folders deep. Choose the folder that holds the files.
# Variables: $most
studio-too-many-files = That is over { $most } files. Choose one class’s folder at a time.
# Variables: $megabytes
studio-too-many-bytes = That is over { $megabytes } MB in all. Leave out the largest files.
studio-fold-ends = Start and goal
studio-fold-rule = Rule and { peg } names
studio-fold-list = Use a move list
studio-fold-reading = Correct the reading
studio-fold-reading-changed = The reading is corrected by hand
studio-fold-exercises = Choose the exercises
studio-fold-more = More options
# Variables: $count
studio-fold-more-in-use = More options ({ $count } in use)
# Variables: $peg $piece
studio-editor-piece = { CAPITAL(piece) } { $piece }, { on } { peg } { $peg }. The left and right arrows move it.
# Variables: $peg
studio-editor-peg = Put it { on } { peg } { $peg }
# Variables: $peg $piece
studio-editor-moved = { CAPITAL(piece) } { $piece } is now { on } { peg } { $peg }.
studio-moves-read = The first moves, as they were read
# Variables: $doubt
studio-doubt = { report-needs-a-look }: { $doubt }.
studio-names-read = The names, as they were read
# Variables: $assumptions
studio-assumed = Assumed: { $assumptions }.

studio-option-lang = Language
studio-option-game = Game
studio-option-discs = { CAPITAL(pieces) }

studio-option-pegs = { CAPITAL(pegs) }
studio-option-rule = Allowed moves
studio-option-rule-hint = Adjacent: only to a neighbour. Cyclic: only to the next, and from the last to the first.
studio-option-start = Start
studio-option-start-hint = Choose a { peg }, or move the { pieces }: drag one, or tap it and then its place.
studio-option-start-written = The start, written out
studio-option-goal = Goal
studio-option-goal-written = The goal, written out
studio-option-goal-in-deal = Column to finish in
studio-option-goal-in-census = Column to finish in
studio-option-seed = Deal
studio-option-seed-hint = The same word or number gives the same deal. Left empty, nine cards are the deal of 1909.
studio-option-seed-in-deal = Deal
studio-option-seed-in-deal-hint = The same word or number gives the same deal.
studio-option-seed-in-worksheet = Another set of questions
studio-option-seed-in-worksheet-hint = The same word or number gives the same set.
studio-option-par = Fewest moves (par)
studio-option-par-hint = 15 to 25 suits a lesson. Most deals need over 100.
studio-option-peg-names = Names of the { pegs }
studio-option-peg-names-hint = From the left, with commas between.
studio-option-peg-names-example = left, middle, right
studio-option-moves = Moves to play
studio-option-moves-hint =
    Paste or drop a pupil’s moves or a program’s output. It takes the place of the shortest solution.
studio-option-moves-example = A C, A B, C B…
studio-option-pattern = How a move is written
studio-option-pattern-hint = Put {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} or {"{skip}"} where the values go.
studio-option-pattern-example = {"{from} goes to {to}"}
studio-option-fields = Order of the values in a move
studio-option-fields-hint = Use step, disc, from, to and skip.
studio-option-fields-example = from, to, disc
studio-option-disc-order = How the { pieces } are numbered
studio-option-run = Which game, if there are several
studio-option-theme = Colours
studio-option-size = Size in pixels
studio-option-size-example = 960x540
studio-option-title = Title
studio-option-no-captions = Leave out the captions
studio-option-blank = Leave it blank, for pupils to fill in
studio-option-flat = Flat pictures
studio-option-flat-hint = For a program that draws the shapes badly. They cannot be edited, and do not move.
studio-option-width = Printed width
studio-option-width-example = 84mm
studio-option-width-hint = The figure is laid out again for it, with no text under 7 points.
studio-option-dpi = Dots to the inch
studio-option-dpi-example = 300
studio-option-transparent = No background
studio-option-live-text = Words as text that can be edited
studio-option-font = Your own font
studio-option-font-hint = A .ttf or .otf file. The built-in font fills in what it lacks.
studio-option-font-bold = The bold of your font
studio-option-font-bold-hint = A second file, for headings and numbers.
studio-option-general = For any number of { pieces }, with the recurrence
studio-option-palette = Your own colours
studio-option-palette-example = accent = #0b62a4
studio-option-palette-hint = One a line: paper, ink, accent, wood, or a list of pieces or curves.
studio-option-look = Draw the board as
studio-option-suit = Suit
studio-option-no-marks = Leave out the arrow of the last move
studio-option-function = The function’s name
studio-option-args = The order of its arguments
studio-option-signature = Your course’s function
studio-option-signature-example = hanoi(n, from, to, spare)
studio-option-signature-hint = Code, calls and trees are written with its names, in its order.
studio-option-signature-in-check = Your course’s function
studio-option-signature-in-check-hint = A program’s mistake is shown in this function.
studio-option-code = Language of the code
studio-option-args-in-check = What its arguments are
studio-option-args-in-check-hint = Only if their names do not tell: n, from, spare, to.
studio-option-base = It stops at n =
studio-option-range = Only these moves
studio-option-with = Beside the board
studio-option-at = After this many moves
studio-option-at-in-solve = Only the position after move
studio-option-at-example = None
studio-option-steps = Frames for each move
studio-option-move-time = Seconds for each move
studio-option-move-time-example = Automatic
studio-option-duration = Seconds in all
studio-option-duration-example = Automatic
studio-option-fps = Frames a second
studio-option-topic = Topic
studio-option-discs-in-film = { CAPITAL(pieces) } in the film
studio-option-choose = Let the pupil choose the number of { pieces }
studio-option-no-hints = Leave the hints out of the player
studio-option-pupil = For pupils: no Watch, and the fewest moves stay hidden until it is solved
studio-option-practice = For practice: check each answer at once
studio-option-practice-hint = Pupils get a hint, and then the solution. Without this, the web page holds no answers.
studio-option-copies-in-homework = Versions
studio-option-copies-in-homework-hint = The name that a pupil types picks one. With a class list, each pupil has their own.
studio-option-distinct-in-homework = Vary the questions as much as possible
studio-option-distinct-in-homework-hint = Add any new pupil at the end of the class list, so that the new key still marks everyone else.
studio-option-key = The homework’s answer key
studio-option-key-hint = Only for homework that was done on screen.
studio-option-scores = Your marks for explanations
# Variables: $key $name
studio-key-too = Downloaded { $name } for pupils, and { $key } for you. Keep that key: it marks what they hand in.
studio-marks-used = Your marks are now in the scores, the feedback and the gradebook.
studio-option-once = Play once, not in a loop
studio-option-columns = Boards in a row
studio-option-depth = Levels to show
studio-option-boards = Show the board in each box
studio-option-totals = Add up each level
studio-option-no-path = Leave out the shortest path
studio-option-up-to = Up to this many { disc }s
studio-option-view = Show
studio-option-scale = Scale
studio-option-compare = Compare with
studio-option-rate = Moves a second
studio-option-paper = Paper
studio-option-large-print = Large print
studio-option-spelling = Spelling
studio-option-templates = Your templates
studio-option-logo = Your school’s logo
studio-option-logo-hint = A PNG, JPEG, GIF or WebP picture.
studio-option-level = Level
studio-option-tier = Sheet
studio-option-tier-in-lesson = Sheets
studio-choice-tier-support = Support: with first steps and cut-outs
studio-choice-tier-core = Core
studio-choice-tier-extension = Extension: with an open problem
studio-unchosen-tier-in-worksheet = Classic: other questions
studio-option-minutes = Minutes in the lesson
studio-option-minutes-example = 45 for primary, or 60
studio-option-exercises = Exercises
studio-option-exercises-hint = They come in the order in which you tick them. With none ticked, the level chooses.
    Those among your templates are listed last.
studio-option-copies = Different versions
studio-option-distinct = Neighbours get different questions
studio-option-distinct-hint = Hand the sheets out in order. Add a new pupil at the end, and no other sheet changes.
studio-option-answer-grid = A short key, with a line for each pupil
studio-option-split = A separate file for each pupil
studio-option-split-hint = The download is a ZIP of files to post on your class’s site. It holds no answers.
studio-option-roster = A named sheet for each pupil
studio-option-roster-hint = Each pupil gets their own questions, and a code that matches the key.
studio-option-roster-example = One name a line, or drop a class list (Excel, Calc or CSV)
studio-option-name-columns = Columns that make a name
studio-option-name-columns-hint = If the names above are wrong, type the columns’ headings or numbers, such as 2,1.
studio-option-name-columns-example = Found by their headings
studio-option-squares = Squares, for a guillotine
studio-option-count = Only the number of moves
studio-option-whole = Begin with the list’s own moves
studio-option-lists = Pupils’ files
studio-option-lists-in-grade = Pupils’ files
studio-option-lists-in-grade-hint = The ZIP file from Moodle or Canvas, or a file or a folder for each pupil.
studio-option-gradebook = Your gradebook
studio-option-gradebook-hint = Moodle’s grading worksheet or Canvas’s gradebook, as a CSV file. A copy of it is filled in.
studio-option-gradebook-column = The column to fill in
studio-option-gradebook-column-example = Its heading, or a part of it
studio-option-out-of = The full score
studio-option-out-of-example = 100, or the gradebook’s
studio-option-points = What each verdict earns
studio-option-points-example = solved=75,wrong-peg=50
studio-option-points-hint = In per cent, for any of shortest, solved, wrong-peg, unfinished and illegal.
studio-option-own-task = Let each file set its own puzzle
studio-option-own-task-hint =
    Use this for games of different sizes. A list that solves the wrong puzzle will then pass.
studio-option-cards = Cards
studio-option-format = Kind of file
studio-option-part = Which pages

studio-choice-game-towers = Towers
studio-choice-game-trilogic = Trilogic
studio-choice-game-patience = Patience
studio-choice-rule-free = Any
studio-choice-rule-adjacent = Adjacent
studio-choice-rule-cyclic = Cyclic
studio-choice-goal-any = Any
studio-choice-disc-order-from-1 = The smallest is 1
studio-choice-disc-order-from-0 = The smallest is 0
studio-choice-disc-order-largest-first = The largest is first
studio-choice-theme-colour = Colour
studio-choice-theme-mono = Mono
studio-choice-theme-dark = Dark
studio-choice-look-pegs = Pegs
studio-choice-look-wood = A wooden toy
studio-choice-look-triangle = A triangle
studio-choice-look-cards = Cards
studio-choice-suit-clubs = ♣ Clubs
studio-choice-suit-diamonds = ♦ Diamonds
studio-choice-suit-hearts = ♥ Hearts
studio-choice-suit-spades = ♠ Spades
studio-choice-with-tree = The recursion tree
studio-choice-with-stack = The call stack
studio-choice-with-code = The code
studio-choice-with-output = What has been printed
studio-choice-with-binary = The move in binary
studio-choice-with-graph = The graph of positions
studio-choice-code-python = Python
studio-choice-code-java = Java
studio-choice-code-c = C
studio-choice-code-javascript = JavaScript
studio-choice-code-pseudocode = Pseudocode
studio-choice-view-chart = Chart
studio-choice-view-doubling = Doubling
studio-choice-view-time = Time
studio-choice-topic-key-idea = The key idea
studio-choice-topic-recursion = The recursion tree
studio-choice-topic-doubling = Double and add one
studio-choice-topic-growth = How fast the moves grow
studio-choice-topic-binary = Counting in binary
studio-choice-topic-graph = The graph of positions
studio-choice-topic-legend = The legend
studio-choice-scale-linear = Linear
studio-choice-scale-log = Logarithmic
studio-choice-compare-four-pegs = Four pegs
studio-choice-compare-five-pegs = Five pegs
studio-choice-compare-adjacent = The adjacent rule
studio-choice-compare-cyclic = The cyclic rule
studio-choice-compare-square = n²
studio-choice-paper-a4 = A4
studio-choice-paper-letter = US Letter
studio-choice-spelling-disc = disc
studio-choice-spelling-disk = disk
studio-choice-level-primary = Primary: the rules
studio-choice-level-secondary = Secondary: the pattern
studio-choice-level-programming = Programming: recursion
studio-choice-level-university = University: proofs
studio-choice-level-sequences = Ages 16 to 18: sequences
studio-choice-level-club = Club: the game itself
studio-choice-part-sheets = Sheets
studio-choice-part-key = Answer key

studio-format-png = PNG picture
studio-format-svg = SVG drawing
studio-format-jpg = JPEG picture
studio-format-webp = WebP picture
studio-format-tex = TikZ, for LaTeX
studio-format-tex-in-worksheet = LaTeX
studio-format-gif = GIF
studio-format-mp4 = MP4 video
studio-format-svg-in-animate = Animated SVG
studio-format-pdf = PDF
studio-format-html = Web page, to print
studio-format-html-in-homework = Web page, to send
studio-format-scorm = SCORM package, for Moodle or Canvas
studio-format-docx = Word
studio-format-pptx = PowerPoint
studio-format-text = Text
studio-format-dot = Graphviz
studio-format-json = JSON
studio-format-csv = Spreadsheet (CSV)
studio-format-xlsx = Excel workbook
studio-format-pairs = Pairs: A C
studio-format-book = As in 1909: 3 to C
studio-format-rows = As on the table
studio-format-position = On one line
studio-format-table = Table
studio-format-histogram = Bars
studio-format-zip-in-check = Report pages (ZIP)

## Why a request cannot be carried out

# Variables: $job $option
request-no-such-option = { $job } has no option `{ $option }` of that kind
# Variables: $format $job
request-no-such-format = { $job } cannot write { $format }
# Variables: $option $other
request-conflict = `{ $option }` cannot be used with `{ $other }`
# Variables: $option $other
request-needs = `{ $option }` needs `{ $other }`
# Variables: $choices $text
request-not-a-choice = `{ $text }` is not one of { $choices }
# Variables: $choices $text
request-no-such-language = there is no catalogue for `{ $text }`; choose from { $choices }, or put { $text }.ftl among your templates
# Variables: $text
request-not-a-number = `{ $text }` is not a number
# Variables: $text
request-not-a-whole-number = `{ $text }` is not a whole number, or is too large
# Variables: $least $most
request-out-of-range = it must be from { $least } to { $most }
request-not-a-range = give the first and the last, with the smaller number first
request-not-a-size = write the width and the height in pixels, such as 960x540
request-not-a-length = write a length with its unit, such as 84mm, 8.4cm, 3.3in or 240pt
# Variables: $most
request-cannot-choose = a pupil can choose from 1 to { $most } pieces, if the start and the goal are not positions
request-not-a-time = write seconds, such as 0.5, or milliseconds, such as 500ms
request-par-needs-patience = a par picks a deal, so it is only for the patience
request-par-needs-usual-rules = a par is known only for three columns and the free rule
# Variables: $cards $first $last $least $most
request-no-deal-with-par =
    no deal of { $cards } cards has a shortest solution of { $first } to { $last } moves; they run from { $least } to { $most }
request-fields-incomplete = a move needs `to`, and `from` or `disc`
# Variables: $cause $file
request-cannot-read = cannot read { $file }: { $cause }
request-no-lists = there are no move lists to check
# Variables: $most
request-too-many-lists = that is over { $most } files; check one class's folder at a time
# Variables: $most
request-too-many-students = that is over { $most } students; grade one part of the class at a time
# Variables: $cause $file
request-class-unopened = { $file }: { $cause }; if your computer can unzip it, give that folder instead
request-cannot-run = only the command line can run programs
# Variables: $file
request-added-twice = two of the files to add are called { $file }
# Variables: $count $most
request-too-many-frames = that is { $count } files, and the limit at this size is { $most }; { advice-part }
# Variables: $most $pieces
request-too-tall-to-list = moves are given for at most { $most } pieces; for { $pieces }, they can only be counted
# Variables: $most
request-tall-tower-needs-pegs = over { $most } pieces, the start and the goal must be pegs of a board of 3 to 8
# Variables: $count $number
request-no-such-move = there is no move { $number }: the solution has { counted-moves }
# Variables: $count
request-no-such-range = the moves are numbered from 1 to { $count }
request-blank-text = only a picture can be left blank
request-chart-only = other curves and the table of numbers belong to the chart, not to the doubling or time view

## Why a move list cannot be read

# Variables: $line $what
read-error-on-line = line { $line }: { $what }
# Variables: $hint $what
read-error-with-hint = { $what } ({ $hint })
read-empty = the file is empty
read-binary = this is not a text file
# Variables: $kind
read-unsupported = this is a file of type { $kind }, which cannot be read
# Variables: $kind
read-damaged = this { $kind } file is damaged or incomplete
# Variables: $megabytes
read-unpacks-too-large = the file unpacks to more than the limit of { $megabytes } MB
# Variables: $most
read-too-many-files = the archive holds over { $most } files
# Variables: $most
read-too-many-words = the file has over { $most } different words
read-locked = the file has a password, or was packed in a way that cannot be unpacked here
# Variables: $most
archive-too-deep = this archive lies inside { $most } others; unpack it first
archive-empty = the archive holds no work to mark
read-not-run = this notebook was saved without any output
read-source = this is the source of a program, and not the moves that it prints
# Variables: $megabytes
read-too-many-bytes = the file is over the limit of { $megabytes } MB
# Variables: $most
read-too-many-tokens = the file has over { $most } words, numbers and signs
# Variables: $most
read-too-many-lines = the file has over { $most } lines
# Variables: $most
read-too-many-moves = the file has over { $most } moves
read-no-moves = no moves were found
read-disc-first-or-last = the numbers could be disc, from, to, or they could be from, to, disc
# Variables: $count $runs
read-runs = the file holds { $count } { $count ->
    [one] run
   *[other] runs
}: { $runs }
# Variables: $count $line
read-run = { counted-moves } from line { $line }
read-pegs-unlike-others = this looks like a move, but it does not name its pegs as the others do
read-parts-unlike-others = this looks like a move, but it has a different number of parts from the others
read-may-be-a-move = this could be one of the moves, or only a remark about them
read-several-at-once = this moves several { disc }s at once
read-direction-in-doubt = the words do not make clear which way this move goes
read-peg-order-in-doubt = the names of the pegs do not make their order clear
read-three-pegs = this names three pegs, and does not say which two the move is between
read-only-directions = this says which way a { disc } goes, and not to which { peg }
read-steps-out-of-order = the moves are not listed in the order of their numbers
# Variables: $pattern
read-no-match = no line is written as `{ $pattern }`
read-tellings-differ = the moves are given twice, and the two lists differ here
read-positions-differ = this position does not follow from the moves that are printed with it
# Variables: $column
read-missing-column = the table has no `{ $column }` column
# Variables: $column
read-empty-cell = this move has no `{ $column }`
read-open-quote = a quotation mark in this row is never closed
# Variables: $place
read-place-is-covered = something else is already on `{ $place }`
# Variables: $most
read-piece-too-high = no piece has a number above { $most }
# Variables: $name
read-unknown-peg = `{ $name }` is not one of the pegs that the other moves use
read-not-one-move-on = this position is not one move on from the one before it
read-moves-left-out = some moves are left out here
hint-save-as-text = save the moves as plain text or CSV
hint-run-the-notebook = run its cells, and save it again
hint-run-the-program = run the program, and save what it prints
hint-may-be-a-loop = a program that printed this much may be stuck in a loop
# Variables: $comments
hint-write-one-a-line = write one a line, such as `A C` or `Move { disc } 1 from A to C`{ $comments ->
    [true] ; lines that begin with # are skipped
   *[false] {""}
}
hint-give-the-fields = give the order of the values in a move
# Variables: $count
hint-choose-a-run = choose which game to take, from 1 to { $count }
hint-mend-or-skip = mend the line, or put # in front of it to skip it
hint-mend-or-name-pegs = mend the line, or give the pegs' names from the left
hint-give-the-whole-list = give the whole list
# Variables: $pattern
hint-write-like-the-others = write it as `{ $pattern }`, or put # in front of it to skip it
# Variables: $other $pattern
hint-give-a-pattern = say how a move is written: `{ $pattern }` or `{ $other }`
hint-name-the-pegs = give the pegs' names from the left
hint-keep-one-list = remove whichever is not to be marked
hint-one-at-a-time = list each move of each { disc }
hint-add-the-column = add it, or correct its heading
# Variables: $most
pattern-too-long = a pattern may have at most { $most } characters
# Variables: $slot
pattern-unknown-slot = { $slot } is not one of {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} and {"{skip}"}
# Variables: $slot
pattern-slot-twice = { $slot } is in the pattern twice
pattern-incomplete = a pattern needs {"{to}"}, and {"{from}"} or {"{disc}"}

## Why a puzzle cannot be set or solved

# Variables: $cause
because = { $cause }
# Variables: $text
setup-not-a-game = `{ $text }` is not towers, trilogic or patience
# Variables: $text
setup-not-a-rule = `{ $text }` is not free, adjacent or cyclic
# Variables: $text
setup-not-a-peg = `{ $text }` is not a peg: pegs are named A to H
# Variables: $most $text
setup-not-a-piece = `{ $text }` is not a piece: pieces are numbered from 1 to { $most }
# Variables: $piece
setup-piece-twice = { $piece } appears twice in the position
# Variables: $piece
setup-piece-missing = { $piece } is missing from the position
# Variables: $count $row $width
setup-uneven-rows = row { $row } has { $count } { $count ->
    [one] card
   *[other] cards
}, but the first row has { $width }
# Variables: $count $most
setup-pegs-out-of-range = a board has 3 to { $most } stacks, not { $count }
# Variables: $count $most
setup-stacks-out-of-range = { setup-pegs-out-of-range }; in a position, slashes part them, as in 3,2,1//
# Variables: $count $most
setup-too-many-pieces = a game has at most { $most } { pieces }, not { $count }
# Variables: $card $most
setup-card-too-high = a suit's cards go up to { $most }, not { $card }
# Variables: $position
setup-no-smallest-piece = { piece } 1 is missing from { $position } (for a deal of cards, choose the patience)
# Variables: $goal $start
setup-ends-differ = the start { $start } and the goal { $goal } must have the same { pieces } and the same number of { pegs }
# Variables: $asked $count $position
setup-pieces-differ = the position { $position } has { counted-pieces }, not { $asked }
# Variables: $asked $count $position
setup-pegs-differ = the position { $position } has { $count } { pegs }, not { $asked }
# Variables: $cards
setup-no-deal = the 1909 deal has 9 cards; for { $cards }, set a deal or shuffle one
# Variables: $needed $peg $pegs
setup-start-off-the-board = the start is { $peg }, but the board has only { $pegs } stacks (it needs { $needed })
# Variables: $needed $peg $pegs
setup-goal-off-the-board = the goal is { $peg }, but the board has only { $pegs } stacks (it needs { $needed })
solve-unreachable = the goal is unreachable: no legal moves lead to it from the start
solve-too-large =
    too large to search: this puzzle has no formula, and its positions do not fit the budget of 256 MB;
    try fewer pieces
# Variables: $cards $most
solve-deal-size = a deal has 1 to { $most } cards, not { $cards }
# Variables: $cards $most
solve-census-size = every deal can be tried for 1 to { $most } cards, not { $cards }
solve-census-goal = the goal of a census is A, B, C or any
# Variables: $most $pieces
solve-tower-too-tall = towers are counted up to { $most } pieces, not { $pieces }
# Variables: $most
solve-no-such-board = a board has 3 to { $most } pegs, with the start and goal among them
# Variables: $pegs $rule
solve-no-formula = no formula is known for the { rule-name } rule on { $pegs } pegs; only small towers can be searched
# Variables: $line $name
catalogue-unknown-name = line { $line }: there is no `{ $name }` for this message to use
# Variables: $line $problem
catalogue-syntax = line { $line }: “{ $problem }” cannot be read; a message is its name, then =, then its words, with every brace closed and any further lines indented
# Variables: $line $most
catalogue-too-deep = line { $line }: a message may have at most { $most } opening brackets
# Variables: $most $name
catalogue-too-long = `{ $name }`, with the messages that it quotes, has over { $most } parts in braces

## Why a picture cannot be drawn

# Variables: $count $most
limit-moves = that is { $count } moves, and the limit is { $most }; { advice-part }
# Variables: $count $most
limit-slides = that is { $count } slides, and the limit is { $most }; { advice-part }
# Variables: $count $most
limit-frames = that is { $count } frames, and the limit is { $most }; use fewer frames a move, or { advice-part }
advice-part = show only some of the moves, such as 1 to 100
# Variables: $count $most
limit-megapixels = that is { $count } million pixels in all, and the limit is { $most }; choose a smaller size, or only some of the moves
# Variables: $count $most
limit-pixels = that is { $count } pixels, and the limit is { $most }; use SVG or PDF, or choose a size
# Variables: $count $most
limit-strip-moves = that is { $count } moves in one strip, and the limit is { $most }; show only some of them, such as 1 to 31
# Variables: $count $most
limit-graph-moves = that is { $count } moves on one graph, and the limit is { $most }; show only some of them
# Variables: $count $most
limit-bars = that is { $count } bars, and the limit is { $most }; past that the first ones are too small to see
# Variables: $count $most
limit-title = that is { $count } characters of title, and the limit is { $most }; shorten it
# Variables: $count $most
limit-name = that is { $count } characters in a name, and the limit is { $most }; shorten it
# Variables: $most
limit-nodes = that tree has over { $most } nodes, the limit; show fewer levels
# Variables: $height $least $most $width
limit-size = a picture is { $least } to { $most } pixels a side, not { $width }x{ $height }
# Variables: $most
limit-video = that video would be over { $most } MB; choose a smaller size, or only some of the moves
# Variables: $least $most
limit-width = a figure is { $least } to { $most } mm wide
# Variables: $least $most
limit-resolution = the resolution is { $least } to { $most } dots to the inch
# Variables: $most $steps
limit-steps = a move takes 1 to { $most } frames, not { $steps }
# Variables: $least $most
limit-duration = an animation lasts from { $least } to { $most } seconds
# Variables: $count $most
limit-film-moves = that is { $count } moves in one film, and the limit is { $most }
# Variables: $least $most $rate $steps
limit-move-time-in-video = with { $steps } of a video’s { $rate } frames a second for each move, a move takes from { $least } to { $most } seconds
# Variables: $least $most $steps
limit-move-time = with { $steps } { $steps ->
    [one] frame
   *[other] frames
}, a move takes from { $least } to { $most } seconds (browsers need 0.02 s a frame)
# Variables: $count $most
limit-growth = growth is shown up to between 1 and { $most } { disc }s, not { $count }
# Variables: $rate
limit-rate = the rate is from 0.000001 to 10^18 moves a second, not { $rate }
# Variables: $count $most
limit-kit = a kit has 1 to { $most } pieces, not { $count }
# Variables: $count $number
misfit-no-such-move = there is no move { $number }: the game has { $count } legal { $count ->
    [one] move
   *[other] moves
}
# Variables: $count $first $last
misfit-no-such-range = there are no moves { $first }..{ $last }: the moves are numbered from 1 to { $count }
# Variables: $pegs
misfit-triangle-pegs = a triangle has 3 corners, not { $pegs }; draw the board as pegs
misfit-triangle-unsorted = on the triangle, a tile would hide a smaller one beneath it; draw the board as pegs or cards
# Variables: $count $most
misfit-too-many-cards = a suit has { $most } cards, not { $count }; draw the board as pegs
misfit-arguments = the arguments must be n, from, to and (if you like) spare, once each, in any order
misfit-output-in-player = the player has no panel for the output; animations, slides and frames have one
misfit-code-needs-spare = code in a real language passes the spare { peg } too, so the arguments must include it
# Variables: $name
misfit-not-a-name = in code, `{ $name }` must be one word of letters and digits that names nothing else
# Variables: $base
misfit-base-case = the base case is 0 or 1, not { $base }
misfit-panels-on-blank = panels would give away a blank board's answer; leave out one or the other

# Variables: $panel
misfit-panel-needs-recursion =
    the { $panel } panel follows the textbook recursion, which moves one whole tower on three free pegs
    in 2^n - 1 moves, and these moves are not that; the tree panel fits any list
misfit-no-key-idea = the key idea needs a shortest solution that moves a whole tower of two or more pieces; under a special rule, the board must have three pegs
# Variables: $count $least $most
misfit-film-size = this film has room for { $least } to { $most } { pieces }, not { $count }
misfit-film-needs-tower = this film moves a whole { tower } from one { peg } to another; only the film of the graph can have another start or goal
misfit-film-needs-usual-rules = the films are about three { pegs } and the free rule
misfit-no-legend-of-cards = the patience has no legend; choose the Tower of Hanoi or the Trilogic Game
# Variables: $needed $width
misfit-too-narrow =
    at { $width } mm, some of this figure’s text would be under 7 points; it needs about { $needed } mm, or shorter names, or less in it
# Variables: $most
misfit-no-width-fits = some of this figure’s text would be under 7 points at any width up to { $most } mm; it needs shorter names, or less in it
misfit-no-tree = there are no legal moves, so there is no tree
misfit-no-video = this copy of the program was built without its `video` feature, so it cannot make an MP4; make a GIF instead
# Variables: $most $puzzle
misfit-no-graph = the graph is drawn for 1 to { $most } sorted pieces on 3 pegs, and this is { $puzzle }

## Why a template cannot be used

# Variables: $cause $path
template-no-folder = cannot read the templates in { $path }: { $cause }
# Variables: $cause $path
template-unreadable = cannot read the template { $path }: { $cause }
# Variables: $megabytes $path
template-too-large = cannot read { $path }: a template is at most { $megabytes } MB
# Variables: $path
template-not-text = cannot read the template { $path }: it is not text
# Variables: $cause $path
template-catalogue = { $path }, { $cause }
# Variables: $path $problem
template-mistake = { $path }: { $problem }
# Variables: $line $path $problem
template-mistake-on-line = { $path }, line { $line }: { $problem }
# Variables: $most
template-too-much-work = the template does too much work (over { $most } instructions); look for a long loop
# Variables: $most
template-too-deep = an expression, or a chain of `elif`, may have at most { $most } steps; split it up
# Variables: $megabytes
template-page-too-large = the page is over { $megabytes } MB
template-cannot-join = the scripts are joined into one, so write an import as `import {"{"} name {"}"} from "./file.js";` and put `export` before a declaration
# Variables: $name
template-no-module = there is no script { $name } to import
# Variables: $most
template-too-many-modules = a page can import at most { $most } scripts
# Variables: $most
helper-too-many-calls = an exercise may call its helpers at most { $most } times
# Variables: $most
helper-too-many-pieces = a puzzle that is not a whole tower may have at most { $most } pieces here
# Variables: $most
helper-too-many-moves = at most { $most } moves can be listed; ask for one of them with move(number)
# Variables: $count
helper-no-such-move = the shortest solution has { counted-moves }
# Variables: $most
helper-no-such-scramble = a scrambled start has 2 to { $most } pieces, and a par from 1 to that of the whole tower
helper-nothing-to-pick = there is nothing to pick from
# Variables: $detail $kind
template-detail = { $kind }: { $detail }
# Variables: $culprit $kind
template-culprit = { $kind } in `{ $culprit }`
