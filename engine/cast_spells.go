package engine

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// stackItem is what has been decided for a spell or ability. One that is only being considered has the same shape.
type stackItem struct {
	ref    Ref
	scope  scope
	modes  uint32 // bit n is mode n+1
	alt    nodeID // the costs that replace its mana cost
	spent  def.Mana
	helped int32 // the generic mana that another player pays
	costChoice
	other uint16 // bit n is set if Either symbol n of its cost is paid the other way
	how   manner
	from  def.Zone // where a spell was cast from
}

// manner is how a spell is being cast, or a cost paid.
type manner uint32

const (
	asSpell manner = 1 << iota
	forFree
	withAnyMana
	castFaceDown
	fromLandsOnly
	withConvoke
	withDelve
	withImprovise
	substituted     // an object has paid in the place of mana, so the time to sacrifice one for mana is past (CR 601.2g)
	whileExhausting // an exhaust ability is being activated (CR 702.177b)
	manaPaid        // a mana ability whose own mana cost came out of the pool, while another cost is being paid
	asInstant
	asSorcery
	castWarded
	overloaded
	choicesAnnounced // its branches and its discount
	resolved         // it has passed the checks of CR 608.2b
	optionsAnnounced // its optional costs
	symbolsAnnounced // how its Either symbols are paid
	targetsAnnounced // all of them, as far as its cost goes

	hurried       // only an optional cost lets it be cast now
	helpAnnounced // who helps to pay for it, and with how much
	withWaterbend
	withCreatures
	withSubstitutes = withConvoke | withDelve | withImprovise | withWaterbend | withCreatures
)

func (item *stackItem) isSpell() bool { return item.how&asSpell != 0 }

// hasMode reports whether a target slot or mode, counted from 1, is among those chosen. Mode 0 is the text outside all modes.
func (item *stackItem) hasMode(mode uint8) bool { return mode == 0 || item.modes&(1<<(mode-1)) != 0 }

func (s *State) modeList(item *stackItem) string {
	var list []string
	for i := range 32 {
		if item.modes&(1<<i) != 0 {
			list = append(list, strconv.Itoa(i/copiesOf(s.node(item.scope.ability).Modes)+1))
		}
	}
	return strings.Join(list, ", ")
}

// item returns what is decided for a spell or ability on the stack, or nil.
func (s *State) item(r Ref) *stackItem {
	for i := len(s.stack) - 1; i >= 0; i-- {
		if s.stack[i].ref == r {
			return &s.stack[i]
		}
	}
	return nil
}

// lastItem is item, or the last known information of a spell or ability that has left the stack (CR 608.2h).
func (s *State) lastItem(r Ref) *stackItem {
	if i := slices.IndexFunc(s.unstacked, func(item stackItem) bool { return item.ref == r }); i >= 0 {
		return &s.unstacked[i]
	}
	return s.item(r)
}

// whyNotCast says what forbids a spell, whatever its targets and costs.
func (s *State) whyNotCast(item *stackItem) objection {
	if cond := s.node(item.scope.ability).Cond; cond != nil && !s.holds(cond, &env{scope: item.scope}) {
		return conditionObjection(cond, spellMoment, spellCondition)
	}
	if c := s.chars(item.ref); c.Supertypes&def.Legendary != 0 && c.Is(def.Instant|def.Sorcery) && !s.controlsLegend(item.scope.you) {
		return objection{why: noLegend}
	}
	return objection{}
}

// whyNotThisX says what forbids a spell as it is with its present X (CR 601.2e).
func (s *State) whyNotThisX(item *stackItem) (o objection) {
	if len(s.castChoices) > 0 && !s.fitsPermission(item) {
		return objection{why: wrongZone}
	}
	if item.isSpell() && s.d.forbidden&EvCast.Set() != 0 {
		defer s.retract(s.suppose())
		s.d.supposed.spell, s.d.supposed.x = item.ref, item.scope.x
		if by := s.forbiddenBy(&event{kind: EvCast, player: item.scope.you, object: item.ref}); by != NoRef {
			o = objection{why: forbidden, by: by}
		}
	}
	return o
}

