package def

import (
	"slices"
	"strings"
)

// Dungeon is a dungeon, by its name and its topmost room (CR 309.4a).
type Dungeon struct {
	Name  string
	First int32
}

// Dungeons lists those that any venture may enter, and last the one that only the initiative leads into.
var Dungeons = [...]Dungeon{
	{"Lost Mine of Phandelver", 1},
	{"Tomb of Annihilation", 8},
	{"Dungeon of the Mad Mage", 13},
	{"Undercity", 22},
}

// DungeonRoom is a room, with those that its arrows lead to. What it does is in the Rules named "room".
type DungeonRoom struct {
	Name string
	Next []int32
}

// Rooms numbers the rooms of all dungeons, from 1. A player's venture marker is the designation Room, with such a number.
var Rooms = [...]DungeonRoom{
	1: {"Cave Entrance", []int32{2, 3}},
	2: {"Goblin Lair", []int32{4, 5}},
	3: {"Mine Tunnels", []int32{5, 6}},
	4: {"Storeroom", []int32{7}},
	5: {"Dark Pool", []int32{7}},
	6: {"Fungi Cavern", []int32{7}},
	7: {"Temple of Dumathoin", nil},

	8:  {"Trapped Entry", []int32{9, 11}},
	9:  {"Veils of Fear", []int32{10}},
	10: {"Sandfall Cell", []int32{12}},
	11: {"Oubliette", []int32{12}},
	12: {"Cradle of the Death God", nil},

	13: {"Yawning Portal", []int32{14}},
	14: {"Dungeon Level", []int32{15, 16}},
	15: {"Goblin Bazaar", []int32{17}},
	16: {"Twisted Caverns", []int32{17}},
	17: {"Lost Level", []int32{18, 19}},
	18: {"Runestone Caverns", []int32{20}},
	19: {"Muiral's Graveyard", []int32{20}},
	20: {"Deep Mines", []int32{21}},
	21: {"Mad Wizard's Lair", nil},

	22: {"Secret Entrance", []int32{23, 24}},
	23: {"Forge", []int32{25, 26}},
	24: {"Lost Well", []int32{26, 27}},
	25: {"Trap!", []int32{28}},
	26: {"Arena", []int32{28, 29}},
	27: {"Stash", []int32{29}},
	28: {"Archives", []int32{30}},
	29: {"Catacombs", []int32{30}},
	30: {"Throne of the Dead Three", nil},
}

// RoomNamed is the number of a room, whatever the letter case, or 0.
func RoomNamed(name string) int32 {
	return int32(max(0, slices.IndexFunc(Rooms[:], func(r DungeonRoom) bool { return strings.EqualFold(r.Name, name) })))
}
