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
	life   int32     // for Phyrexian symbols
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
		b.how |= substitutesOf(s.chars(item.ref).Keywords)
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
