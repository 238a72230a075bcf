package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// castChoice is one thing that was decided in casting a spell. It follows the spell to the battlefield (CR 400.7d), and
// to its copies (CR 707.10).
type castChoice struct {
	object Ref
	term   nodeID // the may-play, alternative-cost or optional-cost that was used; or 0 for the casting itself
	scope  scope  // of the term; for the casting itself, you is who cast it
	times  int32
	from   def.Zone
	isMana bool // its term is the effect that added a mana which was spent on it
	spent  def.Mana
	life   int32 // paid for Phyrexian symbols

	countsAs def.Types // for a permission that is good for one spell of each type
}

// noteWay records how a spell is being cast.
func (s *State) noteWay(item *stackItem, way *castWay) {
	if s.tracks&compile.Castings != 0 {
		s.castChoices = append(s.castChoices, castChoice{object: item.ref, scope: scope{you: item.scope.you}, from: item.from})
	}
	for i := range way.terms {
		if c := &way.terms[i]; c.term != 0 {
			s.castChoices = append(s.castChoices, *c)
			s.castChoices[len(s.castChoices)-1].object = item.ref
		}
	}
}

// finishChoices follows up the choices for a spell that has now been cast.
func (s *State) finishChoices(item *stackItem) {
	for i, c := range slices.Backward(s.castChoices) {
		switch {
		case c.object != item.ref:
		case c.term == 0:
			if s.castChoices[i].spent = item.spent; item.other != 0 {
				b, _ := s.totalCostOf(item, 0)
				s.castChoices[i].life = b.life
			}
		default:
			s.keepWayToCast(&c)
			if s.noteUse(&c); s.node(c.term).Body != nil && !s.node(c.term).Muted {
				n, sc := s.node(c.term), s.fork(c.scope)
				s.setObjects(n.As, &sc, item.ref)
				s.run(n.Body, sc)
			}
		}
	}
}

// passChoices gives what was decided for a spell to the permanent that it becomes, or to a copy, which isn't cast.
func (s *State) passChoices(from, to Ref, isCopy bool) {
	for _, c := range s.castChoices {
		if c.object == from && (!isCopy || c.term != 0) && !c.isMana {
			if c.object = to; isCopy && s.isSplice(&c) {
				c.scope = s.fork(c.scope)
			}
			s.castChoices = append(s.castChoices, c)
		}
	}
}

// castingOf is the record of a spell's casting, or nil if it wasn't cast.
func (s *State) castingOf(r Ref) *castChoice {
	if i := slices.IndexFunc(s.castChoices, func(c castChoice) bool { return c.object == r && c.term == 0 }); i >= 0 {
		return &s.castChoices[i]
	}
	return nil
}

// choiceWith is the index of a choice for an object whose term has a flag, or -1.
func (s *State) choiceWith(r Ref, flag def.Flags) int {
	return slices.IndexFunc(s.castChoices, func(c castChoice) bool { return c.object == r && c.term != 0 && s.node(c.term).Has(flag) })
}

// endBestowal makes a spell or permanent cease to be bestowed, and reports whether it was (CR 702.103e, CR 702.103f).
func (s *State) endBestowal(r Ref) bool {
	i := s.choiceWith(r, def.FlagKeepsAura)
	if i >= 0 {
		s.castChoices = slices.Delete(s.castChoices, i, i+1)
		s.touch(def.DepBoard | def.DepZones)
	}
	return i >= 0
}

func (s *State) wasCast(n *node, e *env, r Ref) bool {
	c := s.castingOf(r)
	return c != nil && (n.From == nil || def.Zone(n.From.N) == c.from) && (n.Who == nil || s.isParty(n.Who, e, c.scope.you))
}

