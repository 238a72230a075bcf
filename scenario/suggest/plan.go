package suggest

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// A beat is something that a plan means to happen. What can't happen is passed over.
type beat struct {
	kind     beatKind
	player   engine.Player
	name     string   // what is used, attacks or blocks; "" for anything
	aim      []label  // the targets, or the attacker to block, that are liked best
	step     def.Step // to advance to
	focus    *reading // the ability that is to be used, if it can be
	cast     bool     // the card is to be cast or played
	otherWay bool     // for another cost than its mana cost, if there is one
	hold     bool     // what it puts on the stack stays there
	x        int32    // the value for X that is liked best, if any is
	said     string   // the step that is tried first, if the beat is from an earlier scenario
}

type beatKind uint8

const (
	useBeat beatKind = iota
	attackBeat
	blockBeat
	endCombatBeat
	advanceBeat
	resolveTopBeat
	settleBeat
	sayBeat // nothing but its step
)

// A plan is a position, and what is to happen from there.
type plan struct {
	position
	beats   []beat
	ambush  []beat   // taken as soon as an ability of the card has triggered
	terse   bool     // modes and targets are answers, not clauses
	answers []string // steps of an earlier scenario, which are mostly given again
}

// dice makes the random choices of one plan.
type dice struct{ *rand.Rand }

// odds reports true in so many cases of a hundred.
func (d dice) odds(percent int) bool { return d.IntN(100) < percent }

func pick[T any](d dice, list ...T) T { return list[d.IntN(len(list))] }

// early picks from a list, the first items more often.
func early[T any](d dice, list []T) T {
	return list[min(d.IntN(len(list)), d.IntN(len(list)), d.IntN(2*len(list)))]
}

// A planner makes up a position and some beats in which one mutant may show.
type planner struct {
	*hunt
	dice
	plan
	script    []string // the steps of the scenario that is varied, if one is
	q         *quarry
	wild      int   // the odds, in a hundred, of things that the tree doesn't call for
	subject   label // where the card under test starts
	host      label // what it is or will be attached to
	mixesMana bool  // it matters which mana is spent
	extras    []label

	skipsChapters bool // the card starts with lore counters
	outOfTurn     bool // it is to be Carol who acts, in Bob's turn

	// The beats come in this order.
	opening, lead, use, after []beat
}

// freshPlans is how many plans a mutant gets before earlier scenarios are varied.
const freshPlans = 3

// planFor tries the obvious first, and grows wilder with each plan for the same mutant.
func (h *hunt) planFor(q *quarry, d dice) plan {
	h.study(q)
	p := &planner{hunt: h, dice: d, q: q, wild: min(5+2*q.hunts, 35)}
	q.hunts++
	p.mixesMana = q.focus.has(def.OpManaSpent, def.OpColorsSpent)
	p.outOfTurn = q.Multiplayer && q.own.count(isActivePlayer) > q.focus.count(isActivePlayer) && q.hunts > plainPlans && p.odds(70)
	p.terse = q.hunts > worldlessPlans && q.focus.has(def.OpModes, def.OpTarget) && p.odds(15)
	var old *catch
	if q.hunts > freshPlans && p.odds(60) {
		old = p.precedent()
	}
	if old != nil {
		p.vary(old.script)
		p.wild /= 3
	} else {
		p.compose()
	}
	p.tryTricks()
	p.tryWorlds()
	p.improvise()
	p.beats = p.interfere(slices.Concat(p.opening, p.lead, p.use, p.after))
	p.skimp()
	if old == nil {
		p.start(p.beats)
	}
	if p.outOfTurn {
		p.giveBobTheTurn()
	}
	return p.plan
}

func isActivePlayer(n *def.Node) bool { return n.Op == def.OpActivePlayer }

// giveBobTheTurn has what Carol does in her own turn, or first, done in Bob's.
func (p *planner) giveBobTheTurn() {
	p.place(carol, flashGiver)
	if p.active == carol {
		p.active = bob
	}
	for i := range p.beats {
		p.beats[i].said = strings.Replace(p.beats[i].said, advancesTo+"Carol", advancesTo+"Bob", 1)
	}
	at := slices.IndexFunc(p.beats, func(b beat) bool { return b.kind == useBeat && b.player == carol })
	if at < 0 {
		return
	}
	if what := p.shelf.card(p.beats[at].name); what != nil && what.is(def.Land) && p.beats[at].cast {
		p.beats = slices.Replace(p.beats, at, at+1, p.spell(carol, "Growth Spiral")...)
	}
	if p.active != bob {
		p.beats = slices.Insert(p.beats, at, p.advance(bob, def.StepPrecombatMain)...)
	}
}

