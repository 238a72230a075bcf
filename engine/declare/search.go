package declare

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Next lists the pairs that are part of some legal declaration with the picks so far. The list lasts until the next call.
// With exhaustive, each pair is tried by a search of its own.
func (d *Choices) Next(exhaustive bool) []int {
	if d.offered = d.offered[:0]; d.intricate {
		for i := range d.Pairs {
			if d.fits(i) && d.exploreWith(i, 0, d.missing) {
				d.offered = append(d.offered, i)
			}
		}
		return d.offered
	}
	var slack int32
	if d.required {
		slack = d.bound() - d.missing
	}
	if d.joint {
		d.noteLikenesses()
	}
	for at := range d.Actors {
		a := &d.Actors[at]
		var least int32
		if d.required {
			_, least = d.potential(a, a.from)
		}
		for i := a.from; i < a.to && a.Room > 0; i++ {
			switch p := &d.Pairs[i]; {
			case p.Picked:
			case exhaustive && d.leadsSomewhere(i), !exhaustive && least-p.Weight <= slack && (!d.joint || d.leadsSomewhereLikeItsTwins(i)):
				d.offered = append(d.offered, i)
			}
		}
	}
	return d.offered
}

func (d *Choices) leadsSomewhere(i int) bool {
	missing := d.missing - d.toggle(i)
	ok := (!d.required || d.bound() >= missing) && d.completes(0, missing)
	d.toggle(i)
	return ok
}

// noteLikenesses sums up each actor and each group, so that those that could change places get the same sum.
func (d *Choices) noteLikenesses() {
	if d.verdicts == nil {
		d.verdicts = map[[2]def.Hasher]bool{}
	}
	clear(d.verdicts)
	for i := range d.groups {
		d.groups[i].likeness = 0
	}
	for at := range d.Actors {
		a := &d.Actors[at]
		a.likeness = 0
		a.likeness.Add(uint64(a.Room)<<32 | uint64(a.Weight))
		for _, p := range d.Pairs[a.from:a.to] {
			traits := uint64(p.Weight) << 2
			if p.Picked {
				traits |= 2
			}
			if p.Needy {
				traits |= 1
			}
			a.likeness.Add(uint64(p.Group)<<32 | traits)
			d.groups[p.Group].likeness.Add(uint64(at)<<32 | traits)
		}
	}
}

func (d *Choices) leadsSomewhereLikeItsTwins(i int) bool {
	p := &d.Pairs[i]
	if !d.required && d.lonely == 0 && (!p.Needy || d.groups[p.Group].members > 0) {
		return true
	}
	key := [2]def.Hasher{d.Actors[p.by].likeness, d.groups[p.Group].likeness}
	if len(d.groups) == 1 { // an attacker's pairs are all in one group, and may still differ
		key[1] = def.Hasher(p.Weight)
	}
	ok, known := d.verdicts[key]
	if !known {
		ok = d.leadsSomewhere(i)
		d.verdicts[key] = ok
	}
	return ok
}

// bound is how many more requirements could be met if nothing needed company. It notes the same for what follows each actor.
func (d *Choices) bound() (most int32) {
	for i := len(d.Actors) - 1; i >= 0; i-- {
		a := &d.Actors[i]
		a.later = most
		own, _ := d.potential(a, a.from)
		most += own
	}
	return most
}

// potential is the most requirements that an actor could still meet with its pairs from one on, and the least weight of a pair that it takes for that.
func (d *Choices) potential(a *Actor, from int) (most, least int32) {
	d.weights = d.weights[:0]
	for _, p := range d.Pairs[from:a.to] {
		if !p.Picked && p.Weight > 0 {
			d.weights = append(d.weights, p.Weight)
		}
	}
	best := d.weights
	if surplus := len(best) - int(a.Room); surplus >= 0 && a.Room > 0 {
		slices.Sort(best)
		best, least = best[surplus:], best[surplus]
	}
	if a.Room <= 0 {
		return 0, 0
	}
	for _, weight := range best {
		most += weight
	}
	if a.picked == 0 {
		most += a.Weight
	}
	return most, least
}

// completes reports whether more pairs, from index from on, can meet this many more requirements and leave no restriction broken.
func (d *Choices) completes(from int, missing int32) bool {
	if missing <= 0 {
		return d.canAllGetCompany()
	}
	for i := from; i < len(d.Pairs); i++ {
		if !d.Open(i) || d.gain(i) == 0 {
			continue
		}
		a := &d.Actors[d.Pairs[i].by]
		if own, _ := d.potential(a, i); own+a.later < missing {
			return false
		}
		gain := d.toggle(i)
		ok := d.lonely <= d.spareRoom() && d.completes(i+1, missing-gain)
		d.toggle(i)
		if ok {
			return true
		}
	}
	return false
}
