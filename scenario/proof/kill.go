package proof

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/parallel"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/mutant"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/probe"
)

// An outcome is what a card's scenarios make of one mutant.
type outcome struct {
	killer   *play.Failure // the first failure that counts
	killedIn *play.Scenario
	stumble  *play.Failure     // the first that doesn't
	trouble  error             // the mutant could not be judged
	refuted  *probe.Difference // a random game that its EQUIVALENT note says can't exist
}

// A worker is what one core reuses from mutant to mutant.
type worker struct {
	play.Run
	variant play.Variant // with the last mutant
	crowd   crowd
	doubter doubter
}

// inParallel does n jobs on all cores, giving each core a worker of its own. It stops early if the context ends.
func inParallel(ctx context.Context, n int, job func(i int, run *worker)) {
	parallel.With(n, func(i int, run *worker) {
		if ctx.Err() == nil {
			job(i, run)
		}
	})
}

// runLength is how many neighboring mutants are one job. It is fixed, so that no verdict depends on the number of cores.
const runLength = 12

func playMutants(ctx context.Context, hearings []hearing, judged func(mutants int)) {
	type job struct {
		*hearing
		from, to int
	}
	var jobs []job
	for i := range hearings {
		h := &hearings[i]
		if h.outcomes == nil {
			judged(h.Mutants) // none of them is played
		}
		for from := 0; from < len(h.outcomes); from += runLength {
			jobs = append(jobs, job{h, from, min(from+runLength, len(h.outcomes))})
		}
	}
	inParallel(ctx, len(jobs), func(i int, run *worker) {
		j := jobs[i]
		scenarios := slices.Clone(j.passing)
		for m := j.from; m < j.to && ctx.Err() == nil; m++ {
			j.outcomes[m] = try(run, &j.mutants[m], scenarios)
			bringForward(scenarios, j.outcomes[m].killedIn)
			judged(1)
		}
	})
}

// bringForward puts a mutant's killer first, since it is the likeliest to kill the next one too.
func bringForward(scenarios []*play.Compiled, killer *play.Scenario) {
	if at := slices.IndexFunc(scenarios, func(c *play.Compiled) bool { return c.Scenario() == killer }); at > 0 {
		c := scenarios[at]
		copy(scenarios[1:], scenarios[:at])
		scenarios[0] = c
	}
}

// try plays scenarios on a mutant, in order, until one kills it.
func try(run *worker, m *mutant.Mutant, scenarios []*play.Compiled) (o outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			*run, o.trouble = worker{}, fmt.Errorf("panic: %v", cause)
		}
	}()
	for _, c := range scenarios {
		if o.trouble = run.variant.Set(c, m.Card); o.trouble != nil {
			return o
		}
		switch f := run.playMutant(c); {
		case f == nil:
		case f.Class == play.Panicked:
			o.trouble = f
			return o
		case kills(f, c.Scenario(), m.Class) || looped(&run.Run):
			o.killer, o.killedIn = f, c.Scenario()
			return o
		case o.stumble == nil:
			o.stumble = f
		}
	}
	return o
}

// A Judge says whether scenarios kill mutants, exactly as a proof does. Its zero value is ready, and is for one goroutine.
type Judge struct{ run worker }

// Kills reports whether a scenario, which passes with the card, fails with a mutant in a way that counts.
func (j *Judge) Kills(m *mutant.Mutant, c *play.Compiled) bool {
	return try(&j.run, m, []*play.Compiled{c}).killer != nil
}

// noticesAny reports whether a scenario goes otherwise with one of the mutants. Then the card matters to it, however idle it seems.
func noticesAny(run *worker, mutants []mutant.Mutant, c *play.Compiled) bool {
	return slices.ContainsFunc(mutants, func(m mutant.Mutant) bool {
		o := try(run, &m, []*play.Compiled{c})
		return o.killer != nil || o.stumble != nil
	})
}

// looped reports whether the engine ended the game in an endless loop, which would otherwise run out the step budget.
func looped(run *play.Run) bool {
	s := run.State()
	return s != nil && s.Result().Ending == engine.ByLoop
}

// kills reports whether a failure counts against a mutant of this class.
func kills(f *play.Failure, sc *play.Scenario, class mutant.Class) bool {
	switch f.Class {
	case play.OutOfBudget:
		return true
	case play.StateCheck, play.LegalityCheck:
		return class == mutant.Legality || sc.Steps[f.Step].Kind == lang.Then
	case play.Unscripted:
		return class == mutant.Legality || claimsPriority(&sc.Steps[f.Step])
	case play.Refused:
		return class == mutant.Legality
	}
	return false
}

// claimsPriority reports whether a step checks who has priority, which nobody has while a Request waits for its answer.
func claimsPriority(step *play.Step) bool {
	words := strings.Fields(strings.TrimSuffix(text.Fold(step.Text), "."))
	return step.Kind == lang.Then && len(words) == 3 && words[1] == "has" && words[2] == "priority"
}

// playOn plays a scenario without its golden logs. Waiting for an empty stack to resolve is no player's action, so it
// is passed over: a mutant that has lost a trigger goes on to the check that should miss it.
func playOn(run *play.Run, c *play.Compiled, options play.Options) *play.Failure {
	run.Start(c, options)
	steps := c.Scenario().Steps
	for i := range steps {
		if f := failureOf(run.Step(i)); f != nil && (f.Class != play.Refused || f.Step != i || !resolvesNothing(run, &steps[i])) {
			return f
		}
	}
	return failureOf(run.Finish())
}

func failureOf(err error) *play.Failure {
	f, _ := err.(*play.Failure) //nolint:errorlint // a Run's errors are exactly these
	return f
}

func resolvesNothing(run *play.Run, step *play.Step) bool {
	s := run.State()
	if step.Kind != lang.When || s == nil || s.Pending() == nil || s.Pending().Reason != engine.Priority || len(s.Zone(def.Stack, 0)) > 0 {
		return false
	}
	command, err := lang.Parse(step.Kind, step.Text, run.Names()...)
	return err == nil && (command.Op == lang.ResolveStack || command.Op == lang.ResolveTop)
}
