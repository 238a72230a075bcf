package mana

import (
	"cmp"

	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// order finds an order for the ways that cost mana, in which each is paid for by mana that is there by then.
type order struct {
	rank   []int32 // of each filter, or unranked
	sorted []int32
	wants  []want
	taken  []int32 // for each unit, the want that it goes to
	visit  int32
}

const unranked = 1<<31 - 1

// want is all the like symbols of one cost.
type want struct {
	symbol  Symbol
	filter  int32 // whose cost it is, or noFilter for the need
	open    int32
	visited int32
}

func (h *search) canOrder() bool {
	h.wants, h.rank, h.sorted = h.wants[:0], h.rank[:0], h.sorted[:0]
	for f := range int32(len(h.filters)) {
		h.rank, h.sorted = append(h.rank, unranked), append(h.sorted, f)
	}
	// Nearly always, the cheapest can go first.
	slices.SortStableFunc(h.sorted, func(a, b int32) int {
		x, y := h.filters[a], h.filters[b]
		return cmp.Or(cmp.Compare(x.Stage, y.Stage), cmp.Compare(x.Cost.Value(0), y.Cost.Value(0)), cmp.Compare(len(y.Out), len(x.Out)))
	})
	for at, f := range h.sorted {
		h.rank[f] = int32(at)
	}
	if h.matches() {
		return true
	}
	for f := range h.rank {
		h.rank[f] = unranked
	}
	return h.rankFrom(0)
}

// rankFrom tries each filter in one place of the order. Those not yet ranked are allowed to pay for one another.
func (h *search) rankFrom(place int32) bool {
	if !h.matches() {
		return false
	}
	var tried *Way
	for _, f := range h.sorted {
		if h.rank[f] != unranked || h.filters[f] == tried {
			continue
		}
		tried, h.rank[f] = h.filters[f], place
		if h.rankFrom(place + 1) {
			return true
		}
		h.rank[f] = unranked
	}
	return tried == nil
}

// matches reports whether the units can be shared out so that every cost is paid.
func (h *search) matches() bool {
	h.wants, h.taken = h.wants[:0], h.taken[:0]
	open := h.addWants(&h.sup.Need.cost, noFilter)
	for _, f := range h.sorted {
		open += h.addWants(&h.filters[f].Cost, f)
	}
	for u := 0; u < len(h.units) && open > 0 && int(open) <= len(h.units)-u; u++ {
		h.taken, h.visit = append(h.taken, -1), h.visit+1
		if h.place(u) {
			open--
		}
	}
	return open == 0
}

func (h *search) addWants(cost *def.ManaCost, filter int32) (total int32) {
	for _, s := range &InOrderOfPayment {
		if n := s.In(cost); n > 0 {
			h.wants, total = append(h.wants, want{symbol: s, filter: filter, open: n, visited: h.visit}), total+n
		}
	}
	return total
}

// place finds a want for a unit, moving other units to make room.
func (h *search) place(u int) bool {
	for w := len(h.wants) - 1; w >= 0; w-- {
		if h.wants[w].open > 0 && h.accepts(&h.wants[w], u) {
			h.wants[w].open--
			h.taken[u] = int32(w)
			return true
		}
	}
	for w := range h.wants {
		if h.wants[w].visited == h.visit || !h.accepts(&h.wants[w], u) {
			continue
		}
		h.wants[w].visited = h.visit
		for other := range h.taken {
			if h.taken[other] == int32(w) && other != u && h.place(other) {
				h.taken[u] = int32(w)
				return true
			}
		}
	}
	return false
}

func (h *search) accepts(w *want, at int) bool {
	u, from := h.units[at], h.origins[at]
	switch {
	case !w.symbol.Accepts(u.Types):
		return false
	case w.filter == noFilter:
		return !u.NotForCost
	case u.NotOnTheWay || from.stage > h.filters[w.filter].Stage || from.filter == w.filter:
		return false
	}
	return from.filter == noFilter || h.rank[from.filter] < h.rank[w.filter] || h.rank[w.filter] == unranked
}
