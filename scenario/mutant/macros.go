package mutant

import (
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// A macro is mutated as the card that has it written out, with a sample for each argument. The samples are then turned
// back into parameters, so that the mutant can stand in any use of the macro.

// A MacroMutant is a macro with one thing wrong. Its Line is in the macro's file.
type MacroMutant struct {
	Mutant
	Op    def.Op
	Macro *def.Macro
}

// The lines that mark what is not the macro's own.
const (
	frameLine  = 1 << 20
	sampleLine = frameLine + 1
)

// firstSample is the sample of the first parameter, if that is a number. Each later one is this much more.
const firstSample = 1000

// OfMacro returns the mutants of a keyword ability, a keyword action or a cost.
func OfMacro(op def.Op) (mutants []MacroMutant, err error) {
	spec := &def.Specs[op]
	h := host{spec: spec}
	for i, param := range spec.Params {
		h.samples = append(h.samples, sampleFor(param, i))
	}
	card := h.card(substituted(def.New(def.OpList, spec.Macro.Body()...), h.sampled).Args)
	if faults := syntax.Validate(card); len(faults) > 0 {
		return nil, fmt.Errorf("%s doesn't load when it is written out: %v", spec.Name, faults[0])
	}
	size := sizeOf(h.body(card))
	for _, m := range Of(&syntax.Block{Name: spec.Name, Card: card}, Options{}) {
		body := h.body(m.Card)
		if body == nil || m.Line == frameLine || m.Line == 0 {
			continue
		}
		if m.Line >= sampleLine && !isNumber(spec.Params[m.Line-sampleLine]) && sizeOf(body) >= size {
			continue // it changes what the card writes
		}
		macro, items := *spec.Macro, substituted(body, h.parameter).Args
		macro.Body = func() []*def.Node { return items }
		if m.Line >= sampleLine {
			m.Line, m.Change = int(spec.Macro.Body()[0].Line), m.Change+", for the sample of `%"+spec.Params[m.Line-sampleLine].Name+"`"
		}
		mutants = append(mutants, MacroMutant{m, op, &macro})
	}
	return mutants, nil
}

func isNumber(param def.Param) bool { return param.Kind == def.KindAmount && !param.Optional }

// In returns a card in which each use of the macro is the mutant, also within other macros. If there is none, it returns the card itself.
func (m *MacroMutant) In(card *def.Card) *def.Card {
	var mutate func(n *def.Node) *def.Node
	mutate = func(n *def.Node) *def.Node {
		if !n.IsMacro() {
			return nil
		}
		use, macro := substitutedBelow(n, mutate), *def.Specs[n.Op].Macro
		written := def.New(def.OpList, macro.Body()...)
		switch body := substituted(written, mutate); {
		case n.Op == m.Op:
			macro = *m.Macro
		case body != written:
			macro.Body = func() []*def.Node { return body.Args }
		default:
			return use
		}
		use = copyOf(use)
		use.Mutated = &macro
		return use
	}
	mutated := &def.Card{Layout: card.Layout, Faces: slices.Clone(card.Faces)}
	changed := false
	for i := range card.Faces {
		written := def.New(def.OpList, card.Faces[i].Abilities...)
		abilities := substituted(written, mutate)
		mutated.Faces[i].Abilities, changed = abilities.Args, changed || abilities != written
	}
	if !changed {
		return card
	}
	return mutated
}

// substituted is a tree with the nodes replaced for which change gives one. It shares all that is unchanged.
func substituted(n *def.Node, change func(*def.Node) *def.Node) *def.Node {
	if n == nil {
		return nil
	}
	if other := change(n); other != nil {
		return other
	}
	return substitutedBelow(n, change)
}

func substitutedBelow(n *def.Node, change func(*def.Node) *def.Node) *def.Node {
	var args []*def.Node
	for _, arg := range n.Args {
		if other := substituted(arg, change); other != arg && other.Op == def.OpList && arg.Op != def.OpList && def.Specs[n.Op].Variadic {
			args = append(args, other.Args...)
		} else {
			args = append(args, other)
		}
	}
	if slices.Equal(args, n.Args) {
		return n
	}
	c := *n
	c.Args = args
	return &c
}

func sizeOf(tree *def.Node) (size int) {
	tree.Walk(func(*def.Node) { size++ })
	return size
}

// A host is the card on which a macro is written out.
type host struct {
	spec    *def.Spec
	samples []*def.Node // one item, even for a list
}

func (h *host) sampled(n *def.Node) *def.Node {
	switch {
	case n.Op != def.OpParam:
		return nil
	case h.spec.Params[n.N].List:
		return def.New(def.OpList, h.samples[n.N])
	}
	return h.samples[n.N]
}

// parameter undoes sampled. A number near a sample is the parameter and the difference.
func (h *host) parameter(n *def.Node) *def.Node {
	if i := slices.Index(h.samples, n); i >= 0 {
		return &def.Node{Op: def.OpParam, N: int32(i)}
	}
	if i := (n.N+firstSample/2)/firstSample - 1; n.Op == def.OpNumber && i >= 0 && int(i) < len(h.samples) {
		return def.New(def.OpPlus, &def.Node{Op: def.OpParam, N: i}, number(n.N-(i+1)*firstSample))
	}
	return nil
}

func (h *host) card(body []*def.Node) *def.Card {
	size := def.Stat{Printed: true, Value: 2}
	face := def.Face{Name: "Host", Types: def.Artifact | def.Creature, Power: size, Toughness: size, Abilities: body}
	switch block := def.New(def.OpList, body...); {
	case h.spec.Kind == def.KindEffect:
		face.Abilities = []*def.Node{marked(def.New(def.OpActivated, def.New(def.OpCostTap)), frameLine).With(def.RoleBody, block)}
	case h.spec.Kind == def.KindCost:
		face.Abilities = []*def.Node{marked(def.New(def.OpActivated).With(def.RoleBody, def.New(def.OpDraw, def.New(def.OpYou), number(1))), frameLine).With(def.RoleCost, block)}
	case len(syntax.Validate(&def.Card{Faces: []def.Face{face}})) > 0:
		face = def.Face{Name: face.Name, Types: def.Sorcery, Abilities: body}
	}
	return &def.Card{Faces: []def.Face{face}}
}

// body is what has become of the macro on a card, as a list; or nil, if its frame has changed too.
func (h *host) body(card *def.Card) *def.Node {
	abilities := card.Faces[0].Abilities
	if h.spec.Kind == def.KindAbility {
		return def.New(def.OpList, abilities...)
	}
	own, frame := def.RoleBody, def.RoleCost
	if h.spec.Kind == def.KindCost {
		own, frame = frame, own
	}
	if len(abilities) != 1 || abilities[0].Arg(frame) == nil || len(abilities[0].Arg(frame).Args) != 1 {
		return nil
	}
	return abilities[0].Arg(own)
}

func marked(tree *def.Node, line int32) *def.Node {
	tree.Walk(func(n *def.Node) { n.Line = line })
	return tree
}

// sampleFor is an argument about which no operator can assume anything.
func sampleFor(param def.Param, i int) *def.Node {
	n := &def.Node{Op: def.OpSubtype, Text: "Goblin"}
	switch {
	case param.Kind == def.KindAmount:
		n = number(int32(i+1) * firstSample)
	case param.Kind == def.KindSelector && (param.Name == "player" || param.Name == "chooser"):
		n = def.New(def.OpActivePlayer)
	case param.Kind == def.KindSelector && param.Name == "what":
		n = def.New(def.OpWhere, def.New(def.OpIsDay))
	case param.Kind&(def.KindCost|def.KindMana) != 0:
		n = &def.Node{Op: def.OpMana, Mana: def.ManaCost{Exists: true, Generic: 1}}
	case param.Kind == def.KindEffect:
		n = def.New(def.OpBecomeDay)
	case param.Name == "prices":
		n = def.New(def.OpCostsMore, def.New(def.OpThisAbility), number(1))
	case param.Kind == def.KindAbility:
		n = &def.Node{Op: def.OpKeyword, Keyword: def.Reach}
	case param.Kind == def.KindCondition:
		n = def.New(def.OpIsDay)
	case param.Kind == def.KindVar:
		n = &def.Node{Op: def.OpVar, Text: "@sample"}
	case param.Kind == def.KindName:
		n = &def.Node{Op: def.OpName, Text: "Host"}
	case param.Kind == def.KindZone:
		n = &def.Node{Op: def.OpZone, N: int32(def.Graveyard)}
	}
	return marked(n, sampleLine+int32(i))
}
