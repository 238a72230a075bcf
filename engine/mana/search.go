package mana

import "github.com/manaproof/manaproof/engine/def"

// search chooses how often each way of each group is used. It leaves open which mana pays for what, and in what order
// the ways that cost mana are used, until the totals could be enough.
type search struct {
	sup      *Supply
	ledger   Ledger
	groups   []group
	ways     []Way // backing for the groups
	claimed  []Use // by slot
	deferred []Way // those that are left to working back

	units   []Unit
	origins []origin // one for each unit
	filters []*Way   // each use of a way that costs mana
	owed    int32    // what they cost together
	ended   int16    // how many stages have been ended
	stages  int16    // how many must be
	trail   uint64   // a digest of what was used, apart from the mana that it made
	spare   []Unit
	order
}

// origin says when a unit comes to be.
type origin struct {
	stage  int16
	filter int32 // the one that makes it, or noFilter
}

const noFilter = -1

// Start is how a search begins.
type Start struct {
	Pool   []Unit   // in the place of the supply's own
	Rest   *Price   // of the cost
	Source SourceID // if Way is set, the source of which it has just been used
	Way    *Way     // its mana cost is paid, and its mana is in Pool
	Stages int16    // how many must be ended
}

// Search reports whether the sources can meet the need, and leave the rest of the cost payable.
func (sup *Supply) Search(start Start) bool {
	h, mark := &sup.search, len(sup.units)
	h.sup, h.units, h.origins, h.filters = sup, h.units[:0], h.origins[:0], h.filters[:0]
	h.owed, h.ended, h.stages, h.trail = 0, 0, start.Stages, 0
	h.addUnits(&Way{Out: start.Pool}, 1, noFilter)
	h.ledger.Reset()
	h.ledger.Add(start.Rest, 1)
	var usedUp SourceID
	if start.Way != nil {
		h.ledger.Add(&start.Way.Price, 1)
		if own := start.Way.Own; own != 0 {
			usedUp = start.Source
			h.ledger.Claims = append(h.ledger.Claims, Claim{Use: own, Among: []def.Ref{usedUp.Object}, Count: 1})
		}
	}
	h.formGroups(sup, usedUp)
	h.deferWays()
	clear(sup.failed)
	found := h.ledger.Balances() && (h.enough() || h.fromGroup(0))
	sup.units = sup.units[:mark]
	return found
}

func (h *search) addUnits(w *Way, times, filter int32) {
	o := origin{w.Stage, filter}
	if w.Ends {
		o.stage++
	}
	for range times {
		for _, u := range w.Out {
			h.units, h.origins = append(h.units, u), append(h.origins, o)
		}
	}
}

// enough reports whether what has been chosen pays.
func (h *search) enough() bool {
	need := &h.sup.Need
	return h.ended == h.stages && int32(len(h.units)) >= need.total()+h.owed && need.Shortfall(h.units) == 0 && (len(h.filters) == 0 || h.canOrder())
}

func (h *search) fromGroup(g int) bool {
	if g == len(h.groups) {
		return len(h.deferred) > 0 && h.ended == h.stages && h.isWorthTrying(g, 0, 0) && h.worksBack()
	}
	return h.fromWay(g, 0, int32(len(h.groups[g].members)))
}

// fromWay tries each number of uses of one way, and goes on. So many of its group's members are left.
func (h *search) fromWay(g, w int, left int32) bool {
	if w == len(h.groups[g].ways) {
		return h.fromGroup(g + 1)
	}
	if !h.isWorthTrying(g, w, left) {
		return false
	}
	way := &h.groups[g].ways[w]
	most := h.mostUses(way, left)
	for i := range most + 1 {
		times := most - i
		if !way.Cost.Free() {
			times = i
		}
		if h.tryUses(g, w, left, times) {
			return true
		}
	}
	return false
}

func (h *search) isWorthTrying(g, w int, left int32) bool {
	return h.promising(g, w, left) && !h.sup.seenBefore(h.units, h.trail+def.Mix(uint64(g)<<44^uint64(w)<<24^uint64(left)+1<<63))
}

