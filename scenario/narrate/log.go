package narrate

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
)

// The first lines of logs. Format 1 numbers an ability by its place among all of its card's, and format 2 as steps do.
// A log that reads the same in both has the first.
const (
	Header       = "manaproof log, format 1"
	secondHeader = "manaproof log, format 2"
)

// IsHeader reports whether a line starts a log in a format that can be compared.
func IsHeader(line string) bool { return line == Header || line == secondHeader }

// Log is the text of a golden log: the format, the starting position, the events and the final position.
func (g Game) Log() string { return g.log(New(g.Names)) }

// LogLike is Log, unless a saved log tells this very game in format 1: then it is that text. Saved is called only if
// the formats differ for the game.
func (g Game) LogLike(saved func() string) string {
	log := g.Log()
	if strings.HasPrefix(log, Header) {
		return log
	}
	n := New(g.Names)
	n.firstFormat = true
	if first := g.log(n); first == saved() {
		return first
	}
	return log
}

func (g Game) log(n *Narrator) string {
	start := n.Board(g.Start, g.DB)
	events := join(n.Lines(g.Entries))
	header := Header
	if n.secondFormat {
		header = secondHeader
	}
	return header + "\n\n== Starting position\n" + start + "\n== Events\n" + events + "\n== Final position\n" + n.Board(g.Now, g.DB)
}

func firstFormatAbility(e engine.Entry) string {
	if e.Ability <= 1 {
		return "the ability"
	}
	return "the " + strconv.Itoa(e.Ability) + cmp.Or(map[int]string{2: "nd", 3: "rd"}[e.Ability], "th") + " ability"
}