// compose makes a plan from the card's tree alone.
func (p *planner) compose() {
	q := p.q
	p.step, p.three = def.StepPrecombatMain, q.Multiplayer || q.hunts > plansForEach/2 && p.odds(20)
	p.placeSubject()
	p.stage(pick(p.dice, q.focus, q.focus, q.own), 90)
	for _, r := range p.readings {
		if r != q.focus && r.face == q.focus.face && (r.ability.Op == def.OpSpellAbility || p.odds(35) || r.feeds(q.focus) && p.odds(70)) && !p.skipsChapters {
			p.stage(r, 70)
			p.alsoUse(r)
		}
	}
}

// feeds reports whether another ability is likely to need this one: it remembers something, or makes the card a creature.
func (r *reading) feeds(other *reading) bool {
	return r.remembers() && other.remembers() || r.has(def.OpAddTypes) && len(other.events) > 0 || r.has(def.OpChapter)
}

func (r *reading) remembers() bool {
	return slices.ContainsFunc(r.nodes, func(n *def.Node) bool { return n.Op == def.OpVar && def.VarOf(n.Text).Linked() })
}

// start picks the moment at which the position stands.
func (p *planner) start(beats []beat) {
	switch {
	case p.odds(p.wild / 2):
		p.active, p.step = p.anyone(), pick(p.dice, def.StepUpkeep, def.StepPrecombatMain, def.StepEnd)
	case len(beats) > 0 && beats[0].kind != blockBeat && p.odds(85):
		p.active = beats[0].player
		if p.three && p.active == carol && p.odds(50) {
			p.active = bob
		}
		if first := &beats[0]; first.kind == advanceBeat && first.step > def.StepUpkeep && first.step <= def.StepPrecombatMain {
			p.step = def.StepUpkeep
		} else if first.kind == advanceBeat && first.step == def.StepUpkeep {
			p.active, p.step = (p.active+p.seats()-1)%p.seats(), def.StepEnd
		}
	}
}

func (p *planner) anyone() engine.Player { return engine.Player(p.IntN(int(p.seats()))) }

func (p *planner) opponent() engine.Player { return 1 + engine.Player(p.IntN(int(p.seats())-1)) }

func (p *planner) otherThan(who engine.Player) engine.Player { return (who + p.opponent()) % p.seats() }

// side picks a player, more often than not one whom a selector speaks of.
func (p *planner) side(selector *def.Node) engine.Player {
	switch {
	case p.outOfTurn && p.three && p.odds(70):
		return carol
	case p.odds(45):
	case mentions(selector, def.OpOpponent, def.OpDefendingPlayer):
		return p.opponent()
	case mentions(selector, def.OpYou):
		return alice
	}
	return p.anyone()
}

// put adds a prop to the position. The result is valid until the next one is added.
func (p *planner) put(what *prop, who engine.Player, zone def.Zone) *piece {
	l := label{what.name, who, zone}
	if c := p.find(l); c != nil {
		if len(c.traits) == 0 && (what.face.Supertypes&def.Legendary == 0 || zone != def.Battlefield) {
			c.count++
		}
		return c
	}
	c := piece{label: l, spelling: what.spelling, count: 1}
	if host := hostOf(what.face); zone == def.Battlefield && host != nil && (what.is(def.Enchantment) || p.odds(85)) {
		c.traits = []string{"is attached to " + p.hostFor(what, host).String()}
	}
	p.pieces = append(p.pieces, c)
	return &p.pieces[len(p.pieces)-1]
}

