package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// What comes with a mana ability also bears on a payment: the mana of the abilities that it triggers, and the life that it takes.

// gatherTriggered adds the mana that triggered mana abilities would give the payer when a permanent gives these types.
func (s *State) gatherTriggered(sup *supply, b *totalCost, source Ref, types def.Colors, taps bool) {
	batch := [1]event{{kind: EvTappedForMana, object: source, player: b.player, word: uint32(types)}}
	if !taps {
		batch[0].flags = byEffect
	}
	for i := range s.d.triggers {
		if !s.d.triggers[i].node.IsMana || types == 0 {
			continue
		}
		r := s.d.triggers[i]
		if !s.triggers(&r, batch[:], 0, justAfter) || !s.playersOf(r.node.Makes.Who, &r.env).Has(b.player) {
			continue
		}
		sup.out = s.appendTriggered(sup.out, sup, b, r.node.Makes, &r.env, types)
		if sup.needsLife {
			r.that, r.inEvent = batch[0].that(), true
			sup.pain += s.painOf(r.node, &r.env, b.player)
		}
	}
}

// appendTriggered appends what a triggered mana ability adds. Where it leaves a choice, each of its mana counts as any of the types on offer.
func (s *State) appendTriggered(units []mana.Unit, sup *supply, b *totalCost, makes *node, e *env, produced def.Colors) []mana.Unit {
	choice, amount := produced, int32(1)
	if makes.Op != def.OpAddProduced {
		choice = 0
		for _, y := range s.alternatives(nil, makes, e) {
			choice, amount = choice|y.Types, def.Plus(y.Mana.Total(), y.Rest)
		}
	}
	var u mana.Unit
	for kind := range def.ManaType(def.ManaTypes) {
		if choice.Has(kind) {
			u.Types |= s.unitOf(sup, b, unspentMana{kind: kind, snow: s.isSnow(e.self)}).Types
		}
	}
	for range min(amount, MaxNumbers) {
		units = append(units, u)
	}
	return units
}

// painOf is the life that a mana ability is sure to take from a player as it resolves.
func (s *State) painOf(ability *node, e *env, p Player) (life int32) {
	isPayer := func(who *node) bool {
		return (who.Op == def.OpYou || who.Op == def.OpThatPlayer) && s.playersOf(who, e).Has(p)
	}
	for _, n := range ability.Body.Items {
		hurts := n.Op == def.OpDamage && isPayer(n.What) && !s.couldReplace(EvDamage) || n.Op == def.OpLoseLife && isPayer(n.Who)
		if hurts && n.Amount.Op == def.OpNumber && !n.Muted && !s.couldReplace(EvLoseLife) {
			life += max(0, n.Amount.N)
		}
	}
	return life
}

// couldReplace reports whether some replacement or prevention effect watches a kind of event.
func (s *State) couldReplace(kind EventKind) bool {
	return slices.ContainsFunc(s.d.replacements, func(r active) bool { return r.node.Events&kind.Set() != 0 })
}

// yieldsThatPay keeps, of what a triggered mana ability could add during a payment, what leaves the cost payable
// with the help of those that still wait.
func (s *State) yieldsThatPay(p Player, n *node, e *env, yields []compile.Yield) []compile.Yield {
	triggered := func(ability nodeID) bool {
		return ability != 0 && s.node(ability).IsMana && s.node(ability).Event != nil
	}
	if len(yields) < 2 || len(s.costsDue) == 0 || !triggered(e.ability) || s.costsDue[len(s.costsDue)-1].player != p {
		return yields
	}
	b := &s.costsDue[len(s.costsDue)-1]
	var coming []mana.Unit
	for _, f := range s.frames {
		waits := f.kind == frameManaTrigger || f.kind == frameBlock && f.i == 0
		if !waits || f.scope.key == e.key || !triggered(f.scope.ability) {
			continue
		}
		if makes, other := s.node(f.scope.ability).Makes, (env{scope: f.scope}); s.playersOf(makes.Who, &other).Has(p) {
			coming = s.appendTriggered(coming, s.gather(b), b, makes, &other, def.Colors(s.boundNumber(&f.scope, varProduced)))
		}
	}
	var paying []compile.Yield
	for _, y := range yields {
		held := len(s.unspent)
		s.fillPool(p, &y.Mana, unspentMana{source: e.self, only: compile.IDOf(n.What), snow: s.isSnow(e.self)})
		if _, ok := s.survives(b, mana.SourceID{}, &mana.Way{Out: coming}, nil); ok {
			paying = append(paying, y)
		}
		s.unspent = s.unspent[:held]
		s.touchPool(p)
	}
	if paying == nil {
		return yields
	}
	return paying
}

// withPain is a way with the life that it takes, which then can't pay the rest of the cost.
func (s *State) withPain(w mana.Way, sup *supply, b *totalCost, sc *scope) *mana.Way {
	if pain := sup.pain + s.painOf(s.node(sc.ability), &env{scope: *sc}, b.player); pain > 0 {
		life := mana.Draw{Stock: mana.Stock{Of: b.player.Ref(), Kind: mana.Life}, Amount: pain, Have: s.players[b.player].life}
		w.Automatic, w.Price.Draws = false, append(slices.Clip(w.Price.Draws), life)
	}
	return &w
}
