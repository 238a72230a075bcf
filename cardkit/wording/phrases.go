package wording

import (
	"slices"
	"strings"
	"sync"
)

// phraseTable maps printed phrases to their cues. At each word the first row that matches is taken, and its words are
// used up. `a|b` is either word, `_` is any, `...` is a few within the clause, and those after `/` are only looked at.
//
// A cue marked `?` is needed once however often it is printed, since a tree says it once and then refers back.
// One marked `~` is not needed at all: it only allows a node (see warrants).
const phraseTable = `
: > :
when you do > trigger, reflexive
when|whenever > trigger
at the beginning of the next end step > trigger, ?end step, ?next
at the beginning of the next > trigger, ?next
at the beginning of your next upkeep > trigger, ?next, your step, you, ?upkeep
at the beginning of your next end step > trigger, ?next, your step, you, ?end step
at the beginning of combat on your turn > trigger, ?beginning of combat, your step, you, ?at
at the beginning of combat > trigger, ?beginning of combat, ?at
at the beginning of each combat > trigger, ?beginning of combat, ?at
at the beginning of this turn > ?this turn
at the beginning > trigger, ?at
at end of combat > trigger, ?end of combat, ?at
for the rest of the game > ~rest of the game
choose one or both > choose one, 2
choose one or more - > choose one, ~any count
choose one - > choose one
choose / _ - > choose one
• > mode

~ power and toughness are > ?power and toughness, defines, ~is
~ power|toughness is > ?power and toughness, defines, ~is
this ability has > ?this ability, ~has
activated ability|abilities > ?activated ability, ~ability, ~activate
than|with this _ >
named ~ > ?named
any target > target, ?any target
any other target > target, ?any target, another
choose new targets > new targets
single target > ~its targets
for each target beyond the first > target count
change the target > change target
could target > ~could target
the|each target >
that targets only > ?targets only
copy targets > ?copy
that targets > ?its targets
becomes the target > becomes target
targets > target, ~any target
target / opponent|player > target
target > target
up to > up to
any number > ?any number
any amount of mana > ?any amount, ~{1}
any amount > ?any amount
as many times as you choose > repeating
divided > ?divided
distribute > ?divided, put counters
evenly >

may activate this ability > who may activate
may likewise >
may > may

if you do >
if you don't|can't > ?if not
if you cast this spell > ?if, ~you cast, ~earlier
if you search your library > ~if
if the|that player does >
if the|that player doesn't > ?if not
if they do >
if they don't > ?if not
if able > ?if able
able to block > ?if able, ?blocks
do|does so >
if > ?if
otherwise > ?if not
you could cast an instant > ~special action
you could activate a mana ability > ~special action, mana speed
you don't control > you don't control
you don't lose this mana as steps and phases end > ?keep mana
you control / enchanted > you control, you, ~gain control
you control / that|the player > you control, you, control player
you control > you control, you
you own > ?you own
you cast > ?you cast, you, ~cast
you spent|looked|reveal > ~spent
you're / dealt > you, ?is dealt
you're > you
you've > you, ~earlier
as you choose >
of your choice > ~choose
your choice of > one of
your opponents > ?opponent
tokens|permanent under your control > you, ~you control, ~token, ~permanent
under your control >
under their control > their control
under its|their owner's|owners' control > ?owner
this card from your graveyard > this, ?graveyard, ~from graveyard
this card is in your graveyard > ?graveyard, ~from graveyard, ~if
discard this card > discard, ?hand, ~from hand
to|into your|their|its _ hand|hands > to hand
to|into your|their hand > to hand, ~your zone
put into a graveyard this way > ?graveyard, ?this way
put onto the battlefield with > ~battlefield
returned to your hand > ?hand
instead of into your|a graveyard > ?instead
put into ... graveyard from the battlefield > ?dies
put into a|your|its|their|an ... graveyard > put into graveyard
into your|their|its ... graveyard > ?to graveyard
into your|their|its ... library|libraries > ?library
on top of your|that|their|its ... library|libraries > to library
on the bottom of your|that|their|its ... library|libraries > to library, bottom
back|top in any order > to library
top / _ card|cards > top
top / card > top
onto|to the battlefield > to battlefield
outside the game > sideboard
your graveyard > your graveyard, you, ~graveyard
begin your turn > turn begins
each of your turns > ~your step
your untap step > ?untap step
your upkeep|upkeeps > your step, you, ?upkeep
your draw step > your step, you, ?draw step
your end step > your step, you, ?end step
your turn > your step, you
your ... main phase > your step, you, ?main phase
your declare attackers step > your step, you, ?declare attackers
until your next turn > until your next turn
you|your > you

opponent|opponents|opponent's|opponents' > ?opponent
defending player > ?defending player
active player > ?active player
chosen player|player's > ~chosen
each player / chooses|may > ?player, ~in turn order
player|players|player's > ?player
they|their|they're|them > ~they
controller|controller's|controllers' > ?controller
owner|owner's|owners' > ?owner
gain|gains control > gain control
exchange control > exchange control
controlled|control continuously since the beginning of the turn > continuously, ~controls
control|controls|controlled > ~controls
own|owns > ~owner

other types|mana >
other land|creature types >
with another >
or another > ~another, ~or
another counter of that kind > another counter
another|other > another

until end of turn > until end of turn
until end of combat > until end of combat
until this _ leaves the battlefield > until, ~while here
until ~ finishes resolving > until, ~this resolution
until > until
this turn > ?this turn
this combat > ?this combat
for as long as > for as long as
as long as it's a > ~as long as
as long as > ?as long as
remains on the battlefield > ~while here
remains exiled >

activate only as a sorcery > only as a sorcery
activate only once > only once
only once > only once
activate only > activate only
cast this spell only > cast only
spend only / _ mana on x > x only
mana on x > ~X
spend this mana only > mana only
only > ?only
unless > unless
during > ~during
before > ?before
can't be regenerated > can't be regenerated
can't be blocked > can't be blocked
can't be attacked > can't attack
can't be enchanted > can't, ~becomes attached
can't be sacrificed > can't, ~sacrificed
can't be countered > can't, countered
can't be activated > can't, activate
can't block > can't block
can't attack , block > can't attack, can't block
can't attack or block > can't attack, can't block
can't attack alone > can't attack, alone
can't attack > can't attack
can't cause the total number > at most total
no more than > combat limit
can't block with more than > combat limit
can't untap more than > can't, untap limit
can't have|get counters > can't, ~gets counters
can't > can't
can block only > can't block, ~without
can block any number > extra blocks, ?any number
can block an additional > extra blocks
can attack > ~attacks
as though > ?as though
doesn't|don't untap > doesn't untap
don't|doesn't lose the game > can't, lose the game
doesn't remove > doesn't remove
doesn't copy > ?doesn't copy
rather than pay this spell's mana cost > ?rather than
as though it|they had flash > ?as though flash
for each mode > ?each mode, ~for each
an additional combat|main|beginning phase > ?additional phase, ~combat, ~main phase
an additional upkeep|end step > ?additional phase, ~upkeep, ~end step
was|were spent > ~spent
without paying its|their mana cost|costs > ?without paying
without > without
isn't|aren't|wasn't|weren't|didn't|haven't|hasn't|doesn't|don't|not|no > ~not
instead > ?instead
would > ~would
rather than once >
the rest > ~not
ignore this effect for > ~not
skip|skips > skip
except > ?except
as an additional cost to cast this spell > additional cost
the next time > next time
the next / _ damage > shield
next > ?later
at random > ?random
random order > ?random
face down > ?face down
face-down > ?face down
face-up > ~face down, ~not
face up > ?face up
as a _ creature spell >
rounded up > rounded up
rounded down > rounded down
half > ~half
twice > 2, ~times
plus > plus
minus > minus
all but > minus
different names > different names
the same name > ?same name
in addition to > in addition
still a land > ?in addition
still lands > ?in addition
basic land type > ?basic land type
color word > color word
change the text > change text
mana value > ?mana value
mana cost > ?mana cost
power and toughness > ?power and toughness
power and base toughness > ?power and toughness
switch > switch
power > ?power
toughness > ?toughness
loyalty > ?loyalty counter
life total > ?life total
for having 0 or less life > by life
or less|fewer > ?or less
one or more > ?one or more
or more|greater > ?or more
less|lesser|fewer|more|greater > ~than
greatest|highest > ?greatest
fewest|least|lowest > ?least
for each > ~for each
number|amount > ~number
equal > ~equal
that many|much > ?that much
this way > ?this way
total > ~total
first|second|third / time|spell|land|card > ?nth
time|times > ~times
last > ~last
any color > any color
any one color > any color
any type that land produced > produced mana
any type can be spent > any color
colorless > ?colorless
maximum hand size > hand size
unspent mana > unspent mana

upkeep > ?upkeep
draw step > ?draw step
end step > ?end step
untap step|steps > ?untap step
main phase > ?main phase
combat damage step > ?combat damage step
declare attackers step > ?declare attackers
declare blockers step > ?declare blockers
attackers are declared > ?declare attackers
blockers are declared > ?declare blockers
declaring blockers >
noncombat damage > ?noncombat damage
combat damage > ?combat damage
from combat > from combat
combat > ~combat
graveyard|graveyards > ?graveyard
hand|hands > ?hand
library|libraries > ?library
battlefield > ~battlefield
in|from exile > ?exile zone
exile|exiles > exile
exiled > ~exiled
above > above

is a draw > draw game
end the turn > end turn
that draw >
discard it , but > ~discard
it creates >
embalm cost >
crew vehicles > crew
crews a vehicle > crew, ~Vehicle
saddled > ?saddled
assign|assigns or deal|deals damage > ?assigns, ~deals
would deal > ?would deal
deal|deals combat damage > damage event, ?combat damage
deal|deals damage to / an|a|that opponent|player|creature , > damage event
and / _ damage to > at once
deal|deals > deals
is|are dealt > ?is dealt, ~dealt
dealt > ?dealt
gain|gains / life > gain life
gain|gains / _ life > gain life
gain|gains / that much life > gain life
lose|loses / life|half > lose life
lose|loses / _ life > lose life
lose|loses / that much life > lose life
pay|pays / _ life > pay life, ~pay
pay|pays|paid > ~pay
lose|loses the game > lose the game
win|wins the game > win the game
lose|loses all abilities > lose abilities
lose|loses / all unspent >
lose|loses / all counters > remove counters
lose|loses > lose
get|gets / ... {e} > get energy
get|gets / an emblem >
get|gets > ?boost
gain|gains > ?gain
has|have > ~has
destroy|destroys > destroy
destroyed > ~destroyed
draw|draws > draw
drawn > ~draw, ~earlier
gained > ?gain life, ~earlier
discarded > ~discard
milled > ~mill
discard|discards > discard
sacrifice|sacrifices > sacrifice
sacrificed > ~sacrificed
create|creates > create
counter / target|that|it|all|up > counter
put|puts / ... counter|counters > put counters
counter|counters was|were put onto > ~counters
counter|counters was|were|are|is put > ?gets counters
be put on > ?gets counters
enter|enters tapped with / ... counter|counters > ?enters, as enters, ?tapped, ~tap, put counters
enter|enters with / ... counter|counters > ?enters, as enters, put counters
remove|removes / ... counter|counters > remove counters
move / ... counter|counters > move counters
counter|counters > ~counters
regenerate > regenerate
scry|scries > scry
mill|mills > mill
search|searches > search
shuffle|shuffles > ?shuffle
reveal|reveals > ?reveal
revealed > ~reveal
look|looks > ?look
prevent > ?prevent
prevented > ~that much
fight|fights > fight
copy|copies > ?copy
attach > attach
attached > ~attached to
add|adds > add
spend > spend
is tapped for mana > tapped for mana
taps a land for mana > tapped for mana, ?land
tap or untap > tap, untap, one of
tap|taps > tap
untap|untaps > untap
enter|enters tapped > ?enters, as enters, ?tapped, ~tap
as this _ enters > ?enters, as enters
as ~ enters > ?enters, as enters
enter|enters as > ?enters, as enters
become|becomes tapped > ?becomes tapped
become|becomes untapped > ?becomes untapped
become|becomes blocked > ?becomes blocked
tapped > ?tapped
untapped > ?untapped
attacking > ?attacking
blocking > ?blocking
unblocked > ?unblocked
enters|enter|entering > ?enters
dies|die > ?dies
died > ?dies, ~earlier
leaves|leave > ?leaves
entered > ?enters, ~earlier
attacked or blocked > ?fought
attacks|attack > ?attacks
attacked > ?attacks, ~earlier
blocks|block > ?blocks
blocked > ~blocked
enchanted|equipped > ?attached
become|becomes > ?becomes
is|are|it's|was|were|be|been > ~is
cost|costs / _ more > costs more
cost|costs / _ less > costs less
costs / _ mana to cast > costs at least
to cast > ~cast
cast|casts > ?cast
play|plays|played > ?play
activate|activates|activated > ~activate
resolved|resolving|resolves > ?resolves
triggers an additional time > extra trigger
choose|chooses / target >
choose|chooses|choice > ?choose
chosen > ~chosen
card name > card name
spell|spells > ?spell
permanent card|cards > ?permanent card
permanent|permanents > ~permanent
card|cards > ~card
token|tokens > ~token
source|sources > ~source
mana ability|abilities > ?mana ability
ability|abilities > ~ability
life > ~life
damage > ~damage
effect > ~effect
pile|piles > ?piles
additional > ~additional
extra turn after this one > extra turn
emblem with > emblem
exhaust > exhaust
boast > boast
and/or|or > ~or
each|all > ~each
`

