package mutant

import (
	"fmt"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// amount moves a number by one each way, and freezes what is computed.
func (g *generator) amount(s *site) {
	n, owner := s.node, s.owner.node
	if unlimitedWithout(owner, s.param) {
		g.apply(s, edit{"drop " + s.param.Name, nil, s.class(), "the limit `" + s.param.Name + ": " + syntax.Inline(n) + "` is dropped",
			"go past the limit, and check what is left"})
	}
	swap := func(op def.Op, catch string) {
		other := copyOf(n)
		other.Op = op
		g.apply(s, edit{label(n) + " to " + label(other), other, s.class(), quoted(n) + " becomes " + quoted(other), catch})
	}
	switch n.Op {
	case def.OpNumber:
		g.shift(s, -1)
		g.shift(s, +1)
		return
	case def.OpPlus, def.OpMinus, def.OpProduct, def.OpEither: // their parts are moved and frozen
		return
	case def.OpDivideDown, def.OpDivideUp:
		swap(def.OpDivideDown+def.OpDivideUp-n.Op, "use an amount that doesn't divide evenly")
		return
	case def.OpMin, def.OpMax:
		for i, bound := range n.Args {
			if floor := n.Op == def.OpMax && bound.Op == def.OpNumber && bound.N == 0; !floor { // most amounts stop at 0 anyway
				g.apply(s, edit{"drop bound " + label(bound), n.Args[1-i], s.class(), quoted(bound) + " is dropped from " + quoted(n),
					"make " + quoted(bound) + " the one that decides the amount"})
			}
		}
		return
	case def.OpPower, def.OpToughness:
		swap(def.OpPower+def.OpToughness-n.Op, "use a creature whose power and toughness lead to different results")
	case def.OpVar:
		g.asAttempted(s)
	}
	g.apply(s, edit{"freeze " + label(n), number(1), s.class(), quoted(n) + " is always 1", "make that amount other than 1, and check the exact result"})
}

// asAttempted reads the damage that an instruction called for in place of the damage that it dealt.
func (g *generator) asAttempted(s *site) {
	damage := g.setter(s, s.node.Text, isOp(def.OpDamage))
	if damage == nil {
		return
	}
	attempted := damage.Arg(def.RoleAmount)
	if contains(attempted, isOp(def.OpIt)) || contains(attempted, isOp(def.OpShare)) { // these mean something only for one recipient
		return
	}
	g.apply(s, edit{"attempted " + label(s.node), attempted, s.class(),
		quoted(s.node) + " becomes " + quoted(attempted) + " in " + quoted(s.owner.node), "prevent some of the damage, and check the exact result"})
}

// unlimitedWithout reports whether leaving an amount out means "all" or "any number of times".
func unlimitedWithout(owner *def.Node, param def.Param) bool {
	switch owner.Op {
	case def.OpActivated, def.OpPrevent, def.OpRedirect, def.OpSacrifice, def.OpRemoveCounters:
		return param.Optional
	}
	return false
}

func (g *generator) shift(s *site, by int32) {
	from, to := s.node.N, s.node.N+by
	if pointless(s, to) {
		return
	}
	name := s.param.Name
	if !isWord(def.Specs[s.owner.node.Op].Name) {
		name = "number"
	}
	g.apply(s, edit{name + map[int32]string{-1: " less", 1: " more"}[by], number(to), s.class(),
		fmt.Sprintf("%d becomes %d in %s", from, to, quoted(s.owner.node)), catchNumber(s, by)})
}

func isWord(name string) bool { return name != "" && 'a' <= name[0] && name[0] <= 'z' }

// pointless reports whether a number could be changed to this without effect, or with that of dropping its owner.
func pointless(s *site, to int32) bool {
	owner, from := s.owner.node, s.node.N
	least, most := owner.Arg(def.RoleAmount), owner.Arg(def.RoleSecond)
	switch owner.Op {
	case def.OpBoost:
		other := owner.Args[1-s.index]
		return to == 0 && other.Op == def.OpNumber && other.N == 0
	case def.OpCostLoyalty:
		return false
	case def.OpMinus:
		if from == 0 && s.node == least { // a minus sign
			return true
		}
	case def.OpModes:
		if int(to) > len(itemsOf(owner.Arg(def.RoleBody))) {
			return true
		}
	case def.OpTarget: // each target gets at least one of what is divided (CR 601.2d)
		if divided := owner.Arg(def.RoleOther); divided != nil && divided != s.node && divided.Op == def.OpNumber && to > divided.N {
			return true
		}
	}
	if to != 0 {
		return from == 0 && to < 0
	}
	switch owner.Op {
	case def.OpTarget, def.OpModes, def.OpChoose:
		return s.node == least && most == nil && owner.Flags&def.FlagAnyNumber == 0
	case def.OpLet, def.OpChooseNumber, def.OpUntapLimit, def.OpHandSize:
		return false
	case def.OpActivated, def.OpTop, def.OpDivideDown, def.OpDivideUp:
		return true
	}
	return s.owner.param.Kind&(def.KindEffect|def.KindCost|def.KindStatic) != 0
}

// comparison moves the edge of a comparison that has no number to move, and opens one end of an equation.
func (g *generator) comparison(s *site) {
	n := s.node
	op, compares := map[def.Op]def.Op{
		def.OpEqual: def.OpAtMost, def.OpLess: def.OpAtMost, def.OpAtMost: def.OpLess, def.OpMore: def.OpAtLeast, def.OpAtLeast: def.OpMore,
	}[n.Op]
	if !compares {
		return
	}
	left, right := n.Args[0], n.Args[1]
	extreme := func(n *def.Node) bool { return n.Op == def.OpGreatest || n.Op == def.OpLeast }
	catch := "make the two amounts equal, and check the result"
	switch {
	case n.Op != def.OpEqual:
		if left.Op == def.OpNumber || right.Op == def.OpNumber {
			return
		}
	case extreme(left), extreme(right), left.Op == def.OpNumber, right.Op == def.OpNumber && right.N == 0:
		return // one side can't pass the other
	case right.Op == def.OpNumber:
		op, catch = def.OpAtLeast, "make "+quoted(left)+" larger than that, and check the result"
	default:
		catch = "make " + quoted(left) + " the smaller, and check the result"
	}
	other := copyOf(n)
	other.Op = op
	g.apply(s, edit{"compare " + label(n), other, s.class(), quoted(n) + " becomes " + quoted(other), catch})
}
