package english

import "slices"

// What "other" and "another" differ from.

func init() {
	nounPhrase.is("the other <type>", func(p phrase) thing { // of the two parties to an event
		t := typeName.of(p)
		found := p.candidates(func(r *referent) bool { return !r.isSelf && r != p.host && !r.plural && r.isA(t.name) })
		p.require(t.singular && len(found) == 1 && len(p.referents) > 1, "“the other” of no two")
		return p.recall(found[0])
	})
}

// otherPlayers is the selector for "other" before "player" or "opponent": they are not the one who has been mentioned, or else not you.
func (p phrase) otherPlayers() *node {
	found := p.candidates(func(r *referent) bool { return r.sort == players })
	if len(found) == 0 {
		return not(you())
	}
	p.refuseIf(len(found) > 1 || !found[0].now().is("that-player"), "“other” that has two candidates")
	return not(found[0].now())
}

// otherThan is the selector for "other" in a description of objects.
func (p phrase) otherThan(d description, target bool) *node {
	if made := p.outcomesOf("created"); len(made) == 1 && d.isA("token") && made[0].objects != nil && made[0].sentence < p.sentences { // "then exile all other tokens"
		return not(made[0].objects())
	}
	if d.group != nil && d.group.drawnOn {
		spent := p.spentOf(d.group)
		p.refuseIf(len(spent) > 1 && len(p.outcomesOf("chosen")) > 0, "“other” that has two candidates")
		return not(or(append([]*node{word("this")}, spent...)...))
	}
	self, linked := p.self, d.place.mentions("@exiled")
	canBeSelf := !linked && (self.sort&d.sort != 0 || self.was != nil && self.wasIn.holds() == d.sort || d.sort == cards && (!p.isSpell || self.zone == graveyard))
	found := p.candidates(func(r *referent) bool {
		like := !slices.ContainsFunc(d.nouns, func(noun string) bool { return isCardType(noun) && !r.mayBe(noun) })
		left := r.was != nil && r.wasIn.holds() == d.sort && (r.isTarget || d.sort == cards)
		return !r.isSelf && (r.sort&d.sort != 0 || left) && like && (!r.plural || r.isTarget || !canBeSelf || left || p.wasChosen(r))
	})
	if at := slices.IndexFunc(found, p.wasChosen); at >= 0 && !target && len(p.outcomesOf("chosen")) == 1 {
		found = found[at : at+1]
	}
	subtype := slices.IndexFunc(d.nouns, isSubtype)
	if subtype >= 0 && self.isA(d.nouns[subtype]) && canBeSelf && !target { // "another Ox", said by an Ox
		found = slices.DeleteFunc(found, func(r *referent) bool { return r.isTarget && !r.isA(d.nouns[subtype]) })
	}
	if len(found) == 0 || target && d.sort == cards && p.from == graveyard && self.was == nil && !found[0].isTarget {
		worn := !p.granted && (self.isA("Aura") || self.isA("Equipment")) && d.isA("creature")
		if d.sort == spells && !p.isSpell && self.zone == battlefield {
			return and(word("other"), not(call("former", word("this"))))
		}
		p.refuseIf(!canBeSelf && d.sort != sources || worn, "“other” with nothing to differ from")
		return word("other")
	}
	var others []*node
	for _, r := range found {
		plain := r.clause > p.clause && self.clause <= p.clause || target && r.isTarget || !canBeSelf || r.plural && p.wasChosen(r) || d.isA("creature") && !self.mayBe("creature") ||
			d.sort == cards && self.zone == battlefield || subtype >= 0 && r.isA(d.nouns[subtype]) && !self.isA(d.nouns[subtype]) && self.clause == 0
		known := r.now
		if r.was != nil && (target && r.isTarget || r.zone != d.zone) {
			known = r.was
			p.refuseIf(r.earlier != nil && r.earlier.was != nil, "“other” after an object has moved")
		}
		p.refuseIf(!plain || known == nil || r.isA("hand") || len(found) > 1 && (!target || !r.isTarget), "“other” that has two candidates")
		others = append(others, not(known()))
	}
	return and(others...)
}

func (p phrase) wasChosen(r *referent) bool {
	return slices.ContainsFunc(p.outcomesOf("chosen"), func(o outcome) bool {
		return o.referent == r || o.referent != nil && r.called == o.referent.called && r.plural
	})
}
