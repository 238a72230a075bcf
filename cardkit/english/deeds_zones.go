package english

import "slices"

// What players do that moves objects.

// A destination is where objects are put.
type destination struct {
	zone           zone
	bottom, random bool
	ordered        bool // it says in what order
	transformed    bool
	faceDown       bool
	tapped         bool
	attacking      bool
	counters, kind *node
	under, host    *node
	defender       *node
	beneath        *node        // how many cards of the library stay above it
	or             *destination // what the actor may pick instead
	named          bool         // it says "its owner's"
}

var (
	whither = newCategory[destination]("destination")
	// theirs is a possessive before a zone to which objects go, which is always their owner's (CR 400.3).
	theirs     = newCategory[done]("theirs")
	controller = newCategory[*node]("controller")
)

func init() {
	theirs.means("(its | their) owner's | their owners ' | your | their | that player's | (his | her) owner's", done{})
	controller.is("under (its | their | his | her) owner's control | under their owners ' control", func(phrase) *node { return call("owner-of", it()) })
	controller.is("under (your | their | that player's) control", func(p phrase) *node {
		if p.says("your") {
			return you()
		}
		if player := p.current(p.recall(p.player())); player.among == nil {
			return player
		}
		return call("owner-of", it())
	})

	whither.is("(to | into) <theirs> (hand~ | graveyard~)", func(p phrase) destination {
		theirs.of(p)
		return destination{zone: pick(p.says("hand", "hands"), hand, graveyard), named: theirs.each(p)[0].says("owner")}
	})
	whither.is("into your hand or graveyard", func(phrase) destination { return destination{zone: hand, or: &destination{zone: graveyard}} })
	whither.is("on ((their | your) choice of the | the) top or bottom of <theirs> library", func(p phrase) destination {
		theirs.of(p)
		return destination{zone: library, or: &destination{zone: library, bottom: true}}
	})
	whither.is("into <theirs> library (<ordinal> from the top [or on the bottom] | just beneath the top <number> cards of that library)", func(p phrase) destination {
		theirs.of(p)
		to := destination{zone: library, beneath: number.of(p)}
		if ordinal.in(p) {
			to.beneath = integer(ordinal.of(p) - 1)
		}
		if p.says("or") {
			to.or = &destination{zone: library, bottom: true}
		}
		return to
	})
	whither.is("(to | onto) the battlefield ([tapped [and attacking]] [<controller>] | <controller> tapped [and attacking]) [attached to <thing>] "+
		"[with <count> [additional] <counter> counter~ on (it | them | him | her)]", func(p phrase) destination {
		to := destination{zone: battlefield, tapped: p.says("tapped"), attacking: p.says("attacking"), under: controller.of(p), counters: count.of(p), kind: counter.of(p)}
		if nounPhrase.in(p) {
			host := p.thing(0, permanents)
			p.refuseIf(host.several(), "an attachment to a permanent that is to be chosen")
			to.host = p.current(host)
		}
		return to
	})
	whither.is("(to | onto) the battlefield (face down | face up or face down) [<controller>]", func(p phrase) destination {
		to := destination{zone: battlefield, faceDown: true, under: controller.of(p)} // CR 708.2a
		if p.says("or") {
			return destination{zone: battlefield, under: to.under, or: &to}
		}
		next := p.nextSentence()
		p.refuseIf(len(next) > 0 && slices.Contains([]string{"it", "they're", "they"}, next[0]), "a face-down permanent with other characteristics")
		return to
	})
	whither.is("([back] on top | on the bottom) [of (<theirs> | that) (library | libraries)] [in any order | in a random order] | back [in any order]",
		func(p phrase) destination {
			theirs.of(p)
			return destination{zone: library, bottom: p.says("bottom"), random: p.says("random"), ordered: p.says("order")}
		})

	does(deed, "(put~ | return~) <things> <destination>", func(p phrase) { p.put(p.objects(permanents|cards|spells), whither.of(p)) })
	does(deed, "(put~ | return~) <destination> <things>", func(p phrase) {
		to := whither.of(p)
		p.put(p.objects(permanents|cards|spells), to)
	})
	does(deed, "put~ <thing> <destination> ([,] and | , <thing> <destination> , and) <thing> <destination>", func(p phrase) {
		for i := range nounPhrase.each(p) {
			p.put(p.object(i, cards), whither.nth(p, i))
		}
	})
	does(deed, "(put~ | return~) <thing> <destination> from <place> | (put~ | return~) from <place> <destination> <thing>", func(p phrase) {
		p.lent = location.of(p)
		t := p.thing(0, cards)
		p.refuseIf(p.lent.selector != nil, "a place that is said of something else")
		p.put(p.settle(t), whither.of(p))
	})
	does(deed, "put~ your commander into your hand from the command zone", func(p phrase) {
		commanders := and(word("commander"), placeOf(command, you()).selector)
		p.put(p.settle(thing{kind: kind{sort: cards, zone: command}, quantity: some, selected: commanders}), destination{zone: hand})
	})
}

