package suggest

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// provokers is the cards that plans cast to bring events about.
var provokers = []string{"Murder", "Vindicate", "Boomerang", "Utter End", "Shock", "Giant Growth", "Lightning Helix", "Reach Through Mists",
	"Raise the Alarm", "Cremate", "Divination", "Mind Rot", "Sacred Nectar", "Angel's Mercy", "Bump in the Night", "Battlegrowth", "Scar",
	"Pressure Point", "Burst of Energy", "Claws of Gix", "Barren Moor", "Tome Scour", "Rabid Bite",
	"Cancel", "Pyroclasm", "Wrath of God", "Prodigal Sorcerer", "Jasmine Boreal", "Lava Axe",
	"Zombify", "Evacuation", "Tormod's Crypt", plainRoom, "Soul's Fire"}

// provoke plans that an event happens, or something close to it.
func (p *planner) provoke(event *def.Node, r *reading) []beat {
	who := p.side(event.Arg(def.RoleWho))
	switch event.Op {
	case def.OpStepBegins:
		return p.reach(who, def.Steps(event.Arg(def.RoleWord).N))
	case def.OpTurnBegins, def.OpDayChanges:
		return p.advance(who, def.StepUpkeep)
	case def.OpChapter:
		if p.skipsChapters {
			return nil
		}
		return slices.Repeat(p.advance(alice, def.StepPrecombatMain), max(int(event.Args[0].N)-1, 0))
	case def.OpEnters, def.OpCasts, def.OpCountered:
		return p.provokeArrival(event, r, who)
	case def.OpCopies:
		return p.copySpell(p.shelf.card(pick(p.dice, "Sacred Nectar", "Angel's Mercy", "Grizzly Bears")), who)
	case def.OpTurnedFaceUp:
		if !mentions(event.Arg(def.RoleWhat), def.OpThis) || mentions(event.Arg(def.RoleWhat), def.OpOther) {
			return p.unmorph(p.side(event.Arg(def.RoleWhat)))
		}
	case def.OpPlaysLand:
		return p.spell(who, pick(p.dice, def.BasicLandNames[:]...))
	case def.OpDraws:
		return pick(p.dice, p.advance(who, def.StepPrecombatMain), p.spell(who, pick(p.dice, "Divination", "Reach Through Mists", "Reach Through Mists", "Quick Study")))
	case def.OpDiscards:
		return p.spell(p.anyone(), "Mind Rot", playerLabel(who))
	case def.OpGainsLife:
		if r.has(def.OpTotal, def.OpThatMuch) && p.odds(50) {
			return p.spellFor(max(p.amount(r), 1), who, "Stream of Life", playerLabel(who))
		}
		return p.spell(who, pick(p.dice, "Sacred Nectar", "Angel's Mercy", "Lightning Helix"))
	case def.OpLosesLife, def.OpLosesGame:
		if event.Op == def.OpLosesGame {
			p.fact(who, "has %d life", 2)
		}
		if r.has(def.OpTotal) && p.odds(50) {
			return p.spellFor(max(p.amount(r), 1), p.anyone(), "Blaze", playerLabel(who))
		}
		return p.spell(p.anyone(), pick(p.dice, "Shock", "Lightning Helix", "Lava Axe"), playerLabel(who))
	case def.OpCreatesTokens:
		return p.spell(who, pick(p.dice, "Raise the Alarm", "Thraben Inspector"))
	case def.OpPerforms:
		return p.provokeDeed(def.Deed(event.Arg(def.RoleWord).N), who)
	case def.OpDeals, def.OpDealt, def.OpAssigns:
		return p.provokeDamage(event, r)
	case def.OpActivates:
		p.spell(who, "Prodigal Sorcerer")
		return []beat{{player: who}}
	case def.OpFullyUnlocks:
		return p.openRoom(who)
	case def.OpState, def.OpWinsGame, def.OpResolves, def.OpBecomesDesignated:
		return nil
	}
	return p.befall(event, r)
}

// copySpell plans that a spell is cast, and that a player copies it.
func (p *planner) copySpell(what *prop, who engine.Player) []beat {
	if what == nil {
		return nil
	}
	if what.is(def.PermanentTypes) {
		p.fund(who, def.ManaCost{Generic: 4})
		return append(held(p.bring(what, who)), p.tool(who, "Lithoform Engine", label{what.name, who, def.Stack})...)
	}
	return append(held(p.bring(what, pick(p.dice, who, who, alice))), p.spell(who, "Twincast")...)
}