// hostFor finds or adds something for an Aura or an Equipment to be on.
func (p *planner) hostFor(what *prop, selector *def.Node) label {
	own := what.face == p.face()
	if !own && p.subject.zone == def.Battlefield && propOf(p.face()).fit(selector) != misfit && p.odds(60) {
		return p.subject
	}
	who := p.side(selector)
	if what.is(def.Artifact) && p.odds(70) {
		who = alice
	}
	if len(p.extras) > 0 && !own && p.odds(50) {
		if l := pick(p.dice, p.extras...); l.zone == def.Battlefield && p.shelf.card(l.name) != nil && p.shelf.card(l.name).fit(selector) != misfit {
			return l
		}
	}
	host := p.propFor(p.hostRole(selector))
	if own && len(p.q.witnesses) > 0 && p.odds(30) {
		host = pick(p.dice, p.q.witnesses...)
	}
	if hostOf(host.face) != nil || !host.canBeIn(def.Battlefield) {
		host = p.shelf.known[0]
	}
	l := label{host.name, who, def.Battlefield}
	if p.find(l) == nil {
		p.dress(p.put(host, who, def.Battlefield), host, p.q.focus)
	}
	if own {
		p.host = l
	}
	return l
}

func (h *hunt) hostRole(selector *def.Node) *role {
	if h.hosts[selector] == nil {
		h.hosts[selector] = &role{selector: selector, zone: def.Battlefield}
	}
	return h.hosts[selector]
}

func (p *planner) face() *def.Face { return &p.card.Faces[p.q.focus.face] }

// propFor picks something to play a role: mostly what fits it, or what shows the mutant's change to it.
func (p *planner) propFor(r *role) *prop {
	if len(p.q.witnesses) > 0 && p.isChanged(r) && p.odds(50) {
		if w := pick(p.dice, p.q.witnesses...); w.canBeIn(r.zone) {
			return w
		}
	}
	for _, name := range p.favorites() {
		if what := p.shelf.card(name); what != nil && what.canBeIn(r.zone) && what.fit(r.selector) != misfit && p.odds(40) {
			return what
		}
	}
	if lists := p.fitting(r); len(lists) > 0 {
		if mentions(r.selector, def.OpManaValue) && p.odds(p.wild) {
			value := int32(p.amount(p.q.focus))
			list := pick(p.dice, lists...)
			if at := slices.IndexFunc(list, func(what *prop) bool { return what.face.Cost.Value(0) == value }); at >= 0 {
				return list[at]
			}
		}
		if list := pick(p.dice, lists...); p.odds(p.wild) || r.wantsVariety() {
			return pick(p.dice, list...)
		} else if p.odds(92) {
			return early(p.dice, list[:min(len(list), 12)])
		}
	}
	for {
		if other := pick(p.dice, p.shelf.known...); other.canBeIn(r.zone) {
			return other
		}
	}
}

func (p *planner) isChanged(r *role) bool { return slices.Contains(p.q.changed, r) }

// amount picks a number of things: a few, or about as many as the ability speaks of.
func (p *planner) amount(r *reading) int {
	const most = 30
	if len(r.numbers) > 0 && p.odds(60) {
		return min(p.near(r), most)
	}
	return pick(p.dice, 0, 1, 2, 2, 3, 3, 4)
}

// near picks one of the ability's numbers or its neighbor, or 0 if it has none.
func (p *planner) near(r *reading) int {
	if len(r.numbers) == 0 {
		return 0
	}
	return int(pick(p.dice, r.numbers...)) + p.IntN(3) - 1
}

// fund gives a player the lands for a cost.
func (p *planner) fund(who engine.Player, cost def.ManaCost) {
	lands := slices.Repeat([]string{"Snow-Covered Forest"}, int(cost.Snow))
	for _, e := range cost.Eithers() {
		cost.Pips[def.EitherSymbols[e].Plain]++
	}
	for symbol, n := range cost.Pips {
		for range n {
			types := uint8(def.SymbolTypes[symbol])
			lands = append(lands, landNames[pick(p.dice, bits.TrailingZeros8(types), bits.Len8(types)-1)])
		}
	}
	generic := int(cost.Generic) + int(cost.X)*max(pick(p.dice, 1, 2, 2, 3, p.amount(p.q.focus)), 1)
	usual := p.usualLand(who)
	if len(lands) > 0 {
		usual = lands[0]
	}
	for range min(generic, 20) {
		if p.mixesMana && p.odds(60) {
			usual = pick(p.dice, def.BasicLandNames[:]...)
		}
		lands = append(lands, usual)
	}
	for _, name := range lands {
		if land := p.shelf.card(name); land != nil {
			p.put(land, who, def.Battlefield)
		}
	}
}

