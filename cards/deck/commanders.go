package deck

import (
	"slices"

	"github.com/manaproof/manaproof/internal/text"
)

// CommanderSize is the number of cards in a Commander deck, its commanders included (CR 903.5a).
const CommanderSize = 100

// MostCommanders is how many commanders a deck can have (CR 702.124g).
const MostCommanders = 2

const (
	// leastCommanderSize tells a Commander deck, even one that is some cards short, from any other.
	leastCommanderSize = 90
)

// WithoutCommanders returns the main deck and the sideboard of a Commander game, in which the commanders are in neither.
func (d *Deck) WithoutCommanders() (main, sideboard []Entry) {
	main, sideboard = slices.Clone(d.Main), slices.Clone(d.Sideboard)
	for _, c := range d.Commanders {
		if i := slices.Index(sideboard, c); i >= 0 {
			sideboard = slices.Delete(sideboard, i, i+1)
		} else if i = slices.Index(main, c); i >= 0 {
			main = slices.Delete(main, i, i+1)
		}
	}
	return main, sideboard
}

// AddCommander adds a commander to a list that is being built. In any other game it is a card of the sideboard.
func (d *Deck) AddCommander(e Entry) {
	d.Sideboard, d.Commanders = append(d.Sideboard, e), append(d.Commanders, e)
}

func (d *Deck) isCommander(e Entry) bool { return slices.Contains(d.Commanders, e) }

// inferCommanders finds the commanders of a list whose program has no word for them, by where it puts them.
func (b *builder) inferCommanders() {
	d := &b.deck
	if len(d.Commanders) > 0 || Count(d.Main) < leastCommanderSize {
		return
	}
	onBanner := slices.DeleteFunc(slices.Clone(d.Main), func(e Entry) bool { return text.Fold(e.Name) != text.Fold(b.banner) })
	side := slices.DeleteFunc(slices.Clone(d.Sideboard), b.isCompanion)
	for _, group := range [][]Entry{side, b.lastGroup, b.firstGroup, onBanner} {
		if len(group) > 0 && len(group) <= MostCommanders && Count(group) == len(group) {
			d.Commanders = slices.Clone(group)
			return
		}
	}
}

func (b *builder) isCompanion(e Entry) bool {
	return slices.ContainsFunc(b.companions, func(c Entry) bool { return text.Fold(c.Name) == text.Fold(e.Name) })
}