// mostUses bounds how often a way could be of use.
func (h *search) mostUses(w *Way, left int32) int32 {
	most := left
	switch {
	case w.Own != 0:
	case w.Ends: // the stage is over after one use
		most = 1
	default: // no way costs mana, or this one would be deferred
		most = min(h.sup.Need.total(), MaxRepeats)
	}
	return w.Price.mostTimes(most)
}

// gain is how much more mana a way makes than it costs, or zero.
func (w *Way) gain() int64 { return max(0, int64(len(w.Out))-int64(w.Cost.Value(0))) }

// MaxRepeats is the most times that one mana ability is counted on for one payment.
const MaxRepeats = 10_000

func (h *search) tryUses(g, w int, left, times int32) bool {
	if times == 0 {
		return h.fromWay(g, w+1, left)
	}
	group, way := &h.groups[g], &h.groups[g].ways[w]
	price, units, filters, owed, ended, trail := h.ledger.Price, len(h.units), len(h.filters), h.owed, h.ended, h.trail
	h.ledger.Add(&way.Price, times)
	if way.Own != 0 {
		if left -= times; group.entered {
			h.ledger.Claims = append(h.ledger.Claims, Claim{Use: way.Own, Among: group.members, Count: times})
		}
	}
	if group.entered || !way.free() || way.Stage > 0 {
		h.trail += def.Mix(uint64(g)<<44 ^ uint64(w)<<24 ^ uint64(times))
	}
	if way.Ends {
		h.ended++
	}
	if way.Cost.Free() {
		h.addUnits(way, times, noFilter)
	}
	for i := int32(0); i < times && !way.Cost.Free(); i++ {
		h.addUnits(way, 1, int32(len(h.filters)))
		h.filters, h.owed = append(h.filters, way), def.Plus(h.owed, way.Cost.Value(0))
	}
	unchanged := len(h.ledger.Claims) == len(price.Claims) && len(h.ledger.Draws) == len(price.Draws)
	found := (unchanged || h.ledger.Balances()) && (h.enough() || h.fromWay(g, w+1, left))
	h.ledger.Claims, h.ledger.Draws = h.ledger.Claims[:len(price.Claims)], h.ledger.Draws[:len(price.Draws)]
	h.units, h.origins, h.filters, h.owed, h.ended, h.trail = h.units[:units], h.origins[:units], h.filters[:filters], owed, ended, trail
	return found
}

// promising reports whether the need could be met if every way that is left gave its best.
func (h *search) promising(g, w int, left int32) bool {
	need := h.sup.Need
	total := int64(len(h.units)) - int64(h.owed)
	h.spare = append(h.spare[:0], h.units...)
	for ; g < len(h.groups); g, w = g+1, 0 {
		if w == 0 {
			left = int32(len(h.groups[g].members))
		}
		var best Unit
		var made, net int64 // the most, of the ways that use a member up
		var again int64     // all that the other ways could make
		for i := w; i < len(h.groups[g].ways); i++ {
			way := &h.groups[g].ways[i]
			size, uses := int64(len(way.Out)), int64(h.mostUses(way, left))
			for _, u := range way.Out {
				best.Types |= u.Types
			}
			if gain := way.gain(); way.Own == 0 {
				again, total = again+size*uses, total+gain*uses
			} else if uses > 0 {
				made, net = max(made, size), max(net, gain)
			}
		}
		total += net * int64(left)
		for range min(made*int64(left)+again, int64(need.pips)) {
			h.spare = append(h.spare, best)
		}
	}
	for i := range h.deferred {
		way := &h.deferred[i]
		uses := int64(way.Price.mostTimes(MaxRepeats))
		total += way.gain() * uses
		for range min(int64(len(way.Out))*uses, int64(need.pips)) {
			h.spare = append(h.spare, Unit{Types: way.types()})
		}
	}
	enough := total >= int64(need.total())
	need.cost.Generic = 0
	return enough && need.Shortfall(h.spare) == 0
}
