package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// A Sketch is the position that a scenario has described up to one of its Given steps. It can be looked at but not
// played, since it may be unfinished: an Aura that a later step attaches, say.
type Sketch struct {
	Step    int
	State   *engine.State // reused for the next Sketch
	DB      *engine.DB
	Names   []string
	Aliases Aliases
}

// Sketches visits the position after each Given step, as far as those compile, whatever is wrong with later steps.
// A scenario that starts a new game has none. A user's Given steps run again.
func Sketches(env *Env, sc *Scenario, visit func(*Sketch)) {
	givens := slices.IndexFunc(sc.Steps, func(s Step) bool { return s.Kind != lang.Given })
	if givens < 0 {
		givens = len(sc.Steps)
	}
	if givens == 0 || slices.ContainsFunc(sc.Steps[:givens], startsNewGame) {
		return
	}
	c := &compiler{Compiled: &Compiled{scenario: sc}, env: env}
	if c.addFixtures(env.stock()); len(c.failures) > 0 {
		return
	}
	c.position = setup.New(c.glossary.words)
	sketch := Sketch{State: new(engine.State)}
	for i := range givens {
		written := &sc.Steps[i]
		if c.compileStep(written, &step{kind: lang.Given, index: i, text: written.Text}); len(c.failures) > 0 || c.start.newGame != nil {
			return
		}
		position, _ := c.position.Build() // its faults are those of aliases
		sketch.DB = c.glossary.words.DB()
		if err := engine.SetPosition(sketch.State, sketch.DB, &position); err != nil && !isUnstable(err) {
			return
		}
		sketch.Step, sketch.Names = i, c.position.Names
		sketch.Aliases = Aliases{}
		for _, a := range c.position.Aliases {
			sketch.Aliases.add(a.Object.Identity, a.Text)
		}
		visit(&sketch)
	}
}

func startsNewGame(s Step) bool {
	if !strings.Contains(text.Fold(s.Text), "game") {
		return false // far cheaper than parsing
	}
	cmd, err := lang.Parse(s.Kind, s.Text)
	return err == nil && (cmd.Op == lang.NewGame || cmd.Op == lang.NewGameOf)
}

func isUnstable(err error) bool {
	_, ok := errors.AsType[*engine.UnstableError](err)
	return ok
}
