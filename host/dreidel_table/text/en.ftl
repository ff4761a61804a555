## Words that many sentences share

verbatim = { $text }
sentences = { JOIN($parts, by: " ") }
# At a table with Israeli dreidels, these two terms are replaced by pey-name and pey-name-capital.
-shin = shin
-Shin = Shin
pey-name = pey
pey-name-capital = Pey
face-name = { $face ->
    [nun] nun
    [gimel] gimel
    [hey] hey
    [pey] { pey-name }
   *[shin] { -shin }
}
face-name-capital = { $face ->
    [nun] Nun
    [gimel] Gimel
    [hey] Hey
    [pey] { pey-name-capital }
   *[shin] { -Shin }
}
counted-coins = { NUMBER($coins, useGrouping: 1) } { $coins ->
    [one] coin
   *[other] coins
}
counted-spins = { NUMBER($spins, useGrouping: 1) } { $spins ->
    [one] spin
   *[other] spins
}
the-pot = The pot
the-leader = { $leader ->
    [host] The host
   *[gm] The GM
}
leader-word = { $leader ->
    [host] the host
   *[gm] the GM
}
no-such-face = { $typed } is no face. The faces are nun, gimel, hey, shin and pey.
not-a-face = That is no face. The faces are nun, gimel, hey, shin and pey.

## A field that was filled in wrongly

field-label = { $field ->
    [message] The message
    [option] The option '{ $option }'
    [name] The name
    [action] The action
    [text] The text
    [quality] The quality
    [wish] The wish
   *[other] '{ $field }'
}
field-missing = '{ $field }' is missing.
field-empty = { $field ->
    [name] The name is needed ('name' is empty).
    [text] Write something first ('text' is empty).
   *[other] '{ $field }' is empty.
}
field-not-text = { field-label } must be text.
field-not-switch = { field-label } must be true or false.
field-not-list = { field-label } must be a list.
field-not-object = { field-label } must be an object with named fields.
field-not-understood = { field-label } is not understood.
field-not-whole-number = { field-label } must be a whole number from { $low } to { NUMBER($high, useGrouping: 1) }.
field-not-number = { field-label } must be a number from { $low } to { $high }.
field-not-key = { field-label } must be 1 to { $most } letters, digits, - and _.
field-not-readings = { field-label } must be what measure_face last answered.
field-not-one-of = { field-label } must be { OR($choices) }.
player-not-understood = A player or a character must be an object with a 'name', or just the name.
text-too-long = { field-label } is too long: at most { NUMBER($most, useGrouping: 1) } characters.
list-too-long = { field-label } is too long: at most { $most }.
no-such-option = { $typed } is not an option. Did you mean '{ $close }'?

## Every game

game-started = { $title } begins{ $count ->
    [0] {""}
   *[other] , with { $players }
}.
wrong-player-count = { $title } takes { $high ->
    [0] no
   *[other] { $low } to { $high }
} players, not { $count }.
game-lacks-command = { $title } has no command { $command }.
game-is-over = The game is over. Start a new one, or undo to play on.
game-not-over = The game is not over.
game-ended = { the-leader } ends the game.
carried-on = The game is carried on.
prompt-won = { $player } has won.
prompt-over = The game is over.
name-taken = There is already someone called { $name }. Names at a table must differ.
no-such-player = { $typed } is not someone who can be named here.{ $count ->
    [0] {""}
   *[other] {" "}Choose { OR($choices) }.
}
only-leader-writes = Only { leader-word } can write that in the story.
table-full = { $title } takes { $most ->
    [0] no players
   *[other] { $most } players at most
}.
joined = { $player } joins.{ $coins ->
    [0] {""}
   *[other] {" "}{ move-brings }.
}
left = { $player } leaves.{ $coins ->
    [0] {""}
   *[other] {" "}{ move-takes-away }.
}
whose-coins = Say whose coins to set, with either 'player' or 'of' (pot or gm).
purse-unused = { $holder } holds no coins in this game.
recount = { $holder } now has { counted-coins }.
speaker = { $who }{ $kind ->
    [narration] {""}
    [out] {" "}(on being out)
   *[other] {" "}({ $kind })
}
narration = { $speaker }: { $words }
moves = { JOIN($moves, by: ". ") }.
no-moves = No coins move.
move-takes = { $player } takes { $coins }
move-puts-in = { $player } puts in { $coins }
move-brings = { $player } brings { counted-coins }
move-takes-away = { $player } takes { counted-coins } away
move-gets = { $holder } gets { $coins }
move-gives-up = { $holder } gives up { $coins }
everyone-antes = Everyone antes { $ante }.
character-refused = { $name }: { $reason }
length-minutes = { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}
length-hours = { NUMBER($hours, useGrouping: 1) } hours
length-about = about { counted-spins }, or { $time }
length-more-than = more than { counted-spins }, or { $time }
game-takes = This takes { $length }.

## Traditional dreidel

classic-title = Traditional dreidel
classic-summary = Spin in turn. Nun: nothing. Gimel: take the pot. Hey: take half. { -Shin }: put in. The last with coins wins.
classic-advice = Played until one player is left, the game can take hours. With { $players } players and { $rounds } rounds, after which the richest wins, it takes { $length }.
classic-option-coins = Coins each
classic-option-coins-help = What each player starts with.
classic-option-ante = Ante
classic-option-ante-help = What everyone puts in at the start, and whenever the pot is empty.
classic-option-shin = { -Shin } costs
classic-option-shin-help = What a { -shin } puts in: one coin in most families, or two.
classic-option-rounds = Fixed number of rounds
classic-option-rounds-help = The richest wins after this many rounds. 0 plays until one player is left.
classic-option-rounds-on = The richest wins after round { $value }.
classic-option-raise-every = Rising stakes
classic-option-raise-every-help = The ante and the cost of { -shin } each rise by 1 after every so many rounds. 0 is off.
classic-option-raise-every-on = The stakes rise by 1 every { $value } rounds.
classic-option-out-when-unable = Out only when unable to pay
classic-option-out-when-unable-help = A player with no coins stays in until they must pay and cannot.
classic-option-out-when-unable-on = A player is out only when unable to pay.
classic-option-hey-rounds-down = Hey rounds down
classic-option-hey-rounds-down-help = From an odd pot, hey takes the smaller half.
classic-option-hey-rounds-down-on = Hey takes half the pot, rounded down.
ante-too-high = The ante must be less than the { $coins } coins that each player has.
prompt-turn = It is { $player }'s turn to spin.
spin-played = { $player } spins { face-name }. { $moves }
not-your-turn = It is { $player }'s turn.
turn-skipped = { $player }'s turn is skipped.
game-tied = The game ends in a tie between { $players }.
player-back = { $player } is back in.
player-out = { $player } is out.
richest-wins = { $player } is the richest, with { counted-coins }, and wins.
last-one-wins = { $player } is the last one in, and wins.
stakes-rise = The stakes rise: the ante is { $ante }, and { -shin } { $shin }.
some-ante = The ante is { $ante }. { $moves }
tiebreak-after-last-round = The last round is over, and { $players } are tied. Play goes on until one player is richest.
tiebreak-at-ruinous-ante = The ante would put everyone out, and { $players } are tied. Play goes on until one player is richest.

## Free spin

free-title = Free spin
free-summary = No game and no players. Just spin, and find out whether your dreidel is fair.
free-dreidel = Dreidel to test
free-dreidel-help = Give it a name, and the report counts its spins apart from all others.
free-prompt = Spin as often as you like.
free-spin = Spin { NUMBER($number, useGrouping: 1) }: { face-name }.

## The role-playing game

rpg-title = The dreidel role-playing game
rpg-summary = Tell a story together. Say what you try, and the dreidel decides how it goes and who narrates.
rpg-advice = As the rules are written the pot starts empty, so the first successes win nothing. An opening ante of 1 gives them something to win.
rpg-option-opening-ante = Opening ante
rpg-option-opening-ante-help = Each player puts this many coins in at the start, so that the first successes win something.
rpg-option-opening-ante-on = Each player put { $value } into the pot at the start.
rpg-option-every-shin-pays = Every { -shin } pays
rpg-option-every-shin-pays-help = Each { -shin } costs a coin, whichever face is best, so that more spins are riskier.
rpg-option-every-shin-pays-on = Every { -shin } pays one coin, whichever face is best.
rpg-option-gm-feeds-pot = The GM may feed the pot
rpg-option-gm-feeds-pot-help = The GM's coins, which are otherwise never spent, can raise the stakes of a scene.
rpg-option-gm-feeds-pot-on = The GM may put coins into the pot.
rpg-prompt-spin = { $player } spins ({ $number } of { $spins }): { $action }
rpg-prompt-all-out = Nobody is left in the story, so the GM ends it or hands out coins.
rpg-prompt-no-qualities = The GM gives the characters their qualities.
rpg-prompt-declare = Anyone may declare an action.
quality-twice = The quality { $quality } is there twice.
ratings-too-high = The ratings add up to { $total }, and { $most } is the most.
rating-out-of-range = The rating of { $quality } must be 1, 2 or 3, not { $given }.
action-is-open = { $player }'s action is open. Spin for it or cancel it.
no-qualities-yet = { $player } has no qualities yet. The GM can give them some.
no-such-quality = { $player } has no quality { $typed }. Choose { OR($choices) }.
too-many-spins = '{ $quality }' allows { $player } at most { counted-spins }.
action-declared = { $player } takes { counted-spins } on '{ $quality }': { $action }
quality-declared = { $player } takes { counted-spins } on '{ $quality }'.
no-action-to-cancel = There is no action to cancel.
not-your-action = It is { $player }'s action, so only they or the GM can cancel it.
too-late-to-cancel = The first spin is in, so only the GM can cancel the action now.
action-called-off = { $player }'s action is called off.
rpg-spin = { $player } spins { face-name }{ $spins ->
    [1] {""}
   *[other] {" "}({ $number } of { $spins })
}.
action-outcome = { $side ->
    [gimel] total success
    [hey] moderate success
    [nun] marginal failure
   *[shin] total failure
}
who-narrates = { $side ->
    [gimel] { $player } narrates, with full control and a bonus.
    [hey] { $player } narrates the success, with limited control.
    [nun] The GM narrates a moderate failure.
   *[shin] The GM narrates the failure, and adds a penalty for { $player }.
}
action-result = { face-name-capital }: a { $outcome }. { $moves } { $narration }
pot-is-empty = The pot is empty.
gift-needs-gimel = { $player } can give only after their own gimel, until the next action is declared.
gift-too-large = A gimel allows gifts of up to { $most } coins to each player.
gift-past-what-is-left = A gimel allows gifts of up to { $most } coins to each player, so { $player } can get { $left ->
    [0] no more
   *[other] only { $left } more
}.
too-few-coins = { $holder } has only { counted-coins }.
gift = { move-gives }.
move-gives = { $player } gives { $to } { $coins }
donation = { move-donates }. { move-pays-gm }.
move-donates = { $player } donates { $coins } to { $to }
move-pays-gm = { $player } pays the GM { $coins }
donation-during-action = { $player } cannot give coins away during their own action.
donation-too-dear = Donating { $coins } costs { $cost } with the GM's fee; { $player } has { $has }.
coins-to-oneself = { $player } can pass coins only to another player.
qualities-set = { $player }'s qualities are now: { $count ->
    [0] none
   *[other] { JOIN($qualities, by: "; ") }
}.
feeding-pot-is-off = The GM can feed the pot only under that house rule, which is off in this game.
move-gm-puts-in = The GM puts in { $coins }
pot-fed = { move-gm-puts-in }.
out-of-story = { $player } is out of the story.
back-in-story = { $player } is back in the story.
not-out-of-story = { $player } is not out of the story.
out-and-cannot = { $player } is out of the story and cannot { $deed ->
    [declare] declare an action
    [give] give
   *[donate] donate
}.
speaker-on-why-out = The GM (on why { $player } is out)
story-ends = The story ends.
narration-needs-success = { $player } can narrate only after their own hey or gimel.
may-not-write-that = After { face-name }, { $player } cannot write that in the story.