// putEither has the actor pick where one object goes.
func (p phrase) putEither(t thing, to destination) {
	p.refuseIf(t.plural, "a choice for each of several objects")
	other, before := *to.or, *t.referent
	to.or = nil
	first := p.into(list(), func() { p.put(t, to) })
	*t.referent = before
	p.emit(oneOfThese(p.oneActor(), first, p.into(list(), func() { p.put(t, other) })))
	p.outcomes, p.now.offer = p.outcomes[:len(p.outcomes)-pick(t.zone == to.zone, 0, 1)-pick(t.zone == other.zone, 0, 1)], nil
	*t.referent = before
	p.moved(t.referent, pick(to.zone == other.zone, to.zone, elsewhere), nil)
}

func (p phrase) put(t thing, to destination) {
	if to.or != nil {
		p.putEither(t, to)
		return
	}
	if p.text.words[p.tree.End-1] == "libraries" && t.plural && p.follows("players") {
		p.mention(&referent{kind: kind{sort: players, plural: true}, now: p.snapshot(call("owner-of", t.selected), "owners")})
	}
	if to.named && !t.plural && !slices.ContainsFunc(p.referents, func(r *referent) bool { return r.isImplied }) {
		p.mention(&referent{kind: kind{sort: players}, now: constant(call("owner-of", t.selected)), isImplied: true})
	}
	p.refuseIf(t.referent == p.self && t.zone == battlefield && to.zone == battlefield, "this card in a zone that isn't stated")
	p.require(t.zone != to.zone || to.zone == library, "a move to where it is")
	p.refuseIf(t.zone == library && to.zone == library && t.plural && !to.random && !p.who().is("you"), "cards that another player puts in order")
	p.refuseIf(t.zone == graveyard && t.plural && p.who().is("you") && p.lastWord() == "order" && !to.random && slices.Contains(p.text.words[p.tree.Start:p.tree.End], "their"),
		"cards that another player than their owner puts in order")
	p.require(t.zone != library || to.zone != library || to.bottom || !p.block.mentions("shuffle") || !p.block.mentions("search"), "a shuffle that takes in what goes on top")
	under := to.under
	switch {
	case to.zone != battlefield || under != nil:
	case p.actor.plural:
		under = call("owner-of", it())
	default:
		under = p.who() // CR 110.2a
	}
	if under.is("you") {
		under = nil
	}
	move := p.emit(call("move", t.selected, word(string(to.zone))).with("under", under).with("attached-to", to.host).with("defender", to.defender))
	move.flag("transformed", to.transformed).flag("face-down", to.faceDown)
	move.with("counters", to.counters).with("kind", to.kind).flag("attacking", to.attacking).flag("tapped", to.tapped).flag("bottom", to.bottom).flag("random", to.random)
	if t.zone != to.zone {
		p.sent(t, pick(p.says("return", "returns"), "returned", "put"), to.zone, p.result(move, t.noun()))
	}
	if to.beneath != nil {
		p.refuseIf(t.plural, "several cards at one depth")
		p.emit(call("sink", t.referent.now(), to.beneath))
	}
}
