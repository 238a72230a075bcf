package proof

import (
	"context"
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/probe"
)

// refutingGames is how many random games of two players are played against each EQUIVALENT note.
const refutingGames = 100

// A doubter plays against the EQUIVALENT notes of one pool, as the probe does. Most cards have none, so it is set up late.
type doubter struct {
	pool    *cards.Pool
	refuter *probe.Refuter
}

// doubt looks for a game that tells the card from each mutant that has a note and that no scenario kills.
func (d *doubter) doubt(ctx context.Context, h *hearing, shippedToo bool) {
	notes := h.Entry.Equivalents()
	if len(notes) > 0 && !shippedToo {
		shipped := shippedNotes(h.Entry)
		notes = slices.DeleteFunc(notes, func(n syntax.Note) bool { return excuses(shipped, n.Subject) })
	}
	for i := range h.outcomes {
		if o, m := &h.outcomes[i], &h.mutants[i]; o.killer == nil && o.trouble == nil && excuses(notes, m.ID) {
			o.refuted, o.trouble = d.refuterFor(h.Entry).SideBySide(ctx, m.Card)
		}
	}
}

func excuses(notes []syntax.Note, id string) bool {
	return slices.ContainsFunc(notes, func(n syntax.Note) bool { return n.Subject == id })
}

// shippedNotes returns the notes that the binary has for the same block. This package's tests play against those.
func shippedNotes(e *cards.Entry) []syntax.Note {
	if shipped, ok := cards.Builtin().Find(e.Name); ok && isShipped(e) {
		return shipped.Equivalents()
	}
	return nil
}

func (d *doubter) refuterFor(e *cards.Entry) *probe.Refuter {
	if e.IsSingle() || e.Set.IsCompiled() {
		return d.newRefuter(e.Card)
	}
	if d.refuter == nil {
		d.refuter = d.newRefuter()
	}
	return d.refuter
}

func (d *doubter) newRefuter(others ...*def.Card) *probe.Refuter {
	return &probe.Refuter{Env: gamelog.BareEnv(d.pool, "").Written(others...), Options: probe.Options{Seed: 1, Games: refutingGames}}
}