## The table

prompt-choose-game = Choose a game to begin.
prompt-paused = The game is paused.
prompt-unsure = A spin could not be read: name its face, or drop it.
table-moved-on = The table has moved on since you last saw it. Look again before you repeat that.
no-such-command = { $typed } is not a command.{ $count ->
    [0] {""}
   *[other] {" "}Did you mean '{ $close }'?
}
needs-an-id = A { $topic } needs an 'id': text of 1 to { NUMBER($most, useGrouping: 1) } characters that no other message at this table has.
met-a-fault = That met a fault in Dreidel Table.
too-many-requests = Too many questions at once. Ask again shortly.
no-game-yet = There is no game yet. Start one first.
no-such-game = There is no game { $number } at this table.
game-missing = Game { $number } is missing.
game-too-new = Game { $number } is '{ $game }', which only a newer Dreidel Table can play. Upgrade.
game-damaged = What is stored of game { $number } is damaged, and cannot be read.
game-already-out = Game { $number } is the one on the table already.
game-resumed = Game { $number } is back on the table: { $title }.
game-is-on-table = Game { $number } is on the table. Start or resume another before you delete it.
game-deleted = Game { $number } is deleted.
not-while-paused = The game is paused. Let it go on first.
nothing-to-pause = The game is over, so there is nothing to pause.
paused-already = The game is paused already.
paused = The game is paused. Spins count for nothing.
not-paused = The game is not paused.
unpaused = The game goes on.
nothing-to-set = Say what to set: 'own_taps' or 'pey'.
own-taps-on = Players now tap their own letters.
own-taps-off = Players no longer tap their own letters.
pey-on = This table's dreidels have a pey.
pey-off = This table's dreidels have a shin.
game-has-no-characters = { $title } has no characters.
too-many-characters = A table keeps { $most } characters for each game at most. Delete some first.
character-saved = The character { $name } is saved.
no-such-character = No character called { $name } is saved for that game.
character-forgotten = The character { $name } is forgotten.
database-replaced = { $path } was replaced during play. Start Dreidel Table again to use the file that is there now.

## Undo and correction

nothing-to-undo = There is nothing to undo: the game is at its start.
undone = Undone: { $what }
no-spin-to-correct = No spin has been counted in the last { $steps } steps of this game.
spin-out-of-reach = That spin was not counted in the last { $steps } steps of this game.
face-is-that-already = That spin is { face-name } already.
correction-does-not-fit = With { face-name } in place of { $was }, what followed no longer fits: "{ $what }" { $reason } Undo back to there first.
corrected = A correction: that was { face-name }, not { $was }. { JOIN($events, by: " ") }
replay-unwanted = Nobody would have been waiting for that spin.
replay-other-player = That spin would have been someone else's.

## Spins

spin-needs-face = A spin needs a 'face': nun, gimel, hey, shin or pey, or null when unsure.
face-or-d4 = Give either the spin's 'face' or a four-sided die's 'd4'.
a-spin-of = A { face-name }
an-unsure-spin = An unsure spin
spin-unsure = A spin could not be read. Name its face, or drop it.
spin-unsure-because = { spin-unsure } { $reason }
spin-queued = { $spin } waits behind an unsure spin.
spin-late = { $spin } fell before the present turn, and is held. Apply it, or drop it.
spin-ignored = { $spin } counts for nothing: { $reason }.
spin-dropped = { $spin } is dropped.
spin-cannot-count = A spin cannot count now: { $reason }.
because-no-game = no game has been started
because-over = the game is over
because-paused = it came while the game was paused
because-unwanted = nobody is waiting for a spin
because-not-awaited = nobody is waiting for a spin by { OR($players) }
because-other-dreidel = only { $dreidel } is being tested
because-too-many-wait = { NUMBER($most, useGrouping: 1) } spins are waiting already
unsure-spin-first = An unsure spin comes first. Name its face, or drop it.
no-spin-to-name = No spin is waiting to have its face named.
no-late-spin = No late spin is being held.
no-spin-waiting = No spin is waiting.
spin-not-waiting = That spin is not waiting. Someone may have settled it already.
spin-not-late = That spin is not late. It is played once the unsure spin is named or dropped.
say-which-face = That spin could not be read, so say which face it showed.

## The exported story

no-story-yet = No game has been played at this table, so there is no story.
nothing-to-export = No game has been played at this table, so there is nothing to export.
story-played-on = Played on { $day }{ $count ->
    [0] {""}
   *[other] {" "}by { $players }
}.
story-house-rules = House rules: { JOIN($rules, by: " ") }
story-characters = The characters
story-heading = The story
story-how-it-ended = How it ended
story-how-it-stands = How it stands
story-winner = { $player } won.
story-has-coins = { $holder } has { counted-coins }.
story-player-is-out = { $holder } has { counted-coins }, and is out.
story-spins = The game counted { counted-spins }.

## Malformed messages and device requests

payload-too-large = The message is larger than { $kilobytes } kB.
payload-not-text = The message is not UTF-8 text.
payload-too-deep = The message is nested more than { $most } deep.
payload-not-json = The message is not JSON: { $why }.
payload-not-an-object = The message must be a JSON object, such as { "{" }"id": "1", "type": "undo"{ "}" }.
payload-half-character = The message holds half of a Unicode character.
payload-not-finite = The message holds a number that is not finite.
device-request-unknown = A request is { JOIN($types, by: ", ") }, or has 'type' and 'source'.
no-such-kind-of-source = '{ $kind }' is no kind of source. The kinds are: { JOIN($kinds, by: ", ") }.
source-lacks-request = { $source } does not know the request '{ $type }'.
source-starts-on-page = This kind of source is started from the page.
source-not-attachable = A source of the kind '{ $kind }' is chosen with set_sources, not attached.
say-what-is-owned = Say what belongs to them, with 'source' or 'dreidel'.
too-many-owned = At most { $most } { $what } can belong to someone.

## Speed dreidel

speed-title = Speed dreidel
speed-summary = Everyone spins at once, and nobody waits. { -Shin }: put in one. Hey: take one. The gimels share the pot.
speed-option-coins = Coins each
speed-option-coins-help = What each player starts with.
speed-option-rounds = Rounds
speed-option-rounds-help = The richest wins after this many. 0 plays until one player is left.
speed-prompt-all = Everyone spins at once!
speed-prompt-waiting = Still spinning: { $players }.
speed-spin = { $player } spins { face-name }.
speed-skipped = { $player } is skipped this round.
speed-not-awaited = Nobody is waiting for { $player } in this round.
speed-round = Round { $round }: everyone antes 1.
speed-round-some-ante = Round { $round }: the ante is 1. { $moves }
speed-result = Round { $round } is over. { $moves }
speed-result-heys-unpaid = Round { $round } is over. The pot cannot pay every hey, so it pays none. { $moves }
speed-longest = The longest spin is { $player }'s, at { $seconds } seconds.
speed-tie = { $players } are tied, so there is another round.
speed-this-round = This round
speed-last-round = The round just played
speed-ante-again = Everyone antes 1, and spins again.
speed-was-skipped = skipped
speed-longest-mark = Longest: { $seconds } s
speed-crowns = { $crowns ->
    [one] 1 longest spin
   *[other] { $crowns } longest spins
}
speed-sit-out = Skip this round
speed-letter-of = The letter of

## Elfs: set-up and characters

