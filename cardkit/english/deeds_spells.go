package english

// What players do to spells.

func init() {
	does(deed, "counter <thing>", func(p phrase) {
		t := p.object(0, spells)
		p.emit(call("counter", t.selected))
		p.moved(t.referent, graveyard, nil)
		p.record("countered", t, constant(t.selected))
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
}
