package english

import "slices"

// References to several things that were mentioned apart, or only in passing.

func init() {
	two := func(p phrase, fits func(*referent) bool) (a, b *referent) {
		found := p.candidates(func(r *referent) bool { return !r.isSelf && !r.plural && r.now != nil && fits(r) })
		p.require(len(found) == 2, "a reference to two things that aren't known")
		return p.recall(found[0]).referent, p.recall(found[1]).referent
	}
	reference.is("both cards", func(p phrase) thing {
		a, b := two(p, func(r *referent) bool { return r.sort == cards })
		return p.mention(&referent{kind: a.or(b.kind), now: constant(or(a.now(), b.now()))}).thing()
	})
	does(clause, "(those creatures | the chosen creatures | they) fight each other", func(p phrase) {
		p.refuseIf(p.run.offered, "a new subject after “may”")
		a, b := two(p, func(r *referent) bool { return r.isTarget && r.sort == permanents })
		p.emit(call("fight", a.now(), b.now()))
	})
	person.is("those (players | opponents)", func(p phrase) thing {
		found := p.candidates(func(r *referent) bool { return r.sort == players && r.plural })
		return p.recall(p.only(found))
	})
	person.is("the owners of <thing> | their owners", func(p phrase) thing {
		var t thing
		if nounPhrase.in(p) {
			t = p.thing(0, objects)
		} else {
			outer := p.want
			p.want = objects
			t = p.recall(p.pronoun(true))
			p.want = outer
		}
		p.require(t.referent != nil && t.plural && p.want&players != 0, "the owners of one object")
		return thing{kind: kind{sort: players, plural: true}, quantity: every, selected: call("owner-of", p.lastKnown(t))}
	})
	counted.is("of those cards that are still exiled", func(p phrase) *node {
		return call("count", and(p.current(p.recall(p.demonstrative(kind{sort: cards, plural: true}))), inExile()))
	})
	claim.is("controlled <thing>", func(p phrase) *node {
		t := p.thing(0, objects)
		p.require(t.referent != nil && !t.plural && t.referent.wasIn == battlefield, "past control of a description")
		return call("is", t.referent.was(), call("controlled-by", p.current(p.subject)))
	})
}

// drew lets the words after a draw speak of its cards, if any seem to.
func (p phrase) drew(draw *node) {
	drawn := p.result(draw, "drawn")
	if p.follows("drawn") {
		p.record("drawn", thing{kind: kind{sort: cards, zone: hand, plural: true}}, drawn)
	}
	next := p.text.words[p.tree.End:min(p.tree.End+6, len(p.text.words))]
	if single := draw.args[1].is("1"); slices.Contains(next, "reveal") && single || slices.Contains(next, "them") && slices.Contains(next, "discard") {
		p.mention(&referent{kind: kind{sort: cards, zone: hand, plural: !single || p.actor.plural}, now: drawn})
	}
	if len(p.amounts) == 0 && p.follows("many") {
		p.amounts = append(p.amounts, p.told(draw))
	}
}

// told is how many cards a player is told to draw, whatever becomes of the draws.
func (p phrase) told(draw *node) lazy {
	several, place := p.actor.plural, &node{}
	p.block.args = slices.Insert(p.block.args, len(p.block.args)-1, place)
	return func() *node {
		if p.refuseIf(several, "“that many” for each of several players"); place.head == "" {
			*place = *call("let", p.variable("cards"), draw.args[1])
			draw.args[1] = place.args[0]
		}
		return draw.args[1]
	}
}