elfs-title = Elfs
elfs-summary = A crude comedy of greedy, dim little elfs, for grown-ups. The dreidel stands in for three ten-sided dice.
elfs-advice = These choices make a fight quick, and keep the published odds. The names of the three Stages are crude. A table can rename them.
elfs-option-spins-per-roll = Spins for a roll
elfs-option-spins-per-roll-help = With 1, a better letter draws better dice. With 5, the spins alone make the dice. The odds are the same.
elfs-option-foes-roll = Foes roll by themselves
elfs-option-foes-roll-help = In a conflict they need no declaration and no spin.
elfs-option-turns-play-on = Turns play on
elfs-option-turns-play-on-help = When all have rolled, everyone acts in order with no further tap.
elfs-option-beaten-foes-leave = Beaten foes leave the table
elfs-option-beaten-foes-leave-help = The GM can still credit the kill, or bring one back.
elfs-option-keep-gains = Elfs keep their gains
elfs-option-keep-gains-help = A saved elf starts with its Coins, items and growth, and full Spunk.
elfs-option-blows-land = Blows land
elfs-option-blows-land-help = A declaration may name a target, who loses a point of Spunk on a total success.
elfs-option-blows-land-on = Blows land: a total success costs its target a point of Spunk.
elfs-option-tattle-bonus = Bonus for tattling
elfs-option-tattle-bonus-help = Added to the threshold of the tattler's next roll.
elfs-option-stage-name = Name of the { $stage } Stage
elfs-option-stage-name-help = The elf is { $habit }.
elfs-a-fight = A fight of { $elfs ->
    [one] 1 elf
   *[other] { $elfs } elfs
} against { $foes ->
    [one] 1 foe
   *[other] { $foes } foes
}
part-takes = { $part } takes { $length }.
elfs-stage = { $stage ->
    [anal] Anal
    [genital] Genital
   *[oral] Oral
}
elfs-habit = { $stage ->
    [anal] flatulent
    [genital] depraved
   *[oral] always after food
}
elfs-stat = { $stat ->
    [dumb_luck] Dumb Luck
    [low_cunning] Low Cunning
   *[spunk] Spunk
}
elfs-points = { $points } { $points ->
    [one] point
   *[other] points
}
elfs-coins = { NUMBER($coins, useGrouping: 1) } { $coins ->
    [one] Coin
   *[other] Coins
}
elfs-too-many-points = Spunk { $spunk } leaves { elfs-points } for Dumb Luck and Low Cunning, not { $spent }. Each point of Spunk given up from { $full } buys { $each }.
elfs-growth-unearned = Dumb Luck and Low Cunning have grown by { $grown }, but 'spent' and 'kills' earn only { $earned }.
elfs-label-twice = { $label } is given twice for this elf.
elfs-no-remaking-now = { $player } cannot be changed during a contest or a conflict.
elfs-sheet = { $name }: Spunk { $spunk }, Dumb Luck { $dumb_luck }, Low Cunning { $low_cunning }, Stage { $stage }.
elfs-sheet-totals = Has { elfs-coins }, has spent { NUMBER($spent, useGrouping: 1) }, and has slain { NUMBER($kills, useGrouping: 1) }.
elfs-sheet-items = Magic items: { $items }.
elfs-sheet-equipment = Equipment: { $items }.
elfs-sheet-growth = Growth to spend: { elfs-points }.

## Elfs: loot, growth and tattling

elfs-magic-item = a magic item: { $item }
elfs-loot = { $player } gets { $things }.
elfs-loot-split = The loot is split: { $coins }. { $moves }
elfs-nobody-shares = There is nobody to share the loot.
elfs-coins-or-item = Give some Coins, an item, or both.
elfs-hand-over = { $player } hands { $to } { $things }.
elfs-hand-to-oneself = { $player } can hand things only to another elf.
elfs-too-few-coins = { $player } has only { $coins }.
elfs-too-dear = That costs { $cost }, and { $player } has { $has }.
elfs-move-pays = { $player } pays { $coins }
elfs-buys = { $player } buys { $item } for { $cost }.
elfs-drops = { $player } gives up { $item }.
elfs-no-such-item = { $player } has no { $item }.
elfs-carries-too-much = { $player } can carry { $most } things at most. Drop something first.
elfs-no-growth = { $player } has no point of growth to spend. Every { $coins } Coins spent earn one, and so do every { $kills } enemies slain.
elfs-grows = { $player }'s { elfs-stat } grows to { $value }.
elfs-earns-growth = { $player } earns { elfs-points } of growth.
elfs-tattler-is-out = { $player } is out and cannot tattle.
elfs-tattle-on-oneself = { $player } can tattle only on another elf.
elfs-tattle-still-waits = { $player }'s last tattle still waits for the GM.
elfs-tattles = { $player } tattles: { $on } is not acting { $stage }.
elfs-no-tattle = No tattle of { $player }'s waits for the GM.
elfs-tattle-dismissed = The GM dismisses { $player }'s tattle.
elfs-tattle-upheld = The GM upholds the tattle. { $player } has +{ $bonus } on the next roll.

## Elfs: declaring, rolling and acting

elfs-kind = { $kind ->
    [trick] A dirty trick
    [wish] A wish of the player's own
   *[plain] A plain action
}
elfs-fight-on = fight on
elfs-fight-on-stop = { elfs-fight-on }.
elfs-declares = { $player } { $kind ->
    [trick] tries a dirty trick
   *[plain] declares
}: { $action }
elfs-declares-wish = { $declared } The player wishes: { $wish }
elfs-declares-target = { $declared } The target is { $target }.
elfs-declare-again = { $players } do as in the last round.
elfs-nothing-to-repeat = There is no declaration from the last round to make again.
elfs-out-cannot-declare = { $player } is { $how ->
    [slain] slain
   *[out] out
} and cannot declare.
elfs-contest-is-open = { $player }'s contest is open. Roll for it or cancel it.
elfs-not-in-conflict = { $player } is not in this conflict, and must wait until it ends.
elfs-declarations-stand = The rolling has begun, so the declarations stand.
elfs-blows-are-off = A target needs the house rule 'blows land', which is off in this game.
elfs-no-such-target = { $player } can aim only at someone else who is standing, and { $target } is not.
elfs-prompt-idle = Anyone may declare an action, or the GM may start a conflict.
elfs-prompt-declare = Waiting for { $players } to declare.
elfs-prompt-act = { $player } acts: { $action }
elfs-prompt-spin = { $player } spins{ elfs-spin-count }: { $action }
elfs-spin = { $player } spins { face-name }{ elfs-spin-count }.
elfs-spin-count = { $spins ->
    [1] {""}
   *[other] {" "}({ $number } of { $spins })
}
elfs-no-cancel-in-conflict = In a conflict nothing is cancelled. The GM can let someone flee, or end the conflict.
elfs-no-contest = There is no contest to cancel.
elfs-not-your-contest = It is { $player }'s contest, so only they or the GM can cancel it.
elfs-too-late-to-cancel = The first spin is in, so only the GM can cancel the contest now.
elfs-called-off = { $player }'s contest is called off.
elfs-three-dice = The dice must be a list of three numbers from 1 to 10.
elfs-no-dice-wanted = No dice are wanted now. { $prompt }
elfs-rolled-already = { $player } has rolled already.
elfs-nothing-to-roll = { $player } has nothing to roll for.
elfs-base-four = { $digits } in base 4 is { $number }
elfs-working-five = { $sum }, so the dice are { $dice }.
elfs-working-too-high = { $sum }, which is 1000 or more, so all five are spun again.
elfs-working-one = { face-name-capital } draws from the { $rank ->
    [0] worst
    [1] second worst
    [2] second best
   *[3] best
} quarter of all rolls: { $dice }.
elfs-working-typed = The dice were typed in: { $dice }.
elfs-working-by-itself = The table rolled { $dice }.
elfs-rolls = { $player } rolls { $dice }, needing { $threshold } or under: { $successes ->
    [0] no success
    [1] 1 success
   *[other] { $successes } successes
}.
elfs-order = The order is { JOIN($players, by: ", then ") }.
elfs-not-time-to-act = It is not time to act. { $prompt }
elfs-not-your-turn = It is { $player }'s turn to act.
elfs-reading = { $player } { $successes ->
    [0] fails totally
    [3] succeeds totally
   *[other] succeeds in part
}: { $action }
elfs-reading-wish = The player gets their wish: { $wish } { $successes ->
    [3] So does { $player }
   *[other] { $player } does not get theirs
}: { $action }
elfs-spunk-drops = { $reading } Spunk drops to { $spunk }.
elfs-blow = { $player }'s blow lands, and { $target }'s Spunk drops to { $spunk }.
elfs-out = { $player } is out.
elfs-back = { $player } is back.

## Elfs: foes and conflicts

elfs-side = { $side ->
    [Foes] Foes
   *[Elfs] Elfs
}
elfs-lineup = { $side } ({ $members })
elfs-conflict-begins = A conflict begins: { JOIN($sides, by: " against ") }.
elfs-conflict-under-way = A conflict is under way already.
elfs-needs-two-sides = A conflict needs at least two sides with someone standing. Add a foe first.
elfs-too-many-sides = A conflict has { $most } sides at most.
elfs-out-cannot-join = { $player } is out and cannot join a conflict.
elfs-named-twice = { $player } is named twice, and can be on one side only.
elfs-round = Round { $round } begins.
elfs-no-conflict = There is no conflict to end.
elfs-conflict-ended = The GM ends the conflict, with no winner.
elfs-nobody-wins = Nobody is left standing, so nobody wins the conflict.
elfs-side-wins = The conflict is won by the last side standing: { $side }
elfs-usual-side-wins = { elfs-side-wins }.
elfs-too-many-foes = There can be { $most } foes at most. Take one off the table first.
elfs-foe-appears = A foe appears: { $foe }, with Spunk { $spunk }.
elfs-foe-joins = A foe appears: { $foe }, with Spunk { $spunk }, on the side of { $side }.
elfs-no-side-to-join = There is no conflict, so there is no side to join. Add the foe with no 'side'.
elfs-foe-removed = { $foe } is taken off the table.
elfs-foe-or-count = Give either the 'foe' that is slain, or a 'count' of nameless enemies.
elfs-slain-already = { $foe } is slain already.
elfs-slays = { $player } slays { $foe }.
elfs-slays-many = { $player } slays { NUMBER($count, useGrouping: 1) } { $count ->
    [one] enemy
   *[other] enemies
}.
elfs-nothing-to-flee = { $player } is not standing in a conflict, so there is nothing to flee.
elfs-flees = { $player } flees.
elfs-spunk-set = { $player } now has Spunk { $spunk }.

## Elfs on the page

