package mana

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Way is one way to get mana out of a source.
type Way struct {
	Out   []Unit
	Cost  def.ManaCost
	Price Price
	Own   Use   // what it does with the source's own object
	ID    int32 // the caller's
	// Mixes is set if the source has a way just like it for every other mix of these types.
	Mixes def.Colors
	// Automatic says that it only taps and adds mana, and so is used without being named.
	Automatic bool

	// Giving up some permanents changes what the others can do. The sources are then listed once for each stage between
	// two such losses, and a way that Ends its stage is one that causes the next.
	Stage int16
	Ends  bool
}

// SourceID names a group of ways of which only one can be used at a time.
type SourceID struct {
	Object  def.Ref
	Ability int32 // 0 for all the ways that tap it
}

// Source is a SourceID and its ways.
type Source struct {
	SourceID
	From, To int32 // its ways
	Land     bool
	Reserved bool // the rest of the cost may need it, so it is never used without being named

	plain  bool // every way makes one mana, and needs nothing but the object itself
	any    Unit // if it is plain, all that its one mana can be
	filter bool // some way costs mana
}

// Supply is all that a player could pay one cost with.
type Supply struct {
	Sources []Source // lands first, and those that cost mana last
	Ways    []Way
	Need    Demand
	Plan    []Tapping // what PlanTaps found

	easy   []Unit // the pool, and then one for each plain source
	inPool int
	units  []Unit // backing for the ways and the searches
	hard   bool   // some source is not plain
	claims bool   // some way is paid for with other objects
	failed map[uint64]struct{}
	search search
}

// Reset empties the supply, and keeps its room.
func (sup *Supply) Reset() {
	sup.Sources, sup.Ways, sup.units, sup.easy = sup.Sources[:0], sup.Ways[:0], sup.units[:0], sup.easy[:0]
	sup.inPool, sup.hard, sup.claims = 0, false, false
}

// AddToPool adds mana that is there already. The pool comes before the sources.
func (sup *Supply) AddToPool(u Unit) { sup.easy, sup.inPool = append(sup.easy, u), sup.inPool+1 }

// Pool is the mana that is there already.
func (sup *Supply) Pool() []Unit { return sup.easy[:sup.inPool] }

// AddWay files a copy of a way under its source. With last, no other source has been added since one of the same object.
func (sup *Supply) AddWay(of *Source, w *Way, last bool) {
	at := len(sup.Sources) - 1
	for at >= 0 && sup.Sources[at].SourceID != of.SourceID {
		if at--; last && sup.Sources[at+1].Object != of.Object {
			at = -1
		}
	}
	if n := int32(len(sup.Ways)); at < 0 {
		at, sup.Sources = len(sup.Sources), append(sup.Sources, *of)
		sup.Sources[at].From, sup.Sources[at].To, sup.Sources[at].plain = n, n, true
	}
	src := &sup.Sources[at]
	if int(src.To) < len(sup.Ways) { // its ways must stay together
		from := int32(len(sup.Ways))
		sup.Ways, src.From = append(sup.Ways, sup.Ways[src.From:src.To]...), from
	}
	sup.Ways = append(sup.Ways, *w)
	src.To = int32(len(sup.Ways))
	sup.Ways[src.To-1].Out = sup.joined(w.Out, nil)
	single := len(w.Out) == 1 && (w.Automatic || w.Own&Late != 0 && len(w.Price.Draws) == 0) && w.Stage == 0 && !src.Reserved
	if single && src.To-src.From == 1 {
		src.any = w.Out[0]
	}
	if src.plain = src.plain && single && src.any.limitedAs(w.Out[0]); src.plain {
		src.any.Types |= w.Out[0].Types
	}
	if !w.Automatic {
		src.filter, sup.claims = src.filter || !w.Cost.Free(), sup.claims || len(w.Price.Claims) > 0
	}
}

func (u Unit) limitedAs(other Unit) bool {
	return u.NotForCost == other.NotForCost && u.NotOnTheWay == other.NotOnTheWay
}

// Finish orders the sources, once all have been added.
func (sup *Supply) Finish() {
	if slices.ContainsFunc(sup.Sources, func(src Source) bool { return src.rank() > 0 }) {
		slices.SortStableFunc(sup.Sources, func(a, b Source) int { return a.rank() - b.rank() })
	}
	for i := range sup.Sources {
		if src := &sup.Sources[i]; src.plain {
			sup.easy = append(sup.easy, src.any)
		} else {
			sup.hard = true
		}
	}
}

func (src *Source) rank() int {
	switch {
	case src.filter:
		return 2
	case src.Land:
		return 0
	}
	return 1
}

// Settled reports whether the need can be met, if the pool and the plain sources are enough to tell.
func (sup *Supply) Settled() (payable, settled bool) {
	payable = sup.Need.Shortfall(sup.easy) == 0
	return payable, payable || !sup.hard
}

// Harmless reports whether using a source now can't make a payable cost unpayable.
func (sup *Supply) Harmless(src *Source) bool {
	return src.plain && src.To-src.From == 1 && !sup.claims
}

// Helps reports whether some units would pay more of the need than the pool alone does.
func (sup *Supply) Helps(out []Unit) bool {
	mark := len(sup.units)
	helps := sup.Need.Shortfall(sup.joined(sup.Pool(), out)) < sup.Need.Shortfall(sup.Pool())
	sup.units = sup.units[:mark]
	return helps
}

// joined is a copy of one list of units followed by another. It lasts until sup.units is cut back.
func (sup *Supply) joined(a, b []Unit) []Unit {
	from := len(sup.units)
	sup.units = append(append(sup.units, a...), b...)
	return slices.Clip(sup.units[from:])
}

// seenBefore notes a point of a search, and reports whether it has been there. The order of the units doesn't count.
func (sup *Supply) seenBefore(units []Unit, point uint64) bool {
	for _, u := range units {
		point += u.digest()
	}
	if sup.failed == nil {
		sup.failed = map[uint64]struct{}{}
	}
	_, seen := sup.failed[point]
	sup.failed[point] = struct{}{}
	return seen
}

func (u Unit) digest() uint64 {
	flags := uint64(u.Types) + 1
	if u.NotForCost {
		flags += 1 << 9
	}
	if u.NotOnTheWay {
		flags += 1 << 10
	}
	return def.Mix(flags)
}

// Digest is the same for two supplies that offer the same.
func (sup *Supply) Digest() (digest uint64) {
	mix := func(n uint64) { digest = def.Mix(digest^n) + 1 }
	for _, u := range sup.Pool() {
		mix(u.digest())
	}
	for _, src := range sup.Sources {
		for i := src.From; i < src.To; i++ {
			w := &sup.Ways[i]
			mix(uint64(src.Object)<<32 | uint64(w.Cost.Value(0)))
			for _, u := range w.Out {
				mix(u.digest())
			}
			for _, c := range w.Price.Claims {
				mix(uint64(len(c.Among))<<32 | uint64(c.Count))
			}
		}
	}
	return digest
}

// Clone is a copy of a way that outlasts its supply.
func (w *Way) Clone() *Way {
	c := *w
	c.Out, c.Price = slices.Clone(w.Out), Price{Draws: slices.Clone(w.Price.Draws)}
	for _, claim := range w.Price.Claims {
		c.Price.Claims = append(c.Price.Claims, claim.Without(func(def.Ref) bool { return false }))
	}
	return &c
}
