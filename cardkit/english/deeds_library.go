package english

import (
	"math/bits"
	"slices"
)

// Searching and shuffling.

func init() {
	does(deed, "search~ <place> for <thing>", func(p phrase) {
		in := location.of(p)
		p.require(in.owner != nil && in.zone != outside, "a search of nobody's zone")
		p.refuseIf(in.owner.is("player", "opponent") || location.each(p)[0].says("or"), "a search of zones to be chosen")
		t := p.sought()
		found := &referent{kind: t.kind}
		found.zone = in.zone
		switch searched := pooled(in.owner); {
		case location.each(p)[0].says("and/or"):
			p.searchSome(in, t, found)
		case p.actor.plural: // CR 701.23i; "it" is each player's own
			found.now = constant(p.gather(p.who(), "card", func(player *node) *node {
				v := p.variable("card")
				p.emit(bind(p.search(t, player, v, in.selector), p.who(), player))
				return v
			}))
			p.record("searched", thing{}, constant(searched))
		default:
			found.now = constant(p.variable("card"))
			p.emit(p.search(t, p.who(), found.now(), in.selector))
			p.record("searched", thing{}, constant(searched))
		}
		if t.quantity == every && slices.Contains(in.zones, graveyard) { // what everyone can see must be found (CR 701.23b)
			public := and(t.how.qualities(), word("card"), placeOf(graveyard, in.owner).selector)
			p.emit(call("remember", found.now(), or(found.now(), public)))
		}
		p.record("found", p.mention(found).thing(), found.now)
	})
	does(saying, "if you (search | searched) your library this way , shuffle", func(p phrase) {
		searcher := p.outcome("searched").objects()
		if !searcher.isVariable() {
			searcher = p.noteSearcher(p.outcome("found").objects())
		}
		p.last.open = nil
		p.emit(call("shuffle", searcher))
	})
	nounPhrase.is("each player who searched (a | their) library this way", func(p phrase) thing {
		var all *node
		for _, o := range p.outcomesOf("searched") {
			p.refuseIf(!o.actor.isVariable() && (!o.actor.is("you") || o.sentence > 1 && !all.mentions("you")), "who has searched, after a search that may not happen")
			if all.mentions(o.actor.head) {
				continue
			}
			all = or(all, o.actor)
		}
		p.require(all != nil, "a reference to nothing that is known")
		p.last.open, p.outcomes = nil, slices.DeleteFunc(p.outcomes, func(o outcome) bool { return o.participle == "searched" })
		return thing{kind: kind{sort: players, plural: true}, quantity: every, selected: all, distributive: true}
	})

	does(deed, "shuffle~ [<whose> library | their libraries]", func(p phrase) { p.emit(p.shuffling(call("shuffle", p.shuffler()))) })
	does(deed, "shuffle~ and put~ (that card | it | the card | those cards | them) (on top [in any order] | <ordinal> from the top)", func(p phrase) {
		plural := p.says("those", "them")
		found := p.current(p.recall(p.only(latest(p.candidates(func(r *referent) bool { return r.zone == library && r.plural == plural })))))
		p.emit(call("shuffle", p.shuffler()).with("except", found))
		switch {
		case ordinal.in(p):
			p.refuseIf(plural, "several cards at one depth")
			p.emit(call("sink", found, integer(ordinal.of(p)-1)))
		case plural:
			p.refuseIf(!p.who().is("you"), "cards that another player puts in order")
			p.emit(call("move", found, word("library")))
		}
	})
	does(deed, "shuffle~ (<things> [and <place>] | <place> and <thing>) into <theirs> (library | libraries)", func(p phrase) {
		theirs.of(p)
		var t thing
		if things.in(p) {
			t = p.objects(permanents | cards | spells)
		} else {
			t = p.object(0, permanents|cards|spells)
		}
		owners, what := p.who(), t.selected
		if location.in(p) {
			what = or(what, p.wholeZone())
		}
		if theirs.each(p)[0].says("owner", "owners") {
			shuffled := t.selected
			if t.plural && shuffled.is("&") { // the description no longer fits them once they have moved
				shuffled = p.current(t.referent.thing())
			}
			owners = or(call("owner-of", shuffled), pick(location.in(p), p.who(), nil))
		}
		if t.zone == library && !location.in(p) { // they have never left it
			p.emit(p.shuffling(call("shuffle", owners)))
			return
		}
		p.shuffleIn(owners, what, t.plural || location.in(p))
		p.moved(t.referent, library, nil)
	})
	does(deed, "shuffle~ <place> into (your | their) library", func(p phrase) { p.shuffleIn(p.who(), p.wholeZone(), true) })
}

