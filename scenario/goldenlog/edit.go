package goldenlog

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pmezard/go-difflib/difflib"
)

// maxKinds is how many kinds of edit a log can have before it counts as a different game from its first edit on.
const maxKinds = 20

// Edit replaces some lines of a golden file.
type Edit struct {
	Difference *Difference
	Line       int // of the first of Old, from 1
	Above      string
	Old, New   []string

	kind     string // equal for edits that look like one change to the engine
	accepted bool
}

// edits splits a difference, line by line where the lines pair up.
func edits(d *Difference) []*Edit {
	old, now := lines(d.Old), lines(d.New)
	var list []*Edit
	kinds := map[string]bool{}
	add := func(i1, i2, j1, j2 int) {
		if !slices.Equal(old[i1:i2], now[j1:j2]) {
			e := &Edit{Difference: d, Line: i1 + 1, Old: old[i1:i2], New: now[j1:j2], kind: kindOf(old[i1:i2], now[j1:j2])}
			if i1 > 0 {
				e.Above = old[i1-1]
			}
			list, kinds[e.kind] = append(list, e), true
		}
	}
	for _, op := range difflib.NewMatcher(old, now).GetOpCodes() {
		if op.I2-op.I1 != op.J2-op.J1 {
			add(op.I1, op.I2, op.J1, op.J2)
			continue
		}
		for k := range op.I2 - op.I1 {
			add(op.I1+k, op.I1+k+1, op.J1+k, op.J1+k+1)
		}
	}
	if len(kinds) > maxKinds {
		for _, e := range list {
			e.kind = list[0].kind
		}
	}
	return list
}

func lines(log string) []string { return strings.Split(strings.TrimSuffix(log, "\n"), "\n") }

// objectPattern matches a card as a log names it.
const objectPattern = `(?:[A-Z][\pL]*'s )?"[^"]*"(?: #[-\d]+)*`

// member matches one item of a subject that is a list: of objects, or of mana.
var member = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(objectPattern + `|\{\w+\}`) })

// subject matches what varies between scenarios that one change touches: objects, players, mana and numbers.
var subject = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(objectPattern + `(?:, ` + objectPattern + `)*|\b[A-Z][\pL]*(?:'s)?|(?:\{\w+\})+|\d+`)
})

// kindOf is an edit without its particulars. In a changed line, the subjects that stay the same are blanked, and a
// number gives way to how far it moved.
func kindOf(old, now []string) string {
	if len(old) != 1 || len(now) != 1 {
		return shapes(old) + "\n=>\n" + shapes(now)
	}
	kind := shape(old[0])
	if reworded := shape(now[0]); reworded != kind {
		kind = rewording(strings.Fields(kind), strings.Fields(reworded))
	}
	var moves []string
	had, has := subject().FindAllString(old[0], -1), subject().FindAllString(now[0], -1)
	for i := 0; len(had) == len(has) && i < len(had); i++ {
		a, errA := strconv.Atoi(had[i])
		b, errB := strconv.Atoi(has[i])
		switch {
		case had[i] == has[i]:
		case errA == nil && errB == nil:
			kind += "\n" + strconv.Itoa(i) + ":" + strconv.Itoa(b-a)
		default:
			moves = append(moves, exchange(had[i], has[i]))
		}
	}
	return kind + "\n" + strings.Join(slices.Compact(moves), "\n") // lands in another order make mana in another order
}

// exchange says how a subject changed. Of a list it leaves out the members that stay, as it does those that only come or only go.
func exchange(had, has string) string {
	gone, now := member().FindAllString(had, -1), member().FindAllString(has, -1)
	if len(gone) == 0 || len(now) == 0 {
		return had + "=>" + has
	}
	var come []string
	for _, m := range now {
		if i := slices.Index(gone, m); i >= 0 {
			gone = slices.Delete(gone, i, i+1)
		} else {
			come = append(come, m)
		}
	}
	switch {
	case len(gone)+len(come) == 0:
		return "another order"
	case len(gone) == 0:
		return "more"
	case len(come) == 0:
		return "fewer"
	case names(gone) == names(come):
		return "others of the same name"
	}
	return names(gone) + "=>" + names(come)
}

// names is the members without their order or the numbers that tell copies apart.
func names(members []string) string {
	var all []string
	for _, m := range members {
		all = append(all, strings.TrimRight(m, " #-0123456789"))
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

// rewording is the words that differ, with one on either side.
func rewording(old, now []string) string {
	for len(old) > 1 && len(now) > 1 && slices.Equal(old[:2], now[:2]) {
		old, now = old[1:], now[1:]
	}
	for len(old) > 1 && len(now) > 1 && slices.Equal(old[len(old)-2:], now[len(now)-2:]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	return strings.Join(old, " ") + "\n=>\n" + strings.Join(now, " ")
}

func shape(line string) string { return subject().ReplaceAllString(line, "_") }

// shapes leaves out the headings of steps, which come and go with the events below them.
func shapes(lines []string) string {
	var all []string
	for _, line := range lines {
		if !strings.HasPrefix(line, "Turn ") {
			all = append(all, shape(line))
		}
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), "\n")
}
