package protocol

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// The words with which the further messages of a table start.
const (
	KindSeat      = "SEAT"
	KindGame      = "GAME"
	KindDeck      = "DECK"
	KindSideboard = "SIDEBOARD"
	KindMatch     = "MATCH"
	KindRecord    = "RECORD"
	KindEndRecord = "ENDRECORD"
	KindBye       = "BYE"
)

// Standing is where a seat's match stands.
type Standing struct {
	Table        string
	Seat         engine.Player
	BestOf, Game int
	Wins         [engine.MaxPlayers]int
	Players      int
	// Outcome is a seat, draw or none once the match is over, and empty until then.
	Outcome string
}

// SeatLine tells a client which seat it has.
func (s *Standing) SeatLine() string {
	var w writer
	w.add(s.Players > gamelog.LeastPlayers, "players", strconv.Itoa(s.Players))
	return Line(KindSeat, fmt.Sprintf("%s %s best-of %d%s", s.Table, gamelog.Seat(s.Seat), s.BestOf, w.String()))
}

// wins is that key with a number for each seat.
func (s *Standing) wins() string {
	words := "wins"
	for _, n := range s.Wins[:max(s.Players, gamelog.LeastPlayers)] {
		words += " " + strconv.Itoa(n)
	}
	return words
}

// GameLine comes before the first event of a game.
func (s *Standing) GameLine() string {
	return Line(KindGame, fmt.Sprintf("%d %s", s.Game, s.wins()))
}

// SideboardLine asks for a seat's changes before the next game.
func (s *Standing) SideboardLine() string {
	return Line(KindSideboard, s.wins())
}

// MatchLine tells how the match ended.
func (s *Standing) MatchLine() string {
	return Line(KindMatch, s.Outcome+" "+s.wins())
}

// Read takes in one of the four messages that a Standing writes.
func (s *Standing) Read(m Message) error {
	f := &fields{rest: m.Text}
	switch m.Kind {
	case KindSeat:
		s.Table, s.Seat, s.Players = f.word(), f.seat(), gamelog.LeastPlayers
	case KindGame:
		s.Game = int(f.number())
	case KindMatch:
		s.Outcome = f.word()
	}
	for key := range f.keys {
		switch key {
		case "best-of":
			s.BestOf = int(f.number())
		case "wins":
			for p := range max(s.Players, gamelog.LeastPlayers) {
				s.Wins[p] = int(f.number())
			}
		case "players":
			if players, err := gamelog.ParsePlayers(f.word()); err != nil {
				f.failf("%w", err)
			} else {
				s.Players = players
			}
		default:
			f.word()
		}
	}
	return f.err
}

// DeckLine tells a seat its own cards.
func DeckLine(d *deck.Deck) string {
	var w writer
	list := func(key string, entries []deck.Entry) {
		for _, e := range entries {
			w.add(true, key, strconv.Itoa(e.Count)+" "+strconv.Quote(e.Name))
		}
	}
	main, sideboard := d.WithoutCommanders()
	list(commander, d.Commanders)
	list("main", main)
	list("sideboard", sideboard)
	return KindDeck + w.String() + "\n"
}

// Deck reads a DeckLine.
func (m Message) Deck() (*deck.Deck, error) {
	f, d, total := &fields{rest: m.Text}, new(deck.Deck), 0
	for key := range f.keys {
		e, list := deck.Entry{Count: int(f.number()), Name: f.text()}, &d.Main
		if total += e.Count; e.Count < 1 || total > deck.MaxCards {
			f.failf("a deck holds from 1 to %d cards", deck.MaxCards)
		}
		if key == commander {
			d.AddCommander(e)
			continue
		} else if key == "sideboard" {
			list = &d.Sideboard
		}
		*list = append(*list, e)
	}
	return d, f.err
}

// Record is a seat's match record, with each line in quotes.
func Record(content string) string {
	var b strings.Builder
	for line := range strings.Lines(content) {
		b.WriteString(KindRecord + " " + strconv.Quote(strings.TrimSuffix(line, "\n")) + "\n")
	}
	return b.String() + Line(KindEndRecord, "")
}

// RecordLine reads one line of a Record.
func (m Message) RecordLine() (string, error) {
	f := &fields{rest: m.Text}
	return f.text() + "\n", f.err
}

// Join is the line that claims a seat.
func Join(table, token string) string { return Line("JOIN", table+" "+token) }

// Pick is the line that answers a Request at a table.
func Pick(number int, picks []int) string {
	return "PICK" + strings.TrimPrefix(Choose(number, picks), "choose")
}

// Swap is the cards that leave a main deck between games, and those that come in, each copy named.
type Swap struct{ Out, In []string }

// Line is the line that answers a SideboardLine.
func (s Swap) Line() string {
	words := make([]string, 0, len(s.Out)+len(s.In))
	for _, name := range s.Out {
		words = append(words, "-"+quoteName(name))
	}
	for _, name := range s.In {
		words = append(words, "+"+quoteName(name))
	}
	return Line(KindSideboard, strings.Join(words, " "))
}

// quoteName makes a card's name one word of a command. It is known without its own quotes, which a command can't hold.
func quoteName(name string) string {
	return `"` + strings.Join(strings.FieldsFunc(name, text.IsQuote), "") + `"`
}

// Swap reads the arguments of "sideboard".
func (c Command) Swap() (s Swap, err error) {
	for _, word := range c.Args {
		if name, out := strings.CutPrefix(word, "-"); out {
			s.Out = append(s.Out, name)
		} else if name, in := strings.CutPrefix(word, "+"); in {
			s.In = append(s.In, name)
		} else {
			return s, errors.New(`write -"Name" for each card that goes out, and +"Name" for each that comes in`)
		}
	}
	return s, nil
}

// OnlyAnswer returns the answer to a Request that has no other, which a table asks so that its pauses tell nothing.
func (r *Request) OnlyAnswer() (choice engine.Choice, ok bool) {
	if r.Max > 0 && r.Min < len(r.Options) {
		return nil, false
	}
	for i := range r.Min {
		choice = append(choice, i)
	}
	return choice, true
}
