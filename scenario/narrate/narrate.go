// Package narrate puts a game into words: the entries of a journal as lines, and a state as a board.
//
// The text holds no identifier of the engine's, so it stays the same when unrelated cards are added. Permanents with
// one name are numbered in the order they appear: "Servo Token", then "Servo Token" #2.
package narrate

import (
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// Names is what the players are called, by seat.
type Names = []string

// A Narrator tells of one game, piece by piece. It takes whole entries, or those filtered by Entry.For.
type Narrator struct {
	names  Names
	active engine.Player

	// The turn and step of the last heading.
	headed bool
	turn   int32
	step   def.Step

	firstFormat  bool // it words abilities as format 1 does
	secondFormat bool // it has told something that format 1 words otherwise

	permanents map[objectKey]bool // whatever has been on the battlefield
	numbers    map[namedObject]int
	counts     map[string]int
	stacked    map[stackedAbility]int // to tell an ability that resolves from a spell of the same name
}

type stackedAbility struct {
	source engine.ViewID
	place  int
}

// objectKey is an object's Identity or, where that is hidden, its id in views.
type objectKey struct {
	identity engine.Identity
	id       engine.ViewID
}

type namedObject struct {
	objectKey
	name string
}

// New returns a Narrator that has told nothing yet.
func New(names Names) *Narrator {
	return &Narrator{
		names: names, active: engine.NoPlayer,
		permanents: map[objectKey]bool{}, numbers: map[namedObject]int{}, counts: map[string]int{},
		stacked: map[stackedAbility]int{},
	}
}

// Board is the whole state as text, hidden cards included.
func Board(s *engine.State, db *engine.DB, names Names) string { return New(names).Board(s, db) }

// Events is the entries as text, a line for each.
func Events(entries []engine.Entry, names Names) string { return join(New(names).Lines(entries)) }

// Game is a game from some state on.
type Game struct {
	DB         *engine.DB
	Names      Names
	Start, Now *engine.State
	Entries    []engine.Entry // from Start to Now
}

// Recent returns at most so many lines of the last events, and the board as it is now. Start may be nil.
func (g Game) Recent(lines int) (events, board string) {
	n := New(g.Names)
	if g.Start != nil {
		n.Meet(g.Start, g.DB)
	}
	all := n.Lines(g.Entries)
	return join(all[max(len(all)-lines, 0):]), n.Board(g.Now, g.DB)
}

func join(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

func keyOf(m engine.Mention) objectKey {
	if m.Identity != 0 {
		return objectKey{identity: m.Identity}
	}
	return objectKey{id: m.ID}
}

// number tells a permanent from others of its name. It is 0 for an object that has never been one.
func (n *Narrator) number(key objectKey, name string) int {
	if !n.permanents[key] {
		return 0
	}
	object := namedObject{key, name}
	if n.numbers[object] == 0 {
		n.counts[name]++
		n.numbers[object] = n.counts[name]
	}
	return n.numbers[object]
}

func (n *Narrator) label(key objectKey, name string) string {
	if number := n.number(key, name); number > 1 {
		return text.Quote(name) + " #" + strconv.Itoa(number)
	}
	return text.Quote(name)
}

func (n *Narrator) player(p engine.Player) string {
	if int(p) >= len(n.names) {
		return "nobody"
	}
	return n.names[p]
}

func (n *Narrator) heading(turn int32, active engine.Player, step def.Step) string {
	switch {
	case turn == 0:
		return "Before the first turn"
	case active == engine.NoPlayer:
		return "Turn " + itoa(turn) + ", " + step.String()
	}
	return "Turn " + itoa(turn) + ", " + n.player(active) + "'s " + step.String()
}

func itoa(n int32) string { return strconv.Itoa(int(n)) }
