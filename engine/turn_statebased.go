package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// stateRule is one of the state-based actions of CR 704.5.
type stateRule uint8

const (
	ruleNoLife stateRule = iota + 1
	ruleNoCards
	rulePoison
	ruleStrayToken
	ruleStrayCopy
	ruleNoToughness
	ruleLethal
	ruleDeathtouch
	ruleNoLoyalty
	ruleSagaEnds
	ruleNoDefense
	ruleNoProtector
	ruleLegend
	ruleWorld
	ruleLooseAura
	ruleLooseEquipment
	ruleNotAttachable
	ruleCounterPairs
	ruleRole
	ruleCommanderDamage
	ruleCommanderAway
)

var stateRules = [...]string{"", "CR 704.5a", "CR 704.5b", "CR 704.5c", "CR 704.5d", "CR 704.5e", "CR 704.5f", "CR 704.5g", "CR 704.5h", "CR 704.5i", "CR 704.5s", "CR 704.5v", "CR 310.11",
	"CR 704.5j", "CR 704.5k", "CR 704.5m", "CR 704.5n", "CR 704.5p", "CR 704.5q", "CR 704.5z", "CR 704.6c", "CR 704.6d"}

var stateReasons = [...]string{"", "has no life", "had no card to draw", "has ten poison counters", "is a token outside the battlefield", "is a copy of a spell outside the stack",
	"has no toughness", "has lethal damage", "was dealt damage by deathtouch", "has no loyalty",
	"is a Saga at its final chapter", "has no defense", "has no protector",
	"is one of two legends with one name and controller",
	"is a world permanent, and not the newest", "is an Aura that is not legally attached", "is attached to something that it can't equip",
	"can't be attached to anything", "has both +1/+1 and -1/-1 counters", "is not its controller's newest Role there",
	"has 21 damage from one commander", "is a commander that has just reached a graveyard or exile"}

type stateAction struct {
	object Ref
	rule   stateRule
}

const lethalPoison = 10

func (s *State) firstStateAction() (stateAction, bool) {
	if actions := s.findStateActions(); len(actions) > 0 {
		return actions[0], true
	}
	return stateAction{}, false
}

// findStateActions lists the state-based actions that apply, looking only at what has changed since none did.
func (s *State) findStateActions() []stateAction {
	d := &s.d
	s.fresh()
	d.actions = d.actions[:0]
	if d.unchecked&(def.DepPlayers|def.DepBoard) != 0 || d.forbidden&EvLoseGame.Set() != 0 {
		for _, p := range s.inTurnOrder() {
			s.checkPlayer(p)
		}
	}
	for i := range s.commanders {
		if c := &s.commanders[i]; c.strayed && s.inGame.Has(c.Owner) {
			d.actions = append(d.actions, stateAction{s.Find(c.Identity), ruleCommanderAway})
		}
	}
	if s.tracks&compile.Sagas != 0 {
		s.checkSagas()
	}
	if s.tracks&compile.Battles != 0 {
		s.checkBattles()
	}
	for _, r := range s.strays {
		rule := ruleStrayToken
		if s.known(r).kind == KindSpellCopy {
			rule = ruleStrayCopy
		}
		d.actions = append(d.actions, stateAction{r, rule})
	}
	if d.unchecked&(def.DepBoard|def.DepSize|def.DepDamage|d.attachReads) != 0 || d.forbidden&EvMove.Set() != 0 { // what forbade one may have ended
		board := d.unchecked&(def.DepBoard|d.attachReads) != 0
		for i, r := range s.battlefield() {
			if o := &s.objects[r.Slot()]; s.needsChecking(o, d.qualities[i], board) {
				s.checkPermanent(o)
			}
		}
		for _, c := range s.counters {
			if c.kind == def.MinusOne && s.permanent(c.on) != nil && s.Counters(c.on, def.PlusOne) > 0 {
				d.actions = append(d.actions, stateAction{c.on, ruleCounterPairs})
			}
		}
	}
	return d.actions
}

// needsChecking spares most permanents a closer look. Unless the board has changed, only a creature's size and damage can matter.
func (s *State) needsChecking(o *object, m compile.Qualities, board bool) bool {
	return s.Settings.Reference || board && (o.host != NoRef || m&compile.QualitiesOf(def.Planeswalker|def.Enchantment, def.Legendary|def.World, 0, 0) != 0) ||
		m.Has(compile.IsCreature) && (o.damage > 0 || s.chars(o.ref).Toughness <= 0 || o.status&deathtouched != 0)
}

func losing(p Player, rule stateRule) event {
	return event{kind: EvLoseGame, cause: ByRule, player: p, word: uint32([...]Ending{ruleNoLife: ByLife, ruleNoCards: ByEmptyLibrary, rulePoison: ByPoison, ruleCommanderDamage: ByCommanderDamage}[rule])}
}