func (s *State) controlsLegend(p Player) bool {
	return slices.ContainsFunc(s.battlefield(), func(r Ref) bool {
		c := s.chars(r)
		return s.controller(r) == p && c.Supertypes&def.Legendary != 0 && c.Is(def.Creature|def.Planeswalker)
	})
}

// propose starts the announcements for an object that has just been put in the stack zone.
func (s *State) propose(item stackItem, from def.Zone) {
	if s.node(item.scope.ability).Op != def.OpDelayed {
		item.scope.since = s.clock
	}
	s.stack = append(s.stack, item)
	for p := range s.seats {
		if library := s.library(p); len(library) > 0 && (from != def.Library || p != s.known(item.ref).owner) {
			s.tops[p] = library[len(library)-1]
		}
	}
	s.push(frame{kind: framePropose, ref: item.ref, n: int32(from)})
}

// choosesX reports whether X is announced for a spell or ability. Without its mana cost a spell's X is 0 (CR 107.3b).
func (s *State) choosesX(item *stackItem) bool {
	if s.node(item.scope.ability).HasX {
		return true
	}
	for i := range s.castChoices {
		if c := &s.castChoices[i]; c.object == item.ref && c.term != 0 && compile.CostsX(addedCost(s.node(c.term))) {
			return true
		}
	}
	if item.alt != 0 {
		own := slices.ContainsFunc(s.node(item.alt).Costs.Computed, func(part *node) bool { return part.Op == def.OpCostManaOf && part.What.Op == def.OpThis })
		return compile.CostsX(s.node(item.alt)) || own && s.db.ByID[item.scope.ability>>compile.NodeBits].Cost.X > 0
	}
	return item.isSpell() && item.how&forFree == 0 && s.db.ByID[item.scope.ability>>compile.NodeBits].Cost.X > 0
}

// canFinish is canPropose once X is known.
func (s *State) canFinish(item *stackItem) bool {
	return s.whyNotAfford(item, s.pricedTargets(item)).why == 0 && s.canAim(item) && s.whyNotThisX(item).why == 0
}

// eachX visits the values of X with which a proposal can be finished, until visit returns false.
func (s *State) eachX(item *stackItem, visit func(x int32) bool) {
	trial, affordable := *item, 0
	whyNot := func(x int) complaint {
		trial.scope.x = int32(x)
		return s.whyNotAfford(&trial, s.pricedTargets(&trial)).why
	}
	for x := range MaxNumbers {
		if x == smallX && !s.Settings.Reference && s.xIsOnlyMana(item) {
			affordable = sort.Search(MaxNumbers, func(x int) bool { return whyNot(x) != 0 })
		}
		var why complaint
		if trial.scope.x = int32(x); x >= affordable {
			why = whyNot(x)
		}
		switch {
		case why == zeroX:
		case why != 0 && x < s.greatestTotal(item): // a greater total may yet be possible
		case why != 0, s.canAim(&trial) && s.whyNotThisX(&trial).why == 0 && !visit(trial.scope.x):
			return
		}
	}
}

// announceX asks for the value of X (CR 601.2b). It is false while it waits.
func (s *State) announceX(item *stackItem) bool {
	s.eachX(item, func(x int32) bool {
		s.offer(Option{Kind: OptNumber, N: x})
		return true
	})
	picks, ok := s.ask(Question{Player: item.scope.you, Reason: XValue, Source: item.source(), Min: 1, Max: 1})
	if len(picks) > 0 {
		item.scope.x = picks[0].N
	}
	return ok
}

// source is what a question about a proposal names: the object on the stack, if there is one.
func (item *stackItem) source() Ref {
	if item.ref == NoRef {
		return item.scope.self
	}
	return item.ref
}

// greatestTotal is the greatest X that the objects which pay for a proposal could call for: their exact total, or a number
// by which they are described. Below it, an X that can't be paid says nothing of the next.
func (s *State) greatestTotal(item *stackItem) (most int) {
	b, _ := s.totalCostOf(item, 0)
	for _, part := range s.parts(&b) {
		if part.Op == def.OpCostExile && part.Second != nil && part.Second.Reads&def.ReadsX != 0 {
			most = max(most, int(s.reachable(part, s.costObjects(&b, part))))
		}
		if part.What != nil && part.What.Reads&def.ReadsX != 0 {
			most = max(most, int(s.greatestMeasure(b.player))+1)
		}
	}
	return most
}

