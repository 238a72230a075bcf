package play

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
)

func (c *compiler) readDecks(s *step, doc *DocString) {
	if c.start.newGame != nil {
		c.fail(faultf(BadScenario, lang.Span{}, "a scenario has only one new game"), s.index)
		return
	}
	var written []string
	seats := len(s.Words)
	if s.Op == lang.NewGameOf {
		written = splitLists(doc)
		if seats = len(written); seats == 1 {
			c.fail(faultf(BadScenario, lang.Span{}, "the deck lists need a line of --- between them"), s.index)
			return
		}
	}
	refusal := lang.CheckSeats(lang.Span{}, seats)
	if refusal == nil {
		refusal = c.position.SeatDecks(seats)
	}
	if refusal != nil {
		c.fail(bad(refusal), s.index)
		return
	}
	c.start.newGame = &engine.Setup{Decks: make([]engine.Deck, seats), Commander: c.position.IsCommanderGame()}
	for seat := range seats {
		list, err := c.deckList(s, written, seat)
		if list == nil && err == nil {
			return
		}
		if err == nil {
			c.start.newGame.Decks[seat], err = c.findDeck(list, seat)
		}
		if err != nil {
			c.failWith(err, s.index)
			return
		}
	}
}

// splitLists cuts a doc string at its lines of ---. Blank lines stand for the rest of the file, so that errors name the file's own lines.
func splitLists(doc *DocString) (lists []string) {
	lines, from := strings.Split(doc.Text, "\n"), 0
	for i := 0; i <= len(lines) && len(lists) <= engine.MaxPlayers; i++ {
		if i == len(lines) || strings.TrimSpace(lines[i]) == "---" {
			lists = append(lists, strings.Repeat("\n", max(doc.Line-1, 0)+from)+strings.Join(lines[from:i], "\n"))
			from = i + 1
		}
	}
	return lists
}

// deckList reads one seat's list. With neither a list nor an error, the failure is already recorded.
func (c *compiler) deckList(s *step, written []string, seat int) (*deck.Deck, error) {
	if written != nil {
		return deck.Parse(c.scenario.File, written[seat])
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

func (c *compiler) findDeck(list *deck.Deck, seat int) (engine.Deck, error) {
	switch {
	case !c.position.IsCommanderGame():
		return decks.Find(list, c.pool, c.glossary.words.Card)
	case len(list.Commanders) == 0:
		return engine.Deck{}, errors.New(c.position.Names[seat] + "'s deck marks no commander, which a Commander game needs (CR 903.3)")
	}
	return decks.FindCommander(list, c.pool, c.glossary.words.Card)
}

func (c *compiler) hasFile(name string) bool {
	if c.env.ReadFile == nil {
		return false
	}
	_, _, err := c.env.ReadFile(c.scenario, name)
	return !errors.Is(err, fs.ErrNotExist)
}