elfs-things = { $things ->
    [one] 1 item
   *[other] { $things } items
}
elfs-spunk-buys = Each point of Spunk that you give up buys { $points } points for the other two.
elfs-stage-choice = Stage: a habit to act out
elfs-your-stage = Your Stage
elfs-act-it-out = { $stage }: { $habit }. Act it out.
elfs-luck-and-cunning = Luck { $luck } · Cunning { $cunning }
elfs-fled = Fled
elfs-may-grow = May grow
elfs-bonus = +{ $bonus } next roll
elfs-say-and-spin = Say what is at stake. Then { $spins ->
    [1] spin once
   *[other] spin five times
}.
elfs-conflict = Conflict
elfs-against = { JOIN($sides, by: " against ") }
elfs-conflict-how = Everyone declares, everyone rolls, and the highest die acts first.
elfs-after-round = After round { $round }
elfs-nobody-hurt = Nobody loses Spunk.
elfs-conflict-is-over = The conflict is over
elfs-news-wish = { $successes ->
    [3] { $name } and the player both get their wish
   *[other] { $name }'s player gets their wish
}: { $wish }
elfs-news-blow = { $name }'s blow costs { $target } a point of Spunk.
elfs-news-wounded = { $names } { $count ->
    [one] loses
   *[other] each lose
} a point of Spunk.
elfs-needs = { $name } needs { $threshold } or under
elfs-wishes = The player wishes: { $wish }
elfs-successes-by-face = Successes:
elfs-five-spins-how = Five spins make a number in base 4. Its three digits, each plus one, are the dice.
elfs-of-three = { $successes } of 3
elfs-outcome = { $successes ->
    [0] Total failure
    [3] Total success
   *[other] Partial success
}: { elfs-of-three }
elfs-die-succeeds = succeeds.
elfs-die-fails = fails.
elfs-die-succeeds-on = A die succeeds on { $threshold } or under
elfs-this-round = This round
elfs-last-round = Last round
elfs-acting-order = Order of acting
elfs-at-stake = What is at stake?
elfs-character-wants = What does the character want?
elfs-player-wants = What does the player want?
elfs-which-kind = What kind of action? With no success, it costs a point of Spunk.
elfs-target = Target
elfs-no-target = Nobody
elfs-again = Again: { $action }
elfs-again-at = { elfs-again }, at { $target }
elfs-all-again = Same as last round
elfs-declare-otherwise = Declare something else
elfs-change-declaration = Change the declaration
elfs-spin-or-type = { $spins ->
    [1] Spin once
   *[other] Spin five times
}, or type three d10
elfs-type-dice = Type dice
elfs-dice-for = Three d10 for { $name }
elfs-die-number = Die { $number }
elfs-use-dice = Use these dice
elfs-act-now = Act now
elfs-acts = { $name } acts
elfs-write = Write in the story
elfs-tattle-on-someone = Tattle on someone
elfs-who-is-not-acting = Who is not acting their Stage?
elfs-tattle = Tattle
elfs-tattle-waits = The tattle waits for the GM.
elfs-tattles-on = { $name } tattles on { $on }
elfs-uphold = Uphold
elfs-dismiss = Dismiss
elfs-spend-growth = Spend a point of growth
elfs-belongings = Belongings and shopping ({ $things })
elfs-tag-magic = magic
elfs-tag-equipment = equipment
elfs-drop = Drop { $item }
elfs-equipment = Equipment
elfs-cost = Cost
elfs-buy = Buy
elfs-to-grow = To grow, spend { elfs-coins } more or slay { $kills } more.
elfs-coins-to-hand = Coins to hand over
elfs-item-to-hand = Item to hand over
elfs-no-item = None
elfs-hand-it-over = Hand over
elfs-split-loot = Split loot
elfs-split-it = Split the Coins
elfs-split-how = What does not divide goes to the poorest, one Coin each.
elfs-coins-found = Coins found
elfs-magic-item-field = Magic item
elfs-give-loot = Give loot
elfs-enemies-slain = Enemies slain
elfs-credit-kills = Credit kills
elfs-set-spunk = Set Spunk
elfs-let-flee = Let them flee
elfs-foes-and-conflict = Foes and conflict
elfs-add-a-foe = Add a foe
elfs-foe-example = King Rat
elfs-add-the-foe = Add the foe
elfs-side-choice = Side
elfs-no-side = Not in this conflict
elfs-side-of = Side of { $name }
elfs-start-a-conflict = Start a conflict
elfs-name-sides = Name each one's side, or leave it empty to keep them out.
elfs-start-the-conflict = Start the conflict
elfs-end-conflict = End the conflict with no winner
elfs-beaten-foes = Beaten foes ({ $foes })
elfs-slain-by = Slain by
elfs-rule-slain = Rule it slain
elfs-remove-foe = Take the foe off the table
elfs-pick-at-table = To slay a foe, give loot, restore Spunk or let someone flee, pick them at the table.

## Character files

file-text-or-base64 = Give the file as either 'text' or 'base64'.
file-not-base64 = 'base64' is not base64.
file-at-line = Line { $line }: { $problem }
file-at-character = The character at line { $line }: { $problem }
file-too-large = The file is larger than { $megabytes } MB, so it is no character file.
file-too-many-lines = The file has more than { NUMBER($most, useGrouping: 1) } lines, so it is no character file.
file-too-many-characters = The file holds more than { $most } characters.
file-line-too-long = Line { $line } is longer than { NUMBER($most, useGrouping: 1) } characters.
file-is-office = The file is an office document. Save or export a spreadsheet as CSV, and anything else as plain text.
file-is-rich-text = The file is rich text. Save it as plain text.
file-is-pdf = The file is a PDF. Save it as plain text.
file-is-json = The file looks like JSON. A character file is a table, or has plain lines such as 'name: Ada'.
file-not-text = The file is not UTF-8 text. Save it as plain text or CSV, in UTF-8.
file-not-utf8 = Line { $line } of the file is not UTF-8 text. Save the file as plain text in UTF-8, or in Excel as "CSV UTF-8".
file-unknown-encoding = '{ $encoding }' is no encoding. Excel's are windows-1252 for Western Europe and windows-1255 for Hebrew.
file-no-characters = The file holds no characters. Each is a row of a table, or starts with a line such as 'name: Ada'.
file-nothing-saved = No characters are saved for { $game } at this table.
file-bad-version = The version must be { $version }.
file-newer-version = The file was written by a newer Dreidel Table. Upgrade to read it.
file-unknown-game = The game must be { OR($games) }, not '{ $game }'.
file-two-games = A file holds the characters of one game only.
file-other-game = The file holds characters for { $game }, not for { $wanted }.
file-which-game = The file does not say which game it is for. Start it with the line { OR($lines) }.
file-read-as = Read as { $game }: { $problem }
file-fits-no-game = { JOIN($readings, by: " ") }
file-no-colon = Line { $line }, '{ $text }', has no colon. Write it like 'name: Ada' or 'climbs well: 3', or start it with # to make it a comment. A table needs a first row that names its columns.
file-two-on-a-line = Line { $line }, '{ $text }', seems to hold two things. Give each a line of its own, or put the words in "quotes" if they are one.
file-before-any-name = '{ $label }' comes before any line such as 'name: Ada'. A table needs a first row that names its columns.
file-unknown-label = An elf has no '{ $label }', only { $labels }.
file-label-slip = An elf has no '{ $label }'. Did you mean '{ $meant }'?
file-name-twice = There are two characters called { $name }.
file-name-or-header = Line { $line } could head a table or name a character. A table needs the columns 'name', 'quality' and 'rating'. For one character called { $name }, write 'name: { $name }'.
file-read-as-name = Line { $line } was read as one character called { $name }. A table needs the columns 'name', 'quality' and 'rating'.
file-line-skipped = Line { $line }, '{ $text }', is above the table and is left out.
file-column-skipped = The column '{ $column }' is no part of a character and is left out.
file-column-slip = There is no column '{ $column }'. Did you mean '{ $meant }'?
file-needs-name-column = The table needs exactly one column called 'name'.
file-needs-columns = Beside 'name', the table needs the columns 'quality' and 'rating', or for elfs 'spunk', 'dumb luck', 'low cunning' and 'stage'. Each character has rows of its own, not a column.
file-formula-error = '{ $cell }' is a spreadsheet's error. Mend the formula in that cell.
file-open-quote = Line { $line }: a quotation mark is opened and not closed.
file-cell-without-column = '{ $cell }' is in a column with no heading. If the text before it holds a comma, put that text in "quotes".
file-row-without-name = The row has no name.
file-only-a-name = Line { $line }: '{ $name }' has nothing but a name. Fill in the row, or delete it.
file-totals-row = '{ $name }' looks like a row of totals. Delete the row.
file-name-slip = '{ $name }' is almost '{ $other }'. Spell the name the same way in each row.
file-rating-without-quality = The rating '{ $rating }' has no quality beside it.

## Loading and exporting characters on the page

sheets-load = Load from a file
sheets-loaded = { $count ->
    [one] Loaded 1 character.
   *[other] Loaded { $count } characters.
}
sheets-export = Export saved characters
sheets-export-table = Export them as a spreadsheet
sheets-example = Make them in a spreadsheet
sheets-example-how = Fill in a table like this one, save it as CSV, and load it here.
sheets-example-download = Download this example
sheets-read-as = Or say which language it was saved in:
sheets-read-western = Western European
sheets-read-hebrew = Hebrew
sheets-read-mac = Western European, on a Mac

## Fairness

