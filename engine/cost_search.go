package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/mana"
)

// canPayMana reports whether a cost's mana can be paid by any means that leaves the rest of it payable.
func (s *State) canPayMana(b *totalCost) bool {
	if b.mana.Free() {
		return true
	}
	if payable, settled := s.settledByBounds(b); settled {
		return payable
	}
	sup := s.gather(b)
	if payable, settled := sup.Settled(); settled {
		return payable
	}
	return s.searchFrom(b, &headStart{pool: sup.Pool()})
}

// headStart is a way to get mana that is supposed to have been used already.
type headStart struct {
	source mana.SourceID
	way    *mana.Way
	pool   []mana.Unit // with its mana, and without what paid for it
	gone   []Ref       // the permanents that it has taken off the battlefield
}

// survives reports whether a cost can still be paid after one way is used now, and which pooled mana then pays for the way.
func (s *State) survives(b *totalCost, source mana.SourceID, w *mana.Way, gone []Ref) (paid []mana.Unit, ok bool) {
	if w.Own&^mana.Taps == mana.Removes && s.permanent(source.Object) != nil {
		gone = append(slices.Clip(gone), source.Object)
	}
	return mana.EachPayment(slices.Clone(s.gather(b).Pool()), w.Cost, func(left []mana.Unit) bool {
		return s.someVictims(b, &headStart{source, w, slices.Concat(left, w.Out), gone})
	})
}

// someVictims picks the permanents that a head start still has to give up. Unlike those of a later way, they can't be used first.
func (s *State) someVictims(b *totalCost, h *headStart) bool {
	possible := s.searchFrom(b, h)
	at := slices.IndexFunc(h.way.Price.Claims, func(c mana.Claim) bool {
		return c.Use == mana.Removes && c.Count > 0 && c.Worth == nil && s.permanent(c.Among[0]) != nil
	})
	if at < 0 || !possible && !slices.ContainsFunc(h.way.Price.Claims[at].Among, s.bearsOnMana) { // losing one of those may free mana
		return possible
	}
	next, w := *h, *h.way
	next.way, w.Price.Claims = &w, slices.Clone(w.Price.Claims)
	c := &w.Price.Claims[at]
	for c.Count--; len(c.Among) > int(c.Count); {
		victim := c.Among[0]
		if c.Among = c.Among[1:]; !slices.Contains(h.gone, victim) {
			if next.gone = append(slices.Clip(h.gone), victim); s.someVictims(b, &next) {
				return true
			}
		}
	}
	return false
}

// searchFrom looks for a payment that needs more than matching.
func (s *State) searchFrom(b *totalCost, h *headStart) bool {
	sup := s.gather(b)
	if len(h.gone) == 0 && !sup.eating {
		return s.search(sup, b, h, 0)
	}
	if slices.Contains(h.gone, sup.kept) {
		return false
	}
	plan := stagePlan{head: h}
	s.findDelicate(sup, b, &plan)
	if len(h.gone)+len(plan.delicate) == 0 && sup.kept == NoRef {
		return s.search(s.gather(b), b, h, 0)
	}
	return s.searchInStages(b, &plan)
}

func (s *State) search(sup *supply, b *totalCost, h *headStart, stages int) bool {
	rest := s.priceOf(b, s.parts(b))
	for _, r := range h.gone {
		if h.way.Own&mana.Removes == 0 || r != h.source.Object {
			rest.claim(mana.Removes, 1, r)
		}
	}
	return sup.Search(mana.Start{Pool: h.pool, Rest: &rest.Price, Source: h.source, Way: h.way, Stages: int16(stages)})
}