var landNames = append(def.BasicLandNames[:], "Wastes")

// usualLand is a basic land that the player already has, or else one of the card's color.
func (p *planner) usualLand(who engine.Player) string {
	for _, c := range p.pieces {
		if c.player == who && c.zone == def.Battlefield && !c.tapped && slices.Contains(landNames, c.name) {
			return c.name
		}
	}
	return def.BasicLandNames[bits.TrailingZeros8(uint8(p.face().Cost.Colors()|def.Green.Set()))]
}

// skimp sometimes leaves a player short of mana.
func (p *planner) skimp() {
	if !p.odds(p.wild / 2) {
		return
	}
	for i := range p.pieces {
		if c := &p.pieces[i]; c.zone == def.Battlefield && c.count > 1 && slices.Contains(landNames, c.name) && p.odds(50) {
			c.count = max(c.count-1-p.IntN(2), 1)
		}
	}
}

// placeSubject puts the card under test where its ability can work, and plans its use.
func (p *planner) placeSubject() {
	r, face := p.q.focus, p.face()
	if way := p.wayInto(r); way != nil && p.odds(85) {
		p.placeForKeyword(way)
		return
	}
	if r.face > 0 && p.card.Layout == def.Prepared {
		c := p.put(propOf(&p.card.Faces[0]), alice, def.Battlefield)
		p.subject, c.traits = c.label, []string{"is prepared"}
		p.fund(alice, face.Cost)
		p.use = append(p.use, beat{player: alice, name: face.Name, cast: true, focus: r})
		return
	}
	if at := slices.IndexFunc(r.events, isLaterChapter); at >= 0 && p.odds(80) {
		p.placeBeforeChapter(r.events[at])
		return
	}
	if way := p.otherWayToCast(r); way != nil && p.odds(50) {
		p.placeForOtherWay(way)
		return
	}
	zone := p.startingZone(r)
	what := propOf(face)
	if zone != def.Battlefield {
		what = propOf(&p.card.Faces[0])
		if p.card.Layout == def.Split {
			what.name, what.spelling = p.card.Name(), p.card.Name()
		}
	}
	c := p.put(what, alice, zone)
	p.subject = c.label
	if zone == def.Battlefield {
		p.dressSubject(c, r)
	} else if host := hostOf(face); host != nil {
		p.hostFor(propOf(face), host)
	}
	casting := beat{player: alice, name: face.Name, cast: true, otherWay: (r.has(def.OpAlternativeCost, def.OpPaid) || r.isPrototype()) && p.odds(60), focus: r, aim: []label{p.host}}
	activates := r.has(def.OpActivated, def.OpSpecialAction) && (zone == def.Battlefield || slices.Contains(r.from, zone) || p.odds(50))
	if zone != def.Battlefield && (!activates || !slices.Contains(r.from, zone) || p.odds(20)) {
		if !r.has(def.OpAlternativeCost) || p.odds(70) {
			p.fund(alice, face.Cost)
		}
		if face.Types&def.PermanentTypes == 0 || r.isAboutArriving() && p.odds(80) {
			p.use = append(p.use, casting)
		} else {
			p.opening = append(p.opening, casting)
		}
	}
	if activates {
		for range pick(p.dice, 1, 1, 1, 2) {
			p.use = append(p.use, beat{player: alice, name: p.userOf(r), focus: r})
			p.fundAbility(r)
		}
	}
}

// ownEvents gives, for an event that befalls the card itself, a keyword's node that brings it about.
var ownEvents = map[def.Op]def.Op{def.OpPerforms: def.OpCostDiscard, def.OpTurnedFaceUp: def.OpTurnFaceUp, def.OpAsItTurnsFaceUp: def.OpTurnFaceUp}

// wayInto finds the keyword by which the card is cycled or turned face up, if the ability waits for that.
func (p *planner) wayInto(r *reading) *reading {
	for _, n := range r.nodes {
		if op, ok := ownEvents[n.Op]; ok && (n.Op == def.OpAsItTurnsFaceUp || mentions(n.Arg(def.RoleWhat), def.OpThis)) {
			if i := slices.IndexFunc(p.readings, func(other *reading) bool { return other.ability.IsMacro() && other.has(op) }); i >= 0 {
				return p.readings[i]
			}
		}
	}
	return nil
}