fairness-counts-by-face = Give the counts by face, as in { $example }.
fairness-count-wrong = The count of { $typed } must be a whole number from 0 to { $most }, in digits only.
fairness-nameless = { $kind ->
    [hand] entered by hand
    [d4] four-sided die
   *[other] unnamed
}
fairness-counted-by-hand = counted by hand
fairness-untested = Too few spins to tell. A first test needs { $test }, and calling a dreidel fair takes { $clear }.
fairness-not-yet = Too few spins to tell. Nothing looks wrong so far, but a mild bias could still hide: spin it { $more } more { $more ->
    [one] time
   *[other] times
}.
fairness-biased = Not fair: { $extremes }. A fair dreidel is this uneven { $often }.
fairness-suspect = Perhaps not fair: { $extremes }. A fair dreidel is this uneven { $often }, so spin some more to be sure.
fairness-fair = Fair, as far as { NUMBER($spins, useGrouping: 1) } spins can show: the faces differ no more than chance makes them.
fairness-extremes = { $most } came up in { $high } of spins and { $least } in { $low }, where 25% is fair
fairness-hardly-ever = less than once in a million tries
fairness-once-in = about once in { NUMBER($tries, useGrouping: 1) } tries
fairness-pooled = { $finding } { fairness-pooled-note }
fairness-pooled-note = These spins are pooled: they may be of several dreidels, and many even spins can hide a lopsided one. To judge one dreidel, test it by name.
fairness-summary-too-few = It is too soon to say. A lopsided dreidel often shows within 100 spins, and calling one fair takes { $more } more.
fairness-summary-fair = Every letter comes up about as often as the others.
fairness-summary-even = Taken together, the letters come up about evenly.
fairness-summary-biased = { $lean } That is too far off to be luck.
fairness-summary-suspect = { $lean } That could still be luck, so spin some more.
fairness-lean = { face-name-capital } comes up too { $way ->
    [seldom] seldom
   *[often] often
}: { $count } in { $spins } spins, where a fair dreidel gives about { $fair }.
fairness-title = Is my dreidel fair?
fairness-verdict = { $verdict ->
    [fair] Looks fair
    [suspect] Maybe not fair
    [biased] Not fair
   *[too_few] Too few spins
}
fairness-verdict-pooled = { $verdict ->
    [fair] Even overall
    [suspect] Maybe uneven
    [biased] Uneven
   *[too_few] Too few spins
}
fairness-tag-pooled = pooled
fairness-tag-simulated = simulated
fairness-details = The statistics
fairness-chart-key = The dashed line is where a fair dreidel would be.
fairness-interval = { $share }, and with 95% confidence between { $low } and { $high }
fairness-spins = { $spins ->
    [one] 1 spin
   *[other] { NUMBER($spins, useGrouping: 1) } spins
}
fairness-corrected = { $count } corrected
fairness-none = No spins yet. Test a dreidel, or play a game.
fairness-test = Test a dreidel
fairness-test-how = Give it a name, and spin only that one. Use the same name another day to add to its count.
fairness-test-puts-away = The game on the table is put away, and can be resumed from Past games.
fairness-test-name = The dreidel's name
fairness-test-example = the wooden one
fairness-test-start = Start the test
fairness-by-hand = Test counts that you kept by hand
fairness-by-hand-submit = Test them
fairness-button = Is it fair?
fairness-longest = Longest spins
longest-none = No timed spins yet. A camera or a spinner times each one.
longest-free-spin = A free spin
longest-rpm = { $rpm } rpm
longest-simulated = Show the simulated dreidel's instead

## A game's options in set-up

options-none = This one has none.
options-reset = Back to the suggested rules

## The letters

page-face = { $face ->
    [nun] Nun
    [gimel] Gimel
    [hey] Hey
    [pey] Pey
   *[shin] Shin
}
page-face-word = { $face ->
    [nun] nischt, “nothing”
    [gimel] gantz, “all”
    [hey] halb, “half”
    [pey] po, “here”
   *[shin] shtel, “put in”
}
page-not-sure = Not sure
page-tile-awaited = still to spin
page-tile-unsure = unsure

## The page and its link to the table

page-title = Dreidel Table
page-language-name = { $language ->
    [he] עברית
   *[en] English
}
page-waiting = Waiting for the table…
page-one-moment = One moment…
page-setting-up = { the-leader } is setting up a game.
page-link-refused = This link does not open the table. Scan the QR code on the table's screen.
page-cannot-show = This page cannot show the table just now. It keeps trying.
page-lost = Lost the table. This page catches up by itself when it is back.
page-lost-broker = Lost the table. { $why } Still trying.
page-broker-unreachable = Its broker cannot be reached.
page-lost-rules = Lost the table. Its rules service does not answer; spins are kept until it does.
page-offline = There is no link to the table, so that was not sent. Try again when it is back.
page-no-answer = The table did not answer. Look whether it went through before you try again.
page-too-long = That is too long to send.
page-file-too-large = { $name } is larger than { $kilobytes } kB, which is too large for a character file.
page-close = Close
page-menu = Menu
page-results = Results
page-sound = Sound
page-voice = Read aloud
page-voice-on = The table now speaks.
page-no-voice = This browser has no English voice. Add one in the device's settings for speech.
page-full-screen = Full screen
page-devices = Devices
page-device-kind = { $kind ->
    [camera] Camera
    [spinner] Spinner
    [sim] Simulated dreidel
   *[other] { $kind }
}
page-device-state = { $state ->
    [online] online
    [warned] needs a look
    [starting] starting
    [finished] finished
   *[offline] offline
}
page-no-daemon = No host daemon

## The table

page-the-table = The table
page-players = Players
page-act-for = Act for { $name }
page-foe = Foe
page-out = Out
page-slain = Slain
page-gm = GM
page-round = { $rounds ->
    [0] Round { $round }
   *[other] Round { $round } of { $rounds }
}
page-tie-break = Tie-break
page-stakes = ante { $ante } · { -shin } { $shin }
page-ready = Ready to spin
page-spinning = Spinning…
page-spun-by = { $name } spins
page-spun-for = { $rpm ->
    [0] It spun for { $seconds } seconds.
   *[other] It spun for { $seconds } seconds, at { $rpm } rpm.
}
page-coin-word = { $coins ->
    [one] coin
   *[other] coins
}
page-pot-holds = The pot: { counted-coins }
page-spins = { counted-spins }
page-game-over = Game over
page-wins = { $name } wins!
page-the-end = The end
page-house-rules = House rules
page-story = The story so far
page-story-is-cut = These are the last { $lines } lines. “Read it all” has the rest.
page-read-all = Read it all
page-whole-story = The whole story
page-read-on = Read on

## Spins by hand, and those that wait for a person

page-spin = Spin
page-tap-letter = Tap the letter that came up
page-tap-number = Tap the number that came up
page-by-hand = Spin any dreidel, and tap the letter that came up, on this screen or the player's own phone.
page-what-do-you-have = What do you have?
page-a-dreidel = A dreidel
page-a-die = A four-sided die
page-pey = Our dreidels are Israeli
page-pey-help = Every screen shows pey in place of shin.
page-which-letter = Which letter is it?
page-unsure = That spin could not be read for sure.
page-will-settle = { the-leader } will settle it.
page-more-waiting = { $spins ->
    [one] 1 more spin waiting.
   *[other] { $spins } more spins waiting.
}
page-name-letter = Name the letter
page-camera-saw = What the camera saw
page-drop-spin = Don't count it
page-drop-all = Drop all { $waiting }
page-late-spin = A late spin
page-came-late = This spin came in after the table had moved on.
page-count-now = Count it now
page-count-as = Count it as
page-correct = Correct a spin
page-correct-help = What did it really show? All that followed is played again.
page-right-letter = The right letter
page-which-spin = Which spin? The newest is first.
page-nothing-to-correct = There is no spin to correct yet.

## Running the table

page-controls = { the-leader }'s controls
page-undo = Undo
page-skip-turn = Skip turn
page-skip-this-turn = Skip this turn
page-pause = Pause
page-carry-on = Carry on
page-play-on = Carry on this game
page-end-game = End the game
page-new-game = New game
page-this-game = This game
page-records = Records
page-camera-and-dreidel = Camera and dreidel
page-fairness = Is my dreidel fair?
page-longest-spins = Longest spins
page-players-and-coins = Players and coins
page-someone-joins = Someone joins
page-name = Name
page-add-the-player = Add the player
page-manage = Manage
page-manage-name = Manage { $name }
page-rulings = { the-leader }'s rulings
page-coins-now = Coins now
page-set-count = Set the count
page-remove-from-game = Remove from the game
page-after-recount = After a recount
page-in-the-pot = In the pot
page-gms-coins = The GM's

## Phones and seats

page-phones = Phones
page-phones-and-screens = Phones and screens
page-let-phones-in = Let phones in
page-lan-help = Anyone on this network who has the code can play. Only { leader-word } sees the camera.
page-lan-only-local = This switch works only on the table's own computer.
page-no-network = This computer is on no network. Connect it to the Wi-Fi.
page-code-for = The code for
page-link-name = { $link ->
    [tv] A second screen
    [gm] { the-leader }
   *[join] Players
}
page-qr-code = QR code: { page-link-name }
page-link-help = { $link ->
    [tv] It shows the table, with no controls and no camera pictures.
    [gm] This one has every control, and the camera. Keep it to yourself.
    [public] Scan this with any phone, or send the link.
   *[join] Scan this with a phone on the same Wi-Fi.
}
page-another-address = If it does not open, try another address
page-renew = { $link ->
    [tv] Make a new code for screens
    [overlay] Make a new overlay link
   *[join] Make a new players' code
}
page-renew-question = { $link ->
    [players] Shut out every phone?
   *[other] Stop the old link?
}
page-renewed = Only the new link works now.
page-open-tv = For a TV plugged into this computer, open the table with no controls.
page-overlay = An overlay for a stream
page-overlay-help = Add this link to OBS as a browser source. It shows the last spin and the coins on a clear background.
page-own-taps = Players tap their own letters
page-own-taps-help = Until you choose, this is on when no camera or spinner reads the dreidel.
page-held-seats = Seats that phones hold
page-away = away
page-free-seat = Free the seat
page-free-seat-of = Free the seat of { $name }
page-join-code = QR code to join the table
page-scan-to-play = Scan to play on your phone
page-take-a-seat = Take a seat
page-who-are-you = Who are you?
page-your-name = Your name
page-join = Join
page-join-as = Join as { $name }
page-seat-taken = on another phone
page-my-seats = Seats on this phone
page-several-seats = One phone can hold several seats, such as those of small children.
page-another-name = Another name
page-leave-seat = Give up
page-leave-seat-of = Give up the seat of { $name }
page-welcome = Welcome, { $names }!
page-guests = Who has come
page-your-spin = Your spin!
page-spin-of = { $name }'s spin
page-your-character = Your character
page-character-of = { $name }'s character
page-make-your-character = Make your character
page-edit-character = Change the character
page-character-saved = The character is saved.

## Set-up

