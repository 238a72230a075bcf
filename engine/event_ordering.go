package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// orderArrivals lets each owner order the cards that have just reached their graveyard together (CR 404.3),
// or that replacement effects have put on their library together (CR 401.4).
func (s *State) orderArrivals(batch []event) {
	for _, zone := range [...]def.Zone{def.Graveyard, def.Library} {
		var counts [MaxPlayers]int32
		for i := range batch {
			if ev := &batch[i]; ev.kind == EvMove && ev.to == zone && (zone == def.Graveyard && s.Settings.OrderGraveyards || zone == def.Library && ev.flags&rerouted != 0) {
				o := s.live(ev.result)
				counts[o.owner]++
				if zone == def.Library {
					o.shown, s.showing = o.owner.Set(), true
				}
			}
		}
		for _, p := range slices.Backward(s.inTurnOrder()) { // frames run last to first
			if counts[p] > 1 {
				s.push(frame{kind: frameArrivals, player: p, i: int32(zone), n: counts[p]})
			}
		}
	}
}

// runArrivals orders the top n objects of zone i.
func (s *State) runArrivals(f *frame) {
	pile := *s.zone(def.Zone(f.i), f.player)
	arrivals := pile[max(0, len(pile)-int(f.n)):]
	isToken := func(r Ref) bool { return s.live(r).kind != KindCard }
	cards := slices.DeleteFunc(s.copyOf(arrivals), isToken)
	slices.Reverse(cards)
	cards, ok := s.askOrder(f.player, cards, def.Zone(f.i), NoRef)
	if !ok {
		return
	}
	for i, r := range arrivals {
		if !isToken(r) {
			arrivals[i], cards = cards[len(cards)-1], cards[:len(cards)-1]
		}
	}
	s.touch(def.DepZones)
	s.pop()
}
