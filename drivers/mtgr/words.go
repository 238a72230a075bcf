package mtgr

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// words reads one line. After its first error it yields zero values.
type words struct {
	rest string
	err  error
}

func (w *words) failf(format string, args ...any) {
	if w.err == nil {
		w.err, w.rest = fmt.Errorf(format, args...), ""
	}
}

func (w *words) more() bool {
	w.rest = strings.TrimLeft(w.rest, " \t")
	return w.rest != ""
}

func (w *words) next(wanted string) string {
	if !w.more() {
		w.failf("%s is missing", wanted)
	}
	end := strings.IndexAny(w.rest+" ", " \t")
	word := w.rest[:end]
	w.rest = w.rest[end:]
	return word
}

// peek is the next word in lower case.
func (w words) peek() string { return strings.ToLower(w.next("")) }

func (w *words) text(wanted string) string {
	w.more()
	quoted, err := strconv.QuotedPrefix(w.rest)
	if err != nil || quoted[0] != '"' {
		w.failf("%s is missing, or lacks one of its double quotes", wanted)
		return ""
	}
	w.rest = w.rest[len(quoted):]
	s, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it
	return s
}

func (w *words) number(wanted string, least, most int) int {
	word := w.next(wanted)
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		w.failf("%s is a number from %d to %d, not %.40q", wanted, least, most, word)
		return 0
	}
	return n
}

// id reads #N.
func (w *words) id() int {
	w.more()
	var marked bool
	if w.rest, marked = strings.CutPrefix(w.rest, "#"); !marked {
		w.failf("an instance id such as #1 is missing")
	}
	return w.number("an instance id", 1, math.MaxInt32)
}

// oneOf is the index of the next word, in any letter case, among those known.
func (w *words) oneOf(wanted string, known []string) int {
	word := w.next(wanted)
	i := slices.IndexFunc(known, func(k string) bool { return k != "" && strings.EqualFold(k, word) })
	if i < 0 && w.err == nil {
		known = slices.DeleteFunc(slices.Clone(known), func(k string) bool { return k == "" })
		hint := text.DidYouMean(word, known)
		if hint == "" {
			hint = "Write one of: " + strings.Join(known, ", ")
		}
		w.failf("%.40q is not %s. %s", word, wanted, hint)
	}
	return max(i, 0)
}

func (w *words) pick(wanted string, known ...string) string { return known[w.oneOf(wanted, known)] }

func (w *words) seat(seats int) engine.Player {
	return engine.Player(w.oneOf("a player", gamelog.SeatNames(seats)))
}

func (w *words) finish() error {
	if w.more() {
		w.failf("%.40q is left over", w.rest)
	}
	return w.err
}
