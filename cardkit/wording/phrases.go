package wording

import (
	"strings"
	"sync"
)

// phraseTable maps printed phrases to their cues. At each word the first row that matches is taken, and its words
// are used up, so a row with no cue hides a harmless use of a word. `a|b` is either word and `_` is any.
// A cue marked `?` is needed once however often it is printed, since a tree says it once and then refers back.
const phraseTable = `
: > :
when|whenever > trigger
at the beginning of the next end step > trigger, ?end step, ?next
at the beginning of combat on your turn > trigger, ?beginning of combat, your step, you
at the beginning of combat > trigger, ?beginning of combat
at the beginning of this turn > ?this turn
at the beginning > trigger
at end of combat > trigger, ?end of combat
choose one or both > choose one, 2
choose one - > choose one
• > mode

any target > target, ?any target
new targets > new targets
the|single|each|could target >
that targets only > ?targets only
copy|that targets >
target|targets > target
up to > up to
any number > ?any number
any amount > ?any amount
divided|distribute > ?divided

may activate this ability >
may likewise >
may > may

if you do|don't|can't >
if you cast this spell > ?if
if you search your library >
if the|that player does|doesn't >
if able > ?if able
if > ?if
you do >
you could cast an instant >
you could activate >
you don't control > you don't control
you don't lose this mana > ?keep mana
you control > you control, you
you cast > ?you cast, you
you spent|looked|reveal >
you're > you
you've > you
as you choose >
your choice >
your opponents > ?opponent
tokens|permanent under your control > you
under your control >
under its|their owner's|owners' control > ?owner
this card from your graveyard > ?graveyard
this card is in your graveyard > ?graveyard
to|into your|their|its _ hand|hands > ?hand
to|into your|their hand > ?hand
into your graveyard > ?graveyard
into your library > ?library
on top of your library > ?library
bottom of your|that|their library > ?library, ?bottom
your graveyard > your graveyard, you
begin your turn >
each of your turns >
your untap step > ?untap step
your upkeep|upkeeps > your step, you, ?upkeep
your draw step > your step, you, ?draw step
your end step > your step, you, ?end step
your turn|main|declare > your step, you
until your next turn > until your next turn
you|your > you

opponent|opponents|opponent's|opponents' > ?opponent
defending player > ?defending player
active player > ?active player
chosen player|player's >
player|players|player's > ?player
controller|controller's|controllers' > ?controller
owner|owner's|owners' > ?owner
gain control > gain control
exchange control > exchange control

other types|mana >
with|or another >
another counter >
another|other > another

until end of turn > until end of turn
until end of combat > until end of combat
until this _ leaves the battlefield > until
until > until
this turn > ?this turn
this combat > ?this combat
for as long as > for as long as
as long as it's a >
as long as > ?as long as

activate only as a sorcery > only as a sorcery
activate only once > only once
only once > only once
activate only > activate only
cast this spell only > cast only
only > ?only
unless > unless
can't be regenerated > can't be regenerated
can't be blocked > can't be blocked
can't block > can't block
can't attack > can't attack
can't cause >
can't > can't
doesn't|don't untap > doesn't untap
doesn't remove > doesn't remove
without paying > ?without paying
without > without
instead > ?instead
except > ?except
additional cost > additional cost
next time > next time
random > ?random
face down > ?face down
as a _ creature spell >
rounded up > rounded up
rounded down > rounded down
different names > different names
in addition to > in addition
still a land >
still lands >
basic land type > ?basic land type
mana value > ?mana value
power and toughness > ?power and toughness
power and base toughness > ?power and toughness
power > ?power
toughness > ?toughness
or less|fewer life >
or less|fewer > ?or less
one or more >
or more|greater > ?or more
any color > any color
any one color > any color
colorless > ?colorless

upkeep > ?upkeep
draw step > ?draw step
end step > ?end step
untap step|steps > ?untap step
combat damage step >
combat damage > ?combat damage
graveyard|graveyards > ?graveyard
hand|hands > ?hand
library|libraries > ?library
onto|to the battlefield > ?battlefield
exile > ?exile

is a draw > draw game
that draw >
discard it >
it creates >
embalm cost >
crew vehicles > crew
crews a vehicle > crew
and deals >
or deals|deal >
gain|gains _ life > gain life
gain|gains life > gain life
lose|loses _ life > lose life
lose|loses life|half > lose life
pay _ life > pay life
lose|loses the game > lose the game
win|wins the game > win the game
destroy > destroy
draw|draws > draw
discard|discards > discard
sacrifice|sacrifices > sacrifice
create|creates > create
counter target > counter, target
regenerate > regenerate
scry > scry
mill|mills > mill
search > search
shuffle|shuffles > ?shuffle
reveal|reveals > ?reveal
look > ?look
prevent > ?prevent
deals > deals
fight|fights > fight
copy > ?copy
attach > attach
add|adds > add
tap > tap
untap > ?untap
tapped > ?tapped
untapped > ?untapped
attacking > ?attacking
unblocked > ?unblocked
enters|enter > ?enters
dies > ?dies
leaves > ?leaves
attacks > ?attacks
blocks > ?blocks
enchanted|equipped > ?attached
spell|spells > ?spell
extra turn > extra turn
emblem with > emblem
exhaust > exhaust
boast > boast
`

// A phrase is one row of phraseTable.
type phrase struct {
	words [][]string // the alternatives for each word
	cues  []string
}

// phrases holds the rows by each word that can start them.
var phrases = sync.OnceValue(func() map[string][]phrase {
	byFirst := map[string][]phrase{}
	for row := range strings.Lines(phraseTable) {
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
