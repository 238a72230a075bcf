package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// An unasked decision has only one outcome, so the engine carries it out with no Request: a whole hand is discarded,
// a lone trigger is put in order. Its answer may be given anyway. It is read from the journal, and serves once, for an
// answer that says exactly what happened and that would otherwise fail.
type unasked struct {
	player  engine.Player
	reason  engine.Reason
	objects []engine.Mention
	source  engine.Identity
	amount  int32 // of combat damage
	action  int   // the last action before it
	taken   bool
}

// mayGoUnasked reports whether decisions for this reason can be unasked.
func mayGoUnasked(reason engine.Reason) bool {
	switch reason {
	case engine.Sacrifice, engine.Discard, engine.CombatDamage, engine.OrderTriggers, engine.OrderCards, engine.Replacement, engine.XValue:
		return true
	}
	return false
}

// noteUnasked finds them in the entries of one Advance, before which the hands had these sizes.
func (g *game) noteUnasked(entries []engine.Entry, hands [engine.MaxPlayers]int) {
	var found []unasked
	resolver := engine.NoPlayer
	for i := range entries {
		e := &entries[i]
		d := g.decisionIn(e)
		if e.Kind == engine.EvResolve {
			resolver = e.Player
		} else if e.Kind == engine.EvArrange && resolver != engine.NoPlayer {
			d.player = resolver // the entry names only the library's owner
		}
		if d.reason == 0 || int(d.player) >= g.s.Seats() || g.answered[d.player].has(d.reason) {
			continue
		}
		d.action = g.run.lastAction
		at := slices.IndexFunc(found, func(other unasked) bool {
			return d.source != 0 && other.source == d.source && other.reason == d.reason && other.player == d.player
		})
		if at < 0 {
			found = append(found, d)
		} else {
			found[at].objects = append(found[at].objects, d.objects...)
		}
	}
	for _, d := range found {
		// A part of a hand goes at random, which is nobody's decision.
		if (d.reason != engine.Discard || len(d.objects) == hands[d.player]) && (d.reason != engine.CombatDamage || len(d.objects) == 1) {
			g.run.unasked = append(g.run.unasked, d)
		}
	}
}

// decisionIn is the decision, or the part of one, that an entry is the outcome of. Parts share a source.
func (g *game) decisionIn(e *engine.Entry) unasked {
	about := func(p engine.Player, reason engine.Reason, object engine.Mention, source engine.Identity) unasked {
		return unasked{player: p, reason: reason, objects: []engine.Mention{object}, source: source, amount: e.Amount}
	}
	switch {
	case e.Kind == engine.EvMove && e.Cause == engine.BySacrifice:
		return about(e.Object.Player, engine.Sacrifice, e.Object, e.Source.Identity)
	case e.Kind == engine.EvMove && e.Cause == engine.ByDiscard:
		return about(e.Object.Player, engine.Discard, e.Object, e.Source.Identity)
	case e.Kind == engine.EvDamage && e.Combat:
		return about(e.Source.Player, engine.CombatDamage, e.Object, e.Source.Identity)
	case e.Kind == engine.EvTriggerStacked:
		return about(e.Player, engine.OrderTriggers, e.Source, 0)
	case e.Kind == engine.EvReplaced, e.Kind == engine.EvPrevented:
		return about(e.Player, engine.Replacement, e.Source, 0)
	case e.Kind == engine.EvArrange && len(e.Others) == 1:
		return about(e.Player, engine.OrderCards, e.Others[0], 0)
	case e.Kind == engine.EvCopy && e.Object.Kind != engine.KindCard && e.Object.Kind != engine.KindToken:
		return about(e.Player, engine.OrderCards, e.Object, 0)
	case e.Kind == engine.EvCast && e.Amount == 0 && g.hasX(e.Object.Face):
		return unasked{player: e.Player, reason: engine.XValue}
	}
	return unasked{}
}

func (g *game) hasX(face engine.FaceID) bool {
	card := g.db.Definition(face)
	return card != nil && slices.ContainsFunc(card.Faces, func(f def.Face) bool { return f.Cost.X > 0 })
}

// takeUnasked reports whether an unasked decision, since the action at this step, had this answer.
func (g *game) takeUnasked(p engine.Player, reason engine.Reason, items []lang.Item, since int) bool {
	for i := range g.run.unasked {
		if d := &g.run.unasked[i]; !d.taken && d.player == p && d.reason == reason && d.action >= since && g.says(items, d) {
			d.taken = !g.copied
			return true
		}
	}
	return false
}

func (g *game) says(items []lang.Item, d *unasked) bool {
	if d.reason == engine.XValue {
		return len(items) == 1 && items[0].Kind == lang.NumberItem && items[0].N == 0
	}
	if len(items) != len(d.objects) || d.reason == engine.CombatDamage && items[0].N != d.amount {
		return false
	}
	return !slices.Contains(pairUp(len(items), len(d.objects), func(item, object int) bool {
		it, then := &items[item], &d.objects[object]
		if then.Kind == engine.KindPlayer || it.Kind != lang.ObjectItem {
			return then.Kind == engine.KindPlayer && it.Kind == lang.PlayerItem && it.Player == then.Player
		}
		return g.matcher(it).fits(new(asItWas(then)))
	}), -1)
}

// asItWas is enough of an object to match a name with what the journal mentions.
func asItWas(then *engine.Mention) engine.Object {
	return engine.Object{Identity: then.Identity, Kind: then.Kind, Card: then.Face, Name: then.Name, Zone: def.Battlefield, Controller: then.Player}
}

// passOver uses up a queued answer that an unasked decision had.
func (g *game) passOver(a *setup.Answer) bool {
	if !g.takeUnasked(a.Player, a.Reason, a.Items, 0) {
		return false
	}
	g.used[a.Player][a.Reason]++
	return true
}
