package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/declare"
	"github.com/manaproof/manaproof/engine/def"
)

// whyNotBlock says what keeps a creature from blocking anything (CR 509.1a).
func (s *State) whyNotBlock(o *object, declarer Player) objection {
	switch {
	case !s.chars(o.ref).Is(def.Creature) || o.zone != def.Battlefield:
		return objection{why: notACreature}
	case s.chars(o.ref).Is(def.Battle):
		return objection{why: isABattle}
	case o.controller != declarer:
		return objection{why: notYourBlocker}
	case o.status&tapped != 0:
		return objection{why: tappedBlocker}
	}
	return objection{}
}

// whyNotBlockPair says what keeps a creature from blocking one attacker (CR 509.1b).
func (s *State) whyNotBlockPair(blocker, attacker Ref) objection {
	b, a := s.chars(blocker), s.chars(attacker)
	if len(s.rules(def.OpBlocksAsThough)) > 0 {
		b, a = s.asThoughBlocking(blocker, attacker)
	}
	switch {
	case a.Has(def.Flying) && !b.Has(def.Flying|def.Reach):
		return objection{why: evadesByFlying, by: attacker}
	case a.Has(def.Fear) && !b.Is(def.Artifact) && !b.Colors.Has(def.Black):
		return objection{why: evadesByFear, by: attacker}
	case a.Has(def.Intimidate) && !b.Is(def.Artifact) && a.Colors&b.Colors == 0:
		return objection{why: evadesByIntimidate, by: attacker}
	case a.Has(def.Shadow) != b.Has(def.Shadow):
		return objection{why: evadesByShadow, by: attacker}
	case a.Has(def.Horsemanship) && !b.Has(def.Horsemanship):
		return objection{why: evadesByHorsemanship, by: attacker}
	case a.Has(def.Skulk) && b.Power > a.Power:
		return objection{why: evadesBySkulk, by: attacker}
	case a.Has(def.Landwalk) && s.walks(attacker, blocker):
		return objection{why: evadesByLandwalk, by: attacker}
	case s.protects(attacker, blocker, false):
		return objection{why: evadesByProtection, by: attacker}
	}
	for _, op := range [...]def.Op{def.OpCantBlock, def.OpCantBeBlocked} {
		if source := s.pairRule(op, blocker, attacker); source != NoRef {
			return objection{why: blockForbidden, by: source}
		}
	}
	return objection{}
}

// asThoughBlocking gives a blocker and an attacker the keywords that they count as having for that block.
func (s *State) asThoughBlocking(blocker, attacker Ref) (b, a *Characteristics) {
	both := [2]Characteristics{*s.chars(blocker), *s.chars(attacker)}
	for _, r := range s.rules(def.OpBlocksAsThough) {
		if !s.coversPair(&r, blocker, attacker) {
			continue
		}
		if has := r.node.Word; has != nil {
			both[0].Keywords |= has.Keyword.Bit
		}
		if lacks := r.node.List; lacks != nil && lacks.What == nil {
			both[1].Keywords &^= lacks.Keyword.Bit
		}
	}
	return &both[0], &both[1]
}

// ignoresWalk reports whether a creature blocks as though the attacker lacked one of its landwalk abilities.
func (s *State) ignoresWalk(walk held, attacker, blocker Ref) bool {
	return slices.ContainsFunc(s.rules(def.OpBlocksAsThough), func(r active) bool {
		lacks := r.node.List
		return lacks != nil && lacks.What != nil && s.isSameKeyword(walk, attacker, lacks, &r.env) && s.coversPair(&r, blocker, attacker)
	})
}

// walks reports whether the defending player controls a land that one of the attacker's landwalk abilities names (CR 702.14c).
func (s *State) walks(attacker, blocker Ref) bool {
	defender := s.controller(blocker)
	var last held
	for _, h := range s.abilitiesOf(attacker) {
		if h.Node.Op != def.OpLandwalk || h.Node == last.Node && h.Text == last.Text && h.Node.Reads&def.ReadsSelf == 0 || s.ignoresWalk(h, attacker, blocker) {
			continue
		}
		last = h
		e := env{scope: s.scopeOf(attacker, h)}
		for _, r := range s.battlefield() {
			if s.controller(r) == defender && s.chars(r).Is(def.Land) && s.matches(h.Node.What, &e, r) {
				return true
			}
		}
	}
	return false
}

// blockRoom is how many attackers a creature can block.
func (s *State) blockRoom(r Ref) int32 {
	room := int32(1)
	for _, rule := range s.rules(def.OpExtraBlocks) {
		if s.covers(&rule, rule.node.What, r) {
			room = def.Plus(room, s.extra(&rule))
		}
	}
	return room
}

// extra is how many more an effect allows: its count, or else one, unless there is no limit.
func (s *State) extra(r *active) int32 {
	if r.node.Has(def.FlagUnlimited) {
		return MaxAmount
	}
	return s.positiveOr(r.node.Amount, &r.env, 1)
}

