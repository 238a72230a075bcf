package suggest

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// The tricks of this file are about how spells are cast and abilities activated, and what waits on the stack meanwhile.

// raiseCosts leaves room for a reduction that would otherwise be more than the cost.
func (p *planner) raiseCosts() {
	if p.q.hunts > 5*plainPlans {
		p.place(bob, "Sphere of Resistance")
		p.fund(alice, def.ManaCost{Generic: 1})
	}
}

// cycleCard has a card that is no permanent activate an ability, and perhaps deal damage.
func (p *planner) cycleCard() {
	name := "Jund Sojourners"
	if !p.q.focus.speaksOf(def.Creature) {
		name = pick(p.dice, name, "Indatha Crystal", "Drifting Meadow")
	}
	if what := p.shelf.card(name); what != nil {
		who := p.anyone()
		p.put(what, who, def.Hand)
		p.fund(who, def.ManaCost{Generic: 2, Pips: [def.Symbols]int16{def.Red: 1}})
		p.after = append([]beat{{player: who, name: what.name, aim: []label{pick(p.dice, playerLabel(p.anyone()), p.someone())}}}, p.after...)
	}
}

// stackDamage has a spell that deals damage wait on the stack as the card is used.
func (p *planner) stackDamage() {
	name := pick(p.dice, "Shock", "Lightning Helix", "Giant Growth", "Reach Through Mists", "Murder")
	p.lead = append(p.lead, held(p.spell(bob, name, playerLabel(alice)))...)
}

// counterCreature has a creature targeted while it is a spell.
func (p *planner) counterCreature() {
	what := p.propFor(p.hostRole(anyCreature))
	if len(p.q.changed) > 0 {
		what = p.propFor(pick(p.dice, p.q.changed...))
	}
	if casting := held(p.bring(what, pick(p.dice, alice, p.anyone()))); len(casting) > 0 {
		p.after = slices.Concat(casting, p.spell(p.anyone(), "Cancel"), p.after)
	}
}

// held has what some beats put on the stack stay there.
func held(beats []beat) []beat {
	for i := range beats {
		beats[i].hold = true
	}
	return beats
}

// stackTrigger has a triggered ability wait on the stack as the card is used.
func (p *planner) stackTrigger() {
	p.place(p.anyone(), "Angel's Feather")
	p.lead = append(p.lead, held(p.spell(alice, "Raise the Alarm"))...)
}

// stackAnother has a second spell wait on the stack, below the one that the card is aimed at.
func (p *planner) stackAnother() {
	at := slices.IndexFunc(p.q.focus.roles, func(r *role) bool { return r.zone == def.Stack })
	if at < 0 {
		return
	}
	what := p.propFor(p.q.focus.roles[at])
	who := p.anyone()
	if !what.is(def.Instant) {
		p.place(who, flashGiver)
	}
	p.lead = append(p.lead, held(p.bring(what, who))...)
}

// useInOtherTurn has the card cast in Bob's turn, perhaps after he has attacked.
func (p *planner) useInOtherTurn() {
	if p.face().Types&def.Instant == 0 {
		p.place(alice, flashGiver)
	}
	p.active, p.lead = bob, p.advance(bob, def.StepPrecombatMain)
	if p.q.focus.has(def.OpAttacks) {
		p.lead = p.combat(bob, "", "", 0)
	}
}

// arriveUncast has the card put onto the battlefield by an effect.
func (p *planner) arriveUncast() {
	c := p.find(p.subject)
	if c == nil || c.zone != def.Hand || p.face().Types&def.PermanentTypes == 0 {
		return
	}
	c.zone = def.Graveyard
	p.subject, p.opening = c.label, nil
	p.use = p.spell(alice, "Obzedat's Aid", p.subject)
}

// castOtherwise has a spell cast from a graveyard or from exile, or by a player who doesn't own it, or copied.
func (p *planner) castOtherwise() {
	who := p.side(p.q.focus.ability)
	fromZone := func(name string, owner engine.Player, zone def.Zone) label {
		if what := p.shelf.card(name); what != nil {
			p.put(what, owner, zone)
		}
		return label{name, owner, zone}
	}
	var beats []beat
	switch p.IntN(4) {
	case 0:
		p.fund(who, def.ManaCost{Generic: 2, Pips: [def.Symbols]int16{def.Blue: 1}})
		beats = []beat{{player: who, name: fromZone("Think Twice", who, def.Graveyard).name, cast: true}}
	case 1:
		p.fund(who, def.ManaCost{Generic: 2, Pips: [def.Symbols]int16{def.Blue: 2}})
		beats = []beat{{player: who, name: fromZone("Misthollow Griffin", who, def.Exile).name, cast: true}}
	case 2:
		beats = p.spell(who, "Memory Plunder", fromZone("Sacred Nectar", p.otherThan(who), def.Graveyard))
	default:
		beats = p.copySpell(p.shelf.card(pick(p.dice, "Sacred Nectar", "Angel's Mercy")), who)
	}
	p.after = slices.Concat(beats, p.after)
}

