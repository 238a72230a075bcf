package wording

import (
	"strings"
	"sync"

	"github.com/manaproof/manaproof/engine/def"
)

// warrants gives, for nodes, flags (marked +) and optional arguments (as node.name, or .name for any node), the cues of
// which the text must have one. `*` says that the text needs none, and `#` that it needs the cue as often as the tree
// has the node. A node or flag without a row needs a printed word of its own name, so that a new one fails closed.
const warrants = `
& | list spell-ability static mode remember let this it you forever exists is where token-of lasting affect > *
! > *
= < <= > >= > *
target > #target
defines > defines, power and toughness, is
activated > #:
triggered delayed reflexive > #trigger
modes > choose one
one-of > one of, or, choose
if > if, if not, unless, as long as, but not more
may > may
may-pay > may, unless
unless > unless
pay-any > any amount, any number
for-each > for each, in turn order
together > at once
choose > choose, piles, may, to hand, to battlefield, to library, exile, put counters, remove counters, tap, untap, sacrifice, discard, copy
choose-number > up to, any number, choose
choose-trait > choose, chosen
choose-basic-land-type change-land-word > basic land type
choose-name > card name
choose-color choose-creature-type > choose, chosen, choice
shares-color shares-card-type shares-creature-type > shares, share
shares-name > same name
colors-among card-types-among basic-land-types-among names-among distinct > among, different, for each
starting-life > starting
set-life > becomes
exchange-life > exchange
remove-types > loses, isn't, not
every-creature-type > every, all
add-colors > in addition
until-end-of-your-next-turn until-your-next > next
.produced-by > could
change-color-word > color word

damage > deals
gain-life gains-life > gain life
lose-life loses-life > lose life
draw draws > draw
discard discard-cards discards > discard
sacrifice > sacrifice
sacrificed > sacrifice, sacrificed
shuffle shuffle-in > shuffle
reveal-until > reveal
put-counters > put counters
remove-counters > remove counters
loses-counters > remove counters
repeat-counter > another counter
create-token creates-tokens > create
create-copy > create
become-copy copy-spell > copy
create-emblem > emblem
choose-new-targets +new-targets > new targets
add-mana > add
add-any-color > any color
add-produced-mana > produced mana
empty-pool > unspent mana
activate-mana-abilities has-mana-ability +lands-pay > mana ability
turn-face-up > face up
remove-from-combat > from combat
make-block > blocks
become-saddled saddled saddles > saddled
designate undesignate designated designation-value becomes-designated perform performs > *
confers +in-any-order +each > *
flip-coin > flip, flips
roll-die > roll, rolls
vote votes > vote, votes
opening-action > opening, companion
citys-blessing > blessing
dungeons-completed complete-dungeon room > dungeon
commit-crime > crime
draw-several > draw
alpha-sector beta-sector gamma-sector > sector
win-flip lose-flip > flip
finish-voting > voting
tempted > tempted
scry > scry, scries
search > search, searches
win-game wins-game > win the game
lose-game loses-game > lose the game

while > as long as, for as long as, unless, during, resolves
cant > can't, doesn't untap, can't be regenerated, can't attack
cant-attack > can't attack
cant-attack-alone cant-block-alone > alone
must-attack must-block must-be-blocked > if able
attack-cost block-cost > unless
as-attacks > exert, attacks
blocker-count > can't be blocked
assigns-toughness > assigns
assigns-no-damage > assigns
untaps-with-others > untap step
copies > copy
take-counters cost-take-counters > remove counters, cost remove-counters, move
put-same-counters > put counters, double
change-a-target > change
make-blocked > blocked
reselect-defender > reselect
devotion-to-that-color > devotion
commander-casts > commander
identity-colors pregame-color > commander
off-identity > identity
forfeitable > sacrifice, discard
stranded > *
searching exiles-found > search, searching
last-exiled > last
creature-types-of > has
cost-creatures-pay > rather
x-of > *
set-x > *
neighbor > *
declares-blocks > *
starting-loyalty > *
becomes-unattached > unattached
loses-control > *
triggered-ability > *
final-chapter > final
assigns-as-unblocked > as though
unpreventable > can't, prevent
may-not-untap > untap step
pair paired-with > pair, paired
cost-exert > exert
cost-unattach > unattach
poisons > poison
remove-damage > damage
goes-unblocked > blocked
defender-of attacked-players > attacking, attacks, attacked
new-since-last-upkeep > upkeep
+each-player > player, opponent
ignore-defender attack-as-hasty spend-as renew-exhaust > as though
cant-block > can't block
cant-be-blocked > can't be blocked
block-by-piles > piles
extra-lands > play
may-play > play, cast
may-look > look
boast-limit > boast
loyalty-limit extra-loyalty loyalty-ability gain-activated > activate, ability, has
activate-as-hasty crews-with blocks-as-though targets-as-though spend-as-any > as though, rather than, spend
activate-as-instant activated-by > activate
triggers-again never-triggers > trigger, triggers
keeps-mana unspent-mana > unspent
legend-exempt > legend
life-floor extra-tokens other-tokens > instead
lose-subtypes > lose, loses
set-power set-toughness > power, toughness
cant-have > can't
cost-targets > target, targets
has-x > mana cost
has-any-ability has-activated-ability > ability
damaged lethal-by-power damages-as-though > damage
base-power base-toughness > power, toughness
attacks-only-alone > alone
attack-limit block-limit > combat limit
cant-pay > can't
extra-vote > vote
set-name > name, named
search-limit > search
extra-die > roll
turns-begun > third
in-extra-turn > extra
instead > instead, skip
first reroute redirect change-amount > instead
base-pt > power and toughness, becomes, is
switch-pt > switch
gain > gain, has, becomes
lose-all-abilities > lose abilities
add-types > in addition, becomes, is
set-types set-colors > becomes, is
keep-color > doesn't copy
no-mana-cost payable-by-spent-mana > mana cost
keep-this-ability this-ability > this ability, ability
controller > gain control

cost-{T} > #{T}
was-cast > cast, you cast, was cast
mode-count > each mode
times-paid > kicked, pay
paid > kicked, pay, promised, bargained
mana-spent colors-spent > spent
life-spent > spent
party-size > party
convokers > convoked
delved > delve
cost-nonzero-x > can't
bands-with-other > bands
cost-perform > forage, champion
copy-in-exile > copy
alternative-cost > rather than, without paying
optional-cost extra-cost > additional cost
printed-as > *
spells-before > cast
finishes-resolving as-it-resolves > resolves, instead
turned-face-up as-it-turns-face-up > face up
turn-face-down > face down
as-it-is-drawn > draw
as-it-is-cast spells-this-game > cast, you cast
adventurer > *
costing > mana cost
double-faced > *
exile-until > until
sink > library
repeat > repeat, for each, times
mills > mill
former > this way, this turn, dies, put into graveyard
cost-mill > mill
cost-reveal > reveal
cost-choose-opponent > choose
cost-one-of > or
as-though-flash > as though flash
extra-steps +after-this-step > additional phase
transforms transformed +transformed > transform, transformed
chapter > *
day-changes become-day > day
become-night > night
phase-out phases-out phases-in > phase, phases
protector-of > protect, protects, protector
spells-last-turn > last
fully-unlocks > unlock
times-mutated > mutated
cost-{Q} > #{Q}
cost-put-counters > put counters, cost put-counters
cost-generic > {X}, for each, equal
cost-mana-cost-of > mana cost
cost-loyalty > #cost loyalty
cost-energy > {E}, cost energy
cost-life > pay life, cost life
cost-remove-counters > remove counters, cost remove-counters
cost-sacrifice > sacrifice, cost sacrifice
cost-discard > discard, cost discard
cost-exile > exile, cost exile
cost-return > to hand, cost return
cost-tap > tap, cost tap

moves > put into graveyard, dies, enters, leaves
dies > dies, put into graveyard
regenerates > can't be regenerated, regenerate
beginning-of > at, next, skip
assigns-damage > assigns
deals-damage dealt-damage > damage event, would deal, dealt, prevent, deals
becomes-untapped > becomes untapped, doesn't untap
becomes-attached > becomes attached, attached to
casts > cast, you cast
plays-land > play
activates > activate
resolves resolving > resolves
crews > crew
state > trigger

grantor > has, gain
that-object that-source > trigger, would, as enters, instead, dealt
that-player > that player, they, controller
opponent > opponent, you don't control
opponent-of > opponent, in turn order
player > player, at, next, activate
active-player > active player, in turn order
controller-of > controller
owner-of > owner
owned-by > owner, you own, your graveyard
controlled-by > you control, you don't control, controls, you cast, cast, sacrifice, cost sacrifice
targets-of > its targets, targets only
became > dies, becomes, this way, leaves, put into graveyard
in > *
permanent > *
any-target > any target, dealt
gets-counters > gets counters, put counters, get energy
spell > spell, cast, that spell
ability-of > ability, activate
card > card, nontoken
token > token, nontoken
damage-source > source, prevent
other > another, ability
named > named, card name
has > *
tapped untapped > tapped, untapped
attacked-or-blocked > fought
held-since-turn-began > continuously
attached-to > attached to, attached
targetable-by > could target

X > X, {X}
that-much > that much, minus, for each
share > divided
count > number, for each, or more, or less, if not, that much, equal, its targets, divided
life > life total, life
counters > counters, loyalty counter
untapped-lands-at-turn-start > untapped
times > nth, times, for each, number
total > equal, total
happened > this turn, earlier
+ > plus, for each
- > minus, boost, target count, at most total
* > times, for each
divide-down > rounded down
divide-up > rounded up
min max > than, at most total, target count, equal
either > if, as long as
during > during, your step

this-turn > until end of turn, this turn
this-combat > until end of combat, this combat
this-resolution > this resolution
as-long-as > for as long as, until
during-next > later

+no-regeneration > can't be regenerated
+optional > may
+all > hand
+once > next time
+sorcery-speed > only as a sorcery
+combat > combat damage
+noncombat > noncombat damage
+by-effect > effect
+in-untap-step > untap step
+free > without paying
+any-mana > any color
+spells-only > cast
+any-number > any number, piles
+unblock > unblocked
+unlimited > any number, hand size
+keeps-aura > doesn't remove

.up-to > up to, or, choose one
.divide > divided
.extra-cost > additional cost
.x-only > x only
spell-ability.only-if > cast only
activated.only-if > activate only
activated.by > who may activate
.per-turn > only once
triggered.if delayed.if > intervening if
triggered.when > nth, targets only, during, as long as
instead.if cast.if > if
.else > if not, instead, unless, or
move.under > owner, their control, controller
move.attached-to > attached to
move.lasting > until
delayed.lasting > rest of the game, this turn, until end of turn, until your next turn
.at-most-total > at most total
.only-for > mana only
.except > except, to library
.for-each > for each
.next > shield
prevent.amount > minus, for each, prevent
cast.cost > pay
`

