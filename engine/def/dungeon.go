package def

import (
	"slices"
	"strings"
)

// Dungeon is a dungeon card (CR 309).
type Dungeon struct {
	Name   string
	First  int32 // its topmost room
	ByName bool  // only an instruction that names it leads into it (CR 701.49d)
}

// DungeonRoom is a room, with those that its arrows lead to.
type DungeonRoom struct {
	Name    string
	Dungeon int
	Next    []int32
	Effect  func() []*Node
}

// Dungeons and Rooms are filled from the macro files, only while packages are initialized. Rooms count from 1, and a
// player's venture marker is the designation Room with such a number.
var (
	Dungeons []Dungeon
	Rooms    = make([]DungeonRoom, 1)
)

// RoomNamed is the number of a room, whatever the letter case, or 0.
func RoomNamed(name string) int32 {
	return int32(max(0, slices.IndexFunc(Rooms, func(r DungeonRoom) bool { return strings.EqualFold(r.Name, name) })))
}