// manaSpent works out mana-spent, colors-spent and life-spent for one object.
func (s *State) manaSpent(n *node, r Ref) (amount int32) {
	c := s.castingOf(r)
	if c != nil && n.Op == def.OpLifeSpent {
		return c.life
	}
	for kind := range def.ManaType(def.ManaTypes) {
		switch {
		case c == nil:
		case n.Op == def.OpColorsSpent && kind != def.Colorless:
			amount += min(1, c.spent[kind])
		case n.Op == def.OpManaSpent && (n.List == nil || n.List.Mana().Pips[kind] > 0):
			amount += c.spent[kind]
		}
	}
	return amount
}

// timesPaid counts how often the cost that a node asks about was paid for an object.
func (s *State) timesPaid(n *node, e *env, r Ref) (times int32) {
	for i := range s.castChoices {
		c := &s.castChoices[i]
		if c.object != r || c.term == 0 || c.isMana {
			continue
		}
		term := s.node(c.term)
		meant := n.Word != nil && term.IsKeyword(n.Word.Keyword)
		if n.Word == nil { // CR 607.2i
			meant = term.Instance == n.Instance && term.ID>>compile.NodeBits == n.ID>>compile.NodeBits && c.scope.grantor == e.grantor &&
				(term.Op != def.OpOptionalCost || term.IsAboutItself() || c.scope.self == e.self) &&
				(n.Instance == 0 || term.Keyword.Macro != def.OpInvalid) && // a later permission that the keyword gives is not its cost
				(n.Instance != 0 || n.Has(def.FlagAlternative) == (term.Op != def.OpOptionalCost))
		}
		if meant && (n.List == nil || term.Cost != nil && term.Cost.Costs.Fixed == *n.List.Mana()) {
			times = def.Plus(times, c.times)
		}
	}
	return times
}

// hasTerms reports whether anything could bear on how a spell is cast or paid for.
func (s *State) hasTerms(item *stackItem) bool {
	s.fresh()
	return s.d.repriced || s.d.reachesStack || len(s.db.ByID[item.scope.ability>>compile.NodeBits].Pricing) > 0
}

// terms lists the statics of one kind that apply to a spell: its own, and then those of other objects.
func (s *State) terms(item *stackItem, op def.Op) []active {
	list := s.ownTerms(nil, item, s.abilitiesOf(item.ref), op)
	for _, r := range s.rules(op) {
		if s.matches(r.node.What, &r.env, item.ref) && s.inForce(&r) {
			list = append(list, r)
		}
	}
	return list
}

func (s *State) ownTerms(list []active, item *stackItem, abilities []held, op def.Op) []active {
	for _, h := range abilities {
		if h.Node.Op != def.OpStatic || h.Node.Zone != def.Stack {
			continue
		}
		for _, leaf := range h.Node.Leaves {
			if leaf.Op != op || !leaf.PricesItself() {
				continue
			}
			r := active{node: leaf, env: env{scope: s.scopeOf(item.ref, h)}, effect: -1}
			if r.x = item.scope.x; s.matches(leaf.What, &r.env, item.ref) && s.inForce(&r) {
				list = append(list, r)
			}
		}
	}
	return list
}

// addedCost is the list of costs that using a term adds to a spell's total cost, or nil.
func addedCost(term *node) *node {
	switch term.Op {
	case def.OpOptionalCost:
		return term.Cost
	case def.OpMayPlay:
		return term.List
	}
	return nil
}

// canProposeWith reports whether a proposal can be finished with some choice of the optional costs that are still open.
func (s *State) canProposeWith(item *stackItem, open []active) bool {
	if len(open) > 0 {
		for times := range s.timesWorthTrying(&open[0]) + 1 {
			if s.canProposePaying(item, open, times) {
				return true
			}
		}
		return false
	}
	trial := *item
	trial.how |= optionsAnnounced
	return (item.how&hurried == 0 || s.isHurried(item)) && s.canPropose(&trial)
}

// timesWorthTrying is the most times that an optional cost might have to be paid for a spell to be cast at all.
func (s *State) timesWorthTrying(r *active) int32 {
	return min(MaxTimesPaid, s.positiveOr(r.node.Second, &r.env, 1))
}

