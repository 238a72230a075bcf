package syntax

import (
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/engine/def"
)

// A meaning is one thing that a word can stand for: a kind of node, or a leaf with its value.
type meaning struct {
	op      def.Op
	n       int32
	keyword def.Keywords
}

func hyphenated(words string) string { return strings.ReplaceAll(words, " ", "-") }

// stepWords names the steps and the sets of steps.
var stepWords = sync.OnceValue(func() map[string]def.Steps {
	m := map[string]def.Steps{"main": def.MainPhases, "combat": def.CombatPhase, "turn": def.WholeTurn}
	for step, name := range def.StepNames {
		m[hyphenated(name)] = 1 << step
	}
	m["combat-damage"] = def.DamageSteps
	return m
})

// keywordWords names every keyword that is no macro, with an argument or without.
var keywordWords = sync.OnceValue(func() map[string]def.Keywords {
	m := map[string]def.Keywords{}
	for i, name := range def.KeywordsNames {
		m[hyphenated(name)] = 1 << i
	}
	return m
})

// vocabulary holds the meanings of each word, in lower case. No two meanings of a word share a kind.
var vocabulary = sync.OnceValue(func() map[string][]meaning {
	m := make(map[string][]meaning, 2*def.OpLimit)
	add := func(word string, means meaning) { m[word] = append(m[word], means) }
	for op := range def.Specs {
		if name := def.Specs[op].Name; name != "" {
			add(strings.ToLower(name), meaning{op: def.Op(op)})
		}
	}
	for t := range def.Colorless {
		add(t.String(), meaning{op: def.OpColor, n: int32(t)})
	}
	for i, name := range def.TypesNames {
		add(name, meaning{op: def.OpType, n: 1 << i})
	}
	for i, name := range def.SupertypesNames {
		add(name, meaning{op: def.OpSupertype, n: 1 << i})
	}
	for zone := def.Library; zone <= def.Command; zone++ {
		add(zone.String(), meaning{op: def.OpZone, n: int32(zone)})
	}
	for d := range def.DesignationLimit {
		add(d.String(), meaning{op: def.OpDesignation, n: int32(d)})
	}
	for d := range def.DeedLimit {
		add(d.String(), meaning{op: def.OpDeed, n: int32(d)})
	}
	for word, steps := range stepWords() {
		add(word, meaning{op: def.OpSteps, n: int32(steps)})
	}
	for word, keyword := range keywordWords() {
		if !slices.ContainsFunc(m[word], func(other meaning) bool { return def.Specs[other.op].Kind&def.KindAbility != 0 }) {
			add(word, meaning{op: def.OpKeyword, keyword: keyword})
		}
	}
	return m
})

func lookup(word string, want def.Kind) (meaning, bool) {
	for _, m := range vocabulary()[strings.ToLower(word)] {
		if def.Specs[m.op].Kind&want != 0 {
			return m, true
		}
	}
	return meaning{}, false
}

// Words lists, in order, the words that can stand where one of these kinds is wanted.
func Words(want def.Kind) []string {
	var words []string
	for word := range vocabulary() {
		if _, ok := lookup(word, want); ok && isLetter(word[0]) {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return words
}

// Leaves returns a node for each word of a leaf with a closed vocabulary, such as OpColor or OpSteps, in the words' order.
func Leaves(op def.Op) []*def.Node {
	var nodes []*def.Node
	for _, word := range Words(def.Specs[op].Kind) {
		if m, _ := lookup(word, def.Specs[op].Kind); m.op == op && def.Specs[op].Leaf {
			nodes = append(nodes, &def.Node{Op: op, N: m.n, Keyword: m.keyword})
		}
	}
	return nodes
}

// hasOwnLine reports whether an ability is written as a line in capitals, and not listed after KEYWORD.
func hasOwnLine(op def.Op) bool {
	spec := &def.Specs[op]
	return spec.Kind&def.KindAbility != 0 && !spec.Leaf && spec.Macro == nil && (spec.Keyword == 0 || op == def.OpEnchant)
}

// AbilityLines lists the words, in capitals, that start a line of abilities.
func AbilityLines() []string {
	words := []string{keywordLine}
	for op := range def.OpLimit {
		if hasOwnLine(op) {
			words = append(words, strings.ToUpper(def.Specs[op].Name))
		}
	}
	return words
}

// namesKeyword reports whether a parameter refers to a keyword, and so takes its bare name.
func namesKeyword(param def.Param) bool {
	return param.Kind == def.KindAbility && (param.Role == def.RoleWord || param.Role == def.RoleItems && !param.List)
}

// blockParam is the index of the parameter that indented lines fill, or -1.
func blockParam(spec *def.Spec) int {
	return slices.IndexFunc(spec.Params, func(p def.Param) bool { return p.List && (p.Role == def.RoleBody || p.Name == "do") })
}

var kindNames = [...]string{
	"ability", "effect", "mode", "static", "change", "cost", "event", "selector", "amount", "condition",
	"duration", "token", "trait", "mana", "zone", "step", "counter", "name", "variable", "designation", "deed",
}

// KindName is the word for a kind, or for several joined by "or".
func KindName(kind def.Kind) string {
	var names []string
	for ; kind != 0; kind &= kind - 1 {
		if i := bits.TrailingZeros32(uint32(kind)); i < len(kindNames) {
			names = append(names, kindNames[i])
		}
	}
	return strings.Join(names, " or ")
}

func aKind(kind def.Kind) string {
	switch name := KindName(kind); {
	case name == "":
		return "a list"
	case kind == def.KindMana:
		return name
	case strings.ContainsRune("aeiou", rune(name[0])):
		return "an " + name
	default:
		return "a " + name
	}
}

// Usage shows how a node is written: its required parameters in order, then the optional ones and its flags in braces.
func Usage(op def.Op) string {
	spec := &def.Specs[op]
	var required, optional []string
	for _, p := range spec.Params {
		kind := KindName(p.Kind)
		if p.List {
			kind = "[" + kind + "]"
		}
		if p.Optional {
			optional = append(optional, p.Name+": "+kind)
		} else {
			required = append(required, p.Name+": "+kind)
		}
	}
	usage := spec.Name + " " + strings.Join(required, ", ")
	if optional = append(optional, spec.Flags.Words()...); len(optional) > 0 {
		usage = strings.TrimSpace(usage) + " {" + strings.Join(optional, ", ") + "}"
	}
	return strings.TrimSpace(usage)
}

// reserved reports whether a word is taken, and so can't be a subtype without quotes. No macro takes one, so that a new macro spoils no card.
func reserved(word string) bool {
	return slices.ContainsFunc(vocabulary()[strings.ToLower(word)], func(m meaning) bool {
		return def.Specs[m.op].Macro == nil && m.op != def.OpDesignation && m.op != def.OpDeed
	})
}
