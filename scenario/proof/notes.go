package proof

import (
	"context"
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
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
func (d *doubter) doubt(ctx context.Context, h *hearing) error {
	notes := h.Entry.NotesOf(syntax.Equivalent)
	for i := range h.outcomes {
		o, m := &h.outcomes[i], &h.mutants[i]
		if o.killer != nil || o.trouble != nil || !slices.ContainsFunc(notes, func(n syntax.Note) bool { return n.Subject == m.ID }) {
			continue
		}
		if d.refuter == nil {
			env, err := gamelog.NewEnv(d.pool, "")
			if err != nil {
				return err
			}
			d.refuter = &probe.Refuter{Env: env, Options: probe.Options{Seed: 1, Games: refutingGames}}
		}
		o.refuted, o.trouble = d.refuter.SideBySide(ctx, m.Card)
	}
	return ctx.Err()
}