func (s *State) checkPlayer(p Player) {
	for _, check := range [...]struct {
		applies bool
		rule    stateRule
	}{{s.players[p].life <= 0, ruleNoLife}, {s.players[p].drewFromEmpty, ruleNoCards}, {s.Counters(p.Ref(), def.Poison) >= lethalPoison, rulePoison},
		{s.hasLethalCommanderDamage(p), ruleCommanderDamage}} {
		if check.applies && s.allows(losing(p, check.rule)) {
			s.d.actions = append(s.d.actions, stateAction{p.Ref(), check.rule})
			return
		}
	}
}

func (s *State) checkPermanent(o *object) {
	var rule stateRule
	c := s.chars(o.ref)
	creature := c.Is(def.Creature)
	switch {
	case creature && c.Toughness <= 0:
		rule = ruleNoToughness
	case c.Is(def.Planeswalker) && s.Counters(o.ref, def.Loyalty) == 0:
		rule = ruleNoLoyalty
	case c.Is(def.Enchantment) && c.HasSubtype(def.Aura) && (o.host == NoRef || !s.canAttach(o.ref, o.host, true)):
		rule = ruleLooseAura
		if s.choiceWith(o.ref, def.FlagKeepsAura) >= 0 { // CR 702.103f
			rule = ruleNotAttachable
		}
	case o.host != NoRef && c.HasSubtype(def.RoleAura) && s.hasNewerRole(o):
		rule = ruleRole
	case creature && o.damage > 0 && o.damage >= s.lethalDamage(o.ref) && s.destructible(o.ref):
		rule = ruleLethal
	case creature && o.status&deathtouched != 0 && s.destructible(o.ref):
		rule = ruleDeathtouch
	case o.host != NoRef && !s.canAttach(o.ref, o.host, true):
		if rule = ruleNotAttachable; !creature && (c.HasSubtype(def.Equipment) || c.HasSubtype(def.Fortification)) {
			rule = ruleLooseEquipment
		}
	}
	if buries := rule == ruleNoToughness || rule == ruleNoLoyalty || rule == ruleLooseAura || rule == ruleRole; buries && !s.allows(s.moving(o.ref, def.Graveyard, ByRule, NoRef)) {
		rule = 0
	}
	if rule != 0 {
		s.d.actions = append(s.d.actions, stateAction{o.ref, rule})
	}
	if c.Supertypes&(def.Legendary|def.World) != 0 {
		s.checkUnique(o, c)
	}
}

func (s *State) hasNewerRole(role *object) bool {
	return slices.ContainsFunc(s.battlefield(), func(r Ref) bool {
		o := s.live(r)
		return o.host == role.host && o.controller == role.controller && o.stamp > role.stamp && s.chars(r).HasSubtype(def.RoleAura)
	})
}

func (s *State) checkUnique(o *object, c *Characteristics) {
	mark := len(s.tmp)
	canGo := func(r Ref) bool { return s.allows(s.moving(r, def.Graveyard, ByRule, NoRef)) }
	if c.Supertypes&def.Legendary != 0 {
		if same := s.namesakes(o.ref); len(same) > 1 && same[0] == o.ref && slices.ContainsFunc(same, canGo) {
			s.d.actions = append(s.d.actions, stateAction{o.ref, ruleLegend})
		}
	}
	s.tmp = s.tmp[:mark]
	newer := func(r Ref) bool {
		return r != o.ref && s.chars(r).IsWorld() && s.worldSince(r) >= s.worldSince(o.ref)
	}
	if c.IsWorld() && slices.ContainsFunc(s.battlefield(), newer) && canGo(o.ref) {
		s.d.actions = append(s.d.actions, stateAction{o.ref, ruleWorld})
	}
}

// varWorldSince is the linked variable in which a permanent notes when it became a world.
const varWorldSince def.Var = 1<<30 | 1

func (s *State) worldSince(r Ref) int32 { return s.boundNumber(&scope{self: r}, varWorldSince) }

// noteWorlds keeps track of how long each world permanent has been one (CR 704.5k).
func (s *State) noteWorlds() {
	if !s.d.worlds && !s.worlds {
		return
	}
	now := int32(s.clock)
	s.worlds = s.d.worlds
	for _, r := range s.battlefield() {
		switch world, since := s.chars(r).IsWorld(), s.worldSince(r); {
		case world && since == 0:
			s.bind(binding{key: uint32(r), name: varWorldSince, kind: boundNumber, n: now})
		case !world && since != 0:
			s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b.key == uint32(r) && b.name == varWorldSince })
		}
	}
}

// namesakes lists the legendary permanents with the same name and controller as this one, itself included.
// Those with no name share none (CR 201.2a).
func (s *State) namesakes(legend Ref) []Ref {
	name := s.name(legend)
	legends := s.permanentsWith(compile.QualitiesOf(0, def.Legendary, 0, 0) | compile.ControlledBy(s.controller(legend)))
	return slices.DeleteFunc(legends, func(r Ref) bool {
		return name == "" || s.nameIn(s.chars(r)) != name || s.ruleOn(def.OpLegendExempt, r) != nil
	})
}

