package english

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// Exiling, and the cards that are in exile.

const unlinkedExiles = "exiled cards that no one ability is linked to"

func inExile() *node { return placeOf(exile, nil).selector }

// whileExiled lasts until all of some cards have left exile.
func whileExiled(cards *node) *node { return call("as-long-as", call("exists", and(cards, inExile()))) }

func init() {
	does(deed, "exile~ <things> [face down] [with <count> <counter> counter~ on (it | them)] [until <thing> leaves the battlefield]", func(p phrase) {
		t := p.objects(permanents | cards | spells)
		p.require(!counter.in(p) || !endsInDescription(things.each(p)[0]) || t.hasNoCounters(), "a qualifier that belongs to a nearer noun")
		seen := p.says("down") && t.zone == library && p.hasSeen()
		move := p.exile(t).flag("face-down", p.says("down"))
		if nounPhrase.in(p) { // CR 610.3
			jailer := p.thing(0, permanents)
			p.refuseIf(jailer.several(), "a duration of several permanents")
			move.with("lasting", call("as-long-as", call("is", p.current(jailer), word("permanent"))))
		}
		if counter.in(p) {
			p.emit(call("put-counters", count.of(p), counter.of(p), t.referent.now()))
		}
		if seen {
			p.keepLooking(t.referent.now())
		}
	})
	does(deed, "exile~ (<place> | <thing> ' graveyards | each opponent's graveyard)", func(p phrase) {
		in := placeOf(graveyard, word("opponent"))
		switch {
		case location.in(p):
			in = location.of(p)
			p.require(in.zone == graveyard || in.zone == hand || in.zone == library || in.zone == elsewhere && location.each(p)[0].says("and"), "a place that is exiled")
			p.refuseIf(in.ofAnyOne, "the graveyard of a player who is to be chosen")
		case nounPhrase.in(p):
			owners := p.thing(0, players)
			p.require(owners.referent != nil && owners.plural, "a possessive of a description")
			in = placeOf(graveyard, p.current(owners))
		}
		p.exile(p.settle(thing{kind: kind{sort: cards, zone: in.zone, plural: true}, quantity: every, selected: in.selector}))
	})
	does(deed, "turn~ <thing> face up", func(p phrase) { // CR 406.3
		t := p.object(0, cards)
		p.require(t.zone == exile, "a card that is turned face up outside exile")
		p.emit(call("turn-face-up", t.selected))
	})

	described.is("{<adjective>} (exiled | revealed | milled) <nominals> {<qualifier>}", func(p phrase) description {
		d, verb, definite := nominals.of(p), p.text.words[nominals.each(p)[0].tree.Start-1], p.text.words[max(p.tree.Start, 1)-1] == "the"
		p.require(d.sort == cards && (!definite || qualifying.in(p) || len(d.terms) > 0), "a reference that describes")
		d.terms = append(adjective.all(p), d.terms...)
		switch {
		case verb != "exiled" || definite && len(p.outcomesOf(verb)) > 0:
			o := p.outcome(verb)
			p.locate(&d, qualifier{outcome: &o})
		case definite:
			p.vague = true
			p.locate(&d, qualifier{place: place{zone: exile, selector: p.linkedExiles()}})
		default:
			p.refuseIf(len(p.outcomesOf(verb)) > 0 && p.text.words[max(p.tree.Start, 1)-1] != "target", "exiled cards that may or may not be those exiled this way")
			p.locate(&d, qualifier{place: placeOf(exile, nil)})
		}
		p.qualify(&d)
		return d
	})
	fact.is("<existing> (is | are | have been) exiled with <thing>", func(p phrase) *node {
		e := existing.of(p)
		p.refuseIf(p.bearer().referent != p.self || p.says("been"), "cards exiled with another object")
		p.locate(&e.description, qualifier{place: place{zone: exile, selector: p.linkedExiles()}})
		return e.holds(nil)
	})
	claim.is("own~ <existing>", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == cards && e.place != nil, "a card in no zone")
		return e.holds(call("owned-by", p.current(p.subject)))
	})
	duration.is("for as long as <thing> remain~ exiled", func(p phrase) *node {
		p.clause++
		t := p.thing(0, cards)
		p.clause++
		p.refuseIf(t.referent == nil || t.zone != exile, "a duration of what is not exiled")
		return whileExiled(p.current(t))
	})
	states("you may look at <thing> [<duration>]", func(p phrase) *node {
		p.require(p.static || duration.in(p) || p.fronted != nil, "a rule with no duration")
		t := p.thing(0, cards)
		p.require(t.zone == exile && t.quantity != some, "a look at what is not exiled")
		return call("may-look", you(), p.current(t))
	})

	duration.is("until you exile another card with <self>", func(p phrase) *node {
		self.of(p)
		exiled := p.outcome("exiled").objects()
		p.emit(call("if", call("exists", exiled)).with("do", list(call("remember", word("@latest"), exiled))))
		return call("as-long-as", call("exists", and(exiled, word("@latest"))))
	})
	does(deed, "put~ <count> <counter> counter~ on <thing>", func(p phrase) {
		n, k, t := count.of(p), counter.of(p), p.thing(0, cards|permanents)
		p.require(t.zone == exile && t.referent != nil && !strings.Contains(k.head, "/"), "counters on a card outside exile")
		p.emit(call("put-counters", n, k, p.settle(t).selected))
	})
	does(deed, "exile that (card | spell) [with <count> <counter> counter~ on it] instead of putting it into your graveyard as it resolves", func(p phrase) {
		spell := p.recall(p.demonstrative(kind{sort: spells}))
		reroute, outer := call("reroute", call("finishes-resolving", p.current(spell)), word("exile")).with("do", list()), p.events
		p.refuseIf(!p.who().is("you") || p.run.offered, "a spell of another player that is exiled as it resolves")
		reroute.args[0].args[0] = and(reroute.args[0].args[0], call("owned-by", you()))
		p.emitDelayed(call("lasting", word("this-turn")).with("do", list(reroute)), outer)
		p.events++
		p.moved(spell.referent, exile, constant(p.that("object")))
		p.record("exiled", spell.referent.thing(), spell.referent.now)
		if counter.in(p) {
			reroute.arg("do").args = []*node{call("put-counters", count.of(p), counter.of(p), p.that("object"))}
		}
		p.now.open = &branch{how: onPayment, owner: reroute, body: reroute.arg("do"), from: p.clause, sentence: p.sentences}
		p.now.offer = &offer{actor: you(), choice: reroute, block: p.block, sentence: p.sentences}
	})
	does(clause, "<thing> become~ plotted", func(p phrase) {
		t := p.object(0, cards)
		p.require(t.zone == exile, "a card that is plotted outside exile")
		p.emit(call("become-plotted", t.selected))
	})
	nounPhrase.is("(a | an) <description> at random [that was] exiled with <self>", func(p phrase) thing {
		d := p.describing(cards)
		self.of(p)
		p.locate(&d, qualifier{place: place{zone: exile, selector: p.linkedExiles()}})
		return thing{kind: d.kind, quantity: some, selected: d.selector(), how: d, extent: extent{random: true}}
	})
	state.is("(is | 's) exiled", func(p phrase) *node { return call("is", p.current(p.selfFrom(p.subject, exile)), inExile()) })

	suspend := func() *node { return call("suspend", integer(0), list(word("{0}"))) } // which matter only in a hand
	gains := func(p phrase, t thing, lacking bool) {
		p.require(t.zone == exile && t.sort == cards, "suspend for a card outside exile")
		what := and(t.selected, pick(lacking, not(call("has", word("suspend"))), nil))
		p.emit(call("lasting", word("forever")).with("do", list(call("affect", what, list(call("gain", list(suspend())))))))
	}
	does(clause, "<thing> gain~ suspend", func(p phrase) { gains(p, p.object(0, cards), false) })
	does(saying, "[then] if <thing> doesn't have suspend , it gains suspend", func(p phrase) { gains(p, p.object(0, cards), true) })
}

