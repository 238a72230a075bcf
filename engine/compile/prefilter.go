package compile

import "github.com/manaproof/manaproof/engine/def"

// Prefilter is the part of a selector that can be tested without walking its tree. Most of a battlefield fails it.
type Prefilter struct {
	All, None Qualities // before text changes
	Other     bool
	Whole     bool // the selector asks nothing more
}

func prefilterOf(n *Node) Prefilter {
	switch n.Op {
	case def.OpType:
		return Prefilter{All: QualitiesOf(def.Types(n.N), 0, 0, 0), Whole: true}
	case def.OpSupertype:
		return Prefilter{All: QualitiesOf(0, def.Supertypes(n.N), 0, 0), Whole: true}
	case def.OpOther:
		return Prefilter{Other: true, Whole: true}
	case def.OpColor:
		return Prefilter{All: QualitiesOf(0, 0, def.ManaType(n.N).Set(), 0), Whole: true}
	case def.OpSubtype:
		if color, basic := def.Subtype(n.Value).Basic(); basic {
			return Prefilter{All: QualitiesOf(0, 0, 0, color.Set()), Whole: true}
		}
	case def.OpPermanent:
		return Prefilter{Whole: true}
	case def.OpControlledBy:
		if n.Who.Op == def.OpYou {
			return Prefilter{All: isYours, Whole: true}
		}
	case def.OpNot:
		if term := n.Items[0]; term.Op != def.OpAnd && term.Prefilter.All != 0 && term.Prefilter.Whole {
			return Prefilter{None: term.Prefilter.All, Whole: true}
		}
	case def.OpAnd:
		joined := Prefilter{Whole: true}
		for _, term := range n.Items {
			joined = Prefilter{joined.All | term.Prefilter.All, joined.None | term.Prefilter.None, joined.Other || term.Prefilter.Other, joined.Whole && term.Prefilter.Whole}
		}
		return joined
	}
	return Prefilter{}
}

// inDifferentZones reports whether each of some selectors is the whole of a zone, and of another one than the rest.
func inDifferentZones(terms []*Node) bool {
	var seen def.Zones
	for _, term := range terms {
		if term.Op != def.OpIn || seen.Has(def.Zone(term.From.N)) {
			return false
		}
		seen |= def.Zone(term.From.N).Set()
	}
	return true
}