// copyFittingSpell has a spell that the ability speaks of copied.
func (p *planner) copyFittingSpell() {
	at := slices.IndexFunc(p.q.focus.roles, func(r *role) bool { return r.zone == def.Stack })
	if at < 0 {
		return
	}
	beats := append(held(p.copySpell(p.propFor(p.q.focus.roles[at]), alice)), beat{kind: resolveTopBeat, hold: true})
	if p.after = slices.Concat(beats, p.after); len(p.use) > 0 {
		p.after = slices.Insert(p.after, 0, beat{kind: settleBeat})
	}
}

// letBobTry gives Bob the means to play what Alice may.
func (p *planner) letBobTry() {
	p.mirror(alice, bob)
	p.place(bob, flashGiver)
}

const flashGiver = "Vedalken Orrery"

// giveFlash lets a player cast anything in another's turn.
func (p *planner) giveFlash() {
	if p.q.hunts > worldlessPlans {
		p.place(p.anyone(), flashGiver)
	}
}

// bounceSpell has the last spell that is cast leave the stack for a hand.
func (p *planner) bounceSpell() {
	for at, b := range slices.Backward(p.after) {
		if b.kind == useBeat {
			b.hold = true
			p.after = slices.Concat(p.after[:at], []beat{b}, p.spell(bob, "Unsubstantiate"), p.after[at+1:])
			return
		}
	}
}

// castAllRound has each player cast a few spells in one turn, and goes on to the next.
func (p *planner) castAllRound() {
	var beats []beat
	for who := range p.seats() {
		for range p.IntN(3) {
			beats = append(beats, p.spell(who, "Reach Through Mists")...)
		}
	}
	p.lead, p.after = nil, slices.Concat(beats, p.advance(bob, def.StepUpkeep))
}

// stackAbility has an ability wait on the stack as the card is used.
func (p *planner) stackAbility() {
	p.lead = append(p.lead, held(p.ping(p.anyone(), pick(p.dice, p.someone(), playerLabel(p.anyone()))))...)
}

// activateLookalike has an ability used whose source is like the spells that cost more or less.
func (p *planner) activateLookalike() {
	if len(p.q.changed) == 0 {
		return
	}
	selector := pick(p.dice, p.q.changed...).selector
	found := p.shelf.find(selector, 1, func(what *prop) bool {
		return !what.token && what.fit(selector) != misfit && what.activationCost().Generic > 0
	})
	if len(found) > 0 {
		zone := def.Battlefield
		if !found[0].canBeIn(zone) { // it has cycling
			zone = def.Hand
		}
		l := p.put(found[0], p.side(selector), zone).label
		p.creature(l.player)
		cost := found[0].activationCost()
		if p.q.focus.has(def.OpAddMana, def.OpAddAnyColor) { // the card's own mana makes up the rest
			cost.Generic--
		}
		p.fund(l.player, cost)
		p.after = append([]beat{{player: l.player, name: l.name}}, p.after...)
	}
}

// activationCost is the mana for a prop's first activated ability.
func (p *prop) activationCost() (cost def.ManaCost) {
	for _, printed := range p.face.Abilities {
		for _, n := range def.Expanded(printed) {
			if n.Op == def.OpActivated {
				return n.Arg(def.RoleCost).Args[0].Mana
			}
		}
	}
	return cost
}

// castAnothersCard has the spell that the card is aimed at cast by a player who doesn't own it.
func (p *planner) castAnothersCard() {
	if at := slices.IndexFunc(p.q.focus.roles, func(r *role) bool { return r.zone == def.Stack }); at >= 0 {
		spell := p.put(p.propFor(p.q.focus.roles[at]), alice, def.Graveyard).label
		p.lead = append(p.spell(bob, "Memory Plunder", spell), beat{kind: resolveTopBeat, hold: true})
		p.lead[0].hold = true
	}
}
