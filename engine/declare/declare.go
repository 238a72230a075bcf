// Package declare solves declarations of attackers and of blockers. Both obey one rule: break no restriction, and meet
// as many requirements as can be met (CR 508.1d, CR 509.1c). It knows nothing of a game but the pairs that it is given.
package declare

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Pairing is a creature with what it attacks or blocks.
type Pairing struct {
	Actor, Against def.Ref
}

// Choices is one declaration, and the picks made in it so far.
type Choices struct {
	Actors []Actor
	Pairs  []Pair
	// Affordable says whether these pairs, of which some are Priced, can be paid for. If they can, so can fewer.
	Affordable func([]Pairing) bool

	groups    []group
	quotas    []int32 // how many more actors each has room for
	required  bool    // some requirement can be met
	joint     bool    // some restriction depends on other creatures
	intricate bool    // it has more to it than company, and is left to explore
	thrifty   bool    // no Priced pair may be picked
	lonely    int     // groups whose one member needs company
	missing   int32   // requirements that are still to be met
	parties   int32   // actors that take part
	hermits   int32   // those of them that are Solitary

	// Working space.
	seen     []bool // the actors that augment has tried
	matched  []int  // the pairs that it has used
	weights  []int32
	offered  []int
	verdicts map[[2]def.Hasher]bool
}

// Actor is a creature that can attack or block.
type Actor struct {
	Room     int32 // how many more pairs it can be in
	Weight   int32 // requirements met by its being in any pair
	Sociable bool  // it can't be the only actor that takes part
	Solitary bool  // it can take part only as the only actor

	from, to int // its pairs
	picked   int32
	later    int32 // at least as many more requirements as the actors after it could meet
	likeness def.Hasher
}

// Pair is one attack or block that no restriction on the pair alone forbids.
type Pair struct {
	Pairing
	Group  int   // the attacker that it blocks; all attacks are one group
	Weight int32 // requirements that it meets
	Needy  bool  // it can't be the only one in its group: menace, or "can't attack alone"
	Priced bool  // it has a cost, which no requirement makes anyone pay
	Picked bool
	Quotas uint64 // those that its actor uses up by taking part with it, as bits; the same in all pairs of an actor with room for several

	by int // the index of its actor
}

type group struct {
	members, needy int32
	least, most    int32 // if it has members at all
	limited        bool  // by most
	weight         int32 // requirements met by its having a member
	likeness       def.Hasher
}

// Reset starts a new declaration.
func (d *Choices) Reset(groups int) {
	d.Actors, d.Pairs, d.groups = d.Actors[:0], d.Pairs[:0], append(d.groups[:0], make([]group, groups)...)
	d.required, d.joint, d.lonely, d.missing = false, false, 0, 0
	d.intricate, d.Affordable, d.quotas, d.parties, d.hermits = false, nil, d.quotas[:0], 0, 0
}

// AddPair adds a pair of the actor that AddActor will add next.
func (d *Choices) AddPair(p Pair) {
	p.by = len(d.Actors)
	d.Pairs = append(d.Pairs, p)
	d.joint = d.joint || p.Needy
	d.intricate = d.intricate || p.Priced
	d.required = d.required || p.Weight > 0
}

// AddActor adds the creature whose pairs have just been added, if it has any.
func (d *Choices) AddActor(a Actor) {
	if n := len(d.Actors); n > 0 {
		a.from = d.Actors[n-1].to
	}
	if a.to = len(d.Pairs); a.to > a.from {
		d.Actors = append(d.Actors, a)
		d.required = d.required || a.Weight > 0
		d.intricate = d.intricate || a.Sociable || a.Solitary
	}
}

// Solve works out how many requirements must be met. It comes before the first Pick.
func (d *Choices) Solve() {
	if !d.required {
		return
	}
	if d.intricate {
		d.thrifty = true
		for d.missing = d.ceiling(0); !d.explore(0, d.missing); {
			d.missing--
		}
		d.thrifty = false
		return
	}
	for d.missing = d.bound(); d.joint && !d.completes(0, d.missing); {
		d.missing--
	}
}

// Find is the index of a pair, or -1.
func (d *Choices) Find(p Pairing) int {
	return slices.IndexFunc(d.Pairs, func(candidate Pair) bool { return candidate.Pairing == p })
}

// Open reports whether a pair has not been picked, and its creature has room for it.
func (d *Choices) Open(i int) bool { return !d.Pairs[i].Picked && d.Actors[d.Pairs[i].by].Room > 0 }

// Pick makes an open pair part of the declaration.
func (d *Choices) Pick(i int) { d.missing -= d.toggle(i) }

// Legal reports whether the picks so far are a legal declaration.
func (d *Choices) Legal() bool {
	return d.missing <= 0 && d.lonely == 0 && (!d.intricate || d.shortGroup() < 0 && d.loner() < 0)
}

// Alone reports whether a pair has been picked, and lacks the company that it needs.
func (d *Choices) Alone(i int) bool {
	p := &d.Pairs[i]
	return p.Picked && p.Needy && d.groups[p.Group].members == 1
}

// Neglected reports whether too few requirements are met, and a pair that is left out would meet one.
func (d *Choices) Neglected(i int) bool { return d.missing > 0 && !d.Pairs[i].Picked && d.gain(i) > 0 }

// gain is how many more requirements are met by picking a pair.
func (d *Choices) gain(i int) int32 {
	p := &d.Pairs[i]
	gain := p.Weight
	if a := &d.Actors[p.by]; a.picked == 0 {
		gain += a.Weight
	}
	if g := &d.groups[p.Group]; g.members == 0 {
		gain += g.weight
	}
	return gain
}

// toggle picks a pair or takes it back, and returns the change in requirements met.
func (d *Choices) toggle(i int) (gain int32) {
	p := &d.Pairs[i]
	a, g, step := &d.Actors[p.by], &d.groups[p.Group], int32(1)
	if p.Picked = !p.Picked; !p.Picked {
		step = -1
	}
	if g.members == 1 && g.needy == 1 {
		d.lonely--
	}
	if g.members += step; p.Needy {
		g.needy += step
	}
	if g.members == 1 && g.needy == 1 {
		d.lonely++
	}
	if a.picked == 0 || a.picked+step == 0 {
		gain = a.Weight
		d.countParty(p, step)
	}
	if g.members == max(step, 0) { // its first member has come, or its last has gone
		gain += g.weight
	}
	a.picked, a.Room = a.picked+step, a.Room-step
	return step * (gain + p.Weight)
}
