package english

import "slices"

// What is said of several objects together: "from a single graveyard", "with total mana value 6 or less". It stands in
// a description as a term, which the target, choice or search that picks them takes out as its so-that.

const (
	togetherHead = "<together>"
	pickedHead   = "<picked>"
)

// picked stands for the objects that are picked together.
func picked() *node { return word(pickedHead) }

func together(holds *node) *node { return call(togetherHead, holds) }

// ofOnePlayer is the term for objects that one player controls, or cards that one owns.
func ofOnePlayer() *node {
	return together(call("<=", call("count", call("controller-of", picked())), integer(1)))
}

// withGroupTerms moves the terms on all the picks from the selector of a target, a choice or a search to its so-that.
func withGroupTerms(n *node) *node {
	at := slices.IndexFunc(n.args, func(a *node) bool { return a.is("&") && a.mentions(togetherHead) })
	if at < 1 {
		return n
	}
	var holds, rest *node
	for _, term := range n.args[at].args {
		if term.is(togetherHead) {
			holds = and(holds, substituted(term.args[0], pickedHead, n.args[at-1]))
		} else {
			rest = and(rest, term)
		}
	}
	n.args[at] = rest
	if n.is("search") && holds.is("=") && holds.args[0].is("names-among") {
		return n.flag("different-names", true)
	}
	return n.with("so-that", holds)
}

// substituted is a copy of n, with another node for each word of one kind.
func substituted(n *node, head string, to *node) *node {
	if n.is(head) {
		return to
	}
	if !n.mentions(head) {
		return n
	}
	changed := &node{head: n.head}
	for _, a := range n.args {
		changed.args = append(changed.args, substituted(a, head, to))
	}
	return changed
}

var cardKind = newCategory[thing]("card-kind") // one of a list of kinds of card

// maxKinds limits a list of kinds of card, of which every part is spelled out.
const maxKinds = 5

func init() {
	all := func() *node { return call("count", picked()) }
	qualifying.is("(from | in) a single graveyard", func(phrase) qualifier {
		at := placeOf(graveyard, nil)
		at.ofAnyOne = true
		return qualifier{place: at}
	})
	qualifying.is("with total <statistic> <comparison>", func(p phrase) qualifier {
		total, bound := call(statistic.of(p), picked()), comparison.of(p)
		p.refuseIf(bound.operator != "<=", "a total that the picks must reach")
		return qualifier{term: together(bound.on(total))}
	})
	qualifying.is("(with | that each have) <varying>", func(p phrase) qualifier {
		p.require(varying.each(p)[0].firstWord() == "different", "a count that is read as a quality")
		return qualifier{term: together(call("=", varying.of(p)(picked()), all()))}
	})
	qualifying.is("that each have a different <statistic> <comparison>", func(p phrase) qualifier {
		value := call(statistic.of(p), it())
		return qualifier{term: and(where(comparison.of(p).on(value)), together(call("=", call("distinct", picked(), value), all())))}
	})
	qualifying.is("controlled by (different players | the same player)", func(p phrase) qualifier {
		if p.says("same") {
			return qualifier{term: ofOnePlayer()}
		}
		// Of more than two, only some would become illegal with a change of control.
		p.refuseIf(!slices.Contains(p.text.words[max(0, p.tree.Start-6):p.tree.Start], "two"), "more than two things of different players")
		return qualifier{term: together(call("=", call("count", call("controller-of", picked())), all()))}
	})
	qualifying.is("that share <sharable>", func(p phrase) qualifier {
		p.refuseIf(!slices.Contains(p.text.words[max(0, p.tree.Start-6):p.tree.Start], "two"), "what more than two things share")
		sharing := call("count", and(picked(), call(sharable.of(p), it()))) // each shares with itself
		return qualifier{term: together(or(call("=", all(), integer(1)), call(">=", call("least", picked(), sharing), all())))}
	})
	qualifying.is("that share a land type", func(p phrase) qualifier {
		p.refuseIf(!slices.Contains(p.text.words[max(0, p.tree.Start-3):p.tree.Start], "basic"), "land types that aren't basic")
		holds := call("=", all(), integer(1))
		for _, land := range []string{"Plains", "Island", "Swamp", "Mountain", "Forest"} {
			holds = or(holds, not(call("exists", and(picked(), not(word(land))))))
		}
		return qualifier{term: together(holds)}
	})

	cardKind.is("(a | an | up to one) <description> | [up to one] target <description>", func(p phrase) thing {
		d := p.describing(cards)
		p.require(d.singular, "a plural after “a”")
		return thing{kind: d.kind, quantity: some, how: d, extent: extent{upTo: pick(p.says("up"), integer(1), nil)}}
	})
	nounPhrase.is("[<extent>] [other] target <description> [from the battlefield] (or | and/or) <description>", func(p phrase) thing {
		e, d, other := howMany.of(p), described.nth(p, 0), described.nth(p, 1)
		p.require(d.sort == permanents && other.sort == cards && (other.place != nil && p.says("battlefield") || other.qualities().mentions("suspend")) && !d.other && !other.other, "cards and other things in one list")
		p.agree(e, d)
		p.agree(e, other)
		both := description{kind: d.or(other.kind), place: or(and(d.selector(), word("permanent")), other.selector())}
		if p.says("other") {
			both.terms = []*node{p.otherThan(d, true)}
		}
		both.alternatives = []description{d, other}
		return p.target(e, both)
	})
	nounPhrase.is("a number of <description> equal to <amount>", func(p phrase) thing {
		d := p.describing(cards)
		p.require(d.plural && d.place != nil, "a card in no zone")
		return thing{kind: d.kind, quantity: some, selected: d.selector(), how: d, extent: extent{count: amount.of(p)}}
	})
	nounPhrase.is("(<card-kind> | <card-kind> , {<card-kind> ,} <card-kind> ,) (and | or | and/or) <card-kind> [<qualifier>]", lowerKinds)
}

