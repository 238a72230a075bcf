package match

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
)

const (
	constructedDeck      = 60 // CR 100.2a
	limitedDeck          = 40 // CR 100.2b
	constructedSideboard = 15 // CR 100.4a
)

// CheckSwap says why a seat could not make these changes to its cards as they are now, if it could not.
func (m *Match) CheckSwap(seat engine.Player, swap protocol.Swap) error {
	_, err := m.swapped(seat, swap)
	return err
}

// swapped is a seat's cards after a change. A deck that began within the limits of constructed or limited play must stay within them.
func (m *Match) swapped(seat engine.Player, swap protocol.Swap) (engine.Deck, error) {
	if m.Commander && len(swap.Out)+len(swap.In) > 0 {
		return engine.Deck{}, errors.New("a Commander deck has no sideboard (CR 903.5e)")
	} else if m.Commander {
		return m.decks[seat], nil
	}
	main, out, err := m.take(m.decks[seat].Main, swap.Out, "main deck")
	if err != nil {
		return engine.Deck{}, err
	}
	side, in, err := m.take(m.decks[seat].Sideboard, swap.In, "sideboard")
	if err != nil {
		return engine.Deck{}, err
	}
	d, first := engine.Deck{Main: append(main, in...), Sideboard: append(side, out...)}, m.Decks[seat]
	least, most := min(deck.Count(first.Main), limitedDeck), deck.MaxCards
	if deck.Count(first.Main) >= constructedDeck {
		least, most = constructedDeck, max(constructedSideboard, deck.Count(first.Sideboard))
	}
	switch {
	case len(d.Main) < least:
		return d, fmt.Errorf("the main deck would have %d cards, and needs %d (CR 100.2a, 100.2b)", len(d.Main), least)
	case len(d.Sideboard) > most:
		return d, fmt.Errorf("the sideboard would have %d cards, and holds at most %d (CR 100.4a)", len(d.Sideboard), most)
	}
	return d, nil
}

func (m *Match) take(from []engine.FaceID, names []string, place string) (left, taken []engine.FaceID, err error) {
	left = slices.Clone(from)
	for _, name := range names {
		if e, known := m.env.Pool.Find(name); known && e.Card != nil {
			name = e.Card.Name()
		}
		i := slices.IndexFunc(left, func(card engine.FaceID) bool { return cards.SameName(m.env.DB.Name(card), name) })
		if i < 0 {
			return nil, nil, fmt.Errorf("the %s has too few of %.80q", place, name)
		}
		taken = append(taken, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return left, taken, nil
}
