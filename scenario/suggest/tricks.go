package suggest

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// A trick is a roundabout way to show a difference, which takes cards that the ability doesn't speak of. It is tried only
// for a mutant that the plain ways have missed.
type trick struct {
	suits func(q *quarry) bool
	plan  func(p *planner)
}

var tricks = []trick{
	{func(q *quarry) bool { return q.losesFlag(def.FlagNoRegeneration) }, (*planner).shieldVictim},
	{func(q *quarry) bool { return len(q.witnesses) > 0 && q.loses(def.OpType) }, (*planner).animate},
	{func(q *quarry) bool { return q.focus.has(def.OpDeals) && q.loses(def.OpPlayer) }, (*planner).turnDamageBack},
	{func(q *quarry) bool { return q.own.count(isGraveyard) > q.focus.count(isGraveyard) }, (*planner).watchGraveyards},
	{func(q *quarry) bool { return q.focus.has(def.OpSpell) && q.loses(def.OpControllerOf) }, (*planner).castAnothersCard},
	{func(q *quarry) bool { return q.loses(def.OpPower, def.OpToughness) }, (*planner).skewSizes},
	{func(q *quarry) bool { return q.loses(def.OpCostTap) }, (*planner).tapSubject},
	{func(q *quarry) bool { return q.focus.has(def.OpAbilityOf) || q.own.has(def.OpAbilityOf) }, (*planner).stackAbility},
	{func(q *quarry) bool {
		return q.loses(def.OpSpell, def.OpAbilityOf) && q.focus.has(def.OpCostsLess, def.OpCostsMore, def.OpAddMana, def.OpAddAnyColor)
	}, (*planner).activateLookalike},
	{func(q *quarry) bool { return q.focus.has(def.OpTriggeredAbility) }, (*planner).stackTrigger},
	{func(q *quarry) bool { return q.own.count(isSpell) > q.focus.count(isSpell) }, (*planner).stackAnother},
	{func(q *quarry) bool { return q.loses(def.OpDuring) && q.focus.isAboutArriving() }, (*planner).useInOtherTurn},
	{func(q *quarry) bool { return q.focus.has(def.OpWasCast) && q.focus.isAboutArriving() }, (*planner).arriveUncast},
	{func(q *quarry) bool { return q.focus.has(def.OpWasCast) }, (*planner).castOtherwise},
	{func(q *quarry) bool { return q.focus.has(def.OpAffect) && q.focus.has(def.OpWasCast) }, (*planner).copyFittingSpell},
	{func(q *quarry) bool {
		return q.loses(def.OpType) && q.focus.has(def.OpAttacks, def.OpAttackCost, def.OpCantAttack)
	}, (*planner).attackOwnBattle},
	{func(q *quarry) bool { return q.own.count(isExile) < q.focus.count(isExile) && q.loses(def.OpIn) }, (*planner).pullFromExile},
	{func(q *quarry) bool {
		return q.focus.has(def.OpEnters) && q.own.count(isOwner) > q.focus.count(isOwner)
	}, (*planner).flickerAnothers},
	{func(q *quarry) bool { return q.focus.has(def.OpMayPlay) && q.loses(def.OpYou) }, (*planner).letBobTry},
	{func(q *quarry) bool {
		return q.focus.has(def.OpTimes, def.OpHappened) && q.focus.has(def.OpCasts, def.OpEnters)
	}, (*planner).giveFlash},
	{func(q *quarry) bool { return q.focus.has(def.OpExtraSteps) }, (*planner).fightTwice},
	{func(q *quarry) bool { return q.focus.has(def.OpCrewsWith) }, (*planner).addRides},
	{func(q *quarry) bool { return q.focus.has(def.OpBoost, def.OpDamage, def.OpPutCounters, def.OpFight) }, (*planner).fatten},
	{func(q *quarry) bool { return q.focus.has(def.OpReroute) && q.focus.has(def.OpMayPlay, def.OpCast) }, (*planner).bounceSpell},
	{func(q *quarry) bool { return q.focus.has(def.OpSpellsLastTurn) }, (*planner).castAllRound},
	{func(q *quarry) bool { return q.focus.has(def.OpHas) && q.loses(def.OpType) }, (*planner).giveKeywordCounter},
	{func(q *quarry) bool { return q.focus.has(def.OpPower) && q.loses(def.OpType) }, (*planner).sinkPower},
	{func(q *quarry) bool { return q.focus.has(def.OpDamageSource) && q.loses(def.OpColor) }, (*planner).recolorSource},
	{func(q *quarry) bool { return q.focus.has(def.OpExtraTrigger, def.OpTriggersAgain) }, (*planner).addWatchers},
	{func(q *quarry) bool { return q.focus.has(def.OpLasting) && q.focus.has(def.OpRegenerates) }, (*planner).shieldVictim},
	{func(q *quarry) bool { return q.focus.has(def.OpDelayed) && q.loses(def.OpPlayer) }, (*planner).endTurnEarly},
	{func(q *quarry) bool { return q.focus.has(def.OpCostsLess) && q.own.has(def.OpCostsLess) }, (*planner).raiseCosts},
	{func(q *quarry) bool { return q.loses(def.OpPermanent) && q.focus.has(def.OpDeals, def.OpAbilityOf) }, (*planner).cycleCard},
	{func(q *quarry) bool { return q.focus.has(def.OpLoseLife, def.OpDamage) && q.focus.has(def.OpGainLife) }, (*planner).doubleGains},
	{func(q *quarry) bool { return q.focus.has(def.OpDamageSource) }, (*planner).stackDamage},
	{func(q *quarry) bool {
		return q.loses(def.OpPermanent) && q.focus.has(def.OpBecomesTarget, def.OpTargetsOf)
	}, (*planner).counterCreature},
	{(*quarry).changesSource, (*planner).giveLifelink},
	{func(q *quarry) bool { return q.loses(def.OpCounter) }, (*planner).addOtherCounters},
	{func(q *quarry) bool { return q.losesFlag(def.FlagOneOrMore | def.FlagEachPlayer) }, (*planner).doTwoAtOnce},
	{func(q *quarry) bool {
		return q.loses(def.OpOwnerOf, def.OpControllerOf, def.OpThatPlayer, def.OpOwnedBy)
	}, (*planner).swapOwners},
	{func(q *quarry) bool {
		return q.focus.has(def.OpDelayed, def.OpPrevent, def.OpRedirect) || q.focus.isLimited()
	}, (*planner).repeatAll},
}