// lowerKinds reads a list of kinds of card that are in one place: "an Ox card and/or a land card from among them".
func lowerKinds(p phrase) thing {
	phrases, kinds := cardKind.each(p), cardKind.all(p)
	placed := func(t thing) bool { return t.how.place != nil }
	if p.says("or") && !qualifying.in(p) && !slices.ContainsFunc(kinds, func(t thing) bool { return !placed(t) }) {
		return p.eitherPlace(kinds)
	}
	p.require(!slices.ContainsFunc(kinds, placed), "a place that belongs to a whole list")
	p.refuseIf(len(kinds) > maxKinds, "a long list of kinds of card")
	var shared description
	shared.sort = cards
	if qualifying.in(p) {
		q := qualifying.of(p)
		p.require(q.term == nil, "a qualifier that belongs to a nearer noun")
		p.locate(&shared, q)
		p.refuseIf(shared.ofOnePlayer, severalOfOne)
	}
	p.require(shared.place != nil || p.want&unplaced != 0, "a card in no zone")
	for i := range kinds {
		p.refuseIf(phrases[i].says("target") != phrases[0].says("target") || kinds[i].upTo.is("1") != kinds[0].upTo.is("1"), "a list of kinds of card that are picked in different ways")
		p.refuseIf(len(kinds[i].how.terms) == 0, "a list of kinds of card that takes in any")
		shared.listed = append(shared.listed, kinds[i].listed...)
	}
	if phrases[0].says("target") {
		return p.targetsOfKinds(kinds, shared)
	}
	qualities := make([]*node, len(kinds))
	for i, t := range kinds {
		qualities[i] = t.how.qualities()
	}
	var e extent
	switch shared.terms = []*node{or(qualities...)}; {
	case p.says("or"):
		shared.singular, e = true, kinds[0].extent
	case kinds[0].upTo != nil:
		e.upTo = integer(len(kinds))
	case p.says("and"):
		e.count = integer(len(kinds))
	default:
		e.count, e.upTo = integer(1), integer(len(kinds))
	}
	if shared.plural = !e.single(); shared.plural {
		shared.terms = append(shared.terms, together(oneOfEach(qualities)))
	}
	return thing{kind: shared.kind, quantity: some, selected: shared.selector(), how: shared, extent: e}
}

// eitherPlace is one card, of any of some kinds that each have a place of their own.
func (p phrase) eitherPlace(kinds []thing) thing {
	one := thing{kind: kinds[0].kind, quantity: some}
	for i, t := range kinds {
		p.refuseIf(cardKind.each(p)[i].says("target", "up") || t.how.stale, "a list of kinds of card that are picked in different ways")
		one.kind, one.selected = one.or(t.kind), or(one.selected, t.how.selector())
	}
	one.plural = false
	return one
}

// targetsOfKinds declares a target of each kind, and is all of them.
func (p phrase) targetsOfKinds(kinds []thing, shared description) thing {
	p.refuseIf(p.says("or"), "a choice of targets")
	var all *node
	for _, t := range kinds {
		t.how.place, t.how.zone, t.how.group = shared.place, shared.zone, shared.group
		target := p.target(t.extent, t.how)
		all = or(all, p.current(target))
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return r == target.referent })
	}
	shared.plural = true
	return p.mention(&referent{kind: shared.kind, now: constant(all), isTarget: true}).thing()
}

// oneOfEach is the condition that each pick can stand for a kind of its own: no part of the kinds is all that more
// picks fit than it has kinds.
func oneOfEach(kinds []*node) (holds *node) {
	for part := 1; part < 1<<len(kinds)-1; part++ {
		var others *node
		size := 0
		for i, k := range kinds {
			if part&(1<<i) == 0 {
				others = or(others, k)
			} else {
				size++
			}
		}
		holds = and(holds, call("<=", call("count", and(picked(), not(others))), integer(size)))
	}
	return holds
}
