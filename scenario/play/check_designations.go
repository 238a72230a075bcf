package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/setup"
)

// isDesignated reports whether a player or permanent has the designation that a step names. The number 0 means none.
func (g *game) isDesignated(s *step, ref engine.Ref) bool {
	d := setup.DesignationOf(&s.Command)
	if n, _ := g.board().Designated(ref, d.Kind); d.Kind.Spec().Most > 0 {
		return n == d.N
	}
	return slices.Contains(g.board().Designations(ref), d)
}

func (g *game) designationsText(list []engine.Designation) string {
	var parts []string
	for _, d := range list {
		parts = append(parts, d.Text(g.name))
	}
	slices.Sort(parts)
	return cmp.Or(strings.Join(parts, ", "), "none")
}

// designationsDiffer words what a setup wants of one kind of designation, and what is so.
func (g *game) designationsDiffer(ref engine.Ref, want setup.Designated) (wanted, got string) {
	have := slices.DeleteFunc(g.board().Designations(ref), func(d engine.Designation) bool { return d.Kind != want.Kind })
	return g.designationsText(want.Has), g.designationsText(have)
}

func (g *game) hasDesignations(ref engine.Ref, list []setup.Designated) bool {
	return !slices.ContainsFunc(list, func(d setup.Designated) bool {
		wanted, got := g.designationsDiffer(ref, d)
		return wanted != got
	})
}
