package play

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/scenario/lang"
)

// A Fix is a step that a Failure's notes say to write.
type Fix struct {
	Kind lang.Kind
	Text string
	// Step is the index of the step that it goes before, or replaces. At the scenario's end it is their number.
	Step     int
	Replaces bool
}

// A placing is where a step that a fault suggests would go.
type placing uint8

const (
	here        placing = iota // before the running step, or at the end once all have run
	afterAction                // right after the last action, so that the checks see its effect
	instead                    // in place of the running step
)

type suggestion struct {
	placing placing
	kind    lang.Kind
	text    string
}

// offer adds a step that would help, for an editor to write.
func (f *fault) offer(at placing, kind lang.Kind, text string) *fault {
	f.suggestions = append(f.suggestions, suggestion{at, kind, text})
	return f
}

// suggest offers a step, and says so in a note. The lead ends with the keyword that the note gives it.
func (f *fault) suggest(at placing, kind lang.Kind, lead, text string) *fault {
	return f.notef("%s %s", lead, text).offer(at, kind, text)
}

// suggestCause offers the running step with a cause at its end.
func (f *fault) suggestCause(s *step, lead, cause string) *fault {
	return f.notef("%s because of %s", lead, cause).offer(instead, s.kind, strings.TrimSpace(s.text)+" because of "+cause)
}

// fixes gives a fault's suggestions their places.
func (r *Run) fixes(f *fault) (fixes []Fix) {
	for _, s := range f.suggestions {
		fix := Fix{Kind: s.kind, Text: s.text, Step: r.at, Replaces: s.placing == instead}
		switch {
		case s.placing == afterAction:
			firstPlayed := slices.IndexFunc(r.c.steps, func(s step) bool { return s.kind != lang.Given })
			fix.Step = max(r.lastAction+1, firstPlayed)
		case r.finishing:
			fix.Step = len(r.c.steps)
		}
		fixes = append(fixes, fix)
	}
	return fixes
}
