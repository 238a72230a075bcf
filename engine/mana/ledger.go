package mana

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Use is what a cost does with an object. Mana abilities are paid for first (CR 601.2g), and the other costs Late, in
// any order (CR 601.2h). So one object can be tapped and then removed, but not removed for mana and then tapped.
type Use uint8

// The bits of a Use.
const (
	Taps    Use = 1 << iota
	Removes     // it leaves its zone
	Late
)

// Claim is a part of a cost that is paid with objects.
type Claim struct {
	Use   Use
	Among []def.Ref
	Count int32   // how many it takes, or with Worth what total
	Worth []int32 // what each adds to the total, if one is asked for
	Exact bool    // the total may not be exceeded
	All   bool    // it takes all that are left, however few
}

// Without is the claim with some objects taken out of its reach.
func (c *Claim) Without(out func(def.Ref) bool) Claim {
	rest := Claim{Use: c.Use, Count: c.Count, Exact: c.Exact, All: c.All}
	if c.Worth != nil {
		rest.Worth = []int32{}
	}
	for i, r := range c.Among {
		if out(r) {
			continue
		}
		if rest.Among = append(rest.Among, r); c.Worth != nil {
			rest.Worth = append(rest.Worth, c.Worth[i])
		}
	}
	return rest
}

// Stock is a number that costs draw on.
type Stock struct {
	Of    def.Ref
	Kind  StockKind
	Which uint32 // the kind of counter, or the ability
}

// StockKind tells stocks of one owner apart.
type StockKind uint8

// The kinds of Stock.
const (
	Life StockKind = iota
	Counters
	Untaps
	Activations // how many are left this turn
)

// Draw is a part of a cost that is paid out of a Stock.
type Draw struct {
	Stock        Stock
	Amount, Have int32
}

// Price is all of a cost but its mana.
type Price struct {
	Claims []Claim
	Draws  []Draw
}

// Reset empties the price, and keeps its room.
func (p *Price) Reset() { p.Claims, p.Draws = p.Claims[:0], p.Draws[:0] }

// Add enters another price so many times over.
func (p *Price) Add(other *Price, times int32) {
	for _, c := range other.Claims {
		copies := times
		if c.Worth == nil {
			c.Count, copies = def.Saturate(int64(c.Count)*int64(times)), min(times, 1)
		}
		for range copies {
			p.Claims = append(p.Claims, c)
		}
	}
	for _, d := range other.Draws {
		d.Amount = def.Saturate(int64(d.Amount) * int64(times))
		p.Draws = append(p.Draws, d)
	}
}

// mostTimes bounds how often the price could be paid.
func (p *Price) mostTimes(most int32) int32 {
	for _, d := range p.Draws {
		if d.Amount > 0 {
			most = min(most, max(0, d.Have)/d.Amount)
		}
	}
	for _, c := range p.Claims {
		if c.Count > 0 && !c.All {
			each := c.Count
			if c.Worth != nil {
				each = 1
			}
			most = min(most, int32(len(c.Among))/each)
		}
	}
	return most
}

func (p *Price) equal(other *Price) bool {
	return slices.Equal(p.Draws, other.Draws) && slices.EqualFunc(p.Claims, other.Claims, func(a, b Claim) bool {
		return a.Use == b.Use && a.Count == b.Count && a.Exact == b.Exact && a.All == b.All && slices.Equal(a.Among, b.Among) && slices.Equal(a.Worth, b.Worth)
	})
}

// Ledger holds everything that one payment uses up, so that nothing is spent twice.
type Ledger struct {
	Price

	// Objects that no claim tells apart form a class, and only their numbers matter.
	classOf []int32 // by slot
	classes []class
	shares  []share
	entries []entry
	splits  []split
}

// class counts some like objects, and how many of them are put to each use.
type class struct {
	size                                     int32
	tapped, tappedLate, removed, removedLate int32
	emptied                                  bool
}

// share is a class that a claim can take from.
type share struct{ class, worth int32 }

// entry is a claim and its shares.
type entry struct {
	*Claim
	shares []share
}

type split struct{ from, worth, to int32 }

