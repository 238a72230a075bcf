package anyblock

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// A builder makes random trees. It knows what may stand where only from the Specs, and asks the loader for the rest.
type builder struct {
	*rand.Rand
	focus     []def.Op // picked more often than their share
	sites     map[*def.Node]site
	variables []variable // those set so far
	names     []string   // of the cards in the game
}

// A site is where a node stands, so that another can be built in its place.
type site struct {
	param  def.Param
	parent *def.Node
	depth  int
}

type variable struct {
	name string
	kind def.Kind
}

// Below this depth, nodes take as few arguments as they can.
const shallow = 5

// likely lists the nodes that keep a card busy. Where one fits, they get half of the picks.
var likely = []def.Op{
	def.OpThis, def.OpThis, def.OpYou, def.OpYou, def.OpOpponent, def.OpPlayer, def.OpType, def.OpType, def.OpPermanent, def.OpThatObject, def.OpIn,
	def.OpVar, def.OpVar, def.OpNumber, def.OpNumber, def.OpNumber, def.OpMana, def.OpMana, def.OpCostTap,
	def.OpActivated, def.OpActivated, def.OpTriggered, def.OpStatic, def.OpLasting, def.OpTarget, def.OpAffect, def.OpInstead, def.OpAsEnters, def.OpWhile, def.OpStepBegins, def.OpEnters, def.OpMoves,
}

// endings cut a game short, so most picks of one are made again.
var endings = []def.Op{def.OpWin, def.OpLoseGame, def.OpDrawGame}

// openWords gives values to the leaves that have no closed vocabulary.
var openWords = map[def.Op][]string{
	def.OpSubtype: {"Bear", "Elf", "Wall", "Forest", "Island", "Swamp", "Aura", "Equipment", "Vehicle"},
	def.OpCounter: {"+1/+1", "+1/+1", "-1/-1", "+1/+0", "loyalty", "energy", "poison", "charge"},
}

var (
	manaCosts = []string{"{0}", "{0}", "{0}", "{1}", "{1}", "{G}", "{U}", "{2}", "{X}", "{1}{B}", "{G/U}", "{C}", "{R}{W}"}
	manaMade  = []string{"{G}", "{U}", "{C}", "{B}{B}", "{R}{W}"}
	numbers   = []int32{1, 1, 1, 1, 2, 2, 2, 3, 0, -1}
)

var closedWords = sync.OnceValue(func() map[def.Op][]*def.Node {
	words := map[def.Op][]*def.Node{}
	for op := range def.OpLimit {
		words[op] = syntax.Leaves(op)
	}
	return words
})

func pick[T any](dice *rand.Rand, among []T) T { return among[dice.IntN(len(among))] }

func (b *builder) oneIn(n int) bool { return b.IntN(n) == 0 }

// node builds a tree for a site.
func (b *builder) node(at site) *def.Node {
	var n *def.Node
	switch p := at.param; {
	case p.List:
		n = def.New(def.OpList)
		b.sites[n] = at
		at.param.List = false
		b.addItems(n, at, 1+b.IntN(2)*b.IntN(max(shallow-at.depth, 1))%3)
		at.param.List = true
	case p.Role == def.RoleAs:
		n = b.newVariable(at.parent.Op)
	case p.Name == "prices": // hardly any other would load among its prices
		n = b.nodeOf(def.OpCostsLess, at).With(def.RoleWhat, def.New(def.OpThisAbility))
	case p.Kind == def.KindAbility && p.Role == def.RoleWord:
		keyword := pick(b.Rand, def.AllKeywords())
		n = &def.Node{Op: def.OpKeyword, Keyword: keyword.Bit, N: int32(keyword.Macro)}
	default:
		n = b.nodeOf(b.op(at), at)
	}
	b.sites[n] = at
	return n
}

func (b *builder) addItems(n *def.Node, at site, count int) {
	for range count {
		n.Args = append(n.Args, b.node(site{at.param, n, at.depth}))
	}
}

// op picks the kind of node for a site.
func (b *builder) op(at site) def.Op {
	fits := func(op def.Op) bool {
		spec, p := &def.Specs[op], at.param
		return spec.Kind&p.Kind != 0 && (p.Only == nil || slices.Contains(p.Only, op)) && (p.Wants == 0 || spec.Denotes == 0 || spec.Denotes&p.Wants != 0) &&
			(op != def.OpVar || len(b.readable(p.Kind)) > 0 || p.Kind == def.KindVar)
	}
	for _, op := range b.focus {
		if fits(op) && at.depth < shallow && !b.isBelow(at, op) && b.oneIn(3) {
			return op
		}
	}
	var all []def.Op
	if b.oneIn(2) || at.depth > shallow {
		all = slices.DeleteFunc(slices.Clone(likely), func(op def.Op) bool { return !fits(op) })
	}
	if len(all) == 0 {
		for op := range def.Op(len(def.Specs)) {
			if fits(op) {
				all = append(all, op)
			}
		}
	}
	if at.param.Kind == def.KindSelector && at.depth < shallow && b.oneIn(8) {
		return def.OpAnd
	}
	if len(all) == 0 { // only a variable fits, and none is set: the loader refuses it, and mend tries again
		return def.OpVar
	}
	op := pick(b.Rand, all)
	if slices.Contains(endings, op) && !b.oneIn(4) {
		op = pick(b.Rand, all)
	}
	return op
}

func (b *builder) isBelow(at site, op def.Op) bool {
	return at.parent != nil && (at.parent.Op == op || b.isBelow(b.sites[at.parent], op))
}