// layOutBlocks lists every block of one player that is possible by itself.
func (s *State) layOutBlocks(p Player) {
	d := &s.d.declared
	d.Reset(len(s.attacks))
	for _, r := range s.permanentsWith(compile.IsCreature | compile.ControlledBy(p)) {
		if s.whyNotBlock(&s.objects[r.Slot()], p).why != 0 {
			continue
		}
		for i, a := range s.attacks {
			if a.player == p && s.whyNotBlockPair(r, a.attacker).why == 0 {
				d.AddPair(declare.Pair{Pairing: declare.Pairing{Actor: r, Against: a.attacker}, Group: i, Needy: s.chars(a.attacker).Has(def.Menace),
					Weight: s.requirements(def.OpMustBlock, r, a.attacker), Priced: s.pairRule(def.OpBlockCost, r, a.attacker) != NoRef})
			}
		}
		d.AddActor(declare.Actor{Room: s.blockRoom(r), Weight: s.requirements(def.OpMustBlock, r, NoRef), Sociable: s.ruleOn(def.OpCantBlockAlone, r) != nil})
	}
	for i := 0; i < len(s.attacks) && len(s.rules(def.OpBlockerCount))+len(s.rules(def.OpMustBeBlocked)) > 0; i++ {
		attacker := s.attacks[i].attacker
		least, most := s.blockerCount(attacker)
		d.Limit(i, least, most, s.requirements(def.OpMustBeBlocked, attacker, NoRef))
	}
	s.limitBlocks(p)
	s.priceDeclaration(def.OpBlockCost, p)
}

// blockerCount is how many creatures can block an attacker, if any does. Menace is no part of it.
func (s *State) blockerCount(attacker Ref) (least, most int32) {
	most = MaxAmount
	for _, r := range s.rules(def.OpBlockerCount) {
		if s.covers(&r, r.node.What, attacker) {
			least, most = max(least, s.positiveOr(r.node.Amount, &r.env, 0)), min(most, s.positiveOr(r.node.Second, &r.env, MaxAmount))
		}
	}
	return least, most
}

// requirements counts those of one kind that a creature meets by attacking or blocking the other, or for NoRef by taking part at all.
func (s *State) requirements(op def.Op, creature, other Ref) (count int32) {
	for _, r := range s.rules(op) {
		if r.node.Other == nil && other == NoRef && s.covers(&r, r.node.What, creature) || r.node.Other != nil && other != NoRef && s.coversPair(&r, creature, other) {
			count++
		}
	}
	return count
}

// runBlockers has each defending player declare blockers, in turn order (CR 509.1, CR 802.4). Its player counts through the seats.
func (s *State) runBlockers(f *frame) {
	defending := s.defending & s.inGame
	if f.pc == declaring {
		f.player = s.placeOfNext(defending, f.player)
	}
	if f.player < s.seats {
		if !s.declareBlockers(f, s.seatAfter(s.active, f.player)) {
			return
		}
		f.pc, f.player = declaring, s.placeOfNext(defending, f.player+1)
	}
	if f.player < s.seats {
		return
	}
	s.pop()
	for i := 0; i < len(s.attacks) && s.recalls&EvUnblocked.Set() != 0; i++ {
		if a := &s.attacks[i]; !a.blocked { // CR 509.3g
			s.emit(event{kind: EvUnblocked, object: a.attacker, source: a.defender, player: s.active, flags: settled})
		}
	}
}

// declareBlockers takes one step of a player's declaration, and reports whether that finishes it.
func (s *State) declareBlockers(f *frame, p Player) bool {
	switch rule := s.ruleOn(def.OpBlockByPiles, p.Ref()); {
	case f.pc == paying:
		s.payForDeclaration(f, def.OpBlockCost, p)
		return false
	case f.pc == paidFor:
	case f.pc == piled:
		s.keepPiled(f, p)
		return false
	case rule != nil:
		s.layOutBlocks(p)
		if s.blockByPiles(p, rule.self) {
			f.pc = piled
		}
		return false
	case !s.declare(p, Blockers, OptBlock, func() { s.layOutBlocks(p) }):
		return false
	default:
		for _, pick := range s.answers {
			if pick.Kind == OptBlock {
				s.declaredPairs = append(s.declaredPairs, pairingOf(pick))
			}
		}
		if len(s.rules(def.OpBlockCost)) > 0 {
			f.pc = paying
			return false
		}
	}
	for _, b := range s.declaredPairs {
		if (f.pc != paidFor || f.paid) && s.permanent(b.Actor) != nil && s.controller(b.Actor) == p && s.attackOf(b.Against) != nil { // CR 509.1g
			s.block(b.Actor, b.Against)
		}
	}
	s.declaredPairs = s.declaredPairs[:0]
	return true
}