// placeForKeyword has the card start in the hand, and one of its keywords used.
func (p *planner) placeForKeyword(keyword *reading) {
	face := p.face()
	p.subject = p.put(propOf(face), alice, def.Hand).label
	p.fundAbility(keyword)
	if keyword.has(def.OpAlternativeCost) {
		p.opening = append(p.opening, beat{player: alice, name: face.Name, cast: true, otherWay: true})
	}
	p.use = append(p.use, beat{player: alice, name: face.Name, focus: keyword})
}

func isLaterChapter(n *def.Node) bool { return n.Op == def.OpChapter && n.Args[0].N > 1 }

// placeBeforeChapter has a Saga one lore counter short of a chapter.
func (p *planner) placeBeforeChapter(chapter *def.Node) {
	c := p.put(propOf(p.face()), alice, def.Battlefield)
	p.subject, p.skipsChapters = c.label, true
	c.traits = append(c.traits, "has "+text.Count(int(chapter.Args[0].N)-1, "lore counter"))
	p.use = p.advance(alice, def.StepPrecombatMain)
}

// otherWayToCast finds the keyword by which the card is cast from a graveyard or from exile, if the ability may depend on that.
func (p *planner) otherWayToCast(r *reading) *reading {
	for _, way := range p.readings {
		if way == r || !way.ability.IsMacro() || !way.has(def.OpMayPlay) {
			continue
		}
		if way.face == r.face && r.has(def.OpWasCast, def.OpPaid) || way.face < r.face && way.ability.IsMacro("disturb") && r.isAboutArriving() {
			return way
		}
	}
	return nil
}

// placeForOtherWay has the card cast by such a keyword, if need be a turn after its special action.
func (p *planner) placeForOtherWay(way *reading) {
	face, zone := p.face(), def.Hand
	if slices.Contains(way.from, def.Graveyard) {
		zone = def.Graveyard
	}
	p.subject = p.put(propOf(&p.card.Faces[0]), alice, zone).label
	p.fundAbility(way)
	p.stage(way, 90)
	if host := hostOf(face); host != nil {
		p.hostFor(propOf(face), host)
	}
	if way.has(def.OpSpecialAction) {
		p.opening = append([]beat{{player: alice, name: face.Name, focus: way}}, p.advance(alice, def.StepPrecombatMain)...)
	}
	p.use = append(p.use, beat{player: alice, name: face.Name, cast: true, otherWay: true, aim: []label{p.host}})
}

// userOf names what has an ability's activated part, or is "" if the card gives that to others.
func (p *planner) userOf(r *reading) string {
	if r.has(def.OpGain, def.OpCreateToken, def.OpCreateEmblem) && (r.ability.Op != def.OpActivated || p.odds(15)) {
		return ""
	}
	return p.card.Faces[r.face].Name
}

// alsoUse plans the use of another ability than the mutant's, which may bring about what that one waits for.
func (p *planner) alsoUse(r *reading) {
	if !r.has(def.OpActivated) {
		return
	}
	p.fundAbility(r)
	use := beat{player: alice, name: p.userOf(r), focus: r}
	if p.odds(70) {
		p.opening = append(p.opening, use)
	} else {
		p.after = append(p.after, use)
	}
}

func (p *planner) fundAbility(r *reading) {
	for _, cost := range r.costs {
		p.fund(alice, cost)
	}
}

// isAboutArriving reports whether the ability works as its own card is cast or enters.
func (r *reading) isAboutArriving() bool {
	return r.ability == nil || r.ability.Op == def.OpEnchant || r.ability.Op == def.OpSpellAbility || slices.Contains(r.from, def.Stack) ||
		r.isPrototype() || slices.ContainsFunc(r.nodes, func(n *def.Node) bool {
		return (n.Op == def.OpEnters || n.Op == def.OpAsEnters || n.Op == def.OpCasts) && mentions(n.Arg(def.RoleWhat), def.OpThis) || n.Op == def.OpChapter
	})
}

