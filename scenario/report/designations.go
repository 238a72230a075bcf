package report

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// designations words those of an object or a player. A Room's are drawn as its doors.
func (p painter) designations(r engine.Ref) (list []string) {
	for _, d := range p.s.Designations(r) {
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
		return dungeonOf(d.N).Name + ": " + def.Rooms[d.N].Name
	default:
		return d.Text(func(by engine.Player) string { return p.players[by] })
	}
}

func dungeonOf(room int32) def.Dungeon {
	for _, dungeon := range slices.Backward(def.Dungeons[1:]) {
		if dungeon.First <= room {
			return dungeon
		}
	}
	return def.Dungeons[0]
}
