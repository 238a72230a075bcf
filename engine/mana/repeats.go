package mana

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Where some way can be used again and some way costs mana, they may feed each other without end, so the numbers of uses
// can't all be tried. The search then works back from the need: a way takes over what its mana can pay, and leaves its
// own cost to be paid before. A debt that is no easier than one already tried is dropped, which ends every circle.

// deferWays takes out of the groups all the ways that are left to working back, if some way calls for that.
func (h *search) deferWays() {
	h.deferred = h.deferred[:0]
	if !h.hasWay(func(w Way) bool { return w.Own == 0 }) || !h.hasWay(costsMana) {
		return
	}
	defers := func(w Way) bool { return !w.Ends && (w.Own == 0 || costsMana(w)) }
	for i := range h.groups {
		g := &h.groups[i]
		for _, w := range g.ways {
			if !defers(w) {
				continue
			}
			w.Price.Draws = slices.DeleteFunc(slices.Clone(w.Price.Draws), func(d Draw) bool { return d.Amount == 0 })
			if w.Own != 0 {
				w.Price.Claims, g.entered = append(slices.Clip(w.Price.Claims), Claim{Use: w.Own, Among: g.members, Count: 1}), true
			}
			h.deferred = append(h.deferred, w)
		}
		g.ways = slices.DeleteFunc(g.ways, defers)
	}
}

// backward is one search back from the need, with the other ways chosen.
type backward struct {
	ledger  *Ledger
	kinds   []kind
	have    []int64  // by kind
	accepts [][]bool // by slot and kind. A slot is all the symbols that the same kinds pay.
	harder  [][]bool // whether all that pays one slot pays another
	steps   []step
	prices  []limit

	waiting []*debt // the smallest last
	tried   []*debt // the smallest first
	flow    flow
}

// kind is all that tells units apart.
type kind struct {
	Unit
	stage int16
}

// step is a deferred way, in terms of kinds and slots.
type step struct {
	out   []int
	cost  []int64
	gain  int64
	price int
}

// limit is a price that some steps share.
type limit struct {
	*Price
	most int64 // how often it could be paid, if nothing else were
}

// debt is what must still be paid for, and the uses that have led there.
type debt struct {
	open        []int64 // by slot
	uses        []int64 // by price
	total, used int64   // their sums
	burden      []int64 // by slot, all that is open and at least as hard
}

func (d *debt) compare(other *debt) int {
	return cmp.Or(cmp.Compare(d.total, other.total), cmp.Compare(d.used, other.used))
}

// worksBack reports whether the deferred ways make what has been chosen enough.
func (h *search) worksBack() bool {
	b := backward{ledger: &h.ledger}
	for i, u := range h.units {
		k := b.kindOf(u, h.origins[i].stage)
		b.have[k]++
	}
	for i := range h.deferred {
		w := &h.deferred[i]
		st := step{gain: w.gain(), price: b.priceOf(w)}
		for _, u := range w.Out {
			st.out = append(st.out, b.kindOf(u, w.Stage))
		}
		b.steps = append(b.steps, st)
	}
	open := b.owe(nil, &h.sup.Need.cost, nil)
	for _, w := range h.filters { // each ends a stage, so its mana comes too late for all that pays for it
		open = b.owe(open, &w.Cost, w)
	}
	for i := range b.steps {
		b.steps[i].cost = b.owe(nil, &h.deferred[i].Cost, &h.deferred[i])
	}
	b.rankSlots()
	b.wait(append(open, make([]int64, len(b.accepts)-len(open))...), make([]int64, len(b.prices)))
	return b.search()
}

func (b *backward) kindOf(u Unit, stage int16) int {
	u.Pooled, u.Like, u.Unaided = 0, 0, 0
	if at := slices.Index(b.kinds, kind{u, stage}); at >= 0 {
		return at
	}
	b.kinds, b.have = append(b.kinds, kind{u, stage}), append(b.have, 0)
	return len(b.kinds) - 1
}

func (b *backward) priceOf(w *Way) int {
	at := slices.IndexFunc(b.prices, func(l limit) bool { return l.equal(&w.Price) })
	if at < 0 {
		at, b.prices = len(b.prices), append(b.prices, limit{Price: &w.Price, most: int64(w.Price.mostTimes(MaxRepeats))})
	}
	return at
}

// owe adds to some slots the cost of a way, or with nil the need.
func (b *backward) owe(open []int64, cost *def.ManaCost, of *Way) []int64 {
	for _, s := range &InOrderOfPayment {
		if s.In(cost) == 0 {
			continue
		}
		accepts := make([]bool, len(b.kinds))
		for i, k := range b.kinds {
			accepts[i] = s.Accepts(k.Types) && k.mayPayFor(of)
		}
		slot := slices.IndexFunc(b.accepts, func(other []bool) bool { return slices.Equal(other, accepts) })
		if slot < 0 {
			slot, b.accepts = len(b.accepts), append(b.accepts, accepts)
		}
		open = append(open, make([]int64, len(b.accepts)-len(open))...)
		open[slot] += int64(s.In(cost))
	}
	return open
}

func (k kind) mayPayFor(w *Way) bool {
	if w == nil {
		return !k.NotForCost
	}
	return !k.NotOnTheWay && k.stage <= w.Stage
}

func (b *backward) rankSlots() {
	for _, one := range b.accepts {
		row := slices.Repeat([]bool{true}, len(b.accepts))
		for slot, other := range b.accepts {
			for k := range one {
				row[slot] = row[slot] && (!one[k] || other[k])
			}
		}
		b.harder = append(b.harder, row)
	}
}

