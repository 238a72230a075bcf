package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// Compiled is a scenario whose steps are parsed and whose files are read. It never changes, so it can be played
// many times, by many goroutines.
type Compiled struct {
	scenario *Scenario
	pool     *cards.Pool // with the fixtures
	db       *engine.DB  // the cards that its game can reach
	players  []string
	glossary glossary
	steps    []step
	start    start
	script   script
	answers  []setup.Answer
	goldens  []string
	fixtures []string // their blocks
	history  bool     // some step reads the journal
	audited  bool     // some step asks for the invariants
	spare    bool     // some answer may be for a decision that makes no Request
	ordering bool     // some answer may be an order for a graveyard
}

// step is a Step, ready to run.
type step struct {
	lang.Command
	kind  lang.Kind
	index int
	text  string

	counter   def.Counter
	keyword   vocab.Keyword
	qualities []vocab.Quality
	position  *expectation
	choices   []engine.Action
	parts     []*step // the consecutive steps of one declaration, on the first of them
	merged    bool    // an earlier step declares this one too

	user *UserStep
	args []string
	doc  string
}

// Scenario is what was compiled.
func (c *Compiled) Scenario() *Scenario { return c.scenario }

// Goldens lists the golden logs that the scenario checks; "" is its own.
func (c *Compiled) Goldens() []string { return c.goldens }

type compiler struct {
	*Compiled
	env      *Env
	position *setup.Position
	picks    []pick
	playing  bool // a When or a Then has been seen
	seated   bool // a step has spoken of the players
	failures []*Failure
}

// Compile parses every step, reads the files that they name and checks their words against the pool.
// An error is a *Failure.
func Compile(env *Env, sc *Scenario) (*Compiled, error) { return compileOn(env.stock(), env, sc) }

func compileOn(stock *vocab.Stock, env *Env, sc *Scenario) (*Compiled, error) {
	c := &compiler{Compiled: &Compiled{scenario: sc, steps: make([]step, len(sc.Steps))}, env: env}
	if c.addFixtures(stock); len(c.failures) == 0 {
		c.glossary.position = setup.New(c.glossary.words)
		c.position = c.glossary.position
		if c.compileSteps(); c.glossary.words.Lacking() {
			return compileOn(stock.Written(), env, sc)
		}
		c.glossary.words.Close()
		c.db = c.glossary.words.DB()
	}
	if len(c.failures) == 0 {
		c.mergeDeclarations()
		c.spare = c.spare || slices.ContainsFunc(c.answers, func(a setup.Answer) bool { return mayGoUnasked(a.Reason) })
		c.history = c.history || c.spare
		c.requireCheck()
	}
	if len(c.failures) > 0 {
		c.failures[0].More = c.failures[1:]
		return nil, c.failures[0]
	}
	return c.Compiled, nil
}

func (c *compiler) fail(f *fault, step int) {
	if f != nil {
		c.failures = append(c.failures, c.scenario.failure(f, step))
	}
}

// failWith records an error that may have a place of its own, in another file or in a doc string.
func (c *compiler) failWith(err error, step int) {
	var list diag.List
	list.Append(err)
	for _, d := range list {
		if d.Line > 0 {
			c.failures = append(c.failures, &Failure{Diagnostic: d, Class: BadScenario, Step: step})
		} else {
			c.fail(faultf(BadScenario, lang.Span{}, "%v", d), step)
		}
	}
}

func (c *compiler) compileSteps() {
	for i := range c.scenario.Steps {
		written, s := &c.scenario.Steps[i], &c.steps[i]
		s.kind, s.index, s.text = written.Kind, i, written.Text
		before := len(c.failures)
		if written.Kind != lang.Given && !c.playing {
			c.playing = true
			c.closePosition()
		}
		c.compileStep(written, s)
		// What follows a broken Given would only fail for want of it.
		if len(c.failures) > before && !c.playing {
			c.parseRest(i + 1)
			return
		}
	}
	if !c.playing {
		c.closePosition()
	}
}

// parseRest reports the later steps that are no phrase, unless a step that was not taken may have named the players.
func (c *compiler) parseRest(from int) {
	for i := from - 1; i < len(c.steps); i++ {
		written := &c.scenario.Steps[i]
		cmd, err := lang.Parse(written.Kind, written.Text, c.position.Names...)
		if user, _ := c.env.userStep(written); err != nil && user == nil && i >= from {
			c.fail(parseFault(err), i)
		}
		if cmd.Op == lang.PlayersAre || cmd.Op == lang.NewGame || cmd.Op == lang.NewGameOf || cmd.Op == lang.UseSetup || err != nil && strings.Contains(text.Fold(written.Text), "players") || cmd.Op == lang.SetPosition || err != nil && written.Doc != nil {
			return
		}
	}
}

