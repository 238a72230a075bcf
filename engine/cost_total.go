package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// totalCost is a total cost that is locked in (CR 601.2f), and how much of its mana is still to pay.
type totalCost struct {
	scope  scope
	mana   def.ManaCost
	spent  def.Mana
	costs  [2]nodeID // lists of costs, of which the parts that aren't mana are paid last
	object Ref       // the spell or ability on the stack that it is for, if any
	using  nodeID    // the ability that is being activated
	times  int32     // how many times over each part is paid
	player Player
	how    manner
}

// totalCostOf works out the total cost of a spell or ability with this many targets (CR 601.2f).
func (s *State) totalCostOf(item *stackItem, targets int32) (b totalCost, payable bool) {
	a := s.node(item.scope.ability)
	b = totalCost{scope: item.scope, costs: [2]nodeID{item.alt, compile.IDOf(a.Cost)}, object: item.ref, times: 1, player: item.scope.you, how: item.how}
	var own []*node
	payable = true
	if a.Op == def.OpActivated {
		b.using = a.ID
	} else if item.isSpell() {
		f := s.db.ByID[a.ID>>compile.NodeBits]
		if own = f.Pricing; item.alt == 0 && item.how&forFree == 0 {
			b.mana, payable = f.Cost, f.Cost.Exists
		}
	}
	if item.from == def.Command {
		b.mana.Generic = def.Plus(b.mana.Generic, s.commanderTax(item))
	}
	xs := int32(b.mana.X) * b.scope.x
	payable = s.addUp(&b) && payable
	if s.fresh(); len(own) > 0 || item.isSpell() && s.d.repriced || b.using != 0 && s.d.repricesAbilities {
		s.reprice(&b, own, targets)
	}
	if a.Word != nil && a.Word.Op == def.OpColor { // only this color pays for X
		xs = min(xs, b.mana.Generic)
		b.mana.Generic -= xs
		b.mana.Pips[s.chars(item.ref).Text.Word(compile.ColorWords, def.ManaType(a.Word.N))] += int16(xs)
	}
	if item.how&manaPaid != 0 {
		b.mana = def.ManaCost{}
	}
	return b, payable
}

// reprice applies increases, then reductions, then the effects that set a least total.
func (s *State) reprice(b *totalCost, own []*node, targets int32) {
	for _, op := range [...]def.Op{def.OpCostsMore, def.OpCostsLess, def.OpCostsAtLeast} {
		for _, r := range s.rules(op) {
			s.applyPrice(b, &r, targets)
		}
		for _, n := range own {
			if n.Op == op {
				s.applyPrice(b, &active{node: n, env: env{scope: b.scope}}, targets)
			}
		}
	}
}

func (s *State) applyPrice(b *totalCost, r *active, targets int32) {
	if r.targets = targets; !s.isFor(b, r.node.What, &r.env) || !s.inForce(r) {
		return
	}
	switch amount := s.positive(r.node.Amount, &r.env); r.node.Op {
	case def.OpCostsMore:
		b.mana.Generic = def.Plus(b.mana.Generic, amount)
	case def.OpCostsLess:
		b.mana.Generic = max(0, b.mana.Generic-amount)
	default:
		b.mana.Generic += max(0, amount-b.mana.Value(0))
	}
}

// onlySpells reports whether a selector can be seen to take in no ability.
func onlySpells(selector *node) bool {
	return selector.Op == def.OpSpell || selector.Op == def.OpAnd && slices.ContainsFunc(selector.Items, onlySpells)
}

// isFor reports whether a bill is for a spell, or an activated ability, that a selector takes in.
func (s *State) isFor(b *totalCost, selector *node, e *env) bool {
	if b.using == 0 {
		return b.how&asSpell != 0 && s.matches(selector, e, b.scope.self)
	}
	e.using = s.node(b.using)
	ok := s.matches(selector, e, b.scope.self)
	e.using = nil
	return ok
}

// whyNotAfford says which part of a spell's or ability's cost can't be paid.
func (s *State) whyNotAfford(item *stackItem, targets int32) objection {
	b, payable := s.totalCostOf(item, targets)
	if !payable {
		return objection{why: noManaCost}
	}
	return s.whyNotPay(&b)
}

// whyNotPay says which part of a bill can't be paid (CR 118.3). Mana is judged last.
func (s *State) whyNotPay(b *totalCost) (o objection) {
	for _, part := range s.parts(b) {
		if o = s.whyNotPayPart(b, part); o.why != 0 {
			break
		}
	}
	if (o.why == 0 || o.why == wrongTotal) && !s.canPayMana(b) {
		return objection{why: lacksMana}
	}
	return o
}

