package engine

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

func (s *State) logEffect(kind EventKind, fx *effect) {
	if s.journal != nil && !fx.copiable {
		s.write(Entry{Kind: kind, Player: fx.scope.you, Object: s.mention(fx.subject), Source: s.mention(fx.scope.self), Word: s.describeEffect(fx)}, fx.node)
	}
}

// describeEffect names an effect in a few words.
func (s *State) describeEffect(fx *effect) string {
	n, e := s.node(fx.node), &env{scope: fx.scope}
	name := strings.ReplaceAll(def.Specs[n.Op].Name, "-", " ")
	switch n.Op {
	case def.OpBoost:
		return fmt.Sprintf("%+d/%+d", fx.a, fx.b)
	case def.OpBasePT:
		return fmt.Sprintf("base %d/%d", fx.a, fx.b)
	case def.OpGain:
		words := n.Body.Keyword.Bit.Words()
		for _, a := range n.Body.Items {
			if a.Op == def.OpKeyword {
				words = append(words, a.Keyword.String())
			}
		}
		return "gains " + cmp.Or(strings.Join(words, ", "), "an ability")
	case def.OpLose:
		return "loses " + n.Word.Keyword.String()
	case def.OpAddTypes, def.OpSetTypes, def.OpSetColors:
		traits := s.traits(n.List, e)
		return map[bool]string{false: "becomes ", true: "is also "}[n.Op == def.OpAddTypes] + strings.Join(append(colorNames(traits.Colors), s.db.TypeWords(&traits)...), " ")
	case def.OpAddColors, def.OpRemoveTypes:
		traits := s.traits(n.List, e)
		return map[bool]string{false: "is not ", true: "is also "}[n.Op == def.OpAddColors] + strings.Join(append(colorNames(traits.Colors), s.db.TypeWords(&traits)...), " ")
	case def.OpChangeColorWord:
		return fmt.Sprintf("%s reads %s", def.ManaType(fx.a), def.ManaType(fx.b))
	case def.OpChangeLandWord:
		return def.BasicLandNames[fx.a] + " reads " + def.BasicLandNames[fx.b]
	case def.OpControl:
		return "change of control"
	case def.OpRegenerate:
		return "regeneration shield"
	case def.OpDelayed:
		return "delayed trigger"
	case def.OpMove:
		return "kept away"
	case def.OpPrevent, def.OpRedirect:
		if n.Amount != nil {
			return fmt.Sprintf("%s %d damage", name, fx.a)
		}
		return name + " damage"
	case def.OpCant:
		return "can't " + infinitive(n.Event)
	case def.OpInstead, def.OpFirst:
		return "replaced if it would " + infinitive(n.Event)
	case def.OpReroute:
		return fmt.Sprintf("to %s if it would %s", def.Zone(n.To.N), infinitive(n.Event))
	}
	return strings.Replace(name, "cant", "can't", 1)
}

// infinitive names an event after "can't" or "would".
func infinitive(pattern *node) string {
	if pattern.Op == def.OpOr {
		return infinitive(pattern.Items[0]) + " or the like"
	}
	verb, rest, more := strings.Cut(def.Specs[pattern.Op].Name, "-")
	if strings.HasSuffix(verb, "s") {
		verb = strings.TrimSuffix(verb, "s")
	} else {
		verb = "be " + verb
	}
	if more {
		verb += " " + strings.ReplaceAll(rest, "-", " ")
	}
	return verb
}
