package declare

import "slices"

// Costs, and limits and requirements on a whole group, are rare. A declaration that has any is solved by a plain search.

// Limit says how many members a group may have if it has any, and how many requirements its having one meets.
func (d *Choices) Limit(index int, least, most, weight int32) {
	g := &d.groups[index]
	g.least, g.most, g.limited, g.weight = least, most, int(most) < len(d.Actors), weight
	d.intricate, d.required = d.intricate || least > 1 || g.limited || weight > 0, d.required || weight > 0
}

// Miscounted reports whether a pair has been picked, and its group is outside its limits.
func (d *Choices) Miscounted(i int) bool {
	g := &d.groups[d.Pairs[i].Group]
	return d.Pairs[i].Picked && (g.members < g.least || g.limited && g.members > g.most)
}

// Forlorn reports whether a pair has been picked for a Sociable actor, and none for any other.
func (d *Choices) Forlorn(i int) bool { return d.intricate && d.Pairs[i].Picked && d.loner() >= 0 }

// CanPay reports whether the picks so far can be paid for.
func (d *Choices) CanPay() bool {
	if !slices.ContainsFunc(d.Pairs, func(p Pair) bool { return p.Picked && p.Priced }) {
		return true
	}
	var picked []Pairing
	for _, p := range d.Pairs {
		if p.Picked {
			picked = append(picked, p.Pairing)
		}
	}
	return d.Affordable(picked)
}

// fits reports whether there is room for a pair, in its actor and in its group.
func (d *Choices) fits(i int) bool {
	p := &d.Pairs[i]
	g := &d.groups[p.Group]
	return d.Open(i) && (!g.limited || g.members < g.most && g.least <= g.most && (!p.Needy || g.most > 1)) && (!p.Priced || !d.thrifty) && d.admits(p)
}

// shortGroup is a group that has members and needs more, or -1.
func (d *Choices) shortGroup() int {
	return slices.IndexFunc(d.groups, func(g group) bool { return g.members > 0 && g.members < g.least || g.members == 1 && g.needy == 1 })
}

// loner is the one actor that takes part, if it is Sociable; or -1.
func (d *Choices) loner() int {
	takesPart := func(a Actor) bool { return a.picked > 0 }
	i := slices.IndexFunc(d.Actors, takesPart)
	if i < 0 || !d.Actors[i].Sociable || slices.ContainsFunc(d.Actors[i+1:], takesPart) {
		return -1
	}
	return i
}

// ceiling is at least as many requirements as the pairs from one on could still meet.
func (d *Choices) ceiling(from int) int32 {
	var byActors, byGroups, ofActors, room int32
	open := make([][]int32, len(d.groups)) // the weights of the pairs that fit
	for _, a := range d.Actors {
		var own []int32
		for i := max(from, a.from); i < a.to; i++ {
			if p := &d.Pairs[i]; d.fits(i) {
				own, open[p.Group] = append(own, p.Weight), append(open[p.Group], p.Weight)
			}
		}
		if byActors, room = byActors+sumOfGreatest(own, a.Room), room+min(a.Room, int32(len(own))); len(own) > 0 && a.picked == 0 {
			ofActors += a.Weight
		}
	}
	var ofGroups []int32
	var seats int32 // for actors, in all groups
	for i, g := range d.groups {
		left := int32(len(open[i]))
		if g.limited {
			left = min(left, g.most-g.members)
		}
		if byGroups, seats = byGroups+sumOfGreatest(open[i], left), seats+left; left > 0 && g.members == 0 {
			ofGroups = append(ofGroups, g.weight)
		}
	}
	var heaviest int32
	for _, a := range d.Actors {
		heaviest = max(heaviest, a.Weight)
	}
	return min(byActors, byGroups) + min(ofActors, min(seats, d.seatsLeft())*heaviest) + sumOfGreatest(ofGroups, room)
}

func sumOfGreatest(weights []int32, count int32) (sum int32) {
	slices.Sort(weights)
	for _, weight := range weights[max(0, len(weights)-int(max(0, count))):] {
		sum += weight
	}
	return sum
}

// explore reports whether more pairs can leave no restriction broken, and meet this many more requirements. Those that
// are picked only for a requirement come from index from on.
func (d *Choices) explore(from int, missing int32) bool {
	if missing > 0 && d.ceiling(from) < missing {
		return false
	}
	short, loner := d.shortGroup(), d.loner()
	if short < 0 && missing <= 0 && loner < 0 {
		return true
	}
	var tried []int
	for i := range d.Pairs {
		p, next := &d.Pairs[i], from
		var helps bool
		switch {
		case short >= 0:
			helps = p.Group == short
		case missing > 0:
			helps, next = i >= from && d.gain(i) > 0, i+1
		default:
			helps = p.by != loner
		}
		if !helps || !d.fits(i) || slices.ContainsFunc(tried, func(k int) bool { return d.twins(k, i, from) }) {
			continue
		}
		if tried = append(tried, i); d.exploreWith(i, next, missing) {
			return true
		}
	}
	return false
}

// exploreWith is explore once one more pair is picked.
func (d *Choices) exploreWith(i, from int, missing int32) bool {
	missing -= d.toggle(i)
	defer d.toggle(i)
	return d.CanPay() && d.explore(from, missing)
}

// twins reports whether two pairs are the same choice for two actors that could change places.
func (d *Choices) twins(i, k, from int) bool {
	a, b := &d.Actors[d.Pairs[i].by], &d.Actors[d.Pairs[k].by]
	if d.Affordable != nil && !d.thrifty || i-a.from != k-b.from || a.Room != b.Room || a.Weight != b.Weight || a.Sociable != b.Sociable || a.Solitary != b.Solitary ||
		min(max(from, a.from), a.to)-a.from != min(max(from, b.from), b.to)-b.from {
		return false
	}
	return slices.EqualFunc(d.Pairs[a.from:a.to], d.Pairs[b.from:b.to], func(p, q Pair) bool {
		return p.Group == q.Group && p.Weight == q.Weight && p.Needy == q.Needy && p.Picked == q.Picked && p.Priced == q.Priced && p.Quotas == q.Quotas
	})
}
