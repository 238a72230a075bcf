package deck

import (
	"slices"

	"github.com/manaproof/manaproof/internal/text"
)

const (
	commanderSize  = 100 // CR 903.5a
	mostCommanders = 2   // CR 702.124g
	// leastCommanderSize tells a Commander deck, even one that is some cards short, from any other.
	leastCommanderSize = 90
)

// WithoutCommanders returns the main deck and the sideboard of a Commander game, in which the commanders are in neither.
func (d *Deck) WithoutCommanders() (main, sideboard []Entry) {
	return slices.DeleteFunc(slices.Clone(d.Main), d.isCommander), slices.DeleteFunc(slices.Clone(d.Sideboard), d.isCommander)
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
		if len(group) > 0 && len(group) <= mostCommanders && Count(group) == len(group) {
			d.Commanders = slices.Clone(group)
			return
		}
	}
}

func (b *builder) isCompanion(e Entry) bool {
	return slices.ContainsFunc(b.companions, func(c Entry) bool { return text.Fold(c.Name) == text.Fold(e.Name) })
}