page-game = Game
page-choose-game = Choose a game
page-who-plays = Who is playing?
page-how-spin = How will you spin?
page-anyone-spins = Anyone. Just spin, and every spin is counted.
page-player-number = Player { $number }
page-remove-player-number = Remove player { $number }
page-add-a-player = Add a player
page-names-help = They spin in this order. You can paste a list of names.
page-invite = Let guests join by phone
page-start = Start the game
page-try-it = Try it with a ready-made party
page-back-to-game = Back to the game
page-make-character = Make a character
page-new-character = A new character
page-character-name = Character's name
page-save-character = Save the character
page-no-character-yet = No character yet. It can be made on a phone.
page-by-name = Or only names
page-add = Add
page-add-name = Add { $name }
page-edit-name = Edit { $name }
page-remove-name = Remove { $name }
page-ready-made = Ready-made
page-saved-and-ready = Saved and ready-made
page-forget = Forget
page-forget-question = Forget for good?

## The role-playing game

page-qualities = Qualities. A rating is how many spins you may take with it.
page-quality-number = Quality { $number }
page-rating-number = Rating { $number }
page-remove-quality = Remove quality { $number }
page-quality-example = { $number ->
    [1] climbs well
    [2] can talk to animals
    [3] never gives up
   *[other] knows old maps
}
page-add-quality = Add a quality
page-points-left = { $points ->
    [one] 1 point left
   *[other] { $points } points left
}
page-points-over = { $points ->
    [one] 1 point too many
   *[other] { $points } points too many
}
page-edit-qualities = Edit qualities
page-save-qualities = Save qualities
page-qualities-changed = The qualities are changed.
page-no-qualities = { $name } has no qualities yet.
page-what-do-you-do = What do you do?
page-say-what-you-try = Say what you try and which quality helps. Then spin.
page-declare-action = Declare an action
page-declare = Declare
page-declares = { $name } declares
page-quality-used = Quality: { $quality }
page-who-acts = Who acts?
page-nobody-can-declare = Nobody can declare an action now.
page-what-do-you-try = What do you try?
page-action-example = scale the wall
page-which-quality = Which quality helps?
page-how-many-spins = How many spins? The best one counts.
page-at-risk = { counted-coins } at risk
page-wait-for-action = You can declare when the action of { $name } is over.
page-wait-for-pause = You can declare when the game goes on.
page-cancel-action = Cancel the action
page-out-of-story = Out of the story, until someone donates or gives a coin.
page-narrate = Narrate
page-tell-what-happens = Tell what happens
page-what-happens = What happens?
page-write-as = Write it as
page-narration-kind = { $kind ->
    [penalty] Penalty
    [bonus] Bonus
    [out] Why someone is out
   *[narration] Narration
}
page-who = Who
page-told-by = Told by
page-the-leader = { the-leader }
page-add-to-story = Add to the story
page-telling-passed = The story has moved on. Your words are kept here for your next hey or gimel.
page-discard-words = Throw them away
page-gifts = Gifts
page-give-gifts = Give gifts
page-gifts-from = Gifts from { $name }
page-gifts-over = The time for gifts is over.
page-give = Give { $coins }
page-give-to = Give { $coins } to { $name }
page-in-hand = { counted-coins } in hand
page-had-the-most = has had the most
page-may-give-gifts = May still give gifts
page-may-still-give = { $name } may still give gifts. Declaring ends that.
page-donate = Donate
page-donate-coins = Donate coins
page-donate-to-bring-back = Donate coins to bring someone back
page-who-donates = Who donates?
page-nobody-can-donate = Nobody can afford a donation.
page-to = To
page-choose = Choose…
page-name-out = { $name } (out)
page-coins = Coins
page-donation-cost = It costs as much again, paid to the GM. The most that can be afforded is { $most }.
page-feed-pot = Feed the pot
page-put-them-in = Put them in

## Past games and the season

page-past-games = Past games
page-no-games = No games here yet.
page-on-the-table = On the table
page-won = { $name } won
page-ended = ended
page-unfinished = unfinished
page-read = Read
page-resume = Resume
page-export = Export
page-delete = Delete
page-delete-question = Delete for good?
page-newer-games = Newer games
page-older-games = Older games
page-keep-story = Keep the story
page-keep-story-help = Every game is kept under Past games. These make a copy to read, print or send.
page-export-as = { $format ->
    [markdown] Story as Markdown
    [csv] Spins as CSV
    [json] Spins as JSON
   *[html] Story as a web page
}
page-season = Eight nights
page-season-so-far = The season so far
page-season-empty = No game has been played this season.
page-night = { $night ->
    [1] First night
    [2] Second night
    [3] Third night
    [4] Fourth night
    [5] Fifth night
    [6] Sixth night
    [7] Seventh night
   *[8] Eighth night
}
page-first-night = First night: { $date }
page-year = Year
page-games = { $games ->
    [one] 1 game
   *[other] { $games } games
}
page-wins-column = Wins
page-gimels-column = Gimels
page-longest-column = Longest spin
page-seconds = { $seconds } s

## The paper dreidel

page-paper = A paper dreidel
page-print = Print
page-paper-pey = Israeli, with pey in place of shin
page-paper-needs = You need card or thick paper, scissors, glue, and a short pencil or a stick about 9 cm long.
page-paper-drawing = Four square walls with letters, four triangles for the point, and a lid
page-paper-step = { $step ->
    [1] Cut around the solid line, and slit the small cross in the lid.
    [2] Fold every dotted line away from you, so that the letters face out.
    [3] Glue the side tab inside to make a square tube, and the four small tabs inside to make the point.
    [4] Glue the lid shut.
   *[5] Push the pencil down through the cross until its tip just shows at the point. Fix it with glue or tape.
}
page-paper-spin = Spin it by the pencil. The letter that faces up when it has fallen is the one that counts.

## Who is let in

web-closed-to-phones = This table is not open to other devices. Switch on "Let phones in" on its own computer.
web-unknown-name = This table does not answer under that name. Use its address, or start it with --public-url.
web-other-site = Another web site may not use this table.
web-too-many-guesses = Too many wrong links were tried. Wait a moment.
web-too-fast = That was too much at once. Wait a moment and try again.
web-no-uploads = The page takes no uploads or forms.
web-no-such-page = There is no such page.
web-unknown-kind = The page's server does not know that kind of message.
web-too-late = That took too long to reach the table. Look whether it went through before you try again.
web-gm-only = Only the GM can do that.
web-switch-only-here = The switch for phones works only on the table's own computer.
web-address-only-here = An address can be added only on the table's own computer.
web-holds-until-restart = That holds only until the next start. { $why }
web-delete-for-new-links = Delete it to get new links to the page.

## Seats

web-take-a-seat = Pick your character first.
web-not-your-seat = You can only act for your own character.
web-not-your-spin = It is not your spin.
web-which-seat = This phone holds several seats. Choose one.
web-no-such-seat = That player is not in this game.
web-seat-taken = Another phone has the seat of { $name }. Choose another name, or ask whoever runs the table to free it.
web-too-many-seats = One phone can hold at most { $most } seats.
web-table-full = Every seat is taken.
web-character-too-long = That character is too long.

## A browser's camera

web-camera-of-computer = This computer's camera
web-camera-of-phone = Phone camera
web-camera-of-players = Camera of { $names }
web-camera-not-invited = This link no longer opens the camera. Scan the code on the table's screen again.
web-camera-in-another-tab = The camera is on in another tab of this browser.
web-camera-stopped = This camera was switched off, since another way to spin was chosen.
web-camera-no-daemon = Nothing at the table can read pictures now: its host daemon is not running.
web-too-many-cameras = A table takes at most { $most } cameras from browsers.
web-frame-not-jpeg = A frame must be a JPEG picture.
web-frame-too-large = A frame may have at most { $kilobytes } kB, and { $pixels } pixels a side.
web-frame-too-slow = The frame did not arrive in time.
web-frames-too-fast = A camera may send at most { $most } frames a second.
web-camera-out-of-reach = The phone or browser is out of reach. Wake it, keep its camera page open, and check the Wi-Fi.
web-camera-hidden = Its screen is locked, or its camera page is out of sight. Open that page again.
web-camera-interrupted = A call or another app has taken the camera. It comes back when that ends.
web-camera-turned = The phone was turned. Set it down again.
web-camera-unavailable = The browser cannot open the camera. Look at its screen.

## The camera's page

web-camera-title = Dreidel camera
web-camera-start = Start the camera
web-camera-stop = Stop
web-camera-switch = Use another camera
web-camera-try-again = Try again
web-camera-starting = Starting the camera. If the browser asks, allow it.
web-camera-ready = Ready. Spin the dreidel in the picture.
web-camera-spinning = Spinning
web-camera-picture = The camera's picture
web-camera-counts-for = Spins here count only for { $names }.
web-camera-place-phone = Prop the phone on a glass or some books, about a forearm above the table, and tip it down. Keep this page open.
web-camera-place-laptop = Tip the lid towards you until the picture shows the table, and spin there. A laptop that stands on some books reads better.
web-camera-may-sleep = This browser cannot keep the screen on. Switch off the phone's automatic lock.
web-camera-private = Pictures go to the table's computer, where only whoever runs the table sees them. None is saved.
web-camera-denied = This page may not use the camera. Allow it in the site's settings, beside the address, and try again.
web-camera-none = This device has no camera.
web-camera-in-use = The camera does not open. Close any call or app that is using it.
web-camera-needs-https = A browser gives its camera only to a secure page. Scan the camera's code on the table's screen.
web-camera-lost-table = The table is out of reach. Check the Wi-Fi. This page keeps trying.
web-seat-camera = Read my spins with this phone's camera

## Inviting a phone to be the camera

web-invite-allow = Let a phone be the camera
web-invite-code = QR code that makes a phone the camera
web-invite-scan = Scan this with a phone on the same Wi-Fi, and allow its camera.
web-invite-scan-anywhere = Scan this with a phone, and allow its camera.
web-invite-no-network = This computer is on no network. Connect it to the Wi-Fi.
web-invite-other-address = If it does not open, try another address
web-invite-renew = Make a new camera code
web-invite-renew-question = Stop the phones that have this one?
web-invite-renewed = A phone needs the new code now.
web-warning-comes = The phone will warn you first, because the table's computer makes its own certificate. That is expected.
web-warning-iphone = iPhone
web-warning-iphone-title = This Connection Is Not Private
web-warning-iphone-taps = Tap “Show Details”, then “visit this website”, then “Visit Website”.
web-warning-android = Android
web-warning-android-title = Your connection is not private
web-warning-android-taps = Tap “Advanced”, then “Proceed”.