// greatestMeasure is the greatest mana value, power, toughness or number of counters among what a player could give up for a cost.
func (s *State) greatestMeasure(p Player) (most int32) {
	for _, zone := range [...]def.Zone{def.Battlefield, def.Hand, def.Graveyard, def.Exile} {
		for _, r := range *s.zone(zone, p) {
			power, toughness := s.size(r)
			most = max(most, s.manaValue(r), power, toughness, s.counterTotal(r))
		}
	}
	return most
}

// smallX is how many values of X are tried one by one before the greatest is searched for.
const smallX = 16

// xIsOnlyMana reports whether a greater X can only take more mana, and nothing else.
func (s *State) xIsOnlyMana(item *stackItem) bool {
	a := s.node(item.scope.ability)
	return item.alt == 0 && a.List == nil && !s.pricesTargets(item) && len(s.castChoices) == 0 && (a.Cost == nil || a.Cost.Reads&def.ReadsX == 0) && len(s.rules(def.OpCostsLess)) == 0 &&
		!slices.ContainsFunc(s.db.ByID[a.ID>>compile.NodeBits].Pricing, func(n *node) bool { return n.Op == def.OpCostsLess })
}

// The points that a proposal goes through (CR 601.2b to CR 601.2i). Its i is the target slot at hand, and n the zone that the card came from.
const (
	proposeOptions uint8 = iota
	proposeModes
	proposeX
	proposeSymbols
	proposeTargets
	proposeDivision
	proposeSpliced
	proposeHelp
	proposeHelped
	proposePayment
	proposeDone
)

// runPropose takes a spell, an activated ability or a triggered ability through its announcements and its cost.
// It returns what the step changes: most of what is announced for an object on the stack can be read.
func (s *State) runPropose(f *frame) (changed def.Deps) {
	item, changed := s.item(f.ref), def.DepZone(def.Stack)
	if item == nil { // its player has left, or an effect has taken it off the stack while its cost was being paid
		s.pop()
		return changed
	}
	a := s.node(item.scope.ability)
	isTrigger := a.Op != def.OpSpellAbility && a.Op != def.OpActivated
	if s.inGame != s.seated() && f.pc <= proposeModes && a.Modes != nil && (isTrigger && !s.canAim(item) || !isTrigger && !s.canPropose(item)) {
		s.abandon(f, item)
		return changed
	}
	if f.pc == proposeOptions && isTrigger && !s.canAim(item) { // CR 603.3d
		s.logWord(EvRemoved, item.scope.you, item.ref, NoRef, "no legal target")
		s.cease(s.live(item.ref))
		s.pop()
		return changed
	}
	switch {
	case f.pc == proposeOptions && s.typedPermit(item) != nil:
		s.announceType(item)
	case f.pc == proposeOptions && item.isSpell() && s.hasOptions(item):
		s.announceOption(f, item)
	case f.pc <= proposeModes && a.Modes != nil:
		if s.chooseModes(item, a.Modes) {
			f.pc = proposeX
		}
	case f.pc <= proposeX && !isTrigger && s.tracks&compile.CostChoices != 0 && item.how&choicesAnnounced == 0:
		if s.announceChoices(item) {
			f.pc = proposeX
		}
		return def.DepProgress
	case f.pc <= proposeX && !isTrigger && s.choosesX(item):
		if s.announceX(item) {
			f.pc = proposeSymbols
		}
	case f.pc <= proposeSymbols && !isTrigger && item.how&symbolsAnnounced == 0 && s.mayHaveEithers(item):
		if s.announceSymbols(item) {
			f.pc = proposeTargets
		}
	case f.pc <= proposeDivision && int(f.i) < len(s.slotsOf(item)):
		s.announceSlot(f, item, a.Slots[f.i])
	case f.pc <= proposeSpliced && len(s.splicedTexts(item)) > 0:
		s.announceSpliced(f, item)
	case f.pc <= proposeHelp && s.mayBeHelped(item):
		s.askForHelp(f, item)
	case f.pc == proposeHelped && !f.paid:
		s.pop()
		s.reverse(item, def.Zone(f.n))
	case f.pc < proposeDone && !isTrigger:
		b, _ := s.totalCostOf(item, int32(len(s.targetsOf(item))))
		f.pc, b.spent = proposeDone, item.spent
		s.pay(&b)
		return def.DepProgress
	case isTrigger || f.paid:
		s.pop()
		s.announce(item, a, def.Zone(f.n))
	default:
		s.pop()
		s.reverse(item, def.Zone(f.n))
	}
	return changed
}