// unmorph plans that a player casts a creature face down, and turns it face up.
func (p *planner) unmorph(who engine.Player) []beat {
	const name = "Scornful Egotist"
	what := p.shelf.card(name)
	if what == nil {
		return nil
	}
	p.put(what, who, def.Hand)
	p.fund(who, def.ManaCost{Generic: 3, Pips: [def.Symbols]int16{def.Blue: 1}})
	return []beat{{player: who, name: name, cast: true, otherWay: true}, {player: who, name: name}}
}

// openRoom plans that a player unlocks the second door of a Room.
func (p *planner) openRoom(who engine.Player) []beat {
	p.place(who, plainRoom)
	p.fund(who, def.ManaCost{Generic: 4, Pips: [def.Symbols]int16{def.Red: 1}})
	return []beat{{player: who, name: plainRoom}}
}

const plainRoom = "Glassworks"

// reach plans that one of some steps begins.
func (p *planner) reach(who engine.Player, steps def.Steps) []beat {
	var among []def.Step
	for step := def.StepUpkeep; step < def.StepCleanup; step++ {
		if steps.Has(step) && (step < def.StepDeclareAttackers || step > def.StepCombatDamage) {
			among = append(among, step)
		}
	}
	if len(among) == 0 || among[0] == def.StepEndOfCombat && p.odds(50) {
		return append(p.combat(who, "", "", 50), p.advance(who, def.StepUpkeep)...)
	}
	return p.advance(who, early(p.dice, among))
}

// roleIn is the role of an event's argument, or nil if that names something known.
func (p *planner) roleIn(event *def.Node, place def.Role, r *reading) *role {
	for _, part := range r.roles {
		if part.owner == event && part.written != nil && part.written == event.Arg(place) {
			return part
		}
	}
	return nil
}

func (p *planner) provokeArrival(event *def.Node, r *reading, who engine.Player) []beat {
	part := p.roleIn(event, def.RoleWhat, r)
	if what := event.Arg(def.RoleWhat); part == nil && what != nil && what.Op == def.OpVar {
		part = r.variables[what.Text]
	}
	var beats []beat
	if part != nil {
		if event.Op != def.OpCasts {
			who = p.side(part.selector)
		}
		if beats = p.bringFor(part, who); event.Op == def.OpEnters && p.odds(p.wild/2) { // in any turn
			beats = p.spell(who, "Raise the Alarm")
		}
	}
	if event.Op != def.OpCountered {
		return beats
	}
	for _, list := range [...][]beat{beats, p.opening, p.use} {
		if len(list) > 0 {
			list[len(list)-1].hold = true
		}
	}
	return append(beats, p.spell(bob, "Cancel")...)
}

// actor finds or adds the object that an event's argument speaks of.
func (p *planner) actor(event *def.Node, place def.Role, r *reading) label {
	selector, part := event.Arg(place), p.roleIn(event, place, r)
	switch {
	case selector == nil:
		return p.someone()
	case part != nil && mentions(selector, def.OpThis, def.OpOther) && p.odds(30), selector.Op == def.OpThis && !r.has(def.OpGain), part == nil && mentions(selector, def.OpThis) && p.host.name == "" && p.odds(40):
		if slices.Contains(r.from, p.subject.zone) {
			return p.subject
		}
		return label{p.face().Name, alice, def.Battlefield}
	case part == nil && p.host.name != "" && p.odds(85):
		return p.host
	case part == nil && mentions(selector, def.OpYou, def.OpOpponent, def.OpPlayer):
		return playerLabel(p.side(selector))
	case part == nil:
		l := p.someone()
		p.aimUse(l)
		return l
	case mentions(selector, def.OpYou, def.OpOpponent, def.OpPlayer) && selector.Op == def.OpOr && p.odds(40):
		return playerLabel(p.side(selector))
	}
	zone := part.zone
	if zone == def.Stack || zone == def.Entering {
		zone = def.Battlefield
	}
	if event.Op == def.OpMoves && event.Arg(def.RoleFrom) == nil && p.odds(35) {
		zone = pick(p.dice, def.Graveyard, def.Hand, def.Library)
	}
	what := p.propFor(part)
	if !what.canBeIn(zone) {
		return p.someone()
	}
	l := label{what.name, p.side(selector), zone}
	if p.find(l) == nil {
		p.dress(p.put(what, l.player, zone), what, r)
	}
	if mentions(selector, def.OpVar) {
		p.aimUse(l)
	}
	return l
}

