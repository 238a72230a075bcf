package play

import (
	"fmt"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/internal/text"
)

// position is one side of a comparison: what stands at each spot.
type position map[spot]string

// A spot is a value of the game, or one card of a zone. go-cmp takes spots in the order of these fields.
type spot struct {
	Part    int // counts the keys of the YAML
	Card    int
	Subject string // such as "Bob's life"
}

const mostDifferences = 200

// differences says how two positions differ, a line for each spot, or nothing.
func differences(want, got position) string {
	r := &positionReporter{}
	cmp.Equal(want, got, cmp.Reporter(r))
	if more := len(r.lines) - mostDifferences; more > 0 {
		r.lines = append(r.lines[:mostDifferences], "and "+text.Count(more, "more difference"))
	}
	return strings.Join(r.lines, "\n")
}

// A positionReporter words what go-cmp finds in terms of the game.
type positionReporter struct {
	path  cmp.Path
	lines []string
}

func (r *positionReporter) PushStep(step cmp.PathStep) { r.path = append(r.path, step) }
func (r *positionReporter) PopStep()                   { r.path = r.path[:len(r.path)-1] }

func (r *positionReporter) Report(result cmp.Result) {
	at, ok := r.path.Last().(cmp.MapIndex)
	if !ok || result.Equal() {
		return
	}
	subject := at.Key().Interface().(spot).Subject
	switch want, got := at.Values(); {
	case !got.IsValid():
		r.lines = append(r.lines, fmt.Sprintf("%s: missing %s", subject, want))
	case !want.IsValid():
		r.lines = append(r.lines, fmt.Sprintf("%s: unexpected %s", subject, got))
	default:
		r.lines = append(r.lines, fmt.Sprintf("%s: expected %s, actual %s", subject, want, got))
	}
}
