package play

import (
	"errors"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// pick is one "the next random pick is".
type pick struct {
	item     lang.Item
	origin   setup.Origin
	identity engine.Identity
}

// addFixtures reads every "the card:" first, so that a fixture may be named above its definition, and starts the glossary.
func (c *compiler) addFixtures(stock *vocab.Stock) {
	pool := c.env.Pool
	for i := range c.scenario.Steps {
		s := &c.scenario.Steps[i]
		if s.Kind != lang.Given || s.Doc == nil {
			continue
		}
		if cmd, err := lang.Parse(s.Kind, s.Text); err != nil || cmd.Op != lang.DefineCard {
			continue
		}
		next, err := pool.WithFixture(c.scenario.File, s.Doc.Line, s.Doc.Text)
		if err != nil {
			c.failWith(err, i)
			return
		}
		pool, c.fixtures = next, append(c.fixtures, s.Doc.Text)
	}
	c.pool, c.glossary = pool, glossary{words: stock.Open(pool), meanings: map[string]meaning{}}
}

func (c *compiler) given(s *step, doc *DocString) {
	c.position.Origin = setup.Origin{Step: s.index}
	switch s.Op {
	case lang.DefineCard:
	case lang.SetPosition:
		c.applySetup(setup.Source{File: c.scenario.File, Text: doc.Text, FirstLine: doc.Line, Step: s.index})
	case lang.UseSetup:
		if shown, content, ok := c.readFile(s, s.Words[0]); ok {
			c.applySetup(setup.Source{File: shown, Text: content, FirstLine: 1, Step: s.index})
		}
	case lang.NewGame, lang.NewGameOf:
		c.readDecks(s, doc)
	case lang.NextFlip, lang.NextRoll:
		c.start.chances = append(c.start.chances, s)
	case lang.RandomPick:
		c.picks = append(c.picks, pick{item: s.Object, origin: c.position.Origin})
	default:
		c.seated = c.seated || s.Op != lang.SetSeed && s.Op != lang.ItIsTurn && s.Op != lang.IsCommanderGame
		c.fail(bad(c.position.Set(&s.Command)), s.index)
	}
	if s.Op == lang.PlayersAre && len(c.picks) > 0 {
		c.fail(faultf(BadScenario, lang.Span{}, "the players are named before any random pick"), s.index)
	}
	if game := c.start.newGame; game != nil && (len(game.Decks) != len(c.position.Names) || game.Commander != c.position.IsCommanderGame()) {
		c.fail(faultf(BadScenario, lang.Span{}, "the decks have been dealt, so this step must come before the new game"), s.index)
	}
	if c.start.newGame != nil && c.position.Described {
		c.fail(faultf(BadScenario, lang.Span{}, "a new game starts from its decks, so no position can be given with it").
			notef("Only the seed, the players' names, the variant, answers and random picks can."), s.index)
	}
}

func (c *compiler) readFile(s *step, name lang.Word) (shown, content string, ok bool) {
	err := errors.New("no files are at hand here")
	if c.env.ReadFile != nil {
		shown, content, err = c.env.ReadFile(c.scenario, name.Text)
	}
	if err != nil {
		c.fail(faultf(BadScenario, name.Span, "can't read %q: %v", name.Text, err), s.index)
	}
	return shown, content, err == nil
}

func (c *compiler) applySetup(src setup.Source) {
	use := setup.Opening
	if c.position.Settled() {
		use = setup.Settled
	} else if c.seated {
		use = setup.Adding
	}
	doc, d := setup.Load(src, c.glossary.words, c.position.Names, use)
	if d == nil {
		c.seated = c.seated || len(doc.Players) > 0 || len(doc.Script) > 0 || doc.Active != nil
		d = c.position.Apply(doc)
	}
	if d != nil {
		c.failWith(d, src.Step)
	}
}

// closePosition settles everything that the Given steps have said.
func (c *compiler) closePosition() {
	p := c.position
	if c.start.newGame != nil {
		p.Deal(c.start.newGame.Decks)
	}
	var f *setup.Fault
	if c.start.position, f = p.Build(); f != nil {
		c.fail(bad(f.Err).from(f.Origin), 0)
	}
	c.players, c.start.objects, c.start.lifeOrigins = p.Names, p.Objects(), p.LifeOrigins
	for _, a := range p.Aliases {
		c.glossary.addAlias(a.Word, a.Object.Identity)
	}

	var picked []*setup.Object
	for _, pick := range c.picks {
		o, err := p.Pick(pick.item, picked)
		if err != nil {
			c.fail(bad(err).from(pick.origin), 0)
			continue
		}
		pick.identity, picked = o.Identity, append(picked, o)
		c.start.picks = append(c.start.picks, pick)
		c.start.position.RandomPicks = append(c.start.position.RandomPicks, o.Identity)
	}
	for _, s := range c.start.chances {
		c.start.position.Chances = append(c.start.position.Chances, s.chance())
	}
	if game := c.start.newGame; game != nil {
		game.Seed, game.RandomPicks = c.start.position.Seed, c.start.position.RandomPicks
		game.Chances = c.start.position.Chances
	}

	c.answers = p.Script
	for i := range c.answers {
		a := &c.answers[i]
		c.fail(c.glossary.resolveAnswer(a.Reason, a.Items).from(a.Origin), 0)
		c.script.add(a)
		c.ordering = c.ordering || a.Reason == engine.OrderCards
	}
}

// chance is how a step has the next coin or die fall.
func (s *step) chance() engine.Chance {
	switch {
	case s.Op == lang.NextRoll:
		return engine.Chance(s.N)
	case s.Not:
		return engine.FlipLost
	}
	return engine.FlipWon
}