// predefinedTokens is more rows, for the tokens whose abilities are in the rules and not on the card (CR 111.10).
const predefinedTokens = `
treasure token|tokens > ?Treasure, ?artifact, :, {T}, cost sacrifice, add, any color
gold token|tokens > ?Gold, ?artifact, :, cost sacrifice, add, any color
food token|tokens > ?Food, ?artifact, :, {2}, {T}, cost sacrifice, gain life, 3
clue token|tokens > ?Clue, ?artifact, :, {2}, cost sacrifice, draw
blood token|tokens > ?Blood, ?artifact, :, {1}, {T}, cost discard, cost sacrifice, draw
`

// fillers is the words that say nothing by themselves. Any word that is neither here nor in a phrase is a cue.
var fillers = wordSet(`~ . , ; " - a an the this that that's these those it its of to from in into on onto by with as at for and but then also
	than among any one both where who whom which while so way same different instances kind type types color name order base
	put puts return returns returned remove removed turn turned turns step phase can could do does doing had having causes likewise mana cost
	costs tied anywhere y 0 zero +0 -0 triggered trigger once emblem top back
	there being created putting paying whose take takes replacing some single give game lost produce spent divides permanent's card's spell's`)

// abilityWords has no meaning in the rules (CR 207.2c). Any other word before a dash may have one.
var abilityWords = strings.Split("adamant,addendum,alliance,battalion,bloodrush,celebration,channel,chroma,cohort,constellation,converge,"+
	"council's dilemma,coven,delirium,descend 4,descend 8,disappear,domain,eerie,eminence,enrage,fateful hour,fathomless descent,ferocious,"+
	"flurry,formidable,grandeur,hellbent,heroic,imprint,infusion,inspired,join forces,kinship,landfall,lieutenant,magecraft,metalcraft,morbid,"+
	"opus,pack tactics,paradox,parley,radiance,raid,rally,renew,repartee,revolt,secret council,spell mastery,strive,survival,sweep,"+
	"tempting offer,threshold,undergrowth,valiant,vivid,void,will of the council", ",")

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// A phrase is one row of phraseTable.
type phrase struct {
	words [][]string // the alternatives for each word
	cues  []string
}