// befall plans that an event happens to an object.
func (p *planner) befall(event *def.Node, r *reading) []beat {
	l := p.actor(event, def.RoleWhat, r)
	other := p.otherThan(l.player)
	caster := pick(p.dice, alice, p.anyone())
	switch event.Op {
	case def.OpDies, def.OpDestroyed, def.OpRegenerates:
		if p.odds(p.wild) {
			return p.spell(caster, pick(p.dice, "Wrath of God", "Boomerang"), l)
		}
		return p.spell(caster, p.killer(l), l)
	case def.OpLeaves, def.OpMoves:
		if slices.Contains(r.from, def.Stack) && p.odds(70) {
			return p.provokeArrival(def.New(def.OpCountered), r, bob)
		}
		if l.zone == def.Battlefield && p.odds(15) {
			return p.offer(l)
		}
		return p.dislodge(l, caster)
	case def.OpSacrificed:
		return p.offer(l)
	case def.OpAttacks, def.OpGoesUnblocked:
		if p.odds(25) {
			return p.combat(other, "", "", 20)
		}
		return p.combat(l.player, l.name, "", 20)
	case def.OpBecomesBlocked:
		return p.combat(l.player, l.name, p.partner(event, r), 95)
	case def.OpBlocks:
		return p.combat(other, p.partner(event, r), l.name, 95)
	case def.OpBecomesTapped, def.OpTappedForMana:
		return pick(p.dice, p.spell(caster, "Pressure Point", l), p.combat(l.player, l.name, "", 0), []beat{{player: l.player, name: l.name}})
	case def.OpBecomesUntapped:
		if c := p.find(l); c != nil && p.odds(70) {
			c.tapped = true
		}
		return pick(p.dice, p.spell(caster, "Burst of Energy", l), p.spell(l.player, "Vitalize"), p.advance(l.player, def.StepUpkeep), p.advance(l.player, def.StepUpkeep))
	case def.OpBecomesTarget:
		if p.odds(25) {
			return p.ping(p.anyone(), l)
		}
		return p.spell(p.anyone(), pick(p.dice, "Giant Growth", "Shock", "Burst of Energy"), l)
	case def.OpGetsCounters:
		if l.name == "" && slices.Contains(r.counters, "energy") {
			return p.spell(l.player, "Attune with Aether")
		}
		return p.spell(p.anyone(), pick(p.dice, "Battlegrowth", "Battlegrowth", "Dragonscale Boon", "Scar"), l)
	}
	return []beat{{player: l.player}}
}

// partner names the other creature of a block, where the event describes one.
func (p *planner) partner(event *def.Node, r *reading) string {
	if event.Arg(def.RoleOther) == nil {
		return ""
	}
	return p.actor(event, def.RoleOther, r).name
}

// killer names a spell that destroys a permanent.
func (p *planner) killer(l label) string {
	if what := p.shelf.card(l.name); what == nil || what.is(def.Creature) && p.odds(90) {
		return "Murder"
	}
	return "Vindicate"
}

func (p *planner) dislodge(l label, caster engine.Player) []beat {
	switch {
	case l.zone == def.Graveyard:
		return p.spell(pick(p.dice, caster, l.player), pick(p.dice, "Cremate", "Cremate", "Zombify"), l)
	case l.zone == def.Library || p.odds(10):
		return p.spell(caster, "Tome Scour", playerLabel(l.player))
	case l.zone == def.Hand || p.odds(10):
		return p.spell(caster, "Mind Rot", playerLabel(l.player))
	}
	return p.spell(caster, pick(p.dice, p.killer(l), p.killer(l), "Boomerang", "Utter End"), l)
}

