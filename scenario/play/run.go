package play

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/narrate"
	"github.com/manaproof/manaproof/scenario/setup"
)

// Options is how a scenario is played. The zero value plays it with full explanations and without golden logs.
type Options struct {
	// Variant, if set, stands in for the scenario's cards.
	Variant *Variant
	// Golden compares a log with the saved one of this name ("" for the scenario's own). Without it, such checks are skipped.
	Golden func(name, log string) error
	// Saved, if set, returns the log that Golden is about to compare with, so that one in an earlier format still matches.
	Saved func(name string) string
	// Trace receives each step, Request, answer and event.
	Trace io.Writer
	// OnRequest is called before each answer is given in the real game.
	OnRequest func(s *engine.State, db *engine.DB, req *engine.Request, choice engine.Choice)
	// OnConcede is called before a player concedes the real game.
	OnConcede func(s *engine.State, db *engine.DB, p engine.Player)
	// Quiet leaves the board and the events out of failures, and keeps no journal unless a step needs one.
	Quiet bool
	// AfterStep sees the game after each When and Then, also one that fails. It must not advance the game.
	AfterStep func(*Run, *Snapshot)
	// Engine, if set, stands in for the real one in a scenario that checks the invariants.
	Engine *invariant.Engine
	// Outside, if set, plays the scenario in place of our engine. Of the other options, only Trace and Quiet then count.
	Outside Outside

	reversed bool // orders that are left open are taken backwards
}

// Snapshot is the game after one step.
type Snapshot struct {
	Step   int
	State  *engine.State // the Run's own, which goes on
	Events int           // how many entries of the journal had been written
	// Question says what the game waits for, and Options words the first of that Request's options.
	Question string
	Options  []string
	Aliases  Aliases
}

// Run plays scenarios, one after another. Its zero value is ready; reusing it saves its memory.
type Run struct {
	c         *Compiled
	compiling *compiler // set instead of c, for a user's Given step
	options   Options
	progress

	main       game
	spare      []*game
	initial    *engine.State
	journal    engine.Journal
	monitor    invariant.Monitor
	identities []engine.Identity // of the aliases
	early      []int             // the "answers" steps that forced Requests have already taken
	placements []engine.Placement
	tape       tape
}

// progress is the part of a Run that each scenario starts afresh.
type progress struct {
	at         int // the step that is running
	started    bool
	finishing  bool // every step has run
	glossary   *glossary
	budget     int // Requests that this step may still answer
	lastAction int
	noticed    notice
	sawResult  bool
	sawLosses  engine.PlayerSet
	begun      bool                       // the game has reached its first stop
	forced     [engine.MaxPlayers]reasons // whose Requests needed no answer since the last action
	narrator   *narrate.Narrator
	traced     int
	unasked    []unasked
	witness    *witness // what the engine outside has said
	openOrder  *fault   // about the first order that was left open, should it turn out to matter
	allowed    []use
	searched   [engine.MaxPlayers][]engine.Identity // the cards that each player's searches have looked at
}

// Start makes the Run ready for a scenario's first step.
func (r *Run) Start(c *Compiled, o Options) {
	r.c, r.options, r.progress = c, o, progress{glossary: &c.glossary}
	r.journal.Entries, r.early = r.journal.Entries[:0], r.early[:0]
	r.identities = append(r.identities[:0], c.glossary.identities...)
	r.tape.reset(nil)
}

// Step takes the step with this index. Steps are taken in order, and none after one has failed. An error is a *Failure.
func (r *Run) Step(i int) error { return asError(r.step(i)) }

// Finish makes the checks that follow the last step. An error is a *Failure.
func (r *Run) Finish() error { return asError(r.failure(r.guarded(r.finish))) }

// Play runs a whole scenario, and returns nil if it passes.
func (r *Run) Play(c *Compiled, o Options) *Failure {
	r.Start(c, o)
	for i := range c.steps {
		if f := r.step(i); f != nil {
			return f
		}
	}
	return r.failure(r.guarded(r.finish))
}

func asError(f *Failure) error {
	if f == nil {
		return nil
	}
	return f
}

func (r *Run) step(i int) *Failure {
	s := &r.c.steps[i]
	r.at = i
	r.traceStep(s)
	if s.kind == lang.Given {
		return nil
	}
	if r.options.Outside != nil {
		return r.failure(r.guarded(func() *fault { return r.takeOutside(s) }))
	}
	f := r.guarded(func() *fault { return r.take(s) })
	if r.options.AfterStep != nil && r.started {
		r.options.AfterStep(r, &Snapshot{i, r.main.s, len(r.journal.Entries), r.main.question(), r.main.firstOptions(), r.aliases()})
	}
	return r.failure(f)
}

func (r *Run) guarded(do func() *fault) (f *fault) {
	defer func() {
		if cause := recover(); cause != nil {
			f = faultf(Panicked, lang.Span{}, "panic: %v", cause).notef("%s", debug.Stack())
			// Nothing that the panic may have left half changed is used again.
			r.main, r.spare, r.started = game{}, nil, false
		}
	}()
	return do()
}

func (r *Run) take(s *step) *fault {
	r.budget = requestBudget
	if !r.started {
		if f := r.begin(); f != nil {
			return f
		}
	}
	switch {
	case s.user != nil:
		return r.userStep(s)
	case s.kind == lang.When:
		return r.act(s)
	}
	return r.check(s)
}

