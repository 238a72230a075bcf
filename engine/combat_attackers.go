package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/declare"
	"github.com/manaproof/manaproof/engine/def"
)

// attack is an attacking creature.
type attack struct {
	attacker Ref
	defender Ref    // NoRef once a planeswalker has been removed from combat
	player   Player // the defending player
	band     int32
	blockers int32 // how many have blocked it in this combat
	blocked  bool
	onWalker bool // what it attacks is, or was, a planeswalker
}

func (s *State) attackOf(r Ref) *attack {
	for i := range s.attacks {
		if s.attacks[i].attacker == r {
			return &s.attacks[i]
		}
	}
	return nil
}

// summoningSick reports whether a permanent is a creature that can't yet attack or pay {T} (CR 302.6).
func (s *State) summoningSick(o *object) bool {
	if o.status&arrived == 0 {
		return false
	}
	c := s.chars(o.ref)
	return c.Is(def.Creature) && !c.Has(def.Haste)
}

// whyNotAttack says what keeps a creature from attacking anything (CR 508.1a, CR 508.1c).
func (s *State) whyNotAttack(o *object) objection {
	switch c := s.chars(o.ref); {
	case !c.Is(def.Creature) || o.zone != def.Battlefield:
		return objection{why: notACreature}
	case s.chars(o.ref).Is(def.Battle):
		return objection{why: isABattle}
	case o.controller != s.active:
		return objection{why: notYourAttacker}
	case o.status&attacking != 0:
		return objection{why: declaredTwice}
	case o.status&tapped != 0:
		return objection{why: tappedAttacker}
	case s.summoningSick(o) && s.ruleOn(def.OpAttackAsHasty, o.ref) == nil:
		return objection{why: sickAttacker}
	case c.Has(def.Defender) && s.ruleOn(def.OpIgnoreDefender, o.ref) == nil:
		return objection{why: hasDefender}
	}
	return objection{}
}

// pairRule returns the source of a static effect of one kind that covers an attacker and what it attacks, or a blocker and
// what it blocks; or NoRef.
func (s *State) pairRule(op def.Op, what, other Ref) Ref {
	for _, r := range s.rules(op) {
		if s.coversPair(&r, what, other) {
			return r.self
		}
	}
	return NoRef
}

func (s *State) coversPair(r *active, what, other Ref) bool {
	if op := r.node.Op; op == def.OpCantAttack || op == def.OpMustAttack || op == def.OpAttackCost {
		r.defender = s.attackOn(what, other).player.Set()
	} else {
		r.defender = s.controller(what).Set()
	}
	return s.covers(r, r.node.What, what) && s.fits(r.node.Other, &r.env, other)
}

// attackOn is the attack of a creature on a player or a permanent.
func (s *State) attackOn(attacker, defender Ref) attack {
	return attack{attacker: attacker, defender: defender, player: s.defenderOf(defender), onWalker: !defender.IsPlayer() && s.chars(defender).Is(def.Planeswalker)}
}

// defenders lists the players and planeswalkers that can be attacked (CR 508.1b).
func (s *State) defenders() []Ref {
	mark := len(s.tmp)
	s.collectPlayers(s.inGame &^ s.active.Set())
	for _, c := range s.counters { // a planeswalker without loyalty counters is gone by now
		if o := s.permanent(c.on); c.kind == def.Loyalty && o != nil && o.controller != s.active && s.chars(c.on).Is(def.Planeswalker) {
			s.tmp = append(s.tmp, c.on)
		}
	}
	s.collectAttackableBattles()
	return s.since(mark)
}

// layOutAttacks lists every attack that is possible by itself.
func (s *State) layOutAttacks() {
	d := &s.d.declared
	d.Reset(1)
	var defenders []Ref
	for _, r := range s.permanentsWith(compile.IsCreature | compile.ControlledBy(s.active)) {
		if s.whyNotAttack(&s.objects[r.Slot()]).why != 0 {
			continue
		}
		if defenders == nil {
			defenders = s.defenders()
		}
		needy := s.ruleOn(def.OpCantAttackAlone, r) != nil
		for _, defender := range defenders {
			if s.pairRule(def.OpCantAttack, r, defender) == NoRef {
				d.AddPair(declare.Pair{Pairing: declare.Pairing{Actor: r, Against: defender}, Needy: needy,
					Weight: s.requirements(def.OpMustAttack, r, defender) + s.goading(r, defender), Priced: s.pairRule(def.OpAttackCost, r, defender) != NoRef})
			}
		}
		d.AddActor(declare.Actor{Room: 1, Solitary: s.ruleOn(def.OpAttacksOnlyAlone, r) != nil, Weight: s.requirements(def.OpMustAttack, r, NoRef) + s.goading(r, NoRef)})
	}
	s.limitAttacks()
	s.priceDeclaration(def.OpAttackCost, s.active)
}

const (
	declaring uint8 = iota
	banding
	piled // blockers have been put in piles
	declared
	paying // what a declaration costs
	paidFor
	attacksAnnounced
)