func (p *planner) startingZone(r *reading) def.Zone {
	for _, zone := range r.from {
		if (zone == def.Hand || zone == def.Graveyard || r.has(def.OpMoves) && (zone == def.Library || zone == def.Exile)) && p.odds(80) {
			return zone
		}
	}
	face := p.face()
	switch {
	case face.Types&def.PermanentTypes == 0:
	case r.face > 0 && p.card.Layout != def.Split && (p.card.Layout != def.ModalDoubleFaced || !r.isAboutArriving()):
		return def.Battlefield
	case r.isAboutArriving() && p.odds(80), p.odds(15), r.remembers() && p.odds(70), p.card.Layout == def.Split && p.odds(70):
	case face.Types&def.Creature != 0 && face.Toughness.Value == 0 && p.odds(60), hostOf(face) != nil && mentions(hostOf(face), def.OpPlayer, def.OpOpponent):
	default:
		return def.Battlefield
	}
	return def.Hand
}

// dressSubject gives the card under test the counters and the state that its abilities look at.
func (p *planner) dressSubject(c *piece, r *reading) {
	face := p.face()
	if face.Loyalty.Printed {
		c.traits = append(c.traits, fmt.Sprintf("has %d loyalty", pick(p.dice, 15, 15, max(face.Loyalty.Value, 1))))
	}
	if face.Types&def.Creature != 0 && face.Toughness.Value == 0 && !face.Toughness.Star && !slices.Contains(r.counters, "+1/+1") {
		c.traits = append(c.traits, "has 2 +1/+1 counters")
	}
	for _, kind := range r.counters {
		if n := p.amount(r) * pick(p.dice, 1, 1, 1, 3); n > 0 && isOnObjects(kind) && (r.readsCounters() || p.odds(15)) {
			c.traits = append(c.traits, "has "+text.Count(n, kind+" counter"))
		}
	}
	for _, n := range r.nodes {
		switch d := def.Designation(n.N); {
		case n.Op != def.OpDesignation || !p.odds(70):
		case d == def.Level:
			c.traits = append(c.traits, fmt.Sprintf("is level %d", 1+p.IntN(3)))
		case d == def.Monstrous, d == def.Renowned, d == def.Solved:
			c.traits = append(c.traits, "is "+d.String())
		}
	}
	c.tapped = r.has(def.OpUntap, def.OpCostUntap, def.OpBecomesUntapped, def.OpTapped, def.OpUntapped) && p.odds(45)
	if r.has(def.OpOwnerOf) && p.odds(30) {
		c.traits = append(c.traits, "is owned by Bob")
	}
}

// readsCounters reports whether the ability does more with counters than put them on.
func (r *reading) readsCounters() bool {
	return r.has(def.OpRepeatCounter) || r.count(func(n *def.Node) bool {
		return strings.HasSuffix(def.Specs[n.Op].Name, "counters") && n.Op != def.OpPutCounters && n.Op != def.OpGetsCounters
	}) > 0
}

func isOnObjects(counter string) bool {
	return !slices.Contains([]string{"energy", "poison", "experience", "rad", "loyalty"}, counter)
}

// dress gives a permanent, now and then, a state that the ability looks at.
func (p *planner) dress(c *piece, what *prop, r *reading) {
	p.extras = append(p.extras, c.label)
	if c.zone != def.Battlefield || c.count > 1 || slices.Contains(landNames, c.name) {
		return
	}
	c.tapped = r.has(def.OpUntap, def.OpTapped, def.OpBecomesUntapped, def.OpUntapped) && p.odds(60)
	if len(c.traits) > 0 {
		return
	}
	if r.readsCounters() && p.odds(60) {
		if kind := pick(p.dice, append([]string{"+1/+1", "charge"}, slices.Repeat(r.counters, 3)...)...); isOnObjects(kind) || kind == "loyalty" {
			c.traits = append(c.traits, "has "+text.Count(max(p.amount(r), 1), kind+" counter"))
		}
	}
	if (r.has(def.OpOwnerOf, def.OpOwnedBy) || p.q.own.has(def.OpOwnerOf)) && !what.token && p.odds(50) {
		c.traits = append(c.traits, "is owned by "+players[(c.player+1)%p.seats()])
	}
}
