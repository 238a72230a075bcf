package english

import "slices"

// Dealing damage, and fighting.

// A blow is an amount of damage and who is dealt it.
type blow struct{ amount, to *node }

var blows = newCategory[blow]("blow")

func init() {
	blows.is("<count> damage to <things> [for each <counted>] | damage to <things> equal to <amount>", func(p phrase) blow {
		n, to := count.of(p), p.objects(recipients)
		if amount.in(p) {
			n = amount.of(p)
		}
		return blow{product(n, counted.of(p)), to.selected}
	})
	blows.is("damage equal to <amount> to <things>", func(p phrase) blow {
		n := amount.of(p)
		return blow{n, p.objects(recipients).selected}
	})
	blows.is("(<count> damage | damage equal to <amount>) divided as you choose among <thing>", func(p phrase) blow {
		among := p.divided(p.quantity(), recipients)
		return blow{call("share", among), among}
	})

	behaviour.is("deal~ <blow> | deal~ <blow> and <blow> | deal~ <blow> , <blow> , and <blow>", func(p phrase) []part {
		return p.act(func() {
			if p.subject.plural && p.subject.distributive {
				p.dealEach()
				return
			}
			source, all := p.damageSource(), list()
			for _, b := range blows.all(p) {
				p.damage = call("damage", source, b.amount, b.to)
				all.args = append(all.args, p.damage)
			}
			if len(all.args) > 1 {
				p.emit(word("together").with("do", all))
				p.damage = call("damage", source)
				return
			}
			p.record("dealt", thing{}, p.result(p.emit(p.damage), "dealt"))
			p.spokeOfMuch = true
		})
	})
	behaviour.is("deals <count> damage", func(p phrase) []part {
		p.require(p.replacing && p.damage != nil, "damage to nothing")
		return p.act(func() {
			p.refuseIf(len(p.damage.args) < 3 || p.damage.args[1].is("share"), "“instead” of divided damage")
			p.emit(call("damage", p.damageSource(), count.of(p), p.damage.args[2]))
		})
	})
	behaviour.is("deal damage equal to their <statistic> to <thing>", func(p phrase) []part {
		p.require(p.subject.plural && p.text.words[p.tree.Start-1] == "each", "a verb that doesn't agree with its subject")
		return p.act(func() {
			to := p.object(0, recipients)
			p.damage = p.emit(call("damage", p.subject.selected, call(statistic.of(p), it()), to.selected).flag("each", true))
			p.spokeOfMuch = true
		})
	})
	behaviour.is("fight~ <thing>", func(p phrase) []part {
		return p.act(func() {
			other := p.object(0, permanents)
			p.refuseIf(p.subject.plural || other.plural, "a fight among several")
			p.emit(call("fight", p.subject.selected, other.selected))
		})
	})
}

// dealEach lowers the one blow that each of several sources deals.
func (p phrase) dealEach() {
	group := p.subject
	p.refuseIf(len(blows.each(p)) > 1, "damage from each of several sources")
	member := p.only(p.candidates(func(r *referent) bool { return r.now != nil && !r.plural && r.now().among == group.selected }))
	source, was, nouns := it(), member.now, member.nouns
	member.now = constant(source)
	p.subject = member.thing()
	member.nouns = nil // "that creature" is none of them
	b := blows.of(p)
	member.now, member.nouns, p.subject, p.spokeOfMuch = was, nouns, group, true
	p.damage = p.emit(call("damage", group.selected, b.amount, b.to).flag("each", true))
	captured := p.damage.contains(func(n *node) bool {
		return n.is("where", "greatest", "least", "distinct") && n.contains(func(part *node) bool { return part == source })
	})
	p.refuseIf(captured || p.damage.hasMember() || b.amount.is("share"), "something that differs for each of several players or objects")
	p.record("dealt", thing{}, p.result(p.damage, "dealt"))
}

func (p phrase) damageSource() *node {
	p.refuseIf(p.subject.plural, "damage from each of several sources")
	return p.subject.selected
}

// sourceOfDamage lowers the subject of "deals", which need not be on the battlefield any more.
func (p phrase) sourceOfDamage() thing {
	again := p.firstWord() == "it" && p.damage != nil && p.damage.args[0].is("this")
	justNamed := p.firstWord() == "it" && p.isSpell && !p.granted && p.self.clause == p.clause && !p.self.isOblique
	if justNamed || again && (p.replacing || p.isSpell && !p.granted && slices.Contains(latest(slices.Clone(p.referents)), p.self)) { // "if this spell was kicked, it deals"
		p.noteLowered(p.tree, p.tree.Kids[0])
		return thing{kind: p.self.kind, referent: p.self, selected: word("this")}
	}
	t := p.asThing(permanents | spells | cards)
	if t.referent == nil {
		return p.settle(t)
	}
	p.refuseIf(p.firstWord() == "it" && t.sort != permanents && !t.referent.isSelf && p.self.clause > 0, "a reference with “it” that has two candidates")
	t.selected = p.lastKnown(t)
	p.refuseIf(again && !t.referent.isSelf && len(p.damage.args) > 2 && p.damage.args[2].String() == t.selected.String(), "a reference with “it” that has two candidates")
	return t
}