// due is how much of a part is to be paid.
func (s *State) due(b *totalCost, part *node) int32 {
	if part.Amount == nil {
		return b.times
	}
	return def.Saturate(int64(b.times) * int64(s.positive(part.Amount, &env{scope: b.scope})))
}

// objectIf is an objection, or none.
func objectIf(applies bool, why complaint) objection {
	if applies {
		return objection{why: why}
	}
	return objection{}
}

func (s *State) whyNotPayPart(b *totalCost, part *node) objection {
	switch self := b.scope.self; part.Op {
	case def.OpCostTap:
		return s.whyNotTap(self)
	case def.OpCostLoyalty: // CR 606.6
		change := s.amount(part.Amount, &env{scope: b.scope})
		if by := s.forbiddenBy(&event{kind: EvPutCounters, object: self, player: b.player, word: uint32(def.Loyalty)}); change > 0 && by != NoRef {
			return objection{why: costForbidden, by: by}
		}
		return objectIf(s.Counters(self, def.Loyalty) < -change, lacksCounters)
	case def.OpCostCounters:
		return objectIf(s.Counters(self, def.Counter(part.Word.Value)) < s.due(b, part) || s.live(self) == nil, lacksCounters)
	case def.OpCostEnergy:
		return objectIf(s.Counters(b.player.Ref(), def.Energy) < s.due(b, part), lacksEnergy)
	case def.OpCostLife: // CR 119.4, CR 119.8
		due := s.due(b, part)
		return objectIf(due > 0 && (s.players[b.player].life < due || !s.allows(event{kind: EvLoseLife, player: b.player})), lacksLife)
	}
	mark := len(s.tmp)
	o := s.whyNotPayWith(b, part, s.costObjects(b, part))
	s.tmp = s.tmp[:mark]
	return o
}

// whyNotPayWith says why the objects at hand are not enough for a part.
func (s *State) whyNotPayWith(b *totalCost, part *node, fodder []Ref) objection {
	switch {
	case part.Has(def.FlagAll):
		return objection{}
	case part.Second == nil:
		return objectIf(len(fodder) < int(s.due(b, part)), lacksObjects)
	}
	switch wanted := s.amount(part.Second, &env{scope: b.scope}); {
	case part.Op == def.OpCostTapOthers:
		return objectIf(s.reachable(part, fodder) < wanted, lacksPower)
	case s.reachable(part, fodder) < wanted || len(fodder) == 0:
		return objection{why: lacksObjects}
	default:
		return objectIf(!s.addsUpTo(fodder, wanted, true), wrongTotal)
	}
}

// whyNotTap says why a permanent can't pay {T} (CR 107.5, CR 302.6).
func (s *State) whyNotTap(r Ref) objection {
	switch o := s.permanent(r); {
	case o == nil || o.status&tapped != 0:
		return objection{why: alreadyTapped}
	case s.summoningSick(o):
		return objection{why: sickTapper}
	}
	return objection{}
}

// payPart pays one part of a bill that isn't mana. It is false while it waits for a choice.
func (s *State) payPart(b *totalCost, part *node) bool {
	self, e := b.scope.self, env{scope: b.scope}
	e.you = b.player
	counters := func(kind EventKind, on Ref, counter def.Counter, n int32) {
		if ev := s.counterEvent(kind, on, counter, n, &e); n > 0 {
			ev.cause, ev.flags = ByCost, 0
			s.emit(ev)
		}
	}
	switch part.Op {
	case def.OpCostTap:
		s.emit(s.consumption(b, part, self))
	case def.OpCostLoyalty:
		change := s.amount(part.Amount, &e)
		counters(EvPutCounters, self, def.Loyalty, change)
		counters(EvRemoveCounters, self, def.Loyalty, -change)
	case def.OpCostCounters:
		counters(EvRemoveCounters, self, def.Counter(part.Word.Value), s.due(b, part))
	case def.OpCostEnergy:
		counters(EvRemoveCounters, b.player.Ref(), def.Energy, s.due(b, part))
	case def.OpCostLife:
		s.lifeEvent(EvLoseLife, b.player, s.due(b, part), self, ByCost)
	default:
		picked, ok := s.chooseCostObjects(b, part)
		if !ok {
			return false
		}
		s.unbind(part.As, &b.scope)
		for _, r := range picked {
			// A linked ability finds the cards in exile (CR 607.2q); anything else speaks of them as they were.
			if ev := s.emit(s.consumption(b, part, r)).keepIn(part.As, &b.scope); part.Op != def.OpCostExile || !ev.as.Linked() {
				ev.flags |= keepOld
			}
			if ride, rides := riding(b, part, r); rides {
				s.emit(ride)
			}
		}
	}
	return true
}