// tool plans that a player uses the ability of a well-known permanent on something.
func (p *planner) tool(who engine.Player, name string, aim label) []beat {
	p.place(who, name)
	return []beat{{player: who, name: name, aim: []label{aim}}}
}

func (p *planner) ping(who engine.Player, l label) []beat { return p.tool(who, "Prodigal Sorcerer", l) }

// offer plans that a permanent is sacrificed.
func (p *planner) offer(l label) []beat {
	p.fund(l.player, def.ManaCost{Generic: 1})
	return p.tool(l.player, "Claws of Gix", l)
}

// doers gives, for a deed, a card whose caster performs it.
var doers = map[def.Deed]string{
	def.DeedScry: "Opt", def.DeedSurveil: "Consider", def.DeedSearch: "Rampant Growth", def.DeedProliferate: "Steady Progress",
	def.DeedInvestigate: "Thraben Inspector", def.DeedExplore: "Merfolk Branchwalker", def.DeedConnive: "Raffine's Informant",
	def.DeedRingTempts: "Birthday Escape", def.DeedManifestDread: "Manifest Dread", def.DeedAmass: "Relentless Advance",
}

func (p *planner) provokeDeed(deed def.Deed, who engine.Player) []beat {
	if name := doers[deed]; name != "" {
		return p.spell(who, name)
	}
	switch deed {
	case def.DeedCrime:
		return p.spell(who, "Shock", playerLabel((who+1)%p.seats()))
	case def.DeedExpend:
		return slices.Concat(p.spell(who, pick(p.dice, "Angel's Mercy", "Divination", "Lava Axe")), p.spell(who, pick(p.dice, "Reach Through Mists", "Hill Giant")))
	case def.DeedCycle:
		if moor := p.shelf.card("Barren Moor"); moor != nil {
			p.put(moor, who, def.Hand)
			p.fund(who, def.ManaCost{Pips: [def.Symbols]int16{def.Black: 1}})
			return []beat{{player: who, name: moor.name}}
		}
	}
	return []beat{{player: who}}
}

// provokeDamage plans damage in combat, or from a spell or an ability.
func (p *planner) provokeDamage(event *def.Node, r *reading) []beat {
	var source, victim label
	if event.Arg(def.RoleOther) != nil {
		source = p.actor(event, def.RoleOther, r)
	}
	if event.Arg(def.RoleWhat) != nil {
		victim = p.actor(event, def.RoleWhat, r)
	} else {
		victim = pick(p.dice, playerLabel(p.anyone()), p.someone())
	}
	if p.q.loses(def.OpThis) && p.odds(25) {
		self := label{p.face().Name, alice, def.Battlefield}
		return p.spell(alice, "Soul's Fire", self, victim)
	}
	if event.Flags&def.FlagCombat != 0 && !p.q.losesFlag(def.FlagCombat) && p.odds(70) || p.odds(30) {
		blockOdds := 25
		if victim.name != "" {
			blockOdds = 80
		}
		if source.name != "" {
			return p.combat(source.player, source.name, victim.name, blockOdds)
		}
		return p.combat((victim.player+1)%p.seats(), "", victim.name, blockOdds)
	}
	if source.name == "" || p.odds(20) {
		if r.has(def.OpTotal, def.OpThatMuch) && len(r.numbers) > 0 && p.odds(30) {
			return p.spellFor(max(p.amount(r), 1), p.anyone(), "Blaze", victim)
		}
		if p.odds(25) {
			return p.ping(p.anyone(), victim)
		}
		return p.spell(p.anyone(), pick(p.dice, "Shock", "Shock", "Lightning Helix", "Lava Axe", "Pyroclasm"), victim)
	}
	if selector := event.Arg(def.RoleOther); mentions(selector, def.OpAttacking, def.OpBlocking) {
		beats := p.combat(source.player, source.name, "", 30)
		if mentions(selector, def.OpBlocking) {
			beats = p.combat(victim.player, victim.name, source.name, 100)
		}
		return slices.Insert(beats, len(beats)-1, p.spell(source.player, "Soul's Fire", source, victim)...)
	}
	if victim.name == "" && p.odds(70) {
		return p.spell(source.player, "Soul's Fire", source, victim)
	}
	return p.spell(source.player, "Rabid Bite", source, p.creature((source.player+1)%p.seats()))
}