func isZone(zone def.Zone) func(*def.Node) bool {
	return func(n *def.Node) bool { return n.Op == def.OpZone && def.Zone(n.N) == zone }
}

var isGraveyard, isHand, isExile = isZone(def.Graveyard), isZone(def.Hand), isZone(def.Exile)

func isEndOfCombat(n *def.Node) bool {
	return n.Op == def.OpSteps && def.Steps(n.N) == 1<<def.StepEndOfCombat
}

func isOwner(n *def.Node) bool { return n.Op == def.OpOwnerOf }

func isSpell(n *def.Node) bool { return n.Op == def.OpSpell }

// trickCards is the cards that tricks need.
var trickCards = []string{"Death Ward", "Animate Land", "Sivvi's Valor", "Lifelink", "Child of Night", "Vault Skirge", "Llanowar Elves", "Rod of Ruin",
	"Moonlit Wake", "Femeref Enchantress", "Tablet of Epityr", "Dingus Egg", "Memory Plunder", "Spidersilk Armor", "True Conviction", "Opalescence", "Time Stop", "Sphere of Resistance", "Vitalize", "Ashcoat Bear",
	"Jund Sojourners", "Boon Reflection", flashGiver}

// plainPlans is how many plans a mutant gets before tricks are tried.
const plainPlans = 4

func (p *planner) tryTricks() {
	for _, t := range tricks {
		if p.q.hunts > plainPlans && t.suits(p.q) && p.odds(50) {
			t.plan(p)
		}
	}
}

func (r *reading) count(test func(*def.Node) bool) (n int) {
	for _, node := range r.nodes {
		if test(node) {
			n++
		}
	}
	return n
}

// loses reports whether the mutant has fewer nodes of one of these kinds than the card.
func (q *quarry) loses(ops ...def.Op) bool {
	return slices.ContainsFunc(ops, func(op def.Op) bool {
		is := func(n *def.Node) bool { return n.Op == op }
		return q.own.count(is) < q.focus.count(is)
	})
}

func (q *quarry) losesFlag(flag def.Flags) bool {
	is := func(n *def.Node) bool { return n.Flags&flag != 0 }
	return q.own.count(is) < q.focus.count(is)
}

// changesSource reports whether the mutant may have another object deal its damage.
func (q *quarry) changesSource() bool {
	return q.focus.has(def.OpDamage) && q.loses(def.OpThis, def.OpThatObject, def.OpThatSource, def.OpVar, def.OpAttached)
}

func (p *planner) aimUse(l label) {
	for i := range p.use {
		p.use[i].aim = append(p.use[i].aim, l)
	}
}

