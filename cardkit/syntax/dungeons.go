package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards/macros"
	"github.com/manaproof/manaproof/engine/def"
)

func init() {
	var err error
	if def.Dungeons, def.Rooms, err = readDungeons("cards/macros/dungeons.rooms", macros.Dungeons); err != nil {
		panic(err) // any test of this package finds it
	}
}

// readDungeons reads DUNGEON lines, each followed by its ROOM lines and their indented effects. The rooms count from 1.
func readDungeons(file, content string) (dungeons []def.Dungeon, rooms []def.DungeonRoom, err error) {
	rooms = make([]def.DungeonRoom, 1)
	blocks, arrows, number := []*Block{{}}, []string{""}, 0
	for raw := range strings.Lines(content) {
		number++
		switch word, rest, _ := strings.Cut(strings.TrimRight(raw, "\r\n"), " "); {
		case word == "DUNGEON":
			dungeons = append(dungeons, def.Dungeon{Name: rest, First: int32(len(rooms))})
		case word == "BY-NAME" && len(dungeons) > 0:
			dungeons[len(dungeons)-1].ByName = true
		case word == "ROOM" && len(dungeons) > 0:
			name, next, _ := strings.Cut(rest, " -> ")
			block := &Block{Name: name, File: file, Line: number, Source: raw}
			rooms = append(rooms, def.DungeonRoom{Name: name, Dungeon: len(dungeons) - 1, Effect: macroBody(block, def.Spec{Kind: def.KindEffect})})
			blocks, arrows = append(blocks, block), append(arrows, next)
		case word == "" || word[0] == '#':
			blocks[len(blocks)-1].Source += raw
		default:
			return nil, nil, fmt.Errorf("%s:%d: a dungeon has a DUNGEON line, perhaps BY-NAME, and ROOM lines with indented effects", file, number)
		}
	}
	for i := range rooms {
		for name := range strings.FieldsFuncSeq(arrows[i], func(r rune) bool { return r == ',' }) {
			at := slices.IndexFunc(rooms, func(r def.DungeonRoom) bool { return r.Name == strings.TrimSpace(name) })
			if at <= i || rooms[at].Dungeon != rooms[i].Dungeon {
				return nil, nil, fmt.Errorf("%s:%d: %q is no later room of this dungeon", file, blocks[i].Line, strings.TrimSpace(name))
			}
			rooms[i].Next = append(rooms[i].Next, int32(at))
		}
	}
	return dungeons, rooms, nil
}
