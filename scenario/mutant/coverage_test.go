package mutant

import (
	"math/bits"
	"testing"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

const (
	directs   = "it only chooses, remembers or directs: its arguments are mutated, and the effects that it leads to are dropped"
	combines  = "its parts are moved and frozen"
	oneOfMany = "the whole node is dropped, and no keyword is nearer to it than another"
	nameOfVar = "a variable's name means nothing, and a card that reads another doesn't load"
)

// unmutatedNodes gives the reason for each kind of node that no operator drops or replaces as a whole.
var unmutatedNodes = map[def.Op]string{
	def.OpList:         "its items are dropped",
	def.OpParam:        "no card has one",
	def.OpSpellAbility: "without it a spell has no targets, so any scenario would fail by accident; its parts are dropped",
	def.OpTokenOf:      "its traits, size, name and abilities are mutated",
	def.OpOneOf:        directs, def.OpIf: directs, def.OpPayAny: directs, def.OpForEach: directs, def.OpRepeat: directs, def.OpTogether: directs,
	def.OpRemember: directs, def.OpLet: directs, def.OpChooseTrait: directs, def.OpChooseBasicType: directs, def.OpChooseName: directs,
	def.OpChooseColor: directs, def.OpChooseCreatureType: directs,
	def.OpSearch: directs, def.OpDelayed: directs, def.OpReflexive: directs,
	def.OpPlus: combines, def.OpMinus: combines, def.OpProduct: combines, def.OpEither: combines,
}

// unmutatedParams gives the reason for each parameter, as "node.parameter", under which nothing is mutated.
var unmutatedParams = map[string]string{
	"share.targets":           nameOfVar,
	"votes.in":                nameOfVar,
	"named.name":              "the whole term is dropped, and no name is nearer to it than another",
	"ability-of.keyword":      oneOfMany,
	"damages-as-though.has":   oneOfMany,
	"cant-have.keyword":       oneOfMany,
	"blocks-as-though.has":    oneOfMany,
	"blocks-as-though.lacks":  oneOfMany,
	"targets-as-though.lacks": oneOfMany,
	"never-triggers.keyword":  oneOfMany,
	"set-name.name":           "the whole change is dropped, and no name is nearer to it than another",
	"meld.into":               "the whole effect is dropped, and no name is nearer to it than another",
	"lose.keyword":            "the whole change is dropped, and a keyword's argument makes no difference to it",
	"paid.keyword":            "the whole term is dropped, and no keyword is nearer to it than another",
	"times-paid.keyword":      "the amount is changed, and no keyword is nearer to it than another",
	"opponent-of.of":          "swapping the whole for you, or for each player, gives the same cards",
}

// sample is a node of a kind that some operator can work on.
func sample(p def.Param) *def.Node {
	red, two := &def.Node{Op: def.OpColor, N: int32(def.Red)}, number(2)
	n := map[def.Kind]*def.Node{
		def.KindAbility: def.New(def.OpProtection, red), def.KindEffect: def.New(def.OpDraw, def.New(def.OpYou), two),
		def.KindMode: def.New(def.OpMode), def.KindStatic: def.New(def.OpMustAttack, red), def.KindChange: def.New(def.OpSwitchPT),
		def.KindCost: def.New(def.OpCostTap), def.KindEvent: def.New(def.OpDies, red), def.KindSelector: red, def.KindAmount: two,
		def.KindCondition: def.New(def.OpExists, red), def.KindDuration: def.New(def.OpThisTurn), def.KindTrait: red,
		def.KindToken: def.New(def.OpTokenOf, red), def.KindMana: {Op: def.OpMana, Mana: def.ManaCost{Exists: true, Pips: [def.Symbols]int16{1}}},
		def.KindZone: {Op: def.OpZone, N: int32(def.Graveyard)}, def.KindSteps: {Op: def.OpSteps, N: 1 << def.StepUpkeep},
		def.KindDesignation: {Op: def.OpDesignation}, def.KindDeed: {Op: def.OpDeed},
		def.KindCounter: {Op: def.OpCounter, Text: "+1/+1"}, def.KindName: {Op: def.OpName, Text: "Pebble"}, def.KindVar: {Op: def.OpVar, Text: "$v"},
	}[lowest(p.Kind)]
	switch {
	case p.Role == def.RoleWho:
		return def.New(def.OpActivePlayer)
	case p.List:
		return def.New(def.OpList, n, n.Clone())
	}
	return n
}

func lowest(kind def.Kind) def.Kind { return kind & -kind }

// filled is a node with all its parameters and flags.
func filled(op def.Op) *def.Node {
	spec := def.Specs[op]
	n := &def.Node{Op: op, Flags: spec.Flags, N: 2, Text: "$v"}
	if op == def.OpKeyword {
		n.N, n.Keyword = 0, def.Flying
	}
	switch {
	case op == def.OpMana, op == def.OpZone, op == def.OpSteps, op == def.OpCounter, op == def.OpName:
		return sample(def.Param{Kind: spec.Kind &^ def.KindCost})
	case spec.Variadic:
		n.Args = []*def.Node{sample(def.Param{Kind: spec.Kind}), sample(def.Param{Kind: spec.Kind})}
	}
	for _, p := range spec.Params {
		n.Args = append(n.Args, sample(p))
	}
	if op == def.OpTarget || op == def.OpModes || op == def.OpChoose {
		n.With(def.RoleAmount, number(1)).With(def.RoleSecond, number(3))
	}
	return n
}

// hosted is an ability in which the node stands beside another of its kind, where that is possible.
func hosted(n *def.Node) *def.Node {
	kind := lowest(def.Specs[n.Op].Kind)
	other, you := sample(def.Param{Kind: kind}), def.New(def.OpYou)
	pair := func(op def.Op) *def.Node { return def.New(op, n, other) }
	spell := func(effect *def.Node) *def.Node { return def.New(def.OpSpellAbility).With(def.RoleBody, effect) }
	switch kind {
	case def.KindAbility:
		return n
	case def.KindEffect:
		return spell(n)
	case def.KindMode:
		return spell(def.New(def.OpOneOf, you, pair(def.OpList)))
	case def.KindStatic:
		return def.New(def.OpStatic, nil, pair(def.OpList))
	case def.KindChange:
		return def.New(def.OpDefines, pair(def.OpList))
	case def.KindCost:
		return def.New(def.MacroNamed("equip", def.KindAbility), n)
	case def.KindEvent:
		return def.New(def.OpStatic, nil, def.New(def.OpCant, pair(def.OpOr)))
	case def.KindSelector:
		return def.New(def.OpProtection, pair(def.OpAnd))
	case def.KindAmount:
		return def.New(def.MacroNamed("fabricate", def.KindAbility), n)
	case def.KindCondition:
		return def.New(def.OpSpellAbility).With(def.RoleCond, pair(def.OpAnd))
	case def.KindDuration:
		return spell(def.New(def.OpLasting, n, sample(def.Param{Kind: def.KindStatic})))
	case def.KindToken:
		return spell(def.New(def.OpCreateToken, you, number(1), n))
	case def.KindZone:
		return spell(def.New(def.OpMove, def.New(def.OpThis), n))
	case def.KindSteps:
		return def.New(def.OpSpellAbility).With(def.RoleCond, def.New(def.OpBefore, n))
	case def.KindDesignation:
		return spell(def.New(def.OpDesignate, def.New(def.OpThis), n))
	case def.KindDeed:
		return spell(def.New(def.OpPerform, you, n))
	case def.KindCounter:
		return def.New(def.MacroNamed("equip", def.KindAbility), def.New(def.OpCostCounters, number(1), n))
	}
	return spell(def.New(def.OpCreateToken, you, number(1), def.New(def.OpTokenOf, sample(def.Param{Kind: def.KindTrait})).With(def.RoleWord, n)))
}

// reach runs the operators on a node, and says what of it they changed.
func reach(n *def.Node) (whole bool, params map[int]bool, flags def.Flags) {
	card := &def.Card{Faces: []def.Face{{Name: "Sample", Abilities: []*def.Node{hosted(n)}}}}
	params = map[int]bool{}
	g := generator{block: &syntax.Block{}, card: card, observe: func(s *site, e edit) {
		switch {
		case s.node != n:
		case e.with != nil && e.with.Op == n.Op && n.Flags&^e.with.Flags != 0:
			flags |= n.Flags &^ e.with.Flags
		default:
			whole = true
		}
		for ; s.parent != nil; s = s.parent {
			params[s.index] = params[s.index] || s.parent.node == n
		}
	}}
	g.visit(&site{node: card.Faces[0].Abilities[0], param: def.Param{Kind: def.KindAbility, List: true}})
	return whole, params, flags
}

func TestEveryNodeParameterAndFlagHasAnOperatorOrAReason(t *testing.T) {
	expect := func(what string, mutated bool, reason string) {
		t.Helper()
		if !mutated && reason == "" {
			t.Errorf("%s has no operator and no stated reason", what)
		} else if mutated && reason != "" {
			t.Errorf("%s is mutated, so its reason is stale: %s", what, reason)
		}
	}
	for op := def.OpInvalid + 1; op < def.OpLimit; op++ {
		spec := def.Specs[op]
		if spec.Kind == def.KindNone {
			expect("a node of no kind", false, unmutatedNodes[op])
			continue
		}
		whole, params, flags := reach(filled(op))
		expect("the node "+syntax.Usage(op), whole, unmutatedNodes[op])
		for i, p := range spec.Params {
			reason := unmutatedParams[spec.Name+"."+p.Name]
			if p.Role == def.RoleAs {
				reason = nameOfVar
			}
			expect("the parameter "+spec.Name+"."+p.Name, params[i], reason)
		}
		if missed := spec.Flags &^ flags; missed != 0 {
			t.Errorf("the flag %s of %s has no operator: add it to flagLosses", def.FlagsNames[bits.TrailingZeros64(uint64(missed))], spec.Name)
		}
	}
}
