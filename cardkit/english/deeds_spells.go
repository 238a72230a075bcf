package english

import "slices"

// What players do to spells.

func init() {
	does(deed, "counter <thing>", func(p phrase) {
		t := p.object(0, spells)
		p.emit(call("counter", t.selected))
		p.moved(t.referent, graveyard, nil)
		p.record("countered", t, constant(t.selected))
	})
	does(saying, "if that spell is countered this way , exile it instead of putting it into its owner's graveyard", func(p phrase) {
		spell := p.outcome("countered").objects()
		p.refuseIf(len(p.last.effects) == 0, "what was countered this way")
		reroute := call("lasting", word("this-resolution")).with("do", list(call("reroute", call("countered", spell), word("exile"))))
		p.last.block.args = slices.Insert(p.last.block.args, slices.Index(p.last.block.args, p.last.effects[0]), reroute)
	})
	does(deed, "copy <thing> [, except [that] the copy is <color>]", func(p phrase) {
		t := p.object(0, spells)
		p.refuseIf(t.plural || !p.who().is("you"), "a copy of several spells, or by another player")
		copied := p.emit(call("copy-spell", t.selected))
		if color.in(p) {
			copied.with("except", list(call("set-colors", word(color.of(p)))))
		}
		p.record("copied", thing{}, constant(copied))
	})
	does(saying, "you may choose new targets for the copy", func(p phrase) {
		p.outcome("copied").objects().flag("new-targets", true)
		p.now = p.last
	})
	does(deed, "choose new targets for <thing>", func(p phrase) {
		p.emit(call("choose-new-targets", p.oneActor(), p.object(0, spells).selected))
	})
	does(deed, "cast <thing> [without paying its mana cost]", func(p phrase) {
		p.casting = true
		t := p.thing(0, cards|spells)
		p.casting = false
		p.require(p.fronted == nil && (t.referent != p.self || t.zone != stack), "a permission that is read as an instruction")
		p.refuseIf(t.how.stale || t.plural || t.random || t.quantity == every && !t.selected.is("top") || t.zone == stack, "a cast of several cards, or of a spell in no zone")
		p.refuseIf(!p.run.offered, "a cast that is not offered now")
		among, fits := p.current(t), t.how.qualities()
		if t.sort == spells { // it is judged as the spell that it would be (CR 601.3e)
			among = t.how.place
		}
		cast := p.emit(call("cast", p.oneActor(), among).flag("free", p.says("without")))
		if fits != nil {
			cast.with("if", call("is", it(), fits))
		}
		if group := t.how.group; group != nil {
			group.drawnOn = true // a card that is cast leaves the group by itself
		}
		p.mention(&referent{kind: kind{sort: spells, zone: stack}, now: p.result(cast, "spell")})
	})
}
