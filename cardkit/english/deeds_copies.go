package english

import "slices"

// Copying spells and abilities, and changing their targets and their controllers.

func init() {
	does(deed, "(copy | copies) <thing> [twice | <number> times | for each <counted>] [, except [that] (the copy is <color> | (the copy | it) isn't legendary [if the spell is legendary])]", func(p phrase) {
		p.require(!p.says("legendary") || p.text.words[p.tree.End] != "if", "a condition on an exception")
		t := p.object(0, spells)
		p.refuseIf(t.plural, "a copy of several spells")
		copied := p.copySpell(t.selected).with("count", or(number.of(p), counted.of(p), pick(p.says("twice"), integer(2), nil)))
		if color.in(p) {
			copied.with("except", list(call("set-colors", word(color.of(p)))))
		} else if p.says("legendary") {
			copied.with("except", notLegendary())
		}
	})
	const retargets = "may choose (new targets | a new target) for (the | that) (copy | copies)"
	does(saying, "<party> "+retargets, func(p phrase) {
		p.aimCopy(p.current(party.of(p)))
		p.now = p.last
	})
	does(body, "<clauses> [,] and [you] "+retargets, func(p phrase) {
		clauses.of(p)
		p.aimCopy(pick(p.says("you"), you(), nil))
	})

	does(deed, "change~ (the | a) target of <thing> [with a single target] [to <self>]", func(p phrase) { // CR 115.7a, CR 115.7b
		t := p.object(0, spells)
		p.refuseIf(t.plural, "a choice for each of several objects")
		if p.says("single") {
			p.require(t.referent.isTarget, "a qualifier on what is named")
			slot := p.targets.args[slices.IndexFunc(p.targets.args, func(n *node) bool { return n.is("target") && n.args[0] == t.selected })]
			slot.args[1] = and(slot.args[1], where(call("=", call("count", call("targets-of", it())), integer(1))))
		}
		p.refuseIf(p.says("the") && !p.says("single") && !p.targets.contains(func(n *node) bool { return n.is("count") && n.args[0].is("targets-of") }), "“the target” of a spell that may have several")
		change := p.emit(call("change-a-target", p.oneActor(), t.selected))
		if self.in(p) {
			change.with("to", p.current(self.of(p)))
		}
	})

	does(clause, "you (control | gain control of) <party> during that player's next turn", func(p phrase) { // CR 723.1
		p.refuseIf(p.run.offered, "a new subject after “may”")
		player := p.onePlayer(party.of(p))
		p.establish(nil, part{rule: call("control-player", you(), player), until: call("during-next", word("turn"), player)})
	})
}

func notLegendary() *node { return list(call("remove-types", list(word("legendary")))) }

// copySpell has the actor copy a spell or ability.
func (p phrase) copySpell(original *node) *node {
	copied := p.emit(call("copy-spell", original))
	if p.actor.selected != nil && !p.oneActor().is("you") {
		copied.with("by", p.who())
	}
	p.record("copied", thing{}, constant(copied))
	return copied
}

// aimCopy lets the one who has made a copy choose new targets for it (CR 707.10c).
func (p phrase) aimCopy(by *node) {
	copied := p.outcome("copied").objects()
	p.refuseIf(by != nil && by.String() != pick(copied.arg("by") == nil, you(), copied.arg("by")).String(), "new targets that another player chooses")
	copied.flag("new-targets", true)
}