// A warrant is one row of warrants.
type warrant struct {
	needs   []string // nil if the text needs nothing
	counted bool
	unless  string // a cue that rules the node out
}

var warrantByName = sync.OnceValue(func() map[string]warrant {
	byName := map[string]warrant{}
	for row := range strings.Lines(strings.TrimSpace(warrants)) {
		cut := strings.LastIndex(row, " > ")
		if cut < 0 {
			continue
		}
		var w warrant
		var cues string
		if cues, w.counted = strings.CutPrefix(strings.TrimSpace(row[cut+len(" > "):]), "#"); cues != "*" {
			w.needs = strings.Split(cues, ", ")
		}
		for name := range strings.FieldsSeq(row[:cut]) {
			byName[name] = w
		}
	}
	return byName
})

// warrantOf is the row for a node or a flag.
func warrantOf(name string) warrant {
	if w, ok := warrantByName()[name]; ok {
		return w
	}
	return warrant{needs: ownWords(name)}
}

// ownWords is how a card prints the name of a node or a flag: `surveil` is "surveil" or "surveils".
func ownWords(name string) []string {
	words := strings.ReplaceAll(strings.TrimPrefix(name, "+"), "-", " ")
	return []string{words, words + "s"}
}

// destinations gives the cue for a move to each zone.
var destinations = map[def.Zone]string{
	def.Hand: "to hand", def.Battlefield: "to battlefield", def.Library: "to library", def.Graveyard: "to graveyard", def.Exile: "exile",
}

// warrantsOf lists the cues that allow a node.
func warrantsOf(n *def.Node) []string {
	if n.Op == def.OpMove {
		return []string{destinations[def.Zone(n.Arg(def.RoleTo).N)]}
	}
	if macro := def.Specs[n.Op].Macro; macro != nil {
		return append(ownWords(nameOf(n.Op)), strings.ToLower(macro.Words))
	}
	return warrantOf(nameOf(n.Op)).needs
}

// nameOf is what the tables call a kind of node. It is the node's name, unless another kind has that too.
func nameOf(op def.Op) string {
	switch spec := &def.Specs[op]; {
	case op == def.OpList:
		return "list"
	case op == def.OpSpellAbility:
		return "spell-ability"
	case op == def.OpTokenOf:
		return "token-of"
	case spec.Kind == def.KindCost:
		return "cost-" + spec.Name
	default:
		return spec.Name
	}
}