## The overlay for a stream

web-overlay-last-spin = The last spin
web-overlay-coins = Coins
web-overlay-pot = Pot
web-overlay-gm = GM
web-overlay-refused = This link no longer opens the table. Copy the overlay's link again.

## The data folder

storage-cannot-write = Cannot write to { $path }: { $cause }.
storage-cannot-read = Cannot read { $path }: { $cause }.
storage-full = the disk is full. Free some space
storage-read-only = writing there is not allowed. Make the folder writable, or choose another with --data
storage-failing = the disk is full or failing. Free some space, or choose another folder with --data
storage-busy = another program is writing to it. Close that program
storage-file-in-the-way = a file stands where a folder should be. Choose another folder with --data
storage-newer = { $path } was written by a newer Dreidel Table (format { $found }; this one knows up to { $known }), and is left as it is. Upgrade, or choose another folder with --data.
storage-damaged = { $path } is damaged ({ $detail }), and is left as it is. { $cure }
storage-emptied = { $path } has been emptied, so all that it held is gone and it starts afresh. If you have a copy, stop the table and put that back.
storage-restore = Put back a copy of it, or move it away to start afresh.

## No answer

no-answer-from-rules = The rules service of table '{ $table }' does not answer. Is it running?
no-answer-from-host = The host daemon of table '{ $table }' does not answer. Is it running?
no-answer-from-broker = { $why }

## The host daemon

device-busy = Too many requests are waiting. Try again in a moment.
device-request-failed = The request failed unexpectedly. The daemon's log has the details.
device-which-host = This table has several host daemons. Say which one with 'host'.
source-choice-wrong = { $why }
source-watches-unknown = 'watches' names '{ $source }', which was not given to { $flag }. Write it as CAMERA=SPINNER, each exactly as it was given.
source-failed = It failed unexpectedly ({ $error }).
source-too-many = Choose at most { $most } cameras and spinners.
source-unknown = There is no such source. There are: { $names }.
source-none-chosen = There is no such source. None is chosen.
source-not-a-device = '{ $source }' is not among this machine's devices. Unless it is added on the page at that machine, a file or a URL can only be given when starting, with { $flag }.
source-too-many-attached = The table already has { $most } phones and browsers as cameras. Close one of them.
spin-no-picture = There is no picture of that spin.
simulator-finished = The simulator has come to the end of its script.
simulator-busy = The simulator already has { $most } spins to make.
address-no-stream = That is not a stream's address. Copy all of it from the camera's app: it starts with http:// or rtsp://.
address-no-port = That is not a serial port. Write it as COM3, /dev/ttyUSB0, socket://HOST:PORT or ble://NAME.
address-too-many = { $most } addresses have been added already. Remove one first.

## Test spins

paused-for-test = The game waits while the table is set up. Spins are only tests.
prompt-testing = The game waits while the table is set up.
because-testing = it was a test spin
not-testing = The game was not paused for a test.

## The page: cameras and spinners

devices-title = Camera and dreidel
devices-how = How to spin
devices-way = { $way ->
    [camera] Camera
    [phone] A phone
    [own] This computer's camera
    [spinner] Spinner
    [tap] Tap the letter
   *[sim] Simulated
}
devices-way-help = { $way ->
    [camera] A webcam or a stream
    [phone] Scan a code, and prop it up
    [own] The browser asks first
    [spinner] A dreidel with a sensor
    [tap] No camera needed
   *[sim] A dreidel on the screen
}
devices-pick-one = Pick one, and try a test spin. You can always tap the letter by hand.
devices-which-computer = On which computer?
devices-no-daemon = No host daemon is running, so there is no camera, spinner or simulated dreidel.
devices-no-dreidel = No dreidel?
devices-paper = Print and fold a paper one.
devices-which = { $kind ->
    [camera] Which camera?
   *[spinner] Which spinner?
}
devices-no-camera = No camera was found. Plug one in, or use a phone.
devices-use-phone = Use a phone as the camera
devices-another-phone = Show the code again
devices-look-again = Look again
devices-any-spinner = Any, on USB or Bluetooth
devices-add-address = { $kind ->
    [camera] Add a stream's address
   *[spinner] Add a serial port
}
devices-address = { $kind ->
    [camera] The stream's address
   *[spinner] The serial port
}
devices-add = Add
devices-remove = Remove
devices-remove-question = Remove it for good?
devices-trouble-reading = Trouble reading it?
devices-camera-help = Raise the camera and tip it down at the table, with a lamp on and the dreidel large and sharp.
devices-switch = { $name ->
    [mirror] The picture is mirrored
    [accept_tosses] A toss counts as a spin
   *[weak_spins] A small child's short spin counts
}
devices-also-spinner = Also use a spinner
devices-also-spinner-help = Keep it out of the picture, or its spins count twice.
devices-watches = This camera watches a spinner
devices-watches-help = A spin that both see counts once.
devices-whose = Whose is it?
devices-whose-help = Its spins count only for those who are ticked. With nobody ticked, it is everyone's.
devices-picture = The camera's picture
devices-opening = Opening the camera…
devices-video-ended = The video has ended.
devices-spinning = Spinning
devices-in-view = { $count ->
    [0] No dreidel in view.
   *[other] In view: { $dreidels }.
}
devices-parts = Start each spin in your own part of the picture.
devices-test-spin = Test spin
devices-try-spin = Try a test spin
devices-try-spin-help = Its letter appears here. No coins move.
devices-it-works = { $letter }. It works!
devices-spun-for = It spun for { $seconds } seconds.
devices-test-unsure = It saw the spin, but is not sure of the letter.
devices-try-again = Try again.
devices-teach = Teach it your dreidel
devices-teach-help = For one that is home-made, worn, or has pictures for letters. Show each face a few times.
devices-teach-name = What is it called?
devices-teach-example = the clay one
devices-has-pey = It has pey in place of shin
devices-start-teaching = Start teaching
devices-replace = Replace it
devices-shown = { $shown } of { $needed }
devices-lay-it = Lay it down with { $letter } facing up.
devices-turn-it = Move and turn it, with { $letter } still up.
devices-every-face = That is every face.
devices-lesson-help = Keep other dreidels out of the picture, and take your hand away.
devices-this-is = This is { $letter }
devices-save = Save this dreidel
devices-start-again = Start again
devices-taught-now = The camera knows “{ $name }” now. Spin it before you close this, and its letter shows in the picture.
devices-taught = Taught dreidels
devices-forget = Forget
devices-forget-question = Forget it for good?
devices-camera-gone = That camera is gone.
devices-trouble = Trouble with a device
devices-dead = { $kind ->
    [camera] The camera
    [spinner] The spinner
   *[other] The device
}{ $count ->
    [0] { "" }
   *[other] { " " }of { $names }
} is not working.
devices-dead-help = Until it is back, the letters can be tapped.
devices-no-phone = The phone that should be the camera is not connected.
devices-daemon-gone = The cameras and spinners have stopped.
devices-mend = Set it up

## The camera: advice on the picture

camera-angle = Camera angle: { $degrees }° from straight down
camera-advice-dark = The picture is too dark. Turn on a lamp.
camera-advice-blurred = The picture is blurred. Wipe the lens, or move the camera until the letter is sharp.
camera-advice-far = The dreidel is too small in the picture. Move the camera closer.
camera-advice-glare = Glare hides the top letter. Move the camera so that it does not face the lamp or the window.
camera-advice-slow = Too few pictures arrive, so spins may be missed. Add light, move nearer the Wi-Fi, or close other programs.
camera-advice-low = The camera is too low to see the top letter. Stand it on some books, and tip it further down.

## The camera: a spin with no result

camera-missed-left = The dreidel left the picture. If it falls out of sight, tap the letter or spin again.
camera-missed-covered = A hand covered the dreidel. Tap the letter, or spin again.
camera-missed-caught = The dreidel was stopped before it fell. Spin again.
camera-missed-lost = The camera lost sight of the dreidel. Tap the letter, or spin again.
camera-missed-tossed = That looked like a toss, which does not count. Spin it, or allow tosses in set-up.
camera-missed-weak = That spin was too short to count. Spin again, or allow weak spins in set-up.
camera-missed-shaken = The picture shook too much. Tap the letter, and hold the camera still.
camera-missed-interrupted = The picture stopped during the spin. Tap the letter, or spin again.

## The camera: why a spin is unsure

camera-unsure-letter = The camera could not make out the letter.
camera-unsure-cocked = The dreidel is not lying flat on a side.

## The camera: faults

camera-silent = The camera has stopped sending pictures. Check its cable or its app, and that no other program uses it.
camera-frozen = The camera's picture is frozen. Uncover the lens, or plug the camera in again.
camera-missing = There is no camera { $camera }. Plug it in, or choose one from `dreidel camera list`.
camera-forbidden = You may not use { $device }. Run `sudo usermod -aG video $USER`, then log in again.
camera-closed = Camera { $camera } cannot be opened. Close other programs that use it, and check `dreidel camera list`.
camera-closed-on-mac = { camera-closed } Allow the camera for your terminal in System Settings > Privacy & Security > Camera.
camera-closed-on-windows = { camera-closed } Allow desktop apps to use the camera in Settings > Privacy & security > Camera.
camera-stream-no-ffmpeg = A stream cannot be opened on an Intel Mac. Use a phone, or this computer's camera, from the page.
camera-stream-failed = No video comes from { $address }. { $cause }
camera-stream-address = That is not a whole address. Write it like http://192.168.1.20:8080/video.
camera-stream-name = No device has that name. Check its spelling, or use its numeric address.
camera-stream-unreachable = It does not answer. Check that the camera is on, and on the same network.
camera-stream-port = That port is closed. Start the camera's app, and check the port's number.
camera-stream-password = The user name or password is wrong or missing. Put USER:PASSWORD@ after the ://.
camera-stream-path = The camera has no stream at that path. Check the end of the address in its app.
camera-stream-page = That is a web page. Open it in a browser, and copy the address of the video in it.
camera-stream-still = That is a still picture. Use the address of the camera's video, such as /video or /stream.
camera-stream-status = The camera answers with error { $status }. Close other viewers, or restart it.
camera-stream-unknown = Check the address, the password and that the app is running.