// wholeZone lowers p's place, which is the actor's.
func (p phrase) wholeZone() *node {
	in := location.of(p)
	p.refuseIf(in.owner == nil || pooled(in.owner).String() != p.who().String(), "a shuffle of another player's cards")
	p.require(!location.each(p)[0].says("or", "and/or"), "a place that is to be chosen")
	return pooled(in.selector)
}

func (p phrase) shuffleIn(owners, what *node, several bool) {
	before := p.snapshot(what, "shuffled")
	p.emit(p.shuffling(call("shuffle-in", owners, what)))
	shuffled := func() *node { return and(call("became", before()), placeOf(library, nil).selector) }
	if p.carriedOut(!several, shuffled); several {
		p.counts(shuffled)
	} else {
		p.amounts = append(p.amounts, nil)
	}
}

// sought lowers what a search is for.
func (p phrase) sought() thing {
	t := p.thing(0, cards|unplaced)
	p.require(t.zone == nowhere && t.quantity != named, "a search of two places")
	p.refuseIf(t.orMore || t.random || t.quantity == every && (len(t.how.terms) == 0 || p.actor.plural), "a search for all")
	t.anyNumber = t.anyNumber || t.quantity == every
	return t
}

func (p phrase) search(t thing, player, variable, zones *node) *node {
	return t.on(call("search", player, variable, and(t.how.qualities(), zones)))
}

// searchSome has you pick which of some zones of yours to search.
func (p phrase) searchSome(in place, t thing, found *referent) {
	p.refuseIf(!p.who().is("you") || !in.owner.is("you") || t.quantity == every || !slices.Contains(in.zones, library), "a search of zones to be chosen")
	v, searcher := p.variable("card"), p.variable("searcher")
	zones := append([]zone{library}, slices.DeleteFunc(slices.Clone(in.zones), func(z zone) bool { return z == library })...)
	var ways []*node
	var elsewhere *node
	for _, z := range zones[1:] {
		elsewhere = or(elsewhere, placeOf(z, you()).selector)
	}
	for size := 1; size <= len(zones); size++ {
		for some := uint(1); some < 1<<len(zones); some++ {
			if bits.OnesCount(some) != size {
				continue
			}
			var within *node
			for i, z := range zones {
				within = or(within, pick(some&(1<<i) != 0, placeOf(z, you()).selector, nil))
			}
			ways = append(ways, list(p.search(t, you(), v, within), pick(some&1 != 0, call("remember", searcher, you()), nil)))
		}
	}
	choice := oneOfThese(you(), ways...)
	if p.run.offered && !t.selected.mentions(togetherHead) { // a search of other zones that lack the card is no different from none
		choice = call("if", call("exists", and(t.how.qualities(), elsewhere))).with("do", list(choice)).with("else", ways[0])
	}
	p.emit(choice)
	found.now = constant(v)
	p.record("searched", thing{}, constant(searcher))
}

// noteSearcher has the search that sets a variable also remember you, and gives the variable that then holds you.
func (p phrase) noteSearcher(found *node) *node {
	searcher, all := p.variable("searcher"), list(p.targets, p.block)
	all.contains(func(block *node) bool {
		at := slices.IndexFunc(block.args, func(n *node) bool { return n.is("search") && n.args[1] == found })
		if at >= 0 {
			block.args = slices.Insert(block.args, at+1, call("remember", searcher, you()))
		}
		return at >= 0
	})
	return searcher
}

// shuffler is whose library a bare "shuffle" means: the one that was searched, or else the actor's.
func (p phrase) shuffler() *node {
	if whose.in(p) {
		return pooled(p.current(whose.of(p)))
	}
	if searched := p.outcomesOf("searched"); len(searched) > 0 {
		return searched[len(searched)-1].objects()
	}
	return p.who()
}

// shuffling says who does a shuffle, where the library may be another's.
func (p phrase) shuffling(shuffle *node) *node {
	if whose := shuffle.args[0]; !p.actor.plural && whose.String() != p.who().String() && !whose.is("$searcher") {
		shuffle.with("by", p.who())
	}
	return shuffle
}
