package proof

import (
	"context"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/probe"
)

// playRival holds a card that is otherwise live to what its text compiles to.
func (d *doubter) playRival(ctx context.Context, h *hearing) {
	if h.rival == nil || !h.Live() {
		return
	}
	e := h.Entry
	switch found, err := h.contrast(ctx, d.refuterFor(e)); {
	case err != nil:
		h.addError(e.At(e.Line, 0, "the prover failed to play %s beside what its text compiles to", e.Name).Note("%v", err))
	case found != nil:
		h.Faults.Add(e.File, e.Line, "%s plays differently from what its text compiles to, the variant here: %s", e.Name, found.Detail).
			Note("The block:\n%s", syntax.Print(e.Card, syntax.Printed{})).Note("Its text, compiled:\n%s", syntax.Print(h.rival, syntax.Printed{})).
			Note("Mend the block, or take the compiled one.")
	}
}

// contrast lets only the reworded abilities put their choices in another way. Every ability must have the same results.
func (h *hearing) contrast(ctx context.Context, r *probe.Refuter) (*probe.Difference, error) {
	if len(h.reworded) == 0 {
		return r.Contrast(ctx, h.rival, false)
	}
	if mixed := keeping(h.reworded, h.Entry.Card, h.rival); mixed != nil {
		if found, err := r.Contrast(ctx, mixed, false); found != nil || err != nil {
			return found, err
		}
	}
	return r.Contrast(ctx, h.rival, true)
}

// keeping returns the rival with some of the card's abilities in place of its own, and with those that are linked to them.
// It is nil unless the two cards' abilities match one for one.
func keeping(kept []*def.Node, card, rival *def.Card) *def.Card {
	sameKinds := func(a, b def.Face) bool {
		return slices.EqualFunc(a.Abilities, b.Abilities, func(x, y *def.Node) bool { return x.Op == y.Op || x.IsMacro() && y.IsMacro() })
	}
	if !slices.EqualFunc(card.Faces, rival.Faces, sameKinds) {
		return nil
	}
	keepsLinked := false
	for i, face := range card.Faces {
		for n, own := range face.Abilities {
			keepsLinked = keepsLinked || slices.Contains(kept, own) && (isLinked(own) || isLinked(rival.Faces[i].Abilities[n]))
		}
	}
	mixed := *rival
	mixed.Faces = slices.Clone(rival.Faces)
	for i, face := range card.Faces {
		abilities := slices.Clone(rival.Faces[i].Abilities)
		for n, own := range face.Abilities {
			if slices.Contains(kept, own) || keepsLinked && (isLinked(own) || isLinked(abilities[n])) {
				abilities[n] = own
			}
		}
		mixed.Faces[i].Abilities = abilities
	}
	return &mixed
}

// isLinked reports whether an ability has a variable that the card's other abilities share.
func isLinked(ability *def.Node) (linked bool) {
	ability.Walk(func(n *def.Node) { linked = linked || n.Op == def.OpVar && strings.HasPrefix(n.Text, "@") })
	return linked
}