func parseFault(err error) *fault {
	if e, ok := errors.AsType[*lang.Error](err); ok {
		return bad(e)
	}
	return faultf(BadScenario, lang.Span{}, "%v", err)
}

func (c *compiler) compileStep(written *Step, s *step) {
	if written.Kind == lang.Given && c.playing {
		c.fail(faultf(BadScenario, lang.Span{}, "a Given step can't follow When or Then: play has begun").
			notef("Move it up with the other Given steps, or start another scenario."), s.index)
		return
	}
	var err error
	if s.Command, err = lang.Parse(written.Kind, written.Text, c.position.Names...); err != nil {
		if !c.adopt(written, s) {
			c.fail(parseFault(err), s.index)
		}
		return
	}
	switch {
	case s.TakesDoc() && written.Doc == nil:
		c.fail(faultf(BadScenario, lang.Span{}, `this step needs a doc string below it, between lines of """`), s.index)
	case !s.TakesDoc() && written.Doc != nil:
		c.fail(faultf(BadScenario, lang.Span{}, "this step takes no doc string"), s.index)
	case written.Kind == lang.Given:
		c.given(s, written.Doc)
	case s.Op == lang.MakeChoices:
		c.readChoices(s, written.Doc)
	case s.Op == lang.PositionIs:
		c.expect(s, written.Doc)
	default:
		f := c.glossary.resolve(s)
		if f == nil || !c.adopt(written, s) {
			c.fail(f, s.index)
		}
		c.note(s)
	}
}

// adopt makes s a user's step, if one matches.
func (c *compiler) adopt(written *Step, s *step) bool {
	if s.user, s.args = c.env.userStep(written); s.user == nil {
		return false
	}
	if s.Command, c.history = (lang.Command{}), true; written.Doc != nil {
		s.doc = written.Doc.Text
	}
	if s.kind == lang.Given {
		r := &Run{compiling: c, progress: progress{at: s.index}}
		c.fail(r.guarded(func() *fault { return r.userStep(s) }), s.index)
	}
	return true
}

// note records what a step will need of a run.
func (c *compiler) note(s *step) {
	switch s.Op {
	case lang.LogMatches:
		c.goldens, c.history = append(c.goldens, s.goldenName()), true
	case lang.InvariantsHold:
		c.audited, c.history = true, true
	case lang.Triggered, lang.WasRevealed, lang.LookedAt, lang.WasShuffled:
		c.history = true
	case lang.IsQuality:
		c.history = c.history || s.saysGone() && s.Object.Player != engine.NoPlayer
	case lang.Answer:
		c.spare = c.spare || mayGoUnasked(s.Reason) && !s.Trial
		c.ordering = c.ordering || s.Reason == engine.OrderCards && !s.Trial
	}
}

func (s *step) goldenName() string {
	if len(s.Words) == 0 {
		return ""
	}
	return s.Words[0].Text
}

// declares is the reason of the Request that a step answers with a declaration, or 0.
func (s *step) declares() engine.Reason {
	switch s.Op {
	case lang.Attack, lang.AttackInBand, lang.DeclineAttack:
		return engine.Attackers
	case lang.Block, lang.DeclineBlock:
		return engine.Blockers
	}
	return 0
}

func (c *compiler) mergeDeclarations() {
	var first *step
	for i := range c.steps {
		s := &c.steps[i]
		switch {
		case s.declares() == 0 || s.Trial || len(s.List) == 0:
			first = nil
		case first != nil && first.declares() == s.declares() && first.Player == s.Player:
			first.parts, s.merged = append(first.parts, s), true
		default:
			first = s
		}
	}
}

func (c *compiler) requireCheck() {
	last := len(c.steps) - 1
	if last >= 0 && c.steps[last].kind == lang.Then {
		return
	}
	f := faultf(BadScenario, lang.Span{}, "the scenario must end with a Then: nothing checks what its last step did")
	// Playing it shows whether the author stopped at a Request, unless that would run a user's own code.
	if !slices.ContainsFunc(c.steps, func(s step) bool { return s.user != nil }) {
		if open := new(Run).Play(c.Compiled, Options{}); open != nil && open.Class == Unscripted {
			f.notef("Also, %s.", open.Message)
			f.Notes = append(f.Notes, open.Notes...)
		}
	}
	c.fail(f, last)
}
