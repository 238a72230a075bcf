package compile

import "github.com/manaproof/manaproof/engine/def"

// CostList is a list of costs, sorted by how each part is paid.
type CostList struct {
	Fixed    def.ManaCost // all the mana that is printed
	Computed []*Node      // the mana that has to be worked out
	Others   []*Node      // the parts that aren't mana, in printed order
}

func costListOf(list *Node) *CostList {
	t := new(CostList)
	for _, part := range list.Items {
		switch part.Op {
		case def.OpMana:
			t.Fixed.Add(part.mana)
			t.Fixed.Exists = true
		case def.OpCostGeneric, def.OpCostManaOf:
			t.Computed = append(t.Computed, part)
		default:
			t.Others = append(t.Others, part)
		}
	}
	return t
}
