package play

import (
	"cmp"
	"math"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

func (g *game) checkHistory(s *step) *fault {
	entries := g.run.journal.Entries
	if s.Op == lang.WasShuffled {
		shuffled := slices.ContainsFunc(entries, func(e engine.Entry) bool { return e.Kind == engine.EvShuffle && e.Player == s.Player })
		return g.compareHistory(s, shuffled, g.name(s.Player)+"'s library was", "shuffled")
	}
	m := g.matcher(&s.Object).source()
	subjects := g.everNamed(m)
	if len(subjects) == 0 {
		return g.missing(&s.Object)
	}
	if s.Op == lang.Triggered {
		return g.checkTriggered(s, subjects)
	}
	kind, verb := engine.EvReveal, "revealed"
	if s.Op == lang.LookedAt {
		kind, verb = engine.EvLook, "looked at by "+g.name(s.Player)
	}
	shown := func(ids ...engine.Identity) bool {
		if kind == engine.EvLook && slices.ContainsFunc(g.run.searched[s.Player], func(id engine.Identity) bool { return slices.Contains(ids, id) }) {
			return true
		}
		return slices.ContainsFunc(entries, func(e engine.Entry) bool {
			return e.Kind == kind && (kind == engine.EvReveal || e.Player == s.Player) &&
				slices.ContainsFunc(e.Others, func(other engine.Mention) bool { return slices.Contains(ids, other.Identity) })
		})
	}
	happened := shown(subjects...)
	if s.One && s.Not {
		happened = !slices.ContainsFunc(subjects, func(id engine.Identity) bool { return !shown(id) })
	}
	if happened && !s.Not && !s.One {
		// One of a player's like cards stands for the others, but not for another player's.
		var ids [engine.MaxPlayers][]engine.Identity
		var first [engine.MaxPlayers]engine.Ref
		for _, ref := range slices.Backward(m.in(everywhere...)) {
			o := g.inspect(ref)
			ids[o.Owner], first[o.Owner] = append(ids[o.Owner], o.Identity), ref
		}
		unshown := func(own []engine.Identity) bool { return len(own) > 0 && !shown(own...) }
		if s.Object.Player == engine.NoPlayer && slices.ContainsFunc(ids[:], unshown) && shown(slices.Concat(ids[:]...)...) {
			return g.ambiguous(&s.Object, without(first[:], []engine.Ref{engine.NoRef}))
		}
	}
	return g.compareHistory(s, happened, g.format(&s.Object)+" was", verb)
}

func (g *game) compareHistory(s *step, happened bool, subject, verb string) *fault {
	switch {
	case happened != s.Not:
		return nil
	case happened:
		return g.differs(s, "%s %s", subject, verb)
	}
	return g.differs(s, "%s not %s", subject, verb)
}

// everNamed lists the cards and tokens that an item names now, or named when something happened to them.
func (g *game) everNamed(m matcher) []engine.Identity {
	var ids []engine.Identity
	for _, ref := range m.in(everywhere...) {
		ids = append(ids, g.inspect(ref).Identity)
	}
	if m.Zone == def.Nowhere && m.Tapping == lang.Either && m.Copying == lang.CopyOrNot {
		for i := range g.run.journal.Entries {
			e := &g.run.journal.Entries[i]
			for _, then := range [...]*engine.Mention{&e.Object, &e.Source} {
				o := asItWas(then)
				if (then.Kind == engine.KindCard || then.Kind == engine.KindToken) && m.fits(&o) {
					ids = append(ids, then.Identity)
				}
			}
		}
	}
	if len(ids) == 0 && g.seen != nil {
		ids = g.placedAs(m) // another engine tells of few events
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (g *game) checkTriggered(s *step, subjects []engine.Identity) *fault {
	times := make([]int, len(subjects))
	for i := range g.run.journal.Entries {
		e := &g.run.journal.Entries[i]
		if at := slices.Index(subjects, e.Source.Identity); at >= 0 && e.Kind == engine.EvTriggered &&
			(s.Object.Ability == 0 || s.Object.Ability == cmp.Or(e.Number, g.triggerNumber(e.Face, e.Ability))) {
			times[at]++
		}
	}
	if s.One {
		times = times[max(slices.Index(times, int(s.N)), 0):][:1]
	}
	if least, most := slices.Min(times), slices.Max(times); least != most {
		return faultf(BadScenario, s.Object.Span, "%s is ambiguous: it fits objects that triggered from %d to %d times", g.format(&s.Object), least, most).
			notef(`Say whose it is or which zone it is in, or give it an alias with: as "name"`)
	}
	if name := g.matcher(&s.Object).name; s.N == 0 && times[0] == 0 && s.Object.Ability > 0 && name != nil && name.IsCard() {
		face, held := g.db.Lookup(name.Text)
		if printed := g.triggerNumber(face, math.MaxInt); held && s.Object.Ability > printed {
			return faultf(BadScenario, s.Object.Span, "%s matches nothing: the card has %s", g.format(&s.Object), text.Count(printed, "printed trigger"))
		}
	}
	if times[0] == int(s.N) {
		return nil
	}
	return g.differs(s, "%s triggered %s", g.format(&s.Object), text.Count(times[0], "time"))
}

// triggerNumber is the place, among a face's triggered abilities, of the one printed at this place among all.
func (g *game) triggerNumber(id engine.FaceID, printedAt int) int {
	card := g.db.Definition(id)
	if card == nil {
		return 0
	}
	face := card.Faces[max(slices.IndexFunc(card.Faces, func(f def.Face) bool { return f.Name == g.db.Name(id) }), 0)]
	n := 0
	for _, a := range def.Expanded(def.New(def.OpList, face.Abilities[:min(printedAt, len(face.Abilities))]...))[0].Args {
		if a.Op == def.OpTriggered {
			n++
		}
	}
	return n
}