// Balances reports whether all that has been entered can be paid together.
func (l *Ledger) Balances() bool {
	for i, d := range l.Draws {
		total := int64(d.Amount)
		for _, earlier := range l.Draws[:i] {
			if earlier.Stock == d.Stock {
				total += int64(earlier.Amount)
			}
		}
		if total > 0 && total > int64(d.Have) {
			return false
		}
	}
	if len(l.Claims) == 0 {
		return true
	}
	l.classify()
	// Those that leave little choice go first, and the greatest, which then needs none, last.
	slices.SortStableFunc(l.entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(min(len(a.shares), 2), min(len(b.shares), 2)), cmp.Compare(a.Count, b.Count))
	})
	return l.assign(l.entries)
}

func (c *Claim) worthOf(i int) int32 {
	if c.Worth == nil {
		return 1
	}
	return c.Worth[i]
}

// classify splits the objects by each claim in turn.
func (l *Ledger) classify() {
	l.classes, l.shares, l.entries = append(l.classes[:0], class{}), l.shares[:0], l.entries[:0]
	for _, c := range l.Claims {
		for _, r := range c.Among {
			if slot := int(r.Slot()); slot >= len(l.classOf) {
				l.classOf = append(l.classOf, make([]int32, slot+1-len(l.classOf))...)
			}
			l.classOf[r.Slot()] = 0
		}
	}
	for _, c := range l.Claims {
		l.splits = l.splits[:0]
		for i, r := range c.Among {
			from, worth := l.classOf[r.Slot()], c.worthOf(i)
			at := slices.IndexFunc(l.splits, func(s split) bool { return s.from == from && s.worth == worth })
			if at < 0 {
				at, l.splits = len(l.splits), append(l.splits, split{from, worth, int32(len(l.classes))})
				l.classes = append(l.classes, class{emptied: c.All || l.classes[from].emptied})
			}
			l.classOf[r.Slot()] = l.splits[at].to
			l.classes[from].size--
			l.classes[l.splits[at].to].size++
		}
	}
	for k := range l.Claims {
		c, from := &l.Claims[k], len(l.shares)
		for i, r := range c.Among {
			if s := (share{l.classOf[r.Slot()], c.worthOf(i)}); s.worth > 0 && !slices.Contains(l.shares[from:], s) {
				l.shares = append(l.shares, s)
			}
		}
		if !c.All {
			l.entries = append(l.entries, entry{c, l.shares[from:]})
		}
	}
}

// room is how many more of a class can be put to a use.
func (c *class) room(use Use) int32 {
	room := c.size
	switch {
	case use&Taps == 0:
	case use&Late == 0:
		room = c.size - c.tapped - c.tappedLate
	default:
		room = c.size - c.tappedLate - max(c.tapped, c.removed)
	}
	switch {
	case use&Removes == 0:
		return room
	case use&Late == 0:
		return min(room, c.size-c.removed-max(c.removedLate, c.tappedLate))
	case c.emptied:
		return 0
	}
	return min(room, c.size-c.removed-c.removedLate)
}

func (c *class) put(use Use, n int32) {
	tapped, removed := &c.tapped, &c.removed
	if use&Late != 0 {
		tapped, removed = &c.tappedLate, &c.removedLate
	}
	if use&Taps != 0 {
		*tapped += n
	}
	if use&Removes != 0 {
		*removed += n
	}
}

func (l *Ledger) assign(entries []entry) bool {
	for _, e := range entries {
		if l.reach(e.Use, e.shares) < int64(e.Count) {
			return false
		}
	}
	return len(entries) == 0 || l.share(entries, entries[0].shares, entries[0].Count)
}

// reach is the most that some shares still come to.
func (l *Ledger) reach(use Use, shares []share) (total int64) {
	for _, s := range shares {
		total += int64(l.classes[s.class].room(use)) * int64(s.worth)
	}
	return total
}

// share spreads what is left of the first entry over some of its shares.
func (l *Ledger) share(entries []entry, shares []share, left int32) bool {
	e := entries[0]
	if left <= 0 {
		return (left == 0 || !e.Exact) && l.assign(entries[1:])
	}
	if l.reach(e.Use, shares) < int64(left) {
		return false
	}
	c, worth := &l.classes[shares[0].class], shares[0].worth
	for n := min(c.room(e.Use), (left+worth-1)/worth); n >= 0; n-- {
		c.put(e.Use, n)
		found := l.share(entries, shares[1:], left-n*worth)
		if c.put(e.Use, -n); found {
			return true
		}
	}
	return false
}
