package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// OfTree returns the cues that a card's abilities answer to.
func OfTree(card *def.Card) Cues {
	c := Cues{}
	for i := range card.Faces {
		for _, ability := range card.Faces[i].Abilities {
			c.visit(ability, false)
		}
	}
	return c
}

// visit adds the cues of n and all below it. Negated says that n is a term under an odd number of `!`.
func (c Cues) visit(n *def.Node, negated bool) {
	if n == nil {
		return
	}
	spec := &def.Specs[n.Op]
	c.add(cuesOfName(n.Op)...)
	for _, flag := range n.Flags.Words() {
		c.add(saidBy()["+"+flag]...)
	}
	if keyword := def.KeywordOf(n); keyword != (def.Keyword{}) && !spec.Leaf {
		c.add(keyword.String())
	}
	if spec.Leaf {
		c.leaf(n, negated)
	}
	c.arguments(n)
	c.players(n, negated)
	c.special(n, negated)
	for i, arg := range n.Args {
		// In `!is(x, black)` the color is negated, as it is in `!black`.
		passes := spec.Variadic || n.Op == def.OpIs && i == 1 || n.Op == def.OpWhere
		c.visit(arg, passes && negated != (n.Op == def.OpNot))
	}
}

var stepCues = map[def.Steps]string{
	1 << def.StepUntap: "untap step", 1 << def.StepUpkeep: "upkeep", 1 << def.StepDraw: "draw step", 1 << def.StepEnd: "end step",
	1 << def.StepBeginningOfCombat: "beginning of combat", 1 << def.StepEndOfCombat: "end of combat",
}

func (c Cues) leaf(n *def.Node, negated bool) {
	switch n.Op {
	case def.OpNumber, def.OpZone:
		c.add(syntax.Inline(n))
		if n.Op == def.OpZone && def.Zone(n.N) == def.Stack {
			c.add("spell")
		}
	case def.OpColor, def.OpType, def.OpSupertype, def.OpSubtype:
		trait := strings.Trim(syntax.Inline(n), `"`)
		if c.add(trait); negated {
			c.add(negation(trait))
		}
	case def.OpKeyword:
		c.add(def.KeywordOf(n).String())
	case def.OpSteps:
		if cue, ok := stepCues[def.Steps(n.N)]; ok {
			c.add(cue)
		}
	case def.OpCounter:
		if c.add(n.Text + " counter"); def.CounterOf(n.Text) == def.Energy {
			c.add("{E}")
		}
	case def.OpName:
		c.add("named")
	case def.OpMana:
		c.symbols(n.Mana, 1)
	}
}

func (c Cues) symbols(mana def.ManaCost, times int) {
	for symbol := range strings.SplitAfterSeq(mana.String(), "}") {
		if symbol != "" {
			c[symbol] += times
		}
	}
	if mana.X > 0 {
		c.add("X")
	}
}

// argumentCues gives the cues of an argument's being there at all, by its name.
var argumentCues = map[string][]string{
	"up-to": {"up to"}, "if": {"if"}, "when": {"if"}, "else": {"if"}, "extra-cost": {"additional cost"}, "divide": {"divided"},
	"only-if": {"activate only", "cast only", "only", "if"}, "per-turn": {"only once", "activate only"},
	"only-for": {"only"}, "x-only": {"only"}, "total-mana-value": {"mana value"}, "total-power": {"power"}, "attached-to": {"attach"},
}

func (c Cues) arguments(n *def.Node) {
	for i, param := range def.Specs[n.Op].Params {
		if n.Args[i] != nil {
			c.add(argumentCues[param.Name]...)
		}
	}
}

func mentions(n *def.Node, op def.Op) bool {
	found := false
	n.Walk(func(m *def.Node) { found = found || m.Op == op })
	return found
}

func isZone(n *def.Node, zone def.Zone) bool {
	return n != nil && n.Op == def.OpZone && def.Zone(n.N) == zone
}

// players adds the cues that say whose something is.
func (c Cues) players(n *def.Node, negated bool) {
	who := n.Arg(def.RoleWho)
	switch yours := mentions(who, def.OpYou); {
	case n.Op == def.OpControlledBy && (yours && negated || mentions(who, def.OpOpponent)):
		c.add("you don't control", "opponent")
	case n.Op == def.OpYou && negated:
		c.add("opponent", "you don't control")
	case !yours:
	case n.Op == def.OpControlledBy:
		c.add("you control", "you cast")
	case n.Op == def.OpControl, n.Op == def.OpControlPlayer, n.Op == def.OpGetsCounters:
		c.add("you control")
	case n.Op == def.OpCasts:
		c.add("you cast")
	case n.Op == def.OpStepBegins, n.Op == def.OpDuring, n.Op == def.OpDuringNext:
		c.add("your step")
	case n.Op == def.OpOwnedBy, n.Op == def.OpIn && isZone(n.Arg(def.RoleFrom), def.Graveyard):
		c.add("your graveyard")
	}
}

// special adds the cues that depend on how a node is used.
func (c Cues) special(n *def.Node, negated bool) {
	switch n.Op {
	case def.OpThis, def.OpVar, def.OpGrantor, def.OpThatObject:
		if negated {
			c.add("another")
		}
	case def.OpToken:
		if negated {
			c.add("nontoken")
		}
	case def.OpCard:
		c.add("nontoken")
	case def.OpAnd:
		if slices.ContainsFunc(n.Args, func(term *def.Node) bool { return term.Op == def.OpThis || term.Op == def.OpAttached }) {
			c.add("as long as", "if")
		}
	case def.OpLasting:
		if n.Arg(def.RoleUntil).Op == def.OpThisTurn {
			c["until end of turn"] += len(n.Arg(def.RoleBody).Args)
		}
	case def.OpDelayed, def.OpMove:
		if mentions(n.Arg(def.RoleUntil), def.OpThisTurn) {
			c.add("until end of turn")
		}
	case def.OpChoose:
		if n.Arg(def.RoleSecond) != nil || n.Flags&def.FlagAnyNumber != 0 {
			c.add("may")
		}
	case def.OpMode:
		if body := n.Arg(def.RoleBody); body == nil || len(body.Args) == 0 {
			c.add("may")
		}
	case def.OpActivated:
		if n.Arg(def.RoleWho) != nil {
			c.add("only")
		}
	case def.OpTokenOf:
		if !mentions(n.Arg(def.RoleItems), def.OpColor) {
			c.add("colorless")
		}
	case def.OpLess, def.OpMore:
		// A strict bound is a printed bound moved by one.
		for _, side := range n.Args {
			if side.Op == def.OpNumber {
				c.add(strconv.Itoa(int(side.N-1)), strconv.Itoa(int(side.N+1)))
			}
		}
	case def.OpCostsMore, def.OpCostsLess, def.OpCostGeneric:
		n.Arg(def.RoleAmount).Walk(func(m *def.Node) {
			if m.Op == def.OpNumber {
				c.add("{" + syntax.Inline(m) + "}")
			}
		})
	case def.OpAddMana:
		if times := n.Arg(def.RoleAmount); times != nil && times.Op == def.OpNumber {
			for _, mana := range n.Arg(def.RoleItems).Args {
				c.symbols(mana.Mana, int(times.N)-1)
			}
		}
	}
}
