package english

// What players do to spells.

func init() {
	does(deed, "counter <thing>", func(p phrase) {
		t := p.object(0, spells)
		p.emit(call("counter", t.selected))
		p.moved(t.referent, graveyard, nil)
		p.record("countered", t, constant(t.selected))
	})
	does(deed, "choose new targets for <thing>", func(p phrase) {
		p.emit(call("choose-new-targets", p.oneActor(), p.object(0, spells).selected))
	})
}
