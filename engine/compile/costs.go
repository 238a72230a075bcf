package compile

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// CostList is a list of costs, sorted by how each part is paid.
type CostList struct {
	Choices  []*Node      // those that are one cost or another
	Fixed    def.ManaCost // all the mana that is printed
	Computed []*Node      // the mana that has to be worked out
	Others   []*Node      // the parts that aren't mana, in the order of payment

	Ways         int // in how many ways its choices can be made
	CreaturesPay bool
}

// MaxWays is in how many ways the choices of one total cost can be made.
const MaxWays = 16

// WaysOf counts the alternatives of a choice of costs.
func WaysOf(choice *Node) int { return choice.Cost.Costs.Ways + choice.List.Costs.Ways }

func costListOf(list *Node) *CostList {
	t := &CostList{Ways: 1}
	for _, part := range list.Items {
		switch part.Op {
		case def.OpMana:
			t.Fixed.Add(part.mana)
			t.Fixed.Exists = true
		case def.OpCostOneOf:
			t.Choices, t.Ways = append(t.Choices, part), min(t.Ways*WaysOf(part), MaxWays+1)
		case def.OpCostCreaturesPay:
			t.CreaturesPay = true
		case def.OpCostGeneric, def.OpCostManaOf:
			t.Computed = append(t.Computed, part)
		default:
			t.Others = append(t.Others, part)
		}
	}
	slices.SortStableFunc(t.Others, InOrderOfPayment)
	return t
}

// InOrderOfPayment puts last the parts of a cost that take an object out of its zone, since the others may need it (CR 601.2h).
func InOrderOfPayment(a, b *Node) int {
	rank := func(part *Node) int {
		switch {
		case part.Has(def.FlagAll | def.FlagRandom), part.Op == def.OpCostMill:
			return 2
		case part.Op == def.OpCostSacrifice, part.Op == def.OpCostExile, part.Op == def.OpCostReturn, part.Op == def.OpCostDiscard:
			return 1
		}
		return 0
	}
	return rank(a) - rank(b)
}
