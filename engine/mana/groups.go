package mana

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// group is some sources that offer the same ways, so that only the number used matters.
type group struct {
	ways    []Way
	members []def.Ref
	entered bool // something else may need the members, so their use goes in the ledger
}

// noteClaims marks, for each object, the uses that some cost could put it to.
func (h *search) noteClaims(sup *Supply) {
	clear(h.claimed)
	note := func(use Use, among ...def.Ref) {
		for _, r := range among {
			if slot := int(r.Slot()); slot >= len(h.claimed) {
				h.claimed = append(h.claimed, make([]Use, slot+1-len(h.claimed))...)
			}
			h.claimed[r.Slot()] |= use
		}
	}
	for _, c := range h.ledger.Claims {
		note(c.Use, c.Among...)
	}
	for _, src := range sup.Sources {
		for i := src.From; i < src.To; i++ {
			w := &sup.Ways[i]
			if note(0, src.Object); w.Own&Removes != 0 && w.Own&Late == 0 {
				note(Removes, src.Object)
			}
			for _, c := range w.Price.Claims {
				note(c.Use, c.Among...)
			}
		}
	}
}

// formGroups sorts the sources into those that are simply used, whose mana it adds, and groups.
func (h *search) formGroups(sup *Supply, usedUp SourceID) {
	h.noteClaims(sup)
	h.groups, h.ways = h.groups[:0], h.ways[:0]
	for i := range sup.Sources {
		src := &sup.Sources[i]
		if src.SourceID == usedUp {
			continue
		}
		from := len(h.ways)
		g := group{ways: h.merged(sup, sup.Ways[src.From:src.To])}
		for k := range g.ways {
			own, claimed := g.ways[k].Own, h.claimed[src.Object.Slot()]
			g.entered = g.entered || own&claimed&(Taps|Removes) != 0 || own&Late != 0 && claimed&Removes != 0
		}
		if w := &g.ways[0]; len(g.ways) == 1 && !g.entered && w.Own != 0 && w.free() {
			h.addUnits(w, 1, noFilter)
			h.ways = h.ways[:from]
			continue
		}
		at := slices.IndexFunc(h.groups, func(other group) bool { return other.entered == g.entered && sameWays(other.ways, g.ways) })
		if at >= 0 {
			h.ways = h.ways[:from]
		} else {
			at, h.groups = len(h.groups), slices.Grow(h.groups, 1)[:len(h.groups)+1]
			g.members = h.groups[at].members[:0]
			h.groups[at] = g
		}
		h.groups[at].members = append(h.groups[at].members, src.Object)
	}
	if last := len(sup.Sources) - 1; last >= 0 && sup.Sources[last].filter {
		h.dropUnpayableWays()
	}
	h.dropIdleMana()
}

func (h *search) hasWay(such func(Way) bool) bool {
	return slices.ContainsFunc(h.groups, func(g group) bool { return slices.ContainsFunc(g.ways, such) })
}

func costsMana(w Way) bool { return !w.Cost.Free() }

// dropIdleMana leaves out the mana that can pay neither the cost nor any way.
func (h *search) dropIdleMana() {
	filtered := h.hasWay(costsMana)
	idle := func(u Unit) bool { return u.NotForCost && (u.NotOnTheWay || !filtered) }
	for i, u := range slices.Backward(h.units) {
		if idle(u) {
			h.units, h.origins = slices.Delete(h.units, i, i+1), slices.Delete(h.origins, i, i+1)
		}
	}
	for i := range h.groups {
		g := &h.groups[i]
		for k := range g.ways {
			g.ways[k].Out = slices.DeleteFunc(g.ways[k].Out, idle)
		}
		g.ways = slices.DeleteFunc(g.ways, func(w Way) bool { return len(w.Out) == 0 && !w.Ends })
	}
}

// dropUnpayableWays leaves out the ways whose cost needs a type of mana that only they, or others like them, could make.
func (h *search) dropUnpayableWays() {
	var types, known def.Colors
	for _, u := range h.units {
		types |= u.Types
	}
	unpayable := func(w Way) bool {
		return !w.Cost.Free() && slices.ContainsFunc(InOrderOfPayment[:], func(s Symbol) bool { return s.In(&w.Cost) > 0 && !s.Accepts(types) })
	}
	for first := true; first || types != known; first = false {
		known = types
		for g := range h.groups {
			for _, w := range h.groups[g].ways {
				if !unpayable(w) {
					types |= w.types()
				}
			}
		}
	}
	for g := range h.groups {
		h.groups[g].ways = slices.DeleteFunc(h.groups[g].ways, unpayable)
	}
}

func (w *Way) types() (types def.Colors) {
	for _, u := range w.Out {
		types |= u.Types
	}
	return types
}

func sameWays(a, b []Way) bool {
	for i := range a {
		if len(a) != len(b) || !slices.Equal(a[i].Out, b[i].Out) || !a[i].pricedAs(&b[i]) {
			return false
		}
	}
	return true
}

func (w *Way) free() bool {
	return len(w.Price.Claims)+len(w.Price.Draws) == 0 && !w.Ends && w.Cost.Free()
}

func (w *Way) pricedAs(other *Way) bool {
	return w.Own == other.Own && w.Stage == other.Stage && w.Ends == other.Ends && w.Cost == other.Cost && w.Price.equal(&other.Price)
}

// merged is some ways, with any two that differ only in the type of one mana made into one that leaves the type open.
func (h *search) merged(sup *Supply, ways []Way) []Way {
	from := len(h.ways)
next:
	for i := range ways {
		w := &ways[i]
		if w.Mixes != 0 && slices.ContainsFunc(h.ways[from:], w.isAnotherMixOf) {
			continue
		}
		for k := from; k < len(h.ways); k++ {
			known := &h.ways[k]
			if len(known.Out) != len(w.Out) || w.Mixes != 0 {
				continue
			}
			at, differences := 0, 0
			for n, u := range w.Out {
				if !known.Out[n].limitedAs(u) {
					differences += 2
				} else if known.Out[n].Types != u.Types {
					at, differences = n, differences+1
				}
			}
			switch {
			case differences <= 1 && known.pricedAs(w):
				if differences == 1 {
					known.Out[at].Types |= w.Out[at].Types
				}
				continue next
			case w.Stage > known.Stage && w.free() && known.free() && w.Own == known.Own && known.offers(w): // the earlier is as good
				continue next
			}
		}
		h.ways = append(h.ways, *w)
		out := sup.joined(w.Out, nil)
		for n := range out {
			out[n].Types |= w.Mixes
		}
		h.ways[len(h.ways)-1].Out = out
	}
	return h.ways[from:]
}

func (w *Way) isAnotherMixOf(other Way) bool {
	return w.Mixes == other.Mixes && len(w.Out) == len(other.Out) && w.Out[0].limitedAs(other.Out[0]) && w.pricedAs(&other)
}

func (w *Way) offers(other *Way) bool {
	return slices.EqualFunc(w.Out, other.Out, func(a, b Unit) bool { return a.limitedAs(b) && b.Types&^a.Types == 0 })
}
