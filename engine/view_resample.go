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

// redeal shuffles which card is in which place. The result doesn't depend on how they lay before.
// A face-down spell or permanent gets a creature card.
func (s *State) redeal(places []Ref) {
	type card struct {
		face     FaceID
		identity Identity
	}
	cards := make([]card, len(places))
	for i, r := range places {
		cards[i] = card{s.db.ByID[s.live(r).face].Card, s.live(r).identity}
	}
	slices.SortFunc(cards, func(a, b card) int { return int(a.identity) - int(b.identity) })
	for i := len(cards) - 1; i >= 0; i-- {
		o, j := s.live(places[i]), s.random(i+1)
		for tries := i; tries > 0 && (o.zone == def.Battlefield || o.zone == def.Stack) && !s.db.ByID[cards[j].face].Chars.Is(def.Creature); tries-- {
			j = (j + 1) % (i + 1)
		}
		o.face, o.identity, cards[j] = cards[j].face, cards[j].identity, cards[i]
	}
}
