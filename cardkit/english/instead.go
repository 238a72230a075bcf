package english

import "slices"

// A sentence that, on a condition, takes the place of the one before it (CR 614.15).

func init() {
	does(saying, "if <condition> , <body> instead of <numeral>", func(p phrase) {
		picks := func(block *node) (found *node) {
			block.contains(func(n *node) bool {
				found = pick(found == nil && n.is("choose", "search"), n, found)
				return false
			})
			return found
		}
		old, holds, known, outcomes := picks(list(p.targets, p.block)), condition.of(p), len(p.referents), len(p.outcomes)
		p.clause++
		fresh := picks(p.into(list(), func() { body.of(p) }))
		p.refuseIf(old == nil || fresh == nil || old.head != fresh.head || old.args[2].String() != fresh.args[2].String() || len(fresh.args) != 4, "“instead” of another number")
		label, usual := fresh.args[3].head, integer(numeral.of(p))
		stated := len(old.args) == 4 && old.args[3].head == label && old.args[3].args[0].is(usual.head)
		p.refuseIf(!stated && (len(old.args) != 3 || !usual.is("1") || label != "count:"), "“instead” of another number")
		old.args = append(old.args[:3], call(label, call("either", holds, fresh.args[3].args[0], usual)))
		p.referents, p.outcomes, p.now = p.referents[:known], p.outcomes[:outcomes], said{}
	})
}

// instead lowers such a sentence.
func (p phrase) instead(lower func() (holds *node)) {
	last := p.last
	effects := list(last.effects...).items()
	whole := len(effects) == 1 && (effects[0].is("unless") || last.open != nil && last.open.owner == effects[0] && (last.open.trailing || last.open.how == onChoice))
	if whole {
		last.open = nil
	}
	p.refuseIf(last.open != nil && last.open.body != last.block || len(effects) == 0, "“instead” of a sentence with a choice or condition")
	usual, known, outcomes := p.broughtUp(p.lastFirstClause), len(p.referents), len(p.outcomes)
	var asItWas referent
	if len(usual) == 1 {
		asItWas = *usual[0]
	}
	p.undoMoves(p.sentences - 1)
	choice := call("if", nothing())
	p.replacing, p.last.open = true, last.open
	p.branch(inPlace, choice, "do", func() { choice.args[0] = lower() })
	p.replacing = false
	p.now.open.sentence--
	old, fresh := actsOf(list(last.effects...)), actsOf(choice.arg("do"))
	covers := !slices.ContainsFunc(old, func(act string) bool { return !slices.Contains(fresh, act) }) && len(fresh) >= len(old)
	p.refuseIf(p.targeted && (!p.ability.is("spell") || !asksWhatWasPaid(choice.args[0])) || len(old) > 1 && !covers, "“instead” of part of a sentence")
	p.refuseIf(len(old) == 0 || old[0] == "may" && !slices.Equal(old, fresh), "“instead” of a sentence with a choice or condition")
	p.refuseIf(last.open != nil && !p.endsItsPart(), "a sentence after “instead” under a condition")

	if p.untimed && list(last.effects...).contains(func(n *node) bool { return n.is("lasting") && !n.args[0].is("forever", "this-resolution") }) {
		other := choice.arg("do").items() // the duration is said once for both
		p.refuseIf(len(effects) != 1 || len(other) != 1 || !effects[0].is("lasting") || !slices.Equal(old, fresh), "a duration that may or may not hold for a sentence with “instead”")
		other[0].args[0] = effects[0].args[0]
	}

	// What is kept of the objects of the old sentence may serve the new one too.
	kept := slices.IndexFunc(last.effects, func(n *node) bool { return n.head != "" && !n.is("remember") })
	at := slices.Index(last.block.args, last.effects[kept])
	last.block.args = slices.Replace(last.block.args, at, at+len(last.effects)-kept, choice.with("else", list(last.effects[kept:]...)))
	if other := p.broughtUp(p.firstClause); len(usual) == 1 && len(other) == 1 && slices.Equal(old, fresh) && len(p.referents) == known+1 && !p.endsItsPart() {
		*usual[0] = asItWas
		p.unite(usual[0], other[0], outcomes)
	}
}

// broughtUp lists the objects, other than targets, that have been introduced since a clause.
func (c *context) broughtUp(since int) []*referent {
	return c.candidates(func(r *referent) bool {
		return r.introduced > since && !r.isTarget && !r.isSelf && r.sort != players && r.now != nil
	})
}

// unite makes one referent of what a sentence and the one in its place have each brought up, for the sentences after both.
func (p phrase) unite(usual, other *referent, outcomes int) {
	if usual.sort != other.sort || usual.zone != other.zone || !usual.now().isVariable() || !other.now().isVariable() {
		return
	}
	*other.now() = *usual.now()
	usual.nouns, usual.plural = usual.or(other.kind).nouns, usual.plural || other.plural
	p.referents, p.outcomes, p.now.open = slices.DeleteFunc(p.referents, func(r *referent) bool { return r == other }), p.outcomes[:outcomes], nil
	p.mention(usual)
}

// actsOf lists what a block does.
func actsOf(block *node) (acts []string) {
	for _, n := range block.items() {
		switch {
		case n.is("choose", "remember", "let"), n.is("lasting") && n.args[0].is("this-resolution"):
		case n.is("lasting", "affect", "together"):
			acts = append(acts, actsOf(n.arg("do"))...)
		case n.is("discard-cards"):
			acts = append(acts, "discard")
		default:
			acts = append(acts, n.head)
		}
	}
	return acts
}