// place gives a player a well-known permanent, unless they have it.
func (p *planner) place(who engine.Player, name string) {
	if what := p.shelf.card(name); what != nil && p.find(label{name, who, def.Battlefield}) == nil {
		p.put(what, who, def.Battlefield)
	}
}

// skewSizes tells power from toughness.
func (p *planner) skewSizes() { p.place(pick(p.dice, alice, p.anyone()), "Spidersilk Armor") }

// endTurnEarly makes the next end step another player's.
func (p *planner) endTurnEarly() {
	at := pick(p.dice, 0, min(1, len(p.after)), p.IntN(len(p.after)+1))
	ending := slices.Concat([]beat{{kind: settleBeat}}, p.spell(alice, "Time Stop"))
	if p.q.focus.count(isEndOfCombat) > 0 {
		p.after = slices.Concat(p.after[:at], ending, p.advance(p.anyone(), def.StepPostcombatMain))
		return
	}
	p.after = slices.Concat(p.after[:at], ending, p.advance(pick(p.dice, bob, bob, alice), def.StepEnd))
}

// doubleGains keeps a gain of life from making up for a loss.
func (p *planner) doubleGains() {
	if p.q.hunts > 5*plainPlans {
		p.place(alice, "Boon Reflection")
	}
}

// attackOwnBattle has something attacked that Alice controls, and that is no planeswalker.
func (p *planner) attackOwnBattle() {
	p.place(alice, plainBattle)
	beats := p.combat(alice, "", "", 0)
	beats[0].aim = []label{{plainBattle, alice, def.Battlefield}}
	p.after = slices.Concat(beats, p.after)
}

// pullFromExile has a card leave exile at some point after the card's use.
func (p *planner) pullFromExile() {
	at := p.IntN(len(p.after) + 1)
	beats := slices.Concat([]beat{{kind: settleBeat}}, p.spell(alice, "Pull from Eternity"))
	p.after = slices.Concat(p.after[:at], beats, p.after[at:])
}

// flickerAnothers has a creature enter for a player who doesn't own it.
func (p *planner) flickerAnothers() {
	part := p.hostRole(anyCreature)
	if at := slices.IndexFunc(p.q.focus.roles, func(r *role) bool { return r.zone == def.Entering }); at >= 0 {
		part = p.q.focus.roles[at]
	}
	what, who := p.propFor(part), p.side(part.selector)
	if what.token || !what.canBeIn(def.Battlefield) || p.find(label{what.name, who, def.Battlefield}) != nil {
		return
	}
	c := p.put(what, who, def.Battlefield)
	c.traits = append(c.traits, "is owned by "+players[p.otherThan(who)])
	spell := "Ghostly Flicker"
	if what.is(def.Creature) {
		spell = "Cloudshift"
	}
	p.after = slices.Concat(p.spell(who, spell, c.label), p.after)
}

// fightTwice goes from one combat to the next, in whichever turn that is.
func (p *planner) fightTwice() {
	if at := slices.IndexFunc(p.after, func(b beat) bool { return b.kind == endCombatBeat }); at >= 0 {
		p.after = slices.Concat(p.after[:at], p.combat(alice, pick(p.dice, "", p.face().Name), "", 0))
	}
}

// addRides gives Alice Vehicles and Mounts that take different powers.
func (p *planner) addRides() {
	for _, name := range [...]string{"Dusk Legion Dreadnought", "Irontread Crusher", "Aradara Express", "Demolition Stomper", "Quilled Charger", "Giant Beaver"} {
		if p.odds(60) {
			p.place(alice, name)
		}
	}
}

// fatten lets a creature survive what the ability does to it, so that the exact amount shows.
func (p *planner) fatten() {
	const sturdiest = 7 // of the plain creatures
	most := int32(0)
	for _, n := range p.q.focus.nodes {
		if n.Op == def.OpNumber {
			most = max(most, n.N, -n.N)
		}
	}
	if most <= sturdiest && (p.q.hunts < worldlessPlans || p.odds(70)) {
		return
	}
	l := p.someone()
	if c := p.find(l); c != nil && c.count == 1 && len(c.traits) == 0 {
		c.traits = append(c.traits, "has "+text.Count(int(most)+2, "+1/+1 counter"))
		p.aimUse(l)
	}
}

// giveKeywordCounter has a planeswalker with a keyword that the ability looks for.
func (p *planner) giveKeywordCounter() {
	at := slices.IndexFunc(p.q.focus.nodes, func(n *def.Node) bool { return n.Op == def.OpHas })
	l := label{"Jace Beleren", p.anyone(), def.Battlefield}
	p.place(l.player, l.name)
	if c := p.find(l); c != nil {
		c.traits = append(c.traits, "has 1 "+def.KeywordOf(p.q.focus.nodes[at].Args[0]).String()+" counter")
	}
}