func (r *Run) act(s *step) *fault {
	g := &r.main
	if s.merged || slices.Contains(r.early, s.index) && !r.answersAgain(s) {
		return nil
	}
	if s.Op == lang.Answer && !g.asks(s.Player, s.Reason) && g.takeUnasked(s.Player, s.Reason, s.List, r.lastAction) {
		return nil
	}
	r.noticed = notice{}
	if s.Op != lang.Answer && s.Op != lang.Pay {
		r.lastAction, r.forced = s.index, [engine.MaxPlayers]reasons{}
	}
	return g.perform(s)
}

// doError carries a fault through a user's step.
type doError struct{ fault *fault }

func (e doError) Error() string { return e.fault.Message }

func (r *Run) userStep(s *step) *fault {
	err := s.user.Run(r, s.args, s.doc)
	if inner, ok := errors.AsType[doError](err); ok {
		if inner.fault.origin == nil || inner.fault.origin.Step == s.index {
			inner.fault.Span = lang.Span{} // it points into another text than the step's
		}
		return inner.fault
	}
	if err != nil {
		return faultf([...]Class{lang.Given: BadScenario, lang.When: Refused, lang.Then: StateCheck}[s.kind], lang.Span{}, "%v", err)
	}
	return nil
}

// Do takes a built-in step from inside a user's own, which should return its error. The step can have no doc string.
func (r *Run) Do(kind lang.Kind, text string) error {
	if f := r.do(&step{kind: kind, index: r.at, text: text}); f != nil {
		return doError{f.notef("In the step: %s %s", kind, text)}
	}
	return nil
}

func (r *Run) do(s *step) *fault {
	names := r.Names()
	var err error
	switch s.Command, err = lang.Parse(s.kind, s.text, names...); {
	case err != nil:
		return parseFault(err)
	case s.TakesDoc() || (s.kind == lang.Given) != (r.compiling != nil):
		return faultf(BadScenario, lang.Span{}, "Do takes no step with a doc string, only Given before play, and only When and Then during it")
	case r.compiling != nil:
		r.compiling.given(s, nil)
		return nil
	}
	if r.glossary == &r.c.glossary {
		r.glossary = new(r.c.glossary.clone())
	}
	if f := r.glossary.resolve(s); f != nil {
		return f
	}
	r.identities = append(r.identities, r.glossary.identities[len(r.identities):]...)
	return r.take(s)
}

// State is the game, or nil before the first When or Then. It is the Run's own: don't advance it.
func (r *Run) State() *engine.State {
	if !r.started {
		return nil
	}
	return r.main.s
}

// Initial is the game as it was set up, or nil before the first When or Then and in a run that keeps no journal.
func (r *Run) Initial() *engine.State {
	if !r.started || !r.recording() {
		return nil
	}
	return r.initial
}

// DB is the cards that the game is played with: at least all that it can reach, fixtures included.
func (r *Run) DB() *engine.DB {
	switch {
	case r.compiling != nil:
		return r.compiling.glossary.words.DB()
	case r.started:
		return r.main.db
	}
	return r.c.db
}

// Names is what the players are called.
func (r *Run) Names() []string {
	if r.compiling != nil {
		return r.compiling.position.Names
	}
	return r.c.players
}

// Journal is everything that has happened. It is valid until the next Start.
func (r *Run) Journal() []engine.Entry { return r.journal.Entries }

func (r *Run) recording() bool {
	return r.c.history || !r.options.Quiet || r.options.Trace != nil || r.options.AfterStep != nil
}

func (r *Run) story() narrate.Game {
	return narrate.Game{DB: r.main.db, Names: r.c.players, Start: r.initial, Now: r.main.s, Entries: r.journal.Entries}
}

// recentEvents is how many lines of the log a failure shows.
const recentEvents = 12

// The titles of a failure's notes on the game as a whole.
const (
	eventsTitle = "Last events"
	boardTitle  = "Board"
)

// TellsGame reports whether a note of a Failure is its board or its last events.
func TellsGame(note string) bool {
	title, _, _ := strings.Cut(note, ":\n")
	return title == eventsTitle || title == boardTitle
}

func (r *Run) failure(f *fault) *Failure {
	if f == nil {
		return nil
	}
	if f.refusal != nil {
		f.Notes = append(f.refusal.notes(), f.Notes...)
	}
	if r.options.Outside != nil {
		r.witness.tell(f)
	} else if f.class == Panicked {
		f.Error = f.Note(r.replay())
	}
	if r.started && !r.options.Quiet && f.class != GoldenMismatch {
		// A fault in telling the story must not hide the failure itself.
		_ = r.guarded(func() *fault {
			events, board := r.story().Recent(recentEvents)
			f.Error = f.Note(section(eventsTitle, events)).Note(section(boardTitle, board))
			return nil
		})
	}
	failure := r.c.scenario.failure(f, r.at)
	failure.Fixes = r.fixes(f)
	if f.refusal != nil {
		failure.aside = f.refusal.aside
	}
	return failure
}

func (r *Run) traceStep(s *step) {
	if r.options.Trace != nil {
		fmt.Fprintf(r.options.Trace, "%s %s\n", s.kind, s.text)
	}
}

func (r *Run) traceEvents() {
	if r.narrator == nil {
		r.narrator = narrate.New(r.c.players)
		if r.initial != nil {
			r.narrator.Meet(r.initial, r.main.db)
		}
	}
	for _, line := range r.narrator.Lines(r.journal.Entries[r.traced:]) {
		fmt.Fprintf(r.options.Trace, "    %s\n", line)
	}
	r.traced = len(r.journal.Entries)
}

func originOf(s *step) setup.Origin { return setup.Origin{Step: s.index} }
