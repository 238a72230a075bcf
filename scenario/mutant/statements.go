package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// ability drops an ability or a keyword.
func (g *generator) ability(s *site) bool {
	n := s.node
	switch {
	case !s.param.List: // a keyword that `has` or `lose` names; only the first minds its argument
		return s.owner.node.Op == def.OpHas
	case n.Op == def.OpSpellAbility, s.alone() && !s.param.Optional:
		return true
	}
	what := gist(n)
	change := "the ability " + quoted(what) + " is missing"
	g.apply(s, edit{"drop " + label(what), nil, classOf(n), change, catchLoss(n)})
	return true
}

// steering is the effects that only choose, remember or direct. What they lead to is dropped in their place.
var steering = []def.Op{def.OpTarget, def.OpModes, def.OpOneOf, def.OpIf, def.OpMay, def.OpMayPay, def.OpUnless, def.OpPayAny, def.OpForEach, def.OpRepeat,
	def.OpTogether, def.OpRemember, def.OpLet, def.OpChoose, def.OpChooseNumber, def.OpChooseTrait, def.OpChooseBasicType, def.OpChooseColor, def.OpChooseCreatureType, def.OpChooseName,
	def.OpSearch, def.OpDelayed, def.OpReflexive}

// effect drops an instruction, or takes a player's choice out of it.
func (g *generator) effect(s *site) {
	n := s.node
	switch n.Op {
	case def.OpMay, def.OpMayPay, def.OpUnless:
		body := n.Arg(def.RoleBody)
		if body == nil {
			body = n.Arg(def.RoleElse)
		}
		if body != nil {
			g.apply(s, edit{"must " + label(n), def.New(def.OpIf, always(), body), Legality,
				quoted(n) + " asks nothing, and its block always runs", `answer its "may" Request`})
		}
	case def.OpTarget, def.OpModes, def.OpChoose:
		g.exactly(s)
	case def.OpMove:
		g.underOwner(s)
	case def.OpChooseNumber:
		g.apply(s, edit{"exactly", def.New(def.OpLet, n.Arg(def.RoleAs), n.Arg(def.RoleAmount)), Legality,
			`"up to" becomes "exactly" in ` + quoted(n), "choose a smaller number"})
	}
	if g.addDuration(s); slices.Contains(steering, n.Op) {
		return
	}
	class := Effect
	switch owner := s.owner.node.Op; {
	case n.Op == def.OpLasting:
		class = classOf(n)
	case n.Op == def.OpRetarget: // its Requests are all that it does
		class = Legality
	case s.alone() && (owner == def.OpAsEnters || owner == def.OpFirst) && !decides(n):
		return // the same as dropping the owner
	}
	what := gist(n)
	g.apply(s, edit{"skip " + label(what), copyOf(n).Flagged(def.FlagMuted), class, quoted(what) + " does nothing", catchLoss(n)})
}

// exactly turns "up to" into "exactly".
func (g *generator) exactly(s *site) {
	least, most := s.node.Arg(def.RoleAmount), s.node.Arg(def.RoleSecond)
	if most == nil || least != nil && least.Op == def.OpNumber && most.Op == def.OpNumber && least.N+1 >= most.N {
		return // raising the least number does the same
	}
	g.apply(s, edit{"exactly", copyOf(s.node).With(def.RoleAmount, most).With(def.RoleSecond, nil), Legality,
		`"up to" becomes "exactly" in ` + quoted(s.node), "choose fewer than the most, although enough are there"})
}

func (g *generator) mode(s *site) {
	if what := gist(s.node); !s.alone() {
		g.apply(s, edit{"drop mode " + label(what), nil, Legality, "the mode with " + quoted(what) + " is missing", "choose each mode in some scenario"})
	}
}

// continuous drops a static effect or a change. The only one of its block goes with its owner.
func (g *generator) continuous(s *site) {
	n := s.node
	if !s.alone() || s.param.Optional {
		g.apply(s, edit{"drop " + label(n), nil, classOf(n), quoted(n) + " is missing", catchLoss(n)})
	}
	if (n.Op == def.OpSetTypes || n.Op == def.OpAddTypes) && onlyLandTypes(n) {
		other := copyOf(n)
		other.Op = def.OpSetTypes + def.OpAddTypes - n.Op
		g.apply(s, edit{label(other), other, Effect, quoted(n) + " becomes " + quoted(other), "check whether the land still has its old land type"})
	}
}

func onlyLandTypes(change *def.Node) bool {
	traits := itemsOf(change.Arg(def.RoleItems))
	return len(traits) > 0 && !slices.ContainsFunc(traits, func(trait *def.Node) bool {
		_, basic := basicLand(trait)
		return !basic
	})
}

// event drops one of several events, and narrows any damage to combat damage.
func (g *generator) event(s *site) {
	n := s.node
	if s.under(def.OpOr) {
		g.apply(s, edit{"drop " + label(n), nil, s.class(), "the event " + quoted(n) + " is missing", "bring that event about, and check the result"})
	}
	if spec := &def.Specs[n.Op]; spec.Flags&def.FlagCombat != 0 && n.Flags&(def.FlagCombat|def.FlagNoncombat) == 0 {
		g.apply(s, edit{"combat only", copyOf(n).Flagged(def.FlagCombat), s.class(), "only combat damage counts for " + quoted(n),
			"use damage that is not combat damage, from a spell or an ability"})
	}
}

// condition drops a condition or one of its terms, and loosens a comparison.
func (g *generator) condition(s *site) {
	n, owner := s.node, s.owner.node
	change, catch := "the condition "+quoted(n)+" is dropped", catchCondition(s)
	switch {
	case s.under(def.OpOr):
		g.apply(s, edit{"drop " + label(n), nil, s.class(), change, "make this alternative true and the others false"})
	case s.under(def.OpAnd), s.whole() && s.param.Optional && n.Op != def.OpAnd:
		g.apply(s, edit{"drop " + label(n), nil, s.class(), change, catch})
	case s.whole() && n.Op != def.OpAnd && (owner.Op == def.OpIf || owner.Op == def.OpWhile || owner.Op == def.OpEither):
		g.apply(s, edit{"drop " + label(n), always(), s.class(), change, catch})
	}
	g.comparison(s)
}
