package declare

func (d *Choices) spareRoom() (room int) {
	if d.lonely > 0 {
		for _, a := range d.Actors {
			room += int(min(a.Room, int32(len(d.groups))))
		}
	}
	return room
}

// canAllGetCompany reports whether each lonely group can be given a second member. It is a matching of groups to actors with room.
func (d *Choices) canAllGetCompany() bool {
	if d.lonely == 0 {
		return true
	}
	d.seen, d.matched = append(d.seen[:0], make([]bool, len(d.Actors))...), d.matched[:0]
	for g, group := range d.groups {
		if clear(d.seen); group.members == 1 && group.needy == 1 && !d.augment(g) {
			return false
		}
	}
	return true
}

func (d *Choices) augment(g int) bool {
	for i, p := range d.Pairs {
		if p.Group != g || !d.Open(i) || d.seen[p.by] {
			continue
		}
		d.seen[p.by] = true
		used := int32(0)
		for _, m := range d.matched {
			if d.Pairs[m].by == p.by {
				used++
			}
		}
		if used < d.Actors[p.by].Room {
			d.matched = append(d.matched, i)
			return true
		}
		for k, m := range d.matched {
			if d.Pairs[m].by == p.by && d.augment(d.Pairs[m].Group) {
				d.matched[k] = i
				return true
			}
		}
	}
	return false
}