// bounds reads a node's count, up-to and any-number: how many things are to be chosen.
func (s *State) bounds(n *node, e *env) (least, most int) {
	switch {
	case n.Has(def.FlagAnyNumber):
		return int(s.positiveOr(n.Amount, e, 0)), MaxAmount
	case n.Second != nil:
		return int(s.positiveOr(n.Amount, e, 0)), int(s.positive(n.Second, e))
	}
	count := int(s.positiveOr(n.Amount, e, 1))
	return count, count
}

// announce makes a spell cast, or an ability activated or put on the stack (CR 601.2i).
func (s *State) announce(item *stackItem, a *node, from def.Zone) {
	ev := event{kind: EvCast, player: item.scope.you, object: item.scope.self, result: item.ref, word: uint32(a.ID), flags: settled}
	switch a.Op {
	case def.OpSpellAbility:
		s.noteCast(item)
		s.emit(ev)
		if len(s.castChoices) > 0 {
			s.finishChoices(item)
		}
		if c := s.commanderOf(s.live(item.ref)); c != nil && from == def.Command && c.Owner == ev.player {
			c.Casts++
		}
		if s.fresh(); s.d.watched&EvMove.Set() != 0 { // only now is the card's move final
			s.emit(event{kind: EvMove, cause: ByPlaying, player: ev.player, object: item.ref - generation, result: item.ref, from: from, to: def.Stack, flags: settled | remembered})
		}
	case def.OpActivated:
		ev.kind, ev.flags = EvActivate, settled|remembered
		s.emit(ev)
	default:
		if s.journal != nil {
			s.write(Entry{Kind: EvTriggerStacked, Player: ev.player, Source: s.mention(ev.object), Others: s.mentions(s.targetsOf(item)), Word: s.modeList(item)}, a.ID)
		}
	}
	s.spendModes(item)
	s.noteDeeds(item)
	s.announceTargets(item, nil)
}

// reverse takes back a proposal that could not be paid for. Mana abilities stay activated, as CR 733.1 allows.
func (s *State) reverse(item *stackItem, to def.Zone) {
	s.log(EvReversed, item.scope.you, item.ref, NoRef, 0)
	s.takeBack(item, to)
}

func (s *State) takeBack(item *stackItem, to def.Zone) {
	if o := s.live(item.ref); item.isSpell() && o.kind == KindCard {
		s.castChoices = slices.DeleteFunc(s.castChoices, func(c castChoice) bool { return c.object == o.ref })
		s.relocate(o, to, false)
	} else {
		s.cease(o)
	}
}

// cast puts a card on the stack and starts to propose it (CR 601.2a).
func (s *State) cast(p Player, card Ref, f *face, way *castWay) Ref {
	o := s.live(card)
	item := s.spellOf(p, card, f, way)
	item.ref = s.relocate(o, def.Stack, false)
	o.face, o.base, o.controller, item.scope.self = f.ID, p, p, item.ref
	if way.how&castFaceDown != 0 {
		o.status |= way.how.faceDownStatus()
	}
	if s.noteWay(&item, way); f.Role.Spec().FrontValue || way.how&castFaceDown != 0 || way.terms[0].term+way.terms[1].term != 0 {
		s.touch(def.DepBoard)
	}
	item.scope.key = s.tick()
	s.propose(item, item.from)
	return item.ref
}

// canPropose reports whether the announcements not yet made can be made so that the cost can be paid.
func (s *State) canPropose(item *stackItem) bool {
	switch {
	case item.how&(asSpell|optionsAnnounced) == asSpell && s.hasTerms(item):
		return s.canProposeWith(item, s.terms(item, def.OpOptionalCost))
	case item.modes == 0 && s.pricesModes(item):
		return s.canAddModes(item, 0)
	case !s.choosesX(item):
		return s.canFinish(item)
	}
	found := false
	s.eachX(item, func(int32) bool {
		found = true
		return false
	})
	return found
}
