package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// noteSearch records the cards that the waiting search looks at: all of each zone that it opens (CR 701.23a), and those
// that it may find. The journal has no entry for them.
func (g *game) noteSearch() {
	p := g.req.Player
	note := func(ref engine.Ref) { g.run.searched[p] = append(g.run.searched[p], g.inspect(ref).Identity) }
	for owner := range engine.Player(g.s.Seats()) {
		for _, zone := range [...]def.Zone{def.Library, def.Hand} {
			cards := g.s.Zone(zone, owner)
			if zone == def.Hand && owner == p || slices.ContainsFunc(cards, func(ref engine.Ref) bool { return !engine.CanSee(g.s, g.db, p, ref) }) {
				continue
			}
			for _, ref := range cards {
				note(ref)
			}
		}
	}
	for _, o := range g.req.Options {
		if o.Object != engine.NoRef {
			note(o.Object)
		}
	}
}
