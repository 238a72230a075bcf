package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// A writing is what some nodes say, and what they need the text to say.
type writing struct {
	cues   Cues
	claims []claim
	apart  []*def.Node // modes that are not looked into
}

// A claim is something in a tree that the text must allow.
type claim struct {
	subject string
	line    int
	warrant
}

// A place is what the nodes above say about a node.
type place struct {
	negated bool // it is a term under an odd number of `!`
	paying  bool // it is a cost of casting or activating
	sets    bool // it is a variable that is set here
	above   def.Op
}

func writingOf(nodes, apart []*def.Node) *writing {
	w := &writing{cues: Cues{}, apart: apart}
	for _, n := range nodes {
		w.visit(n, place{})
	}
	return w
}

func (w *writing) claim(n *def.Node, subject string, by warrant) {
	if by.needs != nil || by.unless != "" {
		w.claims = append(w.claims, claim{subject, int(n.Line), by})
	}
}

// need is a claim that one of these cues allows.
func (w *writing) need(n *def.Node, subject string, cues ...string) {
	w.claim(n, subject, warrant{needs: cues})
}

// say adds the cues of a node, flag or argument, each once.
func (w *writing) say(name string, own ...string) {
	w.cues.add(slices.Compact(slices.Sorted(slices.Values(slices.Concat(own, saidBy()[name]))))...)
}

// visit adds n and all below it.
func (w *writing) visit(n *def.Node, at place) {
	if n == nil || slices.Contains(w.apart, n) {
		return
	}
	spec, name := &def.Specs[n.Op], nameOf(n.Op)
	switch {
	case spec.Leaf:
		w.leaf(n, at)
	case spec.Macro != nil && spec.Kind == def.KindToken: // the rules say all that it is
		for cue, times := range writingOf(def.Expand(n), nil).cues {
			w.cues[cue] += times
		}
		w.cues.add(name + " token")
		w.need(n, name, strings.ToUpper(name[:1])+name[1:])
	case at.paying && spec.Kind == def.KindCost && slices.Contains(printedCosts, n.Op):
		w.cues.add("cost " + spec.Name)
		w.claim(n, spec.Name, warrant{needs: []string{"cost " + spec.Name}, counted: true})
	default:
		own := ownWords(name)
		if spec.Macro != nil {
			own = warrantsOf(n)
		}
		w.say(name, own...)
		w.claim(n, spec.Name, warrant{needs: warrantsOf(n), counted: warrantOf(name).counted})
	}
	for _, flag := range n.Flags.Words() {
		w.say("+"+flag, ownWords(flag)...)
		w.claim(n, flag, warrantOf("+"+flag))
	}
	w.cues.players(n, at.negated)
	w.cues.special(n, at.negated)
	w.usage(n, at)
	for i, arg := range n.Args {
		// In `!is(x, black)` the color is negated, as it is in `!black`.
		passes := spec.Variadic || n.Op == def.OpIs && i == 1 || n.Op == def.OpWhere
		below := place{negated: passes && at.negated != (n.Op == def.OpNot), paying: at.paying && n.Op == def.OpList, above: n.Op}
		if !spec.Variadic && arg != nil {
			below.paying = spec.Params[i].Role == def.RoleCost && (n.Op == def.OpActivated || n.Op == def.OpSpellAbility)
			below.sets = spec.Params[i].Role == def.RoleAs
			w.argument(n, spec.Params[i])
		}
		w.visit(arg, below)
	}
}

// printedCosts is the costs that are printed as a verb, which an effect could be too.
var printedCosts = []def.Op{def.OpCostLoyalty, def.OpCostEnergy, def.OpCostLife, def.OpCostCounters, def.OpCostSacrifice, def.OpCostDiscard,
	def.OpCostExile, def.OpCostReturn, def.OpCostTapOthers}

