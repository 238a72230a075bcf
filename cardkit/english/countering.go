package english

import "slices"

// Where a spell goes that is countered.

func init() {
	const instead = " instead of [putting it] into (its owner's | that player's) graveyard"
	does(saying, "if (that | the) spell is countered this way , (exile it [with <count> <counter> counters on it] | put (it | that card) <destination>)"+instead+" [, then <clauses>]",
		func(p phrase) {
			o, to := p.outcome("countered"), destination{zone: exile}
			if whither.in(p) {
				to = whither.of(p)
			}
			p.refuseIf(len(p.last.effects) == 0 || to.zone == battlefield || to.beneath != nil, "what was countered this way")
			spell := o.objects()
			reroute := call("lasting", word("this-resolution")).with("do", list(call("reroute", call("countered", spell), word(string(to.zone)))))
			p.last.block.args = slices.Insert(p.last.block.args, slices.Index(p.last.block.args, p.last.effects[0]), reroute)

			card, inside := and(call("became", spell), placeOf(to.zone, nil).selector), p.last.block
			p.last.open, o.referent.zone, o.referent.now = nil, to.zone, constant(card)
			p.mention(o.referent)
			bottom := list(call("move", card, word("library")).flag("bottom", true))
			switch {
			case counter.in(p):
				inside.args = append(inside.args, call("put-counters", count.of(p), counter.of(p), card))
			case to.or != nil:
				inside.args = append(inside.args, call("if", call("exists", card)).with("do", list(oneOfThese(you(), list(call("move", card, word("library"))), bottom))))
			case to.bottom:
				inside.args = append(inside.args, bottom.args...)
			}
			p.clause++
			clauses.of(p)
		})
}
