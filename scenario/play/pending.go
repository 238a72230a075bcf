package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// notice is what the checks since the last action show their author to know of what is still under way.
type notice struct {
	stack    bool    // one has looked at the stack, at priority, at a Request or at what can be done
	combat   bool    // one has looked at the step, at priority, at a Request or at a declaration
	outcome  bool    // one is about something that combat damage changes
	required reasons // the declarations that one has shown cannot be declined
}

func (n *notice) note(s *step, now def.Step) {
	waiting := s.checksRequest() || s.Op == lang.HasPriority || s.Op == lang.LogMatches
	n.stack = n.stack || waiting || s.Trial || s.Op == lang.StackIs || s.Op == lang.StackHas || s.Object.Zone == def.Stack || !s.Not && s.hasQuality(vocab.OnStack, vocab.Spell)
	n.combat = n.combat || waiting || s.declares() != 0 || s.Op == lang.ItIsStep || s.Op == lang.PositionIs && s.position.Step != nil
	n.outcome = n.outcome || s.readsOutcome(now)
	if s.Not && (s.Op == lang.DeclineAttack || s.Op == lang.DeclineBlock) {
		n.required.add(s.declares())
	}
}

func (s *step) hasQuality(texts ...string) bool {
	return slices.ContainsFunc(s.qualities, func(q vocab.Quality) bool { return slices.Contains(texts, q.Text) })
}

// readsOutcome reports whether a check would hold, or not, for want of combat damage and what follows from it.
func (s *step) readsOutcome(now def.Step) bool {
	switch s.Op {
	case lang.HasDamage:
		// Before blockers, damage that is marked can't be taken for that of this combat.
		return s.N == 0 || now > def.StepDeclareAttackers
	case lang.Loses, lang.IsInGame:
		return s.Not == (s.Op == lang.Loses)
	case lang.HasLife, lang.HasPoison, lang.HasEnergy, lang.PlayerHasCounters, lang.ControlsCount, lang.HasCounters, lang.HasNoCounters, lang.Controls, lang.HasCards, lang.HasCount,
		lang.HasOnTop, lang.LibraryIs, lang.PositionIs, lang.IsOver, lang.HasCommanderDamage, lang.Triggered, lang.WasAsked:
		return true
	}
	return s.hasQuality(vocab.OnBattlefield, vocab.Permanent)
}

// damageToCome reports whether creatures attack, and the last of their combat damage has yet to be dealt.
func (g *game) damageToCome() bool {
	if now := g.board().Step(); now < def.StepDeclareAttackers || now >= def.StepCombatDamage {
		return false
	}
	return slices.ContainsFunc(g.board().Zone(def.Battlefield, 0), func(ref engine.Ref) bool { return g.inspect(ref).Attacking })
}

// unnoticed fails if the scenario ends with something under way that its last checks take no notice of.
func (r *Run) unnoticed() *fault {
	g := &r.main
	if stack := g.stack(); len(stack) > 0 && !r.noticed.stack {
		return faultf(BadScenario, lang.Span{}, "%s is still on the stack, and no later check looks at the stack", g.describe(stack[len(stack)-1])).
			suggest(afterAction, lang.When, "To let it resolve, add: And", "the stack resolves").
			suggest(here, lang.Then, "To leave it there, add: Then", "the stack is "+g.stackList())
	}
	if r.noticed.outcome && !r.noticed.combat && g.damageToCome() {
		return g.suggestDamage(faultf(BadScenario, lang.Span{}, "combat damage is still to be dealt, and no later check looks at the step"), afterAction, here)
	}
	return nil
}

func (g *game) suggestDamage(f *fault, toDeal, toStop placing) *fault {
	return f.suggest(toDeal, lang.When, "To have it dealt, add: And", "combat ends").suggest(toStop, lang.Then, "To stop before it, add: Then", "it is "+g.moment())
}
