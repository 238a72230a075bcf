package english

import "slices"

// What a behaviour can be said of: permanents, and for some also spells, cards and players.

// subjectOf lowers and settles the subjects of a predication, whose first behaviour is given.
func (p phrase) subjectOf(subjects []phrase, first phrase) thing {
	verb, want := first.firstWord(), permanents
	if len(subjects) == 1 && (verb == "deal" || verb == "deals") {
		return subjects[0].sourceOfDamage()
	}
	if first.says("countered") || colors.in(first) || p.static && p.isSpell && !p.granted {
		want |= spells
	}
	if !slices.ContainsFunc(subjects, phrase.refersBack) {
		want |= spells | cards | players
	}
	if len(subjects) > 1 {
		return p.joined(subjects, want)
	}
	t := subjects[0].asThing(want)
	if t.referent == p.self && p.static && (p.isSpell && !p.granted || subjects[0].lastWord() == "spell") {
		p.worksFrom(stack)
		t.kind = p.self.kind
	}
	if t.quantity == some { // "a creature dealt damage this way" is any such creature
		p.require(t.how.group == nil, "a sentence about an earlier instruction")
		p.require(t.sort == permanents, "a verb with the wrong sort of subject")
		p.refuseIf(!t.selected.mentions("happened", "damaged") || !t.single(), "a subject that is to be chosen")
		t.quantity = every
	}
	return p.settle(t)
}

// refersBack reports whether a noun phrase is a pronoun or a demonstrative, whose verb tells what it can mean.
func (p phrase) refersBack() bool {
	return slices.Contains([]string{"it", "they", "them", "that", "those", "the"}, p.firstWord()) ||
		p.firstWord() == "each" && slices.Contains([]string{"them", "those"}, p.text.words[min(p.tree.Start+2, p.tree.End-1)])
}

// suit drops a reading that says of players, spells or cards what only a permanent can do.
func (p phrase) suit(subject thing, parts []part) {
	if subject.sort == permanents || p.says("deal", "deals") || behaviour.each(p)[0].says("deal", "deals") {
		return
	}
	for _, x := range parts {
		fits := x.rule.is("cant") && x.rule.mentions("becomes-target") || subject.sort == spells && x.rule.mentions("countered")
		switch {
		case subject.sort&players != 0:
			fits = fits || x.change.is("gain", "lose", "cant-have") && !slices.ContainsFunc(keywordsOf(x.change), func(k *node) bool {
				return !k.is("hexproof", "hexproof-from", "shroud", "protection")
			})
		case x.change != nil:
			fits = !x.change.is("controller", "boost", "switch-pt")
		}
		p.require(fits, "a verb with the wrong sort of subject")
		p.refuseIf(!p.static && x.change != nil && subject.sort&spells != 0 && !x.change.is("set-colors", "add-colors") && subject.referent != nil && !subject.referent.isTarget,
			"a change to spells that may be cast later")
	}
}

// keywordsOf lists what a change gives or takes.
func keywordsOf(change *node) []*node {
	if change.args[0].is("[") {
		return change.args[0].args
	}
	return change.args
}

func init() {
	does(statement, "the same is true for <things>", func(p phrase) {
		all := p.block.items()
		p.refuseIf(len(all) != 1 || !all[0].is("affect") || all[0].hasMember(), "“the same” as several things")
		all[0].args[0] = or(all[0].args[0], p.objects(spells|cards).selected)
	})
}