// sinkPower has a creature with less power than the none of other permanents.
func (p *planner) sinkPower() {
	l := p.someone()
	p.lead = slices.Concat(p.spell(alice, "Shrink", l), p.lead)
	p.aimUse(l)
}

// recolorSource has a source of damage change its color after it has been chosen.
func (p *planner) recolorSource() {
	l := p.someone()
	p.aimUse(l)
	p.after = slices.Concat(p.spell(alice, pick(p.dice, "Lifelace", "Purelace"), l), p.after)
}

// addWatchers gives each player a permanent that triggers on what others do.
func (p *planner) addWatchers() {
	for who := range p.seats() {
		for _, name := range [...]string{"Soul Warden", "Moonlit Wake", "Hissing Miasma", "Fervent Charge"} {
			if p.odds(50) {
				p.place(who, name)
			}
		}
	}
}

func (p *planner) tapSubject() {
	if c := p.find(p.subject); c != nil && c.zone == def.Battlefield {
		c.tapped = true
	}
}

// isLimited reports whether an ability can be used, or trigger, only so often.
func (r *reading) isLimited() bool {
	return slices.ContainsFunc(r.nodes, func(n *def.Node) bool {
		return (n.Op == def.OpActivated || n.Op == def.OpTriggered) && (n.Arg(def.RoleAmount) != nil || n.Flags&(def.FlagExhaust|def.FlagOnce) != 0) || n.Op == def.OpTimes
	})
}

// repeatAll has what follows the card's use happen again or, for an ability with a limit, the use itself.
func (p *planner) repeatAll() {
	for range pick(p.dice, 1, 1, 2) {
		if p.q.focus.isLimited() && len(p.use) > 0 && !p.use[0].cast {
			p.use = append(p.use, p.use[0])
			p.fundAbility(p.q.focus)
			continue
		}
		// What comes before the first wait is repeated within its turn.
		again := p.after
		if at := slices.IndexFunc(p.after, func(b beat) bool { return b.kind == advanceBeat }); at > 0 && p.odds(70) {
			again = p.after[:at]
		}
		for _, b := range again {
			if b.cast {
				p.spell(b.player, b.name)
			}
		}
		p.after = slices.Concat(again, p.after)
	}
}

func (p *planner) shieldVictim() {
	victim := p.someone()
	p.lead = append(p.lead, p.spell(alice, "Death Ward", victim)...)
	p.aimUse(victim)
}

// animate has a land, an artifact or an enchantment become a creature after an effect has begun, which then still leaves it out (CR 611.2c).
func (p *planner) animate() {
	what, spell := p.shelf.card("Darksteel Citadel"), "Animate Land"
	if what == nil || what.fit(p.q.changed[1].selector) == misfit {
		what, spell = pick(p.dice, p.q.witnesses...), "Opalescence"
	}
	if what.is(def.Artifact) && !what.is(def.Land) {
		spell = "March of the Machines"
	}
	if !what.canBeIn(def.Battlefield) || !p.q.focus.has(def.OpLasting) {
		return
	}
	l := p.put(what, p.side(p.q.focus.ability), def.Battlefield).label
	p.fund(l.player, def.ManaCost{Generic: 1})
	beats := p.spell(alice, spell, l)
	if p.odds(30) {
		p.place(alice, flashGiver)
	}
	if p.odds(40) {
		beats = append(beats, p.combat(l.player, l.name, "", 50)...)
	}
	switch {
	case p.script != nil && p.odds(70):
		p.after = append(p.after, beats...)
	case len(p.use) == 0 && p.odds(70): // what triggers the ability comes first
		at := slices.IndexFunc(p.after, func(b beat) bool { return b.kind == advanceBeat && b.step <= def.StepPrecombatMain })
		p.after = slices.Insert(p.after, pick(p.dice, max(at, 0), min(1, len(p.after)), len(p.after)), beats...)
	default:
		p.after = append(beats, p.after...)
	}
}

// turnDamageBack has an attacker's combat damage dealt to its own controller.
func (p *planner) turnDamageBack() {
	attacker := p.someone()
	if at := slices.IndexFunc(p.after, func(b beat) bool { return b.kind == attackBeat && b.name != "" }); at >= 0 {
		attacker = label{p.after[at].name, p.after[at].player, def.Battlefield}
	}
	blocker := label{"Giant Spider", (attacker.player + 1) % p.seats(), def.Battlefield}
	p.place(blocker.player, blocker.name)
	beats := p.combat(attacker.player, attacker.name, blocker.name, 100)
	p.after = slices.Insert(beats, len(beats)-1, p.spell(attacker.player, "Sivvi's Valor", blocker)...)
}

