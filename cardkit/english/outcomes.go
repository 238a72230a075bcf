package english

import "slices"

// What came of an earlier instruction: "put into your hand this way", "each opponent who doesn't".

var whereTo = newCategory[zone]("where-to")

func init() {
	whereTo.means("(into | to) (your | their | its owner's | their owners ' | a player's) hand~ | to hand", hand)
	whereTo.means("(onto | to) the battlefield", battlefield)
	whereTo.means("into exile", exile)

	qualifying.is("(put | returned) <where-to> this way", func(p phrase) qualifier { return qualifier{outcome: p.putInto(whereTo.of(p))} })
	arrived := func(p phrase, e existence, o *outcome) *node {
		p.locate(&e.description, qualifier{outcome: o})
		p.saysThisWay = true
		return e.holds(nil)
	}
	fact.is("<existing> (is | are | was | were) (put | returned) <where-to> this way", func(p phrase) *node {
		return arrived(p, existing.of(p), p.putInto(whereTo.of(p)))
	})
	fact.is("<existing> (is | was) <buried> | <existing> (are | were) (<buried> | <participle> this way)", func(p phrase) *node {
		e := existing.of(p)
		if buried.in(p) {
			return arrived(p, e, buried.of(p))
		}
		o := p.outcome(participle.of(p))
		return arrived(p, e, &o)
	})
	claim.is("[don't | didn't] (put | return | returned) <existing> <where-to> this way", func(p phrase) *node {
		e, o := existing.of(p), p.putInto(whereTo.of(p))
		p.refuseIf(o.actor.String() != p.current(p.subject).String(), "what another player put somewhere this way")
		return negatedIf(p.says("don't", "didn't"), arrived(p, e, o))
	})
	fact.is("<thing> (is | was) (destroyed | put into a graveyard) this way", func(p phrase) *node {
		t, o := p.thing(0, permanents|cards), p.outcome("destroyed")
		p.require(t.referent != nil && t.referent == o.referent && !t.plural, "a reference that describes")
		p.saysThisWay = true
		if p.says("destroyed") {
			return call("exists", o.objects())
		}
		return call("exists", and(call("became", o.objects()), placeOf(graveyard, nil).selector))
	})
	qualifying.is("(that (weren't | wasn't) | not) (cast | put onto the battlefield) [this way]", func(p phrase) qualifier {
		p.require(len(p.outcomesOf(pick(p.says("cast"), "cast", "put"))) > 0, "a reference to nothing that is known")
		p.saysRest = true
		return qualifier{term: or(placeOf(library, nil).selector, inExile())} // where they were revealed or exiled
	})
	qualifying.is("(you | they) <participle> this way", func(p phrase) qualifier {
		o := p.outcome(participle.of(p))
		who := you()
		if p.says("they") {
			who = p.current(p.recall(p.themselves()))
		}
		o = p.doneBy(o, who)
		return qualifier{outcome: &o}
	})
	counted.is("card~ exiled from their hand this way", func(p phrase) *node {
		all := p.outcomesOf("exiled")
		p.refuseIf(len(all) == 0 || slices.ContainsFunc(all[:len(all)-1], func(o outcome) bool { return o.zone == hand || o.zone == elsewhere }), "what was exiled this way")
		return call("count", and(all[len(all)-1].objects(), where(happened(call("moves", it()).with("from", word("hand"))))))
	})
	measure.is("the greatest number of cards a player discarded this way", func(p phrase) *node {
		discarded := p.outcome("discarded").objects()
		return call("greatest", word("player"), call("count", and(discarded, call("owned-by", it()))))
	})
	measure.is("the difference", func(p phrase) *node {
		p.refuseIf(!p.lastCondition.is("<", ">"), "a difference between amounts that weren't compared")
		more, less := p.lastCondition.args[0], p.lastCondition.args[1]
		return pick(p.lastCondition.is(">"), call("-", more, less), call("-", less, more))
	})

	qualifying.is("who (does | do | doesn't | don't | didn't | searches a library this way)", func(p phrase) qualifier {
		agreed := p.outcome("agreed").objects()
		p.refuseIf(p.says("searches") && len(p.outcomesOf("searched")) == 0, "who has searched, after no search")
		if p.says("doesn't", "don't", "didn't") {
			return qualifier{term: and(p.outcome("asked").objects(), not(agreed)), ofPlayers: true}
		}
		return qualifier{term: agreed, ofPlayers: true}
	})
	qualifying.is("who can't", func(p phrase) qualifier { return qualifier{term: p.unable(), ofPlayers: true} })
}

// unable is the players whom the last sentence told to give up one thing, and who had none to give.
func (p phrase) unable() *node {
	const unclear = "who can't follow an instruction"
	effects := list(p.last.effects...).items()
	p.refuseIf(len(effects) != 1 || p.last.open != nil, unclear)
	switch told := effects[0]; {
	case told.is("sacrifice") && told.arg("count").is("1"):
		return and(told.args[0], not(call("controller-of", p.result(told, "sacrificed")())))
	case told.is("discard") && told.args[1].is("1"):
		return and(told.args[0], not(call("owner-of", p.result(told, "discarded")())))
	}
	p.refuse(unclear)
	return nil
}

// putInto is what the one instruction that moves objects to a zone has put there.
func (p phrase) putInto(z zone) *outcome {
	found := slices.DeleteFunc(slices.Clone(p.outcomes), func(o outcome) bool { return o.to != z })
	p.refuseIf(len(found) != 1 || found[0].objects == nil, "what was put somewhere this way")
	o := found[0]
	p.recalled = append(p.recalled, *o.referent)
	all, owner := o.objects, pick(o.sort == permanents && z == hand && whereTo.in(p) && whereTo.each(p)[0].says("your"), you(), nil)
	if o.sort != permanents || z == battlefield {
		o.sort, o.participle = z.holds(), "put"
	}
	o.objects = func() *node { return and(all(), pick(z == battlefield, word("permanent"), placeOf(z, owner).selector)) }
	return &o
}

// doneBy is the part of an outcome that one player acted on. Where each of several did, that is their own.
func (p phrase) doneBy(o outcome, who *node) outcome {
	if o.actor.text() == who.String() {
		return o
	}
	among := o.actor.is("player") || who.among != nil && (pooled(who).String() == o.actor.text() || len(p.outcomesOf("agreed")) > 0)
	p.refuseIf(!among || o.sort != cards && o.participle != "sacrificed", "what another player "+o.participle+" this way")
	all := o.objects
	o.objects = func() *node { return and(all(), call(pick(o.sort == cards, "owned-by", "controlled-by"), who)) }
	return o
}
