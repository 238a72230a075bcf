package def_test

import (
	"fmt"
	"testing"

	"github.com/manaproof/manaproof/engine/def"
)

func TestEveryOpIsDescribed(t *testing.T) {
	kinds := map[string]def.Kind{}
	for op := def.OpInvalid + 1; op < def.OpLimit; op++ {
		spec := def.Specs[op]
		if spec.Doc == "" || spec.Name != "" && kinds[spec.Name]&spec.Kind != 0 {
			t.Errorf("op %d (%q) has no documentation, or shares its name with another of its kind", op, spec.Name)
		}
		kinds[spec.Name] |= spec.Kind
		roles := map[def.Role]bool{}
		for _, p := range spec.Params {
			if roles[p.Role] {
				t.Errorf("%s has two parameters in one role", spec.Name)
			}
			roles[p.Role] = true
		}
		is := func(kind def.Kind) bool { return spec.Kind&kind != 0 }
		isEvent := is(def.KindEvent) && !spec.Variadic
		for field, unset := range map[string]bool{
			"Reads":   spec.Reads == 0,
			"Sets":    roles[def.RoleAs] && spec.Sets == 0,
			"Range":   is(def.KindSelector) && spec.Range == 0,
			"Denotes": is(def.KindSelector) && spec.Denotes == 0,
			"Watches": isEvent && spec.Watches == 0,
			"Uses":    (isEvent || roles[def.RoleEvent]) && spec.Uses == 0,
			"Asks":    is(def.KindEffect) && spec.Asks == 0,
			"Makes":   is(def.KindEffect) && spec.Makes == 0,
			"Stands":  is(def.KindEffect|def.KindChange) && spec.Stands == 0,
			"Layer":   is(def.KindChange) && spec.Layer == 0 && spec.Stands != def.InCopy,
			"Writes":  is(def.KindChange) && spec.Writes == 0,
			"On":      is(def.KindChange) && spec.On == 0,
			"Sort":    is(def.KindStatic) && spec.Sort == 0,
		} {
			if unset {
				t.Errorf("the Spec of op %d (%q) doesn't set %s", op, spec.Name, field)
			}
		}
	}
}

func TestCountersThatChangeSizeKeepTheirNames(t *testing.T) {
	for _, name := range []string{"+1/+1", "-1/-1", "+1/+0", "-0/-2", "-2/-1"} {
		if got := def.CounterOf(name).BoostName(); got != name {
			t.Errorf("%s comes back as %s", name, got)
		}
	}
}

func FuzzParseManaCost(f *testing.F) {
	for _, seed := range []string{"{2}{R}{R}", "xxg", "4{R/G}{g/r}", "{", "99999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cost, err := def.ParseManaCost(text)
		if err != nil {
			return
		}
		if again, err := def.ParseManaCost(cost.String()); err != nil || again != cost {
			t.Errorf("%q is written as %q, which reads as %v, %v", text, cost, again, err)
		}
	})
}

func ExampleParseManaCost() {
	cost, _ := def.ParseManaCost("x2{g/r}r")
	fmt.Println(cost, cost.Value(3))
	// Output: {X}{2}{R}{R/G} 7
}
