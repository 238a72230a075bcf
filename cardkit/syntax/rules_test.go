package syntax

import (
	"testing"

	"github.com/manaproof/manaproof/engine/def"
)

func TestTheRulesOwnAbilitiesLoad(t *testing.T) {
	for name, rules := range def.Rules {
		if _, named := def.DesignationNamed(name); !named && def.CounterOf(name) != def.Rad {
			t.Errorf("nothing brings the rules named %q", name)
		}
		for _, fault := range Validate(&def.Card{Faces: []def.Face{{Name: name, Types: def.Enchantment, Abilities: rules.Body()}}}) {
			t.Errorf("%s, line %d: %s", name, fault.Node.Line, fault.Message)
		}
	}
}
