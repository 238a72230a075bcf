package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Resample deals out afresh, among the places that hold them, each player's cards that the viewer can't see, and seeds
// the random generator anew. The viewer's View stays the same, so a search on the result can't use hidden information.
// It is for a Request that the viewer decides: another player's would keep its old options.
func Resample(s *State, db *DB, viewer Player, seed uint64) {
	s.use(db)
	s.rng = seed
	for p := range s.seats {
		var places []Ref
		for _, zone := range [...]def.Zone{def.Library, def.Hand, def.Exile, def.Battlefield, def.Stack} {
			for _, r := range *s.zone(zone, p) {
				if o := s.live(r); o.kind == KindCard && o.owner == p && !s.seenBy(o).Has(viewer) && !s.namedInPublic(r) &&
					(!zone.Public() || s.commanderOf(o) == nil) { // a commander is known as one wherever it lies face down (CR 903.3)
					places = append(places, r)
				}
			}
		}
		s.redeal(places)
	}
	s.workingElsewhere = s.workingElsewhere[:0]
	for i := range s.objects {
		if o := &s.objects[i]; o.kind == KindCard && s.db.ByID[s.db.ByID[o.face].Card].WorksIn != 0 {
			s.workingElsewhere = append(s.workingElsewhere, uint16(i))
		}
	}
	s.forget()
}

// namedInPublic reports whether the card is still known as the source of something, from a zone that it has left,
// or as that of an ability on the stack, from a hidden zone (CR 701.20a).
func (s *State) namedInPublic(r Ref) bool {
	was := func(source Ref) bool {
		return source.Slot() == r.Slot() && source != r && s.known(source).zone.Holds()&(def.Permanents|def.Spells) == 0
	}
	names := func(item stackItem) bool {
		return item.scope.self == r && !s.live(r).zone.Public() || was(item.scope.self) || slices.ContainsFunc(s.targetsOf(&item), was)
	}
	return slices.ContainsFunc(s.stack, names) ||
		slices.ContainsFunc(s.waitlist, func(t trigger) bool { return was(t.scope.self) }) ||
		slices.ContainsFunc(s.effects, func(fx effect) bool { return was(fx.scope.self) })
}

// hiddenCard is what Resample moves from place to place.
type hiddenCard struct {
	face      FaceID
	identity  Identity
	commander bool
}

// redeal shuffles which card is in which place. The result doesn't depend on how they lay before.
// A face-down spell or permanent gets a creature card, and no place in a public zone gets a commander. Those places come last.
func (s *State) redeal(places []Ref) {
	cards := make([]hiddenCard, len(places))
	for i, r := range places {
		o := s.live(r)
		cards[i] = hiddenCard{s.db.ByID[o.face].Card, o.identity, s.commanderOf(o) != nil}
	}
	slices.SortFunc(cards, func(a, b hiddenCard) int { return int(a.identity) - int(b.identity) })
	for i := len(cards) - 1; i >= 0; i-- {
		o, j := s.live(places[i]), s.random(i+1)
		if o.zone == def.Battlefield || o.zone == def.Stack {
			j = nextSuch(cards[:i+1], j, func(c hiddenCard) bool { return !c.commander && s.db.ByID[c.face].Chars.Is(def.Creature) })
		}
		if o.zone.Public() {
			j = nextSuch(cards[:i+1], j, func(c hiddenCard) bool { return !c.commander })
		}
		o.face, o.identity, cards[j] = cards[j].face, cards[j].identity, cards[i]
	}
}

// nextSuch goes round the cards from an index, and stops at the first that passes a test, or else at the last.
func nextSuch(cards []hiddenCard, at int, such func(hiddenCard) bool) int {
	for tries := len(cards) - 1; tries > 0 && !such(cards[at]); tries-- {
		at = (at + 1) % len(cards)
	}
	return at
}