// giveLifelink makes it matter which of two objects deals some damage.
func (p *planner) giveLifelink() {
	if p.odds(40) {
		p.place(p.anyone(), "True Conviction")
	}
	aura := p.shelf.card("Lifelink")
	if l := p.someone(); aura != nil && p.find(l) != nil && p.odds(50) {
		p.pieces = append(p.pieces, piece{label: label{aura.name, l.player, def.Battlefield}, spelling: aura.name, count: 1, traits: []string{"is attached to " + l.String()}})
	}
}

// favorites names props that are less plain, and show by themselves what the mutant may change.
func (p *planner) favorites() (names []string) {
	if p.q.hunts <= plainPlans {
		return nil
	}
	if p.q.changesSource() {
		names = append(names, "Child of Night", "Vault Skirge")
	}
	if p.q.focus.has(def.OpActivates, def.OpAbilityOf, def.OpTappedForMana, def.OpManaAbility, def.OpHasManaAbility) {
		names = append(names, "Prodigal Sorcerer", "Llanowar Elves", "Rod of Ruin")
	}
	if p.q.focus.has(def.OpMayPlay) {
		names = append(names, "Ashcoat Bear", "Dryad Arbor", "Shock")
	}
	if p.q.focus.has(def.OpAttachedTo) && p.q.loses(def.OpType) {
		names = append(names, "Evil Presence")
	}
	if p.q.losesFlag(def.FlagSpellsOnly) { // each has a land on its back
		names = append(names, "Bala Ged Recovery", "Kazuul's Fury", "Kazandu Mammoth")
	}
	if p.q.focus.has(def.OpTargetsAsThough, def.OpNeverTriggers) {
		names = append(names, "Gladecover Scout", "Tomakul Honor Guard")
	}
	if p.q.losesFlag(def.FlagNoRegeneration) {
		names = append(names, "Clergy of the Holy Nimbus")
	}
	if p.q.focus.has(def.OpDamage, def.OpDeals, def.OpDealt, def.OpAttacks) && p.q.loses(def.OpType) {
		names = append(names, plainBattle, "Jace Beleren")
	}
	if p.q.focus.has(def.OpLoseAll, def.OpLose) {
		names = append(names, "Youthful Knight", "Fencing Ace", "Air Elemental")
	}
	return names
}

// watchGraveyards adds cards that notice a permanent going to a graveyard, even if it comes back at once.
func (p *planner) watchGraveyards() {
	for _, name := range [...]string{"Moonlit Wake", "Femeref Enchantress", "Tablet of Epityr", "Dingus Egg"} {
		if p.odds(50) {
			p.place(alice, name)
		}
	}
}

func (p *planner) addOtherCounters() {
	p.fact(p.anyone(), "has %d poison counters", 2)
	l := p.someone()
	if c := p.find(l); c != nil && c.count == 1 {
		c.traits = append(c.traits, "has 2 "+pick(p.dice, "charge", "time")+" counters")
	}
}

// doTwoAtOnce has two or more objects of a role enter, die, attack, or leave a graveyard or a hand together.
func (p *planner) doTwoAtOnce() {
	who := p.side(p.q.focus.ability)
	for _, part := range p.q.focus.roles {
		for i := 0; i < 2 && part.inEvent() && slices.Contains(placedZones[:], part.zone); i++ {
			p.put(p.propFor(part), who, part.zone)
		}
	}
	p.after = append(p.after, pick(p.dice, func() []beat { return p.combat(who, "", "", 0) },
		func() []beat { return p.spell(alice, pick(p.dice, "Pyroclasm", "Pyroclasm", "Evacuation")) },
		func() []beat { return p.spell(who, pick(p.dice, "Raise the Alarm", "Servo Exhibition")) },
		func() []beat {
			return p.spell(alice, pick(p.dice, "Mind Rot", "Tome Scour", "Tormod's Crypt"), playerLabel(who))
		})()...)
}

// swapOwners has a permanent owned by another player than its controller.
func (p *planner) swapOwners() {
	if c := p.find(p.someone()); c != nil && c.count == 1 && c.spelling == c.name && len(c.traits) == 0 {
		c.traits = append(c.traits, "is owned by "+players[p.otherThan(c.player)])
	}
}