// argument adds what an optional argument says by being there.
func (w *writing) argument(n *def.Node, param def.Param) {
	if !param.Optional && param.Name != "up-to" {
		return
	}
	for _, name := range []string{nameOf(n.Op) + "." + param.Name, "." + param.Name} {
		w.say(name)
		w.claim(n, param.Name, warrantByName()[name])
	}
}

// stepCues gives how each step is printed, by its word in a block.
var stepCues = map[string][]string{
	"untap": {"untap step"}, "upkeep": {"upkeep"}, "draw": {"draw step"}, "end": {"end step"}, "combat": {"combat"},
	"main": {"main phase"}, "precombat-main": {"main phase"}, "postcombat-main": {"main phase"}, "combat-damage": {"combat damage step"},
	"turn": {"during", "your step"},
}

// zoneCues gives the cues that allow a zone, beside its name.
var zoneCues = map[def.Zone][]string{
	def.Hand: {"to hand", "discard"}, def.Battlefield: {"to battlefield", "enters", "dies", "leaves"}, def.Library: {"to library"},
	def.Graveyard: {"to graveyard", "put into graveyard", "dies"}, def.Exile: {"exile zone", "exiled"}, def.Stack: {"spell", "that spell"},
}

func (w *writing) leaf(n *def.Node, at place) {
	negated := at.negated
	word := strings.Trim(syntax.Inline(n), `"`)
	switch n.Op {
	case def.OpNumber:
		if w.cues.add(word); n.N*n.N > 1 {
			w.need(n, word, numberCues(n, at.above)...)
		}
	case def.OpVar:
		if !at.sets {
			w.cues.add("that object", "that player")
		}
	case def.OpZone:
		if w.cues.add(word); def.Zone(n.N) == def.Stack {
			w.cues.add("spell")
		}
		w.need(n, word, append([]string{word}, zoneCues[def.Zone(n.N)]...)...)
	case def.OpColor, def.OpType, def.OpSupertype, def.OpSubtype:
		if w.cues.add(word); negated {
			w.cues.add(negation(word))
			w.need(n, "!"+word, negation(word), "not", "except")
			w.need(n, "!"+word, negation(word), word)
		} else {
			w.need(n, word, word)
		}
	case def.OpKeyword:
		keyword := def.KeywordOf(n).String()
		w.cues.add(keyword)
		w.need(n, word, keyword)
	case def.OpDesignation, def.OpDeed:
		w.say(word, ownWords(word)...)
		w.claim(n, word, warrantOf(word))
	case def.OpSteps:
		cues, ok := stepCues[word]
		if !ok {
			cues = ownWords(word)
		}
		w.cues.add(cues[0])
		w.need(n, word, cues...)
	case def.OpCounter:
		cue := n.Text + " counter"
		if def.CounterOf(n.Text) == def.Energy {
			cue = "{E}"
			w.cues.add("get energy")
		}
		w.cues.add(cue)
		w.need(n, word, cue)
	case def.OpName:
		w.cues.add("named")
		w.need(n, "name", "named")
	case def.OpMana:
		w.cues.symbols(n.Mana, 1)
		for symbol := range strings.SplitAfterSeq(n.Mana.String(), "}") {
			if symbol != "" {
				w.claim(n, symbol, warrant{needs: []string{symbol}, counted: true})
			}
		}
	}
}

// numberCues gives the ways in which a number may be printed.
func numberCues(n *def.Node, above def.Op) []string {
	word := strconv.Itoa(int(n.N))
	switch above {
	case def.OpLess, def.OpMore, def.OpAtLeast, def.OpAtMost: // a bound may be strict or not
		return []string{word, strconv.Itoa(int(n.N - 1)), strconv.Itoa(int(n.N + 1))}
	case def.OpDivideDown, def.OpDivideUp:
		return []string{word, "half"}
	case def.OpAddMana:
		return []string{"add"}
	case def.OpModes:
		return []string{word, "any count"}
	}
	return []string{word, "{" + word + "}", "nth"}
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
