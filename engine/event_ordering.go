package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// orderArrivals lets each owner order the cards that have just reached their graveyard together (CR 404.3), or their library
// together by replacement effects (CR 401.4) or as one merged permanent (CR 730.3a).
func (s *State) orderArrivals(batch []event) {
	for _, pile := range [...]struct {
		zone def.Zone
		end  uint8
	}{{def.Graveyard, atTop}, {def.Library, atTop}, {def.Library, atBottom}} {
		var counts [MaxPlayers]int32
		for i := range batch {
			ev := &batch[i]
			if ev.kind != EvMove || ev.to != pile.zone || ev.from == def.Nowhere || ev.flags&toBottom != 0 != (pile.end == atBottom) {
				continue
			}
			mark := len(s.tmp)
			s.collectFormerComponents(ev.object)
			s.collectOne(ev.result)
			cards := slices.DeleteFunc(s.since(mark), func(r Ref) bool { return s.live(r).zone != pile.zone || !s.live(r).isListed() })
			if pile.zone == def.Graveyard && !s.Settings.OrderGraveyards || pile.zone == def.Library && ev.flags&rerouted == 0 && (len(cards) < 2 || ev.flags&byEffect == 0) {
				continue
			}
			for _, r := range cards {
				o := s.live(r)
				if counts[o.owner]++; pile.zone == def.Library {
					o.shown, s.showing = o.owner.Set(), true
				}
			}
		}
		for _, p := range slices.Backward(s.inTurnOrder()) { // frames run last to first
			if counts[p] > 1 {
				s.push(frame{kind: frameArrivals, pc: pile.end, player: p, i: int32(pile.zone), n: counts[p]})
			}
		}
	}
}

// The ends of a pile.
const (
	atTop uint8 = iota
	atBottom
)

// runArrivals orders the n objects at one end of zone i.
func (s *State) runArrivals(f *frame) {
	pile := *s.zone(def.Zone(f.i), f.player)
	arrivals := pile[max(0, len(pile)-int(f.n)):]
	if f.pc == atBottom {
		arrivals = pile[:len(arrivals)]
	}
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