// canProposePaying is canProposeWith once it is said how often the first of the costs is paid.
func (s *State) canProposePaying(item *stackItem, open []active, times int32) bool {
	before := s.suppose()
	s.choose(item, &open[0], times)
	ok := s.canProposeWith(item, open[1:])
	if s.retract(before); times > 0 {
		s.noteChoices(item)
	}
	return ok
}

func (s *State) choose(item *stackItem, r *active, times int32) {
	if times > 0 {
		s.castChoices = append(s.castChoices, castChoice{object: item.ref, term: r.node.ID, scope: r.scope, times: times})
		s.noteChoices(item)
	}
}

// noteChoices drops the table, if it could depend on what has been chosen for a spell.
func (s *State) noteChoices(item *stackItem) {
	if s.fresh(); s.d.reachesStack || s.db.ByID[item.scope.ability>>compile.NodeBits].ChangesAsSpell {
		s.d.drop(def.DepBoard)
	}
}

// MaxTimesPaid is the most times that one optional cost can be paid for one spell.
const MaxTimesPaid = 1000

// announceOption asks how often the next optional cost is paid (CR 601.2b). The frame's i counts those already asked about.
func (s *State) announceOption(f *frame, item *stackItem) {
	open := s.terms(item, def.OpOptionalCost)
	if int(f.i) >= len(open) && int(f.i) < len(open)+s.idleSplices(item, open) {
		s.offer(Option{Kind: OptNumber})
		if _, ok := s.askOne(Question{Player: item.scope.you, Reason: OptionalCost, Source: item.ref, Subject: item.ref}); ok {
			f.i++
		}
		return
	}
	if int(f.i) >= len(open) {
		if s.revealSplices(item) {
			f.pc, f.i, item.how = proposeModes, 0, item.how|optionsAnnounced
		}
		return
	}
	open = open[f.i:]
	picks, ok := s.answered()
	most, endless := s.timesWorthTrying(&open[0]), open[0].node.Has(def.FlagRepeating) && open[0].node.Second == nil
	for times := int32(0); !ok && (times <= most || endless && times <= MaxTimesPaid); times++ {
		if s.canProposePaying(item, open, times) {
			s.offer(Option{Kind: OptNumber, N: times})
		} else if times > 0 && endless {
			break
		}
	}
	if !ok {
		if picks, ok = s.ask(Question{Player: item.scope.you, Reason: OptionalCost, Source: item.ref, Subject: open[0].self, Min: 1, Max: 1}); !ok {
			return
		}
	}
	if f.i++; len(picks) > 0 && picks[0].N > 0 {
		s.choose(item, &open[0], picks[0].N)
		s.touch(def.DepZone(def.Stack))
	}
}

// hasOptions reports whether a spell's optional costs are asked about.
func (s *State) hasOptions(item *stackItem) bool {
	return s.hasTerms(item) && len(s.terms(item, def.OpOptionalCost)) > 0 || s.idleSplices(item, nil) > 0
}

// hurry reports whether an optional cost would let a supposed spell be cast at any time, and if so notes that it must be paid (CR 702.48a).
func (s *State) hurry(item *stackItem) bool {
	if s.hasTerms(item) && slices.ContainsFunc(s.terms(item, def.OpOptionalCost), func(r active) bool { return r.node.Has(def.FlagInstantSpeed) }) {
		item.how |= hurried
	}
	return item.how&hurried != 0
}

// isHurried reports whether such a cost has been chosen.
func (s *State) isHurried(item *stackItem) bool {
	return s.choiceWith(item.ref, def.FlagInstantSpeed) >= 0
}

// hurryNeeded is hurried if a card that a player is about to cast with priority needs such a cost.
func (s *State) hurryNeeded(p Player, card Ref, f *face, way *castWay) manner {
	if s.tracks&compile.CostChoices == 0 || s.inMainPhase(p) || s.hasFlashWhereItIs(card, way) {
		return 0
	}
	item, before := s.supposeSpell(p, card, f, way)
	defer s.retract(before)
	if s.hasInstantSpeed(&item) {
		return 0
	}
	return hurried
}
