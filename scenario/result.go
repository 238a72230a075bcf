package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/play"
)

// Verdict is what came of a scenario.
type Verdict uint8

// The verdicts.
const (
	Failed   Verdict = iota
	Passed           // every step held
	KnownBug         // it is tagged @known-bug, and fails as it should
	Compiled         // a dry run found nothing wrong

	Unsupported     // another engine lacks a card, a phrase or a position that it needs
	Incomparable    // another engine asks its questions in another shape
	KnownDifference // it fails on another engine, or is incomparable, as the baseline says
)

func (v Verdict) String() string {
	return [...]string{"failed", "passed", "known bug", "compiled", "unsupported", "incomparable", "known difference"}[v]
}

// Result is one run of one Case.
type Result struct {
	*Case
	Verdict  Verdict
	Failure  *play.Failure // for every verdict but Passed and Compiled
	Again    string        // with a Failure: the command that runs only this scenario
	Played   int           // how many steps held
	Duration time.Duration
	Trace    string // if Options.Trace is set

	// Only RunDirect fills these in, and only for a scenario that compiles.
	Compiled     *play.Compiled // if Options.KeepCompiled is set
	Participants []string       // the cards that took part in the game

	played bool // it compiled, so that its failure is an engine's
}

// Message is the whole explanation of a Failure, or "".
func (r *Result) Message() string { return r.Faults().Error() }

// Tally counts results.
type Tally struct {
	Scenarios, Failed, KnownBugs, Compiled int
	Unreadable                             int // files, which count as failed scenarios too

	Unsupported, Incomparable, KnownDifferences int // on another engine
}

// Passed counts the scenarios in which every step held.
func (t Tally) Passed() int { return t.Scenarios - t.Failed - t.KnownBugs - t.Compiled - t.Unjudged() }

// Unjudged counts the scenarios that neither pass on another engine nor fail the run.
func (t Tally) Unjudged() int { return t.Unsupported + t.Incomparable + t.KnownDifferences }

// Others words the counts of those scenarios, each after a comma. It is empty for our own engine.
func (t Tally) Others() string {
	var words string
	if t.Unsupported > 0 {
		words += fmt.Sprintf(", %d %s", t.Unsupported, Unsupported)
	}
	if t.Incomparable > 0 {
		words += fmt.Sprintf(", %d %s", t.Incomparable, Incomparable)
	}
	if t.KnownDifferences > 0 {
		words += ", " + text.Count(t.KnownDifferences, KnownDifference.String())
	}
	return words
}

// ErrNothingPassed is the fault of a run on another engine in which no scenario passed.
var ErrNothingPassed = errors.New("no scenario passed on this engine")

// Add counts one more result.
func (t *Tally) Add(r *Result) {
	t.Scenarios++
	switch r.Verdict {
	case Failed:
		t.Failed++
	case KnownBug:
		t.KnownBugs++
	case Compiled:
		t.Compiled++
	case Unsupported:
		t.Unsupported++
	case Incomparable:
		t.Incomparable++
	case KnownDifference:
		t.KnownDifferences++
	}
	if r.Unreadable != nil {
		t.Unreadable++
	}
}

// asFailure returns the Failure in err, or else makes err a fault of the scenario.
func asFailure(c *Case, err error) *play.Failure {
	if failure, ok := errors.AsType[*play.Failure](err); ok {
		return failure
	}
	var all diag.List
	all.Append(err)
	first := *all[0]
	if first.File == "" {
		first.File, first.Line = c.File, c.Line
	}
	failure := &play.Failure{Diagnostic: &first, Class: play.BadScenario}
	for _, d := range all[1:] {
		failure.More = append(failure.More, &play.Failure{Diagnostic: d, Class: play.BadScenario})
	}
	return failure
}

func (s *Suite) again(c *Case) string {
	place := c.Place()
	if strings.HasPrefix(place, "-") {
		place = "./" + place
	}
	if c.Unreadable != nil {
		return s.Command + " " + ShellWord(place)
	}
	return s.Command + " " + ShellWord(place) + " --trace"
}

// Faults is a Failure as diagnostics, of which the last says how to run the scenario again. It is empty without one.
func (r *Result) Faults() (faults diag.List) {
	if r.Failure == nil {
		return nil
	}
	for _, f := range append([]*play.Failure{r.Failure}, r.Failure.More...) {
		faults = append(faults, new(*f.Diagnostic))
	}
	if last := faults[len(faults)-1]; r.Again != "" {
		last.Notes = append(slices.Clip(last.Notes), "Run again: "+r.Again)
	}
	return faults
}
