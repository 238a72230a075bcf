package syntax

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/testkit"
)

// drawNode draws any tree whose kinds fit, from def.Specs alone. Past a depth it prefers nodes without arguments.
func drawNode(t *rapid.T, param def.Param, parent def.Op, depth int) *def.Node {
	if param.List {
		param.List = false
		list := def.New(def.OpList)
		for range rapid.IntRange(0, max(3-(depth+1)/2, 0)).Draw(t, "items") {
			list.Args = append(list.Args, drawNode(t, param, def.OpList, depth+1))
		}
		return list
	}
	var ops, small []def.Op
	for op, spec := range def.Specs {
		if spec.Kind&param.Kind != 0 && (def.Op(op) != parent || !spec.Variadic) {
			ops = append(ops, def.Op(op))
			if !spec.Variadic && !slices.ContainsFunc(spec.Params, func(p def.Param) bool { return p.Kind&(def.KindEvent|def.KindCondition) != 0 }) {
				small = append(small, def.Op(op))
			}
		}
	}
	if depth > 3 && len(small) > 0 {
		ops = small
		if leaves := slices.DeleteFunc(slices.Clone(small), func(op def.Op) bool { return len(def.Specs[op].Params) > 0 }); len(leaves) > 0 {
			ops = leaves
		}
	}
	return drawOp(t, rapid.SampledFrom(ops).Draw(t, "op"), param, depth)
}

var sampleTexts = map[def.Op][]string{
	def.OpSubtype: {"Goblin", "Assembly-Worker", "Urza's", "Time Lord", "Invented"}, def.OpName: {"Relic, the #1 (Old)"},
	def.OpCounter: {"+1/+1", "-0/-2", "corpse", "last", "first strike"}, def.OpVar: {"$a", "@b-c"},
}

func drawOp(t *rapid.T, op def.Op, param def.Param, depth int) *def.Node {
	spec, n := &def.Specs[op], def.New(op)
	switch {
	case spec.Macro != nil && namesKeyword(param):
		return &def.Node{Op: def.OpKeyword, N: int32(op)}
	case op == def.OpNumber:
		n.N = rapid.Int32Range(-2, 2).Draw(t, "number")
	case op == def.OpMana:
		n.Mana, _ = def.ParseManaCost(rapid.SampledFrom([]string{"0", "R", "X2{G/W}C"}).Draw(t, "mana"))
	case sampleTexts[op] != nil:
		n.Text = rapid.SampledFrom(sampleTexts[op]).Draw(t, "text")
	case spec.Leaf:
		return rapid.SampledFrom(Leaves(op)).Draw(t, "leaf")
	case spec.Variadic:
		for len(n.Args) < 1 || op != def.OpNot && len(n.Args) < 2 {
			n.Args = append(n.Args, drawNode(t, param, op, depth+1))
		}
	}
	for i, p := range spec.Params {
		if !p.Optional || depth < 3 && rapid.Bool().Draw(t, p.Name) {
			n.Args[i] = drawNode(t, p, op, depth+1)
		}
	}
	n.Flags = spec.Flags & def.Flags(rapid.Uint64().Draw(t, "flags"))
	return n
}

// SameNode reports whether two trees differ at most in where they were written.
func SameNode(a, b *def.Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	x, y := *a, *b
	x.Args, y.Args, x.Line, x.Column = nil, nil, y.Line, y.Column
	return reflect.DeepEqual(x, y) && slices.EqualFunc(a.Args, b.Args, SameNode)
}

// SameCard is SameNode for cards.
func SameCard(a, b *def.Card) bool {
	return a.Layout == b.Layout && slices.EqualFunc(a.Faces, b.Faces, func(x, y def.Face) bool {
		same := slices.EqualFunc(x.Abilities, y.Abilities, SameNode)
		x.Abilities, y.Abilities = nil, nil
		return same && reflect.DeepEqual(x, y)
	})
}

// reread parses a printed card. A drawn tree need not be valid, so it is taken from the parser before validation.
func reread(source string) (*def.Card, error) {
	var p parser
	file := Split("", source, 1)
	p.parseBlock(file.Blocks[0], file.Blocks[0].appendLines(nil))
	return p.card, file.Err()
}

func TestPrintedTreesReadBack(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		card := &def.Card{Faces: []def.Face{{Name: "Relic", Types: def.Artifact}}}
		effect := drawNode(t, def.Param{Kind: def.KindEffect}, def.OpList, 1)
		static := drawNode(t, def.Param{Kind: def.KindStatic}, def.OpList, 1)
		card.Faces[0].Abilities = []*def.Node{
			def.New(def.OpSpellAbility).With(def.RoleBody, effect), def.New(def.OpStatic).With(def.RoleBody, static),
			drawNode(t, def.Param{Kind: def.KindAbility}, def.OpList, 1),
		}
		source := Print(card, Printed{})
		if got, err := reread(source); !SameCard(card, got) {
			t.Fatalf("%s\n%v", source, err)
		}
	})
}

func TestNoWordHasTwoMeaningsOfOneKind(t *testing.T) {
	for word, meanings := range vocabulary() {
		var seen def.Kind
		for _, m := range meanings {
			kind := def.Specs[m.op].Kind
			if _, subtype := RealSubtype(word); kind&seen != 0 || subtype && kind&def.Specs[def.OpSubtype].Kind != 0 {
				t.Errorf("%q has two meanings as %s", word, aKind(kind))
			}
			seen |= kind
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("CARD A\nCOST 1B\nTYPE Creature\nSUB Elf\nPT */2\nKEYWORD flying, crew(2)\nEND\n")
	f.Add("# WORDING a -- b\nCARD A // B\nLAYOUT split\nFACE A\nTYPE Instant\nORACLE x\nFACE B\nTYPE Land\nEND\n")
	f.Add("CARD A\nTYPE Land\nTRIGGERED dies(this) | enters(!Wall), if: X >= -1\n  may-pay you, [{1}, {T}]\n    put-counters 1, +1/+1, named(\"A\")\n  else\n    let\n      name: $n\n      amount:\n        X * 2\nEND\n")
	f.Fuzz(func(t *testing.T, source string) {
		for _, b := range Parse("a.cards", source, 1).Blocks {
			if (b.Card == nil) != (len(b.Errors) > 0) {
				t.Fatalf("card %v with errors %v", b.Card, b.Errors)
			}
			if b.Card == nil {
				continue
			}
			printed := Print(b.Card, b.Printed)
			if again, err := reread(printed); err != nil || !SameCard(b.Card, again) {
				t.Fatalf("%s\n%v", printed, err)
			}
		}
	})
}
