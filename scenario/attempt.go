package scenario

import (
	"errors"
	"io/fs"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/goldenlog"
	"github.com/manaproof/manaproof/scenario/play"
)

// Options adjusts a run. Its functions are called from several goroutines at once.
type Options struct {
	DryRun bool // compile only
	Trace  bool // fill in Result.Trace
	Jobs   int  // how many scenarios run at once; 0 is one for each core
	// KeepCompiled makes RunDirect fill in Result.Compiled, which takes some twenty kilobytes for each scenario.
	KeepCompiled bool

	// Outside, if set, is the engine that plays. Flags is what a command needs to play on it again, after a space.
	Outside play.Outside
	Flags   string
	// Baseline lists that engine's known differences. With UpdateBaseline it judges nothing, and the caller records the results.
	Baseline       *Baseline
	UpdateBaseline bool

	// Play adjusts the options that a case is played with.
	Play func(*Case, *play.Options)
	// Observe sees the game of each scenario that was played, as it ended. The Run is reused afterwards.
	Observe func(*Result, *play.Run)

	// golden takes the place of comparing a log with its file.
	golden func(c *Case, file goldenlog.File, log string)
}

// An attempt is one Case on its way to a Result. Both drivers go through it.
type attempt struct {
	suite   *Suite
	options *Options
	run     *play.Run

	result      Result
	compiled    *play.Compiled
	started     time.Time
	trace       strings.Builder
	over        bool
	lacksGolden bool
}

func (s *Suite) attempt(c *Case, options *Options, run *play.Run) *attempt {
	return &attempt{suite: s, options: options, run: run, result: Result{Case: c}, started: time.Now()}
}

// playTo plays on until n steps have held, and ends the attempt after the last step or at a failure.
// Its error is the failure of a scenario that should not have failed, and is returned once.
func (a *attempt) playTo(n int) error {
	if a.over {
		return nil
	}
	failure := a.steps(n)
	if failure == nil && !a.options.DryRun && a.result.Played < len(a.result.Steps) {
		return nil
	}
	a.end(failure)
	if a.result.Verdict == Failed {
		return errors.New(a.result.Message())
	}
	return nil
}

func (a *attempt) steps(n int) (failure *play.Failure) {
	r := &a.result
	defer func() {
		if cause := recover(); cause != nil {
			d := diag.New(r.File, r.Line, "panic: %v", cause).Note("%s", debug.Stack())
			failure = &play.Failure{Diagnostic: d, Class: play.Panicked, Step: r.Played}
		}
	}()
	if a.compiled == nil {
		if a.compiled, failure = a.suite.Compile(r.Case); failure != nil || a.options.DryRun {
			return failure
		}
		a.run.Start(a.compiled, a.playOptions())
	}
	for r.Played < n {
		err := a.run.Step(r.Played)
		if err == nil && r.Played == len(r.Steps)-1 {
			err = a.run.Finish()
		}
		if err != nil {
			return asFailure(r.Case, err)
		}
		r.Played++
	}
	return nil
}

func (a *attempt) playOptions() play.Options {
	options := play.Options{Outside: a.options.Outside}
	c, own := a.result.Case, 0
	options.Saved = func(name string) string {
		saved, _ := a.suite.goldenFile(c, name, own+1).Read() // comparing reports the error
		return saved
	}
	options.Golden = func(name, log string) error {
		if name == "" {
			own++
		}
		file := a.suite.goldenFile(c, name, own)
		if a.options.golden != nil {
			a.options.golden(c, file, log)
			return nil
		}
		err := file.Check(log)
		a.lacksGolden = errors.Is(err, fs.ErrNotExist)
		return a.suite.explainGolden(c, file, err)
	}
	if a.options.Trace {
		options.Trace = &a.trace
	}
	if a.options.Play != nil {
		a.options.Play(c, &options)
	}
	return options
}

// excuse reports whether a failure can be the bug that @known-bug announces, which a slip of the scenario's or a missing
// file is not. If it can't, its notes say why.
func (a *attempt) excuse(failure *play.Failure) bool {
	if failure == nil || a.compiled == nil || a.lacksGolden {
		return false
	}
	notes, slip := a.run.Slip(failure)
	at := slices.IndexFunc(failure.Notes, play.TellsGame)
	if at < 0 {
		at = len(failure.Notes)
	}
	failure.Notes = slices.Insert(failure.Notes, at, notes...)
	return !slip
}

func (a *attempt) end(failure *play.Failure) {
	r := &a.result
	a.over, r.Failure, r.Trace = true, failure, a.trace.String()
	r.played = a.compiled != nil
	switch {
	case failure != nil && failure.Class == play.Unsupported:
		r.Verdict = Unsupported
	case failure != nil && failure.Class == play.Incomparable:
		r.Verdict = Incomparable
	case r.KnownBug && a.excuse(failure):
		r.Verdict = KnownBug
	case failure != nil:
		r.Verdict = Failed
	case a.options.DryRun:
		r.Verdict = Compiled
	case r.KnownBug:
		d := diag.New(r.File, r.Line, "this scenario is tagged @known-bug, but it passes").Note("If the bug is fixed, remove the tag.")
		r.Verdict, r.Failure = Failed, &play.Failure{Diagnostic: d, Class: play.BadScenario, Step: len(r.Steps) - 1}
	default:
		r.Verdict = Passed
	}
	if a.options.Baseline != nil && !a.options.UpdateBaseline {
		a.options.Baseline.judge(r)
	}
	if r.Failure != nil {
		r.Again = a.suite.again(r.Case) + a.options.Flags
		// Only a message's first line belongs above the quoted step.
		if first, rest, ok := strings.Cut(r.Failure.Message, "\n"); ok {
			r.Failure.Message, r.Failure.Notes = first, append([]string{rest}, r.Failure.Notes...)
		}
	}
	r.Duration = time.Since(a.started)
	switch {
	case failure != nil && failure.Class == play.Panicked:
		*a.run = play.Run{} // its game may be in any state
	case a.options.Observe != nil && a.compiled != nil && !a.options.DryRun:
		a.options.Observe(r, a.run)
	}
}
