package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// WhyNotDeclare says why a whole declaration of attackers or blockers is illegal, at its first Request.
func WhyNotDeclare(s *State, db *DB, whole []Option) []Refusal {
	s.use(db)
	r, d := refusals{s: s}, &s.d.declared
	explain, crowded, alone, required := s.whyNotAttackPair, declaredTwice, attacksAlone, mustAttack
	tooMany := tooManyAttackers
	if s.question.Reason == Blockers {
		tooMany = tooManyBlockers
		explain, crowded, alone, required = s.whyNotDeclareBlock, blocksTooMany, needsTwoBlockers, mustBlock
		s.layOutBlocks(s.question.Player)
	} else {
		s.layOutAttacks()
	}
	d.Solve()
	d.underWay = false
	for _, o := range whole {
		switch i := d.Find(pairingOf(o)); {
		case i < 0:
			r.add(explain(o.Object, o.Other), o.Object)
		case !d.Open(i):
			r.add(objection{why: crowded}, o.Object)
		default:
			d.Pick(i)
		}
	}
	for i, p := range d.Pairs {
		if d.Alone(i) {
			r.add(objection{why: alone, by: p.Against}, p.Actor)
		}
		if d.Miscounted(i) {
			r.add(objection{why: wrongBlockerCount, by: p.Against}, p.Actor)
		}
		r.addIf(d.Crowded(i), tooMany, p.Actor)
		r.addIf(d.Forlorn(i), blocksAlone, p.Actor)
		r.addIf(d.Neglected(i), required, p.Actor)
	}
	if !d.CanPay() {
		r.add(objection{why: unpaidDeclaration}, whole[len(whole)-1].Object)
	}
	return r.list
}

func (s *State) whyNotAttackPair(attacker, defender Ref) objection {
	if s.live(attacker) == nil {
		return objection{why: notACreature}
	}
	if o := s.whyNotAttack(s.live(attacker)); o.why != 0 {
		return o
	}
	if !slices.Contains(s.defenders(), defender) {
		return objection{why: notADefender, by: defender}
	}
	return objection{why: attackForbidden, by: s.pairRule(def.OpCantAttack, attacker, defender)}
}

func (s *State) whyNotDeclareBlock(blocker, attacker Ref) objection {
	if s.live(blocker) == nil {
		return objection{why: notACreature}
	}
	if o := s.whyNotBlock(s.live(blocker), s.question.Player); o.why != 0 {
		return o
	}
	if s.attackOf(attacker) == nil {
		return objection{why: notAnAttacker, by: attacker}
	}
	if s.attackOf(attacker).player != s.question.Player {
		return objection{why: attacksAnother, by: attacker}
	}
	return s.whyNotBlockPair(blocker, attacker)
}