// stateBasedActions performs all that apply as one event (CR 704.3). It is true if it changed anything, or waits for a choice.
func (s *State) stateBasedActions() bool {
	if s.tracks&compile.Sectors != 0 && s.assignSector() {
		return true
	}
	actions := s.findStateActions()
	kept, ok := s.askForStateActions(actions)
	if !ok {
		return true
	}
	forgot := s.forgetSinceLastCheck()
	if s.d.unchecked = 0; len(actions) == 0 {
		return s.actOnDesignations() || forgot
	}
	// The events come first, while the game is still as it was checked.
	for _, act := range actions {
		s.proposeStateAction(act, kept)
	}
	for _, act := range actions {
		s.takeStateAction(act)
	}
	s.strays = s.strays[:0]
	s.actOnDesignations()
	s.d.unchecked = def.AllDeps
	s.checkForLoop()
	return true
}

// actOnDesignations starts players' engines and ends their dungeons (CR 704.5aa, CR 704.5t), and reports whether it did.
func (s *State) actOnDesignations() bool {
	started := s.tracks&compile.Conferrals != 0 && s.confer(def.Speed)
	return s.leaveDungeons() || started
}

// askForStateActions lists the legends that players keep and the commanders that they take back, asking in turn order.
func (s *State) askForStateActions(actions []stateAction) (chosen []Ref, ok bool) {
	start := len(s.tmp)
	for _, p := range s.inTurnOrder() {
		for _, act := range actions {
			if act.rule != ruleLegend && act.rule != ruleCommanderAway || s.controller(act.object) != p {
				continue
			}
			mark, yes, picked := len(s.tmp), true, []Ref{act.object}
			if act.rule == ruleLegend {
				picked, ok = s.askObjects(Question{Player: p, Reason: Choose, Min: 1, Max: 1}, s.namesakes(act.object))
			} else {
				yes, ok = s.askMay(p, act.object, true)
			}
			if !ok {
				return nil, false
			}
			if yes {
				s.tmp = append(s.tmp[:mark], picked[0])
			}
		}
	}
	return s.since(start), true
}

func (s *State) proposeStateAction(act stateAction, kept []Ref) {
	bury := func(r Ref, cause Cause) {
		if !slices.ContainsFunc(s.events[s.batch:], func(ev event) bool { return ev.kind == EvMove && ev.object == r && ev.cause == ByRule }) {
			s.move(r, def.Graveyard, cause, NoRef).word = uint32(act.rule)
		}
	}
	switch act.rule {
	case ruleNoLife, ruleNoCards, rulePoison, ruleCommanderDamage:
		s.emit(losing(s.controller(act.object), act.rule))
	case ruleCommanderAway:
		if slices.Contains(kept, act.object) {
			s.move(act.object, def.Command, ByRule, NoRef).word = uint32(act.rule)
		}
	case ruleLethal, ruleDeathtouch:
		bury(act.object, ByDestruction)
	case ruleSagaEnds:
		bury(act.object, BySacrifice)
	case ruleNoToughness, ruleNoLoyalty, ruleNoDefense, ruleLooseAura, ruleWorld, ruleRole:
		bury(act.object, ByRule)
	case ruleLegend:
		for _, r := range s.namesakes(act.object) {
			if !slices.Contains(kept, r) {
				bury(r, ByRule)
			}
		}
	case ruleCounterPairs:
		pairs := min(s.Counters(act.object, def.PlusOne), s.Counters(act.object, def.MinusOne))
		for _, kind := range [...]def.Counter{def.PlusOne, def.MinusOne} {
			ev := s.counterEvent(EvRemoveCounters, act.object, kind, pairs, &env{scope: scope{you: NoPlayer}})
			ev.cause, ev.flags = ByRule, 0
			s.emit(ev)
		}
	}
}

// takeStateAction performs the actions that nothing can replace or trigger on.
func (s *State) takeStateAction(act stateAction) {
	if act.rule == ruleNotAttachable {
		s.endBestowal(act.object)
	}
	switch o := s.live(act.object); {
	case o == nil:
	case act.rule == ruleNoProtector:
		s.run(s.db.Builtin.ChooseProtector, scope{self: o.ref, you: o.controller})
	case act.rule == ruleStrayToken || act.rule == ruleStrayCopy:
		s.log(EvCease, o.owner, o.ref, NoRef, 0)
		s.cease(o)
	case act.rule == ruleLooseEquipment || act.rule == ruleNotAttachable:
		s.log(EvUnattach, o.controller, o.ref, o.host, 0)
		s.noteDetached(o)
		o.host = NoRef
		s.touch(def.DepBoard)
	}
}

// forgetSinceLastCheck clears what counts only until state-based actions are checked (CR 704.5b, CR 704.5h), and reports whether there was any.
func (s *State) forgetSinceLastCheck() (some bool) {
	if s.d.unchecked&def.DepDamage != 0 {
		for _, r := range s.battlefield() {
			o := &s.objects[r.Slot()]
			some = some || o.status&deathtouched != 0
			o.status &^= deathtouched
		}
	}
	for i := range s.seats {
		some = some || s.players[i].drewFromEmpty
		s.players[i].drewFromEmpty = false
	}
	for i := range s.commanders {
		s.commanders[i].strayed = false
	}
	return some
}
