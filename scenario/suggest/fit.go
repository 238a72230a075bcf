package suggest

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// A fit says whether a prop belongs to a selector, as far as its printed face shows. It only guides the choice of props:
// what is so is always left to the engine.
type fit uint8

const (
	misfit fit = iota
	mayFit     // it depends on the game
	fits
)

func fitIf(so bool) fit {
	if so {
		return fits
	}
	return misfit
}

func (p *prop) colors() def.Colors { return p.face.Cost.Colors() | p.face.Indicator }

func (p *prop) is(types def.Types) bool { return p.face.Types&types != 0 }

func (p *prop) has(k def.Keyword) bool {
	return slices.ContainsFunc(p.face.Abilities, func(n *def.Node) bool { return def.KeywordOf(n) == k })
}

// fit judges a prop by a selector, or by a condition on `it`. A nil selector takes anything.
func (p *prop) fit(n *def.Node) fit {
	if n == nil {
		return fits
	}
	switch n.Op {
	case def.OpAnd:
		all := fits
		for _, term := range n.Args {
			all = min(all, p.fit(term))
		}
		return all
	case def.OpOr:
		some := misfit
		for _, term := range n.Args {
			some = max(some, p.fit(term))
		}
		return some
	case def.OpNot:
		return fits - p.fit(n.Args[0])
	case def.OpWhere:
		return p.fit(n.Args[0])
	case def.OpEqual, def.OpLess, def.OpAtMost, def.OpMore, def.OpAtLeast:
		return p.compare(n)
	case def.OpThis, def.OpYou, def.OpOpponent, def.OpPlayer:
		return misfit
	case def.OpAttacking, def.OpBlocking, def.OpBlocked, def.OpUnblocked:
		return min(mayFit, fitIf(p.is(def.Creature)))
	}
	return p.quality(n)
}

func (p *prop) quality(n *def.Node) fit {
	switch n.Op {
	case def.OpType:
		return fitIf(p.is(def.Types(n.N)))
	case def.OpSupertype:
		return fitIf(p.face.Supertypes&def.Supertypes(n.N) != 0)
	case def.OpSubtype:
		changeling := !p.is(def.Creature) && p.has(def.Keyword{Bit: def.Changeling}) && def.SubtypeOf(n.Text).Class() == def.CreatureType
		return fitIf(slices.Contains(p.face.Subtypes, n.Text) || changeling)
	case def.OpColor:
		return fitIf(p.colors().Has(def.ManaType(n.N)))
	case def.OpColorless:
		return fitIf(p.colors() == 0)
	case def.OpMonocolored:
		return fitIf(bits.OnesCount8(uint8(p.colors())) == 1)
	case def.OpMulticolored:
		return fitIf(bits.OnesCount8(uint8(p.colors())) > 1)
	case def.OpAttachedTo:
		host := hostOf(p.face)
		if host == nil || host.Op == def.OpType && n.Args[0].Op == def.OpType {
			return min(mayFit, fitIf(host != nil && host.N == n.Args[0].N))
		}
	case def.OpPaid:
		if n.Args[0] != nil {
			return min(mayFit, fitIf(p.has(def.KeywordOf(n.Args[0]))))
		}
	case def.OpHasX:
		return fitIf(p.face.Cost.X > 0)
	case def.OpToken:
		return fitIf(p.token)
	case def.OpCard:
		return fitIf(!p.token)
	case def.OpPermanentCard, def.OpPermanent:
		return fitIf(p.is(def.PermanentTypes))
	case def.OpAnyTarget:
		return fitIf(p.is(def.Creature | def.Planeswalker | def.Battle))
	case def.OpHas:
		if keyword := n.Args[0]; keyword.Op == def.OpLandwalk {
			return fitIf(slices.ContainsFunc(p.face.Abilities, func(own *def.Node) bool { return syntax.Inline(own) == syntax.Inline(keyword) }))
		}
		return fitIf(p.has(def.KeywordOf(n.Args[0])))
	case def.OpNamed:
		if n.Args[0].Op == def.OpName {
			return fitIf(p.name == n.Args[0].Text)
		}
	}
	return mayFit
}

func (p *prop) compare(n *def.Node) fit {
	left, leftKnown := p.amount(n.Args[0])
	right, rightKnown := p.amount(n.Args[1])
	if !leftKnown || !rightKnown {
		return mayFit
	}
	switch n.Op {
	case def.OpEqual:
		return fitIf(left == right)
	case def.OpLess:
		return fitIf(left < right)
	case def.OpAtMost:
		return fitIf(left <= right)
	case def.OpMore:
		return fitIf(left > right)
	}
	return fitIf(left >= right)
}

func (p *prop) amount(n *def.Node) (value int32, known bool) {
	own := len(n.Args) == 1 && n.Args[0] != nil && n.Args[0].Op == def.OpIt
	switch n.Op {
	case def.OpPower:
		return p.face.Power.Value, own
	case def.OpToughness:
		return p.face.Toughness.Value, own
	case def.OpManaValue:
		return p.face.Cost.Value(0), own
	}
	return n.N, n.Op == def.OpNumber
}

// canBeIn reports whether a position can have the prop in a zone or, for the stack and for entering, bring it there.
func (p *prop) canBeIn(zone def.Zone) bool {
	switch zone {
	case def.Battlefield, def.Entering:
		return p.is(def.PermanentTypes) && (!p.is(def.Creature) || p.face.Toughness.Value > 0)
	case def.Stack:
		return !p.token && p.face.Cost.Exists
	}
	return !p.token
}
