package report

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// designations words those of an object or a player. A Room's are drawn as its doors.
// Goaders includes those by continuous effects, which the state doesn't store.
func (p painter) designations(r engine.Ref, goaders engine.PlayerSet) (list []string) {
	held := p.s.Designations(r)
	for by := range engine.Player(p.s.Seats()) {
		if d := (engine.Designation{Kind: def.Goaded, By: by}); goaders.Has(by) && !slices.Contains(held, d) {
			held = append(held, d)
		}
	}
	for _, d := range held {
		if d.Kind != def.LeftUnlocked && d.Kind != def.RightUnlocked {
			list = append(list, p.designation(d))
		}
	}
	return list
}

func (p painter) designation(d engine.Designation) string {
	switch d.Kind {
	case def.RingBearer:
		return p.players[d.By] + "'s Ring-bearer"
	case def.CitysBlessing:
		return "city's blessing"
	case def.Tempted:
		return "tempted " + text.Count(int(d.N), "time")
	case def.DungeonsCompleted:
		return text.Count(int(d.N), "dungeon") + " completed"
	case def.Room:
		return def.Dungeons[def.Rooms[d.N].Dungeon].Name + ": " + def.Rooms[d.N].Name
	default:
		return d.Text(func(by engine.Player) string { return p.players[by] })
	}
}