// phrases holds the rows by each word that can start them.
var phrases = sync.OnceValue(func() map[string][]phrase {
	byFirst := map[string][]phrase{}
	for row := range strings.Lines(predefinedTokens + phraseTable) {
		pattern, cues, ok := strings.Cut(strings.TrimSpace(row), " >")
		if !ok {
			continue
		}
		var p phrase
		for word := range strings.FieldsSeq(pattern) {
			p.words = append(p.words, strings.Split(word, "|"))
		}
		if cues != "" {
			p.cues = strings.Split(cues[1:], ", ")
		}
		for _, first := range p.words[0] {
			byFirst[first] = append(byFirst[first], p)
		}
	}
	return byFirst
})

// longestGap is how many words `...` stands for at most.
const longestGap = 5

// match reports whether the words start with a pattern, and how many of them it uses up.
func match(pattern [][]string, words []string) (used int, ok bool) {
	if len(pattern) == 0 {
		return 0, true
	}
	switch first := pattern[0]; {
	case first[0] == "/":
		_, ok = match(pattern[1:], words)
		return 0, ok
	case first[0] == "...":
		for gap := 0; gap <= longestGap && gap < len(words) && !endsGap[words[gap]]; gap++ {
			if used, ok = match(pattern[1:], words[gap:]); ok {
				return gap + used, true
			}
		}
	case len(words) > 0 && (first[0] == "_" || slices.Contains(first, words[0])):
		used, ok = match(pattern[1:], words[1:])
		return used + 1, ok
	}
	return 0, false
}

var endsGap = wordSet(`. , ; : " and then onto into`)