func (b *backward) wait(open, uses []int64) {
	d := &debt{open: open, uses: uses, total: sum(open), used: sum(uses), burden: make([]int64, len(open))}
	for slot, n := range open {
		for easier, is := range b.harder[slot] {
			if is {
				d.burden[easier] += n
			}
		}
	}
	at, _ := slices.BinarySearchFunc(b.waiting, d, func(x, y *debt) int { return y.compare(x) })
	b.waiting = slices.Insert(b.waiting, at, d)
}

func sum(counts []int64) (total int64) {
	for _, n := range counts {
		total += n
	}
	return total
}

func (b *backward) search() bool {
	for len(b.waiting) > 0 {
		d := b.waiting[len(b.waiting)-1]
		b.waiting = b.waiting[:len(b.waiting)-1]
		at, _ := slices.BinarySearchFunc(b.tried, d, func(x, y *debt) int { return cmp.Or(x.compare(y), -1) })
		if !b.withinReach(d) || b.isOutdone(d, b.tried[:at]) || !b.affords(d) {
			continue
		}
		if b.pays(b.have, d) {
			return true
		}
		b.tried = slices.Insert(b.tried, at, d)
		for i := range b.steps {
			b.stepBack(d, &b.steps[i])
		}
	}
	return false
}

func (b *backward) pays(units []int64, d *debt) bool {
	return b.flow.fits(d.open, units, func(slot, k int) bool { return b.accepts[slot][k] })
}

// withinReach reports whether a debt could be paid if every step gave its best, as often as it could be paid for.
func (b *backward) withinReach(d *debt) bool {
	times := make([]int64, len(b.steps))
	for i, st := range b.steps {
		times[i] = b.prices[st.price].most - d.uses[st.price]
	}
	for range 2 { // a step that is used less leaves less for the others
		units := b.unitsAfter(times)
		for i, st := range b.steps {
			for slot, n := range st.cost {
				if n > 0 {
					times[i] = max(0, min(times[i], (b.supplyFor(slot, units)-d.open[slot])/n))
				}
			}
		}
	}
	return sum(b.have)+b.mostGained(d, times) >= d.total && b.pays(b.unitsAfter(times), d)
}

// unitsAfter is, by kind, all the mana that there would have been after each step was used so many times.
func (b *backward) unitsAfter(times []int64) []int64 {
	units := slices.Clone(b.have)
	for i, st := range b.steps {
		for _, k := range st.out {
			units[k] += times[i]
		}
	}
	return units
}

func (b *backward) supplyFor(slot int, units []int64) (total int64) {
	for k, n := range units {
		if b.accepts[slot][k] {
			total += n
		}
	}
	return total
}

// mostGained bounds what the steps add beyond their costs. Those with one price share what is left of it.
func (b *backward) mostGained(d *debt, times []int64) (total int64) {
	for price, l := range b.prices {
		var each, best int64
		for i, st := range b.steps {
			if st.price == price && times[i] > 0 {
				each, best = each+st.gain*times[i], max(best, st.gain)
			}
		}
		total += min(each, best*(l.most-d.uses[price]))
	}
	return total
}

// isOutdone reports whether one of some debts is paid by whatever would pay this one, and has cost no more.
func (b *backward) isOutdone(d *debt, others []*debt) bool {
	suits := func(theirs, ours int) bool { return b.harder[ours][theirs] }
	for _, other := range slices.Backward(others) {
		if atMost(other.burden, d.burden) && atMost(other.uses, d.uses) && b.flow.fits(other.open, d.open, suits) {
			return true
		}
	}
	return false
}

func atMost(these, those []int64) bool {
	for i, n := range these {
		if n > those[i] {
			return false
		}
	}
	return true
}

func (b *backward) affords(d *debt) bool {
	claims, draws := len(b.ledger.Claims), len(b.ledger.Draws)
	for i, l := range b.prices {
		b.ledger.Add(l.Price, int32(d.uses[i]))
	}
	balances := b.ledger.Balances()
	b.ledger.Claims, b.ledger.Draws = b.ledger.Claims[:claims], b.ledger.Draws[:draws]
	return balances
}

// stepBack queues each debt that would be left if a step came last.
func (b *backward) stepBack(d *debt, st *step) {
	uses := d.uses
	if l := b.prices[st.price]; len(l.Claims)+len(l.Draws) > 0 {
		if uses[st.price] == l.most {
			return
		}
		uses = slices.Clone(uses)
		uses[st.price]++
	}
	left := [][]int64{slices.Clone(d.open)}
	for _, k := range st.out {
		left = b.afterSpending(k, left)
	}
	for _, open := range left {
		if slices.Equal(open, d.open) {
			continue
		}
		for slot, n := range st.cost {
			open[slot] += n
		}
		b.wait(open, uses)
	}
}

// afterSpending is what one more unit can leave of some debts. It never pays a slot while it could pay a harder one.
func (b *backward) afterSpending(k int, debts [][]int64) (left [][]int64) {
	add := func(open []int64) {
		if !slices.ContainsFunc(left, func(other []int64) bool { return slices.Equal(other, open) }) {
			left = append(left, open)
		}
	}
	for _, open := range debts {
		var payable []int
		for slot, n := range open {
			if n > 0 && b.accepts[slot][k] {
				payable = append(payable, slot)
			}
		}
		if payable == nil {
			add(open)
		}
		for _, slot := range payable {
			if !slices.ContainsFunc(payable, func(other int) bool { return other != slot && b.harder[other][slot] }) {
				less := slices.Clone(open)
				less[slot]--
				add(less)
			}
		}
	}
	return left
}
