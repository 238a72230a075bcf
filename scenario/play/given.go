package play

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// pick is one "the next random pick is".
type pick struct {
	item     lang.Item
	origin   setup.Origin
	identity engine.Identity
}

// addFixtures reads every "the card:" first, so that a fixture may be named above its definition, and starts the glossary.
func (c *compiler) addFixtures() {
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
		pool = next
	}
	words, err := c.env.open(c.scenario, pool)
	if err != nil {
		c.failWith(err, -1)
	}
	c.pool, c.glossary = pool, glossary{words: words, meanings: map[string]meaning{}}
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
	case lang.RandomPick:
		c.picks = append(c.picks, pick{item: s.Object, origin: c.position.Origin})
	default:
		c.seated = c.seated || s.Op != lang.SetSeed && s.Op != lang.ItIsTurn
		c.fail(bad(c.position.Set(&s.Command)), s.index)
	}
	if c.start.newGame != nil && c.position.Described {
		c.fail(faultf(BadScenario, lang.Span{}, "a new game starts from its decks, so no position can be given with it").
			notef("Only the seed, the players' names, answers and random picks can."), s.index)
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
	if c.seated {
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

func (c *compiler) readDecks(s *step, doc *DocString) {
	if c.start.newGame != nil {
		c.fail(faultf(BadScenario, lang.Span{}, "a scenario has only one new game"), s.index)
		return
	}
	c.start.newGame = &engine.Setup{Decks: make([]engine.Deck, engine.Players)}
	for seat := range engine.Players {
		list, err := c.deckList(s, doc, seat)
		if list == nil && err == nil {
			return
		}
		if into := &c.start.newGame.Decks[seat]; err == nil {
			*into, err = decks.Find(list, c.pool, c.glossary.words.Card)
		}
		if err != nil {
			c.failWith(err, s.index)
			return
		}
	}
}

// deckList reads one seat's list. With neither a list nor an error, the failure is already recorded.
func (c *compiler) deckList(s *step, doc *DocString, seat int) (*deck.Deck, error) {
	if s.Op == lang.NewGameOf {
		// Blank lines stand for the rest of the file, so that errors name the file's own lines.
		lines := strings.Split(doc.Text, "\n")
		rule := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "---" })
		if rule < 0 {
			return nil, errors.New("the two deck lists need a line of --- between them")
		}
		from, to := [...]int{0, rule + 1}[seat], [...]int{rule, len(lines)}[seat]
		return deck.Parse(c.scenario.File, strings.Repeat("\n", max(doc.Line-1, 0)+from)+strings.Join(lines[from:to], "\n"))
	}
	file := s.Words[seat]
	if shipped, ok := decks.Shipped(file.Text); ok && !c.hasFile(file.Text) {
		return shipped, nil
	}
	shown, content, ok := c.readFile(s, file)
	if !ok {
		return nil, nil
	}
	return deck.Parse(shown, content)
}

func (c *compiler) hasFile(name string) bool {
	if c.env.ReadFile == nil {
		return false
	}
	_, _, err := c.env.ReadFile(c.scenario, name)
	return !errors.Is(err, fs.ErrNotExist)
}

// closePosition settles everything that the Given steps have said.
func (c *compiler) closePosition() {
	p := c.position
	if c.start.newGame != nil {
		p.Deal((*[engine.Players]engine.Deck)(c.start.newGame.Decks))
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
	if game := c.start.newGame; game != nil {
		game.Seed, game.RandomPicks = c.start.position.Seed, c.start.position.RandomPicks
	}

	c.answers = p.Script
	for i := range c.answers {
		a := &c.answers[i]
		c.fail(c.glossary.resolveAnswer(a.Reason, a.Items).from(a.Origin), 0)
		c.script[a.Player][a.Reason] = append(c.script[a.Player][a.Reason], a)
		c.ordering = c.ordering || a.Reason == engine.OrderCards
	}
}