func (p phrase) exile(t thing) *node {
	move := p.emit(call("move", t.selected, word("exile")))
	if t.referent != p.self {
		p.exiles = append(p.exiles, move)
	}
	p.sent(t, "exiled", exile, p.result(move, "exiled"))
	return move
}

// hasSeen reports whether the actor has looked at cards of a library in this ability.
func (p phrase) hasSeen() bool {
	return slices.ContainsFunc(append(p.outcomesOf("seen"), p.outcomesOf("searched")...), func(o outcome) bool { return o.actor.String() == p.who().String() })
}

// keepLooking lets the actor go on looking at cards that are exiled face down (CR 406.3).
func (p phrase) keepLooking(cards *node) {
	p.emit(p.pin(call("lasting", whileExiled(cards)).with("do", list(call("may-look", p.oneActor(), cards))), p.events))
}

// linkExiles has the effects that exile remember their cards for the abilities that are linked to them (CR 607.2a).
func (p phrase) linkExiles() {
	p.unlinked = len(p.exiles) == 0
	p.refuseIf(p.vague && len(p.exiles) > 1, unlinkedExiles)
	for _, effect := range p.exiles {
		if block := effect.arg("do"); effect.is("reroute") {
			block.args = slices.Insert(block.args, 0, call("remember", word("@exiled"), or(word("@exiled"), word("that-object"))))
			continue
		}
		own := effect.arg("as")
		if effect.is("exile-until") {
			own = effect.args[2]
		}
		if own == nil {
			effect.with("as", word("@exiled"))
			continue
		}
		block := list(p.abilities...).parentOf(effect)
		p.refuseIf(!effect.is("move", "exile-until") || !own.isVariable(), unlinkedExiles)
		block.args = slices.Insert(block.args, slices.Index(block.args, effect)+1, call("remember", word("@exiled"), or(word("@exiled"), own)))
	}
}

// loadSoFar loads the abilities of the paragraphs that have been read, though what they are linked to may be yet to come.
func (b *box) loadSoFar() (loaded []*def.Node, blocker string) {
	if !b.unlinked && (!b.isBack || !b.recrafts) {
		return b.load(b.abilities)
	}
	standIn := call("activated", list(word("{0}")), list(call("remember", word("@exiled"), word("this")), call("remember", word(materials), word("this"))))
	loaded, blocker = b.load(append(slices.Clip(b.abilities), standIn))
	return loaded[:max(0, len(loaded)-1)], blocker
}

// isTheExiledCard reports whether a selector is "the exiled card", which stands for each of them if there are several (CR 607.3).
func isTheExiledCard(selector *node) bool {
	return selector.String() == and(word("@exiled"), inExile()).String()
}