// blockByPiles asks for a pile of creatures for each attacker, and deals the piles out at random.
func (s *State) blockByPiles(p Player, source Ref) bool {
	mark := len(s.tmp)
	for _, r := range s.battlefield() {
		if s.controller(r) == p && s.chars(r).Is(def.Creature) {
			s.tmp = append(s.tmp, r)
		}
	}
	creatures := s.since(mark)
	mark = len(s.tmp)
	for _, a := range s.attacks {
		if a.player == p {
			s.tmp = append(s.tmp, a.attacker)
		}
	}
	attackers := s.since(mark)
	for range attackers {
		earlier := s.answers[:s.cursor]
		free := slices.DeleteFunc(s.copyOf(creatures), func(r Ref) bool {
			room := s.blockRoom(r)
			for _, pick := range earlier {
				if pick.Object == r {
					room--
				}
			}
			return room <= 0
		})
		if _, ok := s.askObjects(Question{Player: p, Reason: Choose, Source: source, Max: len(free)}, free); !ok {
			return false
		}
	}
	attackers = s.pickAtRandom(attackers, len(attackers))
	s.cursor = 0
	for _, attacker := range attackers {
		pile, _ := s.answered()
		for _, pick := range pile {
			s.declaredPairs = append(s.declaredPairs, declare.Pairing{Actor: pick.Object, Against: attacker})
		}
	}
	return true
}

// keepPiled keeps the blocks that the piles have given and that can be made. One that has a cost is made only if its player pays (CR 509.1d).
func (s *State) keepPiled(f *frame, p Player) {
	s.layOutBlocks(p)
	var kept []declare.Pairing
	d := &s.d.declared
	for _, pair := range s.declaredPairs {
		yes, ok := d.Find(pair) >= 0, true
		if yes && s.pairRule(def.OpBlockCost, pair.Actor, pair.Against) != NoRef {
			yes, ok = s.askMay(p, pair.Actor, s.whyNotPayFor(def.OpBlockCost, p, append(slices.Clip(kept), pair)).why == 0)
		}
		if !ok {
			return
		}
		if yes {
			kept = append(kept, pair)
		}
	}
	for _, pair := range kept {
		d.Pick(d.Find(pair))
	}
	f.pc, s.declaredPairs = paying, s.declaredPairs[:0]
	for i, chosen := range d.Pairs {
		if chosen.Picked && !d.Alone(i) && !d.Miscounted(i) && !d.Forlorn(i) && !d.Crowded(i) {
			s.declaredPairs = append(s.declaredPairs, declare.Pairing{Actor: chosen.Actor, Against: chosen.Against})
		}
	}
}

// block makes a creature block an attacker, and the rest of that attacker's band with it (CR 702.22h).
func (s *State) block(blocker, attacker Ref) {
	band, o := s.attackOf(attacker).band, s.live(blocker)
	if o.status&blocking == 0 {
		s.emit(event{kind: EvBlock, object: blocker, player: o.controller, flags: settled})
	}
	o.status |= blocking | fought
	for i := range s.attacks {
		a := &s.attacks[i]
		if a.attacker != attacker && (band == 0 || a.band != band) || slices.Contains(s.blocks, declare.Pairing{Actor: blocker, Against: a.attacker}) {
			continue
		}
		if !a.blocked {
			s.emit(event{kind: EvBecomeBlocked, object: a.attacker, player: s.active, flags: settled})
		}
		a.blocked = true
		a.blockers++
		s.blocks = append(s.blocks, declare.Pairing{Actor: blocker, Against: a.attacker})
		s.log(EvBlocks, o.controller, blocker, a.attacker, 0)
		s.emit(event{kind: EvBlocksCreature, source: blocker, object: a.attacker, player: o.controller, flags: settled})
		s.emit(event{kind: EvBlockedByCreature, source: a.attacker, object: blocker, player: s.active, flags: settled})
	}
	s.touch(def.DepCombat)
}

// unblockBehind makes unblocked the attackers that only this creature has blocked in this combat.
func (s *State) unblockBehind(blocker Ref) {
	for _, b := range s.blocks {
		if a := s.attackOf(b.Against); b.Actor == blocker && a.blockers == 1 {
			a.blocked, a.blockers = false, 0
		}
	}
}

// BlockedBy lists the creatures that block an attacker, in the order declared.
func BlockedBy(s *State, attacker Ref) []Ref { return slices.Clone(s.opposing(attacker)) }

// opposing lists the creatures that block r, or that r blocks.
func (s *State) opposing(r Ref) []Ref {
	mark := len(s.tmp)
	for _, b := range s.blocks {
		switch r {
		case b.Against:
			s.tmp = append(s.tmp, b.Actor)
		case b.Actor:
			s.tmp = append(s.tmp, b.Against)
		}
	}
	return s.since(mark)
}

// noteBlocksOf keeps the blocks of a creature that is leaving the battlefield, as its last known information (CR 608.2h).
func (s *State) noteBlocksOf(r Ref) {
	for _, b := range s.blocks {
		if b.Actor == r || b.Against == r {
			s.formerBlocks = append(s.formerBlocks, b)
		}
	}
}

// someBlock tests the blocks. Those of a creature that has left count only where a selector names that creature.
func (s *State) someBlock(other *node, test func(declare.Pairing) bool) bool {
	return slices.ContainsFunc(s.blocks, test) || other.IsReference() && slices.ContainsFunc(s.formerBlocks, test)
}