// runAttackers declares attackers (CR 508.1). Its n counts the bands.
func (s *State) runAttackers(f *frame) {
	if !s.inGame.Has(s.active) { // CR 800.4j
		s.reverseAttacks()
		return
	}
	switch f.pc {
	case declaring:
		if !s.declare(s.active, Attackers, OptAttack, s.layOutAttacks) {
			return
		}
		for _, pick := range s.answers {
			if pick.Kind == OptAttack {
				s.attacks = append(s.attacks, s.attackOn(pick.Object, pick.Other))
				s.declaredPairs = append(s.declaredPairs, pairingOf(pick))
			}
		}
		if f.pc = banding; len(s.declaredPairs) == 0 {
			s.pop()
		}
	case banding:
		s.formBand(f)
	case declared:
		for _, r := range s.tappedByAttacking(s.declaredPairs) {
			s.emit(s.tapping(r, NoRef, s.active))
		}
		if f.pc = paying; len(s.rules(def.OpAttackCost))+len(s.rules(def.OpAsAttacks)) == 0 {
			s.beginAttacks()
			s.announceAttacks()
		}
	case paying:
		s.payForDeclaration(f, def.OpAttackCost, s.active)
	case paidFor:
		if f.pc = attacksAnnounced; !f.paid { // CR 508.1
			s.reverseAttacks()
			return
		}
		s.beginAttacks()
		s.offerOptionalAttackCosts()
	case attacksAnnounced:
		s.announceAttacks()
	}
}

// beginAttacks makes attacking creatures of those declared that their player still controls (CR 508.1k).
func (s *State) beginAttacks() {
	s.attacks = slices.DeleteFunc(s.attacks, func(a attack) bool { return s.permanent(a.attacker) == nil || s.controller(a.attacker) != s.active })
	for i := range s.attacks {
		if a := &s.attacks[i]; s.live(a.attacker).status&attacking == 0 {
			s.startAttacking(a, true)
		}
	}
}

// startAttacking makes a creature an attacking one, which it can be without having been declared (CR 508.4).
func (s *State) startAttacking(a *attack, wasDeclared bool) {
	s.attackedBy = append(s.attackedBy, pastAttack{a.attacker, a.defender, a.player, wasDeclared})
	if s.live(a.attacker).status |= attacking; wasDeclared {
		s.live(a.attacker).status |= fought
	}
	s.attacked, s.defending = true, s.defending|a.player.Set()
	s.touch(def.DepCombat)
}

// announceAttacks ends the declaration, with the events that abilities trigger on (CR 508.1m).
func (s *State) announceAttacks() {
	for _, p := range s.declaredPairs {
		if s.attackOf(p.Actor) != nil {
			s.emit(event{kind: EvAttack, object: p.Actor, source: p.Against, player: s.active, flags: settled})
		}
	}
	s.declaredPairs = s.declaredPairs[:0]
	s.pop()
}

// removeFromCombat takes a permanent out of combat, if it is in it (CR 506.4).
func (s *State) removeFromCombat(r Ref) {
	for i := range s.attacks {
		if s.attacks[i].defender == r {
			s.attacks[i].defender = NoRef // CR 506.4c
		}
	}
	if o := s.live(r); o != nil && o.status&(attacking|blocking) != 0 {
		s.log(EvLeaveCombat, o.controller, r, NoRef, 0)
		s.leaveCombat(o)
	}
}

func (s *State) leaveCombat(o *object) {
	o.status &^= attacking | blocking
	s.attacks = slices.DeleteFunc(s.attacks, func(a attack) bool { return a.attacker == o.ref })
	s.blocks = slices.DeleteFunc(s.blocks, func(b declare.Pairing) bool { return b.Actor == o.ref || b.Against == o.ref })
	s.touch(def.DepCombat)
}

// dropFromCombat removes what has stopped being a creature or a planeswalker (CR 506.4).
func (s *State) dropFromCombat() {
	if !s.attacked {
		return
	}
	for _, r := range s.battlefield() {
		if s.objects[r.Slot()].status&(attacking|blocking) != 0 && s.chars(r).Types&(def.Creature|def.Battle) != def.Creature { // CR 506.4
			s.log(EvLeaveCombat, s.controller(r), r, NoRef, 0)
			s.leaveCombat(s.live(r)) // if it is a planeswalker, it is still attacked (CR 506.4d)
		}
	}
	for i := range s.attacks {
		if a := &s.attacks[i]; !a.defender.IsPlayer() && (s.permanent(a.defender) == nil || !s.chars(a.defender).Is(def.Planeswalker|def.Battle)) {
			a.defender = NoRef
		}
	}
}

// endCombat ends the combat phase (CR 511.3).
func (s *State) endCombat() {
	if s.attacked {
		for _, r := range s.battlefield() {
			s.objects[r.Slot()].status &^= attacking | blocking | fought | struckFirst
		}
		s.attacks, s.attackedBy, s.blocks = s.attacks[:0], s.attackedBy[:0], s.blocks[:0]
		s.attacked, s.defending, s.formerBlocks = false, 0, s.formerBlocks[:0]
		s.touch(def.DepCombat)
	}
	s.endEffectsOf(def.OpThisCombat)
}

// pastAttack is what a creature has been attacking in this combat, though it may since have been removed from it.
type pastAttack struct {
	attacker, defender Ref
	player             Player
	declared           bool
}

// defendingPlayers is the one defending player of the attacker that an ability speaks of (CR 508.5). Where it speaks of
// none, that is every opponent of the active player (CR 802.2).
func (s *State) defendingPlayers(e *env) PlayerSet {
	if !def.CombatPhase.Has(s.step) {
		return 0
	}
	if e.defender != 0 {
		return e.defender
	}
	mark := len(s.tmp)
	defer func() { s.tmp = s.tmp[:mark] }()
	s.collectThat(e, e.that.object, varThatObject)
	s.collectThat(e, e.that.source, varThatSource)
	s.tmp = append(s.tmp, e.it, e.self, s.known(e.self).host)
	for _, r := range s.since(mark) {
		if i := slices.IndexFunc(s.attackedBy, func(a pastAttack) bool { return a.attacker == r }); i >= 0 {
			return s.attackedBy[i].player.Set()
		}
	}
	return s.inGame &^ s.active.Set()
}