## The camera: teaching

camera-no-picture = The camera has no picture at the moment.
camera-bad-name = Give the dreidel a name of 1 to { $most } letters.
camera-name-taken = A dreidel called '{ $name }' is taught already. Replace it, or choose another name.
camera-nothing-shown = No face of '{ $name }' has been shown yet.
camera-lesson-none = No dreidel is in view. Lay it on the table, and take your hand away.
camera-lesson-upright = The dreidel is not lying on a side. Lay it down, and take your hand away.
camera-lesson-several = { $count } dreidels, or things like one, are in view. Leave only the one to teach.
camera-lesson-fourth = A dreidel has shin or pey, not both. Start again to change which.
camera-lesson-same = That looks just like the side shown as { $shown }. Turn { $wanted } upwards.
camera-lesson-unfinished = Each face must be shown { $times } times. Still to show: { JOIN($faces, by: ", ") }.
camera-not-taught =
    No taught dreidel is called '{ $name }'. Taught so far: { $count ->
        [0] none
       *[other] { $known }
    }.

## Samples: why a board's lines or a trace cannot be used. Each follows a colon, and has no full stop.

samples-sensor-missing =
    { $sensor ->
        [a] acceleration is missing from "{ $line }"
       *[g] rotation is missing from "{ $line }"
    }. Each sample needs the three axes of both the accelerometer and the gyro
samples-column-missing = its header "{ $line }" has no column { $column }. The usual header is { $header }
samples-header-unknown = its header "{ $line }" is not understood. Name the columns as in { $header }
samples-unit-unknown = the unit of its column "{ $column }" is not known. Use g, mg or m/s², and °/s or rad/s
samples-no-order = "{ $line }" does not say which number is which. Print a header such as { $header }, or only those columns
samples-unfit = "{ $line }" does not have one plain number for each column
samples-decimal-commas = "{ $line }" seems to have decimal commas. The columns must then be separated by semicolons or tabs
samples-no-time = it has no column for the time. Add one, such as t_s or t_ms
samples-time-not-rising = its times do not rise from line to line. Keep the rows in order. If the first column is not the time, name the columns in a header
samples-time-counts = its time goes up by 1 on each line, as a line number does. If it is in milliseconds, name the column t_ms
samples-time-unit = its time goes up by { $step } a line, which does not fit the unit in the header. Under t_s it must be in seconds; otherwise name it t_ms or t_us
samples-too-slow = it gives { $rate } samples a second, and 50 to 500 are needed. Shorten the delay in its loop, and print less or at a higher baud rate
samples-pull =
    at rest it shows a pull of { $pull }, { $stated ->
        [1] which is not gravity in the unit that it names. Under ax_g acceleration must be in g; otherwise name the right unit, or none
       *[0] which is not gravity in any unit. Print acceleration with gravity left in, and before rotation or under a header
    }
samples-never-still = it never lies still, so its units cannot be worked out. Let it rest for a second, or name the units in a header
samples-rotation-unit =
    its rotation does not fit the unit that it names: by how far gravity turns, it is in { $looks ->
        [radians] rad/s
        [degrees] °/s
       *[counts] raw counts
    }. Name the right unit, or none
samples-rotation-unknown = its rotation is too fast for the unit that it names, and for °/s and rad/s. Print it in °/s
samples-gyro-dead = it moves, but its rotation never changes. It needs a gyro that is switched on
samples-narrow-range = its gyro stops at { $dps }°/s, too narrow a range to tell a spin from a hand. Set it to ±2000°/s
samples-frozen = its sensor is frozen: every sample is "{ $line }". Check the wiring, wake the sensor in the sketch, and reset the board

board-traceback = its program stopped with "{ $line }". Mend that, and reset the board. An OSError usually means the sensor's wiring or I²C address
board-no-sensor = it says "{ $line }". Check the sensor's wiring, power and I²C address, and reset the board
board-boot-loop = it keeps restarting, with "{ $line }". Try another cable or power supply, and flash it again
board-prompt = it waits at Python's prompt, so no program is running. Save yours as main.py or code.py, or run `dreidel spinner install`
board-baud-rate = what it sends is unreadable. If its baud rate is not { $baud }, give it after the port, as in PORT@9600
board-other-text = it says "{ $line }", but gives no samples. Have it print lines of { $header }

## Traces

trace-unreadable = Cannot read { $path } as a sensor trace: { $why }.
trace-too-large = it is larger than { $megabytes } MB. Cut it into parts
trace-spreadsheet = it is a spreadsheet's own file. Save it as CSV
trace-newer = it is in format { $version }, from a newer Dreidel Table. Upgrade
trace-calibration = its '# calibration' line does not give four distinct sides
trace-empty = it has no samples. Each line should hold { $header }
trace-lines = line { $number } and { $more } more are no samples: { $why }
trace-exists = { $path } is there already. Choose another name.
trace-unwritable = Cannot write to { $path }: { $cause }.

## Ports

port-cannot-open = Cannot open { $port }: { $why }.
port-unplugged = The board that was on { $port } is unplugged. Plug it in again.
port-no-such-board = no such board is plugged in. Check the cable
port-no-answer = nothing answers there. Check the address, and that the other end is running
port-bad-url = it is not a URL that can be used. Examples: socket://HOST:PORT, rfc2217://HOST:PORT, ble://NAME
port-busy = it is busy. Close what is using it: a serial monitor, Thonny, Mu, or another `dreidel` command
port-forbidden = permission is denied. Give your account the right to use it
port-forbidden-linux = permission is denied. Run `sudo usermod -aG { $group } $USER`, then log out and in again
port-missing =
    there is no such port. Plug the board in, with a cable that carries data, or use --serial auto (USB ports here: { $count ->
        [0] none
       *[other] { JOIN($ports, by: ", ") }
    })
port-is-a-file = it is not a serial port. To read a saved trace, use `dreidel read`

bluetooth-trouble = { $why }.
bluetooth-forbidden = macOS does not let this terminal use Bluetooth. Add it under System Settings, Privacy & Security, Bluetooth, and start again
bluetooth-no-answer = Bluetooth does not answer. Bring the spinner nearer, or turn Bluetooth off and on
bluetooth-failed = Bluetooth cannot be used ({ $detail }). Turn it on, and let this program use it
bluetooth-out-of-reach = it is not in reach. Bring it near, charge it, and disconnect it from anything else
bluetooth-lost = the Bluetooth link was lost
bluetooth-no-uart = it has no Nordic UART service

## A spinner

spinner-none-found = No spinner was found. Plug it in, or bring it near with Bluetooth on. A new board needs `dreidel spinner install` first; any other board needs its port to be named.
spinner-unusable = { $name } cannot be used: { $why }.
spinner-protocol = it speaks protocol { $found }, and this program { $known }. Upgrade Dreidel Table, or give it this version's firmware with `dreidel spinner install`
spinner-stopped = { $name } has stopped answering. Check its battery, its cable and the distance.
spinner-says-nothing = { $name } is open, but says nothing. Check that it is the right port; a new spinner needs `dreidel spinner install` and a reset.
spinner-link-lost = The link to { $name } was lost: it was unplugged, reset or carried out of reach.
spinner-sensor-dead = The motion sensor of { $name } does not answer. Reset the board.
spinner-not-connected = That spinner is not connected.
spinner-not-simulated = This spinner is a real one. Spin it by hand.
spinner-which = There are several spinners. Say which one with 'spinner': { OR($identities) }.
spinner-bad-name = A name has 1 to { $most } printable characters.
spinner-profile-cure = Delete it, then name or calibrate anew.
spinner-named-advice = { $name }: { $advice }
spinner-advice-battery = The spinner's battery is low. Charge it by USB.
spinner-advice-calibrate = The spinner is not calibrated, so it cannot tell the letters. Calibrate it in set-up.
spinner-advice-newer = The spinner's calibration is from newer firmware. Upgrade, and run `dreidel spinner install`.
spinner-advice-lost =
    The spinner forgot its { $count ->
        [one] oldest spin
       *[other] { $count } oldest spins
    } while no table was listening.
spinner-unsure-uncalibrated = The spinner is not calibrated yet.

calibration-same-side = That is the side that was up for { face-name }. Turn the dreidel.
calibration-refused =
    The calibration is unchanged: { $cause ->
        [letters] it needs nun, gimel, hey, and shin or pey
        [weight] with { $faces } up the sensor did not read 1 g. Lay the dreidel on the table, and let go
        [same] { $faces } were the same side. Turn the dreidel each time
        [shape] those were not the four sides of a dreidel. Lay it on its side each time, on a level table
        [restless] the dreidel never lay still. Put it on a firm table, and let go
        [unfinished] not all four faces were shown
        [radius] the radius must be 0 to 20 mm
        [newer] the spinner holds a calibration from newer firmware. Upgrade Dreidel Table and install its firmware
        [flash] the spinner could not write to its flash. Reset it, and try again
       *[other] the spinner says '{ $why }'
    }.

## A spinner on the page

spinner-simulated = A simulated spinner
spinner-battery =
    Battery { $battery }%{ $charging ->
        [1] , charging
       *[0] {""}
    }
spinner-standard-mounting = Until it is calibrated, +x, +y, −x and −y count as nun, gimel, hey and { -shin }.
spinner-calibrate = Calibrate
spinner-calibrate-it = Calibrate the spinner
spinner-rename = Rename
spinner-name = What is it called?
spinner-save-name = Save the name
spinner-cancel = Cancel
spinner-has-pey = It has pey in place of shin
spinner-lay-it = Lay it down with { $letter } facing up.
spinner-calibrate-help = Use a level table, let go of it, and let no cable lift it.
spinner-turns-itself = The simulated spinner turns over by itself.
spinner-this-is = This is { $letter }
spinner-measuring = Keep it still…
spinner-face-done = done
spinner-calibrated = { $name } is calibrated. Give it a test spin.
