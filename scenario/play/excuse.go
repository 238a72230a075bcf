package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Slip reports whether the Failure with which the Run has stopped may be the scenario's own doing, and so shows no bug
// in the game. The notes say how to make it show one.
func (r *Run) Slip(f *Failure) (notes []string, slip bool) {
	switch f.Class {
	case BadScenario, AdapterFault:
		return nil, true
	case Refused, Unscripted:
		return []string{r.pinning(&r.c.steps[f.Step], f.Class)}, true
	case StateCheck, LegalityCheck:
		if own := r.slipInCheck(f); own != nil {
			return append([]string{"@known-bug doesn't excuse this: " + own.Message + "."}, own.Notes...), true
		}
	}
	return nil, false
}

// pinning says which check would show that the game is wrong to stop a step.
func (r *Run) pinning(s *step, class Class) string {
	const excuses = "@known-bug excuses only a check that fails."
	g := &r.main
	switch {
	case !r.started:
		return excuses
	case class == Refused && s.kind == lang.When && s.Op >= lang.Cast && s.Op < lang.ResolveTop:
		return excuses + " If the game is wrong to refuse this, add above it: Then " + strings.Replace(g.cannot(s), " cannot ", " can ", 1)
	case class == Refused:
		return excuses + " Add one above this step, such as: Then the stack is …"
	case g.req != nil && g.req.Reason != engine.Priority:
		return fmt.Sprintf("%s If the game is wrong to ask, answer it and add: Then %s was never asked %q", excuses, g.name(g.req.Player), g.req.Reason)
	}
	return excuses + ` If the game fails to ask, add a check such as: Then Alice was asked "may"`
}

func (r *Run) slipInCheck(f *Failure) *fault {
	g, rest := &r.main, r.c.steps[f.Step:]
	s := &rest[0]
	if s.kind != lang.Then || f.Err != nil {
		return nil // an invariant is broken
	}
	for _, it := range s.named() {
		if g.neverGiven(it) {
			return faultf(BadScenario, it.Span, "%s was never in the game", g.format(it)).notef("Place it with a Given step.")
		}
	}
	if aside := f.aside; aside != nil && aside.Span != (lang.Span{}) {
		return aside
	}
	if g.req == nil || slices.ContainsFunc(rest, func(later step) bool { return later.kind != lang.Then }) {
		return nil
	}
	for i := range rest {
		r.noticed.note(&rest[i], g.board().Step())
	}
	return r.unnoticed()
}

// named lists every item of a step, those of its cards and of its position included.
func (s *step) named() []*lang.Item {
	items := slices.Collect(s.Items())
	for i := range s.Cards {
		if s.Cards[i].Count > 0 {
			items = append(items, &s.Cards[i].Item)
		}
	}
	if s.position != nil {
		for _, e := range s.position.entries {
			items = append(items, &e.Item)
		}
	}
	return items
}

// neverGiven reports whether an item names a card that the game didn't start with, and that no token is named after.
func (g *game) neverGiven(it *lang.Item) bool {
	name := g.matcher(it).name
	if it.Kind != lang.ObjectItem || name == nil || name.IsCard() && name.Definition() == nil {
		return false
	}
	db := g.run.c.db
	return !slices.ContainsFunc(g.run.c.start.position.Objects, func(p engine.Placement) bool { return db.Definition(p.Face) == name.Definition() }) &&
		!name.OfTokens()
}
