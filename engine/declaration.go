package engine

import "slices"

// pairing is a creature with what it attacks or blocks.
type pairing struct {
	actor, against Ref
}

// declaration is the choices open in declaring attackers or blockers. Both obey one rule: break no restriction,
// and meet as many requirements as can be met (CR 508.1d, CR 509.1c).
type declaration struct {
	actors   []actor
	pairs    []pair
	groups   []group
	required bool // some requirement can be met
	joint    bool // some restriction depends on other creatures
	lonely   int  // groups whose one member needs company
	best     int32
	seen     []bool // the actors that befriend has tried
	matched  []int  // the pairs that it has used

	// How far the picks have been applied, so that the next needn't start over.
	underWay      bool
	version       uint32
	piece, cursor int
	missing       int32
}

// actor is a creature that can attack or block.
type actor struct {
	from, to int   // its pairs
	room     int32 // how many more pairs it can be in
	weight   int32 // requirements met by its being in any pair
	picked   int32
	later    int32 // at least as many more requirements as the actors after it could meet
}

// pair is one attack or block that no restriction on the pair alone forbids.
type pair struct {
	pairing
	by     int // the index of its actor
	group  int
	weight int32 // requirements that it meets
	needy  bool  // it can't be the only one in its group: menace, or "can't attack alone"
	picked bool
}

type group struct {
	members, needy int32
}

func (d *declaration) reset(groups int) {
	*d = declaration{actors: d.actors[:0], pairs: d.pairs[:0], seen: d.seen, matched: d.matched, groups: append(d.groups[:0], make([]group, groups)...)}
}

// addPair adds a pair of the actor that addActor will add next.
func (d *declaration) addPair(p pair) {
	p.by = len(d.actors)
	d.pairs = append(d.pairs, p)
	d.joint = d.joint || p.needy
	d.required = d.required || p.weight > 0
}

func (d *declaration) addActor(a actor) {
	if n := len(d.actors); n > 0 {
		a.from = d.actors[n-1].to
	}
	if a.to = len(d.pairs); a.to > a.from {
		d.actors = append(d.actors, a)
		d.required = d.required || a.weight > 0
	}
}

// solve works out how many requirements must be met.
func (d *declaration) solve() {
	if d.required {
		for d.best = d.bound(); !d.completes(0, d.best); {
			d.best--
		}
	}
}

// bound is at least as many more requirements as could be met. It notes the same for what follows each actor.
func (d *declaration) bound() (most int32) {
	for i := len(d.actors) - 1; i >= 0; i-- {
		a := &d.actors[i]
		a.later = most
		most += d.potential(a, a.from)
	}
	return most
}

// potential is at least as many more requirements as an actor could meet with its pairs from one on.
func (d *declaration) potential(a *actor, from int) (most int32) {
	var sum, top int32
	for _, p := range d.pairs[from:a.to] {
		if !p.picked {
			sum, top = sum+p.weight, max(top, p.weight)
		}
	}
	if a.picked == 0 {
		most = a.weight
	}
	return most + int32(min(int64(sum), int64(top)*int64(a.room)))
}

// toggle picks a pair or takes it back, and returns the change in requirements met.
func (d *declaration) toggle(i int) (gain int32) {
	p := &d.pairs[i]
	a, g, step := &d.actors[p.by], &d.groups[p.group], int32(1)
	if p.picked = !p.picked; !p.picked {
		step = -1
	}
	if g.members == 1 && g.needy == 1 {
		d.lonely--
	}
	if g.members += step; p.needy {
		g.needy += step
	}
	if g.members == 1 && g.needy == 1 {
		d.lonely++
	}
	if a.picked == 0 || a.picked+step == 0 {
		gain = a.weight
	}
	a.picked, a.room = a.picked+step, a.room-step
	return step * (gain + p.weight)
}

func (d *declaration) open(i int) bool { return !d.pairs[i].picked && d.actors[d.pairs[i].by].room > 0 }

// completes reports whether more pairs, from index from on, can meet this many more requirements and leave no restriction broken.
func (d *declaration) completes(from int, missing int32) bool {
	if missing <= 0 {
		return d.befriend()
	}
	for i := from; i < len(d.pairs); i++ {
		if p := &d.pairs[i]; !d.open(i) || p.weight == 0 && (d.actors[p.by].weight == 0 || d.actors[p.by].picked > 0) {
			continue
		}
		if a := &d.actors[d.pairs[i].by]; d.potential(a, i)+a.later < missing {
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

func (d *declaration) spareRoom() (room int) {
	if d.lonely > 0 {
		for _, a := range d.actors {
			room += int(min(a.room, int32(len(d.groups))))
		}
	}
	return room
}

// befriend reports whether each lonely group can be given a second member. It is a matching of groups to actors with room.
func (d *declaration) befriend() bool {
	if d.lonely == 0 {
		return true
	}
	d.seen, d.matched = append(d.seen[:0], make([]bool, len(d.actors))...), d.matched[:0]
	for g, group := range d.groups {
		if clear(d.seen); group.members == 1 && group.needy == 1 && !d.augment(g) {
			return false
		}
	}
	return true
}

func (d *declaration) augment(g int) bool {
	for i, p := range d.pairs {
		if p.group != g || !d.open(i) || d.seen[p.by] {
			continue
		}
		d.seen[p.by] = true
		used := int32(0)
		for _, m := range d.matched {
			if d.pairs[m].by == p.by {
				used++
			}
		}
		if used < d.actors[p.by].room {
			d.matched = append(d.matched, i)
			return true
		}
		for k, m := range d.matched {
			if d.pairs[m].by == p.by && d.augment(d.pairs[m].group) {
				d.matched[k] = i
				return true
			}
		}
	}
	return false
}

func (d *declaration) find(p pairing) int {
	return slices.IndexFunc(d.pairs, func(candidate pair) bool { return candidate.pairing == p })
}

// declare asks for a declaration pair by pair, offering only pairs that are part of some legal one.
// It is false while it waits. The picks are the step's first answers.
func (s *State) declare(p Player, reason Reason, kind OptionKind, layOut func()) bool {
	d := &s.d.declared
	if s.fresh(); !d.underWay || d.version != s.d.version {
		layOut()
		d.solve()
		d.underWay, d.version, d.missing = true, s.d.version, d.best
	}
	for s.cursor = d.cursor; ; d.piece, d.cursor = d.piece+1, s.cursor {
		picks, ok := s.answered()
		if !ok {
			if d.missing <= 0 && d.lonely == 0 {
				s.offer(Option{Kind: OptDone})
			}
			for i := range d.pairs {
				if d.open(i) && d.leadsSomewhere(i, d.missing) {
					s.offer(Option{Kind: kind, Object: d.pairs[i].actor, Other: d.pairs[i].against})
				}
			}
			if picks, ok = s.ask(Question{Player: p, Reason: reason, Form: Series, Piece: d.piece, Min: 1, Max: 1}); !ok {
				return false
			}
		}
		if picks[0].Kind == OptDone {
			d.underWay = false
			return true
		}
		d.missing -= d.toggle(d.find(pairing{picks[0].Object, picks[0].Other}))
	}
}

func (d *declaration) leadsSomewhere(i int, missing int32) bool {
	if !d.required && !d.joint {
		return true
	}
	gain := d.toggle(i)
	ok := (!d.required || d.bound() >= missing-gain) && d.completes(0, missing-gain)
	d.toggle(i)
	return ok
}