// routeTo is a node, a random line of nodes that can hold it, up to an ability, and an event for any of them to watch.
func (b *builder) routeTo(op def.Op) []def.Op {
	those := func(test func(*def.Spec) bool) []def.Op {
		return slices.DeleteFunc(writable(), func(op def.Op) bool { return !test(&def.Specs[op]) })
	}
	route := []def.Op{op}
	for kind := def.Specs[op].Kind; kind&def.KindAbility == 0 && len(route) < shallow; kind = def.Specs[op].Kind {
		op = pick(b.Rand, those(func(spec *def.Spec) bool {
			return slices.ContainsFunc(spec.Params, func(p def.Param) bool { return p.Kind&kind != 0 })
		}))
		route = append(route, op)
	}
	return append(route, pick(b.Rand, those(func(spec *def.Spec) bool { return spec.Kind == def.KindEvent })))
}

func (b *builder) nodeOf(op def.Op, at site) *def.Node {
	spec := &def.Specs[op]
	if spec.Leaf {
		return b.leaf(op, at.param.Kind)
	}
	n := def.New(op)
	b.sites[n] = at
	at.depth++
	if spec.Variadic {
		terms := 2
		if op == def.OpNot {
			terms = 1
		}
		b.addItems(n, at, terms)
		return n
	}
	for bit := range def.FlagsNames {
		if flag := def.Flags(1) << bit; spec.Flags&flag != 0 && b.adorns(op) {
			n.Flags |= flag
		}
	}
	// Variables are set after the plain arguments are read, and before the blocks run.
	for _, stage := range [...]func(def.Param) bool{isPlain, setsVariable, isBlock} {
		for i, p := range spec.Params {
			if stage(p) && b.gives(op, p, at.depth) {
				n.Args[i] = b.node(site{p, n, at.depth})
			}
		}
	}
	return n
}

func isBlock(p def.Param) bool      { return p.Role == def.RoleBody || p.Role == def.RoleElse }
func setsVariable(p def.Param) bool { return p.Role == def.RoleAs }
func isPlain(p def.Param) bool      { return !isBlock(p) && !setsVariable(p) }

// gives decides whether a parameter gets an argument.
func (b *builder) gives(op def.Op, p def.Param, depth int) bool {
	switch {
	case !p.Optional:
		return true
	case depth > shallow:
		return false
	case p.Role == def.RoleBody:
		return !b.oneIn(4)
	}
	return b.adorns(op)
}

// adorns decides on a flag or an optional argument. Most of them narrow what a node does.
func (b *builder) adorns(op def.Op) bool {
	if op == b.focus[0] {
		return b.oneIn(2)
	}
	return b.oneIn(7)
}

func (b *builder) leaf(op def.Op, kind def.Kind) *def.Node {
	n := &def.Node{Op: op}
	switch {
	case op == def.OpNumber:
		n.N = pick(b.Rand, numbers)
	case op == def.OpMana && kind == def.KindMana:
		n.Mana = mana(pick(b.Rand, manaMade))
	case op == def.OpMana:
		n.Mana = mana(pick(b.Rand, manaCosts))
	case op == def.OpName:
		n.Text = pick(b.Rand, b.names)
	case op == def.OpVar:
		n.Text = pick(b.Rand, append(b.readable(kind), "$unset")[:max(len(b.readable(kind)), 1)])
	case op == def.OpType && b.oneIn(2):
		n.N = int32(def.Creature)
	case openWords[op] != nil:
		n.Text = pick(b.Rand, openWords[op])
	case closedWords()[op] != nil:
		*n = *pick(b.Rand, closedWords()[op])
	default:
		panic(fmt.Sprintf("no value is known for the leaf %q", def.Specs[op].Doc))
	}
	return n
}

func mana(symbols string) def.ManaCost {
	cost, err := def.ParseManaCost(symbols)
	if err != nil {
		panic(err)
	}
	return cost
}

func (b *builder) newVariable(setter def.Op) *def.Node {
	name := fmt.Sprintf("$v%d", len(b.variables))
	switch {
	case b.oneIn(5):
		name = "@" + name[1:]
	case b.oneIn(8) && len(b.variables) > 0:
		name = pick(b.Rand, b.variables).name
	}
	b.variables = append(b.variables, variable{name, def.Specs[setter].Sets})
	return &def.Node{Op: def.OpVar, Text: name}
}

// readable lists the variables that can be read as a kind.
func (b *builder) readable(kind def.Kind) (names []string) {
	for _, v := range b.variables {
		if v.kind&kind != 0 || kind == def.KindVar {
			names = append(names, v.name)
		}
	}
	return names
}

// mend builds anew each part of a card that the loader refuses, and after a few tries the part around it.
func (b *builder) mend(card *def.Card) (loads bool) {
	const rounds, triesAtOneSite = 30, 4
	tries := map[*def.Node]int{}
	for range rounds {
		faults := syntax.Validate(card)
		if len(faults) == 0 {
			return true
		}
		for _, fault := range faults {
			n := fault.Node
			if _, built := b.sites[n]; !built { // it is inside a macro
				return false
			}
			for tries[n]++; tries[n] > triesAtOneSite && b.sites[n].parent != nil; tries[n]++ {
				n = b.sites[n].parent
			}
			*n = *b.node(b.sites[n])
			for _, arg := range n.Args {
				if at, built := b.sites[arg]; built {
					at.parent = n
					b.sites[arg] = at
				}
			}
		}
	}
	return false
}
