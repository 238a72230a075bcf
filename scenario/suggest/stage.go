package suggest

import (
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// stage fills an ability's roles, each with these odds, and plans what it waits for and what would show its effects.
func (p *planner) stage(r *reading, odds int) {
	roles := r.roles
	if r == p.q.focus || r == p.q.own {
		roles = slices.Concat(roles, slices.DeleteFunc(slices.Clone(p.q.changed), func(c *role) bool { return slices.Contains(r.roles, c) || p.odds(50) }))
	}
	for _, part := range roles {
		if p.odds(odds) && (!part.inEvent() || part.zone != def.Stack && part.zone != def.Entering && p.odds(40)) {
			p.fill(part, r)
		}
	}
	p.provide(r)
	for _, event := range r.events {
		times := 1
		if r.has(def.OpTimes, def.OpTotal) || p.odds(20) {
			times = pick(p.dice, 1, 2, 2, 3)
		}
		for range times {
			if p.odds(odds) {
				p.schedule(p.provoke(event, r), r)
			}
		}
	}
	p.timeUse(r)
	p.followUp(r)
}

// timeUse has the card used at a moment that its ability speaks of.
func (p *planner) timeUse(r *reading) {
	at := slices.IndexFunc(r.nodes, func(n *def.Node) bool { return n.Op == def.OpDuring })
	if at < 0 || len(p.use) == 0 || p.odds(30) {
		return
	}
	who := p.side(r.nodes[at].Arg(def.RoleWho))
	switch steps := def.Steps(r.nodes[at].Arg(def.RoleWord).N); {
	case steps == 1<<def.StepEndOfCombat:
		beats := p.combat(who, "", "", 30)
		p.lead = slices.Concat(beats[:len(beats)-1], p.advance(who, def.StepEndOfCombat))
	case steps&^def.CombatPhase == 0:
		if !slices.ContainsFunc(p.lead, func(b beat) bool { return b.kind == attackBeat }) {
			p.amidCombat(!steps.Has(def.StepDeclareAttackers))
		}
	default:
		p.lead = append(p.reach(who, steps), p.lead...)
	}
}

// schedule puts beats after the card's use or, where the ability may look back at them, before it.
func (p *planner) schedule(beats []beat, r *reading) {
	if r.has(def.OpHappened, def.OpTimes, def.OpTotal) && p.odds(65) || p.odds(10) {
		p.lead = slices.Concat(beats, p.lead)
	} else {
		p.after = append(p.after, beats...)
	}
}

// fill gives each player, more or less, some props for a role.
func (p *planner) fill(part *role, r *reading) {
	if part.zone == def.Stack || part.zone == def.Entering {
		p.fillStack(part, r)
		return
	}
	if !slices.Contains(placedZones[:], part.zone) {
		return
	}
	counted := def.Specs[part.owner.Op].Kind&def.KindAmount != 0 || part.zone == def.Library || part.zone == def.Hand ||
		part.owner.Arg(def.RoleAmount) != nil && part.owner.Op != def.OpDamage || part.owner.Arg(def.RoleSecond) != nil
	for who := range p.seats() {
		n := pick(p.dice, 0, 1, 1, 1, 2, 2)
		if counted && p.odds(75) {
			n = p.amount(r) + pick(p.dice, 0, 0, 1)
		}
		for range n {
			what := p.propFor(part)
			p.dress(p.put(what, who, p.zoneFor(part, r)), what, r)
		}
	}
	if mentions(part.selector, def.OpAttacking, def.OpBlocking, def.OpBlocked, def.OpUnblocked) && !part.inEvent() {
		p.amidCombat(mentions(part.selector, def.OpBlocking, def.OpBlocked, def.OpUnblocked))
	}
}

// zoneFor is a role's zone or, now and then, the library from which the ability could bring a card there.
func (p *planner) zoneFor(part *role, r *reading) def.Zone {
	if (part.zone == def.Hand && r.has(def.OpDraw) || part.zone == def.Graveyard && r.has(def.OpMill, def.OpSurveil)) && p.odds(p.wild+10) {
		return def.Library
	}
	return part.zone
}

// fillStack has props cast: just before the card is used, if it could target them, and otherwise afterwards.
func (p *planner) fillStack(part *role, r *reading) {
	for range pick(p.dice, 1, 1, 2) {
		casting := p.bringFor(part, p.side(part.selector))
		if part.owner.Op == def.OpTarget && len(casting) > 0 {
			casting[0].hold = true
			p.lead = append(p.lead, casting...)
		} else {
			p.schedule(casting, r)
		}
	}
}

// bringFor is bring with a prop for a role, which is cast with its keyword if the role asks for that.
func (p *planner) bringFor(part *role, who engine.Player) []beat {
	what := p.propFor(part)
	beats := p.bring(what, who)
	if len(beats) > 0 && mentions(part.selector, def.OpPaid) && p.odds(80) {
		beats[0].otherWay = true
		for _, r := range readCard(&def.Card{Faces: []def.Face{*what.face}}) {
			for _, cost := range r.costs {
				p.fund(who, cost)
			}
		}
	}
	return beats
}

// bring plans that a player casts or plays a prop, or has a token made.
func (p *planner) bring(what *prop, who engine.Player) []beat {
	if what.token {
		if what = p.shelf.card(what.maker); what == nil {
			return nil
		}
	}
	p.put(what, who, def.Hand)
	p.fund(who, what.face.Cost)
	if !what.is(def.PermanentTypes) || hostOf(what.face) != nil {
		if slices.ContainsFunc(what.face.Abilities, func(n *def.Node) bool { return mentions(n, def.OpType) }) {
			p.creature(p.anyone())
		}
	}
	var aim []label
	if p.odds(60) {
		aim = []label{pick(p.dice, p.subject, p.subject, p.host)}
	}
	return []beat{{player: who, name: what.name, cast: true, aim: aim}}
}

// spell plans that a player casts a well-known spell at something.
func (p *planner) spell(who engine.Player, name string, aim ...label) []beat {
	what := p.shelf.card(name)
	if what == nil {
		return nil
	}
	p.put(what, who, def.Hand)
	p.fund(who, what.face.Cost)
	return []beat{{player: who, name: name, cast: true, aim: aim}}
}

// spellFor is spell with a value for X.
func (p *planner) spellFor(x int, who engine.Player, name string, aim label) []beat {
	what := p.shelf.card(name)
	if what == nil {
		return nil
	}
	cost := what.face.Cost
	cost.X, cost.Generic = 0, cost.Generic+int32(x)
	p.put(what, who, def.Hand)
	p.fund(who, cost)
	return []beat{{player: who, name: name, cast: true, aim: []label{aim}, x: int32(x)}}
}

func playerLabel(who engine.Player) label { return label{player: who, zone: def.Battlefield} }

// creature adds some creature for a player.
func (p *planner) creature(who engine.Player) label {
	what := p.propFor(p.hostRole(anyCreature))
	l := label{what.name, who, def.Battlefield}
	if p.find(l) == nil {
		p.put(what, who, def.Battlefield)
		p.extras = append(p.extras, l)
	}
	return l
}

// provide adds what an ability reads of the players and the game.
func (p *planner) provide(r *reading) {
	for who := range p.seats() {
		if r.has(def.OpLife, def.OpSetLife, def.OpExchangeLife) && p.odds(60) {
			p.fact(who, "has %d life", pick(p.dice, max(p.amount(r), 1), max(p.near(r), 1), 20+p.amount(r), 19+p.IntN(3), 9+p.IntN(3)))
		}
		if r.countsLibrary() && p.odds(35) {
			p.fact(who, "has %d cards in library", p.amount(r))
		}
		if r.has(def.OpLifeFloor) && p.odds(80) {
			p.fact(who, "has %d life", p.amount(r)+1)
		}
		if (r.has(def.OpCostEnergy) || slices.Contains(r.counters, "energy")) && p.odds(70) {
			p.fact(who, "has %d energy", p.amount(r)+p.IntN(3))
		}
		for _, kind := range [...]string{"poison", "experience", "rad"} {
			if slices.Contains(r.counters, kind) && p.odds(60) {
				p.fact(who, "has %d "+kind+" counters", min(p.amount(r), 9))
			}
		}
		if r.has(def.OpHandSize) && p.odds(70) {
			p.fact(who, "has %d cards in hand", 6+p.IntN(5))
		}
		if r.has(def.OpUnless, def.OpMayPay, def.OpPayAny, def.OpAttackCost, def.OpBlockCost, def.OpCostsMore, def.OpCostGeneric) && p.odds(70) {
			for _, cost := range r.costs {
				p.fund(who, cost)
			}
			p.fund(who, def.ManaCost{Generic: int32(p.IntN(4))})
		}
	}
	if len(r.from) > 0 || r.isPrototype() || r.has(def.OpOptionalCost, def.OpSpellAbility) {
		p.fundAbility(r)
	}
	if r.has(def.OpPaid, def.OpTimesPaid) {
		for _, other := range p.readings {
			p.fundAbility(other)
		}
	}
	if r.has(def.OpMayPlay) && p.odds(30) { // to see who else may, and when
		p.fund(bob, def.ManaCost{Pips: [def.Symbols]int16{def.Green: 2, def.Red: 2, def.White: 1}})
	}
	p.provideKin(r)
	p.provideChance(r)
	p.provideDesignations(r)
}

func (p *planner) fact(who engine.Player, format string, n int) {
	p.facts = append(p.facts, players[who]+" "+fmt.Sprintf(format, n))
}

// countsLibrary reports whether it may matter that a library is short.
func (r *reading) countsLibrary() bool {
	counts := func(part *role) bool {
		return part.zone == def.Library && (part.owner.Op == def.OpExists || part.owner.Op == def.OpCount)
	}
	return slices.ContainsFunc(r.roles, counts)
}

// provideKin adds the permanents that a party or a devotion is made of.
func (p *planner) provideKin(r *reading) {
	for _, n := range r.nodes {
		var kin []*prop
		switch n.Op {
		case def.OpPartySize:
			kin = []*prop{p.shelf.card("Woodland Changeling")}
		case def.OpDevotion:
			color := pick(p.dice, n.Arg(def.RoleItems).Args...)
			kin = p.shelf.find(color, 1, func(what *prop) bool { return what.is(def.Creature) && !what.token && what.fit(color) == fits })
		}
		for who := range p.seats() {
			if len(kin) == 0 || kin[0] == nil || p.odds(35) {
				continue
			}
			for range p.amount(r) - p.IntN(3) {
				p.put(kin[0], who, def.Battlefield)
			}
		}
	}
}

// provideChance fixes coins and dice, since nobody could say what comes of them otherwise.
func (p *planner) provideChance(r *reading) {
	for _, n := range r.nodes {
		if n.Op == def.OpFlipCoin {
			p.facts = append(p.facts, "the next coin flip is "+pick(p.dice, "won", "lost"))
		}
		if n.Op == def.OpRollDie {
			p.facts = append(p.facts, fmt.Sprintf("the next die roll is %d", max(pick(p.dice, p.amount(r), 1+p.IntN(6)), 1)))
		}
	}
}

var commanders = []string{"Isamaru, Hound of Konda", "Jasmine Boreal", "Ajani Goldmane"}

func (p *planner) provideDesignations(r *reading) {
	for _, n := range r.nodes {
		switch d := def.Designation(n.N); {
		case n.Op == def.OpIsDay || n.Op == def.OpIsNight || n.Op == def.OpDayChanges:
			p.facts = append(p.facts, "it is "+pick(p.dice, "day", "night"))
		case n.Op != def.OpDesignation || p.odds(35):
		case d == def.DungeonsCompleted:
			p.fact(p.anyone(), "has completed %d dungeon", 1)
		case d == def.RingBearer:
			p.lead = append(p.lead, p.spell(alice, doers[def.DeedRingTempts])...)
		case d == def.Speed:
			p.facts = append(p.facts, fmt.Sprintf("%s's speed is %d", players[pick(p.dice, alice, alice, bob)], pick(p.dice, 2, 3, 4, 4)))
		case designationWords[d][1] != "":
			p.facts = append(p.facts, players[p.anyone()]+" "+designationWords[d][1])
		}
	}
	inIdentity := slices.ContainsFunc(r.nodes, func(n *def.Node) bool { return n.Flags&def.FlagCommanderIdentity != 0 })
	if (r.has(def.OpCommander) || inIdentity) && len(p.opens) == 0 {
		p.opens = append(p.opens, "it is a Commander game")
		for who := range p.seats() {
			if leader := p.shelf.card(early(p.dice, commanders)); leader != nil && p.odds(70) {
				c := p.put(leader, who, pick(p.dice, def.Battlefield, def.Battlefield, def.Command))
				c.traits = append(c.traits, "is "+players[who]+"'s commander")
				p.extras = append(p.extras, c.label)
			}
		}
	}
}

// combat plans an attack by a player, perhaps a block, and the damage. The attacker and the blocker may be "".
func (p *planner) combat(who engine.Player, attacker, blocker string, blockOdds int) []beat {
	if attacker == "" || p.odds(30) {
		p.creature(who)
	}
	beats := []beat{{kind: attackBeat, player: who, name: attacker}}
	for other := range p.seats() {
		if other != who && (blocker == "" || p.odds(30)) && p.odds(max(blockOdds, 50)) {
			p.creature(other)
		}
	}
	if p.odds(blockOdds) {
		beats = append(beats, beat{kind: blockBeat, name: blocker, aim: []label{{attacker, who, def.Battlefield}}})
	}
	return append(beats, beat{kind: endCombatBeat})
}

// amidCombat has the card used during a combat.
func (p *planner) amidCombat(blocked bool) {
	odds := 25
	if blocked {
		odds = 85
	}
	beats := p.combat(p.anyone(), "", "", odds)
	p.lead, p.after = append(p.lead, beats[:len(beats)-1]...), append(beats[len(beats)-1:], p.after...)
}

// someone is a permanent that the plan has already given a part.
func (p *planner) someone() label {
	list := []label{{p.face().Name, alice, def.Battlefield}}
	if p.face().Types&def.PermanentTypes == 0 {
		list = nil
	}
	for _, l := range append(p.extras, p.host, p.host) {
		if l.zone == def.Battlefield {
			list = append(list, l)
		}
	}
	if len(list) == 0 {
		return p.creature(p.anyone())
	}
	return pick(p.dice, list...)
}

func (p *planner) advance(who engine.Player, step def.Step) []beat {
	return []beat{{kind: advanceBeat, player: who, step: step}}
}

// combatOps is the nodes that show only when creatures attack or block.
var combatOps = []def.Op{def.OpCantAttack, def.OpCantAttackAlone, def.OpAttacksOnlyAlone, def.OpAttackLimit, def.OpBlockLimit, def.OpMustAttack, def.OpIgnoreDefender, def.OpAttackAsHasty, def.OpAttackCost,
	def.OpAsAttacks, def.OpCantBlock, def.OpCantBeBlocked, def.OpMustBlock, def.OpExtraBlocks, def.OpBlockCost, def.OpCantBlockAlone,
	def.OpBlockerCount, def.OpMustBeBlocked, def.OpAssignsToughness, def.OpAssignsAsUnblocked, def.OpPoisons, def.OpThisCombat, def.OpExtraSteps,
	def.OpDefendingPlayer, def.OpLandwalk, def.OpRemoveFromCombat}

// followUp plans what would show the effects of an ability that don't show by themselves.
func (p *planner) followUp(r *reading) {
	then := func(so bool, odds int, beats func() []beat) {
		if so && p.odds(odds) {
			p.after = append(p.after, beats()...)
		}
	}
	fight := func() []beat {
		if l := p.someone(); p.odds(60) {
			return p.combat(l.player, l.name, "", 70)
		}
		return p.combat(p.anyone(), "", "", 70)
	}
	anything := func() []beat { return []beat{{player: pick(p.dice, alice, alice, p.anyone())}} }
	then(r.has(combatOps...), 80, fight)
	then(r.has(def.OpLifeFloor), 90, func() []beat { return p.spell(p.anyone(), "Lava Axe", playerLabel(p.anyone())) })
	then(r.has(def.OpTargetsAsThough), 80, func() []beat { return p.spell(p.anyone(), "Shock", p.someone()) })
	then(r.has(def.OpRegenerate), 80, func() []beat { return p.spell(p.anyone(), "Murder") })
	then(r.has(def.OpProtection, def.OpHexproofFrom), 60, func() []beat { return p.spell(bob, pick(p.dice, "Shock", "Murder", "Giant Growth", "Boomerang")) })
	then(r.has(def.OpMayPlay, def.OpCreateToken, def.OpGain) && r.has(def.OpMayPlay, def.OpActivated), 50, anything)
	then(r.has(def.OpExtraLands), 90, func() (beats []beat) {
		who := pick(p.dice, alice, alice, p.anyone())
		for _, name := range def.BasicLandNames[:2+p.IntN(3)] {
			beats = append(beats, p.spell(who, name)...)
		}
		return beats
	})
	then(r.has(def.OpAsLongAs) || r.has(def.OpWhile) && p.odds(30), 60, func() []beat { return p.remove(p.someone()) })
	then(r.has(def.OpAsLongAs) && r.has(def.OpControlledBy), 30, func() []beat {
		return p.spell(bob, "Word of Seizing", label{p.face().Name, alice, def.Battlefield})
	})
	lasts := r.has(def.OpLasting, def.OpDelayed, def.OpHandSize, def.OpExtraTurn, def.OpDuring, def.OpThisTurn) || p.q.own.has(def.OpThisTurn)
	then(lasts, 65, func() []beat {
		return p.advance(pick(p.dice, bob, bob, alice), pick(p.dice, def.StepUpkeep, def.StepPrecombatMain))
	})
	then(r.has(def.OpUntilYourNextTurn, def.OpThroughYourNextTurn, def.OpDuringNext, def.OpUntilYourNext), 70, func() []beat {
		return slices.Concat(p.advance(alice, def.StepPrecombatMain), p.advance(bob, def.StepPrecombatMain), p.advance(alice, def.StepPrecombatMain))
	})
	// What should have ended gets another chance to show.
	then(lasts && r.has(combatOps...), 50, fight)
	then(lasts && len(r.events) > 0, 40, func() []beat { return p.provoke(pick(p.dice, r.events...), r) })
	then(lasts && r.has(def.OpRegenerate), 40, func() []beat { return p.spell(p.anyone(), "Murder") })
	then(r.has(def.OpCant) && r.has(def.OpActivates), 60, anything)
	if r.has(def.OpMayPlay, def.OpCast, def.OpPlay) {
		p.fund(alice, def.ManaCost{Pips: [def.Symbols]int16{def.Green: 2, def.Red: 2, def.White: 1}})
	}
}

// remove plans that a permanent leaves the battlefield.
func (p *planner) remove(l label) []beat {
	return p.spell(p.anyone(), pick(p.dice, "Boomerang", "Boomerang", "Utter End"), l)
}

// improvise adds things that the tree doesn't call for.
func (p *planner) improvise() {
	for range 3 {
		if !p.odds(p.wild) {
			continue
		}
		var beats []beat
		switch p.IntN(8) {
		case 0:
			beats = p.combat(p.anyone(), "", "", 50)
		case 1:
			beats = p.advance(p.anyone(), pick(p.dice, def.StepUpkeep, def.StepPrecombatMain, def.StepEnd))
		case 2:
			beats = p.spell(p.anyone(), "Shock", p.someone())
		case 3:
			beats = p.spell(p.anyone(), "Giant Growth", p.someone())
		case 4:
			beats = p.bring(pick(p.dice, p.shelf.known...), p.anyone())
		case 5:
			beats = p.spell(p.anyone(), "Vindicate", p.someone())
		case 6:
			beats = []beat{{player: p.anyone()}}
		default:
			p.creature(p.anyone())
		}
		if p.odds(40) {
			p.lead = slices.Concat(beats, p.lead)
		} else {
			p.after = slices.Insert(p.after, pick(p.dice, 0, len(p.after)), beats...)
		}
	}
}

// interfere sometimes has a player respond to a beat, or to a trigger of the card. It mostly does for a mutant that looks at
// something at another time.
func (p *planner) interfere(beats []beat) []beat {
	if len(beats) == 0 {
		return beats
	}
	at := p.IntN(len(beats))
	timed := p.q.own.count(rechecks) != p.q.focus.count(rechecks) || p.q.own.count(isHost) > p.q.focus.count(isHost) && p.q.hunts > plainPlans
	if timed && p.odds(90) || p.q.focus.has(def.OpTriggered) && p.odds(p.wild/2) {
		p.ambush = p.response(beats[at].player)
		return beats
	}
	if !p.odds(p.wild / 2) {
		return beats
	}
	beats[at].hold = true
	return slices.Insert(beats, at+1, append(p.response(beats[at].player), beat{kind: settleBeat})...)
}

// response plans one or two things that are done, and resolve, above whatever is on the stack.
func (p *planner) response(active engine.Player) (beats []beat) {
	for range pick(p.dice, 1, 1, 2) {
		for _, b := range p.upset(active) {
			b.hold = true
			beats = append(beats, b, beat{kind: resolveTopBeat, hold: true})
		}
	}
	return beats
}

func isHost(n *def.Node) bool { return n.Op == def.OpAttached }

func rechecks(n *def.Node) bool { return n.Op == def.OpTriggered && n.Arg(def.RoleCond) != nil }

// upset plans something, at the speed of an instant, that may change what a condition reads.
func (p *planner) upset(active engine.Player) []beat {
	r, who := p.q.focus, pick(p.dice, alice, p.anyone())
	inGraveyard := r.count(isGraveyard) > 0
	switch {
	case inGraveyard && p.odds(60):
		return p.tool(p.anyone(), "Tormod's Crypt", playerLabel(who))
	case r.count(isHand) > 0 && p.odds(60):
		return p.spell(p.anyone(), pick(p.dice, "Reach Through Mists", "Quick Study", "Inspiration"))
	case r.has(def.OpLife, def.OpLosesLife, def.OpGainsLife, def.OpDealt) && p.odds(60):
		return p.spell(p.anyone(), pick(p.dice, "Lightning Helix", "Angel's Mercy"), playerLabel(who))
	case r.has(def.OpTapped, def.OpUntapped) && p.odds(60):
		return p.spell(who, pick(p.dice, "Pressure Point", "Burst of Energy", "Vitalize"), p.someone())
	case r.has(def.OpCounters, def.OpPower, def.OpToughness) && p.odds(50):
		return p.spell(who, pick(p.dice, "Giant Growth", "Battlegrowth", "Scar"), p.someone())
	case r.has(def.OpCounters) && p.odds(60):
		return p.tool(who, "Vampire Hexmage", p.someone())
	case r.has(def.OpTimes, def.OpTotal) && p.odds(60):
		return p.spell(pick(p.dice, active, alice), pick(p.dice, "Reach Through Mists", "Angel's Mercy"))
	case len(r.roles) > 0 && r.has(def.OpNot, def.OpLess, def.OpAtMost, def.OpEqual) && p.odds(40):
		part := pick(p.dice, r.roles...)
		side := p.side(part.selector)
		p.place(side, flashGiver)
		return p.bring(p.propFor(part), side)
	case r.host != nil && p.q.loses(def.OpThatObject) && p.odds(70):
		p.creature(p.anyone())
		return p.spell(alice, "Aura Finesse", p.subject)
	case r.has(def.OpControlledBy, def.OpControllerOf, def.OpThatPlayer) && p.odds(25):
		l := p.someone()
		return p.spell(p.otherThan(l.player), "Word of Seizing", l)
	case p.odds(30):
		return p.spell(who, pick(p.dice, "Reach Through Mists", "Raise the Alarm", "Murder", "Evacuation", "Shock"), p.someone())
	}
	return p.remove(p.someone())
}
